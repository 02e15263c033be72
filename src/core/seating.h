/* Who plays each seat of a game. */
#pragma once

#include "core/term.h"

G_BEGIN_DECLS

#define SORTIE_MAX_SEATS 8

typedef enum
{
  SORTIE_SITTER_PERSON, /* at this screen */
  SORTIE_SITTER_FRIEND, /* elsewhere, taking turns by file */
  SORTIE_SITTER_EASY,   /* the computer: the autopilot */
  SORTIE_SITTER_MEDIUM, /* a quick search */
  SORTIE_SITTER_HARD,   /* a search of about a second */
} SortieSitter;

#define SORTIE_N_SITTERS (SORTIE_SITTER_HARD + 1)
extern const SortieKind sortie_sitters;

typedef struct
{
  SortieSitter sitters[SORTIE_MAX_SEATS]; /* indexed like the rules' seats */
  int n_sitters;                          /* 0 until somebody has said who plays */
  const char *game_id; /* interned; the same in every copy of a game played by file, else NULL */
} SortieSeating;

static inline gboolean
sortie_sitter_is_computer (SortieSitter sitter)
{
  return sitter >= SORTIE_SITTER_EASY;
}

/* A person in @seat, and the computer at medium strength in every other. */
SortieSeating sortie_seating_against_computer (int seat);

G_END_DECLS
