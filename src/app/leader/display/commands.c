#include "app/leader/display/commands.h"

#include "app/leader/choice.h"
#include "app/leader/display/note.h"
#include "app/leader/display/threats.h"
#include "app/sides.h"

typedef struct
{
  const SortieQuestion *question;
  const SortieCampaign *campaign;
  const SortiePilot *selected; /* may be NULL */
  SortieRef clicked;
  SortieRef selection; /* that pilot, or a defender's enemy */
} Click;

typedef gboolean (*Filter) (const Click *click, const SortieAction *action);

static SortieCommands
gather (SortieSession *session, SortieRef clicked, Filter filter)
{
  const SortieCampaign *campaign = sortie_campaign_of (sortie_session_get_game (session));
  Click click = { sortie_session_get_question (session), campaign,
                  sortie_campaign_find_pilot (campaign, sortie_session_get_selection (session)),
                  clicked, sortie_session_get_selection (session) };
  SortieCommands commands = { 0 };

  if (click.question == NULL)
    return commands;

  for (int i = 0; i < click.question->n_actions && commands.n_actions < SORTIE_MAX_COMMANDS; i++)
    if (filter (&click, sortie_question_get_action (click.question, i)))
      commands.actions[commands.n_actions++] = sortie_question_get_action (click.question, i);

  /* Why the bombs cannot be dropped says more than why the guns cannot fire. */
  for (int i = 0; i < click.question->n_refused; i++)
    {
      const SortieAction *action = sortie_question_get_refused (click.question, i);
      gboolean is_salvo = action->verb == SORTIE_VERB_BOMB || action->verb == SORTIE_VERB_LAUNCH;

      if (action->verb != SORTIE_VERB_CALL && (commands.refused == NULL || is_salvo)
          && filter (&click, action))
        commands.refused = action;
    }

  return commands;
}

static gboolean
is_by_selected (const Click *click, const SortieAction *action)
{
  return click->selection.term != NULL && sortie_ref_equal (action->subject, click->selection);
}

static gboolean
aims_at_clicked (const Click *click, const SortieAction *action)
{
  const SortieMission *mission = click->campaign->mission;
  const SortieEnemy *enemy = sortie_mission_find_enemy (mission, click->clicked);
  const SortiePilot *pilot = sortie_campaign_find_pilot (click->campaign, action->subject);

  if (sortie_ref_is (click->clicked, &sortie_areas))
    return action->object.term == click->clicked.term;

  /* These name no enemy, or not as their object. */
  switch (action->verb)
    {
    case SORTIE_VERB_MANEUVER:
      return enemy != NULL && sortie_mission_get_foe (mission, pilot) == enemy;
    case SORTIE_VERB_IDENTIFY:
      return enemy != NULL && sortie_enemy_is_bogey (enemy) && enemy->area == pilot->flight.area;
    case SORTIE_VERB_NUKE:
      return sortie_ref_is (click->clicked, &sortie_target_cards);
    case SORTIE_VERB_DECLARE:
      return sortie_ref_equal (action->detail, click->clicked);
    default:
      return sortie_ref_equal (action->object, click->clicked);
    }
}

static gboolean
keeps_altitude (const Click *click, const SortieAction *action)
{
  return action->verb != SORTIE_VERB_PLACE
         || sortie_ref_get_value (action->detail) == (int)click->selected->flight.altitude;
}

static gboolean
fits_altitude (const Click *click, const SortieAction *action)
{
  SortieRef altitude = sortie_level_get_altitude (click->clicked);

  if (altitude.term != NULL && sortie_ref_is (action->detail, &sortie_altitudes))
    return sortie_ref_equal (action->detail, altitude);

  return sortie_campaign_has_radar (click->campaign) || keeps_altitude (click, action);
}

/* Whether the question is answered by choosing a counter, and not by pointing one at another. */
static gboolean
asks_for_counter (const SortieQuestion *question)
{
  switch (question->kind)
    {
    case SORTIE_QUESTION_ABORT:
    case SORTIE_QUESTION_REMOVE_ENEMY:
    case SORTIE_QUESTION_PICK_PILOT:
    case SORTIE_QUESTION_FEND_OFF:
    case SORTIE_QUESTION_INTERCEPT:
    case SORTIE_QUESTION_DIVE:
    case SORTIE_QUESTION_ENEMY_ORDER:
    case SORTIE_QUESTION_SUPPRESS:
    case SORTIE_QUESTION_AWARENESS:
      return TRUE;
    default:
      return FALSE;
    }
}

