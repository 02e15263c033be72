#include "census.h"

#include <malloc.h>

static GObjectClass plain;
static GHashTable *counts; /* by the name of a type */
static GMutex mutex;

static void
add (GType type, int amount)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  gpointer name = (gpointer)g_type_name (type);

  g_hash_table_insert (
      counts, name,
      GINT_TO_POINTER (GPOINTER_TO_INT (g_hash_table_lookup (counts, name)) + amount));
}

static GObject *
construct (GType type, guint n_properties, GObjectConstructParam *properties)
{
  add (type, 1);

  return plain.constructor (type, n_properties, properties);
}

static void
finalize (GObject *object)
{
  add (G_OBJECT_TYPE (object), -1);
  plain.finalize (object);
}

/* Every class inherits these two, or chains up to them. */
void
census_begin (void)
{
  GObjectClass *object_class = g_type_class_ref (G_TYPE_OBJECT);

  counts = g_hash_table_new (NULL, NULL);
  plain = *object_class;
  object_class->constructor = construct;
  object_class->finalize = finalize;
}

static void
print_count (gpointer name, gpointer count, gpointer round)
{
  if (count != NULL)
    g_print ("objects\t%d\t%s\t%d\n", GPOINTER_TO_INT (round), (char *)name,
             GPOINTER_TO_INT (count));
}

void
census_print (int round)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  struct mallinfo2 heap = mallinfo2 ();

  g_hash_table_foreach (counts, print_count, GINT_TO_POINTER (round));
  g_print ("heap\t%d\t%zu\n", round, heap.uordblks + heap.hblkhd);
}
