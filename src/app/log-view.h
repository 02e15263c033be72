#pragma once

#include <adwaita.h>

#include "app/column.h"
#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_LOG_VIEW (sortie_log_view_get_type ())

/**
 * SortieLogView:
 *
 * What has happened, with every roll's arithmetic. It scrolls by itself, and follows the end.
 */
G_DECLARE_FINAL_TYPE (SortieLogView, sortie_log_view, SORTIE, LOG_VIEW, SortieColumn)

/* With @current_mission_only it is a narrow column without the bookkeeping. */
GtkWidget *sortie_log_view_new (SortieSession *session, gboolean current_mission_only);

G_END_DECLS
