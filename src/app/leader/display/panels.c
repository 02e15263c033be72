#include "app/leader/display/panels.h"

#include <glib/gi18n.h>

#include "app/column.h"
#include "app/leader/card-text.h"
#include "app/leader/choice.h"
#include "app/leader/display/threats.h"
#include "app/orders.h"
#include "app/panel-parts.h"
#include "app/settings.h"
#include "app/stakes.h"
#include "app/update.h"
#include "app/widgets.h"
#include "fulcrum/rolls.h"
#include "report/cards.h"
#include "report/report.h"

static void
add_threats (GtkBox *box, SortieSession *session, const SortieAction *action, gboolean briefly)
{
  const SortieCampaign *campaign = sortie_session_get_campaign (session);
  SortieThreats threats = sortie_threats_list_after (campaign, action);

  if (threats.n_enemies == 0)
    sortie_panel_add_text (box, _ ("Nothing now in place could fire at it there."), "note");
  else if (!briefly)
    sortie_panel_add_text (box,
                           sortie_campaign_has_radar (campaign)
                               ? _ ("Could fire, with the risk of damage or loss:")
                               : _ ("These could fire at it there:"),
                           "note");

  sortie_panel_take_text (box, sortie_threats_name (&threats),
                          briefly ? "note error" : "figure error");
  if (campaign->mission->n_nukes > 0 && sortie_ref_get_value (action->object) == SORTIE_AREA_CENTER)
    sortie_panel_add_text (box, _ ("The nuclear blast would destroy it."), "figure error");
}

/* A long shot is not rolled for until all are declared, so its action has no odds of its own. */
static gboolean
get_odds (SortieSession *session, const SortieAction *action, SortieOdds *odds)
{
  const SortieCampaign *campaign = sortie_session_get_campaign (session);
  const SortieEnemy *enemy = sortie_mission_find_enemy (campaign->mission, action->detail);
  SortieRoll roll;

  if (action->verb != SORTIE_VERB_DECLARE)
    return sortie_session_get_odds (session, action, odds);

  sortie_fulcrum_get_salvo_odds (odds, campaign->mission, enemy);
  sortie_fulcrum_long_shot_roll (&roll, sortie_campaign_find_pilot (campaign, action->subject),
                                 enemy, sortie_ref_get_card (action->object, &sortie_weapon_cards));
  if (odds->n_rolls < SORTIE_MAX_SALVO)
    sortie_odds_add_roll (odds, &roll);

  return TRUE;
}

/* The selected pilot need not be named, unless the choice is between pilots. */
static char *
name_at_counter (SortieSession *session, const SortieAction *action)
{
  gboolean is_selected = sortie_ref_equal (action->subject, sortie_session_get_selection (session));

  if (is_selected ? action->verb == SORTIE_VERB_LEND : action->verb != SORTIE_VERB_ADOPT)
    return sortie_panel_name_action (session, action);

  return sortie_report_action_briefly (sortie_session_get_game (session),
                                       sortie_session_get_question (session), action);
}

static void
add_warning (GtkBox *box, const SortieAction *action)
{
  if (sortie_action_provokes (action))
    sortie_panel_add_text (box, _ ("Firing at a bogey moves Ops toward war."), "note error");
}

static void
add_action (GtkBox *box, SortieSession *session, const SortieAction *action)
{
  SortieOdds odds;

  if (get_odds (session, action, &odds))
    {
      sortie_panel_add_odds (box, session, &odds);
      sortie_panel_take_text (box,
                              sortie_report_action_briefly (sortie_session_get_game (session),
                                                            sortie_session_get_question (session),
                                                            action),
                              "figure accent");
      return;
    }

  sortie_panel_take_text (box, name_at_counter (session, action), "heading");
  if (sortie_action_moves_pilot (action))
    add_threats (box, session, action, FALSE);
}

