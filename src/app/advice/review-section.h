#pragma once

#include "app/column.h"
#include "app/session.h"
#include "app/summary-page.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_REVIEW_SECTION (sortie_review_section_get_type ())

/**
 * SortieReviewSection:
 *
 * Luck, skill and the costliest decisions of a mission or fight. It works them out on other threads
 * while it is mapped, and gives up when it is not.
 *
 * Actions:
 * - `review.replay (u)`: opens the replay at that mistake.
 */
G_DECLARE_FINAL_TYPE (
    SortieReviewSection, sortie_review_section, SORTIE, REVIEW_SECTION, SortieColumn)

/* Adds to @page the section for the last mission or fight that @session has shown. */
void sortie_review_section_add (SortieSummaryPage *page, SortieSession *session);

G_END_DECLS
