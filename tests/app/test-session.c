#include <glib/gstdio.h>

#include "app/leader/choice.h"
#include "app/offers.h"
#include "app/orders.h"
#include "app/pace.h"
#include "app/saves.h"
#include "app/settings.h"
#include "app/sound.h"
#include "app/stakes.h"
#include "files/library.h"
#include "files/save.h"
#include "leader/campaign.h"
#include "leader/duel.h"
#include "leader/events.h"
#include "leader/questions.h"

/* Enough campaigns for every question that these tests look for. */
#define N_SEEDS 3
#define PROPELLERS "zero/new-georgia-1943"
#define FOR_TWO "zero/rabaul-1943-duel"
#define JETS "fulcrum/able-archer-1983"

static SortieLibrary *library;

static void
set (const char *key, const char *value)
{
  g_assert_true (g_settings_set_string (sortie_settings_get (), key, value));
}

static void
reset_settings (void)
{
  for (const SortieChoice *order = sortie_standing_orders; order->key != NULL; order++)
    g_settings_reset (sortie_settings_get (), order->key);

  set ("pace", "instant");
}

static char *
get_path (void)
{
  return sortie_saves_get_path ("test.xml");
}

static SortieSession *
begin_campaign (const char *id, guint64 seed)
{
  const SortieScenario *scenario = sortie_library_find_scenario (library, id);
  g_autoptr (SortieGame) game =
      sortie_game_new (scenario->rules, scenario->content, scenario->card, SORTIE_LENGTH_SHORT, 0);
  g_autofree char *path = get_path ();
  SortieSession *session = sortie_session_new (sortie_match_new (game, seed, FALSE), path);

  sortie_session_begin (session);

  return session;
}

static SortieSession *
begin (guint64 seed)
{
  return begin_campaign (PROPELLERS, seed);
}

static void
end (SortieSession *session)
{
  g_assert_true (sortie_session_flush (session));
  g_assert_finalize_object (session);
}

static SortieCampaign *
get_campaign (SortieSession *session)
{
  return sortie_campaign_of (sortie_session_get_game (session));
}

/* -1 if nothing is asked. */
static int
get_kind (SortieSession *session)
{
  const SortieQuestion *question = sortie_session_get_question (session);

  return question != NULL ? question->kind : -1;
}

/* FALSE once the campaign is over. */
static gboolean
take_default (SortieSession *session)
{
  SortieOffer offer = sortie_offers_list (session).offers[0];

  sortie_offer_take (offer, session);

  return offer.kind != SORTIE_OFFER_LEAVE;
}

static void
play_to (SortieSession *session, SortieQuestionKind kind)
{
  while (get_kind (session) != (int)kind)
    g_assert_true (take_default (session));
}

static void
choose_verb (SortieSession *session, SortieVerb verb)
{
  const SortieAction *action =
      sortie_question_find_verb (sortie_session_get_question (session), (int)verb);

  g_assert_nonnull (action);
  sortie_session_choose (session, action);
}

static void
count_call (int *count)
{
  (*count)++;
}

static void
test_fill_in (void)
{
  reset_settings ();

  SortieSession *session = begin (1);
  const SortieSquadron *squadron = get_campaign (session)->squadron;
  int n_suggested = squadron->n_pilots;

  g_assert_cmpint (get_kind (session), ==, SORTIE_QUESTION_SQUADRON);
  g_assert_cmpint (sortie_session_get_suggestion (session)->verb, ==, SORTIE_VERB_DONE);
  g_assert_false (sortie_session_can_undo (session));

  choose_verb (session, SORTIE_VERB_DISMISS);
  g_assert_cmpint (squadron->n_pilots, ==, n_suggested - 1);

  sortie_session_start_over (session, FALSE);
  g_assert_cmpint (squadron->n_pilots, ==, 0);

  choose_verb (session, SORTIE_VERB_RECRUIT);
  g_assert_cmpint (squadron->n_pilots, ==, 1);

  sortie_session_start_over (session, TRUE);
  g_assert_cmpint (squadron->n_pilots, ==, n_suggested);
  end (session);
}

static void
test_reopening_fills_nothing_in (void)
{
  g_autofree char *path = get_path ();

  reset_settings ();

  SortieSession *session = begin (1);

  sortie_session_start_over (session, FALSE);
  end (session);

  session = sortie_session_new (sortie_save_read (path, NULL, NULL), path);
  g_assert_cmpint (get_campaign (session)->squadron->n_pilots, ==, 0);
  end (session);
}

