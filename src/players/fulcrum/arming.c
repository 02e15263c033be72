/* The flight and its load-out. Whatever has been chosen already stays: the autopilot only adds, so
 * it always comes to an end. */
#include "players/fulcrum/answers.h"
#include "players/fulcrum/outlook.h"
#include "players/fulcrum/worth.h"

/* The weapon that does most for each part of a punch: work, air, radars and shield. */
#define N_USES 4

/* An aircraft in the plan, with the load that it would get. */
typedef struct
{
  SortieAirman airman;
  SortiePunch own;          /* with what it carries already */
  SortiePunch uses[N_USES]; /* for one weight point */
  double costs[N_USES];
  SortiePunch planned; /* of the room that is left */
  double planned_cost;
} Member;

typedef struct
{
  SortieOutlook outlook;
  Member members[SORTIE_MAX_PILOTS];
  int n_members;
  SortiePunch total;
} Plan;

static double
get_use (SortiePunch punch, int use)
{
  const double parts[N_USES] = { punch.work, punch.air, punch.radars, punch.shield };

  return parts[use];
}

static double
price_weapon (const SortieOutlook *outlook, const SortieWeaponCard *weapon)
{
  return outlook->worth_of_so
         * sortie_sheet_price_weapon (sortie_campaign_get_sheet (outlook->campaign), weapon);
}

static Member
enlist (const SortieOutlook *outlook, const SortiePilot *pilot)
{
  const SortieSheet *sheet = sortie_campaign_get_sheet (outlook->campaign);
  Member member = { sortie_outlook_size_up (outlook, pilot) };
  double merits[N_USES] = { 0 };

  member.own = sortie_outlook_aircraft (outlook, &member.airman);

  for (int i = 0; i < sheet->n_weapons && member.airman.room > 0; i++)
    {
      const SortieWeaponCard *weapon = sheet->weapons[i];

      if (weapon->weight > member.airman.room || weapon->type == SORTIE_WEAPON_TYPE_NUCLEAR
          || !sortie_aircraft_carries (pilot->card->aircraft, weapon)
          || (weapon->type == SORTIE_WEAPON_TYPE_POD
              && sortie_pilot_find_weapon (pilot, weapon->type) != NULL))
        continue;

      double share = 1.0 / MAX (weapon->weight, 1);
      double cost = share * price_weapon (outlook, weapon);
      SortiePunch punch = sortie_punch_add (
          (SortiePunch){ 0 }, sortie_outlook_weapon (outlook, &member.airman, weapon), share);

      for (int use = 0; use < N_USES; use++)
        if (get_use (punch, use) - cost > merits[use])
          {
            merits[use] = get_use (punch, use) - cost;
            member.uses[use] = punch;
            member.costs[use] = cost;
          }
    }

  return member;
}

/* Plans his load, a weight point at a time, for a flight that has @others without him.
 *
 * Returns: the punch of the whole flight */
static SortiePunch
plan_load (const SortieOutlook *outlook, Member *member, SortiePunch others)
{
  SortiePunch base = sortie_punch_add (others, member->own, 1);
  SortiePunch total = base;
  double worth = sortie_outlook_weigh (outlook, total);
  double next_missile = 1;

  member->planned_cost = 0;

  for (int room = member->airman.room; room > 0; room--)
    {
      double best_worth = worth;
      int best = -1;

      for (int use = 0; use < N_USES; use++)
        {
          /* One pod is all that he can carry. */
          if (get_use (member->uses[use], use) == 0
              || (member->uses[use].shield > 0 && total.shield > base.shield))
            continue;

          double with =
              sortie_outlook_weigh (outlook,
                                    sortie_punch_add (total, member->uses[use],
                                                      member->uses[use].air > 0 ? next_missile : 1))
              - member->costs[use];

          if (with > best_worth)
            {
              best_worth = with;
              best = use;
            }
        }

      if (best < 0)
        break;

      gboolean missile = member->uses[best].air > 0;

      total = sortie_punch_add (total, member->uses[best], missile ? next_missile : 1);
      next_missile *= missile ? SORTIE_NEXT_MISSILE : 1;
      worth = best_worth + member->costs[best];
      member->planned_cost += member->costs[best];
    }

  member->planned = sortie_punch_add (total, base, -1);

  return total;
}

static void
add_member (Plan *plan, const Member *member)
{
  plan->members[plan->n_members] = *member;
  plan->total = plan_load (&plan->outlook, &plan->members[plan->n_members++], plan->total);
}

/* Each load is planned again, now that the others are known. */
static void
share_out (Plan *plan)
{
  for (Member *member = plan->members; member < plan->members + plan->n_members; member++)
    if (member->airman.room > 0)
      plan->total = plan_load (
          &plan->outlook, member,
          sortie_punch_add (plan->total, sortie_punch_add (member->own, member->planned, 1), -1));
}

