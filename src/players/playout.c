/* A playout of a Leader game: the action, and then the autopilot to the end of the mission. */
#include "players/playout.h"

#include "leader/deal.h"
#include "leader/duel.h"
#include "leader/steps.h"
#include "players/appraisal.h"
#include "players/decision.h"
#include "players/fate.h"
#include "players/players.h"

/* For so many answers the action is kept from being undone. A choice that cannot be completed
 * without undoing it must still come to an end. */
#define LONGEST_BAN 100

/* Picks have purposes apart from those of rolls. */
#define PICKING (1U << 31)

typedef struct
{
  SortieTrial *trial;
  SortieGame *game;
  SortiePlayoutFate fate;
  guint n_cues_used;
  gboolean begun; /* the action has been played */
  int ban;        /* answers left */
  SortieStepKind step;

  /* Of the side that the chances are about, as the action is played. */
  SortieSide flier;
  int losses;
  int stress;
  gboolean flown;
} Playout;

/* Each verb that takes something back, with the one that chose it. */
static const struct
{
  SortieVerb take_back;
  SortieVerb choose;
} opposites[] = {
  { SORTIE_VERB_DISMISS, SORTIE_VERB_RECRUIT }, { SORTIE_VERB_UNTRAIN, SORTIE_VERB_TRAIN },
  { SORTIE_VERB_DEMOTE, SORTIE_VERB_PROMOTE },  { SORTIE_VERB_SELL, SORTIE_VERB_BUY },
  { SORTIE_VERB_UNASSIGN, SORTIE_VERB_ASSIGN }, { SORTIE_VERB_UNLOAD, SORTIE_VERB_LOAD },
  { SORTIE_VERB_SPARE, SORTIE_VERB_KAMIKAZE },  { SORTIE_VERB_RELEASE, SORTIE_VERB_HIRE },
  { SORTIE_VERB_WITHHOLD, SORTIE_VERB_ADD },    { SORTIE_VERB_RETRACT, SORTIE_VERB_DECLARE },
};

gboolean
sortie_leader_takes_back (const SortieAction *action)
{
  for (gsize i = 0; i < G_N_ELEMENTS (opposites); i++)
    if (action->verb == (int)opposites[i].take_back)
      return TRUE;

  return FALSE;
}

static gboolean
undoes (const SortieAction *action, const SortieAction *first)
{
  if (!sortie_ref_equal (action->subject, first->subject))
    return FALSE;
  if (first->verb == SORTIE_VERB_PLACE || first->verb == SORTIE_VERB_STATION)
    return action->verb == first->verb;
  if (action->object.term != NULL && first->object.term != NULL
      && !sortie_ref_equal (action->object, first->object))
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (opposites); i++)
    if ((first->verb == (int)opposites[i].take_back && action->verb == (int)opposites[i].choose)
        || (first->verb == (int)opposites[i].choose && action->verb == (int)opposites[i].take_back))
      return TRUE;

  return FALSE;
}

/* The autopilot completes a compound choice around @first, or that would be tried in vain. */
static const SortieAction *
answer_around (SortieTable *table, const SortieAction *first)
{
  SortieQuestion *question = &table->question;
  const SortieAction *habit = sortie_autopilot (table->game, question, NULL);
  int n_kept = 0;

  if (!undoes (habit, first))
    return habit;

  SORTIE_EACH_ACTION (action, question)
    if (!undoes (action, first))
      question->slots[n_kept++] = *action;

  if (n_kept == 0)
    return habit;

  question->n_actions = n_kept;

  return sortie_autopilot (table->game, question, NULL);
}

/* A pilot who is down is not lost while he may yet be rescued. */
static int
count_losses (const SortieCampaign *campaign)
{
  int count = 0;

  SORTIE_EACH_PILOT (pilot, campaign)
    count +=
        pilot->standing == SORTIE_STANDING_MISSING
            ? pilot->flight.duty == SORTIE_DUTY_NONE || campaign->phase >= SORTIE_PHASE_DEBRIEFING
            : !sortie_pilot_is_alive (pilot) && pilot->standing != SORTIE_STANDING_SACKED;

  return count;
}

