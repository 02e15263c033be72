/* Runs the real program, under LANG=C, in a scratch folder. */
#pragma once

#include <json-glib/json-glib.h>

#include "scratch.h"

G_BEGIN_DECLS

/* What the program prints: on standard output if @status is 0, else on standard error. */
char *run (int status, const char *format, ...) G_GNUC_PRINTF (2, 3);
JsonNode *run_json (const char *words);

/* The log of save.xml, as an array. */
JsonNode *read_log_with (const char *flags);

void expect (int status, const char *words, const char *part);

/* One line on standard error, and save.xml as it was. */
void expect_refusal (const char *words, const char *part);

/* The values at a JSONPath, as compact JSON. The result is interned. */
const char *query (JsonNode *root, const char *path);

JsonObject *get_item (JsonNode *root, const char *list, guint index);
JsonNode *find_campaign (JsonNode *list, const char *id);

G_END_DECLS
