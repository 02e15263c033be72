#include "app/seats-button.h"

#include <glib/gi18n.h>

#include "app/sitters.h"
#include "app/widgets.h"
#include "report/report.h"

#define PAUSE "pause"

static const SortieKind *
get_seats (SortieSession *session)
{
  return sortie_session_get_game (session)->rules->seats;
}

/* The action is named by the seat's id, and its state is the sitter. */
static void
sitter_chosen (GSimpleAction *action, GVariant *sitter, SortieSession *session)
{
  sortie_session_set_sitter (
      session, sortie_kind_find_word (get_seats (session), g_action_get_name (G_ACTION (action))),
      g_variant_get_int32 (sitter));
}

static void
pause_chosen (GSimpleAction *action, GVariant *paused, SortieSession *session)
{
  sortie_session_set_paused (session, g_variant_get_boolean (paused));
}

/* Takes over @action. */
static void
add_action (GActionMap *actions, GSimpleAction *action, GCallback chosen, SortieSession *session)
{
  g_signal_connect_object (action, "change-state", chosen, session, 0);
  g_action_map_add_action (actions, G_ACTION (action));
  g_object_unref (action);
}

static void
add_seat (GMenu *menu, GActionMap *actions, SortieSession *session, int seat)
{
  SortieRef word = sortie_ref_word (get_seats (session), seat);
  const SortieRules *rules = sortie_session_get_game (session)->rules;
  SortieSitter sitter = sortie_sitter_as_offered (rules, sortie_session_get_sitter (session, seat));
  g_autoptr (GMenu) sitters = g_menu_new ();
  /* Translators: %1$s is a seat, such as “Allies”, and %2$s who plays it. */
  g_autofree char *label =
      g_strdup_printf (C_ ("seat and player", "%1$s: %2$s"), sortie_report_name (word),
                       sortie_name_sitter (rules, sitter));

  for (int each = 0; each < sortie_count_sitters (rules); each++)
    {
      g_autofree char *action = g_strdup_printf ("seats.%s(%d)", word.term->id, each);

      g_menu_append (sitters, sortie_name_sitter (rules, each), action);
    }

  g_menu_append_submenu (menu, label, G_MENU_MODEL (sitters));
  add_action (actions,
              g_simple_action_new_stateful (word.term->id, G_VARIANT_TYPE_INT32,
                                            g_variant_new_int32 ((int)sitter)),
              G_CALLBACK (sitter_chosen), session);
}

/* Anew each time, since seats join during the set-up. */
static void
create_menu (GtkMenuButton *button, gpointer session)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) computer = g_menu_new ();
  GActionMap *actions = G_ACTION_MAP (group);

  for (int seat = 0; seat < SORTIE_MAX_SEATS; seat++)
    if (sortie_session_has_seat (session, seat))
      add_seat (menu, actions, session, seat);

  add_action (actions,
              g_simple_action_new_stateful (
                  PAUSE, NULL, g_variant_new_boolean (sortie_session_is_paused (session))),
              G_CALLBACK (pause_chosen), session);
  g_menu_append (computer, _ ("_Pause the Computer"), "seats." PAUSE);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (computer));
  gtk_widget_insert_action_group (GTK_WIDGET (button), "seats", G_ACTION_GROUP (group));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

GtkWidget *
sortie_seats_button_new (SortieSession *session)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "system-users-symbolic", NULL);

  sortie_widget_set_name (button, _ ("Players"));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), create_menu,
                                         g_object_ref (session), g_object_unref);

  return button;
}
