#include "app/leader/display/commands.h"

#include "zero/reach.h"

typedef struct
{
  const SortieQuestion *question;
  const SortieCampaign *campaign;
  const SortiePilot *selected; /* may be NULL */
  SortieRef clicked;
} Click;

typedef gboolean (*Filter) (const Click *click, const SortieAction *action);

static SortieCommands
gather (SortieSession *session, SortieRef clicked, Filter filter)
{
  const SortieCampaign *campaign = sortie_campaign_of (sortie_session_get_game (session));
  Click click = { sortie_session_get_question (session), campaign,
                  sortie_campaign_find_pilot (campaign, sortie_session_get_selection (session)),
                  clicked };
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

      if ((commands.refused == NULL || action->verb == SORTIE_VERB_BOMB) && filter (&click, action))
        commands.refused = action;
    }

  return commands;
}

static gboolean
is_by_selected (const Click *click, const SortieAction *action)
{
  return click->selected != NULL
         && sortie_ref_equal (action->subject, sortie_pilot_ref (click->selected));
}

/* A maneuver names no enemy, since it is flown against the pilot's foe. */
static gboolean
aims_at_clicked (const Click *click, const SortieAction *action)
{
  const SortieMission *mission = click->campaign->mission;

  if (action->verb != SORTIE_VERB_MANEUVER)
    return sortie_ref_equal (action->object, click->clicked);

  const SortieEnemy *foe = sortie_mission_get_foe (
      mission, sortie_campaign_find_pilot (click->campaign, action->subject));

  return foe != NULL && sortie_ref_equal (sortie_mission_ref_enemy (mission, foe), click->clicked);
}

static gboolean
keeps_altitude (const Click *click, const SortieAction *action)
{
  return action->verb != SORTIE_VERB_PLACE
         || sortie_ref_get_value (action->detail) == (int)click->selected->flight.altitude;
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

  return is_by_selected (click, action) && aims_at_clicked (click, action)
         && keeps_altitude (click, action);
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

static gboolean
awaits_clicked (const Click *click, const SortieAction *action)
{
  return sortie_ref_equal (action->subject, click->clicked) && action->verb != SORTIE_VERB_JETTISON
         && action->verb != SORTIE_VERB_STEADY && click->question->kind != SORTIE_QUESTION_FLIGHT;
}

gboolean
sortie_commands_await (SortieSession *session, SortieRef pilot)
{
  return gather (session, pilot, awaits_clicked).n_actions > 0;
}

int
sortie_commands_list_threats (SortieSession *session,
                              const SortieAction *action,
                              SortieRef threats[SORTIE_MAX_ENEMIES])
{
  const SortieCampaign *campaign = sortie_campaign_of (sortie_session_get_game (session));
  const SortiePilot *pilot = sortie_campaign_find_pilot (campaign, action->subject);
  SortieAltitude altitude = action->verb == SORTIE_VERB_PLACE
                                ? (SortieAltitude)sortie_ref_get_value (action->detail)
                                : pilot->flight.altitude;
  int n_threats = 0;

  SORTIE_EACH_ENEMY (enemy, campaign->mission)
    if (sortie_zero_enemy_reaches (enemy, sortie_ref_get_value (action->object), altitude))
      threats[n_threats++] = sortie_mission_ref_enemy (campaign->mission, enemy);

  return n_threats;
}
