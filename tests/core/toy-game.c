#include "toy-game.h"

#define N_DAYS 3
#define MAX_STAKE 3
#define WINNING_ROLL 7

enum
{
  VERB_DONE,
  VERB_ADD,
  VERB_ROLL,
  VERB_DRAW,
  VERB_WISH,
};

enum
{
  STEP_DAY,
  STEP_STAKE,
  STEP_PLAY,
};

enum
{
  WORD_PLAIN,
  WORD_LOSS,
  WORD_WIN,
};

extern const SortieKind toy_questions, toy_verbs, toy_steps, toy_words;

SORTIE_DEFINE_VOCABULARY (toy_questions,
                          "question",
                          { &toy_questions, "stake" },
                          { &toy_questions, "play" },
                          { &toy_questions, "luck" });
SORTIE_DEFINE_VOCABULARY (toy_verbs,
                          "verb",
                          { &toy_verbs, "done" },
                          { &toy_verbs, "add" },
                          { &toy_verbs, "roll" },
                          { &toy_verbs, "draw" },
                          { &toy_verbs, "wish" });
SORTIE_DEFINE_VOCABULARY (
    toy_steps, "step", { &toy_steps, "day" }, { &toy_steps, "stake" }, { &toy_steps, "play" });
SORTIE_DEFINE_VOCABULARY (
    toy_words, "word", { &toy_words, "plain" }, { &toy_words, "loss" }, { &toy_words, "win" });

static const SortieLayout card_layout = { sizeof (SortieCard) };
static const SortieKind toy_cards = { "card", .layout = &card_layout };

G_DEFINE_FINAL_TYPE (ToyPurse, toy_purse, SORTIE_TYPE_PIECE)

static const SortieField purse_fields[] = {
  { SORTIE_ONE (ToyPurse, day, "day", INT), .max = N_DAYS },
  { SORTIE_ONE (ToyPurse, stake, "stake", INT), .max = MAX_STAKE },
  { SORTIE_ONE (ToyPurse, coins, "coins", INT), .max = 99 },
  { SORTIE_BAG (ToyPurse, deck, "deck", &toy_cards) },
};
static SORTIE_DEFINE_LAYOUT (purse_layout, ToyPurse, purse_fields);

static void
toy_purse_class_init (ToyPurseClass *purse_class)
{
  sortie_piece_class_set_layout (SORTIE_PIECE_CLASS (purse_class), &purse_layout);
}

static void
toy_purse_init (ToyPurse *purse)
{
}

static SortieRef
word (int value)
{
  return sortie_ref_word (&toy_words, value);
}

static void
step_day (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  ToyPurse *purse = game->root;

  purse->day++;
  purse->stake = 0;
  SORTIE_TELL (table, WORD_PLAIN, .amount = purse->day);
  sortie_game_queue (game, STEP_STAKE);
  sortie_game_queue (game, STEP_PLAY);
}

static void
step_stake (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  ToyPurse *purse = game->root;
  SortieQuestion *question =
      sortie_table_pose (table, TOY_QUESTION_STAKE, SORTIE_NOTHING, SORTIE_NOTHING);

  SORTIE_OFFER (question, VERB_DONE);
  SORTIE_OFFER (question, VERB_ADD, .refusal = purse->stake == MAX_STAKE);

  if (sortie_table_ask (table).verb == VERB_ADD)
    {
      purse->stake++;
      sortie_game_repeat (game, step);
    }
}

/* One die for each coin; a wish gives that coin the better of two. */
static void
roll_for_stake (ToyPurse *purse, SortieTable *table)
{
  for (int i = 0; i < purse->stake; i++)
    {
      SortieQuestion *question =
          sortie_table_pose (table, TOY_QUESTION_LUCK, SORTIE_NOTHING, SORTIE_NOTHING);
      SortieRoll roll;

      sortie_roll_init (&roll, word (WORD_PLAIN), SORTIE_NOTHING, SORTIE_NOTHING, word (WORD_LOSS));
      sortie_roll_add_band (&roll, WINNING_ROLL, word (WORD_WIN), 1);
      roll.counts_hits = TRUE;
      roll.more_follow = i + 1 < purse->stake;

      question->refines = TRUE;
      SORTIE_OFFER (question, VERB_ROLL, .rolls = TRUE);
      SORTIE_OFFER (question, VERB_WISH, .rolls = TRUE);

      if (sortie_table_ask (table).verb == VERB_WISH)
        sortie_roll_keep_one_of_two (&roll, SORTIE_KEEP_HIGHEST);

      sortie_table_roll (table, &roll);
      purse->coins += roll.hits;
    }
}

static void
step_play (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  ToyPurse *purse = game->root;
  SortieQuestion *question =
      sortie_table_pose (table, TOY_QUESTION_PLAY, SORTIE_NOTHING, SORTIE_NOTHING);

  SORTIE_OFFER (question, VERB_DONE);
  SORTIE_OFFER (question, VERB_DRAW);
  SORTIE_OFFER (question, VERB_ROLL, .refusal = purse->stake == 0, .rolls = TRUE);

  int verb = sortie_table_ask (table).verb;

  if (verb == VERB_ROLL)
    roll_for_stake (purse, table);

  if (verb == VERB_DRAW)
    {
      SortieRef card = sortie_ref_card (sortie_table_draw (table, &purse->deck));

      SORTIE_TELL (table, WORD_PLAIN, card);
    }

  if (purse->day < N_DAYS)
    sortie_game_queue (game, STEP_DAY);
  else
    sortie_game_end (game, purse->coins > 0 ? WORD_WIN : WORD_LOSS);
}

static gboolean
uses_card (const SortieCard *card, gconstpointer scenario)
{
  return TRUE;
}

static void
build (SortieGame *game)
{
  game->root = sortie_game_add_piece (game, "purse", g_object_new (TOY_TYPE_PURSE, NULL));
}

static void
begin (SortieGame *game, const SortieCard *scenario, int length)
{
  SortieCardList cards = sortie_content_list (game->content, &toy_cards);

  for (int i = 0; i < cards.n_cards; i++)
    sortie_bag_add (&TOY_PURSE (game->root)->deck, cards.cards[i]);

  sortie_game_queue (game, STEP_DAY);
}

SortieGame *
toy_game_new (void)
{
  static const SortieStepRule step_rules[] = {
    [STEP_DAY] = { step_day, .opens_chapter = TRUE },
    [STEP_STAKE] = { step_stake },
    [STEP_PLAY] = { step_play },
  };
  static const SortieRules rules = {
    .id = "toy",
    .lengths = &toy_words,
    .results = &toy_words,
    .questions = &toy_questions,
    .verbs = &toy_verbs,
    .events = &toy_words,
    .steps = &toy_steps,
    .step_rules = step_rules,
    .uses_card = uses_card,
    .build = build,
    .begin = begin,
  };
  g_autoptr (SortieContent) content = sortie_content_new ();
  const SortieCard *ace = sortie_content_add (content, &toy_cards, "ace");

  sortie_content_add (content, &toy_cards, "king");
  sortie_content_add (content, &toy_cards, "queen");

  return sortie_game_new (&rules, content, ace, WORD_PLAIN, 0);
}
