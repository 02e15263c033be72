#include "report/printouts.h"

#include <math.h>

#include "leader/duel.h"
#include "report/dossier.h"
#include "report/mustangs.h"

#define DAYS_PER_TABLE 15

static SortiePaper *
begin_paper (const SortieChronicle *chronicle, const char *kind)
{
  g_autofree char *title =
      g_strjoin (SORTIE_PHRASE_DOT, kind, sortie_chronicle_get_title (chronicle), NULL);
  SortiePaper *paper = sortie_paper_new (title);

  sortie_paper_add_text (paper, SORTIE_TYPEFACE_SUBHEADING, g_strdup (kind));
  sortie_paper_add_text (paper, SORTIE_TYPEFACE_TITLE,
                         g_strdup (sortie_chronicle_get_title (chronicle)));
  sortie_paper_add_text (paper, SORTIE_TYPEFACE_BODY, sortie_chronicle_describe (chronicle));

  return paper;
}

static void
begin_section (SortiePaper *paper,
               const char *title,
               const SortiePaperColumn *columns,
               int n_columns)
{
  sortie_paper_add_text (paper, SORTIE_TYPEFACE_HEADING, g_strdup (title));
  sortie_paper_begin_table (paper, columns, n_columns);
}

/* The Player Log */

static void
add_options (SortiePaper *paper, const SortieGame *game)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (int i = 0; i < game->n_options; i++)
    sortie_phrase_append (names, sortie_phrase_get_comma (),
                          g_strdup (sortie_report_name (game->options[i])));

  if (names->len > 0)
    sortie_paper_add_text (paper, SORTIE_TYPEFACE_BODY,
                           g_strdup_printf (_ ("Optional rules: %s"), names->str));
}

static char *
list_flight (const SortieMissionRecord *mission)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < mission->stints->len; i++)
    sortie_phrase_append (
        names, sortie_phrase_get_comma (),
        sortie_report_numbered_name (((SortieStint *)mission->stints->pdata[i])->career->pilot));

  return g_string_free (names, FALSE);
}

static void
add_missions (SortiePaper *paper, const SortieChronicle *chronicle)
{
  gboolean is_mustangs = sortie_chronicle_is_mustangs (chronicle);
  int n_sides = sortie_chronicle_count_sides (chronicle);
  const SortiePaperColumn columns[] = {
    { C_ ("column", "No."), 5, TRUE },
    { C_ ("column", "Mission"), 28 },
    { C_ ("column", "Pilots"), 38 },
    { C_ ("column", "Result"), is_mustangs ? 24 : 12 },
    { n_sides > 1 ? sortie_chronicle_name_side (chronicle, 0) : C_ ("column", "VP"), 8, TRUE },
    { sortie_chronicle_name_side (chronicle, 1), 8, TRUE },
  };

  begin_section (paper, _ ("Missions"), columns, (int)G_N_ELEMENTS (columns) - (n_sides == 1));

  for (guint i = 0; i < chronicle->missions->len; i++)
    {
      const SortieMissionRecord *mission = chronicle->missions->pdata[i];

      sortie_paper_add_figure (paper, mission->number);
      sortie_paper_take_cell (paper, sortie_mission_record_get_title (mission));
      sortie_paper_take_cell (paper, list_flight (mission));
      sortie_paper_take_cell (paper, sortie_mission_record_describe_result (mission));
      for (int side = 0; side < n_sides; side++)
        sortie_paper_add_figure (paper, mission->points[side]);
    }
}

