#include "report/paper.h"

#include <cairo-pdf.h>
#include <pango/pangocairo.h>

#include "report/phrases.h"

#define MARGIN 48.0
#define FOOT 20.0
#define CELL_PADDING 3.0
#define POINTS_PER_INCH 72

typedef struct
{
  const char *font;
  double space_above;
  double padding;
  gboolean leads; /* it must not end a page */
} Style;

/* untranslated: font descriptions */
static const Style text_styles[] = {
  [SORTIE_TYPEFACE_TITLE] = { "Sans Bold 19", 2, 0, TRUE },
  [SORTIE_TYPEFACE_HEADING] = { "Sans Bold 12.5", 16, 0, TRUE },
  [SORTIE_TYPEFACE_SUBHEADING] = { "Sans Bold 9.5", 9, 0, TRUE },
  [SORTIE_TYPEFACE_BODY] = { "Sans 9", 3 },
  [SORTIE_TYPEFACE_NOTICE] = { "Sans Bold 9", 8, 6 },
  [SORTIE_TYPEFACE_SMALL] = { "Sans 8", 2 },
};
static const Style titles_style = { "Sans Bold 7.5", 5, CELL_PADDING, TRUE };
static const Style cell_style = { "Sans 8", 0, CELL_PADDING };

typedef struct
{
  PangoLayout *layout;
  double start; /* this and the width are parts of the line */
  double width;
} Cell;

/* A paragraph or a row of a table. A page never ends within one. */
typedef struct Row
{
  const Style *style;
  GArray *cells;
  const struct Row *titles; /* of its table */
  double height;
} Row;

typedef struct
{
  const Row *row;
  int page;
  double top;
} Place;

struct _SortiePaper
{
  char *title;
  PangoContext *context;
  GPtrArray *rows;
  const Row *titles; /* of the table that is being filled */

  GArray *places;
  int n_pages;
  double width; /* within the margins */
  double height;
};

static void
clear_cell (gpointer data)
{
  g_object_unref (((Cell *)data)->layout);
}

static void
free_row (gpointer data)
{
  g_array_unref (((Row *)data)->cells);
  g_free (data);
}

SortiePaper *
sortie_paper_new (const char *title)
{
  SortiePaper *paper = g_new0 (SortiePaper, 1);
  cairo_font_options_t *options = cairo_font_options_create ();

  paper->title = g_strdup (title);
  paper->rows = g_ptr_array_new_with_free_func (free_row);
  paper->places = g_array_new (FALSE, FALSE, sizeof (Place));

  /* Unhinted, so that text measures the same on every device. */
  paper->context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  pango_cairo_context_set_font_options (paper->context, options);
  pango_cairo_context_set_resolution (paper->context, POINTS_PER_INCH);
  pango_context_set_round_glyph_positions (paper->context, FALSE);
  cairo_font_options_destroy (options);

  return paper;
}

void
sortie_paper_free (SortiePaper *paper)
{
  g_array_unref (paper->places);
  g_ptr_array_unref (paper->rows);
  g_object_unref (paper->context);
  g_free (paper->title);
  g_free (paper);
}

const char *
sortie_paper_get_title (const SortiePaper *paper)
{
  return paper->title;
}

/* Writing */

static PangoLayout *
new_layout (const SortiePaper *paper, const Style *style, const char *text)
{
  PangoLayout *layout = pango_layout_new (paper->context);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (style->font);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  /* A name that is broken must not gain a hyphen. */
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_text (layout, text, -1);

  return layout;
}

static Row *
add_row (SortiePaper *paper, const Style *style)
{
  Row *row = g_new (Row, 1);

  *row = (Row){ style, g_array_new (FALSE, FALSE, sizeof (Cell)) };
  g_array_set_clear_func (row->cells, clear_cell);
  g_ptr_array_add (paper->rows, row);

  return row;
}

