#include "players/fulcrum/situation.h"

#include "fulcrum/reach.h"
#include "leader/foresight.h"
#include "players/fulcrum/outlook.h"
#include "players/fulcrum/search.h"
#include "players/fulcrum/worth.h"

/* How often a first attack on the goal is not enough. */
#define RETRY 0.6F

/* What a bogey that is no objective threatens, blanks included. */
#define BOGEY_THREAT 0.25

/* Even the last weapon may fend off an attack on the way home. */
#define LEAST_PRICE 0.02

/* Routes last from turn to turn, while the sites and the load are the same. */
#define N_KEPT_ROUTES 32

/* Where the lead will be in the turns to come, and how likely the flight is to be there still. */
typedef struct
{
  int spots[SORTIE_MAX_TURNS + 1];
  float odds[SORTIE_MAX_TURNS + 1];
  int n_turns;
  SortieSpots visited;
  SortieMemoStamp stamp; /* of the course itself, which many positions share */
} Course;

/* Enemies that weapons of one class are wanted for. */
typedef struct
{
  double worth;
  double squares;
} Demand;

/* The situation that a thread read last, with the stamps of its parts. */
typedef struct
{
  SortieSituation situation;
  SortieKit kits[SORTIE_MAX_PILOTS]; /* by their places in the squadron */
  SortieMemoStamp setting;
  double stake;
  SortieMemoStamp terms_stamp;
  SortieMissionTerms terms;

  /* The kills that all the flight's weapons could make */
  float air_supply;
  float ground_supply;

  SortieMemoStamp course_stamp;
  Course course;

  SortieMemoStamp prospects;
  Demand sites;
  Demand aircraft;
} Reading;

static _Thread_local Reading last_reading;

static inline double
expect_hits (const SortieSituation *situation, SortieKit *kit, const SortieEnemy *objective)
{
  SortiePromise *promise = objective != NULL ? &kit->on_objective : &kit->on_target;
  const SortieGoal *goal = &situation->goal;
  SortieMemoStamp stamp = kit->stamp;

  /* Mixed in, since the next word could cancel a small number that was only added. */
  sortie_memo_add (&stamp, goal->n_turns << 16 | goal->fire_pending << 8 | kit->pilot->flight.area);

  if (kit->nuke != NULL)
    sortie_memo_add (&stamp, goal->hits + goal->objectives);

  if (objective != NULL)
    {
      sortie_memo_add_card (&stamp, objective->card);
      sortie_memo_add (&stamp, objective->area);
    }

  if (sortie_memo_renew (&promise->stamp, stamp))
    promise->hits = sortie_goal_expect_hits (goal, kit, objective);

  return promise->hits;
}

static void
find_lead (SortieSituation *situation)
{
  const SortieKit *lead = NULL;
  double most = -1;
  double total = 0;

  SORTIE_EACH_KIT (kit, situation)
    {
      double hits = situation->goal.hits > 0 ? expect_hits (situation, kit, NULL) : 0;
      double weight = hits + kit->able + kit->heft;

      total += hits;

      if (weight > most)
        {
          most = weight;
          lead = kit;
        }
    }

  situation->lead = lead;
  situation->hits = total;
}

SortieRoutes *
sortie_situation_get_routes (const SortieSituation *situation, const SortieKit *kit, float share)
{
  static _Thread_local struct
  {
    SortieMemoStamp stamp;
    SortieRoutes routes;
  } kept[N_KEPT_ROUTES];
  const SortieGoal *goal = &situation->goal;
  SortieMemoStamp stamp =
      goal->objectives > 0 ? situation->field.aims_stamp : situation->field.fire_stamp;

  sortie_memo_add (&stamp, kit->stamp);
  sortie_memo_add (&stamp, kit->beat);
  sortie_memo_add_bytes (&stamp, &share, sizeof share);
  SORTIE_MEMO_ADD_MEMBERS (&stamp, goal, stake, objectives);

  SortieRoutes *routes = &kept[stamp % N_KEPT_ROUTES].routes;

  if (sortie_memo_renew (&kept[stamp % N_KEPT_ROUTES].stamp, stamp))
    {
      sortie_goal_map_payoff (goal, kit, &routes->payoff);
      routes->fire = &situation->field.fire;
      routes->share = share;
      routes->n_known = 1;
    }

  return routes;
}

