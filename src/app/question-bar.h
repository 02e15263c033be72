#pragma once

#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_QUESTION_BAR (sortie_question_bar_get_type ())

/**
 * SortieQuestionBar:
 *
 * Says what is being decided, and offers the usual answers with their odds. The focus that it is
 * given goes to its default button.
 */
G_DECLARE_FINAL_TYPE (SortieQuestionBar, sortie_question_bar, SORTIE, QUESTION_BAR, GtkBox)

GtkWidget *sortie_question_bar_new (SortieSession *session);

/* Opens the list of every action. */
void sortie_question_bar_list_actions (SortieQuestionBar *bar);

/* As a click on the default button, if the bar is on show. */
void sortie_question_bar_take_default (SortieQuestionBar *bar);

G_END_DECLS
