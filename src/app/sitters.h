/* Who can be put in a seat. A Leader game has the computer at one strength. */
#pragma once

#include <gtk/gtk.h>

#include "core/rules.h"
#include "core/seating.h"

G_BEGIN_DECLS

/* The first so many sitters are on offer. */
int sortie_count_sitters (const SortieRules *rules);

/* The sitter on offer who plays as @sitter does. */
SortieSitter sortie_sitter_as_offered (const SortieRules *rules, SortieSitter sitter);

const char *sortie_name_sitter (const SortieRules *rules, SortieSitter sitter);

/* A drop-down whose selected position is the sitter of @seat. */
GtkWidget *sortie_sitter_choice_new (const SortieRules *rules, int seat);

G_END_DECLS
