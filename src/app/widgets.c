#include "app/widgets.h"

#include <glib/gi18n.h>

#include "app/announce.h"
#include "app/column.h"
#include "app/paragraph-layout.h"
#include "app/update.h"
#include "report/report.h"

#define LONGEST_LINE 26 /* of a button, in characters */

GtkWidget *
sortie_chip_new (const char *label, const char *css_class, const char *tooltip)
{
  GtkWidget *chip = g_object_new (GTK_TYPE_LABEL, "label", label, "halign", GTK_ALIGN_START,
                                  "valign", GTK_ALIGN_CENTER, NULL);

  sortie_widget_update_tooltip (chip, tooltip);
  gtk_widget_add_css_class (chip, "chip");
  if (css_class != NULL)
    gtk_widget_add_css_class (chip, css_class);

  return chip;
}

GtkWidget *
sortie_label_new (const char *text, const char *css_classes)
{
  GtkWidget *label = gtk_label_new (text);
  g_auto (GStrv) classes = g_strsplit (css_classes != NULL ? css_classes : "", " ", -1);

  gtk_label_set_xalign (GTK_LABEL (label), 0);
  gtk_widget_set_css_classes (label, (const char **)classes);

  return label;
}

GtkWidget *
sortie_paragraph_new (const char *text, const char *css_classes)
{
  GtkWidget *label = sortie_label_new (text, css_classes);

  g_object_set (label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  gtk_widget_set_layout_manager (label, g_object_new (SORTIE_TYPE_PARAGRAPH_LAYOUT, NULL));

  return label;
}

GtkWidget *
sortie_icon_new (const char *icon_name)
{
  return g_object_new (GTK_TYPE_IMAGE, "icon-name", icon_name, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

void
sortie_label_take_text (GtkLabel *label, char *text)
{
  gtk_label_set_text (label, text);
  g_free (text);
}

void
sortie_box_clear (GtkBox *box)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL)
    gtk_box_remove (box, child);
}

void
sortie_widget_set_name (GtkWidget *widget, const char *name)
{
  /* A relation, such as a button has to its text, would come before the name. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  sortie_widget_update_tooltip (widget, name);
}

void
sortie_widget_set_class (GtkWidget *widget, const char *css_class, gboolean has_class)
{
  if (has_class)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

static GtkWidget *
new_lines (void)
{
  /* The press goes to the button, whichever line it is on. */
  GtkBox *lines =
      g_object_new (SORTIE_TYPE_COLUMN, "valign", GTK_ALIGN_CENTER, "can-target", FALSE, NULL);
  GtkWidget *text = sortie_paragraph_new (NULL, NULL);

  g_object_set (text, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_box_append (lines, text);
  gtk_box_append (lines, g_object_new (GTK_TYPE_LABEL, "css-classes",
                                       (const char *[]){ "caption", NULL }, NULL));

  return GTK_WIDGET (lines);
}

void
sortie_button_set_lines (GtkButton *button, const char *label, const char *note)
{
  if (!GTK_IS_BOX (gtk_button_get_child (button)))
    gtk_button_set_child (button, new_lines ());

  GtkWidget *text = gtk_widget_get_first_child (gtk_button_get_child (button));
  GtkWidget *caption = gtk_widget_get_next_sibling (text);
  int length = (int)g_utf8_strlen (label, -1);

  /* A long label takes two lines. Left to itself it would take one for each word. */
  int width = length > LONGEST_LINE ? length / 2 + 4 : -1;

  g_object_set (text, "label", label, "wrap", width > 0, "width-chars", width, "max-width-chars",
                width, NULL);
  gtk_label_set_text (GTK_LABEL (caption), note);
  gtk_widget_set_visible (caption, note != NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, note != NULL ? note : "",
                                  -1);
}

static void
forget_toast (GObject *overlay)
{
  g_object_set_data (overlay, "toast", NULL);
}

void
sortie_toast_show (AdwToastOverlay *overlay, const char *text)
{
  AdwToast *toast = g_object_get_data (G_OBJECT (overlay), "toast");

  /* Dismissing one that is still sliding in can crash libadwaita 1.2, so it gets the new text. */
  if (toast != NULL)
    gtk_label_set_text (GTK_LABEL (adw_toast_get_custom_title (g_object_ref (toast))), text);
  else
    {
      /* A toast's own title is markup, and is cut off at one line. */
      toast = g_object_new (ADW_TYPE_TOAST, "custom-title", sortie_paragraph_new (text, "heading"),
                            NULL);
      g_object_set_data (G_OBJECT (overlay), "toast", toast);
      g_signal_connect_object (toast, "dismissed", G_CALLBACK (forget_toast), overlay,
                               G_CONNECT_SWAPPED);
    }

  /* Adding it again starts its time anew. */
  adw_toast_overlay_add_toast (overlay, toast);
  sortie_announce (GTK_WIDGET (overlay), text);
}

AdwMessageDialog *
sortie_show_message (GtkWidget *widget, const char *heading, const char *body)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));
  GtkWidget *dialog = adw_message_dialog_new (window, heading, body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  gtk_window_present (window);
  gtk_window_present (GTK_WINDOW (dialog));

  return ADW_MESSAGE_DIALOG (dialog);
}

