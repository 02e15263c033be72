#include "app/leader/pilot-view.h"

#include <glib/gi18n.h>

#include "app/card-icon.h"
#include "app/face/face.h"
#include "app/follow.h"
#include "app/leader/card-dialog.h"
#include "app/leader/card-text.h"
#include "app/leader/choice.h"
#include "app/meter.h"
#include "app/sides.h"
#include "app/widgets.h"
#include "leader/events.h"
#include "report/cards.h"
#include "report/personas.h"
#include "report/report.h"

#define LINE_GAP 4 /* in pixels */

struct _SortiePilotView
{
  GtkButton parent_instance;

  SortieSession *session;
  SortiePilot *pilot;
  SortiePilotViewMode mode;

  SortieFace *face;
  GtkWidget *stress_meter; /* like the next, the face's once it has been needed */
  GtkWidget *xp_meter;
};

G_DEFINE_FINAL_TYPE (SortiePilotView, sortie_pilot_view, GTK_TYPE_BUTTON)

static SortieChipFace
tag_loss (const SortiePilot *pilot)
{
  if (pilot->standing == SORTIE_STANDING_SACKED)
    return (SortieChipFace){ NULL, C_ ("pilot", "Sacked"), "error" };
  if (pilot->standing != SORTIE_STANDING_MISSING)
    return (SortieChipFace){ NULL, sortie_word_name (&sortie_standings, SORTIE_STANDING_LOST),
                             "error" };

  gboolean just_now = pilot->flight.duty == SORTIE_DUTY_DOWN;

  return (SortieChipFace){
    NULL, just_now ? C_ ("pilot", "Shot down") : C_ ("pilot", "Missing"), "error",
    sortie_word_meaning (pilot->campaign, &sortie_standings, pilot->standing)
  };
}

/* The one thing that matters most about him now; its text is NULL if nothing does. */
static SortieChipFace
choose_tag (SortiePilotView *self)
{
  const SortiePilot *pilot = self->pilot;
  SortiePhase phase = pilot->campaign->phase;
  SortieCondition condition = sortie_pilot_get_condition (pilot);
  gboolean over_target =
      sortie_pilot_is_flying (pilot) && phase >= SORTIE_PHASE_DIVE && phase <= SORTIE_PHASE_MOVE;

  if (!sortie_pilot_is_alive (pilot))
    return tag_loss (pilot);
  if (pilot->standing == SORTIE_STANDING_UNPREPARED)
    return (SortieChipFace){ NULL, C_ ("pilot", "Arriving"), "warning",
                             sortie_word_meaning (pilot->campaign, &sortie_standings,
                                                  pilot->standing) };
  if (pilot->flight.duty == SORTIE_DUTY_ABORTED || pilot->flight.duty == SORTIE_DUTY_RESCUED)
    return sortie_word_chip (NULL, &sortie_duties, pilot->flight.duty, NULL);
  if (pilot->grounded)
    return (SortieChipFace){ NULL, C_ ("pilot", "Grounded"), "warning",
                             _ ("He cannot fly for the rest of the day.") };
  if (over_target && sortie_session_waits_for (self->session, sortie_pilot_ref (pilot)))
    return (SortieChipFace){ NULL, C_ ("pilot", "To act"), "accent" };
  if (condition != SORTIE_CONDITION_OKAY)
    return sortie_word_chip (NULL, &sortie_conditions, condition,
                             condition == SORTIE_CONDITION_UNFIT ? "error" : "warning");
  if (over_target
      && (phase == SORTIE_PHASE_MOVE ? pilot->flight.turn.moved : pilot->flight.turn.used_attack))
    return (SortieChipFace){ NULL, C_ ("pilot", "Done") };
  if (pilot->flew_today && pilot->flight.duty == SORTIE_DUTY_NONE
      && !sortie_pilot_is_ground_crew (pilot))
    return (SortieChipFace){ NULL, C_ ("pilot", "Flown"), NULL,
                             _ ("No pilot flies twice in a day.") };

  return (SortieChipFace){ NULL };
}

