#include "app/rule-popover.h"

#include <glib/gi18n.h>

#include "app/face/face.h"
#include "app/help.h"
#include "app/rack.h"
#include "app/update.h"
#include "app/widgets.h"

#define NOTE_KEY "sortie-rule-note"
#define FOCUS_KEY "sortie-former-focus"
#define TEXT_WIDTH 42  /* in characters */
#define MAX_HEIGHT 320 /* in pixels: half of the smallest window */

static const SortieRuleNote *
get_note (gpointer widget)
{
  return g_object_get_data (widget, NOTE_KEY);
}

void
sortie_widget_set_rule (gpointer widget, SortieRuleNote note)
{
  g_object_set_data_full (widget, NOTE_KEY, g_memdup2 (&note, sizeof note), g_free);
}

static void
term_clicked (GtkWidget *widget)
{
  if (gtk_widget_get_ancestor (widget, GTK_TYPE_BUTTON) == NULL)
    sortie_rule_popover_show (widget);
}

void
sortie_widget_set_term (gpointer widget, const SortieRules *rules, SortieRef word)
{
  SortieRuleNote note = sortie_report_note_word (rules, word);

  if (get_note (widget) == NULL)
    {
      GtkGesture *click = gtk_gesture_click_new ();

      g_signal_connect_swapped (click, "released", G_CALLBACK (term_clicked), widget);
      gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
    }

  if (gtk_widget_get_tooltip_text (widget) == NULL)
    sortie_widget_update_tooltip (widget, note.text);

  sortie_widget_set_rule (widget, note);
}

void
sortie_rack_put_term (SortieRack *rack,
                      const char *icon,
                      const char *text,
                      const char *style,
                      const SortieRules *rules,
                      SortieRef word)
{
  const char *meaning = sortie_report_note_word (rules, word).text;

  sortie_widget_set_term (sortie_rack_put_chip (rack, icon, text, style, meaning), rules, word);
}

static void
add_note (const SortieRuleNote *note, gpointer user_data)
{
  GArray *notes = user_data;

  if (note == NULL || note->title == NULL)
    return;

  for (guint i = 0; i < notes->len; i++)
    if (g_array_index (notes, SortieRuleNote, i).text == note->text)
      return;

  g_array_append_val (notes, *note);
}

static void
collect_notes (GtkWidget *widget, GArray *notes)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  add_note (get_note (widget), notes);
  if (SORTIE_IS_FACE (widget))
    sortie_face_foreach_note (SORTIE_FACE (widget), add_note, notes);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect_notes (child, notes);
}

static void
read_on (GtkWidget *button)
{
  sortie_help_open (button, get_note (button)->place);
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_native (button)));
}

