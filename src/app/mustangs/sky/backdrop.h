/* The empty sky. */
#pragma once

#include "app/mustangs/sky/geometry.h"
#include "app/paint.h"
#include "mustangs/fight.h"

G_BEGIN_DECLS

/* Clouds, the sun if it counts, and the hexes. */
void sortie_sky_paint_backdrop (const SortiePainter *painter,
                                const SortieCamera *camera,
                                const MustangsFight *fight);

G_END_DECLS
