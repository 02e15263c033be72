#pragma once

#include "app/leader/display/board.h"

G_BEGIN_DECLS

/* There is at most one of each. An earlier one has the first pick of a place. */
typedef enum
{
  SORTIE_CALLOUT_COMMANDS, /* the selected aircraft's strip, a menu, or the salvo */
  SORTIE_CALLOUT_EVENT,
  SORTIE_CALLOUT_OUTCOME,
  SORTIE_CALLOUT_TIP,
} SortieCallout;

#define SORTIE_N_CALLOUTS (SORTIE_CALLOUT_TIP + 1)

#define SORTIE_TYPE_CALLOUTS (sortie_callouts_get_type ())

/**
 * SortieCallouts:
 *
 * Holds the board, and floats panels over it where they hide the least.
 */
G_DECLARE_FINAL_TYPE (SortieCallouts, sortie_callouts, SORTIE, CALLOUTS, GtkWidget)

GtkWidget *sortie_callouts_new (SortieBoard *board);

/* Shows @panel near @anchor, or in a corner for nothing; a NULL @panel removes the old one. The
 * focus passes to the widget of the same name. */
void sortie_callouts_set (SortieCallouts *self,
                          SortieCallout callout,
                          GtkWidget *panel,
                          SortieRef anchor);

/* Moves the focus into that panel, and returns whether it took it. */
gboolean sortie_callouts_focus (SortieCallouts *self, SortieCallout callout);

/* A counter that must stay in view, besides each panel's anchor. */
void sortie_callouts_keep_clear (SortieCallouts *self, SortieRef ref);

G_END_DECLS
