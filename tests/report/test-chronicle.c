#include <math.h>

#include "core/correction.h"
#include "core/stage.h"
#include "leader/duel.h"
#include "leader/events.h"
#include "mustangs/campaign.h"
#include "mustangs/refs.h"
#include "played.h"
#include "report/honors.h"
#include "report/succession.h"

#define EVENT(name) sortie_ref_word (&sortie_events, SORTIE_EVENT_##name)
#define RANK(name) sortie_ref_word (&sortie_ranks, SORTIE_RANK_##name)

static SortieFate
get_fate (SortieStanding standing)
{
  static const SortieFate fates[] = {
    [SORTIE_STANDING_LOST] = SORTIE_FATE_LOST,
    [SORTIE_STANDING_SACRIFICED] = SORTIE_FATE_SACRIFICED,
    [SORTIE_STANDING_MISSING] = SORTIE_FATE_MISSING,
    [SORTIE_STANDING_SACKED] = SORTIE_FATE_SACKED,
  };

  return fates[standing];
}

static void
assert_agrees_with_side (const SortieChronicle *chronicle, const SortieCampaign *campaign)
{
  int n_careers = 0;
  int n_missions = 0;

  for (guint i = 0; i < chronicle->careers->len; i++)
    n_careers += ((SortieCareer *)chronicle->careers->pdata[i])->side == (int)campaign->side;

  for (guint i = 0; i < chronicle->missions->len; i++)
    n_missions +=
        ((SortieMissionRecord *)chronicle->missions->pdata[i])->side == (int)campaign->side;

  g_assert_cmpint (n_careers, ==, campaign->squadron->n_pilots);
  g_assert_cmpint (n_missions, ==, campaign->missions);
  g_assert_cmpint (chronicle->days->len, ==, campaign->day);
  g_assert_cmpint (sortie_chronicle_get_day (chronicle, campaign->day - 1)->points[campaign->side],
                   ==, campaign->vp);
  g_assert_cmpint (chronicle->now.so[campaign->side], ==, campaign->so);

  SORTIE_EACH_PILOT (pilot, campaign)
    {
      const SortieCareer *career =
          chronicle->careers
              ->pdata[sortie_chronicle_find_career (chronicle, sortie_pilot_ref (pilot))];

      g_assert_cmpint (career->missions, ==, pilot->missions);
      g_assert_cmpint (career->victories, ==, pilot->victories);
      g_assert_cmpint (sortie_ref_get_value (career->rank), ==, pilot->rank);
      g_assert_cmpint (career->fate, ==, get_fate (pilot->standing));
      if (sortie_pilot_is_alive (pilot))
        g_assert_cmpint (career->stress, ==, pilot->stress);
    }
}

static void
assert_agrees_with_position (const SortieMatch *match)
{
  g_autoptr (SortieChronicle) chronicle = sortie_chronicle_new_for_sitters (match);

  for (int side = 0; side < sortie_chronicle_count_sides (chronicle); side++)
    assert_agrees_with_side (chronicle,
                             sortie_duel_get_campaign (sortie_match_get_game (match), side));
}

/* The rules keep their own tallies, which the chronicle does not read. */
static void
test_leader_campaigns (void)
{
  for (guint i = 0; i < list_campaigns ()->len; i++)
    {
      const SortieScenario *scenario = list_campaigns ()->pdata[i];
      g_autoptr (SortieMatch) match =
          play_out (new_campaign (scenario->id, SORTIE_LENGTH_SHORT), i);

      g_test_message ("%s", scenario->id);
      assert_agrees_with_position (match);
    }
}

static void
test_mustangs_campaign (void)
{
  g_autoptr (SortieMatch) match = play_out (new_mustangs_campaign (0), 1);
  g_autoptr (SortieChronicle) chronicle = sortie_chronicle_new_for_sitters (match);
  const MustangsCampaign *campaign = mustangs_fight_of (sortie_match_get_game (match))->campaign;

  g_assert_cmpint (chronicle->now.points[MUSTANGS_ALLIES], ==, campaign->allied_points);
  g_assert_cmpint (chronicle->now.points[MUSTANGS_AXIS], ==, campaign->axis_points);
  g_assert_cmpint (chronicle->careers->len, >, campaign->n_lines);

  for (int number = 1; number <= campaign->n_lines; number++)
    {
      const MustangsLogLine *line = &campaign->lines[number - 1];
      const SortieCareer *career = chronicle->careers->pdata[sortie_chronicle_find_career (
          chronicle, mustangs_campaign_pilot_ref (campaign, number))];
      gboolean is_lost = line->pilot == MUSTANGS_LOST;

      g_assert_cmpint (sortie_fate_is_loss (career->fate), ==, is_lost);
      g_assert_cmpint (career->missions, ==, line->missions + is_lost);
      g_assert_cmpint (career->victories, ==, line->kills);
      g_assert_cmpint (sortie_ref_get_value (career->rank), ==, line->quality);
    }
}

