#include "app/scrolling.h"

#include <gtk/gtk.h>

#define WATCHED_KEY "sortie-scrolling-watched"
#define ROWS_KEY "sortie-scrolling-rows"

/* A key that would act on a control outside the window only brings the control back. */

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

static void
watch_keys (GtkWidget *window)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed), window);
  gtk_widget_add_controller (window, keys);
}

/* A popover closes when what it points at is scrolled out of sight. */

/* By the scroll's value, which the places of the widgets follow only at the next frame. */
static gboolean
is_scrolled_out (GtkWidget *anchor, GtkViewport *viewport)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  graphene_rect_t place;

  if (!gtk_widget_compute_bounds (anchor, gtk_viewport_get_child (viewport), &place))
    return FALSE;

  double top = place.origin.y - gtk_adjustment_get_value (scroll);

  return top + place.size.height < 0 || top > gtk_adjustment_get_page_size (scroll);
}

static void
close_if_lost (GtkWidget *popover)
{
  GtkWidget *anchor = gtk_widget_get_parent (popover);

  for (GtkWidget *outer = anchor; outer != NULL; outer = gtk_widget_get_parent (outer))
    if (GTK_IS_VIEWPORT (outer) && is_scrolled_out (anchor, GTK_VIEWPORT (outer)))
      {
        gtk_widget_set_visible (popover, FALSE);
        return;
      }
}

static gboolean
frame_began (GtkWidget *anchor, GdkFrameClock *clock, gpointer popover)
{
  close_if_lost (popover);

  return G_SOURCE_REMOVE;
}

/* The click that opens it may have come between a scroll and its frame. */
static void
check_at_next_frame (GtkWidget *popover)
{
  gtk_widget_add_tick_callback (gtk_widget_get_parent (popover), frame_began,
                                g_object_ref (popover), g_object_unref);
}

static void
watch_anchor (GtkWidget *popover)
{
  g_signal_connect (popover, "map", G_CALLBACK (check_at_next_frame), NULL);

  for (GtkWidget *outer = popover; outer != NULL; outer = gtk_widget_get_parent (outer))
    if (GTK_IS_VIEWPORT (outer))
      g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (outer)),
                               "value-changed", G_CALLBACK (close_if_lost), popover,
                               G_CONNECT_SWAPPED);
}

/* A list stops gliding when it loses rows. */

static void
stop_gliding (GtkScrollable *list, guint position, guint n_removed)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (list);
  gpointer scroller = gtk_widget_get_ancestor (GTK_WIDGET (list), GTK_TYPE_SCROLLED_WINDOW);

  if (n_removed == 0 || scroller == NULL)
    return;

  /* The first ends the glide of a key or a scroll bar, and the second that of a flick. */
  gtk_adjustment_set_value (scroll, gtk_adjustment_get_value (scroll));
  gtk_scrolled_window_set_kinetic_scrolling (scroller, FALSE);
  gtk_scrolled_window_set_kinetic_scrolling (scroller, TRUE);
}

static void
watch_rows (GtkListView *list)
{
  GSignalGroup *rows = g_signal_group_new (G_TYPE_LIST_MODEL);

  g_signal_group_connect_object (rows, "items-changed", G_CALLBACK (stop_gliding), list,
                                 G_CONNECT_SWAPPED);
  g_object_bind_property (list, "model", rows, "target", G_BINDING_SYNC_CREATE);
  g_object_set_data_full (G_OBJECT (list), ROWS_KEY, rows, g_object_unref);
}

static gboolean
widget_realized (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  gpointer widget = g_value_get_object (values);

  if (!(GTK_IS_WINDOW (widget) || GTK_IS_POPOVER (widget) || GTK_IS_LIST_VIEW (widget))
      || g_object_get_data (widget, WATCHED_KEY) != NULL)
    return TRUE;

  g_object_set_data (widget, WATCHED_KEY, widget);

  if (GTK_IS_WINDOW (widget))
    watch_keys (widget);
  else if (GTK_IS_POPOVER (widget))
    watch_anchor (widget);
  else
    watch_rows (widget);

  return TRUE;
}

void
sortie_scrolling_mend (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, widget_realized,
                              NULL, NULL);
}
