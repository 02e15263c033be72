#include "app/strayed-focus.h"

#include <gtk/gtk.h>

#define WATCHED_KEY "sortie-focus-watched"

static gboolean
may_open_popover (GtkWidget *focus, guint key, GdkModifierType modifiers)
{
  if (key == GDK_KEY_Menu)
    return TRUE;
  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  if (key == GDK_KEY_F1 || key == GDK_KEY_F10)
    return (modifiers & GDK_SHIFT_MASK) != 0;

  return !GTK_IS_EDITABLE (focus) && !GTK_IS_TEXT_VIEW (focus)
         && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space
             || key == GDK_KEY_F2);
}

static gboolean
has_strayed (GtkWidget *focus, GtkWidget *window)
{
  graphene_rect_t place;
  graphene_rect_t room;

  return gtk_widget_compute_bounds (focus, window, &place)
         && gtk_widget_compute_bounds (window, window, &room) && place.size.height > 0
         && !graphene_rect_intersection (&place, &room, NULL);
}

/* Returns whether it had to move. */
static gboolean
reveal (GtkAdjustment *scroll, float start, float length)
{
  double value = gtk_adjustment_get_value (scroll);

  gtk_adjustment_clamp_page (scroll, value + start, value + start + length);

  return gtk_adjustment_get_value (scroll) != value;
}

static gboolean
bring_back (GtkWidget *focus)
{
  graphene_rect_t place;

  for (GtkWidget *outer = focus; outer != NULL; outer = gtk_widget_get_parent (outer))
    if (GTK_IS_SCROLLED_WINDOW (outer) && gtk_widget_compute_bounds (focus, outer, &place))
      {
        GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW (outer);
        gboolean across = reveal (gtk_scrolled_window_get_hadjustment (scroller), place.origin.x,
                                  place.size.width);

        if (reveal (gtk_scrolled_window_get_vadjustment (scroller), place.origin.y,
                    place.size.height)
            || across)
          return TRUE;
      }

  return FALSE;
}

static gboolean
key_pressed (GtkWindow *window, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  return focus != NULL && gtk_widget_get_native (focus) == GTK_NATIVE (window)
         && may_open_popover (focus, key, modifiers) && has_strayed (focus, GTK_WIDGET (window))
         && bring_back (focus);
}

static gboolean
widget_realized (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  gpointer widget = g_value_get_object (values);

  if (GTK_IS_WINDOW (widget) && g_object_get_data (widget, WATCHED_KEY) == NULL)
    {
      GtkEventController *keys = gtk_event_controller_key_new ();

      gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
      g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed), widget);
      g_object_set_data (widget, WATCHED_KEY, keys);
      gtk_widget_add_controller (widget, keys);
    }

  return TRUE;
}

void
sortie_strayed_focus_mend (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, widget_realized,
                              NULL, NULL);
}
