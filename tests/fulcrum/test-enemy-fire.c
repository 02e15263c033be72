/* Sites, bandits and cards attack, and the flight reacts. Every enemy of the drill has the numbers
 * 4, 7 and 10. The gun and the falcon have range 0, the eagle 1, and the radar battery 2. */

#include "support/rule-test.h"

/* The one enemy fires, and nobody suppresses or evades. */
static void
take_fire (const char *numbers)
{
  dice ("%s", numbers);
  play ("enemy");
  pass_until ("halt");
}

static void
assert_fired_at (gboolean fired)
{
  play ("enemy");
  pass_until (fired ? "evade" : "halt");
}

RULE_TEST ("/fulcrum/enemy-fire/results-by-threshold")
{
  static const char *const rows[][2] = {
    { "2", "stress=0 !damaged" },
    { "3", "stress=1 !damaged" },
    { "5", "stress=1 !damaged" },
    { "6", "stress=2 damaged" },
    { "8", "stress=2 damaged duty=flying" },
    { "9", "standing=missing duty=down" },
  };

  reprint ("falcon", "numbers=3,6,9");

  EACH_ROW (row, rows)
    {
      over_target ("lead wing");
      set ("wing", "area=north");
      add_enemy ("falcon", "");
      take_fire ((*row)[0]);
      expect ("lead", "%s", (*row)[1]);
    }
}

RULE_TEST ("/fulcrum/enemy-fire/each-fires-once-in-the-order-chosen")
{
  over_target ("lead");
  set ("lead", "damaged");
  add_enemy ("gun", "");
  add_enemy ("falcon", "");
  play ("enemy");
  assert_choices ("resolve:site-1 resolve:bandit-2");
  dice ("4 4");
  choose ("resolve:bandit-2 decline decline");
  assert_order ("bandit-attack site-attack");
  assert_asked ("halt");
}

RULE_TEST ("/fulcrum/enemy-fire/takes-the-nearest-that-it-can-attack")
{
  reprint ("battery", "altitudes=high");
  over_target ("lead wing third");
  set ("wing", "area=east-approach altitude=high stress=9");
  set ("third", "area=east altitude=high");
  add_enemy ("battery", "");
  take_fire ("1");
  assert_roll ("site-attack", "against=wing");
}

RULE_TEST ("/fulcrum/enemy-fire/ties-are-drawn-by-lot")
{
  static const char *const victims[] = { "lead", "wing" };

  EACH_ROW (victim, victims)
    {
      over_target ("lead wing");
      add_enemy ("gun", "");
      draws (*victim);
      take_fire ("4");
      expect (*victim, "stress=1");
    }
}

RULE_TEST ("/fulcrum/enemy-fire/sites-need-range-and-altitude")
{
  over_target ("lead");
  set ("lead", "area=north");
  add_enemy ("bofors-l70", "area=north");
  add_enemy ("nike-hercules", "area=north-approach");
  add_enemy ("hawk", "");
  add_enemy ("battery", "area=south-approach");
  play ("enemy");
  assert_choices ("resolve:site-1 resolve:site-3");
}

RULE_TEST ("/fulcrum/enemy-fire/bandits-need-only-range")
{
  static const struct
  {
    const char *pilot;
    gboolean fired;
  } rows[] = {
    { "area=east-approach altitude=high", TRUE },
    { "area=east-approach altitude=low", TRUE },
    { "area=east altitude=high", FALSE },
  };

  EACH_ROW (row, rows)
    {
      over_target ("lead");
      set ("lead", "%s", row->pilot);
      add_enemy ("eagle", "");
      assert_fired_at (row->fired);
    }
}

RULE_TEST ("/fulcrum/enemy-fire/air-objectives-and-bombers-hold-theirs")
{
  over_target ("lead");
  add_enemy ("falcon", "objective");
  add_enemy ("goose", "");
  add_enemy ("gun", "objective");
  take_fire ("1");
  assert_roll ("site-attack", "by=site-3");
}

