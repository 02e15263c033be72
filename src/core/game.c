#include "core/game.h"

#include "core/view.h"

G_DEFINE_FINAL_TYPE (SortieGame, sortie_game, SORTIE_TYPE_PIECE)

static const SortieField step_fields[] = {
  { SORTIE_ONE (SortieStep, kind, "kind", REF), .required = TRUE },
  { SORTIE_ONE (SortieStep, subject, "subject", REF) },
  { SORTIE_ONE (SortieStep, object, "object", REF) },
  { SORTIE_ONE (SortieStep, number, "number", INT), .min = -99, .max = 99 },
};
static SORTIE_DEFINE_LAYOUT (step_layout, SortieStep, step_fields);

static const SortieField game_fields[] = {
  { SORTIE_ONE (SortieGame, scenario, "scenario", CARD), .required = TRUE },
  { SORTIE_ONE (SortieGame, length, "length", REF), .required = TRUE },
  { SORTIE_LIST (SortieGame, options, "options", REF) },
  { SORTIE_ONE (SortieGame, result, "result", REF) },
  { SORTIE_LIST (SortieGame, steps, "step", RECORD), .layout = &step_layout },
};
static SORTIE_DEFINE_LAYOUT (game_layout, SortieGame, game_fields);

static SortiePiece *
get_piece (const SortieGame *game, guint index)
{
  return g_array_index (game->slots, SortieSlot, index).piece;
}

static void
sortie_game_finalize (GObject *object)
{
  SortieGame *game = SORTIE_GAME (object);

  for (guint i = 1; i < game->slots->len; i++)
    g_object_unref (get_piece (game, i));

  g_array_unref (game->slots);
  sortie_content_unref (game->content);

  G_OBJECT_CLASS (sortie_game_parent_class)->finalize (object);
}

static void
sortie_game_class_init (SortieGameClass *game_class)
{
  G_OBJECT_CLASS (game_class)->finalize = sortie_game_finalize;
  sortie_piece_class_set_layout (SORTIE_PIECE_CLASS (game_class), &game_layout);
}

static void
sortie_game_init (SortieGame *game)
{
  static gsize n_made; /* atomic */

  game->serial = g_atomic_pointer_add (&n_made, 1);
  game->slots = g_array_new (FALSE, FALSE, sizeof (SortieSlot));
  sortie_game_add_piece (game, "game", game);
}

gpointer
sortie_game_add_piece (SortieGame *game, const char *name, gpointer piece)
{
  SortieSlot slot = { name, piece };

  g_array_append_val (game->slots, slot);

  return piece;
}

/* Steps are queued in the order in which they run, and the stack runs from its end. */
static void
stack_queued_steps (SortieGame *game)
{
  for (int low = game->n_older_steps, high = game->n_steps - 1; low < high; low++, high--)
    {
      SortieStep step = game->steps[low];

      game->steps[low] = game->steps[high];
      game->steps[high] = step;
    }
}

SortieGame *
sortie_game_new_blank (const SortieRules *rules, SortieContent *content)
{
  SortieGame *game = g_object_new (SORTIE_TYPE_GAME, NULL);

  game->rules = rules;
  game->content = sortie_content_ref (content);
  rules->build (game);

  return game;
}

SortieGame *
sortie_game_new (const SortieRules *rules,
                 SortieContent *content,
                 const SortieCard *scenario,
                 int length,
                 guint options)
{
  g_autoptr (SortieContent) used = sortie_content_new_subset (content, rules->uses_card, scenario);
  SortieGame *game = sortie_game_new_blank (rules, used);

  game->scenario = scenario;
  game->length = sortie_ref_word (rules->lengths, length);

  for (int option = 0; option < SORTIE_MAX_OPTIONS; option++)
    if ((options & (1U << option)) != 0)
      game->options[game->n_options++] = sortie_ref_word (rules->options, option);

  rules->begin (game, scenario, length);
  stack_queued_steps (game);

  return game;
}

SortieGame *
sortie_game_duplicate (const SortieGame *game)
{
  SortieGame *copy = sortie_game_new_blank (game->rules, game->content);

  sortie_game_copy (copy, game);

  return copy;
}

void
sortie_game_copy (SortieGame *game, const SortieGame *from)
{
  for (guint i = 0; i < game->slots->len; i++)
    sortie_piece_copy (get_piece (game, i), get_piece (from, i));
}

GBytes *
sortie_game_store (const SortieGame *game)
{
  gsize total = 0;
  gsize size;

  for (guint i = 0; i < game->slots->len; i++)
    {
      sortie_piece_get_state (get_piece (game, i), &size);
      total += size;
    }

  guint8 *position = g_malloc (total);

  for (gsize i = 0, offset = 0; i < game->slots->len; i++, offset += size)
    {
      gconstpointer state = sortie_piece_get_state (get_piece (game, i), &size);

      memcpy (position + offset, state, size);
    }

  return g_bytes_new_take (position, total);
}

