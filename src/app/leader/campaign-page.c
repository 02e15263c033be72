#include "app/leader/campaign-page.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/leader/bulletin.h"
#include "app/leader/card-text.h"
#include "app/leader/choice.h"
#include "app/leader/hangar.h"
#include "app/leader/piles.h"
#include "app/leader/scoreboard.h"
#include "app/leader/target-view.h"
#include "app/leader/theater-map.h"
#include "app/leader/tracks-view.h"
#include "app/widgets.h"
#include "report/cards.h"
#include "report/report.h"

struct _SortieCampaignPage
{
  AdwBin parent_instance;

  SortieSession *session;
  const SortieCampaign *campaign;
  const char *topic; /* the tab that the last question brought up */

  GtkBox *board;
  GtkStack *tabs;
  SortieRack *draws;
  SortieRack *targets;
  SortieRack *bulletin;
  GtkWidget *no_targets;
  GtkWidget *in_force;
  SortieRack *effects;
  AdwBin *hangar;
  SortieRack *history;
  AdwBin *piles;
};

G_DEFINE_FINAL_TYPE (SortieCampaignPage, sortie_campaign_page, ADW_TYPE_BIN)

static void
put_draw (SortieCampaignPage *self, SortieVerb verb)
{
  const SortieAction *draw = sortie_find_action (self->session, verb, NULL, NULL);
  int n_cards = self->campaign->target_deck.n_cards;

  if (draw == NULL || draw->refusal == SORTIE_REASON_QUOTA_DRAWN
      || draw->refusal == SORTIE_REASON_QUOTA_NOT_DRAWN)
    return;

  g_autofree char *count =
      g_strdup_printf (ngettext ("%d card in the deck", "%d cards in the deck", n_cards), n_cards);

  sortie_rack_put_choice (self->draws, self->session, draw,
                          (SortieTileFace){ .icon = "sortie-recon-symbolic",
                                            .subtitle = count,
                                            .style = verb == SORTIE_VERB_DRAW ? "deck" : NULL });
}

/* The newest card lies nearest the deck, where it is seen without scrolling. */
static void
put_targets (SortieCampaignPage *self, gboolean offered)
{
  for (int i = self->campaign->n_targets - 1; i >= 0; i--)
    {
      const SortieTargetCard *card = self->campaign->targets[i]->card;

      if (offered == (sortie_find_action (self->session, SORTIE_VERB_FLY, card, NULL) != NULL)
          && sortie_rack_keep (self->targets, card->card.term.id) == NULL)
        sortie_rack_add (self->targets, card->card.term.id,
                         sortie_target_view_new (self->session, card));
    }
}

static void
refresh_targets (SortieCampaignPage *self)
{
  if (!sortie_session_is_between (self->session, SORTIE_PHASE_TARGETS))
    {
      put_draw (self, SORTIE_VERB_DRAW);
      put_draw (self, SORTIE_VERB_RECON_PRIORITY);
      sortie_rack_finish (self->draws);
    }

  /* Yesterday's Improvements would push the card that is asked about out of sight. */
  if (!sortie_session_asks (self->session, SORTIE_QUESTION_ZAMPOLIT))
    {
      put_targets (self, TRUE);
      put_targets (self, FALSE);
    }

  sortie_rack_put_zampolit (self->bulletin, self->session);
  sortie_rack_put_alert (self->bulletin, self->campaign);
  sortie_rack_put_day_summary (self->bulletin, self->session);

  gboolean has_targets = sortie_rack_finish (self->targets);
  gboolean has_news = sortie_rack_finish (self->bulletin);

  gtk_widget_set_visible (self->no_targets, !has_targets && !has_news);
}

static void
refresh_effects (SortieCampaignPage *self)
{
  SortieEffectSource sources[SORTIE_MAX_SOURCES];
  int n_sources = sortie_effects_list_sources (self->campaign, NULL, sources);

  /* The tracks and the Zampolit's card speak for themselves. */
  for (int i = 0; i < n_sources; i++)
    if (!sortie_list_is_track (sources[i].list)
        && sources[i].card->term.kind != &sortie_zampolit_cards)
      {
        SortieEffects own = sortie_effect_source_select (&sources[i]);

        sortie_rack_put_effects (self->effects,
                                 sortie_effects_title (sources[i].card, sources[i].effects), &own,
                                 sources[i].list);
      }

  gtk_widget_set_visible (self->in_force, sortie_rack_finish (self->effects));
}

