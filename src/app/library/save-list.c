#include "app/library/save-list.h"

#include "app/saves.h"

typedef struct
{
  char *text;
  const SortieRules *rules;
  SortieSaveState state;
} Query;

GListModel *
sortie_save_list_get (void)
{
  static GListStore *list;

  if (list == NULL)
    list = g_list_store_new (SORTIE_TYPE_SAVED_GAME);

  return G_LIST_MODEL (list);
}

SortieSavedGame *
sortie_save_list_find (const char *path)
{
  for (guint i = 0; i < g_list_model_get_n_items (sortie_save_list_get ()); i++)
    {
      g_autoptr (SortieSavedGame) saved = g_list_model_get_item (sortie_save_list_get (), i);

      if (g_str_equal (sortie_saved_game_get_path (saved), path))
        return g_steal_pointer (&saved);
    }

  return NULL;
}

static gboolean
is_listed_at (guint position, GFileInfo *info)
{
  g_autoptr (SortieSavedGame) saved = g_list_model_get_item (sortie_save_list_get (), position);

  return sortie_saved_game_is_file (saved, info);
}

gboolean
sortie_save_list_reload (GError **error)
{
  GError *failure = NULL;
  GListModel *list = sortie_save_list_get ();
  g_autoptr (GPtrArray) files = sortie_saves_list (&failure);
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);
  guint n_old = g_list_model_get_n_items (list);
  guint n_new = files->len;
  guint first = 0;

  /* What is the same at either end stays, with its summary and its row on the screen. */
  while (first < MIN (n_old, n_new) && is_listed_at (first, files->pdata[first]))
    first++;

  for (; first < MIN (n_old, n_new) && is_listed_at (n_old - 1, files->pdata[n_new - 1]); n_new--)
    n_old--;

  for (guint i = first; i < n_new; i++)
    g_ptr_array_add (games, sortie_saved_game_new (files->pdata[i]));

  g_list_store_splice (G_LIST_STORE (list), first, n_old - first, games->pdata, games->len);

  if (failure != NULL)
    g_propagate_error (error, failure);

  return failure == NULL;
}

static SortieSaveState
get_state (const SortieSaveSummary *summary)
{
  if (summary == NULL)
    return SORTIE_SAVE_DAMAGED;

  return summary->result.term != NULL ? SORTIE_SAVE_FINISHED : SORTIE_SAVE_RUNNING;
}

static gboolean
fits_query (gpointer saved, gpointer user_data)
{
  const Query *query = user_data;
  const SortieSaveSummary *summary = sortie_saved_game_get_summary (saved);

  return (query->rules == NULL || (summary != NULL && summary->rules == query->rules))
         && (query->state == SORTIE_SAVE_ANY || query->state == get_state (summary))
         && sortie_saved_game_matches (saved, query->text);
}

static void
free_query (gpointer query)
{
  g_free (((Query *)query)->text);
  g_free (query);
}

GtkFilter *
sortie_save_filter_new (const char *text, const SortieRules *rules, SortieSaveState state)
{
  if (*text == '\0' && rules == NULL && state == SORTIE_SAVE_ANY)
    return NULL;

  Query query = { g_strstrip (g_strdup (text)), rules, state };

  return GTK_FILTER (
      gtk_custom_filter_new (fits_query, g_memdup2 (&query, sizeof query), free_query));
}

static double
get_figure (SortieSavedGame *saved, SortieSaveOrder order)
{
  const SortieSaveSummary *summary = sortie_saved_game_get_summary (saved);

  if (summary == NULL)
    return -G_MAXDOUBLE;

  return order == SORTIE_SORT_SCORE ? summary->score.vp : sortie_saved_game_get_progress (saved);
}

static int
compare (gconstpointer a, gconstpointer b, gpointer user_data)
{
  SortieSaveOrder order = GPOINTER_TO_INT (user_data);
  SortieSavedGame *one = (SortieSavedGame *)a;
  SortieSavedGame *other = (SortieSavedGame *)b;

  if (order == SORTIE_SORT_NAME)
    return gtk_ordering_from_cmpfunc (
        g_utf8_collate (sortie_saved_game_get_name (one), sortie_saved_game_get_name (other)));

  double first = get_figure (one, order);
  double second = get_figure (other, order);

  return (first < second) - (first > second);
}

GtkSorter *
sortie_save_sorter_new (SortieSaveOrder order)
{
  return order == SORTIE_SORT_LAST_PLAYED
             ? NULL
             : GTK_SORTER (gtk_custom_sorter_new (compare, GINT_TO_POINTER (order), NULL));
}
