/* The invariants catch positions that play cannot reach. Every other rule test shows that they
 * pass those that it can. */

#include "support/rule-test.h"

RULE_TEST ("/fulcrum/invariants/catch-broken-pieces")
{
  static const char *const rows[][3] = {
    { "campaign", "loyalty=6", "tracks" },
    { "campaign", "zampolit-deck=decree", "zampolit" },
    { "wing", "office=commander", "offices" },
    { "wing", "leads", "offices" },
    { "tower", "office=zampolit", "offices" },
    { "watcher", "office=zampolit standing=missing", "offices" },
    { "watcher", "duty=flying", "controller" },
    { "watcher", "card=mast", "controller" },
    { "tower", "duty=flying", "duty" },
    { "campaign", "used-assets=helper,helper", "assets" },
    { "mission", "asset#=2 asset.0.card=helper asset.1.card=helper", "assets" },
    { "campaign", "scar#=2 scar.0.target=ship scar.1.target=ship", "scars" },
    { "campaign", "scar#=1 scar.0.target=intruder", "scars" },
    { "mission", "nuke#=1 nuke.0.weapon=nuke nuke.0.pilot=hammer", "load" },
    { "mission", "salvo#=1 salvo.0.weapon=dart salvo.0.pilot=lead salvo.0.enemy=1", "load" },
    { "mission", "salvo#=1 salvo.0.weapon=lance salvo.0.pilot=lead salvo.0.enemy=2", "load" },
    { "mission", "hidden-objectives=1 quarry=snooper", "bogeys" },
    { "bandit-1", "escort=hammer", "bogeys" },
  };

  EACH_ROW (row, rows)
    {
      over_target ("lead wing tower");
      add_pilot ("watcher");
      add_enemy ("falcon", "");
      set ("lead", "office=commander leads weapons=lance");
      set ("campaign", "phase=long-range");
      g_assert_cmpstr (sortie_game_find_flaw (get_game ()), ==, NULL);
      set ((*row)[0], "%s", (*row)[1]);
      g_assert_cmpstr (sortie_game_find_flaw (get_game ()), ==, (*row)[2]);
    }
}
