#include "app/leader/target-view.h"

#include <glib/gi18n.h>

#include "app/card-icon.h"
#include "app/face/face.h"
#include "app/follow.h"
#include "app/leader/card-dialog.h"
#include "app/leader/card-text.h"
#include "app/leader/choice.h"
#include "app/meter.h"
#include "app/widgets.h"
#include "fulcrum/reach.h"
#include "leader/duel.h"
#include "leader/effects.h"
#include "report/cards.h"
#include "report/report.h"

#define LINE_GAP 4 /* in pixels */

struct _SortieTargetView
{
  GtkButton parent_instance;

  const SortieRules *rules;
  SortieSession *session; /* like the campaign, NULL for a card as printed */
  const SortieCampaign *campaign;
  const SortieTargetCard *card; /* NULL for the mission's */

  SortieFace *face;
  SortieMeter *progress;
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
put_goal (SortieTargetView *self, const SortieTargetCard *card, const SortieMission *mission)
{
  const SortieScar *scar = find_scar (self, card);
  int needed = adjust (self, card->hits, SORTIE_EFFECT_TARGET_HITS);
  int n_objectives = adjust (self, card->n_objectives, SORTIE_EFFECT_OBJECTIVES);
  int scored = mission != NULL ? mission->hits : scar != NULL ? scar->hits : 0;
  int n_kept = scar != NULL ? scar->objectives : 0;
  g_autoptr (GString) line = g_string_new (NULL);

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

  sortie_face_put_line (self->face, SORTIE_LINE_BODY, SORTIE_LETTERING_RATINGS, line->str);
  sortie_face_begin_line (self->face, SORTIE_LINE_BODY);
  sortie_face_put (self->face,
                   (SortieFacePart){ .widget = GTK_WIDGET (self->progress), .stretches = TRUE });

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
put_paragraph (SortieTargetView *self, SortieLineKind kind, const char *lead, const char *text)
{
  sortie_face_begin_line (self->face, kind);
  sortie_face_put (self->face, (SortieFacePart){ text, .lead = lead, .stretches = TRUE });
}

static void
put_draws (SortieTargetView *self, const char *lead, const SortieDraws *draws)
{
  g_autofree char *text =
      /* Translators: how many enemy counters are drawn for these areas. */
      g_strdup_printf (_ ("%1$d in the center, %2$d per approach"), draws->center, draws->approach);

  put_paragraph (self, SORTIE_LINE_BODY, lead,
                 draws->center + draws->approach > 0 ? text : C_ ("defenses", "None"));
}

static const SortieSheet *
find_sheet (SortieTargetView *self)
{
  return self->campaign != NULL ? sortie_campaign_get_sheet (self->campaign) : NULL;
}

static void
put_facts (SortieTargetView *self, const SortieTargetCard *card)
{
  const SortieSheet *sheet = find_sheet (self);
  g_autoptr (GString) line = g_string_new (NULL);

  sortie_text_append (line, g_strdup_printf (ngettext ("Up to %d aircraft", "Up to %d aircraft",
                                                       card->max_aircraft),
                                             card->max_aircraft));
  if (sheet != NULL)
    sortie_text_append (line, sortie_text_journey (sheet, card));

  put_paragraph (self, SORTIE_LINE_BODY, NULL, line->str);
  if (sheet == NULL || !sheet->interceptor)
    put_draws (self, _ ("Sites"), &card->sites);
  put_draws (self, _ ("Bandits"), &card->bandits);
}

static void
put_term (SortieTargetView *self,
          const char *icon,
          const SortieKind *vocabulary,
          int value,
          const char *style)
{
  sortie_face_put_chip (self->face, sortie_word_chip (icon, vocabulary, value, style));
}

static void
put_terms (SortieTargetView *self, const SortieTargetCard *card, const SortieMission *mission)
{
  const SortieSheet *sheet = find_sheet (self);
  const SortieTarget *target =
      sheet != NULL ? sortie_campaign_find_target (self->campaign, sortie_ref_card (card)) : NULL;
  SortieMark mark = sheet != NULL ? sortie_sheet_get_mark (sheet, card) : card->mark;
  const SortieScar *scar = find_scar (self, card);
  int overkill = adjust (self, card->overkill_hits, SORTIE_EFFECT_TARGET_HITS);

  sortie_face_begin_line (self->face, SORTIE_LINE_CHIPS);

  if (mission != NULL && mission->destroyed)
    sortie_face_put_chip (
        self->face, (SortieChipFace){ "sortie-victory-symbolic",
                                      sortie_fulcrum_get_task (self->campaign) == SORTIE_TASK_ATTACK
                                          ? C_ ("target", "Destroyed")
                                          : C_ ("order", "Carried out"),
                                      "success" });
  else if (self->card != NULL && target != NULL && target->order != SORTIE_ORDER_NONE)
    put_term (self, "sortie-mission-symbolic", &sortie_orders, target->order, "success");

  if (scar != NULL && scar->hits + scar->objectives > 0)
    sortie_face_put_chip (
        self->face,
        (SortieChipFace){
            "sortie-damaged-symbolic", C_ ("target", "Damaged"), "success",
            _ ("It keeps the damage of earlier missions, which have earned a part of its VP.") });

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

      sortie_face_put_chip (
          self->face,
          (SortieChipFace){ NULL, text, mission != NULL && mission->overkill ? "success" : "load",
                            .term = sortie_ref_word (&sortie_effect_lists, SORTIE_LIST_OVERKILL) });
    }

  gboolean is_allied = sheet != NULL ? sortie_sheet_get_side (sheet) == SORTIE_SIDE_ALLIES
                                     : !sortie_card_serves (&card->card, SORTIE_SIDE_JAPAN);

  if (mark != SORTIE_MARK_NONE && is_allied)
    sortie_face_put_chip (self->face, (SortieChipFace){ "sortie-spirit-symbolic",
                                                        sortie_report_allied_mark (mark), "error",
                                                        sortie_report_explain_allied_marks () });
  else if (mark != SORTIE_MARK_NONE)
    put_term (self, "sortie-spirit-symbolic", &sortie_marks, mark, "error");
}

static void
put_effects (SortieTargetView *self,
             const char *lead,
             const SortieEffects *effects,
             SortieEffectList list)
{
  g_autofree char *text = effects->n_effects > 0 ? sortie_report_effects (effects, list) : NULL;

  put_paragraph (self, SORTIE_LINE_FOOTNOTE, lead, text);
}

static void
put_footnotes (SortieTargetView *self, const SortieTargetCard *card)
{
  put_effects (self, NULL, &card->rule, SORTIE_LIST_RULE);

  if (self->card != NULL)
    {
      put_effects (self, _ ("Until destroyed"), &card->improvement, SORTIE_LIST_IMPROVEMENT);
      put_effects (self, _ ("If destroyed"), &card->reward, SORTIE_LIST_REWARD);
      put_effects (self, _ ("Overkill"), &card->overkill, SORTIE_LIST_OVERKILL);
      put_effects (self, _ ("If it survives"), &card->penalty, SORTIE_LIST_PENALTY);
    }

  if (self->card != NULL && (self->campaign == NULL || sortie_campaign_is_duel (self->campaign)))
    {
      put_effects (self, C_ ("field", "Two players, if destroyed"), &card->duel_reward,
                   SORTIE_LIST_DUEL_REWARD);
      put_effects (self, C_ ("field", "Two players, if it survives"), &card->duel_penalty,
                   SORTIE_LIST_DUEL_PENALTY);
    }
}

static const SortieAction *
find_flight (SortieTargetView *self)
{
  return self->session != NULL && self->card != NULL
             ? sortie_find_action (self->session, SORTIE_VERB_FLY, self->card, NULL)
             : NULL;
}

static void
put_heading (SortieTargetView *self, const SortieTargetCard *card)
{
  const SortieSheet *sheet = find_sheet (self);
  const SortiePlace *place = sheet != NULL ? sortie_sheet_find_place (sheet, card, NULL) : NULL;
  const SortieScar *scar = find_scar (self, card);
  /* Translators: victory points. */
  g_autofree char *vp = g_strdup_printf (_ ("%d VP"), card->vp - (scar != NULL ? scar->vp : 0));

  sortie_face_put_picture (self->face, sortie_card_get_icon (card), NULL, NULL);
  sortie_face_put_line (self->face, SORTIE_LINE_HEAD, SORTIE_LETTERING_HEADLINE,
                        sortie_card_name (card));
  sortie_face_put (self->face,
                   (SortieFacePart){ vp, SORTIE_LETTERING_HEADLINE, .color = "sortie_enemy",
                                     .tooltip = _ ("Victory points for destroying it") });

  if (place != NULL)
    sortie_face_put_line (self->face, SORTIE_LINE_HEAD, SORTIE_LETTERING_REMARK,
                          sortie_report_card_text (&sheet->card, "name", place->name));
}

static void
refresh (gpointer widget)
{
  SortieTargetView *self = widget;
  const SortieTargetCard *card = get_card (self);

  if (card == NULL)
    return;

  const SortieMission *mission = self->campaign != NULL && self->campaign->mission->target == card
                                     ? self->campaign->mission
                                     : NULL;
  const SortieAction *flight = find_flight (self);
  gboolean offered = flight != NULL && flight->refusal == SORTIE_ALLOWED;
  g_autofree char *refusal =
      flight != NULL && !offered
          ? sortie_report_refusal (sortie_session_get_game (self->session),
                                   sortie_session_get_question (self->session), flight)
          : NULL;

  sortie_face_begin (self->face, self->rules, LINE_GAP);
  put_heading (self, card);
  put_goal (self, card, mission);
  if (self->card != NULL)
    put_facts (self, card);
  put_terms (self, card, mission);
  put_footnotes (self, card);
  if (offered)
    sortie_face_put_prompt (self->face, _ ("Fly This Mission"));
  sortie_face_finish (self->face, sortie_card_name (card));

  sortie_face_set_remark (self->face, refusal);
  sortie_widget_set_class (widget, "refused", refusal != NULL);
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
  GTK_BUTTON_CLASS (view_class)->clicked = sortie_target_view_clicked;
}

static void
sortie_target_view_init (SortieTargetView *self)
{
  self->face = sortie_face_new_for (GTK_BUTTON (self), "target-card");
  self->progress = g_object_new (SORTIE_TYPE_METER, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->progress), "hits");
  gtk_widget_set_parent (GTK_WIDGET (self->progress), GTK_WIDGET (self->face));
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
