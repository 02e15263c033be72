#include "zero/rolls.h"

#include "leader/attack-roll.h"
#include "leader/effects.h"
#include "zero/options.h"
#include "zero/reach.h"

#define DIVE_BONUS 1
#define RADIO_BONUS 2
#define CIRCLING_BONUS 2

static SortieRef
ref_aim_point (const SortiePilot *pilot, const SortieEnemy *enemy)
{
  return sortie_mission_ref_aim (pilot->campaign->mission, enemy);
}

static int
get_enemy_air (const SortieEnemy *enemy)
{
  const SortieBanditCard *bandit = sortie_enemy_as_bandit (enemy);

  return bandit != NULL ? bandit->air : sortie_enemy_as_bomber (enemy)->air;
}

/* A kamikaze has his mind elsewhere: he keeps a penalty in the air, but no bonus. */
static int
get_fighting_air (const SortiePilot *pilot)
{
  int air = sortie_pilot_get_air (pilot);

  return pilot->flight.kamikaze ? MIN (air, 0) : air;
}

/* Outside an engagement, every pass is made from Neutral. */
static SortiePosition
get_position (const SortiePilot *pilot, const SortieEnemy *enemy)
{
  return sortie_mission_get_foe (pilot->campaign->mission, pilot) == enemy
             ? pilot->flight.position
             : SORTIE_POSITION_NEUTRAL;
}

static void
add_position (SortieRoll *roll, const SortieCampaign *campaign, SortiePosition position, int aim)
{
  const SortieZeroCharts *charts = sortie_zero_get_charts (campaign);

  if (position > SORTIE_POSITION_NEUTRAL)
    sortie_roll_add_modifier (roll, SORTIE_CAUSE (POSITION),
                              position == SORTIE_POSITION_TAILING ? charts->tailing_bonus
                                                                  : charts->advantaged_bonus);

  sortie_roll_add_modifier (roll, SORTIE_CAUSE (MANEUVER), aim);
}

/* The pilot's skill, less his load, against the enemy's. */
static void
add_pilot_edge (SortieRoll *roll, const SortiePilot *pilot, const SortieEnemy *enemy)
{
  sortie_roll_add_modifier (roll, SORTIE_CAUSE (AIR), get_fighting_air (pilot));
  sortie_roll_add_modifier (roll, SORTIE_CAUSE (LOAD), -sortie_pilot_get_load (pilot));
  sortie_roll_add_modifier (roll, SORTIE_CAUSE (ENEMY_AIR), -get_enemy_air (enemy));
}

static void
add_bandit_edge (SortieRoll *roll, const SortieEnemy *bandit, const SortiePilot *pilot)
{
  sortie_roll_add_modifier (roll, SORTIE_CAUSE (ENEMY_AIR), get_enemy_air (bandit));
  sortie_roll_add_modifier (roll, SORTIE_CAUSE (PILOT_AIR), -get_fighting_air (pilot));
  sortie_roll_add_modifier (roll, SORTIE_CAUSE (LOAD), sortie_pilot_get_load (pilot));
}

static void
add_kamikaze_penalties (SortieRoll *roll, const SortiePilot *pilot)
{
  if (pilot->flight.kamikaze && sortie_pilot_is_unfit (pilot))
    sortie_roll_add_modifier (roll, SORTIE_CAUSE (UNFIT), -1);
  if (pilot->flight.kamikaze && pilot->damaged)
    sortie_roll_add_modifier (roll, SORTIE_CAUSE (DAMAGED), -1);
}

static void
add_ground_effects (SortieRoll *roll, const SortiePilot *pilot, guint attack)
{
  if (pilot->campaign->mission->radio_contact)
    sortie_roll_add_modifier (roll, SORTIE_CAUSE (RADIO), RADIO_BONUS);

  sortie_effects_modify (roll, pilot, SORTIE_EFFECT_GROUND_ATTACK, attack);
  sortie_options_add_strain (roll, pilot);
}

