#include "app/sound.h"

#include <gtk/gtk.h>

#include "app/pace.h"
#include "app/settings.h"
#include "config.h"
#include "leader/events.h"
#include "mustangs/play-words.h"

static SortieSound
get_roll_sound (const SortieRoll *roll)
{
  if (sortie_ref_is (roll->kind, &sortie_rolls))
    switch (sortie_ref_get_value (roll->kind))
      {
      case SORTIE_ROLL_SITE_ATTACK:
      case SORTIE_ROLL_BANDIT_ATTACK:
      case SORTIE_ROLL_BOMBER_ATTACK:
      case SORTIE_ROLL_GUN_ATTACK:
      case SORTIE_ROLL_DEFENSIVE_FIRE:
        return SORTIE_SOUND_GUNS;
      default:
        break;
      }

  return roll->fixed ? SORTIE_SOUND_NONE : SORTIE_SOUND_DICE;
}

static SortieSound
get_fight_sound (const SortieEvent *event)
{
  switch (sortie_event_get_fight_kind (event))
    {
    case MUSTANGS_EVENT_FIRED:
      return SORTIE_SOUND_GUNS;
    case MUSTANGS_EVENT_HIT:
      return event->amount > 0 ? SORTIE_SOUND_HIT : SORTIE_SOUND_NONE;
    case MUSTANGS_EVENT_ELIMINATED:
      return SORTIE_SOUND_BLAST;
    default:
      return SORTIE_SOUND_NONE;
    }
}

SortieSound
sortie_event_get_sound (const SortieEvent *event)
{
  if (sortie_event_is_bookkeeping (event))
    return SORTIE_SOUND_NONE;
  if (event->roll != NULL)
    return get_roll_sound (event->roll);

  switch (sortie_event_get_kind (event))
    {
    case SORTIE_EVENT_TARGET_HIT:
    case SORTIE_EVENT_ENEMY_DESTROYED:
      return SORTIE_SOUND_HIT;
    case SORTIE_EVENT_TARGET_DESTROYED:
    case SORTIE_EVENT_PILOT_LOST:
    case SORTIE_EVENT_PILOT_SACRIFICED:
    case SORTIE_EVENT_SHOT_DOWN:
    case SORTIE_EVENT_DETONATION:
      return SORTIE_SOUND_BLAST;
    default:
      return get_fight_sound (event);
    }
}

void
sortie_sound_play (SortieSound sound)
{
  static const char *const paths[SORTIE_N_SOUNDS] = {
    [SORTIE_SOUND_DICE] = RESOURCE_PREFIX "/sounds/dice.wav",
    [SORTIE_SOUND_GUNS] = RESOURCE_PREFIX "/sounds/guns.wav",
    [SORTIE_SOUND_HIT] = RESOURCE_PREFIX "/sounds/hit.wav",
    [SORTIE_SOUND_BLAST] = RESOURCE_PREFIX "/sounds/blast.wav",
  };
  /* Each is opened when first heard, so that start-up does not wait for the back end. */
  static GtkMediaStream *streams[SORTIE_N_SOUNDS];

  if (!g_settings_get_boolean (sortie_settings_get (), "sound"))
    return;

  if (streams[sound] == NULL)
    streams[sound] = gtk_media_file_new_for_resource (paths[sound]);

  gtk_media_stream_seek (streams[sound], 0);
  gtk_media_stream_play (streams[sound]);
}