static void
add_pilots (SortiePaper *paper, const SortieChronicle *chronicle)
{
  gboolean is_mustangs = sortie_chronicle_is_mustangs (chronicle);
  const SortiePaperColumn columns[] = {
    { C_ ("column", "Pilot"), 22 },          { C_ ("column", "Aircraft"), 22 },
    { C_ ("column", "Rank"), 15 },           { C_ ("column", "Fate"), 13 },
    { C_ ("column", "Missions"), 10, TRUE }, { C_ ("column", "Victories"), 10, TRUE },
    { C_ ("column", "XP"), 6, TRUE },        { C_ ("column", "Cool"), 7, TRUE },
  };

  begin_section (paper, _ ("Pilots"), columns, (int)G_N_ELEMENTS (columns) - 2 * is_mustangs);

  for (guint i = 0; i < chronicle->careers->len; i++)
    {
      const SortieCareer *career = chronicle->careers->pdata[i];

      sortie_paper_take_cell (paper, sortie_dossier_name_in_full (career));
      sortie_paper_add_cell (paper, sortie_report_name (career->aircraft));
      sortie_paper_add_cell (paper, sortie_report_name (career->rank));
      sortie_paper_add_cell (paper, sortie_dossier_name_fate (chronicle, career->fate));
      sortie_paper_add_figure (paper, career->missions);
      sortie_paper_add_figure (paper, career->victories);

      if (is_mustangs)
        continue;

      const SortiePilot *pilot = sortie_campaign_find_pilot (
          sortie_duel_get_campaign (chronicle->game, career->side), career->pilot);

      sortie_paper_add_figure (paper, pilot != NULL ? pilot->xp : SORTIE_DASH);
      sortie_paper_add_figure (paper, pilot != NULL ? sortie_pilot_get_cool (pilot) : SORTIE_DASH);
    }
}

/* A column for each day from @first up to @end, after one for names. */
static void
begin_days (SortiePaper *paper, const char *title, guint first, guint end)
{
  SortieFigure numbers[DAYS_PER_TABLE];
  SortiePaperColumn columns[DAYS_PER_TABLE + 1] = { { title, 5 } };

  for (guint i = 0; i < end - first; i++)
    {
      numbers[i] = sortie_phrase_figure ((int)(first + i + 1));
      columns[i + 1] = (SortiePaperColumn){ numbers[i].text, 1, TRUE };
    }

  sortie_paper_begin_table (paper, columns, (int)(end - first + 1));
}

/* The row of the tally at @offset in a SortieDayRecord. */
static void
add_tally (SortiePaper *paper,
           const SortieChronicle *chronicle,
           const char *name,
           gsize offset,
           guint first,
           guint end)
{
  sortie_paper_add_cell (paper, name);

  for (guint day = first; day < end; day++)
    sortie_paper_add_figure (
        paper, G_STRUCT_MEMBER (int, sortie_chronicle_get_day (chronicle, day), offset));
}

static void
add_leader_days (
    SortiePaper *paper, const SortieChronicle *chronicle, int side, guint first, guint end)
{
  const SortieSheet *sheet =
      sortie_campaign_get_sheet (sortie_duel_get_campaign (chronicle->game, side));
  g_autofree char *tallies = sortie_report_of_side (chronicle->game, side, _ ("At the end of day"));

  begin_days (paper, tallies, first, end);
  add_tally (paper, chronicle, sortie_phrase_name_word (&sortie_stocks, SORTIE_STOCK_VP),
             offsetof (SortieDayRecord, points) + side * sizeof (int), first, end);
  add_tally (paper, chronicle, sortie_phrase_name_word (&sortie_stocks, SORTIE_STOCK_SO),
             offsetof (SortieDayRecord, so) + side * sizeof (int), first, end);

  for (int track = 0; track < SORTIE_N_TRACKS; track++)
    {
      /* Translators: %s is a track, such as “Recon”. The row counts spaces from its first. */
      g_autofree char *name = g_strdup_printf (_ ("%s track, from its left end"),
                                               sortie_phrase_name_word (&sortie_tracks, track));

      if (sheet->tracks[track].n_spaces > 0)
        add_tally (paper, chronicle, name,
                   offsetof (SortieDayRecord, tracks)
                       + (side * SORTIE_N_TRACKS + track) * sizeof (int),
                   first, end);
    }

  begin_days (paper, _ ("Stress at the end of day"), first, end);

  for (guint i = 0; i < chronicle->careers->len; i++)
    {
      const SortieCareer *career = chronicle->careers->pdata[i];

      if (career->side != side)
        continue;

      sortie_paper_add_cell (paper, sortie_report_name (career->pilot));

      for (guint day = first; day < end; day++)
        {
          double stress = g_array_index (career->stress_by_day, double, day);

          sortie_paper_add_figure (paper, isnan (stress) ? SORTIE_DASH : (int)stress);
        }
    }
}

