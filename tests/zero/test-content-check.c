/* What a pack can get wrong although each value is within its range. */

#include "support/mistakes.h"
#include "support/rule-test.h"

RULE_TEST ("/zero/content-check/passes-sound-cards")
{
  reprint ("fish", "numbers=-,4,4,-");
  reprint ("fighter", "first-year=1942 last-year=1942 price=10,30,30");
  reprint ("depot", "hits=0 objective=bandits objectives=8");

  g_autofree char *faults = list_faults ();

  g_assert_cmpstr (faults, ==, "");
}

RULE_TEST ("/zero/content-check/catches-faulty-cards")
{
  static const Mistake mistakes[] = {
    { "gun", "numbers=7,4,10", NULL, "lowest to the highest" },
    { "hawk", "numbers=4,10,7", NULL, "lowest to the highest" },
    { "goose", "numbers=3,5,8,7", NULL, "lowest to the highest" },
    { "fish", "numbers=8,-,6", NULL, "lowest to the highest" },
    { "gun", "numbers=4,7", NULL, "three attack numbers" },
    { "gun", "altitudes=", NULL, "one altitude" },
    { "fish", "numbers=-,-", NULL, "an attack number" },
    { "fish", "altitudes=", NULL, "one altitude" },
    { "fish", "min-range=2", NULL, "minimum range" },
    { "fighter", "first-year=1946", NULL, "first year" },
    { "fighter", "price=1,2", NULL, "three figures" },
    { "fighter", "weapons=fish,500lb,fish", NULL, "“fish” is listed twice" },
    { "lead", "level.1.okay.max-stress=9", NULL, "level 2, the Shaken range" },
    { "lead", "level.4.xp=0", NULL, "Level 5 needs" },
    { "lead", "level#=5", NULL, "six levels" },
    { "lead", "ace.price=1,2,3", NULL, "both his level and a price" },
    { "lead", "ace.level#=1", NULL, "only his own" },
    { "lead", "training.level#=1", NULL, "six levels" },
    { "lead", "training.level#=2", NULL, "Level 1 needs" },
    { "hawk", "rank=ace", NULL, "Newbie to Legendary" },
    { "drill", "reinforcement-rank=trainee", NULL, "Newbie to Legendary" },
    { "plain", "indicator", NULL, "either an ordinary site" },
    { "plain", "site=radio", NULL, "either an ordinary site" },
    { "naval", "bandit=hawk", NULL, "no bandit side" },
    { "depot", "hits=0", NULL, "needs hits" },
    { "depot", "objective=sites objectives=1", NULL, "both hits" },
    { "depot", "hits=0 objective=sites", NULL, "needs hits" },
    { "depot", "objectives=1", NULL, "needs hits" },
    { "depot", "overkill-hits=6", NULL, "Overkill needs" },
    { "depot", "improvement.effect#=1 improvement.effect.0.kind=turns", NULL, "Improvement trait" },
    { "weave", "results=gain-1,hit,gain-1,gain-1", NULL, "“hit” is not a result" },
  };

  EACH_ROW (mistake, mistakes)
    assert_caught (mistake);
}

RULE_TEST ("/zero/content-check/catches-faulty-charts")
{
  static const Mistake mistakes[] = {
    { "standard", "push.row.2.from=2", NULL, "lowest roll" },
    { "standard", "maneuver-bands=3,9,6", NULL, "lowest roll" },
    { "standard", "bandit-even.row#=3 bandit-even.row.2.from=8 bandit-even.row.2.maneuver=aim",
      NULL, "lowest roll" },
    { "standard", "push.row.0.outcome=destroyed", NULL, "“destroyed” is not a result" },
    { "standard", "damaged-check.row.0.outcome=shift", NULL, "“shift” is not a result" },
  };

  EACH_ROW (mistake, mistakes)
    assert_caught (mistake);
}

