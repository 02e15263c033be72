/* Reads the events of Mustangs into a chronicle. */
#include "mustangs/campaign.h"
#include "mustangs/view.h"
#include "report/chronicler.h"
#include "report/mustangs.h"
#include "report/succession.h"

/* The next pilot to join on @line. */
static SortieRef
get_newcomer (const SortieChronicle *chronicle, SortieRef line)
{
  int n_before = 0;

  for (guint i = 0; i < chronicle->careers->len; i++)
    {
      const SortieCareer *career = chronicle->careers->pdata[i];

      n_before += sortie_ref_equal (sortie_succession_get_line (career->pilot), line);
    }

  return sortie_succession_get_pilot (chronicle->log, line, n_before);
}

static void
enlist (SortieChronicler *self, SortieRef unit, SortieRef quality)
{
  const MustangsFighter *fighter = sortie_ref_get_card (unit, &mustangs_fighter_cards);

  if (fighter == NULL)
    return;

  gboolean is_single = sortie_chronicle_is_single_fight (self->chronicle);
  SortieRef line = { &mustangs_pilots.terms[fighter->side], unit.number };
  SortieRef pilot = get_newcomer (self->chronicle, line);
  SortieCareer *career = sortie_chronicler_enlist (self, is_single ? unit : pilot, unit);

  career->side = fighter->side;
  career->first_rank = career->rank = quality;

  if (!is_single)
    sortie_chronicler_note (self, career);
}

static gboolean
is_known (const SortieChronicler *self, const MustangsFighter *fighter)
{
  for (int seat = 0; seat < MUSTANGS_N_SEATS; seat++)
    if (self->audience & 1U << seat
        && !mustangs_seat_knows_unit (self->chronicle->game, seat,
                                      &(MustangsUnit){ .fighter = fighter }))
      return FALSE;

  return TRUE;
}

/* No event tells of a campaign's first pilots, so they come from the position of its first day. */
static void
enroll (SortieChronicler *self)
{
  const GPtrArray *chapters = self->history->chapters;
  g_autoptr (SortieGame) start = sortie_game_duplicate (self->chronicle->game);
  const MustangsCampaign *campaign = mustangs_fight_of (start)->campaign;

  sortie_game_restore (start,
                       ((SortieChapter *)chapters->pdata[MIN (1, chapters->len - 1)])->position);

  for (int number = 1; number <= campaign->n_lines; number++)
    {
      const MustangsLogLine *line = &campaign->lines[number - 1];

      enlist (self, (SortieRef){ &line->fighter->card.term, number },
              is_known (self, line->fighter) ? MUSTANGS_WORD (qualities, line->quality)
                                             : SORTIE_NOTHING);
    }
}

static void
begin_mission (SortieChronicler *self)
{
  sortie_chronicler_begin_mission (self, self->event->object);
  sortie_chronicler_take_off (self);

  for (guint i = 0; i < self->orders->len; i++)
    {
      const SortieEvent *order = &g_array_index (self->orders, SortieEvent, i);

      if (sortie_ref_equal (order->object, self->event->subject))
        sortie_chronicler_assign (self, order->subject);
    }
}

static void
read_selection (SortieChronicler *self)
{
  if (sortie_chronicle_is_single_fight (self->chronicle) && self->mission == NULL)
    {
      sortie_chronicler_begin_mission (self, sortie_ref_card (self->chronicle->game->scenario));
      sortie_chronicler_take_off (self);
    }

  if (self->day == 0)
    enlist (self, self->event->subject, SORTIE_NOTHING);

  sortie_chronicler_assign (self, self->event->subject);
}

static void
read_result (SortieChronicler *self, SortieMissionRecord *mission, int kind)
{
  const SortieEvent *event = self->event;
  int side = sortie_phrase_read_word (event->subject, &mustangs_sides);
  int *points = self->chronicle->now.points;

  if (kind == MUSTANGS_EVENT_UNOPPOSED || kind == MUSTANGS_EVENT_FIGHT_OVER)
    mission->result = event->subject;

  if (kind == MUSTANGS_EVENT_FIGHT_OVER && sortie_chronicle_is_single_fight (self->chronicle))
    {
      points[MUSTANGS_ALLIES] = mission->points[MUSTANGS_ALLIES] = event->amount;
      points[MUSTANGS_AXIS] = mission->points[MUSTANGS_AXIS] = event->total;
    }

  if (kind == MUSTANGS_EVENT_SCORED && side >= 0)
    {
      mission->points[side] = event->amount;
      points[side] = event->total;
    }
}

