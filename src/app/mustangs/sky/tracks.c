#include "app/mustangs/sky/tracks.h"

#include "app/mustangs/sky/captions.h"
#include "app/widgets.h"
#include "mustangs/flight.h"
#include "report/report.h"

#define TRAIL_LENGTH 6
#define SMALLEST_LABELED_SCALE 24.0F

static const MustangsFight *
get_fight (const SortieTracks *tracks)
{
  return mustangs_fight_of (sortie_session_get_game (tracks->session));
}

static gboolean
is_event (const SortieEvent *event, MustangsEventKind kind)
{
  return sortie_ref_equal (event->kind, MUSTANGS_WORD (events, kind));
}

static graphene_point_t
locate_hex (const SortieTracks *tracks, MustangsHex hex)
{
  return sortie_camera_to_view (tracks->camera, sortie_hex_get_center (hex));
}

/* Where its token is at this moment, or its hex once it has none. */
static graphene_point_t
locate_unit (const SortieTracks *tracks, int number)
{
  for (guint i = 0; i < tracks->tokens->len; i++)
    if (sortie_sky_token_get_figure (tracks->tokens->pdata[i])->key == number)
      return sortie_camera_to_view (tracks->camera,
                                    sortie_sky_token_get_disc (tracks->tokens->pdata[i]).at);

  return locate_hex (tracks, mustangs_fight_find_unit (get_fight (tracks), number)->hex);
}

static cairo_t *
begin_lines (const SortieTracks *tracks)
{
  cairo_t *cr =
      sortie_painter_draw (tracks->painter, (graphene_rect_t){ .size = tracks->camera->size }, 0);

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  return cr;
}

static void
trace_to (cairo_t *cr, graphene_point_t point)
{
  cairo_line_to (cr, point.x, point.y);
}

static void
stroke (cairo_t *cr, GdkRGBA color, float width, gboolean dashed)
{
  sortie_cairo_set_color (cr, color, color.alpha);
  cairo_set_line_width (cr, width);
  cairo_set_dash (cr, (double[]){ 2 * width, 3 * width }, dashed ? 2 : 0, 0);
  cairo_stroke (cr);
}

static void
draw_line (cairo_t *cr, graphene_point_t from, graphene_point_t to, GdkRGBA color, gboolean dashed)
{
  trace_to (cr, from);
  trace_to (cr, to);
  stroke (cr, color, 2, dashed);
}

/* A ghost's while one is pointed at; else the selected aircraft's, unless ghosts crowd it. */
static const MustangsUnit *
find_firer (const SortieTracks *tracks)
{
  const MustangsUnit *selected = NULL;

  if (tracks->pointed != NULL && tracks->pointed->kind == SORTIE_FIGURE_GHOST)
    return sortie_figure_is_open (tracks->pointed) ? &tracks->pointed->unit : NULL;

  for (guint i = 0; i < tracks->tokens->len; i++)
    {
      const SortieSkyFigure *figure = sortie_sky_token_get_figure (tracks->tokens->pdata[i]);

      if (figure->kind == SORTIE_FIGURE_AIRCRAFT && figure->selected)
        selected = &figure->unit;
      else if (figure->kind != SORTIE_FIGURE_AIRCRAFT && selected != NULL
               && selected->number == figure->unit.number)
        return NULL;
    }

  return sortie_session_get_event (tracks->session) == NULL ? selected : NULL;
}

static char *
name_modifiers (const SortieArcHex *hex)
{
  g_autofree char *best = sortie_report_signed (hex->best);
  g_autofree char *worst = sortie_report_signed (hex->worst);

  return hex->best == hex->worst ? g_steal_pointer (&best) : g_strdup_printf ("%s…%s", worst, best);
}