static void
test_free_targets (void)
{
  reset_settings ();

  SortieSession *session = begin (1);

  play_to (session, SORTIE_QUESTION_TARGET);

  int quota = sortie_session_get_question (session)->amount;
  int so = get_campaign (session)->so;

  sortie_session_draw_free_targets (session);
  g_assert_cmpint (quota, >, 1);
  g_assert_cmpint (get_campaign (session)->n_drawn, ==, quota);
  g_assert_cmpint (get_campaign (session)->so, ==, so);
  end (session);
}

static void
check_frame (SortieSession *session, const SortieEvent *event, guint *n_heard)
{
  const SortieCampaign *campaign = get_campaign (session);

  g_assert_cmpuint (sortie_session_count_events (session), ==, ++*n_heard);
  g_assert_true (sortie_session_get_event (session) == event);
  g_assert_null (sortie_session_get_question (session));

  if (sortie_event_get_kind (event) == SORTIE_EVENT_STRESS)
    g_assert_cmpint (sortie_campaign_find_pilot (campaign, event->subject)->stress, ==,
                     event->total);

  /* Whoever is shot at is still in the air when the die is shown. */
  if (event->roll != NULL && sortie_ref_equal (event->roll->kind, SORTIE_ROLL (SITE_ATTACK)))
    g_assert_true (
        sortie_pilot_is_flying (sortie_campaign_find_pilot (campaign, event->roll->against)));
}

static void
test_frames (void)
{
  reset_settings ();
  set ("pace", "slow");

  SortieSession *session = begin (1);
  guint n_heard = sortie_session_count_events (session);
  int n_pauses = 0;

  g_signal_connect (session, "event", G_CALLBACK (check_frame), &n_heard);

  while (take_default (session))
    if (sortie_session_get_event (session) != NULL)
      {
        g_assert_false (sortie_event_is_bookkeeping (sortie_session_get_event (session)));
        n_pauses++;
      }

  g_assert_cmpint (n_pauses, >, 0);
  g_assert_cmpint (sortie_event_get_kind (sortie_session_get_logged (session, n_heard - 1)), ==,
                   SORTIE_EVENT_CAMPAIGN_ENDED);
  end (session);
}

static void
test_events_pass_by_themselves (void)
{
  reset_settings ();
  set ("pace", "fast");

  SortieSession *session = begin (1);

  play_to (session, SORTIE_QUESTION_FLIGHT);
  choose_verb (session, SORTIE_VERB_DONE);
  g_assert_nonnull (sortie_session_get_event (session));

  while (sortie_session_get_event (session) != NULL)
    g_main_context_iteration (NULL, TRUE);

  g_assert_nonnull (sortie_session_get_question (session));
  end (session);
}

static void
hold_at_debriefing (SortieSession *session, const SortieEvent *event)
{
  if (sortie_event_get_kind (event) == SORTIE_EVENT_DEBRIEFED)
    sortie_session_hold (session);
}

static void
test_hold (void)
{
  reset_settings ();

  SortieSession *session = begin (1);

  g_signal_connect (session, "event", G_CALLBACK (hold_at_debriefing), NULL);
  while (!sortie_session_is_held (session))
    g_assert_true (take_default (session));

  sortie_session_skip (session);
  g_assert_cmpint (sortie_event_get_kind (sortie_session_get_event (session)), ==,
                   SORTIE_EVENT_DEBRIEFED);

  sortie_session_resume (session);
  g_assert_nonnull (sortie_session_get_question (session));
  end (session);
}

static void
count_sound (int counts[SORTIE_N_SOUNDS], SortieSound sound)
{
  counts[sound]++;
}

static void
test_one_sound_at_a_time (void)
{
  int counts[SORTIE_N_SOUNDS] = { 0 };
  int n_sounds = 0;

  reset_settings ();

  SortieSession *session = begin (1);

  g_signal_connect_swapped (session, "sound", G_CALLBACK (count_sound), counts);
  g_signal_connect_swapped (session, "sound", G_CALLBACK (count_call), &n_sounds);

  for (; take_default (session); n_sounds = 0)
    g_assert_cmpint (n_sounds, <=, 1);

  for (SortieSound sound = 0; sound < SORTIE_N_SOUNDS; sound++)
    g_assert_cmpint (counts[sound] > 0, ==, sound != SORTIE_SOUND_NONE);

  end (session);
}

