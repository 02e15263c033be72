#pragma once

#include <gtk/gtk.h>

#include "files/library.h"
#include "leader/lineup.h"

G_BEGIN_DECLS

/* The campaigns of @library, with a button that starts each length that @lineup is legal for, and
 * the first objection to the others. Both must outlive the list. */
GtkWidget *sortie_campaign_list_new (const SortieLibrary *library, const SortieLineup *lineup);

G_END_DECLS
