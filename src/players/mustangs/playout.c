#include "players/playout.h"

#include "mustangs/campaign.h"
#include "mustangs/victory.h"
#include "mustangs/view.h"
#include "players/mustangs/autopilot.h"
#include "players/mustangs/picture.h"

/* In impulses. Further on, an action's effect drowns in what else happens. */
#define HORIZON 6

typedef struct
{
  SortieTable *table;
  void (*throw_dice) (SortieTable *table, SortieRoll *roll); /* the quick table's own */

  SortieTrial *trial;
  SortieGame *game;
  MustangsSide side;
  gboolean searches; /* by the tree, up to the horizon */

  const SortieAction *first; /* until it has been played */
  double luck;               /* what the dice of all shots gave the side, beyond their odds */
} MustangsPlayout;

gboolean
mustangs_is_in_flight (const SortieQuestion *question)
{
  return question->kind >= MUSTANGS_ASK_SEQUENCE && question->kind <= MUSTANGS_ASK_BREAK;
}

static int
get_sign (const MustangsPlayout *playout, MustangsSide side)
{
  return side == playout->side ? 1 : -1;
}

static const SortieAction *
find_alike (const SortieQuestion *question, const SortieAction *wanted)
{
  for (int i = 0; i < question->n_actions; i++)
    {
      const SortieAction *action = sortie_question_get_action (question, i);

      if (action->verb == wanted->verb && sortie_ref_equal (action->subject, wanted->subject)
          && sortie_ref_equal (action->object, wanted->object)
          && sortie_ref_equal (action->detail, wanted->detail))
        return action;
    }

  return NULL;
}

static const SortieAction *
answer (SortieTable *table, const SortieQuestion *question)
{
  MustangsPlayout *playout = ((SortieSandbox *)table)->playout;
  const SortieAction *first = g_steal_pointer (&playout->first);

  if (first != NULL && (first = find_alike (question, first)) != NULL)
    return first;

  const SortieAction *habit = mustangs_autopilot (table->game, question);

  if (!playout->searches || !mustangs_is_in_flight (question))
    return habit;

  return sortie_tree_descend (playout->trial->tree, &playout->trial->line, question, habit,
                              get_sign (playout, mustangs_seat_get_side (question->seat)));
}

/* Luck is 0 on average, so taking it off a playout's value removes noise and adds no bias. */
static void
throw_dice (SortieTable *table, SortieRoll *roll)
{
  MustangsPlayout *playout = ((SortieSandbox *)table)->playout;

  playout->throw_dice (table, roll);

  if (sortie_ref_get_value (roll->kind) != MUSTANGS_ROLL_FIRE)
    return;

  const MustangsFight *fight = mustangs_fight_of (table->game);
  const MustangsUnit *target = mustangs_fight_find_unit (fight, roll->against.number);

  sortie_roll_settle (roll);

  double gain = mustangs_rate_hits (fight, target, target->hits + roll->hits)
                - mustangs_rate_hits (fight, target, target->hits);

  playout->luck -= get_sign (playout, mustangs_unit_get_side (target))
                   * (gain - mustangs_rate_roll (fight, target, roll));
}

static void
hear (SortieTable *table, const SortieEvent *event)
{
  MustangsPlayout *playout = ((SortieSandbox *)table)->playout;

  if (!sortie_ref_equal (event->kind, MUSTANGS_WORD (events, MUSTANGS_EVENT_ELIMINATED)))
    return;

  const MustangsUnit *unit =
      mustangs_fight_find_unit (mustangs_fight_of (table->game), event->subject.number);

  if (mustangs_unit_get_side (unit) == playout->side)
    playout->trial->sample.loss = TRUE;
  else
    playout->trial->sample.success = TRUE;
}

static gboolean
is_next (const SortieGame *game, MustangsStepKind kind)
{
  return sortie_ref_get_value (game->steps[game->n_steps - 1].kind) == (int)kind;
}

static int
get_clock (const MustangsFight *fight)
{
  return MAX (fight->turn - 1, 0) * MUSTANGS_N_IMPULSES + fight->impulse;
}

/* What the units still flying promise: kills that their hits have begun, and their places. */
static double
rate_prospects (const MustangsPlayout *playout)
{
  const MustangsFight *fight = mustangs_fight_of (playout->game);
  double prospects = 0;

  MUSTANGS_EACH_FLYING (unit, fight)
    {
      prospects -= get_sign (playout, mustangs_unit_get_side (unit))
                   * (mustangs_rate_hits (fight, unit, unit->hits) - unit->hits);

      if (mustangs_unit_get_side (unit) == playout->side)
        MUSTANGS_EACH_ENEMY (enemy, fight, unit)
          prospects += mustangs_rate_posture (unit, enemy);
    }

  return prospects;
}

static double
play_fight (MustangsPlayout *playout)
{
  SortieGame *game = playout->game;
  const MustangsFight *fight = mustangs_fight_of (game);
  int horizon = playout->searches ? get_clock (fight) + HORIZON : G_MAXINT;
  gboolean ended;

  do
    {
      sortie_game_run_step (game, playout->table);
      ended = sortie_game_is_over (game) || is_next (game, MUSTANGS_STEP_END_FIGHT);
    }
  while (!ended && (get_clock (fight) < horizon || !is_next (game, MUSTANGS_STEP_IMPULSE)));

  return mustangs_count_points (game, playout->side)
         - mustangs_count_points (game, mustangs_side_get_enemy (playout->side))
         + (ended ? 0 : rate_prospects (playout));
}

/* A campaign's aircraft and assignments show their worth only once all the missions of a part of
 * the day are flown. */
static double
play_missions (MustangsPlayout *playout)
{
  SortieGame *game = playout->game;
  const MustangsCampaign *campaign = mustangs_fight_of (game)->campaign;

  do
    sortie_game_run_step (game, playout->table);
  while (!sortie_game_is_over (game)
         && (campaign->part == 0 || !is_next (game, MUSTANGS_STEP_PART)));

  return get_sign (playout, MUSTANGS_ALLIES) * (campaign->allied_points - campaign->axis_points);
}

void
mustangs_play_out (SortieSandbox *sandbox, SortieTrial *trial)
{
  const SortieQuestion *question = &trial->dilemma->question;
  SortieQuickTable *quick = &sandbox->quick;

  sortie_quick_table_init (quick, sandbox->game, NULL,
                           sortie_random_apart_from (trial->seed + trial->number).seed);

  SortieTableHooks hooks = { answer, throw_dice, quick->table.hooks->pick, hear };
  MustangsPlayout playout = { .table = &quick->table,
                              .throw_dice = quick->table.hooks->throw_dice,
                              .trial = trial,
                              .game = sandbox->game,
                              .side = mustangs_seat_get_side (question->seat),
                              .searches = trial->tree != NULL && mustangs_is_in_flight (question),
                              .first = trial->action };

  quick->table.hooks = &hooks;
  sandbox->playout = &playout;
  sortie_line_extend (&trial->line, question, trial->action);

  sortie_game_copy (sandbox->game, trial->dilemma->game);
  mustangs_imagine (sandbox->game, question->seat, &quick->whims);

  gboolean is_for_missions =
      question->kind == MUSTANGS_ASK_ASSIGN
      || (question->kind == MUSTANGS_ASK_SELECT
          && mustangs_scenario_is_campaign (mustangs_scenario_of (sandbox->game)));
  double lead = is_for_missions ? play_missions (&playout) : play_fight (&playout);

  trial->sample.value = (float)(lead - playout.luck);
  quick->table.hooks = sandbox->playout = NULL;
}
