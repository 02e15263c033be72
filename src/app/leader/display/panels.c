#include "app/leader/display/panels.h"

#include <glib/gi18n.h>

#include "app/leader/card-text.h"
#include "app/leader/choice.h"
#include "app/odds-view.h"
#include "app/stakes.h"
#include "app/widgets.h"
#include "leader/events.h"
#include "report/cards.h"
#include "report/report.h"

#define TEXT_WIDTH 32

static GtkBox *
new_panel (GtkOrientation orientation, const char *name)
{
  GtkWidget *panel = g_object_new (GTK_TYPE_BOX, "orientation", orientation, "name", name, NULL);

  gtk_widget_add_css_class (panel, "callout");
  gtk_widget_add_css_class (panel, name);

  return GTK_BOX (panel);
}

static void
add_text (GtkBox *box, const char *text, const char *css_classes)
{
  if (text == NULL || *text == '\0')
    return;

  GtkWidget *label = sortie_paragraph_new (text, css_classes);

  gtk_label_set_max_width_chars (GTK_LABEL (label), TEXT_WIDTH);
  gtk_box_append (box, label);
}

static void
take_text (GtkBox *box, char *text, const char *css_classes)
{
  add_text (box, text, css_classes);
  g_free (text);
}

static const SortieMission *
get_mission (SortieSession *session)
{
  return sortie_campaign_of (sortie_session_get_game (session))->mission;
}

/* One hit is the end of a counter, unless it is only meant to suppress it. */
static int
count_hits_needed (SortieSession *session, const SortieOdds *odds)
{
  if (sortie_mission_find_enemy (get_mission (session), odds->rolls[0].against) != NULL)
    return sortie_ref_equal (odds->rolls[0].kind, SORTIE_ROLL (SUPPRESSION)) ? 0 : 1;

  return sortie_odds_get_hits_needed (odds, sortie_session_get_game (session));
}

static gboolean
add_odds (GtkBox *box, SortieSession *session, const SortieAction *action)
{
  SortieOdds odds;

  if (!sortie_session_get_odds (session, action, &odds))
    return FALSE;

  GtkWidget *view = sortie_odds_view_new ();

  sortie_odds_view_set_odds (SORTIE_ODDS_VIEW (view), &odds, count_hits_needed (session, &odds));
  gtk_box_append (box, view);

  return TRUE;
}

static void
add_threats (GtkBox *box, SortieSession *session, const SortieAction *action)
{
  SortieRef threats[SORTIE_MAX_ENEMIES];
  const SortieTerm *cards[SORTIE_MAX_ENEMIES];
  int n_threats = sortie_commands_list_threats (session, action, threats);
  GString *line = g_string_new (NULL);

  for (int i = 0; i < n_threats; i++)
    cards[i] = threats[i].term;

  for (int i = 0; i < n_threats; i++)
    {
      int count = sortie_cards_count (cards, n_threats, cards[i]);
      const char *name = sortie_report_name (threats[i]);

      if (sortie_cards_index (cards, n_threats, cards[i]) == i)
        sortie_text_append (line,
                            count > 1 ? g_strdup_printf ("%d × %s", count, name) : g_strdup (name));
    }

  add_text (box,
            n_threats > 0 ? _ ("These could fire at it there:")
                          : _ ("Nothing now in place could fire at it there."),
            "note");
  take_text (box, g_string_free (line, FALSE), "figure error");
}

static void
add_action (GtkBox *box, SortieSession *session, const SortieAction *action)
{
  if (add_odds (box, session, action))
    {
      take_text (box,
                 sortie_report_action_briefly (sortie_session_get_game (session),
                                               sortie_session_get_question (session), action),
                 "figure accent");
      return;
    }

  take_text (box,
             sortie_report_action (sortie_session_get_game (session),
                                   sortie_session_get_question (session), action),
             "heading");
  if (sortie_ref_is (action->object, &sortie_areas))
    add_threats (box, session, action);
}

