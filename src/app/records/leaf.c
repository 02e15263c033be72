#include "app/records/leaf.h"

#include "app/lists.h"
#include "app/widgets.h"

#define WIDTH 960

GtkWidget *
sortie_leaf_new (GtkBox **column)
{
  *column = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 9));
  gtk_widget_add_css_class (GTK_WIDGET (*column), "chronicle");

  GtkWidget *scroller =
      sortie_scroller_new (g_object_new (ADW_TYPE_CLAMP, "maximum-size", WIDTH,
                                         "tightening-threshold", WIDTH, "child", *column, NULL));

  gtk_widget_set_hexpand (scroller, TRUE);

  return scroller;
}

void
sortie_leaf_add_heading (GtkBox *column, const char *title)
{
  gtk_box_append (column, sortie_paragraph_new (title, "heading section"));
}

void
sortie_leaf_add_text (GtkBox *column, char *text, const char *css_classes)
{
  if (text != NULL)
    gtk_box_append (column, sortie_paragraph_new (text, css_classes));

  g_free (text);
}

GtkWidget *
sortie_leaf_card_new (GtkWidget *child)
{
  return g_object_new (ADW_TYPE_BIN, "child", child, "hexpand", TRUE, "css-classes",
                       (const char *[]){ "card", "padded", NULL }, NULL);
}

GtkWidget *
sortie_leaf_blank_new (const char *title, const char *description)
{
  g_autofree char *markup = g_markup_escape_text (description, -1);

  return g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "sortie-victory-symbolic", "title", title,
                       "description", markup, NULL);
}
