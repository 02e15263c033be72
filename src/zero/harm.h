/* What befalls an aircraft: being hit, wearing out and being lost. */
#pragma once

#include "zero/steps.h"

G_BEGIN_DECLS

/* What an outcome does to the aircraft; its stress is the caller's matter. A second Minor Damage
 * makes a Damaged, and a second Damaged destroys. */
void sortie_zero_inflict (SortiePilot *pilot,
                          SortieOutcome outcome,
                          SortieRef cause,
                          SortieTable *table);

/* Rolls @attack, and applies it unless Samurai Spirit cancels it. */
void sortie_zero_take_fire (SortiePilot *pilot, SortieRoll *attack, SortieTable *table);

/* A kamikaze or rider dies in his attack. The flight is not held to have lost him. */
void sortie_zero_sacrifice (SortiePilot *pilot, SortieTable *table);

G_END_DECLS
