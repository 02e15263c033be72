#include "app/table/by-hand.h"

#include "app/settings.h"
#include "files/games.h"

/* Two players draw their targets in secret, which whoever has the screen could not enter. */
static gboolean
has_open_draws (const SortieGame *game)
{
  return sortie_is_leader_game (game->rules) && !sortie_game_has_seats (game);
}

SortieByHand
sortie_by_hand_get_default (const SortieGame *game)
{
  return (SortieByHand){
    .dice = g_settings_get_boolean (sortie_settings_get (), "real-dice"),
    .draws = has_open_draws (game) && g_settings_get_boolean (sortie_settings_get (), "real-draws"),
  };
}

static void
toggled (GSimpleAction *action, GVariant *state, SortieSession *session)
{
  SortieByHand by_hand = sortie_session_get_by_hand (session);
  gboolean is_dice = g_str_equal (g_action_get_name (G_ACTION (action)), "dice");

  *(is_dice ? &by_hand.dice : &by_hand.draws) = g_variant_get_boolean (state);
  g_simple_action_set_state (action, state);
  sortie_session_set_by_hand (session, by_hand);
}

static void
add_action (GSimpleActionGroup *group, const char *name, gboolean state, SortieSession *session)
{
  g_autoptr (GSimpleAction) action =
      g_simple_action_new_stateful (name, NULL, g_variant_new_boolean (state));

  g_signal_connect_object (action, "change-state", G_CALLBACK (toggled), session, 0);
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
}

void
sortie_by_hand_add_actions (GtkWidget *widget, SortieSession *session)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  SortieByHand by_hand = sortie_session_get_by_hand (session);

  add_action (group, "dice", by_hand.dice, session);
  if (has_open_draws (sortie_session_get_game (session)))
    add_action (group, "draws", by_hand.draws, session);

  gtk_widget_insert_action_group (widget, "table", G_ACTION_GROUP (group));
}
