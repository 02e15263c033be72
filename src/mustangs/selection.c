/* Choosing aircraft. A unit is offered only if some legal selection holds it, so that nobody has
 * to hunt for an exact total. */
#include "mustangs/selection.h"

#include "mustangs/steps.h"

#define COUNTERS_PER_TYPE 2

/* One side's selection so far, and the ways to finish it. */
typedef struct
{
  const MustangsFight *fight;
  int fewest_units;
  int most_units;
  int most_odd; /* units without a twin */
  int points_left;

  const MustangsFighter *fighters[MUSTANGS_MAX_SIDE_FIGHTERS];
  int counts[MUSTANGS_MAX_SIDE_FIGHTERS];
  int n_fighters;
  int n_units;

  int choices[MUSTANGS_MAX_SIDE_FIGHTERS]; /* the fighters that are worth trying, by index */
  int n_choices;

  gboolean can_finish;
  gboolean costs[MUSTANGS_MAX_POINTS + 1]; /* what the units still to come can add up to */
} Selection;

static void
selection_init (Selection *selection, const SortieGame *game, MustangsSide side)
{
  const MustangsFight *fight = mustangs_fight_of (game);
  SortieCardList cards = sortie_content_list (game->content, &mustangs_fighter_cards);
  gboolean in_pairs = mustangs_scenario_of (game)->selection == MUSTANGS_SELECTION_PAIRS;

  *selection = (Selection){
    .fight = fight,
    .fewest_units = in_pairs ? 2 * fight->pairs : 2 * fight->teams[side].n_players - 1,
    .most_units = in_pairs ? 2 * fight->pairs : mustangs_fight_get_unit_limit (fight),
    .most_odd = in_pairs ? 0 : 1,
    .points_left = fight->points - mustangs_fight_sum_prices (fight, side),
    .n_units = mustangs_fight_count_units (fight, side),
  };

  for (int i = 0; i < cards.n_cards; i++)
    {
      const MustangsFighter *fighter = cards.cards[i];

      if (fighter->side != side)
        continue;

      MUSTANGS_EACH_UNIT (unit, fight)
        selection->counts[selection->n_fighters] += unit->fighter == fighter;

      selection->fighters[selection->n_fighters++] = fighter;
    }
}

/* Whether the box has another counter for fighter number @index. */
static MustangsReason
check_supply (const Selection *selection, int index)
{
  const MustangsFight *fight = selection->fight;
  const MustangsFighter *fighter = selection->fighters[index];
  int n_used = 0;

  if (fighter->variant_of != NULL && !mustangs_fight_has_rule (fight, MUSTANGS_OPTION_VARIANTS))
    return MUSTANGS_REASON_NO_VARIANTS;
  if (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_LARGER_GAMES))
    return MUSTANGS_REASON_ALLOWED;

  for (int i = 0; i < selection->n_fighters; i++)
    if (mustangs_fighter_get_base (selection->fighters[i]) == mustangs_fighter_get_base (fighter))
      n_used += selection->counts[i];

  return n_used < COUNTERS_PER_TYPE ? MUSTANGS_REASON_ALLOWED : MUSTANGS_REASON_NO_COUNTERS;
}

/* With no limit on counters, one type of each price is enough to try. */
static gboolean
is_redundant (const Selection *selection, int index)
{
  const MustangsFight *fight = selection->fight;

  if (!mustangs_fight_has_rule (fight, MUSTANGS_OPTION_LARGER_GAMES)
      || selection->counts[index] > 0)
    return FALSE;

  for (int i = 0; i < index; i++)
    if (selection->fighters[i]->points == selection->fighters[index]->points
        && check_supply (selection, i) == MUSTANGS_REASON_ALLOWED)
      return TRUE;

  return FALSE;
}

/* The prices of the qualities leave no gap, so pilots can make up any sum between the extremes. */
static void
note_finish (Selection *selection, int n_added, int cost)
{
  const MustangsFight *fight = selection->fight;
  int least = cost;
  int most = cost;

  if (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_PILOT_QUALITY))
    {
      least += n_added * fight->charts->qualities[MUSTANGS_QUALITY_GREEN].points;
      most += n_added * fight->charts->qualities[MUSTANGS_QUALITY_ACE].points;
    }

  selection->can_finish = TRUE;

  for (int sum = least; sum <= MIN (most, MUSTANGS_MAX_POINTS); sum++)
    selection->costs[sum] = TRUE;
}