static const char *
find_topic (SortieSession *session)
{
  if (sortie_session_asks (session, SORTIE_QUESTION_REPAIR)
      || sortie_session_asks (session, SORTIE_QUESTION_PUSH))
    return "hangar";
  if (sortie_session_asks (session, SORTIE_QUESTION_TARGET)
      || sortie_session_asks (session, SORTIE_QUESTION_SECONDARY)
      || sortie_session_asks (session, SORTIE_QUESTION_ZAMPOLIT))
    return "targets";

  return NULL;
}

static void
refresh (gpointer widget)
{
  SortieCampaignPage *self = widget;
  const char *topic = find_topic (self->session);

  if (topic != NULL && topic != self->topic)
    gtk_stack_set_visible_child_name (self->tabs, topic);

  self->topic = topic;
  refresh_targets (self);
  refresh_effects (self);
}

static void
fill_history (SortieCampaignPage *self)
{
  const SortieSheet *sheet = sortie_campaign_get_sheet (self->campaign);
  const SortieGame *game = self->campaign->game;
  const SortieCard *card = &sheet->card;
  g_autoptr (GArray) facts = sortie_report_card_facts (card);

  sortie_rack_put_text (self->history, NULL, sortie_card_name (card), "title-2");
  sortie_rack_put_text (self->history, NULL,
                        sortie_report_card_text (card, "summary", sheet->summary), "story");
  sortie_rack_put_text (self->history, NULL, sortie_card_story (card), NULL);

  for (guint i = 0; i < facts->len; i++)
    sortie_rack_put_text (self->history, g_array_index (facts, SortieFact, i).label,
                          g_array_index (facts, SortieFact, i).value, "small");

  for (int i = 0; i < game->n_options; i++)
    sortie_rack_put_text (self->history, sortie_report_name (game->options[i]),
                          sortie_report_explain (game->options[i]), "small");

  sortie_rack_finish (self->history);
}

static void
sortie_campaign_page_class_init (SortieCampaignPageClass *page_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (page_class);

  g_type_ensure (SORTIE_TYPE_RACK);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("leader/campaign-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieCampaignPage, board);
  gtk_widget_class_bind_template_child (widget_class, SortieCampaignPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, SortieCampaignPage, draws);
  gtk_widget_class_bind_template_child (widget_class, SortieCampaignPage, targets);
  gtk_widget_class_bind_template_child (widget_class, SortieCampaignPage, bulletin);
  gtk_widget_class_bind_template_child (widget_class, SortieCampaignPage, no_targets);
  gtk_widget_class_bind_template_child (widget_class, SortieCampaignPage, in_force);
  gtk_widget_class_bind_template_child (widget_class, SortieCampaignPage, effects);
  gtk_widget_class_bind_template_child (widget_class, SortieCampaignPage, hangar);
  gtk_widget_class_bind_template_child (widget_class, SortieCampaignPage, history);
  gtk_widget_class_bind_template_child (widget_class, SortieCampaignPage, piles);
}

static void
sortie_campaign_page_init (SortieCampaignPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sortie_widget_grow_with_window (GTK_WIDGET (self));
}

GtkWidget *
sortie_campaign_page_new (SortieSession *session)
{
  SortieCampaignPage *self = g_object_new (SORTIE_TYPE_CAMPAIGN_PAGE, NULL);

  self->session = session;
  self->campaign = sortie_session_get_campaign (session);
  gtk_box_append (self->board, sortie_scoreboard_new (session));
  gtk_box_append (self->board, sortie_theater_map_new (session));
  gtk_box_append (self->board, sortie_tracks_view_new (session));

  if (sortie_word_is_used (self->campaign, &sortie_stocks, SORTIE_STOCK_CREWS))
    adw_bin_set_child (self->hangar, sortie_hangar_new (session));
  else
    gtk_stack_page_set_visible (
        gtk_stack_get_page (self->tabs, gtk_stack_get_child_by_name (self->tabs, "hangar")), FALSE);

  adw_bin_set_child (self->piles, sortie_piles_new (session));
  fill_history (self);
  sortie_follow (self, session, refresh);

  return GTK_WIDGET (self);
}
