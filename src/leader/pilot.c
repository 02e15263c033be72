#include "leader/pilot.h"

#include "leader/effects.h"

G_DEFINE_FINAL_TYPE (SortiePilot, sortie_pilot, SORTIE_TYPE_PIECE)

static const SortieField turn_fields[] = {
  { SORTIE_ONE (SortieTurnState, dived, "dived", BOOL), SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieTurnState, may_act, "may-act", BOOL) },
  { SORTIE_ONE (SortieTurnState, acted, "acted", BOOL) },
  { SORTIE_ONE (SortieTurnState, used_attack, "used-attack", BOOL) },
  { SORTIE_ONE (SortieTurnState, used_awareness, "used-awareness", BOOL) },
  { SORTIE_ONE (SortieTurnState, failed_to_suppress, "failed-to-suppress", BOOL),
    SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieTurnState, moved, "moved", BOOL) },
  { SORTIE_ONE (SortieTurnState, fast, "fast", BOOL), SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieTurnState, strained, "strained", BOOL) },
  { SORTIE_ONE (SortieTurnState, identified, "identified", BOOL), SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieTurnState, harassed, "harassed", BOOL), SORTIE_FULCRUM_ONLY },
};
static SORTIE_DEFINE_LAYOUT (turn_layout, SortieTurnState, turn_fields);

static const SortieField flight_fields[] = {
  { SORTIE_ONE (SortieFlightState, duty, "duty", WORD), .kind = &sortie_duties },
  { SORTIE_ONE (SortieFlightState, kamikaze, "kamikaze", BOOL), SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieFlightState, cleared_stress, "cleared-stress", INT), .max = SORTIE_MAX_COUNT,
    SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieFlightState, steadied, "steadied", BOOL), SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieFlightState, awareness_change, "awareness-change", INT),
    .min = -SORTIE_MAX_COUNT, .max = SORTIE_MAX_COUNT },
  { SORTIE_LIST (SortieFlightState, weapons, "weapons", CARD), .kind = &sortie_weapon_cards },
  { SORTIE_ONE (SortieFlightState, rider, "rider", CARD), .kind = &sortie_pilot_cards,
    SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieFlightState, area, "area", WORD), .kind = &sortie_areas },
  { SORTIE_ONE (SortieFlightState, altitude, "altitude", WORD), .kind = &sortie_altitudes },
  { SORTIE_ONE (SortieFlightState, center_turns, "center-turns", INT), .max = SORTIE_MAX_TURNS,
    SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieFlightState, foe, "foe", INT), .max = SORTIE_MAX_ENEMIES, SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieFlightState, position, "position", WORD), .kind = &sortie_positions,
    SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieFlightState, turn, "turn", RECORD), .layout = &turn_layout },
  { SORTIE_ONE (SortieFlightState, leads, "leads", BOOL) },
  { SORTIE_ONE (SortieFlightState, techniques, "techniques", FLAGS), .kind = &sortie_techniques,
    SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieFlightState, gun_kills, "gun-kills", INT), .max = SORTIE_MAX_ENEMIES,
    SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieFlightState, lost_in, "lost-in", WORD), .kind = &sortie_phases },
  { SORTIE_ONE (SortieFlightState, rescue_weight, "rescue-weight", INT), .max = SORTIE_MAX_COUNT },
};
static SORTIE_DEFINE_LAYOUT (flight_layout, SortieFlightState, flight_fields);

