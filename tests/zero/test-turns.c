/* The order of a turn, movement, and the special sites. */

#include "support/rule-test.h"

RULE_TEST ("/zero/turn/runs-in-order")
{
  rate ("lead", "fast");
  over_target ("lead wing diver");
  set ("diver", "altitude=high area=north weapons=500lb");
  add_enemy ("opportunity", "area=north");
  add_enemy ("gun", "");
  add_enemy ("hawk", "area=east-approach");
  play ("turn");
  dice ("1 1 1");
  choose ("dive:diver shoot:lead:depot decline decline shoot:wing:depot done "
          "move:diver:northwest done engage:lead:bandit-3");
  assert_order ("turn-began pilot-dived gun-attack site-attack gun-attack pilot-moved enemy-moved "
                "engaged turn-began");
}

RULE_TEST ("/zero/turn/there-are-five")
{
  over_target ("lead");
  set ("mission", "turn=0");
  set ("lead", "area=north");
  begin_at ("turn");
  assert_told ("turn-began", "amount=1 total=5");
  choose ("done done done done");
  g_assert_cmpint (count_told ("turn-began", ""), ==, 5);
  assert_told ("mission-ended", "object=survived");
}

RULE_TEST ("/zero/movement/goes-to-an-adjacent-area")
{
  static const char *const rows[][2] = {
    { "center", "done move:lead:north-approach move:lead:east-approach move:lead:south-approach "
                "move:lead:west-approach" },
    { "north-approach", "done move:lead:center move:lead:east-approach move:lead:west-approach "
                        "move:lead:northwest move:lead:north move:lead:northeast" },
    { "west", "done move:lead:west-approach move:lead:northwest move:lead:southwest" },
    { "northwest",
      "done move:lead:west-approach move:lead:north-approach move:lead:west move:lead:north" },
  };

  EACH_ROW (row, rows)
    {
      over_target ("lead");
      set ("lead", "area=%s", (*row)[0]);
      play ("move");
      assert_choices ((*row)[1]);
    }
}

RULE_TEST ("/zero/movement/is-one-area-or-none-with-no-stacking-limit")
{
  over_target ("lead wing third fourth diver mate");
  set ("lead", "area=east-approach altitude=high");
  play ("move");
  choose ("move:lead:center");
  assert_refused ("move:lead:west-approach", "already-moved");
  choose ("done");
  expect ("lead", "area=center altitude=high");
  expect ("wing", "area=center");
}

RULE_TEST ("/zero/movement/shakes-off-a-bandit-from-neutral-or-better")
{
  static const char *const rows[][3] = {
    { "tailing", "foe=0", "center" },
    { "advantaged", "foe=0", "center" },
    { "neutral", "foe=0", "center" },
    { "disadvantaged", "foe=1 position=disadvantaged", "east-approach" },
    { "tailed", "foe=1 position=tailed", "east-approach" },
  };

  EACH_ROW (row, rows)
    {
      over_target ("lead");
      add_foe ("lead", "hawk", (*row)[0]);
      play ("move");
      choose ("move:lead:east-approach");
      expect ("lead", "%s", (*row)[1]);
      expect ("bandit-1", "area=%s", (*row)[2]);
    }
}

RULE_TEST ("/zero/objectives/never-leave-the-center")
{
  over_target ("lead");
  add_foe ("lead", "hawk", "tailed");
  set ("bandit-1", "objective");
  add_enemy ("goose", "objective");
  play ("move move-bandits");
  choose ("move:lead:east-approach");
  expect ("lead", "foe=0");
  expect ("bandit-1", "area=center");
  expect ("bomber-2", "area=center");
}

RULE_TEST ("/zero/movement/breaking-off-allows-a-new-engagement")
{
  over_target ("lead wing");
  add_foe ("lead", "hawk", "neutral");
  add_foe ("wing", "hawk", "disadvantaged");
  add_enemy ("hawk", "");
  play ("open-moves");
  assert_refused ("break-off:wing", "needs-position");
  choose ("break-off:lead done engage:lead:bandit-3");
  expect ("lead", "foe=3 area=center");
  expect ("wing", "foe=2 position=disadvantaged");
}

