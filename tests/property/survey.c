#include "survey.h"

#include "files/position.h"
#include "files/save.h"
#include "fulcrum/fulcrum.h"
#include "leader-effects.h"
#include "leader/effect-words.h"
#include "mustangs/mustangs.h"
#include "players/players.h"
#include "variety.h"
#include "zero/zero.h"

#define RELOAD_ONE_IN 400
#define UNDO_ONE_IN 60
#define RARE_ONE_IN 3

/* What a bogey is, and so how hard it is to hit, shows only once the shot is made. */
static gboolean
is_shot_at_bogey (const SortieGame *game, const SortieAction *action)
{
  const SortieMission *mission = sortie_campaign_of (game)->mission;

  for (int i = 0; i < mission->n_salvo; i++)
    if (mission->salvo[i].enemy > 0
        && sortie_enemy_is_bogey (sortie_mission_get_aim (mission, &mission->salvo[i])))
      return TRUE;

  return sortie_ref_is (action->object, &sortie_bogey_cards);
}

/* Few games would seat a pilot in an Ohka, or lose one who has learned to be found. */
static gboolean
is_rare_in_zero (const SortieAction *action)
{
  const SortieWeaponCard *weapon = sortie_ref_get_card (action->object, &sortie_weapon_cards);
  const SortieSkillCard *skill = sortie_ref_get_card (action->object, &sortie_skill_cards);

  if (action->verb == SORTIE_VERB_LOAD)
    return weapon->type == SORTIE_WEAPON_TYPE_MANNED;
  if (action->verb == SORTIE_VERB_TRAIN)
    return skill->rule.n_effects > 0 && skill->rule.effects[0].kind == SORTIE_EFFECT_RESCUE_ROLL;

  return action->verb == SORTIE_VERB_RIDE;
}

const Subject subjects[] = {
  { &sortie_zero_leader.rules, 6, TRUE, &sortie_effect_kinds, note_leader_effects, is_shot_at_bogey,
    is_rare_in_zero },
  { &sortie_fulcrum_leader.rules, 3, FALSE, &sortie_effect_kinds, note_leader_effects,
    is_shot_at_bogey, is_nuclear },
  { &sortie_mustangs, 3 },
};

const SortieAction *
choose_answer (const Survey *survey,
               const SortieGame *game,
               const SortieQuestion *question,
               SortieRandom *whims)
{
  SortiePlayerFunc player = sortie_random_below (whims, 100) < survey->random_share
                                ? sortie_random_player
                                : sortie_autopilot;
  const SortieAction *action = player (game, question, whims);

  for (int i = 0; survey->random_share > 0 && i < question->n_actions; i++)
    if (survey->subject->is_rare != NULL
        && survey->subject->is_rare (sortie_question_get_action (question, i))
        && sortie_random_below (whims, RARE_ONE_IN) == 0)
      action = sortie_question_get_action (question, i);

  return action;
}

static void
assert_sound (const SortieMatch *match, SortieGame *scratch)
{
  const SortieQuestion *question = sortie_match_get_question (match);
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  sortie_game_restore (scratch, sortie_match_get_history (match)->step.position);
  g_assert_cmpstr (sortie_position_find_flaw (scratch), ==, NULL);

  if (scratch->rules != &sortie_mustangs)
    assert_digest_holds (sortie_match_get_game (match));

  if (question == NULL)
    return;

  /* Only a secret question is worth putting when it has one answer. */
  const SortieGame *asked = sortie_match_get_game (match);
  gboolean secret =
      asked->rules->is_secret != NULL && asked->rules->is_secret (asked, question->kind);

  g_assert_cmpint (question->n_actions, >=, secret ? 1 : 2);

  for (int i = 0; i < question->n_actions; i++)
    {
      SortieActionId id =
          sortie_question_get_action_id (question, sortie_question_get_action (question, i));

      g_assert_true (g_hash_table_add (ids, g_strdup (id.text)));
    }
}

