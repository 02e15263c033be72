#pragma once

#include <glib.h>

/* Compares a newly made string, and frees it. */
#define EXPECT_TEXT(made, expected)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *made_text = (made);                                                           \
    g_assert_cmpstr (made_text, ==, (expected));                                                   \
  }                                                                                                \
  G_STMT_END
