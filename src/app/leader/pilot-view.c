#include "app/leader/pilot-view.h"

#include <glib/gi18n.h>

#include "app/card-icon.h"
#include "app/follow.h"
#include "app/leader/card-dialog.h"
#include "app/leader/card-text.h"
#include "app/leader/choice.h"
#include "app/meter.h"
#include "app/portrait.h"
#include "app/rule-popover.h"
#include "app/update.h"
#include "app/widgets.h"
#include "leader/events.h"

#include "app/sides.h"
#include "report/cards.h"
#include "report/personas.h"
#include "report/report.h"

struct _SortiePilotView
{
  GtkButton parent_instance;

  SortieSession *session;
  SortiePilot *pilot;
  SortiePilotViewMode mode;

  GtkImage *picture;
  GtkLabel *name;
  GtkLabel *type;
  GtkImage *office;
  GtkImage *leader;
  SortieRack *tag;
  GtkLabel *ratings;
  GtkWidget *gauges;
  GtkLabel *stress;
  SortieMeter *stress_meter;
  GtkLabel *xp;
  SortieMeter *xp_meter;
  GtkLabel *career;
  SortieRack *chips;
  GtkLabel *summary;
  GtkWidget *prompt;
};

G_DEFINE_FINAL_TYPE (SortiePilotView, sortie_pilot_view, GTK_TYPE_BUTTON)

typedef struct
{
  const char *text;
  const char *style;
  const char *tooltip;
} Tag;

static Tag
tag_word (const SortiePilot *pilot, const SortieKind *vocabulary, int value, const char *style)
{
  return (Tag){ sortie_word_name (vocabulary, value), style,
                sortie_word_meaning (pilot->campaign, vocabulary, value) };
}

static Tag
tag_loss (const SortiePilot *pilot)
{
  if (pilot->standing == SORTIE_STANDING_SACKED)
    return (Tag){ C_ ("pilot", "Sacked"), "error" };
  if (pilot->standing != SORTIE_STANDING_MISSING)
    return (Tag){ sortie_word_name (&sortie_standings, SORTIE_STANDING_LOST), "error" };

  gboolean just_now = pilot->flight.duty == SORTIE_DUTY_DOWN;

  return (Tag){ just_now ? C_ ("pilot", "Shot down") : C_ ("pilot", "Missing"), "error",
                sortie_word_meaning (pilot->campaign, &sortie_standings, pilot->standing) };
}

/* The one thing that matters most about him now; its text is NULL if nothing does. */
static Tag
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
    return (Tag){ C_ ("pilot", "Arriving"), "warning",
                  sortie_word_meaning (pilot->campaign, &sortie_standings, pilot->standing) };
  if (pilot->flight.duty == SORTIE_DUTY_ABORTED || pilot->flight.duty == SORTIE_DUTY_RESCUED)
    return tag_word (pilot, &sortie_duties, pilot->flight.duty, NULL);
  if (pilot->grounded)
    return (Tag){ C_ ("pilot", "Grounded"), "warning",
                  _ ("He cannot fly for the rest of the day.") };
  if (over_target && sortie_session_waits_for (self->session, sortie_pilot_ref (pilot)))
    return (Tag){ C_ ("pilot", "To act"), "accent" };
  if (condition != SORTIE_CONDITION_OKAY)
    return tag_word (pilot, &sortie_conditions, condition,
                     condition == SORTIE_CONDITION_UNFIT ? "error" : "warning");
  if (over_target
      && (phase == SORTIE_PHASE_MOVE ? pilot->flight.turn.moved : pilot->flight.turn.used_attack))
    return (Tag){ C_ ("pilot", "Done") };
  if (pilot->flew_today && pilot->flight.duty == SORTIE_DUTY_NONE
      && !sortie_pilot_is_ground_crew (pilot))
    return (Tag){ C_ ("pilot", "Flown"), NULL, _ ("No pilot flies twice in a day.") };

  return (Tag){ NULL };
}

static void
put_count (SortieRack *rack,
           const char *icon,
           const char *name,
           int count,
           const char *style,
           const char *tooltip)
{
  g_autofree char *text = sortie_text_count (name, count);

  if (count > 0)
    sortie_rack_put_chip (rack, icon, text, style, tooltip);
}

