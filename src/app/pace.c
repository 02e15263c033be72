#include "app/pace.h"

#include "app/settings.h"
#include "leader/events.h"

/* At the normal pace, in milliseconds. */
enum
{
  GLANCE = 350,
  LOOK = 1000,
  READ = 2600,
};

int
sortie_event_get_kind (const SortieEvent *event)
{
  return sortie_ref_is (event->kind, &sortie_events) ? sortie_ref_get_value (event->kind) : -1;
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
    case SORTIE_EVENT_XP:
    case SORTIE_EVENT_VICTORIES:
      return TRUE;
    default:
      return FALSE;
    }
}

static guint
get_normal_dwell (const SortieEvent *event, gboolean is_last)
{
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
      return 0;
    }
}

guint
sortie_event_get_dwell (const SortieEvent *event, gboolean is_last)
{
  guint dwell = get_normal_dwell (event, is_last);

  if (dwell == 0 || sortie_setting_is ("pace", "instant"))
    return 0;
  if (sortie_setting_is ("pace", "slow"))
    return dwell * 2;

  return sortie_setting_is ("pace", "fast") ? dwell * 2 / 5 : dwell;
}
