#include "report/dossier.h"

#include "leader/duel-words.h"
#include "report/mustangs.h"
#include "report/personas.h"

static void
add (GString *text, char *sentence)
{
  sortie_phrase_append (text, sortie_phrase_get_space (), sentence);
}

char *
sortie_report_missions (int n_missions)
{
  return g_strdup_printf (ngettext ("%d mission", "%d missions", n_missions), n_missions);
}

char *
sortie_report_victories (int n_victories)
{
  return g_strdup_printf (ngettext ("%d victory", "%d victories", n_victories), n_victories);
}

/* Milestones */

static char *
tell_joining (const SortieCareer *career, const char *name)
{
  const char *aircraft = sortie_report_name (career->aircraft);
  const char *rank = sortie_report_name (career->first_rank);

  if (career->first_rank.term == NULL)
    /* Translators: a pilot, and his type of aircraft. */
    return g_strdup_printf (_ ("%1$s joined the squadron (%2$s)."), name, aircraft);

  return g_strdup_printf (
      career->first_day == 0
          /* Translators: a pilot, a rank such as “Green”, and his type of aircraft. */
          ? _ ("%1$s was with the squadron from the start, rated %2$s (%3$s).")
          /* Translators: a pilot, a rank such as “Green”, and his type of aircraft. */
          : _ ("%1$s arrived to fill a place in the squadron, rated %2$s (%3$s)."),
      name, rank, aircraft);
}

static const char *
tell_appointment (SortieRef office)
{
  switch (sortie_phrase_read_word (office, &sortie_offices))
    {
    case SORTIE_OFFICE_COMMANDER:
      return _ ("He was given command of the squadron.");
    case SORTIE_OFFICE_ZAMPOLIT:
      return _ ("The Party made him the squadron’s Zampolit.");
    default:
      return _ ("He led the flight.");
    }
}

static char *
tell_event (const SortieCareer *career, const SortieMilestone *milestone)
{
  const SortieEvent *event = milestone->event;
  const char *object = sortie_report_name (event->object);
  g_autofree char *name = sortie_report_numbered_name (career->pilot);
  int fight_kind = sortie_phrase_read_word (event->kind, &mustangs_events);
  int kind = sortie_phrase_read_word (event->kind, &sortie_events);

  if (kind == SORTIE_EVENT_PILOT_PROMOTED || fight_kind == MUSTANGS_EVENT_PROMOTED)
    /* Translators: a pilot, and a rank such as “Veteran”. */
    return g_strdup_printf (_ ("%1$s was promoted to %2$s."), name, object);
  if (fight_kind == MUSTANGS_EVENT_PILOT_SITS_OUT)
    return g_strdup (_ ("It took him the rest of the day to make his way back."));

  switch (kind)
    {
    case SORTIE_EVENT_PILOT_TRAINED:
      return g_strdup_printf (_ ("He learned the skill “%s”."), object);
    case SORTIE_EVENT_ACE:
      return g_strdup (event->total > 1 ? _ ("His victories made him an ace twice over.")
                                        : _ ("His victories made him an ace."));
    case SORTIE_EVENT_KAMIKAZE_NAMED:
      return g_strdup (_ ("He was chosen for a kamikaze attack."));
    case SORTIE_EVENT_APPOINTED:
      return g_strdup (tell_appointment (event->object));
    case SORTIE_EVENT_ZAMPOLIT_DEFIED:
      /* Translators: %s is a card’s title. */
      return g_strdup_printf (_ ("He overruled the Zampolit on “%s”."), object);
    case SORTIE_EVENT_PILOT_RESCUED:
      return g_strdup (event->detail.term == NULL
                           ? _ ("The rescue crews found him, and brought him home.")
                           : _ ("Long after he had been given up, he came back."));
    case SORTIE_EVENT_PILOT_SACKED:
      return g_strdup (_ ("He was relieved of his command, and left the squadron."));
    default:
      return tell_joining (career, name);
    }
}

