#include "app/sides.h"

#include <glib/gi18n.h>

GPtrArray *
sortie_list_solitaire_sheets (const SortieContent *content)
{
  SortieCardList all = sortie_content_list (content, &sortie_sheets);
  GPtrArray *sheets = g_ptr_array_new ();
  int n_first = 0;

  for (int i = 0; i < all.n_cards; i++)
    {
      const SortieSheet *sheet = all.cards[i];
      gboolean is_first = sheet->card.origin == SORTIE_ORIGIN_RULEBOOK
                          && sheet->difficulty == SORTIE_DIFFICULTY_INTRODUCTORY;

      if (sortie_sheet_is_solitaire (sheet))
        g_ptr_array_insert (sheets, is_first ? n_first++ : -1, (gpointer)sheet);
    }

  return sheets;
}

gboolean
sortie_session_asks_defender (SortieSession *session)
{
  const SortieQuestion *question = sortie_session_get_question (session);
  const SortieCampaign *acting = sortie_campaign_of (sortie_session_get_game (session));

  return question != NULL && question->seat != (int)acting->side;
}

const char *
sortie_pilot_card_name_spirit (const SortiePilotCard *card)
{
  /* Translators: the Allied pilots' counterpart of Samurai Spirit, on a small chip. */
  return card->aircraft->service == SORTIE_SERVICE_ALLIED ? _ ("Gung Ho") : _ ("Spirit");
}
