/* The invariants catch positions that play cannot reach. Every other rule test shows that they
 * pass those that it can. */

#include "support/rule-test.h"
#include "zero/steps.h"

static void
lay_out_fight (void)
{
  over_target ("lead wing");
  add_pilot ("third");
  add_foe ("lead", "hawk", "neutral");
  add_enemy ("gun", "counter=plain objective");
  g_assert_cmpstr (sortie_game_find_flaw (get_game ()), ==, NULL);
}

RULE_TEST ("/zero/invariants/catch-broken-pieces")
{
  static const char *const rows[][3] = {
    { "campaign", "recon=3", "tracks" },
    { "campaign", "intel=3", "tracks" },
    { "campaign", "day=4", "day" },
    { "campaign", "so=-1", "so" },
    { "campaign", "target-deck#=4", "targets" },
    { "campaign", "target-discards=depot", "targets" },
    { "campaign", "targets=2", "targets" },
    { "campaign", "event-deck=", "events" },
    { "campaign", "event-discards=omen", "events" },
    { "campaign", "naval-cup#=3", "cups" },
    { "site-2", "counter=", "cups" },
    { "bandit-1", "counter=elite", "cups" },
    { "site-2", "area=north", "enemies" },
    { "squadron", "pilots=2", "pilots" },
    { "squadron", "pilots=4", "pilots" },
    { "third", "card=wing", "pilots" },
    { "wing", "standing=lost", "duty" },
    { "wing", "duty=down", "duty" },
    { "third", "weapons=500lb", "load" },
    { "wing", "weapons=ohka,ohka,ohka", "load" },
    { "wing", "rider=third", "rider" },
    { "third", "duty=riding", "rider" },
    { "wing", "foe=1", "engagement" },
    { "wing", "foe=2", "engagement" },
    { "wing", "foe=3", "engagement" },
    { "bandit-1", "gone", "engagement" },
    { "bandit-1", "area=north", "engagement" },
    { "lead", "duty=aborted", "engagement" },
    { "mission", "salvo#=1 salvo.0.weapon=500lb salvo.0.pilot=lead", "load" },
    { "mission", "salvo-hits=1", "load" },
    { "mission", "target=", "step" },
    { "mission", "target=ship", "step" },
    { "mission", "events=omen,omen,omen", "step" },
    { "game", "step#=0", "result" },
  };

  EACH_ROW (row, rows)
    {
      lay_out_fight ();
      set ((*row)[0], "%s", (*row)[1]);
      g_assert_cmpstr (sortie_game_find_flaw (get_game ()), ==, (*row)[2]);
    }
}

RULE_TEST ("/zero/invariants/catch-a-number-out-of-range")
{
  lay_out_fight ();
  get_pilot ("lead")->stress = -1;
  g_assert_cmpstr (sortie_game_find_flaw (get_game ()), ==, "stress");
}

/* Each wrong deck has the right number of cards. */
RULE_TEST ("/zero/invariants/catch-a-stand-in-for-an-ace-event")
{
  static const char *const rows[][2] = {
    { "omen,masters-lesson,marked-man", NULL },
    { "omen,marked-man,marked-man", "events" },
    { "omen,marked-man,portent", "events" }, /* of the other side */
  };

  add_to_drill ("masters-lesson");
  add_to_drill ("marked-man");
  add_to_drill ("saburo-sakai");
  reprint ("saburo-sakai", "aircraft=fighter");
  use_drill ("duel-drill");

  EACH_ROW (row, rows)
    {
      at_dawn ("lead");
      set ("lead", "card=saburo-sakai rank=ace");
      set ("campaign", "event-deck=%s", (*row)[0]);
      g_assert_cmpstr (sortie_game_find_flaw (get_game ()), ==, (*row)[1]);
    }
}

RULE_TEST ("/zero/invariants/catch-a-counter-in-the-wrong-cup")
{
  lay_out_fight ();

  SortieCampaign *campaign = get_campaign ();

  sortie_bag_add (&campaign->cup, campaign->naval_cup.cards[--campaign->naval_cup.n_cards]);
  g_assert_cmpstr (sortie_game_find_flaw (get_game ()), ==, "cups");
}

RULE_TEST ("/zero/invariants/catch-a-cup-without-room-for-what-comes-back")
{
  lay_out_fight ();

  SortieCounterCard *plain = get_card ("plain");
  SortieBag *cup = &get_campaign ()->cup;

  /* The site on the map holds one more. */
  for (; cup->n_cards < SORTIE_BAG_CAPACITY - 1; plain->copies++)
    sortie_bag_add (cup, plain);

  g_assert_cmpstr (sortie_game_find_flaw (get_game ()), ==, NULL);
  sortie_bag_add (cup, plain);
  plain->copies++;
  g_assert_cmpstr (sortie_game_find_flaw (get_game ()), ==, "cups");
}

RULE_TEST ("/zero/invariants/catch-an-enemy-that-is-none")
{
  lay_out_fight ();
  add_enemy ("depot", "");
  g_assert_cmpstr (sortie_game_find_flaw (get_game ()), ==, "enemies");
}

RULE_TEST ("/zero/invariants/catch-steps-that-cannot-run")
{
  const SortieRef over_target_list =
      sortie_ref_word (&sortie_effect_lists, SORTIE_LIST_OVER_TARGET);
  const struct
  {
    SortieStepKind kind;
    SortieRef subject;
    SortieRef object;
    int number;
  } rows[] = {
    { SORTIE_STEP_MISSION, sortie_ref_card (get_card ("ship")) },
    { SORTIE_STEP_CHOOSE_SECONDARY },
    { SORTIE_STEP_DRAW_EVENT, over_target_list },
    { SORTIE_STEP_OPEN_ATTACKS, sortie_ref_word (&sortie_phases, SORTIE_PHASE_MOVE) },
    { SORTIE_STEP_DEED, SORTIE_NOTHING, over_target_list },
    { SORTIE_STEP_DEED, sortie_ref_card (get_card ("lead")), over_target_list },
    { SORTIE_STEP_DEED, sortie_ref_card (get_card ("omen")), over_target_list, 0 },
    { SORTIE_STEP_DEED, sortie_ref_card (get_card ("omen")), over_target_list, 1 },
  };

  add_effect ("omen", "over-target", "kind=turns amount=1");

  EACH_ROW (row, rows)
    {
      lay_out_fight ();
      sortie_game_queue_about (get_game (), (int)row->kind, row->subject, row->object, row->number);
      g_assert_cmpstr (sortie_game_find_flaw (get_game ()), ==, "step");
    }
}

RULE_TEST ("/zero/invariants/catch-a-day-without-an-end")
{
  lay_out_fight ();
  get_game ()->steps[0] = get_game ()->steps[1];
  g_assert_cmpstr (sortie_game_find_flaw (get_game ()), ==, "step");
}
