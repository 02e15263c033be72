#include "mustangs/mustangs.h"

#include "mustangs/campaign.h"
#include "mustangs/content-check.h"
#include "mustangs/invariants.h"
#include "mustangs/seats.h"
#include "mustangs/steps.h"
#include "mustangs/victory.h"
#include "mustangs/view.h"

/* The Leader games have the two bits below. */
#define MARK (1U << 2)

static const SortieKind *const card_kinds[] = { &mustangs_chart_cards, &mustangs_fighter_cards,
                                                &mustangs_scenario_cards, NULL };

static const SortieKind *const vocabularies[] = {
  &mustangs_sides,
  &mustangs_seats,
  &mustangs_options,
  &mustangs_lengths,
  &mustangs_results,
  &mustangs_directions,
  &mustangs_maneuvers,
  &mustangs_symbols,
  &mustangs_powers,
  &mustangs_engines,
  &mustangs_parts,
  &mustangs_qualities,
  &mustangs_statuses,
  &mustangs_readinesses,
  &mustangs_territories,
  &mustangs_phases,
  &mustangs_selections,
  &mustangs_starts,
  &mustangs_placements,
  &mustangs_calls,
  &mustangs_questions,
  &mustangs_verbs,
  &mustangs_reasons,
  &mustangs_events,
  &mustangs_rolls,
  &mustangs_outcomes,
  &mustangs_modifiers,
  &mustangs_steps,
  &mustangs_counts,
  &mustangs_altitudes,
  &mustangs_speeds,
  &mustangs_missions,
  &mustangs_pilots,
  &mustangs_hexes,
  NULL,
};

/* Given forces bring along their own fighters. */
static gboolean
uses_card (const SortieCard *card, gconstpointer scenario)
{
  if (card->term.kind == &mustangs_fighter_cards)
    return ((const MustangsScenario *)scenario)->selection != MUSTANGS_SELECTION_GIVEN;

  return card == scenario || card->term.kind == &mustangs_chart_cards;
}

static gboolean
has_length (const SortieCard *card, int length)
{
  const MustangsScenario *scenario = (const MustangsScenario *)card;

  if (length == MUSTANGS_LENGTH_SINGLE)
    return !mustangs_scenario_is_campaign (scenario);

  return length - MUSTANGS_LENGTH_SHORT < scenario->n_days;
}

/* A rule is not offered where it is always in force, or would change nothing. */
static gboolean
has_option (const SortieCard *card, int option)
{
  const MustangsScenario *scenario = (const MustangsScenario *)card;

  if (mustangs_scenario_complete_rules (scenario, 0) & 1U << option)
    return FALSE;
  if (scenario->selection != MUSTANGS_SELECTION_GIVEN)
    return TRUE;
  if (option == MUSTANGS_OPTION_POINT_VALUES)
    return scenario->basic_victory;

  return option != MUSTANGS_OPTION_VARIANTS && option != MUSTANGS_OPTION_LARGER_GAMES;
}

static int
price_option (const SortieContent *content, int length, int option)
{
  return 0;
}

static void
build (SortieGame *game)
{
  MustangsFight *fight =
      sortie_game_add_piece (game, "fight", g_object_new (MUSTANGS_TYPE_FIGHT, NULL));

  fight->campaign =
      sortie_game_add_piece (game, "campaign", g_object_new (MUSTANGS_TYPE_CAMPAIGN, NULL));
  game->root = fight;
}

static void
add_given_unit (MustangsFight *fight, const MustangsGivenUnit *given)
{
  MustangsUnit *unit = mustangs_fight_add_unit (
      fight, given->fighter,
      mustangs_fight_has_rule (fight, MUSTANGS_OPTION_PILOT_QUALITY) ? given->quality
                                                                     : MUSTANGS_QUALITY_AVERAGE);

  if (fight->start != MUSTANGS_START_GIVEN)
    return;

  unit->hex = given->hex;
  unit->facing = given->facing;
  unit->altitude = given->altitude;
  unit->speed = given->speed;
}

static void
begin (SortieGame *game, const SortieCard *card, int length)
{
  const MustangsScenario *scenario = (const MustangsScenario *)card;
  MustangsFight *fight = mustangs_fight_of (game);

  fight->charts = sortie_content_list (game->content, &mustangs_chart_cards).cards[0];
  fight->rules = mustangs_rules_in_force (game);
  fight->start = scenario->start;
  fight->territory = scenario->territory;
  fight->n_teams = MUSTANGS_N_SIDES;
  fight->teams[MUSTANGS_ALLIES].n_players = 1;
  fight->teams[MUSTANGS_AXIS].n_players = 1;

  for (int i = 0; i < scenario->n_units; i++)
    add_given_unit (fight, &scenario->units[i]);

  mustangs_queue (game, MUSTANGS_STEP_SET_UP, 0);
}

static SortieScore
get_score (const SortieGame *game)
{
  const MustangsFight *fight = mustangs_fight_of (game);
  const MustangsCampaign *campaign = fight->campaign;
  SortieScore score = { .day = fight->turn,
                        .n_days = MUSTANGS_N_TURNS,
                        .missions = campaign->n_fights };

  for (int side = 0; side < MUSTANGS_N_SIDES; side++)
    score.targets_destroyed +=
        mustangs_fight_count_with_status (fight, side, MUSTANGS_STATUS_ELIMINATED);

  if (mustangs_scenario_is_campaign (mustangs_scenario_of (game)))
    {
      score.day = campaign->day;
      score.n_days = mustangs_campaign_count_days (game);
      score.vp = campaign->allied_points - campaign->axis_points;
    }
  /* Points for hits would give away what an umpire hides. */
  else if (!mustangs_fight_has_rule (fight, MUSTANGS_OPTION_UMPIRE) || sortie_game_is_over (game))
    {
      score.vp = mustangs_count_points (game, MUSTANGS_ALLIES)
                 - mustangs_count_points (game, MUSTANGS_AXIS);
    }

  return score;
}

const SortieRules sortie_mustangs = {
  .id = "mustangs",
  /* untranslated: a game's title */
  .title = "Mustangs",
  .mark = MARK | SORTIE_OPPOSED_MARK,
  .card_kinds = card_kinds,
  .vocabularies = vocabularies,
  .scenarios = &mustangs_scenario_cards,
  .lengths = &mustangs_lengths,
  .options = &mustangs_options,
  .seats = &mustangs_seats,
  .results = &mustangs_results,
  .questions = &mustangs_questions,
  .verbs = &mustangs_verbs,
  .reasons = &mustangs_reasons,
  .events = &mustangs_events,
  .rolls = &mustangs_rolls,
  .steps = &mustangs_steps,
  .step_rules = mustangs_step_rules,
  .check_content = mustangs_check_content,
  .uses_card = uses_card,
  .has_length = has_length,
  .has_option = has_option,
  .price_option = price_option,
  .build = build,
  .begin = begin,
  .find_flaw = mustangs_find_flaw,
  .get_score = get_score,
  .is_secret = mustangs_question_is_secret,
  .seat_rules = &mustangs_seat_rules,
};
