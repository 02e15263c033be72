/* The commands about CSV files: export and import. */
#include <glib/gi18n.h>

#include "cli/commands.h"
#include "cli/resolve.h"
#include "files/export.h"
#include "files/import.h"

/* Both “pilots” and “pilot” will do. */
static const SortieKind *
find_kind (const SortieRules *rules, const char *name, GError **error)
{
  g_autoptr (GString) choices = g_string_new (NULL);

  for (const SortieKind *const *kind = rules->card_kinds; *kind != NULL; kind++)
    {
      const char *id = (*kind)->id;
      gboolean same = g_str_has_suffix (id, "s") || g_str_equal (id, "aircraft");
      g_autofree char *plural = g_strconcat (id, same ? "" : "s", NULL);

      if (g_str_equal (name, id) || g_str_equal (name, plural))
        return *kind;

      sortie_choices_add (choices, plural);
    }

  g_set_error (error, SORTIE_CLI_ERROR, SORTIE_CLI_ERROR_REFUSED,
               /* Translators: %1$s is a game, %2$s what was typed, %3$s a list of ids. */
               _ ("%1$s has no kind of card “%2$s”. The choices are: %3$s."), rules->title, name,
               choices->str);

  return NULL;
}

/* The cards that a campaign uses, or all those of a game. */
static SortieContent *
find_cards (const SortieLibrary *library, const char *id, const SortieRules **rules, GError **error)
{
  *rules = sortie_find_rules (id);
  if (*rules != NULL)
    return sortie_content_ref (sortie_library_get_content (library, *rules));

  const SortieScenario *scenario = sortie_resolve_scenario (library, id, error);

  if (scenario == NULL)
    return NULL;

  *rules = scenario->rules;

  return sortie_content_new_subset (scenario->content, scenario->rules->uses_card, scenario->card);
}

gboolean
sortie_run_export (const SortieArguments *arguments, GError **error)
{
  const SortieRules *rules = NULL;
  g_autoptr (SortieLibrary) library =
      sortie_library_load ((const char *const *)arguments->packs, error);
  g_autoptr (SortieContent) content =
      library != NULL ? find_cards (library, arguments->operands[1], &rules, error) : NULL;
  const SortieKind *kind =
      content != NULL ? find_kind (rules, arguments->operands[0], error) : NULL;

  if (kind == NULL)
    return FALSE;

  g_autoptr (GBytes) csv = sortie_export_content (rules, kind, content);

  return g_file_set_contents (arguments->operands[2], g_bytes_get_data (csv, NULL),
                              (gssize)g_bytes_get_size (csv), error);
}

static const SortieRules *
find_game (const char *id, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (id, -1);
  const SortieRules *rules = sortie_find_rules (lower);
  g_autoptr (GString) choices = g_string_new (NULL);

  for (int i = 0; sortie_games[i] != NULL; i++)
    sortie_choices_add (choices, sortie_games[i]->id);

  if (rules == NULL)
    g_set_error (error, SORTIE_CLI_ERROR, SORTIE_CLI_ERROR_REFUSED,
                 /* Translators: %1$s is an id, %2$s a list of ids. */
                 _ ("This version of Sortie has no game “%1$s”. It plays: %2$s."),
                 sortie_excerpt (id).text, choices->str);

  return rules;
}

/* The game that the file fits best, if there is only one. */
static const SortieRules *
infer_game (const char *kind_name, SortieCsv *csv, GError **error)
{
  const SortieRules *best = NULL;
  guint fewest = G_MAXUINT;
  gboolean tied = FALSE;

  for (int i = 0; sortie_games[i] != NULL; i++)
    {
      const SortieKind *kind = find_kind (sortie_games[i], kind_name, NULL);

      if (kind == NULL)
        continue;

      g_autoptr (SortieDraft) draft = sortie_draft_new (sortie_games[i]);
      g_autoptr (SortieImport) import = sortie_import_new (draft, kind, csv);

      /* With a wrong header no card is read, and so there are few faults but it fits worst. */
      guint misfit = import->faults->len + (import->cards->len == 0 ? SORTIE_MAX_FAULTS : 0);

      tied = misfit == fewest ? import->faults->len == 0 : tied && misfit > fewest;
      best = misfit < fewest ? sortie_games[i] : best;
      fewest = MIN (fewest, misfit);
    }

  if (best == NULL)
    g_set_error (error, SORTIE_CLI_ERROR, SORTIE_CLI_ERROR_REFUSED,
                 /* Translators: %s is what was typed. Keep “pilots” and “targets”. */
                 _ ("No game has a kind of card “%s”. Name one such as “pilots” or “targets”."),
                 kind_name);
  else if (tied)
    g_set_error (error, SORTIE_CLI_ERROR, SORTIE_CLI_ERROR_REFUSED,
                 /* Translators: Keep --game and “game”. %s is a file. */
                 _ ("%s: These cards would fit more than one game. Name it with --game, or in a "
                    "column “game”."),
                 csv->name);

  return tied ? NULL : best;
}

