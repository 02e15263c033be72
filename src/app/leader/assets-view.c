#include "app/leader/assets-view.h"

#include <glib/gi18n.h>

#include "app/leader/card-text.h"
#include "app/widgets.h"
#include "report/cards.h"
#include "report/report.h"

static void
put_level (SortieRack *card,
           SortieSession *session,
           const SortieAssetCard *asset,
           SortieRank rank,
           gboolean is_rehearsal)
{
  const SortieAction *hire =
      sortie_find_action (session, SORTIE_VERB_HIRE, asset, &sortie_ranks.terms[rank]);
  const char *name = sortie_word_name (&sortie_ranks, rank);

  g_autofree char *work = sortie_report_asset (asset, rank);

  if (hire == NULL && !is_rehearsal)
    {
      sortie_rack_put_text (card, name, work, "small");
      return;
    }

  g_autofree char *label = hire != NULL
                               ? sortie_report_action (sortie_session_get_game (session),
                                                       sortie_session_get_question (session), hire)
                               : NULL;
  GtkWidget *tile = sortie_rack_put_tile (
      card, sortie_ranks.terms[rank].id,
      &(SortieTileFace){ .title = name, .subtitle = work, .style = "level", .name = label });

  if (hire != NULL)
    sortie_button_set_choice (tile, session, hire);
}

static void
put_assets (SortieRack *rack, SortieSession *session, gboolean is_rehearsal)
{
  const SortieSheet *sheet = sortie_campaign_get_sheet (sortie_session_get_campaign (session));

  for (int i = 0; i < sheet->n_assets; i++)
    {
      const SortieAssetCard *asset = sheet->assets[i];
      const SortieAction *release = sortie_find_action (session, SORTIE_VERB_RELEASE, asset, NULL);
      g_autofree char *aims = sortie_text_words (&sortie_aims, asset->aims);
      SortieRack *card = sortie_rack_put_owner (
          rack, (SortieTileFace){ asset, .subtitle = aims,
                                  .badge = release != NULL ? C_ ("asset", "Hired") : NULL });

      sortie_widget_set_class (GTK_WIDGET (card), "selected", release != NULL);
      if (release != NULL)
        sortie_rack_put_job (card, session, release, NULL);
      else
        {
          put_level (card, session, asset, SORTIE_RANK_AVERAGE, is_rehearsal);
          put_level (card, session, asset, SORTIE_RANK_VETERAN, is_rehearsal);
        }

      sortie_rack_finish (card);
    }
}

void
sortie_rack_put_assets (SortieRack *rack, SortieSession *session)
{
  put_assets (rack, session, FALSE);
}

void
sortie_rack_rehearse_assets (SortieRack *rack, SortieSession *session)
{
  put_assets (rack, session, TRUE);
}

void
sortie_rack_put_hired_assets (SortieRack *rack, SortieSession *session)
{
  const SortieMission *mission = sortie_session_get_campaign (session)->mission;

  for (const SortieAsset *asset = mission->assets; asset < mission->assets + mission->n_assets;
       asset++)
    {
      const SortieAction *release =
          sortie_find_action (session, SORTIE_VERB_RELEASE, asset->card, NULL);

      g_autofree char *work = sortie_report_asset (asset->card, asset->rank);
      SortieRack *card = sortie_rack_put_owner (
          rack,
          (SortieTileFace){ asset->card, .subtitle = sortie_word_name (&sortie_ranks, asset->rank),
                            .note = work });

      if (release != NULL)
        sortie_rack_put_job (card, session, release, NULL);

      sortie_rack_finish (card);
    }
}