static int
sum_stress (const SortieCampaign *campaign)
{
  int stress = 0;

  SORTIE_EACH_PILOT (pilot, campaign)
    stress += sortie_pilot_is_alive (pilot) ? pilot->stress : 0;

  return stress;
}

/* Until a bogey has shown what the objectives are, it could be any of the target's types. */
static void
imagine_quarry (Playout *playout)
{
  const SortieCampaign *campaign = sortie_campaign_of (playout->game);
  SortieMission *mission = campaign->mission;
  SortieRef types[SORTIE_MAX_OBJECTIVE_TYPES];

  if (mission->quarry == NULL)
    return;

  for (int i = 0; i < mission->n_enemies; i++)
    if (mission->enemies[i].objective)
      return;

  int n_types =
      sortie_list_objective_types (sortie_campaign_get_sheet (campaign), mission->target, types);

  mission->quarry = sortie_ref_get_card (types[sortie_fate_below (&playout->fate, 0, n_types)],
                                         &sortie_bandit_cards);
}

static const SortieAction *
begin (Playout *playout, const SortieQuestion *question)
{
  const SortieCampaign *campaign = sortie_campaign_of (playout->game);
  const SortieQuestion *asked = &playout->trial->dilemma->question;

  g_assert (question->kind == asked->kind && question->n_actions == asked->n_actions);

  playout->begun = TRUE;
  playout->losses = count_losses (campaign);
  playout->stress = sum_stress (campaign);
  imagine_quarry (playout);

  return sortie_question_get_action (
      question, (int)(playout->trial->action - sortie_question_get_action (asked, 0)));
}

static gboolean
has_cue (const Playout *playout)
{
  return playout->n_cues_used < playout->trial->dilemma->cues->len;
}

static int
take_cue (Playout *playout)
{
  return g_array_index (playout->trial->dilemma->cues, int, playout->n_cues_used++);
}

static const SortieAction *
answer (SortieTable *table, const SortieQuestion *question)
{
  Playout *playout = ((SortieSandbox *)table)->playout;

  if (has_cue (playout))
    return sortie_question_get_action (question, take_cue (playout));
  if (!playout->begun)
    return begin (playout, question);

  if (playout->ban-- > 0 && question->kind == playout->trial->dilemma->question.kind)
    return answer_around (table, playout->trial->action);

  playout->ban = 0;

  return sortie_autopilot (table->game, question, NULL);
}

static guint
name_purpose (const Playout *playout, int kind, int first, int second)
{
  const SortieCampaign *campaign = sortie_campaign_of (playout->game);
  guint mission = campaign->missions * SORTIE_N_SIDES + campaign->side;

  return ((mission * 128 + kind) * 128 + first) * 128 + second;
}

/* Only enemies have numbers. So the third bomb on the target has the same die whoever drops it. */
static void
throw_dice (SortieTable *table, SortieRoll *roll)
{
  Playout *playout = ((SortieSandbox *)table)->playout;
  guint purpose = name_purpose (playout, sortie_ref_get_value (roll->kind), roll->by.number,
                                roll->against.number);

  for (int i = 0; i < roll->n_dice && !roll->fixed; i++)
    roll->dice[i] = has_cue (playout)
                        ? take_cue (playout)
                        : 1
                              + sortie_fate_below (&playout->fate, purpose * SORTIE_MAX_DICE + i,
                                                   SORTIE_DIE_SIDES);
}

/* A lot for a victim goes with the turn and with how far the enemies have got in it. */
static int
pick_one (SortieTable *table, SortiePick pick, const SortieRef *candidates, int n_candidates)
{
  Playout *playout = ((SortieSandbox *)table)->playout;
  const SortieMission *mission = sortie_campaign_of (table->game)->mission;
  int n_passed = playout->step == SORTIE_STEP_ENEMY_ATTACK ? mission->n_enemies : 0;

  if (has_cue (playout))
    return take_cue (playout);

  while (n_passed > 0 && !mission->enemies[n_passed - 1].acted)
    n_passed--;

  return sortie_fate_below (&playout->fate,
                            PICKING
                                | name_purpose (playout, playout->step,
                                                pick == SORTIE_PICK_LOT ? 1 + mission->turn : 0,
                                                n_passed),
                            n_candidates);
}

