#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* From now on, a key that would act on a control that has been scrolled out of its window only
 * brings the control back. On X11, GTK finds no monitor for a popover that opens off the screen. */
void sortie_strayed_focus_mend (void);

G_END_DECLS
