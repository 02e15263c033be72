#include "app/rack.h"

#include "app/widgets.h"

#define KEY "sortie-rack-key"

struct _SortieRack
{
  GtkWidget parent_instance;

  int column_width;
  int spacing;
  GtkWidget *last_named; /* in the refresh under way */
  GtkWidget *heir;       /* the first child that it put in the place of the focused one */
};

enum
{
  PROP_COLUMN_WIDTH = 1,
  PROP_SPACING,
};

G_DEFINE_FINAL_TYPE (SortieRack, sortie_rack, GTK_TYPE_WIDGET)

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);

  return child;
}

static GtkWidget *
first_shown (SortieRack *self)
{
  return skip_hidden (gtk_widget_get_first_child (GTK_WIDGET (self)));
}

static GtkWidget *
next_shown (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

static void
measure_width (SortieRack *self, int *minimum, int *natural)
{
  *minimum = *natural = 0;

  for (GtkWidget *child = first_shown (self); child != NULL; child = next_shown (child))
    {
      int child_minimum;
      int child_natural;

      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &child_minimum, &child_natural,
                          NULL, NULL);
      *minimum = MAX (*minimum, child_minimum);

      if (self->column_width > 0)
        *natural = MAX (*natural, child_natural);
      else
        *natural += child_natural + (*natural > 0 ? self->spacing : 0);
    }
}

/* The width of each column, or 0 if there are no columns. */
static int
divide_width (SortieRack *self, int width)
{
  if (self->column_width == 0)
    return 0;

  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (GTK_WIDGET (self)));
  int least = self->column_width * pango_font_description_get_size (font) / PANGO_SCALE;
  int minimum;
  int natural;

  measure_width (self, &minimum, &natural);

  int n_columns = MAX ((width + self->spacing) / (MAX (least, minimum) + self->spacing), 1);

  return MAX ((width + self->spacing) / n_columns - self->spacing, 1);
}

static int
get_child_width (GtkWidget *child, int column, int width)
{
  int minimum;
  int natural;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);

  return MAX (minimum, column > 0 ? column : MIN (natural, width));
}

/* Returns the height of the line that starts with @first, and sets @end to the child after it. */
static int
measure_line (SortieRack *self, GtkWidget *first, int column, int width, GtkWidget **end)
{
  int height = 0;
  int x = 0;

  for (*end = first; *end != NULL; *end = next_shown (*end))
    {
      int child_width = get_child_width (*end, column, width);
      int child_height;

      if (x > 0 && x + child_width > width)
        break;

      gtk_widget_measure (*end, GTK_ORIENTATION_VERTICAL, child_width, NULL, &child_height, NULL,
                          NULL);
      height = MAX (height, child_height);
      x += child_width + self->spacing;
    }

  return height;
}

static void
sortie_rack_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  SortieRack *self = SORTIE_RACK (widget);

  measure_width (self, minimum, natural);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;

  /* Without a width, the least height is that of the most room. */
  int width = for_size >= 0 ? for_size : G_MAXINT16;
  int column = divide_width (self, width);
  int height = -self->spacing;

  for (GtkWidget *child = first_shown (self); child != NULL;)
    height += measure_line (self, child, for_size >= 0 ? column : 0, width, &child) + self->spacing;

  *minimum = *natural = MAX (height, 0);
}

static void
sortie_rack_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SortieRack *self = SORTIE_RACK (widget);
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int column = divide_width (self, width);
  int y = 0;

  for (GtkWidget *child = first_shown (self); child != NULL;)
    {
      GtkWidget *end;
      int line_height = measure_line (self, child, column, width, &end);

      for (int x = 0; child != end; child = next_shown (child))
        {
          int child_width = get_child_width (child, column, width);
          GtkAllocation place = { mirrored ? width - x - child_width : x, y, child_width,
                                  line_height };

          gtk_widget_size_allocate (child, &place, -1);
          x += child_width + self->spacing;
        }

      y += line_height + self->spacing;
    }
}

static GtkSizeRequestMode
sortie_rack_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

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
remove_unnamed (SortieRack *self)
{
  for (GtkWidget *child; (child = first_unnamed (self)) != NULL;)
    gtk_widget_unparent (child);
}

static void
sortie_rack_dispose (GObject *object)
{
  SORTIE_RACK (object)->last_named = NULL;
  remove_unnamed (SORTIE_RACK (object));

  G_OBJECT_CLASS (sortie_rack_parent_class)->dispose (object);
}

static void
sortie_rack_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SortieRack *self = SORTIE_RACK (object);

  *(id == PROP_SPACING ? &self->spacing : &self->column_width) = g_value_get_int (value);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
sortie_rack_class_init (SortieRackClass *rack_class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (rack_class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (rack_class);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->dispose = sortie_rack_dispose;
  object_class->set_property = sortie_rack_set_property;
  widget_class->measure = sortie_rack_measure;
  widget_class->size_allocate = sortie_rack_size_allocate;
  widget_class->get_request_mode = sortie_rack_get_request_mode;
  widget_class->compute_expand = sortie_rack_compute_expand;

  g_object_class_install_property (
      object_class, PROP_COLUMN_WIDTH,
      g_param_spec_int ("column-width", NULL, NULL, 0, SORTIE_RACK_ONE_COLUMN, 0, flags));
  g_object_class_install_property (object_class, PROP_SPACING,
                                   g_param_spec_int ("spacing", NULL, NULL, 0, 99, 0, flags));

  gtk_widget_class_set_css_name (widget_class, "rack");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sortie_rack_init (SortieRack *self)
{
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

  return self->last_named = child;
}

gpointer
sortie_rack_keep (SortieRack *rack, const char *key)
{
  for (GtkWidget *child = first_unnamed (rack); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (g_str_equal (g_object_get_data (G_OBJECT (child), KEY), key))
      return place_next (rack, child);

  return NULL;
}

gpointer
sortie_rack_add (SortieRack *rack, const char *key, GtkWidget *child)
{
  g_object_set_data_full (G_OBJECT (child), KEY, g_strdup (key), g_free);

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

void
sortie_rack_put_chip (
    SortieRack *rack, const char *icon, const char *text, const char *style, const char *tooltip)
{
  g_autofree char *key = g_strconcat (text, "\n", style, NULL);
  GtkWidget *chip = sortie_rack_keep (rack, key);

  if (chip == NULL)
    chip = sortie_rack_add (rack, key, new_chip (icon, text, style));

  gtk_widget_set_tooltip_text (chip, tooltip);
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
  remove_unnamed (rack);
  rack->last_named = rack->heir = NULL;
  gtk_widget_set_visible (GTK_WIDGET (rack), filled);

  return filled;
}
