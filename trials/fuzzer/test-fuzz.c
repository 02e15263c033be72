/* The fuzzers' readers, seeds and mutators without libFuzzer, for a few seeded files. */

#include "readers.h"

#define N_MUTANTS 40

static void
test_reader (gconstpointer data)
{
  const Reader *reader = data;
  g_autoptr (GPtrArray) seeds = reader->make_seeds ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int n_loaded = 0;

  for (guint i = 0; i < N_MUTANTS; i++)
    {
      g_autoptr (GBytes) mutant = reader->mutate (seeds->pdata[i * seeds->len / N_MUTANTS], rand);

      n_loaded += reader->read (mutant);
    }

  /* Both the refusals and the play are tried. */
  g_test_message ("%d of %d loaded", n_loaded, N_MUTANTS);
  g_assert_cmpint (n_loaded, >, 0);
  g_assert_cmpint (n_loaded, <, N_MUTANTS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (const Reader *reader = readers; reader->name != NULL; reader++)
    {
      g_autofree char *path = g_strconcat ("/fuzz/", reader->name, NULL);

      g_test_add_data_func (path, reader, test_reader);
    }

  return g_test_run ();
}