static void
put_load (SortieRack *chips, const SortiePilot *pilot)
{
  for (int i = 0; i < pilot->flight.n_weapons; i++)
    {
      const SortieWeaponCard *weapon = pilot->flight.weapons[i];

      if (sortie_pilot_is_first_weapon (pilot, i))
        put_count (chips, NULL, sortie_card_name (weapon),
                   sortie_pilot_count_weapon (pilot, weapon), "load",
                   sortie_word_meaning (pilot->campaign, &sortie_weapon_types, weapon->type));
    }

  if (pilot->flight.kamikaze)
    sortie_rack_put_chip (
        chips, NULL, _ ("Kamikaze"), "error",
        sortie_word_meaning (pilot->campaign, &sortie_causes, SORTIE_CAUSE_KAMIKAZE));
  if (pilot->flight.duty == SORTIE_DUTY_RIDING)
    sortie_rack_put_word (chips, pilot->campaign, NULL, &sortie_duties, SORTIE_DUTY_RIDING,
                          "error");
  if (pilot->flight.steadied)
    sortie_rack_put_chip (chips, NULL, C_ ("pilot", "Steadied"), "success",
                          pilot->campaign->side == SORTIE_SIDE_ALLIES
                              ? _ ("Gung Ho lets him count as Okay on this mission.")
                              : _ ("Samurai Spirit lets him count as Okay on this mission."));
}

static void
put_skill_list (SortieRack *chips, const SortieSkillCard *const *skills, int n_skills)
{
  for (int i = 0; i < n_skills; i++)
    {
      g_autofree char *effects = sortie_report_skill (skills[i]);

      sortie_rack_put_chip (chips, "sortie-skill-symbolic", sortie_card_name (skills[i]), "success",
                            effects);
    }
}

static void
put_skills (SortieRack *chips, const SortiePilot *pilot)
{
  const SortieLevel *level = sortie_pilot_get_level (pilot);

  put_count (chips, "sortie-ace-symbolic", C_ ("pilot", "Ace"), pilot->ace_rewards, "warning",
             sortie_word_meaning (pilot->campaign, &sortie_causes, SORTIE_CAUSE_ACE));
  put_skill_list (chips, level->skills, level->n_skills);
  put_skill_list (chips, pilot->skills, pilot->n_skills);

  if (level->no_ordnance)
    sortie_rack_put_chip (chips, NULL, C_ ("field", "No ordnance"), "warning", NULL);
}

static void
put_countermeasures (SortieRack *chips, const SortiePilot *pilot)
{
  g_autofree char *decoy = sortie_text_decoy (pilot->card->aircraft);

  if (decoy != NULL && !pilot->damaged)
    sortie_rack_put_chip (chips, NULL, decoy, NULL,
                          _ ("The roll with which his own countermeasures foil an attack."));

  for (int technique = 0; technique < SORTIE_N_TECHNIQUES; technique++)
    if (sortie_flags_have (pilot->flight.techniques, technique))
      sortie_rack_put_word (chips, pilot->campaign, "sortie-jamming-symbolic", &sortie_techniques,
                            technique, "accent");
}

static void
show_office (GtkImage *badge, SortieOffice office)
{
  gtk_widget_set_visible (GTK_WIDGET (badge), office != SORTIE_OFFICE_NONE);
  if (office == SORTIE_OFFICE_NONE)
    return;

  sortie_image_update_icon (badge, sortie_office_icon (office));
  sortie_widget_set_name (GTK_WIDGET (badge), sortie_word_name (&sortie_offices, office));
}

/* Says what a click on the card would do, where that is more than to select him. */
static void
refresh_prompt (SortiePilotView *self)
{
  const SortieAction *action =
      sortie_find_action (self->session, SORTIE_VERB_APPOINT, self->pilot->card, NULL);
  gboolean offered =
      action != NULL && action->refusal == SORTIE_ALLOWED && self->mode == SORTIE_PILOT_VIEW_FULL;

  gtk_widget_set_visible (self->prompt, offered);
}