static void
put_count (SortieFace *face, SortieChipFace chip, int count)
{
  g_autofree char *text = count > 0 ? sortie_text_count (chip.text, count) : NULL;

  chip.text = text;
  sortie_face_put_chip (face, chip);
}

static void
put_load (SortieFace *face, const SortiePilot *pilot)
{
  for (int i = 0; i < pilot->flight.n_weapons; i++)
    {
      const SortieWeaponCard *weapon = pilot->flight.weapons[i];

      if (sortie_pilot_is_first_weapon (pilot, i))
        put_count (face,
                   (SortieChipFace){
                       NULL, sortie_card_name (weapon), "load",
                       sortie_word_meaning (pilot->campaign, &sortie_weapon_types, weapon->type) },
                   sortie_pilot_count_weapon (pilot, weapon));
    }

  if (pilot->flight.kamikaze)
    sortie_face_put_chip (face,
                          (SortieChipFace){ NULL, _ ("Kamikaze"), "error",
                                            sortie_word_meaning (pilot->campaign, &sortie_causes,
                                                                 SORTIE_CAUSE_KAMIKAZE) });
  if (pilot->flight.duty == SORTIE_DUTY_RIDING)
    sortie_face_put_chip (face,
                          sortie_word_chip (NULL, &sortie_duties, SORTIE_DUTY_RIDING, "error"));
  if (pilot->flight.steadied)
    sortie_face_put_chip (
        face,
        (SortieChipFace){ NULL, C_ ("pilot", "Steadied"), "success",
                          pilot->campaign->side == SORTIE_SIDE_ALLIES
                              ? _ ("Gung Ho lets him count as Okay on this mission.")
                              : _ ("Samurai Spirit lets him count as Okay on this mission.") });
}

static void
put_skill_list (SortieFace *face, const SortieSkillCard *const *skills, int n_skills)
{
  for (int i = 0; i < n_skills; i++)
    {
      g_autofree char *effects = sortie_report_skill (skills[i]);

      sortie_face_put_chip (face,
                            (SortieChipFace){ "sortie-skill-symbolic", sortie_card_name (skills[i]),
                                              "success", effects });
    }
}

static void
put_skills (SortieFace *face, const SortiePilot *pilot)
{
  const SortieLevel *level = sortie_pilot_get_level (pilot);

  put_count (
      face,
      (SortieChipFace){ "sortie-ace-symbolic", C_ ("pilot", "Ace"), "warning",
                        sortie_word_meaning (pilot->campaign, &sortie_causes, SORTIE_CAUSE_ACE) },
      pilot->ace_rewards);
  put_skill_list (face, level->skills, level->n_skills);
  put_skill_list (face, pilot->skills, pilot->n_skills);

  if (level->no_ordnance)
    sortie_face_put_chip (face, (SortieChipFace){ NULL, C_ ("field", "No ordnance"), "warning" });
}

static void
put_countermeasures (SortieFace *face, const SortiePilot *pilot)
{
  g_autofree char *decoy = sortie_text_decoy (pilot->card->aircraft);

  if (decoy != NULL && !pilot->damaged)
    sortie_face_put_chip (
        face,
        (SortieChipFace){ NULL, decoy, NULL,
                          _ ("The roll with which his own countermeasures foil an attack.") });

  for (int technique = 0; technique < SORTIE_N_TECHNIQUES; technique++)
    if (sortie_flags_have (pilot->flight.techniques, technique))
      sortie_face_put_chip (face, sortie_word_chip ("sortie-jamming-symbolic", &sortie_techniques,
                                                    technique, "accent"));
}

