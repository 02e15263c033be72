#pragma once

#include "app/rack.h"
#include "app/session.h"
#include "leader/questions.h"

G_BEGIN_DECLS

/* The current question's legal or refused action with @verb about these cards or words, or NULL.
 * A NULL @subject or @object fits any. */
const SortieAction *sortie_find_action (SortieSession *session,
                                        SortieVerb verb,
                                        gconstpointer subject,
                                        gconstpointer object);

G_END_DECLS
