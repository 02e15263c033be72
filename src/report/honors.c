#include "report/honors.h"

#include "core/stage.h"
#include "report/dossier.h"
#include "report/phrases.h"

/* The first two seats are numbered like their sides. */
static gboolean
is_players_side (const SortieChronicle *chronicle, int side)
{
  const SortieSeating *seating = &chronicle->seating;

  if (sortie_chronicle_count_sides (chronicle) == 1)
    return side == 0;

  return side >= seating->n_sitters || seating->sitters[side] == SORTIE_SITTER_PERSON;
}

static void
clear_veteran (gpointer data)
{
  SortieVeteran *veteran = data;

  g_free (veteran->name);
  g_free (veteran->post);
  g_free (veteran->epitaph);
  g_free (veteran->key);
}

static void
add_veteran (SortieDigest *digest, const SortieChronicle *chronicle, int index)
{
  const SortieCareer *career = chronicle->careers->pdata[index];
  SortieVeteran veteran = {
    .campaign = digest,
    .index = index,
    .name = sortie_dossier_name_in_full (career),
    .post = sortie_dossier_describe_post (career),
    .epitaph = sortie_dossier_write_epitaph (chronicle, career),
    .key = g_strdup_printf ("%s %" G_GUINT64_FORMAT " %s %d", digest->contest, chronicle->seed,
                            sortie_ref_get_id (career->pilot).text, career->first_day),
    .missions = career->missions,
    .victories = career->victories,
  };

  g_array_append_val (digest->veterans, veteran);
}

static char *
describe_score (const SortieChronicle *chronicle, int side)
{
  const int *points = chronicle->now.points;

  if (sortie_chronicle_count_sides (chronicle) > 1)
    /* Translators: the player's points, and the enemy's. */
    return g_strdup_printf (C_ ("score", "%1$d–%2$d"), points[side], points[1 - side]);

  return g_strdup_printf (C_ ("score", "%s VP"), sortie_phrase_figure (points[0]).text);
}

SortieDigest *
sortie_digest_new (const SortieChronicle *chronicle, const char *path)
{
  SortieDigest *digest = g_atomic_rc_box_new (SortieDigest);
  const SortieGame *game = chronicle->game;
  const int *points = chronicle->now.points;
  int side = is_players_side (chronicle, 0) ? 0 : 1;

  *digest = (SortieDigest){
    .path = g_strdup (path),
    .title = g_strdup (sortie_chronicle_get_title (chronicle)),
    .description = sortie_chronicle_describe (chronicle),
    .contest = g_strjoin ("/", game->rules->id, game->scenario->term.id,
                          sortie_ref_get_id (game->length).text, NULL),
    .has_score = sortie_game_is_over (game) && !sortie_game_is_single_mission (game)
                 && chronicle->n_corrections == 0 && chronicle->n_rewinds == 0
                 && is_players_side (chronicle, 0) != is_players_side (chronicle, 1),
    .score = points[side] - points[1 - side],
    .score_text = describe_score (chronicle, side),
    .veterans = g_array_new (FALSE, FALSE, sizeof (SortieVeteran)),
  };
  g_array_set_clear_func (digest->veterans, clear_veteran);
  sortie_stage_take (digest, chronicle->cast);

  for (guint i = 0; sortie_chronicle_is_campaign (chronicle) && i < chronicle->careers->len; i++)
    if (is_players_side (chronicle, ((SortieCareer *)chronicle->careers->pdata[i])->side)
        && !sortie_career_is_crew (chronicle->careers->pdata[i]))
      add_veteran (digest, chronicle, (int)i);

  sortie_stage_leave (digest);

  return digest;
}

SortieDigest *
sortie_digest_ref (SortieDigest *digest)
{
  return g_atomic_rc_box_acquire (digest);
}

static void
clear_digest (gpointer data)
{
  SortieDigest *digest = data;

  g_free (digest->path);
  g_free (digest->title);
  g_free (digest->description);
  g_free (digest->contest);
  g_free (digest->score_text);
  g_array_unref (digest->veterans);
}

void
sortie_digest_unref (SortieDigest *digest)
{
  g_atomic_rc_box_release_full (digest, clear_digest);
}

static int
get_merit (const SortieVeteran *veteran, SortieHonor honor)
{
  if (honor == SORTIE_HONOR_MEMORIAL)
    return veteran->epitaph != NULL;

  return honor == SORTIE_HONOR_VICTORIES ? veteran->victories : veteran->missions;
}

static int
compare_merits (gconstpointer a, gconstpointer b, gpointer honor)
{
  return get_merit (*(SortieVeteran *const *)b, *(SortieHonor *)honor)
         - get_merit (*(SortieVeteran *const *)a, *(SortieHonor *)honor);
}

GPtrArray *
sortie_honors_list_pilots (const GPtrArray *digests, SortieHonor honor)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *listed = g_ptr_array_new ();

  for (guint i = 0; i < digests->len; i++)
    {
      GArray *veterans = ((SortieDigest *)digests->pdata[i])->veterans;

      for (guint j = 0; j < veterans->len; j++)
        g_ptr_array_add (all, &g_array_index (veterans, SortieVeteran, j));
    }

  g_ptr_array_sort_with_data (all, compare_merits, &honor);

  for (guint i = 0; i < all->len && get_merit (all->pdata[i], honor) > 0; i++)
    if (g_hash_table_add (seen, ((SortieVeteran *)all->pdata[i])->key))
      g_ptr_array_add (listed, all->pdata[i]);

  return listed;
}

static int
compare_scores (gconstpointer a, gconstpointer b)
{
  return (*(SortieDigest *const *)b)->score - (*(SortieDigest *const *)a)->score;
}

GPtrArray *
sortie_honors_list_scores (const GPtrArray *digests)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *listed = g_ptr_array_new ();

  g_ptr_array_extend (all, (GPtrArray *)digests, NULL, NULL);
  g_ptr_array_sort (all, compare_scores);

  for (guint i = 0; i < all->len; i++)
    {
      SortieDigest *digest = all->pdata[i];

      if (digest->has_score && g_hash_table_add (seen, digest->contest))
        g_ptr_array_add (listed, digest);
    }

  return listed;
}
