/* Files for tests that are started with G_TEST_OPTION_ISOLATE_DIRS, which removes them. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define ASSERT_CONTAINS(text, part)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (strstr ((text), (part)) == NULL)                                                           \
      g_assert_cmpstr ((text), ==, (part));                                                        \
  }                                                                                                \
  G_STMT_END

const char *scratch_get_folder (void);

/* The result is interned, and not the caller's to free. */
const char *scratch_path (const char *name);

/* Returns the path. */
const char *scratch_write (const char *name, const char *text);

char *scratch_read (const char *path);

/* The path of tests/files/user-pack.xml. */
const char *scratch_get_user_pack (void);

G_END_DECLS
