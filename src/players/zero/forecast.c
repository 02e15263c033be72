#include "players/zero/forecast.h"

#include "players/zero/worth.h"
#include "zero/charts.h"
#include "zero/options.h"
#include "zero/reach.h"

#include <math.h>

/* The share of draws from a cup that are not blank. */
#define REAL_COUNTERS 0.65

/* How much more weapons score in play than on their cards, with second dice and Samurai Spirit.
 * Found by trial. */
#define PRESSED_HOME 1.45

/* It takes two turns to reach the center. */
#define TURNS_IN_CENTER 3

/* A flight this likely to succeed takes another aircraft only if that pays. */
#define GOOD_CHANCE 0.8

guint
sortie_foresee_bombers (const SortieCampaign *campaign, const SortieTargetCard *target)
{
  const SortieSheet *sheet = sortie_campaign_get_sheet (campaign);
  guint altitudes = 0;

  if (target->objective != SORTIE_OBJECTIVE_BOMBERS)
    return 0;
  if (target->bomber != NULL)
    return 1U << target->bomber->altitude;

  for (int i = 0; i < sheet->n_bombers; i++)
    altitudes |= 1U << sheet->bombers[i]->altitude;

  return altitudes;
}

SortieForecast
sortie_forecast_new (const SortieCampaign *campaign, const SortieTargetCard *target)
{
  const SortieMission *mission = campaign->mission;
  const SortieSheet *sheet = sortie_campaign_get_sheet (campaign);
  const SortieScar *scar = sortie_campaign_find_scar (campaign, target);
  SortieForecast forecast = {
    .campaign = campaign,
    .target = target,
    .worth = sortie_worth_of_target (campaign, target),
    .work = target->hits + target->n_objectives - (scar != NULL ? scar->hits : 0),
    .bandits = REAL_COUNTERS * (4 * target->bandits.approach + target->bandits.center),
    .sites = REAL_COUNTERS * (target->sites.approach + target->sites.center),
    .turns = MAX (TURNS_IN_CENTER + sortie_read_rule (target, SORTIE_EFFECT_TURNS), 0),
    .air_edge = sortie_read_rule (target, SORTIE_EFFECT_AIR_ATTACK)
                - (target->bomber != NULL ? target->bomber->air : 0),
    .ground_edge = sortie_read_rule (target, SORTIE_EFFECT_GROUND_ATTACK),
    .max_aircraft = target->max_aircraft,
    .stress = sortie_sheet_get_stress (sheet, target),
    .days_left = sortie_days_left (campaign),
  };
  int special_price = 0;

  if (mission->target == target)
    {
      forecast.work = sortie_work_left (mission);
      forecast.max_aircraft = sortie_mission_get_max_aircraft (mission);
    }

  if (sortie_foresee_bombers (campaign, target) == SORTIE_BOTH_ALTITUDES)
    forecast.turns *= 0.6;

  /* The fighters must cut their way through to an objective that shoots back. */
  if (sortie_is_air_battle (target))
    forecast.work += 0.7 * forecast.bandits;

  for (int i = 0; i < sheet->n_weapons; i++)
    if (sheet->weapons[i]->price > 0)
      special_price = sheet->weapons[i]->price;

  forecast.affords_specials = special_price > 0 && special_price <= sortie_spare_so (campaign);

  return forecast;
}

double
sortie_expect_hits (const SortieCampaign *campaign)
{
  double hits = 0;

  SORTIE_EACH_FLYING (pilot, campaign)
    for (int i = 0; i < pilot->flight.n_weapons; i++)
      if (!sortie_pilot_is_unfit (pilot))
        hits += sortie_mean_hits (pilot->flight.weapons[i], sortie_pilot_get_ground (pilot));

  return hits;
}

/* A pilot who can be aggressive does so when it counts, which is worth a point or so. */
static int
get_zeal (const SortiePilot *pilot)
{
  return sortie_pilot_get_stats (pilot)->aggression != SORTIE_DASH;
}

/* What he adds to the roll of any weapon. */
static int
forecast_aim (const SortieForecast *forecast, const SortiePilot *pilot)
{
  return sortie_pilot_get_ground (pilot) + get_zeal (pilot) + forecast->ground_edge;
}

