#include "app/tutorial/invitation.h"

#include <glib/gi18n.h>

#include "app/settings.h"
#include "app/widgets.h"
#include "files/games.h"

static gboolean
map_to_target (GValue *value, GVariant *game, gpointer user_data)
{
  g_value_set_variant (value, game);

  return sortie_find_rules (g_variant_get_string (game, NULL)) != NULL;
}

static gboolean
map_to_offer (GValue *value, GVariant *game, gpointer user_data)
{
  const SortieRules *rules = sortie_find_rules (g_variant_get_string (game, NULL));

  if (rules != NULL)
    g_value_take_string (
        /* Translators: %s is the name of a game, such as Zero Leader. */
        value, g_strdup_printf (_ ("New to %s? Learn it by playing, in about ten minutes."),
                                rules->title));

  return rules != NULL;
}

static void
decline (void)
{
  g_settings_set_boolean (sortie_settings_get (), "offer-tutorial", FALSE);
}

GtkWidget *
sortie_invitation_new (void)
{
  GSettings *settings = sortie_settings_get ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *offer = sortie_paragraph_new (NULL, "heading");
  GtkWidget *start = gtk_button_new_with_label (_ ("Start the Tutorial"));
  GtkWidget *later = gtk_button_new_with_label (_ ("No, Thanks"));

  gtk_widget_set_hexpand (offer, TRUE);
  gtk_widget_add_css_class (box, "invitation");
  gtk_widget_add_css_class (start, "suggested-action");
  gtk_widget_add_css_class (later, "flat");
  g_settings_bind (settings, "offer-tutorial", box, "visible",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
  g_settings_bind_with_mapping (settings, "game", offer, "label", G_SETTINGS_BIND_GET, map_to_offer,
                                NULL, NULL, NULL);
  g_settings_bind_with_mapping (settings, "game", start, "action-target",
                                G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY, map_to_target,
                                NULL, NULL, NULL);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (start), "win.tutorial");
  g_signal_connect (later, "clicked", decline, NULL);
  gtk_box_append (GTK_BOX (box), offer);
  gtk_box_append (GTK_BOX (box), start);
  gtk_box_append (GTK_BOX (box), later);

  return box;
}

GtkWidget *
sortie_tutorial_button_new (const SortieRules *rules)
{
  return g_object_new (GTK_TYPE_BUTTON, "label", _ ("Tutorial"), "valign", GTK_ALIGN_CENTER,
                       "action-target", g_variant_new_string (rules->id), "action-name",
                       "win.tutorial", NULL);
}
