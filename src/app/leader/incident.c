#include "app/leader/incident.h"

#include <glib/gi18n.h>

#include "app/card-icon.h"
#include "app/leader/card-text.h"
#include "app/leader/choice.h"
#include "app/odds-view.h"
#include "app/play-frame.h"
#include "app/widgets.h"
#include "leader/duel.h"
#include "report/report.h"

struct _SortieIncident
{
  AdwBin parent_instance;

  SortieSession *session;
  const SortieCampaign *campaign;

  GtkImage *picture;
  GtkLabel *title;
  GtkLabel *text;
  SortieOddsView *odds;
  SortieRack *answers;
};

G_DEFINE_FINAL_TYPE (SortieIncident, sortie_incident, ADW_TYPE_BIN)

static void
set_heading (SortieIncident *self, const char *icon, const char *title, const char *text)
{
  gtk_image_set_from_icon_name (self->picture, icon);
  gtk_label_set_label (self->title, title);
  gtk_label_set_label (self->text, text);
}

/* FALSE for any other question. */
static gboolean
show_heading (SortieIncident *self, const SortieQuestion *question)
{
  if (question->kind == SORTIE_QUESTION_RESCUE)
    set_heading (self,
                 sortie_campaign_is_duel (self->campaign) ? "sortie-parachute-symbolic"
                                                          : "sortie-aircraft-mi-8-symbolic",
                 _ ("Search and Rescue"),
                 _ ("Each weapon that covers the rescue adds its weight to the roll."));
  else if (question->kind == SORTIE_QUESTION_FEND_OFF)
    set_heading (self, "sortie-event-symbolic", _ ("Under Attack"),
                 _ ("Each weapon that is spent cancels one attack."));
  else
    return FALSE;

  return TRUE;
}

static void
show_odds (SortieIncident *self, const SortieQuestion *question)
{
  SortieOdds odds = { 0 };

  gtk_widget_set_visible (GTK_WIDGET (self->odds), question->has_roll);
  if (!question->has_roll)
    return;

  sortie_odds_add_roll (&odds, &question->roll);
  sortie_odds_view_set_odds (self->odds, &odds, 0);
}

static void
put_answer (SortieIncident *self, SortieRack *rack, const SortieAction *action)
{
  const SortiePilot *pilot = sortie_campaign_find_pilot (self->campaign, action->subject);
  const SortieWeaponCard *weapon = sortie_ref_get_card (action->object, &sortie_weapon_cards);

  /* Another who is down can be searched for first. */
  if (weapon == NULL)
    {
      sortie_rack_put_job (rack, self->session, action, NULL);
      return;
    }

  g_autofree char *label = sortie_report_action (
      self->campaign->game, sortie_session_get_question (self->session), action);
  g_autofree char *stock =
      sortie_text_count (sortie_card_name (weapon), sortie_pilot_count_weapon (pilot, weapon));
  GtkWidget *tile = sortie_rack_put_choice (rack, self->session, action,
                                            (SortieTileFace){ .icon = sortie_card_get_icon (weapon),
                                                              .title = stock,

                                                              .style = "job" });

  gtk_accessible_update_property (GTK_ACCESSIBLE (tile), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

/* A line with his name and what he could do, if there is anything. */
static void
put_answers (SortieIncident *self, const SortieQuestion *question, const SortiePilot *pilot)
{
  SortieRack *line = NULL;

  for (int i = 0; i < question->n_actions; i++)
    {
      const SortieAction *action = sortie_question_get_action (question, i);

      if (!sortie_ref_equal (action->subject, sortie_pilot_ref (pilot)))
        continue;

      if (line == NULL)
        {
          line = sortie_rack_put_rack (self->answers, pilot->card->card.term.id, 0, 6, NULL);
          sortie_rack_put_text (line, NULL, sortie_card_name (pilot->card), "callsign");
        }

      put_answer (self, line, action);
    }

  if (line != NULL)
    sortie_rack_finish (line);
}

static void
refresh (SortieIncident *self)
{
  const SortieQuestion *question = sortie_session_get_question (self->session);
  gboolean visible = question != NULL && show_heading (self, question);

  gtk_widget_set_visible (GTK_WIDGET (self), visible);
  if (!visible)
    return;

  show_odds (self, question);

  SORTIE_EACH_PILOT (pilot, self->campaign)
    put_answers (self, question, pilot);

  sortie_rack_finish (self->answers);
}

static gboolean
sortie_incident_grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
}

static void
sortie_incident_class_init (SortieIncidentClass *incident_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (incident_class);

  widget_class->grab_focus = sortie_incident_grab_focus;
  g_type_ensure (SORTIE_TYPE_ODDS_VIEW);
  g_type_ensure (SORTIE_TYPE_RACK);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("leader/incident.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieIncident, picture);
  gtk_widget_class_bind_template_child (widget_class, SortieIncident, odds);
  gtk_widget_class_bind_template_child (widget_class, SortieIncident, title);
  gtk_widget_class_bind_template_child (widget_class, SortieIncident, text);
  gtk_widget_class_bind_template_child (widget_class, SortieIncident, answers);
}

static void
sortie_incident_init (SortieIncident *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_add_css_class (GTK_WIDGET (self), SORTIE_ANSWERS);
}

GtkWidget *
sortie_incident_new (SortieSession *session)
{
  SortieIncident *self = g_object_new (SORTIE_TYPE_INCIDENT, NULL);

  self->session = session;
  self->campaign = sortie_session_get_campaign (session);

  /* sortie_follow() would leave it hidden. */
  g_signal_connect_object (session, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);

  return GTK_WIDGET (self);
}