void
sortie_zero_gun_roll (SortieRoll *roll, const SortiePilot *pilot, const SortieEnemy *enemy, int aim)
{
  guint attack = sortie_describe_attack (enemy, NULL);

  sortie_roll_init_attack (roll, SORTIE_ROLL (GUN_ATTACK), sortie_pilot_ref (pilot),
                           ref_aim_point (pilot, enemy));
  sortie_roll_set_threshold (roll, pilot->card->aircraft->guns, SORTIE_OUTCOME (HIT), 1);

  if (enemy == NULL || sortie_enemy_as_site (enemy) != NULL)
    {
      sortie_roll_add_modifier (roll, SORTIE_CAUSE (GROUND), sortie_pilot_get_ground (pilot));
      add_ground_effects (roll, pilot, attack);
      return;
    }

  add_pilot_edge (roll, pilot, enemy);
  add_position (roll, pilot->campaign, get_position (pilot, enemy), aim);
  sortie_effects_modify (roll, pilot, SORTIE_EFFECT_AIR_ATTACK, attack);
  sortie_options_add_strain (roll, pilot);
}

/* One who flies his own bomb aims with the better of his two ratings. */
static void
add_better_rating (SortieRoll *roll, const SortiePilot *pilot, int at_least)
{
  int air = sortie_pilot_get_air (pilot);
  int ground = sortie_pilot_get_ground (pilot);

  sortie_roll_add_modifier (roll, air > ground ? SORTIE_CAUSE (AIR) : SORTIE_CAUSE (GROUND),
                            MAX (MAX (air, ground), at_least));
}

void
sortie_zero_weapon_roll (SortieRoll *roll,
                         const SortiePilot *pilot,
                         const SortieEnemy *site,
                         const SortieWeaponCard *weapon)
{
  const SortieCampaign *campaign = pilot->campaign;
  const SortiePilot *rider =
      weapon->type == SORTIE_WEAPON_TYPE_MANNED && pilot->flight.rider != NULL
          ? sortie_campaign_find_pilot (campaign, sortie_ref_card (pilot->flight.rider))
          : NULL;
  const SortiePilot *aimer = rider != NULL ? rider : pilot;

  sortie_roll_init_attack (roll, SORTIE_ROLL (WEAPON_ATTACK), sortie_pilot_ref (aimer),
                           ref_aim_point (pilot, site));
  roll->with = sortie_ref_card (weapon);
  sortie_roll_set_hit_numbers (roll, weapon->numbers, weapon->n_numbers);

  if (rider != NULL)
    add_better_rating (roll, rider, G_MININT);
  else
    sortie_roll_add_modifier (roll, SORTIE_CAUSE (GROUND), sortie_pilot_get_ground (pilot));

  if (site != NULL
      || sortie_target_card_has_trait (campaign->mission->target, SORTIE_TARGET_TRAIT_SOFT))
    sortie_roll_add_modifier (roll, SORTIE_CAUSE (SOFT), weapon->soft_bonus);
  if (pilot->flight.turn.dived && weapon->type == SORTIE_WEAPON_TYPE_BOMB)
    sortie_roll_add_modifier (roll, SORTIE_CAUSE (DIVE), DIVE_BONUS);

  add_ground_effects (roll, aimer, sortie_describe_attack (site, weapon));

  if (site == NULL && weapon->type == SORTIE_WEAPON_TYPE_MANNED)
    sortie_zero_add_critical_hit (roll, campaign->mission);
}

void
sortie_zero_suppression_roll (SortieRoll *roll,
                              const SortiePilot *pilot,
                              const SortieEnemy *enemy,
                              const SortieWeaponCard *weapon)
{
  if (weapon != NULL)
    sortie_zero_weapon_roll (roll, pilot, enemy, weapon);
  else
    sortie_zero_gun_roll (roll, pilot, enemy, 0);

  roll->kind = SORTIE_ROLL (SUPPRESSION);
  sortie_effects_modify (roll, pilot, SORTIE_EFFECT_SUPPRESSION,
                         sortie_describe_attack (enemy, weapon));
}

