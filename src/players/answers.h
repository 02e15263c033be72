/* The answers that the autopilot finds in the same way in every Leader game. */
#pragma once

#include "players/doctrine.h"

G_BEGIN_DECLS

/* recruiting.c */
SortieAnswerFunc sortie_answer_squadron;

/* How good a pilot or purchase would be, whatever its price, in points of a pilot's main rating. */
typedef double SortieRecruitFunc (const SortiePilotCard *card, SortieRank rank, gpointer user_data);
typedef double
SortiePurchaseFunc (const SortieDecision *decision, const SortieAction *action, gpointer user_data);

/* The best value at the highest rank on offer. */
const SortieAction *
sortie_choose_recruit (const SortieDecision *decision, SortieRecruitFunc *rate, gpointer user_data);

/* What gives most for each SO, if it is within @budget and gives enough; else NULL. */
const SortieAction *sortie_choose_purchase (const SortieDecision *decision,
                                            SortiePurchaseFunc *rate,
                                            gpointer user_data,
                                            int budget);

/* targets.c */
SortieAnswerFunc sortie_answer_target;
SortieAnswerFunc sortie_answer_secondary;

/* care.c */
SortieAnswerFunc sortie_answer_abort;
SortieAnswerFunc sortie_answer_pick_pilot;
SortieAnswerFunc sortie_answer_evade;
SortieAnswerFunc sortie_answer_rest;

/* officers.c */
SortieAnswerFunc sortie_answer_appoint;
SortieAnswerFunc sortie_answer_awareness;
SortieAnswerFunc sortie_answer_rescue;

G_END_DECLS
