#pragma once

#include <gtk/gtk.h>

#include "mustangs/cards.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_RULE_LIST (sortie_rule_list_get_type ())

/**
 * SortieRuleList:
 *
 * A switch for each optional rule of a scenario, under a few presets.
 *
 * Signals:
 * - `changed (guint options)`: as for sortie_game_new().
 */
G_DECLARE_FINAL_TYPE (SortieRuleList, sortie_rule_list, SORTIE, RULE_LIST, GtkBox)

GtkWidget *sortie_rule_list_new (const MustangsScenario *scenario, guint options);

G_END_DECLS
