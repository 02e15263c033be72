#include "players/fulcrum/worth.h"

#include "fulcrum/charts.h"
#include "fulcrum/reach.h"
#include "leader/effects.h"
#include "leader/rules.h"
#include "players/fulcrum/almanac.h"

/* How often a pilot who is shot down stays missing. */
#define MISSING_SHARE 0.5

/* One point of each effect: a deed once, on one pilot if it befalls pilots, and a modifier for a
 * whole flight on one mission. */
static const double effect_worths[SORTIE_EFFECT_TARGET_DRAWS + 1] = {
  [SORTIE_EFFECT_STRESS] = -0.12,
  [SORTIE_EFFECT_XP] = 0.06,
  [SORTIE_EFFECT_LOSE_WEAPON] = -0.15,
  [SORTIE_EFFECT_TURN_BACK] = -0.8,
  [SORTIE_EFFECT_AWARENESS] = 0.1,
  [SORTIE_EFFECT_DAMAGE] = -1.1,
  [SORTIE_EFFECT_GROUND] = -0.3,
  [SORTIE_EFFECT_SO] = 0.12,
  [SORTIE_EFFECT_VP] = 1,
  [SORTIE_EFFECT_RESCUE] = 0.3,
  [SORTIE_EFFECT_END_CAMPAIGN] = -SORTIE_LOST_CAMPAIGN,
  [SORTIE_EFFECT_SITES] = -0.15,
  [SORTIE_EFFECT_BANDITS] = -0.25,
  [SORTIE_EFFECT_SHIFT_SITES] = -0.05,
  [SORTIE_EFFECT_FLAK] = -0.25,
  [SORTIE_EFFECT_AMBUSH] = -0.3,
  [SORTIE_EFFECT_INTERCEPTION] = -0.25,
  [SORTIE_EFFECT_AIR_ATTACK] = 0.3,
  [SORTIE_EFFECT_GROUND_ATTACK] = 0.35,
  [SORTIE_EFFECT_SUPPRESSION] = 0.08,
  [SORTIE_EFFECT_SITE_ATTACK] = -0.25,
  [SORTIE_EFFECT_BANDIT_ATTACK] = -0.2,
  [SORTIE_EFFECT_DECOY] = 0.15,
  [SORTIE_EFFECT_INTERCEPT] = 0.25,
  [SORTIE_EFFECT_RESCUE_ROLL] = 0.03,
  [SORTIE_EFFECT_COOL] = 0.25,
  [SORTIE_EFFECT_MAX_AWARENESS] = 0.3,
  [SORTIE_EFFECT_WEIGHT] = 0.45,
  [SORTIE_EFFECT_SPEED] = 0.3,
  [SORTIE_EFFECT_EVASION_STRESS] = -0.28,
  [SORTIE_EFFECT_MISSION_STRESS] = -0.3,
  [SORTIE_EFFECT_MISSION_XP] = 0.15,
  [SORTIE_EFFECT_XP_PER_STRESS] = 0.05,
  [SORTIE_EFFECT_TARGET_HITS] = -0.12,
  [SORTIE_EFFECT_TURNS] = 0.3,
  [SORTIE_EFFECT_AIRCRAFT_LIMIT] = 0.4,
  [SORTIE_EFFECT_CENTER_SITES] = -0.2,
  [SORTIE_EFFECT_CENTER_BANDITS] = -0.25,
  [SORTIE_EFFECT_TURN_BANDITS] = -0.7,
  [SORTIE_EFFECT_OBJECTIVES] = -0.4,
  [SORTIE_EFFECT_MISSION_VP] = 0.75,
  [SORTIE_EFFECT_TARGET_DRAWS] = 0.2,
};

/* The SO that one missing pilot costs. */
static int
price_loss (const SortieCampaign *campaign)
{
  return sortie_campaign_get_sheet (campaign)->losses == SORTIE_LOSSES_MODERATE
             ? sortie_campaign_get_price (campaign,
                                          &sortie_fulcrum_get_charts (campaign)->moderate_loss)
             : 0;
}

