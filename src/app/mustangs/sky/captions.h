/* What is said of a figure, to a screen reader and in its callout. */
#pragma once

#include "app/mustangs/sky/scene.h"
#include "app/session.h"

G_BEGIN_DECLS

/* Gives @widget the figure's accessible name and description. */
void
sortie_caption_widget (GtkWidget *widget, const SortieSkyFigure *figure, SortieSession *session);

/* NULL if the figure speaks for itself. @selected is a unit's number, or 0. */
GtkWidget *
sortie_caption_new_callout (const SortieSkyFigure *figure, SortieSession *session, int selected);

/* A word or two to show by the event's subject, or NULL. */
char *sortie_caption_event (const SortieEvent *event);

G_END_DECLS
