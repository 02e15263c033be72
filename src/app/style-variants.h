#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* From now on, lays the dark, high-contrast and Japanese sheets over style.css when they apply.
 *
 * libadwaita would find them by name, but its newest versions warn of that. What they want instead
 * is media queries, which GTK 4.8 cannot read. */
void sortie_follow_style_variants (void);

G_END_DECLS
