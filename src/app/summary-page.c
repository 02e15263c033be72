#include "app/summary-page.h"

#include "app/lists.h"
#include "app/update.h"
#include "app/widgets.h"

struct _SortieSummaryPage
{
  AdwBin parent_instance;

  GtkBox *sections;
  GtkImage *icon;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkBox *figures;

  GtkWidget *next_figure; /* to be used again */
};

G_DEFINE_FINAL_TYPE (SortieSummaryPage, sortie_summary_page, ADW_TYPE_BIN)

static GtkWidget *
new_figure (void)
{
  GtkBox *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_CENTER, NULL);
  GtkWidget *lines[] = {
    sortie_label_new (NULL, "summary-figure numeric"),
    sortie_label_new (NULL, "caption dim-label"),
  };

  /* A sign stays before its number. */
  gtk_widget_set_direction (lines[0], GTK_TEXT_DIR_LTR);

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      gtk_label_set_xalign (GTK_LABEL (lines[i]), 0.5F);
      gtk_box_append (column, lines[i]);
    }

  return GTK_WIDGET (column);
}

static GtkWidget *
set_figure (GtkWidget *column, char *figure, const char *caption)
{
  sortie_label_take_text (GTK_LABEL (gtk_widget_get_first_child (column)), figure);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (column)), caption);

  return column;
}

void
sortie_summary_add_figure (GtkBox *box, char *figure, const char *caption)
{
  gtk_box_append (box, set_figure (new_figure (), figure, caption));
}

void
sortie_rack_put_figure (SortieRack *rack, char *figure, const char *caption)
{
  GtkWidget *column = sortie_rack_keep (rack, caption);

  set_figure (column != NULL ? column : sortie_rack_add (rack, caption, new_figure ()), figure,
              caption);
}

void
sortie_summary_page_set_banner (SortieSummaryPage *page,
                                const char *icon_name,
                                const char *title,
                                const char *subtitle,
                                const char *css_class)
{
  sortie_image_update_icon (page->icon, icon_name);
  gtk_label_set_text (page->title, title);
  gtk_label_set_text (page->subtitle, subtitle);
  sortie_widget_update_classes (page->icon, (const char *[]){ css_class, NULL });
  sortie_widget_update_classes (page->title, (const char *[]){ "title-1", css_class, NULL });
  page->next_figure = gtk_widget_get_first_child (GTK_WIDGET (page->figures));

  if (!gtk_widget_get_mapped (GTK_WIDGET (page)))
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (
                                  GTK_SCROLLED_WINDOW (adw_bin_get_child (ADW_BIN (page)))),
                              0);
}

void
sortie_summary_page_add_figure (SortieSummaryPage *page, char *figure, const char *caption)
{
  if (page->next_figure != NULL)
    page->next_figure =
        gtk_widget_get_next_sibling (set_figure (page->next_figure, figure, caption));
  else
    sortie_summary_add_figure (page->figures, figure, caption);
}

void
sortie_summary_page_cut_after (SortieSummaryPage *page, GtkWidget *section)
{
  GtkWidget *next;

  while ((next = gtk_widget_get_next_sibling (section)) != NULL)
    gtk_box_remove (page->sections, next);
}

void
sortie_summary_page_add_section (SortieSummaryPage *page, const char *title, GtkWidget *child)
{
  if (title != NULL)
    gtk_box_append (page->sections, sortie_label_new (title, "heading section"));

  gtk_box_append (page->sections, child);
}

void
sortie_summary_page_add_remark (SortieSummaryPage *page, char *sentence)
{
  gtk_box_append (page->sections, sortie_paragraph_new (sentence, "card remark"));
  g_free (sentence);
}

GtkListBox *
sortie_summary_page_add_list (SortieSummaryPage *page, const char *title)
{
  GtkListBox *list = sortie_list_new ();

  sortie_summary_page_add_section (page, title, GTK_WIDGET (list));

  return list;
}

static void
sortie_summary_page_class_init (SortieSummaryPageClass *page_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (page_class);

  gtk_widget_class_set_css_name (widget_class, "summary");
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("summary-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieSummaryPage, sections);
  gtk_widget_class_bind_template_child (widget_class, SortieSummaryPage, icon);
  gtk_widget_class_bind_template_child (widget_class, SortieSummaryPage, title);
  gtk_widget_class_bind_template_child (widget_class, SortieSummaryPage, subtitle);
  gtk_widget_class_bind_template_child (widget_class, SortieSummaryPage, figures);
}

static void
sortie_summary_page_init (SortieSummaryPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

SortieSummaryPage *
sortie_summary_page_new (void)
{
  return g_object_new (SORTIE_TYPE_SUMMARY_PAGE, NULL);
}
