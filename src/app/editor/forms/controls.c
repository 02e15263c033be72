#include "app/editor/forms/controls.h"

#include "app/editor/forms/choices.h"
#include "app/editor/forms/number-entry.h"
#include "app/editor/forms/picker.h"
#include "app/rack.h"
#include "app/widgets.h"
#include "files/translation.h"

#define CHIP_KEY "sortie-chip-value"

static void
show_text (SortieSpot *spot)
{
  g_autofree char *value = sortie_draft_card_get_shown (spot->card, spot->path);
  const char *text = value != NULL ? value : "";

  if (!g_str_equal (gtk_editable_get_text (spot->widget), text))
    {
      gtk_editable_set_text (spot->widget, text);
      gtk_editable_set_position (spot->widget, 0);
    }
}

static void
type_text (SortieSpot *spot, const char *typed)
{
  g_autofree char *text = sortie_draft_card_untranslate (spot->card, spot->path, typed);

  sortie_spot_type (spot, spot->path, text);
}

static void
on_text_typed (GtkEditable *entry)
{
  type_text (sortie_spot_of (entry), gtk_editable_get_text (entry));
}

static void
show_id (SortieSpot *spot)
{
  show_text (spot);
  gtk_widget_set_sensitive (spot->widget,
                            sortie_draft_card_get_state (spot->card) == SORTIE_DRAFT_OWN);
}

/* The draft makes an id valid and unique, which must wait until all of it is typed. */
static void
commit_id (GtkEditable *entry)
{
  SortieSpot *spot = sortie_spot_of (entry);
  const char *typed = gtk_editable_get_text (entry);

  if (sortie_draft_card_get_state (spot->card) == SORTIE_DRAFT_OWN && *typed != '\0'
      && !g_str_equal (typed, sortie_draft_card_get_id (spot->card)))
    sortie_spot_choose (spot, typed);

  sortie_spot_refresh (spot);
}

static GtkWidget *
new_text (SortieDraftCard *card, const char *path, int width)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 10, "max-width-chars", width,
                                   "enable-undo", FALSE, NULL);

  if (g_str_equal (path, "id"))
    {
      GtkEventController *focus = gtk_event_controller_focus_new ();

      sortie_spot_attach (entry, card, path, SORTIE_SPOT_CONTROL, show_id);
      g_signal_connect (entry, "activate", G_CALLBACK (commit_id), NULL);
      g_signal_connect_swapped (focus, "leave", G_CALLBACK (commit_id), entry);
      gtk_widget_add_controller (entry, focus);
    }
  else
    {
      sortie_spot_attach (entry, card, path, SORTIE_SPOT_CONTROL, show_text);
      g_signal_connect (entry, "changed", G_CALLBACK (on_text_typed), NULL);
    }

  sortie_spot_label (entry, card, path);

  return entry;
}

static char *
get_prose (GtkTextView *view)
{
  char *text;

  g_object_get (gtk_text_view_get_buffer (view), "text", &text, NULL);

  return text;
}

static void
show_prose (SortieSpot *spot)
{
  g_autofree char *value = sortie_draft_card_get_shown (spot->card, spot->path);
  g_autofree char *shown = get_prose (spot->widget);
  const char *text = value != NULL ? value : "";

  if (!g_str_equal (shown, text))
    gtk_text_buffer_set_text (gtk_text_view_get_buffer (spot->widget), text, -1);
}

static void
on_prose_typed (GtkTextView *view)
{
  g_autofree char *text = get_prose (view);

  type_text (sortie_spot_of (view), text);
}

GtkWidget *
sortie_prose_new (SortieDraftCard *card, const char *path)
{
  GtkWidget *view =
      g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                    "top-margin", 6, "bottom-margin", 6, "left-margin", 8, "right-margin", 8, NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "min-content-height", 72, NULL);

  gtk_text_buffer_set_enable_undo (buffer, FALSE);
  gtk_widget_add_css_class (scroller, "form-prose");
  sortie_spot_attach (view, card, path, SORTIE_SPOT_CONTROL, show_prose);
  sortie_spot_label (view, card, path);
  g_signal_connect_object (buffer, "changed", G_CALLBACK (on_prose_typed), view, G_CONNECT_SWAPPED);

  return scroller;
}

static void
show_truth (SortieSpot *spot)
{
  g_autofree char *text = sortie_spot_read (spot);

  g_object_set (spot->widget, "active", g_strcmp0 (text, "true") == 0, NULL);
}

