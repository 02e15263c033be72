/* The eight optional rules. */

#include "leader/options.h"
#include "support/rule-test.h"

RULE_TEST ("/zero/options/have-their-prices")
{
  static const char *const lengths[] = { "short", "medium", "long" };
  static const struct
  {
    const char *options;
    int price;
  } rows[] = { { "one-less-one-more", 3 },     { "random-squadron", -6 },
               { "high-stress", 3 },           { "critical-hit", 1 },
               { "damaged-targets", 3 },       { "kamikaze", 0 },
               { "pulling-rank", 2 },          { "flying-out", -2 },
               { "high-stress flying-out", 1 } };

  reprint ("drill", "!kamikaze");

  EACH_ROW (row, rows)
    for (int i = 0; i < SORTIE_N_LENGTHS; i++)
      {
        use_options (row->options);
        new_campaign ("drill", lengths[i]);
        begin ();
        expect ("campaign", "so=%d", (int[]){ 20, 60, 90 }[i] - row->price * (i + 1));
      }
}

RULE_TEST ("/zero/options/must-leave-enough-for-a-squadron")
{
  guint options = 1U << SORTIE_OPTION_HIGH_STRESS | 1U << SORTIE_OPTION_PULLING_RANK;

  reprint ("drill", "aircraft=fighter");

  for (int price = 7; price <= 8; price++)
    {
      reprint ("fighter", "price=%d,0,0", price);
      new_campaign ("drill", "short");
      g_assert_cmpint (sortie_options_get_shortfall (cards_get_rules (), get_game ()->content,
                                                     get_card ("drill"), SORTIE_LENGTH_SHORT,
                                                     options),
                       ==, price == 8 ? 1 : 0);
    }
}

RULE_TEST ("/zero/one-more/costs-a-point-and-is-only-one")
{
  reprint ("depot", "aircraft=1");
  at_briefing ("lead wing third");
  begin ();
  choose ("assign:lead");
  assert_refused ("assign:wing", "flight-full");

  use_options ("one-less-one-more");
  at_briefing ("lead wing third");
  begin ();
  choose ("assign:lead assign:wing");
  assert_refused ("assign:third", "flight-full");
  choose ("done");
  expect ("campaign", "vp=-1");
}

RULE_TEST ("/zero/one-less/pays-a-point-for-a-destroyed-target")
{
  static const struct
  {
    const char *options;
    const char *flight;
    const char *result;
    int vp;
  } rows[] = {
    { "one-less-one-more", "assign:lead", "destroyed", 4 },
    { "one-less-one-more", "assign:lead assign:wing", "destroyed", 4 },
    { "one-less-one-more", "assign:lead assign:wing assign:third", "destroyed", 3 },
    { "one-less-one-more", "assign:lead", "hits=5", 0 },
    { "", "assign:lead", "destroyed", 3 },
  };

  reprint ("depot", "aircraft=3");

  EACH_ROW (row, rows)
    {
      use_options (row->options);
      at_briefing ("lead wing third");
      begin ();
      choose ("%s done", row->flight);
      lay_out_again ();
      set ("mission", "%s", row->result);
      begin_at ("home-bound");
      expect ("campaign", "vp=%d", row->vp);
    }
}

RULE_TEST ("/zero/random-squadron/is-drawn-from-newbie-up-at-the-usual-prices")
{
  use_options ("random-squadron");
  new_campaign ("midway-1942", "short");
  begin ();
  assert_asked ("outfit");

  SortiePilot *const *pilots = get_campaign ()->squadron->pilots;
  const int *mix = sortie_campaign_get_mix (get_campaign ());
  int so = sortie_campaign_get_duration (get_campaign ())->so + 6;
  int n_pilots = 0;

  g_assert_cmpint (pilots[0]->rank, ==, SORTIE_RANK_NEWBIE);
  g_assert_cmpint (pilots[1]->rank, ==, SORTIE_RANK_GREEN);
  g_assert_cmpint (pilots[2]->rank, ==, SORTIE_RANK_GREEN);

  for (SortieRank rank = 0; rank < SORTIE_N_RANKS; rank++)
    for (int i = 0; i < mix[rank]; i++, n_pilots++)
      {
        g_assert_cmpint (pilots[n_pilots]->rank, ==, rank);
        so -= pilots[n_pilots]->card->aircraft->price[SORTIE_LENGTH_SHORT];
      }

  expect ("squadron", "pilots=%d", n_pilots);
  expect ("campaign", "so=%d", so);
}

