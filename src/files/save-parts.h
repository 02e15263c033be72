/* Private to files/: the elements of a save that are neither cards nor pieces. */
#pragma once

#include "core/history.h"
#include "core/rules.h"
#include "files/form.h"

G_BEGIN_DECLS

typedef struct
{
  const char *scenario;
  const char *title;
  gboolean built_in;
  SortieRef length;
  SortieRef result;
  SortieScore score;
  const char *game_id;
  const char *name;
  gboolean contest;
} SortieSavedSummary;

typedef struct
{
  const char *seed; /* too big for an int */
  gboolean free_undo;
  int n_rewinds;
  SortieByHand by_hand;
  SortieSitter sitters[SORTIE_MAX_SEATS];
  int n_sitters;
} SortieSavedPlay;

typedef struct
{
  int n_entries;
  int n_events;
} SortieSavedBookmark;

typedef struct
{
  SortieEvent event;
  SortieRoll rolls[1];
  int n_rolls;
} SortieSavedEvent;

extern const SortieLayout sortie_saved_summary_layout;
extern const SortieLayout sortie_saved_play_layout;
extern const SortieLayout sortie_saved_bookmark_layout;
extern const SortieLayout sortie_entry_layout;

/* Of a SortieSavedEvent. */
SortieForm sortie_form_of_event (void);

/* A whole save. @game stands at the question, and is used up as a scratch game. */
GBytes *sortie_save_serialize_history (SortieGame *game, const SortieHistory *history);

G_END_DECLS
