/* Writes the fixtures of the present format. Usage: make-fixtures PACK FOLDER */
#include <stdlib.h>

#include "../property/variety.h"
#include "../report/played.h"
#include "files/draft.h"
#include "files/lineup-file.h"
#include "files/save.h"
#include "samples.h"
#include "stages.h"

#define MOST_GAMES 1000

/* Those that follow are long, for the phases that a short game hardly reaches. */
#define SHORT_GAMES 10

/* Of 100 answers, how many the random player gives. */
static const int random_shares[] = { 15, 15, 100 };

/* So that a fixture has a day and a mission behind it, if its phase comes again. */
#define LEAST_CHAPTERS 4

static const SortieAction *
choose (const SortieMatch *match, int seed, SortieRandom *whims)
{
  const SortieGame *game = sortie_match_get_game (match);
  const SortieQuestion *question = sortie_match_get_question (match);

  for (int i = 0; i < question->n_actions; i++)
    if (is_nuclear (sortie_question_get_action (question, i))
        && sortie_random_below (whims, 3) == 0)
      return sortie_question_get_action (question, i);

  return sortie_random_below (whims, 100) < random_shares[seed % G_N_ELEMENTS (random_shares)]
             ? sortie_random_player (game, question, whims)
             : sortie_autopilot (game, question, NULL);
}

/* @kept has the number of chapters of the fixture of each phase. */
static void
consider (const SortieMatch *match, const Stage *stage, const char *folder, GHashTable *kept)
{
  const char *phase = get_phase (sortie_match_get_game (match));
  guint n_chapters = MIN (sortie_match_get_history (match)->chapters->len, LEAST_CHAPTERS);
  g_autofree char *path = g_strdup_printf ("%s/%s.%s.xml", folder, stage->name, phase);
  g_autoptr (GError) error = NULL;

  if (n_chapters <= GPOINTER_TO_UINT (g_hash_table_lookup (kept, phase)))
    return;

  sortie_save_write (match, path, &error);
  g_assert_no_error (error);
  g_hash_table_insert (kept, (gpointer)phase, GUINT_TO_POINTER (n_chapters));
}

static SortieGame *
new_game (const SortieScenario *scenario, int seed)
{
  const SortieRules *rules = scenario->rules;
  int length = -1;

  for (int i = 0; i < rules->lengths->n_terms; i++)
    if (rules->has_length (scenario->card, i) && (length < 0 || seed >= SHORT_GAMES))
      length = i;

  return sortie_game_new (rules, scenario->content, scenario->card, length,
                          choose_options (scenario, seed, seed + 1));
}

/* All games but the first have real dice, since some phases wait for nothing else. */
static void
write_saves (const SortieLibrary *library, const Stage *stage, const char *folder)
{
  g_autoptr (GHashTable) kept = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) phases = stage_list_phases (stage);

  for (int seed = 0; seed < MOST_GAMES && g_hash_table_size (kept) < phases->len; seed++)
    {
      SortieRandom whims = sortie_random_apart_from (seed);
      g_autoptr (SortieGame) start =
          new_game (sortie_library_find_scenario (library, stage->scenario), seed);
      g_autoptr (SortieMatch) match = sortie_match_new (start, seed, FALSE);

      sortie_match_set_by_hand (match, (SortieByHand){ seed > 0, seed % 2 });
      sample_give_names (match);

      for (consider (match, stage, folder, kept);
           !sortie_game_is_over (sortie_match_get_game (match));
           consider (match, stage, folder, kept))
        if (sortie_match_get_call (match) != NULL)
          sortie_match_waive_call (match);
        else
          sortie_match_choose (match, choose (match, seed, &whims), SORTIE_ENTRY_ANSWER);
    }

  g_assert_cmpuint (g_hash_table_size (kept), ==, phases->len);
}

int
main (int argc, char **argv)
{
  g_return_val_if_fail (argc == 3, EXIT_FAILURE);

  g_autoptr (SortieLibrary) library = sortie_library_load (NULL, NULL);
  g_autoptr (SortieDraft) pack = sortie_draft_load (argv[1], NULL);
  g_autofree char *pack_path = g_build_filename (argv[2], "pack.xml", NULL);
  g_autofree char *squadron_path = g_build_filename (argv[2], "squadron.xml", NULL);
  SortieLineup squadron = sample_make_squadron ();

  g_assert_true (sortie_draft_save (pack, pack_path, NULL));
  g_assert_true (sortie_lineup_write (&squadron, squadron_path, NULL));

  for (const Stage *stage = stages; stage->name != NULL; stage++)
    write_saves (library, stage, argv[2]);

  return EXIT_SUCCESS;
}
