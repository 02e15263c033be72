/* The daily summary: recovery, repair, promotion, losses and the officers who follow them. */

#include "support/rule-test.h"

static const char *const lengths[] = { "short", "medium", "long" };

/* Stands before the summary of the first day, in a drill of that length. */
static void
at_dusk (const char *length, const char *pilots)
{
  g_auto (GStrv) ids = g_strsplit (pilots, " ", -1);

  new_campaign ("drill", length);
  drop_steps_before ("day");

  for (char **id = ids; *id != NULL; id++)
    add_pilot (*id);

  begin ();
  lay_out_again ();
  drop_steps_before ("recover");
}

RULE_TEST ("/fulcrum/status/follows-stress-and-the-level")
{
  static const struct
  {
    int stress;
    SortieCondition condition;
    int air;
  } rows[] = { { 4, SORTIE_CONDITION_OKAY, 2 },
               { 5, SORTIE_CONDITION_SHAKEN, -1 },
               { 8, SORTIE_CONDITION_SHAKEN, -1 },
               { 9, SORTIE_CONDITION_UNFIT, -1 } };

  rate ("lead", "air=2 fast shaken.air=-1");
  reprint ("lead", "level.5.okay.max-stress=8 level.5.okay.air=4");
  at_dawn ("lead");

  EACH_ROW (row, rows)
    {
      set ("lead", "stress=%d", row->stress);
      g_assert_cmpint (sortie_pilot_get_condition (get_pilot ("lead")), ==, row->condition);
      g_assert_cmpint (sortie_pilot_get_air (get_pilot ("lead")), ==, row->air);
      g_assert_cmpint (sortie_pilot_is_fast (get_pilot ("lead")), ==, row == rows);
    }

  set ("lead", "stress=8 rank=legendary");
  g_assert_cmpint (sortie_pilot_get_air (get_pilot ("lead")), ==, 4);
}

RULE_TEST ("/fulcrum/recovery/onyx-103-sheds-his-cool-and-two-more-on-a-day-off")
{
  reprint ("drill", "zone.0.stress=2");
  over_target ("onyx-103");
  set ("onyx-103", "stress=6");
  begin_at ("outcome");
  expect ("onyx-103", "stress=6");
  g_assert_cmpint (sortie_pilot_get_condition (get_pilot ("onyx-103")), ==,
                   SORTIE_CONDITION_SHAKEN);
  choose ("done down-time");
  expect ("onyx-103", "stress=2");
  g_assert_cmpint (sortie_pilot_get_condition (get_pilot ("onyx-103")), ==, SORTIE_CONDITION_OKAY);
}

RULE_TEST ("/fulcrum/recovery/uses-the-cool-before-promotion-and-passes-over-the-missing")
{
  reprint ("lead", "level.2.cool=1 level.3.cool=3");
  at_dusk ("short", "lead wing tower");
  set ("lead", "flew-today stress=4 xp=8");
  set ("wing", "standing=missing written-off stress=4");
  set ("tower", "stress=3");
  begin ();
  choose ("done");
  expect ("lead", "stress=3 rank=skilled");
  expect ("wing", "stress=4");
  expect ("tower", "stress=1");
}

RULE_TEST ("/fulcrum/fizkultura/takes-two-from-everyone-once-a-day")
{
  rate ("lead", "cool=1");

  for (int i = 0; i < SORTIE_N_LENGTHS; i++)
    {
      at_dusk (lengths[i], "lead wing tower");
      set ("campaign", "so=30");
      set ("lead", "flew-today stress=8 office=commander");
      set ("wing", "stress=8");
      set ("tower", "flew-today stress=1");
      begin ();
      choose ("rest");
      assert_asked ("target");
      expect ("campaign", "so=%d", 30 - 6 - 3 * i);
      expect ("lead", "stress=5");
      expect ("wing", "stress=4");
      expect ("tower", "stress=0");
    }
}

RULE_TEST ("/fulcrum/fizkultura/comes-before-the-points-of-a-target")
{
  at_dusk ("short", "lead");
  set ("campaign", "so=5 so-gain=3");
  set ("lead", "stress=8");
  begin ();
  assert_asked ("target");
  expect ("campaign", "so=8");
}

