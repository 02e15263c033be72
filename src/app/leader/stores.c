#include "app/leader/stores.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/leader/bulletin.h"
#include "app/leader/card-text.h"
#include "app/leader/choice.h"
#include "app/rule-popover.h"
#include "app/widgets.h"
#include "leader/events.h"

struct _SortieStores
{
  SortieColumn parent_instance;

  SortieSession *session;

  SortieRack *stocks;
  SortieRack *news;
  SortieRack *offers;
};

G_DEFINE_FINAL_TYPE (SortieStores, sortie_stores, SORTIE_TYPE_COLUMN)

#define CREW_ICON "sortie-crew-symbolic"
#define SAKE_ICON "sortie-sake-symbolic"

static void
put_stock (SortieStores *self, SortieStock stock, const char *icon, int count, const char *style)
{
  const SortieCampaign *campaign = sortie_session_get_campaign (self->session);

  if (!sortie_word_is_used (campaign, &sortie_stocks, stock))
    return;

  /* Translators: something that the squadron has, and how much of it: "Sake: 2". */
  g_autofree char *text =
      g_strdup_printf (_ ("%1$s: %2$d"), sortie_word_name (&sortie_stocks, stock), count);

  sortie_rack_put_term (self->stocks, icon, text, style, campaign->game->rules,
                        sortie_ref_word (&sortie_stocks, stock));
}

static void
put_officer (SortieStores *self, const SortieCampaign *campaign, SortieOffice office)
{
  const SortiePilot *officer = sortie_squadron_find_officer (campaign->squadron, office);

  if (officer == NULL)
    return;

  /* Translators: an office, and the callsign of the pilot who holds it. */
  g_autofree char *text =
      g_strdup_printf (C_ ("office", "%1$s: %2$s"), sortie_word_name (&sortie_offices, office),
                       sortie_card_name (officer->card));

  sortie_rack_put_term (self->stocks, sortie_office_icon (office), text, NULL,
                        campaign->game->rules, sortie_ref_word (&sortie_offices, office));
}

static void
put_offer (
    SortieStores *self, SortieVerb verb, gconstpointer subject, const char *icon, const char *note)
{
  const SortieAction *action = sortie_find_action (self->session, verb, subject, NULL);

  if (action != NULL)
    sortie_rack_put_choice (self->offers, self->session, action,
                            (SortieTileFace){ .icon = icon, .subtitle = note });
}

static void
refresh (gpointer widget)
{
  SortieStores *self = widget;
  const SortieCampaign *campaign = sortie_session_get_campaign (self->session);
  const SortieTerm *crews = &sortie_stocks.terms[SORTIE_STOCK_CREWS];
  const SortieTerm *sake = &sortie_stocks.terms[SORTIE_STOCK_SAKE];

  put_stock (self, SORTIE_STOCK_SO, NULL, campaign->so, campaign->so < 0 ? "error" : "accent");
  put_stock (self, SORTIE_STOCK_CREWS, CREW_ICON, campaign->squadron->n_crews, NULL);
  put_stock (self, SORTIE_STOCK_SAKE, SAKE_ICON, campaign->sake, NULL);
  put_stock (self, SORTIE_STOCK_REINFORCEMENTS, "sortie-roster-symbolic", campaign->reinforcements,
             NULL);
  put_officer (self, campaign, SORTIE_OFFICE_COMMANDER);
  put_officer (self, campaign, SORTIE_OFFICE_ZAMPOLIT);
  sortie_rack_finish (self->stocks);

  if (campaign->phase == SORTIE_PHASE_DEBRIEFING || campaign->phase == SORTIE_PHASE_NIGHT)
    sortie_rack_put_day_summary (self->news, self->session);

  sortie_rack_finish (self->news);

  put_offer (self, SORTIE_VERB_BUY, crews, CREW_ICON,
             sortie_word_meaning (campaign, &sortie_stocks, SORTIE_STOCK_CREWS));
  put_offer (self, SORTIE_VERB_BUY, sake, SAKE_ICON,
             sortie_word_meaning (campaign, &sortie_stocks, SORTIE_STOCK_SAKE));
  put_offer (self, SORTIE_VERB_SELL, crews, "edit-undo-symbolic", NULL);
  put_offer (self, SORTIE_VERB_SELL, sake, "edit-undo-symbolic", NULL);
  put_offer (self, SORTIE_VERB_REST, NULL, "sortie-base-symbolic",
             sortie_word_is_used (campaign, &sortie_causes, SORTIE_CAUSE_FIZKULTURA)
                 ? _ ("Every pilot and the ground control crew shed 2 stress.")
                 : _ ("Every pilot sheds as much stress as in a day on the ground."));
  put_offer (self, SORTIE_VERB_SACK, NULL, "sortie-commander-symbolic",
             _ ("He takes the blame and leaves for good. Loyalty moves 2 spaces on."));
  put_offer (self, SORTIE_VERB_REPLACE, NULL, "sortie-roster-symbolic",
             _ ("A pilot of the same type of aircraft is drawn by lot, at no cost."));
  put_offer (self, SORTIE_VERB_SAKE, NULL, SAKE_ICON,
             sortie_word_meaning (campaign, &sortie_stocks, SORTIE_STOCK_SAKE));
  put_offer (self, SORTIE_VERB_RESTORE_SPIRIT, NULL, "sortie-spirit-symbolic",
             _ ("The whole squadron gets it back, in place of a new pilot."));
  sortie_rack_finish (self->offers);
}

static void
sortie_stores_class_init (SortieStoresClass *stores_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (stores_class);

  g_type_ensure (SORTIE_TYPE_RACK);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("leader/stores.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieStores, stocks);
  gtk_widget_class_bind_template_child (widget_class, SortieStores, news);
  gtk_widget_class_bind_template_child (widget_class, SortieStores, offers);
}

static void
sortie_stores_init (SortieStores *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sortie_stores_new (SortieSession *session)
{
  SortieStores *self = g_object_new (SORTIE_TYPE_STORES, NULL);

  self->session = session;
  sortie_follow (self, session, refresh);

  return GTK_WIDGET (self);
}
