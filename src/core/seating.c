#include "core/seating.h"

SORTIE_DEFINE_VOCABULARY (sortie_sitters,
                          "sitter",
                          [SORTIE_SITTER_PERSON] = { &sortie_sitters, "person" },
                          [SORTIE_SITTER_FRIEND] = { &sortie_sitters, "friend" },
                          [SORTIE_SITTER_EASY] = { &sortie_sitters, "easy" },
                          [SORTIE_SITTER_MEDIUM] = { &sortie_sitters, "medium" },
                          [SORTIE_SITTER_HARD] = { &sortie_sitters, "hard" }, );

SortieSeating
sortie_seating_against_computer (int seat)
{
  SortieSeating seating = { .n_sitters = SORTIE_MAX_SEATS };

  for (int i = 0; i < SORTIE_MAX_SEATS; i++)
    seating.sitters[i] = i == seat ? SORTIE_SITTER_PERSON : SORTIE_SITTER_MEDIUM;

  return seating;
}
