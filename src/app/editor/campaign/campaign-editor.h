#pragma once

#include <gtk/gtk.h>

#include "files/draft.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_CAMPAIGN_EDITOR (sortie_campaign_editor_get_type ())

/**
 * SortieCampaignEditor:
 *
 * The page of a campaign or scenario: its map, its fields in sections, Play Now and Test Balance.
 * It keeps the draft.
 */
G_DECLARE_FINAL_TYPE (SortieCampaignEditor, sortie_campaign_editor, SORTIE, CAMPAIGN_EDITOR, GtkBox)

GtkWidget *sortie_campaign_editor_new (SortieDraftCard *campaign);

/* Turns to the field at @path, and gives it the focus. A missing base or zone leads to the map. */
void sortie_campaign_editor_focus (SortieCampaignEditor *self, const char *path);

G_END_DECLS
