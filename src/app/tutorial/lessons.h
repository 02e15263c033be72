/* What the tutorials say, and when. A lesson belongs to a situation and not to a place in a script,
 * so it holds after any choice. Its words must not depend on the values of a card. */
#pragma once

#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_ASKED(kind) (G_GUINT64_CONSTANT (1) << (kind))

/* What a lesson can point at. */
typedef enum
{
  SORTIE_SPOT_NONE,
  SORTIE_SPOT_BAR,
  SORTIE_SPOT_MAIN_BUTTON,
  SORTIE_SPOT_SUGGESTION, /* what to click for it on the board, sky or chart; else the button */
  SORTIE_SPOT_SCORE,
  SORTIE_SPOT_LOG,

  SORTIE_SPOT_ZAMPOLIT,
  SORTIE_SPOT_TARGET_CARD, /* the suggested one */
  SORTIE_SPOT_PILOT_CARD,
  SORTIE_SPOT_WEAPONS,
  SORTIE_SPOT_PHASES,
  SORTIE_SPOT_TARGET,
  SORTIE_SPOT_SITE,
  SORTIE_SPOT_BANDIT,
  SORTIE_SPOT_ACTOR,    /* the aircraft that is to act */
  SORTIE_SPOT_OPPONENT, /* what it is to attack, or is attacked by */
  SORTIE_SPOT_DAMAGED,

  SORTIE_SPOT_IMPULSES,
  SORTIE_SPOT_OWN_FIGHTER,
  SORTIE_SPOT_ENEMY_FIGHTER,
  SORTIE_SPOT_HIT_FIGHTER,
} SortieSpotKind;

typedef enum
{
  SORTIE_LESSON_NOTE, /* to read: all that fit come before the task */
  SORTIE_LESSON_TASK, /* to do: the first that fits is shown */
  SORTIE_LESSON_END,  /* in place of a task, once the mission is over */
} SortieLessonKind;

typedef struct
{
  const char *id;
  SortieLessonKind kind;
  guint only;        /* as for a term: the mark of the one game that has it, or 0 */
  gboolean is_aside; /* the guided path need not come by it */

  guint64 questions;                         /* of SORTIE_ASKED(); 0 for any moment */
  gboolean (*fits) (SortieSession *session); /* a further condition, or NULL */

  SortieSpotKind spot;    /* gets the arrow */
  SortieSpotKind subject; /* gets only an outline */

  const char *title; /* both untranslated */
  const char *text;
} SortieLesson;

/* Each ends with an empty lesson. A game's first lesson is its welcome. */
extern const SortieLesson sortie_leader_lessons[];
extern const SortieLesson sortie_fight_lessons[];

/* Of SortieLesson: all of a game's. */
GPtrArray *sortie_lessons_list (const SortieRules *rules);

/* The notes for this moment, and last the task or the end. Empty while the game plays on. */
GPtrArray *sortie_lessons_find (SortieSession *session);

/* Whether the tutorial's mission or fight lies behind @match. */
gboolean sortie_lessons_are_over (const SortieMatch *match);

/* For the lessons' conditions. */
gboolean sortie_match_has_seen (const SortieMatch *match, SortieRef event_kind);
gboolean sortie_session_suggests (SortieSession *session, int verb);

/* A flying pilot whose aircraft has any damage, or nothing. */
SortieRef sortie_leader_lessons_find_damaged (SortieSession *session);

/* The first site or bandit on the display, as @kind says; or nothing. */
SortieRef sortie_leader_lessons_find_enemy (SortieSession *session, const SortieKind *kind);

/* The number of a flying aircraft of the player's, or else the enemy's, with at least that many
 * hits; or 0. */
int sortie_fight_lessons_find_unit (SortieSession *session, gboolean own, int hits);

G_END_DECLS
