/* The advisor at work on other threads, in growing slices, up to a bound. */
#pragma once

#include "players/advisor.h"

G_BEGIN_DECLS

typedef enum
{
  SORTIE_INQUIRY_RANKING,
  SORTIE_INQUIRY_FORECAST, /* its ranking has the autopilot's choice alone */
} SortieInquiryKind;

/* Hears the SortieAdvice of all slices so far, best first. */
typedef void (*SortieFindingsFunc) (GArray *ranking, gboolean is_final, gpointer user_data);

/* Calls @func on this thread after each slice, and never once @cancellable is cancelled. */
void sortie_inquire (const SortieDilemma *dilemma,
                     SortieInquiryKind kind,
                     GCancellable *cancellable,
                     SortieFindingsFunc func,
                     gpointer user_data);

/* The same for a ranking of @courses, as in sortie_search_new_between(). */
void sortie_inquire_between (const SortieDilemma *dilemma,
                             GPtrArray *courses,
                             GCancellable *cancellable,
                             SortieFindingsFunc func,
                             gpointer user_data);

G_END_DECLS
