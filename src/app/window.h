#pragma once

#include <adwaita.h>

#include "app/session.h"
#include "app/terms.h"
#include "core/match.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_WINDOW (sortie_window_get_type ())

/**
 * SortieWindow:
 *
 * Shows the start page or one campaign, and lets nothing go unsaved without asking.
 *
 * Actions:
 * - `win.open (ay)`: opens the save at that path.
 * - `win.history (ay)`, `win.own-history`: shows the history of that save, or of the open game.
 * - `win.back`: goes back from a page that was pushed.
 * - `win.tutorial (s)`: goes on with the tutorial of that game, or begins it.
 * - `win.restart-tutorial (s)`: begins it in any case.
 * - `win.leave`: goes back to the start page.
 */
G_DECLARE_FINAL_TYPE (SortieWindow, sortie_window, SORTIE, WINDOW, AdwApplicationWindow)

/* It is empty until one of the next two is called. */
SortieWindow *sortie_window_new (GtkApplication *application);

void sortie_window_open (SortieWindow *window, const char *path);

void
sortie_window_start_campaign (SortieWindow *window, const SortieTerms *terms, gboolean free_undo);

/* Opens the campaign that was open when the program last ran, or else the start page. */
void sortie_window_reopen (SortieWindow *window);

/* Shows @page until `win.back`. What it covers is kept, and an open game waits. */
void sortie_window_push_page (SortieWindow *window, GtkWidget *page);

void sortie_window_set_next_seed (SortieWindow *window, guint64 seed);

/* The seed for a new game. The one after it is random. */
guint64 sortie_window_take_seed (SortieWindow *window);

/* Takes over a new @match, and plays it in a save of its own. */
void sortie_window_begin (SortieWindow *window, SortieMatch *match);

/* NULL unless a game is open. */
SortieSession *sortie_window_get_session (SortieWindow *window);

/* The window that @widget is in, or that its dialog belongs to. */
SortieWindow *sortie_window_find (GtkWidget *widget);

/* Goes on with @match, which it takes over, in place of the open game and in its file. Returns the
 * new session, which the window owns. */
SortieSession *sortie_window_swap_match (SortieWindow *window, SortieMatch *match);

G_END_DECLS
