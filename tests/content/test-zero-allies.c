/* The Allied cards hold the figures of the rulebook's table 1B, and stay out of solitaire play. */
#include "pack-test.h"
#include "zero/zero.h"

static const SortieTargetCard *
find_allied_target (int number)
{
  EACH_CARD (SortieTargetCard, target, &sortie_target_cards)
    if (target->number == number && !sortie_card_serves (&target->card, SORTIE_SIDE_JAPAN))
      return find (&sortie_target_cards, target->card.term.id);

  g_error ("There is no Allied target %d", number);
}

static void
assert_effects (const SortieEffects *effects, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < effects->n_effects; i++)
    {
      const SortieEffect *effect = &effects->effects[i];

      g_string_append_printf (text, "%s%s", effect->opponent ? "opponent " : "",
                              sortie_effect_kinds.terms[effect->kind].id);
      if (effect->amount != 0)
        g_string_append_printf (text, " %+d", effect->amount);
    }

  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_table_1b (void)
{
  static const struct
  {
    const char *name;
    int vp;
    const char *destroyed;
    const char *survived;
  } rows[] = {
    { "Recon Force", 3, "", "" },
    { "Enemy Troops", 5, "", "" },
    { "Assault Troops", 6, "", "" },
    { "Close Air Support", 5, "", "" },
    { "Close Air Support", 3, "", "" },
    { "Landing Support", 6, "", "" },
    { "Landing Support", 9, "", "" },
    { "Outpost", 4, "", "" },
    { "Command Post", 6, "bandits-north", "" },
    { "Headquarters", 7, "bandits -1", "" },
    { "Tunnels", 6, "", "" },
    { "Tunnels", 6, "", "" },
    { "Carrier Defense", 5, "opponent vp -1", "so -1" },
    { "Carrier Defense", 7, "opponent vp -2", "opponent aircraft-limit +1" },
    { "Fortress", 6, "", "" },
    { "Super Battleship", 8, "", "" },
    { "Airstrip", 3, "opponent vp -1", "" },
    { "Airstrip", 4, "opponent vp -1", "" },
    { "Airfield", 6, "opponent vp -2", "" },
  };

  for (int i = 0; i < (int)G_N_ELEMENTS (rows); i++)
    {
      const SortieTargetCard *target = find_allied_target (i + 1);

      g_assert_cmpstr (target->card.term.name, ==, rows[i].name);
      g_assert_cmpint (target->vp, ==, rows[i].vp);
      assert_effects (&target->duel_reward, rows[i].destroyed);
      assert_effects (&target->duel_penalty, rows[i].survived);
    }

  /* The table breaks off after this name. */
  g_assert_cmpstr (find_allied_target (20)->card.term.name, ==, "Major Airfield");
}

/* A counter or event with an Allied id would otherwise change what solitaire games draw. */
static void
test_allied_cards_are_not_japans (gconstpointer kind)
{
  int n_allied = 0;

  EACH_CARD (SortieCard, card, kind)
    if (g_str_has_prefix (card->term.id, "allied-"))
      {
        g_assert_true (sortie_card_serves (card, SORTIE_SIDE_ALLIES));
        g_assert_false (sortie_card_serves (card, SORTIE_SIDE_JAPAN));
        n_allied++;
      }

  g_assert_cmpint (n_allied, >=, 15);
}

static void
test_every_aircraft_flies (void)
{
  int n_campaigns = 0;

  EACH_CARD (SortieSheet, sheet, &sortie_sheets)
    n_campaigns += sheet->opponent != NULL;

  g_assert_cmpint (n_campaigns, >=, 3);

  EACH_CARD (SortieAircraftCard, aircraft, &sortie_aircraft_cards)
    {
      gboolean flies = FALSE;

      EACH_CARD (SortieSheet, sheet, &sortie_sheets)
        if (sheet->opponent != NULL)
          flies |= sortie_sheet_allows_aircraft (sheet->opponent, aircraft);

      g_assert_cmpint (flies, ==, aircraft->service == SORTIE_SERVICE_ALLIED);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/zero-allies/rulebook/table-1b", test_table_1b);
  g_test_add_data_func ("/zero-allies/apart/counters", &sortie_counter_cards,
                        test_allied_cards_are_not_japans);
  g_test_add_data_func ("/zero-allies/apart/events", &sortie_event_cards,
                        test_allied_cards_are_not_japans);
  g_test_add_data_func ("/zero-allies/apart/targets", &sortie_target_cards,
                        test_allied_cards_are_not_japans);
  g_test_add_func ("/zero-allies/every-aircraft-flies", test_every_aircraft_flies);

  return run_pack_tests (&sortie_zero_leader.rules);
}
