#include <glib/gi18n.h>

#include "app/column.h"
#include "app/leader/card-text.h"
#include "app/leader/choice.h"
#include "app/leader/display/panels.h"
#include "app/leader/display/threats.h"
#include "app/panel-parts.h"
#include "app/stakes.h"
#include "app/widgets.h"
#include "fulcrum/reach.h"
#include "fulcrum/rolls.h"

static void
add_stepper (GtkBox *row, SortieSession *session, const SortieAction *action, const char *icon)
{
  if (action == NULL)
    {
      GtkWidget *image = gtk_image_new_from_icon_name (icon);

      gtk_widget_add_css_class (image, "idle");
      gtk_box_append (row, image);
      return;
    }

  GtkWidget *button = sortie_panel_add_button (row, session, action);
  g_autofree char *name = sortie_panel_name_action (session, action);

  gtk_button_set_icon_name (GTK_BUTTON (button), icon);
  if (action->refusal == SORTIE_ALLOWED)
    sortie_widget_set_name (button, name);
}

/* The legal or refused action that adds @shot to the salvo or takes it out, or NULL. */
static const SortieAction *
find_change (SortieSession *session, SortieShot shot, gboolean adds)
{
  const SortieQuestion *question = sortie_session_get_question (session);
  const SortieMission *mission = sortie_session_get_campaign (session)->mission;
  SortieRef aim = sortie_mission_ref_aim (mission, sortie_mission_get_aim (mission, &shot));
  SortieAction action = { adds ? SORTIE_VERB_ADD : SORTIE_VERB_WITHHOLD,
                          sortie_ref_card (shot.weapon),
                          sortie_ref_equal (aim, question->object) ? SORTIE_NOTHING : aim };

  if (question->kind == SORTIE_QUESTION_LONG_SHOTS)
    action = (SortieAction){ adds ? SORTIE_VERB_DECLARE : SORTIE_VERB_RETRACT,
                             sortie_ref_card (shot.pilot), sortie_ref_card (shot.weapon), aim };

  SortieActionId id = sortie_question_get_action_id (question, &action);

  return sortie_question_find (question, id.text);
}

/* How many such shots there are, between the buttons for fewer and for more. */
static GtkBox *
add_row (GtkBox *panel, SortieSession *session, SortieShot shot)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  g_autofree char *figure = g_strdup_printf (
      "%d", sortie_mission_count_shots (sortie_session_get_campaign (session)->mission, shot));

  add_stepper (row, session, find_change (session, shot, FALSE), "list-remove-symbolic");
  gtk_box_append (row, sortie_label_new (figure, "heading numeric"));
  add_stepper (row, session, find_change (session, shot, TRUE), "list-add-symbolic");
  gtk_widget_add_css_class (GTK_WIDGET (row), "stepper");
  gtk_box_append (panel, GTK_WIDGET (row));

  return row;
}

/* A row that says what the shots are aimed at, and the odds of all that are aimed there. */
static void
add_aimed_row (GtkBox *panel, SortieSession *session, SortieShot shot)
{
  const SortieMission *mission = sortie_session_get_campaign (session)->mission;
  GtkBox *lines = GTK_BOX (sortie_column_new (0));
  const SortieEnemy *enemy = sortie_mission_get_aim (mission, &shot);
  SortieOdds odds;

  sortie_fulcrum_get_salvo_odds (&odds, mission, enemy);
  /* Translators: a weapon, and what it is aimed at: "R-27E at F-15". */
  sortie_panel_take_text (
      lines,
      g_strdup_printf (C_ ("shot", "%1$s at %2$s"), sortie_card_name (shot.weapon),
                       sortie_card_name (sortie_mission_ref_aim (mission, enemy).term)),
      "figure");
  sortie_panel_take_text (lines, sortie_odds_summarize (&odds, sortie_session_get_game (session)),
                          "note");
  gtk_box_append (add_row (panel, session, shot), GTK_WIDGET (lines));
}

