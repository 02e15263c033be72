#include "app/editor/campaign/try-out.h"

#include <glib/gi18n.h>

#include "app/editor/campaign/balance-dialog.h"
#include "app/leader/single/single-dialog.h"
#include "app/mustangs/muster/plan.h"
#include "app/window.h"
#include "files/games.h"
#include "report/labels.h"

static char *
describe_fault (const SortieDraftFault *fault)
{
  if (fault->card == NULL)
    return g_strdup (fault->message);

  const char *name = sortie_draft_card_get_name (fault->card);
  g_autofree char *field =
      fault->path != NULL
          ? sortie_report_path (sortie_draft_card_get_kind (fault->card), fault->path)
          : NULL;
  g_autofree char *place = g_strjoin (" › ", name, field, NULL);

  return g_strjoin ("\n", place, fault->message, NULL);
}

static SortieContent *
require_content (GtkWidget *parent, SortieDraft *draft)
{
  SortieContent *content = sortie_draft_get_content (draft);

  if (content != NULL)
    return content;

  g_autofree char *body = describe_fault (sortie_draft_get_faults (draft)->pdata[0]);
  GtkWidget *dialog = adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (parent)),
                                              _ ("The Pack Is Not Ready to Play"), body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  gtk_window_present (GTK_WINDOW (dialog));

  return NULL;
}

static gconstpointer
find_card (const SortieContent *content, SortieDraftCard *card)
{
  return sortie_content_find (content, sortie_draft_card_get_kind (card),
                              sortie_draft_card_get_id (card));
}

static SortieGame *
new_game (GtkWidget *parent, SortieDraftCard *campaign, int length)
{
  SortieDraft *draft = sortie_draft_card_get_draft (campaign);
  SortieContent *content = require_content (parent, draft);

  if (content == NULL)
    return NULL;

  return sortie_game_new (sortie_draft_get_rules (draft), content, find_card (content, campaign),
                          length, 0);
}

void
sortie_try_out_campaign (GtkWidget *parent, SortieDraftCard *campaign, int length)
{
  g_autoptr (SortieGame) game = new_game (parent, campaign, length);

  if (game == NULL)
    return;

  SortieWindow *window = sortie_window_find (parent);
  guint64 seed = sortie_window_take_seed (window);

  if (sortie_is_leader_game (game->rules))
    {
      sortie_window_begin (window, sortie_match_new (game, seed, FALSE));
      return;
    }

  SortiePlan plan =
      sortie_plan_new (game->content, (const MustangsScenario *)game->scenario, MUSTANGS_ALLIES);

  plan.length = length;
  sortie_window_begin (window, sortie_plan_start (&plan, seed, NULL, NULL));
}

void
sortie_try_out_balance (GtkWidget *parent, SortieDraftCard *campaign, int length)
{
  g_autoptr (SortieGame) game = new_game (parent, campaign, length);

  if (game != NULL)
    sortie_balance_dialog_present (parent, campaign, game);
}

void
sortie_try_out_target (GtkWidget *parent,
                       SortieDraft *draft,
                       const char *target,
                       SortieDraftCard *theater)
{
  SortieContent *content = require_content (parent, draft);

  if (content != NULL)
    sortie_single_dialog_present (parent,
                                  &(SortieSingleMission){
                                      sortie_draft_get_rules (draft),
                                      content,
                                      theater != NULL ? find_card (content, theater) : NULL,
                                      sortie_content_find (content, &sortie_target_cards, target),
                                  });
}
