#include "app/leader/pilot-desk.h"

#include <glib/gi18n.h>

#include "app/card-icon.h"
#include "app/follow.h"
#include "app/leader/armory.h"
#include "app/leader/card-dialog.h"
#include "app/leader/card-text.h"
#include "app/leader/choice.h"
#include "app/portrait.h"
#include "app/widgets.h"
#include "leader/events.h"
#include "report/cards.h"
#include "report/report.h"

struct _SortiePilotDesk
{
  SortieColumn parent_instance;

  SortieSession *session;

  GtkWidget *nobody;
  GtkImage *silhouette;
  GtkWidget *somebody;
  GtkImage *picture;
  GtkLabel *name;
  GtkLabel *type;
  GtkLabel *story;
  AdwBin *armory;
  SortieRack *orders;
  SortieRack *skills;
  SortieRack *aircraft;
};

G_DEFINE_FINAL_TYPE (SortiePilotDesk, sortie_pilot_desk, SORTIE_TYPE_COLUMN)

/* The ace's rewards name no pilot, since the question does. */
static const SortieAction *
find (SortiePilotDesk *self, SortieVerb verb, const SortiePilot *pilot, gconstpointer object)
{
  const SortieQuestion *question = sortie_session_get_question (self->session);
  gboolean all_his =
      question != NULL && sortie_ref_equal (question->subject, sortie_pilot_ref (pilot));

  return sortie_find_action (self->session, verb, all_his ? NULL : pilot->card, object);
}

static void
put_promotion (SortiePilotDesk *self, const SortiePilot *pilot, SortieVerb verb, int change)
{
  const SortieAction *action = find (self, verb, pilot, NULL);
  SortieRank rank = sortie_rank_raise (pilot->rank, change);

  if (action == NULL || rank == pilot->rank)
    return;

  g_autofree char *type = sortie_text_type_and_rank (pilot->card, rank);
  g_autofree char *ratings = sortie_text_ratings (
      pilot->card, rank, &sortie_pilot_card_get_level (pilot->card, rank)->okay);

  sortie_rack_put_choice (
      self->orders, self->session, action,
      (SortieTileFace){ .icon = verb == SORTIE_VERB_PROMOTE ? "go-up-symbolic" : "go-down-symbolic",
                        .subtitle = type,
                        .figures = ratings });
}

static void
put_rider (SortiePilotDesk *self, const SortiePilot *carrier, const SortiePilot *rider)
{
  const SortieAction *ride =
      sortie_find_action (self->session, SORTIE_VERB_RIDE, rider->card, carrier->card);

  if (ride == NULL || ride->refusal == SORTIE_REASON_HAS_RIDER)
    return;

  g_autofree char *title = sortie_report_action (carrier->campaign->game,
                                                 sortie_session_get_question (self->session), ride);
  g_autofree char *ratings =
      sortie_text_ratings (rider->card, rider->rank, sortie_pilot_get_stats (rider));

  sortie_rack_put_choice (
      self->orders, self->session, ride,
      (SortieTileFace){ rider->card, "sortie-weapon-manned-symbolic", title, .subtitle = ratings });
}

static void
put_swap (SortiePilotDesk *self, const SortiePilot *senior, const SortiePilot *junior)
{
  const SortieAction *swap =
      sortie_find_action (self->session, SORTIE_VERB_PULL_RANK, senior->card, junior->card);

  if (swap == NULL)
    return;

  g_autofree char *title = sortie_report_action_briefly (
      senior->campaign->game, sortie_session_get_question (self->session), swap);
  g_autofree char *type = sortie_text_type_and_rank (junior->card, junior->rank);

  sortie_rack_put_choice (self->orders, self->session, swap,
                          (SortieTileFace){ junior->card, .title = title, .subtitle = type });
}

static void
refresh_orders (SortiePilotDesk *self, const SortiePilot *pilot)
{
  static const struct
  {
    SortieVerb verb;
    const char *icon;
    SortieCause explanation;
  } orders[] = {
    { SORTIE_VERB_STEADY, "sortie-spirit-symbolic", SORTIE_CAUSE_SPIRIT },
    { SORTIE_VERB_KAMIKAZE, "sortie-damaged-symbolic", SORTIE_CAUSE_KAMIKAZE },
    { SORTIE_VERB_SPARE, "edit-undo-symbolic", SORTIE_CAUSE_KAMIKAZE },
    { SORTIE_VERB_SHARPEN_AIR, "sortie-weapon-guns-symbolic", SORTIE_CAUSE_AIR },
    { SORTIE_VERB_SHARPEN_GROUND, "sortie-weapon-bomb-symbolic", SORTIE_CAUSE_GROUND },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++)
    {
      const SortieAction *action = find (self, orders[i].verb, pilot, NULL);

      if (action != NULL)
        sortie_rack_put_choice (
            self->orders, self->session, action,
            (SortieTileFace){ .icon = orders[i].icon,
                              .subtitle = sortie_word_meaning (pilot->campaign, &sortie_causes,
                                                               orders[i].explanation) });
    }

  SORTIE_EACH_PILOT (rider, pilot->campaign)
    put_rider (self, pilot, rider);

  SORTIE_EACH_PILOT (junior, pilot->campaign)
    put_swap (self, pilot, junior);

  put_promotion (self, pilot, SORTIE_VERB_PROMOTE, 1);
  put_promotion (self, pilot, SORTIE_VERB_DEMOTE, -1);
  sortie_rack_finish (self->orders);
}

