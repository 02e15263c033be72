#pragma once

#include <gtk/gtk.h>

#include "app/leader/display/look.h"
#include "app/leader/display/marks.h"

G_BEGIN_DECLS

/* The part of a dogfight's height that its tag takes, above the two counters. */
#define SORTIE_DOGFIGHT_TAG 0.2F

#define SORTIE_TYPE_COUNTER (sortie_counter_get_type ())

/**
 * SortieCounter:
 *
 * An aircraft, a site or the target on the board. It fills whatever size it is given.
 */
G_DECLARE_FINAL_TYPE (SortieCounter, sortie_counter, SORTIE, COUNTER, GtkButton)

GtkWidget *sortie_counter_new (void);

/* @look must last until it is replaced. */
void sortie_counter_set_look (SortieCounter *counter, const SortieLook *look);
void sortie_counter_set_marks (SortieCounter *counter, SortieMarks marks);

/* The heading that it is drawn with, which trails the look's while it turns. */
void sortie_counter_set_heading (SortieCounter *counter, float degrees);

G_END_DECLS
