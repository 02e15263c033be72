#include "app/orders-button.h"

#include <glib/gi18n.h>

#include "app/advice/relief-bar.h"
#include "app/settings.h"
#include "app/widgets.h"
#include "mustangs/mustangs.h"

static const SortieChoice *
get_orders (SortieSession *session)
{
  return sortie_session_get_game (session)->rules == &sortie_mustangs ? sortie_fight_orders
                                                                      : sortie_standing_orders;
}

static void
add_order (GMenu *menu, const SortieChoice *order)
{
  g_autoptr (GMenu) section = g_menu_new ();

  for (const SortieOption *option = order->options; option->id != NULL; option++)
    {
      g_autofree char *action = g_strdup_printf ("orders.%s::%s", order->key, option->id);

      g_menu_append (section, _ (option->label), action);
    }

  g_menu_append_section (menu, _ (order->title), G_MENU_MODEL (section));
}

static gboolean
applies (SortieSession *session, const SortieChoice *order)
{
  const SortieQuestion *question = sortie_session_get_question (session);

  return question != NULL && (order->questions >> question->kind & 1) != 0
         && sortie_rules_have (sortie_session_get_game (session)->rules, order->only);
}

static GMenuModel *
build_menu (SortieSession *session)
{
  g_autoptr (GMenuModel) reliefs = sortie_relief_menu_new (session);
  GMenu *menu = g_menu_new ();

  if (g_menu_model_get_n_items (reliefs) > 0)
    g_menu_append_section (menu, NULL, reliefs);

  for (const SortieChoice *order = get_orders (session); order->key != NULL; order++)
    if (applies (session, order))
      add_order (menu, order);

  if (sortie_session_can_withdraw (session))
    {
      g_autoptr (GMenu) section = g_menu_new ();

      g_menu_append (section, _ ("_Withdraw…"), "play.withdraw");
      g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
    }

  return G_MENU_MODEL (menu);
}

static void
create_menu (GtkMenuButton *button, gpointer session)
{
  g_autoptr (GMenuModel) menu = build_menu (session);

  gtk_menu_button_set_menu_model (button, menu);
}

static gboolean
has_items (SortieSession *session)
{
  for (const SortieChoice *order = get_orders (session); order->key != NULL; order++)
    if (applies (session, order))
      return TRUE;

  g_autoptr (GMenuModel) menu = build_menu (session);

  return g_menu_model_get_n_items (menu) > 0;
}

static void
refresh (SortieSession *session, GtkWidget *button)
{
  gtk_widget_set_visible (button, has_items (session));
}

GtkWidget *
sortie_orders_button_new (SortieSession *session)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic",
                                    "direction", GTK_ARROW_UP, "has-frame", FALSE, NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  for (const SortieChoice *order = get_orders (session); order->key != NULL; order++)
    {
      g_autoptr (GAction) action = g_settings_create_action (sortie_settings_get (), order->key);

      g_action_map_add_action (G_ACTION_MAP (actions), action);
    }

  gtk_widget_insert_action_group (button, "orders", G_ACTION_GROUP (actions));
  g_signal_connect_object (actions, "action-state-changed",
                           G_CALLBACK (sortie_session_apply_orders), session, G_CONNECT_SWAPPED);
  sortie_widget_set_name (button, _ ("Standing Orders"));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), create_menu,
                                         g_object_ref (session), g_object_unref);
  g_signal_connect_object (session, "changed", G_CALLBACK (refresh), button, 0);
  refresh (session, button);

  return button;
}
