#include "app/leader/display/highlights.h"

#include <glib/gi18n.h>

#include "app/leader/display/commands.h"
#include "zero/reach.h"

typedef struct
{
  SortieRef by;
  SortieRef against;
} Attack;

typedef struct
{
  SortieSession *session;
  SortieRef pointed;
  const SortieEnemy *site; /* the one pointed at, or NULL */
  Attack attack;
  SortieRef threats[SORTIE_MAX_ENEMIES]; /* to the area pointed at */
  int n_threats;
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
mark_area (const Scene *scene, SortieRef ref, char **note)
{
  SortieCommands commands = sortie_commands_for (scene->session, ref);
  SortieArea area = sortie_ref_get_value (ref);
  SortieMarks marks = SORTIE_MARKS_NONE;
  SortieRef threats[SORTIE_MAX_ENEMIES];

  if (scene->site != NULL
      && (sortie_zero_enemy_reaches (scene->site, area, SORTIE_ALTITUDE_HIGH)
          || sortie_zero_enemy_reaches (scene->site, area, SORTIE_ALTITUDE_LOW)))
    marks |= SORTIE_MARKS_DANGER;

  if (commands.n_actions == 0)
    return marks;

  int n_threats = sortie_commands_list_threats (scene->session, commands.actions[0], threats);

  *note = n_threats == 0 ? g_strdup (_ ("no threat"))
                         : g_strdup_printf (ngettext ("%d threat", "%d threats", (gulong)n_threats),
                                            n_threats);

  return marks | SORTIE_MARKS_READY
         | (sortie_ref_equal (ref, scene->pointed) ? SORTIE_MARKS_SELECTED : 0);
}

static SortieMarks
mark_pilot (const Scene *scene, SortieRef ref)
{
  const SortieQuestion *question = sortie_session_get_question (scene->session);

  if (question != NULL && !question->has_roll
      && sortie_ref_equal (ref, sortie_session_get_selection (scene->session)))
    return SORTIE_MARKS_SELECTED;

  return sortie_commands_await (scene->session, ref) ? SORTIE_MARKS_READY : SORTIE_MARKS_NONE;
}

static SortieMarks
mark (SortieRef ref, char **note, gpointer user_data)
{
  const Scene *scene = user_data;

  if (sortie_ref_is (ref, &sortie_areas))
    return mark_area (scene, ref, note);
  if (sortie_ref_equal (ref, scene->attack.by))
    return SORTIE_MARKS_ATTACKER;
  if (sortie_ref_equal (ref, scene->attack.against))
    return SORTIE_MARKS_VICTIM;
  if (sortie_ref_is (ref, &sortie_pilot_cards))
    return mark_pilot (scene, ref);

  for (int i = 0; i < scene->n_threats; i++)
    if (sortie_ref_equal (ref, scene->threats[i]))
      return SORTIE_MARKS_DANGER;

  return sortie_commands_for (scene->session, ref).n_actions > 0 ? SORTIE_MARKS_AIMED
                                                                 : SORTIE_MARKS_NONE;
}

void
sortie_highlight (SortieBoard *board, SortieSession *session, SortieRef pointed)
{
  const SortieMission *mission = sortie_campaign_of (sortie_session_get_game (session))->mission;
  SortieCommands commands = sortie_commands_for (session, pointed);
  Scene scene = { session, pointed, .attack = find_attack (session) };

  if (sortie_ref_is (pointed, &sortie_site_cards))
    scene.site = sortie_mission_find_enemy (mission, pointed);
  if (sortie_ref_is (pointed, &sortie_areas) && commands.n_actions > 0)
    scene.n_threats = sortie_commands_list_threats (session, commands.actions[0], scene.threats);

  sortie_board_mark (board, mark, &scene);
  sortie_board_set_tracer (board, scene.attack.by, scene.attack.against);
}
