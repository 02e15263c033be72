/* What a form knows about effects. The path of an effect ends as `effect/2` does. */
#pragma once

#include "app/editor/forms/spot.h"
#include "leader/cards.h"

G_BEGIN_DECLS

/* The list of effects in which @path lies. */
SortieEffectList sortie_effect_path_get_list (const char *path);

/* The first kind, if the effect has none that can be read. */
SortieEffectKind sortie_effect_path_get_kind (SortieDraftCard *card, const char *effect);

/* The effect as a sentence, from whatever of it can be read. */
char *sortie_effect_path_describe (SortieDraftCard *card, const char *effect);

/* Gives the effect the kind @id. It loses what that kind has no use for, and gets what it needs. */
void sortie_effect_path_set_kind (SortieDraftCard *card, const char *effect, const char *id);

/* The same, for the spot of an effect's kind. */
void sortie_effect_change_kind (SortieSpot *spot, const char *id);

/* Shows @row, of an effect's field at @path, only while its kind uses that, or it has a value. */
void sortie_effect_follow_kind (GtkWidget *row, SortieDraftCard *card, const char *path);

G_END_DECLS