int
sortie_fulcrum_price_zampolit (const SortieCampaign *campaign, const SortieZampolitCard *card)
{
  return sortie_sum_so_lost (campaign, &card->day) + sortie_sum_so_lost (campaign, &card->penalty);
}

/* The worst that his cards can take in a day, and twice what they usually take in @days. Of those
 * that can be defied, only today's counts. */
static int
price_zampolit (const SortieCampaign *campaign, int days)
{
  const SortieAlmanac *almanac = sortie_almanac_of (campaign);
  const SortieZampolitCard *today = campaign->zampolit;
  int obeyed =
      today != NULL && today->optional ? sortie_fulcrum_price_zampolit (campaign, today) : 0;

  return MAX (almanac->worst_zampolit, obeyed)
         + 2 * days * (almanac->total_zampolit + obeyed) / MAX (almanac->n_zampolit_cards, 1);
}

int
sortie_fulcrum_keep_back (const SortieCampaign *campaign)
{
  int days = sortie_days_left (campaign);

  return price_zampolit (campaign, days) + price_loss (campaign) * (3 + days / 4);
}

double
sortie_fulcrum_worth_of_so (const SortieCampaign *campaign)
{
  return sortie_fulcrum_worth_of_spare_so (sortie_spare_so (campaign), sortie_days_left (campaign));
}

/* How many pilots a deed befalls. */
static int
count_victims (const SortieCampaign *campaign, const SortieEffect *effect)
{
  if (!sortie_effect_is_pilot_deed (effect->kind))
    return 1;
  if (effect->who == SORTIE_WHO_SQUADRON)
    return campaign->squadron->n_pilots;

  return effect->who == SORTIE_WHO_FLIGHT ? campaign->squadron->n_pilots / 2 : 1;
}

/* How much of the time a proviso holds when it matters. */
static double
guess_proviso (SortieProviso proviso)
{
  switch (proviso)
    {
    case SORTIE_PROVISO_BOMBS:
    case SORTIE_PROVISO_MISSILES:
      return 0.9;
    case SORTIE_PROVISO_AT_TARGET:
    case SORTIE_PROVISO_AT_BANDIT:
    case SORTIE_PROVISO_LAND:
      return 0.75;
    case SORTIE_PROVISO_HIGH:
    case SORTIE_PROVISO_LOW:
    case SORTIE_PROVISO_TARGET_DESTROYED:
      return 0.5;
    default:
      return 0.2;
    }
}

double
sortie_fulcrum_worth_of_effect (const SortieCampaign *campaign, const SortieEffect *effect)
{
  gboolean interceptor = sortie_campaign_get_sheet (campaign)->interceptor;
  SortieEffectKind kind = effect->kind;
  int amount = sortie_effect_get_amount (effect, campaign);
  double worth =
      effect_worths[kind] * (amount != 0 ? amount : 1) * count_victims (campaign, effect);

  if (kind == SORTIE_EFFECT_SO && campaign->so + amount < 0)
    return -SORTIE_LOST_CAMPAIGN;
  if (interceptor ? kind == SORTIE_EFFECT_GROUND_ATTACK || kind == SORTIE_EFFECT_SITE_ATTACK
                  : kind == SORTIE_EFFECT_INTERCEPT)
    return 0;

  for (int proviso = 0; effect->provisos >> proviso != 0; proviso++)
    if (sortie_flags_have (effect->provisos, proviso))
      worth *= guess_proviso (proviso);

  return worth;
}

double
sortie_fulcrum_worth_of_effects (const SortieCampaign *campaign, const SortieEffects *effects)
{
  double worth = 0;

  for (const SortieEffect *effect = effects->effects;
       effect < effects->effects + effects->n_effects; effect++)
    worth += sortie_effect_moves_track (effect->kind)
                 ? sortie_fulcrum_worth_of_move (campaign, sortie_effect_get_track (effect->kind),
                                                 effect->amount)
                 : sortie_fulcrum_worth_of_effect (campaign, effect);

  return worth;
}

