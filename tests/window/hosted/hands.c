#include "hands.h"

#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>

static Display *
get_display (void)
{
  return gdk_x11_display_get_xdisplay (gdk_display_get_default ());
}

static Window
get_xid (GtkNative *native)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (native));
}

void
hands_focus (GtkWindow *window)
{
  Window xid = get_xid (GTK_NATIVE (window));

  XMoveWindow (get_display (), xid, 0, 0);
  if (gtk_window_is_active (window))
    return;

  XRaiseWindow (get_display (), xid);
  XSetInputFocus (get_display (), xid, RevertToNone, CurrentTime);
}

graphene_point_t
hands_locate (GtkWidget *widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  double left, top;

  gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), x, y, &x, &y);
  gtk_native_get_surface_transform (native, &left, &top);

  /* A window is at the screen's corner, and a popover knows its place in its parent. */
  for (GdkSurface *surface = gtk_native_get_surface (native); GDK_IS_POPUP (surface);
       surface = gdk_popup_get_parent (GDK_POPUP (surface)))
    {
      left += gdk_popup_get_position_x (GDK_POPUP (surface));
      top += gdk_popup_get_position_y (GDK_POPUP (surface));
    }

  return GRAPHENE_POINT_INIT (left + x, top + y);
}

void
hands_move (graphene_point_t point)
{
  XTestFakeMotionEvent (get_display (), -1, (int)point.x, (int)point.y, CurrentTime);
}

void
hands_set_button (guint button, gboolean is_down)
{
  XTestFakeButtonEvent (get_display (), button, is_down, CurrentTime);
}

void
hands_click (guint button)
{
  hands_set_button (button, TRUE);
  hands_set_button (button, FALSE);
}

static void
set_key (guint keyval, gboolean is_down)
{
  XTestFakeKeyEvent (get_display (), XKeysymToKeycode (get_display (), keyval), is_down,
                     CurrentTime);
}

static void
set_modifiers (GdkModifierType modifiers, gboolean are_down)
{
  if (modifiers & GDK_CONTROL_MASK)
    set_key (GDK_KEY_Control_L, are_down);
  if (modifiers & GDK_ALT_MASK)
    set_key (GDK_KEY_Alt_L, are_down);
  if (modifiers & GDK_SHIFT_MASK)
    set_key (GDK_KEY_Shift_L, are_down);
}

static void
strike (guint keyval, GdkModifierType modifiers)
{
  g_autofree GdkKeymapKey *keys = NULL;
  int n_keys;

  if (!gdk_display_map_keyval (gdk_display_get_default (), keyval, &keys, &n_keys))
    g_error ("The keyboard has no %s", gdk_keyval_name (keyval));

  if (keys[0].level == 1)
    modifiers |= GDK_SHIFT_MASK;

  set_modifiers (modifiers, TRUE);
  set_key (keyval, TRUE);
  set_key (keyval, FALSE);
  set_modifiers (modifiers, FALSE);
}

void
hands_press (const char *accelerator)
{
  guint keyval;
  GdkModifierType modifiers;

  if (!gtk_accelerator_parse (accelerator, &keyval, &modifiers))
    g_error ("%s is no key", accelerator);

  strike (keyval, modifiers);
}

void
hands_type (const char *ascii)
{
  for (; *ascii != '\0'; ascii++)
    strike (gdk_unicode_to_keyval (*ascii), 0);
}

void
hands_finish (void)
{
  gdk_display_sync (gdk_display_get_default ());
}
