#include "app/leader/incident.h"

#include <glib/gi18n.h>

#include "app/leader/card-text.h"
#include "app/leader/choice.h"
#include "app/odds-view.h"
#include "app/pace.h"
#include "app/widgets.h"
#include "leader/effects.h"
#include "leader/events.h"
#include "report/cards.h"
#include "report/report.h"

struct _SortieIncident
{
  AdwBin parent_instance;

  SortieSession *session;
  const SortieCampaign *campaign;
  const SortieEventCard *event; /* the one on show */

  GtkImage *picture;
  GtkLabel *occasion;
  GtkLabel *title;
  SortieRack *text;
  SortieRack *answers;
};

G_DEFINE_FINAL_TYPE (SortieIncident, sortie_incident, ADW_TYPE_BIN)

static SortieEffectList
get_section (const SortieCampaign *campaign)
{
  if (campaign->phase == SORTIE_PHASE_TARGET_BOUND)
    return SORTIE_LIST_TARGET_BOUND;

  return campaign->phase == SORTIE_PHASE_HOME_BOUND ? SORTIE_LIST_HOME_BOUND
                                                    : SORTIE_LIST_OVER_TARGET;
}

/* The event card that is being drawn, asked about or rolled for; or NULL. */
static const SortieEventCard *
find_event (SortieIncident *self)
{
  const SortieQuestion *question = sortie_session_get_question (self->session);
  const SortieEvent *event = sortie_session_get_event (self->session);

  if (question != NULL)
    return sortie_ref_get_card (question->kind == SORTIE_QUESTION_EVADE ? question->object
                                                                        : question->subject,
                                &sortie_event_cards);
  if (event == NULL)
    return NULL;
  if (sortie_event_get_kind (event) == SORTIE_EVENT_EVENT_DRAWN)
    return sortie_ref_get_card (event->subject, &sortie_event_cards);

  gboolean goes_on =
      get_section (self->campaign) != SORTIE_LIST_OVER_TARGET
      && (event->roll == NULL || !sortie_ref_equal (event->roll->kind, SORTIE_ROLL (RESCUE)));

  return goes_on ? self->event : NULL;
}

static void
set_heading (SortieIncident *self, const char *icon, const char *occasion, const char *title)
{
  gtk_image_set_from_icon_name (self->picture, icon);
  gtk_label_set_label (self->occasion, occasion);
  gtk_label_set_label (self->title, title);
}

static void
show_event (SortieIncident *self)
{
  const SortieCard *card = &self->event->card;
  SortieEffectList section = get_section (self->campaign);
  const SortieEffects *effects = sortie_card_get_effects (card, section);
  g_autofree char *text = sortie_report_effects (effects, section);

  set_heading (self, "sortie-event-symbolic", sortie_word_name (&sortie_effect_lists, section),
               sortie_effects_title (card, effects));
  sortie_rack_put_text (self->text, NULL, text, NULL);
}

static void
show_jamming (SortieIncident *self)
{
  set_heading (self, "sortie-jamming-symbolic", _ ("Before the first turn"),
               _ ("Radio-Electronic Combat"));
}

static void
show_rescue (SortieIncident *self, const SortieQuestion *question)
{
  set_heading (self, "sortie-aircraft-mi-8-symbolic", _ ("Combat search and rescue"),
               sortie_report_name (question->subject));
}

static void
put_roll (SortieIncident *self, const SortieRoll *roll)
{
  SortieOdds odds = { 0 };

  sortie_odds_add_roll (&odds, roll);

  GtkWidget *view = sortie_rack_keep (self->text, "odds");

  if (view == NULL)
    view = sortie_rack_add (self->text, "odds", sortie_odds_view_new ());

  sortie_odds_view_set_odds (SORTIE_ODDS_VIEW (view), &odds, 0);
}

static void
put_answer (SortieIncident *self, SortieRack *rack, const SortieAction *action)
{
  const SortiePilot *pilot = sortie_campaign_find_pilot (self->campaign, action->subject);
  const SortieWeaponCard *weapon = sortie_ref_get_card (action->object, &sortie_weapon_cards);
  g_autofree char *label = sortie_report_action (
      self->campaign->game, sortie_session_get_question (self->session), action);
  g_autofree char *stock =
      weapon != NULL
          ? sortie_text_count (sortie_card_name (weapon), sortie_pilot_count_weapon (pilot, weapon))
          : NULL;
  GtkWidget *tile = sortie_rack_put_choice (
      rack, self->session, action,
      (SortieTileFace){ .title = stock,
                        .subtitle = action->verb == SORTIE_VERB_JAM
                                        ? sortie_report_explain (action->object)
                                        : NULL,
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
          line = sortie_rack_put_rack (self->answers, pilot->card->card.term.id,
                                       action->verb == SORTIE_VERB_JAM ? SORTIE_RACK_ONE_COLUMN : 0,
                                       6, NULL);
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
  gboolean jams = sortie_session_asks (self->session, SORTIE_QUESTION_JAM);
  gboolean rescues = sortie_session_asks (self->session, SORTIE_QUESTION_RESCUE);

  self->event = find_event (self);

  /* Enemies are picked on the display. */
  gboolean visible = (self->event != NULL || jams || rescues)
                     && !sortie_session_asks (self->session, SORTIE_QUESTION_REMOVE_ENEMY);

  gtk_widget_set_visible (GTK_WIDGET (self), visible);
  if (!visible)
    return;

  if (self->event != NULL)
    show_event (self);
  else if (jams)
    show_jamming (self);
  else
    show_rescue (self, question);

  if (question != NULL)
    {
      if (rescues)
        put_roll (self, &question->roll);

      SORTIE_EACH_PILOT (pilot, self->campaign)
        put_answers (self, question, pilot);
    }

  sortie_rack_finish (self->text);
  sortie_rack_finish (self->answers);
}

static void
sortie_incident_class_init (SortieIncidentClass *incident_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (incident_class);

  g_type_ensure (SORTIE_TYPE_RACK);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("leader/incident.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieIncident, picture);
  gtk_widget_class_bind_template_child (widget_class, SortieIncident, occasion);
  gtk_widget_class_bind_template_child (widget_class, SortieIncident, title);
  gtk_widget_class_bind_template_child (widget_class, SortieIncident, text);
  gtk_widget_class_bind_template_child (widget_class, SortieIncident, answers);
}

static void
sortie_incident_init (SortieIncident *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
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
