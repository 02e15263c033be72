#include "app/leader/display/situation.h"

#include <glib/gi18n.h>

#include "app/leader/card-text.h"
#include "app/rule-popover.h"
#include "fulcrum/reach.h"

static void
put_interception (SortieRack *rack, const SortieCampaign *campaign)
{
  static const char *const tones[] = {
    [SORTIE_ALERT_WHITE] = NULL, [SORTIE_ALERT_YELLOW] = "warning", [SORTIE_ALERT_RED] = "error"
  };
  const SortieSpace *space = sortie_campaign_get_space (campaign, SORTIE_TRACK_OPS);
  SortieAlert alert = sortie_fulcrum_get_alert (campaign);
  SortieTask task = sortie_fulcrum_get_task (campaign);
  /* Translators: the rolls that are needed. */
  g_autofree char *numbers =
      g_strdup_printf (_ ("Identify %1$d+ · Escort %2$d+"), space->identify, space->escort);

  sortie_rack_put_word (rack, campaign, "sortie-ops-symbolic", &sortie_alerts, (int)alert,
                        tones[alert]);
  if (campaign->mission->tactic != SORTIE_TACTIC_NONE)
    sortie_rack_put_word (rack, campaign, "sortie-mission-symbolic", &sortie_tactics,
                          (int)campaign->mission->tactic, NULL);

  sortie_rack_put_term (rack, "sortie-identify-symbolic", numbers, NULL, campaign->game->rules,
                        sortie_ref_word (&sortie_tasks, (int)task));
}

static void
put_jamming (SortieRack *rack, const SortieCampaign *campaign)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autoptr (GString) meanings = g_string_new (NULL);
  guint techniques = 0;

  SORTIE_EACH_FLYING (pilot, campaign)
    techniques |= sortie_fulcrum_get_jamming (pilot);

  for (int technique = 0; technique < SORTIE_N_TECHNIQUES; technique++)
    if (sortie_flags_have (techniques, technique))
      {
        sortie_text_append (names, g_strdup (sortie_word_name (&sortie_techniques, technique)));
        g_string_append_printf (meanings, "%s\n",
                                sortie_word_meaning (campaign, &sortie_techniques, technique));
      }

  if (techniques != 0)
    sortie_rack_put_chip (rack, "sortie-jamming-symbolic", names->str, "jamming",
                          g_strchomp (meanings->str));
}

static void
put_assets (SortieRack *rack, const SortieMission *mission)
{
  for (const SortieAsset *asset = mission->assets; asset < mission->assets + mission->n_assets;
       asset++)
    {
      int left = sortie_asset_get_level (asset->card, asset->rank)->attacks - asset->attacks_made;
      g_autofree char *text = g_strdup_printf (
          ngettext ("%d attack on call. Choose what it should strike on the display.",
                    "%d attacks on call. Choose what they should strike on the display.",
                    (gulong)left),
          left);

      if (left > 0)
        sortie_rack_put_text (rack, sortie_card_name (asset->card), text, NULL);
    }
}

void
sortie_rack_put_situation (SortieRack *rack, const SortieCampaign *campaign)
{
  const SortieMission *mission = campaign->mission;

  if (mission->n_nukes > 0)
    sortie_rack_put_text (rack, _ ("Nuclear bomb falling"),
                          _ ("Leave the Center in this turn. The blast spares nothing there."),
                          "error");
  if (sortie_fulcrum_is_blacked_out (mission, SORTIE_AREA_NORTH_APPROACH))
    sortie_rack_put_text (rack, _ ("Radar blackout"),
                          _ ("For this turn, attacks from the snowy areas reach only their own "
                             "area, and none can use radar."),
                          "warning");
  if (sortie_campaign_get_sheet (campaign)->interceptor)
    put_interception (rack, campaign);

  put_jamming (rack, campaign);
  put_assets (rack, mission);
}