RULE_TEST ("/zero/content-check/catches-campaigns-that-cannot-be-played")
{
  static const Mistake mistakes[] = {
    { "drill", "duration.1.length=short", NULL, "“short” is listed twice" },
    { "drill", "duration.0.thresholds=9,9,6,3", NULL, "thresholds must fall" },
    { "drill", "zone.0.place.1.target=depot", NULL, "“depot” is listed twice" },
    { "drill", "duration.0.mix=0,0", NULL, "“short” needs a squadron mix" },
    { "drill", "duration.2.mix=9,8", NULL, "“long” needs a squadron mix" },
    { "drill", "year=1940 duration.0.mix=", NULL, "no “short” squadron as early as 1940" },
    { "drill", "duration.0.mix=9", NULL, "“pilot” cards in this campaign is 8" },
    { "depot", "hits=0 objective=sites objectives=5 traits=naval", "drill",
      "objectives of “depot”" },
  };

  EACH_ROW (mistake, mistakes)
    assert_caught (mistake);
}

RULE_TEST ("/zero/content-check/weighs-cards-against-each-other")
{
  reprint ("drill", "aircraft=fighter");
  assert_caught (
      &(Mistake){ "fighter", "price=11,0,0", "drill", "“short”, no squadron can be paid for" });

  reprint ("tight-turn", "!basic");
  assert_caught (&(Mistake){ "weave", "offensive", "drill", "One maneuver must be basic" });

  reprint ("depot", "hits=0 objective=bombers objectives=1");
  assert_caught (&(Mistake){ "drill", "bombers=", NULL, "objectives of “depot”" });

  reprint ("depot", "objective=bandits");
  assert_caught (&(Mistake){ "drill", "fighters=", NULL, "objectives of “depot”" });

  reprint ("plain", "copies=50");
  reprint ("elite", "copies=50");
  reprint ("blank", "copies=50");
  reprint ("indicator", "copies=50");
  assert_caught (
      &(Mistake){ "naval", "!naval", "drill", "“counter” cards in this campaign is 204" });
}

RULE_TEST ("/zero/content-check/knows-where-each-effect-can-stand")
{
  static const struct
  {
    const char *card;
    const char *list;
    const char *fits;
    const char *misfit;
  } rows[] = {
    { "knack", "rule", "cool", "turns" },
    { "knack", "rule", "speed", "stress" },
    { "omen", "target-bound", "turn-back", NULL },
    { "omen", "over-target", "sites", "turn-back" },
    { "omen", "home-bound", "flak", "bandits" },
    { "omen", "target-bound", "center-bandits", "center-sites" },
    { "omen", "target-bound", "turns", "pre-flight" },
    { "omen", "target-bound", "speed", "weight" },
    { "omen", "target-bound", "target-hits", "aircraft-limit" },
    { "omen", "over-target", "site-attack", "center-bandits" },
    { "omen", "over-target", "cool", "target-draws" },
    { "omen", "home-bound", "cool", "site-attack" },
    { "omen", "home-bound", "max-spirit", "max-awareness" },
    { "omen", "home-bound", "evasion-stress", "ground-attack" },
    { "omen", "home-bound", "mission-vp", "target-hits" },
    { "drill", "rule", "turns", "vp" },
    { "drill", "start", "sake", "cool" },
    { "drill", "start", "stress", "ambush" },
    { "drill", "start", "so", "sites" },
    { "drill", "intel.1", "sites", "so" },
    { "works", "improvement", "center-sites", "sites" },
    { "depot", "reward", "turns", "flak" },
    { "depot", "overkill", "vp", "bandits" },
    { "depot", "penalty", "so", "sites" },
  };

  EACH_ROW (row, rows)
    {
      add_effect (row->card, row->list, "kind=%s site=gun", row->fits);

      g_autofree char *faults = list_faults ();
      g_autofree char *change = g_strdup_printf ("%s.effect.0.kind=%s", row->list,
                                                 row->misfit != NULL ? row->misfit : "");

      g_assert_cmpstr (faults, ==, "");

      if (row->misfit != NULL)
        assert_caught (&(Mistake){ row->card, change, NULL, "cannot stand in" });

      reprint (row->card, "%s.effect#=0", row->list);
    }
}

RULE_TEST ("/zero/content-check/an-attack-needs-numbers")
{
  add_effect ("omen", "target-bound", "kind=flak amount=1 site=gun");
  assert_caught (&(Mistake){ "omen", "target-bound.effect.0.site=", NULL, "needs a “site”" });
  assert_caught (&(Mistake){ "omen", "target-bound.effect.0.site=radio", NULL, "needs a “site”" });
}
