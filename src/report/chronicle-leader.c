/* Reads the events of the Leader games into a chronicle. */
#include "leader/duel.h"
#include "report/chronicler.h"
#include "report/phrases.h"

/* The tally of @day that @event changes while @side acts, or NULL. */
static int *
find_tally (SortieDayRecord *day, int side, const SortieEvent *event)
{
  int kind = sortie_phrase_read_word (event->kind, &sortie_events);
  gboolean is_correction = sortie_event_is_correction (event);
  SortieRef figure = is_correction ? event->object : event->subject;
  int stock = sortie_phrase_read_word (figure, &sortie_stocks);

  if (kind == SORTIE_EVENT_WAITING_STOCK)
    side = 1 - side;
  else if (kind != SORTIE_EVENT_STOCK && kind != SORTIE_EVENT_TRACK_MOVED && !is_correction)
    return NULL;

  if (stock == SORTIE_STOCK_VP)
    return &day->points[side];
  if (stock == SORTIE_STOCK_SO)
    return &day->so[side];
  if (sortie_ref_is (figure, &sortie_tracks))
    return &day->tracks[side][sortie_ref_get_value (figure)];

  return NULL;
}

void
sortie_chronicler_rewind_leader (SortieChronicle *chronicle)
{
  const SortieCampaign *campaign = sortie_campaign_of (chronicle->game);
  int side = (int)campaign->side;

  for (int each = 0; each < sortie_chronicle_count_sides (chronicle); each++)
    {
      const SortieCampaign *own = sortie_duel_get_campaign (chronicle->game, each);

      chronicle->now.points[each] = own->vp;
      chronicle->now.so[each] = own->so;
      memcpy (chronicle->now.tracks[each], own->tracks, sizeof own->tracks);
    }

  for (guint i = chronicle->log->len; i > 0; i--)
    {
      const SortieEvent *event = &g_array_index (chronicle->log, SortieEvent, i - 1);
      int *tally = find_tally (&chronicle->now, side, event);

      if (sortie_phrase_read_word (event->kind, &sortie_events) == SORTIE_EVENT_TURNOVER)
        side = 1 - side;
      if (tally != NULL)
        *tally = event->total - event->amount;
    }
}

static void
read_roll (SortieChronicler *self, const SortieRoll *roll)
{
  SortieStint *stint = sortie_chronicler_get_stint (self, roll->against);

  if (stint != NULL && !stint->shot_down && roll->by.number > 0)
    stint->attacker = roll->by;
}

static void
read_stint (SortieStint *stint, const SortieEvent *event)
{
  switch (sortie_phrase_read_word (event->kind, &sortie_events))
    {
    case SORTIE_EVENT_ENEMY_DESTROYED:
      if (sortie_phrase_is_enemy_aircraft (event->object))
        g_array_append_val (stint->victims, event->object);
      else
        stint->sites++;
      break;
    case SORTIE_EVENT_TARGET_HIT:
      stint->hits += event->amount;
      break;
    case SORTIE_EVENT_TARGET_DESTROYED:
      stint->destroyed_target = TRUE;
      break;
    case SORTIE_EVENT_SUPPRESSED:
      stint->covers++;
      break;
    case SORTIE_EVENT_ESCORT_BEGAN:
      stint->escorts++;
      break;
    case SORTIE_EVENT_PILOT_ABORTED:
      stint->turned_back = TRUE;
      break;
    case SORTIE_EVENT_WEAR:
      stint->damaged |=
          event->amount > 0
          && sortie_phrase_read_word (event->object, &sortie_wears) != SORTIE_WEAR_MAINTENANCE;
      break;
    case SORTIE_EVENT_CONDITION_CHANGED:
      stint->condition = event->object;
      break;
    case SORTIE_EVENT_STRESS:
      stint->stress += event->amount;
      break;
    case SORTIE_EVENT_XP:
      stint->xp += MAX (event->amount, 0);
      break;
    case SORTIE_EVENT_VICTORIES:
      stint->victories += event->amount;
      break;
    case SORTIE_EVENT_PILOT_LOST:
    case SORTIE_EVENT_SHOT_DOWN:
      stint->shot_down = TRUE;
      stint->bailed_out = stint->mission->side == SORTIE_SIDE_ALLIES;
      stint->bailed_out =
          stint->career->side == SORTIE_SIDE_ALLIES
          && sortie_phrase_read_word (event->kind, &sortie_events) == SORTIE_EVENT_SHOT_DOWN;
      if (!sortie_ref_equal (event->detail, SORTIE_CAUSE (ENEMY_FIRE)))
        stint->attacker = event->detail;
      break;
    default:
      break;
    }
}

static void
lose (SortieChronicler *self, SortieCareer *career, SortieFate fate)
{
  sortie_chronicler_seal_fate (self, career, fate);
  self->chronicle->now.losses[self->side]++;
}

