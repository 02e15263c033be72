/* How much an event matters, and which way. */
#include "report/mustangs.h"
#include "report/phrases.h"

/* For whoever suffers or flies it. */
static SortieTone
judge_outcome (int outcome)
{
  switch (outcome)
    {
    case SORTIE_OUTCOME_HIT:
    case SORTIE_OUTCOME_SUCCESS:
    case SORTIE_OUTCOME_RESCUED:
    case SORTIE_OUTCOME_RESCUED_UNDER_FIRE:
    case SORTIE_OUTCOME_SHIFT:
    case SORTIE_OUTCOME_SHIFT_AND_FATIGUE:
    case SORTIE_OUTCOME_GAIN_1:
    case SORTIE_OUTCOME_GAIN_2:
    case SORTIE_OUTCOME_GAIN_4:
    case SORTIE_OUTCOME_AIM_1:
    case SORTIE_OUTCOME_AIM_2:
    case SORTIE_OUTCOME_AIM_4:
    case SORTIE_OUTCOME_ESCAPE:
    case SORTIE_OUTCOME_REVERSE:
      return SORTIE_TONE_GOOD;
    case SORTIE_OUTCOME_STRESSED:
    case SORTIE_OUTCOME_RATTLED:
    case SORTIE_OUTCOME_MINOR_DAMAGE:
    case SORTIE_OUTCOME_MAINTENANCE:
    case SORTIE_OUTCOME_MISTAKE:
    case SORTIE_OUTCOME_FATIGUE:
    case SORTIE_OUTCOME_LOSE_1:
    case SORTIE_OUTCOME_LOSE_2:
    case SORTIE_OUTCOME_SPOIL_1:
      return SORTIE_TONE_WORRYING;
    case SORTIE_OUTCOME_DAMAGED:
    case SORTIE_OUTCOME_DESTROYED:
    case SORTIE_OUTCOME_MISSING:
      return SORTIE_TONE_BAD;
    default:
      return SORTIE_TONE_PLAIN;
    }
}

static SortieTone
judge_roll (const SortieRoll *roll)
{
  SortieTone tone = judge_outcome (sortie_phrase_read_word (roll->outcome, &sortie_outcomes));

  if (tone == SORTIE_TONE_PLAIN || !sortie_ref_equal (roll->kind, SORTIE_ROLL (BANDIT_MANEUVER)))
    return tone;

  return tone == SORTIE_TONE_GOOD ? SORTIE_TONE_WORRYING : SORTIE_TONE_GOOD;
}

static SortieTone
judge_gain (int gain)
{
  if (gain == 0)
    return SORTIE_TONE_PLAIN;

  return gain > 0 ? SORTIE_TONE_GOOD : SORTIE_TONE_WORRYING;
}

static SortieTone
judge_condition (int condition)
{
  if (condition == SORTIE_CONDITION_UNFIT)
    return SORTIE_TONE_BAD;

  return condition == SORTIE_CONDITION_SHAKEN ? SORTIE_TONE_WORRYING : SORTIE_TONE_GOOD;
}

static SortieTone
judge_wear (const SortieEvent *event)
{
  int wear = sortie_phrase_read_word (event->object, &sortie_wears);

  if (event->amount <= 0 || wear == SORTIE_WEAR_MAINTENANCE)
    return SORTIE_TONE_PLAIN;

  return wear == SORTIE_WEAR_DAMAGED ? SORTIE_TONE_BAD : SORTIE_TONE_WORRYING;
}

