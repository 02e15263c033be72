#include "pack-test.h"

#include "files/library.h"
#include "leader/effects.h"

static const SortieRules *rules;
static SortieContent *content;

SortieCardList
list (const SortieKind *kind)
{
  return sortie_content_list (content, kind);
}

gconstpointer
card_after (const SortieKind *kind, gconstpointer card)
{
  SortieCardList all = list (kind);

  for (int i = 0; i < all.n_cards; i++)
    if (card == NULL || (i > 0 && all.cards[i - 1] == card))
      return all.cards[i];

  return NULL;
}

gconstpointer
find (const SortieKind *kind, const char *id)
{
  const SortieCard *card = sortie_content_find (content, kind, id);

  if (card == NULL)
    g_error ("There is no %s \"%s\"", kind->id, id);
  g_assert_cmpint (card->origin, ==, SORTIE_ORIGIN_RULEBOOK);

  return card;
}

const SortieTargetCard *
find_target (int number)
{
  EACH_CARD (SortieTargetCard, target, &sortie_target_cards)
    if (target->number == number)
      return find (&sortie_target_cards, target->card.term.id);

  g_error ("There is no target %d", number);
}

const SortieAircraftCard *
find_aircraft (const char *id)
{
  return find (&sortie_aircraft_cards, id);
}

int
count_pilots (const SortieAircraftCard *aircraft)
{
  int n_pilots = 0;

  EACH_CARD (SortiePilotCard, pilot, &sortie_pilot_cards)
    n_pilots += pilot->aircraft == aircraft && sortie_pilot_card_is_regular (pilot);

  return n_pilots;
}

guint64
bit (guint value)
{
  return (guint64)1 << value;
}

guint64
all_of (const SortieKind *vocabulary)
{
  guint64 words = 0;

  for (int i = 0; i < vocabulary->n_terms; i++)
    if (sortie_rules_have (rules, vocabulary->terms[i].only))
      words |= bit (i);

  return words;
}

void
test_pilots_improve (void)
{
  EACH_CARD (SortiePilotCard, pilot, &sortie_pilot_cards)
    for (int rank = 1; rank < pilot->n_levels; rank++)
      {
        const SortieLevel *was = &pilot->levels[rank - 1];
        const SortieLevel *now = &pilot->levels[rank];

        g_assert_cmpint (now->okay.max_stress, >, was->okay.max_stress);
        g_assert_cmpint (now->okay.air, >=, was->okay.air);
        g_assert_cmpint (now->okay.ground, >=, was->okay.ground);
        g_assert_cmpint (now->okay.fast, >=, was->okay.fast);
        g_assert_cmpint (now->cool, >=, was->cool);
        g_assert_cmpint (now->awareness, >=, was->awareness);
        g_assert_cmpint (now->spirit, >=, was->spirit);
      }
}

typedef struct
{
  const SortieLayout *layout;
  gconstpointer a;
  gconstpointer b;
} Pair;

/* Compares one field of a pair of records. The records nested in it are added to @pairs. */
static gboolean
field_plays_alike (const SortieField *field, Pair pair, GArray *pairs)
{
  int count = sortie_field_count (field, pair.a);

  if (field->type == SORTIE_FIELD_TEXT || g_str_equal (field->name, "number"))
    return TRUE;
  if (field->type != SORTIE_FIELD_RECORD)
    return sortie_field_equal (field, pair.a, pair.b);

  for (int i = 0; i < count; i++)
    g_array_append_vals (pairs,
                         &(Pair){ field->layout, sortie_field_locate (field, pair.a, i),
                                  sortie_field_locate (field, pair.b, i) },
                         1);

  return count == sortie_field_count (field, pair.b);
}

/* Whether two cards are alike in all that a rule reads. */
static gboolean
play_alike (Pair cards)
{
  g_autoptr (GArray) pairs = g_array_new (FALSE, FALSE, sizeof (Pair));

  g_array_append_val (pairs, cards);

  for (guint i = 0; i < pairs->len; i++)
    {
      Pair pair = g_array_index (pairs, Pair, i);

      for (int j = 0; j < pair.layout->n_fields; j++)
        if (!field_plays_alike (&pair.layout->fields[j], pair, pairs))
          return FALSE;
    }

  return TRUE;
}

void
test_no_two_alike (gconstpointer data)
{
  const SortieKind *kind = data;

  EACH_CARD (SortieCard, card, kind)
    {
      int n_alike = 0;

      EACH_CARD (SortieCard, other, kind)
        n_alike += play_alike ((Pair){ kind->layout, card, other });

      /* Each card is like itself. */
      if (n_alike != 1)
        g_test_fail_printf ("%d cards play like \"%s\"", n_alike, card->term.id);
    }
}

