#include "files/save-parts.h"

#define COUNT .max = 99999999

static const SortieField summary_fields[] = {
  { SORTIE_ONE (SortieSavedSummary, scenario, "scenario", TEXT), .required = TRUE },
  { SORTIE_ONE (SortieSavedSummary, title, "title", TEXT), .required = TRUE },
  { SORTIE_ONE (SortieSavedSummary, built_in, "built-in", BOOL) },
  { SORTIE_ONE (SortieSavedSummary, length, "length", REF), .required = TRUE },
  { SORTIE_ONE (SortieSavedSummary, result, "result", REF) },
  { SORTIE_ONE (SortieSavedSummary, score.day, "day", INT), COUNT },
  { SORTIE_ONE (SortieSavedSummary, score.n_days, "days", INT), COUNT },
  { SORTIE_ONE (SortieSavedSummary, score.vp, "vp", INT), .min = -99999999, COUNT },
  { SORTIE_ONE (SortieSavedSummary, score.missions, "missions", INT), COUNT },
  { SORTIE_ONE (SortieSavedSummary, score.targets_destroyed, "targets-destroyed", INT), COUNT },
  { SORTIE_ONE (SortieSavedSummary, game_id, "game-id", TEXT) },
  { SORTIE_ONE (SortieSavedSummary, name, "name", TEXT) },
  { SORTIE_ONE (SortieSavedSummary, contest, "contest", BOOL) },
};
SORTIE_DEFINE_LAYOUT (sortie_saved_summary_layout, SortieSavedSummary, summary_fields);

static const SortieField play_fields[] = {
  { SORTIE_ONE (SortieSavedPlay, seed, "seed", TEXT), .required = TRUE },
  { SORTIE_ONE (SortieSavedPlay, free_undo, "free-undo", BOOL) },
  { SORTIE_ONE (SortieSavedPlay, n_rewinds, "rewinds", INT), COUNT },
  { SORTIE_ONE (SortieSavedPlay, by_hand.dice, "real-dice", BOOL) },
  { SORTIE_ONE (SortieSavedPlay, by_hand.draws, "real-draws", BOOL) },
  { SORTIE_LIST (SortieSavedPlay, sitters, "sitters", WORD), .kind = &sortie_sitters },
};
SORTIE_DEFINE_LAYOUT (sortie_saved_play_layout, SortieSavedPlay, play_fields);

static const SortieField bookmark_fields[] = {
  { SORTIE_ONE (SortieSavedBookmark, n_entries, "entries", INT), COUNT, .required = TRUE },
  { SORTIE_ONE (SortieSavedBookmark, n_events, "events", INT), COUNT, .required = TRUE },
};
SORTIE_DEFINE_LAYOUT (sortie_saved_bookmark_layout, SortieSavedBookmark, bookmark_fields);

static const SortieField entry_fields[] = {
  { SORTIE_ONE (SortieEntry, kind, "kind", WORD), .kind = &sortie_entry_kinds, .required = TRUE },
  { SORTIE_ONE (SortieEntry, question, "question", TEXT) },
  { SORTIE_ONE (SortieEntry, value, "value", TEXT), .required = TRUE },
  { SORTIE_ONE (SortieEntry, seat, "seat", REF) },
  { SORTIE_ONE (SortieEntry, entered, "entered", BOOL) },
};
SORTIE_DEFINE_LAYOUT (sortie_entry_layout, SortieEntry, entry_fields);

static const SortieField event_roll_fields[] = {
  { SORTIE_LIST (SortieSavedEvent, rolls, "roll", RECORD), .layout = &sortie_roll_layout },
};
static SORTIE_DEFINE_LAYOUT (event_roll_layout, SortieSavedEvent, event_roll_fields);

SortieForm
sortie_form_of_event (void)
{
  SortieForm form = sortie_form_of (&sortie_event_layout);

  sortie_form_add (&form, &event_roll_layout);

  return form;
}
