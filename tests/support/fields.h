/* Sets and compares the fields of a struct by the names that they have in packs and saves.
 *
 * A text of fields reads "stress=2 damaged !kamikaze weapons=500lb,500lb cup#=14": a bare name is
 * true, `!` makes it false, commas part a list, and `#` is a list's length. A name may be a path,
 * as in "shaken.air" or "zone.0.stress"; single records can be left out of it. */
#pragma once

#include "core/rules.h"

G_BEGIN_DECLS

/* Declares @text, made from the printf arguments that follow @format. */
#define FORMAT_ARGUMENTS(text, format)                                                             \
  va_list arguments;                                                                               \
  va_start (arguments, format);                                                                    \
  g_autofree char *(text) = g_strdup_vprintf (format, arguments);                                  \
  va_end (arguments)

/* The game being tested. Whatever loads its cards defines this. */
const SortieRules *cards_get_rules (void);

typedef struct
{
  const SortieLayout *layout;
  gpointer data;
} Record;

/* The record at @path within @record. */
Record record_find (Record record, const char *path);

/* Cards are looked up in @content. */
void record_set (Record record, const char *fields, SortieContent *content);

/* NULL if all of @fields hold; otherwise the first that does not, with its real value. */
char *record_compare (Record record, const char *fields);

G_END_DECLS
