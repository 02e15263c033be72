#include "core/seating.h"

#include <glib/gi18n.h>

SORTIE_DEFINE_VOCABULARY (
    sortie_sitters,
    "sitter",
    [SORTIE_SITTER_PERSON] = { &sortie_sitters, "person", NC_ ("sitter", "Person at this screen") },
    [SORTIE_SITTER_FRIEND] = { &sortie_sitters, "friend", NC_ ("sitter", "Friend by file") },
    [SORTIE_SITTER_EASY] = { &sortie_sitters, "easy", NC_ ("sitter", "Computer, easy") },
    [SORTIE_SITTER_MEDIUM] = { &sortie_sitters, "medium", NC_ ("sitter", "Computer, medium") },
    [SORTIE_SITTER_HARD] = { &sortie_sitters, "hard", NC_ ("sitter", "Computer, hard") }, );

SortieSeating
sortie_seating_against_computer (int seat)
{
  SortieSeating seating = { .n_sitters = SORTIE_MAX_SEATS };

  for (int i = 0; i < SORTIE_MAX_SEATS; i++)
    seating.sitters[i] = i == seat ? SORTIE_SITTER_PERSON : SORTIE_SITTER_MEDIUM;

  return seating;
}