static void
test_skipping_is_silent (void)
{
  int n_sounds = 0;

  reset_settings ();
  set ("pace", "slow");

  SortieSession *session = begin (1);

  g_signal_connect_swapped (session, "sound", G_CALLBACK (count_call), &n_sounds);

  do
    {
      n_sounds = 0;
      sortie_session_skip (session);
      g_assert_cmpint (n_sounds, ==, 0);
    }
  while (take_default (session));

  end (session);
}

/* How often the player is asked @kind under one order; @check (may be NULL) sees each time. */
static int
count_asked (const char *campaign,
             const char *key,
             const char *value,
             SortieQuestionKind kind,
             void (*check) (const SortieQuestion *question))
{
  int count = 0;

  reset_settings ();
  set (key, value);

  for (guint64 seed = 1; seed <= N_SEEDS; seed++)
    {
      SortieSession *session = begin_campaign (campaign, seed);

      while (take_default (session))
        if (get_kind (session) == (int)kind)
          {
            count++;
            if (check != NULL)
              check (sortie_session_get_question (session));
          }

      end (session);
    }

  return count;
}

static void
test_orders_spare_questions (void)
{
  static const struct
  {
    const char *campaign;
    const char *key;
    const char *value;
    SortieQuestionKind kind;
  } orders[] = {
    { PROPELLERS, "abort", "never", SORTIE_QUESTION_ABORT },
    { PROPELLERS, "engagement", "suggested", SORTIE_QUESTION_ENGAGE },
    { PROPELLERS, "boost", "never", SORTIE_QUESTION_BOOST },
    { PROPELLERS, "enemy-order", "suggested", SORTIE_QUESTION_ENEMY_ORDER },
    { PROPELLERS, "suppression", "never", SORTIE_QUESTION_SUPPRESS },
    { PROPELLERS, "evasion", "suggested", SORTIE_QUESTION_EVADE },
    { PROPELLERS, "repair", "suggested", SORTIE_QUESTION_REPAIR },
    { JETS, "lender", "suggested", SORTIE_QUESTION_AWARENESS },
    { JETS, "cover", "never", SORTIE_QUESTION_FEND_OFF },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++)
    {
      g_assert_cmpint (count_asked (orders[i].campaign, orders[i].key, "ask", orders[i].kind, NULL),
                       >, 0);
      g_assert_cmpint (
          count_asked (orders[i].campaign, orders[i].key, orders[i].value, orders[i].kind, NULL),
          ==, 0);
    }
}

static void
test_own_salvo_stands (void)
{
  static const SortieVerb changes[] = { SORTIE_VERB_ADD, SORTIE_VERB_WITHHOLD };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      reset_settings ();

      SortieSession *session = begin_campaign (JETS, 1);

      while (get_kind (session) != SORTIE_QUESTION_SALVO
             || sortie_session_get_suggestion (session)->verb != SORTIE_VERB_DONE
             || sortie_question_find_verb (sortie_session_get_question (session), (int)changes[i])
                    == NULL)
        g_assert_true (take_default (session));

      choose_verb (session, changes[i]);
      g_assert_cmpint (get_kind (session), ==, SORTIE_QUESTION_SALVO);
      g_assert_cmpint (sortie_offers_list (session).offers[0].action->verb, ==, SORTIE_VERB_DONE);
      end (session);
    }
}

static void
check_risk (const SortieQuestion *question)
{
  SortieOdds odds = { 0 };

  sortie_odds_add_roll (&odds, &question->roll);
  g_assert_cmpfloat (sortie_odds_of_harm (&odds), >, 0.299);
}

static void
test_least_risk (void)
{
  int n_risky = count_asked (PROPELLERS, "evasion", "30", SORTIE_QUESTION_EVADE, check_risk);

  g_assert_cmpint (n_risky, >, 0);
  g_assert_cmpint (n_risky, <,
                   count_asked (PROPELLERS, "evasion", "ask", SORTIE_QUESTION_EVADE, NULL));
}

