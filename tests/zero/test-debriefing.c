/* From the outcome of a mission to the pilots' promotions. */

#include "support/rule-test.h"

static void
come_home (void)
{
  begin_at ("home-bound");
}

static void
succeed (void)
{
  set ("mission", "destroyed");
  come_home ();
}

RULE_TEST ("/zero/debriefing/runs-in-order")
{
  reprint ("drill", "zone.0.stress=3");
  rate ("lead", "cool=1");
  over_target ("lead");
  set ("lead", "xp=7");
  set ("campaign", "sake=1");
  succeed ();
  assert_asked ("rest");
  expect ("lead", "maintenance=1 stress=2 xp=7");
  choose ("sake service:lead");
  assert_order ("event-drawn mission-ended stock wear stress stress stress xp pilot-promoted wear");
}

RULE_TEST ("/zero/outcome/a-destroyed-target-scores-and-moves-the-tracks")
{
  reprint ("depot", "recon=1 intel=3");
  over_target ("lead");
  succeed ();

  /* Three spaces follow the label, and the last is never covered. */
  expect ("campaign", "vp=3 recon=1 intel=2 destroyed-targets=depot target-deck#=5 targets=0");
}

RULE_TEST ("/zero/outcome/a-target-without-values-moves-no-track")
{
  over_target ("lead");
  set ("campaign", "recon=1 intel=1");
  succeed ();
  expect ("campaign", "vp=3 recon=1 intel=1");
}

RULE_TEST ("/zero/outcome/a-surviving-target-goes-back-whole")
{
  reprint ("depot", "recon=1 intel=1");
  over_target ("lead");
  set ("mission", "hits=5");
  come_home ();
  expect ("campaign", "vp=0 recon=0 intel=0 target-deck#=6");
  pass_until ("target");
  fly ("depot");
  expect ("mission", "hits=0");
}

RULE_TEST ("/zero/outcome/unused-weapons-are-lost")
{
  over_target ("lead heavy");
  set ("lead", "weapons=500lb");
  set ("heavy", "weapons=ohka");
  come_home ();
  expect ("lead", "weapons=");
  expect ("heavy", "weapons=");
  expect ("campaign", "so=20");
}

/* Wing, who stays on the ground, has spent his Samurai Spirit. */
static void
attack_marked_target (const char *mark)
{
  reprint ("depot", "mark=%s", mark);
  over_target ("lead");
  add_pilot ("wing");
  set ("wing", "spirit-spent=1");
}

RULE_TEST ("/zero/spirit/returns-only-with-a-marked-target")
{
  attack_marked_target ("none");
  succeed ();
  pass_until ("target");
  expect ("wing", "spirit-spent=1");

  attack_marked_target ("spirit");
  come_home ();
  expect ("wing", "spirit-spent=1");

  attack_marked_target ("spirit");
  succeed ();
  expect ("wing", "spirit-spent=0");
  assert_asked ("repair");
}

RULE_TEST ("/zero/bonus-pilot/instead-of-spirit")
{
  attack_marked_target ("spirit-or-pilot");
  succeed ();
  choose ("restore-spirit");
  expect ("wing", "spirit-spent=0");
  expect ("squadron", "pilots=2");

  attack_marked_target ("spirit-or-pilot");
  succeed ();
  choose ("recruit:spare:skilled");
  expect ("wing", "spirit-spent=1");
  expect ("spare", "standing=ready");
  expect ("campaign", "reinforcements=1");
}

RULE_TEST ("/zero/bonus-pilot/as-well-as-spirit")
{
  reprint ("fighter", "price=3,0,0");
  attack_marked_target ("spirit-and-pilot");
  succeed ();
  assert_offered ("decline");
  choose ("recruit:spare:skilled");
  expect ("wing", "spirit-spent=0");
  expect ("spare", "rank=skilled");
  expect ("campaign", "so=20");
}

RULE_TEST ("/zero/spirit/a-spirited-campaign-marks-every-plain-target")
{
  reprint ("drill", "spirited");
  attack_marked_target ("none");
  succeed ();
  expect ("wing", "spirit-spent=0");

  attack_marked_target ("spirit-or-pilot");
  succeed ();
  choose ("recruit:spare:skilled");
  expect ("wing", "spirit-spent=1");
}

RULE_TEST ("/zero/debriefing/each-aircraft-that-flew-needs-maintenance")
{
  over_target ("lead");
  set ("lead", "maintenance=2");
  add_pilot ("wing");
  come_home ();
  expect ("lead", "maintenance=3");
  expect ("wing", "maintenance=0");
}

