/* The optional rules that the Leader games have in common. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

#define SORTIE_EXTRA_AIRCRAFT_VP 1
#define SORTIE_UNDERSTRENGTH_VP 1
#define SORTIE_STRAIN_STRESS 1
#define SORTIE_STRAIN_BONUS 1

#define SORTIE_OPTION(name) sortie_ref_word (&sortie_options, SORTIE_OPTION_##name)

/* By the one card of @chart_cards in @content. A rule that it does not list is free. */
int sortie_options_price (const SortieContent *content,
                          const SortieKind *chart_cards,
                          int length,
                          int option);

/* The SO that a campaign lacks to pay for the flags @options and then for some squadron; 0 if it
 * can be started. */
int sortie_options_get_shortfall (const SortieRules *rules,
                                  const SortieContent *content,
                                  const SortieCard *scenario,
                                  int length,
                                  guint options);

/* Queues the step that picks the squadron, or the one that draws it by lot. */
void sortie_options_queue_squadron (SortieGame *game);

/* The most aircraft that can be assigned, counting one that costs VP. */
int sortie_options_get_flight_limit (const SortieMission *mission);

/* Once the flight is complete: charges for an aircraft too many, and notes one too few. */
void sortie_options_settle_flight (SortieCampaign *campaign, SortieTable *table);

/* Pays what a destroyed target still owes, and forgets its scar. */
void sortie_options_reward (SortieCampaign *campaign, SortieTable *table);

/* The scar of the mission's target, which is made if there is none. */
SortieScar *sortie_options_open_scar (SortieCampaign *campaign);

/* Keeps the mission's hits and @objectives in @scar, if they add to it. The first time pays half
 * the VP, for the reason @option. */
void sortie_options_deepen_scar (SortieCampaign *campaign,
                                 SortieScar *scar,
                                 int objectives,
                                 SortieRef option,
                                 SortieTable *table);

/* Whether he could still take stress for better attacks in this turn. */
gboolean sortie_options_can_strain (const SortiePilot *pilot);

/* Adds the bonus of a pilot who has done so. */
void sortie_options_add_strain (SortieRoll *roll, const SortiePilot *pilot);

G_END_DECLS