static void
test_umpire_keeps_secrets (void)
{
  g_autoptr (SortieMatch) match =
      play_some (new_mustangs_campaign (1U << MUSTANGS_OPTION_UMPIRE), 1, 150);
  SortieSeating seating = sortie_seating_against_computer (MUSTANGS_SEAT_ALLIES);

  sortie_match_set_seating (match, &seating);

  g_autoptr (SortieChronicle) chronicle = sortie_chronicle_new_for_sitters (match);

  g_assert_false (sortie_game_is_over (chronicle->game));
  g_assert_cmpuint (chronicle->missions->len, >, 0);
  g_assert_cmpuint (chronicle->careers->len, >, 0);

  for (guint i = 0; i < chronicle->careers->len; i++)
    {
      const SortieCareer *career = chronicle->careers->pdata[i];

      if (career->first_day == 0)
        g_assert_cmpint (career->rank.term != NULL, ==, career->side == MUSTANGS_ALLIES);
    }

  for (guint i = 0; i < chronicle->log->len; i++)
    {
      const SortieRoll *roll = g_array_index (chronicle->log, SortieEvent, i).roll;

      g_assert_true (roll == NULL || !sortie_ref_is (roll->by, &mustangs_fighter_cards));
    }
}

static void
assert_passage (const GArray *passages, guint index, const char *heading, const char *text)
{
  g_assert_cmpstr (g_array_index (passages, SortiePassage, index).heading, ==, heading);
  g_assert_cmpstr (g_array_index (passages, SortiePassage, index).text, ==, text);
}

static void
test_service_record (void)
{
  static const SortieAircraftCard zero = { { { &sortie_aircraft_cards, "zero", "Zero" } } };
  static const SortiePilotCard pilot_card = { { { &sortie_pilot_cards, "a", "%s" } }, &zero };
  static const SortieTargetCard depot = { { { &sortie_target_cards, "depot", "Depot" } } };
  static const SortieSiteCard gun = { { { &sortie_site_cards, "gun", "40 mm" } } };
  static const SortieBomberCard bomber = { { { &sortie_bomber_cards, "b-17", "B-17" } } };
  SortieRef pilot = sortie_ref_card (&pilot_card), target = sortie_ref_card (&depot);
  SortieRoll shot = { SORTIE_ROLL (SITE_ATTACK), { &gun.card.term, 1 }, pilot };
  const SortieEvent events[] = {
    { EVENT (PILOT_JOINED), pilot, RANK (GREEN) },
    { EVENT (DAY_BEGAN), .amount = 1 },
    { EVENT (MISSION_BEGAN), target },
    { EVENT (PILOT_ASSIGNED), pilot },
    { EVENT (TURN_BEGAN), .amount = 1 },
    { EVENT (ENEMY_DESTROYED), pilot, { &bomber.card.term, 2 } },
    { EVENT (VICTORIES), pilot, .amount = 1, .total = 1 },
    { EVENT (TARGET_HIT), pilot, target, .amount = 2 },
    { EVENT (MISSION_ENDED), target, SORTIE_OUTCOME (SURVIVED) },
    { EVENT (STRESS), pilot, .amount = 3, .total = 3 },
    { EVENT (PILOT_PROMOTED), pilot, RANK (AVERAGE) },
    { EVENT (DEBRIEFED), target },
    { EVENT (DAY_BEGAN), .amount = 2 },
    { EVENT (MISSION_BEGAN), target },
    { EVENT (PILOT_ASSIGNED), pilot },
    { EVENT (TURN_BEGAN), .amount = 1 },
    { sortie_ref_word (&sortie_core_events, SORTIE_CORE_EVENT_ROLL), .roll = &shot },
    { EVENT (PILOT_LOST), pilot, .detail = SORTIE_CAUSE (ENEMY_FIRE) },
  };
  g_autoptr (SortieMatch) match = play_some (new_campaign (MIDWAY, SORTIE_LENGTH_SHORT), 1, 0);
  g_autoptr (GArray) log = g_array_new (FALSE, FALSE, sizeof (SortieEvent));

  g_array_append_vals (log, events, G_N_ELEMENTS (events));

  g_autoptr (SortieChronicle) chronicle = sortie_chronicle_new (
      sortie_match_get_game (match), sortie_match_get_history (match), 0, log, log->len);
  const SortieCareer *career = chronicle->careers->pdata[0];
  g_autoptr (GArray) passages = sortie_dossier_tell (chronicle, career);
  g_autofree char *summary = sortie_dossier_sum_up (chronicle, career);

  g_assert_cmpuint (passages->len, ==, 3);
  assert_passage (passages, 0, "Before the campaign",
                  "%s was with the squadron from the start, rated Green (Zero).");
  assert_passage (passages, 1, "Day 1 · Depot",
                  "He made his first kill of the campaign (B-17). He scored 2 hits on the target. "
                  "%s was promoted to Average.");
  assert_passage (passages, 2, "Day 2 · Depot",
                  "He was shot down by enemy fire (40 mm site). He did not return.");
  g_assert_cmpstr (summary, ==,
                   "%s served on 2 missions. He is credited with 1 victory. He rose from Green to "
                   "Average. He was lost on day 2 (Depot).");
  g_assert_cmpfloat (g_array_index (career->stress_by_day, double, 0), ==, 3);
  g_assert_true (isnan (g_array_index (career->stress_by_day, double, 1)));
}

