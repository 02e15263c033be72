/* What the panels that float over the board are made of. */
#pragma once

#include "app/session.h"

G_BEGIN_DECLS

/* An empty panel. @name is also its style class. */
GtkBox *sortie_panel_begin (GtkOrientation orientation, const char *name);

/* A paragraph, unless @text is NULL or empty. The second frees @text. */
void sortie_panel_add_text (GtkBox *box, const char *text, const char *css_classes);
void sortie_panel_take_text (GtkBox *box, char *text, const char *css_classes);

void sortie_panel_add_odds (GtkBox *box, SortieSession *session, const SortieOdds *odds);

/* The button is named by its action's id. */
GtkWidget *
sortie_panel_add_button (GtkBox *box, SortieSession *session, const SortieAction *action);

char *sortie_panel_name_action (SortieSession *session, const SortieAction *action);

GtkWidget *sortie_icon_button_new (const char *icon, const char *name, const char *action_name);

G_END_DECLS