static void
add_summary (GtkBox *box, SortieSession *session, const SortieAction *action)
{
  const SortieGame *game = sortie_session_get_game (session);
  const SortieQuestion *question = sortie_session_get_question (session);
  gboolean is_selected = sortie_ref_equal (action->subject, sortie_session_get_selection (session));
  SortieOdds odds;

  take_text (box,
             is_selected ? sortie_report_action_briefly (game, question, action)
                         : sortie_report_action (game, question, action),
             "figure");
  if (sortie_session_get_odds (session, action, &odds))
    take_text (box,
               odds.rolls[0].counts_hits ? sortie_odds_summarize (&odds, game)
                                         : sortie_report_odds (&odds),
               "note");
}

static void
add_counter (GtkBox *box, const SortieLook *look)
{
  const SortieSiteCard *site = sortie_ref_get_card (look->ref, &sortie_site_cards);
  g_autoptr (GArray) facts = sortie_report_card_facts ((const SortieCard *)look->ref.term);

  add_text (box, sortie_report_name (look->ref), "heading");
  if (look->objective)
    add_text (box, _ ("Objective"), "figure accent");

  /* The target's card is beside the board already. */
  for (guint i = 0;
       i < facts->len && look->form != SORTIE_FORM_TARGET && look->form != SORTIE_FORM_SPECIAL_SITE;
       i++)
    {
      const SortieFact *fact = &g_array_index (facts, SortieFact, i);
      GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));

      gtk_box_append (row, sortie_label_new (fact->label, "note"));
      add_text (row, fact->value, "figure");
      gtk_box_append (box, GTK_WIDGET (row));
    }

  if (site != NULL && site->special != SORTIE_SPECIAL_NONE)
    add_text (box, sortie_report_explain (sortie_ref_word (&sortie_specials, (int)site->special)),
              "figure");
}

GtkWidget *
sortie_panel_new_tip (SortieSession *session,
                      const SortieCommands *commands,
                      const SortieLook *look)
{
  if (commands->n_actions == 0 && look == NULL)
    return NULL;

  GtkBox *panel = new_panel (GTK_ORIENTATION_VERTICAL, "tip");

  gtk_widget_set_can_target (GTK_WIDGET (panel), FALSE);
  if (commands->n_actions == 1)
    add_action (panel, session, commands->actions[0]);
  else if (commands->n_actions > 1)
    for (int i = 0; i < commands->n_actions; i++)
      add_summary (panel, session, commands->actions[i]);
  else if (look != NULL)
    add_counter (panel, look);

  if (commands->n_actions == 0 && commands->refused != NULL)
    take_text (panel,
               sortie_report_refusal (sortie_session_get_game (session),
                                      sortie_session_get_question (session), commands->refused),
               "figure error");

  return GTK_WIDGET (panel);
}

GtkWidget *
sortie_panel_new_remark (const char *text)
{
  GtkBox *panel = new_panel (GTK_ORIENTATION_VERTICAL, "tip");

  gtk_widget_set_can_target (GTK_WIDGET (panel), FALSE);
  add_text (panel, text, "figure");

  return GTK_WIDGET (panel);
}

static GtkWidget *
add_button (GtkBox *box, SortieSession *session, const SortieAction *action)
{
  GtkWidget *button = sortie_action_button_new (session, action);

  gtk_widget_set_name (
      button, sortie_question_get_action_id (sortie_session_get_question (session), action).text);
  gtk_box_append (box, button);

  return button;
}

static char *
name_action (SortieSession *session, const SortieAction *action)
{
  return sortie_report_action (sortie_session_get_game (session),
                               sortie_session_get_question (session), action);
}

GtkWidget *
sortie_panel_new_menu (SortieSession *session, const SortieCommands *commands)
{
  GtkBox *panel = new_panel (GTK_ORIENTATION_VERTICAL, "choices");

  for (int i = 0; i < commands->n_actions; i++)
    {
      GtkWidget *button = add_button (panel, session, commands->actions[i]);
      GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
      g_autofree char *name = name_action (session, commands->actions[i]);

      add_summary (GTK_BOX (lines), session, commands->actions[i]);
      gtk_button_set_child (GTK_BUTTON (button), lines);
      gtk_widget_add_css_class (button, "flat");
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                      -1);
    }

  return GTK_WIDGET (panel);
}

