#include "app/mustangs/muster/plan.h"

#include "mustangs/campaign.h"
#include "mustangs/mustangs.h"
#include "mustangs/selection.h"
#include "players/players.h"

static SortieForce
get_usual_force (SortieContent *content, const MustangsScenario *scenario, MustangsSide side)
{
  const char *type = mustangs_get_usual_type (&scenario->card, side);
  const MustangsFighter *fighter =
      type != NULL ? sortie_content_find (content, &mustangs_fighter_cards, type) : NULL;
  SortieRecruit pick = { fighter, MUSTANGS_QUALITY_AVERAGE };

  /* A user's pack may have given the type to the other side. */
  return (SortieForce){ { pick, pick }, fighter != NULL && fighter->side == side ? 2 : 0 };
}

SortiePlan
sortie_plan_new (SortieContent *content, const MustangsScenario *scenario, MustangsSide side)
{
  return (SortiePlan){
    .content = content,
    .scenario = scenario,
    .length =
        mustangs_scenario_is_campaign (scenario) ? MUSTANGS_LENGTH_SHORT : MUSTANGS_LENGTH_SINGLE,
    .seating = sortie_seating_against_computer ((int)mustangs_side_get_seat (side, 0)),
    .forces = { get_usual_force (content, scenario, MUSTANGS_ALLIES),
                get_usual_force (content, scenario, MUSTANGS_AXIS) },
  };
}

static SortieRef
count (int number)
{
  return mustangs_ref_number (&mustangs_counts, number);
}

/* A campaign's pilots have changed since they were chosen, so only its aircraft are recalled. */
static void
recall_forces (SortiePlan *plan, const MustangsFight *fight)
{
  for (int i = 0; i < fight->campaign->n_lines; i++)
    {
      const MustangsFighter *fighter = fight->campaign->lines[i].fighter;
      SortieForce *force = &plan->forces[fighter->side];

      force->picks[force->n_picks++] = (SortieRecruit){ fighter, MUSTANGS_QUALITY_AVERAGE };
    }

  if (fight->campaign->n_lines == 0)
    for (MustangsSide side = 0; side < MUSTANGS_N_SIDES; side++)
      plan->forces[side] = sortie_force_of (fight, side);
}

static void
recall_personas (SortiePlan *plan, const MustangsFight *fight, MustangsSide side)
{
  SortieFliers fliers = sortie_fliers_of (fight, side);

  for (int i = 0; i < fliers.count; i++)
    plan->personas[side][i] = sortie_persona_of (fliers.subjects[i]);
}

SortiePlan
sortie_plan_recall (SortieSession *session)
{
  const SortieGame *game = sortie_session_get_game (session);
  const MustangsFight *fight = mustangs_fight_of (game);
  SortiePlan plan = {
    .content = game->content,
    .scenario = mustangs_scenario_of (game),
    .length = sortie_ref_get_value (game->length),
    .free_undo = sortie_session_has_free_undo (session),
    .seating.n_sitters = MUSTANGS_N_SEATS,
    .terms = {
      [SORTIE_PLAN_ALLIED_PLAYERS] = count (fight->teams[MUSTANGS_ALLIES].n_players),
      [SORTIE_PLAN_AXIS_PLAYERS] = count (fight->teams[MUSTANGS_AXIS].n_players),
      [SORTIE_PLAN_PAIRS] = count (fight->pairs),
      [SORTIE_PLAN_POINTS] = count (fight->points),
      [SORTIE_PLAN_TERRITORY] = MUSTANGS_WORD (territories, fight->territory),
    },
  };

  for (int i = 0; i < game->n_options; i++)
    plan.options |= 1U << sortie_ref_get_value (game->options[i]);
  for (int seat = 0; seat < MUSTANGS_N_SEATS; seat++)
    plan.seating.sitters[seat] = sortie_session_get_sitter (session, seat);

  recall_forces (&plan, fight);
  recall_personas (&plan, fight, MUSTANGS_ALLIES);
  recall_personas (&plan, fight, MUSTANGS_AXIS);

  return plan;
}

