#include "app/pace.h"

#include "app/settings.h"
#include "leader/events.h"
#include "mustangs/play-words.h"
#include "mustangs/refs.h"

/* At the normal pace, in milliseconds. */
enum
{
  STEP = 160,
  GLANCE = 350,
  LOOK = 1000,
  READ = 2600,
};

int
sortie_event_get_kind (const SortieEvent *event)
{
  return sortie_ref_is (event->kind, &sortie_events) ? sortie_ref_get_value (event->kind) : -1;
}

int
sortie_event_get_fight_kind (const SortieEvent *event)
{
  return sortie_ref_is (event->kind, &mustangs_events) ? sortie_ref_get_value (event->kind) : -1;
}

static gboolean
is_fight_roll (const SortieEvent *event, MustangsRollKind kind)
{
  return event->roll != NULL && sortie_ref_equal (event->roll->kind, MUSTANGS_WORD (rolls, kind));
}

static gboolean
is_fight_bookkeeping (const SortieEvent *event)
{
  switch (sortie_event_get_fight_kind (event))
    {
    case MUSTANGS_EVENT_SELECTED:
    case MUSTANGS_EVENT_PILOT:
    case MUSTANGS_EVENT_PLACED:
    case MUSTANGS_EVENT_IMPULSE:
    case MUSTANGS_EVENT_MOVED:
    case MUSTANGS_EVENT_COMPLETED:
      return TRUE;
    default:
      /* Every pilot looks about in every impulse, and what he finds is an event of its own. */
      return is_fight_roll (event, MUSTANGS_ROLL_SPOT);
    }
}

gboolean
sortie_event_is_bookkeeping (const SortieEvent *event)
{
  switch (sortie_event_get_kind (event))
    {
    case SORTIE_EVENT_PILOT_JOINED:
      return sortie_ref_equal (event->detail, SORTIE_CAUSE (SET_UP));
    case SORTIE_EVENT_TARGET_DRAWN:
    case SORTIE_EVENT_ENEMY_PLACED:
    case SORTIE_EVENT_PILOT_ASSIGNED:
    case SORTIE_EVENT_WEAPON_LOADED:
    case SORTIE_EVENT_ANGLE_DRAWN:
    case SORTIE_EVENT_PILOT_PLACED:
    case SORTIE_EVENT_STRESS:
    case SORTIE_EVENT_AWARENESS:
    case SORTIE_EVENT_DEBRIEFED:
    case SORTIE_EVENT_STOCK:
    case SORTIE_EVENT_WAITING_STOCK:
    case SORTIE_EVENT_XP:
    case SORTIE_EVENT_VICTORIES:
      return TRUE;
    default:
      return is_fight_bookkeeping (event);
    }
}

static guint
get_fight_dwell (const SortieEvent *event, gboolean is_last)
{
  switch (sortie_event_get_fight_kind (event))
    {
    case MUSTANGS_EVENT_MESSAGE_RECEIVED:
    case MUSTANGS_EVENT_FIGHT_OVER:
      return READ;
    case MUSTANGS_EVENT_CAUGHT_FIRE:
    case MUSTANGS_EVENT_ELIMINATED:
    case MUSTANGS_EVENT_DISENGAGED:
    case MUSTANGS_EVENT_MISSION:
    case MUSTANGS_EVENT_UNOPPOSED:
      return LOOK;
    case MUSTANGS_EVENT_FIRED:
    case MUSTANGS_EVENT_HIT:
    case MUSTANGS_EVENT_DAMAGED:
    case MUSTANGS_EVENT_SPOTTED:
      return GLANCE;
    case MUSTANGS_EVENT_MOVED:
      return STEP;
    case MUSTANGS_EVENT_PLACED:
    case MUSTANGS_EVENT_MARKED:
    case MUSTANGS_EVENT_CHANGED:
      return is_last ? 0 : STEP;
    default:
      return 0;
    }
}

static guint
get_normal_dwell (const SortieEvent *event, gboolean is_last)
{
  if (is_fight_roll (event, MUSTANGS_ROLL_SPOT) || is_fight_roll (event, MUSTANGS_ROLL_LOCATION)
      || is_fight_roll (event, MUSTANGS_ROLL_ENGINE))
    return 0;
  if (event->roll != NULL)
    return sortie_ref_equal (event->roll->kind, SORTIE_ROLL (BANDIT_CHOICE)) ? GLANCE : LOOK;

  switch (sortie_event_get_kind (event))
    {
    case SORTIE_EVENT_EVENT_DRAWN:
      return READ;
    case SORTIE_EVENT_TARGET_DESTROYED:
    case SORTIE_EVENT_OVERKILL:
    case SORTIE_EVENT_PILOT_LOST:
    case SORTIE_EVENT_PILOT_SACRIFICED:
    case SORTIE_EVENT_SHOT_DOWN:
    case SORTIE_EVENT_DETONATION:
    case SORTIE_EVENT_TASK_DONE:
    case SORTIE_EVENT_PLOY_USED:
    case SORTIE_EVENT_MISSION_ENDED:
      return LOOK;
    case SORTIE_EVENT_ENEMY_MOVED:
    case SORTIE_EVENT_ENEMY_REMOVED:
    case SORTIE_EVENT_ENEMY_DESTROYED:
    case SORTIE_EVENT_PILOT_MOVED:
    case SORTIE_EVENT_BOGEY_REVEALED:
    case SORTIE_EVENT_ESCORT_BEGAN:
    case SORTIE_EVENT_NUKE_DROPPED:
    case SORTIE_EVENT_ENGAGED:
    case SORTIE_EVENT_POSITION_CHANGED:
    case SORTIE_EVENT_TARGET_HIT:
    case SORTIE_EVENT_CONDITION_CHANGED:
      return is_last ? 0 : GLANCE;
    default:
      return get_fight_dwell (event, is_last);
    }
}

static guint
apply_pace (guint dwell)
{
  if (sortie_setting_is ("pace", "slow"))
    return dwell * 2;

  return sortie_setting_is ("pace", "fast") || sortie_setting_is ("pace", "instant") ? dwell * 2 / 5
                                                                                     : dwell;
}

guint
sortie_event_get_dwell (const SortieEvent *event, gboolean is_last)
{
  guint dwell = get_normal_dwell (event, is_last);

  return dwell == 0 || sortie_setting_is ("pace", "instant") ? 0 : apply_pace (dwell);
}

guint
sortie_event_get_replay_dwell (const SortieEvent *event)
{
  guint dwell = get_normal_dwell (event, FALSE);

  if (dwell == 0 && sortie_event_is_bookkeeping (event))
    return 0;

  return apply_pace (dwell > 0 ? dwell : GLANCE);
}