static void
read_stint (SortieChronicler *self, SortieStint *stint, int kind)
{
  SortieStint *other = sortie_chronicler_get_stint (self, self->event->object);
  gboolean is_single = sortie_chronicle_is_single_fight (self->chronicle);

  if (kind == MUSTANGS_EVENT_HIT && other != NULL)
    {
      stint->damaged |= self->event->amount > 0;
      other->hits += self->event->amount;
    }

  if (kind == MUSTANGS_EVENT_ELIMINATED)
    {
      stint->shot_down = TRUE;
      stint->attacker = other != NULL ? other->career->pilot : SORTIE_NOTHING;
      self->chronicle->now.losses[stint->career->side]++;

      if (is_single)
        sortie_chronicler_seal_fate (self, stint->career, SORTIE_FATE_LOST);
    }

  if (kind == MUSTANGS_EVENT_ELIMINATED && other != NULL)
    {
      g_array_append_val (other->victims, self->event->subject);
      other->victories++;
      other->career->victories++;
    }

  if (kind == MUSTANGS_EVENT_BAILED_OUT)
    {
      stint->bailed_out = TRUE;
      if (is_single)
        sortie_chronicler_seal_fate (self, stint->career, SORTIE_FATE_SERVING);
    }

  stint->turned_back |= kind == MUSTANGS_EVENT_DISENGAGED;
}

static void
read_career (SortieChronicler *self, SortieCareer *career, int kind)
{
  const SortieStint *stint = sortie_chronicler_get_stint (self, career->pilot);

  switch (kind)
    {
    case MUSTANGS_EVENT_PILOT:
      if (self->day == 0)
        career->first_rank = career->rank = self->event->object;
      break;
    case MUSTANGS_EVENT_PROMOTED:
      career->rank = self->event->object;
      sortie_chronicler_note (self, career);
      break;
    case MUSTANGS_EVENT_PILOT_SITS_OUT:
      sortie_chronicler_note (self, career);
      break;
    case MUSTANGS_EVENT_PILOT_LOST:
      sortie_chronicler_seal_fate (self, career,
                                   stint != NULL && stint->bailed_out ? SORTIE_FATE_MISSING
                                                                      : SORTIE_FATE_LOST);
      break;
    case MUSTANGS_EVENT_PILOT_REPLACED:
      enlist (self, career->aircraft, MUSTANGS_WORD (qualities, MUSTANGS_QUALITY_INEXPERIENCED));
      break;
    default:
      break;
    }
}

void
sortie_chronicler_read_mustangs (SortieChronicler *self)
{
  const SortieEvent *event = self->event;
  int kind = sortie_phrase_read_word (event->kind, &mustangs_events);

  switch (kind)
    {
    case MUSTANGS_EVENT_SELECTED:
      read_selection (self);
      break;
    case MUSTANGS_EVENT_DAY:
      if (self->day == 0)
        enroll (self);
      sortie_chronicler_begin_day (self);
      break;
    case MUSTANGS_EVENT_PART:
      g_array_set_size (self->orders, 0);
      sortie_chronicler_end_mission (self);
      break;
    case MUSTANGS_EVENT_PILOT_REPLACED:
    case MUSTANGS_EVENT_AIRCRAFT_REPLACED:
    case MUSTANGS_EVENT_CAMPAIGN_OVER:
      sortie_chronicler_end_mission (self);
      break;
    case MUSTANGS_EVENT_ASSIGNED:
      g_array_append_vals (self->orders, event, 1);
      break;
    case MUSTANGS_EVENT_MISSION:
      begin_mission (self);
      break;
    case MUSTANGS_EVENT_PLACED:
    case MUSTANGS_EVENT_LAUNCHED:
      /* The enemy's orders are secret, so his pilots are known only as they appear. */
      sortie_chronicler_assign (self, event->subject);
      break;
    default:
      break;
    }

  SortieCareer *career = sortie_chronicler_get_career (self, event->subject);
  SortieStint *stint = sortie_chronicler_get_stint (self, event->subject);

  if (self->mission != NULL)
    read_result (self, self->mission, kind);
  if (stint != NULL)
    read_stint (self, stint, kind);
  if (career != NULL)
    read_career (self, career, kind);
}
