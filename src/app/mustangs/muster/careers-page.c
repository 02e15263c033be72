#include "app/mustangs/muster/careers-page.h"

#include "app/widgets.h"
#include "mustangs/campaign.h"
#include "report/report.h"

gboolean
sortie_careers_page_is_due (const SortieGame *game)
{
  if (mustangs_fight_of (game)->campaign->day == 0 || sortie_game_is_over (game))
    return FALSE;

  for (int i = 0; i < game->n_steps; i++)
    if (sortie_ref_get_value (game->steps[i].kind) == MUSTANGS_STEP_END_FIGHT)
      return FALSE;

  return TRUE;
}

GtkWidget *
sortie_careers_page_new (SortieSession *session)
{
  const SortieGame *game = sortie_session_get_game (session);

  return g_object_new (ADW_TYPE_STATUS_PAGE, "title",
                       sortie_report_name (sortie_ref_card (game->scenario)), NULL);
}