/* Whether it pays nearly as well at @spot as anywhere. */
static gboolean
is_good_enough (const SortieMap *payoff, int spot)
{
  SortieQuad limit = (SortieQuad){ 0 } + payoff->at[spot] / 0.7F;
  SortieQuadMask better = { 0 };

  for (int i = 0; i < SORTIE_MAP_QUADS; i++)
    better |= payoff->quads[i] > limit;

  return (better[0] | better[1] | better[2] | better[3]) == 0;
}

static void
plot_course (const SortieSituation *situation, Course *course)
{
  const SortieGoal *goal = &situation->goal;

  course->n_turns = 0;
  course->visited = 0;
  course->stamp = 0;

  if (situation->lead == NULL || goal->hits + goal->objectives == 0 || goal->stake == 0
      || goal->n_turns == 0)
    return;

  int end = sortie_pilot_get_spot (situation->lead->pilot);
  SortieRoutes *routes = sortie_situation_get_routes (situation, situation->lead,
                                                      1 / (float)(situation->n_carriers + 1));

  if (is_good_enough (&routes->payoff, end) && (goal->fire_pending || routes->payoff.at[end] > 0))
    {
      course->spots[0] = end;
      course->n_turns = !goal->fire_pending;
    }
  else
    {
      sortie_routes_plan (routes, goal->n_turns);
      course->n_turns = sortie_routes_follow (routes, sortie_spot_get_area (end), course->spots);
    }

  for (int i = 0; i < course->n_turns; i++)
    {
      course->odds[i] = 1;
      end = course->spots[i];
    }

  if (course->n_turns < goal->n_turns)
    {
      course->spots[course->n_turns] = end;
      course->odds[course->n_turns++] = RETRY;
    }

  for (int i = 0; i < course->n_turns; i++)
    {
      course->visited |= (SortieSpots)1 << course->spots[i];
      sortie_memo_add (&course->stamp, (course->spots[i] + 1) << 1 | (course->odds[i] < 1));
    }
}

/* The attacks that @foe will make after this turn. A bandit closes by an area in each. */
static float
count_attacks (const Course *course, const SortieFoe *foe)
{
  float attacks = 0;

  if (!foe->airborne && (foe->reach & course->visited) == 0)
    return 0;

  for (int i = 0; i < course->n_turns; i++)
    if (sortie_spots_have (foe->airborne ? sortie_spots_within (foe->area, foe->range + i + 1)
                                         : foe->reach,
                           course->spots[i]))
      attacks += course->odds[i];

  return attacks;
}

static void
add_demand (Demand *demand, double worth, double count)
{
  demand->worth += count * worth;
  demand->squares += count * worth * worth;
}

/* Part of what a typical one of them is worth, and less where there is @supply to spare. */
static double
price_kill (const Demand *demand, double supply)
{
  if (demand->worth <= 0)
    return 0;

  double typical = demand->squares / demand->worth;
  double scarcity = MIN (demand->worth / typical / (supply + 0.1), 1);

  return 0.5 * typical * scarcity;
}

/* In peace, nobody is shot down who need not be. */
static double
weigh_objective (const SortieGoal *goal)
{
  return goal->objectives > 0 && goal->task == SORTIE_TASK_ATTACK ? goal->per_objective : 0;
}

