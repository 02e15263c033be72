/* Starting a campaign: its sheet, the squadron, and what can be bought for it. */

#include "support/rule-test.h"

static const char *const lengths[] = { "short", "medium", "long" };

static void
outfit (const char *length, const char *rank)
{
  new_campaign ("drill", length);
  add_pilot ("lead");
  set ("lead", "rank=%s first-rank=%s", rank, rank);
  set ("campaign", "so=50");
  begin_at ("outfit");
}

RULE_TEST ("/zero/campaign/length-fixes-days-and-points")
{
  new_campaign ("leyte-gulf-1944", "medium");
  expect ("campaign", "so=22");
  g_assert_cmpint (sortie_campaign_get_duration (get_campaign ())->days, ==, 6);

  new_campaign ("midway-1942", "short");
  g_assert_cmpint (sortie_campaign_get_duration (get_campaign ())->days, ==, 2);
}

static void
end_with (const char *sheet, const char *length, int vp)
{
  new_campaign (sheet, length);
  set ("campaign", "vp=%d", vp);
  begin_at ("day");
  pass_until ("nothing");
}

RULE_TEST ("/zero/evaluation/printed-great-results")
{
  end_with ("midway-1942", "short", 9);
  expect ("game", "result=great");
  expect ("campaign", "day=2");
  end_with ("midway-1942", "short", 8);
  g_assert_cmpint (sortie_ref_get_value (get_game ()->result), !=, SORTIE_GRADE_GREAT);
  end_with ("leyte-gulf-1944", "medium", 33);
  expect ("game", "result=great");
  expect ("campaign", "day=6");
  end_with ("leyte-gulf-1944", "medium", 32);
  g_assert_cmpint (sortie_ref_get_value (get_game ()->result), !=, SORTIE_GRADE_GREAT);
}

RULE_TEST ("/zero/evaluation/has-five-grades")
{
  static const struct
  {
    int vp;
    const char *grade;
  } rows[] = { { 12, "great" },   { 11, "good" },    { 9, "good" },
               { 8, "adequate" }, { 6, "adequate" }, { 5, "poor" },
               { 3, "poor" },     { 2, "dismal" },   { -1, "dismal" } };

  EACH_ROW (row, rows)
    {
      end_with ("drill", "short", row->vp);
      expect ("game", "result=%s", row->grade);
    }
}

RULE_TEST ("/zero/campaign/fills-its-deck-and-cups")
{
  new_campaign ("drill", "short");
  expect ("campaign",
          "target-deck=depot,bridge,ship,outpost,alarm,works cup#=15 naval-cup#=4 recon=0 intel=0");
}

RULE_TEST ("/zero/campaign/leaves-out-other-years-and-types")
{
  reprint ("blank", "year=1943");
  reprint ("old-hawk", "fighter=f6f");
  new_campaign ("drill", "short");
  expect ("campaign", "cup#=13");
}

RULE_TEST ("/zero/campaign/midway-has-buffaloes-and-wildcats")
{
  g_autoptr (GHashTable) types = g_hash_table_new (NULL, NULL);

  new_campaign ("midway-1942", "short");

  const SortieBag *cup = &get_campaign ()->cup;

  for (int i = 0; i < cup->n_cards; i++)
    {
      const SortieCounterCard *counter = (const SortieCounterCard *)cup->cards[i];

      g_assert_cmpint (counter->year, ==, 1942);

      if (counter->bandit != NULL)
        g_hash_table_add (types, (gpointer)counter->bandit->fighter);
    }

  g_assert_cmpuint (g_hash_table_size (types), ==, 2);
  g_assert_true (g_hash_table_contains (
      types, sortie_content_find (cards_get_all (), &sortie_fighter_cards, "f2a")));
  g_assert_true (g_hash_table_contains (
      types, sortie_content_find (cards_get_all (), &sortie_fighter_cards, "f4f")));
}

RULE_TEST ("/zero/campaign/no-bandit-is-skilled")
{
  SortieCardList bandits = sortie_content_list (cards_get_all (), &sortie_bandit_cards);
  guint ranks = 0;

  for (int i = 0; i < bandits.n_cards; i++)
    ranks |= 1U << ((const SortieBanditCard *)bandits.cards[i])->rank;

  for (SortieRank rank = 0; rank < SORTIE_N_RANKS; rank++)
    g_assert_cmpint (sortie_flags_have (ranks, (int)rank), ==, rank != SORTIE_RANK_SKILLED);
}