static gboolean
fits_click (const Click *click, const SortieAction *action)
{
  if (asks_for_counter (click->question) && sortie_ref_equal (action->subject, click->clicked))
    return TRUE;
  if (action->verb == SORTIE_VERB_RESOLVE)
    return sortie_ref_equal (action->subject, click->clicked);

  /* A pair is offered once, in either order. */
  if (action->verb == SORTIE_VERB_SWAP && sortie_ref_equal (action->subject, click->clicked))
    return sortie_ref_equal (action->object, click->selection);

  /* An asset or a bought option needs no pilot, and a salvo has its own. */
  if (action->verb == SORTIE_VERB_CALL || action->verb == SORTIE_VERB_ADD
      || action->verb == SORTIE_VERB_USE)
    return aims_at_clicked (click, action);

  return is_by_selected (click, action) && aims_at_clicked (click, action)
         && fits_altitude (click, action);
}

SortieCommands
sortie_commands_for (SortieSession *session, SortieRef clicked)
{
  return clicked.term != NULL ? gather (session, clicked, fits_click) : (SortieCommands){ 0 };
}

SortieCommands
sortie_commands_from_anyone (SortieSession *session, SortieRef clicked)
{
  return gather (session, clicked, aims_at_clicked);
}

static gboolean
stands_beside (const Click *click, const SortieAction *action)
{
  if (!is_by_selected (click, action))
    return FALSE;

  switch (action->verb)
    {
    case SORTIE_VERB_PLACE:
      return sortie_ref_equal (action->object, sortie_area_ref (click->selected->flight.area))
             && !keeps_altitude (click, action);
    case SORTIE_VERB_DIVE:
    case SORTIE_VERB_HOLD:
    case SORTIE_VERB_BREAK_OFF:
    case SORTIE_VERB_JETTISON:
    case SORTIE_VERB_SWITCH_OFF:
    case SORTIE_VERB_IDENTIFY:
    case SORTIE_VERB_NUKE:
    case SORTIE_VERB_FLANK:
      return TRUE;
    case SORTIE_VERB_STEADY:
      return click->question->kind != SORTIE_QUESTION_FLIGHT;
    default:
      return FALSE;
    }
}

SortieCommands
sortie_commands_beside (SortieSession *session)
{
  return gather (session, SORTIE_NOTHING, stands_beside);
}

gboolean
sortie_commands_handle (SortieSession *session, SortieRef counter)
{
  if (sortie_session_asks (session, SORTIE_QUESTION_PLOY))
    return FALSE;
  if (sortie_session_asks_defender (session))
    return sortie_mission_find_enemy (sortie_session_get_campaign (session)->mission, counter)
           != NULL;

  return sortie_ref_is (counter, &sortie_pilot_cards);
}

static gboolean
awaits_clicked (const Click *click, const SortieAction *action)
{
  if (action->verb == SORTIE_VERB_SWAP && sortie_ref_equal (action->object, click->clicked))
    return TRUE;

  return sortie_ref_equal (action->subject, click->clicked) && action->verb != SORTIE_VERB_JETTISON
         && action->verb != SORTIE_VERB_STEADY && action->verb != SORTIE_VERB_SWITCH_OFF
         && click->question->kind != SORTIE_QUESTION_FLIGHT;
}

gboolean
sortie_commands_await (SortieSession *session, SortieRef pilot)
{
  return gather (session, pilot, awaits_clicked).n_actions > 0;
}

static gboolean
is_off_board (const Click *click, const SortieAction *action)
{
  /* Jamming against an event has a card of its own. */
  if (action->verb == SORTIE_VERB_JAM)
    return click->question->subject.term == NULL && is_by_selected (click, action);

  return action->verb == SORTIE_VERB_ADOPT || action->verb == SORTIE_VERB_LEND
         || action->verb == SORTIE_VERB_STEER;
}

SortieCommands
sortie_commands_off_board (SortieSession *session)
{
  return gather (session, SORTIE_NOTHING, is_off_board);
}