static void
read_prospects (Reading *reading)
{
  SortieSituation *situation = &reading->situation;
  const SortieBattlefield *field = &situation->field;
  double per_objective = weigh_objective (&situation->goal);
  const Course *course = &reading->course;
  Demand sites = { 0 };
  Demand aircraft = { 0 };
  double toll = 0;

  situation->stay = 0;

  for (int i = 0; i < course->n_turns; i++)
    situation->stay += course->odds[i];

  SORTIE_EACH_FOE (foe, field)
    {
      double threat = foe->bogey ? BOGEY_THREAT * (1 - field->odds) : foe->threat;
      double later = field->at_war ? threat * count_attacks (course, foe) : 0;
      double worth = later + (foe->bogey ? field->odds : foe->enemy->objective) * per_objective;

      toll += later;
      situation->worths[foe - field->foes] = (float)worth;

      if (foe->airborne)
        add_demand (&aircraft, worth, 1);
      else
        add_demand (&sites, worth, 1);
    }

  add_demand (&aircraft, 0.6, 0.5 * situation->stay * reading->terms.turn_bandits);
  situation->toll = toll;
  reading->sites = sites;
  reading->aircraft = aircraft;
}

static void
find_exposure (SortieSituation *situation)
{
  situation->exposed = 0;

  if (situation->field.at_war && situation->goal.fire_pending)
    SORTIE_EACH_KIT (kit, situation)
      situation->exposed |= (SortieSpots)1 << sortie_pilot_get_spot (kit->pilot);
}

static void
price_weapons (Reading *reading)
{
  SortieSituation *situation = &reading->situation;
  const SortieGoal *goal = &situation->goal;
  double future = MIN (situation->stay + 0.3 * goal->fire_pending, 1);

  situation->site_price = future * price_kill (&reading->sites, reading->ground_supply);
  situation->air_price = future * price_kill (&reading->aircraft, reading->air_supply);

  /* From even odds down, the price is at its highest. */
  double hits = 0.8 * situation->hits;
  double doubt = hits <= goal->hits - 0.5 ? 1 : 1 - sortie_chance_of_enough (hits, goal->hits);

  situation->target_price = goal->hits > 0 ? goal->per_hit * CLAMP (2.5 * doubt, 0.15, 1.2) : 0;
}

static float
get_frailty (const SortiePilot *pilot)
{
  const SortieWeaponCard *pod = sortie_pilot_find_weapon (pilot, SORTIE_WEAPON_TYPE_POD);
  double decoy = pilot->damaged ? 0 : sortie_fulcrum_guess_decoy (pilot->card->aircraft, pod);

  return (float)((1 - decoy) * (0.3 + sortie_harm_of_outcome (pilot, SORTIE_OUTCOME_DAMAGED))
                 / 1.8);
}

/* Returns the techniques with which the flight is jamming. */
static guint
read_kits (Reading *reading, const SortieDecision *decision, SortieMemoStamp mission_stamp)
{
  const SortieSquadron *squadron = decision->campaign->squadron;
  SortieSituation *situation = &reading->situation;
  gboolean moving = sortie_decision_is_move (decision);
  int n_kits = 0;
  int n_carriers = 0;
  float air_supply = 0;
  float ground_supply = 0;
  guint cover = 0;

  for (int i = 0; i < squadron->n_pilots; i++)
    {
      const SortiePilot *pilot = squadron->pilots[i];
      SortieKit *kit = &reading->kits[i];

      if (!sortie_pilot_is_flying (pilot))
        continue;

      sortie_kit_update (kit, pilot, mission_stamp);
      kit->beat = -1;
      situation->kits[n_kits++] = kit;
      n_carriers += kit->able && kit->has_ordnance;
      air_supply += kit->air_supply;
      ground_supply += kit->ground_supply;
      cover |= sortie_fulcrum_get_jamming (pilot);

      if (moving
          && sortie_memo_renew (&kit->frailty_stamp,
                                (kit->stamp ^ reading->setting) + pilot->stress))
        kit->frailty = get_frailty (pilot);
    }

  situation->n_kits = n_kits;
  situation->n_carriers = n_carriers;
  reading->air_supply = air_supply;
  reading->ground_supply = ground_supply;

  return cover;
}