static void
test_allied_pilot_bails_out (void)
{
  static const SortieAircraftCard wildcat = { { { &sortie_aircraft_cards, "f4f", "F4F" } },
                                              .service = SORTIE_SERVICE_ALLIED };
  static const SortiePilotCard yank = { { { &sortie_pilot_cards, "yank", "Yank" } }, &wildcat };
  static const SortieTargetCard depot = { { { &sortie_target_cards, "depot", "Depot" } } };
  SortieRef pilot = sortie_ref_card (&yank);
  const SortieEvent events[] = {
    { EVENT (TURNOVER), sortie_side_ref (SORTIE_SIDE_ALLIES) },
    { EVENT (PILOT_JOINED), pilot, RANK (GREEN) },
    { EVENT (DAY_BEGAN), .amount = 1 },
    { EVENT (MISSION_BEGAN), sortie_ref_card (&depot) },
    { EVENT (PILOT_ASSIGNED), pilot },
    { EVENT (TURN_BEGAN), .amount = 1 },
    { EVENT (SHOT_DOWN), pilot, .detail = SORTIE_CAUSE (ENEMY_FIRE) },
  };
  g_autoptr (SortieMatch) match =
      play_some (new_campaign ("zero/rabaul-1943-duel", SORTIE_LENGTH_SHORT), 1, 0);
  g_autoptr (GArray) log = g_array_new (FALSE, FALSE, sizeof (SortieEvent));

  g_array_append_vals (log, events, G_N_ELEMENTS (events));

  g_autoptr (SortieChronicle) chronicle = sortie_chronicle_new (
      sortie_match_get_game (match), sortie_match_get_history (match), 0, log, log->len);
  g_autoptr (GArray) passages = sortie_dossier_tell (chronicle, chronicle->careers->pdata[0]);

  assert_passage (
      passages, 1, "Day 1 · Depot",
      "His aircraft went down. He bailed out behind enemy lines, and did not come back.");
}

static void
test_correction (void)
{
  g_autoptr (SortieMatch) match = play_some (new_campaign (MIDWAY, SORTIE_LENGTH_SHORT), 1, 0);
  SortieCorrection correction = { .figure = sortie_ref_word (&sortie_stocks, SORTIE_STOCK_VP), 7 };
  SortieRandom random = { 1 };

  while (sortie_campaign_of (sortie_match_get_game (match))->day == 0
         || !sortie_match_can_correct (match))
    answer_as (match, sortie_autopilot, &random);

  g_autoptr (SortieMatch) corrected = sortie_match_correct (match, &correction, NULL);
  g_autoptr (SortieChronicle) before = sortie_chronicle_new_for_sitters (match);
  g_autoptr (SortieChronicle) after = sortie_chronicle_new_for_sitters (corrected);
  g_autofree char *caveats = sortie_chronicle_tell_caveats (after);

  g_assert_null (sortie_chronicle_tell_caveats (before));
  g_assert_cmpstr (caveats, ==, "This log was edited: 1 figure was corrected by hand.");
  g_assert_cmpint (sortie_chronicle_get_day (after, 0)->points[0], ==, 7);
}

static void
add_digest (GPtrArray *digests, const SortieMatch *match)
{
  g_autoptr (SortieChronicle) chronicle = sortie_chronicle_new_for_sitters (match);

  g_ptr_array_add (digests, sortie_digest_new (chronicle, "save.xml"));
}

