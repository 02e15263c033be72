/* Starting a campaign: its sheet and options, the squadron, its officers, and what is bought. */

#include "leader/charts.h"
#include "support/rule-test.h"

static const char *const lengths[] = { "short", "medium", "long" };

RULE_TEST ("/fulcrum/campaign/length-fixes-days-and-points")
{
  for (int i = 0; i < SORTIE_N_LENGTHS; i++)
    {
      new_campaign ("drill", lengths[i]);
      add_pilot ("lead");
      expect ("campaign", "so=%d", (int[]){ 20, 60, 90 }[i]);
      set ("campaign", "loyalty=5 vp=12");
      reprint ("drill", "loyalty.0.last-turn=false");
      begin_at ("day");
      pass_until ("nothing");
      expect ("campaign", "day=%d", 3 + i);
      expect ("game", "result=%s", (const char *[]){ "great", "good", "adequate" }[i]);
    }
}

RULE_TEST ("/fulcrum/campaign/fills-its-decks-and-cup")
{
  reprint ("drill", "threats=plain,blank");
  new_campaign ("drill", "short");
  expect ("campaign", "target-deck=depot,bridge,ship,outpost,alarm,works event-deck=omen "
                      "zampolit-deck=decree cup#=13");
}

RULE_TEST ("/fulcrum/tracks/loyalty-begins-at-start-and-the-others-on-the-first-space")
{
  new_campaign ("drill", "short");
  expect ("campaign", "loyalty=3 intel=0 infra=0 ops=0");
}

RULE_TEST ("/fulcrum/squadron/takes-only-aircraft-in-service")
{
  reprint ("striker", "first-year=1984");
  reprint ("jamming-plane", "last-year=1982");
  reprint ("fighter", "first-year=1983 last-year=1983");
  new_campaign ("drill", "short");
  begin ();
  assert_offered ("recruit:lead:average recruit:watcher:average");
  assert_absent ("recruit:hammer:average recruit:buzzer:average recruit:tower:average");
}

RULE_TEST ("/fulcrum/squadron/has-the-printed-mix")
{
  static const int mixes[][SORTIE_N_RANKS] = { { 1, 2, 4, 1, 0 },
                                               { 1, 2, 5, 1, 1 },
                                               { 1, 2, 6, 2, 1 } };

  for (int i = 0; i < SORTIE_N_LENGTHS; i++)
    {
      new_campaign ("able-archer-1983", lengths[i]);
      set ("campaign", "so=500");
      begin ();
      assert_refused ("done", "squadron-short");
      pass_until ("controller");

      for (SortieRank rank = 0; rank < SORTIE_N_RANKS; rank++)
        g_assert_cmpint (sortie_squadron_count_rank (get_campaign ()->squadron, rank), ==,
                         mixes[i][rank]);
    }
}

RULE_TEST ("/fulcrum/squadron/a-jammer-fills-one-of-six-average-places")
{
  new_campaign ("able-archer-1983", "long");
  begin ();
  choose ("recruit:topaz-701:average");

  for (int number = 301; number <= 305; number++)
    choose ("recruit:brazier-%d:average", number);

  assert_refused ("recruit:brazier-306:average", "rank-full");
}

RULE_TEST ("/fulcrum/squadron/two-mig-21s-pay-for-a-tu-126")
{
  new_campaign ("able-archer-1983", "long");
  set ("campaign", "so=10");
  begin ();
  choose ("recruit:brazier-303:average recruit:brazier-305:average");
  expect ("campaign", "so=16");
  choose ("recruit:beacon-711:average recruit:onyx-102:average");
  expect ("campaign", "so=10");
}

RULE_TEST ("/fulcrum/squadron/only-the-final-balance-must-be-paid")
{
  reprint ("striker", "price=21,0,0");
  reprint ("jamming-plane", "price=-1,0,0");
  new_campaign ("drill", "short");
  begin ();
  choose ("recruit:hammer:average recruit:lead:skilled recruit:wing:average");
  assert_refused ("done", "in-debt");
  choose ("dismiss:wing recruit:buzzer:average done");
  expect ("campaign", "so=0");
  assert_asked ("controller");
}

