#pragma once

#include "app/mustangs/muster/plan.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_PLAN_PAGE (sortie_plan_page_get_type ())

/**
 * SortiePlanPage:
 *
 * The set-up before a game of Mustangs: seats, aircraft, terms and optional rules. After each
 * change it tries the plan on a scratch game, and shows what the rules made of it.
 *
 * Signals:
 * - `start (const SortiePlan *)`
 */
G_DECLARE_FINAL_TYPE (SortiePlanPage, sortie_plan_page, SORTIE, PLAN_PAGE, GtkBox)

GtkWidget *sortie_plan_page_new (const SortiePlan *plan);

G_END_DECLS
