/* The cards of a Leader game in words. The conventions are those of report.h. */
#pragma once

#include "leader/effects.h"

G_BEGIN_DECLS

/* One effect as whole sentences, with its provisos. @list says when it applies. */
char *sortie_report_effect (const SortieEffect *effect, SortieEffectList list);

/* A list's effects one after another, without its title; "No effect." for an empty one. */
char *sortie_report_effects (const SortieEffects *effects, SortieEffectList list);

typedef struct
{
  char *label;
  char *value;
} SortieFact;

/* All that is printed on any kind of card besides its name and text, as an array of SortieFact. */
GArray *sortie_report_card_facts (const SortieCard *card);

G_END_DECLS
