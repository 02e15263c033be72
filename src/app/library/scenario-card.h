#pragma once

#include <gtk/gtk.h>

#include "app/terms.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_SCENARIO_CARD (sortie_scenario_card_get_type ())

/**
 * SortieScenarioCard:
 *
 * A campaign that can be started: its map, its story, its lengths and its optional rules.
 *
 * Signals:
 * - `start (const SortieTerms *)`
 */
G_DECLARE_FINAL_TYPE (SortieScenarioCard, sortie_scenario_card, SORTIE, SCENARIO_CARD, GtkBox)

/* @scenario must outlive the card. */
GtkWidget *sortie_scenario_card_new (const SortieScenario *scenario);

G_END_DECLS