static SortieTone
judge_leader_event (const SortieEvent *event)
{
  if (event->roll != NULL)
    return judge_roll (event->roll);

  switch (sortie_phrase_read_word (event->kind, &sortie_events))
    {
    case SORTIE_EVENT_PILOT_PROMOTED:
    case SORTIE_EVENT_ENEMY_REMOVED:
    case SORTIE_EVENT_TARGET_HIT:
    case SORTIE_EVENT_TARGET_DESTROYED:
    case SORTIE_EVENT_CRITICAL_HIT:
    case SORTIE_EVENT_OVERKILL:
    case SORTIE_EVENT_ENEMY_DESTROYED:
    case SORTIE_EVENT_CHANCE_TAKEN:
    case SORTIE_EVENT_SUPPRESSED:
    case SORTIE_EVENT_SPIRIT_RESTORED:
    case SORTIE_EVENT_ACE:
    case SORTIE_EVENT_ACE_BONUS:
    case SORTIE_EVENT_ESCORT_BEGAN:
    case SORTIE_EVENT_TASK_DONE:
    case SORTIE_EVENT_DETONATION:
    case SORTIE_EVENT_PILOT_RESCUED:
    case SORTIE_EVENT_TARGET_DAMAGED:
      return SORTIE_TONE_GOOD;
    case SORTIE_EVENT_PILOT_ABORTED:
    case SORTIE_EVENT_CREW_FATIGUED:
    case SORTIE_EVENT_PILOT_GROUNDED:
    case SORTIE_EVENT_ESCORT_ENDED:
    case SORTIE_EVENT_ESCALATION:
    case SORTIE_EVENT_PILOT_SACKED:
      return SORTIE_TONE_WORRYING;
    case SORTIE_EVENT_PILOT_LOST:
    case SORTIE_EVENT_PILOT_SACRIFICED:
    case SORTIE_EVENT_BANKRUPT:
    case SORTIE_EVENT_SHOT_DOWN:
    case SORTIE_EVENT_PILOT_MISSING:
    case SORTIE_EVENT_CAMPAIGN_LOST:
      return SORTIE_TONE_BAD;
    case SORTIE_EVENT_STRESS:
      return event->amount > 0 ? SORTIE_TONE_WORRYING : SORTIE_TONE_PLAIN;
    case SORTIE_EVENT_CONDITION_CHANGED:
      return judge_condition (sortie_phrase_read_word (event->object, &sortie_conditions));
    case SORTIE_EVENT_WEAR:
      return judge_wear (event);
    case SORTIE_EVENT_POSITION_CHANGED:
      return judge_gain (sortie_phrase_read_word (event->detail, &sortie_positions)
                         - SORTIE_POSITION_NEUTRAL);
    case SORTIE_EVENT_MISSION_ENDED:
      return judge_gain (sortie_ref_equal (event->object, SORTIE_OUTCOME (DESTROYED)) ? 1 : -1);
    case SORTIE_EVENT_STOCK:
      return sortie_phrase_read_word (event->subject, &sortie_stocks) == SORTIE_STOCK_VP
                 ? judge_gain (event->amount)
                 : SORTIE_TONE_PLAIN;
    case SORTIE_EVENT_TRACK_MOVED:
      /* Escalation cuts both ways. */
      return sortie_phrase_read_word (event->subject, &sortie_tracks) == SORTIE_TRACK_OPS
                 ? SORTIE_TONE_PLAIN
                 : judge_gain (event->amount);
    case SORTIE_EVENT_CAMPAIGN_ENDED:
      return judge_gain (SORTIE_GRADE_ADEQUATE
                         - sortie_phrase_read_word (event->subject, &sortie_grades));
    default:
      return SORTIE_TONE_PLAIN;
    }
}

SortieTone
sortie_report_tone_for (const SortieEvent *event, int seat)
{
  int side;
  SortieTone tone = sortie_phrase_mustangs_tone (event, &side);

  if (side < 0)
    return judge_leader_event (event);
  if (seat < 0 || tone == SORTIE_TONE_PLAIN || (int)mustangs_seat_get_side (seat) == side)
    return tone;

  return tone == SORTIE_TONE_GOOD ? SORTIE_TONE_WORRYING : SORTIE_TONE_GOOD;
}

SortieTone
sortie_report_tone (const SortieEvent *event)
{
  return sortie_report_tone_for (event, -1);
}

static int
find_mustangs_heading_level (MustangsEventKind kind)
{
  switch (kind)
    {
    case MUSTANGS_EVENT_DAY:
      return 1;
    case MUSTANGS_EVENT_PART:
    case MUSTANGS_EVENT_MISSION:
      return 2;
    case MUSTANGS_EVENT_TURN:
      return 3;
    case MUSTANGS_EVENT_IMPULSE:
      return 4;
    default:
      return 0;
    }
}

int
sortie_report_heading_level (const SortieEvent *event)
{
  if (sortie_ref_is (event->kind, &mustangs_events))
    return find_mustangs_heading_level (sortie_ref_get_value (event->kind));

  switch (sortie_phrase_read_word (event->kind, &sortie_events))
    {
    case SORTIE_EVENT_DAY_BEGAN:
      return 1;
    case SORTIE_EVENT_MISSION_BEGAN:
      return 2;
    case SORTIE_EVENT_TURN_BEGAN:
    case SORTIE_EVENT_MISSION_ENDED:
      return 3;
    default:
      return 0;
    }
}
