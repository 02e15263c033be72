#include "app/editor/forms/picker.h"

#include <glib/gi18n.h>

#include "app/editor/forms/choices.h"
#include "app/editor/forms/effect-editor.h"
#include "app/widgets.h"

#define CHOICE_KEY "sortie-choice"
#define LONG_LIST 10

typedef struct
{
  char *path;
  gboolean repeats;
  SortiePickFunc pick;

  /* Of the popover that was last opened */
  GtkMenuButton *button;
  GArray *choices;
  GtkListBox *list;
  GtkEditable *search;
} Offer;

static void
free_offer (gpointer data)
{
  Offer *offer = data;

  g_clear_pointer (&offer->choices, g_array_unref);
  g_free (offer->path);
  g_free (offer);
}

static const SortieFieldChoice *
get_choice (GtkListBoxRow *row)
{
  return g_object_get_data (G_OBJECT (row), CHOICE_KEY);
}

static void
on_row_activated (Offer *offer, GtkListBoxRow *row)
{
  gtk_menu_button_popdown (offer->button);
  offer->pick (sortie_spot_of (offer->button), get_choice (row)->id);
}

static gboolean
matches (GtkListBoxRow *row, gpointer data)
{
  const char *wanted = gtk_editable_get_text (((Offer *)data)->search);
  g_autofree char *needle = g_utf8_casefold (wanted, -1);
  g_autofree char *label = g_utf8_casefold (get_choice (row)->label, -1);

  return strstr (label, needle) != NULL || g_str_match_string (wanted, label, TRUE);
}

static void
pick_first (Offer *offer)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (offer->list, i)) != NULL; i++)
    if (matches (row, offer))
      {
        on_row_activated (offer, row);
        return;
      }
}

static void
head_row (GtkListBoxRow *row, GtkListBoxRow *before, gpointer unused)
{
  const char *heading = get_choice (row)->heading;
  gboolean starts = heading != NULL && (before == NULL || get_choice (before)->heading != heading);

  gtk_list_box_row_set_header (row, starts ? sortie_label_new (heading, "caption-heading dim-label")
                                           : NULL);
}

static GtkWidget *
new_row (const SortieFieldChoice *choice, gboolean current)
{
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9));
  GtkWidget *row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, "tooltip-text", choice->note, NULL);
  GtkWidget *label = sortie_label_new (choice->label, NULL);

  if (choice->icon != NULL)
    {
      GtkWidget *icon = sortie_icon_new (choice->icon);

      gtk_image_set_icon_size (GTK_IMAGE (icon), GTK_ICON_SIZE_LARGE);
      gtk_box_append (line, icon);
    }

  g_object_set (label, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 40, NULL);
  gtk_box_append (line, label);
  if (current)
    gtk_box_append (line, sortie_icon_new ("object-select-symbolic"));

  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  choice->label, -1);
  g_object_set_data (G_OBJECT (row), CHOICE_KEY, (gpointer)choice);

  return row;
}

/* Returns how many rows it has made. */
static int
fill_list (Offer *offer, SortieDraftCard *card)
{
  g_autofree char *text = sortie_draft_card_get (card, offer->path);
  g_auto (GStrv) values = g_strsplit (text != NULL ? text : "", " ", -1);
  int n_rows = 0;

  for (guint i = 0; i < offer->choices->len; i++)
    {
      const SortieFieldChoice *choice = &g_array_index (offer->choices, SortieFieldChoice, i);
      gboolean taken = g_strv_contains ((const char *const *)values, choice->id);

      if (choice->fits && (offer->repeats || !taken))
        {
          gtk_list_box_append (offer->list, new_row (choice, taken));
          n_rows++;
        }
    }

  return n_rows;
}

/* It is made anew each time, since the cards and the fitting words change. */
static void
open_list (GtkMenuButton *button, gpointer data)
{
  Offer *offer = data;
  SortieDraftCard *card = sortie_spot_of (button)->card;
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", box, "has-arrow", FALSE, NULL);
  GtkWidget *search = g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _ ("Search"), NULL);

  gtk_widget_add_css_class (popover, "form-choices");
  gtk_menu_button_set_popover (button, popover);
  g_clear_pointer (&offer->choices, g_array_unref);
  offer->choices = sortie_choices_list (card, offer->path);
  offer->search = GTK_EDITABLE (search);
  offer->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_set_visible (search, fill_list (offer, card) > LONG_LIST);
  gtk_accessible_update_property (GTK_ACCESSIBLE (search), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Search the choices"), -1);
  gtk_list_box_set_filter_func (offer->list, matches, offer, NULL);
  gtk_list_box_set_header_func (offer->list, head_row, NULL, NULL);
  gtk_list_box_set_placeholder (offer->list, sortie_label_new (_ ("Nothing found"), "dim-label"));
  gtk_box_append (box, search);
  gtk_box_append (box,
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", offer->list, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                "propagate-natural-width", TRUE, "max-content-height", 300, NULL));
  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (gtk_widget_get_parent (GTK_WIDGET (offer->list))),
                                    TRUE);

  g_signal_connect_swapped (offer->list, "row-activated", G_CALLBACK (on_row_activated), offer);
  g_signal_connect_swapped (search, "activate", G_CALLBACK (pick_first), offer);
  g_signal_connect_swapped (search, "stop-search", G_CALLBACK (gtk_menu_button_popdown), button);
  g_signal_connect_swapped (search, "changed", G_CALLBACK (gtk_list_box_invalidate_filter),
                            offer->list);
}

void
sortie_picker_offer (GtkMenuButton *button, const char *path, gboolean repeats, SortiePickFunc pick)
{
  Offer *offer = g_new (Offer, 1);

  *offer = (Offer){ g_strdup (path), repeats, pick, button };
  gtk_menu_button_set_create_popup_func (button, open_list, offer, free_offer);
}

static void
show_choice (SortieSpot *spot)
{
  GtkWidget *face = gtk_menu_button_get_child (spot->widget);
  GtkWidget *picture = gtk_widget_get_first_child (face);
  const char *icon = NULL;
  g_autofree char *name = sortie_choices_name (spot->card, spot->path, &icon);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (face)), name);
  gtk_widget_set_tooltip_text (spot->widget, name);
  gtk_image_set_from_icon_name (GTK_IMAGE (picture), icon);
  gtk_widget_set_visible (picture, icon != NULL);
}

GtkWidget *
sortie_picker_new (SortieDraftCard *card, const char *path)
{
  GtkBox *face = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *label = sortie_label_new (NULL, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "child", face, "always-show-arrow", TRUE, NULL);

  g_object_set (label, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", 5, "max-width-chars", 26,
                NULL);
  gtk_box_append (face, sortie_icon_new (NULL));
  gtk_box_append (face, label);
  gtk_widget_set_hexpand (button, FALSE);
  gtk_widget_add_css_class (button, "form-picker");

  SortieSpot *spot = sortie_spot_attach (button, card, path, SORTIE_SPOT_CONTROL, show_choice);

  sortie_spot_label (button, card, path);
  sortie_picker_offer (GTK_MENU_BUTTON (button), path, TRUE,
                       spot->field->kind == &sortie_effect_kinds ? sortie_effect_change_kind
                                                                 : sortie_spot_choose);

  return button;
}
