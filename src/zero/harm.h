/* What befalls an aircraft: evading, being hit, wearing out and being lost. */
#pragma once

#include "zero/steps.h"

G_BEGIN_DECLS

/* Adds or removes counters as they are, without merging them. */
void sortie_zero_change_wear (
    SortiePilot *pilot, SortieWear wear, int change, SortieRef cause, SortieTable *table);

/* What an outcome does to the aircraft; its stress is the caller's matter. A second Minor Damage
 * makes a Damaged, and a second Damaged destroys. */
void sortie_zero_inflict (SortiePilot *pilot,
                          SortieOutcome outcome,
                          SortieRef cause,
                          SortieTable *table);

/* Returns whether the pilot evades @attack, and then he has taken the stress for it. */
gboolean
sortie_zero_offer_evasion (SortiePilot *pilot, const SortieRoll *attack, SortieTable *table);

/* Rolls @attack, and applies it unless Samurai Spirit cancels it. */
void sortie_zero_take_fire (SortiePilot *pilot, SortieRoll *attack, SortieTable *table);

void
sortie_zero_lose_weapon (SortiePilot *pilot, SortieRef weapon, SortieRef cause, SortieTable *table);

/* A kamikaze or rider dies in his attack. The flight is not held to have lost him. */
void sortie_zero_sacrifice (SortiePilot *pilot, SortieTable *table);

G_END_DECLS