void
sortie_zero_defensive_roll (SortieRoll *roll, const SortiePilot *pilot, const SortieEnemy *bandit)
{
  sortie_roll_init_attack (roll, SORTIE_ROLL (DEFENSIVE_FIRE), sortie_pilot_ref (pilot),
                           ref_aim_point (pilot, bandit));
  sortie_roll_set_threshold (roll, pilot->card->aircraft->guns, SORTIE_OUTCOME (HIT), 1);
  sortie_roll_add_modifier (roll, SORTIE_CAUSE (AIR), get_fighting_air (pilot));
  sortie_roll_add_modifier (roll, SORTIE_CAUSE (ENEMY_AIR), -get_enemy_air (bandit));
  add_kamikaze_penalties (roll, pilot);
  sortie_options_add_strain (roll, pilot);
  sortie_effects_modify (roll, pilot, SORTIE_EFFECT_DEFENSIVE_FIRE,
                         sortie_describe_attack (bandit, NULL));
}

void
sortie_zero_kamikaze_roll (SortieRoll *roll, const SortiePilot *pilot)
{
  const SortieTargetCard *target = pilot->campaign->mission->target;
  int hits = 1;

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    if (sortie_zero_weapon_suits_target (pilot->flight.weapons[i], target))
      hits += sortie_weapon_get_max_hits (pilot->flight.weapons[i]);

  sortie_roll_init_attack (roll, SORTIE_ROLL (KAMIKAZE), sortie_pilot_ref (pilot),
                           sortie_ref_card (target));
  sortie_roll_set_threshold (roll, sortie_zero_get_charts (pilot->campaign)->kamikaze_number,
                             SORTIE_OUTCOME (HIT), hits);
  add_better_rating (roll, pilot, 0);
  sortie_roll_add_modifier (roll, SORTIE_CAUSE (DIVE), DIVE_BONUS);
  sortie_roll_add_modifier (roll, SORTIE_CAUSE (CIRCLING),
                            CIRCLING_BONUS * pilot->flight.center_turns);
  add_kamikaze_penalties (roll, pilot);
  add_ground_effects (roll, pilot, 1U << SORTIE_PROVISO_AT_TARGET);
  sortie_zero_add_critical_hit (roll, pilot->campaign->mission);
}

static SortieRef
ref_outcome (SortieOutcome outcome)
{
  return sortie_ref_word (&sortie_outcomes, (int)outcome);
}

static void
set_maneuver (SortieRoll *roll, const SortieCampaign *campaign, const SortieManeuverCard *maneuver)
{
  const SortieZeroCharts *charts = sortie_zero_get_charts (campaign);

  roll->with = sortie_ref_card (maneuver);
  sortie_roll_set_numbers (roll, charts->maneuver_bands, charts->n_maneuver_bands);

  for (int i = 0; i < charts->n_maneuver_bands; i++)
    sortie_roll_add_band (roll, charts->maneuver_bands[i], ref_outcome (maneuver->results[i + 1]),
                          0);
}

void
sortie_zero_maneuver_roll (SortieRoll *roll,
                           const SortiePilot *pilot,
                           const SortieEnemy *enemy,
                           const SortieManeuverCard *maneuver)
{
  sortie_roll_init (roll, SORTIE_ROLL (MANEUVER), sortie_pilot_ref (pilot),
                    ref_aim_point (pilot, enemy), ref_outcome (maneuver->results[0]));
  set_maneuver (roll, pilot->campaign, maneuver);
  add_pilot_edge (roll, pilot, enemy);
  sortie_roll_add_modifier (roll, SORTIE_CAUSE (AGILITY), pilot->card->aircraft->agility);
  sortie_effects_modify (roll, pilot, SORTIE_EFFECT_MANEUVER, sortie_describe_attack (enemy, NULL));
}

static const SortieManeuverColumn *
get_column (const SortieZeroCharts *charts, SortiePosition position)
{
  switch (position)
    {
    case SORTIE_POSITION_TAILING:
      return &charts->tailing;
    case SORTIE_POSITION_DISADVANTAGED:
      return &charts->disadvantaged;
    case SORTIE_POSITION_TAILED:
      return &charts->tailed;
    default:
      return &charts->even;
    }
}

