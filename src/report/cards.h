/* Cards in words. The conventions are those of report.h. */
#pragma once

#include "leader/effects.h"

G_BEGIN_DECLS

/* One effect as whole sentences, with its provisos. @list says when it applies. */
char *sortie_report_effect (const SortieEffect *effect, SortieEffectList list);

/* A list's effects one after another, without its title; "No effect." for an empty one. */
char *sortie_report_effects (const SortieEffects *effects, SortieEffectList list);

/* The same for a skill, in the words of the side that it serves. */
char *sortie_report_skill (const SortieSkillCard *skill);

/* All that a Zampolit card does, each part with when it applies. */
char *sortie_report_zampolit (const SortieZampolitCard *card);

/* What an asset costs and does at @rank. */
char *sortie_report_asset (const SortieAssetCard *asset, SortieRank rank);

/* What holds while the counter of @track is at @position. */
char *sortie_report_space (const SortieSheet *sheet, SortieTrack track, int position);

typedef struct
{
  char *label;
  char *value;
} SortieFact;

/* All that is printed on any kind of card besides its name and text, as an array of SortieFact. */
GArray *sortie_report_card_facts (const SortieCard *card);

/* The name of a mark that is not “none” on an Allied target, and what any such mark does. */
const char *sortie_report_allied_mark (SortieMark mark);
const char *sortie_report_explain_allied_marks (void);

G_END_DECLS
