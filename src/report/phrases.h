/* Private to report/: the pieces from which its sentences are put together. */
#pragma once

#include "leader/campaign.h"
#include "leader/events.h"
#include "leader/questions.h"
#include "report/report.h"

#include <glib/gi18n.h>

G_BEGIN_DECLS

/* The enum value of @ref if it is a word of @vocabulary, else -1. A log from a file can hold any
 * ref in any place. */
static inline int
sortie_phrase_read_word (SortieRef ref, const SortieKind *vocabulary)
{
  return sortie_ref_is (ref, vocabulary) ? sortie_ref_get_value (ref) : -1;
}

static inline const char *
sortie_phrase_name_word (const SortieKind *vocabulary, int value)
{
  return sortie_report_name (sortie_ref_word (vocabulary, value));
}

static inline const char *
sortie_phrase_name_card (gconstpointer card)
{
  return sortie_report_name (sortie_ref_card (card));
}

static inline gboolean
sortie_phrase_is_enemy_aircraft (SortieRef ref)
{
  return sortie_ref_is (ref, &sortie_bandit_cards) || sortie_ref_is (ref, &sortie_bomber_cards)
         || sortie_ref_is (ref, &sortie_bogey_cards);
}

static inline gboolean
sortie_phrase_is_fast_step (const SortieQuestion *question)
{
  return sortie_phrase_read_word (question->subject, &sortie_phases) == SORTIE_PHASE_FAST;
}

/* Adds @item to @list, after @separator if it is not the first, and frees it. */
void sortie_phrase_append (GString *list, const char *separator, char *item);

/* What stands between the items of a list, and between sentences. */
const char *sortie_phrase_get_comma (void);
const char *sortie_phrase_get_space (void);

#define SORTIE_PHRASE_DOT " · "

typedef struct
{
  char text[16];
} SortieFigure;

/* "3" or "−3"; with a sign, "+3" too. SORTIE_DASH is a dash. */
SortieFigure sortie_phrase_figure (int number);
SortieFigure sortie_phrase_signed (int number);

/* @text with @remark in brackets at its end, before any full stop. Frees @text. */
char *sortie_phrase_remark (char *text, const char *remark);

/* @label with what @action costs after it, if it costs anything. Frees @label. */
char *sortie_phrase_add_cost (char *label, const SortieAction *action);

/* The name of @ref as a sentence needs it: a counter marked "20 mm" is a "20 mm site". */
char *sortie_phrase_mention (SortieRef ref);

/* The same, with a bandit's rank. */
char *sortie_phrase_introduce (SortieRef ref);

/* The same; for an enemy, with all that tells it from others of its card. */
char *sortie_phrase_identify (const SortieGame *game, SortieRef ref);

/* The weapon that @action's pilot would attack with, if all that suit it are of one card. */
const SortieWeaponCard *sortie_phrase_find_sole_weapon (const SortieGame *game,
                                                        const SortieAction *action);

/* Whether the move @action changes only the pilot's altitude. */
gboolean sortie_phrase_stays_in_area (const SortieGame *game, const SortieAction *action);

/* The one pilot whom the question's legal actions concern; NULL if there are more, or none. */
const char *sortie_phrase_name_sole_pilot (const SortieQuestion *question);

/* When the effects at @list on @card apply: "If destroyed". */
const char *sortie_phrase_name_list (const SortieCard *card, int list);

/* @text, and then the event's cause if it has one. Frees @text. */
char *sortie_phrase_add_cause (const SortieEvent *event, char *text);

/* The title and effects of one section of an event card. */
char *sortie_phrase_tell_section (SortieRef event_card, SortieRef section);

typedef struct
{
  const SortieKind *vocabulary;
  int word;
  const char *text;
} SortieExplanation;

/* The translated text for @word, or NULL. */
const char *sortie_phrase_look_up (const SortieExplanation *table, gsize size, SortieRef word);

/* The same as sortie_report_explain_in(), for the game with @mark. */
const char *sortie_phrase_explain (guint mark, SortieRef word);

/* A deed that adds, removes or moves enemies, or has them attack. */
char *sortie_phrase_tell_enemy_deed (const SortieEffect *effect);

/* A thrown roll as a sentence. */
char *sortie_phrase_tell_roll (const SortieRoll *roll);

G_END_DECLS