const SortieManeuverColumn *
sortie_zero_bandit_choice_roll (SortieRoll *roll,
                                const SortieEnemy *bandit,
                                const SortiePilot *pilot)
{
  SortiePosition position = sortie_position_mirror (pilot->flight.position);
  const SortieManeuverColumn *column =
      get_column (sortie_zero_get_charts (pilot->campaign), position);

  sortie_roll_init (roll, SORTIE_ROLL (BANDIT_CHOICE), ref_aim_point (pilot, bandit),
                    sortie_pilot_ref (pilot), SORTIE_OUTCOME (CHOSEN));
  roll->with = sortie_ref_word (&sortie_positions, (int)position);
  sortie_roll_add_modifier (roll, SORTIE_CAUSE (ENEMY_AIR), get_enemy_air (bandit));

  for (int i = 1; i < column->n_rows; i++)
    sortie_roll_add_band (roll, column->rows[i].from, SORTIE_OUTCOME (CHOSEN), 0);

  return column;
}

void
sortie_zero_bandit_maneuver_roll (SortieRoll *roll,
                                  const SortieEnemy *bandit,
                                  const SortiePilot *pilot,
                                  const SortieManeuverCard *maneuver)
{
  sortie_roll_init (roll, SORTIE_ROLL (BANDIT_MANEUVER), ref_aim_point (pilot, bandit),
                    sortie_pilot_ref (pilot), ref_outcome (maneuver->results[0]));
  set_maneuver (roll, pilot->campaign, maneuver);
  add_bandit_edge (roll, bandit, pilot);
  sortie_roll_add_modifier (roll, SORTIE_CAUSE (AGILITY), -pilot->card->aircraft->agility);
  sortie_effects_modify (roll, pilot, SORTIE_EFFECT_BANDIT_MANEUVER, 0);
}

static void
init_enemy_fire (SortieRoll *roll,
                 SortieRef kind,
                 SortieRef by,
                 const SortiePilot *pilot,
                 const int *numbers,
                 int n_numbers)
{
  int damaged = numbers[n_numbers - 2];

  /* With three numbers, Minor Damage is the top of the Stressed range, if there is such a range. */
  int minor = n_numbers == 4 ? numbers[1] : MAX (damaged - 1, numbers[0]);

  sortie_roll_init (roll, kind, by, sortie_pilot_ref (pilot), SORTIE_OUTCOME (MISS));
  sortie_roll_set_numbers (roll, numbers, n_numbers);
  sortie_roll_add_band (roll, numbers[0], SORTIE_OUTCOME (STRESSED), 0);
  sortie_roll_add_band (roll, minor, SORTIE_OUTCOME (MINOR_DAMAGE), 0);
  sortie_roll_add_band (roll, damaged, SORTIE_OUTCOME (DAMAGED), 0);
  sortie_roll_add_band (roll, numbers[n_numbers - 1], SORTIE_OUTCOME (DESTROYED), 0);
  sortie_roll_add_modifier (roll, SORTIE_CAUSE (ROBUSTNESS), -pilot->card->aircraft->robustness);
}

void
sortie_zero_enemy_roll (SortieRoll *roll,
                        const SortieEnemy *enemy,
                        const SortiePilot *pilot,
                        int aim)
{
  const SortieSiteCard *site = sortie_enemy_as_site (enemy);
  const SortieBanditCard *bandit = sortie_enemy_as_bandit (enemy);
  const SortieBomberCard *bomber = sortie_enemy_as_bomber (enemy);
  SortieRef by = ref_aim_point (pilot, enemy);

  if (site != NULL)
    {
      init_enemy_fire (roll, SORTIE_ROLL (SITE_ATTACK), by, pilot, site->numbers, site->n_numbers);
      if (pilot->campaign->mission->director_destroyed)
        sortie_roll_add_modifier (roll, SORTIE_CAUSE (FIRE_DIRECTOR), -1);
      sortie_effects_modify (roll, pilot, SORTIE_EFFECT_SITE_ATTACK, 0);
    }
  else if (bandit != NULL)
    {
      init_enemy_fire (roll, SORTIE_ROLL (BANDIT_ATTACK), by, pilot, bandit->numbers,
                       bandit->n_numbers);
      add_bandit_edge (roll, enemy, pilot);
      add_position (roll, pilot->campaign, sortie_position_mirror (get_position (pilot, enemy)),
                    aim);
      sortie_effects_modify (roll, pilot, SORTIE_EFFECT_BANDIT_ATTACK, 0);
    }
  else
    {
      init_enemy_fire (roll, SORTIE_ROLL (BOMBER_ATTACK), by, pilot, bomber->numbers,
                       bomber->n_numbers);
      sortie_effects_modify (roll, pilot, SORTIE_EFFECT_BOMBER_ATTACK, 0);
    }
}