RULE_TEST ("/zero/high-stress/adds-one-all-turn-for-one-stress")
{
  use_options ("high-stress");
  over_target ("lead wing");
  set ("wing", "area=north");
  add_enemy ("gun", "");
  play ("enemy slow");
  dice ("7");
  choose ("shoot:lead:site-1 strain");
  assert_told ("suppressed", "");
  expect ("lead", "stress=2");
  dice ("7");
  choose ("shoot:lead:depot");
  expect ("mission", "hits=1");
  expect ("lead", "stress=2");
}

RULE_TEST ("/zero/high-stress/goes-with-aggression-and-ends-with-the-turn")
{
  use_options ("high-stress");
  rate ("lead", "aggression=1");
  over_target ("lead");
  begin_at ("turn");
  choose ("shoot:lead:depot strain");
  assert_choices ("roll aggression");
  dice ("1 6");
  choose ("aggression");
  expect ("mission", "hits=1");
  expect ("lead", "stress=2");
  choose ("done shoot:lead:depot");
  assert_offered ("strain");
  dice ("7");
  choose ("roll");
  expect ("mission", "hits=1");
}

RULE_TEST ("/zero/high-stress/helps-the-shot-and-not-the-maneuver")
{
  use_options ("high-stress");
  over_target ("lead");
  add_foe ("lead", "hawk", "neutral");
  play ("slow");
  dice ("5");
  choose ("maneuver:lead:cruise");
  assert_roll ("maneuver", "total=5");
  dice ("7");
  choose ("strain");
  expect ("bandit-1", "gone");
}

RULE_TEST ("/zero/high-stress/is-not-taken-up-in-the-middle-of-a-salvo")
{
  use_options ("high-stress");
  over_target ("diver");
  set ("diver", "weapons=bomblet,bomblet");
  play ("slow");
  choose ("bomb:diver:depot done");
  dice ("7 7");
  choose ("roll");
  expect ("mission", "hits=0");
}

RULE_TEST ("/zero/critical-hit/of-a-kamikaze-destroys-on-twelve-without-overkill")
{
  static const struct
  {
    const char *options;
    int die;
    const char *result;
  } rows[] = { { "critical-hit", 10, "hits=6 destroyed !overkill" },
               { "critical-hit", 9, "hits=1 !destroyed" },
               { "", 10, "hits=1 !destroyed" } };

  reprint ("depot", "overkill-hits=8");
  rate ("lead", "ground=1");

  EACH_ROW (row, rows)
    {
      use_options (row->options);
      over_target ("lead wing");
      set ("lead", "kamikaze altitude=high");
      play ("dive slow");
      choose ("dive:lead");
      dice ("%d", row->die);
      choose ("strike:lead:depot");
      expect ("mission", "%s", row->result);
      g_assert_cmpint (count_told ("critical-hit", ""), ==, row == rows);
    }
}

RULE_TEST ("/zero/critical-hit/is-for-an-ohka-and-no-other-weapon")
{
  use_options ("critical-hit");
  reprint ("depot", "hits=20");
  rate ("heavy", "ground=2");

  for (int ohka = 0; ohka <= 1; ohka++)
    {
      over_target ("heavy");
      set ("heavy", ohka ? "area=east-approach altitude=high weapons=ohka" : "weapons=500lb");
      play ("slow");
      dice ("10");
      choose ("bomb:heavy:depot");
      g_assert_cmpint (count_told ("target-destroyed", ""), ==, ohka);
    }
}

/* Ends the day's mission against the depot with @result, and lays out the next one against it. */
static void
fail_and_return (const char *result)
{
  set ("mission", "%s", result);
  begin_at ("home-bound");
  pass_until ("target");
  fly ("depot");
  choose ("assign:lead done");
  lay_out_again ();
}

static void
over_sturdy_depot (const char *options)
{
  use_options (options);
  reprint ("depot", "hits=7 recon=1");
  over_target ("lead wing");
  set ("lead", "duty=none");
}

RULE_TEST ("/zero/damaged-targets/need-half-the-hits-rounded-down")
{
  over_sturdy_depot ("damaged-targets");
  fail_and_return ("hits=2");
  expect ("mission", "hits=0");
  expect ("campaign", "vp=0");

  over_sturdy_depot ("damaged-targets");
  fail_and_return ("hits=3");
  expect ("mission", "hits=3");
  expect ("campaign", "vp=1 recon=0");

  over_sturdy_depot ("");
  fail_and_return ("hits=6");
  expect ("mission", "hits=0");
  expect ("campaign", "vp=0");
}

RULE_TEST ("/zero/damaged-targets/pay-the-first-half-once-and-the-rest-when-destroyed")
{
  over_sturdy_depot ("damaged-targets");
  set ("campaign", "scar#=1 scar.0.target=depot scar.0.hits=3 scar.0.vp=1");
  fail_and_return ("hits=5");
  expect ("mission", "hits=5");
  expect ("campaign", "vp=0");
  set ("mission", "hits=7 destroyed");
  begin_at ("home-bound");
  expect ("campaign", "vp=2 recon=1 scar#=0");
}