/* A schema that lacks one of the words would refuse it. */
static void
test_every_option_can_be_set (void)
{
  for (const SortieChoice *order = sortie_standing_orders; order->key != NULL; order++)
    for (const SortieOption *option = order->options; option->id != NULL; option++)
      {
        set (order->key, option->id);
        g_assert_true (sortie_setting_is (order->key, option->id));
      }
}

/* Flies one mission unarmed, and returns how many weapons its pilots get for their next. */
static int
count_weapons_after_flying_unarmed (const char *load)
{
  gboolean flew[SORTIE_MAX_PILOTS];
  int n_weapons = 0;

  reset_settings ();
  set ("load", load);

  SortieSession *session = begin (1);
  const SortieCampaign *campaign = get_campaign (session);

  play_to (session, SORTIE_QUESTION_FLIGHT);
  while (sortie_question_find_verb (sortie_session_get_question (session), SORTIE_VERB_UNLOAD))
    choose_verb (session, SORTIE_VERB_UNLOAD);
  for (int i = 0; i < SORTIE_MAX_PILOTS; i++)
    flew[i] = sortie_pilot_is_flying (campaign->squadron->pilots[i]);

  while (campaign->day == 1 || get_kind (session) != SORTIE_QUESTION_FLIGHT)
    g_assert_true (take_default (session));
  for (int i = 0; i < SORTIE_MAX_PILOTS; i++)
    n_weapons += flew[i] ? campaign->squadron->pilots[i]->flight.n_weapons : 0;

  end (session);

  return n_weapons;
}

static void
test_same_load (void)
{
  g_assert_cmpint (count_weapons_after_flying_unarmed ("suggested"), >, 0);
  g_assert_cmpint (count_weapons_after_flying_unarmed ("same"), ==, 0);
}

/* At the first flight of Able Archer, with nobody assigned. */
static SortieSession *
begin_arming (void)
{
  reset_settings ();

  SortieSession *session = begin_campaign (JETS, 1);

  while (get_kind (session) != SORTIE_QUESTION_FLIGHT)
    if (get_kind (session) == SORTIE_QUESTION_SECONDARY)
      choose_verb (session, SORTIE_VERB_DECLINE);
    else
      g_assert_true (take_default (session));

  sortie_session_start_over (session, FALSE);

  return session;
}

static SortieSession *
restart (SortieSession *session)
{
  g_autofree char *path = get_path ();

  end (session);

  return sortie_session_new (sortie_save_read (path, NULL, NULL), path);
}

static SortiePilot *
assign (SortieSession *session, const SortiePilotCard *card)
{
  const SortieAction *action = sortie_find_action (session, SORTIE_VERB_ASSIGN, card, NULL);

  g_assert_nonnull (action);
  g_assert_cmpint (action->refusal, ==, SORTIE_ALLOWED);
  sortie_session_assign (session, action);

  return sortie_campaign_find_pilot (get_campaign (session), sortie_ref_card (card));
}

static const SortieWeaponCard *
find_weapon (SortieSession *session, const char *id)
{
  return sortie_content_find (sortie_session_get_game (session)->content, &sortie_weapon_cards, id);
}

/* Two pilots of one type that carries @weapon, and one of another type. */
static void
find_trio (SortieSession *session, const SortieWeaponCard *weapon, const SortiePilotCard *trio[3])
{
  SORTIE_EACH_PILOT (one, get_campaign (session))
    SORTIE_EACH_PILOT (twin, get_campaign (session))
      SORTIE_EACH_PILOT (other, get_campaign (session))
        if (one != twin && one->card->aircraft == twin->card->aircraft
            && sortie_aircraft_carries (one->card->aircraft, weapon)
            && other->card->aircraft != one->card->aircraft
            && sortie_pilot_get_role (other) == SORTIE_ROLE_TACTICAL)
          {
            trio[0] = one->card;
            trio[1] = twin->card;
            trio[2] = other->card;
            return;
          }

  g_assert_not_reached ();
}

static void
assert_carries (const SortiePilot *pilot, SortieLoadOut expected)
{
  SortieLoadOut actual = sortie_pilot_get_load_out (pilot);

  g_assert_true (sortie_load_out_equal (&actual, &expected));
}

static void
test_assigning_arms (void)
{
  SortieSession *session = begin_arming ();
  const SortiePilotCard *trio[3];

  find_trio (session, find_weapon (session, "r-60"), trio);

  const SortiePilot *pilot = assign (session, trio[0]);

  g_assert_cmpint (pilot->flight.n_weapons, >, 0);
  sortie_session_undo (session);
  g_assert_cmpint (pilot->flight.duty, ==, SORTIE_DUTY_NONE);
  end (session);
}

