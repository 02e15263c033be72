/* What stands in the sky, and where. It needs no display. */
#pragma once

#include "app/mustangs/sky/geometry.h"
#include "app/mustangs/sky/outlook.h"
#include "core/question.h"

G_BEGIN_DECLS

typedef enum
{
  SORTIE_FIGURE_AIRCRAFT,
  SORTIE_FIGURE_GHOST,   /* where a maneuver would end */
  SORTIE_FIGURE_HEX,     /* where an aircraft may start */
  SORTIE_FIGURE_HEADING, /* a way that it may face there */
} SortieFigureKind;

typedef struct
{
  SortieFigureKind kind;
  int key;           /* the same figure has the same key in every scene */
  MustangsUnit unit; /* as it is, or would be */
  SortieDisc disc;

  gboolean answers; /* a click takes @action, or says why it is refused */
  SortieAction action;
  gboolean suggested;

  gboolean selected;
  gboolean asked;     /* the question is about this aircraft, or it can fire */
  gboolean unspotted; /* as far as the seat knows, nobody on its side has a tally on it */
  gboolean secret;    /* the umpire hides its damage */
  gboolean stacked;

  SortieGhostOutlook outlook; /* of a ghost */
} SortieSkyFigure;

typedef struct
{
  const SortieGame *game; /* as @seat sees it */
  MustangsSeat seat;
  const SortieQuestion *question; /* may be NULL, as may @suggestion */
  const SortieAction *suggestion;
  int selected;
  SortieRef start; /* the hex in which a heading is being chosen, or nothing */
} SortieStage;

/* An array of SortieSkyFigure: the aircraft, and then the other choices. */
GArray *sortie_scene_new (const SortieStage *stage);

/* Runs the next statement with @figure at each figure. */
#define SORTIE_EACH_FIGURE(figure, scene)                                                          \
  for (SortieSkyFigure * (figure) = (SortieSkyFigure *)(scene)->data;                              \
       (figure) - (SortieSkyFigure *)(scene)->data < (scene)->len; (figure)++)

/* The aircraft that is to answer the question: the selected one if it can; 0 if none does. */
int sortie_stage_find_actor (const SortieStage *stage);

/* Whether a click on @figure answers the question, or leads on to the choice of a heading. */
gboolean sortie_figure_is_open (const SortieSkyFigure *figure);

/* The figure with its tags and some air around it. */
graphene_rect_t sortie_figure_get_area (const SortieSkyFigure *figure);

G_END_DECLS
