/* What each step queues, from the innermost to the whole game. */

#include "mustangs/agenda.h"

#include "core/agenda.h"
#include "mustangs/campaign.h"
#include "mustangs/steps.h"

typedef enum
{
  SINGLE_FIGHT = 1 << 0,
  CAMPAIGN = 1 << 1,
  IN_PAIRS = 1 << 2,
  SELECTED = 1 << 3, /* the forces are not given */
  IMPULSES_LEFT = 1 << 4,
  TURNS_LEFT = 1 << 5,
} Fact;

#define IN(phase) (1U << MUSTANGS_PHASE_##phase)
#define OF_PHASE(phase) .least = MUSTANGS_PHASE_##phase, .most = MUSTANGS_PHASE_##phase
#define OF_A_SIDE .most = (MUSTANGS_N_SIDES - 1)

static const SortieAgendaItem spotting[] = { { MUSTANGS_STEP_SPOT, IN (SPOT) } };
static const SortieAgendaItem firing[] = { { MUSTANGS_STEP_FIRE, IN (FIRE) } };
static const SortieAgendaItem marking[] = { { MUSTANGS_STEP_MARK, IN (MARK) } };
static const SortieAgendaItem changing[] = { { MUSTANGS_STEP_CHANGE, IN (CHANGE) } };
static const SortieAgendaItem escape[] = { { MUSTANGS_STEP_BREAK } };
static const SortieAgendaItem breaking[] = { { MUSTANGS_STEP_ANNOUNCE, IN (BREAK),
                                               .queues = SORTIE_AGENDA (escape) } };

static const SortieAgendaItem impulse[] = {
  { MUSTANGS_STEP_OPEN_PHASE, .queues = SORTIE_AGENDA (spotting), OF_PHASE (SPOT),
    .optional = TRUE },
  { MUSTANGS_STEP_OPEN_PHASE, .queues = SORTIE_AGENDA (firing), OF_PHASE (FIRE), .optional = TRUE },
  { MUSTANGS_STEP_OPEN_PHASE, .queues = SORTIE_AGENDA (marking), OF_PHASE (MARK),
    .optional = TRUE },
  { MUSTANGS_STEP_IMPULSE, .when = IMPULSES_LEFT },
};

static const SortieAgendaItem turn[] = {
  { MUSTANGS_STEP_RADIO, .most = MUSTANGS_N_SEATS - 1, .optional = TRUE,
    .repeats = MUSTANGS_N_SEATS - 1 },
  { MUSTANGS_STEP_IMPULSE, .queues = SORTIE_AGENDA (impulse) },
  { MUSTANGS_STEP_DELIVER, .optional = TRUE },
  { MUSTANGS_STEP_OPEN_PHASE, .queues = SORTIE_AGENDA (changing), OF_PHASE (CHANGE) },
  { MUSTANGS_STEP_OPEN_PHASE, .queues = SORTIE_AGENDA (breaking), OF_PHASE (BREAK),
    .optional = TRUE },
  { MUSTANGS_STEP_TURN, .when = TURNS_LEFT },
};

static const SortieAgendaItem placing[] = {
  { MUSTANGS_STEP_LAUNCH, .most = MUSTANGS_MAX_UNITS - 1 },
  { MUSTANGS_STEP_PLACE, OF_A_SIDE },
};

static const SortieAgendaItem muster[] = {
  { MUSTANGS_STEP_PLACEMENT, OF_A_SIDE, .optional = TRUE },
  { MUSTANGS_STEP_PLACE, .queues = SORTIE_AGENDA (placing), OF_A_SIDE },
  { MUSTANGS_STEP_PLACEMENT, OF_A_SIDE, .optional = TRUE },
  { MUSTANGS_STEP_PLACE, .queues = SORTIE_AGENDA (placing), OF_A_SIDE },
  { MUSTANGS_STEP_MARK },
  { MUSTANGS_STEP_TURN, G_MAXUINT, .queues = SORTIE_AGENDA (turn) },
  { MUSTANGS_STEP_END_FIGHT, G_MAXUINT },
};

static const SortieAgendaItem approach[] = { { MUSTANGS_STEP_MUSTER, IN (SET_UP),
                                               .queues = SORTIE_AGENDA (muster) } };

static const SortieAgendaItem mission[] = {
  { MUSTANGS_STEP_APPROACH, IN (SET_UP), .queues = SORTIE_AGENDA (approach),
    .subject = SORTIE_ANY_TERM, OF_A_SIDE },
};

static const SortieAgendaItem part[] = {
  { MUSTANGS_STEP_ASSIGN, .most = MUSTANGS_MAX_UNITS - 1, .optional = TRUE,
    .repeats = MUSTANGS_MAX_UNITS - 1 },
  { MUSTANGS_STEP_MISSION, .queues = SORTIE_AGENDA (mission), .least = 1,
    .most = MUSTANGS_MAX_MISSIONS, .repeats = MUSTANGS_MAX_MISSIONS - 1 },
  { MUSTANGS_STEP_PART, .optional = TRUE },
};

