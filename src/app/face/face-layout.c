/* Where the imprints of a face go. */
#include <math.h>

#include "app/face/face-private.h"

/* In pixels. */
#define PICTURE_GAP 8
#define IMPRINT_GAP 6
#define KINDRED_GAP 2 /* between lines in the same lettering */
#define CHIP_BORDER 1

/* The imprints from @first up to, and without, @end. */
typedef struct
{
  guint first;
  guint end;
  SortieLineKind kind;
} Line;

static Line
get_line (SortieFace *face, guint first)
{
  Line line = { first, first + 1, sortie_face_get_imprint (face, first)->line };

  while (line.end < face->imprints->len && !sortie_face_get_imprint (face, line.end)->begins_line)
    line.end++;

  return line;
}

static gboolean
has_line (SortieFace *face, guint first, SortieLineKind kind)
{
  return first < face->imprints->len && sortie_face_get_imprint (face, first)->line == kind;
}

/* Imprints */

int
sortie_imprint_measure_icon (const SortieImprint *imprint, SortieFace *face)
{
  SortieLettering lettering =
      imprint->copy.text != NULL ? imprint->copy.lettering : SORTIE_LETTERING_HEADLINE;

  return imprint->icon != NULL
             ? (int)roundf (sortie_lettering_measure_em (lettering, &face->parent_instance))
             : 0;
}

static GtkRequestedSize
measure_text (SortieFace *face, const SortieImprint *imprint)
{
  GtkWidget *widget = &face->parent_instance;
  int width = sortie_typeset (widget, imprint->copy, -1).width;
  float ems = sortie_lettering_get_typeface (imprint->copy.lettering)->least_width;
  int least = (int)ceilf (ems * sortie_lettering_measure_em (imprint->copy.lettering, widget));

  if (sortie_imprint_is_chip (imprint) && imprint->icon != NULL)
    width += SORTIE_CHIP_ICON_PADDING + sortie_imprint_measure_icon (imprint, face)
             + SORTIE_CHIP_GAP + SORTIE_CHIP_PADDING;
  else if (sortie_imprint_is_chip (imprint))
    width += 2 * SORTIE_CHIP_PADDING;

  /* A text keeps its whole width, unless it stretches or may be cut off. */
  gboolean yields =
      imprint->stretches || sortie_lettering_get_typeface (imprint->copy.lettering)->is_cut_off;

  return (GtkRequestedSize){ NULL, least > 0 && yields ? MIN (least, width) : width, width };
}

static int
measure_column (SortieFace *face)
{
  int width = 0;

  for (guint i = 0; i < face->imprints->len; i++)
    if (sortie_face_get_imprint (face, i)->is_column)
      width = MAX (width, measure_text (face, sortie_face_get_imprint (face, i)).natural_size);

  return width;
}

static GtkRequestedSize
measure_width (SortieFace *face, guint index)
{
  const SortieImprint *imprint = sortie_face_get_imprint (face, index);
  GtkRequestedSize size = { NULL };

  if (imprint->widget != NULL)
    gtk_widget_measure (imprint->widget, GTK_ORIENTATION_HORIZONTAL, -1, &size.minimum_size,
                        &size.natural_size, NULL, NULL);
  else if (imprint->is_column)
    size.minimum_size = size.natural_size = measure_column (face);
  else if (imprint->copy.text != NULL)
    size = measure_text (face, imprint);
  else
    size.minimum_size = size.natural_size = sortie_imprint_measure_icon (imprint, face);

  return size;
}