static void
test_copy_to_type (void)
{
  SortieSession *session = begin_arming ();
  const SortieWeaponCard *missile = find_weapon (session, "r-60");
  SortieLoadOut pair = { { missile, missile }, 2 };
  const SortiePilotCard *trio[3];
  const SortiePilot *pilots[3];
  SortieLoadOut before[3];

  find_trio (session, missile, trio);

  for (int i = 0; i < 3; i++)
    {
      pilots[i] = assign (session, trio[i]);
      before[i] = sortie_pilot_get_load_out (pilots[i]);
    }

  sortie_session_arm (session,
                      &(SortieArming){ SORTIE_ARMING_GIVEN, NULL, trio[0]->aircraft, pair });
  assert_carries (pilots[0], pair);
  assert_carries (pilots[1], pair);
  assert_carries (pilots[2], before[2]);

  sortie_session_undo (session);
  for (int i = 0; i < 3; i++)
    assert_carries (pilots[i], before[i]);

  end (session);
}

static void
test_too_heavy_is_told (void)
{
  SortieSession *session = begin_arming ();
  const SortieWeaponCard *bomb = find_weapon (session, "fab-500");
  SortieArming arming = { SORTIE_ARMING_GIVEN };
  const SortiePilotCard *trio[3];
  int n_notices = 0;

  find_trio (session, bomb, trio);

  const SortiePilot *pilot = assign (session, trio[0]);
  int n_fitting = sortie_pilot_get_capacity (pilot) / bomb->weight;

  while (arming.load_out.n_weapons <= n_fitting)
    arming.load_out.weapons[arming.load_out.n_weapons++] = bomb;

  g_signal_connect_swapped (session, "notice", G_CALLBACK (count_call), &n_notices);
  sortie_session_arm (session, &arming);
  g_assert_cmpint (sortie_pilot_count_weapon (pilot, bomb), ==, n_fitting);
  g_assert_cmpint (n_notices, ==, 1);
  end (session);
}

/* Gives each of @n_pilots as many R-60 as his place in the list, and flies that mission. */
static void
fly_with_missiles (SortieSession *session, const SortiePilotCard *const *pilots, int n_pilots)
{
  SortieArming arming = { SORTIE_ARMING_GIVEN };

  for (int i = 0; i < n_pilots; i++)
    {
      arming.pilot = pilots[i];
      arming.load_out.weapons[arming.load_out.n_weapons++] = find_weapon (session, "r-60");
      assign (session, pilots[i]);
      sortie_session_arm (session, &arming);
    }

  /* They turn back at once, and so are fit to fly on the next day. */
  set ("abort", "ask");
  choose_verb (session, SORTIE_VERB_DONE);
  play_to (session, SORTIE_QUESTION_ABORT);
  while (get_kind (session) == SORTIE_QUESTION_ABORT)
    choose_verb (session, SORTIE_VERB_ABORT);
  while (get_campaign (session)->day == 1 || get_kind (session) != SORTIE_QUESTION_FLIGHT)
    g_assert_true (take_default (session));

  sortie_session_start_over (session, FALSE);
}

static void
test_remembered_after_restart (void)
{
  SortieSession *session = begin_arming ();
  const SortiePilotCard *trio[3];
  SortieMemory memories[SORTIE_MAX_MEMORIES];

  find_trio (session, find_weapon (session, "r-60"), trio);
  g_assert_cmpint (sortie_session_recall (session, trio[0], memories), ==, 0);
  fly_with_missiles (session, trio, 2);

  /* The reopened save has cards of its own. */
  session = restart (session);

  const SortieWeaponCard *missile = find_weapon (session, "r-60");

  find_trio (session, missile, trio);

  const SortiePilot *first = assign (session, trio[0]);
  const SortiePilot *second = assign (session, trio[1]);

  sortie_session_arm (session, &(SortieArming){ SORTIE_ARMING_REMEMBERED });
  assert_carries (first, (SortieLoadOut){ { missile }, 1 });
  assert_carries (second, (SortieLoadOut){ { missile, missile }, 2 });

  /* His own comes first, and then his wingman's. */
  g_assert_cmpint (sortie_session_recall (session, trio[1], memories), ==, 2);
  g_assert_true (memories[0].pilot.term == &trio[1]->card.term);
  g_assert_true (memories[1].pilot.term == &trio[0]->card.term);
  end (session);
}