RULE_TEST ("/zero/engagement/follows-the-aircraft-move")
{
  over_target ("lead");
  add_enemy ("hawk", "area=east-approach");
  play ("open-moves");
  choose ("move:lead:east-approach");
  assert_asked ("engage");
  expect ("campaign", "phase=move");
}

RULE_TEST ("/zero/engagement/comes-before-the-first-turn")
{
  over_target ("lead");
  set ("mission", "turn=0");
  add_enemy ("hawk", "");
  begin ();
  dice ("8 1");
  choose ("engage:lead:bandit-1");
  assert_order ("engaged turn-began");
}

RULE_TEST ("/zero/bandits-move/toward-the-nearest-aircraft")
{
  over_target ("lead wing");
  set ("lead", "area=west");
  set ("wing", "area=east");
  add_enemy ("hawk", "area=east-approach");
  add_enemy ("gun", "");
  play ("move-bandits");
  expect ("bandit-1", "area=east");
  expect ("site-2", "area=center");

  over_target ("lead");
  set ("lead", "area=south");
  add_enemy ("hawk", "");
  play ("move-bandits");
  expect ("bandit-1", "area=south-approach");
}

RULE_TEST ("/zero/bandits-move/choose-between-equals-by-lot")
{
  static const char *const rows[][2] = { { "lead", "south-approach" },
                                         { "wing", "west-approach" } };

  EACH_ROW (row, rows)
    {
      over_target ("lead wing");
      set ("lead", "area=south");
      set ("wing", "area=west");
      add_enemy ("hawk", "");
      draws ((*row)[0]);
      play ("move-bandits");
      expect ("bandit-1", "area=%s", (*row)[1]);
    }
}

RULE_TEST ("/zero/bandits-move/choose-between-equal-paths-by-lot")
{
  static const char *const paths[] = { "north-approach", "east-approach" };

  EACH_ROW (path, paths)
    {
      over_target ("lead");
      set ("lead", "area=northeast");
      add_enemy ("hawk", "");
      draws (*path);
      play ("move-bandits");
      expect ("bandit-1", "area=%s", *path);
    }
}

RULE_TEST ("/zero/bandits-move/heed-only-unengaged-aircraft")
{
  over_target ("lead wing");
  set ("wing", "area=south");
  add_foe ("lead", "hawk", "neutral");
  add_enemy ("hawk", "");
  add_enemy ("hawk", "area=south");
  play ("move-bandits");
  expect ("bandit-1", "area=center");
  expect ("bandit-2", "area=south-approach");
  expect ("bandit-3", "area=south");

  over_target ("lead");
  add_foe ("lead", "hawk", "neutral");
  add_enemy ("hawk", "area=north");
  play ("move-bandits");
  expect ("bandit-2", "area=north");
}

RULE_TEST ("/zero/special-sites/opportunity-is-worth-a-victory-point")
{
  over_target ("lead");
  add_enemy ("opportunity", "");
  play ("enemy slow");
  dice ("8");
  choose ("shoot:lead:site-1");
  expect ("campaign", "vp=1");
  expect ("lead", "victories=1");
}

RULE_TEST ("/zero/special-sites/without-the-director-sites-roll-one-less")
{
  over_target ("lead");
  add_enemy ("fire-director", "");
  add_enemy ("gun", "");
  add_enemy ("hawk", "");
  play ("slow enemy");
  dice ("8 4 4");
  choose ("shoot:lead:site-1 resolve:site-2 decline decline decline decline");
  assert_roll ("site-attack", "total=3 outcome=miss");
  assert_roll ("bandit-attack", "total=4");
}

RULE_TEST ("/zero/special-sites/diversion-draws-the-bandits-for-one-move")
{
  over_target ("lead wing");
  set ("lead", "area=east-approach");
  add_enemy ("diversion", "area=east-approach");
  add_foe ("wing", "hawk", "tailed");
  add_enemy ("hawk", "objective");
  add_enemy ("hawk", "area=west");
  play ("slow move-bandits move move-bandits");
  dice ("8");
  choose ("shoot:lead:site-1 done");
  expect ("bandit-2", "area=east-approach");
  expect ("wing", "foe=0");
  expect ("bandit-3", "area=center");
  assert_told ("enemy-moved", "subject=bandit-4");
  choose ("move:lead:east done");
  g_assert_cmpint (count_told ("enemy-moved", "subject=bandit-2"), ==, 2);
}

