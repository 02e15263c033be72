#include "app/picture-row.h"

#include "app/column.h"
#include "app/update.h"
#include "app/widgets.h"

struct _SortiePictureRow
{
  GtkListBoxRow parent_instance;

  GtkBox *header;
  GtkWidget *title;
  GtkWidget *subtitle;
  GtkBox *end;
  GtkWidget *picture;
  SortieRack *rack;
};

G_DEFINE_FINAL_TYPE (SortiePictureRow, sortie_picture_row, GTK_TYPE_LIST_BOX_ROW)

static gpointer
new_box (GType type, const char *css_class)
{
  GtkWidget *box = g_object_new (type, NULL);

  gtk_widget_add_css_class (box, css_class);

  return box;
}

static void
sortie_picture_row_class_init (SortiePictureRowClass *row_class)
{
}

static void
sortie_picture_row_init (SortiePictureRow *self)
{
  GtkWidget *lines = new_box (SORTIE_TYPE_COLUMN, "title");

  self->header = new_box (GTK_TYPE_BOX, "header");
  self->title = sortie_paragraph_new (NULL, "title");
  self->subtitle = sortie_paragraph_new (NULL, "subtitle");

  g_object_set (lines, "valign", GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (lines), self->title);
  gtk_box_append (GTK_BOX (lines), self->subtitle);
  g_object_set (self->header, "valign", GTK_ALIGN_CENTER, "hexpand", FALSE, NULL);
  gtk_box_append (self->header, lines);
  g_object_set (self, "child", self->header, "activatable", FALSE, NULL);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  self->title, NULL, GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                  self->subtitle, NULL, -1);
}

SortiePictureRow *
sortie_picture_row_new (GtkWidget *picture, const char *title, const char *subtitle)
{
  SortiePictureRow *self = g_object_new (SORTIE_TYPE_PICTURE_ROW, NULL);
  GtkBox *start = new_box (GTK_TYPE_BOX, "prefixes");

  self->picture = picture;
  gtk_box_append (start, picture);
  gtk_box_prepend (self->header, GTK_WIDGET (start));
  sortie_picture_row_set_text (self, title, subtitle);

  return self;
}

void
sortie_picture_row_set_text (SortiePictureRow *row, const char *title, const char *subtitle)
{
  gtk_label_set_text (GTK_LABEL (row->title), title);
  gtk_label_set_text (GTK_LABEL (row->subtitle), subtitle);
  gtk_widget_set_visible (row->subtitle, subtitle != NULL && *subtitle != '\0');
}

GtkBox *
sortie_picture_row_get_end (SortiePictureRow *row)
{
  if (row->end == NULL)
    {
      row->end = new_box (GTK_TYPE_BOX, "suffixes");
      gtk_box_append (row->header, GTK_WIDGET (row->end));
    }

  return row->end;
}

SortieRack *
sortie_picture_row_get_rack (SortiePictureRow *row)
{
  if (row->rack == NULL)
    {
      row->rack = g_object_new (SORTIE_TYPE_RACK, "spacing", 6, "valign", GTK_ALIGN_CENTER, NULL);
      gtk_box_append (sortie_picture_row_get_end (row), GTK_WIDGET (row->rack));
    }

  return row->rack;
}

SortiePictureRow *
sortie_picture_list_put (GtkListBox *list,
                         int index,
                         const char *icon,
                         const char *const *icon_classes,
                         const char *title,
                         const char *subtitle)
{
  SortiePictureRow *row = SORTIE_PICTURE_ROW (gtk_list_box_get_row_at_index (list, index));

  if (row == NULL)
    {
      row = sortie_picture_row_new (sortie_icon_new (NULL), NULL, NULL);
      gtk_widget_set_valign (row->picture, GTK_ALIGN_CENTER);
      gtk_list_box_append (list, GTK_WIDGET (row));
    }

  sortie_image_update_icon (GTK_IMAGE (row->picture), icon);
  sortie_widget_update_classes (row->picture, icon_classes);
  sortie_picture_row_set_text (row, title, subtitle);

  return row;
}

void
sortie_picture_list_end (GtkListBox *list, int n_rows)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (list, i)) != NULL; i++)
    gtk_widget_set_visible (GTK_WIDGET (row), i < n_rows);
}
