/* What the counter of a pilot, an enemy or the target shows. */
#pragma once

#include "core/event.h"
#include "leader/campaign.h"

G_BEGIN_DECLS

typedef enum
{
  SORTIE_FORM_AIRCRAFT,
  SORTIE_FORM_SITE,
  SORTIE_FORM_SPECIAL_SITE,
  SORTIE_FORM_TARGET,
} SortieForm;

typedef struct
{
  SortieRef ref;
  SortieForm form;
  int area;         /* a SortieArea, or SORTIE_TRAY */
  const char *side; /* the style class that colors it */

  const char *icon;
  char *name;
  char *description; /* its whole state, for a screen reader */
  gboolean objective;
  gboolean spent; /* it has had its turn */
  gboolean destroyed;

  /* Aircraft */
  float heading;        /* in degrees, clockwise from the north */
  const char *tag;      /* the altitude or rank, or NULL */
  const char *tag_icon; /* stands in for @tag on a small counter */
  gboolean high;
  const char *wear_icon;
  int lean; /* toward the other aircraft of a dogfight: 1 to the east, -1 to the west */

  /* A pilot in a dogfight */
  SortieRef foe;
  SortiePosition position;
  char *position_tag;

  /* The target */
  int hits;
  int hits_needed;
} SortieLook;

/* Everything on the display, the target first, as an array that owns its SortieLook pointers. What
 * @event (may be NULL) has just destroyed is still among them. */
GPtrArray *sortie_look_list (const SortieCampaign *campaign, const SortieEvent *event);

const char *sortie_look_get_altitude_icon (SortieAltitude altitude);

G_END_DECLS