/* Starts with the aircraft and assets that are on the mission already. */
static void
begin_plan (Plan *plan, const SortieCampaign *campaign, const SortieTargetCard *target)
{
  const SortieMission *mission = campaign->mission;

  plan->outlook = sortie_outlook_new (campaign, target);
  plan->n_members = 0;
  plan->total = (SortiePunch){ 0 };

  for (const SortieAsset *asset = mission->assets; asset < mission->assets + mission->n_assets;
       asset++)
    plan->total = sortie_punch_add (
        plan->total, sortie_outlook_asset (&plan->outlook, asset->card, asset->rank), 1);

  SORTIE_EACH_FLYING (pilot, campaign)
    if (sortie_pilot_get_role (pilot) == SORTIE_ROLE_TACTICAL)
      {
        Member member = enlist (&plan->outlook, pilot);

        add_member (plan, &member);
      }

  share_out (plan);
}

static double
cost_of_flying (const Plan *plan, const SortiePilot *pilot)
{
  const SortieOutlook *outlook = &plan->outlook;
  gboolean pays_to_stay =
      plan->n_members == outlook->max_aircraft - 1
      && sortie_game_has_option (outlook->campaign->game, SORTIE_OPTION_ONE_LESS_ONE_MORE);

  /* One who is Unfit after the first scare does not get to use his weapons. */
  int slack = sortie_pilot_get_level (pilot)->shaken.max_stress - pilot->stress;
  double cost = 0.05 + 0.4 / (1 + slack * slack) + (pays_to_stay ? 0.8 : 0);

  return sortie_days_left (outlook->campaign) > 0
             ? cost + sortie_cost_of_wear (pilot, outlook->stress)
             : cost;
}

static gboolean
can_fly (const SortieOutlook *outlook, const SortiePilot *pilot)
{
  const SortieZone *zone =
      sortie_sheet_get_zone (sortie_campaign_get_sheet (outlook->campaign), outlook->target);

  return sortie_pilot_get_role (pilot) == SORTIE_ROLE_TACTICAL
         && !sortie_cards_contain (zone->barred, zone->n_barred, pilot->card->aircraft);
}

/* Adds the most useful pilots of @pool, at most @n_wanted, and takes them out of it. It stops early
 * once the flight is full or more would not pay. */
static void
recruit (Plan *plan, SortiePilotSet *pool, int n_wanted)
{
  const SortieOutlook *outlook = &plan->outlook;
  const SortieSquadron *squadron = outlook->campaign->squadron;
  Member candidates[SORTIE_MAX_PILOTS];
  int places[SORTIE_MAX_PILOTS];
  int n_candidates = 0;

  n_wanted = MIN (n_wanted, outlook->max_aircraft - plan->n_members);

  for (int i = 0; i < squadron->n_pilots && n_wanted > 0; i++)
    if (sortie_flags_have (*pool, i) && can_fly (outlook, squadron->pilots[i]))
      {
        places[n_candidates] = i;
        candidates[n_candidates++] = enlist (outlook, squadron->pilots[i]);
      }

  for (; n_wanted > 0; n_wanted--)
    {
      double best_worth =
          plan->n_members > 0 ? sortie_outlook_weigh (outlook, plan->total) : -G_MAXDOUBLE;
      int best = -1;

      for (int i = 0; i < n_candidates; i++)
        {
          if (!sortie_flags_have (*pool, places[i]))
            continue;

          double worth =
              sortie_outlook_weigh (outlook, plan_load (outlook, &candidates[i], plan->total));

          worth -= candidates[i].planned_cost + cost_of_flying (plan, candidates[i].airman.pilot);

          if (worth > best_worth)
            {
              best_worth = worth;
              best = i;
            }
        }

      if (best < 0)
        return;

      add_member (plan, &candidates[best]);
      *pool &= ~(1U << places[best]);
    }
}

double
sortie_fulcrum_weigh_mission (const SortieCampaign *campaign,
                              const SortieTargetCard *target,
                              SortiePilotSet *pool)
{
  Plan plan;

  begin_plan (&plan, campaign, target);
  recruit (&plan, pool, SORTIE_MAX_PILOTS);
  share_out (&plan);

  double wear =
      0.012 * plan.n_members * (plan.outlook.stress + 1) * MIN (sortie_days_left (campaign), 2);

  return sortie_outlook_judge (&plan.outlook, plan.total) - wear - (plan.n_members == 0);
}

static const SortieAction *
choose_pilot (const SortieDecision *decision, Plan *plan)
{
  SortiePilotSet pool = sortie_find_fit_pilots (decision->campaign);
  int n_before = plan->n_members;

  recruit (plan, &pool, 1);

  return plan->n_members > n_before ? sortie_decision_find (
             decision, SORTIE_VERB_ASSIGN, sortie_pilot_ref (plan->members[n_before].airman.pilot))
                                    : NULL;
}

