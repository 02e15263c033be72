/* Small things that many views need. */
#pragma once

#include <adwaita.h>

#include "app/session.h"
#include "config.h"

G_BEGIN_DECLS

/* The resource path of a file under ui/. */
#define SORTIE_UI(path) RESOURCE_PREFIX "/ui/" path

/* A rounded tag. @css_class is "accent", "success", "warning", "error" or NULL; @tooltip may be
 * NULL. */
GtkWidget *sortie_chip_new (const char *label, const char *css_class, const char *tooltip);

/* A label at the start of its space. @css_classes are separated by spaces, and may be NULL. */
GtkWidget *sortie_label_new (const char *text, const char *css_classes);

/* The same, in as many lines as it needs. */
GtkWidget *sortie_paragraph_new (const char *text, const char *css_classes);

/* An icon that only illustrates the text beside it. */
GtkWidget *sortie_icon_new (const char *icon_name);

/* Sets the label to @text, and frees @text. */
void sortie_label_take_text (GtkLabel *label, char *text);

void sortie_box_clear (GtkBox *box);

/* Gives @widget an accessible label and a tooltip. */
void sortie_widget_set_name (GtkWidget *widget, const char *name);

/* Gives @widget the style class `large` or `huge` while its window is that big. */
void sortie_widget_grow_with_window (GtkWidget *widget);

/* Adds or removes a style class. */
void sortie_widget_set_class (GtkWidget *widget, const char *css_class, gboolean has_class);

/* Gives @button a label, which is also its accessible name, over a smaller @note (may be NULL). */
void sortie_button_set_lines (GtkButton *button, const char *label, const char *note);

/* Shows plain @text for a few seconds, in place of any such text before it. */
void sortie_toast_show (AdwToastOverlay *overlay, const char *text);

/* A dialog over the window of @widget, with the response "close". More can be added. */
AdwMessageDialog *sortie_show_message (GtkWidget *widget, const char *heading, const char *body);

/* "Day 2 of 4", or a word for the set-up on day 0. */
char *sortie_describe_day (int day, int n_days);

/* A button for one of the current question's actions, with its brief label. If the action is
 * refused the button is dimmed, and tells why. */
GtkWidget *sortie_action_button_new (SortieSession *session, const SortieAction *action);

/* The same with a short @face, for a table of actions. The label becomes its accessible name. */
GtkWidget *sortie_action_button_with_face_new (SortieSession *session,
                                               const SortieAction *action,
                                               const char *face);

/* Gives a button another action. With a NULL @face it shows the label. */
void sortie_action_button_set (GtkWidget *button,
                               SortieSession *session,
                               const SortieAction *action,
                               const char *face);

/* Paints with @color, at @alpha in place of its own. */
void sortie_cairo_set_color (cairo_t *cr, GdkRGBA color, double alpha);

G_END_DECLS