void
sortie_paper_add_text (SortiePaper *paper, SortieTypeface typeface, char *text)
{
  if (text == NULL)
    return;

  Cell cell = { new_layout (paper, &text_styles[typeface], text), 0, 1 };

  g_array_append_val (add_row (paper, &text_styles[typeface])->cells, cell);
  g_free (text);
}

void
sortie_paper_begin_table (SortiePaper *paper, const SortiePaperColumn *columns, int n_columns)
{
  Row *row = add_row (paper, &titles_style);
  double whole = 0, start = 0;

  for (int i = 0; i < n_columns; i++)
    whole += columns[i].share;

  for (int i = 0; i < n_columns; i++)
    {
      Cell cell = { new_layout (paper, row->style, columns[i].title), start,
                    columns[i].share / whole };

      if (columns[i].is_figure)
        pango_layout_set_alignment (cell.layout, PANGO_ALIGN_CENTER);

      g_array_append_val (row->cells, cell);
      start += cell.width;
    }

  paper->titles = row;
}

void
sortie_paper_add_cell (SortiePaper *paper, const char *text)
{
  Row *row = paper->rows->pdata[paper->rows->len - 1];

  if (row->cells->len == paper->titles->cells->len)
    {
      row = add_row (paper, &cell_style);
      row->titles = paper->titles;
    }

  const Cell *title = &g_array_index (paper->titles->cells, Cell, row->cells->len);
  Cell cell = { new_layout (paper, row->style, text), title->start, title->width };

  pango_layout_set_alignment (cell.layout, pango_layout_get_alignment (title->layout));
  g_array_append_val (row->cells, cell);
}

void
sortie_paper_take_cell (SortiePaper *paper, char *text)
{
  sortie_paper_add_cell (paper, text);
  g_free (text);
}

void
sortie_paper_add_figure (SortiePaper *paper, int figure)
{
  sortie_paper_add_cell (paper, sortie_phrase_figure (figure).text);
}

/* Pages */

static void
measure (const SortiePaper *paper, Row *row)
{
  double padding = 2 * row->style->padding;

  row->height = 0;

  for (guint i = 0; i < row->cells->len; i++)
    {
      const Cell *cell = &g_array_index (row->cells, Cell, i);
      int height;

      /* Only a text that would fill half a page is cut short. */
      pango_layout_set_width (
          cell->layout, pango_units_from_double (MAX (cell->width * paper->width - padding, 1)));
      pango_layout_set_height (cell->layout, pango_units_from_double (paper->height / 2));
      pango_layout_get_size (cell->layout, NULL, &height);
      row->height = MAX (row->height, pango_units_to_double (height) + padding);
    }
}

/* The height of the row at @index, with those that must stay with it. */
static double
measure_group (const SortiePaper *paper, guint index)
{
  double height = 0;

  for (; index < paper->rows->len; index++)
    {
      const Row *row = paper->rows->pdata[index];

      height += row->style->space_above + row->height;
      if (!row->style->leads)
        break;
    }

  return height;
}

/* Puts @row below @top on the last page, and returns its bottom. */
static double
place (SortiePaper *paper, const Row *row, double top)
{
  Place added = { row, paper->n_pages - 1, top > 0 ? top + row->style->space_above : 0 };

  g_array_append_val (paper->places, added);

  return added.top + row->height;
}

int
sortie_paper_paginate (SortiePaper *paper, double width, double height)
{
  double top = 0;

  paper->width = width - 2 * MARGIN;
  paper->height = height - 2 * MARGIN - FOOT;
  paper->n_pages = 1;
  g_array_set_size (paper->places, 0);

  for (guint i = 0; i < paper->rows->len; i++)
    measure (paper, paper->rows->pdata[i]);

  for (guint i = 0; i < paper->rows->len; i++)
    {
      const Row *row = paper->rows->pdata[i];

      if (top > 0 && top + measure_group (paper, i) > paper->height)
        {
          paper->n_pages++;
          top = row->titles != NULL ? place (paper, row->titles, 0) : 0;
        }

      top = place (paper, row, top);
    }

  return paper->n_pages;
}