char *
sortie_describe_day (int day, int n_days)
{
  if (day == 0)
    return g_strdup (_ ("Forming the squadron"));

  return g_strdup_printf (_ ("Day %1$d of %2$d"), day, n_days);
}

static void
classify_size (GtkWidget *widget, int width, int height)
{
  gboolean huge = width >= 2300 && height >= 1200;

  sortie_widget_set_class (widget, "huge", huge);
  sortie_widget_set_class (widget, "large", !huge && width >= 1750 && height >= 900);
}

static void
watch_surface (GtkWidget *widget)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));

  g_signal_connect_object (surface, "layout", G_CALLBACK (classify_size), widget,
                           G_CONNECT_SWAPPED);
  classify_size (widget, gdk_surface_get_width (surface), gdk_surface_get_height (surface));
}

void
sortie_widget_grow_with_window (GtkWidget *widget)
{
  g_signal_connect (widget, "realize", G_CALLBACK (watch_surface), NULL);
}

static void
choose_clicked (GtkButton *button, SortieSession *session)
{
  /* The answer may give the button another action. */
  g_autofree char *id = g_strdup (g_object_get_data (G_OBJECT (button), "action-id"));

  sortie_session_choose_id (session, id);
}

void
sortie_action_button_set (GtkWidget *button,
                          SortieSession *session,
                          const SortieAction *action,
                          const char *face)
{
  const SortieGame *game = sortie_session_get_game (session);
  const SortieQuestion *question = sortie_session_get_question (session);
  SortieActionId id = sortie_question_get_action_id (question, action);
  g_autofree char *name = sortie_report_action_briefly (game, question, action);
  g_autofree char *reason =
      action->refusal != SORTIE_ALLOWED ? sortie_report_refusal (game, question, action) : NULL;

  if (g_object_get_data (G_OBJECT (button), "action-id") == NULL)
    g_signal_connect_object (button, "clicked", G_CALLBACK (choose_clicked), session, 0);

  g_object_set_data_full (G_OBJECT (button), "action-id", g_strdup (id.text), g_free);
  sortie_widget_set_class (button, "dim-label", reason != NULL);
  sortie_widget_update_tooltip (button, reason);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  reason != NULL ? reason : "", -1);

  if (face == NULL)
    {
      gtk_button_set_label (GTK_BUTTON (button), name);
      return;
    }

  if (gtk_button_get_child (GTK_BUTTON (button)) == NULL)
    gtk_button_set_child (GTK_BUTTON (button), gtk_label_new (NULL));

  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), face);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

GtkWidget *
sortie_action_button_with_face_new (SortieSession *session,
                                    const SortieAction *action,
                                    const char *face)
{
  GtkWidget *button = gtk_button_new ();

  sortie_action_button_set (button, session, action, face);

  return button;
}

GtkWidget *
sortie_action_button_new (SortieSession *session, const SortieAction *action)
{
  return sortie_action_button_with_face_new (session, action, NULL);
}

void
sortie_cairo_set_color (cairo_t *cr, GdkRGBA color, double alpha)
{
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, alpha);
}
