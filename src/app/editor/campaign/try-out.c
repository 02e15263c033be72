#include "app/editor/campaign/try-out.h"

#include <glib/gi18n.h>

#include "app/editor/campaign/balance-dialog.h"
#include "app/leader/card-text.h"
#include "app/leader/single/single-dialog.h"
#include "app/mustangs/muster/plan.h"
#include "app/sides.h"
#include "app/widgets.h"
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

  sortie_show_message (parent, _ ("The Pack Is Not Ready to Play"), body);

  return NULL;
}

static gconstpointer
find_card (const SortieContent *content, SortieDraftCard *card)
{
  return sortie_content_find (content, sortie_draft_card_get_kind (card),
                              sortie_draft_card_get_id (card));
}

/* The Japanese sheet that names @allied, or NULL. */
static const SortieCard *
find_whole (const SortieContent *content, gconstpointer allied)
{
  SortieCardList sheets = sortie_content_list (content, &sortie_sheets);

  for (int i = 0; i < sheets.n_cards; i++)
    if (((const SortieSheet *)sheets.cards[i])->opponent == allied)
      return sheets.cards[i];

  return NULL;
}

static SortieGame *
new_game (GtkWidget *parent, SortieDraftCard *campaign, int length)
{
  SortieDraft *draft = sortie_draft_card_get_draft (campaign);
  SortieContent *content = require_content (parent, draft);

  if (content == NULL)
    return NULL;

  const SortieRules *rules = sortie_draft_get_rules (draft);
  const SortieCard *scenario = find_card (content, campaign);

  if (rules->is_part != NULL && rules->is_part (scenario))
    scenario = find_whole (content, scenario);
  if (scenario != NULL)
    return sortie_game_new (rules, content, scenario, length, 0);

  sortie_show_message (parent, _ ("The Pack Is Not Ready to Play"),
                       _ ("No Japanese campaign names this one as its Allied campaign."));

  return NULL;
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
      SortieMatch *match = sortie_match_new (game, seed, FALSE);
      SortieSeating seating = sortie_seating_against_computer (
          (int)sortie_sheet_get_side (find_card (game->content, campaign)));

      if (sortie_game_has_seats (game))
        sortie_match_set_seating (match, &seating);

      sortie_window_begin (window, match);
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

  if (content == NULL)
    return;

  const SortieTargetCard *card = sortie_content_find (content, &sortie_target_cards, target);

  if (card != NULL && !sortie_card_serves (&card->card, SORTIE_SIDE_JAPAN))
    sortie_show_message (parent, sortie_card_name (card),
                         _ ("The Allies fly only in campaigns for two players."));
  else
    sortie_single_dialog_present (parent, &(SortieSingleMission){
                                              sortie_draft_get_rules (draft),
                                              content,
                                              theater != NULL ? find_card (content, theater) : NULL,
                                              card,
                                          });
}
