/* What is drawn between the figures: where they were, where they go, and at whom they fire. */
#pragma once

#include "app/mustangs/sky/token.h"
#include "app/session.h"

G_BEGIN_DECLS

typedef struct
{
  const SortiePainter *painter;
  const SortieCamera *camera;
  SortieSession *session;
  GPtrArray *tokens;
  const SortieSkyFigure *pointed; /* may be NULL */
  float burst;                    /* how far the present event's effect has run, from 0 to 1 */
} SortieTracks;

/* Arcs, wrecks, trails, marked maneuvers, and what would come of the figure pointed at. */
void sortie_tracks_paint_below (const SortieTracks *tracks);

/* The event that is being shown. */
void sortie_tracks_paint_above (const SortieTracks *tracks);

/* Whether @event is part of a shot, and then between which two units. */
gboolean sortie_event_is_shot (const SortieEvent *event, int *firer, int *target);

G_END_DECLS
