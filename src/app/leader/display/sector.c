#include "app/leader/display/sector.h"

#include <glib/gi18n.h>

#include "app/leader/card-text.h"
#include "app/paint.h"
#include "app/widgets.h"
#include "report/report.h"

#define OUTLINE_WIDTH 2.5
#define HATCH_PITCH 12
#define WAVE_PITCH 9
#define SNOW_PITCH 7

struct _SortieSector
{
  GtkButton parent_instance;

  SortieArea area;
  SortieShape shape; /* in the sector's own coordinates */
  SortieMarks marks;
};

G_DEFINE_FINAL_TYPE (SortieSector, sortie_sector, GTK_TYPE_BUTTON)

static gboolean
sortie_sector_contains (GtkWidget *widget, double x, double y)
{
  SortieSector *sector = SORTIE_SECTOR (widget);

  return sortie_shape_contains (&sector->shape, sector->area, (float)x, (float)y);
}

static void
paint_hatching (cairo_t *cr, int width, int height, GdkRGBA color)
{
  sortie_cairo_set_color (cr, color, 0.14F);
  cairo_paint (cr);
  for (int x = -height; x < width; x += HATCH_PITCH)
    {
      cairo_move_to (cr, x, height);
      cairo_line_to (cr, x + height, 0);
    }
  sortie_cairo_set_color (cr, color, 0.22F);
  cairo_stroke (cr);
}

/* Rings that spread from the middle of the area. */
static void
paint_waves (cairo_t *cr, graphene_point_t middle, int reach, GdkRGBA color)
{
  sortie_cairo_set_color (cr, color, 0.1F);
  cairo_paint (cr);
  for (int radius = WAVE_PITCH; radius < reach; radius += WAVE_PITCH)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, middle.x, middle.y, radius, 0, 2 * G_PI);
    }
  sortie_cairo_set_color (cr, color, 0.2F);
  cairo_stroke (cr);
}

/* The snow of a blinded scope. It is the same each time, so that it does not flicker. */
static void
paint_snow (cairo_t *cr, int width, int height, GdkRGBA color)
{
  g_autoptr (GRand) noise = g_rand_new_with_seed (1);

  for (int y = 0; y < height; y += SNOW_PITCH)
    for (int x = 0; x < width; x += SNOW_PITCH)
      cairo_rectangle (cr, x + g_rand_int_range (noise, 0, SNOW_PITCH),
                       y + g_rand_int_range (noise, 0, SNOW_PITCH), g_rand_int_range (noise, 1, 4),
                       1);
  sortie_cairo_set_color (cr, color, 0.45F);
  cairo_fill (cr);
}

static void
paint_fireball (cairo_t *cr, const SortieShape *shape, GdkRGBA color)
{
  cairo_pattern_t *glow =
      cairo_pattern_create_radial (shape->middle.x, shape->middle.y, 0, shape->middle.x,
                                   shape->middle.y, shape->center * shape->radius.width);

  cairo_pattern_add_color_stop_rgba (glow, 0, color.red, color.green, color.blue, 0.7);
  cairo_pattern_add_color_stop_rgba (glow, 1, color.red, color.green, color.blue, 0.15);
  cairo_set_source (cr, glow);
  cairo_paint (cr);
  cairo_pattern_destroy (glow);
}

