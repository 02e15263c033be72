#include "samples.h"

#include "../report/played.h"
#include "files/draft.h"
#include "files/games.h"
#include "files/lineup-file.h"
#include "files/save.h"
#include "scratch.h"

#define SEED 7

/* Enough to come to the first mission. */
#define SOME_ANSWERS 60

/* A PNG image of one gray pixel. */
static const char portrait[] =
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==";

void
sample_give_names (SortieMatch *match)
{
  const SortieGame *game = sortie_match_get_game (match);
  const SortieKind *kind = sortie_rules_find_kind (
      game->rules, sortie_is_leader_game (game->rules) ? "pilot" : "fighter");

  sortie_match_set_name (match, SAMPLE_NAME);
  sortie_match_set_persona (match,
                            sortie_ref_card (sortie_content_list (game->content, kind).cards[0]),
                            (SortiePersona){ SAMPLE_NAME, SAMPLE_NAME, portrait });
}

SortieLineup
sample_make_squadron (void)
{
  g_autoptr (SortieMatch) match =
      play_some (new_campaign (MIDWAY, SORTIE_LENGTH_SHORT), SEED, SOME_ANSWERS);
  SortieLineup lineup =
      sortie_lineup_recall (sortie_match_get_game (match), sortie_match_get_history (match));

  lineup.name = SAMPLE_NAME;
  lineup.members[0].persona = sortie_persona_make (SAMPLE_NAME, SAMPLE_NAME, portrait);

  return lineup;
}

/* Takes over @bytes. */
static char *
to_text (GBytes *bytes)
{
  g_autoptr (GBytes) owned = bytes;

  return g_strndup (g_bytes_get_data (owned, NULL), g_bytes_get_size (owned));
}

static char *
serialize_squadron (const SortieLineup *lineup)
{
  g_assert_true (sortie_lineup_write (lineup, scratch_path ("written.xml"), NULL));

  return scratch_read (scratch_path ("written.xml"));
}

SortieGame *
sample_new_game (const char *scenario)
{
  return g_str_has_prefix (scenario, "mustangs/") ? new_mustangs (scenario, 0)
                                                  : new_campaign (scenario, SORTIE_LENGTH_SHORT);
}

char *
sample_make_save (const char *scenario, int n_answers)
{
  g_autoptr (SortieMatch) match = play_some (sample_new_game (scenario), SEED, n_answers);

  sample_give_names (match);

  return to_text (sortie_save_serialize (match));
}

char *
sample_make (SortieFileType type)
{
  if (type == SORTIE_FILE_SAVE)
    return sample_make_save (MIDWAY, SOME_ANSWERS);
  if (type == SORTIE_FILE_PACK)
    return sample_rewrite (type, scratch_get_user_pack (), NULL);

  SortieLineup lineup = sample_make_squadron ();

  return serialize_squadron (&lineup);
}

char *
sample_rewrite (SortieFileType type, const char *path, GError **error)
{
  if (type == SORTIE_FILE_SAVE)
    {
      g_autoptr (SortieMatch) match = sortie_save_read (path, NULL, error);

      return match != NULL ? to_text (sortie_save_serialize (match)) : NULL;
    }

  if (type == SORTIE_FILE_PACK)
    {
      g_autoptr (SortieDraft) draft = sortie_draft_load (path, error);

      return draft != NULL ? to_text (sortie_draft_serialize (draft)) : NULL;
    }

  SortieLineup lineup;

  return sortie_lineup_read (&lineup, path, error) ? serialize_squadron (&lineup) : NULL;
}

void
sample_finish (SortieMatch *match)
{
  sortie_match_waive_calls (match);

  while (sortie_match_get_question (match) != NULL)
    answer_as (match, sortie_autopilot, NULL);

  g_assert_true (sortie_game_is_over (sortie_match_get_game (match)));
}
