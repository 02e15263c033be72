#include "core/table.h"

#include "core/view.h"

void
sortie_table_init (SortieTable *table,
                   const SortieTableHooks *hooks,
                   SortieGame *game,
                   gboolean lists_refusals)
{
  table->hooks = hooks;
  table->game = game;
  table->foresee = NULL;
  table->question.verbs = game->rules->verbs;
  table->question.lists_refusals = lists_refusals;
}

SortieQuestion *
sortie_table_pose (SortieTable *table, int kind, SortieRef subject, SortieRef object)
{
  const SortieSeatRules *seats = table->game->rules->seat_rules;
  SortieQuestion *question = &table->question;

  question->kind = kind;
  question->seat =
      seats != NULL && seats->get_acting_seat != NULL ? seats->get_acting_seat (table->game) : 0;
  question->subject = subject;
  question->object = object;
  question->detail = SORTIE_NOTHING;
  question->amount = 0;
  question->refines = FALSE;
  question->has_roll = FALSE;
  question->n_actions = 0;
  question->n_refused = 0;

  return question;
}

SortieAction
sortie_table_ask (SortieTable *table)
{
  const SortieQuestion *question = &table->question;

  g_assert (question->n_actions > 0);

  if (question->n_actions == 1)
    return *sortie_question_get_action (question, 0);

  return *table->hooks->answer (table, question);
}

int
sortie_table_roll (SortieTable *table, SortieRoll *roll)
{
  table->hooks->throw_dice (table, roll);
  sortie_roll_settle (roll);

  if (table->hooks->hear != NULL)
    table->hooks->hear (table, &(SortieEvent){
                                   sortie_ref_word (&sortie_core_events, SORTIE_CORE_EVENT_ROLL),
                                   .roll = roll,
                               });

  return sortie_ref_get_value (roll->outcome);
}

SortieRef
sortie_table_lot (SortieTable *table, const SortieRef *candidates, int n_candidates)
{
  if (n_candidates <= 1)
    return n_candidates == 1 ? candidates[0] : SORTIE_NOTHING;

  return candidates[table->hooks->pick (table, SORTIE_PICK_LOT, candidates, n_candidates)];
}

static int
quick_pick (SortieTable *table, SortiePick pick, const SortieRef *candidates, int n_candidates)
{
  return sortie_random_below (&((SortieQuickTable *)table)->dice, n_candidates);
}

static int
pick_card (SortieTable *table, const SortieBag *bag)
{
  SortieRef candidates[SORTIE_BAG_CAPACITY];

  /* A quick table only counts them. */
  if (table->hooks->pick == quick_pick)
    return quick_pick (table, SORTIE_PICK_DRAW, NULL, bag->n_cards);

  for (int i = 0; i < bag->n_cards; i++)
    candidates[i] = sortie_ref_card (bag->cards[i]);

  return table->hooks->pick (table, SORTIE_PICK_DRAW, candidates, bag->n_cards);
}

gconstpointer
sortie_table_draw (SortieTable *table, SortieBag *bag)
{
  return sortie_table_draw_for (table, bag, (SortieDrawPurpose){ NULL });
}

gconstpointer
sortie_table_draw_for (SortieTable *table, SortieBag *bag, SortieDrawPurpose purpose)
{
  table->purpose = purpose;

  if (bag->n_cards <= 0)
    return NULL;

  const SortieCard *card = bag->cards[pick_card (table, bag)];

  /* A journal names the card, not which copy of it, so it is always the first that leaves. */
  sortie_cards_remove (bag->cards, &bag->n_cards, card);

  return card;
}

static const SortieAction *
quick_answer (SortieTable *table, const SortieQuestion *question)
{
  SortieQuickTable *quick = (SortieQuickTable *)table;

  return quick->player (table->game, question, &quick->whims);
}

static void
quick_throw_dice (SortieTable *table, SortieRoll *roll)
{
  SortieQuickTable *quick = (SortieQuickTable *)table;

  for (int i = 0; i < roll->n_dice && !roll->fixed; i++)
    roll->dice[i] = 1 + sortie_random_below (&quick->dice, SORTIE_DIE_SIDES);
}

void
sortie_quick_table_init (SortieQuickTable *quick,
                         SortieGame *game,
                         SortiePlayerFunc player,
                         guint64 seed)
{
  static const SortieTableHooks hooks = { quick_answer, quick_throw_dice, quick_pick, NULL };

  sortie_table_init (&quick->table, &hooks, game, FALSE);
  quick->player = player;
  quick->dice = (SortieRandom){ .seed = seed };
  quick->whims = sortie_random_apart_from (seed);
}

void
sortie_quick_table_play (SortieQuickTable *quick,
                         SortieGame *game,
                         SortiePlayerFunc player,
                         guint64 seed)
{
  sortie_quick_table_init (quick, game, player, seed);

  while (!sortie_game_is_over (game))
    sortie_game_run_step (game, &quick->table);
}
