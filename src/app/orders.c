#include "app/orders.h"

#include <math.h>

#include "app/fight-orders.h"
#include "app/load-outs.h"
#include "app/settings.h"
#include "app/stakes.h"
#include "app/suggest.h"
#include "fulcrum/reach.h"
#include "leader/campaign.h"
#include "leader/events.h"
#include "leader/questions.h"
#include "mustangs/mustangs.h"
#include "players/players.h"
#include "report/chronicle.h"

/* In percent. */
static long
get_risk (const SortieQuestion *question)
{
  SortieOdds odds = { 0 };

  sortie_odds_add_roll (&odds, &question->roll);

  return lround (100 * sortie_odds_of_harm (&odds));
}

static gboolean
is_flight_in_trouble (const SortieMatch *match)
{
  SORTIE_EACH_FLYING (pilot, sortie_campaign_of (sortie_match_get_game (match)))
    if (pilot->damaged || pilot->minor_damage
        || sortie_pilot_get_condition (pilot) != SORTIE_CONDITION_OKAY)
      return TRUE;

  return sortie_campaign_of (sortie_match_get_game (match))->mission->losses > 0
         || sortie_suggest (match)->verb != SORTIE_VERB_DONE;
}

/* Whether the order @value leaves this question to the player. */
static gboolean
is_for_player (const SortieMatch *match, const char *value)
{
  const SortieQuestion *question = sortie_match_get_question (match);
  gint64 least_risk;

  if (g_ascii_string_to_signed (value, 10, 0, 100, &least_risk, NULL))
    return get_risk (question) >= least_risk;
  if (g_str_equal (value, "trouble"))
    return is_flight_in_trouble (match);
  if (g_str_equal (value, "damage"))
    return sortie_outcome_is_harm (question->object);
  if (g_str_equal (value, "key-rolls"))
    return sortie_ref_is (question->roll.against, &sortie_target_cards)
           || sortie_suggest (match)->verb != SORTIE_VERB_ROLL;

  return g_str_equal (value, "ask");
}

/* @pass is the verb that turns the offer down. */
static const SortieAction *
obey (const SortieMatch *match, const char *key, SortieVerb pass)
{
  g_autofree char *value = g_settings_get_string (sortie_settings_get (), key);

  if (g_str_equal (value, "suggested"))
    return sortie_suggest (match);
  if (is_for_player (match, value))
    return NULL;

  return sortie_question_find_verb (sortie_match_get_question (match), (int)pass);
}

/* High stress has an order of its own, which is heard first. */
static const SortieAction *
obey_for_boost (const SortieMatch *match)
{
  const SortieQuestion *question = sortie_match_get_question (match);
  const SortieAction *strain = sortie_question_find_verb (question, SORTIE_VERB_STRAIN);
  const SortieAction *roll = sortie_question_find_verb (question, SORTIE_VERB_ROLL);
  const SortieAction *answer = strain != NULL ? obey (match, "strain", SORTIE_VERB_ROLL) : roll;

  if (answer == NULL || answer == strain)
    return answer;
  if (sortie_question_find_verb (question, SORTIE_VERB_AGGRESSION) == NULL
      && sortie_question_find_verb (question, SORTIE_VERB_SPIRIT) == NULL)
    return roll;

  answer = obey (match, "boost", SORTIE_VERB_ROLL);

  return answer != NULL && answer == strain ? roll : answer;
}

/* Whether all that the flight could do is fire at bogeys, without an order to attack. */
static gboolean
offers_only_provocation (const SortieMatch *match)
{
  const SortieQuestion *question = sortie_match_get_question (match);
  const SortieCampaign *campaign = sortie_campaign_of (sortie_match_get_game (match));

  for (int i = 0; i < question->n_actions; i++)
    {
      const SortieAction *action = sortie_question_get_action (question, i);

      if (action->verb != SORTIE_VERB_DONE && action->verb != SORTIE_VERB_HOLD
          && !sortie_action_provokes (action))
        return FALSE;
    }

  return sortie_campaign_get_sheet (campaign)->interceptor
         && sortie_fulcrum_get_task (campaign) != SORTIE_TASK_ATTACK;
}

/* All that is left to ask is then about a tomorrow that never comes. */
static gboolean
is_single_mission_flown (const SortieGame *game)
{
  return sortie_game_is_single_mission (game)
         && sortie_campaign_of (game)->phase >= SORTIE_PHASE_DEBRIEFING;
}

