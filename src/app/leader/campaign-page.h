#pragma once

#include <adwaita.h>

#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_CAMPAIGN_PAGE (sortie_campaign_page_get_type ())

/**
 * SortieCampaignPage:
 *
 * The campaign sheet: the map, the targets, the tracks and the hangar.
 */
G_DECLARE_FINAL_TYPE (SortieCampaignPage, sortie_campaign_page, SORTIE, CAMPAIGN_PAGE, AdwBin)

GtkWidget *sortie_campaign_page_new (SortieSession *session);

G_END_DECLS