static void
test_honors (void)
{
  g_autoptr (GPtrArray) digests =
      g_ptr_array_new_with_free_func ((GDestroyNotify)sortie_digest_unref);
  int best_vp = G_MININT, most_victories = 0;
  guint n_lost = 0;

  for (int seed = 0; seed < 3; seed++)
    {
      g_autoptr (SortieMatch) match =
          play_out (new_campaign (LEYTE_GULF, SORTIE_LENGTH_SHORT), seed);
      const SortieCampaign *campaign = sortie_campaign_of (sortie_match_get_game (match));

      /* As if the campaign had been duplicated. */
      add_digest (digests, match);
      add_digest (digests, match);
      best_vp = MAX (best_vp, campaign->vp);

      SORTIE_EACH_PILOT (pilot, campaign)
        {
          most_victories = MAX (most_victories, pilot->victories);
          n_lost += !sortie_pilot_is_alive (pilot);
        }
    }

  g_autoptr (GPtrArray) aces = sortie_honors_list_pilots (digests, SORTIE_HONOR_VICTORIES);
  g_autoptr (GPtrArray) memorial = sortie_honors_list_pilots (digests, SORTIE_HONOR_MEMORIAL);
  g_autoptr (GPtrArray) scores = sortie_honors_list_scores (digests);

  g_assert_cmpint (((SortieVeteran *)aces->pdata[0])->victories, ==, most_victories);
  g_assert_cmpuint (n_lost, >, 0);
  g_assert_cmpuint (memorial->len, ==, n_lost);
  g_assert_cmpuint (scores->len, ==, 1);
  g_assert_cmpint (((SortieDigest *)scores->pdata[0])->score, ==, best_vp);
}

static void
assert_called (SortieRef pilot, const char *expected)
{
  g_autofree char *name = sortie_report_numbered_name (pilot);

  g_assert_cmpstr (name, ==, expected);
}

static void
test_replacement_names (void)
{
  g_autoptr (GArray) log = sortie_log_new ();
  SortieRef line = { &mustangs_pilots.terms[MUSTANGS_AXIS], MUSTANGS_MAX_UNITS };
  SortieEvent replaced = { .kind = MUSTANGS_WORD (events, MUSTANGS_EVENT_PILOT_REPLACED),
                           .subject = line };
  SortieCast *cast = sortie_cast_with (NULL, line, (SortiePersona){ "First" });

  sortie_succession_append (log, &replaced);
  cast = sortie_cast_with (cast, sortie_succession_get_subject (log, line),
                           (SortiePersona){ "Second" });
  sortie_succession_append (log, &replaced);

  SortieCast *recast = sortie_succession_recast (log, cast);

  sortie_stage_take (log, recast);
  assert_called (g_array_index (log, SortieEvent, 0).subject, "First");
  assert_called (g_array_index (log, SortieEvent, 1).subject, "Second");
  assert_called (line, "Axis pilot 16");
  sortie_stage_take (log, NULL);
  assert_called (g_array_index (log, SortieEvent, 1).subject, "Axis pilot 16");
  sortie_stage_leave (log);
  sortie_cast_unref (recast);
  sortie_cast_unref (cast);
}

static void
test_replacement_careers (void)
{
  g_autoptr (SortieMatch) match = play_out (new_mustangs_campaign (0), 1);
  const MustangsCampaign *campaign = mustangs_fight_of (sortie_match_get_game (match))->campaign;

  for (int number = 1; number <= campaign->n_lines; number++)
    sortie_match_set_persona (match, mustangs_campaign_pilot_ref (campaign, number),
                              (SortiePersona){ "Founder" });

  g_autoptr (SortieChronicle) chronicle = sortie_chronicle_new_for_sitters (match);

  g_assert_cmpint (chronicle->careers->len, >, campaign->n_lines);
  sortie_stage_take (chronicle, chronicle->cast);

  for (guint i = 0; i < chronicle->careers->len; i++)
    {
      const SortieCareer *career = chronicle->careers->pdata[i];

      g_assert_cmpstr (sortie_persona_of (career->pilot).name, ==,
                       career->first_day == 0 ? "Founder" : NULL);
    }

  sortie_stage_leave (chronicle);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/report/chronicle/replacement-names", test_replacement_names);
  g_test_add_func ("/report/chronicle/replacement-careers", test_replacement_careers);
  g_test_add_func ("/report/chronicle/leader-campaigns", test_leader_campaigns);
  g_test_add_func ("/report/chronicle/mustangs-campaign", test_mustangs_campaign);
  g_test_add_func ("/report/chronicle/umpire-keeps-secrets", test_umpire_keeps_secrets);
  g_test_add_func ("/report/chronicle/service-record", test_service_record);
  g_test_add_func ("/report/chronicle/allied-pilot-bails-out", test_allied_pilot_bails_out);
  g_test_add_func ("/report/chronicle/correction", test_correction);
  g_test_add_func ("/report/chronicle/honors", test_honors);

  return g_test_run ();
}