static void
put_state (SortieFace *face, const SortiePilot *pilot)
{
  put_load (face, pilot);
  put_countermeasures (face, pilot);

  for (int wear = SORTIE_WEAR_DAMAGED; wear >= 0; wear--)
    sortie_face_put_chip (face, sortie_wear_chip (pilot, wear));

  put_count (face,
             (SortieChipFace){
                 "sortie-spirit-symbolic", sortie_pilot_card_name_spirit (pilot->card), "error",
                 sortie_word_meaning (pilot->campaign, &sortie_causes, SORTIE_CAUSE_SPIRIT) },
             sortie_pilot_get_spirit (pilot));
  put_count (face,
             (SortieChipFace){ "sortie-awareness-symbolic", _ ("Awareness"), "accent",
                               sortie_word_meaning (pilot->campaign, &sortie_effect_kinds,
                                                    SORTIE_EFFECT_MAX_AWARENESS) },
             sortie_pilot_get_awareness (pilot));
}

static void
put_chips (SortiePilotView *self)
{
  const SortiePilot *pilot = self->pilot;

  sortie_face_begin_line (self->face, SORTIE_LINE_CHIPS);

  if (sortie_pilot_is_alive (pilot))
    put_state (self->face, pilot);
  else if (pilot->standing == SORTIE_STANDING_SACRIFICED)
    sortie_face_put_chip (self->face,
                          sortie_word_chip (NULL, &sortie_standings, pilot->standing, NULL));

  if (self->mode == SORTIE_PILOT_VIEW_FULL)
    put_skills (self->face, pilot);
}

/* What the compact card has no room to show as chips. */
static char *
summarize (const SortiePilot *pilot)
{
  GString *line = g_string_new (NULL);

  if (pilot->damaged || pilot->minor_damage)
    sortie_text_append (
        line, g_strdup (sortie_word_name (
                  &sortie_wears, pilot->damaged ? SORTIE_WEAR_DAMAGED : SORTIE_WEAR_MINOR_DAMAGE)));
  if (pilot->flight.n_weapons > 0 && line->len == 0)
    sortie_text_append (line, g_strdup_printf (_ ("Load %d"), sortie_pilot_get_load (pilot)));
  if (sortie_pilot_get_spirit (pilot) > 0 && line->len == 0)
    sortie_text_append (line, g_strdup (sortie_pilot_card_name_spirit (pilot->card)));

  return g_string_free (line, FALSE);
}

/* A figure and its meter, which is built when it is first needed. */
static SortieMeter *
put_gauge (SortiePilotView *self,
           GtkWidget **meter,
           const char *figure,
           SortieEffectKind term,
           const char *tooltip)
{
  if (*meter == NULL)
    *meter = g_object_new (SORTIE_TYPE_METER, NULL);

  sortie_face_begin_line (self->face, SORTIE_LINE_BODY);
  sortie_face_put (self->face,
                   (SortieFacePart){ figure, SORTIE_LETTERING_GAUGE,
                                     .term = sortie_ref_word (&sortie_effect_kinds, (int)term),
                                     .is_column = TRUE });
  sortie_face_put (self->face,
                   (SortieFacePart){ .widget = *meter, .tooltip = tooltip, .stretches = TRUE });

  return SORTIE_METER (*meter);
}

static void
put_stress (SortiePilotView *self)
{
  const SortieLevel *level = sortie_pilot_get_level (self->pilot);
  g_autofree char *figure = g_strdup_printf (_ ("Stress %d"), self->pilot->stress);
  g_autofree char *bands =
      g_strdup_printf (_ ("He is Okay up to stress %1$d, Shaken up to %2$d, and Unfit above that."),
                       level->okay.max_stress, level->shaken.max_stress);
  g_autofree char *summary =
      self->mode == SORTIE_PILOT_VIEW_COMPACT ? summarize (self->pilot) : NULL;
  SortieMeter *meter = put_gauge (self, &self->stress_meter, figure, SORTIE_EFFECT_STRESS, bands);

  sortie_meter_set (meter, self->pilot->stress, level->shaken.max_stress + 1);
  sortie_meter_set_bands (meter, level->okay.max_stress, level->shaken.max_stress);
  sortie_face_put (self->face, (SortieFacePart){ summary, SORTIE_LETTERING_BRIEF_REMARK });
}

