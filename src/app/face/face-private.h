#pragma once

#include "app/face/face.h"

G_BEGIN_DECLS

/* In pixels. A chip looks as `.chip` does in the style sheet. */
#define SORTIE_CHIP_PADDING 9
#define SORTIE_CHIP_ICON_PADDING 6
#define SORTIE_CHIP_GAP 4
#define SORTIE_FOOTNOTE_PADDING 5

/* A part as the face keeps it. It owns its strings, but for the interned ones. */
typedef struct
{
  SortieCopy copy;  /* its text is NULL for an icon or a widget */
  const char *icon; /* interned */
  GtkWidget *widget;
  const char *color; /* interned; a chip's style */
  char *tooltip;
  SortieRef term;
  SortieLineKind line;
  gboolean begins_line;
  gboolean stretches;
  gboolean is_column;
} SortieImprint;

struct _SortieFace
{
  GtkWidget parent_instance;

  const SortieRules *rules;
  int gap;
  GArray *imprints;
  GArray *places; /* a GdkRectangle for each imprint */
  GtkWidget *picture;
  GtkWidget *prompt;
  char *name;
  char *remark;

  /* In the refresh under way. */
  guint n_put;
  SortieLineKind line;
  gboolean line_is_empty;
  gboolean has_changed;
};

static inline const SortieImprint *
sortie_face_get_imprint (SortieFace *face, guint index)
{
  return &g_array_index (face->imprints, SortieImprint, index);
}

static inline gboolean
sortie_imprint_is_chip (const SortieImprint *imprint)
{
  return imprint->copy.lettering == SORTIE_LETTERING_CHIP;
}

/* The side of an imprint's icon, or 0. */
int sortie_imprint_measure_icon (const SortieImprint *imprint, SortieFace *face);

/* Virtual functions */

void sortie_face_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline);
void sortie_face_size_allocate (GtkWidget *widget, int width, int height, int baseline);
void sortie_face_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);

G_END_DECLS