/* Of having a track's counter at @position for the rest of the campaign. */
static double
weigh_position (const SortieCampaign *campaign, SortieTrack track, int position)
{
  const SortieTrackChart *chart = &sortie_campaign_get_sheet (campaign)->tracks[track];
  int last = chart->n_spaces - 1;
  int at = CLAMP (position, 0, last);
  const SortieSpace *space = &chart->spaces[at];
  int days = sortie_days_left (campaign);

  /* Other cards move the counter too, so the near future is all that counts. */
  double daily = 0.15 * space->draws - 0.25 * space->alert - space->last_turn;

  if (space->lost)
    return -SORTIE_LOST_CAMPAIGN;

  for (int i = 0; i < space->effects.n_effects; i++)
    daily += sortie_fulcrum_worth_of_effect (campaign, &space->effects.effects[i]);

  if (!chart->spaces[last].lost)
    return (daily + (track != SORTIE_TRACK_OPS ? 0.09 * at : 0)) * MIN (days, 4);

  /* The nearer the loss, the likelier that something beyond the player's choice brings it. */
  return daily * MIN (days, 4) - 2.0 * days / ((last - at) * (last - at));
}

double
sortie_fulcrum_worth_of_move (const SortieCampaign *campaign, SortieTrack track, int change)
{
  int position = campaign->tracks[track] + campaign->gains[track];

  if (change == 0 || sortie_sheet_count_spaces (sortie_campaign_get_sheet (campaign), track) == 0)
    return 0;

  return weigh_position (campaign, track, position + change)
         - weigh_position (campaign, track, position);
}

double
sortie_fulcrum_cost_of_down_time (const SortieCampaign *campaign)
{
  double cost = 0;

  for (SortieTrack track = 0; track < SORTIE_N_TRACKS; track++)
    cost -= sortie_fulcrum_worth_of_move (campaign, track,
                                          sortie_campaign_get_rules (campaign)->down_time[track]);

  return cost;
}

double
sortie_fulcrum_worth_of_target (const SortieCampaign *campaign, const SortieTargetCard *target)
{
  const SortieZampolitCard *zampolit = campaign->zampolit;
  double worth = target->vp + sortie_fulcrum_worth_of_effects (campaign, &target->reward)
                 - sortie_fulcrum_worth_of_effects (campaign, &target->penalty)
                 - sortie_fulcrum_worth_of_effects (campaign, &target->improvement)
                       * MIN (sortie_days_left (campaign), 5);

  for (SortieTrack track = 0; track < SORTIE_N_TRACKS; track++)
    {
      gboolean escalates = track == SORTIE_TRACK_OPS
                           && sortie_target_card_has_trait (target, SORTIE_TARGET_TRAIT_NUCLEAR);

      worth += sortie_fulcrum_worth_of_move (campaign, track, target->moves[track] + escalates);
    }

  if (zampolit != NULL && campaign->mission->order == SORTIE_ORDER_PRIMARY)
    worth += sortie_fulcrum_worth_of_effects (campaign, &zampolit->reward)
             - sortie_fulcrum_worth_of_effects (campaign, &zampolit->penalty);

  return worth;
}

/* Of keeping @pilot from being shot down, apart from his part in this mission. */
static double
worth_of_pilot (const SortiePilot *pilot)
{
  const SortieCampaign *campaign = pilot->campaign;
  SortieLosses losses = sortie_campaign_get_sheet (campaign)->losses;
  int days = MIN (sortie_days_left (campaign), 8);
  double missing = days * (0.08 * pilot->rank + (losses >= SORTIE_LOSSES_MODERATE ? 0.3 : 0))
                   + 0.25 * price_loss (campaign);

  if (losses == SORTIE_LOSSES_SEVERE)
    missing +=
        sortie_fulcrum_get_charts (campaign)->severe_loss[sortie_campaign_get_length (campaign)];

  /* Even on the last day, nobody is thrown away. */
  return 0.8 + 0.2 * MIN (days, 2) + MISSING_SHARE * missing;
}

