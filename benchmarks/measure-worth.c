/* For worth.py: plays a Leader campaign on autopilot, and prints as JSON each game's VP and how
 * often each aircraft type, weapon and skill was on offer and taken. One card can be withheld from
 * the autopilot, or forced on it. */
#include "cli/json.h"
#include "cli/resolve.h"
#include "players/decision.h"
#include "players/players.h"

/* An occasion is a flight for a weapon, and a whole game for the other cards. */
typedef struct
{
  gboolean offered; /* on the present occasion */
  gboolean taken;
  int n_offered;
  int n_taken;
} Tally;

typedef enum
{
  TREATMENT_WITHHELD,
  TREATMENT_FORCED,  /* a weapon only where the autopilot sees some use for it, or room is left */
  TREATMENT_IMPOSED, /* even where it sees none */
} Treatment;

typedef struct
{
  SortieQuickTable quick;
  SortieTableHooks hooks;
  GHashTable *tallies; /* by SortieCard */

  const char *card_id; /* of the card on trial, or NULL */
  Treatment treatment;
  int seat; /* the first that is offered it, or -1 */
  SortieQuestion narrowed;
} Study;

/* The aircraft type, weapon or skill that @action takes, or NULL. */
static const SortieCard *
get_card (const SortieAction *action)
{
  if (action->verb == SORTIE_VERB_LOAD || action->verb == SORTIE_VERB_TRAIN)
    return (const SortieCard *)action->object.term;
  if (action->verb == SORTIE_VERB_RECRUIT)
    return &((const SortiePilotCard *)action->subject.term)->aircraft->card;

  return NULL;
}

static gboolean
is_on_trial (const Study *study, const SortieCard *card)
{
  return card != NULL && g_strcmp0 (card->term.id, study->card_id) == 0;
}

static Tally *
get_tally (const Study *study, const SortieCard *card)
{
  Tally *tally = g_hash_table_lookup (study->tallies, card);

  if (tally == NULL)
    {
      tally = g_new0 (Tally, 1);
      g_hash_table_insert (study->tallies, (gpointer)card, tally);
    }

  return tally;
}

static void
end_occasion (const Study *study, gboolean weapons_only)
{
  GHashTableIter iter;
  const SortieCard *card;
  Tally *tally;

  g_hash_table_iter_init (&iter, study->tallies);

  while (g_hash_table_iter_next (&iter, (gpointer *)&card, (gpointer *)&tally))
    if (!weapons_only || card->term.kind == &sortie_weapon_cards)
      *tally = (Tally){ .n_offered = tally->n_offered + tally->offered,
                        .n_taken = tally->n_taken + tally->taken };
}

/* Starts a copy of @question without any action. */
static SortieQuestion *
narrow (Study *study, const SortieQuestion *question)
{
  memcpy (&study->narrowed, question, G_STRUCT_OFFSET (SortieQuestion, slots));
  study->narrowed.n_actions = 0;

  return &study->narrowed;
}

/* The autopilot's next best answer. A place that no other type can fill goes to the card. */
static const SortieAction *
withhold (Study *study, const SortieQuestion *question, const SortieAction *choice)
{
  if (!is_on_trial (study, get_card (choice)))
    return choice;

  SortieQuestion *others = narrow (study, question);

  SORTIE_EACH_ACTION (action, question)
    if (!is_on_trial (study, get_card (action)))
      sortie_question_offer (others, action);

  const SortieAction *next =
      others->n_actions > 0 ? sortie_autopilot (study->quick.table.game, others, NULL) : choice;

  return choice->verb == SORTIE_VERB_RECRUIT && next->verb != choice->verb ? choice : next;
}

/* A type gets the first Average place, a weapon the first load, and a skill the first purchase. */
static gboolean
can_replace (const SortieAction *action, const SortieAction *choice)
{
  if (action->verb == SORTIE_VERB_RECRUIT)
    return choice->verb == action->verb && sortie_ref_equal (action->object, choice->object)
           && sortie_ref_get_value (choice->object) <= SORTIE_RANK_AVERAGE;

  return action->verb == SORTIE_VERB_TRAIN || choice->verb == SORTIE_VERB_LOAD
         || choice->verb == SORTIE_VERB_DONE;
}

/* The autopilot says who gets the card, as if it were free. It is then paid for as usual. */
static const SortieAction *
force (Study *study, const SortieQuestion *question, const SortieAction *choice)
{
  SortieQuestion *ways = narrow (study, question);

  SORTIE_EACH_ACTION (action, question)
    if (is_on_trial (study, get_card (action)) && !get_tally (study, get_card (action))->taken
        && can_replace (action, choice))
      SORTIE_OFFER (ways, action->verb, action->subject, action->object);

  if (ways->n_actions == 0)
    return choice;

  if (choice->verb == SORTIE_VERB_LOAD && study->treatment == TREATMENT_FORCED)
    SORTIE_OFFER (ways, SORTIE_VERB_DONE);

  const SortieAction *way = sortie_autopilot (study->quick.table.game, ways, NULL);

  return way->verb == SORTIE_VERB_DONE
             ? choice
             : sortie_question_find (question, sortie_question_get_action_id (ways, way).text);
}

