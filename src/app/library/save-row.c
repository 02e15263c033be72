#include "app/library/save-row.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/lists.h"
#include "app/saves.h"
#include "app/widgets.h"
#include "files/save.h"
#include "mustangs/mustangs.h"
#include "mustangs/refs.h"
#include "report/report.h"

static AdwActionRow *
new_row (const char *title, const char *subtitle, const char *icon_name)
{
  AdwActionRow *row = sortie_row_new (title, subtitle);

  adw_action_row_add_prefix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", icon_name, NULL));

  return row;
}

static const char *
get_title (const SortieSaveSummary *summary)
{
  SortieCard card = { { summary->rules->scenarios, strchr (summary->scenario_id, '/') + 1 },
                      .built_in = summary->built_in };

  return sortie_report_card_text (&card, "name", summary->title);
}

static char *
describe_moment (const SortieSaveSummary *summary)
{
  const SortieScore *score = &summary->score;

  if (summary->result.term != NULL)
    return g_strdup (_ ("Finished"));
  if (summary->rules == &sortie_mustangs && score->day == 0)
    return g_strdup (_ ("Setting up"));
  if (sortie_ref_equal (summary->length, MUSTANGS_WORD (lengths, MUSTANGS_LENGTH_SINGLE)))
    return g_strdup_printf (_ ("Turn %1$d of %2$d"), score->day, score->n_days);

  return sortie_describe_day (score->day, score->n_days);
}

static char *
describe_score (const SortieSaveSummary *summary)
{
  int vp = summary->score.vp;

  if (summary->rules != &sortie_mustangs)
    /* Translators: VP are victory points. */
    return g_strdup_printf (_ ("%d VP"), vp);

  /* Nothing is said of no lead, since an umpire may be hiding one. */
  if (vp == 0)
    return g_strdup ("");

  /* Translators: the side that leads, and by how many victory points. */
  return g_strdup_printf (vp > 0 ? _ ("Allies +%d") : _ ("Axis +%d"), ABS (vp));
}

static char *
describe_progress (const SortieSaveSummary *summary, GFileInfo *info)
{
  g_autoptr (GDateTime) utc = g_file_info_get_modification_date_time (info);
  g_autoptr (GDateTime) local = g_date_time_to_local (utc);
  /* Translators: when a campaign was last played, in the format of g_date_time_format(). */
  g_autofree char *when = g_date_time_format (local, _ ("Last played %b %-d, %Y, %H:%M"));
  g_autofree char *moment = describe_moment (summary);

  return g_strjoin (" · ", sortie_report_name (summary->length), moment, when, NULL);
}

static void
add_standing (AdwActionRow *row, const SortieSaveSummary *summary)
{
  const SortieScore *score = &summary->score;
  g_autofree char *vp = describe_score (summary);

  if (summary->result.term != NULL)
    adw_action_row_add_suffix (
        row, sortie_chip_new (sortie_report_name (summary->result), "accent", _ ("Evaluation")));
  else
    adw_action_row_add_suffix (
        row, g_object_new (GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, "fraction",
                           MAX (score->day - 1.0, 0) / MAX (score->n_days, 1), NULL));

  GtkWidget *label = sortie_label_new (vp, "heading numeric");

  g_object_set (label, "width-chars", 9, "xalign", 1.0, NULL);
  adw_action_row_add_suffix (row, label);
}

static GtkWidget *
add_button (AdwActionRow *row, GtkWidget *button, const char *action, const char *path)
{
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), g_variant_new_bytestring (path));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  adw_action_row_add_suffix (row, button);

  return button;
}

GtkWidget *
sortie_save_row_new (GFileInfo *info)
{
  g_autofree char *path = sortie_saves_get_path (g_file_info_get_name (info));
  g_autoptr (GError) error = NULL;
  g_autoptr (SortieSaveSummary) summary = sortie_save_read_summary (path, &error);

  if (summary == NULL)
    return GTK_WIDGET (
        new_row (g_file_info_get_display_name (info), error->message, "dialog-warning-symbolic"));

  gboolean finished = summary->result.term != NULL;
  g_autofree char *progress = describe_progress (summary, info);
  AdwActionRow *row = new_row (get_title (summary), progress,
                               finished ? "sortie-victory-symbolic" : "sortie-mission-symbolic");
  GtkWidget *open = gtk_button_new_with_label (finished ? _ ("Review") : _ ("Continue"));
  GtkWidget *trash = gtk_button_new_from_icon_name ("user-trash-symbolic");

  add_standing (row, summary);
  gtk_widget_set_size_request (open, 100, -1);
  adw_action_row_set_activatable_widget (row, add_button (row, open, "win.open", path));
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (open), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  sortie_widget_set_name (add_button (row, trash, "start.trash", path), _ ("Move to Trash"));
  gtk_widget_add_css_class (trash, "flat");

  return GTK_WIDGET (row);
}