/* A controller on the ground risks nothing. Support aircraft go where the enemy is strong. */
static const SortieAction *
choose_support (const SortieDecision *decision, const SortieOutlook *outlook)
{
  SortieBest best = { 0 };

  SORTIE_EACH_ACTION (action, decision->question)
    {
      if (action->verb != SORTIE_VERB_ASSIGN)
        continue;

      const SortiePilot *pilot = sortie_decision_get_pilot (decision, action->subject);
      double wear = sortie_cost_of_wear (pilot, outlook->stress);

      if (sortie_pilot_is_controller (pilot))
        sortie_best_consider (&best, action,
                              sortie_fulcrum_rate_controller (sortie_pilot_get_level (pilot))
                                  + (sortie_pilot_is_ground_crew (pilot) ? 0.5 : -wear));
      else if (sortie_pilot_get_role (pilot) == SORTIE_ROLE_JAMMER)
        sortie_best_consider (&best, action, 0.15 * outlook->harm - 0.2 - wear);
    }

  return best.action;
}

/* The next weapon for one aircraft. It is weighed against a flight that has all its other weapons.
 */
static const SortieAction *
choose_weapon (const SortieDecision *decision, const Plan *plan, const Member *member, int spare_so)
{
  const SortieOutlook *outlook = &plan->outlook;
  SortiePunch others = sortie_punch_add (plan->total, member->planned, -1);
  double worth = sortie_outlook_weigh (outlook, others);
  SortieBest best = { 0 };

  SORTIE_EACH_ACTION (action, decision->question)
    if (action->verb == SORTIE_VERB_LOAD
        && action->subject.term == &member->airman.pilot->card->card.term
        && action->amount <= MAX (spare_so, 0))
      {
        const SortieWeaponCard *weapon = sortie_ref_get_weapon (action->object);
        SortiePunch punch = sortie_outlook_weapon (outlook, &member->airman, weapon);
        double gain = sortie_outlook_weigh (outlook, sortie_punch_add (others, punch, 1)) - worth;

        sortie_best_consider (&best, action,
                              (gain - price_weapon (outlook, weapon)) / MAX (weapon->weight, 1));
      }

  return best.action;
}

/* The best pilots have the first pick of what is in short supply. */
static const SortieAction *
choose_load (const SortieDecision *decision, const Plan *plan, int spare_so)
{
  SortieBest best = SORTIE_BEST_OF_ANY;

  for (const Member *member = plan->members; member < plan->members + plan->n_members; member++)
    {
      double skill = member->planned.work > member->planned.air ? member->airman.ground + 0.5
                                                                : member->airman.air;
      const SortieAction *load = member->airman.room > 0 && skill > best.score
                                     ? choose_weapon (decision, plan, member, spare_so)
                                     : NULL;

      if (load != NULL)
        sortie_best_consider (&best, load, skill);
    }

  return best.action;
}

static const SortieAction *
choose_asset (const SortieDecision *decision, const Plan *plan, int spare_so)
{
  const SortieOutlook *outlook = &plan->outlook;
  double worth = sortie_outlook_weigh (outlook, plan->total);
  SortieBest best = { 0 };

  SORTIE_EACH_ACTION (action, decision->question)
    if (action->verb == SORTIE_VERB_HIRE && action->amount <= spare_so)
      {
        const SortieAssetCard *asset = sortie_ref_get_card (action->subject, &sortie_asset_cards);
        SortieRank rank = sortie_ref_get_value (action->object);
        SortiePunch total =
            sortie_punch_add (plan->total, sortie_outlook_asset (outlook, asset, rank), 1);

        sortie_best_consider (
            &best, action,
            sortie_outlook_weigh (outlook, total) - worth - action->amount * outlook->worth_of_so
                + sortie_fulcrum_worth_of_effects (decision->campaign,
                                                   &sortie_asset_get_level (asset, rank)->rule));
      }

  return best.action;
}

const SortieAction *
sortie_fulcrum_answer_flight (const SortieDecision *decision)
{
  int spare_so = sortie_spare_so (decision->campaign);
  Plan plan;

  begin_plan (&plan, decision->campaign, decision->mission->target);

  const SortieAction *action = choose_pilot (decision, &plan);

  if (action != NULL || plan.n_members == 0)
    return action;

  action = choose_support (decision, &plan.outlook);
  if (action == NULL)
    action = choose_load (decision, &plan, spare_so);

  return action != NULL ? action : choose_asset (decision, &plan, spare_so);
}

gboolean
sortie_fulcrum_is_dead_weight (const SortiePilot *pilot)
{
  return pilot->damaged || sortie_pilot_is_unfit (pilot);
}