static GtkWidget *
new_entry (const SortieRuleNote *note)
{
  GtkBox *entry = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  GtkWidget *text = sortie_paragraph_new (note->text, NULL);
  /* Translators: a button under a short explanation. It opens the full rule in the help. */
  GtkWidget *more = gtk_button_new_with_label (_ ("More in the Help"));
  g_autofree char *spoken = g_strjoin ("\n", note->title, note->text, NULL);

  g_object_set (text, "width-chars", TEXT_WIDTH, "max-width-chars", TEXT_WIDTH, NULL);
  g_object_set (more, "halign", GTK_ALIGN_END, "has-frame", FALSE, NULL);
  gtk_widget_add_css_class (more, "accent");

  /* The button takes the focus, so a screen reader gets the rule from it. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (more), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  spoken, -1);
  sortie_widget_set_rule (more, *note);
  g_signal_connect (more, "clicked", G_CALLBACK (read_on), NULL);

  gtk_box_append (entry, sortie_paragraph_new (note->title, "heading"));
  gtk_box_append (entry, text);
  gtk_box_append (entry, more);

  return sortie_help_set_place (entry, note->place);
}

static GtkWidget *
new_entries (GArray *notes)
{
  GtkBox *entries = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  6, "margin-top", 6, "margin-start", 6, "margin-end", 6, NULL);

  for (guint i = 0; i < notes->len; i++)
    gtk_box_append (entries, new_entry (&g_array_index (notes, SortieRuleNote, i)));

  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "child", entries, "scroll-to-focus", TRUE, NULL);

  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "max-content-height",
                       MAX_HEIGHT, NULL);
}

static void
popover_closed (GtkWidget *popover)
{
  GtkWidget *focus = g_object_get_data (G_OBJECT (popover), FOCUS_KEY);

  if (focus != NULL && gtk_widget_get_mapped (focus))
    gtk_widget_grab_focus (focus);

  gtk_widget_unparent (popover);
}

gboolean
sortie_rule_popover_show (GtkWidget *widget)
{
  g_autoptr (GArray) notes = g_array_new (FALSE, FALSE, sizeof (SortieRuleNote));
  GtkWidget *parent = GTK_WIDGET (gtk_widget_get_native (widget));
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  graphene_rect_t at;

  collect_notes (widget, notes);
  if (notes->len == 0 || !gtk_widget_compute_bounds (widget, parent, &at))
    return FALSE;

  /* @widget may be scrolled out of sight, and a popover cannot point off the screen. */
  graphene_rect_t shown = GRAPHENE_RECT_INIT (0, 0, (float)gtk_widget_get_width (parent),
                                              (float)gtk_widget_get_height (parent));

  if (!graphene_rect_intersection (&at, &shown, &at))
    graphene_rect_init (&at, shown.size.width / 2, shown.size.height / 2, 1, 1);

  /* As a child of @widget it would take on its style, and pass its clicks and keys up to it. */
  GtkWidget *popover = g_object_new (
      GTK_TYPE_POPOVER, "child", new_entries (notes), "position",
      at.origin.y * 2 > (float)gtk_widget_get_height (parent) ? GTK_POS_TOP : GTK_POS_BOTTOM,
      "pointing-to",
      &(GdkRectangle){ (int)at.origin.x, (int)at.origin.y, (int)at.size.width,
                       (int)at.size.height },
      NULL);

  if (focus != NULL)
    g_object_set_data_full (G_OBJECT (popover), FOCUS_KEY, g_object_ref (focus), g_object_unref);

  gtk_widget_set_parent (popover, parent);
  g_signal_connect (popover, "closed", G_CALLBACK (popover_closed), NULL);
  g_signal_connect_object (widget, "unmap", G_CALLBACK (gtk_popover_popdown), popover,
                           G_CONNECT_SWAPPED);
  gtk_popover_popup (GTK_POPOVER (popover));

  return TRUE;
}

static void
rule_clicked (GtkWidget *button)
{
  sortie_rule_popover_show (button);
}

GtkWidget *
sortie_card_rules_new (const SortieRules *rules, const SortieCard *card)
{
  g_autoptr (GArray) notes = sortie_report_list_card_notes (rules, card);
  SortieRack *rack = SORTIE_RACK (sortie_rack_new (0, 4));

  gtk_accessible_update_property (GTK_ACCESSIBLE (rack), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Rules in Brief"), -1);

  for (guint i = 0; i < notes->len; i++)
    {
      const SortieRuleNote *note = &g_array_index (notes, SortieRuleNote, i);
      GtkWidget *button = gtk_button_new ();

      gtk_button_set_child (GTK_BUTTON (button),
                            g_object_new (ADW_TYPE_BUTTON_CONTENT, "icon-name",
                                          "help-about-symbolic", "label", note->title, NULL));
      gtk_widget_add_css_class (button, "caption");
      gtk_widget_add_css_class (button, "flat");
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      note->title, -1);
      sortie_widget_set_rule (button, *note);
      g_signal_connect (button, "clicked", G_CALLBACK (rule_clicked), NULL);
      sortie_rack_add (rack, note->title, button);
    }

  sortie_rack_finish (rack);

  return GTK_WIDGET (rack);
}
