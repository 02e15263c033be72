#pragma once

#include "app/leader/display/note.h"
#include "app/leader/display/tokens.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_BOARD (sortie_board_get_type ())

/**
 * SortieBoard:
 *
 * The areas and the counters on them. It shows a mission and knows nothing of questions. A
 * SortieRef names each thing on it: a pilot, an enemy, the target, an area, or an area at one
 * altitude.
 *
 * Signals:
 * - `picked (const SortieRef *)`: that thing was clicked, or activated by key.
 * - `focused (const SortieRef *)`: the focus has moved there, or to nothing on the board.
 */
G_DECLARE_FINAL_TYPE (SortieBoard, sortie_board, SORTIE, BOARD, GtkWidget)

GtkWidget *sortie_board_new (int n_areas);

/* @event is the one that @campaign has just reached, or NULL. */
void
sortie_board_show (SortieBoard *board, const SortieCampaign *campaign, const SortieEvent *event);

/* For an area it may fill in @note, whose words the board takes over. */
typedef SortieMarks (*SortieMarkFunc) (SortieRef ref, SortieNote *note, gpointer user_data);

void sortie_board_mark (SortieBoard *board, SortieMarkFunc func, gpointer user_data);

/* A line of fire, if both ends are counters. */
void sortie_board_set_tracer (SortieBoard *board, SortieRef from, SortieRef to);

/* Holds a counter at @point, until this is called with nothing. */
void sortie_board_carry (SortieBoard *board, SortieRef ref, graphene_point_t point);

/* What lies at that point, besides a counter that is being carried. */
SortieRef sortie_board_pick (SortieBoard *board, double x, double y);

/* NULL unless @ref has a counter. */
const SortieLook *sortie_board_get_look (SortieBoard *board, SortieRef ref);

/* The chip of an area at one altitude; else as sortie_board_locate(). */
gboolean sortie_board_locate_exactly (SortieBoard *board, SortieRef ref, graphene_rect_t *rect);

/* Where @ref will come to rest; FALSE if it is not on the board. */
gboolean sortie_board_locate (SortieBoard *board, SortieRef ref, graphene_rect_t *rect);

/* The resting places of all counters and notes. Returns how many. */
int sortie_board_list_obstacles (SortieBoard *board, SortieObstacle obstacles[SORTIE_MAX_SPOTS]);

/* Gives the focus to a counter or an area, and returns whether there is one. */
gboolean sortie_board_focus (SortieBoard *board, SortieRef ref);

G_END_DECLS
