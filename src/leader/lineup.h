/* A squadron as a player keeps it between campaigns. It names cards by id, so it outlasts any
 * pack, and whether it is legal is for the rules to say (report/muster.h). */
#pragma once

#include "core/history.h"
#include "leader/campaign.h"

G_BEGIN_DECLS

/* From Trainee to Legendary. */
#define SORTIE_MAX_PROMOTIONS (SORTIE_N_RANKS + 1)

/* All strings are interned, so both structs are plain values. */
typedef struct
{
  SortiePersona persona;
  const char *card; /* the id of a pilot card */
  gboolean is_new;  /* he only has that card's aircraft and ratings, and leaves it free */
  SortieRank rank;  /* of the place that he fills */
  int promotions;   /* bought */
  const char *skills[SORTIE_MAX_SKILLS];
  int n_skills;
  SortieOffice office;
} SortieMember;

typedef struct
{
  const SortieRules *rules;
  const char *name;
  const char *campaign; /* the id of the one that it is being built for */
  SortieLength length;
  SortieMember members[SORTIE_MAX_PILOTS];
  int n_members;
} SortieLineup;

/* These leave out the persona, and the members. */
extern const SortieLayout sortie_member_layout;
extern const SortieLayout sortie_lineup_layout;

void sortie_lineup_remove (SortieLineup *lineup, int index);

/* The id of the card that member number @index has in play. */
SortieRefId sortie_lineup_get_card_id (const SortieLineup *lineup, int index);

/* @content, with a card for each new pilot. */
SortieContent *sortie_lineup_extend (const SortieLineup *lineup, SortieContent *content);

/* The bits of the expansions that its pilots belong to. */
guint sortie_lineup_get_options (const SortieLineup *lineup, const SortieContent *content);

/* The unnamed squadron of @game as it stands, with its pilots' present personas. */
SortieLineup sortie_lineup_of_game (const SortieGame *game);

/* The same, as it was when the set-up of @history ended. */
SortieLineup sortie_lineup_recall (const SortieGame *game, const SortieHistory *history);

G_END_DECLS
