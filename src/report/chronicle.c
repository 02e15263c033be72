#include <math.h>

#include "core/view.h"
#include "leader/sheet.h"
#include "report/chronicler.h"
#include "report/mustangs.h"
#include "report/succession.h"

static void
free_stint (gpointer data)
{
  g_array_unref (((SortieStint *)data)->victims);
  g_free (data);
}

static void
free_mission (gpointer data)
{
  g_ptr_array_unref (((SortieMissionRecord *)data)->stints);
  g_free (data);
}

static void
free_career (gpointer data)
{
  SortieCareer *career = data;

  g_array_unref (career->milestones);
  g_array_unref (career->stress_by_day);
  g_free (career);
}

gboolean
sortie_chronicle_is_mustangs (const SortieChronicle *chronicle)
{
  return sortie_phrase_is_mustangs (chronicle->game->rules);
}

int
sortie_chronicle_count_sides (const SortieChronicle *chronicle)
{
  return sortie_game_has_seats (chronicle->game) ? MUSTANGS_N_SIDES : 1;
}

const char *
sortie_chronicle_name_side (const SortieChronicle *chronicle, int side)
{
  return sortie_phrase_name_word (
      sortie_chronicle_is_mustangs (chronicle) ? &mustangs_sides : &sortie_sides, side);
}

gboolean
sortie_chronicle_is_single_fight (const SortieChronicle *chronicle)
{
  return sortie_chronicle_is_mustangs (chronicle)
         && !mustangs_scenario_is_campaign (mustangs_scenario_of (chronicle->game));
}

gboolean
sortie_game_is_single_mission (const SortieGame *game)
{
  const SortieSheet *sheet = (const SortieSheet *)game->scenario;

  return game->scenario->term.kind == &sortie_sheets && sheet->opponent == NULL
         && sheet->n_durations == 1 && sheet->durations[0].days == 1 && sheet->n_zones == 1
         && sheet->zones[0].n_places == 1;
}

gboolean
sortie_chronicle_is_campaign (const SortieChronicle *chronicle)
{
  return !sortie_chronicle_is_single_fight (chronicle)
         && !sortie_game_is_single_mission (chronicle->game);
}

gboolean
sortie_career_is_crew (const SortieCareer *career)
{
  const SortiePilotCard *card = sortie_ref_get_card (career->pilot, &sortie_pilot_cards);

  return card != NULL && card->aircraft->role >= SORTIE_ROLE_AEW;
}

int
sortie_chronicle_find_career (const SortieChronicle *chronicle, SortieRef pilot)
{
  int index = (int)chronicle->careers->len - 1;

  for (; index >= 0; index--)
    {
      const SortieCareer *career = chronicle->careers->pdata[index];

      if (sortie_ref_equal (career->pilot, pilot)
          || (pilot.number > 0 && sortie_ref_equal (career->aircraft, pilot)))
        break;
    }

  return index;
}

void
sortie_chronicle_measure_stress (
    const SortieChronicle *chronicle, int side, guint index, double *mean, double *peak)
{
  double sum = 0;
  int count = 0;

  *peak = NAN;

  for (guint i = 0; i < chronicle->careers->len; i++)
    {
      const SortieCareer *career = chronicle->careers->pdata[i];
      double stress = g_array_index (career->stress_by_day, double, index);

      if (career->side == side && !isnan (stress))
        {
          sum += stress;
          count++;
          *peak = fmax (*peak, stress);
        }
    }

  *mean = count > 0 ? sum / count : NAN;
}

/* Reading */

SortieCareer *
sortie_chronicler_enlist (SortieChronicler *self, SortieRef pilot, SortieRef aircraft)
{
  SortieCareer *career = g_new (SortieCareer, 1);

  *career = (SortieCareer){
    .pilot = pilot,
    .aircraft = aircraft,
    .side = self->side,
    .first_day = self->day,
    .milestones = g_array_new (FALSE, FALSE, sizeof (SortieMilestone)),
    .stress_by_day = g_array_new (FALSE, FALSE, sizeof (double)),
  };

  for (guint i = 0; i < self->chronicle->days->len; i++)
    g_array_append_vals (career->stress_by_day, &(double){ NAN }, 1);

  g_ptr_array_add (self->chronicle->careers, career);

  return career;
}

