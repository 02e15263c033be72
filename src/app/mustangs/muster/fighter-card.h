/* An aircraft of Mustangs as the pages around the fight show it. */
#pragma once

#include <adwaita.h>

#include "app/mustangs/muster/force.h"
#include "app/picture-row.h"
#include "mustangs/fight.h"

G_BEGIN_DECLS

/* The values of the counter. */
GtkWidget *sortie_fighter_values_new (const MustangsFighter *fighter);

/* A button with the silhouette and all the values of the counter. */
GtkWidget *sortie_fighter_card_new (const MustangsFighter *fighter, int points);

/* The silhouette in its side's color. */
GtkWidget *sortie_fighter_portrait_new (const MustangsFighter *fighter);

/* The silhouettes in echelons of two, with the leader nearest to the enemy. */
GtkWidget *sortie_formation_new (const SortieForce *force, MustangsSide side);

/* A list row that starts with the silhouette. The texts are plain, and @subtitle may be NULL. */
SortiePictureRow *
sortie_fighter_row_new (const MustangsFighter *fighter, const char *title, const char *subtitle);

/* The name of @side in its color. */
GtkWidget *sortie_side_heading_new (MustangsSide side);

/* An empty list for each side, next to each other under their headings. */
GtkWidget *sortie_side_lists_new (GtkListBox *lists[MUSTANGS_N_SIDES]);

/* "2 kills". */
char *sortie_describe_kills (int kills);

/* "13 points". */
char *sortie_describe_points (int points);

G_END_DECLS
