#include "app/wrap-layout.h"

/* In ems. A child that expands folds its line sooner than be squeezed below this. */
#define STRETCHED_WIDTH 15

struct _SortieWrapLayout
{
  GtkLayoutManager parent_instance;

  int column_width;
  int spacing;
  gboolean stretches;
};

enum
{
  PROP_COLUMN_WIDTH = 1,
  PROP_SPACING,
  PROP_STRETCHES,
};

G_DEFINE_FINAL_TYPE (SortieWrapLayout, sortie_wrap_layout, GTK_TYPE_LAYOUT_MANAGER)

typedef struct
{
  int width;
  int column; /* the width of each, or 0 if there are no columns */
} Room;

typedef struct
{
  GtkWidget *end; /* the child after it */
  int spare;
  int n_stretched;
  int height;
} Line;

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);

  return child;
}

static GtkWidget *
first_shown (GtkWidget *widget)
{
  return skip_hidden (gtk_widget_get_first_child (widget));
}

static GtkWidget *
next_shown (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

int
sortie_ems_to_pixels (GtkWidget *widget, int ems)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));

  return ems * pango_font_description_get_size (font) / PANGO_SCALE;
}

static void
measure_width (SortieWrapLayout *self, GtkWidget *widget, int *minimum, int *natural)
{
  *minimum = *natural = 0;

  for (GtkWidget *child = first_shown (widget); child != NULL; child = next_shown (child))
    {
      int child_minimum;
      int child_natural;

      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &child_minimum, &child_natural,
                          NULL, NULL);
      *minimum = MAX (*minimum, child_minimum);

      if (self->column_width > 0)
        *natural = MAX (*natural, child_natural);
      else
        *natural += child_natural + (child != first_shown (widget) ? self->spacing : 0);
    }
}

static Room
divide_width (SortieWrapLayout *self, GtkWidget *widget, int width)
{
  if (self->column_width == 0)
    return (Room){ width };

  int least = sortie_ems_to_pixels (widget, self->column_width);
  int minimum;
  int natural;

  measure_width (self, widget, &minimum, &natural);

  int n_columns = MAX ((width + self->spacing) / (MAX (least, minimum) + self->spacing), 1);

  return (Room){ width, MAX ((width + self->spacing) / n_columns - self->spacing, 1) };
}

/* A child that keeps to the end of its place is stretched too once it is alone on its line. */
static gboolean
is_stretched (SortieWrapLayout *self, GtkWidget *child, gboolean alone)
{
  return self->stretches
         && (gtk_widget_compute_expand (child, GTK_ORIENTATION_HORIZONTAL)
             || (alone && gtk_widget_get_halign (child) == GTK_ALIGN_END));
}

/* What it needs of a line, before any stretching. */
static int
get_claim (SortieWrapLayout *self, GtkWidget *child, Room room)
{
  int minimum;
  int natural;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
  if (is_stretched (self, child, FALSE))
    natural = MIN (natural, sortie_ems_to_pixels (child, STRETCHED_WIDTH));

  return MAX (minimum, room.column > 0 ? room.column : MIN (natural, room.width));
}

static int
get_width (SortieWrapLayout *self, GtkWidget *child, Room room, const Line *line)
{
  int claim = get_claim (self, child, room);

  return is_stretched (self, child, claim + line->spare == room.width)
             ? claim + MAX (line->spare, 0) / MAX (line->n_stretched, 1)
             : claim;
}

static Line
measure_line (SortieWrapLayout *self, GtkWidget *first, Room room)
{
  Line line = { first, room.width + self->spacing };

  for (; line.end != NULL; line.end = next_shown (line.end))
    {
      int claim = get_claim (self, line.end, room) + self->spacing;

      if (line.end != first && claim > line.spare)
        break;

      line.spare -= claim;
      line.n_stretched += is_stretched (self, line.end, FALSE);
    }

  for (GtkWidget *child = first; child != line.end; child = next_shown (child))
    {
      int height;

      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, get_width (self, child, room, &line),
                          NULL, &height, NULL, NULL);
      line.height = MAX (line.height, height);
    }

  return line;
}

