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
  { SORTIE_ONE (SortieEnemy, angle, "angle", CARD), .kind = &sortie_angle_cards,
    SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieEnemy, escort, "escort", CARD), .kind = &sortie_pilot_cards,
    SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieEnemy, controlled, "controlled", BOOL), SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieEnemy, moved, "moved", BOOL), SORTIE_ZERO_ONLY },
};
static SORTIE_DEFINE_LAYOUT (enemy_layout, SortieEnemy, enemy_fields);

static const SortieField shot_fields[] = {
  { SORTIE_ONE (SortieShot, weapon, "weapon", CARD), .kind = &sortie_weapon_cards,
    .required = TRUE },
  { SORTIE_ONE (SortieShot, pilot, "pilot", CARD), .kind = &sortie_pilot_cards, .required = TRUE },
  { SORTIE_ONE (SortieShot, enemy, "enemy", INT), .max = SORTIE_MAX_ENEMIES },
};
static SORTIE_DEFINE_LAYOUT (shot_layout, SortieShot, shot_fields);

static const SortieField asset_fields[] = {
  { SORTIE_ONE (SortieAsset, card, "card", CARD), .kind = &sortie_asset_cards, .required = TRUE },
  { SORTIE_ONE (SortieAsset, rank, "rank", WORD), .kind = &sortie_ranks, .required = TRUE },
  { SORTIE_ONE (SortieAsset, attacks_made, "attacks-made", INT), .max = 9 },
  { SORTIE_ONE (SortieAsset, acted, "acted", BOOL) },
};
static SORTIE_DEFINE_LAYOUT (asset_layout, SortieAsset, asset_fields);

#define PLOY(ploy, id)                                                                             \
  SORTIE_ONE (SortieMission, ploys[SORTIE_PLOY_##ploy], "ploy-" id, INT),                          \
      .max = SORTIE_MAX_PLOY_LIMIT, SORTIE_ZERO_ONLY

static const SortieField mission_fields[] = {
  { SORTIE_ONE (SortieMission, target, "target", CARD), .kind = &sortie_target_cards,
    .required = TRUE },
  { SORTIE_ONE (SortieMission, order, "order", WORD), .kind = &sortie_orders },
  { SORTIE_ONE (SortieMission, turn, "turn", INT), .max = SORTIE_MAX_COUNT },
  { SORTIE_ONE (SortieMission, hits, "hits", INT), .max = SORTIE_MAX_COUNT },
  { SORTIE_ONE (SortieMission, destroyed, "destroyed", BOOL) },
  { SORTIE_ONE (SortieMission, overkill, "overkill", BOOL) },
  { SORTIE_ONE (SortieMission, losses, "losses", INT), .max = SORTIE_MAX_PILOTS },
  { SORTIE_ONE (SortieMission, all_aborted, "all-aborted", BOOL) },
  { SORTIE_ONE (SortieMission, rested, "rested", BOOL), SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieMission, flying_out, "flying-out", BOOL), SORTIE_ZERO_ONLY },
  { SORTIE_LIST (SortieMission, enemies, "enemy", RECORD), .layout = &enemy_layout },
  { SORTIE_LIST (SortieMission, events, "events", CARD), .kind = &sortie_event_cards },
  { SORTIE_LIST (SortieMission, salvo, "salvo", RECORD), .layout = &shot_layout },
  { SORTIE_ONE (SortieMission, salvo_hits, "salvo-hits", INT), .max = SORTIE_MAX_COUNT },
  { SORTIE_ONE (SortieMission, director_destroyed, "director-destroyed", BOOL), SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieMission, radio_contact, "radio-contact", BOOL), SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieMission, photos, "photos", INT), .max = SORTIE_MAX_ENEMIES,
    SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieMission, diverted, "diverted", BOOL), SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieMission, diversion, "diversion", WORD), .kind = &sortie_areas,
    SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieMission, void_sections, "void-sections", FLAGS), .kind = &sortie_effect_lists,
    SORTIE_FULCRUM_ONLY },
  { SORTIE_LIST (SortieMission, assets, "asset", RECORD), .layout = &asset_layout,
    SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieMission, understrength, "understrength", BOOL) },
  { SORTIE_LIST (SortieMission, nukes, "nuke", RECORD), .layout = &shot_layout,
    SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieMission, blast_turn, "blast-turn", INT), .max = SORTIE_MAX_TURNS,
    SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieMission, quarry, "quarry", CARD), .kind = &sortie_bandit_cards,
    .secret = TRUE, SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieMission, hidden_objectives, "hidden-objectives", INT),
    .max = SORTIE_MAX_ENEMIES, SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieMission, tactic, "tactic", WORD), .kind = &sortie_tactics,
    SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieMission, heading, "heading", INT), .max = SORTIE_RING_SIZE - 1,
    SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieMission, escalations, "escalations", FLAGS), .kind = &sortie_escalations,
    SORTIE_FULCRUM_ONLY },
  { PLOY (EXTRA_AIRCRAFT, "extra-aircraft") },
  { PLOY (EXTRA_SITE, "extra-site") },
  { PLOY (EXTRA_BANDIT, "extra-bandit") },
  { PLOY (REMOVE_SITE, "remove-site") },
  { PLOY (REMOVE_BANDIT, "remove-bandit") },
  { PLOY (WEAK_SPOT, "weak-spot") },
  { PLOY (CONTROL, "control") },
  { PLOY (SHORTEN, "shorten") },
  { PLOY (HARASS, "harass") },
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

