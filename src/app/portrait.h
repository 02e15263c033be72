/* The portraits of personas. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SORTIE_PORTRAIT_PIXELS 128

/* The middle square of the picture at @path, scaled down, as an interned portrait. */
const char *sortie_portrait_load (const char *path, GError **error);

/* NULL if @portrait is, or if it is damaged. The texture lasts as long as the program. */
GdkTexture *sortie_portrait_get_texture (const char *portrait);

/* Shows @portrait, or else the icon. */
void sortie_portrait_show (GtkImage *image, const char *portrait, const char *icon_name);

G_END_DECLS
