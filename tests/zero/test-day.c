/* Drawing and choosing targets. The drill's Recon track reads 2, 3, 4. */

#include "support/rule-test.h"

static void
draw (const char *target)
{
  draws (target);
  choose ("draw");
}

/* Flies the mission that is being briefed with @pilot alone, Low from the south to the center. */
static void
fly_to_the_center (const char *pilot)
{
  choose ("assign:%s done done place:%s:south:low done", pilot, pilot);
  choose ("move:%s:south-approach move:%s:center", pilot, pilot);
}

static void
destroy (const char *pilot, const char *target)
{
  fly_to_the_center (pilot);
  dice ("8");
  choose ("shoot:%s:%s", pilot, target);
}

static void
choose_both_missions (void)
{
  begin ();
  draw ("bridge");
  draw ("outpost");
  choose ("fly:bridge fly:outpost");
}

RULE_TEST ("/zero/targets/are-drawn-singly-up-to-the-recon-number")
{
  at_dawn ("lead");
  begin ();
  draw ("depot");
  assert_choices ("fly:depot draw down-time");
  draw ("ship");
  assert_refused ("draw", "quota-drawn");

  at_dawn ("lead");
  set ("campaign", "recon=1");
  begin ();
  draw ("depot");
  draw ("ship");
  draw ("bridge");
  assert_refused ("draw", "quota-drawn");
}

RULE_TEST ("/zero/targets/an-improvement-stays-and-is-not-counted")
{
  at_dawn ("lead");
  begin ();
  draw ("works");
  draw ("depot");
  choose ("down-time");
  expect ("campaign", "day=2 target-discards=depot");
  draw ("ship");
  draw ("bridge");
  assert_choices ("fly:works fly:ship fly:bridge recon-priority down-time");
}

RULE_TEST ("/zero/targets/an-improvement-heals-until-it-is-destroyed")
{
  reprint ("works", "hits=2");
  at_dawn ("lead wing");
  begin ();
  fly ("works");
  destroy ("lead", "works");
  pass_until ("target");
  choose ("fly:works");
  expect ("mission", "hits=0");
  destroy ("wing", "works");
  choose ("done");
  dice ("8");
  choose ("shoot:wing:works");
  expect ("campaign", "targets=0 destroyed-targets=works");
}

RULE_TEST ("/zero/targets/improvements-hinder-from-the-draw-and-add-up")
{
  reprint ("bridge", "traits=improvement");
  add_effect ("works", "improvement", "kind=ground-attack amount=-1");
  add_effect ("bridge", "improvement", "kind=ground-attack amount=-2");
  at_dawn ("lead wing");
  set ("campaign", "recon=1");
  begin ();
  draw ("works");
  draw ("bridge");
  fly ("depot");
  destroy ("lead", "depot");
  assert_roll ("gun-attack", "total=5");
}

RULE_TEST ("/zero/targets/a-scramble-is-flown-at-once")
{
  at_dawn ("lead");
  set ("campaign", "recon=2");
  begin ();
  draw ("depot");
  draw ("alarm");
  assert_asked ("flight");
  expect ("mission", "target=alarm order=primary");
  expect ("campaign", "target-discards=depot");
}

RULE_TEST ("/zero/targets/a-scramble-leaves-a-secondary-open")
{
  at_dawn ("lead");
  begin ();
  draw ("outpost");
  draw ("depot");
  draws ("alarm");
  choose ("recon-priority");
  assert_choices ("decline fly:outpost");
}

RULE_TEST ("/zero/targets/recon-priority-buys-cards-after-the-quota")
{
  static const struct
  {
    const char *length;
    int price;
  } rows[] = { { "short", 1 }, { "medium", 2 }, { "long", 3 } };

  EACH_ROW (row, rows)
    {
      new_campaign ("drill", row->length);
      set ("campaign", "so=%d", 2 * row->price);
      begin_at ("day");
      draw ("depot");
      assert_refused ("recon-priority", "quota-not-drawn");
      draws ("ship bridge works");
      choose ("draw recon-priority recon-priority");
      expect ("campaign", "so=0 targets=4");
      assert_refused ("recon-priority", "too-dear");
    }
}

RULE_TEST ("/zero/targets/one-secondary-is-chosen-with-the-primary")
{
  reprint ("bridge", "traits=secondary");
  reprint ("ship", "traits=secondary");
  at_dawn ("lead");
  set ("campaign", "recon=2");
  begin ();
  draws ("outpost bridge ship depot");
  choose ("draw draw draw draw fly:outpost");
  assert_choices ("decline fly:bridge fly:ship");
  choose ("fly:ship");
  expect ("mission", "target=outpost order=primary");
  expect ("campaign", "targets=2 target-discards#=2");
}

RULE_TEST ("/zero/targets/discards-make-a-new-deck")
{
  at_dawn ("lead");
  set ("campaign",
       "target-deck=depot target-discards=ship destroyed-targets=bridge,outpost,alarm,works");
  begin ();
  choose ("draw");
  assert_offered ("fly:depot");
  choose ("draw");
  assert_offered ("fly:ship");
  assert_refused ("recon-priority", "deck-empty");
}

