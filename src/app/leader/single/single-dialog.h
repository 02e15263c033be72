#pragma once

#include <adwaita.h>

#include "app/leader/single/single-mission.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_SINGLE_DIALOG (sortie_single_dialog_get_type ())

/**
 * SortieSingleDialog:
 *
 * Asks for the theater, target and flight of a single mission, and then starts it.
 */
G_DECLARE_FINAL_TYPE (SortieSingleDialog, sortie_single_dialog, SORTIE, SINGLE_DIALOG, AdwWindow)

/* @wish needs its rules and content. Its theater and target are where the choice starts, and may be
 * NULL. */
void sortie_single_dialog_present (GtkWidget *parent, const SortieSingleMission *wish);

/* A button that presents the dialog. It keeps @content. */
GtkWidget *sortie_single_mission_button_new (const SortieRules *rules, SortieContent *content);

G_END_DECLS
