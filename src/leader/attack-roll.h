/* What the flight's attack rolls have in common. */
#pragma once

#include "leader/ledger.h"

G_BEGIN_DECLS

/* A miss on any total, until numbers are set. */
void sortie_roll_init_attack (SortieRoll *roll, SortieRef kind, SortieRef by, SortieRef against);

/* The numbers for one hit, two and so on, with dashes. */
void sortie_roll_set_hit_numbers (SortieRoll *roll, const int *numbers, int n_numbers);

/* The provisos that an attack meets. An enemy of NULL means the target, and a weapon of NULL guns.
 */
guint sortie_describe_attack (const SortieEnemy *enemy, const SortieWeaponCard *weapon);

G_END_DECLS