/* Sets of the words that cards use. */
typedef struct
{
  guint64 kinds;
  guint64 whos;
  guint64 wheres;
  guint64 provisos;
  guint64 lists;
} Usage;

static void
note_effects (Usage *usage, const SortieEffects *effects, SortieEffectList place)
{
  for (int i = 0; effects != NULL && i < effects->n_effects; i++)
    {
      usage->kinds |= bit (effects->effects[i].kind);
      usage->whos |= bit (effects->effects[i].who);
      usage->wheres |= bit (effects->effects[i].where);
      usage->provisos |= effects->effects[i].provisos;
      usage->lists |= bit (place);
    }
}

static void
note_cards (Usage *usage, const SortieKind *kind)
{
  EACH_CARD (SortieCard, card, kind)
    for (int place = 0; place < sortie_effect_lists.n_terms; place++)
      note_effects (usage, sortie_card_get_effects (card, place), place);
}

/* A space that only sets the number of draws uses its track too. */
static void
note_tracks (Usage *usage, const SortieSheet *sheet)
{
  for (SortieTrack track = 0; track < SORTIE_N_TRACKS; track++)
    for (int i = 0; i < sortie_sheet_count_spaces (sheet, track); i++)
      {
        usage->lists |= bit (sortie_track_get_list (track));
        note_effects (usage, &sheet->tracks[track].spaces[i].effects,
                      sortie_track_get_list (track));
      }
}

void
test_every_effect_is_used (void)
{
  Usage usage = { 0 };

  note_cards (&usage, &sortie_event_cards);
  g_assert_cmpint (__builtin_popcountll (usage.kinds), >=, 15);

  for (const SortieKind *const *kind = rules->card_kinds; *kind != NULL; kind++)
    note_cards (&usage, *kind);

  EACH_CARD (SortieSheet, sheet, &sortie_sheets)
    note_tracks (&usage, sheet);

  g_assert_cmphex (usage.kinds, ==, all_of (&sortie_effect_kinds));
  g_assert_cmphex (usage.whos, ==, all_of (&sortie_whos));
  g_assert_cmphex (usage.wheres, ==, all_of (&sortie_wheres));
  g_assert_cmphex (usage.provisos, ==, all_of (&sortie_provisos));
  g_assert_cmphex (usage.lists, ==, all_of (&sortie_effect_lists));
}

void
test_campaigns_are_stocked (gconstpointer least_pilots)
{
  EACH_CARD (SortieSheet, sheet, &sortie_sheets)
    {
      int n_pilots = 0;
      int n_targets = 0;

      EACH_CARD (SortiePilotCard, pilot, &sortie_pilot_cards)
        n_pilots += sortie_sheet_allows_aircraft (sheet, pilot->aircraft)
                    && sortie_pilot_card_is_regular (pilot);
      EACH_CARD (SortieTargetCard, target, &sortie_target_cards)
        n_targets += sortie_sheet_find_place (sheet, target, NULL) != NULL;

      g_assert_cmpint (sheet->n_durations, ==, SORTIE_N_LENGTHS);
      g_assert_cmpint (n_pilots, >=, GPOINTER_TO_INT (least_pilots));

      /* Even a squadron that destroys two targets every day has some left. */
      int most = 2 * sortie_sheet_find_duration (sheet, SORTIE_LENGTH_LONG)->days;

      g_assert_cmpint (n_targets, >, most);
    }
}

void
test_every_sort_of_target_is_used (void)
{
  guint64 traits = 0;
  guint64 objectives = 0;

  EACH_CARD (SortieTargetCard, target, &sortie_target_cards)
    {
      int n_decks = 0;

      EACH_CARD (SortieSheet, sheet, &sortie_sheets)
        n_decks += sortie_sheet_find_place (sheet, target, NULL) != NULL;

      g_assert_cmpint (n_decks, >, 0);
      traits |= target->traits;
      objectives |= bit (target->objective);
    }

  g_assert_cmphex (traits, ==, all_of (&sortie_target_traits));
  g_assert_cmphex (objectives, ==, all_of (&sortie_objectives));
}

int
run_pack_tests (const SortieRules *game)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SortieLibrary) library = sortie_library_load (NULL, &error);

  g_assert_no_error (error);
  rules = game;
  content = sortie_library_get_content (library, rules);

  return g_test_run ();
}
