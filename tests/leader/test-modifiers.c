/* The card effects that hold for a while, and their provisos. */

#include "leader/events.h"
#include "support/rule-test.h"

/* Makes this the one special rule of the campaign. */
G_GNUC_PRINTF (1, 2)
static void
decree (const char *effect, ...)
{
  FORMAT_ARGUMENTS (text, effect);

  reprint ("drill", "rule.effect#=0");
  add_effect ("drill", "rule", "%s", text);
}

/* What effects added to the last roll of @kind. */
static int
sum_card_modifiers (const char *kind)
{
  const SortieRoll *roll = get_last_roll (kind);
  int sum = 0;

  for (int i = 0; i < roll->n_modifiers; i++)
    if (!sortie_ref_is (roll->modifiers[i].source, &sortie_causes))
      sum += roll->modifiers[i].value;

  return sum;
}

RULE_TEST ("/leader/modifiers/each-changes-its-own-roll")
{
  /* A suppression is also an attack, here on a bandit. */
  static const struct
  {
    const char *kind;
    const char *roll;
  } rows[] = {
    { "maneuver", "maneuver" },
    { "bomber-attack", "bomber-attack" },
    { "air-attack", "gun-attack" },
    { "ground-attack", "weapon-attack" },
    { "bandit-maneuver", "bandit-maneuver" },
    { "defensive-fire", "defensive-fire" },
    { "suppression", "suppression" },
    { "bandit-attack", "bandit-attack" },
    { "site-attack", "site-attack" },
  };

  reprint ("swan", "altitude=low");

  EACH_ROW (row, rows)
    {
      decree ("kind=%s amount=-2", row->kind);
      over_target ("lead heavy");
      set ("heavy", "weapons=500lb");
      add_foe ("lead", "swan", "neutral");
      add_foe ("heavy", "hawk", "neutral");
      add_enemy ("gun", "");
      play ("slow enemy");
      dice ("5 1 1 1");
      choose ("maneuver:lead:cruise bomb:heavy:depot");
      dice ("8 1 1 1 1");
      choose ("resolve:bandit-2 shoot:lead:bandit-2");
      draws ("lead");
      choose ("decline");
      dice ("1");
      choose ("decline");

      EACH_ROW (other, rows)
        {
          gboolean applies = other == row
                             || (g_str_equal (row->kind, "air-attack")
                                 && g_str_equal (other->kind, "suppression"));

          g_assert_cmpint (sum_card_modifiers (other->roll), ==, applies ? -2 : 0);
        }
    }
}

RULE_TEST ("/leader/modifiers/pre-flight")
{
  decree ("kind=pre-flight amount=2");
  at_briefing ("lead");
  set ("lead", "duty=flying maintenance=1");
  dice ("1");
  begin_at ("take-off");
  assert_roll ("pre-flight", "total=3 outcome=no-effect");
}

RULE_TEST ("/leader/modifiers/cool-stress-and-experience-at-the-debriefing")
{
  static const char *const rows[][2] = {
    { "kind=cool amount=2", "stress=1 xp=1" },      { "kind=cool amount=-2", "stress=3" },
    { "kind=mission-stress amount=2", "stress=5" }, { "kind=mission-stress amount=-2", "stress=3" },
    { "kind=mission-xp amount=2", "xp=3" },
  };

  EACH_ROW (row, rows)
    {
      decree ("%s", (*row)[0]);
      over_target ("lead");
      set ("lead", "stress=3");
      begin_at ("home-bound");
      pass_until ("repair");
      expect ("lead", "%s", (*row)[1]);
    }
}

RULE_TEST ("/leader/modifiers/awareness-and-speed-open-the-fast-step")
{
  static const struct
  {
    const char *effect;
    int spent;
  } rows[] = { { "kind=max-awareness amount=1", 1 }, { "kind=speed amount=1", 0 } };

  EACH_ROW (row, rows)
    {
      decree ("%s", row->effect);
      over_target ("lead");
      play ("fast");
      dice ("1");
      choose ("shoot:lead:depot");
      expect ("lead", "awareness-change=%d", -row->spent);
    }
}

RULE_TEST ("/leader/modifiers/speed-can-slow-a-fast-pilot")
{
  rate ("lead", "fast");
  decree ("kind=speed amount=-1");
  over_target ("lead");
  play ("fast slow");
  expect ("campaign", "phase=slow");
  assert_offered ("shoot:lead:depot");
}

RULE_TEST ("/leader/modifiers/spirit-can-be-granted")
{
  decree ("kind=max-spirit amount=1");
  over_target ("lead");
  play ("slow");
  choose ("shoot:lead:depot spirit");
  expect ("mission", "hits=1");
}

