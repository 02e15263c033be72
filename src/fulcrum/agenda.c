/* What each step queues, from the innermost to the whole campaign. */

#include "fulcrum/agenda.h"

#include "leader/agenda.h"

static const SortieAgendaItem moves[] = {
  { SORTIE_STEP_MOVE, SORTIE_IN (MOVE) },
  { SORTIE_STEP_MOVE_BANDITS, SORTIE_IN (MOVE) },
};

static const SortieAgendaItem turn[] = {
  { SORTIE_STEP_OPEN_ATTACKS, SORTIE_IN (FAST), .queues = SORTIE_AGENDA (sortie_fast_attack_agenda),
    .subject = "fast" },
  { SORTIE_STEP_OPEN_ENEMY_ATTACKS, SORTIE_IN (FAST),
    .queues = SORTIE_AGENDA (sortie_enemy_attack_agenda) },
  { SORTIE_STEP_OPEN_ATTACKS, SORTIE_IN (ENEMY),
    .queues = SORTIE_AGENDA (sortie_slow_attack_agenda), .subject = "slow" },
  { SORTIE_STEP_OPEN_MOVES, SORTIE_IN (SLOW), .queues = SORTIE_AGENDA (moves) },
  { SORTIE_STEP_END_TURN, SORTIE_IN (BANDITS_MOVE) },
};

static const SortieAgendaItem tactic[] = { { SORTIE_STEP_PINCER, SORTIE_IN (LONG_RANGE) } };

static const SortieAgendaItem long_shots[] = {
  { SORTIE_STEP_PRESS_ON, SORTIE_IN (LONG_RANGE) | SORTIE_IN (MOVE),
    .when = SORTIE_FACT_INTERCEPTORS },
};

static const SortieAgendaItem over_target[] = {
  { SORTIE_DEEDS ("over-target") },
  { SORTIE_STEP_TACTIC, .queues = SORTIE_AGENDA (tactic), .when = SORTIE_FACT_INTERCEPTORS },
  { SORTIE_STEP_LONG_SHOTS, SORTIE_FROM_TO (ARRIVAL, LONG_RANGE),
    .queues = SORTIE_AGENDA (long_shots) },
  { SORTIE_STEP_JAM, SORTIE_IN (LONG_RANGE) | SORTIE_IN (MOVE) },
  { SORTIE_STEP_TURN, SORTIE_IN (LONG_RANGE) | SORTIE_FROM_TO (MOVE, NUCLEAR),
    .queues = SORTIE_AGENDA (turn) },
};

static const SortieAgendaItem target_bound[] = { { SORTIE_DEEDS ("target-bound") } };
static const SortieAgendaItem home_bound[] = { { SORTIE_DEEDS ("home-bound") } };

static const SortieAgendaItem way_home[] = {
  { SORTIE_STEP_DRAW_EVENT, SORTIE_IN (HOME_BOUND), .queues = SORTIE_AGENDA (home_bound),
    .subject = "home-bound" },
};

static const SortieAgendaItem scramble[] = {
  { SORTIE_DEEDS ("intel") },
  { SORTIE_DEEDS ("ops") },
  { SORTIE_DEEDS ("primary") },
};

/* The target's deeds, and then the Zampolit's. */
static const SortieAgendaItem outcome[] = {
  { SORTIE_DEEDS ("reward"), .phases = SORTIE_IN (DEBRIEFING) },
  { SORTIE_DEEDS ("penalty"), .phases = SORTIE_IN (DEBRIEFING) },
  { SORTIE_DEEDS ("overkill"), .phases = SORTIE_IN (DEBRIEFING) },
  { SORTIE_DEEDS ("reward"), .phases = SORTIE_IN (DEBRIEFING) },
  { SORTIE_DEEDS ("penalty"), .phases = SORTIE_IN (DEBRIEFING) },
};

