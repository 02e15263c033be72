/* Where each kind of effect can stand, and which of an effect's parts the rules read for it. */
#pragma once

#include "leader/effects.h"

G_BEGIN_DECLS

gboolean
sortie_effect_fits_list (SortieEffectKind kind, SortieEffectList list, const SortieKind *card_kind);

/* @field is one of sortie_effect_layout. */
gboolean sortie_effect_takes_field (SortieEffectKind kind, const SortieField *field);

/* Whether the proviso can ever hold for it. */
gboolean sortie_effect_takes_proviso (SortieEffectKind kind, SortieProviso proviso);

G_END_DECLS
