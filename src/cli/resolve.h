/* Turns arguments into the things that they name, or into a refusal. */
#pragma once

#include "cli/arguments.h"
#include "core/match.h"
#include "files/library.h"
#include "players/player.h"

G_BEGIN_DECLS

#define SORTIE_OPTION_FREE_UNDO "free-undo"

const SortieScenario *
sortie_resolve_scenario (const SortieLibrary *library, const char *id, GError **error);

/* The campaign of the first operand before its first step, with --pack, --length, --option and
 * --side. */
SortieGame *sortie_resolve_start (const SortieArguments *arguments, GError **error);

/* The save of the first operand, with --seat. */
SortieMatch *sortie_resolve_save (const SortieArguments *arguments, GError **error);

/* The player @id, which is the value of --@flag, with --playouts. NULL is the autopilot. */
gboolean sortie_resolve_player (const SortieArguments *arguments,
                                const char *flag,
                                const char *id,
                                SortiePlayer *player,
                                GError **error);

gboolean
sortie_resolve_effort (const SortieArguments *arguments, SortieEffort *effort, GError **error);

/* If --seed was not given, @seed keeps its value. */
gboolean sortie_resolve_seed (const SortieArguments *arguments, guint64 *seed, GError **error);

/* A match of sortie_resolve_start(), with its set-up answered by --squadron if that is given. */
SortieMatch *
sortie_resolve_new_match (const SortieArguments *arguments, guint64 seed, GError **error);

G_END_DECLS
