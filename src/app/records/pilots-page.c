/* The list of a game's pilots, beside the dossier of one. */
#include <glib/gi18n.h>

#include "app/card-icon.h"
#include "app/chart.h"
#include "app/lists.h"
#include "app/mustangs/muster/fighter-card.h"
#include "app/portrait.h"
#include "app/records/leaf.h"
#include "app/records/pages.h"
#include "app/summary-page.h"
#include "app/widgets.h"
#include "report/dossier.h"

#define CHRONICLE_KEY "sortie-chronicle"
#define LIST_WIDTH 250

static GtkWidget *
new_picture (const SortieCareer *career)
{
  const MustangsFighter *fighter = sortie_ref_get_card (career->aircraft, &mustangs_fighter_cards);
  const char *portrait = sortie_persona_of (career->pilot).portrait;

  if (fighter != NULL && sortie_portrait_get_texture (portrait) == NULL)
    return sortie_fighter_portrait_new (fighter);

  GtkWidget *image = sortie_icon_new (NULL);

  sortie_portrait_show (GTK_IMAGE (image), portrait,
                        fighter == NULL ? sortie_card_get_icon (career->aircraft.term) : NULL);

  return image;
}

static GtkWidget *
new_fate_chip (const SortieChronicle *chronicle, const SortieCareer *career)
{
  const char *style = career->fate == SORTIE_FATE_SERVING ? "success" : "warning";
  GtkWidget *chip = sortie_chip_new (sortie_dossier_name_fate (chronicle, career->fate),
                                     sortie_fate_is_loss (career->fate) ? "error" : style, NULL);

  gtk_widget_set_halign (chip, GTK_ALIGN_START);

  return chip;
}

static GtkWidget *
new_banner (const SortieChronicle *chronicle, const SortieCareer *career)
{
  GtkBox *banner = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 16));
  GtkBox *names = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3,
                                "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  sortie_leaf_add_text (names, sortie_dossier_name_in_full (career), "title-2");
  sortie_leaf_add_text (names, sortie_dossier_describe_post (career), NULL);
  gtk_box_append (names, new_fate_chip (chronicle, career));

  gtk_widget_add_css_class (GTK_WIDGET (banner), "likeness");
  gtk_box_append (banner, new_picture (career));
  gtk_box_append (banner, GTK_WIDGET (names));
  sortie_summary_add_figure (banner, g_strdup_printf ("%d", career->missions), _ ("Missions"));
  sortie_summary_add_figure (banner, g_strdup_printf ("%d", career->victories), _ ("Victories"));

  return sortie_leaf_card_new (GTK_WIDGET (banner));
}

static GtkWidget *
new_passage (const SortiePassage *passage)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);

  gtk_box_append (box, sortie_paragraph_new (passage->heading, "caption-heading dim-label"));
  gtk_box_append (box, sortie_paragraph_new (passage->text, NULL));
  gtk_widget_add_css_class (row, "passage");
  sortie_widget_set_class (row, "good", passage->tone == SORTIE_TONE_GOOD);
  sortie_widget_set_class (row, "worrying", passage->tone == SORTIE_TONE_WORRYING);
  sortie_widget_set_class (row, "bad", passage->tone == SORTIE_TONE_BAD);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  passage->heading, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  passage->text, -1);

  return row;
}

static GtkWidget *
new_dossier (const SortieChronicle *chronicle, const SortieCareer *career)
{
  g_autoptr (GArray) passages = sortie_dossier_tell (chronicle, career);
  GtkListBox *list = sortie_list_new ();
  GtkBox *column;
  GtkWidget *page = sortie_leaf_new (&column);

  gtk_box_append (column, new_banner (chronicle, career));
  sortie_leaf_add_text (column, sortie_dossier_sum_up (chronicle, career), "lede");
  sortie_leaf_add_heading (column, _ ("Service Record"));
  gtk_box_append (column, GTK_WIDGET (list));

  for (guint i = 0; i < passages->len; i++)
    gtk_list_box_append (list, new_passage (&g_array_index (passages, SortiePassage, i)));

  if (!sortie_chronicle_is_mustangs (chronicle) && chronicle->days->len > 1 && career->missions > 0)
    {
      GtkWidget *chart = sortie_day_chart_new (chronicle, _ ("Stress at the End of Each Day"));

      sortie_chart_add_series (SORTIE_CHART (chart), _ ("Stress"), SORTIE_CHART_LINE,
                               (const double *)career->stress_by_day->data);
      gtk_box_append (column, sortie_leaf_card_new (chart));
    }

  return page;
}