/* One for each weapon of @pilot at each aim, but for the aim with the number @skipped. */
static void
add_aimed_rows (GtkBox *panel, SortieSession *session, const SortiePilot *pilot, int skipped)
{
  const SortieMission *mission = pilot->campaign->mission;

  for (int aim = 0; aim <= mission->n_enemies; aim++)
    for (int i = 0; i < pilot->flight.n_weapons && aim != skipped; i++)
      {
        SortieShot shot = { pilot->flight.weapons[i], pilot->card, aim };

        if (sortie_pilot_is_first_weapon (pilot, i)
            && sortie_mission_count_shots (mission, shot) > 0)
          add_aimed_row (panel, session, shot);
      }
}

static gboolean
may_split (const SortieQuestion *question)
{
  for (int i = 0; i < question->n_actions; i++)
    if (sortie_question_get_action (question, i)->verb == SORTIE_VERB_ADD
        && sortie_question_get_action (question, i)->object.term != NULL)
      return TRUE;

  return FALSE;
}

GtkWidget *
sortie_panel_new_salvo (SortieSession *session)
{
  const SortieQuestion *question = sortie_session_get_question (session);
  const SortieCampaign *campaign = sortie_session_get_campaign (session);
  const SortiePilot *pilot = sortie_campaign_find_pilot (campaign, question->subject);
  const SortieAction *done = sortie_question_find_verb (question, SORTIE_VERB_DONE);
  GtkBox *panel = sortie_panel_begin (GTK_ORIENTATION_VERTICAL, "salvo");
  SortieOdds odds = { 0 };

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    {
      SortieShot shot = { pilot->flight.weapons[i], pilot->card, question->object.number };

      if (sortie_pilot_is_first_weapon (pilot, i)
          && (find_change (session, shot, TRUE) != NULL
              || sortie_mission_count_shots (campaign->mission, shot) > 0))
        gtk_box_append (add_row (panel, session, shot),
                        sortie_label_new (sortie_card_name (shot.weapon), "heading"));
    }

  /* A preview stops at the first die of a salvo that is split. */
  if (sortie_campaign_has_radar (campaign))
    sortie_fulcrum_get_salvo_odds (&odds, campaign->mission,
                                   sortie_mission_find_enemy (campaign->mission, question->object));
  else
    sortie_session_get_odds (session, done, &odds);
  if (odds.n_rolls > 0)
    sortie_panel_add_odds (panel, session, &odds);

  add_aimed_rows (panel, session, pilot, question->object.number);
  if (may_split (question))
    sortie_panel_add_text (panel, _ ("Choose another enemy to fire at it as well."), "note");
  gtk_widget_add_css_class (sortie_panel_add_button (panel, session, done), "suggested-action");

  return GTK_WIDGET (panel);
}

GtkWidget *
sortie_panel_new_long_shots (SortieSession *session)
{
  const SortiePilot *pilot = sortie_session_get_pilot (session);
  int n_left = 0;

  if (pilot == NULL || !sortie_session_waits_for (session, sortie_pilot_ref (pilot)))
    return NULL;

  GtkBox *panel = sortie_panel_begin (GTK_ORIENTATION_VERTICAL, "shots");

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    n_left += sortie_weapon_has_extended_range (pilot->flight.weapons[i]);
  n_left -=
      sortie_mission_count_shots (pilot->campaign->mission, (SortieShot){ NULL, pilot->card, -1 });

  /* Translators: %1$s is a pilot, and %2$d counts his extended-range weapons. */
  sortie_panel_take_text (panel,
                          g_strdup_printf (ngettext ("%1$s has %2$d left to aim",
                                                     "%1$s has %2$d left to aim", (gulong)n_left),
                                           sortie_card_name (pilot->card), n_left),
                          "figure");
  add_aimed_rows (panel, session, pilot, -1);

  return GTK_WIDGET (panel);
}
