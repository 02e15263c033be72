#include "app/portrait.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "app/update.h"
#include "app/widgets.h"
#include "files/file-limits.h"

/* Room for the middle square of a panorama, without decoding a whole photograph. */
#define LOADED_PIXELS (8 * SORTIE_PORTRAIT_PIXELS)

/* A file that cannot be read is left for the loader to explain. */
static gboolean
check_limits (const char *path, GError **error)
{
  GStatBuf status;
  int width = 0;
  int height = 0;

  if (g_stat (path, &status) != 0
      || (status.st_size <= SORTIE_MAX_PHOTO_BYTES
          && (gdk_pixbuf_get_file_info (path, &width, &height) == NULL
              || (double)width * height <= SORTIE_MAX_PHOTO_MEGAPIXELS * 1e6)))
    return TRUE;

  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *limit = g_format_size (SORTIE_MAX_PHOTO_BYTES);

  g_set_error (error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_FAILED,
               /* Translators: %1$s is a file, and %2$s a size such as “50.0 MB”. */
               _ ("“%1$s” is too large. A picture can be up to %2$s and %3$d megapixels."), name,
               limit, SORTIE_MAX_PHOTO_MEGAPIXELS);

  return FALSE;
}

const char *
sortie_portrait_load (const char *path, GError **error)
{
  if (!check_limits (path, error))
    return NULL;

  g_autoptr (GdkPixbuf) stored =
      gdk_pixbuf_new_from_file_at_size (path, LOADED_PIXELS, LOADED_PIXELS, error);

  if (stored == NULL)
    return NULL;

  g_autoptr (GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation (stored);
  int width = gdk_pixbuf_get_width (upright);
  int height = gdk_pixbuf_get_height (upright);
  int side = MIN (width, height);
  g_autoptr (GdkPixbuf) square =
      gdk_pixbuf_new_subpixbuf (upright, (width - side) / 2, (height - side) / 2, side, side);
  g_autoptr (GdkPixbuf) small = gdk_pixbuf_scale_simple (
      square, SORTIE_PORTRAIT_PIXELS, SORTIE_PORTRAIT_PIXELS, GDK_INTERP_BILINEAR);
  g_autofree char *image = NULL;
  gsize size;

  if (!gdk_pixbuf_save_to_buffer (small, &image, &size,
                                  gdk_pixbuf_get_has_alpha (small) ? "png" : "jpeg", error, NULL))
    return NULL;

  g_autofree char *text = g_base64_encode ((const guchar *)image, size);

  return g_intern_string (text);
}

static GdkTexture *
decode (const char *portrait)
{
  gsize size;
  guchar *image = g_base64_decode (portrait, &size);
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (image, (gssize)size, g_free);
  g_autoptr (GdkPixbuf) pixels = gdk_pixbuf_new_from_stream_at_scale (
      stream, SORTIE_PORTRAIT_PIXELS, SORTIE_PORTRAIT_PIXELS, TRUE, NULL, NULL);

  return pixels != NULL ? gdk_texture_new_for_pixbuf (pixels) : NULL;
}

GdkTexture *
sortie_portrait_get_texture (const char *portrait)
{
  static GHashTable *textures; /* by the address of the interned portrait */

  if (textures == NULL)
    textures = g_hash_table_new (NULL, NULL);
  if (portrait != NULL && !g_hash_table_contains (textures, portrait))
    g_hash_table_insert (textures, (gpointer)portrait, decode (portrait));

  return g_hash_table_lookup (textures, portrait);
}

void
sortie_portrait_show (GtkImage *image, const char *portrait, const char *icon_name)
{
  GdkTexture *texture = sortie_portrait_get_texture (portrait);

  gtk_widget_set_overflow (GTK_WIDGET (image), GTK_OVERFLOW_HIDDEN);
  sortie_widget_set_class (GTK_WIDGET (image), "photo", texture != NULL);

  if (texture != NULL)
    gtk_image_set_from_paintable (image, GDK_PAINTABLE (texture));
  else
    sortie_image_update_icon (image, icon_name);
}
