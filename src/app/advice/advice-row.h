#pragma once

#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_ADVICE_ROW (sortie_advice_row_get_type ())

/**
 * SortieAdviceRow:
 *
 * One choice of the advice, with its value and the reason.
 */
G_DECLARE_FINAL_TYPE (SortieAdviceRow, sortie_advice_row, SORTIE, ADVICE_ROW, GtkListBoxRow)

/* Shows @place of @ranking, which is for the question of @session. */
void sortie_advice_row_show (SortieAdviceRow *row,
                             SortieSession *session,
                             const GArray *ranking,
                             guint place);

/* The index of its action in the question. */
int sortie_advice_row_get_action (SortieAdviceRow *row);

/* Whether it has only just got that action, so that a click was meant for the one before. */
gboolean sortie_advice_row_is_fresh (SortieAdviceRow *row);

G_END_DECLS