static const SortieField pilot_fields[] = {
  { SORTIE_ONE (SortiePilot, card, "card", CARD), .kind = &sortie_pilot_cards, .required = TRUE },
  { SORTIE_ONE (SortiePilot, rank, "rank", WORD), .kind = &sortie_ranks },
  { SORTIE_ONE (SortiePilot, first_rank, "first-rank", WORD), .kind = &sortie_ranks },
  { SORTIE_ONE (SortiePilot, shares_place, "shares-place", BOOL), SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortiePilot, standing, "standing", WORD), .kind = &sortie_standings },
  { SORTIE_ONE (SortiePilot, stress, "stress", INT), .max = SORTIE_MAX_COUNT },
  { SORTIE_ONE (SortiePilot, xp, "xp", INT), .max = SORTIE_MAX_COUNT },
  { SORTIE_ONE (SortiePilot, victories, "victories", INT), .max = SORTIE_MAX_COUNT },
  { SORTIE_ONE (SortiePilot, missions, "missions", INT), .max = SORTIE_MAX_COUNT },
  { SORTIE_ONE (SortiePilot, ace_rewards, "ace-rewards", INT), .max = 9, SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortiePilot, air_bonus, "air-bonus", INT), .max = 9, SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortiePilot, ground_bonus, "ground-bonus", INT), .max = 9, SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortiePilot, spirit_spent, "spirit-spent", INT), .max = SORTIE_MAX_COUNT,
    SORTIE_ZERO_ONLY },
  { SORTIE_LIST (SortiePilot, skills, "skills", CARD), .kind = &sortie_skill_cards },
  { SORTIE_ONE (SortiePilot, maintenance, "maintenance", INT), .max = SORTIE_MAX_MAINTENANCE,
    SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortiePilot, minor_damage, "minor-damage", BOOL), SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortiePilot, damaged, "damaged", BOOL) },
  { SORTIE_ONE (SortiePilot, flew_today, "flew-today", BOOL) },
  { SORTIE_ONE (SortiePilot, grounded, "grounded", BOOL), SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortiePilot, office, "office", WORD), .kind = &sortie_offices,
    SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortiePilot, written_off, "written-off", BOOL), SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortiePilot, flight, "flight", RECORD), .layout = &flight_layout },
};
static SORTIE_DEFINE_LAYOUT (pilot_layout, SortiePilot, pilot_fields);

static void
sortie_pilot_class_init (SortiePilotClass *pilot_class)
{
  sortie_piece_class_set_layout (SORTIE_PIECE_CLASS (pilot_class), &pilot_layout);
}

static void
sortie_pilot_init (SortiePilot *pilot)
{
}

SortiePilot *
sortie_pilot_new (SortieCampaign *campaign)
{
  SortiePilot *pilot = g_object_new (SORTIE_TYPE_PILOT, NULL);

  pilot->campaign = campaign;

  return pilot;
}

gboolean
sortie_pilot_has_skill (const SortiePilot *pilot, const SortieSkillCard *skill)
{
  const SortieLevel *level = sortie_pilot_get_level (pilot);

  return sortie_cards_contain (pilot->skills, pilot->n_skills, skill)
         || sortie_cards_contain (level->skills, level->n_skills, skill);
}

SortieCondition
sortie_pilot_get_condition (const SortiePilot *pilot)
{
  const SortieLevel *level = sortie_pilot_get_level (pilot);

  if (pilot->flight.steadied || pilot->stress <= level->okay.max_stress)
    return SORTIE_CONDITION_OKAY;

  return pilot->stress <= level->shaken.max_stress ? SORTIE_CONDITION_SHAKEN
                                                   : SORTIE_CONDITION_UNFIT;
}

const SortieStats *
sortie_pilot_get_stats (const SortiePilot *pilot)
{
  const SortieLevel *level = sortie_pilot_get_level (pilot);

  return sortie_pilot_get_condition (pilot) == SORTIE_CONDITION_OKAY ? &level->okay
                                                                     : &level->shaken;
}

int
sortie_pilot_get_air (const SortiePilot *pilot)
{
  return sortie_pilot_get_stats (pilot)->air + pilot->air_bonus;
}

int
sortie_pilot_get_ground (const SortiePilot *pilot)
{
  return sortie_pilot_get_stats (pilot)->ground + pilot->ground_bonus;
}

static int
sum_effects (const SortiePilot *pilot, SortieEffectKind kind)
{
  return sortie_effects_sum (pilot->campaign, pilot, kind);
}

gboolean
sortie_pilot_is_fast (const SortiePilot *pilot)
{
  int change = sum_effects (pilot, SORTIE_EFFECT_SPEED);

  return change != 0 ? change > 0 : sortie_pilot_get_stats (pilot)->fast;
}