static void
paint_arc (const SortieTracks *tracks, const MustangsUnit *firer)
{
  SortieArcHex arc[SORTIE_MAX_ARC];
  int n_hexes = sortie_list_arc (get_fight (tracks)->charts, firer, arc);
  float scale = tracks->camera->scale;
  GdkRGBA color = sortie_painter_get_color (tracks->painter, "sortie_arc");
  cairo_t *cr = begin_lines (tracks);

  for (int i = 0; i < n_hexes; i++)
    {
      sortie_sprite_trace_hex (cr, locate_hex (tracks, arc[i].hex), scale - 1.5F);
      sortie_cairo_set_color (cr, color, color.alpha * CLAMP (0.6 + 0.11 * arc[i].best, 0.2, 1));
      cairo_fill (cr);
    }

  cairo_destroy (cr);

  for (int i = 0; i < n_hexes && scale >= SMALLEST_LABELED_SCALE; i++)
    {
      graphene_point_t at = locate_hex (tracks, arc[i].hex);
      g_autofree char *modifiers = name_modifiers (&arc[i]);

      sortie_paint_text (tracks->painter, modifiers,
                         sortie_rect_around (at.x, at.y - 0.62F * scale, 2 * scale, 0),
                         CLAMP (scale / 4, 9, 13), PANGO_WEIGHT_NORMAL,
                         sortie_color_fade (tracks->painter->ink, 0.8F));
    }
}

/* The hexes that @unit came through, the latest first and its own left out. */
static int
list_trail (SortieSession *session, const MustangsUnit *unit, MustangsHex trail[TRAIL_LENGTH])
{
  int n_hexes = 0;

  for (guint i = sortie_session_count_events (session); i > 0 && n_hexes < TRAIL_LENGTH; i--)
    {
      const SortieEvent *event = sortie_session_get_logged (session, i - 1);
      gboolean placed = is_event (event, MUSTANGS_EVENT_PLACED);
      MustangsHex hex = { event->amount, event->total };

      if (event->subject.number != unit->number
          || (!placed && !is_event (event, MUSTANGS_EVENT_MOVED)))
        continue;
      if (n_hexes > 0 || mustangs_hex_distance (hex, unit->hex) > 0)
        trail[n_hexes++] = hex;
      if (placed)
        break;
    }

  return n_hexes;
}

/* It curves through each hex, from the middle of one step to the middle of the next. */
static void
draw_trail (const SortieTracks *tracks, cairo_t *cr, const MustangsUnit *unit)
{
  MustangsHex trail[TRAIL_LENGTH];
  int n_hexes = list_trail (tracks->session, unit, trail);
  GdkRGBA color = sortie_sprite_get_color (tracks->painter, unit);
  graphene_point_t from = locate_unit (tracks, unit->number);

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);

  for (int i = 0; i < n_hexes; i++)
    {
      graphene_point_t bend = locate_hex (tracks, trail[i]);
      graphene_point_t to = locate_hex (tracks, trail[MIN (i + 1, n_hexes - 1)]);
      float freshness = 1 - (float)i / TRAIL_LENGTH;

      graphene_point_interpolate (&bend, &to, 0.5, &to);
      trace_to (cr, from);
      cairo_curve_to (cr, bend.x, bend.y, bend.x, bend.y, to.x, to.y);
      stroke (cr, sortie_color_fade (color, 0.26F * freshness), tracks->camera->scale * 0.11F,
              FALSE);
      from = to;
    }

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
}

/* Straight ahead to the marker, and from there round to @end. */
static void
trace_maneuver (const SortieTracks *tracks,
                cairo_t *cr,
                const MustangsUnit *unit,
                graphene_point_t end)
{
  graphene_point_t marker =
      locate_hex (tracks, mustangs_hex_step (unit->hex, unit->facing, unit->hexes_left));

  trace_to (cr, locate_unit (tracks, unit->number));
  trace_to (cr, sortie_point_step (marker, sortie_direction_get_angle (unit->facing),
                                   -0.7F * tracks->camera->scale));
  cairo_curve_to (cr, marker.x, marker.y, marker.x, marker.y, end.x, end.y);
}

