/* Turns arguments into the things that they name, or into a refusal. */
#pragma once

#include "cli/arguments.h"
#include "core/match.h"

G_BEGIN_DECLS

#define SORTIE_OPTION_FREE_UNDO "free-undo"

/* The campaign of the first operand before its first step, with --pack, --length and --option. */
SortieGame *sortie_resolve_start (const SortieArguments *arguments, GError **error);

/* The save of the first operand, with --seat. */
SortieMatch *sortie_resolve_save (const SortieArguments *arguments, GError **error);

SortiePlayerFunc sortie_resolve_player (const SortieArguments *arguments, GError **error);

/* If --seed was not given, @seed keeps its value. */
gboolean sortie_resolve_seed (const SortieArguments *arguments, guint64 *seed, GError **error);

G_END_DECLS