int
sortie_pilot_get_cool (const SortiePilot *pilot)
{
  int cool = sortie_pilot_get_level (pilot)->cool + sum_effects (pilot, SORTIE_EFFECT_COOL);

  return MAX (cool, 0);
}

int
sortie_pilot_get_awareness (const SortiePilot *pilot)
{
  int left = sortie_pilot_get_level (pilot)->awareness
             + sum_effects (pilot, SORTIE_EFFECT_MAX_AWARENESS) + pilot->flight.awareness_change;

  return MAX (left, 0);
}

int
sortie_pilot_get_spirit (const SortiePilot *pilot)
{
  int left = sortie_pilot_get_level (pilot)->spirit + sum_effects (pilot, SORTIE_EFFECT_MAX_SPIRIT)
             - pilot->spirit_spent;

  return MAX (left, 0);
}

/* The weight points that go to fuel on the way to the mission's target. */
static int
weigh_fuel (const SortieCampaign *campaign)
{
  const SortieSheet *sheet = sortie_campaign_get_sheet (campaign);

  for (int i = 0; i < sheet->n_zones; i++)
    if (sheet->zones[i].weight != 0 && campaign->mission->target != NULL)
      return sortie_sheet_get_zone (sheet, campaign->mission->target)->weight;

  return 0;
}

int
sortie_pilot_get_capacity (const SortiePilot *pilot)
{
  if (sortie_pilot_get_role (pilot) != SORTIE_ROLE_TACTICAL
      || sortie_pilot_get_level (pilot)->no_ordnance)
    return 0;

  /* A kamikaze needs no fuel for the way back. */
  int capacity = pilot->card->aircraft->weight + sum_effects (pilot, SORTIE_EFFECT_WEIGHT)
                 + (pilot->flight.kamikaze ? 1 : 0) - weigh_fuel (pilot->campaign);

  return CLAMP (capacity, 0, SORTIE_MAX_LOAD);
}

int
sortie_pilot_get_load (const SortiePilot *pilot)
{
  int load = 0;

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    load += pilot->flight.weapons[i]->weight;

  return load;
}

int
sortie_pilot_weigh (const SortiePilot *pilot, SortieWeaponType type)
{
  int weight = 0;

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    weight += pilot->flight.weapons[i]->type == type ? pilot->flight.weapons[i]->weight : 0;

  return weight;
}

int
sortie_pilot_count_weapon (const SortiePilot *pilot, const SortieWeaponCard *weapon)
{
  return sortie_cards_count (pilot->flight.weapons, pilot->flight.n_weapons, weapon);
}

const SortieWeaponCard *
sortie_pilot_find_weapon (const SortiePilot *pilot, SortieWeaponType type)
{
  for (int i = 0; i < pilot->flight.n_weapons; i++)
    if (pilot->flight.weapons[i]->type == type)
      return pilot->flight.weapons[i];

  return NULL;
}

gboolean
sortie_pilot_is_first_weapon (const SortiePilot *pilot, int index)
{
  return !sortie_cards_contain (pilot->flight.weapons, index, pilot->flight.weapons[index]);
}

void
sortie_pilot_unload (SortiePilot *pilot, const SortieWeaponCard *weapon)
{
  sortie_cards_remove (pilot->flight.weapons, &pilot->flight.n_weapons, weapon);
}

SortiePilot *
sortie_pilot_get_rider (const SortiePilot *carrier)
{
  return sortie_campaign_find_pilot (carrier->campaign, sortie_ref_card (carrier->flight.rider));
}

SortiePilot *
sortie_pilot_get_carrier (const SortiePilot *rider)
{
  SORTIE_EACH_PILOT (pilot, rider->campaign)
    if (pilot->flight.rider == rider->card)
      return pilot;

  return NULL;
}

gboolean
sortie_pilot_is_escort (const SortiePilot *pilot)
{
  if (pilot->card->aircraft->mount != SORTIE_MOUNT_FIXED || pilot->flight.kamikaze
      || sortie_pilot_has_trait (pilot, SORTIE_AIRCRAFT_TRAIT_LARGE))
    return FALSE;

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    if (pilot->flight.weapons[i]->type != SORTIE_WEAPON_TYPE_TANK)
      return FALSE;

  return TRUE;
}
