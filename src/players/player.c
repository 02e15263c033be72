#include "players/player.h"

#include "players/contenders.h"
#include "players/players.h"

/* A quick table that keeps what a dilemma needs: the start of the step, and what has come since. */
typedef struct
{
  SortieQuickTable quick;
  SortieTableHooks plain; /* the quick table's own */
  const SortiePlayer *const *players;
  SortieWatchFunc hear;
  gpointer user_data;
  SortieGame *start;
  GArray *cues;
} Board;

gboolean
sortie_player_init (SortiePlayer *player, const char *id)
{
  *player = (SortiePlayer){ .answer = sortie_find_player (id) };

  return player->answer != NULL || g_str_equal (id, "advisor");
}

int
sortie_player_choose (const SortiePlayer *player,
                      const SortieDilemma *dilemma,
                      SortieRandom *random)
{
  if (player->answer != NULL)
    return (int)(player->answer (dilemma->game, &dilemma->question, random)
                 - sortie_question_get_action (&dilemma->question, 0));

  return sortie_advisor_choose (dilemma, &player->effort, sortie_random_below (random, G_MAXINT));
}

/* The answer, if it needs no search and so no dilemma; else NULL. */
static const SortieAction *
answer_at_once (const SortiePlayer *player,
                const SortieGame *game,
                const SortieQuestion *question,
                SortieRandom *random)
{
  if (player->answer != NULL)
    return player->answer (game, question, random);

  const SortieAction *habit = sortie_autopilot (game, question, random);
  int indexes[SORTIE_MAX_ACTIONS];

  return sortie_list_contenders (game, question, habit, indexes) == 0 ? habit : NULL;
}

void
sortie_player_answer (const SortiePlayer *player,
                      SortieMatch *match,
                      SortieEntryKind by,
                      SortieRandom *random)
{
  const SortieQuestion *question = sortie_match_get_question (match);
  const SortieAction *action =
      answer_at_once (player, sortie_match_get_game (match), question, random);

  if (action == NULL)
    {
      g_autoptr (SortieDilemma) dilemma = sortie_dilemma_new (match);

      action =
          sortie_question_get_action (question, sortie_player_choose (player, dilemma, random));
    }

  sortie_match_choose (match, action, by);
}

static int
note (Board *board, int cue)
{
  if (board->start != NULL)
    g_array_append_val (board->cues, cue);

  return cue;
}

static const SortieAction *
answer (SortieTable *table, const SortieQuestion *question)
{
  Board *board = (Board *)table;
  const SortiePlayer *player = board->players[question->seat % 2];
  const SortieAction *action = answer_at_once (player, table->game, question, &board->quick.whims);

  if (action == NULL)
    {
      g_autoptr (SortieDilemma) dilemma =
          sortie_dilemma_new_at (table->game, question, board->start, board->cues);

      action = sortie_question_get_action (
          question, sortie_player_choose (player, dilemma, &board->quick.whims));
    }

  note (board, (int)(action - sortie_question_get_action (question, 0)));

  return action;
}

static void
throw_dice (SortieTable *table, SortieRoll *roll)
{
  Board *board = (Board *)table;

  board->plain.throw_dice (table, roll);

  for (int i = 0; i < roll->n_dice && !roll->fixed; i++)
    note (board, roll->dice[i]);
}

static int
pick_one (SortieTable *table, SortiePick pick, const SortieRef *candidates, int n_candidates)
{
  Board *board = (Board *)table;

  return note (board, board->plain.pick (table, pick, candidates, n_candidates));
}

static void
pass_on (SortieTable *table, const SortieEvent *event)
{
  Board *board = (Board *)table;

  board->hear (event, table->game, board->user_data);
}

void
sortie_players_play (const SortiePlayer *const players[2],
                     SortieGame *game,
                     guint64 seed,
                     SortieWatchFunc hear,
                     gpointer user_data)
{
  const SortieTableHooks hooks = { answer, throw_dice, pick_one, hear != NULL ? pass_on : NULL };
  gboolean searches = players[0]->answer == NULL || players[1]->answer == NULL;
  g_autoptr (SortieGame) start = searches ? sortie_game_duplicate (game) : NULL;
  g_autoptr (GArray) cues = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree Board *board = g_new (Board, 1);

  sortie_quick_table_init (&board->quick, game, NULL, seed);
  board->plain = *board->quick.table.hooks;
  board->quick.table.hooks = &hooks;
  board->players = players;
  board->hear = hear;
  board->user_data = user_data;
  board->start = start;
  board->cues = cues;

  if (players[0]->answer == sortie_autopilot && players[1]->answer == sortie_autopilot)
    board->quick.table.foresee = sortie_autopilot_foresee;

  while (!sortie_game_is_over (game))
    {
      if (searches)
        {
          sortie_game_copy (start, game);
          g_array_set_size (cues, 0);
        }

      sortie_game_run_step (game, &board->quick.table);
    }
}
