/* What an area says of the dangers in it: a few words, or a chip for each altitude. */
#pragma once

#include "app/leader/display/layout.h"
#include "app/paint.h"
#include "fulcrum/spots.h"

G_BEGIN_DECLS

typedef struct
{
  gboolean open;    /* the selected aircraft can go there */
  gboolean here;    /* it is there already */
  int threats;      /* to it, in either case */
  gboolean covered; /* the enemy pointed at can fire there */
  gboolean pointed;
} SortieChip;

typedef struct
{
  char *words; /* for an area that can be flown to; shown if there is no chip */
  SortieChip chips[SORTIE_N_ALTITUDES];
  SortieAltitude usual; /* what a click beside the chips means */

  graphene_rect_t rect; /* empty if there is nothing to show */
} SortieNote;

/* An area at one altitude is named by the area's word with a number. */
static inline SortieRef
sortie_level_ref (SortieArea area, SortieAltitude altitude)
{
  return (SortieRef){ sortie_area_ref (area).term, (int)altitude + 1 };
}

/* The altitude's word; nothing if @ref names a whole area, or something else. */
static inline SortieRef
sortie_level_get_altitude (SortieRef ref)
{
  return sortie_ref_is (ref, &sortie_areas) && ref.number > 0
             ? sortie_ref_word (&sortie_altitudes, ref.number - 1)
             : SORTIE_NOTHING;
}

/* Sets the note's rect, within @area and clear of the obstacles if it can be. */
void sortie_note_place (SortieNote *note,
                        const SortieShape *shape,
                        SortieArea area,
                        float scale,
                        const SortieObstacle *obstacles,
                        int n_obstacles);

graphene_rect_t sortie_note_locate_chip (const SortieNote *note, SortieAltitude altitude);

/* Whether a chip that the aircraft can fly to lies at that point, and then of which @altitude. */
gboolean
sortie_note_pick (const SortieNote *note, graphene_point_t point, SortieAltitude *altitude);

/* Whether a click in its area has to say at which altitude. */
gboolean sortie_note_has_choice (const SortieNote *note);

void sortie_note_paint (const SortieNote *note, const SortiePainter *painter);

G_END_DECLS
