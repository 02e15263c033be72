#include "seeds.h"

#include "core/correction.h"
#include "files/export.h"
#include "files/games.h"
#include "files/save.h"
#include "files/writer.h"
#include "leader/sheet.h"
#include "mustangs/cards.h"
#include "play-on.h"
#include "players/players.h"

#define DAYS 2
#define PLACES_PER_ZONE 1

/* Of each kind of card that a campaign has many of. */
#define SAMPLE_SIZE 7

/* A save's history starts anew after so many answers. */
#define MOST_ANSWERS 8

static GPtrArray *
new_seeds (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify)g_bytes_unref);
}

static SortieSheet *
cut_sheet (SortieContent *content, const SortieSheet *whole, guint turn)
{
  SortieSheet *sheet =
      (SortieSheet *)sortie_content_add (content, &sortie_sheets, whole->card.term.id);

  *sheet = *whole;
  sheet->card.text = sheet->summary = NULL;
  sheet->n_landmarks = 0;
  sheet->n_durations = 1;
  sheet->durations[0].days = DAYS;
  sheet->durations[0].so += 40;
  sheet->durations[0].n_mix = SORTIE_N_RANKS;
  memcpy (sheet->durations[0].mix, (SortieMix){ 1, 0, 2, 1 }, sizeof (SortieMix));

  for (SortieZone *zone = sheet->zones; zone < sheet->zones + sheet->n_zones; zone++)
    {
      zone->places[0] = zone->places[turn % zone->n_places];
      zone->n_places = PLACES_PER_ZONE;
    }

  if (whole->opponent != NULL)
    sheet->opponent = cut_sheet (content, whole->opponent, turn);

  return sheet;
}

static MustangsScenario *
cut_scenario (SortieContent *content, const MustangsScenario *whole)
{
  MustangsScenario *scenario = (MustangsScenario *)sortie_content_add (
      content, &mustangs_scenario_cards, whole->card.term.id);

  *scenario = *whole;
  scenario->days[0] = DAYS;
  scenario->parts = MIN (whole->parts, 1);
  scenario->n_missions = MIN (whole->n_missions, 2);

  return scenario;
}

/* Cards of one sort can stand in for each other. */
static int
get_sort (const SortieCard *card)
{
  const SortiePilotCard *pilot = sortie_ref_get_card (sortie_ref_card (card), &sortie_pilot_cards);
  int sort = sortie_card_serves (card, SORTIE_SIDE_JAPAN);

  if (card->term.kind == &mustangs_fighter_cards)
    return ((const MustangsFighter *)card)->side;
  if (pilot != NULL)
    sort += 2 * (int)pilot->aircraft->role + 16 * sortie_pilot_card_count_ranks (pilot);

  return sort;
}

static int
get_sample_size (const SortieCard *card)
{
  const SortieKind *kind = card->term.kind;
  const SortiePilotCard *pilot = sortie_ref_get_card (sortie_ref_card (card), &sortie_pilot_cards);

  if (pilot != NULL)
    return sortie_pilot_card_is_regular (pilot) && pilot->aircraft->role == SORTIE_ROLE_TACTICAL
               ? SAMPLE_SIZE - 2
               : 1;
  if (kind == &sortie_event_cards || kind == &mustangs_fighter_cards)
    return SAMPLE_SIZE;

  return kind == &sortie_skill_cards || kind == &sortie_zampolit_cards ? 3 : G_MAXINT;
}

typedef struct
{
  const SortieContent *whole;
  guint turn;
} Sample;

static gboolean
is_in_sample (const SortieCard *card, gconstpointer data)
{
  const Sample *sample = data;
  SortieCardList list = sortie_content_list (sample->whole, card->term.kind);
  int size = get_sample_size (card);
  guint place = 0;
  guint count = 1;

  if (size == G_MAXINT)
    return TRUE;

  for (int i = 0; i < list.n_cards; i++)
    if (list.cards[i] == card)
      place = count - 1;
    else
      count += get_sort (list.cards[i]) == get_sort (card);

  return (place + sample->turn) % count * size % count < (guint)size || count <= (guint)size;
}

static gboolean
is_no_scenario (const SortieCard *card, gconstpointer rules)
{
  return card->term.kind != ((const SortieRules *)rules)->scenarios;
}

