/* Measures a portrait by its header, since a small file can unpack into a huge picture. */
#include <glib/gi18n.h>

#include "files/file-limits.h"
#include "files/lineup-private.h"

#define PNG_START "\x89PNG"
#define PNG_WIDTH_OFFSET 16 /* in the header chunk, which comes first */
#define JPEG_START "\xff\xd8\xff"
#define JPEG_MARK 0xff
#define JPEG_HEIGHT_OFFSET 5 /* from the mark of a frame header */

static gboolean
starts_with (const guchar *image, gsize size, const char *start)
{
  return size >= strlen (start) && memcmp (image, start, strlen (start)) == 0;
}

/* The big-endian number of @length bytes at @offset, or 0 if the image ends before that. */
static guint
read_number (const guchar *image, gsize size, gsize offset, gsize length)
{
  guint number = 0;

  for (gsize i = 0; offset + length <= size && i < length; i++)
    number = number << 8 | image[offset + i];

  return number;
}

/* SOF0 to SOF15, among which lie the codes of three other segments. */
static gboolean
is_frame_header (guchar code)
{
  return code >= 0xc0 && code <= 0xcf && code != 0xc4 && code != 0xc8 && code != 0xcc;
}

/* Else it is padding, or a marker that stands alone. */
static gboolean
has_length (guchar code)
{
  return code > 0x01 && code != JPEG_MARK && (code < 0xd0 || code > 0xd9);
}

static guint
measure_jpeg (const guchar *image, gsize size)
{
  for (gsize at = 0; at + 1 < size;)
    if (image[at] != JPEG_MARK || !has_length (image[at + 1]))
      at++;
    else if (is_frame_header (image[at + 1]))
      return MAX (read_number (image, size, at + JPEG_HEIGHT_OFFSET, 2),
                  read_number (image, size, at + JPEG_HEIGHT_OFFSET + 2, 2));
    else
      at += 2 + read_number (image, size, at + 2, 2);

  return 0;
}

static guint
measure_png (const guchar *image, gsize size)
{
  return MAX (read_number (image, size, PNG_WIDTH_OFFSET, 4),
              read_number (image, size, PNG_WIDTH_OFFSET + 4, 4));
}

void
sortie_portrait_check (const SortieDocument *document,
                       const xmlNode *node,
                       const SortiePersona *persona)
{
  gsize size;

  if (persona->portrait == NULL)
    return;

  g_autofree guchar *image = g_base64_decode (persona->portrait, &size);
  g_autofree char *limit = g_format_size (SORTIE_MAX_PORTRAIT_BYTES);
  gboolean is_png = starts_with (image, size, PNG_START);

  if (size > SORTIE_MAX_PORTRAIT_BYTES || !(is_png || starts_with (image, size, JPEG_START)))
    sortie_document_fault (
        document, node,
        /* Translators: Keep <portrait>. %s is a size, such as “100.0 kB”. */
        _ ("A <portrait> holds a PNG or JPEG image of up to %s, in Base64. This one does not."),
        limit);
  else if ((is_png ? measure_png : measure_jpeg) (image, size) > SORTIE_MAX_PORTRAIT_SIDE)
    sortie_document_fault (document, node,
                           /* Translators: Keep <portrait>. */
                           _ ("This <portrait> is too large. Each side can be up to %d pixels."),
                           SORTIE_MAX_PORTRAIT_SIDE);
}