static void
paint_warning_tape (cairo_t *cr, const SortieSector *sector, GdkRGBA color)
{
  cairo_save (cr);
  sortie_shape_trace (&sector->shape, sector->area, cr);
  sortie_cairo_set_color (cr, color, 0.9F);
  cairo_set_dash (cr, (double[]){ HATCH_PITCH }, 1, 0);
  cairo_set_line_width (cr, 6 * OUTLINE_WIDTH);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* What holds in the area whatever the player points at. */
static void
paint_conditions (cairo_t *cr, const SortieSector *sector, const SortiePainter *painter)
{
  int width = gtk_widget_get_width (painter->widget);
  int height = gtk_widget_get_height (painter->widget);

  if (sector->marks & SORTIE_MARKS_BLASTED)
    paint_fireball (cr, &sector->shape, sortie_painter_get_color (painter, "sortie_fire"));
  if (sector->marks & SORTIE_MARKS_DOOMED)
    paint_warning_tape (cr, sector, sortie_painter_get_color (painter, "sortie_enemy"));
  if (sector->marks & SORTIE_MARKS_BLACKED_OUT)
    paint_snow (cr, width, height, painter->ink);
  if (sector->marks & SORTIE_MARKS_JAMMED)
    paint_waves (cr, sortie_shape_get_middle (&sector->shape, sector->area), MAX (width, height),
                 sortie_painter_get_color (painter, "sortie_special"));
}

static void
sortie_sector_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SortieSector *sector = SORTIE_SECTOR (widget);
  gboolean focused = gtk_widget_has_visible_focus (widget);

  if (sector->marks == SORTIE_MARKS_NONE && !focused)
    return;

  SortiePainter painter = sortie_painter_begin (widget, snapshot);
  GdkRGBA accent = sortie_painter_get_color (&painter, "accent_color");
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, (float)width, (float)height));

  sortie_shape_trace (&sector->shape, sector->area, cr);
  cairo_clip (cr);
  paint_conditions (cr, sector, &painter);

  if (sector->marks & SORTIE_MARKS_MASKED)
    {
      cairo_set_source_rgba (cr, 0, 0, 0, 0.38);
      cairo_paint (cr);
    }
  else if (sector->marks & SORTIE_MARKS_DANGER)
    paint_hatching (cr, width, height, sortie_painter_get_color (&painter, "sortie_enemy"));
  else if (sector->marks & SORTIE_MARKS_READY)
    {
      sortie_cairo_set_color (cr, accent, sector->marks & SORTIE_MARKS_SELECTED ? 0.34F : 0.16F);
      cairo_paint (cr);
    }

  if (focused || sector->marks & SORTIE_MARKS_READY)
    {
      sortie_shape_trace (&sector->shape, sector->area, cr);
      sortie_cairo_set_color (cr, focused ? painter.ink : accent, 0.9F);
      cairo_set_line_width (cr, focused ? 3 * OUTLINE_WIDTH : OUTLINE_WIDTH);
      cairo_stroke (cr);
    }

  cairo_destroy (cr);
}

static void
sortie_sector_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  GTK_WIDGET_CLASS (sortie_sector_parent_class)->state_flags_changed (widget, previous);
  if ((previous ^ gtk_widget_get_state_flags (widget)) & GTK_STATE_FLAG_FOCUS_VISIBLE)
    gtk_widget_queue_draw (widget);
}

void
sortie_sector_allocate (SortieSector *sector, const SortieShape *shape)
{
  graphene_rect_t bounds = sortie_rect_grow (sortie_shape_get_bounds (shape, sector->area), 1);
  GtkAllocation box = { (int)bounds.origin.x, (int)bounds.origin.y, (int)bounds.size.width + 1,
                        (int)bounds.size.height + 1 };
  SortieShape own = *shape;

  own.middle.x -= (float)box.x;
  own.middle.y -= (float)box.y;
  if (!sortie_shape_equal (&own, &sector->shape))
    gtk_widget_queue_draw (GTK_WIDGET (sector));

  sector->shape = own;
  gtk_widget_size_allocate (GTK_WIDGET (sector), &box, -1);
}

static void
describe_conditions (SortieSector *sector)
{
  g_autoptr (GString) line = g_string_new (NULL);

  if (sector->marks & SORTIE_MARKS_JAMMED)
    sortie_text_append (line, g_strdup (_ ("Under jamming cover")));
  if (sector->marks & SORTIE_MARKS_DOOMED)
    sortie_text_append (line, g_strdup (_ ("Nuclear bomb falling")));
  if (sector->marks & SORTIE_MARKS_BLACKED_OUT)
    sortie_text_append (line, g_strdup (_ ("Radar blackout")));

  gtk_accessible_update_property (GTK_ACCESSIBLE (sector), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  line->str, -1);
}

void
sortie_sector_set_marks (SortieSector *sector, SortieMarks marks, const char *note)
{
  const char *name = sortie_report_name (sortie_area_ref (sector->area));
  /* Translators: %1$s is an area of the board, %2$s such as "2 threats". */
  g_autofree char *open =
      g_strdup_printf (_ ("%1$s, can be flown to, %2$s"), name, note != NULL ? note : "");

  if (marks != sector->marks)
    gtk_widget_queue_draw (GTK_WIDGET (sector));

  sector->marks = marks;
  describe_conditions (sector);
  gtk_accessible_update_property (GTK_ACCESSIBLE (sector), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  note != NULL ? open : name, -1);
}

static void
sortie_sector_class_init (SortieSectorClass *sector_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (sector_class);

  widget_class->contains = sortie_sector_contains;
  widget_class->snapshot = sortie_sector_snapshot;
  widget_class->state_flags_changed = sortie_sector_state_flags_changed;
  gtk_widget_class_set_css_name (widget_class, "sector");
}

static void
sortie_sector_init (SortieSector *sector)
{
}

GtkWidget *
sortie_sector_new (SortieArea area)
{
  SortieSector *sector = g_object_new (SORTIE_TYPE_SECTOR, NULL);

  sector->area = area;
  sortie_sector_set_marks (sector, SORTIE_MARKS_NONE, NULL);

  return GTK_WIDGET (sector);
}
