#include "app/session-amends.h"

#include <glib/gi18n.h>

#include "app/session-private.h"
#include "app/shelf.h"
#include "app/sides.h"
#include "core/stage.h"
#include "files/games.h"
#include "report/report.h"
#include "report/succession.h"

void
sortie_session_begin_mustered (SortieSession *session)
{
  sortie_session_save_and_show (session);
}

void
sortie_session_take_stage (SortieSession *session)
{
  SortieCast *cast =
      sortie_succession_recast (session->log, sortie_match_get_history (session->match)->cast);

  sortie_stage_take (session, cast);
  sortie_cast_unref (cast);
}

void
sortie_session_set_persona (SortieSession *session, SortieRef subject, SortiePersona persona)
{
  SortiePersona old = sortie_persona_of (subject);

  if (memcmp (&old, &persona, sizeof old) == 0)
    return;

  sortie_match_set_persona (session->match, sortie_succession_get_subject (session->log, subject),
                            persona);
  sortie_session_take_stage (session);
  sortie_autosave_request (session->autosave);
  g_signal_emit_by_name (session, "log-reset");
  g_signal_emit_by_name (session, "changed");
}

gboolean
sortie_session_look_up_figure (SortieSession *session,
                               SortieCorrection *correction,
                               int *least,
                               int *most)
{
  return sortie_match_look_up_figure (session->match, correction, least, most);
}

/* The set-up reckons its purchases from the SO that are left, so it is spared. A defender has
 * the other side's figures before him. */
gboolean
sortie_session_can_correct (SortieSession *session)
{
  return session->wait == SORTIE_WAIT_ANSWER && sortie_match_can_correct (session->match)
         && !(sortie_is_leader_game (session->shown->rules)
              && sortie_session_asks_defender (session))
         && session->shown->rules->get_score (session->shown).day > 0;
}

void
sortie_session_correct (SortieSession *session, const SortieCorrection *correction)
{
  g_autoptr (GError) error = NULL;
  SortieMatch *corrected = sortie_match_correct (session->match, correction, &error);

  if (corrected == NULL)
    {
      g_signal_emit_by_name (session, "notice", error->message);
      return;
    }

  /* Nothing may look at the old question once its match has gone. */
  session->suggestion = NULL;
  sortie_session_adopt_match (session, corrected);
  sortie_session_save_and_show (session);
}

int
sortie_session_count_corrections (SortieSession *session)
{
  return sortie_history_count_corrections (sortie_match_get_history (session->match));
}

void
sortie_session_shelve_squadron (SortieSession *session)
{
  const SortieGame *game = sortie_match_get_game (session->match);
  SortieLineup lineup = sortie_lineup_recall (game, sortie_match_get_history (session->match));
  g_autoptr (GError) error = NULL;

  lineup.name = sortie_report_name (sortie_ref_card (game->scenario));

  g_autofree char *path = sortie_shelf_add (&lineup, &error);

  g_signal_emit_by_name (session, "notice",
                         path != NULL ? _ ("Saved on the Squadrons page, as it was at the start")
                                      : error->message);
}
