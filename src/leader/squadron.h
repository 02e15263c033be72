#pragma once

#include "leader/pilot.h"

G_BEGIN_DECLS

#define SORTIE_MAX_PILOTS 32
#define SORTIE_MAX_CREWS 12

/* The first @n_pilots of a campaign's squadron, in their order. Nobody may join or leave
 * meanwhile. */
#define SORTIE_EACH_PILOT(pilot, campaign)                                                         \
  for (SortiePilot *const *pilot##_place = (campaign)->squadron->pilots,                           \
                          *const *pilot##_end = pilot##_place + (campaign)->squadron->n_pilots,    \
                          *(pilot);                                                                \
       pilot##_place < pilot##_end && ((pilot) = *pilot##_place, TRUE); pilot##_place++)

/* Those of them who are on the display, or on their way to or from it. */
#define SORTIE_EACH_FLYING(pilot, campaign)                                                        \
  SORTIE_EACH_PILOT (pilot, campaign)                                                              \
    if (sortie_pilot_is_flying (pilot))

typedef struct
{
  int fatigue;     /* nights still to pass before it works again, this one included */
  gboolean worked; /* tonight */
  gboolean pushed; /* tonight */
} SortieCrew;

#define SORTIE_TYPE_SQUADRON (sortie_squadron_get_type ())

/**
 * SortieSquadron:
 *
 * The pilots and ground crews. As a GListModel it lists every SortiePilot, the lost included.
 */
G_DECLARE_FINAL_TYPE (SortieSquadron, sortie_squadron, SORTIE, SQUADRON, SortiePiece)

struct _SortieSquadron
{
  SortiePiece parent_instance;

  SortiePilot *pilots[SORTIE_MAX_PILOTS];

  int n_pilots;
  int vacancies; /* losses not yet replaced */
  SortieCrew crews[SORTIE_MAX_CREWS];
  int n_crews;
  gboolean half_shift; /* a crew has removed one Maintenance Needed, and has time for another */
};

/* The pilot whose card @ref names, or NULL. */
SortiePilot *sortie_squadron_find (const SortieSquadron *squadron, SortieRef ref);

SortiePilot *
sortie_squadron_add (SortieSquadron *squadron, const SortiePilotCard *card, SortieRank rank);

/* For a rule that goes through the flight many times. Returns how many are flying. */
int sortie_squadron_list_flying (const SortieSquadron *squadron,
                                 const SortiePilot *flying[SORTIE_MAX_PILOTS]);

/* For set-up: later pilots move up. */
void sortie_squadron_remove (SortieSquadron *squadron, const SortiePilot *pilot);

/* Who holds @office; NULL while it is vacant. */
SortiePilot *sortie_squadron_find_officer (const SortieSquadron *squadron, SortieOffice office);

/* How many places of @rank are taken. */
int sortie_squadron_count_rank (const SortieSquadron *squadron, SortieRank rank);
int sortie_squadron_count_duty (const SortieSquadron *squadron, SortieDuty duty);

/* Crews that are rested and have not worked tonight. */
int sortie_squadron_count_free_crews (const SortieSquadron *squadron);

G_END_DECLS