static void
row_selected (GtkListBox *list, GtkListBoxRow *row, AdwBin *slot)
{
  const SortieChronicle *chronicle = g_object_get_data (G_OBJECT (list), CHRONICLE_KEY);

  if (row != NULL)
    adw_bin_set_child (
        slot, new_dossier (chronicle, chronicle->careers->pdata[gtk_list_box_row_get_index (row)]));
}

static GtkWidget *
new_row (const SortieChronicle *chronicle, const SortieCareer *career)
{
  g_autofree char *name = sortie_report_numbered_name (career->pilot);
  g_autofree char *missions = sortie_report_missions (career->missions);
  g_autofree char *victories = sortie_report_victories (career->victories);
  g_autofree char *tally = g_strjoin (" · ",
                                      career->fate != SORTIE_FATE_SERVING
                                          ? sortie_dossier_name_fate (chronicle, career->fate)
                                          : missions,
                                      victories, NULL);
  AdwActionRow *row = sortie_row_new (name, tally);

  adw_action_row_add_prefix (row, new_picture (career));
  adw_action_row_set_title_lines (row, 1);
  sortie_widget_set_class (GTK_WIDGET (row), "departed", career->fate != SORTIE_FATE_SERVING);

  return GTK_WIDGET (row);
}

/* Each run of pilots of one side has its name. */
static void
head_row (GtkListBoxRow *row, GtkListBoxRow *before, gpointer user_data)
{
  const SortieChronicle *chronicle = user_data;
  gpointer *career = &chronicle->careers->pdata[gtk_list_box_row_get_index (row)];
  int side = ((SortieCareer *)career[0])->side;

  if (before == NULL || ((SortieCareer *)career[-1])->side != side)
    gtk_list_box_row_set_header (
        row, sortie_label_new (sortie_chronicle_name_side (chronicle, side), "heading side"));
}

static void
focus_selection (GtkListBox *list)
{
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_selected_row (list)));
}

GtkWidget *
sortie_pilots_page_new (const SortieChronicle *chronicle, int index)
{
  if (chronicle->careers->len == 0)
    return sortie_leaf_blank_new (_ ("No Pilots Yet"),
                                  _ ("A pilot’s dossier is opened when he joins the squadron."));

  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, NULL);
  GtkWidget *scroller = sortie_scroller_new (GTK_WIDGET (list));
  GtkWidget *slot = adw_bin_new ();

  for (guint i = 0; i < chronicle->careers->len; i++)
    gtk_list_box_append (list, new_row (chronicle, chronicle->careers->pdata[i]));

  if (!sortie_chronicle_is_mustangs (chronicle) && sortie_chronicle_count_sides (chronicle) > 1)
    gtk_list_box_set_header_func (list, head_row, (gpointer)chronicle, NULL);

  gtk_widget_set_css_classes (GTK_WIDGET (list),
                              (const char *[]){ "navigation-sidebar", "careers", NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Pilots"), -1);
  g_object_set_data (G_OBJECT (list), CHRONICLE_KEY, (gpointer)chronicle);
  g_signal_connect_object (list, "row-selected", G_CALLBACK (row_selected), slot, 0);
  g_signal_connect (list, "map", G_CALLBACK (focus_selection), NULL);
  gtk_list_box_select_row (list, gtk_list_box_get_row_at_index (
                                     list, CLAMP (index, 0, (int)chronicle->careers->len - 1)));

  g_object_set (scroller, "width-request", LIST_WIDTH, "hexpand", FALSE, NULL);
  gtk_box_append (GTK_BOX (page), scroller);
  gtk_box_append (GTK_BOX (page), gtk_separator_new (GTK_ORIENTATION_VERTICAL));
  gtk_box_append (GTK_BOX (page), slot);

  return page;
}
