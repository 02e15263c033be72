/* The games that packs and saves can name. */
#pragma once

#include "core/rules.h"

G_BEGIN_DECLS

/* Ends with NULL. */
extern const SortieRules *const sortie_games[];

/* The game with an id such as "zero", or NULL. */
const SortieRules *sortie_find_rules (const char *id);

/* Whether the game's scenarios are SortieSheets, and its positions have a SortieCampaign. */
gboolean sortie_is_leader_game (const SortieRules *rules);

G_END_DECLS
