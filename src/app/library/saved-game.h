#pragma once

#include "files/save.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_SAVED_GAME (sortie_saved_game_get_type ())

/**
 * SortieSavedGame:
 *
 * One file of the library, as it was when it was listed. Its summary is read when first needed.
 */
G_DECLARE_FINAL_TYPE (SortieSavedGame, sortie_saved_game, SORTIE, SAVED_GAME, GObject)

/* @info is one of sortie_saves_list(). */
SortieSavedGame *sortie_saved_game_new (GFileInfo *info);

/* Whether @info is of the same file, unchanged. */
gboolean sortie_saved_game_is_file (SortieSavedGame *saved, GFileInfo *info);

const char *sortie_saved_game_get_path (SortieSavedGame *saved);

/* NULL if the file is damaged. */
const SortieSaveSummary *sortie_saved_game_get_summary (SortieSavedGame *saved);

/* Whether it is damaged, and has a good backup. */
gboolean sortie_saved_game_can_recover (SortieSavedGame *saved);

/* The player's name for it, or else the scenario's title; the file's name if it is damaged. */
const char *sortie_saved_game_get_name (SortieSavedGame *saved);

/* The game, length, day and when it was last played; or why it cannot be read. */
char *sortie_saved_game_describe (SortieSavedGame *saved);

/* "12 VP" or "Allies +3". It may be empty. */
char *sortie_saved_game_describe_score (SortieSavedGame *saved);

/* From 0 to 1, which only a finished game has. */
double sortie_saved_game_get_progress (SortieSavedGame *saved);

/* Whether each word of @text begins a word of its name, scenario, game or result, whatever the
 * case and accents; or @text is anywhere in its name. */
gboolean sortie_saved_game_matches (SortieSavedGame *saved, const char *text);

G_END_DECLS