RULE_TEST ("/zero/target-stress/comes-from-zone-or-card-less-a-tank")
{
  static const struct
  {
    const char *card;
    const char *weapons;
    int stress;
  } rows[] = {
    { "-", "", 2 },
    { "3", "", 3 },
    { "0", "", 0 },
    { "-", "drop-tank", 1 },
    { "-", "drop-tank,drop-tank", 1 },
    { "0", "drop-tank", 0 },
  };

  reprint ("drill", "zone.0.stress=2");

  EACH_ROW (row, rows)
    {
      reprint ("depot", "stress=%s", row->card);
      over_target ("lead");
      set ("lead", "stress=1 weapons=%s", row->weapons);
      come_home ();
      expect ("lead", "stress=%d", 1 + row->stress);
    }
}

RULE_TEST ("/zero/target-stress/a-dropped-tank-saves-nothing")
{
  reprint ("drill", "zone.0.stress=2");
  over_target ("lead");
  set ("lead", "weapons=drop-tank");
  play ("move");
  choose ("jettison:lead:drop-tank");
  pass_until ("rest");
  expect ("lead", "stress=2");
}

RULE_TEST ("/zero/target-stress/minor-damage-adds-one")
{
  over_target ("lead wing");
  set ("lead", "minor-damage");
  set ("wing", "damaged");
  come_home ();
  expect ("lead", "stress=1");
  expect ("wing", "stress=0");
}

RULE_TEST ("/zero/recovery/cool-for-fliers-and-two-more-for-the-rest")
{
  reprint ("drill", "zone.0.stress=1");
  rate ("diver", "cool=1");
  rate ("wing", "cool=1");
  over_target ("diver");
  set ("diver", "stress=3");
  add_pilot ("wing");
  set ("wing", "stress=7");
  add_enemy ("gun", "");
  play ("enemy");
  dice ("4");
  pass_until ("rest");
  expect ("diver", "stress=4");
  expect ("wing", "stress=4");
  assert_told ("condition-changed", "subject=wing object=okay");
}

RULE_TEST ("/zero/recovery/priority-rest-is-bought-once-a-mission")
{
  static const struct
  {
    SortieLength length;
    int price;
  } rows[] = { { SORTIE_LENGTH_SHORT, 5 },
               { SORTIE_LENGTH_MEDIUM, 8 },
               { SORTIE_LENGTH_LONG, 11 } };

  rate ("lead", "cool=1");

  EACH_ROW (row, rows)
    {
      over_target ("lead wing");
      get_game ()->length = sortie_ref_word (&sortie_lengths, (int)row->length);
      set ("campaign", "so=30 sake=1");
      set ("lead", "stress=8");
      set ("wing", "stress=1");
      come_home ();
      choose ("rest");
      expect ("campaign", "so=%d", 30 - row->price);
      expect ("lead", "stress=4");
      expect ("wing", "stress=0");
      assert_choices ("done sake");
    }
}

RULE_TEST ("/zero/recovery/priority-rest-reaches-those-on-the-ground")
{
  rate ("wing", "cool=1");
  over_target ("lead");
  add_pilot ("wing");
  set ("wing", "stress=8");
  come_home ();
  expect ("wing", "stress=5");
  choose ("rest");
  expect ("wing", "stress=2");
}

RULE_TEST ("/zero/recovery/each-sake-takes-two-from-everyone")
{
  rate ("lead", "cool=1");
  over_target ("lead");
  add_pilot ("wing");
  set ("campaign", "so=4 sake=2");
  set ("lead", "stress=8");
  set ("wing", "stress=8");
  come_home ();
  assert_refused ("rest", "too-dear");
  choose ("sake sake");
  expect ("lead", "stress=3");
  expect ("wing", "stress=2");
  expect ("campaign", "sake=0");
  assert_asked ("repair");
}

RULE_TEST ("/zero/experience/one-for-flying-and-one-for-a-clean-success")
{
  static const struct
  {
    const char *mission;
    int xp;
  } rows[] = { { "!destroyed", 1 }, { "destroyed", 2 }, { "destroyed losses=1", 1 } };

  EACH_ROW (row, rows)
    {
      over_target ("lead");
      add_pilot ("wing");
      set ("mission", "%s", row->mission);
      come_home ();
      expect ("lead", "xp=%d", row->xp);
      expect ("wing", "xp=0");
    }
}

RULE_TEST ("/zero/experience/a-loss-on-the-way-home-spoils-the-success")
{
  add_effect ("omen", "home-bound", "kind=ambush amount=1 site=gun");
  over_target ("lead wing");
  draws ("omen wing");
  dice ("10");
  succeed ();
  expect ("lead", "xp=1");
  expect ("wing", "xp=0 standing=lost");
}

RULE_TEST ("/zero/experience/card-zone-and-event-add-more")
{
  reprint ("depot", "xp=1");
  reprint ("drill", "zone.0.xp=2");
  add_effect ("omen", "home-bound", "kind=mission-xp amount=3");
  over_target ("lead");
  come_home ();
  expect ("lead", "xp=7");
}