static void
put_experience (SortiePilotView *self)
{
  const SortiePilot *pilot = self->pilot;
  int needed = sortie_rank_is_top (pilot->rank) ? 0 : sortie_pilot_get_level (pilot)->xp;

  if (needed <= 0 || !sortie_pilot_is_alive (pilot))
    return;

  /* Translators: experience points earned, and needed for promotion. */
  g_autofree char *figure = g_strdup_printf (_ ("XP %1$d of %2$d"), pilot->xp, needed);

  sortie_meter_set (put_gauge (self, &self->xp_meter, figure, SORTIE_EFFECT_XP,
                               _ ("Experience toward his next promotion")),
                    pilot->xp, needed);
  gtk_widget_add_css_class (self->xp_meter, "experience");
}

static void
put_career (SortiePilotView *self)
{
  const SortiePilot *pilot = self->pilot;
  g_autoptr (GString) line = g_string_new (NULL);

  sortie_text_append (line, g_strdup_printf (_ ("Cool %d"), sortie_pilot_get_cool (pilot)));
  sortie_text_append (
      line,
      g_strdup_printf (ngettext ("%d mission", "%d missions", pilot->missions), pilot->missions));
  if (sortie_pilot_get_role (pilot) == SORTIE_ROLE_TACTICAL)
    sortie_text_append (line,
                        g_strdup_printf (ngettext ("%d victory", "%d victories", pilot->victories),
                                         pilot->victories));

  put_experience (self);
  sortie_face_begin_line (self->face, SORTIE_LINE_BODY);
  sortie_face_put (
      self->face,
      (SortieFacePart){ line->str, SORTIE_LETTERING_REMARK,
                        .tooltip = _ ("Cool is the stress that he sheds after each mission."),
                        .stretches = TRUE });
}

static const char *
explain_ratings (const SortiePilot *pilot)
{
  if (sortie_pilot_get_role (pilot) == SORTIE_ROLE_JAMMER)
    return _ ("The ways in which this crew can jam, each with the stress that it costs.");
  if (sortie_pilot_is_controller (pilot))
    return _ ("What this crew adds to the rolls of the whole flight.");

  return _ ("Fast pilots attack before the enemy and Slow ones after. Air and Ground add to his "
            "rolls, and Guns is the roll that his guns need.");
}

static void
put_ratings (SortiePilotView *self)
{
  const SortiePilot *pilot = self->pilot;
  SortieStats stats = { .fast = sortie_pilot_is_fast (pilot),
                        .air = sortie_pilot_get_air (pilot),
                        .ground = sortie_pilot_get_ground (pilot) };
  g_autofree char *ratings = self->mode == SORTIE_PILOT_VIEW_COMPACT
                                 ? sortie_text_brief_ratings (pilot->card, pilot->rank, &stats)
                                 : sortie_text_ratings (pilot->card, pilot->rank, &stats);

  sortie_face_put (
      self->face,
      (SortieFacePart){ ratings, SORTIE_LETTERING_RATINGS, .tooltip = explain_ratings (pilot),
                        .term = sortie_ref_word (&sortie_effect_kinds, SORTIE_EFFECT_SPEED),
                        .stretches = TRUE });
}

static void
put_office (SortieFace *face, SortieOffice office)
{
  if (office != SORTIE_OFFICE_NONE)
    sortie_face_put (face,
                     (SortieFacePart){ .icon = sortie_office_icon (office),
                                       .color = "sortie_enemy",
                                       .tooltip = sortie_word_name (&sortie_offices, office) });
}

static void
put_heading (SortiePilotView *self, const char *name, const char *portrait)
{
  const SortiePilot *pilot = self->pilot;
  gboolean compact = self->mode == SORTIE_PILOT_VIEW_COMPACT;
  g_autofree char *type = sortie_text_type_and_rank (pilot->card, pilot->rank);

  sortie_face_put_picture (self->face, sortie_card_get_icon (pilot->card), portrait, type);
  sortie_face_put_line (self->face, SORTIE_LINE_HEAD,
                        compact ? SORTIE_LETTERING_SMALL_NAME : SORTIE_LETTERING_NAME, name);
  put_office (self->face, pilot->office);
  put_office (self->face, pilot->flight.leads ? SORTIE_OFFICE_FLIGHT_LEADER : SORTIE_OFFICE_NONE);

  sortie_face_put_line (self->face, SORTIE_LINE_HEAD, SORTIE_LETTERING_REMARK,
                        compact ? NULL : type);
  sortie_face_set_remark (self->face, compact ? type : NULL);
}

