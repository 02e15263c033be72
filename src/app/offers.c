#include "app/offers.h"

#include <glib/gi18n.h>

#include "app/fight-offers.h"
#include "app/orders.h"
#include "leader/questions.h"
#include "mustangs/mustangs.h"
#include "mustangs/play-words.h"
#include "report/report.h"

void
sortie_offers_add (SortieOffers *list, SortieOfferKind kind, const SortieAction *action)
{
  if (list->n_offers == SORTIE_MAX_OFFERS || (kind == SORTIE_OFFER_ACTION && action == NULL))
    return;

  for (int i = 0; i < list->n_offers; i++)
    if (list->offers[i].kind == kind && list->offers[i].action == action)
      return;

  list->offers[list->n_offers++] = (SortieOffer){ kind, action };
}

static gboolean
is_fight (SortieSession *session)
{
  return sortie_session_get_game (session)->rules == &sortie_mustangs;
}

static gboolean
has_free_draw (const SortieQuestion *question)
{
  return question->kind == SORTIE_QUESTION_TARGET && question->amount > 0
         && sortie_question_find_verb (question, SORTIE_VERB_DRAW) != NULL;
}

/* Whether the question takes an answer for each of several aircraft, with no die in between. */
static gboolean
is_routine (const SortieQuestion *question)
{
  return question->kind == SORTIE_QUESTION_ENGAGE || question->kind == SORTIE_QUESTION_DIVE
         || question->kind == SORTIE_QUESTION_MOVE || question->kind == SORTIE_QUESTION_REPAIR
         || question->kind == SORTIE_QUESTION_JAM || question->kind == SORTIE_QUESTION_PINCER
         || question->kind == SORTIE_QUESTION_ARRANGE || question->kind == SORTIE_QUESTION_POUNCE
         || question->kind == SORTIE_QUESTION_DIRECT;
}

static void
add_default (SortieOffers *list, const SortieQuestion *question, const SortieAction *suggestion)
{
  const SortieAction *done = sortie_question_find_verb (question, SORTIE_VERB_DONE);

  if (has_free_draw (question) && suggestion->verb == SORTIE_VERB_DRAW)
    sortie_offers_add (list, SORTIE_OFFER_DRAW_FREE_TARGETS, NULL);
  else if (question->kind == SORTIE_QUESTION_CONTROLLER)
    sortie_offers_add (list, SORTIE_OFFER_FILL_POSTS, NULL);
  else if (is_routine (question) && suggestion != done && suggestion->verb != SORTIE_VERB_HEAD_HOME)
    sortie_offers_add (list, SORTIE_OFFER_FOLLOW_SUGGESTIONS, NULL);
  else if (!sortie_orders_fill_question (question))
    sortie_offers_add (list, SORTIE_OFFER_ACTION, suggestion);
  else if (done != NULL)
    sortie_offers_add (list, SORTIE_OFFER_ACTION, done);
  else
    sortie_offers_add (list, SORTIE_OFFER_SUGGEST, NULL);
}

/* Whether the action belongs in the bar, since there is no area or card to click for it. */
static gboolean
suits_bar (const SortieRules *rules,
           const SortieQuestion *question,
           const SortieAction *action,
           SortieRef selection)
{
  switch (action->verb)
    {
    case SORTIE_VERB_HOLD:
      /* Long callsigns leave no room for what the aircraft's own strip has too. */
      return !sortie_rules_have (rules, SORTIE_FULCRUM_MARK)
             && sortie_ref_equal (action->subject, selection);
    case SORTIE_VERB_DIVE:
    case SORTIE_VERB_ABORT:
    case SORTIE_VERB_BREAK_OFF:
    case SORTIE_VERB_STRIKE:
    case SORTIE_VERB_PICK:
      return sortie_ref_equal (action->subject, selection);
    case SORTIE_VERB_SHOOT:
    case SORTIE_VERB_BOMB:
    case SORTIE_VERB_LAUNCH:
      return question->kind == SORTIE_QUESTION_SUPPRESS;
    case SORTIE_VERB_ADD:
    case SORTIE_VERB_WITHHOLD:
      return !sortie_rules_have (rules, SORTIE_FULCRUM_MARK);
    case SORTIE_VERB_ADVANCE:
      return TRUE;
    default:
      return action->subject.term == NULL || question->kind == SORTIE_QUESTION_ACE;
    }
}

