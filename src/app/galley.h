/* Text that a window has set, kept for when it comes again: most of a game's words do. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A window has one galley for each kind of item. */
typedef struct
{
  const char *name;
  GHashFunc hash;
  GEqualFunc equal;
  GDestroyNotify free;
} SortieGalleyKind;

/* The item that equals @wanted in the window of @widget, or NULL. It lasts until the next call. */
gpointer sortie_galley_find (const SortieGalleyKind *kind, GtkWidget *widget, gconstpointer wanted);

/* Takes over @item and returns it. The oldest may have to go. */
gpointer sortie_galley_keep (const SortieGalleyKind *kind, GtkWidget *widget, gpointer item);

/* For layouts that are kept. The galleys are emptied when it changes. */
PangoContext *sortie_galley_get_context (GtkWidget *widget);

G_END_DECLS
