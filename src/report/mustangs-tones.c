/* Whom an event of Mustangs helps or hurts. */
#include "report/mustangs.h"

/* -1 for a ref that belongs to no side. */
static int
find_side (SortieRef ref)
{
  if (sortie_ref_is (ref, &mustangs_fighter_cards))
    return (int)((const MustangsFighter *)ref.term)->side;
  if (sortie_ref_is (ref, &mustangs_seats))
    return (int)mustangs_seat_get_side (sortie_ref_get_value (ref));
  if (sortie_ref_is (ref, &mustangs_sides) || sortie_ref_is (ref, &mustangs_pilots))
    return sortie_ref_get_value (ref);

  switch (sortie_phrase_read_word (ref, &mustangs_results))
    {
    case MUSTANGS_RESULT_ALLIED_VICTORY:
    case MUSTANGS_RESULT_ALLIED_MARGINAL:
    case MUSTANGS_RESULT_ALLIED_ABSOLUTE:
      return MUSTANGS_ALLIES;
    case MUSTANGS_RESULT_AXIS_VICTORY:
    case MUSTANGS_RESULT_AXIS_MARGINAL:
    case MUSTANGS_RESULT_AXIS_ABSOLUTE:
      return MUSTANGS_AXIS;
    default:
      return -1;
    }
}

/* For whoever rolls. */
static SortieTone
judge_roll (const SortieRoll *roll)
{
  switch (sortie_phrase_read_word (roll->outcome, &mustangs_outcomes))
    {
    case MUSTANGS_OUTCOME_HIT:
    case MUSTANGS_OUTCOME_SUCCESS:
      return SORTIE_TONE_GOOD;
    case MUSTANGS_OUTCOME_FIRE:
      return SORTIE_TONE_BAD;
    default:
      return SORTIE_TONE_PLAIN;
    }
}

/* For its subject. */
static SortieTone
judge_event (const SortieEvent *event)
{
  switch (sortie_phrase_read_word (event->kind, &mustangs_events))
    {
    case MUSTANGS_EVENT_FIRE_OUT:
    case MUSTANGS_EVENT_BAILED_OUT:
    case MUSTANGS_EVENT_UNOPPOSED:
    case MUSTANGS_EVENT_PROMOTED:
    case MUSTANGS_EVENT_FIGHT_OVER:
    case MUSTANGS_EVENT_CAMPAIGN_OVER:
      return SORTIE_TONE_GOOD;
    case MUSTANGS_EVENT_HIT:
      return event->amount > 0 ? SORTIE_TONE_WORRYING : SORTIE_TONE_PLAIN;
    case MUSTANGS_EVENT_OUT_OF_AMMUNITION:
    case MUSTANGS_EVENT_DAMAGED:
    case MUSTANGS_EVENT_PILOT_SITS_OUT:
    case MUSTANGS_EVENT_AIRCRAFT_SITS_OUT:
      return SORTIE_TONE_WORRYING;
    case MUSTANGS_EVENT_CAUGHT_FIRE:
    case MUSTANGS_EVENT_ELIMINATED:
    case MUSTANGS_EVENT_PILOT_LOST:
      return SORTIE_TONE_BAD;
    default:
      return SORTIE_TONE_PLAIN;
    }
}

SortieTone
sortie_phrase_mustangs_tone (const SortieEvent *event, int *side)
{
  *side = find_side (event->roll != NULL ? event->roll->by : event->subject);

  return event->roll != NULL ? judge_roll (event->roll) : judge_event (event);
}
