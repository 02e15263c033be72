/* Private to files/: the parts of a squadron's file, and of a persona in a save. */
#pragma once

#include "files/document.h"
#include "leader/lineup.h"

G_BEGIN_DECLS

SortieForm sortie_form_of_member (void);
SortieForm sortie_form_of_part (void);

/* Adds a fault at @node unless the portrait of @persona is absent, or a small image. */
void sortie_portrait_check (const SortieDocument *document,
                            const xmlNode *node,
                            const SortiePersona *persona);

/* If @content is not NULL, it must have each card that is named. */
gboolean sortie_lineup_read_document (SortieLineup *lineup,
                                      const SortieDocument *document,
                                      const SortieContent *content);

G_END_DECLS
