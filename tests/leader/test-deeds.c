/* The card effects that happen once. */

#include "support/rule-test.h"

static void
foretell (const char *effect)
{
  reprint ("omen", "target-bound.effect#=0");
  add_effect ("omen", "target-bound", "%s", effect);
}

/* Lead and Wing are about to take off, and Third stays behind. */
static void
line_up (const char *effect)
{
  foretell (effect);
  at_briefing ("lead wing third");
  set ("lead", "duty=flying");
  set ("wing", "duty=flying");
}

static void
take_off (void)
{
  begin_at ("take-off");
}

RULE_TEST ("/leader/deeds/befall-the-flight")
{
  static const char *const rows[][3] = {
    { "kind=stress amount=2", "stress=3", "stress=1" },
    { "kind=stress amount=-2", "stress=0", "stress=1" },
    { "kind=xp amount=2", "xp=2", "xp=0" },
    { "kind=maintenance amount=2", "maintenance=2", "maintenance=0" },
    { "kind=minor-damage", "minor-damage stress=1", "!minor-damage" },
    { "kind=regain-spirit", "spirit-spent=0", "spirit-spent=1" },
    { "kind=awareness amount=1", "awareness-change=1", "awareness-change=0" },
  };

  EACH_ROW (row, rows)
    {
      line_up ((*row)[0]);

      SORTIE_EACH_PILOT (pilot, get_campaign ())
        pilot->stress = pilot->spirit_spent = 1;

      take_off ();
      expect ("lead", "%s", (*row)[1]);
      expect ("wing", "%s", (*row)[1]);
      expect ("third", "%s", (*row)[2]);
    }
}

RULE_TEST ("/leader/deeds/awareness-buys-an-attack")
{
  add_effect ("omen", "over-target", "kind=awareness amount=1");
  at_briefing ("lead");
  set ("lead", "duty=flying altitude=low");
  set ("mission", "events=omen");
  begin_at ("scramble-bandits");
  expect ("campaign", "phase=fast");
  assert_offered ("shoot:lead:depot");
}

RULE_TEST ("/leader/deeds/a-lost-weapon-is-picked-by-lot")
{
  line_up ("kind=lose-weapon who=random");
  set ("wing", "weapons=500lb,drop-tank");
  draws ("omen drop-tank");
  take_off ();
  expect ("wing", "weapons=500lb");
}

RULE_TEST ("/leader/deeds/turning-back-is-an-abort")
{
  line_up ("kind=turn-back who=random");
  draws ("omen wing");
  take_off ();
  expect ("wing", "duty=aborted");
  assert_choices ("done abort:lead abort-all");

  line_up ("kind=turn-back");
  take_off ();
  assert_told ("mission-ended", "object=survived");
  assert_not_told ("pilot-placed", "");
}

RULE_TEST ("/leader/who/one-by-lot")
{
  line_up ("kind=stress amount=1 who=random");
  draws ("omen lead");
  take_off ();
  expect ("lead", "stress=1");
  expect ("wing", "stress=0");
}

RULE_TEST ("/leader/who/one-by-choice")
{
  line_up ("kind=stress amount=1 who=chosen");
  take_off ();
  assert_choices ("pick:lead pick:wing");
  choose ("pick:wing");
  expect ("lead", "stress=0");
  expect ("wing", "stress=1");
}

RULE_TEST ("/leader/who/the-whole-squadron")
{
  line_up ("kind=stress amount=1 who=squadron");
  add_pilot ("fourth");
  set ("fourth", "standing=lost");
  take_off ();
  expect ("lead", "stress=1");
  expect ("third", "stress=1");
  expect ("fourth", "stress=0");
}

RULE_TEST ("/leader/who/only-those-who-meet-the-provisos")
{
  line_up ("kind=stress amount=1 if=bomber");
  set ("wing", "weapons=500lb");
  take_off ();
  expect ("lead", "stress=0");
  expect ("wing", "stress=1");
}

RULE_TEST ("/leader/deeds/change-the-campaign")
{
  static const char *const rows[][2] = {
    { "kind=so amount=3", "so=23" },
    { "kind=so amount=-20", "so=0 phase=target-bound" },
    { "kind=vp amount=-2", "vp=-2" },
    { "kind=sake amount=1", "sake=1" },
    { "kind=sake amount=-1", "sake=0" },
    { "kind=reinforcements amount=2", "reinforcements=3" },
    { "kind=recon amount=5", "recon=2 intel=0" },
    { "kind=intel amount=1", "recon=0 intel=1" },
    { "kind=vp amount=1 if=naval", "vp=0" },
  };

  EACH_ROW (row, rows)
    {
      line_up ((*row)[0]);
      take_off ();
      expect ("campaign", "%s", (*row)[1]);
    }
}

