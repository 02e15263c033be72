/* The fight as one seat pictures it, and what the places in it are worth in victory points. */
#pragma once

#include "core/roll.h"
#include "mustangs/fight.h"

G_BEGIN_DECLS

typedef struct
{
  const MustangsScenario *scenario;
  const MustangsFight *fight; /* for the charts, the rules and the clock; never for its units */
  MustangsUnit
      units[MUSTANGS_MAX_UNITS]; /* those in the fight, without what the seat cannot know */
  int n_units;
  guint calls; /* a bit for each MustangsCall that the seat has received */
  int quarry;  /* the number of an enemy that a teammate wants attacked, or 0 */
  int menace;  /* and of one that he warns of */
} MustangsPicture;

#define MUSTANGS_EACH_ENEMY(enemy, picture, unit)                                                  \
  MUSTANGS_EACH_FLYING (enemy, picture)                                                            \
    if (mustangs_unit_get_side (enemy) != mustangs_unit_get_side (unit))

/* A unit whose secrets are kept counts as unhurt, fully armed, average and aware of everyone. */
void mustangs_picture_init (MustangsPicture *picture, const SortieGame *game, MustangsSeat seat);

const MustangsUnit *mustangs_picture_find (const MustangsPicture *picture, SortieRef unit);

static inline gboolean
mustangs_picture_has_call (const MustangsPicture *picture, MustangsCall call)
{
  return (picture->calls & 1U << call) != 0;
}

/* NULL if no enemy is on the board. */
const MustangsUnit *mustangs_picture_find_nearest (const MustangsPicture *picture,
                                                   const MustangsUnit *unit);

/* What @hits in all on @unit are worth to its enemy, with the kill that they bring nearer. */
double mustangs_rate_hits (const MustangsFight *fight, const MustangsUnit *unit, int hits);

/* What a fire @roll at @target can be expected to add to that. */
double
mustangs_rate_roll (const MustangsFight *fight, const MustangsUnit *target, const SortieRoll *roll);

/* 0 if the shot is not possible. */
double mustangs_rate_shot (const MustangsFight *fight,
                           const MustangsUnit *firer,
                           const MustangsUnit *target);

/* How much better placed @unit is than @enemy for shots still to come. */
double mustangs_rate_posture (const MustangsUnit *unit, const MustangsUnit *enemy);

/* For a marked @unit: the shot that it may take, less those that it may suffer, and its posture. */
double mustangs_rate_course (const MustangsPicture *picture, const MustangsUnit *unit);

G_END_DECLS