static const SortieAgendaItem mission[] = {
  { SORTIE_STEP_FLIGHT, SORTIE_IN (PRE_FLIGHT) },
  { SORTIE_STEP_APPOINT, SORTIE_IN (PRE_FLIGHT), .subject = "flight-leader" },
  { SORTIE_STEP_TAKE_OFF, SORTIE_IN (PRE_FLIGHT) },
  { SORTIE_STEP_DRAW_EVENT, SORTIE_IN (TARGET_BOUND), .queues = SORTIE_AGENDA (target_bound),
    .subject = "target-bound" },
  { SORTIE_STEP_ABORT, SORTIE_IN (TARGET_BOUND) },
  { SORTIE_STEP_PLACE, SORTIE_FROM_TO (TARGET_BOUND, ARRIVAL) },
  { SORTIE_STEP_SCRAMBLE_BANDITS, SORTIE_IN (ARRIVAL), .queues = SORTIE_AGENDA (scramble) },
  { SORTIE_STEP_DRAW_EVENT, SORTIE_IN (ARRIVAL), .queues = SORTIE_AGENDA (over_target),
    .subject = "over-target" },
  { SORTIE_STEP_HOME_BOUND, SORTIE_FROM_TO (TARGET_BOUND, NUCLEAR),
    .queues = SORTIE_AGENDA (way_home) },
  { SORTIE_STEP_RESCUE, SORTIE_IN (HOME_BOUND) },
  { SORTIE_STEP_OUTCOME, SORTIE_IN (PRE_FLIGHT) | SORTIE_IN (HOME_BOUND),
    .queues = SORTIE_AGENDA (outcome) },
  { SORTIE_STEP_EXPERIENCE, SORTIE_IN (DEBRIEFING) },
  { SORTIE_STEP_CLOSE_MISSION, SORTIE_IN (DEBRIEFING) },
};

SORTIE_DEFINE_ORDERS (orders, mission);

static const SortieAgendaItem zampolit[] = { { SORTIE_DEEDS ("day") } };

static const SortieAgendaItem vacancies[] = {
  { SORTIE_STEP_APPOINT, .subject = "commander" },
  { SORTIE_STEP_APPOINT, .subject = "zampolit" },
};

static const SortieAgendaItem day[] = {
  { SORTIE_STEP_ZAMPOLIT, SORTIE_IN (TARGETS), .queues = SORTIE_AGENDA (zampolit) },
  { SORTIE_STEP_CHOOSE_TARGET, SORTIE_IN (TARGETS), .queues = SORTIE_AGENDA (orders) },
  { SORTIE_STEP_RECOVER, SORTIE_BETWEEN_MISSIONS },
  { SORTIE_STEP_REST, SORTIE_IN (NIGHT) },
  { SORTIE_STEP_SETTLE, SORTIE_IN (NIGHT) },
  { SORTIE_STEP_SACK, SORTIE_IN (NIGHT) },
  { SORTIE_STEP_PROMOTE, SORTIE_IN (NIGHT) },
  { SORTIE_STEP_WRITE_OFF, SORTIE_IN (NIGHT), .queues = SORTIE_AGENDA (vacancies) },
  { SORTIE_STEP_END_DAY, SORTIE_IN (NIGHT) },
};

static const SortieAgendaItem draft[] = { { SORTIE_STEP_SQUADRON } };
static const SortieAgendaItem outfit[] = { { SORTIE_DEEDS ("start") } };

static const SortieAgendaItem campaign[] = {
  { SORTIE_STEP_DRAFT, SORTIE_IN (SQUADRON), .queues = SORTIE_AGENDA (draft),
    .when = SORTIE_FACT_DRAFTED },
  { SORTIE_STEP_SQUADRON, SORTIE_IN (SQUADRON), .when = SORTIE_FACT_PICKED },
  { SORTIE_STEP_CONTROLLER, SORTIE_IN (SQUADRON) },
  { SORTIE_STEP_APPOINT, SORTIE_IN (SQUADRON), .subject = "commander" },
  { SORTIE_STEP_APPOINT, SORTIE_IN (SQUADRON), .subject = "zampolit" },
  { SORTIE_STEP_OUTFIT, SORTIE_IN (SQUADRON), .queues = SORTIE_AGENDA (outfit) },
  { SORTIE_STEP_DAY, SORTIE_IN (SQUADRON) | SORTIE_IN (NIGHT), .queues = SORTIE_AGENDA (day) },
};

const char *
sortie_fulcrum_find_agenda_flaw (const SortieGame *game)
{
  return sortie_leader_find_agenda_flaw ((SortieAgenda)SORTIE_AGENDA (campaign), game);
}