RULE_TEST ("/fulcrum/enemy-fire/takes-event-skill-and-asset-modifiers")
{
  rate ("lead", "skills=knack air=3");
  add_effect ("knack", "rule", "kind=site-attack amount=-1");
  add_effect ("knack", "rule", "kind=bandit-attack amount=-5");
  add_effect ("omen", "over-target", "kind=site-attack amount=4");
  add_effect ("backer", "average.rule", "kind=site-attack amount=-2");
  over_target ("lead");
  set ("mission", "asset#=1 asset.0.card=backer asset.0.rank=average");
  add_enemy ("gun", "");
  take_fire ("3");
  assert_roll ("site-attack", "total=4 outcome=stressed");
}

RULE_TEST ("/fulcrum/stand-off/low-is-safe-and-high-is-seen")
{
  static const struct
  {
    const char *site;
    const char *altitude;
    gboolean fired;
  } rows[] = {
    { "area=north-approach angle=narrow", "high", TRUE },
    { "area=north-approach angle=narrow", "low", FALSE },
    { "area=east-approach angle=narrow", "high", TRUE },
    { "area=north-northeast", "low", FALSE },
    { "area=center", "high", FALSE },
  };

  EACH_ROW (row, rows)
    {
      over_target ("lead");
      set ("lead", "area=north-northeast altitude=%s", row->altitude);
      add_enemy ("battery", row->site);
      assert_fired_at (row->fired);
    }
}

/* The sidelong counter is red ahead and to the right, and its site is in the east approach. */
RULE_TEST ("/fulcrum/angles/block-both-ways")
{
  static const struct
  {
    const char *area;
    gboolean red;
  } rows[] = {
    { "center", TRUE },          { "east-approach", TRUE }, { "east", TRUE },
    { "southeast", TRUE },       { "south", TRUE },         { "south-approach", TRUE },
    { "north-approach", FALSE }, { "northeast", FALSE },    { "west-approach", FALSE },
  };

  EACH_ROW (row, rows)
    {
      over_target ("hammer anvil");
      set ("hammer", "area=%s weapons=seeker", row->area);
      set ("anvil", "area=west weapons=seeker");
      add_enemy ("battery", "area=east-approach angle=sidelong");
      add_enemy ("battery", "area=west-southwest");
      play ("slow");

      if (row->red)
        assert_offered ("bomb:hammer:site-1");
      else
        assert_refused ("bomb:hammer:site-1", "masked");

      over_target ("hammer");
      set ("hammer", "area=%s", row->area);
      add_enemy ("battery", "area=east-approach angle=sidelong");
      assert_fired_at (row->red);
    }
}

/* Adds one site as Intel would, by the die. */
static void
add_site_by_die (const char *drawn, int die)
{
  over_target ("lead");
  set ("mission", "turn=0 events=omen");
  draws (drawn);
  dice ("%d", die);
  play ("scramble-bandits");
}

RULE_TEST ("/fulcrum/placement/follows-the-die")
{
  static const char *const areas[] = { "east-approach", "south-approach", "west-approach",
                                       "north-approach", "center" };

  add_effect ("drill", "intel.0", "kind=sites amount=1");

  for (int die = 1; die <= 10; die++)
    {
      add_site_by_die ("plain", die);
      expect ("site-1", "area=%s angle=", areas[(die - 1) / 2]);
    }
}

RULE_TEST ("/fulcrum/placement/blank-bandit-and-a-site-with-an-angle")
{
  reprint ("battery", "range=1");
  add_effect ("drill", "intel.0", "kind=bandits amount=1");
  add_effect ("drill", "intel.0", "kind=sites amount=1");
  add_site_by_die ("blank elite sidelong", 8);
  expect ("mission", "enemy#=1");
  expect ("site-1", "area=north-approach angle=sidelong");
}

RULE_TEST ("/fulcrum/angles/none-in-the-center-at-sea-or-on-open-ground")
{
  add_effect ("drill", "intel.0", "kind=sites amount=1");
  add_site_by_die ("elite", 9);
  expect ("site-1", "angle=");

  reprint ("battery", "traits=naval");
  add_site_by_die ("elite", 1);
  expect ("site-1", "angle=");

  reprint ("drill", "naval-angles");
  add_site_by_die ("elite narrow", 1);
  expect ("site-1", "angle=narrow");

  reprint ("drill", "open-ground");
  add_site_by_die ("elite", 1);
  expect ("site-1", "angle=");
}