static SortieStepKind
get_next_step (const SortieGame *game)
{
  return sortie_ref_get_value (game->steps[game->n_steps - 1].kind);
}

static void
push_step (SortieGame *game, SortieStepKind kind, SortieRef subject)
{
  game->steps[game->n_steps++] = (SortieStep){ sortie_ref_word (&sortie_steps, kind), subject };
}

/* Japan chooses first, and the Allies' view has forgotten that choice. So it is made anew. */
static void
imagine_orders (SortieGame *game)
{
  push_step (game, SORTIE_STEP_TURNOVER, sortie_side_ref (SORTIE_SIDE_ALLIES));
  push_step (game, SORTIE_STEP_CHOOSE_TARGET, SORTIE_NOTHING);
  push_step (game, SORTIE_STEP_TURNOVER, sortie_side_ref (SORTIE_SIDE_JAPAN));
}

static void
run_step (Playout *playout, SortieTable *table)
{
  const SortieCampaign *campaign = sortie_campaign_of (playout->game);

  playout->step = get_next_step (playout->game);

  if (!playout->flown && campaign->side == playout->flier && campaign->mission->target != NULL)
    {
      playout->trial->sample.success = campaign->mission->destroyed;
      playout->flown = playout->step == SORTIE_STEP_CLOSE_MISSION;
    }

  /* Foresight builds on what the autopilot read for its own choice. So there is none in the step
   * of the action on trial, even after the autopilot has answered a question within it. */
  if (playout->ban <= 0)
    table->foresee = sortie_autopilot_foresee;

  sortie_game_run_step (playout->game, table);
}

static gboolean
is_choosing_targets (const SortieGame *game)
{
  for (const SortieStep *step = game->steps; step < game->steps + game->n_steps; step++)
    if (sortie_ref_get_value (step->kind) == SORTIE_STEP_CHOOSE_TARGET
        || sortie_ref_get_value (step->kind) == SORTIE_STEP_CHOOSE_SECONDARY)
      return TRUE;

  return FALSE;
}

/* Between missions, a choice shows its worth in all those of the day that it prepares. */
static void
play_day (Playout *playout, SortieTable *table)
{
  const SortieCampaign *asked = sortie_campaign_of (playout->trial->dilemma->game);
  const SortieCampaign *campaign = sortie_campaign_of (playout->game);
  gboolean must_imagine = asked->choosing && asked->side == SORTIE_SIDE_ALLIES;
  gboolean has_dawned = is_choosing_targets (playout->game);

  do
    {
      if (must_imagine && get_next_step (playout->game) == SORTIE_STEP_REVEAL)
        {
          imagine_orders (playout->game);
          must_imagine = FALSE;
        }

      run_step (playout, table);
      has_dawned |= campaign->day > asked->day;
    }
  while (!sortie_game_is_over (playout->game)
         && !(has_dawned && get_next_step (playout->game) == SORTIE_STEP_DAY));
}

void
sortie_leader_play_out (SortieSandbox *sandbox, SortieTrial *trial)
{
  static const SortieTableHooks hooks = { answer, throw_dice, pick_one, NULL };
  const SortieCampaign *asked = sortie_campaign_of (trial->dilemma->game);
  SortieTable *table = &sandbox->quick.table;
  SortieGame *game = sandbox->game;
  Playout playout = { trial, game, .ban = LONGEST_BAN, .flier = asked->side };

  sortie_fate_init (&playout.fate, trial->seed, trial->number);
  sortie_game_copy (game, trial->dilemma->start);
  sortie_table_init (table, &hooks, game, FALSE);
  sandbox->playout = &playout;

  if (asked->mission->target == NULL)
    play_day (&playout, table);
  else
    do
      run_step (&playout, table);
    while (!sortie_game_is_over (game) && !playout.flown);

  const SortieCampaign *flier = sortie_duel_get_campaign (game, playout.flier);

  trial->sample.value = (float)sortie_appraise (game, trial->dilemma->question.seat);
  trial->sample.loss = count_losses (flier) > playout.losses;
  trial->sample.stress = (gint16)(sum_stress (flier) - playout.stress);
  sandbox->playout = NULL;
}
