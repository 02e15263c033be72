#pragma once

#include "app/mustangs/muster/plan.h"
#include "files/library.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_FIGHT_CARD (sortie_fight_card_get_type ())

/**
 * SortieFightCard:
 *
 * A scenario of Mustangs. One with given forces starts at a click, for either side.
 *
 * Signals:
 * - `chosen (const SortiePlan *, gboolean at_once)`: unless @at_once, the set-up comes first.
 */
G_DECLARE_FINAL_TYPE (SortieFightCard, sortie_fight_card, SORTIE, FIGHT_CARD, GtkBox)

/* @scenario must outlive the card. @place, from 0, varies the picture where no forces are given. */
GtkWidget *sortie_fight_card_new (const SortieScenario *scenario, int place);

G_END_DECLS