static void
draw_row (const SortiePaper *paper, const Row *row, double top, cairo_t *cr)
{
  cairo_set_line_width (cr, 0.5);

  if (row->style == &titles_style)
    {
      cairo_set_source_rgb (cr, 0.9, 0.9, 0.9);
      cairo_rectangle (cr, MARGIN, top, paper->width, row->height);
      cairo_fill (cr);
    }
  else if (row->style == &cell_style)
    {
      cairo_set_source_rgb (cr, 0.7, 0.7, 0.7);
      cairo_move_to (cr, MARGIN, top + row->height);
      cairo_rel_line_to (cr, paper->width, 0);
      cairo_stroke (cr);
    }

  cairo_set_source_rgb (cr, 0, 0, 0);

  if (row->style == &text_styles[SORTIE_TYPEFACE_NOTICE])
    {
      cairo_rectangle (cr, MARGIN, top, paper->width, row->height);
      cairo_stroke (cr);
    }

  for (guint i = 0; i < row->cells->len; i++)
    {
      const Cell *cell = &g_array_index (row->cells, Cell, i);

      cairo_move_to (cr, MARGIN + cell->start * paper->width + row->style->padding,
                     top + row->style->padding);
      pango_cairo_show_layout (cr, cell->layout);
    }

  cairo_new_path (cr);
}

static void
draw_foot (const SortiePaper *paper, int page, cairo_t *cr)
{
  g_autofree char *number = g_strdup_printf (_ ("Page %1$d of %2$d"), page + 1, paper->n_pages);
  g_autoptr (PangoLayout) left = new_layout (paper, &cell_style, paper->title);
  g_autoptr (PangoLayout) right = new_layout (paper, &cell_style, number);
  double top = MARGIN + paper->height + FOOT / 2;

  pango_layout_set_width (left, pango_units_from_double (paper->width * 0.75));
  pango_layout_set_width (right, pango_units_from_double (paper->width));
  pango_layout_set_alignment (right, PANGO_ALIGN_RIGHT);

  cairo_set_source_rgb (cr, 0.35, 0.35, 0.35);
  cairo_move_to (cr, MARGIN, top);
  pango_cairo_show_layout (cr, left);
  cairo_move_to (cr, MARGIN, top);
  pango_cairo_show_layout (cr, right);
}

void
sortie_paper_draw_page (const SortiePaper *paper, int page, cairo_t *cr)
{
  for (guint i = 0; i < paper->places->len; i++)
    {
      const Place *placed = &g_array_index (paper->places, Place, i);

      if (placed->page == page)
        draw_row (paper, placed->row, MARGIN + placed->top, cr);
    }

  draw_foot (paper, page, cr);
}

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);

  return CAIRO_STATUS_SUCCESS;
}

gboolean
sortie_paper_write_pdf (
    SortiePaper *paper, double width, double height, const char *path, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (append_bytes, bytes, width, height);
  cairo_t *cr = cairo_create (surface);
  int n_pages = sortie_paper_paginate (paper, width, height);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, paper->title);
  /* untranslated: the program's name, in the file's metadata */
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Sortie");

  for (int page = 0; page < n_pages; page++)
    {
      sortie_paper_draw_page (paper, page, cr);
      cairo_show_page (cr);
    }

  cairo_surface_finish (surface);

  cairo_status_t status = cairo_status (cr) != CAIRO_STATUS_SUCCESS
                              ? cairo_status (cr)
                              : cairo_surface_status (surface);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  if (status == CAIRO_STATUS_SUCCESS)
    return g_file_set_contents (path, (const char *)bytes->data, bytes->len, error);

  g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "%s: %s", path,
               cairo_status_to_string (status));

  return FALSE;
}
