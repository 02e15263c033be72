/* Sets the text of cards. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum
{
  SORTIE_LETTERING_SMALL,
  SORTIE_LETTERING_HEADLINE,
  SORTIE_LETTERING_NAME,       /* the same, cut off rather than wrapped */
  SORTIE_LETTERING_SMALL_NAME, /* likewise cut off */
  SORTIE_LETTERING_TITLE,
  SORTIE_LETTERING_SMALL_TITLE,
  SORTIE_LETTERING_SUBTITLE,
  SORTIE_LETTERING_RATINGS,
  SORTIE_LETTERING_GAUGE,
  SORTIE_LETTERING_REMARK,
  SORTIE_LETTERING_BRIEF_REMARK, /* cut off */
  SORTIE_LETTERING_STORY,
  SORTIE_LETTERING_CHIP,
} SortieLettering;

typedef struct
{
  float size;        /* in ems of the widget's font */
  float opacity;     /* unless the contrast is high */
  float least_width; /* in ems of its own; 0 if it is never narrower than its text */
  gboolean is_cut_off;
  gboolean is_bold;
  gboolean is_italic;
  gboolean is_tabular;
} SortieTypeface;

typedef struct
{
  const char *text;
  int n_bold; /* bytes at its start */
  SortieLettering lettering;
} SortieCopy;

/* In pixels. The layout lasts until the next text is set. */
typedef struct
{
  PangoLayout *layout;
  int indent;
  int width;
  int height;
} SortieSetText;

const SortieTypeface *sortie_lettering_get_typeface (SortieLettering lettering);

/* One em of @lettering in @widget, in pixels. */
float sortie_lettering_measure_em (SortieLettering lettering, GtkWidget *widget);

/* In the font of @widget. With a @width of -1 it takes all the room that it likes. */
SortieSetText sortie_typeset (GtkWidget *widget, SortieCopy copy, int width);

G_END_DECLS
