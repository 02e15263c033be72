/* A review's findings as sentences. */
#pragma once

#include "core/review.h"

G_BEGIN_DECLS

#define SORTIE_N_REVIEW_PARTS 4

typedef struct
{
  const char *caption;
  const char *meaning;
  double points;
} SortieReviewPart;

/* What was expected, the decisions, luck, and their sum. */
void sortie_review_list_parts (const SortieReview *review,
                               SortieReviewPart parts[SORTIE_N_REVIEW_PARTS]);

/* "+1.5", "0.0" or "−0.3". */
char *sortie_report_points (double points);

/* The parts in two short sentences. */
char *sortie_report_review (const SortieReview *review);

/* What the figures count. */
const char *sortie_report_review_scale (const SortieReview *review);

/* For a review without mistakes. */
const char *sortie_report_no_mistake (void);

/* For a mission that has no review. */
const char *sortie_report_no_review (void);

/* Where a mission or fight stands: "Turn 2 of 5", "Pre-flight". */
char *sortie_report_moment (const SortieGame *game);

/* When it was, and what was asked. */
char *sortie_report_mistake_title (const SortieMistake *mistake);

/* "Chosen: …" and "Better: …". */
char *sortie_report_mistake_chosen (const SortieMistake *mistake);
char *sortie_report_mistake_better (const SortieMistake *mistake);

/* What the better decision leads to, beside the one that was made. */
char *sortie_report_mistake_reason (const SortieMistake *mistake);

/* "Cost 1.5 VP". */
char *sortie_report_mistake_cost (const SortieMistake *mistake);

G_END_DECLS
