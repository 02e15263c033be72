/* A space of a track, in words and signs. */
#pragma once

#include <gtk/gtk.h>

#include "leader/sheet.h"

G_BEGIN_DECLS

/* "+1 site · +1 bandit". The caller frees it. */
char *sortie_text_space (const SortieSheet *sheet, SortieTrack track, int position);

/* The same in a figure and an icon or two. */
GtkWidget *sortie_space_face_new (const SortieSheet *sheet, SortieTrack track, int position);

G_END_DECLS
