/* What the counter of a pilot, an enemy or the target shows. */
#pragma once

#include "core/event.h"
#include "leader/campaign.h"

G_BEGIN_DECLS

typedef enum
{
  SORTIE_FORM_AIRCRAFT,
  SORTIE_FORM_SITE,
  SORTIE_FORM_SAM_SITE, /* any site of the radar age */
  SORTIE_FORM_SPECIAL_SITE,
  SORTIE_FORM_TARGET,
} SortieCounterForm;

typedef struct
{
  SortieRef ref;
  SortieCounterForm form;
  int area;         /* a SortieArea, or SORTIE_TRAY */
  const char *side; /* the style class that colors it */

  const char *icon;
  char *name;
  const char *brief_name; /* stands in for a name that does not fit; may be NULL */
  char *description;      /* its whole state, for a screen reader */
  gboolean objective;
  gboolean spent; /* it has had its turn */
  gboolean destroyed;
  int n_shots; /* aimed at it, and not yet rolled for */

  /* Aircraft */
  float heading;        /* in degrees, clockwise from the north */
  const char *tag;      /* the altitude, rank or range, or NULL */
  const char *tag_icon; /* stands in for @tag on a small counter */
  gboolean high;
  gboolean jet; /* a friend on the scope */
  const char *wear_icon;
  const char *duty_icon; /* it is jamming, escorting, escorted or controlled */
  int n_missiles;
  int n_bombs;
  SortieRef escort; /* of an enemy */
  int lean;         /* toward the other aircraft of a dogfight: 1 to the east, -1 to the west */

  /* A pilot in a dogfight */
  SortieRef foe;
  SortiePosition position;
  char *position_tag;

  /* A site */
  guint seen; /* a bit for each area in its angle of attack; 0 if it has none */
  gboolean radar;

  /* The target */
  int hits;
  int hits_needed;
} SortieLook;

/* Everything on the display, the target first, as an array that owns its SortieLook pointers. What
 * @event (may be NULL) has just destroyed is still among them. */
GPtrArray *sortie_look_list (const SortieCampaign *campaign, const SortieEvent *event);

const char *sortie_look_get_altitude_icon (SortieAltitude altitude);

/* "R2". */
char *sortie_look_abridge_range (int range);

G_END_DECLS