static GtkWidget *
new_icon_button (const char *icon, const char *name, const char *action_name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "action-name", action_name,
                                    "has-frame", FALSE, "valign", GTK_ALIGN_START, NULL);

  sortie_widget_set_name (button, name);

  return button;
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

      GtkWidget *button = add_button (box, session, action);
      g_autofree char *name = name_action (session, action);

      gtk_button_set_label (GTK_BUTTON (button), word);
      gtk_button_set_has_frame (GTK_BUTTON (button), FALSE);
      gtk_widget_set_name (button, "altitude");
      sortie_widget_set_name (button, name);
    }
}

GtkWidget *
sortie_panel_new_strip (SortieSession *session)
{
  SortieCommands commands = sortie_commands_beside (session);
  gboolean has_more = FALSE;

  if (commands.n_actions == 0)
    return NULL;

  GtkBox *panel = new_panel (GTK_ORIENTATION_HORIZONTAL, "strip");

  gtk_box_append (panel, sortie_label_new (
                             sortie_report_name (sortie_session_get_selection (session)), "name"));
  for (int i = 0; i < commands.n_actions; i++)
    {
      const SortieAction *action = commands.actions[i];

      if (action->verb == SORTIE_VERB_PLACE)
        add_altitude_toggle (panel, session, action);
      else if (action->verb == SORTIE_VERB_JETTISON || action->verb == SORTIE_VERB_STEADY)
        has_more = TRUE;
      else
        gtk_button_set_has_frame (GTK_BUTTON (add_button (panel, session, action)), FALSE);
    }

  if (has_more)
    gtk_box_append (panel,
                    new_icon_button ("view-more-symbolic", _ ("More Orders"), "display.more"));

  return GTK_WIDGET (panel);
}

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

  GtkWidget *button = add_button (row, session, action);
  g_autofree char *name = name_action (session, action);

  gtk_button_set_icon_name (GTK_BUTTON (button), icon);
  if (action->refusal == SORTIE_ALLOWED)
    sortie_widget_set_name (button, name);
}

static void
add_weapon_row (GtkBox *panel, SortieSession *session, const SortieWeaponCard *weapon)
{
  const SortieMission *mission = get_mission (session);
  const SortieAction *add = sortie_find_action (session, SORTIE_VERB_ADD, weapon, NULL);
  const SortieAction *withhold = sortie_find_action (session, SORTIE_VERB_WITHHOLD, weapon, NULL);
  int count = sortie_cards_count (mission->salvo, mission->n_salvo, weapon);

  if (add == NULL && count == 0)
    return;

  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  g_autofree char *figure = g_strdup_printf ("%d", count);

  add_stepper (row, session, withhold, "list-remove-symbolic");
  gtk_box_append (row, sortie_label_new (figure, "heading numeric"));
  add_stepper (row, session, add, "list-add-symbolic");
  gtk_box_append (row, sortie_label_new (sortie_card_name (weapon), "heading"));
  gtk_widget_add_css_class (GTK_WIDGET (row), "stepper");
  gtk_box_append (panel, GTK_WIDGET (row));
}

GtkWidget *
sortie_panel_new_salvo (SortieSession *session)
{
  const SortieQuestion *question = sortie_session_get_question (session);
  const SortiePilot *pilot =
      sortie_campaign_find_pilot (get_mission (session)->campaign, question->subject);
  const SortieAction *done = sortie_question_find_verb (question, SORTIE_VERB_DONE);
  GtkBox *panel = new_panel (GTK_ORIENTATION_VERTICAL, "salvo");

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    if (sortie_pilot_is_first_weapon (pilot, i))
      add_weapon_row (panel, session, pilot->flight.weapons[i]);

  if (done != NULL)
    {
      add_odds (panel, session, done);
      gtk_widget_add_css_class (add_button (panel, session, done), "suggested-action");
    }

  return GTK_WIDGET (panel);
}

