#include "app/editor/forms/items.h"

#include <glib/gi18n.h>

#include "app/editor/forms/card-form.h"
#include "app/editor/forms/choices.h"
#include "app/editor/forms/effect-editor.h"
#include "app/editor/forms/picker.h"
#include "app/rack.h"
#include "app/widgets.h"
#include "report/labels.h"

#define ITEMS_KEY "sortie-items"

typedef struct
{
  SortieItemFunc make;
  GPtrArray *places; /* for each, an array of its widgets */
} Items;

static void
free_items (gpointer data)
{
  Items *items = data;

  g_ptr_array_unref (items->places);
  g_free (items);
}

static void
focus_path (GtkWidget *widget, const char *path)
{
  GtkWidget *form = gtk_widget_get_ancestor (widget, SORTIE_TYPE_CARD_FORM);

  sortie_card_form_focus (SORTIE_CARD_FORM (form), path);
}

static void
show_items (SortieSpot *spot)
{
  Items *items = g_object_get_data (spot->widget, ITEMS_KEY);
  int count = sortie_draft_card_count (spot->card, spot->path);
  guint n_shown = sortie_list_is_fixed (spot->field) ? MAX (count, spot->field->capacity) : count;

  while (items->places->len < n_shown)
    {
      g_autofree char *item = sortie_path_item (spot->path, (int)items->places->len);
      GPtrArray *widgets = g_ptr_array_new ();

      g_ptr_array_add (items->places, widgets);
      items->make (spot, item, widgets);
    }

  for (guint i = 0; i < items->places->len; i++)
    {
      GPtrArray *widgets = items->places->pdata[i];

      for (guint j = 0; j < widgets->len; j++)
        {
          GtkWidget *widget = widgets->pdata[j];

          if (i >= n_shown && gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUS_WITHIN)
            focus_path (widget, spot->path);

          gtk_widget_set_visible (widget, i < n_shown);
        }
    }

  gtk_widget_set_visible (spot->widget, n_shown > 0);
}

void
sortie_items_follow (gpointer container,
                     SortieDraftCard *card,
                     const char *path,
                     SortieItemFunc make)
{
  Items *items = g_new (Items, 1);

  *items = (Items){ make, g_ptr_array_new_with_free_func ((GDestroyNotify)g_ptr_array_unref) };
  g_object_set_data_full (container, ITEMS_KEY, items, free_items);
  sortie_spot_attach (container, card, path, SORTIE_SPOT_DISPLAY, show_items);
}

static void
add_record (GtkWidget *button)
{
  SortieSpot *spot = sortie_spot_of (button);
  g_autofree char *item =
      sortie_path_item (spot->path, sortie_draft_card_add_item (spot->card, spot->path));

  focus_path (button, item);
}

static void
add_choice (SortieSpot *spot, const char *id)
{
  SortieDraft *draft = sortie_draft_card_get_draft (spot->card);

  sortie_draft_begin_group (draft);

  g_autofree char *item =
      sortie_path_item (spot->path, sortie_draft_card_add_item (spot->card, spot->path));

  if (spot->field->type == SORTIE_FIELD_RECORD)
    sortie_effect_path_set_kind (spot->card, item, id);
  else
    sortie_draft_card_set (spot->card, item, id);

  sortie_draft_end_group (draft);

  if (spot->field->type == SORTIE_FIELD_RECORD)
    focus_path (spot->widget, item);
}

static void
show_room (SortieSpot *spot)
{
  gtk_widget_set_sensitive (spot->widget, sortie_draft_card_count (spot->card, spot->path)
                                              < spot->field->capacity);
}

/* Takes over @name. */
static void
name_button (GtkWidget *button, char *name)
{
  GtkWidget *named = GTK_IS_MENU_BUTTON (button) ? gtk_widget_get_first_child (button) : button;

  sortie_widget_set_name (named, name);
  g_free (name);
}

