/* Whether the cards of a Leader game can be played to the end of each campaign. */
#pragma once

#include "leader/card-check.h"
#include "leader/rules.h"

G_BEGIN_DECLS

/* A game's own checks of the checker's card. For a campaign, @used has the cards that it can use.
 */
typedef void (*SortieCheckFunc) (const SortieChecker *checker, const SortieContent *used);

void sortie_leader_check_content (const SortieLeaderRules *rules,
                                  SortieContent *content,
                                  SortieChecker checker,
                                  SortieCheckFunc check_more);

/* For the number of cards of @kind that a campaign has. */
void sortie_checker_require_count (
    const SortieChecker *checker, const SortieKind *kind, int count, int least, int most);

G_END_DECLS
