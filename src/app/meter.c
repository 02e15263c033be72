#include "app/meter.h"

#include "app/paint.h"
#include "app/widgets.h"

/* Beyond this, segments would be too thin to count, and each stands for several units. */
#define MAX_SEGMENTS 30

/* In pixels. */
#define GAP 2
#define BAND_GAP 4
#define RADIUS 2

struct _SortieMeter
{
  GtkWidget parent_instance;

  int n_segments;
  int n_filled;
  gboolean has_bands;
  int last_good;
  int last_worrying;
};

G_DEFINE_FINAL_TYPE (SortieMeter, sortie_meter, GTK_TYPE_WIDGET)

static void
sortie_meter_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  SortieMeter *self = SORTIE_METER (widget);
  int step = 1 + GAP + (self->has_bands ? BAND_GAP : 0);

  *minimum = *natural =
      orientation == GTK_ORIENTATION_HORIZONTAL ? MAX (self->n_segments * step - GAP, 0) : 0;
}

/* Segments count from 1. */
static GdkRGBA
choose_color (SortieMeter *self, const SortiePainter *painter, int segment)
{
  if (!self->has_bands)
    return painter->ink;
  if (segment <= self->last_good)
    return sortie_painter_get_color (painter, "success_color");

  return sortie_painter_get_color (painter, segment <= self->last_worrying ? "warning_color"
                                                                           : "error_color");
}

static void
sortie_meter_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SortieMeter *self = SORTIE_METER (widget);
  SortiePainter painter = sortie_painter_begin (widget, snapshot);
  float radius = sortie_painter_is_jet_age (&painter) ? 0 : RADIUS;
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int width = gtk_widget_get_width (widget);
  int room = width + GAP;

  for (int i = 1, x = 0; i <= self->n_segments; i++)
    {
      int step = room / self->n_segments + (i <= room % self->n_segments);
      gboolean ends_band = self->has_bands && (i == self->last_good || i == self->last_worrying);
      int length = step - GAP - (ends_band ? BAND_GAP : 0);
      graphene_rect_t place = GRAPHENE_RECT_INIT (mirrored ? width - x - length : x, 0, length,
                                                  gtk_widget_get_height (widget));
      GdkRGBA color = choose_color (self, &painter, i);

      sortie_paint_fill (&painter, place, radius,
                         sortie_color_fade (color, i <= self->n_filled ? 1 : 0.2F));
      if (sortie_is_high_contrast ())
        sortie_paint_border (&painter, place, radius, 1, color);

      x += step;
    }
}

static void
sortie_meter_class_init (SortieMeterClass *meter_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (meter_class);

  widget_class->measure = sortie_meter_measure;
  widget_class->snapshot = sortie_meter_snapshot;
  gtk_widget_class_set_css_name (widget_class, "meter");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sortie_meter_init (SortieMeter *self)
{
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

void
sortie_meter_set (SortieMeter *meter, int value, int n_segments)
{
  int n_shown = MIN (n_segments, MAX_SEGMENTS);
  int n_filled = n_segments > 0 ? value * n_shown / n_segments : 0;

  sortie_widget_set_class (GTK_WIDGET (meter), "empty", n_shown <= 0);

  if (n_shown != meter->n_segments)
    gtk_widget_queue_resize (GTK_WIDGET (meter));
  else if (n_filled != meter->n_filled)
    gtk_widget_queue_draw (GTK_WIDGET (meter));

  meter->n_segments = n_shown;
  meter->n_filled = n_filled;
}

void
sortie_meter_set_bands (SortieMeter *meter, int last_good, int last_worrying)
{
  if (meter->has_bands && last_good == meter->last_good && last_worrying == meter->last_worrying)
    return;

  meter->has_bands = TRUE;
  meter->last_good = last_good;
  meter->last_worrying = last_worrying;
  gtk_widget_queue_resize (GTK_WIDGET (meter));
}
