/* The record of a Mustangs campaign, as sections of a summary page. */
#pragma once

#include "app/session.h"
#include "app/summary-page.h"
#include "mustangs/fight.h"

G_BEGIN_DECLS

/* The latest event of @kind that has been shown, or NULL. */
const SortieEvent *sortie_campaign_log_find_latest (SortieSession *session, MustangsEventKind kind);

/* Each side's points, in the banner. */
void sortie_campaign_log_add_score (SortieSummaryPage *page, int allied_points, int axis_points);

/* The next two follow the session, for as long as the campaign has the same aircraft. */

/* Each pilot's career, and the state of his aircraft. */
void sortie_campaign_log_add_pilots (SortieSummaryPage *page, SortieSession *session);

/* Every mission of every day, and how it ended. */
void sortie_campaign_log_add_missions (SortieSummaryPage *page, SortieSession *session);

/* "Mission 2 · Neutral territory". */
char *sortie_describe_mission (const MustangsScenario *scenario, int mission);

G_END_DECLS