static double
forecast_load (const SortieForecast *forecast,
               const SortiePilot *pilot,
               const SortieWeaponCard *weapon,
               int room,
               int aim)
{
  const SortieTargetCard *target = forecast->target;

  if (weapon->weight > room || !sortie_zero_weapon_suits_target (weapon, target)
      || sortie_is_air_battle (target) || (weapon->price > 0 && !forecast->affords_specials))
    return 0;

  int count = room / MAX (weapon->weight, 1);

  if (pilot->flight.kamikaze)
    return weapon->price > 0 ? 0 : count * sortie_weapon_get_max_hits (weapon);

  gboolean soft =
      target->hits == 0 || sortie_target_card_has_trait (target, SORTIE_TARGET_TRAIT_SOFT);
  gboolean dives = weapon->type == SORTIE_WEAPON_TYPE_BOMB
                   && sortie_pilot_has_trait (pilot, SORTIE_AIRCRAFT_TRAIT_DIVE);
  int modifier = aim + (soft ? weapon->soft_bonus : 0) + dives;
  double hits = sortie_mean_hits (weapon, modifier);

  /* A site takes one hit, however big the bomb. */
  if (target->hits == 0 && hits > 0)
    hits = MIN (hits, sortie_chance_of_number (weapon->numbers[0], modifier));

  /* Light guns take their toll of those who must fly in low. */
  if (!dives && !sortie_zero_weapon_suits_altitude (pilot, weapon, SORTIE_ALTITUDE_HIGH))
    hits *= 0.9;

  return MAX (count * (hits - 0.15 * weapon->price), 0);
}

double
sortie_forecast_weapon (const SortieForecast *forecast,
                        const SortiePilot *pilot,
                        const SortieWeaponCard *weapon,
                        int room)
{
  return forecast_load (forecast, pilot, weapon, room, forecast_aim (forecast, pilot));
}

static double
forecast_strafing (const SortiePilot *pilot)
{
  const SortieAircraftCard *aircraft = pilot->card->aircraft;

  return aircraft->mount == SORTIE_MOUNT_FIXED
             ? sortie_chance_of_number (aircraft->guns, sortie_pilot_get_ground (pilot))
             : 0;
}

static SortieStrength
forecast_escort (const SortieForecast *forecast, const SortiePilot *pilot)
{
  const SortieAircraftCard *aircraft = pilot->card->aircraft;
  SortieStrength force = { .n_aircraft = 1 };
  int air = sortie_pilot_get_air (pilot);

  if (aircraft->mount != SORTIE_MOUNT_FIXED
      || sortie_pilot_has_trait (pilot, SORTIE_AIRCRAFT_TRAIT_LARGE))
    return force;

  force.cover = MAX (0.9 + 0.12 * air + 0.05 * aircraft->agility, 0.2);

  if (sortie_is_air_battle (forecast->target))
    force.gunnery =
        forecast->turns * (0.85 + 0.2 * sortie_pilot_get_level (pilot)->awareness)
        * sortie_chance_of_number (aircraft->guns, air + get_zeal (pilot) + forecast->air_edge);
  else
    force.gunnery = 0.7 * forecast->turns * forecast_strafing (pilot);

  return force;
}

/* The hits of what he carries, and of the best way to fill the room that is left. */
static double
forecast_ordnance (const SortieForecast *forecast, const SortiePilot *pilot)
{
  const SortieSheet *sheet = sortie_campaign_get_sheet (forecast->campaign);
  const SortieAircraftCard *aircraft = pilot->card->aircraft;
  int room = aircraft->weight + pilot->flight.kamikaze - sortie_pilot_get_load (pilot);
  double carried = 0;
  double best = 0;

  if (sortie_is_air_battle (forecast->target))
    return 0;

  int aim = forecast_aim (forecast, pilot);

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    carried += forecast_load (forecast, pilot, pilot->flight.weapons[i],
                              pilot->flight.weapons[i]->weight, aim);

  for (int i = 0; i < aircraft->n_weapons && room > 0; i++)
    {
      double hits = forecast_load (forecast, pilot, aircraft->weapons[i], room, aim);

      if (hits > best
          && sortie_cards_contain (sheet->weapons, sheet->n_weapons, aircraft->weapons[i]))
        best = hits;
    }

  return carried + best;
}

SortieStrength
sortie_forecast_striker (const SortieForecast *forecast, const SortiePilot *pilot)
{
  return (SortieStrength){
    .ordnance = forecast_ordnance (forecast, pilot),
    .gunnery = sortie_is_air_battle (forecast->target) || forecast->turns < 2
                   ? 0
                   : forecast_strafing (pilot),
    .n_strikers = 1,
    .n_aircraft = 1,
  };
}

SortieStrength
sortie_forecast_kamikaze (const SortieForecast *forecast, const SortiePilot *pilot)
{
  SortiePilot volunteer = *pilot;
  int rating = MAX (sortie_pilot_get_air (pilot), sortie_pilot_get_ground (pilot));

  /* The dive and a turn of circling are worth about 3. */
  double chance = sortie_chance_of_number (
      sortie_zero_get_charts (forecast->campaign)->kamikaze_number, MAX (rating, 0) + 3);

  double critical = sortie_game_has_option (forecast->campaign->game, SORTIE_OPTION_CRITICAL_HIT)
                        ? sortie_chance_of_number (SORTIE_CRITICAL_NUMBER, MAX (rating, 0) + 3)
                        : 0;

  volunteer.flight.kamikaze = TRUE;

  double hits = MIN (1 + forecast_ordnance (forecast, &volunteer), forecast->work);

  return (SortieStrength){
    .ordnance = chance * hits + critical * (forecast->work - hits),
    .n_strikers = 1,
    .n_aircraft = 1,
  };
}