RULE_TEST ("/leader/deeds/a-payment-that-cannot-be-met-is-dismal")
{
  line_up ("kind=so amount=-3");
  set ("campaign", "so=2 vp=30");
  take_off ();
  assert_asked ("nothing");
  expect ("game", "result=dismal");
}

RULE_TEST ("/leader/deeds/a-tired-crew-misses-one-shift")
{
  line_up ("kind=tire-crew");
  take_off ();
  choose ("abort-all");
  g_assert_cmpint (sortie_match_get_question (get_match ())->amount, ==, 1);
  choose ("done done down-time");
  assert_asked ("repair");
  g_assert_cmpint (sortie_match_get_question (get_match ())->amount, ==, 2);
}

RULE_TEST ("/leader/where/additions-go-to-the-center-or-an-approach")
{
  static const char *const rows[][3] = {
    { "kind=sites amount=1", "omen plain", "subject=site-1 object=center" },
    { "kind=bandits amount=1 where=center", "omen plain", "subject=bandit-1 object=center" },
    { "kind=bandits amount=2 where=approach", "omen plain east-approach plain west-approach",
      "subject=bandit-2 object=west-approach" },
  };

  EACH_ROW (row, rows)
    {
      line_up ((*row)[0]);
      draws ((*row)[1]);
      take_off ();
      assert_told ("enemy-placed", (*row)[2]);
    }
}

RULE_TEST ("/leader/where/removals-keep-to-the-named-ring")
{
  static const char *const rows[][2] = {
    { "kind=sites amount=-1 where=anywhere",
      "remove:site-1 remove:site-2 remove:site-3 remove:site-4" },
    { "kind=sites amount=-1 where=center", "remove:site-1 remove:site-2" },
    { "kind=sites amount=-1 where=approach", "remove:site-3 remove:site-4" },
  };

  EACH_ROW (row, rows)
    {
      line_up ((*row)[0]);
      add_enemy ("gun", "");
      add_enemy ("gun", "");
      add_enemy ("gun", "area=east-approach");
      add_enemy ("gun", "area=west-approach");
      add_enemy ("hawk", "");
      take_off ();
      assert_choices ((*row)[1]);
    }
}

RULE_TEST ("/leader/deeds/flak-is-thinned-by-weapons-and-can-be-evaded")
{
  reprint ("fighter", "robustness=-1");
  line_up ("kind=flak amount=2 site=gun");
  set ("lead", "weapons=500lb,drop-tank");
  take_off ();
  assert_choices ("done expend:lead:500lb");
  draws ("wing");
  dice ("10 3");
  choose ("expend:lead:500lb evade");
  assert_roll ("event-attack", "total=4");
  expect ("wing", "stress=2");
  expect ("lead", "weapons=drop-tank");
  assert_asked ("abort");
}

RULE_TEST ("/leader/deeds/an-ambush-yields-only-to-spirit")
{
  rate ("wing", "spirit=1");
  line_up ("kind=ambush amount=2 site=gun");
  set ("lead", "weapons=500lb");
  draws ("omen lead wing");
  dice ("7 10");
  take_off ();
  choose ("spirit");
  expect ("lead", "damaged stress=2");
  expect ("wing", "standing=ready");
  assert_asked ("abort");
}

RULE_TEST ("/leader/lists/reward-penalty-and-overkill-follow-the-outcome")
{
  static const struct
  {
    const char *mission;
    int sake;
  } rows[] = { { "!destroyed", 4 }, { "destroyed", 1 }, { "destroyed overkill", 3 } };

  add_effect ("depot", "reward", "kind=sake amount=1");
  add_effect ("depot", "overkill", "kind=sake amount=2");
  add_effect ("depot", "penalty", "kind=sake amount=4");

  EACH_ROW (row, rows)
    {
      over_target ("lead");
      set ("mission", "%s", row->mission);
      begin_at ("home-bound");
      expect ("campaign", "sake=%d", row->sake);
    }
}

RULE_TEST ("/leader/provisos/no-altitude-holds-away-from-the-target")
{
  line_up ("kind=stress amount=1 if=high");
  add_effect ("omen", "home-bound", "kind=stress amount=1 who=squadron if=high");
  take_off ();
  choose ("abort:wing");
  expect ("lead", "stress=0");
  pass_until ("repair");
  assert_told ("stress", "subject=lead");
  assert_not_told ("stress", "subject=third");
  assert_not_told ("stress", "subject=wing");
}
