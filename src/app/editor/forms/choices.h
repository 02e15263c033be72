/* The values that can be picked for a field, by name. */
#pragma once

#include "app/editor/forms/spot.h"

G_BEGIN_DECLS

typedef struct
{
  char *id; /* "" leaves the value out */
  char *label;
  const char *note;    /* may be NULL */
  const char *heading; /* of the choices from here on that share it; may be NULL */
  const char *icon;    /* may be NULL */
  gboolean fits;       /* else the rules would refuse or ignore it there */
} SortieFieldChoice;

/* Whether its values are words, cards or pictures. */
gboolean sortie_field_has_choices (const SortieField *field);

/* An array of SortieFieldChoice, for the field at @path. */
GArray *sortie_choices_list (SortieDraftCard *card, const char *path);

/* What the value at @path is called. If it is a picture, *@icon is set to it; @icon may be NULL. */
char *sortie_choices_name (SortieDraftCard *card, const char *path, const char **icon);

/* Its name, and its rank if it has one: bandits of one type share their name. */
char *sortie_choices_name_card (SortieDraftCard *card);

G_END_DECLS
