/* Private to report/: the rules by topic, and the words that lead to each. */
#pragma once

#include "report/help.h"

G_BEGIN_DECLS

/* Untranslated. */
typedef struct
{
  const char *place; /* in the help, without the game's id that begins each of its pages */
  const char *title; /* in the context "rule" */
  const char *text;
} SortieTopic;

#define SORTIE_ANY_WORD (-1)

/* Leads from a word, or from any card of a kind, to a topic. Of the leads to topics that the game
 * has, the first counts for a word, and all for a card. A list of leads ends with an empty one. */
typedef struct
{
  const SortieKind *kind;
  int word;
  int topic;
} SortieLead;

/* The topics of the Leader games, in the order of play. */
typedef enum
{
  SORTIE_TOPIC_CAMPAIGN,
  SORTIE_TOPIC_SQUADRON,
  SORTIE_TOPIC_BUDGET,
  SORTIE_TOPIC_PILOTS,
  SORTIE_TOPIC_OFFICERS,
  SORTIE_TOPIC_ZAMPOLIT,
  SORTIE_TOPIC_TARGETS,
  SORTIE_TOPIC_TARGET_TERMS,
  SORTIE_TOPIC_TRACKS,
  SORTIE_TOPIC_DOWN_TIME,
  SORTIE_TOPIC_DEFENDERS,
  SORTIE_TOPIC_ANGLES,
  SORTIE_TOPIC_FLIGHT,
  SORTIE_TOPIC_ARMING,
  SORTIE_TOPIC_CONTROLLERS,
  SORTIE_TOPIC_ASSETS,
  SORTIE_TOPIC_PRE_FLIGHT,
  SORTIE_TOPIC_EVENTS,
  SORTIE_TOPIC_IGNORE,
  SORTIE_TOPIC_EVENT_ATTACK,
  SORTIE_TOPIC_ABORT,
  SORTIE_TOPIC_ARRIVAL,
  SORTIE_TOPIC_ORDERS,
  SORTIE_TOPIC_TACTICS,
  SORTIE_TOPIC_JAMMING,
  SORTIE_TOPIC_LONG_SHOTS,
  SORTIE_TOPIC_TURN,
  SORTIE_TOPIC_DIVE,
  SORTIE_TOPIC_ATTACKS,
  SORTIE_TOPIC_WEAPONS,
  SORTIE_TOPIC_GUNS,
  SORTIE_TOPIC_AWARENESS,
  SORTIE_TOPIC_AGGRESSION,
  SORTIE_TOPIC_SPIRIT,
  SORTIE_TOPIC_ENGAGING,
  SORTIE_TOPIC_POSITIONS,
  SORTIE_TOPIC_MANEUVER,
  SORTIE_TOPIC_BANDIT_MANEUVER,
  SORTIE_TOPIC_DEFENSIVE_FIRE,
  SORTIE_TOPIC_BOMBERS,
  SORTIE_TOPIC_KAMIKAZE,
  SORTIE_TOPIC_OHKA,
  SORTIE_TOPIC_SPECIAL_SITES,
  SORTIE_TOPIC_NUCLEAR,
  SORTIE_TOPIC_IDENTIFY,
  SORTIE_TOPIC_ESCORT,
  SORTIE_TOPIC_INTERFERENCE,
  SORTIE_TOPIC_ENEMY_FIRE,
  SORTIE_TOPIC_SITE_FIRE,
  SORTIE_TOPIC_BANDIT_FIRE,
  SORTIE_TOPIC_DECOY,
  SORTIE_TOPIC_SUPPRESSION,
  SORTIE_TOPIC_EVASION,
  SORTIE_TOPIC_DAMAGE,
  SORTIE_TOPIC_MOVEMENT,
  SORTIE_TOPIC_RESCUE,
  SORTIE_TOPIC_OUTCOME,
  SORTIE_TOPIC_ESCALATION,
  SORTIE_TOPIC_STRESS,
  SORTIE_TOPIC_REST,
  SORTIE_TOPIC_EXPERIENCE,
  SORTIE_TOPIC_ACES,
  SORTIE_TOPIC_ACE_CARDS,
  SORTIE_TOPIC_TRAINEES,
  SORTIE_TOPIC_LOSSES,
  SORTIE_TOPIC_REPAIRS,
  SORTIE_TOPIC_PUSH,
  SORTIE_TOPIC_OPTIONS,
  SORTIE_TOPIC_TWO_PLAYERS,
  SORTIE_TOPIC_PLOYS,
  SORTIE_TOPIC_DEFENDING,
  SORTIE_TOPIC_ALLIES,
  SORTIE_N_TOPICS,
} SortieLeaderTopic;

/* NULL for a topic that the game with @mark does not have. */
const SortieTopic *sortie_leader_get_topic (guint mark, SortieLeaderTopic topic);

/* The key term or cause that says more about @event than its kind does; or nothing. */
SortieRef sortie_leader_find_event_word (const SortieEvent *event);

extern const SortieLead sortie_leader_leads[];

extern const SortieTopic sortie_mustangs_topics[];
extern const int sortie_mustangs_n_topics;
extern const SortieLead sortie_mustangs_leads[];

G_END_DECLS
