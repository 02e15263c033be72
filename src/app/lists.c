#include "app/lists.h"

#include "app/widgets.h"

GtkListBox *
sortie_list_new (void)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "valign",
                                  GTK_ALIGN_START, NULL);

  gtk_widget_add_css_class (list, "boxed-list");

  return GTK_LIST_BOX (list);
}

void
sortie_list_clear (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

AdwActionRow *
sortie_row_new (const char *title, const char *subtitle)
{
  g_autofree char *title_markup = g_markup_escape_text (title, -1);
  g_autofree char *subtitle_markup = g_markup_escape_text (subtitle != NULL ? subtitle : "", -1);

  return g_object_new (ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle", subtitle_markup,
                       NULL);
}

void
sortie_drop_down_set_name (GtkWidget *drop_down, const char *name)
{
  sortie_widget_set_name (drop_down, name);
  sortie_widget_set_name (gtk_widget_get_first_child (drop_down), name);
}

GtkWidget *
sortie_scroller_new (GtkWidget *child)
{
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", child, NULL);

  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand",
                       TRUE, "child", viewport, NULL);
}
