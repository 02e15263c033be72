#pragma once

#include "app/session.h"

G_BEGIN_DECLS

/* A menu of the standing orders for the open question, and of the order to withdraw. It hides
 * itself when there are none. */
GtkWidget *sortie_orders_button_new (SortieSession *session);

G_END_DECLS
