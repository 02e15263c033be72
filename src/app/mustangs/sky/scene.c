#include "app/mustangs/sky/scene.h"

#include "mustangs/view.h"

#define AIRCRAFT_RADIUS 0.76F
#define STACKED_RADIUS 0.56F
#define GHOST_RADIUS 0.48F
#define CROWDED_GHOST_RADIUS 0.41F
#define HEADING_RADIUS 0.75F
#define AIR 0.45F
#define TAG_ROOM 0.055F /* around each disc, for the tags that stand out */

enum
{
  FIRST_GHOST_KEY = 100,
  FIRST_HEADING_KEY = 200,
  FIRST_HEX_KEY = 300,
};

static gboolean
asks (const SortieStage *stage, MustangsQuestionKind kind)
{
  return stage->question != NULL && stage->question->kind == (int)kind;
}

static gboolean
is_same_hex (MustangsHex a, MustangsHex b)
{
  return mustangs_hex_distance (a, b) == 0;
}

static gboolean
is_suggested (const SortieStage *stage, const SortieAction *action)
{
  const SortieAction *suggestion = stage->suggestion;

  return suggestion != NULL && suggestion->verb == action->verb
         && sortie_ref_equal (suggestion->subject, action->subject)
         && sortie_ref_equal (suggestion->object, action->object);
}

/* The legal actions come first. */
static const SortieAction *
get_any_action (const SortieQuestion *question, int index)
{
  if (index < question->n_actions)
    return sortie_question_get_action (question, index);

  return index < question->n_actions + question->n_refused
             ? sortie_question_get_refused (question, index - question->n_actions)
             : NULL;
}

static gboolean
is_aimed (const SortieAction *action)
{
  return action->verb == MUSTANGS_VERB_FIRE || action->verb == MUSTANGS_VERB_SPOT;
}

static gboolean
can_act (const SortieStage *stage, int number)
{
  const SortieQuestion *question = stage->question;

  if (question == NULL)
    return FALSE;

  for (int i = 0; i < question->n_actions; i++)
    {
      const SortieAction *action = sortie_question_get_action (question, i);

      if (is_aimed (action) && action->subject.number == number)
        return TRUE;
    }

  return sortie_ref_is (question->subject, &mustangs_fighter_cards)
         && question->subject.number == number;
}

int
sortie_stage_find_actor (const SortieStage *stage)
{
  if (stage->selected != 0 && can_act (stage, stage->selected))
    return stage->selected;
  if (stage->suggestion != NULL && is_aimed (stage->suggestion))
    return stage->suggestion->subject.number;

  MUSTANGS_EACH_UNIT (unit, mustangs_fight_of (stage->game))
    if (can_act (stage, unit->number))
      return unit->number;

  return 0;
}

static void
give_action (SortieSkyFigure *figure, const SortieStage *stage, const SortieAction *action)
{
  figure->answers = TRUE;
  figure->action = *action;
  figure->suggested = is_suggested (stage, action);
}

/* A legal shot or look beats a refused one, and then the selected aircraft's beats another's. */
static void
aim_at (SortieSkyFigure *figure, const SortieStage *stage)
{
  const SortieAction *action;

  for (int i = 0; (action = get_any_action (stage->question, i)) != NULL; i++)
    if (is_aimed (action) && action->object.number == figure->unit.number
        && (!figure->answers
            || (action->subject.number == stage->selected
                && (action->refusal == SORTIE_ALLOWED || !sortie_figure_is_open (figure)))))
      give_action (figure, stage, action);
}

static gboolean
is_unspotted (const SortieStage *stage, const MustangsUnit *enemy)
{
  const MustangsFight *fight = mustangs_fight_of (stage->game);
  MustangsSide side = mustangs_seat_get_side (stage->seat);

  MUSTANGS_EACH_FLYING (unit, fight)
    if (mustangs_unit_get_side (unit) == side
        && unit->tallies & mustangs_fight_get_bit (fight, enemy))
      return FALSE;

  return mustangs_fight_has_rule (fight, MUSTANGS_OPTION_SPOTTING)
         && mustangs_unit_get_side (enemy) != side;
}

static SortieSkyFigure *
add_figure (GArray *scene, SortieFigureKind kind, int key, const MustangsUnit *unit, float radius)
{
  SortieSkyFigure figure = { kind, key, *unit, { sortie_hex_get_center (unit->hex), radius } };

  g_array_append_val (scene, figure);

  return &g_array_index (scene, SortieSkyFigure, scene->len - 1);
}

static void
add_aircraft (GArray *scene, const SortieStage *stage, const MustangsUnit *unit)
{
  SortieSkyFigure *figure =
      add_figure (scene, SORTIE_FIGURE_AIRCRAFT, unit->number, unit, AIRCRAFT_RADIUS);

  figure->selected = unit->number == stage->selected;
  figure->asked = can_act (stage, unit->number);
  figure->unspotted = is_unspotted (stage, unit);
  figure->secret = !mustangs_seat_knows_unit (stage->game, stage->seat, unit);

  if (stage->question != NULL)
    aim_at (figure, stage);
}

static const MustangsUnit *
get_subject (const SortieStage *stage)
{
  return mustangs_fight_find_unit (mustangs_fight_of (stage->game),
                                   stage->question->subject.number);
}