static void
test_remembered_by_type (void)
{
  SortieSession *session = begin_arming ();
  const SortieWeaponCard *missile = find_weapon (session, "r-60");
  const SortiePilotCard *trio[3];

  find_trio (session, missile, trio);
  fly_with_missiles (session, trio, 1);
  set ("load", "same");
  assert_carries (assign (session, trio[1]), (SortieLoadOut){ { missile }, 1 });
  end (session);
}

static void
test_undo_is_not_answered (void)
{
  int n_resets = 0;

  reset_settings ();
  set ("abort", "ask");

  SortieSession *session = begin (1);

  play_to (session, SORTIE_QUESTION_ABORT);
  g_signal_connect_swapped (session, "log-reset", G_CALLBACK (count_call), &n_resets);

  guint n_events = sortie_session_count_events (session);

  choose_verb (session, SORTIE_VERB_ABORT);
  g_assert_cmpuint (sortie_session_count_events (session), >, n_events);

  set ("abort", "never");
  sortie_session_undo (session);
  g_assert_cmpint (get_kind (session), ==, SORTIE_QUESTION_ABORT);
  g_assert_cmpuint (sortie_session_count_events (session), ==, n_events);
  g_assert_cmpint (n_resets, ==, 1);

  sortie_session_apply_orders (session);
  g_assert_cmpint (get_kind (session), !=, SORTIE_QUESTION_ABORT);
  end (session);
}

static void
test_refusals_are_told (void)
{
  int n_notices = 0;

  reset_settings ();

  SortieSession *session = begin (1);

  g_signal_connect_swapped (session, "notice", G_CALLBACK (count_call), &n_notices);
  sortie_session_start_over (session, FALSE);
  sortie_session_choose_id (session, "done");
  g_assert_cmpint (n_notices, ==, 1);
  g_assert_cmpint (get_kind (session), ==, SORTIE_QUESTION_SQUADRON);

  sortie_session_undo (session);
  g_assert_cmpint (n_notices, ==, 2);
  end (session);
}

static void
test_withdraw (void)
{
  reset_settings ();

  SortieSession *session = begin (1);

  g_assert_false (sortie_session_can_withdraw (session));
  play_to (session, SORTIE_QUESTION_MOVE);
  g_assert_true (sortie_session_can_withdraw (session));

  sortie_session_withdraw (session);
  g_assert_false (sortie_session_can_withdraw (session));

  /* The way home may ask something, but nobody goes back over the target. */
  while (get_campaign (session)->missions == 0)
    {
      g_assert_cmpint (get_campaign (session)->phase, >, SORTIE_PHASE_BANDITS_MOVE);
      g_assert_true (take_default (session));
    }

  end (session);
}

static void
assert_saved (SortieSession *session)
{
  g_autofree char *path = get_path ();
  g_autoptr (SortieMatch) saved = sortie_save_read (path, NULL, NULL);

  g_assert_nonnull (saved);
  g_assert_cmpint (sortie_match_get_question (saved)->kind, ==, get_kind (session));
}

static void
test_last_action_is_saved (void)
{
  reset_settings ();

  SortieSession *session = begin (1);

  /* The main loop does not run here, so all these answers come during the first write. */
  play_to (session, SORTIE_QUESTION_MOVE);
  g_assert_true (sortie_session_flush (session));
  assert_saved (session);
  end (session);
}

static void
test_failed_save_is_retried (void)
{
  g_autofree char *path = get_path ();
  int n_changes = 0;

  reset_settings ();
  g_assert_no_errno (g_mkdir_with_parents (path, 0700));

  SortieSession *session = begin (1);

  g_signal_connect_swapped (sortie_session_get_autosave (session), "changed",
                            G_CALLBACK (count_call), &n_changes);
  g_assert_false (sortie_session_flush (session));
  g_assert_nonnull (strstr (sortie_session_get_save_error (session), "test.xml"));
  g_assert_cmpint (n_changes, ==, 1);

  g_assert_no_errno (g_rmdir (path));
  while (sortie_session_get_save_error (session) != NULL)
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpint (n_changes, ==, 2);
  assert_saved (session);
  end (session);
}