static void
read_goal (Reading *reading, const SortieDecision *decision, const SortieAlmanac *almanac)
{
  const SortieMission *mission = decision->mission;
  SortieMemoStamp stamp = sortie_memo_setting (almanac, decision->campaign);

  if (sortie_memo_renew (&reading->setting, stamp))
    reading->stake = sortie_goal_get_stake (mission);

  /* An effect may be for the first turn only. */
  sortie_memo_add (&stamp, mission->turn == 1);
  if (sortie_memo_renew (&reading->terms_stamp, stamp))
    reading->terms = sortie_terms_read (mission);

  reading->situation.goal = sortie_goal_new (decision, &reading->terms, reading->stake);
  reading->situation.goal_stamp = 0;
  SORTIE_MEMO_ADD_MEMBERS (&reading->situation.goal_stamp, &reading->situation.goal, stake,
                           fire_pending);
}

/* Of all that the lead's course rests on. */
static SortieMemoStamp
stamp_course (const SortieSituation *situation)
{
  const SortieKit *lead = situation->lead;
  SortieMemoStamp stamp = situation->field.aims_stamp;

  sortie_memo_add (&stamp, situation->goal_stamp);
  sortie_memo_add (&stamp, situation->n_carriers);

  if (lead != NULL)
    {
      sortie_memo_add (&stamp, lead->stamp);
      sortie_memo_add (&stamp, (lead->beat + 1) << 8 | sortie_pilot_get_spot (lead->pilot));
    }

  return stamp;
}

static SortieMemoStamp
stamp_prospects (const Reading *reading)
{
  SortieMemoStamp stamp = reading->situation.field_stamp;
  double per_objective = weigh_objective (&reading->situation.goal);

  sortie_memo_add (&stamp, reading->course.stamp);
  sortie_memo_add (&stamp, reading->terms.turn_bandits);
  sortie_memo_add_bytes (&stamp, &per_objective, sizeof per_objective);

  return stamp;
}

static SortieMemoStamp
stamp_shots (const Reading *reading, const SortieCampaign *campaign)
{
  const SortiePilot *controller = sortie_fulcrum_find_controller (campaign);
  SortieMemoStamp stamp = reading->terms_stamp;

  sortie_memo_add (&stamp,
                   campaign->phase == SORTIE_PHASE_SLOW ? SORTIE_PHASE_FAST : campaign->phase);

  if (controller != NULL)
    sortie_memo_add_card (&stamp, sortie_pilot_get_stats (controller));

  return stamp;
}

/* All that does not depend on where the flight is. */
static void
read_display (Reading *reading, const SortieDecision *decision)
{
  SortieSituation *situation = &reading->situation;
  const SortieMission *mission = decision->mission;
  const SortieAlmanac *almanac = sortie_almanac_of (decision->campaign);
  SortieMemoStamp stamp = 0;

  sortie_memo_add (&stamp, decision->campaign->game->serial);
  sortie_memo_add (&stamp, almanac->edition);
  sortie_memo_add_card (&stamp, mission->target);
  sortie_memo_add (&stamp, sortie_fulcrum_get_blackout (mission));
  read_goal (reading, decision, almanac);

  guint cover = read_kits (reading, decision, stamp);

  sortie_memo_add (&stamp, mission->hidden_objectives << 16
                               | decision->campaign->tracks[SORTIE_TRACK_OPS] << 8 | cover);

  SortieMemoStamp conditions = stamp;

  sortie_memo_add_enemies (&stamp, mission);

  if (sortie_memo_renew (&situation->field_stamp, stamp))
    sortie_battlefield_read (&situation->field, mission, cover, conditions);
  if (!sortie_decision_is_move (decision))
    situation->shots_stamp = stamp_shots (reading, decision->campaign);
}