RULE_TEST ("/fulcrum/angles/each-site-draws-its-own-until-the-cup-is-dry")
{
  reprint ("gun", "range=1");
  reprint ("blank", "site=gun");
  reprint ("depot", "sites.approach=1");
  at_briefing ("lead");

  const SortieEnemy *sites = get_campaign ()->mission->enemies;

  g_assert_cmpint (get_campaign ()->mission->n_enemies, ==, 4);
  g_assert_true (sites[0].angle != sites[1].angle);

  for (int i = 0; i < 4; i++)
    g_assert_nonnull (sites[i].angle);
}

RULE_TEST ("/fulcrum/angles/moved-site-draws-anew-or-loses-its-own")
{
  static const char *const rows[][3] = {
    { "pre-approach", "west sidelong", "area=west angle=sidelong" },
    { "stand-off", "north-northeast", "area=north-northeast angle=" },
    { "center", "", "area=center angle=" },
  };

  add_effect ("drill", "intel.0", "kind=shift-sites amount=2");

  EACH_ROW (row, rows)
    {
      reprint ("drill", "intel.0.effect.0.where=%s", (*row)[0]);
      over_target ("lead");
      add_enemy ("battery", "area=east-approach angle=narrow");
      add_enemy ("battery", "objective");
      draws ((*row)[1]);
      play ("scramble-bandits");
      expect ("site-1", "%s", (*row)[2]);
      expect ("site-2", "area=center");
    }
}

RULE_TEST ("/fulcrum/decoy/one-roll-against-the-better-number")
{
  static const struct
  {
    int ecm;
    const char *load;
    int number;
  } rows[] = { { 8, "", 8 }, { 8, "pod", 6 }, { 0, "pod", 6 }, { 5, "pod", 5 } };

  EACH_ROW (row, rows)
    for (int die = row->number - 1; die <= row->number; die++)
      {
        reprint ("fighter", "ecm=%d", row->ecm);
        over_target ("lead");
        set ("lead", "weapons=%s stress=9", row->load);
        add_enemy ("falcon", "");
        dice ("%d", die);
        play ("enemy");
        assert_asked (die == row->number ? "halt" : "evade");
        expect ("lead", "weapons=%s", row->load);
      }
}

RULE_TEST ("/fulcrum/decoy/controller-helps-only-an-aircraft-with-ecm")
{
  rate ("tower", "ecm=1");
  over_target ("lead tower");
  add_enemy ("gun", "");
  take_fire ("1");
  assert_not_told ("decoy", "");

  over_target ("lead tower");
  set ("lead", "weapons=pod");
  add_enemy ("gun", "");
  take_fire ("5");
  assert_roll ("decoy", "total=6 outcome=success");
}

RULE_TEST ("/fulcrum/suppression/bomb-after-a-failed-decoy")
{
  reprint ("striker", "ecm=8");
  over_target ("hammer");
  set ("hammer", "weapons=fab-250");
  add_enemy ("gun", "");
  dice ("4 10");
  play ("enemy");
  choose ("bomb:hammer:site-1");
  assert_order ("decoy suppression suppressed");
  assert_asked ("halt");
  expect ("site-1", "!gone");
  expect ("hammer", "weapons#=0 stress=0");
}

RULE_TEST ("/fulcrum/suppression/by-a-wingman-is-no-kill-and-costs-no-attack")
{
  over_target ("lead wing");
  set ("wing", "weapons=r-73,r-73 area=east-approach");
  add_enemy ("eagle", "");
  play ("enemy slow");
  dice ("10");
  choose ("launch:wing:bandit-1 done");
  assert_not_told ("bandit-attack", "");
  expect ("wing", "victories=0 weapons=r-73");
  assert_offered ("launch:wing:bandit-1");
}

RULE_TEST ("/fulcrum/suppression/one-try-for-each-attack")
{
  over_target ("lead wing");
  add_enemy ("gun", "");
  add_enemy ("gun", "");
  play ("enemy");
  dice ("9");
  choose ("resolve:site-1 shoot:lead:site-1");
  assert_asked ("evade");
  dice ("1");
  choose ("decline");
  assert_offered ("shoot:lead:site-2 shoot:wing:site-2");
}

