/* Sites, bandits and bogeys: from the cups onto the display, and back. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

typedef enum
{
  SORTIE_FACE_SITE,
  SORTIE_FACE_BANDIT,
} SortieFace;

/* How many counters are drawn for the center or an approach. */
int sortie_deal_get_quota (const SortieCampaign *campaign, SortieFace face, SortieArea area);

/* The target's objectives and draws of that kind. */
void sortie_deal_defenders (SortieCampaign *campaign, SortieFace face, SortieTable *table);

void sortie_deal_more (
    SortieCampaign *campaign, SortieFace face, int n_draws, SortieWhere where, SortieTable *table);

/* Draws as many more counters as the deed says, or has the player remove as many. */
void sortie_deal_adjust (const SortieDeed *deed, SortieFace face);

/* Whether @enemy is one of the defenses of that kind and place. It may be an objective. */
gboolean sortie_deal_is_removable (const SortieMission *mission,
                                   const SortieEnemy *enemy,
                                   SortieFace face,
                                   SortieWhere where);

void sortie_remove_enemy (SortieCampaign *campaign,
                          SortieRef enemy,
                          SortieRef cause,
                          SortieTable *table);

/* One area of a ring by lot, or the game's own choice for @enemy. */
SortieArea sortie_choose_area (SortieCampaign *campaign,
                               SortieWhere where,
                               SortieRef enemy,
                               SortieTable *table);

void sortie_place_enemy (SortieCampaign *campaign, SortieEnemy enemy, SortieTable *table);

/* Puts the enemy's counter back into its cup, if it still has one. */
void sortie_return_counter (SortieCampaign *campaign, SortieEnemy *enemy);

/* Those of the target's named objectives that are in service. Returns how many. */
int sortie_list_objective_types (const SortieSheet *sheet,
                                 const SortieTargetCard *target,
                                 SortieRef types[SORTIE_MAX_OBJECTIVE_TYPES]);

/* How many of the bogeys hide no objective. */
int sortie_count_unseen_bandits (const SortieMission *mission);

G_END_DECLS
