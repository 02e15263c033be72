/* Private to report/: the table behind labels.h. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What the places of a list stand for. */
typedef enum
{
  SORTIE_SERIES_NONE,
  SORTIE_SERIES_RANKS,
  SORTIE_SERIES_TRAINEE_RANKS,
  SORTIE_SERIES_ACE_RANK,
  SORTIE_SERIES_LENGTHS,
  SORTIE_SERIES_GRADES,
  SORTIE_SERIES_SYMBOLS,
  SORTIE_SERIES_QUALITIES,
  SORTIE_SERIES_HARM,
  SORTIE_SERIES_BOMBER_HARM,
  SORTIE_SERIES_HITS,
  SORTIE_SERIES_BANDS,
  SORTIE_SERIES_LATER_BANDS, /* from the second on */
  SORTIE_SERIES_WEIGHTS,
  SORTIE_SERIES_SPEEDS,
} SortieSeries;

typedef struct
{
  /* How the path ends, with the id of the card's kind before it and without indices. The longest
   * ending counts. */
  const char *ending;
  const char *label;
  const char *explanation;
  const char *item; /* for a list without a series: what stands before an item's number */
  SortieSeries series;
} SortieFieldLabel;

/* Ends with an empty one. */
extern const SortieFieldLabel sortie_field_labels[];

/* A band of a maneuver's roll, from 0: "Poor roll". */
const char *sortie_phrase_name_band (int band);

G_END_DECLS