static void
add_days (SortiePaper *paper, const SortieChronicle *chronicle)
{
  sortie_paper_add_text (paper, SORTIE_TYPEFACE_HEADING, g_strdup (_ ("Day by Day")));

  for (guint first = 0; first < chronicle->days->len; first += DAYS_PER_TABLE)
    {
      guint end = MIN (first + DAYS_PER_TABLE, chronicle->days->len);

      if (!sortie_chronicle_is_mustangs (chronicle))
        {
          for (int side = 0; side < sortie_chronicle_count_sides (chronicle); side++)
            add_leader_days (paper, chronicle, side, first, end);
          continue;
        }

      begin_days (paper, _ ("Points at the end of day"), first, end);

      for (int side = 0; side < MUSTANGS_N_SIDES; side++)
        add_tally (paper, chronicle, sortie_chronicle_name_side (chronicle, side),
                   offsetof (SortieDayRecord, points) + side * sizeof (int), first, end);
    }
}

static void
add_corrections (SortiePaper *paper, const SortieChronicle *chronicle)
{
  sortie_paper_add_text (paper, SORTIE_TYPEFACE_HEADING, g_strdup (_ ("Corrections")));

  for (guint i = 0; i < chronicle->log->len; i++)
    {
      const SortieEvent *event = &g_array_index (chronicle->log, SortieEvent, i);

      if (sortie_event_is_correction (event))
        sortie_paper_add_text (paper, SORTIE_TYPEFACE_BODY, sortie_report_event (event));
    }
}

static void
add_service_record (SortiePaper *paper,
                    const SortieChronicle *chronicle,
                    const SortieCareer *career)
{
  g_autoptr (GArray) passages = sortie_dossier_tell (chronicle, career);
  g_autofree char *name = sortie_dossier_name_in_full (career);
  g_autofree char *summary = sortie_dossier_sum_up (chronicle, career);

  sortie_paper_begin_table (paper, (SortiePaperColumn[]){ { name, 3 }, { summary, 7 } }, 2);

  for (guint i = 0; i < passages->len; i++)
    {
      sortie_paper_add_cell (paper, g_array_index (passages, SortiePassage, i).heading);
      sortie_paper_add_cell (paper, g_array_index (passages, SortiePassage, i).text);
    }
}

SortiePaper *
sortie_print_player_log (const SortieChronicle *chronicle)
{
  SortiePaper *paper = begin_paper (chronicle, _ ("Player Log"));

  sortie_paper_add_text (paper, SORTIE_TYPEFACE_BODY,
                         sortie_chronicle_describe_points (chronicle, chronicle->now.points));
  add_options (paper, chronicle->game);
  sortie_paper_add_text (paper, SORTIE_TYPEFACE_NOTICE, sortie_chronicle_tell_caveats (chronicle));

  if (chronicle->careers->len == 0)
    {
      sortie_paper_add_text (paper, SORTIE_TYPEFACE_BODY,
                             g_strdup (_ ("No pilot has joined yet.")));
      return paper;
    }

  add_pilots (paper, chronicle);

  if (chronicle->missions->len > 0)
    add_missions (paper, chronicle);
  if (chronicle->days->len > 0)
    add_days (paper, chronicle);
  if (chronicle->n_corrections > 0)
    add_corrections (paper, chronicle);

  sortie_paper_add_text (paper, SORTIE_TYPEFACE_HEADING, g_strdup (_ ("Service Records")));

  for (guint i = 0; i < chronicle->careers->len; i++)
    add_service_record (paper, chronicle, chronicle->careers->pdata[i]);

  return paper;
}

/* The after-action report */