static void
note_offers (Study *study, const SortieQuestion *question)
{
  const SortieCard *last = NULL;

  SORTIE_EACH_ACTION (action, question)
    {
      const SortieCard *card = get_card (action);

      if (card == NULL || card == last)
        continue;

      last = card;
      get_tally (study, card)->offered = TRUE;

      if (study->seat < 0 && is_on_trial (study, card))
        study->seat = question->seat;
    }
}

static const SortieAction *
answer (SortieTable *table, const SortieQuestion *question)
{
  Study *study = (Study *)table;
  const SortieAction *choice = sortie_autopilot (table->game, question, NULL);

  note_offers (study, question);

  if (question->seat == study->seat)
    choice = (study->treatment == TREATMENT_WITHHELD ? withhold : force) (study, question, choice);

  if (get_card (choice) != NULL)
    get_tally (study, get_card (choice))->taken = TRUE;
  if (question->kind == SORTIE_QUESTION_FLIGHT && choice->verb == SORTIE_VERB_DONE)
    end_occasion (study, TRUE);

  return choice;
}

/* Returns the VP, which for two players are Japan's lead. */
static int
play (Study *study, SortieGame *game, guint64 seed)
{
  sortie_quick_table_init (&study->quick, game, NULL, seed);
  study->hooks = *study->quick.table.hooks;
  study->hooks.answer = answer;
  study->quick.table.hooks = &study->hooks;

  while (!sortie_game_is_over (game))
    sortie_game_run_step (game, &study->quick.table);

  end_occasion (study, FALSE);

  return game->rules->get_score (game).vp;
}

static void
add_tally (gpointer key, gpointer value, gpointer user_data)
{
  const SortieCard *card = key;
  const Tally *tally = value;
  JsonBuilder *builder = user_data;

  json_builder_begin_object (builder);
  sortie_json_set_string (builder, "kind", card->term.kind->id);
  sortie_json_set_string (builder, "id", card->term.id);
  sortie_json_set_int (builder, "offered", tally->n_offered);
  sortie_json_set_int (builder, "taken", tally->n_taken);
  json_builder_end_object (builder);
}

static gboolean
measure (const SortieArguments *arguments, GError **error)
{
  guint64 n_games = 1;
  guint64 seed = 0;

  if (!sortie_parse_number ("games", arguments->games, 1, G_MAXINT, &n_games, error)
      || !sortie_resolve_seed (arguments, &seed, error))
    return FALSE;

  g_autoptr (SortieGame) start = sortie_resolve_start (arguments, error);

  if (start == NULL)
    return FALSE;

  g_autoptr (SortieGame) game = sortie_game_duplicate (start);
  g_autoptr (GHashTable) tallies = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autofree Study *study = g_new0 (Study, 1);
  const char *treatment = arguments->operands[1];

  study->tallies = tallies;
  study->card_id = treatment != NULL ? arguments->operands[2] : NULL;
  study->treatment = g_strcmp0 (treatment, "forced") == 0    ? TREATMENT_FORCED
                     : g_strcmp0 (treatment, "imposed") == 0 ? TREATMENT_IMPOSED
                                                             : TREATMENT_WITHHELD;
  study->seat = -1;

  json_builder_begin_object (builder);
  sortie_json_open_array (builder, "vp");

  for (guint64 i = 0; i < n_games; i++)
    {
      sortie_game_copy (game, start);
      json_builder_add_int_value (builder, play (study, game, seed + i));
    }

  json_builder_end_array (builder);
  sortie_json_set_int (builder, "seat", study->seat);
  sortie_json_open_array (builder, "cards");
  g_hash_table_foreach (tallies, add_tally, builder);
  json_builder_end_array (builder);
  json_builder_end_object (builder);
  sortie_json_print (builder, TRUE);

  return TRUE;
}

int
main (int argc, char **argv)
{
  static const SortieCommand command = {
    "measure-worth",
    measure,
    "CAMPAIGN [withheld|forced|imposed CARD]",
    .min_operands = 1,
    .max_operands = 3,
    .flags = { "length", "games", "seed", "pack" },
    .summary = "Count which cards the autopilot takes",
  };
  g_auto (SortieArguments) arguments = { NULL };
  g_autoptr (GError) error = NULL;

  if (sortie_arguments_parse (&arguments, &command, argv, &error) && measure (&arguments, &error))
    return 0;

  g_printerr ("%s\n", error->message);

  return 1;
}
