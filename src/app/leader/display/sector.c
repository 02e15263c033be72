#include "app/leader/display/sector.h"

#include <glib/gi18n.h>

#include "app/leader/display/paint.h"
#include "report/report.h"

#define OUTLINE_WIDTH 2.5
#define HATCH_PITCH 12

struct _SortieSector
{
  GtkButton parent_instance;

  SortieArea area;
  SortieShape shape; /* in the sector's own coordinates */
  SortieMarks marks;
  char *note;
};

G_DEFINE_FINAL_TYPE (SortieSector, sortie_sector, GTK_TYPE_BUTTON)

static gboolean
sortie_sector_contains (GtkWidget *widget, double x, double y)
{
  SortieSector *sector = SORTIE_SECTOR (widget);

  return sortie_shape_contains (&sector->shape, sector->area, (float)x, (float)y);
}

static void
set_color (cairo_t *cr, GdkRGBA color, float alpha)
{
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, alpha);
}

static void
paint_hatching (cairo_t *cr, int width, int height, GdkRGBA color)
{
  set_color (cr, color, 0.14F);
  cairo_paint (cr);
  for (int x = -height; x < width; x += HATCH_PITCH)
    {
      cairo_move_to (cr, x, height);
      cairo_line_to (cr, x + height, 0);
    }
  set_color (cr, color, 0.22F);
  cairo_stroke (cr);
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

  if (sector->marks & SORTIE_MARKS_DANGER)
    paint_hatching (cr, width, height, sortie_painter_get_color (&painter, "sortie_enemy"));
  else if (sector->marks & SORTIE_MARKS_READY)
    {
      set_color (cr, accent, sector->marks & SORTIE_MARKS_SELECTED ? 0.34F : 0.16F);
      cairo_paint (cr);
    }

  if (focused || sector->marks & SORTIE_MARKS_READY)
    {
      sortie_shape_trace (&sector->shape, sector->area, cr);
      set_color (cr, focused ? painter.ink : accent, 0.9F);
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
  g_free (sector->note);
  sector->note = g_strdup (note);
  gtk_accessible_update_property (GTK_ACCESSIBLE (sector), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  note != NULL ? open : name, -1);
}

const char *
sortie_sector_get_note (SortieSector *sector)
{
  return sector->note;
}

static void
sortie_sector_finalize (GObject *object)
{
  g_free (SORTIE_SECTOR (object)->note);

  G_OBJECT_CLASS (sortie_sector_parent_class)->finalize (object);
}

static void
sortie_sector_class_init (SortieSectorClass *sector_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (sector_class);

  G_OBJECT_CLASS (sector_class)->finalize = sortie_sector_finalize;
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
