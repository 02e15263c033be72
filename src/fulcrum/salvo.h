/* Firing the cannon and weapon counters. An enemy of NULL means the target. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

/* The longest ranges of what a pilot carries, to pass over what he is sure not to reach. */
typedef struct
{
  int air;
  int ground;
} SortieRanges;

SortieRanges sortie_fulcrum_get_ranges (const SortiePilot *pilot);

/* Whether @question would list any attack of his on @enemy, be it as refused. */
static inline gboolean
sortie_fulcrum_may_list_fire (const SortiePilot *pilot,
                              SortieRanges ranges,
                              const SortieEnemy *enemy,
                              const SortieQuestion *question)
{
  return question->lists_refusals
         || sortie_area_distance (pilot->flight.area, sortie_enemy_locate (enemy))
                <= (sortie_enemy_is_airborne (enemy) ? ranges.air : ranges.ground);
}

/* Offers `bomb` or `launch`, and `shoot`. @opening brings their amount and refusal. */
void sortie_fulcrum_offer_fire (const SortiePilot *pilot,
                                const SortieEnemy *enemy,
                                SortieAction opening,
                                SortieQuestion *question);

/* Carries out one of those verbs. During the enemy's attacks that is a suppression, whose hit does
 * no harm. Returns whether it hit @enemy. */
gboolean
sortie_fulcrum_fire (SortiePilot *pilot, SortieVerb verb, SortieEnemy *enemy, SortieTable *table);

/* Reveals the bogeys that the mission's salvo is aimed at, rolls for its shots and spends them all.
 */
void sortie_fulcrum_release_salvo (SortieMission *mission, SortieTable *table);

void sortie_fulcrum_credit_kill (SortieCampaign *campaign,
                                 SortieRef by,
                                 SortieEnemy *enemy,
                                 SortieTable *table);

G_END_DECLS
