#pragma once

#include "app/session.h"
#include "leader/cards.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_TARGET_VIEW (sortie_target_view_get_type ())

/**
 * SortieTargetView:
 *
 * A target card. While a mission is flown against it, it shows that mission's progress.
 */
G_DECLARE_FINAL_TYPE (SortieTargetView, sortie_target_view, SORTIE, TARGET_VIEW, GtkButton)

/* A card on the table. A click flies it while that is the question, and otherwise opens it. */
GtkWidget *sortie_target_view_new (SortieSession *session, const SortieTargetCard *card);

/* Whichever target the current mission has, without what only matters for choosing it. */
GtkWidget *sortie_target_view_new_for_mission (SortieSession *session);

/* The card as printed, outside any campaign. It is only to be looked at. */
GtkWidget *sortie_target_view_new_printed (const SortieRules *rules, const SortieTargetCard *card);

/* NULL for the view of the mission's target. */
const SortieTargetCard *sortie_target_view_get_card (SortieTargetView *view);

G_END_DECLS