RULE_TEST ("/fulcrum/suppression/must-be-a-legal-attack")
{
  over_target ("lead wing third hammer");
  set ("wing", "stress=9");
  set ("third", "damaged");
  set ("hammer", "weapons=nuke altitude=high");
  add_enemy ("gun", "");
  play ("enemy");
  assert_choices ("decline shoot:lead:site-1");
  assert_refused ("shoot:wing:site-1", "unfit");
  assert_refused ("shoot:third:site-1", "damaged");
  assert_refused ("shoot:hammer:site-1", "wrong-altitude");
}

RULE_TEST ("/fulcrum/suppression/rockets-gain-3-only-then")
{
  reprint ("rockets", "soft-bonus=1");
  over_target ("hammer");
  set ("hammer", "weapons=rockets,rockets");
  add_enemy ("gun", "");
  play ("enemy slow");
  dice ("10");
  choose ("bomb:hammer:site-1 done");
  assert_roll ("suppression", "total=14");
  dice ("5");
  choose ("bomb:hammer:site-1");
  assert_roll ("weapon-attack", "total=6");
}

RULE_TEST ("/fulcrum/suppression/takes-the-load-penalty")
{
  over_target ("hammer");
  set ("hammer", "weapons=dart,big-bomb,bomb");
  add_enemy ("falcon", "");
  play ("enemy");
  dice ("6");
  choose ("launch:hammer:bandit-1");
  assert_roll ("suppression", "total=5 outcome=miss");
}

RULE_TEST ("/fulcrum/suppression/miss-near-friends-is-a-stress")
{
  reprint ("depot", "traits=friendly-fire");
  over_target ("hammer");
  set ("hammer", "weapons=bomb,bomb,bomb");
  add_enemy ("gun", "");
  play ("enemy");
  dice ("6 7");
  choose ("bomb:hammer:site-1 add:bomb add:bomb done");
  assert_asked ("halt");
  expect ("hammer", "stress=1 weapons#=0");
}

RULE_TEST ("/fulcrum/evasion/keeps-the-lower-die")
{
  static const char *const states[] = { "", "damaged", "stress=9" };

  EACH_ROW (state, states)
    {
      over_target ("lead");
      set ("lead", "area=east-approach %s", *state);
      add_enemy ("battery", "");
      play ("enemy");
      dice ("8 3");
      choose ("evade");
      assert_roll ("site-attack", "outcome=miss");
      g_assert_cmpint (count_told ("stress", "amount=1"), ==, 1);
    }
}

RULE_TEST ("/fulcrum/damage/strips-the-aircraft")
{
  reprint ("fighter", "ecm=8");
  rate ("lead", "awareness=2");
  over_target ("lead");
  set ("lead", "weapons=dart,bomb,pod");
  add_enemy ("gun", "");
  add_enemy ("gun", "");
  play ("enemy slow");
  dice ("1 7");
  choose ("resolve:site-1 decline decline");
  expect ("lead", "damaged stress=2 weapons#=0");
  g_assert_cmpint (sortie_pilot_get_awareness (get_pilot ("lead")), ==, 0);
  assert_asked ("evade");
  dice ("1");
  choose ("decline");
  assert_asked ("halt");
}

RULE_TEST ("/fulcrum/damage/the-second-destroys")
{
  over_target ("lead wing");
  set ("lead", "damaged");
  set ("wing", "area=north");
  add_enemy ("gun", "");
  take_fire ("7");
  expect ("lead", "standing=missing duty=down lost-in=enemy");
  expect ("mission", "losses=1");
}

/* The flight takes off into an event with @effect. */
static void
meet_event (const char *pilots, const char *effect)
{
  g_auto (GStrv) ids = g_strsplit (pilots, " ", -1);

  add_effect ("omen", "target-bound", "site=gun %s", effect);
  at_briefing (pilots);
  drop_steps_before ("draw-event");
  set ("campaign", "phase=target-bound");

  for (char **id = ids; *id != NULL; id++)
    set (*id, "duty=flying flew-today");
}

RULE_TEST ("/fulcrum/event-attacks/evasion-example")
{
  meet_event ("hammer", "kind=flak amount=1");
  begin ();
  dice ("5 10");
  choose ("evade");
  expect ("hammer", "stress=2 !damaged");
}

