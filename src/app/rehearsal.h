#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SORTIE_TYPE_REHEARSAL (sortie_rehearsal_get_type ())

/**
 * SortieRehearsal:
 *
 * Has GTK style and lay out the pages of a stack that are out of sight, while the player thinks. A
 * click that turns to one then pays only for what has changed since. It takes one step in a frame.
 */
G_DECLARE_FINAL_TYPE (SortieRehearsal, sortie_rehearsal, SORTIE, REHEARSAL, GObject)

/* Follows the refresh of a rehearsed @page. It may set the page as it is likely to be needed next,
 * and then calls sortie_follow_fall_behind() on what it has disturbed. */
typedef void (*SortieSceneFunc) (GtkWidget *page);

SortieRehearsal *sortie_rehearsal_new (GtkStack *stack);

/* Has @bin, a page of the stack, rehearsed for each new home. @set_scene may be NULL. The
 * signal `build (AdwBin)` asks for its child. */
void sortie_rehearsal_add (SortieRehearsal *rehearsal, GtkWidget *bin, SortieSceneFunc set_scene);

/* The page that the game has turned to. It is left alone, and the others are rehearsed anew. */
void sortie_rehearsal_set_home (SortieRehearsal *rehearsal, GtkWidget *bin);

/* Puts the next step off, since the player is busy. */
void sortie_rehearsal_wait (SortieRehearsal *rehearsal);

/* Keeps @page until the next rehearsal, which takes it apart. */
void sortie_rehearsal_strike (SortieRehearsal *rehearsal, GtkWidget *page);

G_END_DECLS