void
sortie_plan_change_sides (SortiePlan *plan)
{
  const SortiePlan old = *plan;

  for (MustangsSide side = 0; side < MUSTANGS_N_SIDES; side++)
    {
      MustangsSide enemy = mustangs_side_get_enemy (side);

      plan->terms[SORTIE_PLAN_ALLIED_PLAYERS + side] =
          old.terms[SORTIE_PLAN_ALLIED_PLAYERS + enemy];

      for (int player = 0; player < MUSTANGS_N_SEATS / MUSTANGS_N_SIDES; player++)
        plan->seating.sitters[mustangs_side_get_seat (side, player)] =
            old.seating.sitters[mustangs_side_get_seat (enemy, player)];
    }
}

gboolean
sortie_plan_has_forces (const SortiePlan *plan)
{
  guint rules = mustangs_scenario_complete_rules (plan->scenario, plan->options);

  /* The first seat of a side chooses for it. */
  return (rules & 1U << MUSTANGS_OPTION_UMPIRE) == 0
         && plan->seating.sitters[MUSTANGS_SEAT_ALLIES] != SORTIE_SITTER_FRIEND
         && plan->seating.sitters[MUSTANGS_SEAT_AXIS] != SORTIE_SITTER_FRIEND;
}

int
sortie_plan_find_term (const SortieGame *game, const SortieQuestion *question)
{
  switch (question->kind)
    {
    case MUSTANGS_ASK_PLAYERS:
      /* With pairs, one answer holds for both sides, whichever is asked. */
      return mustangs_scenario_of (game)->selection == MUSTANGS_SELECTION_PAIRS
                 ? SORTIE_PLAN_ALLIED_PLAYERS
                 : SORTIE_PLAN_ALLIED_PLAYERS + sortie_ref_get_value (question->subject);
    case MUSTANGS_ASK_PAIRS:
      return SORTIE_PLAN_PAIRS;
    case MUSTANGS_ASK_POINTS:
      return SORTIE_PLAN_POINTS;
    case MUSTANGS_ASK_TERRITORY:
      return SORTIE_PLAN_TERRITORY;
    default:
      return -1;
    }
}

/* NULL if the plan leaves the question open. */
static const SortieAction *
find_answer (const SortiePlan *plan, SortieMatch *match)
{
  const SortieGame *game = sortie_match_get_game (match);
  const SortieQuestion *question = sortie_match_get_question (match);
  int term = sortie_plan_find_term (game, question);

  if (question->kind == MUSTANGS_ASK_SELECT && sortie_plan_has_forces (plan))
    return sortie_force_complete (&plan->forces[mustangs_seat_get_side (question->seat)], match);
  if (term < 0)
    return NULL;

  for (int i = 0; i < question->n_actions; i++)
    if (sortie_ref_equal (sortie_question_get_action (question, i)->subject, plan->terms[term]))
      return sortie_question_get_action (question, i);

  return sortie_autopilot (game, question, NULL);
}

static void
give_personas (const SortiePlan *plan, SortieMatch *match, MustangsSide side)
{
  SortieFliers fliers = sortie_fliers_of (mustangs_fight_of (sortie_match_get_game (match)), side);

  for (int i = 0; i < fliers.count; i++)
    if (!sortie_layout_is_blank (&sortie_persona_layout, &plan->personas[side][i]))
      sortie_match_set_persona (match, fliers.subjects[i], plan->personas[side][i]);
}

SortieMatch *
sortie_plan_start (const SortiePlan *plan, guint64 seed, SortiePlanFunc func, gpointer user_data)
{
  g_autoptr (SortieGame) game = sortie_game_new (
      &sortie_mustangs, plan->content, &plan->scenario->card, (int)plan->length, plan->options);
  SortieMatch *match = sortie_match_new (game, seed, plan->free_undo);
  const SortieAction *action;

  sortie_match_set_seating (match, &plan->seating);

  while ((action = find_answer (plan, match)) != NULL)
    {
      if (func != NULL)
        func (sortie_match_get_game (match), sortie_match_get_question (match), action, user_data);

      sortie_match_choose (match, action, SORTIE_ENTRY_ORDER);
    }

  give_personas (plan, match, MUSTANGS_ALLIES);
  give_personas (plan, match, MUSTANGS_AXIS);

  return match;
}
