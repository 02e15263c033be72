#pragma once

#include "leader/pilot.h"
#include "leader/sheet.h"

G_BEGIN_DECLS

#define SORTIE_MAX_ENEMIES 64
#define SORTIE_MAX_TURNS 12
#define SORTIE_N_EVENT_SECTIONS 3
#define SORTIE_MAX_SHOTS 64

/* A site, bandit, bomber or bogey. It keeps its number, from 1, for the whole mission. */
typedef struct
{
  const SortieCard *card;
  const SortieCounterCard *counter; /* what goes back into the cup; NULL if there is none */
  SortieArea area;
  gboolean objective;
  gboolean gone;
  gboolean acted;                /* it has attacked in this turn */
  const SortieAngleCard *angle;  /* NULL if it sees all around */
  const SortiePilotCard *escort; /* who is escorting it away */
  gboolean controlled;           /* by the defending player */
  gboolean moved;                /* a controlled bandit, in this turn */
} SortieEnemy;

/* One weapon that has been aimed, and not yet rolled for. */
typedef struct
{
  const SortieWeaponCard *weapon;
  const SortiePilotCard *pilot;
  int enemy; /* its number, or 0 for the target */
} SortieShot;

/* An asset on this mission. */
typedef struct
{
  const SortieAssetCard *card;
  SortieRank rank;
  int attacks_made;
  gboolean acted; /* it has attacked in this turn */
} SortieAsset;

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
  gboolean flying_out;  /* the attack is over, and the flight has yet to get clear */

  SortieEnemy enemies[SORTIE_MAX_ENEMIES];
  int n_enemies;
  const SortieEventCard *events[SORTIE_N_EVENT_SECTIONS]; /* those drawn so far, in order */
  int n_events;
  guint void_sections; /* the effect lists of those that do not count */

  SortieShot salvo[SORTIE_MAX_SHOTS]; /* while one is chosen and rolled */
  int n_salvo;
  int salvo_hits; /* scored by its dice so far, and not yet applied */

  /* What the special sites have given. */
  gboolean director_destroyed;
  gboolean radio_contact;
  int photos;
  gboolean diverted; /* the bandits' next move is toward @diversion */
  SortieArea diversion;

  int ploys[SORTIE_N_PLOYS]; /* how many of each have been bought */

  SortieAsset assets[SORTIE_MAX_SHEET_TYPES];
  int n_assets;
  gboolean understrength;                /* fewer aircraft were assigned than the target allows */
  SortieShot nukes[SORTIE_MAX_LOAD * 2]; /* on their way down */
  int n_nukes;
  int blast_turn; /* the last in which one went off, or 0 */

  /* Of an interception. Bogeys that hide no objective are drawn from the cup as they are revealed.
   */
  const SortieBanditCard *quarry;
  int hidden_objectives;
  SortieTactic tactic;
  int heading; /* of the bogeys, in eighths of a turn clockwise from the north */
  guint escalations;
};

SortieMission *sortie_mission_new (SortieCampaign *campaign);

/* Makes it no mission, as between two. */
void sortie_mission_clear (SortieMission *mission);

/* NULL unless it is of @kind. */
static inline gconstpointer
sortie_enemy_get_card (const SortieEnemy *enemy, const SortieKind *kind)
{
  return enemy->card->term.kind == kind ? enemy->card : NULL;
}

/* Each is NULL for an enemy of another kind. */
static inline const SortieSiteCard *
sortie_enemy_as_site (const SortieEnemy *enemy)
{
  return sortie_enemy_get_card (enemy, &sortie_site_cards);
}

static inline const SortieBanditCard *
sortie_enemy_as_bandit (const SortieEnemy *enemy)
{
  return sortie_enemy_get_card (enemy, &sortie_bandit_cards);
}

static inline const SortieBomberCard *
sortie_enemy_as_bomber (const SortieEnemy *enemy)
{
  return sortie_enemy_get_card (enemy, &sortie_bomber_cards);
}

static inline gboolean
sortie_enemy_is_bogey (const SortieEnemy *enemy)
{
  return enemy->card->term.kind == &sortie_bogey_cards;
}

/* NULL unless it is a site or bandit. */
const SortieThreat *sortie_enemy_get_threat (const SortieEnemy *enemy);
gboolean sortie_enemy_has_trait (const SortieEnemy *enemy, SortieEnemyTrait trait);

/* NULL stands for the target, in the center and on the ground. */
static inline SortieArea
sortie_enemy_locate (const SortieEnemy *enemy)
{
  return enemy != NULL ? enemy->area : SORTIE_AREA_CENTER;
}

static inline gboolean
sortie_enemy_is_airborne (const SortieEnemy *enemy)
{
  return enemy != NULL && enemy->card->term.kind != &sortie_site_cards;
}

/* An attack on a bogey has no odds until it is known what that is. */
static inline gboolean
sortie_enemy_is_known (const SortieEnemy *enemy)
{
  return enemy == NULL || !sortie_enemy_is_bogey (enemy);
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

/* What @shot is aimed at; NULL for the target. */
SortieEnemy *sortie_mission_get_aim (const SortieMission *mission, const SortieShot *shot);
SortiePilot *sortie_mission_get_shooter (const SortieMission *mission, const SortieShot *shot);

/* How many shots of the salvo are like @pattern, in which NULL stands for any weapon or pilot, and
 * a negative number for any aim. */
int sortie_mission_count_shots (const SortieMission *mission, SortieShot pattern);

/* The two ends of an engagement; NULL if there is none. */
SortieEnemy *sortie_mission_get_foe (const SortieMission *mission, const SortiePilot *pilot);
SortiePilot *sortie_mission_get_opponent (const SortieMission *mission, const SortieEnemy *enemy);

/* Those that are left, hidden ones included. */
int sortie_mission_count_objectives (const SortieMission *mission);

/* The card's figures as the effects in play change them. Each is 0 where the card has none. */
int sortie_mission_get_hits_needed (const SortieMission *mission);
int sortie_mission_get_overkill_hits (const SortieMission *mission);
int sortie_mission_get_max_aircraft (const SortieMission *mission);
int sortie_mission_get_objectives (const SortieMission *mission);
int sortie_mission_get_turns (const SortieMission *mission);

G_END_DECLS
