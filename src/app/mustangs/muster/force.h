/* A side's aircraft and pilots while they are being chosen. The rules judge a force by the answers
 * that would select it, so every game here stands at a question of MUSTANGS_ASK_SELECT. */
#pragma once

#include "core/match.h"
#include "mustangs/fight.h"

G_BEGIN_DECLS

typedef struct
{
  const MustangsFighter *fighter;
  MustangsQuality quality;
} SortieRecruit;

typedef struct
{
  SortieRecruit picks[MUSTANGS_MAX_SIDE_UNITS];
  int n_picks;
} SortieForce;

/* No force takes more answers than this, with "done". */
#define SORTIE_MAX_FORCE_ANSWERS (2 * MUSTANGS_MAX_SIDE_UNITS + 1)

/* The units that @side has in @fight. */
SortieForce sortie_force_of (const MustangsFight *fight, MustangsSide side);

/* Whether they have the same aircraft and pilots, in any order. */
gboolean sortie_force_equal (const SortieForce *force, const SortieForce *other);

/* Takes all aircraft of the first one's type out of @force, and returns them. */
SortieForce sortie_force_take_type (SortieForce *force);

/* For aircraft of one type: "2 × P-51D Mustang", and "Ace · Green". */
char *sortie_force_name_type (const SortieForce *alike);
char *sortie_force_name_pilots (const SortieForce *alike);

/* A side's pilots, as what their personas belong to: in a campaign a line of the log, and otherwise
 * the aircraft. */
typedef struct
{
  SortieRef subjects[MUSTANGS_MAX_SIDE_UNITS];
  const MustangsFighter *fighters[MUSTANGS_MAX_SIDE_UNITS];
  int count;
} SortieFliers;

SortieFliers sortie_fliers_of (const MustangsFight *fight, MustangsSide side);

/* The next answer on the way to @force, which may be refused. The last is "done". */
const SortieAction *sortie_force_get_answer (const SortieForce *force,
                                             const SortieGame *game,
                                             const SortieQuestion *question);

/* Answers up to "done" or the first refusal, and returns that action without giving it. */
const SortieAction *sortie_force_select (const SortieForce *force, SortieMatch *match);

/* The action that adds @fighter with the pilot nearest to average, which is refused if all are. */
const SortieAction *sortie_force_find_addition (const SortieQuestion *question,
                                                const MustangsFighter *fighter);

/* Selects what the rules allow of @force, with other pilots if need be, and fills it up as the
 * autopilot would. Returns "done" without giving it. */
const SortieAction *sortie_force_complete (const SortieForce *force, SortieMatch *match);

G_END_DECLS