SortieCareer *
sortie_chronicler_get_career (SortieChronicler *self, SortieRef pilot)
{
  int index = sortie_chronicle_find_career (self->chronicle, pilot);

  return index >= 0 ? self->chronicle->careers->pdata[index] : NULL;
}

SortieStint *
sortie_chronicler_get_stint (SortieChronicler *self, SortieRef pilot)
{
  const SortieCareer *career = sortie_chronicler_get_career (self, pilot);

  for (guint i = 0; self->mission != NULL && i < self->mission->stints->len; i++)
    if (((SortieStint *)self->mission->stints->pdata[i])->career == career)
      return self->mission->stints->pdata[i];

  return NULL;
}

static void
end_day (SortieChronicler *self)
{
  SortieChronicle *chronicle = self->chronicle;

  if (self->day == 0)
    return;

  g_array_append_val (chronicle->days, chronicle->now);

  for (guint i = 0; i < chronicle->careers->len; i++)
    {
      const SortieCareer *career = chronicle->careers->pdata[i];
      double stress = career->fate == SORTIE_FATE_SERVING ? (double)career->stress : NAN;

      g_array_append_val (career->stress_by_day, stress);
    }
}

void
sortie_chronicler_begin_day (SortieChronicler *self)
{
  sortie_chronicler_end_mission (self);
  end_day (self);
  memset (self->chronicle->now.losses, 0, sizeof self->chronicle->now.losses);
  self->day++;
}

void
sortie_chronicler_begin_mission (SortieChronicler *self, SortieRef place)
{
  sortie_chronicler_end_mission (self);

  self->mission = g_new (SortieMissionRecord, 1);
  *self->mission = (SortieMissionRecord){
    .number = (int)self->chronicle->missions->len + 1,
    .day = self->day,
    .place = place,
    .side = self->side,
    .first_event = self->index,
    .stints = g_ptr_array_new_with_free_func (free_stint),
  };
  g_ptr_array_add (self->chronicle->missions, self->mission);
}

void
sortie_chronicler_end_mission (SortieChronicler *self)
{
  if (self->mission != NULL)
    g_steal_pointer (&self->mission)->end_event = self->index;
}

void
sortie_chronicler_assign (SortieChronicler *self, SortieRef pilot)
{
  SortieCareer *career = sortie_chronicler_get_career (self, pilot);

  if (career == NULL || self->mission == NULL || sortie_chronicler_get_stint (self, pilot) != NULL)
    return;

  SortieStint *stint = g_new (SortieStint, 1);
  SortieMilestone milestone = { self->day, self->mission, .stint = stint };

  *stint = (SortieStint){ career, self->mission, g_array_new (FALSE, FALSE, sizeof (SortieRef)) };
  g_ptr_array_add (self->mission->stints, stint);
  g_array_append_val (career->milestones, milestone);
  career->missions += self->mission->took_off;
}

void
sortie_chronicler_take_off (SortieChronicler *self)
{
  if (self->mission == NULL || self->mission->took_off)
    return;

  self->mission->took_off = TRUE;

  for (guint i = 0; i < self->mission->stints->len; i++)
    ((SortieStint *)self->mission->stints->pdata[i])->career->missions++;
}

void
sortie_chronicler_note (SortieChronicler *self, SortieCareer *career)
{
  SortieMilestone milestone = { self->day, self->mission, .event = self->event };

  g_array_append_val (career->milestones, milestone);
}

void
sortie_chronicler_seal_fate (SortieChronicler *self, SortieCareer *career, SortieFate fate)
{
  SortieStint *stint = sortie_chronicler_get_stint (self, career->pilot);

  career->fate = fate;
  career->last_day = self->day;

  if (stint != NULL)
    stint->fate = fate;
}

