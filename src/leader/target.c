#include "leader/target.h"

G_DEFINE_FINAL_TYPE (SortieTarget, sortie_target, SORTIE_TYPE_PIECE)

static const SortieField target_fields[] = {
  { SORTIE_ONE (SortieTarget, card, "card", CARD), .kind = &sortie_target_cards, .required = TRUE },
  { SORTIE_ONE (SortieTarget, order, "order", WORD), .kind = &sortie_orders },
};
static SORTIE_DEFINE_LAYOUT (target_layout, SortieTarget, target_fields);

static void
sortie_target_class_init (SortieTargetClass *target_class)
{
  sortie_piece_class_set_layout (SORTIE_PIECE_CLASS (target_class), &target_layout);
}

static void
sortie_target_init (SortieTarget *target)
{
}
