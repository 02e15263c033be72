#include "app/rack.h"

#include "app/update.h"
#include "app/widgets.h"
#include "app/wrap-layout.h"

#define KEY "sortie-rack-key"
#define SPARE "sortie-rack-spare"

/* Showing a child again costs far less than building it. No squadron has as many pilots. */
#define MAX_SPARES 40

struct _SortieRack
{
  GtkWidget parent_instance;

  GtkWidget *last_named; /* in the refresh under way */
  GtkWidget *heir;       /* the first child that it put in the place of the focused one */
};

enum
{
  PROP_COLUMN_WIDTH = 1,
  PROP_SPACING,
};

G_DEFINE_FINAL_TYPE (SortieRack, sortie_rack, GTK_TYPE_WIDGET)

/* What its children want of their own cells is no reason to give the rack more room. */
static void
sortie_rack_compute_expand (GtkWidget *widget, gboolean *hexpand, gboolean *vexpand)
{
  *hexpand = *vexpand = FALSE;
}

static GtkWidget *
first_unnamed (SortieRack *self)
{
  return self->last_named != NULL ? gtk_widget_get_next_sibling (self->last_named)
                                  : gtk_widget_get_first_child (GTK_WIDGET (self));
}

static void
put_away (GtkWidget *child)
{
  g_object_set_data (G_OBJECT (child), SPARE, child);
  gtk_widget_set_visible (child, FALSE);
}

/* Those that were named last come first. */
static void
put_away_unnamed (SortieRack *self, int n_spares)
{
  for (GtkWidget *child = first_unnamed (self), *next; child != NULL; child = next)
    {
      next = gtk_widget_get_next_sibling (child);

      if (n_spares-- > 0)
        put_away (child);
      else
        gtk_widget_unparent (child);
    }
}

static void
sortie_rack_dispose (GObject *object)
{
  SORTIE_RACK (object)->last_named = NULL;
  put_away_unnamed (SORTIE_RACK (object), 0);

  G_OBJECT_CLASS (sortie_rack_parent_class)->dispose (object);
}

static void
sortie_rack_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_object_set_property (G_OBJECT (gtk_widget_get_layout_manager (GTK_WIDGET (object))),
                         pspec->name, value);
}