static int
measure_height (SortieWrapLayout *self, GtkWidget *widget, Room room)
{
  int height = -self->spacing;

  for (Line line = { first_shown (widget) }; line.end != NULL;)
    {
      line = measure_line (self, line.end, room);
      height += line.height + self->spacing;
    }

  return MAX (height, 0);
}

static void
sortie_wrap_layout_measure (GtkLayoutManager *layout,
                            GtkWidget *widget,
                            GtkOrientation orientation,
                            int for_size,
                            int *minimum,
                            int *natural,
                            int *minimum_baseline,
                            int *natural_baseline)
{
  SortieWrapLayout *self = SORTIE_WRAP_LAYOUT (layout);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      measure_width (self, widget, minimum, natural);
      return;
    }

  /* Without a width, the least height is that of the most room. */
  Room room = for_size >= 0 ? divide_width (self, widget, for_size) : (Room){ G_MAXINT16 };

  *minimum = *natural = measure_height (self, widget, room);
}

static void
sortie_wrap_layout_allocate (
    GtkLayoutManager *layout, GtkWidget *widget, int width, int height, int baseline)
{
  SortieWrapLayout *self = SORTIE_WRAP_LAYOUT (layout);
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  Room room = divide_width (self, widget, width);
  int y = 0;

  for (GtkWidget *child = first_shown (widget); child != NULL;)
    {
      Line line = measure_line (self, child, room);

      if (self->stretches && line.end == NULL)
        line.height = MAX (line.height, height - y);

      for (int x = 0; child != line.end; child = next_shown (child))
        {
          int child_width = get_width (self, child, room, &line);
          GtkAllocation place = { mirrored ? width - x - child_width : x, y, child_width,
                                  line.height };

          gtk_widget_size_allocate (child, &place, -1);
          x += child_width + self->spacing;
        }

      y += line.height + self->spacing;
    }
}

static GtkSizeRequestMode
sortie_wrap_layout_get_request_mode (GtkLayoutManager *layout, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sortie_wrap_layout_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SortieWrapLayout *self = SORTIE_WRAP_LAYOUT (object);

  if (id == PROP_STRETCHES)
    self->stretches = g_value_get_boolean (value);
  else
    *(id == PROP_SPACING ? &self->spacing : &self->column_width) = g_value_get_int (value);

  gtk_layout_manager_layout_changed (GTK_LAYOUT_MANAGER (self));
}

static void
sortie_wrap_layout_class_init (SortieWrapLayoutClass *wrap_class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (wrap_class);
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (wrap_class);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = sortie_wrap_layout_set_property;
  layout_class->measure = sortie_wrap_layout_measure;
  layout_class->allocate = sortie_wrap_layout_allocate;
  layout_class->get_request_mode = sortie_wrap_layout_get_request_mode;

  g_object_class_install_property (object_class, PROP_COLUMN_WIDTH,
                                   g_param_spec_int ("column-width", NULL, NULL, 0, 999, 0, flags));
  g_object_class_install_property (object_class, PROP_SPACING,
                                   g_param_spec_int ("spacing", NULL, NULL, 0, 99, 0, flags));
  g_object_class_install_property (object_class, PROP_STRETCHES,
                                   g_param_spec_boolean ("stretches", NULL, NULL, TRUE, flags));
}

static void
sortie_wrap_layout_init (SortieWrapLayout *self)
{
  self->stretches = TRUE;
}

gpointer
sortie_row_let_wrap (gpointer row, int spacing)
{
  gtk_widget_set_layout_manager (row,
                                 g_object_new (SORTIE_TYPE_WRAP_LAYOUT, "spacing", spacing, NULL));

  return row;
}