/* What was settled before take-off is told before the mission. */
static gboolean
is_prelude (const SortieMilestone *milestone)
{
  int kind = sortie_phrase_read_word (milestone->event->kind, &sortie_events);

  return milestone->mission != NULL
         && (kind == SORTIE_EVENT_APPOINTED || kind == SORTIE_EVENT_KAMIKAZE_NAMED);
}

static SortieTone
judge_stint (const SortieStint *stint)
{
  if (sortie_fate_is_loss (stint->fate))
    return SORTIE_TONE_BAD;
  if (stint->shot_down)
    return SORTIE_TONE_WORRYING;

  return stint->victims->len > 0 || stint->destroyed_target ? SORTIE_TONE_GOOD : SORTIE_TONE_PLAIN;
}

static char *
write_heading (const SortieMilestone *milestone)
{
  if (milestone->mission != NULL)
    return sortie_mission_record_get_title (milestone->mission);

  return milestone->day > 0 ? g_strdup_printf (_ ("Day %d"), milestone->day)
                            : g_strdup (_ ("Before the campaign"));
}

/* Of the milestones from @first up to @end, which are a mission and its evening, or a day without
 * one. */
static SortiePassage
write_passage (const SortieChronicle *chronicle,
               const SortieCareer *career,
               const SortieMilestone *first,
               const SortieMilestone *end)
{
  SortiePassage passage = { write_heading (first) };
  GString *text = g_string_new (NULL);

  for (const SortieMilestone *milestone = first; milestone < end; milestone++)
    if (milestone->event != NULL && is_prelude (milestone))
      add (text, tell_event (career, milestone));

  for (const SortieMilestone *milestone = first; milestone < end; milestone++)
    if (milestone->stint != NULL)
      {
        add (text, sortie_dossier_tell_stint (chronicle, milestone->stint));
        passage.tone = judge_stint (milestone->stint);
      }
    else if (milestone->event != NULL && !is_prelude (milestone))
      {
        add (text, tell_event (career, milestone));
      }

  passage.text = g_string_free (text, FALSE);

  return passage;
}

static void
clear_passage (gpointer data)
{
  g_free (((SortiePassage *)data)->heading);
  g_free (((SortiePassage *)data)->text);
}

GArray *
sortie_dossier_tell (const SortieChronicle *chronicle, const SortieCareer *career)
{
  GArray *passages = g_array_new (FALSE, FALSE, sizeof (SortiePassage));
  const SortieMilestone *all = (const SortieMilestone *)career->milestones->data;
  guint first = 0;

  g_array_set_clear_func (passages, clear_passage);

  for (guint i = 1; i <= career->milestones->len; i++)
    if (i == career->milestones->len || all[i].day != all[first].day
        || (all[i].mission != NULL && all[i].mission != all[first].mission))
      {
        SortiePassage passage = write_passage (chronicle, career, all + first, all + i);

        g_array_append_val (passages, passage);
        first = i;
      }

  return passages;
}

/* The whole career */

static const SortieMissionRecord *
find_last_mission (const SortieCareer *career)
{
  for (guint i = career->milestones->len; i > 0; i--)
    if (g_array_index (career->milestones, SortieMilestone, i - 1).stint != NULL)
      return g_array_index (career->milestones, SortieMilestone, i - 1).mission;

  return NULL;
}

char *
sortie_dossier_write_epitaph (const SortieChronicle *chronicle, const SortieCareer *career)
{
  const SortieMissionRecord *mission = find_last_mission (career);

  if (!sortie_fate_is_loss (career->fate))
    return NULL;
  if (mission == NULL || career->last_day == 0)
    return g_strdup (_ ("He did not return."));

  const char *place = sortie_report_name (mission->place);

  if (career->fate == SORTIE_FATE_SACRIFICED)
    /* Translators: %2$s is a target. */
    return g_strdup_printf (_ ("He gave his life on day %1$d (%2$s)."), career->last_day, place);
  if (career->fate == SORTIE_FATE_MISSING)
    /* Translators: %2$s is a target, or a territory. */
    return g_strdup_printf (_ ("He has been missing since day %1$d (%2$s)."), career->last_day,
                            place);

  /* Translators: %2$s is a target, or a territory. */
  return g_strdup_printf (_ ("He was lost on day %1$d (%2$s)."), career->last_day, place);
}

