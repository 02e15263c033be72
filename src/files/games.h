/* The games that packs and saves can name. */
#pragma once

#include "core/rules.h"

G_BEGIN_DECLS

/* Ends with NULL. */
extern const SortieRules *const sortie_games[];

/* The game with an id such as "zero", or NULL. */
const SortieRules *sortie_find_rules (const char *id);

G_END_DECLS
