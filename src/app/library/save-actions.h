#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Gives all within @toasts the actions `saves.import`, and `saves.rename`, `saves.duplicate`,
 * `saves.export` and `saves.delete`, which take a path (ay). They keep the save list up to date. */
void sortie_save_actions_install (AdwToastOverlay *toasts);

G_END_DECLS
