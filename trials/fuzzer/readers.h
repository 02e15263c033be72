/* Gives a file to one of Sortie's readers, and plays on from whatever loads. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  const char *name;

  /* Returns whether @file loaded. A fault of the program ends the process. */
  gboolean (*read) (GBytes *file);

  /* An array of GBytes: small files that load. */
  GPtrArray *(*make_seeds) (void);

  /* A changed copy of @file, or NULL if it has lost its structure. */
  GBytes *(*mutate) (GBytes *file, GRand *rand);
} Reader;

/* Ends with one without a name. */
extern const Reader readers[];

G_END_DECLS
