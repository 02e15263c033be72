/* What stands on the map of a campaign that is being edited. Each change is one step for undo, and
 * leaves every target that it touches in the zone that its distance from the base calls for. */
#pragma once

#include "app/leader/coastline.h"
#include "files/draft.h"

G_BEGIN_DECLS

typedef enum
{
  SORTIE_MAP_SPOT_BASE,
  SORTIE_MAP_SPOT_LANDMARK,
  SORTIE_MAP_SPOT_TARGET,
} SortieMapSpotKind;

typedef struct
{
  SortieMapSpotKind kind;
  char *key;    /* tells it from the others, and stays the same while it moves */
  char *path;   /* of its record in the card */
  char *name;   /* of the place, translated, or NULL */
  char *target; /* a target card's id, or NULL */
  int zone;     /* of a target */
  int index;    /* in its list */
  SortieLocation location;
} SortieMapSpot;

/* Of SortieMapSpot, the base first. They are read from the text, so faults do not hide them. */
GPtrArray *sortie_spots_list (SortieDraftCard *campaign);
const SortieMapSpot *sortie_spots_find (const GPtrArray *spots, const char *key);

/* Where the zone ends, in km from the base. */
int sortie_spots_get_reach (SortieDraftCard *campaign, int zone);

void sortie_spots_place_base (SortieDraftCard *campaign, SortieLocation location);

/* The key of the new spot is the caller's to free. */
char *
sortie_spots_add_landmark (SortieDraftCard *campaign, const char *name, SortieLocation location);

/* Adds the target with the id @target, or moves it if it is there; that id is its key. A campaign
 * without a base gets one nearby. */
void
sortie_spots_place_target (SortieDraftCard *campaign, const char *target, SortieLocation location);

void sortie_spots_move (SortieDraftCard *campaign, const char *key, SortieLocation location);

/* For a target or landmark. A zone goes with its last target. */
void sortie_spots_remove (SortieDraftCard *campaign, const char *key);

G_END_DECLS