/* Tries every number of the fighters from the choice at @place on. */
static void
explore (Selection *selection, int place, int n_added, int n_odd, int cost)
{
  if (n_odd > selection->most_odd)
    return;

  if (place == selection->n_choices)
    {
      if (selection->n_units + n_added >= selection->fewest_units)
        note_finish (selection, n_added, cost);
      return;
    }

  int index = selection->choices[place];
  int *count = &selection->counts[index];
  int held = *count;

  explore (selection, place + 1, n_added, n_odd + held % 2, cost);

  while (selection->n_units + n_added < selection->most_units
         && check_supply (selection, index) == MUSTANGS_REASON_ALLOWED)
    {
      (*count)++;
      cost += selection->fighters[index]->points;
      explore (selection, place + 1, ++n_added, n_odd + *count % 2, cost);
    }

  *count = held;
}

static void
find_finishes (Selection *selection)
{
  selection->n_choices = 0;

  for (int i = 0; i < selection->n_fighters; i++)
    if (!is_redundant (selection, i))
      selection->choices[selection->n_choices++] = i;

  selection->can_finish = FALSE;
  memset (selection->costs, 0, sizeof selection->costs);
  explore (selection, 0, 0, 0, 0);
}

static gboolean
can_spend (const Selection *selection, int points)
{
  return selection->fight->points == 0 || (points >= 0 && selection->costs[points]);
}

gboolean
mustangs_can_finish_selection (const SortieGame *game, MustangsSide side)
{
  Selection selection;

  selection_init (&selection, game, side);
  find_finishes (&selection);

  return selection.can_finish && can_spend (&selection, selection.points_left);
}

void
mustangs_step_points (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  MustangsFight *fight = mustangs_fight_of (game);
  Selection selections[MUSTANGS_N_SIDES];
  SortieQuestion *question =
      mustangs_pose (table, MUSTANGS_ASK_POINTS, mustangs_fight_get_holder (fight), SORTIE_NOTHING);

  for (int side = 0; side < MUSTANGS_N_SIDES; side++)
    {
      selection_init (&selections[side], game, side);
      find_finishes (&selections[side]);
    }

  for (int total = 1; total <= MUSTANGS_MAX_POINTS; total++)
    if (selections[MUSTANGS_ALLIES].costs[total] && selections[MUSTANGS_AXIS].costs[total])
      SORTIE_OFFER (question, .verb = MUSTANGS_VERB_POINTS,
                    .subject = mustangs_ref_number (&mustangs_counts, total));

  /* A pack may have no total that both sides can spend. They then select freely. */
  if (question->n_actions > 0)
    fight->points = mustangs_ask (table, step).subject.number;
}

static MustangsReason
get_pairing_reason (const Selection *selection)
{
  return selection->most_odd == 0 ? MUSTANGS_REASON_NEEDS_PAIR : MUSTANGS_REASON_ONE_ODD_UNIT;
}

static void
refuse (SortieAction *action, MustangsReason reason, int amount)
{
  action->refusal = reason;
  action->amount = amount;
}

static void
offer_done (SortieQuestion *question, const Selection *selection)
{
  SortieAction action = { .verb = MUSTANGS_VERB_DONE };
  int n_odd = 0;

  for (int i = 0; i < selection->n_fighters; i++)
    n_odd += selection->counts[i] % 2;

  if (n_odd > selection->most_odd)
    refuse (&action, get_pairing_reason (selection), 0);
  else if (selection->n_units < selection->fewest_units)
    refuse (&action, MUSTANGS_REASON_TOO_FEW_UNITS, selection->fewest_units);
  else if (selection->fight->points > 0 && selection->points_left != 0)
    refuse (&action, MUSTANGS_REASON_POINTS_UNSPENT, selection->points_left);

  sortie_question_offer (question, &action);
}