static GBytes *
write_pack (const SortieRules *rules, const SortieContent *content)
{
  SortieWriter *writer = sortie_writer_new (rules);

  sortie_writer_open (writer, sortie_file_type_get_root (SORTIE_FILE_PACK));
  sortie_writer_add_attribute (writer, "format", G_STRINGIFY (SORTIE_FORMAT));
  sortie_writer_add_attribute (writer, "game", rules->id);

  for (const SortieKind *const *kind = rules->card_kinds; *kind != NULL; kind++)
    {
      SortieCardList list = sortie_content_list (content, *kind);
      SortieForm form = sortie_form_of_card (*kind, SORTIE_FILE_PACK);

      for (int i = 0; i < list.n_cards; i++)
        sortie_writer_write (writer, (*kind)->id, &form, list.cards[i]);
    }

  return sortie_writer_finish (writer);
}

/* Each @turn has other targets, pilots and events. */
static GBytes *
cut_pack (const SortieScenario *scenario, guint turn)
{
  const SortieRules *rules = scenario->rules;
  g_autoptr (SortieContent) content =
      sortie_content_new_subset (scenario->content, is_no_scenario, rules);
  const SortieCard *card = scenario->card;

  if (sortie_is_leader_game (rules))
    card = &cut_sheet (content, (const SortieSheet *)card, turn)->card;
  else
    card = &cut_scenario (content, (const MustangsScenario *)card)->card;

  g_autoptr (SortieContent) used = sortie_content_new_subset (content, rules->uses_card, card);
  g_autoptr (SortieContent) sample =
      sortie_content_new_subset (used, is_in_sample, &(Sample){ used, turn });

  return write_pack (rules, sample);
}

GPtrArray *
make_pack_seeds (void)
{
  g_autoptr (SortieLibrary) library = sortie_library_load (NULL, NULL);
  const GPtrArray *scenarios = sortie_library_get_scenarios (library);
  GPtrArray *seeds = new_seeds ();

  for (guint i = 0; i < scenarios->len; i++)
    g_ptr_array_add (seeds, cut_pack (scenarios->pdata[i], i));

  return seeds;
}

static void
add_saves (GPtrArray *seeds, const SortieScenario *scenario, guint64 seed, GHashTable *asked)
{
  g_autoptr (SortieGame) game = start_scenario (scenario, seed);
  g_autoptr (SortieMatch) match = sortie_match_new (game, seed, TRUE);
  SortieRandom whims = sortie_random_apart_from (seed);
  const SortieQuestion *question;

  for (int n_answers = 1; (question = sortie_match_get_question (match)) != NULL; n_answers++)
    {
      SortiePlayerFunc player =
          sortie_random_below (&whims, 10) == 0 ? sortie_random_player : sortie_autopilot;

      if (g_hash_table_add (asked, g_strdup_printf ("%s %d %d", game->rules->id,
                                                    sortie_game_has_seats (game), question->kind)))
        g_ptr_array_add (seeds, sortie_save_serialize (match));

      sortie_match_choose (match, player (sortie_match_get_game (match), question, &whims),
                           SORTIE_ENTRY_ANSWER);

      if (n_answers >= MOST_ANSWERS && sortie_match_can_correct (match))
        {
          sortie_game_restore (game, sortie_match_get_history (match)->step.position);
          sortie_match_free (match);
          match = sortie_match_new (game, whims.n_used, TRUE);
          n_answers = 0;
        }
    }
}

GPtrArray *
make_save_seeds (void)
{
  g_autoptr (GPtrArray) packs = make_pack_seeds ();
  g_autoptr (GHashTable) asked = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *seeds = new_seeds ();

  for (guint i = 0; i < packs->len; i++)
    {
      g_autofree char *text =
          g_strndup (g_bytes_get_data (packs->pdata[i], NULL), g_bytes_get_size (packs->pdata[i]));
      g_autoptr (GError) error = NULL;
      g_autoptr (SortieLibrary) library =
          sortie_library_parse ((const char *[]){ text, NULL }, &error);

      g_assert_no_error (error);
      add_saves (seeds, sortie_library_get_scenarios (library)->pdata[0], i, asked);
    }

  return seeds;
}

static gboolean
is_the_card (const SortieCard *card, gconstpointer wanted)
{
  return card == wanted;
}

GPtrArray *
make_csv_seeds (void)
{
  g_autoptr (SortieLibrary) library = sortie_library_load (NULL, NULL);
  GPtrArray *seeds = new_seeds ();

  for (const SortieRules *const *rules = sortie_games; *rules != NULL; rules++)
    for (const SortieKind *const *kind = (*rules)->card_kinds; *kind != NULL; kind++)
      {
        SortieContent *content = sortie_library_get_content (library, *rules);
        SortieCardList list = sortie_content_list (content, *kind);
        g_autoptr (SortieContent) one =
            sortie_content_new_subset (content, is_the_card, list.cards[list.n_cards / 2]);

        g_ptr_array_add (seeds, sortie_export_content (*rules, *kind, one));
      }

  return seeds;
}
