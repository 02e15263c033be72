#include "app/leader/target-view.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/leader/card-dialog.h"
#include "app/leader/card-icon.h"
#include "app/leader/card-text.h"
#include "app/leader/choice.h"
#include "app/meter.h"
#include "app/widgets.h"
#include "report/report.h"

struct _SortieTargetView
{
  GtkButton parent_instance;

  SortieSession *session;
  const SortieCampaign *campaign;
  const SortieTargetCard *card; /* NULL for the mission's */

  GtkImage *picture;
  GtkLabel *name;
  GtkLabel *place;
  GtkLabel *vp;
  GtkLabel *goal;
  SortieMeter *progress;
  SortieRack *facts;
  SortieRack *terms;
  SortieRack *effects;
  GtkLabel *prompt;
};

G_DEFINE_FINAL_TYPE (SortieTargetView, sortie_target_view, GTK_TYPE_BUTTON)

static gconstpointer
get_card (gpointer widget)
{
  SortieTargetView *self = widget;

  return self->card != NULL ? self->card : self->campaign->mission->target;
}

static char *
describe_objectives (const SortieTargetCard *card)
{
  int n = card->n_objectives;

  if (card->objective == SORTIE_OBJECTIVE_SITES)
    return g_strdup_printf (ngettext ("Destroy %d site", "Destroy %d sites", n), n);
  if (card->objective == SORTIE_OBJECTIVE_BANDITS)
    return g_strdup_printf (ngettext ("Shoot down %d bandit", "Shoot down %d bandits", n), n);

  return g_strdup_printf (ngettext ("Shoot down %d bomber", "Shoot down %d bombers", n), n);
}

static int
count_objectives_met (const SortieMission *mission)
{
  int count = 0;

  for (int i = 0; i < mission->n_enemies; i++)
    count += mission->enemies[i].objective && mission->enemies[i].gone;

  return count;
}

/* @mission is NULL unless it is flown against @card. */
static void
refresh_goal (SortieTargetView *self, const SortieTargetCard *card, const SortieMission *mission)
{
  GString *line = g_string_new (NULL);
  int needed = mission != NULL ? sortie_mission_get_hits_needed (mission) : card->hits;
  int scored = mission != NULL ? mission->hits : 0;

  if (card->hits == 0)
    {
      needed = card->n_objectives;
      scored = mission != NULL ? count_objectives_met (mission) : 0;
      sortie_text_append (line, describe_objectives (card));
    }
  else if (mission != NULL)
    sortie_text_append (line,
                        g_strdup_printf (ngettext ("%1$d of %2$d hit", "%1$d of %2$d hits", needed),
                                         scored, needed));
  else
    sortie_text_append (line, g_strdup_printf (ngettext ("%d hit", "%d hits", needed), needed));

  if (card->moves[SORTIE_TRACK_RECON] > 0)
    sortie_text_append (line, g_strdup_printf (_ ("Recon +%d"), card->moves[SORTIE_TRACK_RECON]));
  if (card->moves[SORTIE_TRACK_INTEL] > 0)
    sortie_text_append (line, g_strdup_printf (_ ("Intel +%d"), card->moves[SORTIE_TRACK_INTEL]));

  sortie_label_take_or_hide (self->goal, g_string_free (line, FALSE));
  sortie_meter_set (self->progress, scored, needed);
}

static void
put_draws (SortieRack *facts, const char *lead, const SortieDraws *draws)
{
  g_autofree char *text =
      /* Translators: how many enemy counters are drawn for these areas. */
      g_strdup_printf (_ ("%1$d in the center, %2$d per approach"), draws->center, draws->approach);

  sortie_rack_put_text (facts, lead,
                        draws->center + draws->approach > 0 ? text : C_ ("defenses", "None"), NULL);
}

static void
refresh_facts (SortieTargetView *self, const SortieTargetCard *card)
{
  const SortieSheet *sheet = sortie_campaign_get_sheet (self->campaign);
  g_autoptr (GString) line = g_string_new (NULL);
  int xp = sortie_sheet_get_xp (sheet, card);

  if (self->card != NULL)
    {
      sortie_text_append (line, g_strdup_printf (ngettext ("Up to %d aircraft", "Up to %d aircraft",
                                                           card->max_aircraft),
                                                 card->max_aircraft));
      sortie_text_append (line,
                          g_strdup_printf (_ ("Stress %d"), sortie_sheet_get_stress (sheet, card)));
      if (xp > 0)
        sortie_text_append (line, g_strdup_printf (_ ("XP +%d"), xp));

      sortie_rack_put_text (self->facts, NULL, line->str, NULL);
      put_draws (self->facts, _ ("Sites"), &card->sites);
      put_draws (self->facts, _ ("Bandits"), &card->bandits);
    }

  sortie_rack_finish (self->facts);
}

