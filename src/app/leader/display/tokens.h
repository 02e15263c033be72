/* The counters on the board, and where each is heading. */
#pragma once

#include "app/leader/display/counter.h"
#include "app/leader/display/layout.h"

G_BEGIN_DECLS

typedef struct
{
  graphene_rect_t rect;
  float heading;
} SortiePose;

typedef struct
{
  const SortieLook *look;
  SortieCounter *counter;
  SortiePose from;
  SortiePose now;
  SortiePose to;
} SortieToken;

typedef struct
{
  int n_areas;
  gboolean leaves_gaps; /* for a note in each crowded area */
  GPtrArray *looks;
  SortieToken tokens[SORTIE_MAX_SPOTS];
  int n_tokens;

  /* The last arrangement, which stands for as long as the same things need a place. */
  graphene_size_t size;
  SortieFootprint spots[SORTIE_MAX_SPOTS];
  int n_spots;
  int n_taken; /* the rest are gaps */
  SortieShape shape;
} SortieTokens;

#define SORTIE_EACH_TOKEN(token, all)                                                              \
  for (SortieToken * (token) = (all)->tokens; (token) < (all)->tokens + (all)->n_tokens; (token)++)

SortieToken *sortie_tokens_find (SortieTokens *all, SortieRef ref);

/* Takes over @looks, and gives each a counter that is a child of @board. Those of the old looks
 * are kept where they fit, and removed otherwise. */
void sortie_tokens_replace (SortieTokens *all, GPtrArray *looks, GtkWidget *board);

/* Sets each token's goal for a board of @size. Returns whether any goal changed. */
gboolean sortie_tokens_arrange (SortieTokens *all, graphene_size_t size);

/* Moves each token to @progress of the way from its start to its goal. */
void sortie_tokens_advance (SortieTokens *all, float progress);

G_END_DECLS