void
sortie_zero_event_roll (SortieRoll *roll,
                        const SortieCard *card,
                        const SortieSiteCard *site,
                        const SortiePilot *pilot)
{
  init_enemy_fire (roll, SORTIE_ROLL (EVENT_ATTACK), sortie_ref_card (card), pilot, site->numbers,
                   site->n_numbers);
  roll->with = sortie_ref_card (site);
}

static void
init_from_table (
    SortieRoll *roll, SortieRef kind, SortieRef by, SortieRef against, const SortieDieTable *table)
{
  sortie_roll_init (roll, kind, by, against, ref_outcome (table->rows[0].outcome));

  for (int i = 1; i < table->n_rows; i++)
    {
      sortie_roll_add_band (roll, table->rows[i].from, ref_outcome (table->rows[i].outcome), 0);
      if (roll->n_numbers < SORTIE_MAX_NUMBERS)
        roll->numbers[roll->n_numbers++] = table->rows[i].from;
    }
}

void
sortie_zero_pre_flight_roll (SortieRoll *roll, const SortiePilot *pilot, SortieWear wear)
{
  const SortieZeroCharts *charts = sortie_zero_get_charts (pilot->campaign);
  const SortieDieTable *const checks[] = {
    [SORTIE_WEAR_MAINTENANCE] = &charts->maintenance_check,
    [SORTIE_WEAR_MINOR_DAMAGE] = &charts->minor_damage_check,
    [SORTIE_WEAR_DAMAGED] = &charts->damaged_check,
  };

  init_from_table (roll, SORTIE_ROLL (PRE_FLIGHT), sortie_pilot_ref (pilot), SORTIE_NOTHING,
                   checks[wear]);
  roll->with = sortie_ref_word (&sortie_wears, (int)wear);
  sortie_effects_modify (roll, pilot, SORTIE_EFFECT_PRE_FLIGHT, 0);
}

void
sortie_zero_push_roll (SortieRoll *roll, const SortiePilot *pilot)
{
  init_from_table (roll, SORTIE_ROLL (PUSH), SORTIE_NOTHING, sortie_pilot_ref (pilot),
                   &sortie_zero_get_charts (pilot->campaign)->push);
}

SortieManeuverResult
sortie_zero_resolve_maneuver (SortiePosition position, SortieOutcome outcome)
{
  static const struct
  {
    int shift;
    int aim;
  } changes[SORTIE_OUTCOME_REVERSE + 1] = {
    [SORTIE_OUTCOME_GAIN_1] = { .shift = 1 },  [SORTIE_OUTCOME_GAIN_2] = { .shift = 2 },
    [SORTIE_OUTCOME_GAIN_4] = { .shift = 4 },  [SORTIE_OUTCOME_LOSE_1] = { .shift = -1 },
    [SORTIE_OUTCOME_LOSE_2] = { .shift = -2 }, [SORTIE_OUTCOME_AIM_1] = { .aim = 1 },
    [SORTIE_OUTCOME_AIM_2] = { .aim = 2 },     [SORTIE_OUTCOME_AIM_4] = { .aim = 4 },
    [SORTIE_OUTCOME_SPOIL_1] = { .aim = -1 },
  };
  int shifted = (int)position + changes[outcome].shift;

  if (outcome == SORTIE_OUTCOME_ESCAPE && position < SORTIE_POSITION_NEUTRAL)
    shifted = SORTIE_POSITION_NEUTRAL;
  if (outcome == SORTIE_OUTCOME_REVERSE && position == SORTIE_POSITION_DISADVANTAGED)
    shifted = SORTIE_POSITION_ADVANTAGED;

  return (SortieManeuverResult){
    CLAMP (shifted, (int)SORTIE_POSITION_TAILED, (int)SORTIE_POSITION_TAILING),
    changes[outcome].aim,
  };
}
