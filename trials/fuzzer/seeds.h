/* Small files, cut from the built-in packs. Each function gives an array of GBytes. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* One for each scenario, with all the cards that it needs. */
GPtrArray *make_pack_seeds (void);

/* One at each kind of question that games of those packs come to. */
GPtrArray *make_save_seeds (void);

/* One for each kind of card. */
GPtrArray *make_csv_seeds (void);

G_END_DECLS