static void
draw_mark (const SortieTracks *tracks, cairo_t *cr, const MustangsUnit *unit)
{
  MustangsUnit ghost = mustangs_unit_get_ghost (unit);
  float scale = tracks->camera->scale;
  float heading = sortie_direction_get_angle (ghost.facing);
  graphene_point_t tip = sortie_point_step (locate_hex (tracks, ghost.hex), heading, scale * 0.45F);
  GdkRGBA color = sortie_color_fade (sortie_sprite_get_color (tracks->painter, unit), 0.8F);

  trace_maneuver (tracks, cr, unit, tip);
  stroke (cr, color, CLAMP (scale / 24, 1.2F, 2.4F), TRUE);
  trace_to (cr, sortie_point_step (tip, heading, scale * 0.16F));
  trace_to (cr, sortie_point_step (tip, heading + 135, scale * 0.2F));
  trace_to (cr, sortie_point_step (tip, heading - 135, scale * 0.2F));
  cairo_fill (cr);
}

static void
label_mark (const SortieTracks *tracks, const MustangsUnit *unit)
{
  const MustangsFight *fight = get_fight (tracks);
  MustangsUnit ghost = mustangs_unit_get_ghost (unit);
  graphene_point_t at = sortie_point_step (locate_hex (tracks, ghost.hex),
                                           sortie_direction_get_angle (ghost.facing) + 40,
                                           tracks->camera->scale * 0.66F);
  g_autofree char *impulse = g_strdup_printf (
      "%d", sortie_impulse_after (fight, mustangs_unit_count_impulses (fight, unit)));

  sortie_paint_text (tracks->painter, impulse, sortie_rect_around (at.x, at.y, 40, 0), 11,
                     PANGO_WEIGHT_BOLD, sortie_sprite_get_color (tracks->painter, unit));
}

static void
draw_shots (const SortieTracks *tracks,
            cairo_t *cr,
            const SortieForeseenShots *shots,
            const char *color)
{
  for (const SortieForeseenShot *shot = shots->shots; shot < shots->shots + shots->n_shots; shot++)
    draw_line (cr,
               mustangs_hex_distance (shot->own, tracks->pointed->unit.hex) == 0
                   ? sortie_camera_to_view (tracks->camera, tracks->pointed->disc.at)
                   : locate_hex (tracks, shot->own),
               locate_hex (tracks, shot->enemy.hex),
               sortie_painter_get_color (tracks->painter, color), !shot->sure);
}

static void
paint_faintly (const SortieTracks *tracks, const MustangsUnit *unit, GdkRGBA color)
{
  sortie_sprite_paint_silhouette (
      tracks->painter, unit, locate_hex (tracks, unit->hex), tracks->camera->scale * 0.9F,
      sortie_direction_get_angle (unit->facing), sortie_color_fade (color, 0.35F));
}

/* The way to the ghost, its shots, and where the enemy would be by then. */
static void
paint_outlook (const SortieTracks *tracks, const SortieGhostOutlook *outlook)
{
  const MustangsFight *fight = get_fight (tracks);
  cairo_t *cr = begin_lines (tracks);

  trace_maneuver (tracks, cr, &outlook->marked,
                  sortie_camera_to_view (tracks->camera, tracks->pointed->disc.at));
  stroke (cr, sortie_sprite_get_color (tracks->painter, &outlook->ghost), 3.5F, FALSE);
  draw_shots (tracks, cr, &outlook->offered, "sortie_friendly");
  draw_shots (tracks, cr, &outlook->suffered, "sortie_enemy");
  cairo_destroy (cr);

  MUSTANGS_EACH_FLYING (unit, fight)
    {
      MustangsUnit later = mustangs_unit_project (fight, unit, outlook->n_impulses);

      if (mustangs_unit_get_side (unit) != mustangs_unit_get_side (&outlook->ghost))
        paint_faintly (tracks, &later, sortie_sprite_get_color (tracks->painter, unit));
    }

  for (int i = 0; i < outlook->suffered.n_shots; i++)
    paint_faintly (tracks, &outlook->suffered.shots[i].enemy,
                   sortie_sprite_get_color (tracks->painter, &outlook->suffered.shots[i].enemy));
}