static void
on_truth_changed (GObject *toggle)
{
  gboolean active;

  g_object_get (toggle, "active", &active, NULL);
  sortie_spot_choose (sortie_spot_of (toggle), active ? "true" : NULL);
}

static GtkWidget *
new_truth (SortieDraftCard *card, const char *path, GType type)
{
  GtkWidget *toggle = g_object_new (type, "halign", GTK_ALIGN_CENTER, NULL);

  sortie_spot_attach (toggle, card, path, SORTIE_SPOT_CONTROL, show_truth);
  sortie_spot_label (toggle, card, path);
  g_signal_connect (toggle, "notify::active", G_CALLBACK (on_truth_changed), NULL);

  return toggle;
}

GtkWidget *
sortie_cell_new (SortieDraftCard *card, const char *path)
{
  const SortieField *field = sortie_draft_card_find_field (card, path);

  if (sortie_field_has_choices (field))
    return sortie_picker_new (card, path);
  if (field->type == SORTIE_FIELD_BOOL)
    return new_truth (card, path, GTK_TYPE_CHECK_BUTTON);

  return field->type == SORTIE_FIELD_TEXT ? new_text (card, path, 14)
                                          : sortie_number_entry_new (card, path);
}

GtkWidget *
sortie_control_new (SortieDraftCard *card, const char *path)
{
  const SortieField *field = sortie_draft_card_find_field (card, path);

  if (field->type == SORTIE_FIELD_INT)
    return sortie_number_stepper_new (card, path);
  if (field->type == SORTIE_FIELD_BOOL)
    return new_truth (card, path, GTK_TYPE_SWITCH);
  if (field->type == SORTIE_FIELD_TEXT && !sortie_field_has_choices (field))
    return new_text (card, path, 26);

  return sortie_cell_new (card, path);
}

/* The chips that are on make the value, so a click also drops a word that has no chip. */
static void
on_chip_toggled (GtkWidget *rack)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (GtkWidget *chip = gtk_widget_get_first_child (rack); chip != NULL;
       chip = gtk_widget_get_next_sibling (chip))
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (chip)))
      g_string_append_printf (text, text->len > 0 ? " %s" : "%s",
                              (const char *)g_object_get_data (G_OBJECT (chip), CHIP_KEY));

  sortie_spot_choose (sortie_spot_of (rack), text->str);
}

static GtkWidget *
add_chip (SortieRack *rack, const SortieFieldChoice *choice)
{
  GtkWidget *content = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *tick = sortie_icon_new ("object-select-symbolic");
  GtkWidget *chip =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, "tooltip-text", choice->note, NULL);

  gtk_box_append (GTK_BOX (content), tick);
  gtk_box_append (GTK_BOX (content), gtk_label_new (choice->label));
  g_object_bind_property (chip, "active", tick, "visible", G_BINDING_SYNC_CREATE);
  gtk_widget_add_css_class (chip, "form-chip");
  gtk_accessible_update_property (GTK_ACCESSIBLE (chip), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  choice->label, -1);
  g_object_set_data_full (G_OBJECT (chip), CHIP_KEY, g_strdup (choice->id), g_free);
  g_signal_connect_swapped (chip, "toggled", G_CALLBACK (on_chip_toggled), rack);

  return sortie_rack_add (rack, choice->id, chip);
}

static void
show_chips (SortieSpot *spot)
{
  g_autoptr (GArray) choices = sortie_choices_list (spot->card, spot->path);
  g_autofree char *text = sortie_spot_read (spot);
  g_auto (GStrv) values = g_strsplit (text != NULL ? text : "", " ", -1);

  for (guint i = 0; i < choices->len; i++)
    {
      const SortieFieldChoice *choice = &g_array_index (choices, SortieFieldChoice, i);
      GtkWidget *chip = sortie_rack_keep (spot->widget, choice->id);
      gboolean active = g_strv_contains ((const char *const *)values, choice->id);

      if (chip == NULL)
        chip = add_chip (spot->widget, choice);

      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (chip), active);
      gtk_widget_set_visible (chip, active || choice->fits);
    }

  sortie_rack_finish (spot->widget);
}

GtkWidget *
sortie_chips_new (SortieDraftCard *card, const char *path)
{
  GtkWidget *rack = sortie_rack_new (0, 6);

  sortie_widget_set_class (rack, "numeric",
                           sortie_draft_card_find_field (card, path)->type == SORTIE_FIELD_INT);

  sortie_spot_attach (rack, card, path, SORTIE_SPOT_CONTROL, show_chips);
  sortie_spot_label (rack, card, path);

  return rack;
}
