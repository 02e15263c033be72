/* What ties a widget of a form to a path in a card. */
#pragma once

#include <gtk/gtk.h>

#include "files/draft.h"

G_BEGIN_DECLS

typedef enum
{
  SORTIE_SPOT_DISPLAY,
  SORTIE_SPOT_CONTROL, /* where the focus goes for its path */
  SORTIE_SPOT_FOLD,    /* a toggle button that shows whatever lies below its path */
} SortieSpotRole;

typedef struct _SortieSpot SortieSpot;
typedef void (*SortieSpotFunc) (SortieSpot *spot);

struct _SortieSpot
{
  gpointer widget;
  SortieDraftCard *card;
  const SortieField *field;
  char *path;
  SortieSpotRole role;
  SortieSpotFunc refresh;
  gboolean busy; /* a refresh must not write, and a write must not disturb what is being typed */
};

/* Calls @refresh (may be NULL) now, and whenever the card changes. @widget owns the spot. */
SortieSpot *sortie_spot_attach (gpointer widget,
                                SortieDraftCard *card,
                                const char *path,
                                SortieSpotRole role,
                                SortieSpotFunc refresh);

SortieSpot *sortie_spot_of (gpointer widget);
void sortie_spot_refresh (SortieSpot *spot);
char *sortie_spot_read (SortieSpot *spot);

/* Sets the value at @path, as typed in the spot's widget. */
void sortie_spot_type (SortieSpot *spot, const char *path, const char *text);

/* Sets the spot's value, as a step of its own for undo. */
void sortie_spot_choose (SortieSpot *spot, const char *text);

/* The control within @root that is nearest to @path. It opens the folds on the way. */
GtkWidget *sortie_spot_find (GtkWidget *root, const char *path);

/* Focuses @control, or its first part, once it has a place that can be scrolled to. */
void sortie_spot_focus (GtkWidget *control);

/* Gives @control its accessible name, and marks it while its value has a fault. */
void sortie_spot_label (GtkWidget *control, SortieDraftCard *card, const char *path);

/* Tells the faults at @path, and with @below those under it. A NULL @path is the whole card. */
GtkWidget *sortie_fault_label_new (SortieDraftCard *card, const char *path, gboolean below);

/* Paths */

char *sortie_path_item (const char *list, int index);

/* "a/b" for "a/b/c", and "" for "a". */
char *sortie_path_parent (const char *path);

const char *sortie_path_last (const char *path);

/* The number that @path ends in, or -1. */
int sortie_path_index (const char *path);

/* The label of the field, or the name of the item, that @path ends in. */
char *sortie_path_name (SortieDraftCard *card, const char *path);

static inline const SortieRules *
sortie_card_rules (SortieDraftCard *card)
{
  return sortie_draft_get_rules (sortie_draft_card_get_draft (card));
}

/* The fields that the record @field has in the card's game. */
SortieForm sortie_record_form (SortieDraftCard *card, const SortieField *field);

G_END_DECLS