static void
put_skill (SortiePilotDesk *self, const SortiePilot *pilot, const SortieSkillCard *skill)
{
  gboolean learned = sortie_pilot_has_skill (pilot, skill);
  const SortieAction *action =
      find (self, learned ? SORTIE_VERB_UNTRAIN : SORTIE_VERB_TRAIN, pilot, skill);

  if (action == NULL ? !learned : action->refusal == SORTIE_REASON_NOT_ZAMPOLIT)
    return;

  g_autofree char *effects = sortie_report_skill (skill);
  g_autofree char *badge =
      learned ? g_strdup (C_ ("skill", "Learned")) : sortie_text_price (action->amount);
  SortieTileFace face = { skill, .icon = learned ? "object-select-symbolic" : NULL, .badge = badge,
                          .subtitle = effects, .style = learned ? "learned" : NULL };

  if (action != NULL)
    sortie_rack_put_choice (self->skills, self->session, action, face);
  else
    sortie_rack_put_card (self->skills, face);
}

static void
refresh_skills (SortiePilotDesk *self, const SortiePilot *pilot)
{
  SortieCardList skills = sortie_content_list (pilot->campaign->game->content, &sortie_skill_cards);

  for (int i = 0; i < skills.n_cards; i++)
    put_skill (self, pilot, skills.cards[i]);

  sortie_rack_finish (self->skills);
}

static void
refresh_aircraft (SortiePilotDesk *self, const SortieAircraftCard *aircraft)
{
  g_autoptr (GArray) facts = sortie_report_card_facts (&aircraft->card);

  sortie_rack_put_text (self->aircraft, NULL, sortie_card_name (aircraft), "heading");
  sortie_rack_put_text (self->aircraft, NULL, sortie_card_story (aircraft), "story");

  for (guint i = 0; i < facts->len; i++)
    sortie_rack_put_text (self->aircraft, g_array_index (facts, SortieFact, i).label,
                          g_array_index (facts, SortieFact, i).value, "small");

  sortie_rack_finish (self->aircraft);
}

static void
refresh (gpointer widget)
{
  SortiePilotDesk *self = widget;
  const SortiePilot *pilot = sortie_session_get_pilot (self->session);

  gtk_widget_set_visible (self->nobody, pilot == NULL);
  gtk_widget_set_visible (self->somebody, pilot != NULL);
  if (pilot == NULL)
    return;

  gboolean arming = sortie_find_action (self->session, SORTIE_VERB_LOAD, pilot->card, NULL) != NULL;

  sortie_portrait_show (self->picture, sortie_persona_of (sortie_pilot_ref (pilot)).portrait,
                        sortie_card_get_icon (pilot->card));
  gtk_label_set_label (self->name, sortie_card_name (pilot->card));
  sortie_label_take_text (self->type, sortie_text_type_and_rank (pilot->card, pilot->rank));
  sortie_label_take_or_hide (self->story,
                             arming ? NULL : g_strdup (sortie_card_story (pilot->card)));
  gtk_widget_set_visible (GTK_WIDGET (self->armory), arming);
  refresh_orders (self, pilot);
  refresh_skills (self, pilot);
  refresh_aircraft (self, pilot->card->aircraft);
}

static void
on_open_clicked (SortiePilotDesk *self)
{
  sortie_card_dialog_show (GTK_WIDGET (self),
                           &sortie_session_get_pilot (self->session)->card->card);
}

static void
sortie_pilot_desk_class_init (SortiePilotDeskClass *desk_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (desk_class);

  g_type_ensure (SORTIE_TYPE_RACK);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("leader/pilot-desk.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortiePilotDesk, nobody);
  gtk_widget_class_bind_template_child (widget_class, SortiePilotDesk, silhouette);
  gtk_widget_class_bind_template_child (widget_class, SortiePilotDesk, somebody);
  gtk_widget_class_bind_template_child (widget_class, SortiePilotDesk, picture);
  gtk_widget_class_bind_template_child (widget_class, SortiePilotDesk, name);
  gtk_widget_class_bind_template_child (widget_class, SortiePilotDesk, type);
  gtk_widget_class_bind_template_child (widget_class, SortiePilotDesk, story);
  gtk_widget_class_bind_template_child (widget_class, SortiePilotDesk, armory);

  gtk_widget_class_bind_template_child (widget_class, SortiePilotDesk, orders);
  gtk_widget_class_bind_template_child (widget_class, SortiePilotDesk, skills);
  gtk_widget_class_bind_template_child (widget_class, SortiePilotDesk, aircraft);
  gtk_widget_class_bind_template_callback (widget_class, on_open_clicked);
}

static void
sortie_pilot_desk_init (SortiePilotDesk *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sortie_pilot_desk_new (SortieSession *session)
{
  SortiePilotDesk *self = g_object_new (SORTIE_TYPE_PILOT_DESK, NULL);

  self->session = session;
  gtk_image_set_from_icon_name (
      self->silhouette,
      sortie_card_get_icon (
          sortie_campaign_get_sheet (sortie_session_get_campaign (session))->aircraft[0]));
  adw_bin_set_child (self->armory, sortie_armory_new (session));
  sortie_follow (self, session, refresh);

  return GTK_WIDGET (self);
}

void
sortie_pilot_desk_rehearse (GtkWidget *desk)
{
  SortiePilotDesk *self = SORTIE_PILOT_DESK (desk);

  gtk_widget_set_visible (self->somebody, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->armory), TRUE);
  sortie_armory_rehearse (adw_bin_get_child (self->armory));
  sortie_follow_fall_behind (desk);
}