RULE_TEST ("/leader/modifiers/weight")
{
  decree ("kind=weight amount=1");
  at_briefing ("lead wing");
  begin ();
  choose ("assign:lead load:lead:500lb load:lead:500lb load:lead:500lb");
  assert_refused ("load:lead:500lb", "too-heavy");
}

RULE_TEST ("/leader/modifiers/evasion-can-be-free")
{
  decree ("kind=evasion-stress amount=-2");
  over_target ("diver");
  set ("diver", "stress=1");
  add_enemy ("gun", "");
  play ("enemy");
  dice ("10 1");
  choose ("evade");
  expect ("diver", "stress=1");
}

RULE_TEST ("/leader/modifiers/only-stress-from-enemy-fire-is-experience")
{
  decree ("kind=xp-per-stress amount=1");
  over_target ("diver");
  add_enemy ("gun", "");
  play ("enemy");
  dice ("7 7");
  choose ("evade");
  expect ("diver", "stress=3 xp=2");
}

RULE_TEST ("/leader/modifiers/target-hits-move-the-overkill-too")
{
  reprint ("depot", "hits=3 overkill-hits=4");
  decree ("kind=target-hits amount=-2");
  over_target ("lead wing");
  play ("slow");
  dice ("8");
  choose ("shoot:lead:depot");
  expect ("mission", "destroyed !overkill");
  dice ("8");
  choose ("shoot:wing:depot");
  assert_told ("overkill", "");
}

RULE_TEST ("/leader/modifiers/turns")
{
  decree ("kind=turns amount=-2");
  over_target ("diver");
  set ("mission", "turn=0");
  begin_at ("turn");
  pass_until ("repair");
  g_assert_cmpint (count_told ("turn-began", ""), ==, 3);
}

RULE_TEST ("/leader/modifiers/the-aircraft-limit-never-falls-below-one")
{
  decree ("kind=aircraft-limit amount=-9");
  at_briefing ("lead wing");
  begin ();
  choose ("assign:lead");
  assert_refused ("assign:wing", "flight-full");
}

RULE_TEST ("/leader/modifiers/draws-for-the-center")
{
  reprint ("depot", "sites.center=2");
  decree ("kind=center-sites amount=-1");
  add_effect ("drill", "rule", "kind=center-bandits amount=2");
  at_dawn ("lead wing");
  begin ();
  draws ("plain");
  fly ("depot");
  choose ("assign:lead done done");
  draws ("plain plain omen");
  choose ("done");
  expect ("mission", "enemy#=3");
  expect ("bandit-3", "area=center");
}

RULE_TEST ("/leader/modifiers/victory-points-need-a-success")
{
  decree ("kind=mission-vp amount=2");
  over_target ("lead");
  begin_at ("home-bound");
  expect ("campaign", "vp=0");

  over_target ("lead");
  set ("mission", "destroyed");
  begin_at ("home-bound");
  expect ("campaign", "vp=5");
}

/* What cards add to the roll of the one site at Lead. */
static int
get_site_modifier (void)
{
  add_enemy ("long-gun", "");
  play ("enemy");
  dice ("1");
  pass_until ("halt");

  return sum_card_modifiers ("site-attack");
}

RULE_TEST ("/leader/provisos/of-the-pilot-and-the-mission")
{
  static const struct
  {
    const char *proviso;
    const char *piece;
    const char *holds;
    const char *fails;
  } rows[] = {
    { "high", "lead", "altitude=high", "altitude=low" },
    { "low", "lead", "altitude=low", "altitude=high" },
    { "escort", "lead", "weapons=drop-tank", "weapons=500lb" },
    { "bomber", "lead", "weapons=500lb", "weapons=drop-tank" },
    { "shaken", "lead", "stress=5", "stress=4" },
    { "shaken", "lead", "stress=9", "stress=9 steadied" },
    { "damaged", "lead", "damaged", "maintenance=1" },
    { "damaged", "lead", "minor-damage", "" },
    { "diving", "lead", "dived", "" },
    { "low,damaged", "lead", "damaged", "damaged altitude=high" },
    { "first-turn", "mission", "turn=1", "turn=2" },
    { "target-destroyed", "mission", "destroyed", "" },
    { "target-survived", "mission", "", "destroyed" },
  };

  reprint ("depot", "overkill-hits=9");

  EACH_ROW (row, rows)
    for (gboolean holds = FALSE; holds <= TRUE; holds++)
      {
        decree ("kind=site-attack amount=-1 if=%s", row->proviso);
        over_target ("lead");
        set (row->piece, "%s", holds ? row->holds : row->fails);
        g_assert_cmpint (get_site_modifier (), ==, -holds);
      }
}