RULE_TEST ("/fulcrum/repair/mends-all-damage-overnight")
{
  over_target ("lead wing");
  set ("lead", "damaged");
  set ("wing", "weapons=dart,pod");
  set ("mission", "asset#=1 asset.0.card=helper asset.0.rank=average");
  begin_at ("outcome");
  pass_until ("target");
  expect ("lead", "!damaged");
  expect ("wing", "weapons#=0");
  expect ("mission", "asset#=0");
}

RULE_TEST ("/fulcrum/promotion/firebird-242-becomes-average-and-okay")
{
  over_target ("firebird-242");
  set ("firebird-242", "rank=green xp=2 stress=3");
  g_assert_cmpint (sortie_pilot_get_condition (get_pilot ("firebird-242")), ==,
                   SORTIE_CONDITION_SHAKEN);
  reprint ("drill", "zone.0.stress=%d", sortie_pilot_get_cool (get_pilot ("firebird-242")));
  set ("mission", "destroyed");
  begin_at ("outcome");
  expect ("firebird-242", "rank=green xp=4");
  choose ("done");
  expect ("firebird-242", "rank=average xp=1 stress=3");

  const SortiePilot *pilot = get_pilot ("firebird-242");

  g_assert_cmpint (sortie_pilot_get_condition (pilot), ==, SORTIE_CONDITION_OKAY);
  g_assert_cmpint (sortie_pilot_get_cool (pilot), ==, 2);
  g_assert_cmpint (sortie_pilot_get_ground (pilot), ==, 1);
  g_assert_cmpint (sortie_pilot_get_level (pilot)->shaken.ground, ==, -1);
}

RULE_TEST ("/fulcrum/promotion/can-climb-twice-and-stops-at-legendary")
{
  at_dusk ("short", "lead wing tower");
  set ("lead", "xp=7");
  set ("wing", "rank=veteran xp=40");
  set ("tower", "xp=19");
  begin ();
  expect ("lead", "rank=average xp=7");
  expect ("wing", "rank=legendary xp=26");
  expect ("tower", "rank=veteran xp=0");
}

RULE_TEST ("/fulcrum/losses/a-replacement-is-one-level-lower-or-green")
{
  static const char *const rows[][3] = {
    { "negligible", "veteran", "skilled" }, { "negligible", "green", "newbie" },
    { "negligible", "newbie", "newbie" },   { "nominal", "veteran", "green" },
    { "nominal", "newbie", "green" },
  };

  EACH_ROW (row, rows)
    {
      reprint ("drill", "losses=%s", (*row)[0]);
      at_dusk ("short", "lead hammer");
      set ("hammer", "standing=missing rank=%s skills=knack", (*row)[1]);
      begin ();
      choose ("replace");
      expect ("anvil", "rank=%s xp=0 stress=0 skills#=0 standing=ready", (*row)[2]);
      expect ("campaign", "so=20 vp=0");
    }
}

RULE_TEST ("/fulcrum/losses/a-replacement-is-drawn-and-can-be-declined")
{
  at_dusk ("short", "lead wing hammer");
  set ("lead", "standing=missing");
  set ("wing", "standing=missing");
  begin ();
  draws ("fourth");
  choose ("replace decline");
  expect ("squadron", "pilots=4");
  expect ("fourth", "rank=green");
  pass_until ("target");
  choose ("down-time");
  assert_asked ("target");
}

RULE_TEST ("/fulcrum/losses/none-comes-if-every-pilot-of-the-type-has-served")
{
  at_dusk ("short", "lead hammer anvil");
  set ("hammer", "standing=missing written-off");
  set ("anvil", "standing=missing");
  begin ();
  assert_asked ("target");
  expect ("squadron", "pilots=3");
}

