/* Usage: fuzzer --reader=pack|save|csv [--seeds=FOLDER | OPTIONS OF LIBFUZZER]
 * With --seeds it only writes its seeds there. libFuzzer passes over options with two dashes. */

#include <stdlib.h>

#include "readers.h"

/* The others keep the file's structure. */
#define BYTE_MUTATION_ONE_IN 8

/* What is made from a refused file seldom loads, so the others give way to the last that did. */
#define REFUSED_PARENT_ONE_IN 8

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);
size_t LLVMFuzzerCustomMutator (guint8 *data, size_t size, size_t max_size, unsigned int seed);
size_t LLVMFuzzerMutate (guint8 *data, size_t size, size_t max_size);

static const Reader *reader = readers;
static int n_loaded;
static GHashTable *loaded; /* the files' hashes */
static GBytes *last_loaded;

static const char *
find_option (char **arguments, const char *prefix)
{
  while (*arguments != NULL && !g_str_has_prefix (*arguments, prefix))
    arguments++;

  return *arguments != NULL ? *arguments + strlen (prefix) : NULL;
}

static void
write_seeds (const char *folder)
{
  g_autoptr (GPtrArray) seeds = reader->make_seeds ();

  for (guint i = 0; i < seeds->len; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/seed-%u", folder, i);
      g_autoptr (GError) error = NULL;

      g_file_set_contents (path, g_bytes_get_data (seeds->pdata[i], NULL),
                           (gssize)g_bytes_get_size (seeds->pdata[i]), &error);
      g_assert_no_error (error);
    }
}

/* GLib would end with a trap, on which libFuzzer does not keep the input. */
static void
abort_on_message (const char *domain, GLogLevelFlags level, const char *message, gpointer user_data)
{
  if ((level & (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING)) == 0)
    return;

  g_printerr ("%s\n", message);
  abort ();
}

static void
print_loaded (void)
{
  g_printerr ("Loaded: %d\n", n_loaded);
}

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  const char *name = find_option (*argv, "--reader=");
  const char *folder = find_option (*argv, "--seeds=");

  while (reader->name != NULL && g_strcmp0 (reader->name, name) != 0)
    reader++;

  if (reader->name == NULL)
    {
      g_printerr ("Give --reader=pack, save or csv.\n");
      exit (EXIT_FAILURE);
    }

  g_log_set_default_handler (abort_on_message, NULL);

  if (folder != NULL)
    {
      write_seeds (folder);
      exit (EXIT_SUCCESS);
    }

  loaded = g_hash_table_new (NULL, NULL);

  return atexit (print_loaded);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) file = g_bytes_new (data, size);

  if (reader->read (file))
    {
      n_loaded++;
      g_hash_table_add (loaded, GUINT_TO_POINTER (g_bytes_hash (file)));
      g_bytes_unref (last_loaded);
      last_loaded = g_steal_pointer (&file);
    }

  return 0;
}

static GBytes *
choose_parent (GBytes *offered, GRand *rand)
{
  return last_loaded == NULL || g_rand_int_range (rand, 0, REFUSED_PARENT_ONE_IN) == 0
                 || g_hash_table_contains (loaded, GUINT_TO_POINTER (g_bytes_hash (offered)))
             ? offered
             : last_loaded;
}

size_t
LLVMFuzzerCustomMutator (guint8 *data, size_t size, size_t max_size, unsigned int seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GBytes) file = g_bytes_new (data, size);
  g_autoptr (GBytes) mutant = g_rand_int_range (rand, 0, BYTE_MUTATION_ONE_IN) != 0
                                  ? reader->mutate (choose_parent (file, rand), rand)
                                  : NULL;

  if (mutant == NULL || g_bytes_get_size (mutant) > max_size)
    return LLVMFuzzerMutate (data, size, max_size);

  memcpy (data, g_bytes_get_data (mutant, NULL), g_bytes_get_size (mutant));

  return g_bytes_get_size (mutant);
}
