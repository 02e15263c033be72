/* What is on a face, and what it tells about it. */
#include "app/face/face-private.h"
#include "app/portrait.h"
#include "app/widgets.h"

G_DEFINE_FINAL_TYPE (SortieFace, sortie_face, GTK_TYPE_WIDGET)

/* Refreshing */

static void
clear_imprint (gpointer data)
{
  SortieImprint *imprint = data;

  g_free ((char *)imprint->copy.text);
  g_free (imprint->tooltip);
}

static gboolean
is_same_imprint (const SortieImprint *a, const SortieImprint *b)
{
  return a->copy.lettering == b->copy.lettering && a->copy.n_bold == b->copy.n_bold
         && a->icon == b->icon && a->widget == b->widget && a->color == b->color
         && a->line == b->line && a->begins_line == b->begins_line && a->stretches == b->stretches
         && a->is_column == b->is_column && sortie_ref_equal (a->term, b->term)
         && g_strcmp0 (a->copy.text, b->copy.text) == 0 && g_strcmp0 (a->tooltip, b->tooltip) == 0;
}

/* Copies the strings of @imprint, unless the face has it already. */
static void
put_imprint (SortieFace *self, SortieImprint imprint)
{
  guint index = self->n_put++;

  imprint.line = self->line;
  imprint.begins_line = self->line_is_empty;
  self->line_is_empty = FALSE;

  if (index < self->imprints->len
      && is_same_imprint (sortie_face_get_imprint (self, index), &imprint))
    return;

  if (imprint.widget != NULL && gtk_widget_get_parent (imprint.widget) == NULL)
    gtk_widget_set_parent (imprint.widget, GTK_WIDGET (self));
  if (index < self->imprints->len)
    clear_imprint (&g_array_index (self->imprints, SortieImprint, index));
  else
    g_array_set_size (self->imprints, index + 1);

  imprint.copy.text = g_strdup (imprint.copy.text);
  imprint.tooltip = g_strdup (imprint.tooltip);
  g_array_index (self->imprints, SortieImprint, index) = imprint;
  self->has_changed = TRUE;
}

void
sortie_face_begin (SortieFace *face, const SortieRules *rules, int gap)
{
  face->has_changed = gap != face->gap;
  face->rules = rules;
  face->gap = gap;
  face->n_put = 0;
}

void
sortie_face_begin_line (SortieFace *face, SortieLineKind kind)
{
  face->line = kind;
  face->line_is_empty = TRUE;
}

void
sortie_face_put (SortieFace *face, SortieFacePart part)
{
  if (part.text != NULL ? *part.text == '\0' : part.icon == NULL && part.widget == NULL)
    return;

  g_autofree char *led = part.lead != NULL ? g_strjoin ("  ", part.lead, part.text, NULL) : NULL;
  SortieCopy copy = { led != NULL ? led : part.text, led != NULL ? (int)strlen (part.lead) : 0,
                      part.lettering };

  put_imprint (face, (SortieImprint){ copy, g_intern_string (part.icon), part.widget,
                                      g_intern_string (part.color), (char *)part.tooltip, part.term,
                                      .stretches = part.stretches, .is_column = part.is_column });
}

void
sortie_face_put_chip (SortieFace *face, SortieChipFace chip)
{
  if (chip.text != NULL)
    sortie_face_put (face, (SortieFacePart){ chip.text, SORTIE_LETTERING_CHIP, .icon = chip.icon,
                                             .color = chip.style, .tooltip = chip.tooltip,
                                             .term = chip.term });
}

void
sortie_face_put_line (SortieFace *face,
                      SortieLineKind kind,
                      SortieLettering lettering,
                      const char *text)
{
  sortie_face_begin_line (face, kind);
  sortie_face_put (face, (SortieFacePart){ text, lettering, .stretches = TRUE });
}

void
sortie_face_put_picture (SortieFace *face,
                         const char *icon,
                         const char *portrait,
                         const char *tooltip)
{
  if (face->picture == NULL)
    {
      face->picture = sortie_icon_new (icon);
      gtk_widget_add_css_class (face->picture, "portrait");
    }

  sortie_portrait_show (GTK_IMAGE (face->picture), portrait, icon);
  sortie_face_begin_line (face, SORTIE_LINE_PICTURE);
  sortie_face_put (face, (SortieFacePart){ .widget = face->picture, .tooltip = tooltip });
}

void
sortie_face_put_prompt (SortieFace *face, const char *text)
{
  if (face->prompt == NULL)
    {
      face->prompt = gtk_label_new (NULL);
      gtk_widget_add_css_class (face->prompt, "card-prompt");
    }

  gtk_label_set_label (GTK_LABEL (face->prompt), text);
  sortie_face_begin_line (face, SORTIE_LINE_PROMPT);
  sortie_face_put (face, (SortieFacePart){ .widget = face->prompt, .stretches = TRUE });
}

static gboolean
has_widget (SortieFace *self, GtkWidget *widget)
{
  for (guint i = 0; i < self->imprints->len; i++)
    if (sortie_face_get_imprint (self, i)->widget == widget)
      return TRUE;

  return FALSE;
}

static const char *
get_words (const SortieImprint *imprint)
{
  if (imprint->widget != NULL)
    return GTK_IS_LABEL (imprint->widget) ? gtk_label_get_label (GTK_LABEL (imprint->widget))
                                          : NULL;

  return imprint->copy.text != NULL ? imprint->copy.text : imprint->tooltip;
}

