#pragma once

#include "app/column.h"
#include "app/session.h"
#include "leader/pilot.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_RECRUIT_PANEL (sortie_recruit_panel_get_type ())

/**
 * SortieRecruitPanel:
 *
 * The pilots who could join, as they would be at the rank that is being filled.
 */
G_DECLARE_FINAL_TYPE (SortieRecruitPanel, sortie_recruit_panel, SORTIE, RECRUIT_PANEL, SortieColumn)

GtkWidget *sortie_recruit_panel_new (SortieSession *session);

/* Offers pilots for an empty place of @rank; with -1, for the place of the selected pilot. */
void sortie_recruit_panel_aim (SortieRecruitPanel *panel, int rank);

/* The rank of the empty place that a click would fill, or -1. */
int sortie_recruit_panel_get_aim (SortieRecruitPanel *panel);

/* Recruits @card for the place of @leaving, or for an empty place of @rank if he is NULL. */
void sortie_fill_place (SortieSession *session,
                        gconstpointer card,
                        SortieRank rank,
                        const SortiePilot *leaving);

G_END_DECLS