static int
measure_height (SortieFace *face, guint index, int width)
{
  const SortieImprint *imprint = sortie_face_get_imprint (face, index);
  int height = sortie_imprint_measure_icon (imprint, face);

  if (imprint->widget != NULL)
    gtk_widget_measure (imprint->widget, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  else if (imprint->copy.text != NULL)
    height = sortie_typeset (&face->parent_instance, imprint->copy, width).height;

  return height + (sortie_imprint_is_chip (imprint) ? 2 * CHIP_BORDER : 0);
}

/* Lines. Each of these places its imprints within @room, and returns the height that they take. */

static void
move_down (GdkRectangle *places, guint first, guint end, int distance)
{
  for (guint i = first; i < end; i++)
    places[i].y += distance;
}

static int
place_row (SortieFace *face, Line line, GdkRectangle room, GdkRectangle *places)
{
  guint n_imprints = line.end - line.first;
  GtkRequestedSize *sizes = g_newa (GtkRequestedSize, n_imprints);
  int spare = room.width + IMPRINT_GAP;
  int height = 0;

  for (guint i = 0; i < n_imprints; i++)
    {
      sizes[i] = measure_width (face, line.first + i);
      spare -= sizes[i].minimum_size + IMPRINT_GAP;
    }

  spare = gtk_distribute_natural_allocation (MAX (spare, 0), n_imprints, sizes);

  for (guint i = line.first; i < line.end; i++)
    {
      int width = sizes[i - line.first].minimum_size
                  + (sortie_face_get_imprint (face, i)->stretches ? spare : 0);

      places[i] = (GdkRectangle){ room.x, room.y, width, measure_height (face, i, width) };
      room.x += width + IMPRINT_GAP;
      height = MAX (height, places[i].height);
    }

  for (guint i = line.first; i < line.end; i++)
    places[i].y += (height - places[i].height) / 2;

  return height;
}

static int
place_chips (SortieFace *face, Line line, GdkRectangle room, GdkRectangle *places)
{
  GdkRectangle next = { room.x, room.y };
  int bottom = room.y;

  for (guint i = line.first; i < line.end; i++)
    {
      next.width = measure_width (face, i).natural_size;
      next.height = measure_height (face, i, next.width);

      if (i > line.first && next.x + next.width > room.x + room.width)
        next = (GdkRectangle){ room.x, bottom + SORTIE_CHIP_GAP, next.width, next.height };

      places[i] = next;
      next.x += next.width + SORTIE_CHIP_GAP;
      bottom = MAX (bottom, next.y + next.height);
    }

  return bottom - room.y;
}

/* The picture and the lines beside it. Sets @end to the imprint after them. */
static int
place_head (SortieFace *face, int width, GdkRectangle *places, guint *end)
{
  GdkRectangle room = { .width = width };
  guint first = has_line (face, 0, SORTIE_LINE_PICTURE) ? 1 : 0;

  if (first > 0)
    {
      places[0] = (GdkRectangle){ 0, 0, measure_width (face, 0).natural_size,
                                  measure_height (face, 0, -1) };
      room.x = places[0].width + PICTURE_GAP;
      room.width -= room.x;
    }

  for (*end = first; has_line (face, *end, SORTIE_LINE_HEAD); *end = get_line (face, *end).end)
    room.y += place_row (face, get_line (face, *end), room, places);

  if (first == 0)
    return room.y;

  int height = MAX (room.y, places[0].height);

  move_down (places, 0, first, (height - places[0].height) / 2);
  move_down (places, first, *end, (height - room.y) / 2);

  return height;
}

static int
measure_gap (SortieFace *face, Line above, Line line)
{
  const SortieImprint *upper = sortie_face_get_imprint (face, above.first);
  const SortieImprint *lower = sortie_face_get_imprint (face, line.first);

  if (line.kind == SORTIE_LINE_FOOTNOTE && above.kind != line.kind)
    return face->gap + SORTIE_FOOTNOTE_PADDING;
  if (above.kind == line.kind && upper->copy.text != NULL
      && upper->copy.lettering == lower->copy.lettering)
    return MIN (face->gap, KINDRED_GAP);

  return face->gap;
}

/* Fills @places, from left to right, and returns the least height. */
static int
arrange (SortieFace *face, int width, GdkRectangle *places)
{
  Line above = { .kind = SORTIE_LINE_HEAD };
  int y = place_head (face, width, places, &above.end);

  while (above.end < face->imprints->len)
    {
      Line line = get_line (face, above.end);
      GdkRectangle room = { 0, y + (y > 0 ? measure_gap (face, above, line) : 0), width };

      y = room.y
          + (line.kind == SORTIE_LINE_CHIPS ? place_chips (face, line, room, places)
                                            : place_row (face, line, room, places));
      above = line;
    }

  return y;
}

/* The face */

static GtkRequestedSize
measure_line (SortieFace *face, Line line)
{
  gboolean folds = line.kind == SORTIE_LINE_CHIPS;
  int indent = line.kind == SORTIE_LINE_HEAD && has_line (face, 0, SORTIE_LINE_PICTURE)
                   ? measure_width (face, 0).natural_size + PICTURE_GAP
                   : 0;
  GtkRequestedSize sum = { NULL, indent, indent };

  for (guint i = line.first; i < line.end; i++)
    {
      GtkRequestedSize size = measure_width (face, i);
      int gap = i == line.first ? 0 : IMPRINT_GAP;

      sum.minimum_size = folds ? MAX (sum.minimum_size, size.minimum_size)
                               : sum.minimum_size + gap + size.minimum_size;
      sum.natural_size += gap + size.natural_size;
    }

  return sum;
}

static GtkRequestedSize
measure_lines (SortieFace *face)
{
  GtkRequestedSize widest = { NULL };

  for (guint i = 0; i < face->imprints->len; i = get_line (face, i).end)
    {
      GtkRequestedSize size = measure_line (face, get_line (face, i));

      widest.minimum_size = MAX (widest.minimum_size, size.minimum_size);
      widest.natural_size = MAX (widest.natural_size, size.natural_size);
    }

  return widest;
}

void
sortie_face_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  SortieFace *face = SORTIE_FACE (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      GtkRequestedSize size = measure_lines (face);

      *minimum = size.minimum_size;
      *natural = size.natural_size;
      return;
    }

  /* Without a width, the least height is that of the most room. */
  *minimum = *natural = arrange (face, for_size >= 0 ? for_size : G_MAXINT16,
                                 g_newa (GdkRectangle, face->imprints->len + 1));
}

void
sortie_face_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SortieFace *face = SORTIE_FACE (widget);
  GdkRectangle *places = (GdkRectangle *)face->places->data;
  int spare = MAX (height - arrange (face, width, places), 0);

  for (guint i = 0; i < face->imprints->len; i++)
    {
      const SortieImprint *imprint = sortie_face_get_imprint (face, i);

      if (imprint->line == SORTIE_LINE_PROMPT)
        places[i].y += spare;
      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        places[i].x = width - places[i].x - places[i].width;
      if (imprint->widget != NULL)
        gtk_widget_size_allocate (imprint->widget, &places[i], -1);
    }
}
