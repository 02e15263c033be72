#include "app/squadron/campaign-list.h"

#include <glib/gi18n.h>

#include "app/leader/card-text.h"
#include "app/sides.h"
#include "app/squadron/form-window.h"
#include "app/widgets.h"
#include "app/window.h"
#include "report/muster.h"

#define TERMS_KEY "terms"

static void
start_clicked (GtkWidget *button)
{
  SortieTerms terms = *(SortieTerms *)g_object_get_data (G_OBJECT (button), TERMS_KEY);

  sortie_window_start_campaign (SORTIE_WINDOW (gtk_widget_get_root (button)), &terms, FALSE);
}

static GtkWidget *
new_start_button (const SortieTerms *terms)
{
  const char *length = sortie_word_name (&sortie_lengths, terms->length);
  /* Translators: %s is the length of a campaign, such as Short. */
  g_autofree char *label = g_strdup_printf (C_ ("length", "Start: %s"), length);
  /* Translators: a campaign and its length. */
  g_autofree char *name = g_strdup_printf (_ ("Start with this squadron: %1$s, %2$s"),
                                           sortie_card_name (terms->scenario->card), length);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", gtk_label_new (label), NULL);

  gtk_widget_add_css_class (button, "suggested-action");
  sortie_widget_set_name (button, name);
  g_object_set_data_full (G_OBJECT (button), TERMS_KEY, g_memdup2 (terms, sizeof *terms), g_free);
  g_signal_connect (button, "clicked", G_CALLBACK (start_clicked), NULL);

  return button;
}

/* Adds the row to the legal ones at the top, or else to the end. */
static void
add_campaign (GtkListBox *list, SortieTerms terms, int *n_legal)
{
  const SortieScenario *scenario = terms.scenario;
  const SortieSheet *sheet = (const SortieSheet *)scenario->card;
  GtkWidget *buttons = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  g_autoptr (GString) lines = g_string_new (NULL);
  g_autofree char *common = NULL;
  int n_alike = 0;

  for (int i = 0; i < sheet->n_durations; i++)
    {
      terms.length = sheet->durations[i].length;

      g_autoptr (SortieMuster) muster =
          sortie_muster_try (terms.lineup, scenario->content, scenario->card, terms.length, 0);

      if (muster->faults->len == 0)
        {
          gtk_box_append (GTK_BOX (buttons), new_start_button (&terms));
          continue;
        }

      const char *fault = muster->faults->pdata[0];

      if (common == NULL)
        common = g_strdup (fault);

      n_alike += g_str_equal (common, fault);
      g_string_append (lines, lines->len > 0 ? "\n" : "");
      /* Translators: the length of a campaign, and why a squadron cannot start it. */
      g_string_append_printf (lines, C_ ("length", "%1$s: %2$s"),
                              sortie_word_name (&sortie_lengths, terms.length), fault);
    }

  AdwActionRow *row = sortie_plain_row_new (
      sortie_card_name (sheet), n_alike == sheet->n_durations ? common : lines->str, buttons);

  gtk_list_box_insert (list, GTK_WIDGET (row),
                       gtk_widget_get_first_child (buttons) != NULL ? (*n_legal)++ : -1);
}

GtkWidget *
sortie_campaign_list_new (const SortieLibrary *library, const SortieLineup *lineup)
{
  const GPtrArray *scenarios = sortie_library_get_scenarios (library);
  GtkWidget *list = sortie_boxed_list_new ();
  int n_legal = 0;

  for (guint i = 0; i < scenarios->len; i++)
    {
      const SortieScenario *scenario = scenarios->pdata[i];

      if (scenario->rules == lineup->rules
          && sortie_sheet_is_solitaire ((const SortieSheet *)scenario->card))
        add_campaign (GTK_LIST_BOX (list), (SortieTerms){ scenario, .lineup = lineup }, &n_legal);
    }

  return list;
}
