#pragma once

#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_FIGHT_PAGE (sortie_fight_page_get_type ())

/**
 * SortieFightPage:
 *
 * The hex sky, between the record cards and a column for the charts and the log. F6 moves the
 * focus to where the question is answered.
 */
G_DECLARE_FINAL_TYPE (SortieFightPage, sortie_fight_page, SORTIE, FIGHT_PAGE, GtkBox)

GtkWidget *sortie_fight_page_new (SortieSession *session);

G_END_DECLS
