/* The parts of the step that assigns and arms a flight. Nothing is revealed in it, so it is one
 * question, and nothing is told until the flight is complete. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

/* Alive, and not assigned. */
gboolean sortie_flight_is_on_call (const SortiePilot *pilot);

/* Whether he could be assigned, if there is room. */
SortieReason sortie_flight_check_fit (const SortiePilot *pilot);

/* Aircraft assigned that count against the target's limit. */
int sortie_flight_count_aircraft (const SortieCampaign *campaign);

/* Whether one of those is assigned, or still could be. */
gboolean sortie_flight_is_possible (const SortieCampaign *campaign);

/* Starts the question with `done`. */
SortieQuestion *sortie_flight_pose (const SortieCampaign *campaign, SortieTable *table);

void sortie_flight_offer_weapons (const SortiePilot *pilot, SortieQuestion *question);

/* Offers `unload` and `unassign`, if he is assigned. */
void sortie_flight_offer_second_thoughts (const SortiePilot *pilot, SortieQuestion *question);

/* Carries out `assign`, `load`, `unload` or `unassign`. */
void sortie_flight_change (SortiePilot *pilot, const SortieAction *action);

/* Tells of the pilots, their weapons and the price. @untold SO have been spent on other things. */
void sortie_flight_tell (const SortieCampaign *campaign, int untold, SortieTable *table);

/* Whether he may add a weapon that his aircraft carries and has room for. */
SortieReason
sortie_flight_check_load (const SortiePilot *pilot, const SortieWeaponCard *weapon, int price);

G_END_DECLS