const SortieAction *
sortie_orders_find_answer (const SortieMatch *match)
{
  if (sortie_match_get_game (match)->rules == &sortie_mustangs)
    return sortie_fight_orders_find_answer (match);
  if (is_single_mission_flown (sortie_match_get_game (match)))
    return sortie_suggest (match);

  switch (sortie_match_get_question (match)->kind)
    {
    case SORTIE_QUESTION_APPOINT:
      return sortie_ref_get_value (sortie_match_get_question (match)->subject)
                     == SORTIE_OFFICE_FLIGHT_LEADER
                 ? obey (match, "flight-leader", SORTIE_VERB_DONE)
                 : NULL;
    case SORTIE_QUESTION_ABORT:
      return obey (match, "abort", SORTIE_VERB_DONE);
    case SORTIE_QUESTION_ENGAGE:
    case SORTIE_QUESTION_INTERCEPT:
      return obey (match, "engagement", SORTIE_VERB_DONE);
    case SORTIE_QUESTION_BOOST:
      return obey_for_boost (match);
    case SORTIE_QUESTION_ENEMY_ORDER:
      return obey (match, "enemy-order", SORTIE_VERB_DONE);
    case SORTIE_QUESTION_AIM:
      return sortie_question_find_verb (sortie_match_get_question (match), SORTIE_VERB_AIM) != NULL
                 ? NULL
                 : obey (match, "enemy-order", SORTIE_VERB_DONE);
    case SORTIE_QUESTION_SUPPRESS:
      return obey (match, "suppression", SORTIE_VERB_DECLINE);
    case SORTIE_QUESTION_EVADE:
      return obey (match, "evasion", SORTIE_VERB_DECLINE);
    case SORTIE_QUESTION_CANCEL:
      return obey (match, "cancel", SORTIE_VERB_DECLINE);
    case SORTIE_QUESTION_REPAIR:
    case SORTIE_QUESTION_PUSH:
      return obey (match, "repair", SORTIE_VERB_DONE);
    case SORTIE_QUESTION_ATTACK:
    case SORTIE_QUESTION_LONG_SHOTS:
      return offers_only_provocation (match) ? obey (match, "bogeys", SORTIE_VERB_DONE) : NULL;
    case SORTIE_QUESTION_AWARENESS:
      return obey (match, "lender", SORTIE_VERB_LEND);
    case SORTIE_QUESTION_JAM:
      return obey (match, "jamming", SORTIE_VERB_DONE);
    case SORTIE_QUESTION_IGNORE:
      return obey (match, "warning", SORTIE_VERB_DECLINE);
    case SORTIE_QUESTION_FEND_OFF:
      return obey (match, "cover", SORTIE_VERB_DONE);
    case SORTIE_QUESTION_RESCUE:
      return obey (match, "cover", SORTIE_VERB_ROLL);
    default:
      return NULL;
    }
}

/* Only where an aircraft takes its altitude with each move can others do just as it does. */
static gboolean
can_lead (const SortieGame *game, const SortieAction *action)
{
  return game->rules != &sortie_mustangs
         && (action->verb == SORTIE_VERB_MOVE || action->verb == SORTIE_VERB_PLACE)
         && sortie_rules_have (game->rules, SORTIE_FULCRUM_MARK);
}

static gboolean
is_free_to_move (const SortieGame *game, const SortieQuestion *question, SortieRef pilot)
{
  for (int i = 0; i < question->n_actions; i++)
    if (can_lead (game, sortie_question_get_action (question, i))
        && sortie_ref_equal (sortie_question_get_action (question, i)->subject, pilot))
      return TRUE;

  return FALSE;
}

int
sortie_orders_list_wingmen (const SortieGame *game,
                            const SortieQuestion *question,
                            SortieRef leader,
                            SortieRef *wingmen)
{
  const SortiePilot *lead = sortie_campaign_find_pilot (sortie_campaign_of (game), leader);
  int n_wingmen = 0;

  if (question == NULL || !is_free_to_move (game, question, leader))
    return 0;

  SORTIE_EACH_FLYING (pilot, sortie_campaign_of (game))
    if (pilot != lead && pilot->flight.area == lead->flight.area
        && is_free_to_move (game, question, sortie_pilot_ref (pilot)))
      wingmen[n_wingmen++] = sortie_pilot_ref (pilot);

  return n_wingmen;
}

void
sortie_orders_choose (SortieMatch *match, const SortieAction *action)
{
  const SortieGame *game = sortie_match_get_game (match);
  SortieAction copy = *action;
  SortieRef wingmen[SORTIE_MAX_PILOTS];
  int n_wingmen = 0;

  if (can_lead (game, action) && g_settings_get_boolean (sortie_settings_get (), "formation"))
    n_wingmen = sortie_orders_list_wingmen (game, sortie_match_get_question (match),
                                            action->subject, wingmen);

  sortie_match_choose (match, action, SORTIE_ENTRY_ANSWER);

  /* The rules refuse it to one who is there already. */
  for (int i = 0; i < n_wingmen && sortie_match_get_question (match) != NULL; i++)
    {
      copy.subject = wingmen[i];

      SortieActionId id = sortie_question_get_action_id (sortie_match_get_question (match), &copy);

      sortie_match_apply (match, id.text, SORTIE_ENTRY_ORDER, NULL);
    }
}

gboolean
sortie_orders_fill_question (const SortieQuestion *question)
{
  if (question->verbs != &sortie_verbs)
    return FALSE;

  return question->kind == SORTIE_QUESTION_SQUADRON || question->kind == SORTIE_QUESTION_OUTFIT
         || question->kind == SORTIE_QUESTION_FLIGHT || question->kind == SORTIE_QUESTION_PLACE
         || question->kind == SORTIE_QUESTION_LONG_SHOTS;
}

guint
sortie_orders_count_parts (const SortieMatch *match)
{
  const GArray *journal =
      sortie_history_get_last_chapter (sortie_match_get_history (match))->journal;
  const SortieQuestion *question = sortie_match_get_question (match);
  const SortieKind *kinds = sortie_match_get_game (match)->rules->questions;
  guint count = 0;

  for (; question != NULL && count < journal->len; count++)
    {
      const SortieEntry *entry = &g_array_index (journal, SortieEntry, journal->len - 1 - count);

      if (g_strcmp0 (entry->question, kinds->terms[question->kind].id) != 0
          || g_str_equal (entry->value, sortie_verbs.terms[SORTIE_VERB_DONE].id))
        break;
    }

  return count;
}

void
sortie_orders_fill_in (SortieMatch *match)
{
  const SortieQuestion *question = sortie_match_get_question (match);
  int kind = question->kind;

  while (question->kind == kind && sortie_suggest (match)->verb != SORTIE_VERB_DONE)
    sortie_match_choose (match, sortie_suggest (match), SORTIE_ENTRY_ORDER);

  if (question->kind == SORTIE_QUESTION_FLIGHT && sortie_setting_is ("load", "same"))
    sortie_arm (match, &(SortieArming){ SORTIE_ARMING_REMEMBERED }, SORTIE_ENTRY_ORDER);
}