static void
put_body (SortiePilotView *self)
{
  sortie_face_begin_line (self->face, SORTIE_LINE_BODY);

  if (sortie_pilot_is_alive (self->pilot))
    {
      put_ratings (self);
      put_stress (self);
    }

  sortie_face_put_chip (self->face, choose_tag (self));

  if (self->mode == SORTIE_PILOT_VIEW_FULL)
    put_career (self);
  if (self->mode != SORTIE_PILOT_VIEW_COMPACT)
    put_chips (self);
}

/* Says what a click on the card would do, where that is more than to select him. */
static void
put_prompt (SortiePilotView *self)
{
  const SortieAction *action =
      sortie_find_action (self->session, SORTIE_VERB_APPOINT, self->pilot->card, NULL);

  if (action != NULL && action->refusal == SORTIE_ALLOWED && self->mode == SORTIE_PILOT_VIEW_FULL)
    sortie_face_put_prompt (self->face, _ ("Appoint"));
}

static void
refresh (gpointer widget)
{
  SortiePilotView *self = widget;
  const SortiePilot *pilot = self->pilot;
  gboolean compact = self->mode == SORTIE_PILOT_VIEW_COMPACT;

  if (pilot->card == NULL)
    return;

  SortiePersona persona = sortie_persona_of (sortie_pilot_ref (pilot));
  g_autofree char *name =
      sortie_report_with_call_sign (sortie_card_name (pilot->card), persona.call_sign);

  sortie_face_begin (self->face, pilot->campaign->game->rules, compact ? 0 : LINE_GAP);
  put_heading (self, name, persona.portrait);
  put_body (self);
  put_prompt (self);
  sortie_face_finish (self->face, name);

  sortie_widget_set_class (widget, "compact", compact);
  sortie_widget_set_class (widget, "fallen", !sortie_pilot_is_alive (pilot));
  sortie_widget_set_class (
      widget, "selected",
      sortie_ref_equal (sortie_session_get_selection (self->session), sortie_pilot_ref (pilot)));
}

static gconstpointer
get_card (gpointer widget)
{
  return SORTIE_PILOT_VIEW (widget)->pilot->card;
}

static void
sortie_pilot_view_clicked (GtkButton *button)
{
  SortiePilotView *self = SORTIE_PILOT_VIEW (button);

  sortie_session_select (self->session, sortie_pilot_ref (self->pilot));
}

static void
sortie_pilot_view_class_init (SortiePilotViewClass *view_class)
{
  GTK_BUTTON_CLASS (view_class)->clicked = sortie_pilot_view_clicked;
}

static void
sortie_pilot_view_init (SortiePilotView *self)
{
  self->face = sortie_face_new_for (GTK_BUTTON (self), "pilot-card");
  sortie_card_dialog_attach (self, get_card);
}

GtkWidget *
sortie_pilot_view_new (SortieSession *session, SortiePilot *pilot, SortiePilotViewMode mode)
{
  SortiePilotView *self = g_object_new (SORTIE_TYPE_PILOT_VIEW, NULL);

  self->session = session;
  self->pilot = pilot;
  self->mode = mode;
  sortie_follow (self, session, refresh);

  return GTK_WIDGET (self);
}

SortiePilot *
sortie_pilot_view_get_pilot (SortiePilotView *view)
{
  return view->pilot;
}

void
sortie_pilot_view_set_mode (SortiePilotView *view, SortiePilotViewMode mode)
{
  if (view->mode == mode)
    return;

  view->mode = mode;
  refresh (view);
}
