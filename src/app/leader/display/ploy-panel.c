/* The options that two players can buy, with one button for each kind. */
#include <glib/gi18n.h>

#include "app/column.h"
#include "app/leader/card-text.h"
#include "app/leader/choice.h"
#include "app/leader/display/panels.h"
#include "app/panel-parts.h"
#include "app/widgets.h"
#include "report/report.h"

static const char *
explain (SortieSession *session, const SortieAction *use, char **reason)
{
  if (use->refusal != SORTIE_ALLOWED)
    return *reason = sortie_report_refusal (sortie_session_get_game (session),
                                            sortie_session_get_question (session), use);

  /* Translators: under an option that is bought for one site, bandit or pilot. */
  return use->object.term != NULL ? _ ("Pick its counter on the display.") : NULL;
}

static void
add_ploy (GtkBox *panel, SortieSession *session, const SortieAction *use)
{
  GtkBox *lines = GTK_BOX (sortie_column_new (0));
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", lines, NULL);
  g_autoptr (GString) title = g_string_new (sortie_report_name (use->subject));
  g_autofree char *reason = NULL;

  if (use->refusal == SORTIE_ALLOWED)
    sortie_text_append (title, sortie_text_price (use->amount));

  gtk_widget_set_valign (GTK_WIDGET (lines), GTK_ALIGN_CENTER);
  sortie_panel_add_text (lines, title->str, "figure");
  sortie_panel_add_text (lines, explain (session, use, &reason), "note");

  if (use->refusal == SORTIE_ALLOWED && use->object.term != NULL)
    {
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i",
                                        sortie_ref_get_value (use->subject));
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "display.seek");
    }
  else
    sortie_button_set_choice (button, session, use);

  gtk_widget_set_name (button, use->subject.term->id);
  gtk_widget_set_tooltip_text (button, sortie_report_explain (use->subject));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  title->str, -1);
  gtk_box_append (panel, button);
}

GtkWidget *
sortie_panel_new_ploys (SortieSession *session)
{
  GtkBox *panel = sortie_panel_begin (GTK_ORIENTATION_VERTICAL, "choices");

  for (int ploy = 0; ploy < SORTIE_N_PLOYS; ploy++)
    {
      const SortieAction *use =
          sortie_find_action (session, SORTIE_VERB_USE, &sortie_ploys.terms[ploy], NULL);

      if (use != NULL)
        add_ploy (panel, session, use);
    }

  return GTK_WIDGET (panel);
}