/* Each number adds to the harm: stress, then damage, then the rest of a loss. */
double
sortie_fulcrum_threat_of_numbers (const int *numbers, int n_numbers)
{
  static const double harms[] = { 0.15, 1.1, 1.3 };
  double standing = 0;
  double evading = harms[0];

  for (int i = 0; i < MIN (n_numbers, (int)G_N_ELEMENTS (harms)); i++)
    {
      double chance = sortie_chance_of_number (numbers[i], 0);

      standing += harms[i] * chance;
      evading += harms[i] * chance * chance;
    }

  return MIN (standing, evading);
}

double
sortie_fulcrum_threat_of_enemy (const SortieEnemy *enemy)
{
  const SortieSiteCard *site = sortie_enemy_as_site (enemy);
  const SortieBanditCard *bandit = sortie_enemy_as_bandit (enemy);

  if (site != NULL)
    return sortie_fulcrum_threat_of_numbers (site->numbers, site->n_numbers);

  return sortie_fulcrum_is_fighter (enemy)
             ? sortie_fulcrum_threat_of_numbers (bandit->numbers, bandit->n_numbers)
             : 0;
}

double
sortie_fulcrum_guess_decoy (const SortieAircraftCard *aircraft, const SortieWeaponCard *pod)
{
  double own = aircraft->ecm > 0 ? sortie_chance_of_number (aircraft->ecm, 0) : 0;

  return pod != NULL ? MAX (own, sortie_chance_of_number (pod->numbers[0], 0)) : own;
}

gboolean
sortie_fulcrum_has_ordnance (const SortiePilot *pilot)
{
  const SortieTargetCard *target = pilot->campaign->mission->target;

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    {
      const SortieWeaponCard *weapon = pilot->flight.weapons[i];
      gboolean for_sites = sortie_weapon_has_trait (weapon, SORTIE_WEAPON_TRAIT_ANTI_RADAR);

      if (weapon->type == SORTIE_WEAPON_TYPE_NUCLEAR
          || (weapon->type == SORTIE_WEAPON_TYPE_AIR && target->n_objectives > 0
              && target->objective != SORTIE_OBJECTIVE_SITES)
          || (weapon->type == SORTIE_WEAPON_TYPE_GROUND
              && (target->objective == SORTIE_OBJECTIVE_SITES || (target->hits > 0 && !for_sites))))
        return TRUE;
    }

  return FALSE;
}

double
sortie_fulcrum_worth_of_role (const SortiePilot *pilot)
{
  double stake = pilot->campaign->mission->target->vp + 1;

  if (pilot->damaged || !sortie_pilot_is_flying (pilot))
    return 0;
  if (sortie_fulcrum_get_task (pilot->campaign) != SORTIE_TASK_ATTACK)
    return 0.25 * stake;
  if (sortie_fulcrum_has_ordnance (pilot))
    return (0.15 + 0.03 * sortie_pilot_get_load (pilot)) * stake;

  return 0.03 * (pilot->flight.n_weapons + 1) * stake;
}

/* A Damaged aircraft is out of the fight, and one more hit from being lost. */
double
sortie_fulcrum_harm_of_hit (const SortieStakes *stakes, SortieOutcome outcome)
{
  SortieStakes disarmed = *stakes;

  disarmed.role = 0;

  return stakes->role
         + (outcome == SORTIE_OUTCOME_DESTROYED ? worth_of_pilot (stakes->pilot)
                                                : sortie_stakes_weigh_stress (&disarmed, 2) + 0.3);
}