static void
read_career (SortieChronicler *self, SortieCareer *career)
{
  const SortieEvent *event = self->event;

  switch (sortie_phrase_read_word (event->kind, &sortie_events))
    {
    case SORTIE_EVENT_STRESS:
      career->stress = event->total;
      break;
    case SORTIE_EVENT_VICTORIES:
      career->victories = event->total;
      break;
    case SORTIE_EVENT_PILOT_PROMOTED:
      career->rank = event->object;
      sortie_chronicler_note (self, career);
      break;
    case SORTIE_EVENT_PILOT_TRAINED:
    case SORTIE_EVENT_ACE:
    case SORTIE_EVENT_KAMIKAZE_NAMED:
    case SORTIE_EVENT_ZAMPOLIT_DEFIED:
    case SORTIE_EVENT_APPOINTED:
      sortie_chronicler_note (self, career);
      break;
    case SORTIE_EVENT_PILOT_LOST:
      lose (self, career, SORTIE_FATE_LOST);
      break;
    case SORTIE_EVENT_PILOT_SACRIFICED:
      lose (self, career, SORTIE_FATE_SACRIFICED);
      break;
    case SORTIE_EVENT_SHOT_DOWN:
      lose (self, career, SORTIE_FATE_MISSING);
      break;
    case SORTIE_EVENT_PILOT_RESCUED:
      sortie_chronicler_seal_fate (self, career, SORTIE_FATE_SERVING);
      sortie_chronicler_note (self, career);
      break;
    case SORTIE_EVENT_PILOT_SACKED:
      career->fate = SORTIE_FATE_SACKED;
      career->last_day = self->day;
      sortie_chronicler_note (self, career);
      break;
    default:
      break;
    }
}

/* The id of a corrected figure is the name of the pilot's field. */
static void
read_correction (SortieCareer *career, const SortieEvent *event)
{
  if (g_str_equal (sortie_ref_get_id (event->object).text, "stress"))
    career->stress = event->total;
  if (g_str_equal (sortie_ref_get_id (event->object).text, "victories"))
    career->victories = event->total;
}

static void
enlist (SortieChronicler *self)
{
  const SortiePilotCard *card = sortie_ref_get_card (self->event->subject, &sortie_pilot_cards);

  if (card == NULL)
    return;

  SortieCareer *career =
      sortie_chronicler_enlist (self, self->event->subject, sortie_ref_card (card->aircraft));

  career->first_rank = career->rank = self->event->object;
  sortie_chronicler_note (self, career);
}

static void
read_course (SortieChronicler *self)
{
  const SortieEvent *event = self->event;

  switch (sortie_phrase_read_word (event->kind, &sortie_events))
    {
    case SORTIE_EVENT_PILOT_JOINED:
      enlist (self);
      break;
    case SORTIE_EVENT_TURNOVER:
      self->side = sortie_phrase_read_word (event->subject, &sortie_sides) == SORTIE_SIDE_ALLIES;
      break;
    case SORTIE_EVENT_DAY_BEGAN:
      sortie_chronicler_begin_day (self);
      break;
    case SORTIE_EVENT_MISSION_BEGAN:
      sortie_chronicler_begin_mission (self, event->subject);
      break;
    case SORTIE_EVENT_PILOT_ASSIGNED:
    case SORTIE_EVENT_RIDER_NAMED:
      sortie_chronicler_assign (self, event->subject);
      break;
    case SORTIE_EVENT_EVENT_DRAWN:
    case SORTIE_EVENT_TURN_BEGAN:
      sortie_chronicler_take_off (self);
      break;
    case SORTIE_EVENT_MISSION_ENDED:
      if (self->mission != NULL)
        self->mission->result = event->object;
      break;
    case SORTIE_EVENT_DEBRIEFED:
      sortie_chronicler_end_mission (self);
      break;
    default:
      break;
    }
}

void
sortie_chronicler_read_leader (SortieChronicler *self)
{
  const SortieEvent *event = self->event;
  SortieDayRecord *now = &self->chronicle->now;
  SortieCareer *career = sortie_chronicler_get_career (self, event->subject);
  SortieStint *stint = sortie_chronicler_get_stint (self, event->subject);
  int *tally = find_tally (now, self->side, event);

  if (tally != NULL)
    *tally = event->total;

  for (int side = 0; side < SORTIE_N_SIDES && self->mission != NULL; side++)
    if (tally == &now->points[side])
      self->mission->points[side] += event->amount;

  if (event->roll != NULL)
    read_roll (self, event->roll);
  if (stint != NULL)
    read_stint (stint, event);
  if (career != NULL)
    read_career (self, career);
  if (career != NULL && sortie_event_is_correction (event))
    read_correction (career, event);

  read_course (self);
}
