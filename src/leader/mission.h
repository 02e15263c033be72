#pragma once

#include "leader/pilot.h"

G_BEGIN_DECLS

#define SORTIE_MAX_ENEMIES 64
#define SORTIE_MAX_TURNS 12
#define SORTIE_N_EVENT_SECTIONS 3

/* A site, bandit or bomber. It keeps its number, from 1, for the whole mission. */
typedef struct
{
  const SortieCard *card;
  const SortieCounterCard *counter; /* what goes back into the cup; NULL if it came from none */
  SortieArea area;
  gboolean objective;
  gboolean gone;
  gboolean acted; /* it has attacked in this turn */
} SortieEnemy;

/* The enemies still on the display. */
#define SORTIE_EACH_ENEMY(enemy, mission)                                                          \
  for (SortieEnemy * (enemy) = (SortieEnemy *)(mission)->enemies;                                  \
       (enemy) < (mission)->enemies + (mission)->n_enemies; (enemy)++)                             \
    if (!(enemy)->gone)

#define SORTIE_TYPE_MISSION (sortie_mission_get_type ())

/**
 * SortieMission:
 *
 * The tactical display, from the placing of sites to the end of the debriefing. The pilots hold
 * their own part of it.
 */
G_DECLARE_FINAL_TYPE (SortieMission, sortie_mission, SORTIE, MISSION, SortiePiece)

struct _SortieMission
{
  SortiePiece parent_instance;

  SortieCampaign *campaign;

  const SortieTargetCard *target; /* NULL between missions */
  SortieOrder order;
  int turn; /* 0 until the first */
  int hits;
  gboolean destroyed;
  gboolean overkill;
  int losses;           /* not counting those who died in their own attack */
  gboolean all_aborted; /* the flight never reached the target */
  gboolean rested;      /* Priority R&R has been bought */

  SortieEnemy enemies[SORTIE_MAX_ENEMIES];
  int n_enemies;
  const SortieEventCard *events[SORTIE_N_EVENT_SECTIONS]; /* those drawn so far, in order */
  int n_events;
  const SortieWeaponCard *salvo[SORTIE_MAX_LOAD]; /* while one is chosen and rolled */
  int n_salvo;
  int salvo_hits; /* scored by its dice so far, and not yet applied */

  /* What the special sites have given. */
  gboolean director_destroyed;
  gboolean radio_contact;
  int photos;
  gboolean diverted; /* the bandits' next move is toward @diversion */
  SortieArea diversion;
};

SortieMission *sortie_mission_new (SortieCampaign *campaign);

/* Each is NULL for an enemy of another kind. */
static inline const SortieSiteCard *
sortie_enemy_as_site (const SortieEnemy *enemy)
{
  return sortie_ref_get_card (sortie_ref_card (enemy->card), &sortie_site_cards);
}

static inline const SortieBanditCard *
sortie_enemy_as_bandit (const SortieEnemy *enemy)
{
  return sortie_ref_get_card (sortie_ref_card (enemy->card), &sortie_bandit_cards);
}

static inline const SortieBomberCard *
sortie_enemy_as_bomber (const SortieEnemy *enemy)
{
  return sortie_ref_get_card (sortie_ref_card (enemy->card), &sortie_bomber_cards);
}

static inline SortieRef
sortie_mission_ref_enemy (const SortieMission *mission, const SortieEnemy *enemy)
{
  return (SortieRef){ &enemy->card->term, (int)(enemy - mission->enemies) + 1 };
}

/* The same, with NULL for the target. */
static inline SortieRef
sortie_mission_ref_aim (const SortieMission *mission, const SortieEnemy *enemy)
{
  return enemy != NULL ? sortie_mission_ref_enemy (mission, enemy)
                       : sortie_ref_card (mission->target);
}

/* The enemy that @ref names, gone or not; NULL for anything else, such as the target. */
SortieEnemy *sortie_mission_find_enemy (const SortieMission *mission, SortieRef ref);

/* The two ends of an engagement; NULL if there is none. */
SortieEnemy *sortie_mission_get_foe (const SortieMission *mission, const SortiePilot *pilot);
SortiePilot *sortie_mission_get_opponent (const SortieMission *mission, const SortieEnemy *enemy);

int sortie_mission_count_objectives (const SortieMission *mission);

/* The card's figures as the effects in play change them. Each is 0 where the card has none. */
int sortie_mission_get_hits_needed (const SortieMission *mission);
int sortie_mission_get_overkill_hits (const SortieMission *mission);
int sortie_mission_get_max_aircraft (const SortieMission *mission);
int sortie_mission_get_turns (const SortieMission *mission);

G_END_DECLS