RULE_TEST ("/fulcrum/losses/moderate-and-severe-ones-are-charged-once")
{
  for (int i = 0; i < SORTIE_N_LENGTHS; i++)
    for (int severe = 0; severe <= 1; severe++)
      {
        reprint ("drill", "losses=%s", severe ? "severe" : "moderate");
        at_dusk (lengths[i], "lead wing third");
        set ("campaign", "so=12");
        set ("wing", "standing=missing");
        set ("third", "standing=missing");
        begin ();
        choose ("down-time");
        expect ("squadron", "pilots=3");
        expect ("campaign", "so=%d vp=%d", severe ? 12 : 12 - 2 * 2 * (i + 1),
                severe ? -2 * (i + 1) : 0);
      }
}

RULE_TEST ("/fulcrum/losses/are-charged-before-the-grade")
{
  static const char *const rows[][2] = { { "severe", "good" },
                                         { "moderate", "dismal" },
                                         { "nominal", "great" } };

  EACH_ROW (row, rows)
    {
      reprint ("drill", "losses=%s", (*row)[0]);
      at_dusk ("short", "lead wing");
      set ("campaign", "day=3 vp=12 so=1");
      set ("wing", "standing=missing");
      begin ();
      expect ("game", "result=%s", (*row)[1]);
    }
}

static void
lose_in_action (const char *officer)
{
  reprint ("drill", "losses=severe");
  over_target ("lead wing third fourth spare tower");
  set ("lead", "office=commander rank=legendary");
  set ("wing", "office=zampolit rank=veteran");
  set ("third", "rank=skilled");
  set ("fourth", "rank=skilled");
  set ("tower", "rank=legendary");
  set (officer, "duty=down standing=missing lost-in=enemy");
  dice ("5");
  begin ();
}

RULE_TEST ("/fulcrum/officers/the-new-commander-is-the-best-who-is-not-zampolit")
{
  lose_in_action ("lead");
  assert_choices ("appoint:third appoint:fourth");
  choose ("appoint:fourth");
  expect ("fourth", "office=commander");
  expect ("lead", "office=none");
}

RULE_TEST ("/fulcrum/officers/the-new-zampolit-is-anyone-but-the-commander")
{
  lose_in_action ("wing");
  assert_choices ("appoint:third appoint:fourth appoint:spare");
}

RULE_TEST ("/fulcrum/officers/missions-go-on-with-only-the-zampolit")
{
  at_dusk ("short", "wing");
  set ("wing", "office=zampolit");
  begin ();
  fly ("depot");
  assert_offered ("assign:wing");
  expect ("wing", "office=zampolit");
}

static void
fall_from_favor (const char *losses, int loyalty)
{
  reprint ("drill", "losses=%s", losses);
  at_dusk ("short", "hammer lead wing third");
  set ("hammer", "office=commander rank=skilled");
  set ("lead", "office=zampolit rank=veteran");
  set ("wing", "rank=skilled");
  set ("campaign", "loyalty=%d on-notice so=20", loyalty);
  begin ();
}

RULE_TEST ("/fulcrum/irreplaceable/sacking-the-commander-buys-two-loyalty")
{
  use_options ("nobody-is-irreplaceable");
  fall_from_favor ("negligible", 0);
  choose ("sack replace");
  expect ("campaign", "day=2 loyalty=2");
  expect ("hammer", "standing=sacked office=none");
  expect ("anvil", "rank=average");
  expect ("wing", "office=commander");
}

RULE_TEST ("/fulcrum/irreplaceable/costs-no-loss-penalty-and-he-never-returns")
{
  static const char *const levels[] = { "moderate", "severe" };

  use_options ("nobody-is-irreplaceable");
  add_effect ("decree", "day", "kind=rescue");

  EACH_ROW (level, levels)
    {
      fall_from_favor (*level, 0);
      choose ("sack");
      expect ("campaign", "day=2 so=20 vp=0");
      expect ("hammer", "standing=sacked");
      expect ("squadron", "pilots=4");
    }
}

RULE_TEST ("/fulcrum/irreplaceable/needs-the-option-and-last-turn")
{
  fall_from_favor ("negligible", 0);
  assert_asked ("nothing");

  use_options ("nobody-is-irreplaceable");
  fall_from_favor ("negligible", 1);
  assert_asked ("target");

  fall_from_favor ("negligible", 0);
  choose ("decline");
  assert_asked ("nothing");
}