RULE_TEST ("/zero/damaged-targets/need-at-least-one-hit")
{
  use_options ("damaged-targets");
  reprint ("depot", "hits=1");
  over_target ("lead");
  begin_at ("home-bound");
  expect ("campaign", "vp=0 scar#=0");
}

RULE_TEST ("/zero/kamikaze-option/allows-them-for-a-point-a-day-at-the-end")
{
  g_assert_false (
      sortie_rules_offer_option (cards_get_rules (), get_card ("drill"), SORTIE_OPTION_KAMIKAZE));
  reprint ("drill", "!kamikaze");
  use_options ("kamikaze");
  at_briefing ("lead wing");
  begin ();
  choose ("assign:lead");
  assert_offered ("kamikaze:lead");

  at_dawn ("lead");
  set ("campaign", "vp=12");
  begin ();
  choose ("down-time down-time");
  expect ("campaign", "vp=12");
  choose ("down-time");
  expect ("campaign", "vp=9");
  assert_told ("campaign-ended", "subject=good");
}

static void
brief_for_pulling_rank (const char *lead, const char *wing)
{
  use_options ("pulling-rank");
  at_dawn ("lead wing third fourth diver");
  set ("lead", "%s", lead);
  set ("wing", "rank=green %s", wing);
  set ("fourth", "rank=newbie");
  set ("diver", "rank=green");
  begin ();
  fly ("depot");
}

RULE_TEST ("/zero/pulling-rank/exchanges-all-counters-for-a-stress-each")
{
  brief_for_pulling_rank ("maintenance=2 damaged stress=3", "minor-damage");
  choose ("pull-rank:lead:wing");
  expect ("lead", "maintenance=0 minor-damage !damaged stress=4");
  expect ("wing", "maintenance=2 !minor-damage damaged stress=1");
  choose ("done");
  assert_asked ("flight");
}

RULE_TEST ("/zero/pulling-rank/needs-counters-and-a-junior-of-the-same-type")
{
  brief_for_pulling_rank ("maintenance=1", "");
  assert_choices ("done pull-rank:lead:wing pull-rank:lead:fourth");

  brief_for_pulling_rank ("maintenance=0", "");
  assert_asked ("flight");
}

RULE_TEST ("/zero/pulling-rank/leaves-no-aircraft-with-two-kinds-of-damage")
{
  brief_for_pulling_rank ("maintenance=1", "minor-damage damaged");
  assert_refused ("pull-rank:lead:wing", "too-battered");
  assert_refused ("pull-rank:wing:fourth", "too-battered");
}

RULE_TEST ("/zero/flying-out/goes-on-under-fire-until-all-are-out")
{
  use_options ("flying-out");
  reprint ("depot", "hits=1");
  over_target ("diver mate");
  set ("diver", "weapons=bomblet");
  set ("mate", "area=north");
  add_enemy ("gun", "area=east-approach");
  begin_at ("turn");
  dice ("8");
  choose ("bomb:diver:depot");
  assert_order ("target-destroyed flying-out");
  assert_absent ("head-home");
  choose ("move:diver:east-approach done");
  dice ("4");
  choose ("decline");
  expect ("diver", "stress=1");
  assert_not_told ("mission-ended", "");
  choose ("move:diver:east done");
  assert_told ("mission-ended", "");
}

RULE_TEST ("/zero/flying-out/runs-past-the-last-turn-with-no-attack-on-the-target")
{
  use_options ("flying-out");
  over_target ("lead");
  set ("mission", "turn=4");
  add_enemy ("gun", "objective acted");
  reprint ("gun", "altitudes=high");
  begin_at ("turn");
  assert_offered ("shoot:lead:depot");
  choose ("done done");
  expect ("mission", "turn=6 flying-out hits=0");
  assert_refused ("shoot:lead:depot", "flying-out");
  lay_out_again ();
  set ("mission", "hits=6");
  begin ();
  dice ("10");
  choose ("shoot:lead:site-1");
  expect ("mission", "!destroyed");
}

RULE_TEST ("/zero/flying-out/follows-heading-home-and-is-not-needed-from-outside")
{
  use_options ("flying-out");
  reprint ("depot", "overkill-hits=8");

  for (int outside = 0; outside <= 1; outside++)
    {
      over_target ("lead");
      set ("lead", "area=%s", outside ? "north" : "center");
      set ("mission", "hits=6 destroyed");
      begin_at ("turn");
      choose ("head-home");
      g_assert_cmpint (count_told ("flying-out", ""), ==, !outside);
      g_assert_cmpint (count_told ("mission-ended", ""), ==, outside);
    }
}