RULE_TEST ("/zero/special-sites/two-kinds-cannot-be-attacked")
{
  over_target ("lead");
  set ("lead", "weapons=500lb");
  add_enemy ("photo-recon", "");
  add_enemy ("radio", "");
  play ("slow");
  assert_refused ("shoot:lead:site-1", "untouchable");
  assert_refused ("bomb:lead:site-2", "untouchable");
}

RULE_TEST ("/zero/special-sites/a-photograph-moves-one-track-once")
{
  static const char *const rows[][2] = { { "recon", "recon=1 intel=0" },
                                         { "intel", "recon=0 intel=1" } };

  EACH_ROW (row, rows)
    {
      over_target ("diver mate");
      add_enemy ("photo-recon", "");
      play ("end-turn");
      pass_until ("photo");
      expect ("campaign", "recon=0 intel=0");
      choose ("advance:%s", (*row)[0]);
      expect ("campaign", "%s", (*row)[1]);
      assert_asked ("repair");
    }
}

RULE_TEST ("/zero/special-sites/visits-need-the-right-aircraft")
{
  static const struct
  {
    const char *site;
    const char *pilot;
    const char *state;
    int taken;
  } rows[] = {
    { "photo-recon", "lead", "altitude=low", 1 },
    { "photo-recon", "lead", "altitude=high", 0 },
    { "photo-recon", "lead", "area=north-approach", 0 },
    { "radio", "heavy", "altitude=high", 1 },
    { "radio", "heavy", "altitude=low", 0 },
    { "radio", "lead", "altitude=high", 0 },
    { "radio", "lead", "altitude=high weapons=500lb", 1 },
  };

  EACH_ROW (row, rows)
    {
      over_target (row->pilot);
      set (row->pilot, "%s", row->state);
      add_enemy (row->site, "");
      play ("end-turn");
      g_assert_cmpint (count_told ("chance-taken", ""), ==, row->taken);
    }
}

RULE_TEST ("/zero/special-sites/radio-adds-two-to-ground-attacks")
{
  over_target ("heavy lead wing");
  set ("heavy", "altitude=high weapons=500lb");
  add_enemy ("radio", "");
  play ("end-turn");
  dice ("5 6");
  choose ("bomb:heavy:depot shoot:lead:depot");
  assert_roll ("weapon-attack", "total=7");
  assert_roll ("gun-attack", "total=8");
}

RULE_TEST ("/zero/special-sites/a-turn-cut-short-takes-no-photograph")
{
  reprint ("depot", "hits=1");
  over_target ("lead");
  add_enemy ("photo-recon", "");
  play ("turn");
  dice ("8");
  choose ("shoot:lead:depot");
  assert_asked ("repair");
}

RULE_TEST ("/zero/turn/the-last-move-is-asked-only-for-a-photograph")
{
  over_target ("diver");
  set ("mission", "turn=4");
  add_enemy ("photo-recon", "area=east-approach");
  play ("turn");
  choose ("move:diver:east-approach");
  pass_until ("halt");
  expect ("mission", "photos=1");

  over_target ("diver");
  set ("mission", "turn=4");
  add_enemy ("radio", "area=east-approach");
  play ("turn");
  assert_asked ("halt");
}

RULE_TEST ("/zero/special-sites/the-director-has-no-say-on-the-way-home")
{
  add_effect ("omen", "home-bound", "kind=ambush amount=1 site=gun");
  over_target ("lead");
  set ("mission", "director-destroyed");
  dice ("4");
  begin_at ("home-bound");
  assert_roll ("event-attack", "total=4 outcome=stressed");
}

RULE_TEST ("/zero/special-sites/radio-lasts-the-mission-and-is-no-help-in-the-air")
{
  over_target ("heavy lead");
  set ("heavy", "altitude=high");
  add_enemy ("radio", "");
  add_enemy ("goose", "");
  play ("end-turn");
  dice ("6");
  choose ("shoot:lead:bomber-2");
  assert_roll ("gun-attack", "total=6");
  choose ("move:heavy:east-approach");
  pass_until ("attack");
  expect ("mission", "turn=3");
  dice ("6");
  choose ("shoot:lead:depot");
  assert_roll ("gun-attack", "total=8");
}
