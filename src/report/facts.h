/* Private to report/: how a card's facts are listed. */
#pragma once

#include "leader/charts.h"
#include "report/cards.h"
#include "report/phrases.h"

G_BEGIN_DECLS

typedef struct
{
  GArray *list; /* of SortieFact */
  const SortieCard *card;
} SortieFacts;

typedef struct
{
  const SortieKind *kind;
  void (*list) (SortieFacts *facts, gconstpointer card);
} SortieLister;

/* Each ends with an empty one. A kind that holds only effects or a name needs none. */
extern const SortieLister sortie_zero_listers[];
extern const SortieLister sortie_fulcrum_listers[];
extern const SortieLister sortie_mustangs_listers[];

/* Takes over @value. A fact with an empty one is left out. */
void sortie_facts_take (SortieFacts *facts, const char *label, char *value);

void sortie_facts_add_text (SortieFacts *facts, const char *label, const char *text);
void sortie_facts_add_number (SortieFacts *facts, const char *label, int number);
void sortie_facts_add_years (SortieFacts *facts, int first, int last);
void sortie_facts_add_modifier (SortieFacts *facts, const char *label, int number);

/* A modifier, unless it is 0. */
void sortie_facts_add_bonus (SortieFacts *facts, const char *label, int number);

void sortie_facts_add_word (SortieFacts *facts,
                            const char *label,
                            const SortieKind *vocabulary,
                            guint value);
void sortie_facts_add_words (SortieFacts *facts,
                             const char *label,
                             const SortieKind *vocabulary,
                             guint flags);

/* The word as the label, and what it means as the value. */
void sortie_facts_add_key_term (SortieFacts *facts, const SortieKind *vocabulary, guint value);
void sortie_facts_add_key_terms (SortieFacts *facts, const SortieKind *vocabulary, guint flags);

void
sortie_facts_add_cards (SortieFacts *facts, const char *label, gconstpointer cards, int n_cards);
void sortie_facts_add_attack (SortieFacts *facts, const int *numbers, int n_numbers);
void sortie_facts_add_price (SortieFacts *facts, const char *label, const int *so, int n_so);

/* What both games print on a kind of card. */
void sortie_facts_list_site (SortieFacts *facts, gconstpointer card);
void sortie_facts_list_weapon (SortieFacts *facts, gconstpointer card);
void sortie_facts_list_counter (SortieFacts *facts, gconstpointer card);
void sortie_facts_list_target (SortieFacts *facts, gconstpointer card);
void sortie_facts_list_sheet (SortieFacts *facts, gconstpointer card);
void sortie_facts_list_charts (SortieFacts *facts, const SortieCharts *charts);
void sortie_facts_list_pilot (SortieFacts *facts,
                              const SortiePilotCard *pilot,
                              void (*describe_level) (GString *lines, const SortieLevel *level));

G_END_DECLS
