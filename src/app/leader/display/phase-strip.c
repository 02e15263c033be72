#include "app/leader/display/phase-strip.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/leader/card-text.h"
#include "app/update.h"
#include "app/widgets.h"
#include "report/report.h"

#define FIRST_PHASE SORTIE_PHASE_PRE_FLIGHT
#define LAST_PHASE SORTIE_PHASE_DEBRIEFING

struct _SortiePhaseStrip
{
  GtkBox parent_instance;

  const SortieCampaign *campaign;
  GtkLabel *turn;
  GtkWidget *phases[LAST_PHASE + 1];
  GtkLabel *only; /* the present phase, where there is no room for all */
};

G_DEFINE_FINAL_TYPE (SortiePhaseStrip, sortie_phase_strip, GTK_TYPE_BOX)

static gboolean
is_in_turn (SortiePhase phase)
{
  return phase >= SORTIE_PHASE_DIVE && phase <= SORTIE_PHASE_NUCLEAR;
}

static gboolean
is_played (const SortieCampaign *campaign, SortiePhase phase)
{
  if (phase == SORTIE_PHASE_NUCLEAR && campaign->phase != phase && campaign->mission->n_nukes == 0)
    return FALSE;

  return sortie_rules_have (campaign->game->rules, sortie_phases.terms[phase].only);
}

static void
refresh (gpointer widget)
{
  SortiePhaseStrip *self = widget;
  const SortieMission *mission = self->campaign->mission;
  SortiePhase current = self->campaign->phase;

  if (mission->target == NULL)
    return;

  sortie_label_take_text (
      self->turn, is_in_turn (current) && mission->turn > 0
                      ? sortie_report_turn (mission->turn, sortie_mission_get_turns (mission))
                      : g_strdup (_ ("Mission")));

  for (SortiePhase phase = FIRST_PHASE; phase <= LAST_PHASE; phase++)
    {
      gtk_widget_set_visible (self->phases[phase],
                              is_played (self->campaign, phase)
                                  && is_in_turn (phase) == is_in_turn (current));
      sortie_widget_set_class (self->phases[phase], "current", phase == current);
    }

  gtk_label_set_text (self->only, gtk_label_get_text (GTK_LABEL (
                                      self->phases[CLAMP (current, FIRST_PHASE, LAST_PHASE)])));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  sortie_word_name (&sortie_phases, (int)current), -1);
}

static void
sortie_phase_strip_class_init (SortiePhaseStripClass *strip_class)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (strip_class), "phases");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (strip_class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sortie_phase_strip_init (SortiePhaseStrip *self)
{
  AdwSqueezer *squeezer = g_object_new (ADW_TYPE_SQUEEZER, "hexpand", TRUE, NULL);
  GtkWidget *all = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  self->only = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->only), "current");
  adw_squeezer_add (squeezer, all);
  adw_squeezer_add (squeezer, GTK_WIDGET (self->only));
  self->turn = GTK_LABEL (sortie_label_new ("", "turn"));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->turn));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (squeezer));

  for (int phase = FIRST_PHASE; phase <= LAST_PHASE; phase++)
    {
      SortieRef word = sortie_ref_word (&sortie_phases, phase);

      self->phases[phase] =
          g_object_new (GTK_TYPE_LABEL, "label", sortie_report_name (word), "hexpand", TRUE, NULL);
      gtk_box_append (GTK_BOX (all), self->phases[phase]);
    }
}

GtkWidget *
sortie_phase_strip_new (SortieSession *session)
{
  SortiePhaseStrip *self = g_object_new (SORTIE_TYPE_PHASE_STRIP, NULL);

  self->campaign = sortie_campaign_of (sortie_session_get_game (session));

  for (int phase = FIRST_PHASE; phase <= LAST_PHASE; phase++)
    sortie_widget_update_tooltip (
        self->phases[phase], sortie_report_explain_in (self->campaign->game->rules,
                                                       sortie_ref_word (&sortie_phases, phase)));

  sortie_follow (self, session, refresh);

  return GTK_WIDGET (self);
}
