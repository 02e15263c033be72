/* Headings, paragraphs and tables, set on pages with Pango and Cairo. Lengths are in points. */
#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  SORTIE_TYPEFACE_TITLE,
  SORTIE_TYPEFACE_HEADING,
  SORTIE_TYPEFACE_SUBHEADING,
  SORTIE_TYPEFACE_BODY,
  SORTIE_TYPEFACE_NOTICE, /* in a frame */
  SORTIE_TYPEFACE_SMALL,
} SortieTypeface;

typedef struct
{
  const char *title;
  int share; /* of the width */
  gboolean is_figure;
} SortiePaperColumn;

typedef struct _SortiePaper SortiePaper;

/* @title stands at the foot of each page. All text is plain. */
SortiePaper *sortie_paper_new (const char *title);
void sortie_paper_free (SortiePaper *paper);
const char *sortie_paper_get_title (const SortiePaper *paper);

/* Takes over @text, and does nothing for NULL. A heading stays with what follows it. */
void sortie_paper_add_text (SortiePaper *paper, SortieTypeface typeface, char *text);

/* The cells that follow fill its rows. Its titles are repeated on each page. */
void sortie_paper_begin_table (SortiePaper *paper, const SortiePaperColumn *columns, int n_columns);
void sortie_paper_add_cell (SortiePaper *paper, const char *text);
void sortie_paper_take_cell (SortiePaper *paper, char *text);
void sortie_paper_add_figure (SortiePaper *paper, int figure);

/* For sheets of this size, on which it leaves its own margins. Returns the number of pages. */
int sortie_paper_paginate (SortiePaper *paper, double width, double height);
void sortie_paper_draw_page (const SortiePaper *paper, int page, cairo_t *cr);

/* Replaces the file atomically. */
gboolean sortie_paper_write_pdf (
    SortiePaper *paper, double width, double height, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SortiePaper, sortie_paper_free)

G_END_DECLS