static const SortieRules *
choose_game (const SortieArguments *arguments, SortieCsv *csv, GError **error)
{
  int place = sortie_csv_find_column (csv, SORTIE_GAME_COLUMN);

  if (arguments->game != NULL)
    return find_game (arguments->game, error);

  for (guint row = csv->header + 1; row < csv->rows->len; row++)
    {
      g_autofree char *id = g_ascii_strdown (sortie_csv_get_cell (csv, row, place), -1);

      if (sortie_find_rules (id) != NULL)
        return sortie_find_rules (id);
    }

  return infer_game (arguments->operands[0], csv, error);
}

static SortieDraft *
open_pack (const SortieArguments *arguments, SortieCsv *csv, GError **error)
{
  const char *path = arguments->operands[2];

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    {
      const SortieRules *rules = choose_game (arguments, csv, error);

      return rules != NULL ? sortie_draft_new (rules) : NULL;
    }

  g_autoptr (SortieDraft) draft = sortie_draft_load (path, error);

  if (draft == NULL || arguments->game == NULL
      || g_ascii_strcasecmp (arguments->game, sortie_draft_get_rules (draft)->id) == 0)
    return g_steal_pointer (&draft);

  g_set_error (error, SORTIE_CLI_ERROR, SORTIE_CLI_ERROR_REFUSED,
               /* Translators: %1$s is a file; %2$s and %3$s are ids of games. */
               _ ("%1$s: This pack is for the game “%2$s”, not “%3$s”."), path,
               sortie_draft_get_rules (draft)->id, arguments->game);

  return NULL;
}

static gboolean
refuse_import (const SortieImport *import, GError **error)
{
  g_autoptr (GString) lines = g_string_new (NULL);

  for (guint i = 0; i < import->faults->len; i++)
    {
      const SortieImportFault *fault = &g_array_index (import->faults, SortieImportFault, i);

      g_string_append_printf (lines, "%s%s: %s: %s", i > 0 ? "\n" : "", import->csv->name,
                              fault->place, fault->message);
    }

  return SORTIE_REFUSE (error, "%s", lines->str);
}

gboolean
sortie_run_import (const SortieArguments *arguments, GError **error)
{
  SortieStamp stamp = sortie_stamp_of_file (arguments->operands[2]);
  g_autoptr (SortieCsv) csv = sortie_csv_load (arguments->operands[1], error);
  g_autoptr (SortieDraft) draft = csv != NULL ? open_pack (arguments, csv, error) : NULL;
  const SortieKind *kind =
      draft != NULL ? find_kind (sortie_draft_get_rules (draft), arguments->operands[0], error)
                    : NULL;

  if (kind == NULL)
    return FALSE;

  g_autoptr (SortieImport) import = sortie_import_new (draft, kind, csv);

  if (import->faults->len > 0)
    return refuse_import (import, error);

  sortie_import_apply (import, draft);

  g_autoptr (GBytes) xml = sortie_draft_serialize (draft);

  if (!sortie_disk_replace_document (arguments->operands[2], &stamp, xml, error))
    return FALSE;

  /* Translators: These are numbers of cards. */
  g_print (_ ("New: %1$d. Changed: %2$d. Unchanged: %3$d.\n"),
           sortie_import_count (import, SORTIE_IMPORT_NEW),
           sortie_import_count (import, SORTIE_IMPORT_CHANGED),
           sortie_import_count (import, SORTIE_IMPORT_UNCHANGED));

  return TRUE;
}