SortieStrength
sortie_forecast_pilot (const SortieForecast *forecast, const SortiePilot *pilot)
{
  if (pilot->flight.kamikaze)
    return sortie_forecast_kamikaze (forecast, pilot);
  if (sortie_pilot_is_escort (pilot)
      && (sortie_is_fighter (pilot->card->aircraft) || sortie_is_air_battle (forecast->target)))
    return forecast_escort (forecast, pilot);

  return sortie_forecast_striker (forecast, pilot);
}

SortieStrength
sortie_force_add (SortieStrength a, SortieStrength b)
{
  return (SortieStrength){ a.ordnance + b.ordnance, a.gunnery + b.gunnery, a.cover + b.cover,
                           a.n_strikers + b.n_strikers, a.n_aircraft + b.n_aircraft };
}

/* The hits or kills that @force can expect, once the defenses have had their say. */
static double
get_strength (const SortieForecast *forecast, SortieStrength force)
{
  if (sortie_is_air_battle (forecast->target))
    return force.gunnery;

  /* Bandits that no escort holds go for the strikers, and escorts that hold one do not strafe. */
  double loose = MAX (forecast->bandits - force.cover, 0);
  double fire = (0.2 * forecast->sites + 0.7 * loose) / MAX (force.n_strikers, 2);
  double at_leisure = (force.cover + 0.5) / (force.cover + 0.5 + forecast->bandits);

  return PRESSED_HOME * force.ordnance / (1 + fire) + force.gunnery * at_leisure;
}

static double
get_chance (const SortieForecast *forecast, double strength)
{
  /* A smooth step from 0 to 1, as wide as the scatter of the dice. */
  double margin = (strength - forecast->work + 0.5) / sqrt (0.9 * strength + 0.1);

  return 0.5 + 0.5 * margin / sqrt (margin * margin + 1.2);
}

double
sortie_forecast_chance (const SortieForecast *forecast, SortieStrength force)
{
  return get_chance (forecast, get_strength (forecast, force));
}

/* What it costs to send him today: the risk, and a worse pilot tomorrow. */
static double
cost_of_flying (const SortieForecast *forecast, const SortiePilot *pilot)
{
  double cost = sortie_cost_of_disrepair (pilot);

  if (forecast->days_left > 0)
    cost += sortie_cost_of_wear (pilot, forecast->stress);

  return cost;
}

void
sortie_forecast_muster (const SortieForecast *forecast,
                        SortiePilotSet pilots,
                        SortieStrengths *muster)
{
  const SortieSquadron *squadron = forecast->campaign->squadron;

  for (int i = 0; i < squadron->n_pilots; i++)
    if (sortie_flags_have (pilots, i))
      {
        muster->forces[i] = sortie_forecast_pilot (forecast, squadron->pilots[i]);
        muster->costs[i] = cost_of_flying (forecast, squadron->pilots[i]);
      }
}

const SortiePilot *
sortie_forecast_recruit (const SortieForecast *forecast,
                         const SortieStrengths *muster,
                         SortieStrength *force,
                         SortiePilotSet *pool)
{
  if (force->n_aircraft >= forecast->max_aircraft)
    return NULL;

  double strength = get_strength (forecast, *force);
  double chance = get_chance (forecast, strength);
  double best_gain = force->n_aircraft > 0 ? 0 : -G_MAXDOUBLE;
  int best = -1;

  /* Toward the end, a hit more adds less and less to the chance. */
  double per_hit = forecast->worth / (forecast->work + 1.5)
                   * (chance < GOOD_CHANCE ? 1 : (1 - chance) / (1 - GOOD_CHANCE));

  for (SortiePilotSet left = *pool; left != 0; left &= left - 1)
    {
      int i = __builtin_ctz (left);
      double hits = get_strength (forecast, sortie_force_add (*force, muster->forces[i]));
      double shield = CLAMP (forecast->bandits - force->cover, 0, muster->forces[i].cover);
      double gain = (hits - strength) * per_hit + 0.6 * shield - muster->costs[i];

      if (gain > best_gain)
        {
          best_gain = gain;
          best = i;
        }
    }

  if (best < 0)
    return NULL;

  *force = sortie_force_add (*force, muster->forces[best]);
  *pool &= ~(1U << best);

  return forecast->campaign->squadron->pilots[best];
}

void
sortie_forecast_fill (const SortieForecast *forecast, SortieStrength *force, SortiePilotSet *pool)
{
  SortieStrengths muster;

  sortie_forecast_muster (forecast, *pool, &muster);

  while (sortie_forecast_recruit (forecast, &muster, force, pool) != NULL)
    continue;
}