RULE_TEST ("/zero/down-time/is-all-that-is-left-without-targets")
{
  at_dawn ("lead");
  set ("campaign", "target-deck= destroyed-targets=depot,ship,bridge,outpost,alarm,works");
  begin ();
  assert_asked ("nothing");
  g_assert_cmpint (count_told ("down-time", ""), ==, 3);
}

RULE_TEST ("/zero/down-time/costs-a-day-and-a-space-on-each-track")
{
  rate ("lead", "cool=1");
  at_dawn ("lead");
  set ("campaign", "recon=2 intel=1 sake=1");
  set ("lead", "stress=8 maintenance=1");
  begin ();
  choose ("down-time");
  expect ("campaign", "recon=1 intel=0");
  expect ("lead", "stress=5");
  assert_asked ("repair");
  choose ("service:lead down-time");
  expect ("campaign", "day=3 recon=0 intel=0");
}

RULE_TEST ("/zero/secondary/follows-the-primarys-debriefing-but-not-its-tracks")
{
  reprint ("bridge", "recon=1 intel=1");
  reprint ("outpost", "intel=1");
  at_dawn ("lead wing third");
  choose_both_missions ();
  destroy ("lead", "bridge");
  assert_asked ("flight");
  expect ("mission", "target=outpost order=secondary");
  expect ("campaign", "vp=2 recon=0 intel=0");
  expect ("lead", "xp=2 maintenance=1");
  destroy ("wing", "outpost");
  expect ("campaign", "vp=3 recon=1 intel=2");
  assert_asked ("repair");
}

RULE_TEST ("/zero/secondary/is-closed-to-those-who-flew-or-aborted")
{
  at_dawn ("lead wing third fourth");
  choose_both_missions ();
  choose ("assign:lead assign:wing done abort:wing");
  pass_until ("flight");
  assert_refused ("assign:lead", "flown-today");
  assert_refused ("assign:wing", "flown-today");
  assert_offered ("assign:third");
}

RULE_TEST ("/zero/secondary/recovery-comes-once-for-each-pilot")
{
  rate ("lead", "cool=1");
  rate ("wing", "cool=1");
  rate ("third", "cool=1");
  at_dawn ("lead wing third");
  set ("lead", "stress=4");
  set ("wing", "stress=4");
  set ("third", "stress=4");
  choose_both_missions ();
  destroy ("lead", "bridge");
  assert_offered ("rest");
  choose ("done");
  expect ("lead", "stress=3");
  expect ("wing", "stress=4");
  expect ("third", "stress=4");
  destroy ("wing", "outpost");
  assert_offered ("rest");
  expect ("lead", "stress=3");
  expect ("wing", "stress=3");
  expect ("third", "stress=1");
}

RULE_TEST ("/zero/secondary/lapses-when-nobody-can-fly-it")
{
  at_dawn ("lead wing");
  choose_both_missions ();
  choose ("assign:lead assign:wing done abort-all");
  assert_told ("mission-ended", "subject=outpost object=survived");
  assert_asked ("repair");
}

RULE_TEST ("/zero/effects/a-missions-outcome-bears-on-the-next-one-only")
{
  add_effect ("bridge", "reward", "kind=aircraft-limit amount=-2");
  add_effect ("bridge", "penalty", "kind=aircraft-limit amount=-5");
  add_effect ("ship", "penalty", "kind=aircraft-limit amount=1");
  at_dawn ("lead wing third");
  begin ();
  fly ("bridge");
  destroy ("lead", "bridge");
  pass_until ("target");
  fly ("ship");
  g_assert_cmpint (sortie_match_get_question (get_match ())->amount, ==, 4);
  choose ("assign:wing done abort-all");
  pass_until ("target");
  fly ("depot");
  g_assert_cmpint (sortie_match_get_question (get_match ())->amount, ==, 7);
}

RULE_TEST ("/zero/effects/target-draws-change-the-recon-number")
{
  add_effect ("drill", "rule", "kind=target-draws amount=-1");
  at_dawn ("lead");
  begin ();
  draw ("depot");
  assert_refused ("draw", "quota-drawn");
}

RULE_TEST ("/zero/targets/come-from-a-shuffled-deck")
{
  g_autoptr (GHashTable) first_cards = g_hash_table_new (NULL, NULL);

  at_dawn ("lead");

  for (guint64 seed = 0; seed < 100; seed++)
    {
      g_autoptr (SortieMatch) match = sortie_match_new (get_game (), seed, FALSE);

      g_assert_true (sortie_match_apply (match, "draw", SORTIE_ENTRY_ANSWER, NULL));

      const SortieBag *deck = &sortie_campaign_of (sortie_match_get_game (match))->target_deck;
      const SortieBag *full = &get_campaign ()->target_deck;

      for (int i = 0; i < full->n_cards; i++)
        if (!sortie_cards_contain (deck->cards, deck->n_cards, full->cards[i]))
          g_hash_table_add (first_cards, (gpointer)full->cards[i]);
    }

  g_assert_cmpuint (g_hash_table_size (first_cards), ==, 6);
}
