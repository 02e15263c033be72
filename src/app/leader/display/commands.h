/* Which of the question's actions a click on the board means. */
#pragma once

#include "app/session.h"
#include "leader/campaign.h"
#include "leader/questions.h"

G_BEGIN_DECLS

#define SORTIE_MAX_COMMANDS 16

/* They last as long as the question does. */
typedef struct
{
  const SortieAction *actions[SORTIE_MAX_COMMANDS];
  int n_actions;
  const SortieAction *refused; /* one that would have fitted, or NULL */
} SortieCommands;

/* What the selected pilot or an asset can do to an enemy or the target or in an area, or what the
 * question asks about that very counter. */
SortieCommands sortie_commands_for (SortieSession *session, SortieRef clicked);

/* What any pilot can do to an enemy or the target. */
SortieCommands sortie_commands_from_anyone (SortieSession *session, SortieRef clicked);

/* What the selected pilot can do that points at nothing on the board. */
SortieCommands sortie_commands_beside (SortieSession *session);

/* Whether a click selects that counter: a pilot's for the attacker, and an enemy's for a defender.
 * While options are bought, none does. */
gboolean sortie_commands_handle (SortieSession *session, SortieRef counter);

/* Whether the question waits for this pilot or enemy to attack, move or be chosen. */
gboolean sortie_commands_await (SortieSession *session, SortieRef pilot);

/* The answers to a question that has no counter or area to click, such as that of the tactic. */
SortieCommands sortie_commands_off_board (SortieSession *session);

G_END_DECLS
