#pragma once

#include <gio/gio.h>

#include "core/game.h"
#include "files/faults.h"
#include "files/games.h"

G_BEGIN_DECLS

/**
 * SortieLibrary:
 *
 * The cards of every game: the built-in packs, with any others laid over them by id.
 */
typedef struct _SortieLibrary SortieLibrary;

/* @pack_paths ends with NULL, and may be NULL. An error's message is `FILE:LINE: cause`. */
SortieLibrary *sortie_library_load (const char *const *pack_paths, GError **error);

/* Only the built-in packs of one game. */
SortieLibrary *sortie_library_load_game (const SortieRules *rules, GError **error);

/* The same, under the packs in @layers, an array of GBytes. */
SortieLibrary *
sortie_library_load_layers (const SortieRules *rules, const GPtrArray *layers, GError **error);

/* From the texts of packs, which end with NULL, and without the built-in ones. Messages
 * call them pack-1, pack-2 and so on. */
SortieLibrary *sortie_library_parse (const char *const *packs, GError **error);

void sortie_library_free (SortieLibrary *library);

/* NULL if no pack is for that game. */
SortieContent *sortie_library_get_content (const SortieLibrary *library, const SortieRules *rules);

typedef struct
{
  char *id; /* "zero/midway-1942" */
  const SortieRules *rules;
  SortieContent *content;
  const SortieCard *card;
} SortieScenario;

/* Of SortieScenario, in the order of the packs. */
const GPtrArray *sortie_library_get_scenarios (const SortieLibrary *library);
const SortieScenario *sortie_library_find_scenario (const SortieLibrary *library, const char *id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SortieLibrary, sortie_library_free)

G_END_DECLS
