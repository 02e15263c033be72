#pragma once

#include "app/column.h"
#include "app/rehearsal.h"
#include "app/session.h"

G_BEGIN_DECLS

/* The style class of the part of a page that answers the question. F6 gives it the focus. */
#define SORTIE_ANSWERS "answers"

#define SORTIE_TYPE_PLAY_FRAME (sortie_play_frame_get_type ())

/**
 * SortiePlayFrame:
 *
 * What surrounds the pages of any open game: the header, the save banner, notices, the log and the
 * question bar. A page is built when it is first seen, unless it is rehearsed. Pages are numbered
 * as they are added.
 *
 * Actions:
 * - `play.undo`
 * - `play.list`: opens the list of every action.
 * - `play.record`: opens the game's record, at the selected pilot.
 * - `play.page (i)`: turns to the page at that place in the switcher, from 0.
 */
G_DECLARE_DERIVABLE_TYPE (SortiePlayFrame, sortie_play_frame, SORTIE, PLAY_FRAME, SortieColumn)

struct _SortiePlayFrameClass
{
  SortieColumnClass parent_class;

  /* Called at the opening and at each change, to turn to the right page and fill the header. */
  void (*follow_game) (SortiePlayFrame *frame);
};

typedef GtkWidget *(*SortiePageBuilder) (SortieSession *session);

void
sortie_play_frame_add_page (SortiePlayFrame *frame, const char *title, SortiePageBuilder build);

/* Has @page built, and brought up to date after each turn of a page, while it is out of sight and
 * the player thinks. @set_scene may be NULL. */
void sortie_play_frame_rehearse (SortiePlayFrame *frame, int page, SortieSceneFunc set_scene);

/* A label in the header, for a score. */
GtkLabel *sortie_play_frame_add_figure (SortiePlayFrame *frame, const char *tooltip);

/* Once, after the pages are added. The log comes last. */
void sortie_play_frame_open (SortiePlayFrame *frame, SortieSession *session);

/* Puts @banner between the header and the pages. */
void sortie_play_frame_add_banner (SortiePlayFrame *frame, GtkWidget *banner);

void sortie_play_frame_set_subtitle (SortiePlayFrame *frame, const char *subtitle);

/* Whether @page is in the switcher. */
void sortie_play_frame_set_listed (SortiePlayFrame *frame, int page, gboolean listed);
void sortie_play_frame_turn_to (SortiePlayFrame *frame, int page);

/* Has @page built anew when it is next seen. */
void sortie_play_frame_discard (SortiePlayFrame *frame, int page);

/* Until the session next changes, for a page that has its own buttons for the question. */
void sortie_play_frame_hide_bar (SortiePlayFrame *frame);

/* Lets Enter give the default answer. Unless @always, the focus stays with a player who is finding
 * his way about a page by key. */
void sortie_play_frame_focus_bar (SortiePlayFrame *frame, gboolean always);

/* For any @widget within a frame: opens the game's record, at the dossier of @pilot. */
void sortie_play_frame_show_record (GtkWidget *widget, SortieRef pilot);

/* FALSE outside a frame, and for a pilot who has not joined. */
gboolean sortie_play_frame_has_dossier (GtkWidget *widget, SortieRef pilot);

G_END_DECLS
