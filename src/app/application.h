#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define SORTIE_TYPE_APPLICATION (sortie_application_get_type ())

/**
 * SortieApplication:
 *
 * The command line, the main menu's actions, and the one window.
 */
G_DECLARE_FINAL_TYPE (SortieApplication, sortie_application, SORTIE, APPLICATION, AdwApplication)

SortieApplication *sortie_application_new (void);

G_END_DECLS