static void
paint_wreck (const SortieTracks *tracks, const MustangsUnit *unit)
{
  graphene_point_t at = locate_hex (tracks, unit->hex);

  paint_faintly (tracks, unit, sortie_color_fade (tracks->painter->ink, 0.5F));
  sortie_paint_icon (tracks->painter,
                     unit->bailed_out ? "sortie-parachute-symbolic" : "window-close-symbolic",
                     sortie_rect_around (at.x, at.y, 20, 20), 0,
                     sortie_color_fade (sortie_sprite_get_color (tracks->painter, unit), 0.7F));
}

/* A figure that has made room for others is tied to its true hex. */
static void
draw_ties (const SortieTracks *tracks, cairo_t *cr)
{
  for (guint i = 0; i < tracks->tokens->len; i++)
    {
      const SortieSkyFigure *figure = sortie_sky_token_get_figure (tracks->tokens->pdata[i]);
      graphene_point_t center = locate_hex (tracks, figure->unit.hex);
      gboolean pointed = figure == tracks->pointed;

      if (!figure->stacked || (figure->kind != SORTIE_FIGURE_AIRCRAFT && !pointed))
        continue;

      sortie_sprite_trace_hex (cr, center, tracks->camera->scale);
      cairo_new_sub_path (cr);
      trace_to (cr, center);
      trace_to (cr, sortie_camera_to_view (tracks->camera, figure->disc.at));
      stroke (cr, sortie_color_fade (tracks->painter->ink, pointed ? 0.9F : 0.25F), 1.5F, FALSE);
    }
}

static void
draw_ways (const SortieTracks *tracks, cairo_t *cr)
{
  for (guint i = 0; i < tracks->tokens->len; i++)
    {
      const SortieSkyFigure *figure = sortie_sky_token_get_figure (tracks->tokens->pdata[i]);

      if (figure->kind != SORTIE_FIGURE_GHOST || !sortie_figure_is_open (figure))
        continue;

      trace_maneuver (tracks, cr, &figure->outlook.marked,
                      sortie_camera_to_view (tracks->camera, figure->disc.at));
      stroke (cr,
              sortie_color_fade (sortie_sprite_get_color (tracks->painter, &figure->unit), 0.3F),
              1.5F, FALSE);
    }
}

/* A line to each target on offer; of spotting, only to the one pointed at. */
static void
draw_aims (const SortieTracks *tracks, cairo_t *cr)
{
  for (guint i = 0; i < tracks->tokens->len; i++)
    {
      const SortieSkyFigure *figure = sortie_sky_token_get_figure (tracks->tokens->pdata[i]);

      if (figure->kind == SORTIE_FIGURE_AIRCRAFT && sortie_figure_is_open (figure)
          && (figure->action.verb == MUSTANGS_VERB_FIRE || figure == tracks->pointed))
        draw_line (cr, locate_unit (tracks, figure->action.subject.number),
                   locate_unit (tracks, figure->unit.number),
                   sortie_painter_get_color (tracks->painter, "sortie_aim"),
                   figure != tracks->pointed);
    }
}

void
sortie_tracks_paint_below (const SortieTracks *tracks)
{
  const MustangsFight *fight = get_fight (tracks);
  const MustangsUnit *firer = find_firer (tracks);

  if (firer != NULL)
    paint_arc (tracks, firer);

  cairo_t *cr = begin_lines (tracks);

  MUSTANGS_EACH_FLYING (unit, fight)
    {
      draw_trail (tracks, cr, unit);
      if (unit->maneuver != MUSTANGS_UNMARKED)
        draw_mark (tracks, cr, unit);
    }

  draw_ties (tracks, cr);
  draw_ways (tracks, cr);
  draw_aims (tracks, cr);
  cairo_destroy (cr);

  MUSTANGS_EACH_UNIT (unit, fight)
    {
      if (unit->status == MUSTANGS_STATUS_ELIMINATED)
        paint_wreck (tracks, unit);
      else if (unit->status == MUSTANGS_STATUS_FLYING && unit->maneuver != MUSTANGS_UNMARKED
               && tracks->camera->scale >= SMALLEST_LABELED_SCALE)
        label_mark (tracks, unit);
    }

  if (firer != NULL && tracks->pointed != NULL && tracks->pointed->kind == SORTIE_FIGURE_GHOST)
    paint_outlook (tracks, &tracks->pointed->outlook);
}

