/* What the editors call the kinds of card and their fields. The conventions are those of report.h.
 * Words are named by sortie_report_name().
 *
 * A path leads from a card to a value by field names and list indices, from 0: `level/2/okay/air`.
 */
#pragma once

#include "core/layout.h"

G_BEGIN_DECLS

/* "Target", "Targets", and a line on what they are for. */
const char *sortie_report_kind (const SortieKind *kind);
const char *sortie_report_kinds (const SortieKind *kind);
const char *sortie_report_explain_kind (const SortieKind *kind);

/* The label of the last field of @path: "Air". Indices may be left out. NULL for no such field. */
const char *sortie_report_field (const SortieKind *kind, const char *path);

/* A line on what that field means; NULL where its label says it all. */
const char *sortie_report_explain_field (const SortieKind *kind, const char *path);

/* The name of an item of the list at @path: "Average", "2 hits" or "Zone 3". */
char *sortie_report_item (const SortieKind *kind, const char *path, int index);

/* Whether each place in that list has a meaning of its own, such as a rank. */
gboolean sortie_report_items_are_named (const SortieKind *kind, const char *path);

/* The whole way to a value: "Average › Okay › Air". */
char *sortie_report_path (const SortieKind *kind, const char *path);

G_END_DECLS
