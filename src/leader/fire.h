/* Whom an enemy attacks, and how the flight reacts. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

#define SORTIE_OUT_OF_REACH (-1)

/* The lower, the sooner @enemy picks him; or SORTIE_OUT_OF_REACH. */
typedef int (*SortieVictimFunc) (const SortieEnemy *enemy, const SortiePilot *pilot);

/* Offers each enemy that has yet to attack in this turn, and has someone to attack. */
SortieQuestion *sortie_pose_enemy_order (const SortieCampaign *campaign,
                                         SortieVictimFunc rank_victim,
                                         SortieTable *table);

/* Those whom an enemy would pick first, of the pilots considered so far. */
typedef struct
{
  int n_pilots;
  int rank;
  SortieRef pilots[SORTIE_MAX_PILOTS];
} SortieVictims;

static inline void
sortie_victims_init (SortieVictims *victims)
{
  victims->n_pilots = 0;
  victims->rank = G_MAXINT;
}

void sortie_victims_consider (SortieVictims *victims, const SortiePilot *pilot, int rank);

/* Ties are drawn by lot. NULL if there is nobody. */
SortiePilot *
sortie_victims_choose (const SortieVictims *victims, SortieCampaign *campaign, SortieTable *table);

/* The same for the whole flight. */
SortiePilot *sortie_choose_victim (SortieCampaign *campaign,
                                   const SortieEnemy *enemy,
                                   SortieVictimFunc rank_victim,
                                   SortieTable *table);

/* Starts the question, with the choice to let @attack come. */
SortieQuestion *sortie_pose_suppression (const SortieRoll *attack, SortieTable *table);

/* Returns whether the pilot evades @attack, and then he has taken the stress for it. */
gboolean sortie_offer_evasion (SortiePilot *pilot, const SortieRoll *attack, SortieTable *table);

G_END_DECLS