/* Whatever the pilot. If it is allowed, the selection's costs are those that can follow it. */
static void
check_fighter (Selection *selection, int index, SortieAction *action)
{
  MustangsReason supply = check_supply (selection, index);

  if (selection->n_units >= selection->most_units)
    refuse (action, MUSTANGS_REASON_SIDE_FULL, selection->most_units);
  else if (supply != MUSTANGS_REASON_ALLOWED)
    refuse (action, supply, supply == MUSTANGS_REASON_NO_COUNTERS ? COUNTERS_PER_TYPE : 0);

  if (action->refusal != SORTIE_ALLOWED)
    return;

  selection->counts[index]++;
  selection->n_units++;
  find_finishes (selection);
  selection->counts[index]--;
  selection->n_units--;

  if (!selection->can_finish)
    refuse (action, get_pairing_reason (selection), 0);
}

static void
offer_fighter (SortieQuestion *question, Selection *selection, int index)
{
  const MustangsFight *fight = selection->fight;
  const MustangsFighter *fighter = selection->fighters[index];
  SortieAction any_pilot = { .verb = MUSTANGS_VERB_ADD, .subject = sortie_ref_card (fighter) };

  check_fighter (selection, index, &any_pilot);

  for (int quality = 0; quality < MUSTANGS_N_QUALITIES; quality++)
    {
      SortieAction action = any_pilot;
      int price = mustangs_fight_get_price (fight, fighter, quality);

      if (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_PILOT_QUALITY))
        action.object = MUSTANGS_WORD (qualities, quality);
      else if (quality != MUSTANGS_QUALITY_AVERAGE)
        continue;

      if (action.refusal == SORTIE_ALLOWED)
        {
          action.amount = price;

          if (fight->points > 0 && price > selection->points_left)
            refuse (&action, MUSTANGS_REASON_TOO_DEAR, selection->points_left);
          else if (!can_spend (selection, selection->points_left - price))
            refuse (&action, MUSTANGS_REASON_POINTS_UNREACHABLE, fight->points);
        }

      sortie_question_offer (question, &action);
    }
}

/* Drops the unit with the number @dropped, if any, and numbers the rest, the Allies first. */
static void
renumber (MustangsFight *fight, int dropped)
{
  MustangsUnit units[MUSTANGS_MAX_UNITS] = { 0 };
  int n_units = 0;

  for (MustangsSide side = 0; side < MUSTANGS_N_SIDES; side++)
    MUSTANGS_EACH_UNIT (unit, fight)
      if (mustangs_unit_get_side (unit) == side && unit->number != dropped)
        {
          units[n_units] = *unit;
          units[n_units].number = n_units + 1;
          n_units++;
        }

  memcpy (fight->units, units, sizeof units);
  fight->n_units = n_units;
}

void
mustangs_step_select (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  MustangsFight *fight = mustangs_fight_of (game);
  MustangsSide side = step->number;
  SortieQuestion *question = mustangs_pose (
      table, MUSTANGS_ASK_SELECT, mustangs_side_get_seat (side, 0), MUSTANGS_WORD (sides, side));
  Selection selection;

  selection_init (&selection, game, side);
  question->amount = MAX (selection.points_left, 0);
  offer_done (question, &selection);

  for (int i = 0; i < selection.n_fighters; i++)
    offer_fighter (question, &selection, i);

  MUSTANGS_EACH_UNIT (unit, fight)
    if (mustangs_unit_get_side (unit) == side)
      SORTIE_OFFER (question, .verb = MUSTANGS_VERB_REMOVE, .subject = mustangs_unit_ref (unit));

  SortieAction action = mustangs_ask (table, step);

  if (action.verb == MUSTANGS_VERB_DONE)
    return;

  if (action.verb == MUSTANGS_VERB_ADD)
    mustangs_fight_add_unit (fight, sortie_ref_get_card (action.subject, &mustangs_fighter_cards),
                             action.object.term != NULL ? sortie_ref_get_value (action.object)
                                                        : MUSTANGS_QUALITY_AVERAGE);

  renumber (fight, action.subject.number);
  sortie_game_repeat (game, step);
}

const char *
mustangs_get_usual_type (const SortieCard *scenario, MustangsSide side)
{
  if (!scenario->built_in || !g_str_equal (scenario->term.id, "basic"))
    return NULL;

  return side == MUSTANGS_ALLIES ? "p-51d" : "fw-190d-9";
}
