#include "app/mustangs/muster/result-page.h"

#include "app/widgets.h"
#include "mustangs/campaign.h"
#include "report/report.h"

GtkWidget *
sortie_result_page_new (SortieSession *session)
{
  const SortieGame *game = sortie_session_get_game (session);

  return g_object_new (ADW_TYPE_STATUS_PAGE, "title",
                       sortie_report_name (sortie_ref_card (game->scenario)), NULL);
}
