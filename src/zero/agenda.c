/* What each step queues, from the innermost to the whole campaign. */

#include "zero/agenda.h"

#include "leader/agenda.h"

static const SortieAgendaItem interception[] = {
  { SORTIE_STEP_ENGAGE, .least = 1, .most = 1 },
};

static const SortieAgendaItem engagement[] = {
  { SORTIE_STEP_POUNCE, .when = SORTIE_FACT_DUEL },
  { SORTIE_STEP_INTERCEPT, .queues = SORTIE_AGENDA (interception) },
};

static const SortieAgendaItem moves[] = {
  { SORTIE_STEP_MOVE, SORTIE_IN (MOVE) },
  { SORTIE_STEP_ENGAGE, SORTIE_IN (MOVE), .queues = SORTIE_AGENDA (engagement), .optional = TRUE },
  { SORTIE_STEP_DIRECT, SORTIE_FROM_TO (MOVE, BANDITS_MOVE), .optional = TRUE,
    .when = SORTIE_FACT_DUEL },
  { SORTIE_STEP_MOVE_BANDITS, SORTIE_FROM_TO (MOVE, BANDITS_MOVE), .optional = TRUE },
  { SORTIE_STEP_ENGAGE, SORTIE_IN (BANDITS_MOVE), .queues = SORTIE_AGENDA (engagement),
    .optional = TRUE },
};

static const SortieAgendaItem turn[] = {
  { SORTIE_STEP_DIVE, SORTIE_IN (DIVE) },
  { SORTIE_STEP_ENGAGE, SORTIE_IN (DIVE), .least = 1, .most = 1, .when = SORTIE_FACT_DUEL },
  { SORTIE_STEP_OPEN_ATTACKS, SORTIE_IN (DIVE), .queues = SORTIE_AGENDA (sortie_fast_attack_agenda),
    .subject = "fast" },
  { SORTIE_STEP_OPEN_ENEMY_ATTACKS, SORTIE_IN (FAST),
    .queues = SORTIE_AGENDA (sortie_enemy_attack_agenda) },
  { SORTIE_STEP_OPEN_ATTACKS, SORTIE_IN (ENEMY),
    .queues = SORTIE_AGENDA (sortie_slow_attack_agenda), .subject = "slow" },
  { SORTIE_STEP_OPEN_MOVES, SORTIE_IN (SLOW), .queues = SORTIE_AGENDA (moves) },
  { SORTIE_STEP_END_TURN, SORTIE_FROM_TO (MOVE, BANDITS_MOVE) },
};

static const SortieAgendaItem target_bound[] = { { SORTIE_DEEDS ("target-bound") } };
static const SortieAgendaItem over_target[] = { { SORTIE_DEEDS ("over-target") } };
static const SortieAgendaItem home_bound[] = { { SORTIE_DEEDS ("home-bound") } };

static const SortieAgendaItem scramble[] = {
  { SORTIE_STEP_ARRANGE, .most = SORTIE_MAX_ENEMIES, .when = SORTIE_FACT_DUEL },
  { SORTIE_DEEDS ("duel-reward") },
  { SORTIE_DEEDS ("duel-penalty") },
  { SORTIE_DEEDS ("intel") },
};

static const SortieAgendaItem outcome[] = {
  { SORTIE_STEP_BONUS_PILOT, SORTIE_IN (DEBRIEFING), .optional = TRUE },
  { SORTIE_DEEDS ("reward"), .phases = SORTIE_IN (DEBRIEFING) },
  { SORTIE_DEEDS ("penalty"), .phases = SORTIE_IN (DEBRIEFING) },
  { SORTIE_DEEDS ("overkill"), .phases = SORTIE_IN (DEBRIEFING) },
  { SORTIE_DEEDS ("duel-reward"), .phases = SORTIE_IN (DEBRIEFING) },
  { SORTIE_DEEDS ("duel-penalty"), .phases = SORTIE_IN (DEBRIEFING) },
};

