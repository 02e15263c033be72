#pragma once

#include "app/session.h"
#include "leader/pilot.h"

G_BEGIN_DECLS

typedef enum
{
  SORTIE_PILOT_VIEW_NORMAL,  /* what matters in the air */
  SORTIE_PILOT_VIEW_COMPACT, /* the same in about 60 pixels of height */
  SORTIE_PILOT_VIEW_FULL,    /* with his career: experience, victories, Cool and skills */
} SortiePilotViewMode;

#define SORTIE_TYPE_PILOT_VIEW (sortie_pilot_view_get_type ())

/**
 * SortiePilotView:
 *
 * The card of one place in the squadron. It follows the pilot there and the session's selection.
 * A click selects him; a secondary click, or the Menu key, opens his card at full size.
 */
G_DECLARE_FINAL_TYPE (SortiePilotView, sortie_pilot_view, SORTIE, PILOT_VIEW, GtkButton)

GtkWidget *
sortie_pilot_view_new (SortieSession *session, SortiePilot *pilot, SortiePilotViewMode mode);

SortiePilot *sortie_pilot_view_get_pilot (SortiePilotView *view);
void sortie_pilot_view_set_mode (SortiePilotView *view, SortiePilotViewMode mode);

G_END_DECLS
