#pragma once

#include <adwaita.h>

#include "app/editor/campaign/balance.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_BALANCE_DIALOG (sortie_balance_dialog_get_type ())

/**
 * SortieBalanceDialog:
 *
 * Runs a test of balance, and shows its results. To close it cancels the test.
 */
G_DECLARE_FINAL_TYPE (SortieBalanceDialog, sortie_balance_dialog, SORTIE, BALANCE_DIALOG, AdwWindow)

/* @start is a new game of @campaign. */
void
sortie_balance_dialog_present (GtkWidget *parent, SortieDraftCard *campaign, SortieGame *start);

G_END_DECLS