static gboolean
is_only_watched (SortieSession *session)
{
  for (int seat = 0; seat < SORTIE_MAX_SEATS; seat++)
    if (sortie_session_has_seat (session, seat)
        && !sortie_sitter_is_computer (sortie_session_get_sitter (session, seat)))
      return FALSE;

  return TRUE;
}

static SortieOfferKind
find_offer_meanwhile (SortieSession *session)
{
  SortieWait wait = sortie_session_get_wait (session);

  if (wait == SORTIE_WAIT_OVER)
    return SORTIE_OFFER_LEAVE;
  if (sortie_session_is_paused (session)
      && sortie_game_has_seats (sortie_session_get_game (session)))
    return SORTIE_OFFER_GO_ON;
  if (is_only_watched (session))
    return SORTIE_OFFER_PAUSE;

  return wait == SORTIE_WAIT_EVENTS ? SORTIE_OFFER_SKIP : SORTIE_OFFER_WAIT;
}

SortieOffers
sortie_offers_list (SortieSession *session)
{
  const SortieQuestion *question = sortie_session_get_question (session);
  const SortieAction *suggestion = sortie_session_get_suggestion (session);
  SortieOffers list = { 0 };

  if (sortie_session_is_held (session))
    return (SortieOffers){ { { SORTIE_OFFER_RESUME } }, 1 };
  if (question == NULL)
    return (SortieOffers){ { { find_offer_meanwhile (session) } }, 1 };
  if (is_fight (session))
    return sortie_fight_offers_list (session);

  add_default (&list, question, suggestion);

  if (sortie_orders_fill_question (question))
    {
      sortie_offers_add (&list, SORTIE_OFFER_SUGGEST, NULL);
      sortie_offers_add (&list, SORTIE_OFFER_CLEAR, NULL);
      return list;
    }

  sortie_offers_add (&list, SORTIE_OFFER_ACTION,
                     sortie_question_find_verb (question, SORTIE_VERB_DONE));
  sortie_offers_add (&list, SORTIE_OFFER_ACTION,
                     sortie_question_find_verb (question, SORTIE_VERB_DECLINE));

  for (int i = 0; i < question->n_actions; i++)
    {
      const SortieAction *action = sortie_question_get_action (question, i);

      if (suits_bar (sortie_session_get_game (session)->rules, question, action,
                     sortie_session_get_selection (session)))
        sortie_offers_add (&list, SORTIE_OFFER_ACTION, action);
    }

  return list;
}

static char *
name_suggestions (const SortieQuestion *question)
{
  switch (question->kind)
    {
    case SORTIE_QUESTION_ARRANGE:
      return g_strdup (_ ("Place as Suggested"));
    case SORTIE_QUESTION_ENGAGE:
    case SORTIE_QUESTION_POUNCE:
      return g_strdup (_ ("Engage as Suggested"));
    case SORTIE_QUESTION_DIVE:
      return g_strdup (_ ("Dive as Suggested"));
    case SORTIE_QUESTION_MOVE:
    case SORTIE_QUESTION_PINCER:
    case SORTIE_QUESTION_DIRECT:
      return g_strdup (_ ("Move as Suggested"));
    case SORTIE_QUESTION_JAM:
      return g_strdup (_ ("Jam as Suggested"));
    default:
      return g_strdup (_ ("Repair as Suggested"));
    }
}

static char *
name_action (SortieSession *session, const SortieAction *action)
{
  const SortieGame *game = sortie_session_get_game (session);
  const SortieQuestion *question = sortie_session_get_question (session);

  /* The bar stands by the question, so it has to name any other subject. */
  if (action->subject.term == NULL || sortie_ref_equal (action->subject, question->subject)
      || question->kind == SORTIE_QUESTION_SALVO || question->kind == SORTIE_QUESTION_PHOTO
      || question->kind == SORTIE_QUESTION_TACTIC)
    return sortie_report_action_briefly (game, question, action);

  return sortie_report_action (game, question, action);
}

