#include "app/sitters.h"

#include <glib/gi18n.h>

#include "app/lists.h"
#include "files/games.h"
#include "report/report.h"

/* A Leader game asks too many questions for an opponent who searches at each. */
static gboolean
has_strengths (const SortieRules *rules)
{
  return !sortie_is_leader_game (rules);
}

int
sortie_count_sitters (const SortieRules *rules)
{
  return has_strengths (rules) ? SORTIE_N_SITTERS : SORTIE_SITTER_EASY + 1;
}

SortieSitter
sortie_sitter_as_offered (const SortieRules *rules, SortieSitter sitter)
{
  return has_strengths (rules) ? sitter : MIN (sitter, SORTIE_SITTER_EASY);
}

const char *
sortie_name_sitter (const SortieRules *rules, SortieSitter sitter)
{
  if (sortie_sitter_is_computer (sitter) && !has_strengths (rules))
    /* Translators: who plays a side. */
    return C_ ("sitter", "Computer");

  return sortie_report_name (sortie_ref_word (&sortie_sitters, (int)sitter));
}

GtkWidget *
sortie_sitter_choice_new (const SortieRules *rules, int seat)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  const char *seat_name = sortie_report_name (sortie_ref_word (rules->seats, seat));
  /* Translators: %s is a seat, such as “Allies” or “Second Axis player”. */
  g_autofree char *name = g_strdup_printf (_ ("Who plays: %s"), seat_name);

  for (int sitter = 0; sitter < sortie_count_sitters (rules); sitter++)
    gtk_string_list_append (names, sortie_name_sitter (rules, sitter));

  GtkWidget *choice = g_object_new (GTK_TYPE_DROP_DOWN, "model", names, NULL);

  sortie_drop_down_set_name (choice, name);

  return choice;
}