static void
pick_squadron (void)
{
  new_campaign ("drill", "short");
  begin ();
  choose ("recruit:lead:skilled recruit:wing:average recruit:buzzer:average done");
}

RULE_TEST ("/fulcrum/squadron/gets-one-average-gci-crew-on-top")
{
  pick_squadron ();
  assert_choices ("recruit:tower:average recruit:mast:average");
  choose ("recruit:mast:average");
  expect ("squadron", "pilots=4");
  expect ("mast", "rank=average");
  expect ("campaign", "so=20");
}

RULE_TEST ("/fulcrum/officers/the-first-commander-is-skilled-or-better")
{
  reprint ("drill", "duration.0.mix=0,0,1,1,1");
  new_campaign ("drill", "short");
  begin ();
  choose ("recruit:lead:veteran recruit:buzzer:skilled recruit:wing:average done "
          "recruit:tower:average");
  assert_choices ("appoint:lead appoint:buzzer");
  choose ("appoint:buzzer");
  expect ("buzzer", "office=commander");
}

RULE_TEST ("/fulcrum/officers/the-zampolit-is-chosen-or-drawn-from-the-others")
{
  pick_squadron ();
  choose ("recruit:tower:average");
  expect ("lead", "office=commander");
  assert_choices ("appoint:wing appoint:buzzer draw");
  choose ("appoint:wing");
  expect ("wing", "office=zampolit");

  pick_squadron ();
  choose ("recruit:tower:average");
  draws ("buzzer");
  choose ("draw");
  expect ("buzzer", "office=zampolit");
}

static void
outfit (const char *length)
{
  new_campaign ("drill", length);
  add_pilot ("lead");
  add_pilot ("wing");
  add_pilot ("buzzer");
  add_pilot ("tower");
  set ("wing", "office=zampolit");
  set ("campaign", "so=50");
  begin_at ("outfit");
}

RULE_TEST ("/fulcrum/skills/cost-one-two-or-three")
{
  for (int i = 0; i < SORTIE_N_LENGTHS; i++)
    {
      outfit (lengths[i]);
      choose ("train:lead:knack");
      expect ("campaign", "so=%d", 49 - i);
    }
}

RULE_TEST ("/fulcrum/skills/two-different-ones-besides-the-printed")
{
  rate ("lead", "skills=gift");
  outfit ("short");
  assert_absent ("train:lead:gift");
  choose ("train:lead:knack train:wing:knack");
  assert_absent ("train:lead:knack");
  choose ("train:lead:flair train:wing:flair");
  expect ("lead", "skills=knack,flair");
  assert_refused ("train:wing:gift", "skills-full");
}

RULE_TEST ("/fulcrum/skills/political-ones-are-for-the-zampolit-within-his-two")
{
  outfit ("short");
  assert_refused ("train:lead:zeal", "not-zampolit");
  choose ("train:wing:zeal train:wing:knack");
  assert_refused ("train:wing:flair", "skills-full");
}

RULE_TEST ("/fulcrum/skills/political-ones-lapse-with-the-office")
{
  add_effect ("zeal", "rule", "kind=cool amount=2");
  at_dawn ("lead");
  set ("lead", "skills=zeal office=zampolit");
  g_assert_cmpint (sortie_pilot_get_cool (get_pilot ("lead")), ==, 2);
  set ("lead", "office=none");
  g_assert_cmpint (sortie_pilot_get_cool (get_pilot ("lead")), ==, 0);
}

RULE_TEST ("/fulcrum/skills/none-for-support-or-gci-crews")
{
  outfit ("short");
  assert_absent ("train:buzzer:knack train:tower:knack");
}

RULE_TEST ("/fulcrum/skills/and-promotions-are-sold-only-at-set-up")
{
  outfit ("short");
  choose ("train:lead:knack done");

  while (sortie_match_get_question (get_match ()) != NULL)
    {
      assert_absent ("train:lead:flair untrain:lead:knack promote:lead");
      pass_until ("target");
      choose ("down-time");
    }

  expect ("lead", "skills=knack rank=average");
}

