/* Answers a campaign's set-up from a saved squadron, and tells what the rules made of it. */
#pragma once

#include "core/match.h"
#include "leader/lineup.h"

G_BEGIN_DECLS

typedef struct
{
  SortieMatch *match; /* at the first question that the squadron leaves open */
  GPtrArray *faults;  /* sentences; the squadron is legal if there are none */
  gboolean is_priced; /* the set-up got as far as skills and promotions */
} SortieMuster;

/* The game that @lineup is mustered in: sortie_game_new(), with cards for its new pilots. */
SortieGame *sortie_muster_new_game (const SortieLineup *lineup,
                                    SortieContent *content,
                                    const SortieCard *scenario,
                                    int length,
                                    guint options);

/* Takes over @match, which has just begun with such a game. It goes on past what is refused, so as
 * to find every fault. */
SortieMuster *sortie_muster_new (const SortieLineup *lineup, SortieMatch *match);

/* Both of these, on a match that is only for looking at. */
SortieMuster *sortie_muster_try (const SortieLineup *lineup,
                                 SortieContent *content,
                                 const SortieCard *scenario,
                                 int length,
                                 guint options);
void sortie_muster_free (SortieMuster *muster);

/* The faults, one on each line; NULL if there are none. */
char *sortie_muster_tell_faults (const SortieMuster *muster);

/* What the member is called; his card is looked up in @content. */
const char *sortie_report_member (const SortieMember *member, const SortieContent *content);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SortieMuster, sortie_muster_free)

G_END_DECLS
