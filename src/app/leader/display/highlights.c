#include "app/leader/display/highlights.h"

#include <glib/gi18n.h>

#include "app/leader/card-text.h"
#include "app/leader/choice.h"
#include "app/leader/display/commands.h"
#include "app/leader/display/threats.h"
#include "fulcrum/reach.h"

typedef struct
{
  SortieRef by;
  SortieRef against;
} Attack;

typedef struct
{
  SortieSession *session;
  const SortieCampaign *campaign;
  const SortiePilot *selected; /* may be NULL */
  SortieRef pointed;
  const SortieEnemy *gun; /* the enemy pointed at, if its reach is to be shown */
  Attack attack;
  SortieThreats threats; /* to the area pointed at */
} Scene;

static Attack
find_attack (SortieSession *session)
{
  const SortieEvent *event = sortie_session_get_event (session);
  const SortieQuestion *question = sortie_session_get_question (session);

  if (event != NULL && event->roll != NULL)
    return (Attack){ event->roll->by, event->roll->against };
  if (question != NULL && question->has_roll)
    return (Attack){ question->roll.by, question->roll.against };
  if (question != NULL && question->kind == SORTIE_QUESTION_SALVO)
    return (Attack){ question->subject, question->object };

  return (Attack){ 0 };
}

SortieRef
sortie_highlight_get_actor (SortieSession *session)
{
  Attack attack = find_attack (session);

  return attack.by.term != NULL ? attack.by : sortie_session_get_selection (session);
}

static SortieMarks
mark_conditions (const SortieCampaign *campaign, SortieArea area)
{
  const SortieMission *mission = campaign->mission;
  gboolean is_center = area == SORTIE_AREA_CENTER;

  /* A jammer that is on the way has no area yet. */
  if (!sortie_campaign_has_radar (campaign) || campaign->phase < SORTIE_PHASE_LONG_RANGE)
    return SORTIE_MARKS_NONE;

  return (campaign->phase < SORTIE_PHASE_HOME_BOUND
                  && sortie_fulcrum_get_cover (campaign, area) != 0
              ? SORTIE_MARKS_JAMMED
              : 0)
         | (sortie_fulcrum_is_blacked_out (mission, area) ? SORTIE_MARKS_BLACKED_OUT : 0)
         | (is_center && mission->n_nukes > 0 ? SORTIE_MARKS_DOOMED : 0)
         | (is_center && mission->blast_turn > 0 ? SORTIE_MARKS_BLASTED : 0);
}

static SortieMarks
mark_reach (const Scene *scene, SortieArea area, SortieNote *note)
{
  SortieMarks marks =
      sortie_threat_is_masked (scene->gun, area) ? SORTIE_MARKS_MASKED : SORTIE_MARKS_NONE;

  for (SortieAltitude altitude = 0; altitude < SORTIE_N_ALTITUDES; altitude++)
    if (sortie_threat_reaches (scene->campaign, scene->gun, NULL, area, altitude))
      {
        marks |= SORTIE_MARKS_DANGER;
        note->chips[altitude].covered =
            sortie_campaign_has_radar (scene->campaign) && !sortie_enemy_is_airborne (scene->gun);
      }

  return marks;
}

static void
fill_chips (const Scene *scene, SortieArea area, SortieNote *note)
{
  const SortieFlightState *flight = &scene->selected->flight;
  g_autoptr (GString) words = g_string_new (NULL);

  note->usual = flight->altitude;
  for (SortieAltitude altitude = 0; altitude < SORTIE_N_ALTITUDES; altitude++)
    {
      SortieRef level = sortie_level_ref (area, altitude);
      SortieChip *chip = &note->chips[altitude];

      chip->open = sortie_commands_for (scene->session, level).n_actions > 0;
      chip->here = area == flight->area && altitude == flight->altitude;
      chip->pointed = chip->open && sortie_ref_equal (level, scene->pointed);
      chip->threats = sortie_threats_list (scene->selected, area, altitude).n_enemies;

      g_autofree char *count = sortie_threats_count_in_words (chip->threats);

      if (chip->open)
        /* Translators: an altitude, and what awaits there: "High: 2 threats". */
        sortie_text_append (
            words, g_strdup_printf (C_ ("threats", "%1$s: %2$s"),
                                    sortie_word_name (&sortie_altitudes, (int)altitude), count));
    }

  note->words = g_strdup (words->str);
}

static SortieMarks
mark_area (const Scene *scene, SortieRef ref, SortieNote *note)
{
  SortieCommands commands = sortie_commands_for (scene->session, ref);
  SortieArea area = sortie_ref_get_value (ref);
  SortieMarks marks = mark_conditions (scene->campaign, area);

  if (scene->gun != NULL)
    marks |= mark_reach (scene, area, note);
  if (commands.n_actions == 0)
    return marks;

  if (sortie_campaign_has_radar (scene->campaign)
      && sortie_ref_is (commands.actions[0]->detail, &sortie_altitudes))
    fill_chips (scene, area, note);
  else if (sortie_action_moves_pilot (commands.actions[0]))
    note->words = sortie_threats_count_in_words (
        sortie_threats_list_after (scene->campaign, commands.actions[0]).n_enemies);

  return marks | SORTIE_MARKS_READY | (ref.term == scene->pointed.term ? SORTIE_MARKS_SELECTED : 0);
}

static SortieMarks
mark_own (const Scene *scene, SortieRef ref)
{
  const SortieQuestion *question = sortie_session_get_question (scene->session);

  if (question != NULL && !question->has_roll
      && sortie_ref_equal (ref, sortie_session_get_selection (scene->session)))
    return SORTIE_MARKS_SELECTED;

  return sortie_commands_await (scene->session, ref) ? SORTIE_MARKS_READY : SORTIE_MARKS_NONE;
}

static SortieMarks
mark (SortieRef ref, SortieNote *note, gpointer user_data)
{
  const Scene *scene = user_data;

  if (sortie_ref_is (ref, &sortie_areas))
    return mark_area (scene, ref, note);
  if (sortie_ref_equal (ref, scene->attack.by))
    return SORTIE_MARKS_ATTACKER;
  if (sortie_ref_equal (ref, scene->attack.against))
    return SORTIE_MARKS_VICTIM;
  if (sortie_commands_handle (scene->session, ref))
    return mark_own (scene, ref);

  for (int i = 0; i < scene->threats.n_enemies; i++)
    if (sortie_ref_equal (ref, scene->threats.enemies[i]))
      return SORTIE_MARKS_DANGER;

  return sortie_commands_for (scene->session, ref).n_actions > 0 ? SORTIE_MARKS_AIMED
                                                                 : SORTIE_MARKS_NONE;
}

void
sortie_highlight (SortieBoard *board, SortieSession *session, SortieRef pointed)
{
  const SortieCampaign *campaign = sortie_session_get_campaign (session);
  SortieCommands commands = sortie_commands_for (session, pointed);
  Scene scene = { session, campaign, sortie_session_get_pilot (session), pointed,
                  .attack = find_attack (session) };

  if (sortie_ref_is (pointed, &sortie_site_cards)
      || (sortie_campaign_has_radar (campaign) && !sortie_ref_is (pointed, &sortie_areas)))
    scene.gun = sortie_mission_find_enemy (campaign->mission, pointed);
  if (sortie_ref_is (pointed, &sortie_areas) && commands.n_actions > 0
      && sortie_action_moves_pilot (commands.actions[0]))
    scene.threats = sortie_threats_list_after (campaign, commands.actions[0]);

  sortie_board_mark (board, mark, &scene);
  sortie_board_set_tracer (board, scene.attack.by, scene.attack.against);
}