void
sortie_game_restore (SortieGame *game, GBytes *position)
{
  const guint8 *next = g_bytes_get_data (position, NULL);
  gsize size;

  for (guint i = 0; i < game->slots->len; i++, next += size)
    {
      gpointer state = sortie_piece_get_state (get_piece (game, i), &size);

      memcpy (state, next, size);
    }
}

void
sortie_game_sync (SortieGame *game, GBytes *position)
{
  g_autoptr (GBytes) before = sortie_game_store (game);
  const guint8 *next = g_bytes_get_data (before, NULL);
  gsize size;

  /* Every piece is in place before the first handler looks at any. */
  sortie_game_restore (game, position);

  for (guint i = 0; i < game->slots->len; i++, next += size)
    {
      sortie_piece_get_state (get_piece (game, i), &size);
      sortie_piece_announce (get_piece (game, i), next);
    }
}

const char *
sortie_game_find_flaw (const SortieGame *game)
{
  const SortieRules *rules = game->rules;

  for (guint i = 0; i < game->slots->len; i++)
    {
      const SortiePiece *piece = get_piece (game, i);
      const SortieField *field =
          sortie_layout_find_out_of_range (sortie_piece_get_layout (piece), piece);

      if (field != NULL)
        return field->name;
    }

  if (!sortie_ref_is (sortie_ref_card (game->scenario), rules->scenarios))
    return "scenario";
  if (!sortie_ref_is (game->length, rules->lengths)
      || !rules->has_length (game->scenario, sortie_ref_get_value (game->length)))
    return "length";
  if (sortie_game_is_over (game) ? !sortie_ref_is (game->result, sortie_game_get_results (game))
                                 : game->n_steps == 0)
    return "result";

  for (int i = 0; i < game->n_options; i++)
    if (!sortie_ref_is (game->options[i], rules->options)
        || !sortie_rules_offer_option (rules, game->scenario,
                                       sortie_ref_get_value (game->options[i])))
      return "options";

  for (int i = 0; i < game->n_steps; i++)
    if (!sortie_ref_is (game->steps[i].kind, rules->steps)
        || !sortie_rules_have (rules, game->steps[i].kind.term->only))
      return "step";

  return rules->find_flaw (game);
}

gboolean
sortie_game_has_seats (const SortieGame *game)
{
  return game->rules->seat_rules != NULL && game->rules->seat_rules->takes_part (game, 1);
}

const SortieKind *
sortie_game_get_results (const SortieGame *game)
{
  const SortieRules *rules = game->rules;

  return rules->contest_results != NULL && sortie_game_has_seats (game) ? rules->contest_results
                                                                        : rules->results;
}

gboolean
sortie_game_has_option (const SortieGame *game, int option)
{
  for (int i = 0; i < game->n_options; i++)
    if (sortie_ref_get_value (game->options[i]) == option)
      return TRUE;

  return FALSE;
}

static const SortieStepRule *
get_step_rule (const SortieGame *game, const SortieStep *step)
{
  return &game->rules->step_rules[sortie_ref_get_value (step->kind)];
}

gboolean
sortie_game_is_at_chapter (const SortieGame *game)
{
  return game->n_steps > 0 && get_step_rule (game, &game->steps[game->n_steps - 1])->opens_chapter;
}

void
sortie_game_run_step (SortieGame *game, SortieTable *table)
{
  g_assert (game->n_steps > 0);

  SortieStep step = game->steps[--game->n_steps];

  game->n_older_steps = game->n_steps;
  get_step_rule (game, &step)->run (game, &step, table);

  if (sortie_game_is_over (game))
    game->n_steps = 0;

  stack_queued_steps (game);
}

void
sortie_game_repeat (SortieGame *game, const SortieStep *step)
{
  g_return_if_fail (game->n_steps < SORTIE_MAX_STEPS);

  game->steps[game->n_steps++] = *step;
}

void
sortie_game_queue_about (
    SortieGame *game, int kind, SortieRef subject, SortieRef object, int number)
{
  SortieStep step = { sortie_ref_word (game->rules->steps, kind), subject, object, number };

  sortie_game_repeat (game, &step);
}

void
sortie_game_queue (SortieGame *game, int kind)
{
  sortie_game_queue_about (game, kind, SORTIE_NOTHING, SORTIE_NOTHING, 0);
}

void
sortie_game_skip_to (SortieGame *game, int kind)
{
  int n_kept = game->n_older_steps;

  while (n_kept > 1 && sortie_ref_get_value (game->steps[n_kept - 1].kind) != kind)
    n_kept--;

  game->n_steps = game->n_older_steps = n_kept;
}

void
sortie_game_end (SortieGame *game, int result)
{
  game->result = sortie_ref_word (sortie_game_get_results (game), result);
}