RULE_TEST ("/fulcrum/promotion/is-bought-for-six-twelve-or-eighteen")
{
  for (int i = 0; i < SORTIE_N_LENGTHS; i++)
    {
      outfit (lengths[i]);
      choose ("promote:tower promote:tower");
      expect ("tower", "rank=veteran");
      expect ("campaign", "so=%d", 50 - 2 * 6 * (i + 1));
    }

  outfit ("short");
  choose ("promote:lead promote:lead promote:lead");
  assert_refused ("promote:lead", "top-rank");
}

RULE_TEST ("/fulcrum/options/are-paid-for-once-at-the-printed-prices")
{
  static const struct
  {
    const char *options;
    int price; /* in a short campaign */
  } rows[] = { { "one-less-one-more", 3 },
               { "random-squadron", -6 },
               { "high-stress", 3 },
               { "gunfighting", 1 },
               { "persistent-damage", 3 },
               { "nobody-is-irreplaceable", 1 },
               { "high-stress gunfighting random-squadron", -2 } };

  EACH_ROW (row, rows)
    for (int i = 0; i < SORTIE_N_LENGTHS; i++)
      {
        use_options (row->options);
        new_campaign ("drill", lengths[i]);
        begin ();
        pass_until ("target");
        choose ("down-time");
        expect ("campaign", "day=2 so=%d", (int[]){ 20, 60, 90 }[i] - row->price * (i + 1));
      }
}

RULE_TEST ("/fulcrum/options/interceptors-have-no-persistent-damage")
{
  g_assert_true (sortie_rules_offer_option (cards_get_rules (), get_card ("drill"),
                                            SORTIE_OPTION_PERSISTENT_DAMAGE));
  g_assert_false (sortie_rules_offer_option (cards_get_rules (), get_card ("alert-drill"),
                                             SORTIE_OPTION_PERSISTENT_DAMAGE));
  g_assert_true (sortie_rules_offer_option (cards_get_rules (), get_card ("alert-drill"),
                                            SORTIE_OPTION_GUNFIGHTING));
}

RULE_TEST ("/fulcrum/random-squadron/is-drawn-from-newbie-up-and-the-last-commands")
{
  static const SortieRank ranks[] = { SORTIE_RANK_NEWBIE,  SORTIE_RANK_GREEN,   SORTIE_RANK_GREEN,
                                      SORTIE_RANK_AVERAGE, SORTIE_RANK_AVERAGE, SORTIE_RANK_AVERAGE,
                                      SORTIE_RANK_AVERAGE, SORTIE_RANK_SKILLED };

  use_options ("random-squadron");
  new_campaign ("seven-days-1975", "short");
  begin ();
  assert_asked ("controller");
  expect ("squadron", "pilots=8");

  int so = sortie_campaign_get_duration (get_campaign ())->so + 6;

  for (gsize i = 0; i < G_N_ELEMENTS (ranks); i++)
    {
      const SortiePilot *pilot = get_campaign ()->squadron->pilots[i];

      g_assert_cmpint (pilot->rank, ==, ranks[i]);
      g_assert_cmpint (pilot->card->aircraft->first_year, <=, 1975);
      so -= pilot->card->aircraft->price[SORTIE_LENGTH_SHORT];
    }

  expect ("campaign", "so=%d", so);
  pass_until ("outfit");
  g_assert_cmpint (get_campaign ()->squadron->pilots[7]->office, ==, SORTIE_OFFICE_COMMANDER);
}

RULE_TEST ("/fulcrum/random-squadron/is-redrawn-until-it-can-be-paid-for")
{
  reprint ("fighter", "price=27,0,0");
  use_options ("random-squadron");
  new_campaign ("drill", "short");
  begin ();
  assert_asked ("controller");
  expect ("campaign", "so=26");
}

RULE_TEST ("/fulcrum/random-squadron/is-chosen-if-no-draw-can-be-paid-for")
{
  reprint ("fighter", "price=27,0,0");
  reprint ("striker", "price=27,0,0");
  reprint ("jamming-plane", "price=27,0,0");
  use_options ("random-squadron");
  new_campaign ("drill", "short");
  begin ();
  assert_asked ("squadron");
  expect ("squadron", "pilots=0");
  expect ("campaign", "so=26");
}
