/* What a Fulcrum Leader pack can get wrong although each value is within its range. */

#include "support/mistakes.h"
#include "support/rule-test.h"

RULE_TEST ("/fulcrum/content-check/passes-sound-cards")
{
  reprint ("depot", "objective=sites objectives=2");
  reprint ("drill", "special-weapons=nuke");

  g_autofree char *faults = list_faults ();

  g_assert_cmpstr (faults, ==, "");
}

RULE_TEST ("/fulcrum/content-check/catches-faulty-cards")
{
  static const Mistake mistakes[] = {
    { "standard", "rescue=6", NULL, "lowest roll" },
    { "standard", "placement.2.from=3", NULL, "lowest roll" },
    { "radar-post", "price=1,1,1", NULL, "has no price" },
    { "decree", "day.effect#=1 day.effect.0.kind=vp day.effect.0.by-length", NULL,
      "Only the effect “so”" },
    { "falcon", "numbers=4,7", NULL, "three attack numbers" },
    { "helper", "aims=", NULL, "something to aim at" },
    { "backer", "veteran.rule.effect#=1 veteran.rule.effect.0.kind=aircraft-limit", NULL,
      "cannot have the effect “aircraft-limit”" },
    { "omen", "home-bound.effect#=1 home-bound.effect.0.kind=cool", NULL,
      "Cool counts after the missions" },
    { "decree", "primary.effect#=1 primary.effect.0.kind=cool", NULL,
      "Cool counts after the missions" },
    { "depot", "rule.effect#=1 rule.effect.0.kind=cool", NULL, "Cool counts after the missions" },
  };

  EACH_ROW (mistake, mistakes)
    assert_caught (mistake);
}

RULE_TEST ("/fulcrum/content-check/catches-campaigns-that-cannot-be-played")
{
  static const Mistake mistakes[] = {
    { "drill", "aircraft=fighter", NULL, "ground control crews" },
    { "drill", "loyalty.1.last-turn", NULL, "Only the first Loyalty space" },
    { "drill", "loyalty.1.start", NULL, "Exactly one Loyalty space" },
    { "drill", "loyalty.3.start=false", NULL, "Exactly one Loyalty space" },
    { "drill", "ops.3.lost", NULL, "Only the last" },
    { "drill", "weapons=dart special-weapons=bomb", NULL, "special weapon “bomb”" },
    { "alert-drill", "weapons=nuke", NULL, "nuclear weapon “nuke”" },
    { "alert-drill", "ops.1.escort=0", NULL, "Ops space 2 needs" },
    { "alert-drill", "ops.2.order=escort", NULL, "Ops space 3 is Condition Red" },
    { "intruder", "hits=1", "alert-drill", "“intruder” needs named bandits" },
    { "intruder", "objective-bandits=", "alert-drill", "“intruder” needs named bandits" },
    { "snooper", "first-year=1984", "alert-drill", "objectives of “intruder”" },
  };

  EACH_ROW (mistake, mistakes)
    assert_caught (mistake);
}
