/* What a maneuver would lead to, as far as a seat can tell. The game given is that seat's view. */
#pragma once

#include "core/odds.h"
#include "mustangs/fight.h"

G_BEGIN_DECLS

#define SORTIE_MAX_ARC 128

typedef struct
{
  MustangsUnit enemy; /* as it would be at the shot */
  MustangsHex own;    /* where the aircraft itself would be */
  int impulse;
  double chance; /* of at least one hit */
  gboolean sure; /* it rests on no maneuver yet to be marked, tally yet to be made or new turn */
} SortieForeseenShot;

/* At most one for each enemy; the sure ones first, and then the likelier. */
typedef struct
{
  SortieForeseenShot shots[MUSTANGS_MAX_SIDE_UNITS];
  int n_shots;
} SortieForeseenShots;

typedef struct
{
  MustangsUnit marked; /* now, with the maneuver marked */
  MustangsUnit ghost;  /* on completing it */
  int n_impulses;      /* from now */
  int turn;            /* of arrival; it may lie after the last */
  int impulse;
  gboolean next_turn; /* a change phase comes first, and may alter all of this */

  SortieForeseenShots
      offered; /* on arrival. An enemy is taken to fly straight on past its marker. */
  SortieForeseenShots
      suffered; /* on the way and until it moves on, if the enemy marks what is worst */
} SortieGhostOutlook;

/* A hex that an aircraft can fire into. The modifier depends on the target's facing. */
typedef struct
{
  MustangsHex hex;
  int worst;
  int best;
} SortieArcHex;

/* The impulse of the turn, from 1, that comes @n_impulses from now. */
int sortie_impulse_after (const MustangsFight *fight, int n_impulses);

void sortie_outlook_trace (SortieGhostOutlook *outlook,
                           const SortieGame *game,
                           const MustangsUnit *unit,
                           MustangsManeuver maneuver);

/* Returns how many hexes there are. */
int sortie_list_arc (const MustangsCharts *charts,
                     const MustangsUnit *firer,
                     SortieArcHex arc[SORTIE_MAX_ARC]);

G_END_DECLS
