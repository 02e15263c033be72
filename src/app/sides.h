/* What the pages say of the two sides of a Zero Leader campaign for two. */
#pragma once

#include "app/session.h"
#include "leader/duel.h"

G_BEGIN_DECLS

/* Neither sheet of a campaign for two. */
static inline gboolean
sortie_sheet_is_solitaire (const SortieSheet *sheet)
{
  return sheet->opponent == NULL && sortie_sheet_get_side (sheet) == SORTIE_SIDE_JAPAN;
}

/* The rulebook's introductory one comes first, as the default. */
GPtrArray *sortie_list_solitaire_sheets (const SortieContent *content);

/* Whether the side that is not acting is asked. */
gboolean sortie_session_asks_defender (SortieSession *session);

/* The short name of Samurai Spirit, or of the Allies' Gung Ho. */
const char *sortie_pilot_card_name_spirit (const SortiePilotCard *card);

G_END_DECLS