static const SortieAgendaItem day[] = {
  { MUSTANGS_STEP_PART, G_MAXUINT, .queues = SORTIE_AGENDA (part) },
  { MUSTANGS_STEP_END_DAY, G_MAXUINT },
};

static const SortieAgendaItem enrollment[] = { { MUSTANGS_STEP_DAY,
                                                 .queues = SORTIE_AGENDA (day) } };

static const SortieAgendaItem set_up[] = {
  { MUSTANGS_STEP_PLAYERS, OF_A_SIDE, .optional = TRUE, .repeats = 1 },
  { MUSTANGS_STEP_PAIRS, .when = IN_PAIRS },
  { MUSTANGS_STEP_POINTS, .optional = TRUE, .when = SELECTED },
  { MUSTANGS_STEP_SELECT, OF_A_SIDE, .repeats = 1, .when = SELECTED },
  { MUSTANGS_STEP_TERRITORY, .optional = TRUE, .when = SINGLE_FIGHT },
  { MUSTANGS_STEP_MUSTER, .queues = SORTIE_AGENDA (muster), .when = SINGLE_FIGHT },
  { MUSTANGS_STEP_ENROLL, .queues = SORTIE_AGENDA (enrollment), .when = CAMPAIGN },
};

static const SortieAgendaItem whole_game[] = { { MUSTANGS_STEP_SET_UP, IN (SET_UP),
                                                 .queues = SORTIE_AGENDA (set_up) } };

static guint
list_facts (const MustangsScenario *scenario, const MustangsFight *fight)
{
  return (mustangs_scenario_is_campaign (scenario) ? CAMPAIGN : SINGLE_FIGHT)
         | (scenario->selection == MUSTANGS_SELECTION_PAIRS ? IN_PAIRS : 0)
         | (scenario->selection != MUSTANGS_SELECTION_GIVEN ? SELECTED : 0)
         | (fight->impulse < MUSTANGS_N_IMPULSES ? IMPULSES_LEFT : 0)
         | (fight->turn < MUSTANGS_N_TURNS ? TURNS_LEFT : 0);
}

static gboolean
is_pending (const SortieGame *game, MustangsStepKind kind)
{
  return sortie_game_find_step (game, (int)kind) != NULL;
}

static gboolean
is_pending_for (const SortieGame *game, MustangsStepKind kind, int number)
{
  for (int i = 0; i < game->n_steps; i++)
    if (sortie_ref_get_value (game->steps[i].kind) == (int)kind && game->steps[i].number == number)
      return TRUE;

  return FALSE;
}

static gboolean
is_fight_pending (const SortieGame *game)
{
  return is_pending (game, MUSTANGS_STEP_APPROACH) || is_pending (game, MUSTANGS_STEP_MUSTER)
         || is_pending (game, MUSTANGS_STEP_END_FIGHT);
}

/* Whether the terms of the selection are still to be agreed. */
static gboolean
is_before_selection (const SortieGame *game)
{
  return mustangs_scenario_of (game)->selection != MUSTANGS_SELECTION_GIVEN
         && (is_pending (game, MUSTANGS_STEP_PLAYERS) || is_pending (game, MUSTANGS_STEP_PAIRS)
             || is_pending (game, MUSTANGS_STEP_POINTS)
             || (is_pending (game, MUSTANGS_STEP_SET_UP)
                 && mustangs_fight_of (game)->n_units == 0));
}

static gboolean
is_any_step_doubled (const SortieGame *game)
{
  for (int i = 0; i < game->n_steps; i++)
    for (int j = 0; j < i; j++)
      if (sortie_ref_equal (game->steps[i].kind, game->steps[j].kind)
          && game->steps[i].number == game->steps[j].number)
        return TRUE;

  return FALSE;
}

/* A side has one player until it is asked. With pairs, one answer holds for both sides. */
static gboolean
are_players_early (const SortieGame *game, MustangsSide side)
{
  gboolean is_to_be_asked = is_pending_for (game, MUSTANGS_STEP_PLAYERS, (int)side);
  gboolean is_spoken_for =
      mustangs_scenario_of (game)->selection == MUSTANGS_SELECTION_PAIRS
      && is_pending_for (game, MUSTANGS_STEP_PLAYERS, (int)mustangs_side_get_enemy (side));

  return (is_to_be_asked && is_spoken_for)
         || (mustangs_fight_of (game)->teams[side].n_players > 1
             && (is_to_be_asked || is_spoken_for || is_pending (game, MUSTANGS_STEP_SET_UP)));
}

/* In a campaign's mission, the debriefing will free the place that the unit's pilot took. */
static gboolean
flies_unassigned (const SortieGame *game, const MustangsUnit *unit)
{
  const MustangsCampaign *campaign = mustangs_fight_of (game)->campaign;

  return campaign->n_lines > 0 && is_fight_pending (game)
         && (unit->pilot != unit->number || campaign->lines[unit->number - 1].assignment == 0);
}

