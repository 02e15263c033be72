#include "app/mustangs/muster/force-choices.h"

typedef struct
{
  SortieForceChoices *choices;
  SortieMatch *draft;
  MustangsSide side;
  const SortieForce *enemy; /* NULL unless it is known and still to be selected */
  GCancellable *cancellable;
} Survey;

static SortieForce
get_held (const Survey *survey)
{
  return sortie_force_of (mustangs_fight_of (sortie_match_get_game (survey->draft)), survey->side);
}

static SortieDilemma *
new_course (const Survey *survey)
{
  if (survey->enemy == NULL)
    return sortie_dilemma_new (survey->draft);

  g_autoptr (SortieMatch) match =
      sortie_match_new (sortie_match_get_game (survey->draft), 0, FALSE);

  sortie_match_choose (
      match, sortie_question_find_verb (sortie_match_get_question (match), MUSTANGS_VERB_DONE),
      SORTIE_ENTRY_ORDER);
  sortie_force_complete (survey->enemy, match);

  return sortie_dilemma_new (match);
}

/* Adds what the rules make of @wish. */
static void
add_choice (Survey *survey, const SortieForce *wish)
{
  GArray *forces = survey->choices->forces;

  sortie_force_complete (wish, survey->draft);

  SortieForce force = get_held (survey);

  for (guint i = 0; i < forces->len; i++)
    if (sortie_force_equal (&force, &g_array_index (forces, SortieForce, i)))
      return;

  g_array_append_val (forces, force);
  g_ptr_array_add (survey->choices->courses, new_course (survey));
}

static void
append (SortieForce *force, SortieRecruit pick)
{
  if (force->n_picks < MUSTANGS_MAX_SIDE_UNITS)
    force->picks[force->n_picks++] = pick;
}

/* Beside @kept, the pilots of @element fly each type in turn. */
static void
try_types (Survey *survey, const SortieForce *kept, const SortieForce *element)
{
  SortieCardList list =
      sortie_content_list (sortie_match_get_game (survey->draft)->content, &mustangs_fighter_cards);

  for (int i = 0; i < list.n_cards && !g_cancellable_is_cancelled (survey->cancellable); i++)
    {
      const MustangsFighter *fighter = list.cards[i];
      SortieForce wish = *kept;

      if (fighter->side != survey->side)
        continue;

      for (int j = 0; j < element->n_picks; j++)
        append (&wish, (SortieRecruit){ fighter, element->picks[j].quality });

      add_choice (survey, &wish);
    }
}

/* An element is a pair, or the odd aircraft. */
static void
replace_elements (Survey *survey, SortieForce force)
{
  SortieForce sorted = { 0 };

  while (force.n_picks > 0)
    {
      SortieForce alike = sortie_force_take_type (&force);

      for (int i = 0; i < alike.n_picks; i++)
        append (&sorted, alike.picks[i]);
    }

  for (int first = 0, end; first < sorted.n_picks; first = end)
    {
      SortieForce kept = { 0 };
      SortieForce element = { 0 };

      end = first + 1;
      end += end < sorted.n_picks && sorted.picks[end].fighter == sorted.picks[first].fighter;

      for (int i = 0; i < sorted.n_picks; i++)
        append (i >= first && i < end ? &element : &kept, sorted.picks[i]);

      try_types (survey, &kept, &element);
    }
}

SortieForceChoices *
sortie_force_choices_new (const SortieGame *game,
                          const SortieForce *enemy,
                          GCancellable *cancellable)
{
  static const SortieForce pair = {
    { { .quality = MUSTANGS_QUALITY_AVERAGE }, { .quality = MUSTANGS_QUALITY_AVERAGE } }, 2
  };
  SortieForceChoices *choices = g_new (SortieForceChoices, 1);
  g_autoptr (SortieMatch) draft = sortie_match_new (game, 0, FALSE);
  MustangsSide side = mustangs_seat_get_side (sortie_match_get_question (draft)->seat);
  gboolean is_first =
      mustangs_fight_count_units (mustangs_fight_of (game), mustangs_side_get_enemy (side)) == 0;
  Survey survey = { choices, draft, side, is_first && enemy->n_picks > 0 ? enemy : NULL,
                    cancellable };
  SortieForce held = get_held (&survey);

  choices->forces = g_array_new (FALSE, FALSE, sizeof (SortieForce));
  choices->courses = g_ptr_array_new_with_free_func ((GDestroyNotify)sortie_dilemma_unref);
  add_choice (&survey, &held);

  SortieForce filled = get_held (&survey);

  if (filled.n_picks > held.n_picks)
    try_types (&survey, &held, &pair);
  if (choices->forces->len == 1)
    replace_elements (&survey, filled);

  return choices;
}

void
sortie_force_choices_free (SortieForceChoices *choices)
{
  g_array_unref (choices->forces);
  g_ptr_array_unref (choices->courses);
  g_free (choices);
}