gboolean
sortie_event_is_shot (const SortieEvent *event, int *firer, int *target)
{
  if (event->roll != NULL)
    {
      *firer = event->roll->by.number;
      *target = event->roll->against.number;

      return sortie_ref_equal (event->roll->kind, MUSTANGS_WORD (rolls, MUSTANGS_ROLL_FIRE));
    }

  gboolean hit = is_event (event, MUSTANGS_EVENT_HIT);

  *firer = (hit ? event->object : event->subject).number;
  *target = (hit ? event->subject : event->object).number;

  return hit || is_event (event, MUSTANGS_EVENT_FIRED);
}

/* Two streams from the wings, which meet at the target. */
static void
draw_tracers (const SortieTracks *tracks, cairo_t *cr, graphene_point_t from, graphene_point_t to)
{
  float bearing = sortie_point_get_bearing (from, to);

  for (int side = -90; side <= 90; side += 180)
    {
      trace_to (cr, sortie_point_step (from, bearing + (float)side, tracks->camera->scale * 0.2F));
      trace_to (cr, to);
      cairo_new_sub_path (cr);
    }

  sortie_cairo_set_color (cr, sortie_painter_get_color (tracks->painter, "sortie_aim"), 1);
  cairo_set_line_width (cr, 2.5);
  cairo_set_dash (cr, (double[]){ 9, 8 }, 2, 170 * (1 - tracks->burst));
  cairo_stroke (cr);
}

static void
draw_blast (const SortieTracks *tracks, cairo_t *cr, graphene_point_t at, float size)
{
  float radius = tracks->camera->scale * size * sortie_lerp (0.3F, 1, tracks->burst);

  for (int layer = 0; layer < 2; layer++)
    {
      for (int i = 0; i < 20; i++)
        trace_to (cr, sortie_point_step (at, 18.0F * (float)i,
                                         radius * (i % 2 == 0 ? 1 - 0.1F * (float)(i % 3) : 0.5F)));

      cairo_set_source_rgba (cr, 1, 0.45 + 0.42 * layer, 0.1 + 0.2 * layer, 0.85);
      cairo_fill (cr);
      radius *= 0.55F;
    }
}

void
sortie_tracks_paint_above (const SortieTracks *tracks)
{
  const SortieEvent *event = sortie_session_get_event (tracks->session);
  const MustangsFight *fight = get_fight (tracks);
  int firer;
  int target;

  if (event == NULL)
    return;

  if (sortie_event_is_shot (event, &firer, &target)
      && mustangs_fight_find_unit (fight, firer) != NULL
      && mustangs_fight_find_unit (fight, target) != NULL)
    {
      cairo_t *cr = begin_lines (tracks);

      draw_tracers (tracks, cr, locate_unit (tracks, firer), locate_unit (tracks, target));
      cairo_destroy (cr);
    }

  g_autofree char *words = sortie_caption_event (event);

  if (words == NULL || mustangs_fight_find_unit (fight, event->subject.number) == NULL)
    return;

  graphene_point_t at = locate_unit (tracks, event->subject.number);
  gboolean kills = is_event (event, MUSTANGS_EVENT_ELIMINATED);
  cairo_t *cr = begin_lines (tracks);

  if (kills || (is_event (event, MUSTANGS_EVENT_HIT) && event->amount > 0))
    draw_blast (tracks, cr, at, kills ? 1.1F : 0.5F);
  else if (is_event (event, MUSTANGS_EVENT_SPOTTED))
    draw_line (cr, at, locate_unit (tracks, event->object.number), tracks->painter->ink, TRUE);

  cairo_destroy (cr);
  sortie_paint_pill (tracks->painter, words,
                     sortie_rect_around (at.x, at.y - tracks->camera->scale * 0.8F - 10, 200, 20),
                     0.5F, tracks->painter->paper, tracks->painter->ink);
}
