/* The game in the player's language. A `char *` is the caller's to free; all text is plain, never
 * markup. */
#pragma once

#include "core/event.h"
#include "core/game.h"
#include "core/odds.h"
#include "core/question.h"

G_BEGIN_DECLS

/* Sets the locale, and makes the translations, settings, icons and help of the program's own prefix
 * known. It must come before any other call. */
void sortie_report_init (void);

/* A word's or card's name; "" for nothing. */
const char *sortie_report_name (SortieRef ref);

/* The same, with the number of a Mustangs unit or pilot: "P-51D Mustang no. 2". */
char *sortie_report_numbered_name (SortieRef ref);

/* "(2, −5)". */
char *sortie_report_hex (int q, int r);

/* Translates @text, the value of @field ("text", "summary", "title" or "name") anywhere in @card.
 * "" for NULL. */
const char *sortie_report_card_text (const SortieCard *card, const char *field, const char *text);

/* What a word such as a key term or a condition means in the game of @rules, in a sentence or two;
 * or NULL. Many shared words, such as Damaged, High or Intel, mean something else in each game. */
const char *sortie_report_explain_in (const SortieRules *rules, SortieRef word);

/* The same, for a word that only one game has, or that means the same in all. */
const char *sortie_report_explain (SortieRef word);

/* “Turn 2 of 5”. A flight that must fly out goes on past the last. */
char *sortie_report_turn (int turn, int n_turns);

/* What is being decided, in a few words: "Morita may attack". */
char *sortie_report_prompt (const SortieGame *game, const SortieQuestion *question);

/* What a newcomer needs to know of the rules to decide it, in a sentence or two. */
char *sortie_report_hint (const SortieGame *game, const SortieQuestion *question);

/* An action, understandable on its own: "Morita: drop bombs on Fleet Carrier". */
char *sortie_report_action (const SortieGame *game,
                            const SortieQuestion *question,
                            const SortieAction *action);

/* The same for a button that stands by its subject or question: "Evade (+1 stress)". */
char *sortie_report_action_briefly (const SortieGame *game,
                                    const SortieQuestion *question,
                                    const SortieAction *action);

/* Why a refused action is not allowed. */
char *sortie_report_refusal (const SortieGame *game,
                             const SortieQuestion *question,
                             const SortieAction *action);

/* An event, or a roll's outcome, as a sentence. It needs no game, so any log can be read. */
char *sortie_report_event (const SortieEvent *event);

typedef enum
{
  SORTIE_TONE_PLAIN,
  SORTIE_TONE_GOOD,
  SORTIE_TONE_WORRYING,
  SORTIE_TONE_BAD,
} SortieTone;

/* How the event is for the player of a solitaire game, or for the side that it befalls. */
SortieTone sortie_report_tone (const SortieEvent *event);

/* The same, for the player in @seat: in Mustangs, the enemy's loss is good news. A negative @seat
 * takes no side. */
SortieTone sortie_report_tone_for (const SortieEvent *event, int seat);

/* 1 for an event that opens a day, 2 a mission, 3 a turn or the debriefing, 4 an impulse; else 0.
 */
int sortie_report_heading_level (const SortieEvent *event);

/* A thrown roll's sum: "9 or 4, keeps 4 + 1 Robustness = 5, against 4 · 6 · 8". */
char *sortie_report_arithmetic (const SortieRoll *roll);

/* What a roll that is still to come is: "250 kg bomb at Fleet Carrier". */
char *sortie_report_roll_title (const SortieRoll *roll);

/* What it must reach: "1 hit on 7, 2 hits on 10". */
char *sortie_report_roll_needs (const SortieRoll *printed);

/* The odds on one line: "Miss 64% · Stressed 27% · Damaged 9%". */
char *sortie_report_odds (const SortieOdds *odds);

/* The same, with @hits_needed and more as one result: "Miss 36% · 1 hit 36% · Destroyed 28%". */
char *sortie_report_odds_to_destroy (const SortieOdds *odds, int hits_needed);

/* The chances of the shot that must be braved before the roll; NULL if there is none. */
char *sortie_report_hazard (const SortieOdds *odds);

/* "64%"; never "0%" or "100%" for what is merely near them. */
char *sortie_report_chance (double chance);

/* "+2", "0" or "−1". */
char *sortie_report_signed (int number);

/* "5 · 8 · 11", with dashes. */
char *sortie_report_numbers (const int *numbers, int n_numbers);

G_END_DECLS
