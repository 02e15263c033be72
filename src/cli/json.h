/* The game's things as JSON. Whatever has an id stands as that id; nothing, and a dash, are null.
 */
#pragma once

#include <json-glib/json-glib.h>

#include "core/game.h"

G_BEGIN_DECLS

/* Prints what @builder holds on one line, or else indented. */
void sortie_json_print (JsonBuilder *builder, gboolean one_line);

/* Each adds the member @name to the open object. */
void sortie_json_set_int (JsonBuilder *builder, const char *name, gint64 value);
void sortie_json_set_double (JsonBuilder *builder, const char *name, double value);
void sortie_json_set_boolean (JsonBuilder *builder, const char *name, gboolean value);
void sortie_json_set_string (JsonBuilder *builder, const char *name, const char *value);
void sortie_json_take_string (JsonBuilder *builder, const char *name, char *value);
void sortie_json_set_ref (JsonBuilder *builder, const char *name, SortieRef ref);
void sortie_json_open_array (JsonBuilder *builder, const char *name);
void sortie_json_open_object (JsonBuilder *builder, const char *name);

/* A member for each field of @record that is no secret, with underscores for the hyphens in its
 * name. */
void sortie_json_set_fields (JsonBuilder *builder,
                             const SortieRules *rules,
                             const SortieLayout *layout,
                             gconstpointer record);

/* The fields of the root piece, and a member for each other name of a slot. */
void sortie_json_set_position (JsonBuilder *builder, const SortieGame *game);

G_END_DECLS
