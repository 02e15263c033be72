#pragma once

#include "app/session.h"

G_BEGIN_DECLS

/* A menu that gives any seat to a person, a friend or the computer, and pauses the computer. */
GtkWidget *sortie_seats_button_new (SortieSession *session);

G_END_DECLS