static const SortieAgendaItem mission[] = {
  { SORTIE_STEP_ARRANGE, SORTIE_IN (PRE_FLIGHT), .when = SORTIE_FACT_DUEL },
  { SORTIE_DEEDS ("duel-reward"), .phases = SORTIE_IN (PRE_FLIGHT) },
  { SORTIE_DEEDS ("duel-penalty"), .phases = SORTIE_IN (PRE_FLIGHT) },
  { SORTIE_STEP_PLOYS, SORTIE_IN (PRE_FLIGHT), .when = SORTIE_FACT_DUEL },
  { SORTIE_STEP_PLOYS, SORTIE_IN (PRE_FLIGHT), .least = 1, .most = 1, .when = SORTIE_FACT_DUEL },
  { SORTIE_STEP_PULL_RANK, SORTIE_IN (PRE_FLIGHT), .optional = TRUE },
  { SORTIE_STEP_FLIGHT, SORTIE_IN (PRE_FLIGHT) },
  { SORTIE_STEP_APPOINT, SORTIE_IN (PRE_FLIGHT), .subject = "flight-leader",
    .when = SORTIE_FACT_ALLIES },
  { SORTIE_STEP_TAKE_OFF, SORTIE_IN (PRE_FLIGHT) },
  { SORTIE_STEP_DRAW_EVENT, SORTIE_IN (TARGET_BOUND), .queues = SORTIE_AGENDA (target_bound),
    .subject = "target-bound" },
  { SORTIE_STEP_ABORT, SORTIE_IN (TARGET_BOUND) },
  { SORTIE_STEP_PLACE, SORTIE_FROM_TO (TARGET_BOUND, ARRIVAL) },
  { SORTIE_STEP_SCRAMBLE_BANDITS, SORTIE_IN (ARRIVAL), .queues = SORTIE_AGENDA (scramble) },
  { SORTIE_STEP_DRAW_EVENT, SORTIE_IN (ARRIVAL), .queues = SORTIE_AGENDA (over_target),
    .subject = "over-target" },
  { SORTIE_STEP_PLOYS, SORTIE_IN (ARRIVAL), .when = SORTIE_FACT_DUEL },
  { SORTIE_STEP_PLOYS, SORTIE_IN (ARRIVAL), .least = 1, .most = 1, .when = SORTIE_FACT_DUEL },
  { SORTIE_STEP_ENGAGE, SORTIE_IN (ARRIVAL), .queues = SORTIE_AGENDA (engagement) },
  { SORTIE_STEP_TURN, SORTIE_IN (ARRIVAL) | SORTIE_FROM_TO (MOVE, BANDITS_MOVE),
    .queues = SORTIE_AGENDA (turn) },
  { SORTIE_STEP_HOME_BOUND, SORTIE_FROM_TO (TARGET_BOUND, BANDITS_MOVE) },
  { SORTIE_STEP_DRAW_EVENT, SORTIE_IN (HOME_BOUND), .queues = SORTIE_AGENDA (home_bound),
    .subject = "home-bound" },
  { SORTIE_STEP_RESCUE, SORTIE_IN (HOME_BOUND), .when = SORTIE_FACT_ALLIES },
  { SORTIE_STEP_OUTCOME, SORTIE_IN (PRE_FLIGHT) | SORTIE_IN (HOME_BOUND),
    .queues = SORTIE_AGENDA (outcome) },
  { SORTIE_STEP_PHOTOS, SORTIE_IN (DEBRIEFING) },
  { SORTIE_STEP_WEAR_AND_STRESS, SORTIE_IN (DEBRIEFING) },
  { SORTIE_STEP_REST, SORTIE_IN (DEBRIEFING) },
  { SORTIE_STEP_EXPERIENCE, SORTIE_IN (DEBRIEFING) },
  { SORTIE_STEP_ACE, SORTIE_IN (DEBRIEFING) },
  { SORTIE_STEP_CLOSE_MISSION, SORTIE_IN (DEBRIEFING) },
};

SORTIE_DEFINE_ORDERS (orders, mission);

static const SortieAgendaItem secret_orders[] = { { SORTIE_STEP_CHOOSE_SECONDARY,
                                                    .subject = SORTIE_ANY_TERM } };

static const SortieAgendaItem japanese_mission[] = {
  { SORTIE_STEP_MISSION, .queues = SORTIE_AGENDA (mission), .subject = SORTIE_ANY_TERM,
    .during = SORTIE_FACT_FIRST_SIDE },
};

static const SortieAgendaItem allied_mission[] = {
  { SORTIE_STEP_MISSION, .queues = SORTIE_AGENDA (mission), .subject = SORTIE_ANY_TERM,
    .during = SORTIE_FACT_ALLIES },
};

static const SortieAgendaItem solitaire_day[] = {
  { SORTIE_STEP_CHOOSE_TARGET, SORTIE_IN (TARGETS), .queues = SORTIE_AGENDA (orders) },
  { SORTIE_STEP_REINFORCE, SORTIE_BETWEEN_MISSIONS, .when = SORTIE_FACT_DAYS_LEFT },
  { SORTIE_STEP_REPAIR, SORTIE_IN (NIGHT), .when = SORTIE_FACT_DAYS_LEFT },
  { SORTIE_STEP_PUSH, SORTIE_IN (NIGHT), .when = SORTIE_FACT_DAYS_LEFT },
  { SORTIE_STEP_END_DAY, SORTIE_BETWEEN_MISSIONS },
};

#define TURN_TO(side) SORTIE_STEP_TURNOVER, .subject = (side)
#define NEXT(side, order)                                                                          \
  SORTIE_STEP_NEXT_MISSION, SORTIE_BETWEEN_MISSIONS, .subject = (side), .object = (order),         \
                                                     .during = SORTIE_FACT_NO_SECRET
#define NIGHT_OF(side)                                                                             \
  .phases = SORTIE_BETWEEN_MISSIONS, .when = SORTIE_FACT_DAYS_LEFT,                                \
  .during = SORTIE_FACT_NO_SECRET | (side)

