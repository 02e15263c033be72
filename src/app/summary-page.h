#pragma once

#include <adwaita.h>

#include "app/rack.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_SUMMARY_PAGE (sortie_summary_page_get_type ())

/**
 * SortieSummaryPage:
 *
 * The form of a debriefing or a result: a banner with a few large figures, and sections.
 */
G_DECLARE_FINAL_TYPE (SortieSummaryPage, sortie_summary_page, SORTIE, SUMMARY_PAGE, AdwBin)

SortieSummaryPage *sortie_summary_page_new (void);

/* @css_class is "success", "warning" or "error". The figures that are added next take the places of
 * the old ones. A page that is out of sight scrolls back to its top. */
void sortie_summary_page_set_banner (SortieSummaryPage *page,
                                     const char *icon_name,
                                     const char *title,
                                     const char *subtitle,
                                     const char *css_class);

/* Takes over @figure. */
void sortie_summary_page_add_figure (SortieSummaryPage *page, char *figure, const char *caption);

/* @title may be NULL. */
void sortie_summary_page_add_section (SortieSummaryPage *page, const char *title, GtkWidget *child);

/* Takes over @sentence. */
void sortie_summary_page_add_remark (SortieSummaryPage *page, char *sentence);

/* Adds a section that is a list, and returns the list. */
GtkListBox *sortie_summary_page_add_list (SortieSummaryPage *page, const char *title);

/* Removes the sections that follow @section. */
void sortie_summary_page_cut_after (SortieSummaryPage *page, GtkWidget *section);

/* Adds a figure over its caption to @box, in a column of even width. Takes over @figure. */
void sortie_summary_add_figure (GtkBox *box, char *figure, const char *caption);
void sortie_rack_put_figure (SortieRack *rack, char *figure, const char *caption);

G_END_DECLS
