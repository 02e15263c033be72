#pragma once

#include <gtk/gtk.h>

#include "core/seating.h"
#include "files/library.h"
#include "leader/lineup.h"

G_BEGIN_DECLS

/* How a campaign is to be played. */
typedef struct
{
  const SortieScenario *scenario;
  int length;
  guint options;              /* as for sortie_game_new() */
  const SortieLineup *lineup; /* a saved squadron that is legal for them, or NULL */
  SortieSeating seating;      /* of a campaign for two */
} SortieTerms;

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