static char *
tell_missions (const char *name, int count, gboolean is_past)
{
  if (count == 0)
    return g_strdup_printf (is_past ? _ ("%s flew no mission.") : _ ("%s has yet to fly."), name);

  return g_strdup_printf (
      is_past ? ngettext ("%1$s served on %2$d mission.", "%1$s served on %2$d missions.", count)
              : ngettext ("%1$s has served on %2$d mission.", "%1$s has served on %2$d missions.",
                          count),
      name, count);
}

char *
sortie_dossier_sum_up (const SortieChronicle *chronicle, const SortieCareer *career)
{
  g_autofree char *name = sortie_report_numbered_name (career->pilot);
  gboolean is_over = sortie_game_is_over (chronicle->game);
  GString *text = g_string_new (NULL);

  add (text,
       tell_missions (name, career->missions, is_over || career->fate != SORTIE_FATE_SERVING));

  if (career->victories > 0)
    add (text, g_strdup_printf (ngettext ("He is credited with %d victory.",
                                          "He is credited with %d victories.", career->victories),
                                career->victories));

  if (career->first_rank.term != NULL && !sortie_ref_equal (career->rank, career->first_rank))
    /* Translators: two ranks, such as “Green” and “Veteran”. */
    add (text,
         g_strdup_printf (_ ("He rose from %1$s to %2$s."), sortie_report_name (career->first_rank),
                          sortie_report_name (career->rank)));

  if (sortie_fate_is_loss (career->fate))
    add (text, sortie_dossier_write_epitaph (chronicle, career));
  else if (career->fate == SORTIE_FATE_SACKED)
    add (text, g_strdup_printf (_ ("He was dismissed on day %d."), career->last_day));
  else if (is_over && career->missions > 0 && !sortie_career_is_crew (career))
    add (text, g_strdup (_ ("He lived to see the end.")));

  return g_string_free (text, FALSE);
}

char *
sortie_dossier_name_in_full (const SortieCareer *career)
{
  g_autofree char *name = sortie_report_numbered_name (career->pilot);

  return sortie_report_with_call_sign (name, sortie_persona_of (career->pilot).call_sign);
}

char *
sortie_dossier_describe_post (const SortieCareer *career)
{
  return g_strjoin (SORTIE_PHRASE_DOT, sortie_report_name (career->aircraft),
                    career->rank.term != NULL ? sortie_report_name (career->rank) : NULL, NULL);
}

const char *
sortie_dossier_name_fate (const SortieChronicle *chronicle, SortieFate fate)
{
  switch (fate)
    {
    case SORTIE_FATE_LOST:
      return C_ ("fate", "Lost");
    case SORTIE_FATE_SACRIFICED:
      return C_ ("fate", "Gave his life");
    case SORTIE_FATE_MISSING:
      return C_ ("fate", "Missing");
    case SORTIE_FATE_SACKED:
      return C_ ("fate", "Dismissed");
    default:
      return sortie_game_is_over (chronicle->game) ? C_ ("fate", "Survived")
                                                   : C_ ("fate", "Serving");
    }
}

/* The game and its missions */

char *
sortie_report_of_side (const SortieGame *game, int side, const char *text)
{
  if (!sortie_game_has_seats (game) || sortie_phrase_is_mustangs (game->rules))
    return g_strdup (text);

  /* Translators: “Japan” or “Allies”, and a heading such as “Targets Destroyed”. */
  return g_strdup_printf (C_ ("side", "%1$s: %2$s"), sortie_phrase_name_word (&sortie_sides, side),
                          text);
}

const char *
sortie_chronicle_get_title (const SortieChronicle *chronicle)
{
  return chronicle->name != NULL ? chronicle->name
                                 : sortie_phrase_name_card (chronicle->game->scenario);
}

