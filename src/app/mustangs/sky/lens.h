/* The camera of a sky, and the gestures, keys and buttons that move it. */
#pragma once

#include <gtk/gtk.h>

#include "app/mustangs/sky/geometry.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_LENS (sortie_lens_get_type ())

/**
 * SortieLens:
 *
 * The zoom buttons, which own the camera. It follows the fight until the player moves it.
 */
G_DECLARE_FINAL_TYPE (SortieLens, sortie_lens, SORTIE, LENS, GtkBox)

/* Becomes a child of @sky, takes its gestures, and has it allocated anew as the camera moves. */
SortieLens *sortie_lens_new (GtkWidget *sky);

const SortieCamera *sortie_lens_get_camera (SortieLens *self);
void sortie_lens_set_size (SortieLens *self, int width, int height);

/* What to follow, as for sortie_camera_follow(). */
void
sortie_lens_aim (SortieLens *self, graphene_rect_t all, graphene_rect_t needed, float least_scale);

/* Pans to @area, whether or not it follows the fight. */
void sortie_lens_reveal (SortieLens *self, graphene_rect_t area);

G_END_DECLS
