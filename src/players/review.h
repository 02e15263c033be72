/* Tells luck from skill in a finished mission or fight, and finds its costliest decisions. */
#pragma once

#include "core/review.h"
#include "players/advisor.h"
#include "players/retrace.h"

G_BEGIN_DECLS

#define SORTIE_REVIEW_PLAYOUTS 24000

/* @share is from 0 to 1. */
typedef void (*SortieProgressFunc) (double share, gpointer user_data);

typedef struct
{
  guint chapter; /* one of sortie_list_flown_chapters() */
  int seat;
  SortieEffort effort;         /* for the whole review; 0 playouts for SORTIE_REVIEW_PLAYOUTS */
  guint64 seed;                /* of the playouts */
  SortieProgressFunc progress; /* may be NULL; it is called on the reviewing thread */
  gpointer user_data;
} SortieReviewOrder;

/* Any thread may call it, while no other plays @match on. NULL if it is cancelled, or if the
 * mission cannot be played again because the rules have changed since. */
SortieReview *sortie_review_new (const SortieMatch *match, const SortieReviewOrder *order);

void sortie_review_free (SortieReview *review);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SortieReview, sortie_review_free)

G_END_DECLS