GtkWidget *
sortie_panel_new_event (const SortieEvent *event)
{
  const SortieCard *card = sortie_ref_get_card (event->subject, &sortie_event_cards);
  SortieEffectList list = sortie_ref_get_value (event->object);
  const SortieEffects *effects = sortie_card_get_effects (card, list);
  GtkBox *panel = new_panel (GTK_ORIENTATION_VERTICAL, "event");
  GtkWidget *header = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *kind = sortie_label_new (_ ("Event"), "figure");

  gtk_widget_set_hexpand (kind, TRUE);
  gtk_widget_set_hexpand (GTK_WIDGET (panel), FALSE);
  gtk_widget_add_css_class (header, "header");
  gtk_box_append (GTK_BOX (header), gtk_image_new_from_icon_name ("sortie-event-symbolic"));
  gtk_box_append (GTK_BOX (header), kind);
  gtk_box_append (GTK_BOX (header), new_icon_button ("window-close-symbolic",
                                                     _ ("Put the Event Away"), "display.dismiss"));
  gtk_box_append (panel, header);
  add_text (panel,
            effects->title != NULL ? sortie_report_card_text (card, "title", effects->title)
                                   : sortie_card_name (card),
            "heading");
  take_text (panel, sortie_report_effects (effects, list), NULL);

  return GTK_WIDGET (panel);
}

static char *
name_roll_outcome (const SortieRoll *roll, SortieRef *about)
{
  gboolean is_own = sortie_ref_equal (roll->kind, SORTIE_ROLL (MANEUVER))
                    || sortie_ref_equal (roll->kind, SORTIE_ROLL (BANDIT_MANEUVER))
                    || sortie_ref_equal (roll->kind, SORTIE_ROLL (BANDIT_CHOICE));

  *about = is_own || roll->against.term == NULL ? roll->by : roll->against;
  if (roll->hits > 0)
    return g_strdup_printf (ngettext ("%d hit", "%d hits", (gulong)roll->hits), roll->hits);

  return g_strdup (sortie_report_name (roll->outcome));
}

static char *
name_outcome (const SortieEvent *event, SortieRef *about)
{
  if (event->roll != NULL)
    return name_roll_outcome (event->roll, about);

  *about = event->subject;
  switch (sortie_ref_get_value (event->kind))
    {
    case SORTIE_EVENT_ENEMY_DESTROYED:
    case SORTIE_EVENT_TARGET_DESTROYED:
      *about = event->object;
      G_GNUC_FALLTHROUGH;
    case SORTIE_EVENT_PILOT_LOST:
      return g_strdup (sortie_report_name (SORTIE_OUTCOME (DESTROYED)));
    case SORTIE_EVENT_SUPPRESSED:
      *about = event->object;
      return g_strdup (_ ("Suppressed"));
    case SORTIE_EVENT_STRESS:
      {
        g_autofree char *change = sortie_report_signed (event->amount);

        /* Translators: %s is a change such as "+1". */
        return g_strdup_printf (_ ("Stress %s"), change);
      }
    case SORTIE_EVENT_CONDITION_CHANGED:
    case SORTIE_EVENT_WEAR:
      return g_strdup (sortie_report_name (event->object));
    default:
      return NULL;
    }
}

GtkWidget *
sortie_panel_new_outcome (const SortieEvent *event, SortieRef *about)
{
  static const char *const tones[] = {
    [SORTIE_TONE_PLAIN] = "plain",
    [SORTIE_TONE_GOOD] = "good",
    [SORTIE_TONE_WORRYING] = "worrying",
    [SORTIE_TONE_BAD] = "bad",
  };
  g_autofree char *outcome = name_outcome (event, about);

  if (outcome == NULL)
    return NULL;

  GtkBox *panel = new_panel (GTK_ORIENTATION_HORIZONTAL, "outcome");

  gtk_widget_set_can_target (GTK_WIDGET (panel), FALSE);
  gtk_widget_add_css_class (GTK_WIDGET (panel), tones[sortie_report_tone (event)]);
  if (event->roll != NULL)
    take_text (panel, g_strdup_printf ("%d", sortie_roll_get_kept_die (event->roll)), "face");
  add_text (panel, outcome, NULL);

  return GTK_WIDGET (panel);
}