static void
refresh_terms (SortieTargetView *self, const SortieTargetCard *card, const SortieMission *mission)
{
  const SortieTarget *target = sortie_campaign_find_target (self->campaign, sortie_ref_card (card));
  SortieMark mark = sortie_sheet_get_mark (sortie_campaign_get_sheet (self->campaign), card);
  int overkill = mission != NULL ? sortie_mission_get_overkill_hits (mission) : card->overkill_hits;

  if (mission != NULL && mission->destroyed)
    sortie_rack_put_chip (self->terms, "sortie-victory-symbolic", C_ ("target", "Destroyed"),
                          "success", NULL);
  else if (self->card != NULL && target != NULL && target->order != SORTIE_ORDER_NONE)
    sortie_rack_put_word (self->terms, "sortie-mission-symbolic", &sortie_orders, target->order,
                          "success");

  for (int trait = 0; trait < sortie_target_traits.n_terms; trait++)
    if (sortie_target_card_has_trait (card, trait))
      sortie_rack_put_word (self->terms, NULL, &sortie_target_traits, trait,
                            trait == SORTIE_TARGET_TRAIT_SCRAMBLE
                                    || trait == SORTIE_TARGET_TRAIT_IMPROVEMENT
                                ? "warning"
                                : "accent");

  if (overkill > 0)
    {
      g_autofree char *text = g_strdup_printf (_ ("Overkill %d+"), overkill);

      sortie_rack_put_chip (self->terms, NULL, text,
                            mission != NULL && mission->overkill ? "success" : "load",
                            sortie_word_meaning (&sortie_effect_lists, SORTIE_LIST_OVERKILL));
    }

  if (mark != SORTIE_MARK_NONE)
    sortie_rack_put_word (self->terms, "sortie-spirit-symbolic", &sortie_marks, mark, "error");

  sortie_rack_finish (self->terms);
}

static void
refresh_effects (SortieTargetView *self, const SortieTargetCard *card)
{
  sortie_rack_put_effects (self->effects, NULL, &card->rule, SORTIE_LIST_RULE);

  if (self->card != NULL)
    {
      sortie_rack_put_effects (self->effects, _ ("Until destroyed"), &card->improvement,
                               SORTIE_LIST_IMPROVEMENT);
      sortie_rack_put_effects (self->effects, _ ("If destroyed"), &card->reward,
                               SORTIE_LIST_REWARD);
      sortie_rack_put_effects (self->effects, _ ("Overkill"), &card->overkill,
                               SORTIE_LIST_OVERKILL);
      sortie_rack_put_effects (self->effects, _ ("If it survives"), &card->penalty,
                               SORTIE_LIST_PENALTY);
    }

  sortie_rack_finish (self->effects);
}

static const SortieAction *
find_flight (SortieTargetView *self)
{
  return self->card != NULL ? sortie_find_action (self->session, SORTIE_VERB_FLY, self->card, NULL)
                            : NULL;
}

static void
refresh (gpointer widget)
{
  SortieTargetView *self = widget;
  const SortieTargetCard *card = get_card (self);

  if (card == NULL)
    return;

  const SortieSheet *sheet = sortie_campaign_get_sheet (self->campaign);
  const SortiePlace *place = sortie_sheet_find_place (sheet, card, NULL);
  const SortieMission *mission =
      self->campaign->mission->target == card ? self->campaign->mission : NULL;
  const SortieAction *flight = find_flight (self);
  gboolean offered = flight != NULL && flight->refusal == SORTIE_ALLOWED;

  gtk_image_set_from_icon_name (self->picture, sortie_card_get_icon (card));
  gtk_label_set_label (self->name, sortie_card_name (card));
  sortie_label_take_or_hide (self->place, place != NULL ? g_strdup (sortie_report_card_text (
                                              &sheet->card, "name", place->name))
                                                        : NULL);
  /* Translators: victory points. */
  sortie_label_take_or_hide (self->vp, g_strdup_printf (_ ("%d VP"), card->vp));
  refresh_goal (self, card, mission);
  refresh_facts (self, card);
  refresh_terms (self, card, mission);
  refresh_effects (self, card);

  gtk_widget_set_visible (GTK_WIDGET (self->prompt), offered);
  sortie_widget_set_class (widget, "refused", flight != NULL && !offered);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, sortie_card_name (card),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_label (self->goal), -1);
}

static void
sortie_target_view_clicked (GtkButton *button)
{
  SortieTargetView *self = SORTIE_TARGET_VIEW (button);
  const SortieAction *flight = find_flight (self);

  if (flight != NULL)
    sortie_session_choose (self->session, flight);
  else if (get_card (self) != NULL)
    sortie_card_dialog_show (GTK_WIDGET (self), get_card (self));
}

static void
sortie_target_view_class_init (SortieTargetViewClass *view_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (view_class);

  GTK_BUTTON_CLASS (view_class)->clicked = sortie_target_view_clicked;

  g_type_ensure (SORTIE_TYPE_METER);
  g_type_ensure (SORTIE_TYPE_RACK);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("leader/target-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieTargetView, picture);
  gtk_widget_class_bind_template_child (widget_class, SortieTargetView, name);
  gtk_widget_class_bind_template_child (widget_class, SortieTargetView, place);
  gtk_widget_class_bind_template_child (widget_class, SortieTargetView, vp);
  gtk_widget_class_bind_template_child (widget_class, SortieTargetView, goal);
  gtk_widget_class_bind_template_child (widget_class, SortieTargetView, progress);
  gtk_widget_class_bind_template_child (widget_class, SortieTargetView, facts);
  gtk_widget_class_bind_template_child (widget_class, SortieTargetView, terms);
  gtk_widget_class_bind_template_child (widget_class, SortieTargetView, effects);
  gtk_widget_class_bind_template_child (widget_class, SortieTargetView, prompt);
}

static void
sortie_target_view_init (SortieTargetView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sortie_card_dialog_attach (self, get_card);
}

GtkWidget *
sortie_target_view_new (SortieSession *session, const SortieTargetCard *card)
{
  SortieTargetView *self = g_object_new (SORTIE_TYPE_TARGET_VIEW, NULL);

  self->session = session;
  self->campaign = sortie_campaign_of (sortie_session_get_game (session));
  self->card = card;
  sortie_follow (self, session, refresh);

  return GTK_WIDGET (self);
}

GtkWidget *
sortie_target_view_new_for_mission (SortieSession *session)
{
  return sortie_target_view_new (session, NULL);
}
