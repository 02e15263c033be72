#include "leader/mission.h"

#include "leader/effects.h"

#define USUAL_TURNS 5

G_DEFINE_FINAL_TYPE (SortieMission, sortie_mission, SORTIE_TYPE_PIECE)

static const SortieField enemy_fields[] = {
  { SORTIE_ONE (SortieEnemy, card, "card", CARD), .required = TRUE },
  { SORTIE_ONE (SortieEnemy, counter, "counter", CARD), .kind = &sortie_counter_cards },
  { SORTIE_ONE (SortieEnemy, area, "area", WORD), .kind = &sortie_areas, .required = TRUE },
  { SORTIE_ONE (SortieEnemy, objective, "objective", BOOL) },
  { SORTIE_ONE (SortieEnemy, gone, "gone", BOOL) },
  { SORTIE_ONE (SortieEnemy, acted, "acted", BOOL) },
};
static SORTIE_DEFINE_LAYOUT (enemy_layout, SortieEnemy, enemy_fields);

static const SortieField mission_fields[] = {
  { SORTIE_ONE (SortieMission, target, "target", CARD), .kind = &sortie_target_cards,
    .required = TRUE },
  { SORTIE_ONE (SortieMission, order, "order", WORD), .kind = &sortie_orders },
  { SORTIE_ONE (SortieMission, turn, "turn", INT), .max = SORTIE_MAX_TURNS },
  { SORTIE_ONE (SortieMission, hits, "hits", INT), .max = SORTIE_MAX_COUNT },
  { SORTIE_ONE (SortieMission, destroyed, "destroyed", BOOL) },
  { SORTIE_ONE (SortieMission, overkill, "overkill", BOOL) },
  { SORTIE_ONE (SortieMission, losses, "losses", INT), .max = SORTIE_MAX_PILOTS },
  { SORTIE_ONE (SortieMission, all_aborted, "all-aborted", BOOL) },
  { SORTIE_ONE (SortieMission, rested, "rested", BOOL) },
  { SORTIE_LIST (SortieMission, enemies, "enemy", RECORD), .layout = &enemy_layout },
  { SORTIE_LIST (SortieMission, events, "events", CARD), .kind = &sortie_event_cards },
  { SORTIE_LIST (SortieMission, salvo, "salvo", CARD), .kind = &sortie_weapon_cards },
  { SORTIE_ONE (SortieMission, salvo_hits, "salvo-hits", INT), .max = SORTIE_MAX_COUNT },
  { SORTIE_ONE (SortieMission, director_destroyed, "director-destroyed", BOOL) },
  { SORTIE_ONE (SortieMission, radio_contact, "radio-contact", BOOL) },
  { SORTIE_ONE (SortieMission, photos, "photos", INT), .max = SORTIE_MAX_ENEMIES },
  { SORTIE_ONE (SortieMission, diverted, "diverted", BOOL) },
  { SORTIE_ONE (SortieMission, diversion, "diversion", WORD), .kind = &sortie_areas },
};
static SORTIE_DEFINE_LAYOUT (mission_layout, SortieMission, mission_fields);

static void
sortie_mission_class_init (SortieMissionClass *mission_class)
{
  sortie_piece_class_set_layout (SORTIE_PIECE_CLASS (mission_class), &mission_layout);
}

static void
sortie_mission_init (SortieMission *mission)
{
}

SortieMission *
sortie_mission_new (SortieCampaign *campaign)
{
  SortieMission *mission = g_object_new (SORTIE_TYPE_MISSION, NULL);

  mission->campaign = campaign;

  return mission;
}

static SortieEnemy *
get_enemy (const SortieMission *mission, int number)
{
  if (number < 1 || number > mission->n_enemies)
    return NULL;

  return (SortieEnemy *)&mission->enemies[number - 1];
}

SortieEnemy *
sortie_mission_find_enemy (const SortieMission *mission, SortieRef ref)
{
  return get_enemy (mission, ref.number);
}

SortieEnemy *
sortie_mission_get_foe (const SortieMission *mission, const SortiePilot *pilot)
{
  return get_enemy (mission, pilot->flight.foe);
}

SortiePilot *
sortie_mission_get_opponent (const SortieMission *mission, const SortieEnemy *enemy)
{
  int number = sortie_mission_ref_enemy (mission, enemy).number;

  SORTIE_EACH_PILOT (pilot, mission->campaign)
    if (pilot->flight.foe == number)
      return pilot;

  return NULL;
}

int
sortie_mission_count_objectives (const SortieMission *mission)
{
  int count = 0;

  SORTIE_EACH_ENEMY (enemy, mission)
    count += enemy->objective;

  return count;
}

static int
modify (const SortieMission *mission, int printed, SortieEffectKind kind)
{
  int modified = printed + sortie_effects_sum (mission->campaign, NULL, kind);

  return printed > 0 ? MAX (modified, 1) : 0;
}

int
sortie_mission_get_hits_needed (const SortieMission *mission)
{
  return modify (mission, mission->target->hits, SORTIE_EFFECT_TARGET_HITS);
}

int
sortie_mission_get_overkill_hits (const SortieMission *mission)
{
  return modify (mission, mission->target->overkill_hits, SORTIE_EFFECT_TARGET_HITS);
}

int
sortie_mission_get_max_aircraft (const SortieMission *mission)
{
  return modify (mission, mission->target->max_aircraft, SORTIE_EFFECT_AIRCRAFT_LIMIT);
}

int
sortie_mission_get_turns (const SortieMission *mission)
{
  int turns = modify (mission, USUAL_TURNS, SORTIE_EFFECT_TURNS);

  return MIN (turns, SORTIE_MAX_TURNS);
}
