#include "app/squadron/squadron-choice.h"

#include <glib/gi18n.h>

#include "app/lists.h"
#include "app/shelf.h"

#define RULES_KEY "rules"
#define SHELF_KEY "shelf"

GtkWidget *
sortie_squadron_choice_new (const SortieRules *rules)
{
  GtkWidget *choice = g_object_new (GTK_TYPE_DROP_DOWN, "visible", FALSE, NULL);

  g_object_set_data (G_OBJECT (choice), RULES_KEY, (gpointer)rules);
  sortie_drop_down_ellipsize (GTK_DROP_DOWN (choice));
  sortie_drop_down_set_name (choice, _ ("Squadron"));

  return choice;
}

void
sortie_squadron_choice_reload (GtkWidget *choice)
{
  const SortieRules *rules = g_object_get_data (G_OBJECT (choice), RULES_KEY);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  GPtrArray *shelf = sortie_shelf_list ();

  gtk_string_list_append (names, _ ("Pick pilots at the start"));

  for (guint i = 0; i < shelf->len;)
    {
      const SortieShelved *shelved = shelf->pdata[i];

      if (shelved->error != NULL || shelved->lineup.rules != rules)
        {
          g_ptr_array_remove_index (shelf, i);
          continue;
        }

      gtk_string_list_append (names, shelved->lineup.name);
      i++;
    }

  g_object_set_data_full (G_OBJECT (choice), SHELF_KEY, shelf, (GDestroyNotify)g_ptr_array_unref);
  g_object_set (choice, "model", names, "visible", shelf->len > 0, NULL);
}

const SortieLineup *
sortie_squadron_choice_get_lineup (GtkWidget *choice)
{
  const GPtrArray *shelf = g_object_get_data (G_OBJECT (choice), SHELF_KEY);
  guint selected = gtk_drop_down_get_selected (GTK_DROP_DOWN (choice));

  if (shelf == NULL || selected == 0 || selected > shelf->len)
    return NULL;

  return &((const SortieShelved *)shelf->pdata[selected - 1])->lineup;
}