char *
sortie_offer_get_label (const SortieOffer *offer, SortieSession *session)
{
  const SortieQuestion *question = sortie_session_get_question (session);

  switch (offer->kind)
    {
    case SORTIE_OFFER_ACTION:
      return is_fight (session) ? sortie_fight_offers_name_action (session, offer->action)
                                : name_action (session, offer->action);
    case SORTIE_OFFER_DRAW_FREE_TARGETS:
      return g_strdup_printf (ngettext ("Draw %d Target", "Draw %d Targets", question->amount),
                              question->amount);
    case SORTIE_OFFER_FOLLOW_SUGGESTIONS:
      return name_suggestions (question);
    case SORTIE_OFFER_FILL_POSTS:
      return g_strdup (_ ("Pick Crew and Officers as Suggested"));
    case SORTIE_OFFER_SUGGEST:
      return g_strdup (_ ("Suggest"));
    case SORTIE_OFFER_CLEAR:
      return g_strdup (_ ("Clear"));
    case SORTIE_OFFER_SKIP:
      return g_strdup (_ ("Skip"));
    case SORTIE_OFFER_RESUME:
      return g_strdup (_ ("Continue"));
    case SORTIE_OFFER_WAIT:
      return g_strdup (_ ("Waiting…"));
    case SORTIE_OFFER_PAUSE:
      return g_strdup (_ ("Pause"));
    case SORTIE_OFFER_GO_ON:
      return g_strdup (_ ("Go On"));
    default:
      return g_strdup (_ ("Back to Campaigns"));
    }
}

/* Whether the action leads to the question's own roll, as it stands. */
static gboolean
faces_roll (SortieSession *session, const SortieAction *action)
{
  if (is_fight (session))
    return action->verb == MUSTANGS_VERB_BREAK;

  return action->verb == SORTIE_VERB_DECLINE
         && sortie_session_get_question (session)->kind != SORTIE_QUESTION_IGNORE;
}

gboolean
sortie_offer_get_odds (const SortieOffer *offer, SortieSession *session, SortieOdds *odds)
{
  const SortieQuestion *question = sortie_session_get_question (session);

  if (offer->kind != SORTIE_OFFER_ACTION)
    return FALSE;
  if (sortie_session_get_odds (session, offer->action, odds))
    return TRUE;
  if (!question->has_roll || !faces_roll (session, offer->action))
    return FALSE;

  memset (odds, 0, sizeof *odds);
  sortie_odds_add_roll (odds, &question->roll);

  return TRUE;
}

void
sortie_offer_take (SortieOffer offer, SortieSession *session)
{
  switch (offer.kind)
    {
    case SORTIE_OFFER_ACTION:
      sortie_session_choose (session, offer.action);
      break;
    case SORTIE_OFFER_DRAW_FREE_TARGETS:
      sortie_session_draw_free_targets (session);
      break;
    case SORTIE_OFFER_FOLLOW_SUGGESTIONS:
      sortie_session_follow_suggestions (session);
      break;
    case SORTIE_OFFER_FILL_POSTS:
      sortie_session_fill_posts (session);
      break;
    case SORTIE_OFFER_SUGGEST:
    case SORTIE_OFFER_CLEAR:
      sortie_session_start_over (session, offer.kind == SORTIE_OFFER_SUGGEST);
      break;
    case SORTIE_OFFER_SKIP:
      sortie_session_skip (session);
      break;
    case SORTIE_OFFER_RESUME:
      sortie_session_resume (session);
      break;
    case SORTIE_OFFER_PAUSE:
    case SORTIE_OFFER_GO_ON:
      sortie_session_set_paused (session, offer.kind == SORTIE_OFFER_PAUSE);
      break;
    default:
      break;
    }
}