static void
add_ghosts (GArray *scene, const SortieStage *stage)
{
  const SortieAction *action;

  for (int i = 0; (action = get_any_action (stage->question, i)) != NULL; i++)
    {
      MustangsManeuver maneuver = sortie_ref_get_value (action->subject);
      SortieGhostOutlook outlook;

      sortie_outlook_trace (&outlook, stage->game, get_subject (stage), maneuver);

      SortieSkyFigure *figure =
          add_figure (scene, SORTIE_FIGURE_GHOST, FIRST_GHOST_KEY + (int)maneuver, &outlook.ghost,
                      GHOST_RADIUS);

      figure->outlook = outlook;
      give_action (figure, stage, action);
    }
}

static SortieSkyFigure *
find_figure (GArray *scene, int key)
{
  SORTIE_EACH_FIGURE (figure, scene)
    if (figure->key == key)
      return figure;

  return NULL;
}

static void
add_start (GArray *scene, const SortieStage *stage, const SortieAction *action)
{
  int key = FIRST_HEX_KEY + action->subject.number;
  SortieSkyFigure *figure = find_figure (scene, key);
  MustangsUnit unit = *get_subject (stage);

  unit.hex = mustangs_ref_get_hex (action->subject);
  unit.facing = sortie_ref_get_value (action->object);

  if (figure == NULL)
    {
      figure = add_figure (scene, SORTIE_FIGURE_HEX, key, &unit, 1);
      give_action (figure, stage, action);
    }
  else
    {
      figure->answers = FALSE;
      figure->suggested |= is_suggested (stage, action);
    }

  if (stage->start.term == NULL)
    return;

  figure->selected = TRUE;
  figure->suggested = FALSE;
  unit.hex = mustangs_hex_step (unit.hex, unit.facing, 1);
  give_action (add_figure (scene, SORTIE_FIGURE_HEADING, FIRST_HEADING_KEY + (int)unit.facing,
                           &unit, HEADING_RADIUS),
               stage, action);
}

static void
add_starts (GArray *scene, const SortieStage *stage)
{
  for (int i = 0; i < stage->question->n_actions; i++)
    {
      const SortieAction *action = sortie_question_get_action (stage->question, i);

      if (stage->start.term == NULL || sortie_ref_equal (stage->start, action->subject))
        add_start (scene, stage, action);
    }
}

/* Ghosts in one hex all differ in facing, so each takes the side that it faces. Aircraft stand in
 * a ring, from the upper left. */
static void
share_hex (GArray *scene, SortieSkyFigure *figure)
{
  int n_others = 0;
  int n_before = 0;
  int n_aircraft = 0;

  SORTIE_EACH_FIGURE (other, scene)
    {
      if (!is_same_hex (other->unit.hex, figure->unit.hex))
        continue;

      n_others += other != figure;
      n_aircraft += other->kind == SORTIE_FIGURE_AIRCRAFT;
      n_before += other->kind == SORTIE_FIGURE_AIRCRAFT && other < figure;
    }

  if (n_others == 0 || figure->kind == SORTIE_FIGURE_HEX)
    return;

  SortieDisc *disc = &figure->disc;

  figure->stacked = TRUE;
  disc->radius = figure->kind == SORTIE_FIGURE_GHOST ? CROWDED_GHOST_RADIUS : STACKED_RADIUS;

  if (figure->kind != SORTIE_FIGURE_AIRCRAFT)
    disc->at = sortie_point_step (disc->at, sortie_direction_get_angle (figure->unit.facing),
                                  n_others > 1 ? 2 * disc->radius : disc->radius);
  else if (n_aircraft > 1)
    disc->at = sortie_point_step (disc->at, -60 + 360.0F * (float)n_before / (float)n_aircraft,
                                  disc->radius);
}

static void
lay_out (GArray *scene)
{
  SortieDisc discs[MUSTANGS_MAX_UNITS + MUSTANGS_N_MANEUVERS];
  int n_discs = 0;

  SORTIE_EACH_FIGURE (figure, scene)
    {
      share_hex (scene, figure);
      if (figure->kind != SORTIE_FIGURE_HEX)
        discs[n_discs++] = (SortieDisc){ figure->disc.at, figure->disc.radius + TAG_ROOM };
    }

  sortie_discs_spread (discs, n_discs, NULL);
  n_discs = 0;

  SORTIE_EACH_FIGURE (figure, scene)
    if (figure->kind != SORTIE_FIGURE_HEX)
      figure->disc.at = discs[n_discs++].at;
}

GArray *
sortie_scene_new (const SortieStage *stage)
{
  GArray *scene = g_array_sized_new (FALSE, FALSE, sizeof (SortieSkyFigure), MUSTANGS_MAX_UNITS);

  MUSTANGS_EACH_FLYING (unit, mustangs_fight_of (stage->game))
    add_aircraft (scene, stage, unit);

  if (asks (stage, MUSTANGS_ASK_MARK))
    add_ghosts (scene, stage);
  else if (asks (stage, MUSTANGS_ASK_PLACE))
    add_starts (scene, stage);

  lay_out (scene);

  return scene;
}

gboolean
sortie_figure_is_open (const SortieSkyFigure *figure)
{
  return figure->kind == SORTIE_FIGURE_HEX
         || (figure->answers && figure->action.refusal == SORTIE_ALLOWED);
}

graphene_rect_t
sortie_figure_get_area (const SortieSkyFigure *figure)
{
  const SortieDisc *disc = &figure->disc;
  float reach = disc->radius + AIR;

  return (graphene_rect_t){ { disc->at.x - reach, disc->at.y - reach }, { 2 * reach, 2 * reach } };
}
