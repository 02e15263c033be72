#pragma once

#include <gtk/gtk.h>

#include "core/personas.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_PERSONA_BOX (sortie_persona_box_get_type ())

/**
 * SortiePersonaBox:
 *
 * One line in which a pilot gets a portrait, a name and a call sign.
 */
G_DECLARE_FINAL_TYPE (SortiePersonaBox, sortie_persona_box, SORTIE, PERSONA_BOX, GtkBox)

GtkWidget *sortie_persona_box_new (SortiePersona persona);

/* What stands in for a missing name and portrait. The controls are named after @name too. */
void
sortie_persona_box_set_defaults (SortiePersonaBox *box, const char *name, const char *icon_name);

SortiePersona sortie_persona_box_get_persona (SortiePersonaBox *box);

G_END_DECLS
