#pragma once

#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_NEWS (sortie_news_get_type ())

/**
 * SortieNews:
 *
 * What a screen reader is to say of a game: the new lines of the log, and then the question. It
 * reads only the session's log, and so tells no secret. Make it before connecting to the session's
 * `changed`, so that it is up to date in the handler.
 */
G_DECLARE_FINAL_TYPE (SortieNews, sortie_news, SORTIE, NEWS, GObject)

SortieNews *sortie_news_new (SortieSession *session);

/* What the session's last change brought. It may be empty. */
char *sortie_news_tell_latest (SortieNews *news);

/* All that has happened since the player's last answer, and what is asked now. */
char *sortie_news_tell_all (SortieNews *news);

/* Makes the news the accessible description of @widget, followed by @note (may be NULL). Where the
 * lines are announced instead, it has only the question. */
void sortie_news_describe (SortieNews *news, GtkWidget *widget, const char *note);

G_END_DECLS
