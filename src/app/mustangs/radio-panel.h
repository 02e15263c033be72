#pragma once

#include "app/column.h"
#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_RADIO_PANEL (sortie_radio_panel_get_type ())

/**
 * SortieRadioPanel:
 *
 * Sends a radio message to a teammate with one click. At any other question it is hidden.
 */
G_DECLARE_FINAL_TYPE (SortieRadioPanel, sortie_radio_panel, SORTIE, RADIO_PANEL, SortieColumn)

GtkWidget *sortie_radio_panel_new (SortieSession *session);

G_END_DECLS