RULE_TEST ("/fulcrum/event-attacks/wingman-spends-a-missile")
{
  reprint ("gun", "numbers=2,7,10");
  reprint ("striker", "ecm=8");
  meet_event ("hammer lead", "kind=interception amount=2");
  set ("lead", "weapons=r-3s,bomb");
  draws ("omen hammer lead");
  dice ("7");
  begin ();
  assert_choices ("done expend:lead:r-3s");
  dice ("2");
  choose ("expend:lead:r-3s decline");
  expect ("hammer", "stress=0");
  expect ("lead", "stress=1 weapons=bomb");
}

RULE_TEST ("/fulcrum/event-attacks/all-victims-are-known-before-a-weapon-is-spent")
{
  meet_event ("lead wing", "kind=flak amount=2");
  set ("lead", "weapons=bomb");
  draws ("omen lead wing");
  begin ();
  assert_asked ("fend-off");
  assert_told ("singled-out", "subject=lead");
  assert_told ("singled-out", "subject=wing");
}

RULE_TEST ("/fulcrum/event-attacks/smoke-in-the-air-on-the-way-out-and-home")
{
  add_to_drill ("smoke-in-the-air");
  at_briefing ("firebird-245");
  begin ();
  draws ("smoke-in-the-air");
  dice ("1");
  choose ("assign:firebird-245 done");
  dice ("5 10");
  choose ("evade");
  expect ("firebird-245", "stress=2 !damaged");

  over_target ("obsidian-144 brazier-305");
  set ("brazier-305", "weapons=r-3s");
  draws ("smoke-in-the-air obsidian-144 brazier-305");
  dice ("1");
  begin ();
  dice ("2");
  choose ("expend:brazier-305:r-3s decline");
  assert_not_told ("event-attack", "against=obsidian-144");
  assert_told ("stress", "subject=brazier-305 detail=enemy-fire amount=1");
}

RULE_TEST ("/fulcrum/event-attacks/ground-weapons-cancel-flak")
{
  meet_event ("hammer", "kind=flak amount=1");
  set ("hammer", "weapons=seeker,nuke,dart,pod,bomb stress=9");
  dice ("5");
  begin ();
  assert_choices ("done expend:hammer:seeker expend:hammer:bomb");
  choose ("expend:hammer:seeker");
  assert_asked ("abort");
}

RULE_TEST ("/fulcrum/event-attacks/ambush-is-decoyed-or-evaded-only")
{
  rate ("buzzer", "sirena=1");
  meet_event ("hammer buzzer", "kind=ambush amount=2");
  set ("hammer", "weapons=bomb,dart,pod");
  draws ("omen hammer hammer");
  dice ("6 5");
  begin ();
  assert_asked ("evade");
  dice ("1");
  choose ("decline");
  assert_asked ("abort");
}

RULE_TEST ("/fulcrum/event-attacks/lapse-on-a-lost-aircraft")
{
  meet_event ("lead wing", "kind=flak amount=2");
  draws ("omen lead lead");
  begin ();
  dice ("10");
  choose ("decline");
  assert_asked ("abort");
  expect ("lead", "standing=missing lost-in=target-bound");
}

RULE_TEST ("/fulcrum/event-attacks/card-can-damage-outright")
{
  meet_event ("lead", "kind=damage who=random");
  set ("lead", "weapons=dart");
  begin ();
  expect ("lead", "damaged stress=2 weapons#=0");
}

RULE_TEST ("/fulcrum/jamming/covers-the-flight-for-one-event")
{
  rate ("buzzer", "sirena=1 buket=1");
  meet_event ("lead buzzer", "kind=flak amount=1");
  add_effect ("omen", "target-bound", "site=gun kind=interception amount=1");
  set ("lead", "area=north");
  draws ("omen lead lead");
  begin ();
  assert_choices ("done jam:buzzer:sirena");
  dice ("4 4");
  choose ("jam:buzzer:sirena decline decline");
  g_assert_cmpint (count_told ("event-attack", "total=3"), ==, 2);
  expect ("buzzer", "stress=1 techniques=");
}

