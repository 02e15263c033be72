#pragma once

#include <adwaita.h>

#include "report/chronicle.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_RECORD_WINDOW (sortie_record_window_get_type ())

/**
 * SortieRecordWindow:
 *
 * The record of one game: its pilots' dossiers, its missions, its charts and its dice.
 *
 * Actions, for the report of the mission with that number, or for the Player Log if it is 0:
 * - `record.print (i)`
 * - `record.save (i)`: as PDF.
 */
G_DECLARE_FINAL_TYPE (SortieRecordWindow, sortie_record_window, SORTIE, RECORD_WINDOW, AdwWindow)

/* Opens it over the window of @widget, on the dossier of the career at @index. */
void sortie_record_window_show (GtkWidget *widget, SortieChronicle *chronicle, int index);

G_END_DECLS
