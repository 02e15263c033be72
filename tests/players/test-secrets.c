/* Changing what a seat cannot see changes neither its view nor its computer player's choice. */
#include "games.h"
#include "mustangs/campaign.h"
#include "mustangs/view.h"
#include "players/advisor.h"

#define ALL_OPTIONS G_MAXUINT
#define ADVISE_ONE_IN 25

static gboolean
is_same_position (const SortieGame *game, const SortieGame *other)
{
  for (guint i = 0; i < game->slots->len; i++)
    {
      const SortiePiece *piece = g_array_index (game->slots, SortieSlot, i).piece;
      const SortieLayout *layout = sortie_piece_get_layout (piece);

      for (int j = 0; j < layout->n_fields; j++)
        if (!sortie_field_equal (&layout->fields[j], piece,
                                 g_array_index (other->slots, SortieSlot, i).piece))
          return FALSE;
    }

  return TRUE;
}

static void
change_enemy (MustangsUnit *unit, SortieRandom *random)
{
  unit->quality = sortie_random_below (random, MUSTANGS_N_QUALITIES);
  unit->shots = sortie_random_below (random, unit->fighter->ammunition + 1);
  memset (unit->damage, 0, sizeof unit->damage);
  unit->damage[MUSTANGS_PART_FUEL] = sortie_random_below (random, 2);
  unit->damage[MUSTANGS_PART_WING] = sortie_random_below (random, 2);
  unit->hits = unit->damage[MUSTANGS_PART_FUEL] + unit->damage[MUSTANGS_PART_WING];
  unit->fires = unit->damage[MUSTANGS_PART_FUEL];
}

/* The secrets are listed from the rulebook, and not taken from the view that is under test. */
static void
change_secrets (SortieGame *game, MustangsSeat seat, SortieRandom *random)
{
  MustangsFight *fight = mustangs_fight_of (game);
  MustangsSide side = mustangs_seat_get_side (seat);

  MUSTANGS_EACH_FLYING (unit, fight)
    {
      if (unit->seat != seat)
        unit->tallies = sortie_random_below (random, 1 << fight->n_units);
      if (mustangs_unit_get_side (unit) != side)
        change_enemy (unit, random);
    }

  for (int i = 0; i < fight->n_messages; i++)
    if (fight->messages[i].from != seat && fight->messages[i].to != seat)
      fight->messages[i].call = sortie_random_below (random, MUSTANGS_N_CALLS);

  for (int i = 0; fight->campaign->mission == 0 && i < fight->campaign->n_lines; i++)
    if (fight->campaign->lines[i].fighter->side != side)
      fight->campaign->lines[i].assignment = sortie_random_below (random, 2);
}

static void
assert_same_advice (const SortieGame *game, const SortieGame *other, const SortieQuestion *question)
{
  const SortieEffort effort = { .playouts = 8, .n_threads = 1 };
  g_autoptr (SortieDilemma) dilemma = sortie_dilemma_new_at (game, question, NULL, NULL);
  g_autoptr (SortieDilemma) other_dilemma = sortie_dilemma_new_at (other, question, NULL, NULL);
  g_autoptr (GArray) advice = sortie_advise (dilemma, &effort, 1);
  g_autoptr (GArray) other_advice = sortie_advise (other_dilemma, &effort, 1);

  for (guint i = 0; i < advice->len; i++)
    {
      const SortieAdvice *one = &g_array_index (advice, SortieAdvice, i);
      const SortieAdvice *two = &g_array_index (other_advice, SortieAdvice, i);

      g_assert_cmpint (one->index, ==, two->index);
      g_assert_cmpfloat (one->value, ==, two->value);
    }
}

static void
test_secrets (gconstpointer scenario_id)
{
  g_autoptr (SortieGame) start = new_mustangs (scenario_id, ALL_OPTIONS);
  g_autoptr (SortieGame) real = sortie_game_duplicate (start);
  g_autoptr (SortieGame) changed = sortie_game_duplicate (start);
  g_autoptr (SortieMatch) match = sortie_match_new (start, 1, FALSE);
  gboolean advised[MUSTANGS_N_QUESTIONS] = { FALSE };
  SortieRandom random = { .seed = 1 };
  const SortieQuestion *question;
  int n_changed = 0;

  while ((question = sortie_match_get_question (match)) != NULL)
    {
      sortie_game_copy (real, sortie_match_get_game (match));
      sortie_game_copy (changed, real);
      change_secrets (changed, question->seat, &random);
      n_changed += !is_same_position (real, changed);

      g_assert_true (sortie_autopilot (real, question, NULL)
                     == sortie_autopilot (changed, question, NULL));

      if (!is_same_position (real, changed)
          && (!advised[question->kind] || sortie_random_below (&random, ADVISE_ONE_IN) == 0))
        {
          assert_same_advice (real, changed, question);
          advised[question->kind] = TRUE;
        }

      mustangs_view (real, question->seat);
      mustangs_view (changed, question->seat);
      g_assert_true (is_same_position (real, changed));

      /* The autopilot would seat only one player a side. */
      if (question->kind == MUSTANGS_ASK_PLAYERS)
        sortie_match_choose (match, sortie_question_get_action (question, 1), SORTIE_ENTRY_ANSWER);
      else
        answer_as (match, sortie_autopilot, NULL);
    }

  g_assert_cmpint (n_changed, >, 20);
  g_assert_true (advised[MUSTANGS_ASK_MARK]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/secrets/basic", "mustangs/basic", test_secrets);
  g_test_add_data_func ("/secrets/bounce", "mustangs/bounce", test_secrets);
  g_test_add_data_func ("/secrets/campaign", "mustangs/campaign", test_secrets);

  return g_test_run ();
}
