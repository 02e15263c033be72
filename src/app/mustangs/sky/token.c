#include "app/mustangs/sky/token.h"

#include <adwaita.h>

#define GLIDE_TIME 320

struct _SortieSkyToken
{
  GtkButton parent_instance;

  SortieSkyFigure figure;
  SortieSprite sprite;
  SortieDisc disc;

  AdwAnimation *glide;
  SortieDisc from;
  float from_heading;
};

G_DEFINE_FINAL_TYPE (SortieSkyToken, sortie_sky_token, GTK_TYPE_BUTTON)

static void
glided (double value, gpointer data)
{
  SortieSkyToken *self = data;
  GtkWidget *sky = gtk_widget_get_parent (data);
  float turn = sortie_angle_between (self->from_heading,
                                     sortie_direction_get_angle (self->figure.unit.facing));

  graphene_point_interpolate (&self->from.at, &self->figure.disc.at, value, &self->disc.at);
  self->disc.radius = sortie_lerp (self->from.radius, self->figure.disc.radius, (float)value);
  self->sprite.heading = self->from_heading + turn * (float)value;
  gtk_widget_queue_draw (data);

  if (sky != NULL)
    gtk_widget_queue_allocate (sky);
}

const SortieSkyFigure *
sortie_sky_token_get_figure (SortieSkyToken *self)
{
  return &self->figure;
}

void
sortie_sky_token_set_figure (SortieSkyToken *self, const SortieSkyFigure *figure)
{
  gboolean moves = !graphene_point_equal (&figure->disc.at, &self->figure.disc.at)
                   || figure->disc.radius != self->figure.disc.radius
                   || figure->unit.facing != self->figure.unit.facing;

  self->figure = *figure;
  gtk_widget_queue_draw (GTK_WIDGET (self));

  if (!moves)
    return;

  self->from = self->disc;
  self->from_heading = self->sprite.heading;

  if (figure->kind == SORTIE_FIGURE_AIRCRAFT)
    adw_animation_play (self->glide);
  else
    glided (1, self);
}

SortieDisc
sortie_sky_token_get_disc (SortieSkyToken *self)
{
  return self->disc;
}

void
sortie_sky_token_set_pointed (SortieSkyToken *self, gboolean pointed)
{
  if (self->sprite.pointed != pointed)
    gtk_widget_queue_draw (GTK_WIDGET (self));

  self->sprite.pointed = pointed;
}

void
sortie_sky_token_set_distant (SortieSkyToken *self, gboolean distant, float bearing)
{
  if (distant || self->sprite.distant)
    gtk_widget_queue_draw (GTK_WIDGET (self));

  self->sprite.distant = distant;
  self->sprite.bearing = bearing;
}

static void
sortie_sky_token_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SortiePainter painter = sortie_painter_begin (widget, snapshot);

  sortie_sprite_paint (&SORTIE_SKY_TOKEN (widget)->sprite, &painter);
}

static gboolean
sortie_sky_token_contains (GtkWidget *widget, double x, double y)
{
  float radius = (float)gtk_widget_get_width (widget) / 2;
  graphene_point_t point = { (float)x / radius - 1, (float)y / radius - 1 };

  if (SORTIE_SKY_TOKEN (widget)->figure.kind == SORTIE_FIGURE_HEX)
    return mustangs_hex_distance (sortie_hex_at (point), (MustangsHex){ 0, 0 }) == 0;

  /* The disc, and the tags that stand out at its head and foot. */
  return sortie_point_distance (point, (graphene_point_t){ 0, 0 }) <= 1
         || (ABS (point.x) <= 0.6F && ABS (point.y) <= 1);
}

static void
sortie_sky_token_dispose (GObject *object)
{
  g_clear_object (&SORTIE_SKY_TOKEN (object)->glide);
  G_OBJECT_CLASS (sortie_sky_token_parent_class)->dispose (object);
}

static void
sortie_sky_token_class_init (SortieSkyTokenClass *token_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (token_class);

  G_OBJECT_CLASS (token_class)->dispose = sortie_sky_token_dispose;
  widget_class->snapshot = sortie_sky_token_snapshot;
  widget_class->contains = sortie_sky_token_contains;
  gtk_widget_class_set_css_name (widget_class, "token");
}

static void
sortie_sky_token_init (SortieSkyToken *self)
{
  self->sprite.figure = &self->figure;
  self->glide = adw_timed_animation_new (GTK_WIDGET (self), 0, 1, GLIDE_TIME,
                                         adw_callback_animation_target_new (glided, self, NULL));
}

SortieSkyToken *
sortie_sky_token_new (const SortieSkyFigure *figure)
{
  SortieSkyToken *self = g_object_new (SORTIE_TYPE_SKY_TOKEN, "focus-on-click", FALSE, NULL);

  self->figure = *figure;
  glided (1, self);

  return self;
}