static const SortieAgendaItem duel_day[] = {
  { TURN_TO ("japan"), .phases = SORTIE_IN (TARGETS), .during = SORTIE_FACT_OWN_SECRET },
  { SORTIE_STEP_CHOOSE_TARGET, SORTIE_IN (TARGETS), .queues = SORTIE_AGENDA (secret_orders),
    .during = SORTIE_FACT_OWN_SECRET | SORTIE_FACT_FIRST_SIDE },
  { TURN_TO ("allies"), .phases = SORTIE_IN (TARGETS), .during = SORTIE_FACT_OWN_SECRET },
  { SORTIE_STEP_CHOOSE_TARGET, SORTIE_IN (TARGETS), .queues = SORTIE_AGENDA (secret_orders),
    .during = SORTIE_FACT_OWN_SECRET | SORTIE_FACT_ALLIES },
  { SORTIE_STEP_REVEAL, SORTIE_IN (TARGETS), .during = SORTIE_FACT_OWN_SECRET },
  { NEXT ("japan", "primary"), .queues = SORTIE_AGENDA (japanese_mission) },
  { NEXT ("allies", "primary"), .queues = SORTIE_AGENDA (allied_mission) },
  { NEXT ("japan", "secondary"), .queues = SORTIE_AGENDA (japanese_mission) },
  { NEXT ("allies", "secondary"), .queues = SORTIE_AGENDA (allied_mission) },
  { TURN_TO ("japan"), NIGHT_OF (0) },
  { SORTIE_STEP_REINFORCE, NIGHT_OF (SORTIE_FACT_FIRST_SIDE) },
  { SORTIE_STEP_REPAIR, NIGHT_OF (SORTIE_FACT_FIRST_SIDE) },
  { SORTIE_STEP_PUSH, NIGHT_OF (SORTIE_FACT_FIRST_SIDE) },
  { TURN_TO ("allies"), NIGHT_OF (0) },
  { SORTIE_STEP_REINFORCE, NIGHT_OF (SORTIE_FACT_ALLIES) },
  { SORTIE_STEP_REPAIR, NIGHT_OF (SORTIE_FACT_ALLIES) },
  { SORTIE_STEP_PUSH, NIGHT_OF (SORTIE_FACT_ALLIES) },
  { SORTIE_STEP_END_DAY, SORTIE_BETWEEN_MISSIONS, .during = SORTIE_FACT_NO_SECRET },
};

static const SortieAgendaItem draft[] = { { SORTIE_STEP_SQUADRON } };
static const SortieAgendaItem outfit[] = { { SORTIE_DEEDS ("start") } };

#define SET_UP(facts, side) .phases = SORTIE_IN (SQUADRON), .when = (facts), .during = (side)

static const SortieAgendaItem campaign[] = {
  { SORTIE_STEP_DRAFT, .queues = SORTIE_AGENDA (draft),
    SET_UP (SORTIE_FACT_DRAFTED, SORTIE_FACT_FIRST_SIDE) },
  { SORTIE_STEP_SQUADRON, SET_UP (SORTIE_FACT_PICKED, SORTIE_FACT_FIRST_SIDE) },
  { SORTIE_STEP_OUTFIT, .queues = SORTIE_AGENDA (outfit), SET_UP (0, SORTIE_FACT_FIRST_SIDE) },
  { TURN_TO ("allies"), SET_UP (SORTIE_FACT_DUEL, SORTIE_FACT_FIRST_SIDE) },
  { SORTIE_STEP_DRAFT, .queues = SORTIE_AGENDA (draft),
    SET_UP (SORTIE_FACT_DUEL | SORTIE_FACT_DRAFTED, SORTIE_FACT_ALLIES) },
  { SORTIE_STEP_SQUADRON, SET_UP (SORTIE_FACT_DUEL | SORTIE_FACT_PICKED, SORTIE_FACT_ALLIES) },
  { SORTIE_STEP_OUTFIT, .queues = SORTIE_AGENDA (outfit),
    SET_UP (SORTIE_FACT_DUEL, SORTIE_FACT_ALLIES) },
  { TURN_TO ("japan"), SET_UP (SORTIE_FACT_DUEL, SORTIE_FACT_ALLIES) },
  { SORTIE_STEP_DAY, SORTIE_IN (SQUADRON) | SORTIE_BETWEEN_MISSIONS,
    .queues = SORTIE_AGENDA (solitaire_day), .when = SORTIE_FACT_SOLITAIRE },
  { SORTIE_STEP_DAY, SORTIE_IN (SQUADRON) | SORTIE_BETWEEN_MISSIONS,
    .queues = SORTIE_AGENDA (duel_day), .when = SORTIE_FACT_DUEL },
};

const char *
sortie_zero_find_agenda_flaw (const SortieGame *game)
{
  return sortie_leader_find_agenda_flaw ((SortieAgenda)SORTIE_AGENDA (campaign), game);
}