RULE_TEST ("/leader/provisos/naval-and-land")
{
  decree ("kind=site-attack amount=-1 if=land");
  add_effect ("drill", "rule", "kind=site-attack amount=-2 if=naval");
  over_target ("lead");
  g_assert_cmpint (get_site_modifier (), ==, -1);

  reprint ("depot", "traits=naval");
  over_target ("lead");
  g_assert_cmpint (get_site_modifier (), ==, -2);
}

RULE_TEST ("/leader/provisos/advantaged-or-tailing")
{
  static const struct
  {
    const char *position;
    int modifier;
  } rows[] = { { "neutral", 0 }, { "advantaged", 1 }, { "tailing", 1 } };

  decree ("kind=air-attack amount=1 if=advantaged");

  EACH_ROW (row, rows)
    {
      over_target ("lead");
      add_foe ("lead", "hawk", row->position);
      play ("slow");
      dice ("1 1");
      choose ("maneuver:lead:cruise");
      g_assert_cmpint (sum_card_modifiers ("gun-attack"), ==, row->modifier);
    }
}

RULE_TEST ("/leader/provisos/of-the-attack")
{
  static const char *const provisos[] = { "guns",    "bombs",     "torpedoes", "at-target",
                                          "at-site", "at-bandit", "at-bomber" };
  static const struct
  {
    const char *weapons;
    const char *attack;
    const char *roll;
    const char *meets[3];
  } rows[] = {
    { "", "shoot:lead:depot", "gun-attack", { "guns", "at-target" } },
    { "", "shoot:lead:bandit-2", "gun-attack", { "guns", "at-bandit" } },
    { "", "shoot:lead:bomber-3", "gun-attack", { "guns", "at-bomber" } },
    { "500lb", "bomb:lead:site-1", "weapon-attack", { "bombs", "at-site" } },
    { "fish", "bomb:lead:depot", "weapon-attack", { "torpedoes", "at-target" } },
  };

  reprint ("depot", "traits=naval");

  EACH_ROW (proviso, provisos)
    EACH_ROW (row, rows)
      {
        decree ("kind=air-attack amount=1 if=%s", *proviso);
        add_effect ("drill", "rule", "kind=ground-attack amount=1 if=%s", *proviso);
        over_target ("lead");
        set ("lead", "weapons=%s", row->weapons);
        add_enemy ("gun", "");
        add_enemy ("hawk", "");
        add_enemy ("goose", "");
        play ("slow");
        dice ("1");
        choose ("%s", row->attack);
        g_assert_cmpint (sum_card_modifiers (row->roll), ==,
                         g_strv_contains (row->meets, *proviso));
      }
}

RULE_TEST ("/leader/lists/hold-only-while-their-card-is-in-force")
{
  static const struct
  {
    const char *card;
    const char *list;
    const char *piece;
    const char *holds;
    const char *fails;
  } rows[] = {
    { "knack", "rule", "lead", "skills=knack", "skills=flair" },
    { "drill", "intel.1", "campaign", "intel=1", "intel=2" },
    { "omen", "target-bound", "mission", "events=omen", "events=" },
    { "omen", "over-target", "mission", "events=omen,omen", "events=omen" },
    { "ship", "reward", "campaign", "legacy.target=ship legacy.destroyed", "legacy.target=ship" },
    { "ship", "penalty", "campaign", "legacy.target=ship", "legacy.target=ship legacy.destroyed" },
    { "ship", "overkill", "campaign", "legacy.target=ship legacy.destroyed legacy.overkill",
      "legacy.target=ship legacy.destroyed" },
  };

  EACH_ROW (row, rows)
    {
      add_effect (row->card, row->list, "kind=site-attack amount=-1");

      for (gboolean holds = FALSE; holds <= TRUE; holds++)
        {
          over_target ("lead");
          set (row->piece, "%s", holds ? row->holds : row->fails);
          g_assert_cmpint (get_site_modifier (), ==, -holds);
        }

      reprint (row->card, "%s.effect#=0", row->list);
    }
}

RULE_TEST ("/leader/lists/a-targets-rule-is-for-its-own-mission")
{
  add_effect ("depot", "rule", "kind=site-attack amount=-1");
  add_effect ("ship", "rule", "kind=site-attack amount=-2");
  add_effect ("works", "improvement", "kind=site-attack amount=-4");
  add_effect ("omen", "home-bound", "kind=site-attack amount=-8");
  over_target ("lead");
  g_assert_cmpint (get_site_modifier (), ==, -1);
}

RULE_TEST ("/leader/lists/a-flight-that-turned-back-meets-the-home-bound-modifiers")
{
  add_effect ("omen", "over-target", "kind=mission-stress amount=1");
  add_effect ("omen", "home-bound", "kind=mission-stress amount=2");
  at_briefing ("lead wing");
  begin ();
  choose ("assign:lead done abort-all");
  expect ("lead", "stress=2");
}