static void
add_flight (SortiePaper *paper,
            const SortieChronicle *chronicle,
            const SortieMissionRecord *mission)
{
  gboolean is_mustangs = sortie_chronicle_is_mustangs (chronicle);
  const SortiePaperColumn columns[] = {
    { C_ ("column", "Pilot"), 17 },       { C_ ("column", "Aircraft"), 17 },
    { C_ ("column", "Account"), 46 },     { C_ ("column", "Victories"), 10, TRUE },
    { C_ ("column", "Stress"), 8, TRUE }, { C_ ("column", "XP"), 5, TRUE },
  };

  begin_section (paper, _ ("Pilots"), columns, (int)G_N_ELEMENTS (columns) - 2 * is_mustangs);

  for (guint i = 0; i < mission->stints->len; i++)
    {
      const SortieStint *stint = mission->stints->pdata[i];

      sortie_paper_take_cell (paper, sortie_report_numbered_name (stint->career->pilot));
      sortie_paper_add_cell (paper, sortie_report_name (stint->career->aircraft));
      sortie_paper_take_cell (paper, sortie_dossier_tell_stint (chronicle, stint));
      sortie_paper_add_figure (paper, stint->victories);

      if (is_mustangs)
        continue;

      sortie_paper_add_cell (paper, sortie_phrase_signed (stint->stress).text);
      sortie_paper_add_cell (paper, sortie_phrase_signed (stint->xp).text);
    }
}

/* A fight has thousands of moves, which say nothing without the board. */
static gboolean
is_worth_printing (const SortieEvent *event)
{
  switch (sortie_phrase_read_word (event->kind, &mustangs_events))
    {
    case MUSTANGS_EVENT_IMPULSE:
    case MUSTANGS_EVENT_MARKED:
    case MUSTANGS_EVENT_MOVED:
    case MUSTANGS_EVENT_COMPLETED:
    case MUSTANGS_EVENT_CHANGED:
    case MUSTANGS_EVENT_PLACED:
    case MUSTANGS_EVENT_MARKER_PASSED:
    case MUSTANGS_EVENT_SPOTTED:
    case MUSTANGS_EVENT_TALLY_LOST:
      return FALSE;
    default:
      return event->roll == NULL
             || !sortie_ref_equal (event->roll->kind, MUSTANGS_WORD (rolls, MUSTANGS_ROLL_SPOT));
    }
}

static void
add_course (SortiePaper *paper,
            const SortieChronicle *chronicle,
            const SortieMissionRecord *mission)
{
  const SortieEvent *heading = NULL; /* held back until something happens under it */

  sortie_paper_add_text (paper, SORTIE_TYPEFACE_HEADING, g_strdup (_ ("Course of Events")));

  for (guint i = mission->first_event; i < mission->end_event; i++)
    {
      const SortieEvent *event = &g_array_index (chronicle->log, SortieEvent, i);

      if (!is_worth_printing (event))
        continue;

      if (sortie_report_heading_level (event) > 0)
        {
          heading = event;
          continue;
        }

      if (heading != NULL)
        sortie_paper_add_text (paper, SORTIE_TYPEFACE_SUBHEADING,
                               sortie_report_event (g_steal_pointer (&heading)));

      g_autofree char *sum = event->roll != NULL ? sortie_report_arithmetic (event->roll) : NULL;
      char *sentence = sortie_report_event (event);

      sortie_paper_add_text (paper, SORTIE_TYPEFACE_SMALL,
                             sum != NULL ? sortie_phrase_remark (sentence, sum) : sentence);
    }
}

SortiePaper *
sortie_print_mission_report (const SortieChronicle *chronicle, const SortieMissionRecord *mission)
{
  SortiePaper *paper = begin_paper (chronicle, _ ("After-Action Report"));
  g_autofree char *title = sortie_mission_record_get_title (mission);
  g_autofree char *result = sortie_mission_record_describe_result (mission);
  g_autofree char *points = sortie_chronicle_describe_points (chronicle, mission->points);

  sortie_paper_add_text (paper, SORTIE_TYPEFACE_NOTICE, sortie_chronicle_tell_caveats (chronicle));

  if (mission->day > 0)
    /* Translators: %2$s is a day and a place, such as “Day 2 · Fleet Carrier”. */
    sortie_paper_add_text (paper, SORTIE_TYPEFACE_HEADING,
                           g_strdup_printf (_ ("Mission %1$d · %2$s"), mission->number, title));

  sortie_paper_add_text (paper, SORTIE_TYPEFACE_BODY,
                         g_strjoin (SORTIE_PHRASE_DOT, result, points, NULL));

  if (mission->stints->len > 0)
    add_flight (paper, chronicle, mission);

  add_course (paper, chronicle, mission);

  return paper;
}
