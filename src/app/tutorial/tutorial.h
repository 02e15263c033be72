/* A tutorial is an ordinary game with a fixed seed. Its save lies outside the library, which keeps
 * it out of the lists and records, and is all that marks it as a tutorial. */
#pragma once

#include "core/match.h"

G_BEGIN_DECLS

char *sortie_tutorial_get_path (const SortieRules *rules);
gboolean sortie_tutorial_is_at (const SortieRules *rules, const char *path);

/* The seed whose game, played as suggested, comes by every lesson. */
guint64 sortie_tutorial_get_seed (const SortieRules *rules);

/* A match of the built-in cards, with its set-up done. */
SortieMatch *sortie_tutorial_start (const SortieRules *rules, guint64 seed);

/* The tutorial that was left unfinished; NULL if there is none, or it cannot be read.
 * @restarted is as for sortie_save_read(). */
SortieMatch *sortie_tutorial_resume (const SortieRules *rules, gboolean *restarted);

G_END_DECLS
