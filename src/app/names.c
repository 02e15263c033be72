#include "app/names.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/widgets.h"

static void
collect_text (GtkWidget *widget, GString *text)
{
  if (!gtk_widget_get_visible (widget) || !gtk_widget_get_child_visible (widget))
    return;

  /* A menu item's shortcut is no part of its name. */
  if (g_str_equal (gtk_widget_get_css_name (widget), "accelerator"))
    return;

  if (GTK_IS_LABEL (widget) && *gtk_label_get_text (GTK_LABEL (widget)) != '\0')
    g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "",
                            gtk_label_get_text (GTK_LABEL (widget)));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (!GTK_IS_POPOVER (child))
      collect_text (child, text);
}

/* These are the only way to ask, whatever their prefix. */
static gboolean
has_label (GtkWidget *widget)
{
  return gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL);
}

static gboolean
is_labelled (GtkWidget *widget)
{
  return gtk_test_accessible_has_relation (GTK_ACCESSIBLE (widget),
                                           GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

static gboolean
is_container (GtkWidget *widget)
{
  return GTK_IS_SCROLLED_WINDOW (widget) || GTK_IS_SCROLLABLE (widget) || GTK_IS_LIST_BOX (widget)
         || GTK_IS_FLOW_BOX (widget);
}

static void
name_by_content (GtkWidget *widget)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *placeholder = NULL;

  if (GTK_IS_ENTRY (widget) || GTK_IS_SEARCH_ENTRY (widget))
    g_object_get (widget, "placeholder-text", &placeholder, NULL);
  else if (!is_container (widget))
    collect_text (widget, text);

  const char *otherwise = placeholder != NULL ? placeholder : gtk_widget_get_tooltip_text (widget);

  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  text->len == 0 && otherwise != NULL ? otherwise : text->str, -1);
}

/* The content may have changed, as in a list that uses its rows again. */
static void
state_changed (GtkWidget *widget, GtkStateFlags before)
{
  if (gtk_widget_get_state_flags (widget) & ~before & GTK_STATE_FLAG_FOCUSED)
    name_by_content (widget);
}

static void
keep_named_by_content (GtkWidget *widget)
{
  g_signal_connect (widget, "state-flags-changed", G_CALLBACK (state_changed), NULL);
  g_signal_connect_after (widget, "notify::label", G_CALLBACK (name_by_content), NULL);
  name_by_content (widget);
}

/* It is the button within that takes the focus. */
static gboolean
has_inner_button (GtkWidget *widget)
{
  return GTK_IS_MENU_BUTTON (widget) || GTK_IS_DROP_DOWN (widget);
}

static gboolean
is_menu_item (GtkWidget *widget)
{
  return g_str_equal (gtk_widget_get_css_name (widget), "modelbutton");
}

/* GTK would keep the underscore of a mnemonic, or follow a relation to a label that has no name. */
static gboolean
is_misnamed (GtkWidget *widget)
{
  if (is_menu_item (widget))
    return TRUE;

  return GTK_IS_BUTTON (widget)
         && (gtk_button_get_use_underline (GTK_BUTTON (widget))
             || gtk_widget_get_ancestor (widget, ADW_TYPE_VIEW_SWITCHER) != NULL);
}

/* GTK gives it only an icon. */
static gboolean
is_shortcuts_search (GtkWidget *widget)
{
  return GTK_IS_SHORTCUTS_WINDOW (gtk_widget_get_root (widget)) && GTK_IS_TOGGLE_BUTTON (widget)
         && gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL;
}

static void
mend (gpointer data)
{
  g_autoptr (GtkWidget) widget = data;
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (!gtk_widget_get_mapped (widget) || g_object_get_data (data, "name-mended") != NULL)
    return;

  g_object_set_data (data, "name-mended", widget);

  if (is_shortcuts_search (widget))
    sortie_widget_set_name (widget, _ ("Search"));

  if (has_inner_button (parent) && has_label (parent) && !has_label (widget))
    gtk_accessible_update_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                    parent, NULL, -1);
  else if (has_inner_button (widget) && !has_label (widget)
           && has_label (gtk_widget_get_first_child (widget)))
    gtk_accessible_update_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                    gtk_widget_get_first_child (widget), NULL, -1);
  else if (is_misnamed (widget) || (!has_label (widget) && !is_labelled (widget)))
    keep_named_by_content (widget);
  else if ((GTK_IS_BUTTON (widget) || GTK_IS_SWITCH (widget)) && has_label (widget))
    /* With both, GTK 4.8 says the name twice, and GTK 4.22 says only the visible text. */
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

/* A list's row gets its content after it is mapped. */
static gboolean
widget_mapped (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GtkWidget *widget = g_value_get_object (values);

  if ((gtk_widget_get_focusable (widget) || GTK_IS_BUTTON (widget) || GTK_IS_EDITABLE (widget)
       || has_inner_button (widget))
      && g_object_get_data (G_OBJECT (widget), "name-mended") == NULL)
    g_timeout_add_once (0, mend, g_object_ref (widget));

  return TRUE;
}

void
sortie_names_mend (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, widget_mapped, NULL,
                              NULL);
}
