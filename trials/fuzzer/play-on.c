#include "play-on.h"

#include "core/replay.h"
#include "files/games.h"
#include "files/position.h"
#include "files/save.h"
#include "players/players.h"
#include "property/variety.h"
#include "report/calls.h"
#include "report/cards.h"
#include "report/dossier.h"
#include "report/luck.h"
#include "report/report.h"

/* A match is slow, so a quick table takes over after so many answers. */
#define MATCH_ANSWERS 6

/* A game has hung if it needs more days and missions, or one of them more steps and answers. */
#define MOST_CHAPTERS 1000
#define MOST_MOVES 100000

/* Chance alone may never find the one squadron that can be paid for. */
#define MOST_WHIMS_IN_A_ROW 200

#define WORD_ONE_IN 24
#define CHECK_ONE_IN 12

typedef struct
{
  SortieQuickTable quick;
  SortieRandom whims;
  int random_share; /* of 100 answers */
  int n_moves;
  int last_kind;  /* of question */
  int n_in_a_row; /* of that kind */
} Player;

static gboolean
is_one_in (Player *player, int n)
{
  return sortie_random_below (&player->whims, n) == 0;
}

static void
take_text (char *text)
{
  g_assert_true (text == NULL || g_utf8_validate (text, -1, NULL));
  g_free (text);
}

static void
word_event (const SortieEvent *event, const SortieGame *game, gpointer user_data)
{
  take_text (sortie_report_event (event));
  sortie_report_tone_for (event, 0);
  sortie_report_heading_level (event);

  if (event->roll != NULL)
    take_text (sortie_report_arithmetic (event->roll));
}

static void
word_question (Player *player,
               const SortieGame *game,
               const SortieQuestion *question,
               const SortieAction *action)
{
  take_text (sortie_report_prompt (game, question));
  take_text (sortie_report_hint (game, question));
  take_text (sortie_report_action (game, question, action));
  take_text (sortie_report_action_briefly (game, question, action));

  if (question->n_refused > 0)
    take_text (sortie_report_refusal (
        game, question,
        sortie_question_get_refused (question,
                                     sortie_random_below (&player->whims, question->n_refused))));
}

static void
word_cards (Player *player, const SortieGame *game)
{
  for (const SortieKind *const *kind = game->rules->card_kinds; *kind != NULL; kind++)
    {
      SortieCardList list = sortie_content_list (game->content, *kind);

      if (list.n_cards > 0)
        g_array_unref (sortie_report_card_facts (
            list.cards[sortie_random_below (&player->whims, list.n_cards)]));
    }
}

static void
word_records (const SortieMatch *match)
{
  g_autoptr (SortieChronicle) chronicle = sortie_chronicle_new_for_sitters (match);

  sortie_luck_free (sortie_luck_new (chronicle->log));
  take_text (sortie_chronicle_describe (chronicle));

  for (guint i = 0; i < chronicle->log->len; i++)
    word_event (&g_array_index (chronicle->log, SortieEvent, i), NULL, NULL);

  for (guint i = 0; i < chronicle->careers->len; i++)
    g_array_unref (sortie_dossier_tell (chronicle, chronicle->careers->pdata[i]));
}

static void
count_move (Player *player, const char *id)
{
  if (++player->n_moves > MOST_MOVES)
    g_error ("The game does not end. It is at “%s”.", id);
}

static const SortieAction *
choose (Player *player, const SortieGame *game, const SortieQuestion *question)
{
  count_move (player, game->rules->questions->terms[question->kind].id);
  player->n_in_a_row = question->kind == player->last_kind ? player->n_in_a_row + 1 : 0;
  player->last_kind = question->kind;

  gboolean by_chance = player->n_in_a_row < MOST_WHIMS_IN_A_ROW
                       && sortie_random_below (&player->whims, 100) < player->random_share;
  const SortieAction *action =
      (by_chance ? sortie_random_player : sortie_autopilot) (game, question, &player->whims);

  g_assert_true (action >= question->slots && action < question->slots + question->n_actions);

  return action;
}

static const SortieAction *
answer (SortieTable *table, const SortieQuestion *question)
{
  Player *player = (Player *)table;
  const SortieAction *action = choose (player, table->game, question);

  if (is_one_in (player, WORD_ONE_IN))
    word_question (player, table->game, question, action);

  return action;
}