static void
add_summary (GtkBox *box, SortieSession *session, const SortieAction *action)
{
  const SortieGame *game = sortie_session_get_game (session);
  SortieOdds odds;

  sortie_panel_take_text (box, name_at_counter (session, action), "figure");
  if (action->verb == SORTIE_VERB_ADOPT)
    sortie_panel_add_text (box, sortie_report_explain (action->subject), "note");
  else if (action->verb == SORTIE_VERB_JAM)
    sortie_panel_add_text (box, sortie_report_explain (action->object), "note");
  else if (sortie_action_moves_pilot (action))
    add_threats (box, session, action, TRUE);
  else if (get_odds (session, action, &odds))
    sortie_panel_take_text (box,
                            odds.rolls[0].counts_hits ? sortie_odds_summarize (&odds, game)
                                                      : sortie_report_odds (&odds),
                            "note");

  add_warning (box, action);
}

/* It is kept small, so as to hide little of the site's reach. */
static void
add_sam_site (GtkBox *box, const SortieLook *look)
{
  const SortieSiteCard *site = sortie_ref_get_card (look->ref, &sortie_site_cards);
  GString *line = g_string_new (NULL);

  sortie_text_append (line, g_strdup_printf (_ ("Range %d"), site->range));
  sortie_text_append (line, sortie_text_words (&sortie_altitudes, site->altitudes));
  if (look->radar)
    sortie_text_append (
        line, g_strdup (sortie_word_name (&sortie_enemy_traits, SORTIE_ENEMY_TRAIT_RADAR)));

  sortie_panel_take_text (box, sortie_report_numbers (site->numbers, site->n_numbers), "figure");
  sortie_panel_take_text (box, g_string_free (line, FALSE), "figure");
  if (look->seen != 0 && look->seen != (1U << SORTIE_N_INNER_AREAS) - 1)
    sortie_panel_add_text (box, _ ("No fire to or from dark areas."), "note");
}

static void
add_counter (GtkBox *box, const SortieLook *look)
{
  const SortieSiteCard *site = sortie_ref_get_card (look->ref, &sortie_site_cards);
  g_autoptr (GArray) facts = sortie_report_card_facts ((const SortieCard *)look->ref.term);

  sortie_panel_add_text (box, sortie_report_name (look->ref), "heading");
  if (look->objective)
    sortie_panel_add_text (box, _ ("Objective"), "figure accent");

  if (look->form == SORTIE_FORM_SAM_SITE)
    {
      add_sam_site (box, look);
      return;
    }

  /* The target's card is beside the board already. */
  for (guint i = 0;
       i < facts->len && look->form != SORTIE_FORM_TARGET && look->form != SORTIE_FORM_SPECIAL_SITE;
       i++)
    {
      const SortieFact *fact = &g_array_index (facts, SortieFact, i);
      GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));

      gtk_box_append (row, sortie_label_new (fact->label, "note"));
      sortie_panel_add_text (row, fact->value, "figure");
      gtk_box_append (box, GTK_WIDGET (row));
    }

  if (site != NULL && site->special != SORTIE_SPECIAL_NONE)
    sortie_panel_add_text (
        box, sortie_report_explain (sortie_ref_word (&sortie_specials, (int)site->special)),
        "figure");
}

GtkWidget *
sortie_panel_new_tip (SortieSession *session,
                      const SortieCommands *commands,
                      const SortieLook *look)
{
  if (commands->n_actions == 0 && look == NULL)
    return NULL;

  GtkBox *panel = sortie_panel_begin (GTK_ORIENTATION_VERTICAL, "tip");

  gtk_widget_set_can_target (GTK_WIDGET (panel), FALSE);
  if (commands->n_actions == 1)
    {
      add_action (panel, session, commands->actions[0]);
      add_warning (panel, commands->actions[0]);
    }
  else if (commands->n_actions > 1)
    for (int i = 0; i < commands->n_actions; i++)
      add_summary (panel, session, commands->actions[i]);
  else if (look != NULL)
    add_counter (panel, look);

  if (commands->n_actions == 0 && commands->refused != NULL)
    sortie_panel_take_text (panel,
                            sortie_report_refusal (sortie_session_get_game (session),
                                                   sortie_session_get_question (session),
                                                   commands->refused),
                            "figure error");

  return GTK_WIDGET (panel);
}

