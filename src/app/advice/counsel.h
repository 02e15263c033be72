#pragma once

#include "app/session.h"
#include "core/advice.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_COUNSEL (sortie_counsel_get_type ())

/**
 * SortieCounsel:
 *
 * The advisor's ranking for the question of a session. It works only while the ranking is wanted,
 * and drops its work when the question goes.
 *
 * Signals:
 * - `changed ()`: the question is another, or its ranking has been refined.
 */
G_DECLARE_FINAL_TYPE (SortieCounsel, sortie_counsel, SORTIE, COUNSEL, GObject)

typedef enum
{
  SORTIE_CLIENT_PANEL = 1 << 0,
  SORTIE_CLIENT_TUTOR = 1 << 1,
} SortieClient;

SortieCounsel *sortie_counsel_new (SortieSession *session);
SortieSession *sortie_counsel_get_session (SortieCounsel *counsel);

void sortie_counsel_set_wanted (SortieCounsel *counsel, SortieClient client, gboolean wanted);

/* Of SortieAdvice, best first, until the next `changed`. NULL before the first playouts. */
const GArray *sortie_counsel_get_ranking (SortieCounsel *counsel);

/* Whether the ranking will be refined no more. */
gboolean sortie_counsel_is_final (SortieCounsel *counsel);

/* Plays the question's action @index, without a word from the tutor. */
void sortie_counsel_play (SortieCounsel *counsel, int index);

G_END_DECLS
