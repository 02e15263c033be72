/* Who fights whom. */
#pragma once

#include "zero/steps.h"

G_BEGIN_DECLS

/* Ends the pilot's engagement, if he has one. */
void sortie_zero_disengage (SortiePilot *pilot, SortieTable *table);

/* @position is the pilot's. */
void sortie_zero_set_position (SortiePilot *pilot, SortiePosition position, SortieTable *table);

G_END_DECLS
