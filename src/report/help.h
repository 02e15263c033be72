/* The way from a question, a log line, a key term or a card to its rule. */
#pragma once

#include "core/event.h"
#include "core/rules.h"

G_BEGIN_DECLS

/* A rule in a few sentences, translated. All zero means none. */
typedef struct
{
  const char *title;
  const char *text;
  char place[48]; /* where the help has it in full: "PAGE" or "PAGE#SECTION" */
} SortieRuleNote;

/* For a key term, or a kind of question, event or roll. */
SortieRuleNote sortie_report_note_word (const SortieRules *rules, SortieRef word);

SortieRuleNote sortie_report_note_event (const SortieRules *rules, const SortieEvent *event);

/* Each returns an array of SortieRuleNote: the rules that it takes to read @card, all topics of a
 * game in the order of play, and all its key terms by name. */
GArray *sortie_report_list_card_notes (const SortieRules *rules, const SortieCard *card);
GArray *sortie_report_list_topics (const SortieRules *rules);
GArray *sortie_report_list_key_terms (const SortieRules *rules);

G_END_DECLS