static void
clear_between (gpointer start, gpointer end)
{
  memset (start, 0, (char *)end - (char *)start);
}

/* Most of it is room for enemies and shots that no mission has used. */
void
sortie_mission_clear (SortieMission *mission)
{
  clear_between (&mission->target, mission->enemies + mission->n_enemies);
  clear_between (&mission->n_enemies, mission->salvo + mission->n_salvo);
  clear_between (&mission->n_salvo, mission + 1);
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

const SortieThreat *
sortie_enemy_get_threat (const SortieEnemy *enemy)
{
  const SortieSiteCard *site = sortie_enemy_as_site (enemy);
  const SortieBanditCard *bandit = sortie_enemy_as_bandit (enemy);

  if (site != NULL)
    return &site->threat;

  return bandit != NULL ? &bandit->threat : NULL;
}

gboolean
sortie_enemy_has_trait (const SortieEnemy *enemy, SortieEnemyTrait trait)
{
  const SortieThreat *threat = sortie_enemy_get_threat (enemy);

  return threat != NULL && sortie_flags_have (threat->traits, (int)trait);
}

SortieEnemy *
sortie_mission_get_aim (const SortieMission *mission, const SortieShot *shot)
{
  return get_enemy (mission, shot->enemy);
}

SortiePilot *
sortie_mission_get_shooter (const SortieMission *mission, const SortieShot *shot)
{
  return sortie_campaign_find_pilot (mission->campaign, sortie_ref_card (shot->pilot));
}

int
sortie_mission_count_shots (const SortieMission *mission, SortieShot pattern)
{
  int count = 0;

  for (const SortieShot *shot = mission->salvo; shot < mission->salvo + mission->n_salvo; shot++)
    count += (pattern.weapon == NULL || pattern.weapon == shot->weapon)
             && (pattern.pilot == NULL || pattern.pilot == shot->pilot)
             && (pattern.enemy < 0 || pattern.enemy == shot->enemy);

  return count;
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
  int count = mission->hidden_objectives;

  SORTIE_EACH_ENEMY (enemy, mission)
    count += enemy->objective;

  return count;
}

/* A figure that has been bought down stops at 1, unless it is 0 for none. */
static int
cut_by_ploy (const SortieMission *mission, int figure, SortiePloy ploy)
{
  return figure > 0 ? MAX (figure - mission->ploys[ploy], 1) : 0;
}

int
sortie_mission_get_hits_needed (const SortieMission *mission)
{
  return cut_by_ploy (
      mission,
      sortie_effects_adjust (mission->campaign, mission->target->hits, SORTIE_EFFECT_TARGET_HITS),
      SORTIE_PLOY_WEAK_SPOT);
}

int
sortie_mission_get_overkill_hits (const SortieMission *mission)
{
  return cut_by_ploy (mission,
                      sortie_effects_adjust (mission->campaign, mission->target->overkill_hits,
                                             SORTIE_EFFECT_TARGET_HITS),
                      SORTIE_PLOY_WEAK_SPOT);
}

int
sortie_mission_get_max_aircraft (const SortieMission *mission)
{
  return sortie_effects_adjust (mission->campaign, mission->target->max_aircraft,
                                SORTIE_EFFECT_AIRCRAFT_LIMIT)
         + mission->ploys[SORTIE_PLOY_EXTRA_AIRCRAFT];
}

int
sortie_mission_get_objectives (const SortieMission *mission)
{
  return sortie_effects_adjust (mission->campaign, mission->target->n_objectives,
                                SORTIE_EFFECT_OBJECTIVES);
}

int
sortie_mission_get_turns (const SortieMission *mission)
{
  /* It takes a turn to get behind the bogeys. */
  int turns = sortie_effects_adjust (mission->campaign,
                                     USUAL_TURNS - (mission->tactic == SORTIE_TACTIC_STERN),
                                     SORTIE_EFFECT_TURNS);

  return MIN (cut_by_ploy (mission, turns, SORTIE_PLOY_SHORTEN), SORTIE_MAX_TURNS);
}
