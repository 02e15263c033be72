#include "app/summary-page.h"

#include "app/lists.h"
#include "app/widgets.h"

struct _SortieSummaryPage
{
  AdwBin parent_instance;

  GtkBox *sections;
  GtkImage *icon;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkBox *figures;
};

G_DEFINE_FINAL_TYPE (SortieSummaryPage, sortie_summary_page, ADW_TYPE_BIN)

void
sortie_summary_add_figure (GtkBox *box, char *figure, const char *caption)
{
  GtkBox *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_CENTER, NULL);
  GtkWidget *lines[] = {
    sortie_label_new (figure, "summary-figure numeric"),
    sortie_label_new (caption, "caption dim-label"),
  };

  /* A sign stays before its number. */
  gtk_widget_set_direction (lines[0], GTK_TEXT_DIR_LTR);

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      gtk_label_set_xalign (GTK_LABEL (lines[i]), 0.5F);
      gtk_box_append (column, lines[i]);
    }

  gtk_box_append (box, GTK_WIDGET (column));
  g_free (figure);
}

void
sortie_summary_page_reset_banner (SortieSummaryPage *page, const char *title, const char *subtitle)
{
  gtk_label_set_text (page->title, title);
  gtk_label_set_text (page->subtitle, subtitle);
  sortie_box_clear (page->figures);
}

void
sortie_summary_page_add_figure (SortieSummaryPage *page, char *figure, const char *caption)
{
  sortie_summary_add_figure (page->figures, figure, caption);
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
sortie_summary_page_new (const char *icon_name,
                         const char *title,
                         const char *subtitle,
                         const char *css_class)
{
  SortieSummaryPage *self = g_object_new (SORTIE_TYPE_SUMMARY_PAGE, NULL);

  gtk_image_set_from_icon_name (self->icon, icon_name);
  sortie_summary_page_reset_banner (self, title, subtitle);
  gtk_widget_add_css_class (GTK_WIDGET (self->icon), css_class);
  gtk_widget_add_css_class (GTK_WIDGET (self->title), css_class);

  return self;
}
