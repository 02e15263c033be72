/* What a player calls his pilots, and what they look like. No rule reads any of it. */
#pragma once

#include "core/layout.h"

G_BEGIN_DECLS

#define SORTIE_MAX_NAME_LENGTH 40

/* The strings are interned, so a persona is a plain value. Each may be NULL. */
typedef struct
{
  const char *name; /* in place of the card's */
  const char *call_sign;
  const char *portrait; /* a PNG or JPEG image, in Base64 */
} SortiePersona;

extern const SortieLayout sortie_persona_layout;

/* Interns the strings, with each name on one line and as a file can hold it. */
SortiePersona sortie_persona_make (const char *name, const char *call_sign, const char *portrait);

/* One such name; NULL if nothing is left of @text. */
const char *sortie_tidy_name (const char *text);

typedef struct
{
  SortiePersona persona;
  SortieRef subject;
} SortiePart;

/**
 * SortieCast:
 *
 * The personas of one campaign. It never changes, so histories and threads can share it. NULL is
 * an empty cast.
 */
typedef struct _SortieCast SortieCast;

/* Takes over @cast, and returns one in which @subject has @persona. */
SortieCast *sortie_cast_with (SortieCast *cast, SortieRef subject, SortiePersona persona);
SortieCast *sortie_cast_ref (SortieCast *cast);
void sortie_cast_unref (SortieCast *cast);

guint sortie_cast_count (const SortieCast *cast);
const SortiePart *sortie_cast_get_part (const SortieCast *cast, guint index);

/* The persona of @subject in the cast that has the stage (core/stage.h); else a blank. Sentences
 * are made from refs alone, with no game at hand, so this is how a name reaches all of them. */
SortiePersona sortie_persona_of (SortieRef subject);

G_END_DECLS