static void
read_log (SortieChronicle *chronicle, const SortieHistory *history, guint audience)
{
  g_autoptr (GArray) orders = g_array_new (FALSE, FALSE, sizeof (SortieEvent));
  SortieChronicler self = { chronicle, history, audience, .orders = orders };
  gboolean is_mustangs = sortie_chronicle_is_mustangs (chronicle);

  if (!is_mustangs)
    sortie_chronicler_rewind_leader (chronicle);

  for (; self.index < chronicle->log->len; self.index++)
    {
      self.event = &g_array_index (chronicle->log, SortieEvent, self.index);

      chronicle->n_corrections += sortie_event_is_correction (self.event);

      if (is_mustangs)
        sortie_chronicler_read_mustangs (&self);
      else
        sortie_chronicler_read_leader (&self);
    }

  sortie_chronicler_end_mission (&self);
  end_day (&self);
}

/* Making */

/* Takes over @log. */
static SortieChronicle *
new_chronicle (const SortieGame *game, const SortieHistory *history, guint audience, GArray *log)
{
  SortieChronicle *chronicle = g_atomic_rc_box_new (SortieChronicle);

  *chronicle = (SortieChronicle){
    .game = sortie_game_duplicate (game),
    .log = log,
    .careers = g_ptr_array_new_with_free_func (free_career),
    .missions = g_ptr_array_new_with_free_func (free_mission),
    .days = g_array_new (FALSE, FALSE, sizeof (SortieDayRecord)),
    .seed = history->seed,
    .seating = history->seating,
    .name = history->name,
    .cast = sortie_succession_recast (log, history->cast),
    .n_rewinds = history->n_rewinds,
  };
  read_log (chronicle, history, audience);

  return chronicle;
}

SortieChronicle *
sortie_chronicle_new (const SortieGame *game,
                      const SortieHistory *history,
                      guint audience,
                      const GArray *log,
                      guint n_events)
{
  GArray *copy = sortie_log_new ();

  for (guint i = 0; i < n_events; i++)
    sortie_succession_append (copy, &g_array_index (log, SortieEvent, i));

  return new_chronicle (game, history, audience, copy);
}

SortieChronicle *
sortie_chronicle_new_for_audience (const SortieMatch *match, guint audience)
{
  const SortieHistory *history = sortie_match_get_history (match);
  const SortieGame *game = sortie_match_get_game (match);
  GArray *known = sortie_log_new ();

  for (guint i = 0; i < history->chapters->len; i++)
    {
      const GArray *log = ((SortieChapter *)history->chapters->pdata[i])->log;

      for (guint j = 0; j < log->len; j++)
        if (sortie_view_shows_event (game, audience, &g_array_index (log, SortieEvent, j)))
          sortie_succession_append (known, &g_array_index (log, SortieEvent, j));
    }

  SortieChronicle *chronicle = new_chronicle (game, history, audience, known);

  sortie_view_hide (chronicle->game, audience);

  return chronicle;
}

SortieChronicle *
sortie_chronicle_new_for_sitters (const SortieMatch *match)
{
  const SortieSeating *seating = &sortie_match_get_history (match)->seating;
  guint people = 0, everybody = 0;

  for (int seat = 0; seat < SORTIE_MAX_SEATS; seat++)
    if (sortie_seat_takes_part (sortie_match_get_game (match), seat))
      {
        everybody |= 1U << seat;
        if (seat >= seating->n_sitters || seating->sitters[seat] == SORTIE_SITTER_PERSON)
          people |= 1U << seat;
      }

  return sortie_chronicle_new_for_audience (match, people != 0 ? people : everybody);
}

SortieChronicle *
sortie_chronicle_ref (SortieChronicle *chronicle)
{
  return g_atomic_rc_box_acquire (chronicle);
}

static void
clear_chronicle (gpointer data)
{
  SortieChronicle *chronicle = data;

  g_ptr_array_unref (chronicle->careers);
  g_ptr_array_unref (chronicle->missions);
  g_array_unref (chronicle->days);
  g_array_unref (chronicle->log);
  sortie_cast_unref (chronicle->cast);
  g_object_unref (chronicle->game);
}

void
sortie_chronicle_unref (SortieChronicle *chronicle)
{
  g_atomic_rc_box_release_full (chronicle, clear_chronicle);
}