/* Recruits until no place is open, and gives the count at each rank. */
static char *
fill_squadron (void)
{
  const SortieQuestion *question = sortie_match_get_question (get_match ());
  const SortieAction *recruit;
  GString *mix = g_string_new (NULL);

  while ((recruit = sortie_question_find_verb (question, SORTIE_VERB_RECRUIT)) != NULL)
    choose ("recruit:%s:%s", recruit->subject.term->id, recruit->object.term->id);

  for (SortieRank rank = 0; rank < SORTIE_N_RANKS; rank++)
    g_string_append_printf (mix, "%d",
                            sortie_squadron_count_rank (get_campaign ()->squadron, rank));

  return g_string_free (mix, FALSE);
}

RULE_TEST ("/zero/squadron/mix-follows-year-and-length")
{
  static const struct
  {
    int year;
    const char *mixes[3];
  } rows[] = {
    { 1941, { "123110", "124120", "125220" } }, { 1942, { "123110", "124120", "125220" } },
    { 1943, { "124100", "125110", "126210" } }, { 1944, { "133100", "134110", "135210" } },
    { 1945, { "133100", "134110", "135210" } },
  };

  reprint ("a6m2", "first-year=1941 last-year=1945");
  reprint ("d3a", "first-year=1941 last-year=1945");

  EACH_ROW (row, rows)
    for (int length = 0; length < SORTIE_N_LENGTHS; length++)
      {
        reprint ("midway-1942", "year=%d duration.%d.mix=", row->year, length);
        new_campaign ("midway-1942", lengths[length]);
        begin ();

        g_autofree char *mix = fill_squadron ();

        g_assert_cmpstr (mix, ==, row->mixes[length]);
      }
}

RULE_TEST ("/zero/squadron/midway-example")
{
  new_campaign ("midway-1942", "medium");
  begin ();
  choose ("recruit:matsuda:newbie recruit:yamazaki:green recruit:ishikawa:green");
  choose (
      "recruit:harada:average recruit:nomura:average recruit:naito:average recruit:ima:average");
  choose ("recruit:hara:skilled recruit:morita:veteran");
  assert_refused ("done", "squadron-short");
  choose ("recruit:kuma:veteran done");
  assert_asked ("outfit");
}

RULE_TEST ("/zero/squadron/two-nells-give-four-points")
{
  reprint ("lead", "aircraft=g3m");
  reprint ("wing", "aircraft=g3m");
  reprint ("drill", "aircraft=g3m");
  new_campaign ("drill", "medium");
  begin ();
  choose ("recruit:lead:average recruit:wing:average done");
  expect ("campaign", "so=64");
}

RULE_TEST ("/zero/squadron/gains-pay-for-costs-in-any-order")
{
  reprint ("fighter", "price=22,0,0");
  reprint ("heavy-bomber", "price=-2,0,0");
  new_campaign ("drill", "short");
  begin ();
  choose ("recruit:lead:average recruit:diver:average");
  assert_refused ("done", "in-debt");
  choose ("dismiss:diver recruit:heavy:average done");
  expect ("campaign", "so=0");
}

RULE_TEST ("/zero/squadron/takes-each-name-once-in-the-campaigns-own-mix")
{
  reprint ("drill", "duration.0.mix=1,0,0,0,0,1");
  new_campaign ("drill", "short");
  begin ();
  choose ("recruit:lead:newbie");
  assert_absent ("recruit:lead:legendary recruit:wing:average");
  assert_refused ("recruit:wing:newbie", "rank-full");
  choose ("recruit:wing:legendary done");
  assert_asked ("outfit");
}

RULE_TEST ("/zero/squadron/aircraft-pass-list-service-and-years")
{
  static const char *const changes[][2] = { { "dive-bomber", "first-year=1943" },
                                            { "dive-bomber", "first-year=1940 last-year=1941" },
                                            { "dive-bomber", "last-year=1942 service=army" },
                                            { "drill", "aircraft=fighter" } };

  reprint ("fighter", "first-year=1942 last-year=1942");

  EACH_ROW (change, changes)
    {
      reprint ("dive-bomber", "service=navy");
      reprint ((*change)[0], "%s", (*change)[1]);
      new_campaign ("drill", "short");
      begin ();
      assert_offered ("recruit:lead:average");
      assert_absent ("recruit:diver:average");
    }
}