RULE_TEST ("/fulcrum/jamming/is-paid-at-once-and-lasts")
{
  rate ("buzzer", "sirena=2 buket=1 fasol=2");
  over_target ("lead buzzer");
  set ("mission", "turn=0");
  set ("buzzer", "stress=4");
  play ("jam turn");
  assert_choices ("done jam:buzzer:sirena jam:buzzer:buket jam:buzzer:fasol");
  choose ("jam:buzzer:sirena jam:buzzer:buket");
  expect ("buzzer", "stress=7");
  choose ("done done done");
  expect ("mission", "turn=2");
  expect ("buzzer", "stress=7");
  g_assert_cmpuint (get_pilot ("buzzer")->flight.techniques, ==,
                    1U << SORTIE_TECHNIQUE_SIRENA | 1U << SORTIE_TECHNIQUE_BUKET);
  choose ("switch-off:buzzer:buket");
  expect ("buzzer", "techniques=sirena");
  choose ("switch-off:buzzer:sirena");
  expect ("buzzer", "techniques=");
}

RULE_TEST ("/fulcrum/jamming/never-makes-the-crew-unfit")
{
  rate ("buzzer", "sirena=2 buket=1");
  over_target ("lead buzzer");
  set ("buzzer", "stress=7");
  play ("jam");
  assert_refused ("jam:buzzer:sirena", "would-be-unfit");
  assert_offered ("jam:buzzer:buket");
}

RULE_TEST ("/fulcrum/jamming/ends-with-the-jammer")
{
  reprint ("eagle", "numbers=4,7,9");
  over_target ("lead buzzer");
  set ("buzzer", "techniques=sirena");
  add_enemy ("eagle", "area=east-approach");
  add_enemy ("eagle", "area=east-approach");
  play ("enemy");
  draws ("buzzer");
  dice ("10 4");
  choose ("resolve:bandit-1 decline decline");
  assert_told ("bandit-attack", "against=buzzer total=9 outcome=destroyed");
  assert_roll ("bandit-attack", "against=lead total=4");
}

RULE_TEST ("/fulcrum/jamming/lowers-the-enemy-roll")
{
  static const struct
  {
    const char *buzzer;
    const char *hummer;
    const char *victim;
    int total;
  } rows[] = {
    { "techniques=sirena,buket", "", "lead", 4 },
    { "techniques=sirena", "", "buzzer", 4 },
    { "techniques=landysh", "", "lead", 4 },
    { "techniques=landysh", "", "buzzer", 3 },
    { "techniques=sirena,landysh", "", "lead", 3 },
    { "techniques=sirena", "techniques=sirena,fasol", "lead", 3 },
    { "techniques=sirena area=east-approach", "", "lead", 5 },
    { "techniques=sirena damaged", "", "lead", 4 },
    { "techniques=sirena stress=9", "", "lead", 5 },
  };
  static const char *const enemies[][2] = { { "gun", "site-attack" },
                                            { "falcon", "bandit-attack" } };

  EACH_ROW (row, rows)
    EACH_ROW (enemy, enemies)
      {
        over_target ("lead buzzer hummer");
        set ("buzzer", "%s", row->buzzer);
        set ("hummer", "%s", row->hummer);
        add_enemy ((*enemy)[0], "");
        draws (row->victim);
        take_fire ("5");
        assert_roll ((*enemy)[1], "total=%d", row->total);
      }
}

RULE_TEST ("/fulcrum/jamming/shortens-the-range-of-sites")
{
  static const struct
  {
    const char *traits;
    const char *technique;
    const char *area;
    gboolean fired;
  } rows[] = {
    { "radar", "buket", "east", FALSE },
    { "radar", "buket", "east-approach", TRUE },
    { "", "buket", "east", TRUE },
    { "radar,hawk", "fasol", "east-approach", FALSE },
    { "radar,hawk", "fasol", "center", TRUE },
    { "radar", "fasol", "east", TRUE },
  };

  EACH_ROW (row, rows)
    {
      reprint ("battery", "traits=%s", row->traits);
      over_target ("lead buzzer hummer");
      set ("lead", "area=%s", row->area);
      set ("buzzer", "area=%s techniques=%s", row->area, row->technique);
      set ("hummer", "area=%s techniques=%s", row->area, row->technique);
      add_enemy ("battery", "");
      assert_fired_at (row->fired);
    }
}