RULE_TEST ("/zero/promotion/spends-the-number-of-the-card-that-is-left")
{
  /* The drill's pilots need 5, 6, 8, 11 and 14. */
  static const char *const rows[][2] = {
    { "rank=newbie xp=2", "rank=newbie xp=4" },
    { "rank=newbie xp=3", "rank=green xp=0" },
    { "rank=newbie xp=4 stress=3", "rank=green xp=1 stress=3" },
    { "rank=skilled xp=10", "rank=veteran xp=1" },
    { "rank=newbie xp=10", "rank=average xp=1" },
    { "rank=veteran xp=40", "rank=legendary xp=28" },
  };

  EACH_ROW (row, rows)
    {
      over_target ("lead");
      set ("lead", "%s", (*row)[0]);
      succeed ();
      pass_until ("repair");
      expect ("lead", "%s", (*row)[1]);
    }
}

RULE_TEST ("/zero/promotion/comes-too-late-for-this-missions-cool")
{
  reprint ("lead", "level.3.cool=2");
  over_target ("lead");
  set ("lead", "xp=7 stress=3");
  come_home ();
  pass_until ("repair");
  expect ("lead", "rank=skilled stress=3");
}

RULE_TEST ("/zero/aces/choose-one-of-four-rewards")
{
  static const char *const rows[][2] = {
    { "sharpen-air", "air-bonus=1 ground-bonus=0" },
    { "sharpen-ground", "air-bonus=0 ground-bonus=1" },
    { "promote:lead", "rank=skilled xp=1" },
    { "train:lead:gift", "skills=knack,flair,gift" },
  };

  EACH_ROW (row, rows)
    {
      over_target ("lead");
      set ("lead", "victories=5 skills=knack,flair");
      come_home ();
      choose ("%s", (*row)[0]);
      expect ("lead", "%s", (*row)[1]);
      expect ("campaign", "so=20");
      assert_asked ("repair");
    }
}

RULE_TEST ("/zero/aces/are-rewarded-at-five-and-at-ten")
{
  static const int rows[][2] = { { 4, 0 }, { 9, 1 }, { 10, 2 }, { 15, 2 } };

  EACH_ROW (row, rows)
    {
      over_target ("lead");
      set ("lead", "victories=%d", (*row)[0]);
      come_home ();
      pass_until ("repair");
      expect ("lead", "air-bonus=%d", (*row)[1]);
    }
}

RULE_TEST ("/zero/aces/a-fifth-kill-pays-at-the-debriefing-and-at-the-end")
{
  over_target ("lead");
  set ("lead", "victories=4");
  add_enemy ("gun", "");
  play ("slow");
  dice ("8");
  choose ("shoot:lead:site-1");
  assert_asked ("halt");
  pass_until ("ace");
  choose ("sharpen-ground");
  expect ("campaign", "vp=0");
  pass_until ("nothing");
  expect ("campaign", "vp=1");
}

RULE_TEST ("/zero/aces/their-bonus-counts-in-rolls")
{
  over_target ("lead wing");
  set ("lead", "air-bonus=1 ground-bonus=2");
  set ("wing", "air-bonus=1 ground-bonus=2");
  add_enemy ("hawk", "");
  play ("slow");
  dice ("5 5");
  choose ("shoot:lead:bandit-1 shoot:wing:depot");
  assert_told ("gun-attack", "by=lead total=6");
  assert_told ("gun-attack", "by=wing total=7");
}

RULE_TEST ("/zero/aces/each-survivor-is-worth-one-point")
{
  at_dawn ("lead wing third");
  set ("campaign", "vp=2");
  set ("lead", "victories=10");
  set ("wing", "victories=5 standing=lost");
  set ("third", "victories=4");
  begin ();
  pass_until ("nothing");
  expect ("campaign", "vp=3");
  expect ("game", "result=poor");
}

RULE_TEST ("/zero/debriefing/asks-nothing-idle-after-the-last-mission")
{
  reprint ("bridge", "mark=spirit-and-pilot");
  at_dawn ("lead wing");
  set ("campaign", "day=2 sake=1");
  set ("squadron", "vacancies=1");
  set ("lead", "stress=3");
  begin ();
  fly ("bridge");
  choose (
      "assign:lead done done place:lead:south:low done move:lead:south-approach move:lead:center");
  dice ("8");
  choose ("shoot:lead:bridge");
  assert_asked ("nothing");
  expect ("campaign", "vp=2");
}

RULE_TEST ("/zero/outcome/counts-toward-the-score")
{
  over_target ("lead");
  succeed ();

  SortieScore score = get_game ()->rules->get_score (get_game ());

  g_assert_cmpint (score.day, ==, 1);
  g_assert_cmpint (score.n_days, ==, 3);
  g_assert_cmpint (score.vp, ==, 3);
  g_assert_cmpint (score.missions, ==, 1);
  g_assert_cmpint (score.targets_destroyed, ==, 1);
}