static void
assert_same_pieces (const SortieGame *game, const SortieGame *other)
{
  for (guint i = 0; i < game->slots->len; i++)
    {
      const SortiePiece *piece = g_array_index (game->slots, SortieSlot, i).piece;
      const SortieLayout *layout = sortie_piece_get_layout (piece);

      for (int j = 0; j < layout->n_fields; j++)
        g_assert_true (sortie_field_equal (&layout->fields[j], piece,
                                           g_array_index (other->slots, SortieSlot, i).piece));
    }
}

static void
assert_odds_are_whole (const Subject *subject, SortieMatch *match, const SortieAction *action)
{
  SortieActionId id = sortie_question_get_action_id (sortie_match_get_question (match), action);
  SortieOdds odds;
  gboolean given = sortie_match_get_odds (match, action, &odds);
  double sum = 0;

  if (action->rolls && !given
      && (subject->hides_odds == NULL
          || !subject->hides_odds (sortie_match_get_game (match), action)))
    g_error ("“%s” gives no odds", id.text);

  for (int i = 0; given && i < odds.n_outcomes; i++)
    sum += odds.outcomes[i].chance;

  g_assert_cmpfloat_with_epsilon (sum, given ? 1 : 0, 1e-9);
}

/* Plays through a match, which must come to @end. Returns its save, and fills @answers. */
static GBytes *
play_straight (Survey *survey,
               const SortieGame *start,
               const SortieGame *end,
               guint64 seed,
               GPtrArray *answers)
{
  g_autoptr (SortieMatch) match = sortie_match_new (start, seed, FALSE);
  g_autoptr (SortieGame) scratch = sortie_game_duplicate (start);
  SortieRandom whims = sortie_random_apart_from (seed);
  const SortieQuestion *question;

  while ((question = sortie_match_get_question (match)) != NULL)
    {
      const SortieAction *action =
          choose_answer (survey, sortie_match_get_game (match), question, &whims);
      SortieActionId id = sortie_question_get_action_id (question, action);

      g_ptr_array_add (answers, g_strdup (id.text));
      g_assert_cmpuint (answers->len, <, MOST_ANSWERS);

      assert_odds_are_whole (survey->subject, match, action);
      g_assert_true (sortie_match_apply (match, id.text, SORTIE_ENTRY_ANSWER, NULL));
      assert_sound (match, scratch);
    }

  assert_same_pieces (scratch, end);

  return sortie_save_serialize (match);
}

static void
reload (SortieMatch **match)
{
  g_autoptr (GBytes) save = sortie_save_serialize (*match);
  g_autoptr (GError) error = NULL;
  gboolean restarted;

  sortie_match_free (*match);
  *match = sortie_save_parse (save, "save", &restarted, &error);
  g_assert_no_error (error);
  g_assert_false (restarted);
}

/* The same answers, with reloads and undos in between. */
static GBytes *
play_interrupted (Survey *survey, const SortieGame *start, guint64 seed, const GPtrArray *answers)
{
  g_autoptr (SortieMatch) match = sortie_match_new (start, seed, FALSE);
  SortieRandom whims = { .seed = seed };

  for (guint i = 0; i < answers->len; i++)
    {
      int kind = sortie_match_get_question (match)->kind;

      if (g_hash_table_add (survey->reloaded, (gpointer)&start->rules->questions->terms[kind])
          || sortie_random_below (&whims, RELOAD_ONE_IN) == 0)
        reload (&match);

      g_assert_true (sortie_match_apply (match, answers->pdata[i], SORTIE_ENTRY_ANSWER, NULL));

      if (sortie_random_below (&whims, UNDO_ONE_IN) == 0 && sortie_match_can_undo (match))
        {
          g_assert_true (sortie_match_undo (match, NULL));
          g_assert_cmpint (sortie_match_get_question (match)->kind, ==, kind);
          g_assert_true (sortie_match_apply (match, answers->pdata[i], SORTIE_ENTRY_ANSWER, NULL));
        }
    }

  reload (&match);

  return sortie_save_serialize (match);
}

void
assert_matches_agree (Survey *survey, const SortieGame *start, const SortieGame *end, guint64 seed)
{
  g_autoptr (GPtrArray) answers = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) straight = play_straight (survey, start, end, seed, answers);
  g_autoptr (GBytes) interrupted = play_interrupted (survey, start, seed, answers);

  g_assert_true (g_bytes_equal (straight, interrupted));
}
