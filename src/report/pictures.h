/* The names of the icons that a card's `picture` can be. */
#pragma once

#include "core/term.h"

G_BEGIN_DECLS

typedef struct
{
  const char *family; /* as in the icon's name */
  const char *id;
  const char *name; /* untranslated */
} SortiePicture;

/* Ends with an empty one. */
extern const SortiePicture sortie_pictures[];

gboolean sortie_picture_suits (const SortiePicture *picture, const SortieKind *kind);
const char *sortie_report_picture (const SortiePicture *picture);

G_END_DECLS