GtkWidget *
sortie_adder_new (SortieDraftCard *card, const char *path)
{
  const SortieField *field = sortie_draft_card_find_field (card, path);
  gboolean is_effect = field->layout == &sortie_effect_layout;
  gboolean asks = is_effect || field->type != SORTIE_FIELD_RECORD;
  g_autofree char *name = sortie_report_path (sortie_draft_card_get_kind (card), path);
  GtkBox *face = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *button = g_object_new (asks ? GTK_TYPE_MENU_BUTTON : GTK_TYPE_BUTTON, "child", face,
                                    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_box_append (face, sortie_icon_new ("list-add-symbolic"));
  gtk_box_append (face, gtk_label_new (is_effect ? _ ("Add Effect") : _ ("Add")));
  /* Translators: %s is the name of a list. */
  name_button (button, g_strdup_printf (_ ("Add to %s"), name));
  sortie_spot_attach (button, card, path, SORTIE_SPOT_CONTROL, show_room);

  if (asks)
    {
      g_autofree char *chosen = g_strconcat (path, is_effect ? "/0/kind" : NULL, NULL);

      sortie_picker_offer (GTK_MENU_BUTTON (button), chosen, field->type != SORTIE_FIELD_CARD,
                           add_choice);
    }
  else
    g_signal_connect (button, "clicked", G_CALLBACK (add_record), NULL);

  return button;
}

static void
move_item (GSimpleAction *action, GVariant *parameter, gpointer button)
{
  SortieSpot *spot = sortie_spot_of (button);
  g_autofree char *list = sortie_path_parent (spot->path);
  int index = sortie_path_index (spot->path);
  int by = g_str_equal (g_action_get_name (G_ACTION (action)), "earlier") ? -1 : 1;

  sortie_draft_card_move_item (spot->card, list, index, index + by);
}

static void
remove_item (GSimpleAction *action, GVariant *parameter, gpointer button)
{
  SortieSpot *spot = sortie_spot_of (button);
  g_autofree char *list = sortie_path_parent (spot->path);

  sortie_draft_card_remove_item (spot->card, list, sortie_path_index (spot->path));
}

static void
open_item_menu (GtkMenuButton *button, gpointer unused)
{
  static const GActionEntry entries[] = { { "earlier", move_item },
                                          { "later", move_item },
                                          { "remove", remove_item } };
  SortieSpot *spot = sortie_spot_of (button);
  g_autofree char *list = sortie_path_parent (spot->path);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GMenu) menu = g_menu_new ();
  int index = sortie_path_index (spot->path);

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), button);
  gtk_widget_insert_action_group (GTK_WIDGET (button), "item", G_ACTION_GROUP (actions));

  if (index > 0)
    g_menu_append (menu, _ ("Move _Earlier"), "item.earlier");
  if (index < sortie_draft_card_count (spot->card, list) - 1)
    g_menu_append (menu, _ ("Move _Later"), "item.later");

  g_menu_append (menu, _ ("_Remove"), "item.remove");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

/* A list of fixed length needs the menu only if a file brought too many items. */
static void
show_item_menu (SortieSpot *spot)
{
  g_autofree char *list = sortie_path_parent (spot->path);

  gtk_widget_set_visible (spot->widget, !sortie_list_is_fixed (spot->field)
                                            || sortie_draft_card_count (spot->card, list)
                                                   > spot->field->capacity);
}

GtkWidget *
sortie_item_menu_new (SortieDraftCard *card, const char *item)
{
  g_autofree char *name = sortie_report_path (sortie_draft_card_get_kind (card), item);
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic",
                                    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  /* Translators: %s is an item of a list, such as “Zone 2”. */
  name_button (button, g_strdup_printf (_ ("Move or Remove %s"), name));
  sortie_spot_attach (button, card, item, SORTIE_SPOT_DISPLAY, show_item_menu);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), open_item_menu, NULL, NULL);

  return button;
}

static void
show_token (SortieSpot *spot)
{
  g_autofree char *name = sortie_choices_name (spot->card, spot->path, NULL);

  gtk_label_set_text (GTK_LABEL (gtk_menu_button_get_child (spot->widget)), name);
  name_button (spot->widget, g_strdup_printf (_ ("Move or Remove %s"), name));
}

static void
make_token (SortieSpot *list, const char *item, GPtrArray *widgets)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *token =
      g_object_new (GTK_TYPE_MENU_BUTTON, "child", label, "always-show-arrow", TRUE, NULL);

  gtk_widget_add_css_class (token, "form-token");
  sortie_spot_label (token, list->card, item);
  sortie_spot_attach (token, list->card, item, SORTIE_SPOT_CONTROL, show_token);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (token), open_item_menu, NULL, NULL);
  g_ptr_array_add (widgets, sortie_rack_add (list->widget, item, token));
}

GtkWidget *
sortie_tokens_new (SortieDraftCard *card, const char *path)
{
  GtkWidget *rack = sortie_rack_new (0, 6);

  sortie_items_follow (rack, card, path, make_token);

  return rack;
}