char *
sortie_chronicle_describe (const SortieChronicle *chronicle)
{
  const SortieGame *game = chronicle->game;
  SortieScore score = game->rules->get_score (game);
  gboolean is_single = !sortie_chronicle_is_campaign (chronicle);
  GString *text = g_string_new (game->rules->title);

  if (chronicle->name != NULL)
    sortie_phrase_append (text, SORTIE_PHRASE_DOT,
                          g_strdup (sortie_phrase_name_card (game->scenario)));
  if (!is_single)
    sortie_phrase_append (text, SORTIE_PHRASE_DOT, g_strdup (sortie_report_name (game->length)));

  if (sortie_game_is_over (game))
    sortie_phrase_append (text, SORTIE_PHRASE_DOT,
                          g_strdup_printf (_ ("Result: %s"), sortie_report_name (game->result)));
  else if (is_single || score.day == 0)
    sortie_phrase_append (text, SORTIE_PHRASE_DOT, g_strdup (_ ("Under way")));
  else
    sortie_phrase_append (text, SORTIE_PHRASE_DOT,
                          g_strdup_printf (_ ("Day %1$d of %2$d"), score.day, score.n_days));

  return g_string_free (text, FALSE);
}

char *
sortie_chronicle_describe_points (const SortieChronicle *chronicle, const int *points)
{
  if (sortie_chronicle_count_sides (chronicle) == 1)
    return g_strdup_printf (_ ("Victory points: %s"), sortie_phrase_figure (points[0]).text);
  if (!sortie_chronicle_is_mustangs (chronicle))
    /* Translators: two numbers. */
    return g_strdup_printf (_ ("Victory points: Japan %1$s, Allies %2$s"),
                            sortie_phrase_figure (points[SORTIE_SIDE_JAPAN]).text,
                            sortie_phrase_figure (points[SORTIE_SIDE_ALLIES]).text);

  return g_strdup_printf (_ ("Points: Allies %1$d, Axis %2$d"), points[MUSTANGS_ALLIES],
                          points[MUSTANGS_AXIS]);
}

char *
sortie_report_corrections (int n_corrections)
{
  return g_strdup_printf (ngettext ("This log was edited: %d figure was corrected by hand.",
                                    "This log was edited: %d figures were corrected by hand.",
                                    n_corrections),
                          n_corrections);
}

char *
sortie_report_rewinds (int n_rewinds)
{
  return g_strdup_printf (ngettext ("Undo went back past dice or draws %d time.",
                                    "Undo went back past dice or draws %d times.", n_rewinds),
                          n_rewinds);
}

char *
sortie_chronicle_tell_caveats (const SortieChronicle *chronicle)
{
  GString *text = g_string_new (NULL);

  if (chronicle->n_corrections > 0)
    add (text, sortie_report_corrections (chronicle->n_corrections));
  if (chronicle->n_rewinds > 0)
    add (text, sortie_report_rewinds (chronicle->n_rewinds));
  if (sortie_game_has_seats (chronicle->game) && !sortie_game_is_over (chronicle->game))
    add (text, g_strdup (_ ("Whatever is still secret is left out until the game is over.")));

  return g_string_free (text, text->len == 0);
}

char *
sortie_mission_record_get_title (const SortieMissionRecord *mission)
{
  if (mission->day == 0)
    return g_strdup (sortie_report_name (mission->place));

  /* Translators: %2$s is a target, or a territory. */
  return g_strdup_printf (_ ("Day %1$d · %2$s"), mission->day, sortie_report_name (mission->place));
}

char *
sortie_mission_record_describe_result (const SortieMissionRecord *mission)
{
  if (mission->result.term == NULL)
    return g_strdup (_ ("Under way"));
  if (sortie_ref_is (mission->result, &mustangs_sides))
    /* Translators: %s is “Allies” or “Axis”. */
    return g_strdup_printf (_ ("Unopposed: %s"), sortie_report_name (mission->result));
  if (sortie_ref_is (mission->result, &mustangs_results))
    return g_strdup (sortie_report_name (mission->result));

  return g_strdup (sortie_ref_equal (mission->result, SORTIE_OUTCOME (DESTROYED))
                       ? C_ ("mission", "Success")
                       : C_ ("mission", "Failure"));
}
