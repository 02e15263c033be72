#include "app/mustangs/muster/set-up-page.h"

#include "app/widgets.h"
#include "mustangs/campaign.h"
#include "report/report.h"

gboolean
sortie_set_up_page_is_due (const SortieGame *game)
{
  const MustangsFight *fight = mustangs_fight_of (game);

  if (mustangs_scenario_is_campaign (mustangs_scenario_of (game)))
    return fight->campaign->day == 0;

  for (int i = 0; i < game->n_steps; i++)
    if (sortie_ref_get_value (game->steps[i].kind) == MUSTANGS_STEP_MUSTER)
      return TRUE;

  return FALSE;
}

GtkWidget *
sortie_set_up_page_new (SortieSession *session)
{
  const SortieGame *game = sortie_session_get_game (session);

  return g_object_new (ADW_TYPE_STATUS_PAGE, "title",
                       sortie_report_name (sortie_ref_card (game->scenario)), NULL);
}
