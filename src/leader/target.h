#pragma once

#include "core/piece.h"
#include "leader/cards.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_TARGET (sortie_target_get_type ())

/**
 * SortieTarget:
 *
 * A target card on the table: drawn today, or an Improvement from an earlier day.
 */
G_DECLARE_FINAL_TYPE (SortieTarget, sortie_target, SORTIE, TARGET, SortiePiece)

struct _SortieTarget
{
  SortiePiece parent_instance;

  const SortieTargetCard *card; /* NULL in an empty place */
  SortieOrder order;
};

static inline gboolean
sortie_target_card_has_trait (const SortieTargetCard *card, SortieTargetTrait trait)
{
  return sortie_flags_have (card->traits, (int)trait);
}

G_END_DECLS
