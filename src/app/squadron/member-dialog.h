#pragma once

#include <gtk/gtk.h>

#include "leader/lineup.h"

G_BEGIN_DECLS

typedef void (*SortieMemberFunc) (GtkWidget *parent, int index, const SortieMember *member);

/* Edits @member, who is number @index of @lineup, or is to be added there. He can have any of the
 * cards of @game. @done is not called if the player cancels. */
void sortie_member_dialog_show (GtkWidget *parent,
                                const SortieGame *game,
                                const SortieLineup *lineup,
                                int index,
                                const SortieMember *member,
                                SortieMemberFunc done);

G_END_DECLS
