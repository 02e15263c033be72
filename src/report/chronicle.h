/* What a game's log adds up to: its days, its missions and each pilot's career. */
#pragma once

#include "core/match.h"
#include "leader/words.h"
#include "mustangs/words.h"

G_BEGIN_DECLS

typedef enum
{
  SORTIE_FATE_SERVING,
  SORTIE_FATE_LOST,
  SORTIE_FATE_SACRIFICED,
  SORTIE_FATE_MISSING,
  SORTIE_FATE_SACKED,
} SortieFate;

typedef struct _SortieCareer SortieCareer;

/* A mission, or a fight of Mustangs. */
typedef struct
{
  int number; /* in the whole game, from 1 */
  int day;
  SortieRef place;  /* the target; in Mustangs the territory, or the scenario of a single fight */
  SortieRef result; /* an outcome, a result or the unopposed side; nothing while under way */
  gboolean took_off;
  int points[MUSTANGS_N_SIDES]; /* gained by each side; solitaire play has only the first */
  int side;                     /* that flew it, in a Leader game */
  guint first_event;
  guint end_event;
  GPtrArray *stints; /* of SortieStint */
} SortieMissionRecord;

/* One pilot's part in one mission. */
typedef struct
{
  SortieCareer *career;
  const SortieMissionRecord *mission;
  GArray *victims; /* of SortieRef: the aircraft that he shot down */
  int victories;
  int sites;
  int hits;    /* on the target; in Mustangs, on any aircraft */
  int covers;  /* attacks that he suppressed */
  int escorts; /* intruders that he began to escort */
  int stress;
  int xp;
  gboolean destroyed_target;
  gboolean turned_back;
  gboolean damaged;
  gboolean shot_down;
  gboolean bailed_out;
  SortieRef attacker;  /* whoever last harmed him */
  SortieRef condition; /* the last that he fell into, or nothing */
  SortieFate fate;     /* as the mission left him */
} SortieStint;

/* A line of a career: either a stint, or an event such as a promotion. */
typedef struct
{
  int day;
  const SortieMissionRecord *mission; /* NULL between missions */
  const SortieStint *stint;
  const SortieEvent *event;
} SortieMilestone;

/* A replacement in Mustangs has the number of the pilot before him, and a career of his own. */
struct _SortieCareer
{
  SortieRef pilot; /* in a single fight, the aircraft stands for him */
  SortieRef aircraft;
  SortieRef first_rank; /* this and the next are nothing where they are not known */
  SortieRef rank;
  int side;
  int first_day; /* 0 for the set-up */
  int last_day;  /* on which he met his fate */
  int missions;
  int victories;
  int stress;
  SortieFate fate;
  GArray *milestones;    /* of SortieMilestone */
  GArray *stress_by_day; /* of double: at the end of each day; NAN if he was not there */
};

/* How things stood at the end of a day, or stand now. */
typedef struct
{
  int points[MUSTANGS_N_SIDES]; /* solitaire play has its VP in the first */
  int losses[MUSTANGS_N_SIDES]; /* aircraft, on that day alone */
  int so[MUSTANGS_N_SIDES];
  int tracks[MUSTANGS_N_SIDES][SORTIE_N_TRACKS];
} SortieDayRecord;

/**
 * SortieChronicle:
 *
 * It is worked out from the events that its reader may know, so it keeps their secrets. It never
 * changes, and needs nothing of the match that it came from.
 */
typedef struct
{
  SortieGame *game;
  GArray *log;         /* of SortieEvent */
  GPtrArray *careers;  /* of SortieCareer, in the order of joining */
  GPtrArray *missions; /* of SortieMissionRecord */
  GArray *days;        /* of SortieDayRecord, from day 1; none in a single fight */
  SortieDayRecord now;
  guint64 seed;
  SortieSeating seating;
  const char *name; /* as in SortieHistory */
  SortieCast *cast;
  int n_rewinds;
  int n_corrections;
} SortieChronicle;

/* From the first @n_events of @log, which are those that @audience may know, and lead to @game. */
SortieChronicle *sortie_chronicle_new (const SortieGame *game,
                                       const SortieHistory *history,
                                       guint audience,
                                       const GArray *log,
                                       guint n_events);

/* From all that @audience may know (core/view.h). */
SortieChronicle *sortie_chronicle_new_for_audience (const SortieMatch *match, guint audience);

/* For a save that is not being played: from what all of its people at this screen know. */
SortieChronicle *sortie_chronicle_new_for_sitters (const SortieMatch *match);

SortieChronicle *sortie_chronicle_ref (SortieChronicle *chronicle);
void sortie_chronicle_unref (SortieChronicle *chronicle);

gboolean sortie_chronicle_is_mustangs (const SortieChronicle *chronicle);

/* 1 in solitaire play, and else 2. */
int sortie_chronicle_count_sides (const SortieChronicle *chronicle);
const char *sortie_chronicle_name_side (const SortieChronicle *chronicle, int side);

gboolean sortie_chronicle_is_single_fight (const SortieChronicle *chronicle);

/* Neither a single fight nor a single mission. */
gboolean sortie_chronicle_is_campaign (const SortieChronicle *chronicle);

/* Whether @game is a Leader game of one day and one target. */
gboolean sortie_game_is_single_mission (const SortieGame *game);

/* The index of the latest career of @pilot, or of whoever flies that aircraft of Mustangs; or -1.
 */
int sortie_chronicle_find_career (const SortieChronicle *chronicle, SortieRef pilot);

/* Of those of @side who were serving at the end of the day at @index; NAN if nobody was. */
void sortie_chronicle_measure_stress (
    const SortieChronicle *chronicle, int side, guint index, double *mean, double *peak);

static inline const SortieDayRecord *
sortie_chronicle_get_day (const SortieChronicle *chronicle, guint index)
{
  return &g_array_index (chronicle->days, SortieDayRecord, index);
}

static inline gboolean
sortie_event_is_correction (const SortieEvent *event)
{
  return sortie_ref_equal (event->kind,
                           sortie_ref_word (&sortie_core_events, SORTIE_CORE_EVENT_CORRECTION));
}

/* A ground control crew, or the like, which has a pilot's card. */
gboolean sortie_career_is_crew (const SortieCareer *career);

/* Dead or missing. */
static inline gboolean
sortie_fate_is_loss (SortieFate fate)
{
  return fate != SORTIE_FATE_SERVING && fate != SORTIE_FATE_SACKED;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SortieChronicle, sortie_chronicle_unref)

G_END_DECLS
