#include "app/leader/target-view.h"

#include <glib/gi18n.h>

#include "app/card-icon.h"
#include "app/column.h"
#include "app/follow.h"
#include "app/leader/card-dialog.h"
#include "app/leader/card-text.h"
#include "app/leader/choice.h"
#include "app/meter.h"
#include "app/paragraph-layout.h"
#include "app/rule-popover.h"
#include "app/update.h"
#include "app/widgets.h"
#include "fulcrum/reach.h"
#include "leader/duel.h"
#include "leader/effects.h"
#include "report/cards.h"
#include "report/report.h"

struct _SortieTargetView
{
  GtkButton parent_instance;

  const SortieRules *rules;
  SortieSession *session; /* like the campaign, NULL for a card as printed */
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

static const SortieScar *
find_scar (SortieTargetView *self, const SortieTargetCard *card)
{
  return self->campaign != NULL ? sortie_campaign_find_scar (self->campaign, card) : NULL;
}

static int
adjust (SortieTargetView *self, int printed, SortieEffectKind kind)
{
  return self->campaign != NULL ? sortie_effects_adjust (self->campaign, printed, kind) : printed;
}

static char *
describe_objectives (const SortieCampaign *campaign, const SortieTargetCard *card, int n)
{
  SortieTask task = campaign != NULL ? sortie_fulcrum_get_task (campaign) : SORTIE_TASK_ATTACK;

  if (task == SORTIE_TASK_IDENTIFY)
    return g_strdup_printf (ngettext ("Identify %d aircraft", "Identify %d aircraft", n), n);
  if (task == SORTIE_TASK_ESCORT)
    return g_strdup_printf (ngettext ("Escort %d aircraft away", "Escort %d aircraft away", n), n);
  if (card->objective == SORTIE_OBJECTIVE_SITES)
    return g_strdup_printf (ngettext ("Destroy %d site", "Destroy %d sites", n), n);
  if (card->objective == SORTIE_OBJECTIVE_BOMBERS)
    return g_strdup_printf (ngettext ("Shoot down %d bomber", "Shoot down %d bombers", n), n);

  return g_strdup_printf (ngettext ("Shoot down %d aircraft", "Shoot down %d aircraft", n), n);
}

static int
count_objectives_met (const SortieMission *mission)
{
  gboolean identifies = sortie_fulcrum_get_task (mission->campaign) == SORTIE_TASK_IDENTIFY;
  int count = 0;

  for (const SortieEnemy *enemy = mission->enemies; enemy < mission->enemies + mission->n_enemies;
       enemy++)
    count += enemy->objective && (identifies || enemy->gone || enemy->escort != NULL);

  return count;
}

/* @mission is NULL unless it is flown against @card. */
static void
refresh_goal (SortieTargetView *self, const SortieTargetCard *card, const SortieMission *mission)
{
  const SortieScar *scar = find_scar (self, card);
  int needed = adjust (self, card->hits, SORTIE_EFFECT_TARGET_HITS);
  int n_objectives = adjust (self, card->n_objectives, SORTIE_EFFECT_OBJECTIVES);
  int scored = mission != NULL ? mission->hits : scar != NULL ? scar->hits : 0;
  int n_kept = scar != NULL ? scar->objectives : 0;
  GString *line = g_string_new (NULL);

  if (needed > 0 && (mission != NULL || scored > 0))
    g_string_printf (line, ngettext ("%1$d of %2$d hit", "%1$d of %2$d hits", needed), scored,
                     needed);
  else if (needed > 0)
    g_string_printf (line, ngettext ("%d hit", "%d hits", needed), needed);

  if (n_objectives > n_kept)
    sortie_text_append (line, describe_objectives (self->campaign, card, n_objectives - n_kept));

  for (SortieTrack track = 0; track < SORTIE_N_TRACKS; track++)
    if (card->moves[track] != 0)
      sortie_text_append (
          line, sortie_text_change (sortie_word_name (&sortie_tracks, track), card->moves[track]));

  sortie_label_take_or_hide (self->goal, g_string_free (line, FALSE));

  if (needed > 0)
    sortie_meter_set (self->progress, scored, needed);
  else if (mission != NULL && mission->destroyed)
    /* An order stays carried out after its escorts have left. */
    sortie_meter_set (self->progress, n_objectives, n_objectives);
  else
    sortie_meter_set (self->progress,
                      n_kept + (mission != NULL ? count_objectives_met (mission) : 0),
                      n_objectives);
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

static const SortieSheet *
find_sheet (SortieTargetView *self)
{
  return self->campaign != NULL ? sortie_campaign_get_sheet (self->campaign) : NULL;
}

static void
refresh_facts (SortieTargetView *self, const SortieTargetCard *card)
{
  const SortieSheet *sheet = find_sheet (self);
  g_autoptr (GString) line = g_string_new (NULL);

  if (self->card != NULL)
    {
      sortie_text_append (line, g_strdup_printf (ngettext ("Up to %d aircraft", "Up to %d aircraft",
                                                           card->max_aircraft),
                                                 card->max_aircraft));
      if (sheet != NULL)
        sortie_text_append (line, sortie_text_journey (sheet, card));

      sortie_rack_put_text (self->facts, NULL, line->str, NULL);
      if (sheet == NULL || !sheet->interceptor)
        put_draws (self->facts, _ ("Sites"), &card->sites);
      put_draws (self->facts, _ ("Bandits"), &card->bandits);
    }

  sortie_rack_finish (self->facts);
}

static void
put_term (SortieTargetView *self,
          const char *icon,
          const SortieKind *vocabulary,
          int value,
          const char *style)
{
  sortie_rack_put_term (self->terms, icon, sortie_word_name (vocabulary, value), style, self->rules,
                        sortie_ref_word (vocabulary, value));
}

static void
refresh_terms (SortieTargetView *self, const SortieTargetCard *card, const SortieMission *mission)
{
  const SortieSheet *sheet = find_sheet (self);
  const SortieTarget *target =
      sheet != NULL ? sortie_campaign_find_target (self->campaign, sortie_ref_card (card)) : NULL;
  SortieMark mark = sheet != NULL ? sortie_sheet_get_mark (sheet, card) : card->mark;
  const SortieScar *scar = find_scar (self, card);
  int overkill = adjust (self, card->overkill_hits, SORTIE_EFFECT_TARGET_HITS);

  if (mission != NULL && mission->destroyed)
    sortie_rack_put_chip (self->terms, "sortie-victory-symbolic",
                          sortie_fulcrum_get_task (self->campaign) == SORTIE_TASK_ATTACK
                              ? C_ ("target", "Destroyed")
                              : C_ ("order", "Carried out"),
                          "success", NULL);
  else if (self->card != NULL && target != NULL && target->order != SORTIE_ORDER_NONE)
    put_term (self, "sortie-mission-symbolic", &sortie_orders, target->order, "success");

  if (scar != NULL && scar->hits + scar->objectives > 0)
    sortie_rack_put_chip (
        self->terms, "sortie-damaged-symbolic", C_ ("target", "Damaged"), "success",
        _ ("It keeps the damage of earlier missions, which have earned a part of its VP."));

  for (int trait = 0; trait < sortie_target_traits.n_terms; trait++)
    if (sortie_target_card_has_trait (card, trait))
      put_term (self, NULL, &sortie_target_traits, trait,
                trait == SORTIE_TARGET_TRAIT_SCRAMBLE || trait == SORTIE_TARGET_TRAIT_IMPROVEMENT
                        || trait == SORTIE_TARGET_TRAIT_NUCLEAR
                    ? "warning"
                    : "accent");

  if (overkill > 0)
    {
      g_autofree char *text = g_strdup_printf (_ ("Overkill %d+"), overkill);

      sortie_rack_put_term (self->terms, NULL, text,
                            mission != NULL && mission->overkill ? "success" : "load", self->rules,
                            sortie_ref_word (&sortie_effect_lists, SORTIE_LIST_OVERKILL));
    }

  gboolean is_allied = sheet != NULL ? sortie_sheet_get_side (sheet) == SORTIE_SIDE_ALLIES
                                     : !sortie_card_serves (&card->card, SORTIE_SIDE_JAPAN);

  if (mark != SORTIE_MARK_NONE && is_allied)
    sortie_rack_put_chip (self->terms, "sortie-spirit-symbolic", sortie_report_allied_mark (mark),
                          "error", sortie_report_explain_allied_marks ());
  else if (mark != SORTIE_MARK_NONE)
    put_term (self, "sortie-spirit-symbolic", &sortie_marks, mark, "error");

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

  if (self->card != NULL && (self->campaign == NULL || sortie_campaign_is_duel (self->campaign)))
    {
      sortie_rack_put_effects (self->effects, C_ ("field", "Two players, if destroyed"),
                               &card->duel_reward, SORTIE_LIST_DUEL_REWARD);
      sortie_rack_put_effects (self->effects, C_ ("field", "Two players, if it survives"),
                               &card->duel_penalty, SORTIE_LIST_DUEL_PENALTY);
    }

  sortie_rack_finish (self->effects);
}

static const SortieAction *
find_flight (SortieTargetView *self)
{
  return self->session != NULL && self->card != NULL
             ? sortie_find_action (self->session, SORTIE_VERB_FLY, self->card, NULL)
             : NULL;
}

static void
refresh (gpointer widget)
{
  SortieTargetView *self = widget;
  const SortieTargetCard *card = get_card (self);

  if (card == NULL)
    return;

  const SortieSheet *sheet = find_sheet (self);
  const SortiePlace *place = sheet != NULL ? sortie_sheet_find_place (sheet, card, NULL) : NULL;
  const SortieMission *mission =
      sheet != NULL && self->campaign->mission->target == card ? self->campaign->mission : NULL;
  const SortieScar *scar = find_scar (self, card);
  const SortieAction *flight = find_flight (self);
  gboolean offered = flight != NULL && flight->refusal == SORTIE_ALLOWED;

  sortie_image_update_icon (self->picture, sortie_card_get_icon (card));
  gtk_label_set_label (self->name, sortie_card_name (card));
  sortie_label_take_or_hide (self->place, place != NULL ? g_strdup (sortie_report_card_text (
                                              &sheet->card, "name", place->name))
                                                        : NULL);
  /* Translators: victory points. */
  sortie_label_take_or_hide (
      self->vp, g_strdup_printf (_ ("%d VP"), card->vp - (scar != NULL ? scar->vp : 0)));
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

  g_type_ensure (SORTIE_TYPE_COLUMN);
  g_type_ensure (SORTIE_TYPE_PARAGRAPH_LAYOUT);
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

  self->rules = sortie_session_get_game (session)->rules;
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

GtkWidget *
sortie_target_view_new_printed (const SortieRules *rules, const SortieTargetCard *card)
{
  SortieTargetView *self = g_object_new (SORTIE_TYPE_TARGET_VIEW, NULL);

  self->rules = rules;
  self->card = card;
  refresh (self);

  return GTK_WIDGET (self);
}

const SortieTargetCard *
sortie_target_view_get_card (SortieTargetView *view)
{
  return view->card;
}
