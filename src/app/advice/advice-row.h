#pragma once

#include <gtk/gtk.h>

#include "core/advice.h"
#include "core/game.h"

G_BEGIN_DECLS

/* A ranking, with what it takes to put it into words. */
typedef struct
{
  const SortieGame *game;
  const SortieQuestion *question;
  guint moment;          /* is another whenever the choices are */
  const GArray *ranking; /* of SortieAdvice, best first */
  gboolean is_final;

  const GPtrArray *names; /* of the choices, by index; NULL if they are the question's actions */
  gboolean is_own;        /* the player's own aircraft stand where the usual choice would */
} SortieFindings;

#define SORTIE_TYPE_ADVICE_ROW (sortie_advice_row_get_type ())

/**
 * SortieAdviceRow:
 *
 * One choice of the advice, with its value and the reason.
 */
G_DECLARE_FINAL_TYPE (SortieAdviceRow, sortie_advice_row, SORTIE, ADVICE_ROW, GtkListBoxRow)

void sortie_advice_row_show (SortieAdviceRow *row, const SortieFindings *findings, guint place);

/* The index of its choice. */
int sortie_advice_row_get_action (SortieAdviceRow *row);

/* Whether it has only just got that action, so that a click was meant for the one before. */
gboolean sortie_advice_row_is_fresh (SortieAdviceRow *row);

G_END_DECLS