const SortieSituation *
sortie_situation_read (const SortieDecision *decision)
{
  Reading *reading = &last_reading;
  SortieSituation *situation = &reading->situation;
  gboolean intercepts = sortie_campaign_get_sheet (decision->campaign)->interceptor;

  /* A move changes nothing else, unless it ends an escort. */
  if (intercepts || sortie_question_get_last_subject (decision->question).term == NULL)
    read_display (reading, decision);

  if (situation->goal.objectives > 0 && intercepts)
    sortie_search_share_beats (situation);

  find_lead (situation);

  if (sortie_memo_renew (&reading->course_stamp, stamp_course (situation)))
    plot_course (situation, &reading->course);

  if (sortie_memo_renew (&reading->prospects, stamp_prospects (reading)))
    read_prospects (reading);

  find_exposure (situation);
  price_weapons (reading);

  return situation;
}

const SortieSituation *
sortie_situation_recall (void)
{
  return &last_reading.situation;
}

static double
expect_assets (const SortieMission *mission)
{
  double hits = 0;

  for (const SortieAsset *asset = mission->assets; asset < mission->assets + mission->n_assets;
       asset++)
    {
      const SortieAssetLevel *level = sortie_asset_get_level (asset->card, asset->rank);

      hits += (level->attacks - asset->attacks_made)
              * sortie_mean_hits_of_numbers (level->numbers, level->n_numbers, 0);
    }

  return hits;
}

double
sortie_situation_get_chance (const SortieSituation *situation)
{
  const SortieGoal *goal = &situation->goal;
  const SortieEnemy *objective = NULL;
  double assets = expect_assets (goal->mission);
  double kills = assets;
  double chance = sortie_chance_of_enough (assets + situation->hits, goal->hits);

  if (goal->objectives == 0)
    return chance;

  SORTIE_EACH_FOE (foe, &situation->field)
    if (foe->enemy->objective || (objective == NULL && foe->bogey))
      objective = foe->enemy;

  SORTIE_EACH_KIT (kit, situation)
    kills += objective != NULL && goal->task == SORTIE_TASK_ATTACK
                 ? expect_hits (situation, kit, objective)
                 : kit->able * goal->n_turns;

  return chance * sortie_chance_of_enough (kills, goal->objectives);
}

double
sortie_situation_price_arm (const SortieSituation *situation, const SortieArm *arm)
{
  double for_target = situation->target_price * arm->hits;
  double for_enemies = arm->kill
                       * (arm->weapon->type == SORTIE_WEAPON_TYPE_AIR ? situation->air_price
                                                                      : situation->site_price);

  return LEAST_PRICE + MAX (for_target, for_enemies);
}

double
sortie_situation_price_cheapest (const SortieSituation *situation,
                                 const SortiePilot *pilot,
                                 const SortieEnemy *enemy)
{
  const SortieKit *kit = sortie_situation_find_kit (situation, pilot);
  gboolean missile = sortie_enemy_is_airborne (enemy);
  double least = G_MAXDOUBLE;

  for (const SortieArm *arm = kit->arms; arm < kit->arms + kit->n_arms; arm++)
    if ((arm->weapon->type == SORTIE_WEAPON_TYPE_AIR) == missile)
      {
        double price = sortie_situation_price_arm (situation, arm);

        least = MIN (least, price);
      }

  return least;
}

double
sortie_situation_price_weapon (const SortieSituation *situation,
                               const SortiePilot *pilot,
                               const SortieWeaponCard *weapon)
{
  const SortieKit *kit = sortie_situation_find_kit (situation, pilot);

  for (const SortieArm *arm = kit->arms; arm < kit->arms + kit->n_arms; arm++)
    if (arm->weapon == weapon)
      return sortie_situation_price_arm (situation, arm);

  return 0;
}