static void
sortie_rack_class_init (SortieRackClass *rack_class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (rack_class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (rack_class);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->dispose = sortie_rack_dispose;
  object_class->set_property = sortie_rack_set_property;
  widget_class->compute_expand = sortie_rack_compute_expand;

  g_object_class_install_property (
      object_class, PROP_COLUMN_WIDTH,
      g_param_spec_int ("column-width", NULL, NULL, 0, SORTIE_RACK_ONE_COLUMN, 0, flags));
  g_object_class_install_property (object_class, PROP_SPACING,
                                   g_param_spec_int ("spacing", NULL, NULL, 0, 99, 0, flags));

  gtk_widget_class_set_layout_manager_type (widget_class, SORTIE_TYPE_WRAP_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "rack");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sortie_rack_init (SortieRack *self)
{
  g_object_set (gtk_widget_get_layout_manager (GTK_WIDGET (self)), "stretches", FALSE, NULL);
}

GtkWidget *
sortie_rack_new (int column_width, int spacing)
{
  return g_object_new (SORTIE_TYPE_RACK, "column-width", column_width, "spacing", spacing, NULL);
}

static gpointer
place_next (SortieRack *self, GtkWidget *child)
{
  GtkWidget *displaced = first_unnamed (self);

  if (self->heir == NULL && displaced == gtk_widget_get_focus_child (GTK_WIDGET (self)))
    self->heir = child;
  if (child != displaced)
    gtk_widget_insert_after (child, GTK_WIDGET (self), self->last_named);
  if (g_object_steal_data (G_OBJECT (child), SPARE) != NULL)
    gtk_widget_set_visible (child, TRUE);

  return self->last_named = child;
}

/* From @child on. */
static GtkWidget *
find_child (GtkWidget *child, const char *key)
{
  while (child != NULL && !g_str_equal (g_object_get_data (G_OBJECT (child), KEY), key))
    child = gtk_widget_get_next_sibling (child);

  return child;
}

gpointer
sortie_rack_keep (SortieRack *rack, const char *key)
{
  GtkWidget *child = find_child (first_unnamed (rack), key);

  return child != NULL ? place_next (rack, child) : NULL;
}

/* GTK restyles everything that follows a new child, unless it was styled while it was last. */
static void
adopt_quietly (SortieRack *self, GtkWidget *child)
{
  GdkRGBA color;

  gtk_widget_set_parent (child, GTK_WIDGET (self));
  if (gtk_widget_get_root (child) != NULL)
    gtk_style_context_get_color (gtk_widget_get_style_context (child), &color);
}

gpointer
sortie_rack_add (SortieRack *rack, const char *key, GtkWidget *child)
{
  g_object_set_data_full (G_OBJECT (child), KEY, g_strdup (key), g_free);
  if (first_unnamed (rack) != NULL)
    adopt_quietly (rack, child);

  return place_next (rack, child);
}

static GtkWidget *
new_chip (const char *icon, const char *text, const char *style)
{
  if (icon == NULL)
    return sortie_chip_new (text, style, NULL);

  const char *classes[] = { "chip", "with-icon", style, NULL };
  GtkWidget *chip = g_object_new (GTK_TYPE_BOX, "spacing", 4, "valign", GTK_ALIGN_CENTER,
                                  "css-classes", classes, NULL);

  gtk_box_append (GTK_BOX (chip), sortie_icon_new (icon));
  gtk_box_append (GTK_BOX (chip), gtk_label_new (text));

  return chip;
}

GtkWidget *
sortie_rack_put_chip (
    SortieRack *rack, const char *icon, const char *text, const char *style, const char *tooltip)
{
  g_autofree char *key = g_strjoin ("\n", text, icon != NULL ? icon : "", style, NULL);
  GtkWidget *chip = sortie_rack_keep (rack, key);
  gboolean is_new = chip == NULL;

  if (is_new)
    chip = new_chip (icon, text, style);

  sortie_widget_update_tooltip (chip, tooltip);

  return is_new ? sortie_rack_add (rack, key, chip) : chip;
}

void
sortie_rack_put_text (SortieRack *rack, const char *lead, const char *text, const char *style)
{
  if (text == NULL || *text == '\0')
    return;

  g_autofree char *markup = lead != NULL ? g_markup_printf_escaped ("<b>%s</b>  %s", lead, text)
                                         : g_markup_escape_text (text, -1);

  if (sortie_rack_keep (rack, markup) != NULL)
    return;

  GtkWidget *label = sortie_paragraph_new (markup, style);

  gtk_label_set_use_markup (GTK_LABEL (label), TRUE);
  sortie_rack_add (rack, markup, label);
}

SortieRack *
sortie_rack_put_rack (
    SortieRack *rack, const char *key, int column_width, int spacing, const char *style)
{
  GtkWidget *inner = sortie_rack_keep (rack, key);

  if (inner == NULL)
    {
      inner = sortie_rack_add (rack, key, sortie_rack_new (column_width, spacing));
      if (style != NULL)
        gtk_widget_add_css_class (inner, style);
    }

  return SORTIE_RACK (inner);
}

/* Passes the focus from a child that is about to go to the nearest one that stays. */
static void
rescue_focus (SortieRack *self)
{
  GtkWidget *focused = gtk_widget_get_focus_child (GTK_WIDGET (self));
  GtkWidget *leaving = first_unnamed (self);

  while (leaving != NULL && leaving != focused)
    leaving = gtk_widget_get_next_sibling (leaving);

  if (leaving == NULL)
    return;

  GtkWidget *heir = self->heir != NULL ? self->heir : self->last_named;

  if (heir != NULL && !gtk_widget_grab_focus (heir))
    gtk_widget_child_focus (heir, GTK_DIR_TAB_FORWARD);
}

gboolean
sortie_rack_finish (SortieRack *rack)
{
  gboolean filled = rack->last_named != NULL;

  rescue_focus (rack);
  put_away_unnamed (rack, MAX_SPARES);
  rack->last_named = rack->heir = NULL;
  gtk_widget_set_visible (GTK_WIDGET (rack), filled);

  return filled;
}
