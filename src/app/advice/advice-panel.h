/* The advisor's ranking of the choices, in a strip under the pages. */
#pragma once

#include "app/advice/counsel.h"

G_BEGIN_DECLS

/* It starts closed, and once opened follows the questions. It gives @frame these actions:
 * - `advice.show`, whose state says whether it is open;
 * - `advice.visit`, which opens it and takes the focus there, or closes it if the focus is there.
 */
GtkWidget *sortie_advice_panel_new (SortieCounsel *counsel, GtkWidget *frame);

G_END_DECLS
