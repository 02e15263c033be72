/* What befalls an aircraft that is hit. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

/* He is missing until he is rescued. */
void sortie_fulcrum_shoot_down (SortiePilot *pilot, SortieRef cause, SortieTable *table);

/* The second time, it shoots him down. */
void sortie_fulcrum_damage (SortiePilot *pilot, SortieRef cause, SortieTable *table);

/* Rolls to decoy @attacker, if he can. Returns whether that cancels the attack. */
gboolean sortie_fulcrum_decoy (const SortiePilot *pilot, SortieRef attacker, SortieTable *table);

/* Rolls @attack and applies it. */
SortieOutcome sortie_fulcrum_take_fire (SortiePilot *pilot,
                                        SortieRoll *attack,
                                        SortieRef cause,
                                        SortieTable *table);

G_END_DECLS
