/* Saves, packs and squadrons for the tests of files, with names that are hard to store. */
#pragma once

#include "core/match.h"
#include "files/form.h"
#include "leader/lineup.h"

G_BEGIN_DECLS

#define SAMPLE_NAME "Işık & İpek <Müller> \"零\" 'é' ]]> 🛩"

/* Names the game, and gives one of its cards a name, a call sign and a portrait. */
void sample_give_names (SortieMatch *match);

/* The autopilot's squadron for a short Midway, with such names. */
SortieLineup sample_make_squadron (void);

/* The shortest game of a built-in @scenario. */
SortieGame *sample_new_game (const char *scenario);

/* The text of a file. The save is of a named game of @scenario, after @n_answers. */
char *sample_make_save (const char *scenario, int n_answers);

/* One of each type. The save is of Zero Leader. */
char *sample_make (SortieFileType type);

/* Reads the file at @path as a @type and returns the text that writing it again gives. */
char *sample_rewrite (SortieFileType type, const char *path, GError **error);

/* The autopilot plays @match to its end. */
void sample_finish (SortieMatch *match);

G_END_DECLS