GtkWidget *
sortie_panel_new_remark (const char *text)
{
  GtkBox *panel = sortie_panel_begin (GTK_ORIENTATION_VERTICAL, "tip");

  gtk_widget_set_can_target (GTK_WIDGET (panel), FALSE);
  sortie_panel_add_text (panel, text, "figure");

  return GTK_WIDGET (panel);
}

GtkWidget *
sortie_panel_new_menu (SortieSession *session, const SortieCommands *commands)
{
  GtkBox *panel = sortie_panel_begin (GTK_ORIENTATION_VERTICAL, "choices");

  for (int i = 0; i < commands->n_actions; i++)
    {
      GtkWidget *button = sortie_panel_add_button (panel, session, commands->actions[i]);
      GtkWidget *lines = sortie_column_new (0);
      g_autofree char *name = sortie_panel_name_action (session, commands->actions[i]);

      add_summary (GTK_BOX (lines), session, commands->actions[i]);
      gtk_button_set_child (GTK_BUTTON (button), lines);
      gtk_widget_add_css_class (button, "flat");
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                      -1);
    }

  return GTK_WIDGET (panel);
}

static void
add_altitude_toggle (GtkBox *box, SortieSession *session, const SortieAction *action)
{
  for (int altitude = 0; altitude < sortie_altitudes.n_terms; altitude++)
    {
      const char *word = sortie_word_name (&sortie_altitudes, altitude);

      if (altitude != sortie_ref_get_value (action->detail))
        {
          gtk_box_append (box, sortie_label_new (word, "current"));
          continue;
        }

      GtkWidget *button = sortie_panel_add_button (box, session, action);
      g_autofree char *name = sortie_panel_name_action (session, action);

      gtk_button_set_label (GTK_BUTTON (button), word);
      gtk_button_set_has_frame (GTK_BUTTON (button), FALSE);
      gtk_widget_set_name (button, "altitude");
      sortie_widget_set_name (button, name);
    }
}

static void
add_formation_toggle (GtkBox *box, int n_wingmen)
{
  g_autofree char *label =
      g_strdup_printf (ngettext ("With %d Other", "With %d Others", (gulong)n_wingmen), n_wingmen);
  GtkWidget *toggle =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "label", label, "name", "formation", "tooltip-text",
                    _ ("The other aircraft in this area go along"), NULL);

  g_settings_bind (sortie_settings_get (), "formation", toggle, "active", G_SETTINGS_BIND_DEFAULT);
  gtk_box_append (box, toggle);
}

GtkWidget *
sortie_panel_new_strip (SortieSession *session)
{
  SortieCommands commands = sortie_commands_beside (session);
  SortieRef wingmen[SORTIE_MAX_PILOTS];
  int n_wingmen = sortie_orders_list_wingmen (sortie_session_get_game (session),
                                              sortie_session_get_question (session),
                                              sortie_session_get_selection (session), wingmen);
  gboolean has_more = FALSE;

  if (commands.n_actions == 0 && n_wingmen == 0)
    return NULL;

  GtkBox *panel = sortie_panel_begin (GTK_ORIENTATION_HORIZONTAL, "strip");

  gtk_box_append (panel, sortie_label_new (
                             sortie_report_name (sortie_session_get_selection (session)), "name"));
  for (int i = 0; i < commands.n_actions; i++)
    {
      const SortieAction *action = commands.actions[i];

      if (action->verb == SORTIE_VERB_PLACE)
        add_altitude_toggle (panel, session, action);
      else if (action->verb == SORTIE_VERB_JETTISON || action->verb == SORTIE_VERB_STEADY
               || action->verb == SORTIE_VERB_SWITCH_OFF)
        has_more = TRUE;
      else
        gtk_button_set_has_frame (GTK_BUTTON (sortie_panel_add_button (panel, session, action)),
                                  FALSE);
    }

  if (n_wingmen > 0)
    add_formation_toggle (panel, n_wingmen);
  if (has_more)
    gtk_box_append (
        panel, sortie_icon_button_new ("view-more-symbolic", _ ("More Orders"), "display.more"));

  return GTK_WIDGET (panel);
}
