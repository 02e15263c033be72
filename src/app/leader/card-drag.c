#include "app/leader/card-drag.h"

#define OFFERED_KEY "sortie-card-offered"
#define CARD_KEY "sortie-dragged-card"

static GdkContentProvider *
on_prepare (GtkDragSource *source, double x, double y, gpointer get_card)
{
  GtkWidget *widget = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (source));
  gconstpointer card = ((SortieGetCardFunc)get_card) (widget);

  if (card == NULL)
    return NULL;

  g_autoptr (GdkPaintable) live = gtk_widget_paintable_new (widget);
  g_autoptr (GdkPaintable) picture = gdk_paintable_get_current_image (live);
  GdkContentProvider *content = gdk_content_provider_new_typed (G_TYPE_POINTER, card);

  gtk_drag_source_set_icon (source, picture, (int)x, (int)y);

  /* A drop target must decide whether to light up before it can read the content. */
  g_object_set_data (G_OBJECT (content), CARD_KEY, (gpointer)card);

  return content;
}

void
sortie_card_drag_offer (gpointer widget, SortieGetCardFunc get_card)
{
  if (g_object_get_data (widget, OFFERED_KEY) != NULL)
    return;

  GtkDragSource *source = gtk_drag_source_new ();

  g_object_set_data (widget, OFFERED_KEY, source);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (source), GTK_PHASE_CAPTURE);
  g_signal_connect (source, "prepare", G_CALLBACK (on_prepare), (gpointer)get_card);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (source));
}

static gboolean
on_accept (GtkEventController *target, GdkDrop *drop, gpointer func)
{
  GdkDrag *drag = gdk_drop_get_drag (drop);
  const SortieCard *card =
      drag != NULL ? g_object_get_data (G_OBJECT (gdk_drag_get_content (drag)), CARD_KEY) : NULL;

  return card != NULL
         && ((SortieDropFunc)func) (gtk_event_controller_get_widget (target), card, FALSE);
}

static gboolean
on_drop (GtkEventController *target, const GValue *value, double x, double y, gpointer func)
{
  g_autoptr (GtkWidget) widget = g_object_ref (gtk_event_controller_get_widget (target));

  return ((SortieDropFunc)func) (widget, g_value_get_pointer (value), TRUE);
}

void
sortie_card_drag_accept (gpointer widget, SortieDropFunc func)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_POINTER, GDK_ACTION_COPY);

  g_signal_connect (target, "accept", G_CALLBACK (on_accept), (gpointer)func);
  g_signal_connect (target, "drop", G_CALLBACK (on_drop), (gpointer)func);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (target));
}
