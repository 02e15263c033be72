#include "app/editor/forms/number-entry.h"

#include <glib/gi18n.h>

#include "app/widgets.h"
#include "report/labels.h"
#include "report/report.h"

#define DASH "-"
#define SHOWN_DASH "–"

/* As packs write it: "+1" is 1, and any dash or minus is a hyphen. */
static char *
normalize (const SortieField *field, const char *typed)
{
  GString *text = g_string_new (typed);

  g_string_replace (text, " ", "", 0);
  g_string_replace (text, "−", DASH, 0);
  g_string_replace (text, SHOWN_DASH, DASH, 0);
  g_string_replace (text, "—", DASH, 0);
  if (field->type == SORTIE_FIELD_DECIMAL)
    g_string_replace (text, ",", ".", 0);
  if (text->str[0] == '+' && g_ascii_isdigit (text->str[1]))
    g_string_erase (text, 0, 1);

  return g_string_free (text, FALSE);
}

static void
show_number (SortieSpot *spot)
{
  g_autofree char *stored = sortie_spot_read (spot);
  g_autofree char *shown = normalize (spot->field, gtk_editable_get_text (spot->widget));
  const char *value = stored != NULL ? stored : "";

  if (!g_str_equal (shown, value))
    gtk_editable_set_text (spot->widget, g_str_equal (value, DASH) ? SHOWN_DASH : value);
}

/* An empty place must not shift the numbers after it, so it holds a blank until those go too. */
static void
store_in_list (SortieSpot *spot, const char *text)
{
  g_autofree char *list = sortie_path_parent (spot->path);
  g_autofree char *blank =
      spot->field->dash ? g_strdup (DASH)
                        : g_strdup_printf ("%d", CLAMP (0, spot->field->min, spot->field->max));
  g_autoptr (GString) values = g_string_new (NULL);
  int index = sortie_path_index (spot->path);
  int count = sortie_draft_card_count (spot->card, list);
  gboolean shortens = *text == '\0' && index >= count - 1;
  gsize end = 0;

  for (int i = 0; i < MAX (count, index + 1); i++)
    {
      g_autofree char *item = sortie_path_item (list, i);
      g_autofree char *old = sortie_draft_card_get (spot->card, item);
      const char *value = i == index ? text : old;

      if (value == NULL || *value == '\0')
        value = blank;

      g_string_append_printf (values, i > 0 ? " %s" : "%s", value);
      if (!shortens || !g_str_equal (value, blank))
        end = values->len;
    }

  sortie_spot_type (spot, list, g_string_truncate (values, end)->str);
}

static void
on_typed (GtkEditable *entry)
{
  SortieSpot *spot = sortie_spot_of (entry);
  g_autofree char *text = normalize (spot->field, gtk_editable_get_text (entry));

  if (spot->field->capacity > 0)
    store_in_list (spot, text);
  else
    sortie_spot_type (spot, spot->path, text);
}

static gboolean
step (GtkWidget *entry, int by)
{
  const SortieField *field = sortie_spot_of (entry)->field;
  g_autofree char *text = normalize (field, gtk_editable_get_text (GTK_EDITABLE (entry)));
  gboolean blank = *text == '\0' || g_str_equal (text, DASH);
  double number = g_ascii_strtod (text, NULL) + (blank && field->dash ? 0 : by);
  char stepped[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (stepped, sizeof stepped, "%.8g", CLAMP (number, field->min, field->max));
  gtk_editable_set_text (GTK_EDITABLE (entry),
                         field->dash && by < 0 && (blank || number < field->min) ? SHOWN_DASH
                                                                                 : stepped);
  gtk_editable_set_position (GTK_EDITABLE (entry), -1);

  return TRUE;
}

static gboolean
on_key (GtkWidget *entry, guint key)
{
  return (key == GDK_KEY_Up || key == GDK_KEY_Down) && step (entry, key == GDK_KEY_Up ? 1 : -1);
}

static void
step_up (GtkWidget *entry)
{
  step (entry, 1);
}

static void
step_down (GtkWidget *entry)
{
  step (entry, -1);
}

static char *
describe_range (const SortieField *field)
{
  g_autofree char *least = sortie_report_numbers (&field->min, 1);
  g_autofree char *most = sortie_report_numbers (&field->max, 1);

  return g_strdup_printf (
      field->dash ? _ ("From %1$s to %2$s, or a dash") : _ ("From %1$s to %2$s"), least, most);
}

GtkWidget *
sortie_number_entry_new (SortieDraftCard *card, const char *path)
{
  const SortieField *field = sortie_draft_card_find_field (card, path);
  int width = field->type == SORTIE_FIELD_DECIMAL ? 7 : field->max > 999 ? 4 : 3;
  g_autofree char *range = describe_range (field);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", width, "max-width-chars", width,
                                   "xalign", 0.5, "enable-undo", FALSE, "input-purpose",
                                   GTK_INPUT_PURPOSE_NUMBER, "tooltip-text", range, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  if (!field->required && field->capacity == 0)
    gtk_entry_set_placeholder_text (GTK_ENTRY (entry), field->dash ? SHOWN_DASH : "0");

  gtk_widget_add_css_class (entry, "numeric");
  sortie_spot_attach (entry, card, path, SORTIE_SPOT_CONTROL, show_number);
  sortie_spot_label (entry, card, path);
  g_signal_connect (entry, "changed", G_CALLBACK (on_typed), NULL);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), entry);
  gtk_widget_add_controller (entry, keys);

  return entry;
}

/* The arrow keys do its work, so Tab passes it by. It takes over @name. */
static GtkWidget *
new_step_button (GtkWidget *entry, const char *icon, char *name, GCallback callback)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "focusable", FALSE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_signal_connect_swapped (button, "clicked", callback, entry);
  g_free (name);

  return button;
}

GtkWidget *
sortie_number_stepper_new (SortieDraftCard *card, const char *path)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  GtkWidget *entry = sortie_number_entry_new (card, path);
  g_autofree char *name = sortie_report_path (sortie_draft_card_get_kind (card), path);

  g_object_set (entry, "width-chars", 4, "max-width-chars", 4, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (box), "linked");
  gtk_box_append (box, new_step_button (entry, "list-remove-symbolic",
                                        /* Translators: %s is the name of a field. */
                                        g_strdup_printf (_ ("Decrease: %s"), name),
                                        G_CALLBACK (step_down)));
  gtk_box_append (box, entry);
  gtk_box_append (box, new_step_button (entry, "list-add-symbolic",
                                        /* Translators: %s is the name of a field. */
                                        g_strdup_printf (_ ("Increase: %s"), name),
                                        G_CALLBACK (step_up)));

  return GTK_WIDGET (box);
}