static void
test_two_at_one_screen (void)
{
  reset_settings ();

  SortieSession *session = begin_campaign (FOR_TWO, 1);
  int n_curtains = 0;

  sortie_session_set_sitter (session, SORTIE_SIDE_ALLIES, SORTIE_SITTER_PERSON);

  do
    if (sortie_session_get_wait (session) == SORTIE_WAIT_CURTAIN)
      {
        n_curtains++;
        sortie_session_lift_curtain (session);
        g_assert_cmpint (sortie_session_get_viewer (session), ==, get_campaign (session)->side);
      }
  while (take_default (session));

  g_assert_cmpint (n_curtains, ==, (gint64)SORTIE_N_SIDES * get_campaign (session)->day);
  g_assert_true (sortie_ref_is (sortie_session_get_game (session)->result, &sortie_duel_results));
  end (session);
}

/* Standing orders fill nothing in for a friend, who is asked once the file is his. */
static void
test_two_by_file (void)
{
  reset_settings ();

  SortieSession *session = begin_campaign (FOR_TWO, 1);
  g_autofree char *path = get_path ();

  sortie_session_set_sitter (session, SORTIE_SIDE_ALLIES, SORTIE_SITTER_FRIEND);

  for (int n_files = 0; get_campaign (session)->day < 2; n_files++)
    {
      while (sortie_session_get_wait (session) != SORTIE_WAIT_FRIEND)
        g_assert_true (take_default (session));

      int friend = sortie_session_get_addressee (session);
      g_autofree char *sent = sortie_saves_get_path ("sent.xml");

      g_assert_cmpint (friend, ==, (n_files + 1) % SORTIE_N_SIDES);
      g_assert_cmpint (sortie_orders_count_parts (sortie_session_get_match (session)), ==, 0);
      g_assert_true (sortie_session_flush (session));
      g_assert_true (sortie_session_write_for_friend (session, sent, NULL));
      end (session);
      session = sortie_session_new (sortie_save_read (sent, NULL, NULL), path);
      g_assert_cmpint (sortie_session_get_question (session)->seat, ==, friend);
    }

  end (session);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_autoptr (SortieLibrary) loaded = library = sortie_library_load (NULL, NULL);

  g_test_add_func ("/session/fill-in", test_fill_in);
  g_test_add_func ("/session/reopening-fills-nothing-in", test_reopening_fills_nothing_in);
  g_test_add_func ("/session/free-targets", test_free_targets);
  g_test_add_func ("/session/frames", test_frames);
  g_test_add_func ("/session/events-pass-by-themselves", test_events_pass_by_themselves);
  g_test_add_func ("/session/hold", test_hold);
  g_test_add_func ("/session/sound/one-at-a-time", test_one_sound_at_a_time);
  g_test_add_func ("/session/sound/skipping-is-silent", test_skipping_is_silent);
  g_test_add_func ("/session/own-salvo-stands", test_own_salvo_stands);
  g_test_add_func ("/session/orders/spare-questions", test_orders_spare_questions);
  g_test_add_func ("/session/orders/least-risk", test_least_risk);
  g_test_add_func ("/session/orders/every-option-can-be-set", test_every_option_can_be_set);
  g_test_add_func ("/session/orders/same-load", test_same_load);
  g_test_add_func ("/session/load-outs/assigning-arms", test_assigning_arms);
  g_test_add_func ("/session/load-outs/copy-to-type", test_copy_to_type);
  g_test_add_func ("/session/load-outs/too-heavy-is-told", test_too_heavy_is_told);
  g_test_add_func ("/session/load-outs/remembered-after-restart", test_remembered_after_restart);
  g_test_add_func ("/session/load-outs/remembered-by-type", test_remembered_by_type);
  g_test_add_func ("/session/undo-is-not-answered", test_undo_is_not_answered);
  g_test_add_func ("/session/refusals-are-told", test_refusals_are_told);
  g_test_add_func ("/session/two-players/one-screen", test_two_at_one_screen);
  g_test_add_func ("/session/two-players/by-file", test_two_by_file);
  g_test_add_func ("/session/withdraw", test_withdraw);
  g_test_add_func ("/session/save/last-action", test_last_action_is_saved);
  g_test_add_func ("/session/save/failure-is-retried", test_failed_save_is_retried);

  return g_test_run ();
}
