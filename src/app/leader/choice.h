/* The current question's actions, as things to pick. */
#pragma once

#include "app/leader/tile.h"
#include "app/rack.h"
#include "app/session.h"
#include "leader/campaign.h"
#include "leader/questions.h"

G_BEGIN_DECLS

static inline SortieCampaign *
sortie_session_get_campaign (SortieSession *session)
{
  return sortie_campaign_of (sortie_session_get_game (session));
}

/* The selected pilot, or NULL. */
SortiePilot *sortie_session_get_pilot (SortieSession *session);

gboolean sortie_session_asks (SortieSession *session, SortieQuestionKind kind);

/* Whether the events of an answer in @phase are still being shown. Tiles that are kept meanwhile
 * neither flicker nor lose the focus when the question comes again. */
gboolean sortie_session_is_between (SortieSession *session, SortiePhase phase);

/* The first legal or refused action with @verb about these cards or words, or NULL. A NULL @subject
 * or @object fits any. */
const SortieAction *sortie_find_action (SortieSession *session,
                                        SortieVerb verb,
                                        gconstpointer subject,
                                        gconstpointer object);

/* Chooses that action, if there is one. */
gboolean sortie_choose_action (SortieSession *session,
                               SortieVerb verb,
                               gconstpointer subject,
                               gconstpointer object);

/* Makes a click on @button choose @action, in place of any earlier one. If it is refused, the
 * button is dimmed and tells why. */
void sortie_button_set_choice (gpointer button, SortieSession *session, const SortieAction *action);

/* Keeps or adds a tile for @action. Without a card or title, @face gets the action's brief label.
 */
GtkWidget *sortie_rack_put_choice (SortieRack *rack,
                                   SortieSession *session,
                                   const SortieAction *action,
                                   SortieTileFace face);

/* Keeps or adds a tile that opens its card. */
void sortie_rack_put_card (SortieRack *rack, SortieTileFace face);

/* Keeps or adds a large card, headed by a tile that opens @face's card. The caller adds the rest,
 * and finishes it. */
SortieRack *sortie_rack_put_owner (SortieRack *rack, SortieTileFace face);

/* Keeps or adds a small button for @action, with its brief label. */
GtkWidget *sortie_rack_put_job (SortieRack *rack,
                                SortieSession *session,
                                const SortieAction *action,
                                const char *note);

/* Keeps or adds a tile that does nothing yet. */
GtkWidget *sortie_rack_put_tile (SortieRack *rack, const char *key, const SortieTileFace *face);

G_END_DECLS
