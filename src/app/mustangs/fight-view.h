#pragma once

#include "app/play-frame.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_FIGHT_VIEW (sortie_fight_view_get_type ())

/**
 * SortieFightView:
 *
 * An open game of Mustangs. It turns to the set-up, the fight, the campaign or the result as the
 * game comes to each.
 */
G_DECLARE_FINAL_TYPE (SortieFightView, sortie_fight_view, SORTIE, FIGHT_VIEW, SortiePlayFrame)

GtkWidget *sortie_fight_view_new (SortieSession *session);

G_END_DECLS
