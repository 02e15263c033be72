/* The standing orders of Mustangs. */
#pragma once

#include "core/match.h"

G_BEGIN_DECLS

/* As sortie_orders_find_answer(). */
const SortieAction *sortie_fight_orders_find_answer (const SortieMatch *match);

G_END_DECLS