static const char *
find_set_up_flaw (const SortieGame *game)
{
  const MustangsFight *fight = mustangs_fight_of (game);
  const MustangsCampaign *campaign = fight->campaign;
  gboolean is_enrolled =
      is_pending (game, MUSTANGS_STEP_DAY) || is_pending (game, MUSTANGS_STEP_END_DAY);
  gboolean has_forces = is_fight_pending (game) || !is_enrolled;

  if (is_enrolled != (campaign->n_lines > 0) || (!is_enrolled && campaign->day > 0)
      || (is_pending (game, MUSTANGS_STEP_DAY)
          && campaign->day == mustangs_campaign_count_days (game))
      || (is_pending (game, MUSTANGS_STEP_END_DAY) && campaign->day == 0)
      || (is_pending (game, MUSTANGS_STEP_PART)
          && campaign->part == mustangs_scenario_of (game)->parts))
    return "day";
  if (is_pending (game, MUSTANGS_STEP_SELECT) && !is_pending (game, MUSTANGS_STEP_PAIRS)
      && mustangs_scenario_of (game)->selection == MUSTANGS_SELECTION_PAIRS && fight->pairs == 0)
    return "pairs";
  if (is_before_selection (game) && (fight->n_units > 0 || fight->points > 0))
    return "unit";
  if ((fight->phase != MUSTANGS_PHASE_SET_UP || is_pending (game, MUSTANGS_STEP_OPEN_PHASE))
      != (fight->turn > 0))
    return "turn";
  if (is_pending (game, MUSTANGS_STEP_SET_UP) && fight->n_units == 0)
    return mustangs_scenario_of (game)->selection == MUSTANGS_SELECTION_GIVEN ? "unit" : NULL;

  for (MustangsSide side = 0; side < MUSTANGS_N_SIDES && has_forces; side++)
    if (mustangs_fight_count_units (fight, side) == 0
        && !is_pending_for (game, MUSTANGS_STEP_SELECT, (int)side))
      return "unit";

  return NULL;
}

/* A unit waits only until it is placed, and flies without a marker only until it is marked. */
static gboolean
is_attended_to (const SortieGame *game, const MustangsUnit *unit)
{
  gboolean is_on_board = is_pending (game, MUSTANGS_STEP_END_FIGHT);

  if (!is_on_board)
    return unit->status == MUSTANGS_STATUS_WAITING
           || (is_pending (game, MUSTANGS_STEP_END_DAY) && !is_fight_pending (game));
  if (unit->status == MUSTANGS_STATUS_WAITING)
    return is_pending_for (game, MUSTANGS_STEP_PLACE, (int)mustangs_unit_get_side (unit));
  if (unit->status != MUSTANGS_STATUS_FLYING)
    return mustangs_fight_of (game)->turn > 0;
  if (is_pending (game, MUSTANGS_STEP_PLACE))
    return unit->maneuver == MUSTANGS_UNMARKED && unit->to_act;

  return unit->maneuver != MUSTANGS_UNMARKED
         || (unit->to_act && is_pending (game, MUSTANGS_STEP_MARK))
         || is_pending_for (game, MUSTANGS_STEP_OPEN_PHASE, MUSTANGS_PHASE_MARK)
         || (!is_pending (game, MUSTANGS_STEP_TURN)
             && !is_pending_for (game, MUSTANGS_STEP_OPEN_PHASE, MUSTANGS_PHASE_CHANGE));
}

/* A unit is breaking contact only from its announcement to its roll, or to the fight's end. */
static gboolean
can_be_breaking (const SortieGame *game, const MustangsUnit *unit)
{
  const SortieStep *end = sortie_game_find_step (game, MUSTANGS_STEP_END_FIGHT);

  return end == NULL || end == &game->steps[game->n_steps - 1]
         || is_pending (game, unit->to_act ? MUSTANGS_STEP_BREAK : MUSTANGS_STEP_ANNOUNCE);
}

const char *
mustangs_find_agenda_flaw (const SortieGame *game)
{
  const MustangsFight *fight = mustangs_fight_of (game);

  if (!sortie_agenda_admits ((SortieAgenda)SORTIE_AGENDA (whole_game), game, (int)fight->phase,
                             list_facts (mustangs_scenario_of (game), fight))
      || is_any_step_doubled (game))
    return "step";
  if (sortie_game_is_over (game))
    return NULL;
  if (are_players_early (game, MUSTANGS_ALLIES) || are_players_early (game, MUSTANGS_AXIS))
    return "players";

  MUSTANGS_EACH_UNIT (unit, fight)
    {
      if (!is_attended_to (game, unit) || (unit->breaking && !can_be_breaking (game, unit)))
        return "status";
      if (fight->turn == 0 && unit->last_hit_by > 0)
        return "last-hit-by";
      if (flies_unassigned (game, unit))
        return "assignment";
    }

  return find_set_up_flaw (game);
}
