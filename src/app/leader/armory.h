#pragma once

#include "app/column.h"
#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_ARMORY (sortie_armory_get_type ())

/**
 * SortieArmory:
 *
 * Arms the selected pilot: what he carries, whole load-outs, and each weapon that he could take.

 */
G_DECLARE_FINAL_TYPE (SortieArmory, sortie_armory, SORTIE, ARMORY, SortieColumn)

GtkWidget *sortie_armory_new (SortieSession *session);

/* Makes a click on @button carry out @arming, in place of any earlier one. */
void sortie_button_set_arming (gpointer button, SortieSession *session, SortieArming arming);

/* Lays out all the weapons of the campaign, until its next refresh. */
void sortie_armory_rehearse (GtkWidget *armory);

G_END_DECLS
