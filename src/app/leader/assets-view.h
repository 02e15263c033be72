/* The other units whose help a squadron can hire for a mission. */
#pragma once

#include "app/leader/choice.h"

G_BEGIN_DECLS

/* A card for each of the campaign's assets. While a flight is put together, it can be hired there.
 */
void sortie_rack_put_assets (SortieRack *rack, SortieSession *session);

/* The same cards as they are when the assets can be hired. */
void sortie_rack_rehearse_assets (SortieRack *rack, SortieSession *session);

/* A card for each that goes on this mission. */
void sortie_rack_put_hired_assets (SortieRack *rack, SortieSession *session);

G_END_DECLS