static void
hear (SortieTable *table, const SortieEvent *event)
{
  if (is_one_in ((Player *)table, WORD_ONE_IN))
    word_event (event, NULL, NULL);
}

static void
write_and_reread (const SortieMatch *match)
{
  g_autoptr (GBytes) save = sortie_save_serialize (match);
  g_autoptr (GError) error = NULL;
  g_autoptr (SortieMatch) reread = sortie_save_parse (save, "written", NULL, &error);

  g_assert_no_error (error);
  g_assert_nonnull (reread);
}

static void
play_in_match (Player *player, SortieMatch *match)
{
  const SortieGame *game = sortie_match_get_game (match);
  const SortieQuestion *question;

  if (sortie_match_get_call (match) != NULL)
    take_text (sortie_report_call (game, sortie_match_get_call (match)));

  sortie_match_waive_calls (match);

  if (is_one_in (player, 4))
    sortie_match_replay (match, 0, word_event, NULL);
  if (is_one_in (player, 4))
    sortie_match_undo (match, NULL);

  for (int i = 0; i < MATCH_ANSWERS && (question = sortie_match_get_question (match)) != NULL; i++)
    {
      const SortieAction *action = choose (player, game, question);
      SortieOdds odds;

      word_question (player, game, question, action);

      if (sortie_match_get_odds (match, action, &odds))
        take_text (sortie_report_odds (&odds));

      sortie_match_choose (match, action, SORTIE_ENTRY_ANSWER);
    }

  word_records (match);
  write_and_reread (match);
}

static void
write_and_reread_position (const SortieGame *game)
{
  g_autoptr (SortieMatch) match = sortie_match_new (game, 0, FALSE);

  write_and_reread (match);
}

static void
play_to_the_end (Player *player, SortieGame *game, guint64 seed)
{
  gboolean is_flawless = TRUE;
  int n_chapters = 0;

  sortie_quick_table_init (&player->quick, game, NULL, seed);

  SortieTableHooks hooks = *player->quick.table.hooks;

  hooks.answer = answer;
  hooks.hear = hear;
  player->quick.table.hooks = &hooks;

  if (player->random_share == 0 && sortie_is_leader_game (game->rules))
    player->quick.table.foresee = sortie_autopilot_foresee;

  while (!sortie_game_is_over (game))
    {
      if (sortie_game_is_at_chapter (game) && ++n_chapters <= MOST_CHAPTERS)
        player->n_moves = 0;

      count_move (player, game->steps[game->n_steps - 1].kind.term->id);
      sortie_game_run_step (game, &player->quick.table);

      /* A tally may run past its range, since a save then holds the limit. */
      if (is_flawless && is_one_in (player, CHECK_ONE_IN)
          && sortie_position_find_flaw (game) != NULL)
        {
          write_and_reread_position (game);
          is_flawless = FALSE;
        }
    }

  if (sortie_position_find_flaw (game) != NULL || is_one_in (player, 4))
    write_and_reread_position (game);
}

void
play_on (SortieMatch *match, guint64 seed)
{
  static const int random_shares[] = { 0, 0, 5, 30, 100 };
  g_autofree Player *player = g_new0 (Player, 1);

  player->whims = sortie_random_apart_from (seed);
  player->random_share =
      random_shares[sortie_random_below (&player->whims, G_N_ELEMENTS (random_shares))];
  word_cards (player, sortie_match_get_game (match));
  play_in_match (player, match);

  g_autoptr (SortieGame) game = sortie_game_duplicate (sortie_match_get_game (match));

  sortie_game_restore (game, sortie_match_get_history (match)->step.position);
  play_to_the_end (player, game, seed);
}

SortieGame *
start_scenario (const SortieScenario *scenario, guint64 seed)
{
  const SortieRules *rules = scenario->rules;
  int length = 0;

  while (!rules->has_length (scenario->card, length))
    length++;

  return sortie_game_new (rules, scenario->content, scenario->card, length,
                          keep_affordable (scenario, length,
                                           choose_options (scenario, seed, (int)(seed % 5)),
                                           (guint)seed));
}

void
play_scenario (const SortieScenario *scenario, guint64 seed)
{
  g_autoptr (SortieGame) game = start_scenario (scenario, seed);
  g_autoptr (SortieMatch) match = sortie_match_new (game, seed, FALSE);

  play_on (match, seed);
}
