/* What the tests of the built-in packs share. */
#pragma once

#include "leader/campaign.h"

G_BEGIN_DECLS

#define HIGH (1U << SORTIE_ALTITUDE_HIGH)
#define LOW (1U << SORTIE_ALTITUDE_LOW)

/* The array @actual begins with the numbers that follow. */
#define ASSERT_INTS(actual, ...)                                                                   \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const int expected[] = { __VA_ARGS__ };                                                        \
    g_assert_cmpmem (actual, sizeof expected, expected, sizeof expected);                          \
  }                                                                                                \
  G_STMT_END

#define EACH_CARD(Type, card, kind)                                                                \
  for (const Type *(card) = card_after (kind, NULL); (card) != NULL;                               \
       (card) = card_after (kind, card))

/* Runs the tests that have been added, on the built-in cards of @game. */
int run_pack_tests (const SortieRules *game);

SortieCardList list (const SortieKind *kind);

/* The first card of @kind if @card is NULL, and NULL after the last. */
gconstpointer card_after (const SortieKind *kind, gconstpointer card);

/* A card that the rulebook names, and that says so. */
gconstpointer find (const SortieKind *kind, const char *id);
const SortieTargetCard *find_target (int number);
const SortieAircraftCard *find_aircraft (const char *id);

int count_pilots (const SortieAircraftCard *aircraft);

/* Sets of words: one word, and all those of @vocabulary that the game has. */
guint64 bit (guint value);
guint64 all_of (const SortieKind *vocabulary);

/* Tests that hold for either game. @data is a kind of card. */
void test_pilots_improve (void);
void test_no_two_alike (gconstpointer data);
void test_every_effect_is_used (void);
void test_every_sort_of_target_is_used (void);

/* Every campaign has all lengths, enough targets, and at least this many pilots. */
void test_campaigns_are_stocked (gconstpointer least_pilots);

G_END_DECLS
