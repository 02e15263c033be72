#pragma once

#include "app/advice/advice-list.h"
#include "app/mustangs/muster/force.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_FORCE_ADVICE (sortie_force_advice_get_type ())

/**
 * SortieForceAdvice:
 *
 * The advisor's ranking of whole forces, for the picker. It works only while it is shown.
 *
 * Signals:
 * - `taken (const SortieForce *)`: the row of that force has been activated.
 */
G_DECLARE_FINAL_TYPE (SortieForceAdvice, sortie_force_advice, SORTIE, FORCE_ADVICE, SortieColumn)

/* @enemy is as for sortie_force_choices_new(). It must be asked before it is shown. */
SortieForceAdvice *sortie_force_advice_new (const SortieForce *enemy);

SortieAdviceList *sortie_force_advice_get_list (SortieForceAdvice *advice);

/* Starts again, for what @draft holds. @is_own says that this is all that the player has chosen,
 * and legal. */
void sortie_force_advice_ask (SortieForceAdvice *advice, const SortieMatch *draft, gboolean is_own);

G_END_DECLS