RULE_TEST ("/zero/outfit/prices-follow-the-length")
{
  static const struct
  {
    const char *action;
    int prices[3];
  } rows[] = { { "train:lead:knack", { 1, 2, 3 } },
               { "buy:crews", { 2, 4, 6 } },
               { "buy:sake", { 3, 6, 9 } } };

  EACH_ROW (row, rows)
    for (int length = 0; length < SORTIE_N_LENGTHS; length++)
      {
        outfit (lengths[length], "average");
        choose ("%s", row->action);
        expect ("campaign", "so=%d", 50 - row->prices[length]);
      }
}

RULE_TEST ("/zero/outfit/promotion-is-priced-by-the-rank-left")
{
  static const char *const ranks[] = { "newbie",  "green",   "average",
                                       "skilled", "veteran", "legendary" };
  static const int prices[][3] = {
    { 2, 4, 6 }, { 3, 6, 9 }, { 4, 8, 12 }, { 5, 10, 15 }, { 6, 12, 18 }
  };

  for (gsize rank = 0; rank < G_N_ELEMENTS (prices); rank++)
    for (int length = 0; length < SORTIE_N_LENGTHS; length++)
      {
        outfit (lengths[length], ranks[rank]);
        choose ("promote:lead");
        expect ("campaign", "so=%d", 50 - prices[rank][length]);
        expect ("lead", "rank=%s", ranks[rank + 1]);
      }

  assert_refused ("promote:lead", "top-rank");
}

RULE_TEST ("/zero/outfit/promotion-can-be-repeated")
{
  outfit ("medium", "average");
  choose ("promote:lead promote:lead");
  expect ("lead", "rank=veteran");
  expect ("campaign", "so=32");
}

RULE_TEST ("/zero/outfit/two-different-skills-at-most")
{
  outfit ("short", "average");
  choose ("train:lead:knack");
  assert_absent ("train:lead:knack");
  choose ("train:lead:flair");
  assert_refused ("train:lead:gift", "skills-full");
  expect ("lead", "skills=knack,flair");
}

RULE_TEST ("/zero/outfit/is-bought-once-and-lasts")
{
  outfit ("short", "average");
  choose ("buy:crews buy:sake buy:sake done");
  assert_choices ("draw down-time");
  choose ("down-time");
  assert_choices ("draw down-time");
  expect ("campaign", "day=2 so=42 sake=2");
  expect ("squadron", "crew#=3");
}

RULE_TEST ("/zero/outfit/can-be-taken-back-in-full")
{
  outfit ("long", "green");
  choose ("buy:crews buy:sake train:lead:gift promote:lead");
  choose ("sell:crews sell:sake untrain:lead:gift demote:lead");
  expect ("campaign", "so=50");
  assert_absent ("sell:crews sell:sake demote:lead");
}

RULE_TEST ("/zero/outfit/stops-at-the-last-point")
{
  new_campaign ("drill", "short");
  add_pilot ("lead");
  set ("campaign", "so=3");
  begin_at ("outfit");
  assert_refused ("promote:lead", "too-dear");
  choose ("buy:sake");
  expect ("campaign", "so=0");
  assert_refused ("train:lead:knack", "too-dear");
  assert_refused ("buy:crews", "too-dear");
}

RULE_TEST ("/zero/campaign/applies-its-starting-adjustments")
{
  add_effect ("drill", "start", "kind=recon amount=1");
  add_effect ("drill", "start", "kind=stress amount=2 who=squadron");
  outfit ("short", "average");
  choose ("done");
  expect ("campaign", "recon=1");
  expect ("lead", "stress=2");
}

RULE_TEST ("/zero/outfit/is-told-once-it-is-final")
{
  new_campaign ("drill", "short");
  begin ();
  choose ("recruit:wing:average recruit:lead:average dismiss:wing recruit:third:average done");
  choose ("train:lead:gift untrain:lead:gift train:lead:knack promote:third done");
  assert_not_told ("pilot-joined", "subject=wing");
  assert_not_told ("pilot-trained", "object=gift");
  assert_told ("pilot-trained", "subject=lead object=knack");
  assert_told ("pilot-promoted", "subject=third object=skilled");
  assert_told ("stock", "subject=so amount=-5 total=15");
}
