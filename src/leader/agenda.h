/* What the agendas of the Leader games share. */
#pragma once

#include "core/agenda.h"
#include "leader/campaign.h"
#include "leader/steps.h"

G_BEGIN_DECLS

typedef enum
{
  SORTIE_FACT_SOLITAIRE = 1 << 0,
  SORTIE_FACT_DUEL = 1 << 1,
  SORTIE_FACT_FIRST_SIDE = 1 << 2, /* is acting */
  SORTIE_FACT_ALLIES = 1 << 3,
  SORTIE_FACT_DRAFTED = 1 << 4, /* the squadron */
  SORTIE_FACT_PICKED = 1 << 5,
  SORTIE_FACT_INTERCEPTORS = 1 << 6,
  SORTIE_FACT_DAYS_LEFT = 1 << 7,
  SORTIE_FACT_OWN_SECRET = 1 << 8, /* the acting side's orders are yet to be revealed */
  SORTIE_FACT_NO_SECRET = 1 << 9,
} SortieFactFlags;

#define SORTIE_IN(phase) (1U << SORTIE_PHASE_##phase)
#define SORTIE_FROM_TO(first, last) (2 * SORTIE_IN (last) - SORTIE_IN (first))
#define SORTIE_BETWEEN_MISSIONS (SORTIE_IN (TARGETS) | SORTIE_IN (NIGHT))

/* The members of an item for the deeds in one of a card's lists. */
#define SORTIE_DEEDS(list)                                                                         \
  SORTIE_STEP_DEED, .subject = SORTIE_ANY_TERM, .object = (list), .most = SORTIE_MAX_EFFECTS - 1,  \
                    .optional = TRUE, .repeats = SORTIE_MAX_EFFECTS - 1

/* Defines @name, what the choice of a day's targets queues, from the game's own @mission. */
#define SORTIE_DEFINE_ORDERS(name, mission)                                                        \
  static const SortieAgendaItem name##_missions[] = {                                              \
    { SORTIE_STEP_MISSION, SORTIE_IN (TARGETS), .queues = SORTIE_AGENDA (mission),                 \
      .subject = SORTIE_ANY_TERM },                                                                \
    { SORTIE_STEP_MISSION, SORTIE_IN (NIGHT), .queues = SORTIE_AGENDA (mission),                   \
      .subject = SORTIE_ANY_TERM, .optional = TRUE },                                              \
  };                                                                                               \
  static const SortieAgendaItem name[] = {                                                         \
    { SORTIE_STEP_CHOOSE_SECONDARY, .queues = SORTIE_AGENDA (name##_missions),                     \
      .subject = SORTIE_ANY_TERM },                                                                \
  }

extern const SortieAgendaItem sortie_fast_attack_agenda[1];
extern const SortieAgendaItem sortie_enemy_attack_agenda[1];
extern const SortieAgendaItem sortie_slow_attack_agenda[1];

/* The id of what does not fit the pending steps, in a position that keeps its invariants. */
const char *sortie_leader_find_agenda_flaw (SortieAgenda agenda, const SortieGame *game);

G_END_DECLS