static GtkAccessible *
get_card (SortieFace *self)
{
  return GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self)));
}

/* With all but its title. */
static void
describe_card (SortieFace *self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (guint i = 0; i < self->imprints->len; i++)
    if (get_words (sortie_face_get_imprint (self, i)) != NULL)
      g_strv_builder_add (builder, get_words (sortie_face_get_imprint (self, i)));

  if (self->remark != NULL)
    g_strv_builder_add (builder, self->remark);

  g_auto (GStrv) words = g_strv_builder_end (builder);
  g_autofree char *description = g_strjoinv (" · ", *words != NULL ? words + 1 : words);

  gtk_accessible_update_property (get_card (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description,
                                  -1);
}

void
sortie_face_finish (SortieFace *face, const char *name)
{
  if (g_strcmp0 (name, face->name) != 0)
    {
      g_free (face->name);
      face->name = g_strdup (name);
      gtk_accessible_update_property (get_card (face), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    }

  if (!face->has_changed && face->n_put == face->imprints->len)
    return;

  g_array_set_size (face->imprints, face->n_put);
  g_array_set_size (face->places, face->n_put);
  gtk_widget_queue_resize (GTK_WIDGET (face));
  describe_card (face);

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (face)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_visible (child, has_widget (face, child));
}

void
sortie_face_set_remark (SortieFace *face, const char *remark)
{
  if (g_strcmp0 (remark, face->remark) == 0)
    return;

  g_free (face->remark);
  face->remark = g_strdup (remark);
  describe_card (face);
}

/* Explaining */

static SortieRuleNote
get_note (SortieFace *self, const SortieImprint *imprint)
{
  return imprint->term.term != NULL ? sortie_report_note_word (self->rules, imprint->term)
                                    : (SortieRuleNote){ NULL };
}

void
sortie_face_foreach_note (SortieFace *face, SortieNoteFunc func, gpointer user_data)
{
  for (guint i = 0; i < face->imprints->len; i++)
    {
      SortieRuleNote note = get_note (face, sortie_face_get_imprint (face, i));

      if (note.title != NULL)
        func (&note, user_data);
    }
}

static const char *
get_tooltip (SortieFace *self, const SortieImprint *imprint, int width)
{
  if (imprint->tooltip != NULL)
    return imprint->tooltip;
  if (imprint->copy.text != NULL
      && pango_layout_is_ellipsized (
          sortie_typeset (GTK_WIDGET (self), imprint->copy, width).layout))
    return imprint->copy.text;

  return get_note (self, imprint).text;
}

static gboolean
sortie_face_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_key, GtkTooltip *tooltip)
{
  SortieFace *self = SORTIE_FACE (widget);

  for (guint i = 0; i < self->imprints->len; i++)
    {
      const GdkRectangle *place = &g_array_index (self->places, GdkRectangle, i);
      const char *text = gdk_rectangle_contains_point (place, x, y)
                             ? get_tooltip (self, sortie_face_get_imprint (self, i), place->width)
                             : NULL;

      if (text != NULL && *text != '\0')
        {
          gtk_tooltip_set_text (tooltip, text);
          gtk_tooltip_set_tip_area (tooltip, place);
          return TRUE;
        }
    }

  return FALSE;
}

/* The widget */

static GtkSizeRequestMode
sortie_face_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sortie_face_dispose (GObject *object)
{
  GtkWidget *child;

  g_array_set_size (SORTIE_FACE (object)->imprints, 0);

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (sortie_face_parent_class)->dispose (object);
}

static void
sortie_face_finalize (GObject *object)
{
  g_free (SORTIE_FACE (object)->name);
  g_free (SORTIE_FACE (object)->remark);
  g_array_unref (SORTIE_FACE (object)->imprints);
  g_array_unref (SORTIE_FACE (object)->places);

  G_OBJECT_CLASS (sortie_face_parent_class)->finalize (object);
}

static void
sortie_face_class_init (SortieFaceClass *face_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (face_class);

  G_OBJECT_CLASS (face_class)->dispose = sortie_face_dispose;
  G_OBJECT_CLASS (face_class)->finalize = sortie_face_finalize;
  widget_class->get_request_mode = sortie_face_get_request_mode;
  widget_class->measure = sortie_face_measure;
  widget_class->size_allocate = sortie_face_size_allocate;
  widget_class->snapshot = sortie_face_snapshot;
  widget_class->query_tooltip = sortie_face_query_tooltip;

  gtk_widget_class_set_css_name (widget_class, "face");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sortie_face_init (SortieFace *self)
{
  self->imprints = g_array_new (FALSE, FALSE, sizeof (SortieImprint));
  self->places = g_array_new (FALSE, TRUE, sizeof (GdkRectangle));
  g_array_set_clear_func (self->imprints, clear_imprint);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}

SortieFace *
sortie_face_new_for (GtkButton *button, const char *css_class)
{
  SortieFace *self = g_object_new (SORTIE_TYPE_FACE, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (button), "game-card");
  gtk_widget_add_css_class (GTK_WIDGET (button), css_class);
  gtk_button_set_child (button, GTK_WIDGET (self));

  return self;
}