static void
refresh_chips (SortiePilotView *self)
{
  const SortiePilot *pilot = self->pilot;

  if (sortie_pilot_is_alive (pilot))
    {
      put_load (self->chips, pilot);
      put_countermeasures (self->chips, pilot);
      sortie_rack_put_wear (self->chips, pilot);
      put_count (self->chips, "sortie-spirit-symbolic", sortie_pilot_card_name_spirit (pilot->card),
                 sortie_pilot_get_spirit (pilot), "error",
                 sortie_word_meaning (pilot->campaign, &sortie_causes, SORTIE_CAUSE_SPIRIT));
      put_count (
          self->chips, "sortie-awareness-symbolic", _ ("Awareness"),
          sortie_pilot_get_awareness (pilot), "accent",
          sortie_word_meaning (pilot->campaign, &sortie_effect_kinds, SORTIE_EFFECT_MAX_AWARENESS));
    }
  else if (pilot->standing == SORTIE_STANDING_SACRIFICED)
    sortie_rack_put_word (self->chips, pilot->campaign, NULL, &sortie_standings, pilot->standing,
                          NULL);

  if (self->mode == SORTIE_PILOT_VIEW_FULL)
    put_skills (self->chips, pilot);

  sortie_rack_finish (self->chips);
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

static void
refresh_stress (SortiePilotView *self)
{
  const SortieLevel *level = sortie_pilot_get_level (self->pilot);
  g_autofree char *bands =
      g_strdup_printf (_ ("He is Okay up to stress %1$d, Shaken up to %2$d, and Unfit above that."),
                       level->okay.max_stress, level->shaken.max_stress);

  sortie_label_take_or_hide (self->stress, g_strdup_printf (_ ("Stress %d"), self->pilot->stress));
  sortie_meter_set (self->stress_meter, self->pilot->stress, level->shaken.max_stress + 1);
  sortie_meter_set_bands (self->stress_meter, level->okay.max_stress, level->shaken.max_stress);
  sortie_widget_update_tooltip (self->stress_meter, bands);
}

static void
refresh_career (SortiePilotView *self)
{
  const SortiePilot *pilot = self->pilot;
  gboolean full = self->mode == SORTIE_PILOT_VIEW_FULL;
  int needed = sortie_rank_is_top (pilot->rank) ? 0 : sortie_pilot_get_level (pilot)->xp;
  GString *line = g_string_new (NULL);

  /* Translators: experience points earned, and needed for promotion. */
  sortie_label_take_or_hide (
      self->xp,
      full && needed > 0 ? g_strdup_printf (_ ("XP %1$d of %2$d"), pilot->xp, needed) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->xp_meter), full && needed > 0);

  if (full)
    {
      sortie_meter_set (self->xp_meter, pilot->xp, needed);
      sortie_text_append (line, g_strdup_printf (_ ("Cool %d"), sortie_pilot_get_cool (pilot)));
      sortie_text_append (line,
                          g_strdup_printf (ngettext ("%d mission", "%d missions", pilot->missions),
                                           pilot->missions));
      if (sortie_pilot_get_role (pilot) == SORTIE_ROLE_TACTICAL)
        sortie_text_append (
            line, g_strdup_printf (ngettext ("%d victory", "%d victories", pilot->victories),
                                   pilot->victories));
    }

  sortie_label_take_or_hide (self->career, g_string_free (line, FALSE));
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
refresh_heading (SortiePilotView *self)
{
  const SortiePilot *pilot = self->pilot;
  SortieStats stats = { .fast = sortie_pilot_is_fast (pilot),
                        .air = sortie_pilot_get_air (pilot),
                        .ground = sortie_pilot_get_ground (pilot) };
  SortiePersona persona = sortie_persona_of (sortie_pilot_ref (pilot));
  Tag tag = choose_tag (self);

  sortie_portrait_show (self->picture, persona.portrait, sortie_card_get_icon (pilot->card));
  sortie_label_take_text (
      self->name, sortie_report_with_call_sign (sortie_card_name (pilot->card), persona.call_sign));
  sortie_label_take_text (self->type, sortie_text_type_and_rank (pilot->card, pilot->rank));
  sortie_label_take_text (self->ratings,
                          self->mode == SORTIE_PILOT_VIEW_COMPACT
                              ? sortie_text_brief_ratings (pilot->card, pilot->rank, &stats)
                              : sortie_text_ratings (pilot->card, pilot->rank, &stats));
  sortie_widget_update_tooltip (self->ratings, explain_ratings (pilot));
  sortie_widget_set_term (self->ratings, pilot->campaign->game->rules,
                          sortie_ref_word (&sortie_effect_kinds, SORTIE_EFFECT_SPEED));
  sortie_widget_set_term (self->stress, pilot->campaign->game->rules,
                          sortie_ref_word (&sortie_effect_kinds, SORTIE_EFFECT_STRESS));
  sortie_widget_set_term (self->xp, pilot->campaign->game->rules,
                          sortie_ref_word (&sortie_effect_kinds, SORTIE_EFFECT_XP));
  show_office (self->office, pilot->office);
  show_office (self->leader,
               pilot->flight.leads ? SORTIE_OFFICE_FLIGHT_LEADER : SORTIE_OFFICE_NONE);

  if (tag.text != NULL)
    sortie_rack_put_chip (self->tag, NULL, tag.text, tag.style, tag.tooltip);
  sortie_rack_finish (self->tag);

  g_autofree char *description =
      g_strjoin (" · ", gtk_label_get_label (self->type), gtk_label_get_label (self->ratings),
                 gtk_label_get_label (self->stress), tag.text, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  sortie_card_name (pilot->card),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
  sortie_widget_update_tooltip (self->picture, gtk_label_get_label (self->type));
}

static void
refresh (gpointer widget)
{
  SortiePilotView *self = widget;
  const SortiePilot *pilot = self->pilot;

  if (pilot->card == NULL)
    return;

  gboolean alive = sortie_pilot_is_alive (pilot);
  gboolean compact = self->mode == SORTIE_PILOT_VIEW_COMPACT;

  refresh_stress (self);
  refresh_heading (self);
  refresh_career (self);
  if (compact)
    gtk_widget_set_visible (GTK_WIDGET (self->chips), FALSE);
  else
    refresh_chips (self);
  refresh_prompt (self);
  sortie_label_take_or_hide (self->summary, compact && alive ? summarize (pilot) : NULL);

  gtk_widget_set_visible (GTK_WIDGET (self->type), !compact);
  gtk_widget_set_visible (GTK_WIDGET (self->ratings), alive);
  gtk_widget_set_visible (self->gauges, alive);
  sortie_widget_set_class (widget, "compact", compact);
  sortie_widget_set_class (widget, "fallen", !alive);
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
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (view_class);

  GTK_BUTTON_CLASS (view_class)->clicked = sortie_pilot_view_clicked;

  g_type_ensure (SORTIE_TYPE_METER);
  g_type_ensure (SORTIE_TYPE_RACK);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("leader/pilot-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortiePilotView, picture);
  gtk_widget_class_bind_template_child (widget_class, SortiePilotView, name);
  gtk_widget_class_bind_template_child (widget_class, SortiePilotView, type);
  gtk_widget_class_bind_template_child (widget_class, SortiePilotView, tag);
  gtk_widget_class_bind_template_child (widget_class, SortiePilotView, ratings);
  gtk_widget_class_bind_template_child (widget_class, SortiePilotView, gauges);
  gtk_widget_class_bind_template_child (widget_class, SortiePilotView, stress);
  gtk_widget_class_bind_template_child (widget_class, SortiePilotView, stress_meter);
  gtk_widget_class_bind_template_child (widget_class, SortiePilotView, xp);
  gtk_widget_class_bind_template_child (widget_class, SortiePilotView, xp_meter);
  gtk_widget_class_bind_template_child (widget_class, SortiePilotView, career);
  gtk_widget_class_bind_template_child (widget_class, SortiePilotView, chips);
  gtk_widget_class_bind_template_child (widget_class, SortiePilotView, summary);
  gtk_widget_class_bind_template_child (widget_class, SortiePilotView, office);
  gtk_widget_class_bind_template_child (widget_class, SortiePilotView, leader);
  gtk_widget_class_bind_template_child (widget_class, SortiePilotView, prompt);
}

static void
sortie_pilot_view_init (SortiePilotView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sortie_card_dialog_attach (self, get_card);
}

GtkWidget *
sortie_pilot_view_new (SortieSession *session, SortiePilot *pilot)
{
  SortiePilotView *self = g_object_new (SORTIE_TYPE_PILOT_VIEW, NULL);

  self->session = session;
  self->pilot = pilot;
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
