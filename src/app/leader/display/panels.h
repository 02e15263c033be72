/* The panels that float over the board. Each is built for the current question, or is NULL where
 * there is nothing to show. */
#pragma once

#include "app/leader/display/commands.h"
#include "app/leader/display/look.h"

G_BEGIN_DECLS

/* What a click would do, with its odds or its dangers; or why it is not allowed. @look is that of
 * the counter pointed at, and NULL for an area. */
GtkWidget *sortie_panel_new_tip (SortieSession *session,
                                 const SortieCommands *commands,
                                 const SortieLook *look);

GtkWidget *sortie_panel_new_remark (const char *text);

/* One button for each of @commands. Each is named by its action's id. */
GtkWidget *sortie_panel_new_menu (SortieSession *session, const SortieCommands *commands);

/* The selected aircraft's own actions. The rare ones are left to a button that activates
 * `display.more`. */
GtkWidget *sortie_panel_new_strip (SortieSession *session);

/* salvo-panel.c: the weapons of an attack with its odds, and the selected pilot's long shots. */
GtkWidget *sortie_panel_new_salvo (SortieSession *session);
GtkWidget *sortie_panel_new_long_shots (SortieSession *session);

/* news-panels.c: a drawn event card. Its button activates `display.dismiss`. */
GtkWidget *sortie_panel_new_event (const SortieEvent *event);

/* An event's outcome in a word or two. @about gets the counter that it belongs beside. */
GtkWidget *sortie_panel_new_outcome (const SortieEvent *event, SortieRef *about);

/* The options that the asked one of two players can buy. */
GtkWidget *sortie_panel_new_ploys (SortieSession *session);

G_END_DECLS
