#include "app/galley.h"

#define MAX_ITEMS 2000

typedef struct
{
  GHashTable *items;
  GQueue by_age;
  guint serial; /* of the context, which changes with the desktop's font settings */
} Galley;

static GtkWidget *
get_owner (GtkWidget *widget)
{
  GtkWidget *root = GTK_WIDGET (gtk_widget_get_root (widget));

  return root != NULL ? root : widget;
}

PangoContext *
sortie_galley_get_context (GtkWidget *widget)
{
  return gtk_widget_get_pango_context (get_owner (widget));
}

static void
free_galley (gpointer data)
{
  Galley *galley = data;

  g_hash_table_unref (galley->items);
  g_queue_clear (&galley->by_age);
  g_free (galley);
}

static Galley *
get_galley (const SortieGalleyKind *kind, GtkWidget *widget)
{
  GObject *owner = G_OBJECT (get_owner (widget));
  Galley *galley = g_object_get_data (owner, kind->name);
  guint serial = pango_context_get_serial (sortie_galley_get_context (widget));

  if (galley != NULL && galley->serial == serial)
    return galley;

  galley = g_new0 (Galley, 1);
  galley->items = g_hash_table_new_full (kind->hash, kind->equal, kind->free, NULL);
  galley->serial = serial;
  g_object_set_data_full (owner, kind->name, galley, free_galley);

  return galley;
}

gpointer
sortie_galley_find (const SortieGalleyKind *kind, GtkWidget *widget, gconstpointer wanted)
{
  return g_hash_table_lookup (get_galley (kind, widget)->items, wanted);
}

gpointer
sortie_galley_keep (const SortieGalleyKind *kind, GtkWidget *widget, gpointer item)
{
  Galley *galley = get_galley (kind, widget);

  if (galley->by_age.length == MAX_ITEMS)
    g_hash_table_remove (galley->items, g_queue_pop_head (&galley->by_age));

  g_hash_table_add (galley->items, item);
  g_queue_push_tail (&galley->by_age, item);

  return item;
}
