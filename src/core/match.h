#pragma once

#include "core/call.h"
#include "core/history.h"
#include "core/odds.h"
#include "core/table.h"

G_BEGIN_DECLS

#define SORTIE_MATCH_ERROR (sortie_match_error_quark ())

typedef enum
{
  SORTIE_MATCH_ERROR_OVER,
  SORTIE_MATCH_ERROR_UNKNOWN_ACTION,
  SORTIE_MATCH_ERROR_REFUSED, /* sortie_question_find() gives the action, and with it the reason */
  SORTIE_MATCH_ERROR_SCRIPT,
  SORTIE_MATCH_ERROR_UNDO,
} SortieMatchError;

GQuark sortie_match_error_quark (void);

/**
 * SortieMatch:
 *
 * A game played one answer at a time, with its history. It keeps the position at the start of the
 * current step, and runs that step again from the journal for each new answer.
 */
typedef struct _SortieMatch SortieMatch;

/* Hears each new event, with the game as the event left it. It must not call into the match. */
typedef void (*SortieWatchFunc) (const SortieEvent *event,
                                 const SortieGame *game,
                                 gpointer user_data);

/* Plays a copy of @start, which stands between steps, up to its first question. */
SortieMatch *sortie_match_new (const SortieGame *start, guint64 seed, gboolean free_undo);

/* Takes over @history, whose positions belong to games like @model. If the stored answers of the
 * current step no longer fit the rules, play resumes at that step, and @restarted is set. */
SortieMatch *
sortie_match_resume (const SortieGame *model, SortieHistory *history, gboolean *restarted);

void sortie_match_free (SortieMatch *match);

/* The position at the question. This and the question change in place with each answer. */
const SortieGame *sortie_match_get_game (const SortieMatch *match);

/* NULL once the game is over, and while there is a call. */
const SortieQuestion *sortie_match_get_question (const SortieMatch *match);
const SortieHistory *sortie_match_get_history (const SortieMatch *match);

void sortie_match_set_seating (SortieMatch *match, const SortieSeating *seating);

/* NULL lets the game go by its scenario's title. */
void sortie_match_set_name (SortieMatch *match, const char *name);

/* A new name holds for the whole history, so undo leaves it. */
void sortie_match_set_persona (SortieMatch *match, SortieRef subject, SortiePersona persona);

void sortie_match_watch (SortieMatch *match, SortieWatchFunc func, gpointer user_data);

/* Tells @func once more of the events since the last answer of @seat: the end of the log. */
void
sortie_match_recap (const SortieMatch *match, int seat, SortieWatchFunc func, gpointer user_data);

/* Answers, as SORTIE_ENTRY_ANSWER or SORTIE_ENTRY_ORDER, and plays on to the next question. On
 * failure the match is as it was. */
gboolean
sortie_match_apply (SortieMatch *match, const char *action_id, SortieEntryKind by, GError **error);

/* sortie_match_apply() for one of the current question's legal actions. */
void sortie_match_choose (SortieMatch *match, const SortieAction *action, SortieEntryKind by);

/* Dice and draws to use, in order, before the generator's. A draw that is not in the bag fails the
 * answer that led to it; a lot takes the next draw only if that is among its candidates. */
void sortie_match_script_die (SortieMatch *match, int die);
void sortie_match_script_draw (SortieMatch *match, const char *id);
guint sortie_match_count_unused_dice (const SortieMatch *match);
guint sortie_match_count_unused_draws (const SortieMatch *match);

/* From now on the match stops at each such die or draw, with a call. Lots stay automatic, and so do
 * rolls that are secret from any seat. A call that is no longer wanted is settled at once. */
void sortie_match_set_by_hand (SortieMatch *match, SortieByHand by_hand);

/* The same for a new match, which goes back to the first such die or draw of its set-up. */
void sortie_match_begin_by_hand (SortieMatch *match, SortieByHand by_hand);

/* For a caller that cannot answer calls: the generator settles this one and all to come. The
 * history keeps the players' choice. */
void sortie_match_waive_calls (SortieMatch *match);

/* NULL unless the match is waiting for a real die or draw. It changes in place. */
const SortieCall *sortie_match_get_call (const SortieMatch *match);

/* Each answers the call and plays on. @card is one of the call's bag. */
void sortie_match_enter_die (SortieMatch *match, int die);
void sortie_match_enter_draw (SortieMatch *match, const SortieCard *card);

/* Leaves this draw, or the rest of this roll, to the generator. */
void sortie_match_waive_call (SortieMatch *match);

gboolean sortie_match_can_undo (const SortieMatch *match);

/* Goes back to the last question that the seat now asked has answered, unless a die, lot, draw or
 * another seat's answer came since. An entered die or draw is gone back to in the same way, and
 * only the answer of another person bars that. */
gboolean sortie_match_undo (SortieMatch *match, GError **error);

/* The same for @seat, which need not be the one that is asked. */
gboolean sortie_match_can_undo_as (const SortieMatch *match, int seat);
gboolean sortie_match_undo_as (SortieMatch *match, int seat, GError **error);

/**
 * sortie_match_preview:
 *
 * Tries @action_ids (ended by NULL) on a scratch game, up to the first die, draw or open question.
 * If that is a roll, @odds get it; otherwise their n_rolls is 0.
 *
 * Returns: the position there, valid until the next preview; NULL if an action is not legal
 */
const SortieGame *
sortie_match_preview (SortieMatch *match, const char *const *action_ids, SortieOdds *odds);

/* The odds of one of the current question's actions; FALSE if it has none worth showing. */
gboolean sortie_match_get_odds (SortieMatch *match, const SortieAction *action, SortieOdds *odds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SortieMatch, sortie_match_free)

G_END_DECLS
