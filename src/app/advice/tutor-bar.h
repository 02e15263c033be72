/* The tutor's warning: while the preference is on, it holds a clearly bad move back. */
#pragma once

#include "app/advice/counsel.h"

G_BEGIN_DECLS

/* For a place within @frame. */
GtkWidget *sortie_tutor_bar_new (SortieCounsel *counsel, GtkWidget *frame);

G_END_DECLS
