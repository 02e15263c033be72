#include "players/fulcrum/plan.h"

#include "players/fulcrum/answers.h"
#include "players/fulcrum/stamp.h"
#include "players/fulcrum/worth.h"

/* A day weighs the same mission again after each draw, and for the secondary. */
#define N_KEPT_VERDICTS 32

static float
cost_of_flying (const SortieOutlook *outlook, const SortiePilot *pilot)
{
  /* One who is Unfit after the first scare does not get to use his weapons. */
  int slack = sortie_pilot_get_level (pilot)->shaken.max_stress - pilot->stress;
  float cost = 0.05F + 0.4F / (float)(1 + slack * slack);

  return outlook->days_left > 0
             ? (float)(cost + sortie_cost_of_wear (pilot, outlook->target->stress))
             : cost;
}

static gboolean
can_fly (const SortieOutlook *outlook, const SortiePilot *pilot)
{
  const SortieZone *zone = outlook->target->zone;

  return sortie_pilot_get_role (pilot) == SORTIE_ROLE_TACTICAL
         && !sortie_cards_contain (zone->barred, zone->n_barred, pilot->card->aircraft);
}

void
sortie_flight_plan_init (SortieFlightPlan *plan,
                         const SortieAlmanac *almanac,
                         const SortieCampaign *campaign,
                         const SortieTargetCard *target,
                         SortiePilotSet pool)
{
  const SortieOutlook *outlook = &plan->outlook;
  const SortieMission *mission = campaign->mission;

  sortie_outlook_init (&plan->outlook, almanac, campaign, target);
  plan->assets = (SortiePunch){ 0 };
  plan->candidates = 0;

  for (const SortieAsset *asset = mission->assets; asset < mission->assets + mission->n_assets;
       asset++)
    plan->assets += sortie_punch_of_asset (target, asset->card, asset->rank,
                                           outlook->task == SORTIE_TASK_ATTACK);

  SORTIE_EACH_FLAG (place, pool)
    {
      const SortiePilot *pilot = campaign->squadron->pilots[place];

      if (!can_fly (outlook, pilot))
        continue;

      plan->members[place].airman = sortie_outlook_size_up (outlook, pilot);
      plan->members[place].cost = cost_of_flying (outlook, pilot);
      plan->candidates |= 1U << place;
    }
}

/* Puts @weapon (may be -1) in the place of @best if it does more for that use. */
static inline void
consider_filling (SortieFilling *best,
                  const SortieOutlook *outlook,
                  const SortieAirman *airman,
                  int weapon,
                  float worth_of_so)
{
  if (weapon < 0)
    return;

  const SortieWeaponNotes *notes = &outlook->almanac->weapons[weapon];
  SortiePunch punch = sortie_outlook_weapon (outlook, airman, weapon) * notes->share;
  float cost = worth_of_so * (float)notes->price * notes->share;

  if (punch[best->use] - cost > best->punch[best->use] - best->cost)
    *best = (SortieFilling){ punch, cost, best->use };
}

void
sortie_flight_plan_equip (SortieFlightPlan *plan, float worth_of_so)
{
  const SortieOutlook *outlook = &plan->outlook;

  SORTIE_EACH_FLAG (place, plan->candidates)
    {
      SortieFlightMember *member = &plan->members[place];
      const SortieAirman airman = member->airman;
      const SortiePicks *picks = outlook->target->picks[airman.type];
      SortieFilling *filling = member->fillings;

#pragma GCC unroll 4
      for (SortieUse use = 0; use < SORTIE_N_USES; use++)
        {
          SortieFilling best = { .use = use };

          if (outlook->stakes[use] == 0)
            continue;

          consider_filling (&best, outlook, &airman, picks[use].free, worth_of_so);
          consider_filling (&best, outlook, &airman, picks[use].special, worth_of_so);

          if (best.punch[use] > 0)
            *filling++ = best;
        }

      member->n_fillings = (int)(filling - member->fillings);
    }

  plan->flight = 0;
  plan->size = 0;
  plan->total = plan->assets;
  plan->in_order = FALSE;
}

/* Adds a load for him to the plan's total, two weight points at a time. */
static void
plan_load (SortieFlightPlan *plan, SortieFlightMember *member)
{
  const SortieOutlook *outlook = &plan->outlook;
  const SortieFilling *end = member->fillings + member->n_fillings;
  SortiePunch total = plan->total;
  SortiePunch fading = { 1, 1, 1, 1 }; /* for each use */
  float worth = sortie_outlook_weigh (outlook, total);

  for (int room = member->airman.capacity; room > 0; room -= 2)
    {
      const SortieFilling *best = NULL;
      float best_worth = worth;
      float points = room > 1 ? 2 : 1;

      for (const SortieFilling *filling = member->fillings; filling < end; filling++)
        {
          float with = sortie_outlook_weigh (
                           outlook, total + filling->punch * (points * fading[filling->use]))
                       - filling->cost * points;

          if (with > best_worth)
            {
              best_worth = with;
              best = filling;
            }
        }

      if (best == NULL)
        break;

      total += best->punch * (points * fading[best->use]);
      worth = best_worth + best->cost * points;

      /* One pod is all that he can carry, and it comes last in the list. */
      if (best->use == SORTIE_USE_SHIELD)
        end--;
      else if (best->punch[SORTIE_USE_AIR] > 0)
        fading[best->use] *= SORTIE_NEXT_MISSILE * SORTIE_NEXT_MISSILE;
    }

  member->planned = total - plan->total;
  plan->total = total;
}

static void
add_member (SortieFlightPlan *plan, int place)
{
  plan->flight |= 1U << place;
  plan->size++;
  plan->total += plan->members[place].airman.own;
  plan_load (plan, &plan->members[place]);
}

void
sortie_flight_plan_set_flight (SortieFlightPlan *plan, SortiePilotSet flight)
{
  SortiePilotSet changes = (flight & plan->candidates) ^ plan->flight;

  /* Each load rests on those before it, so all up to the first change stay. */
  SortiePilotSet kept = plan->in_order ? plan->flight & ~(changes | -changes) : 0;

  plan->flight = kept;
  plan->size = 0;
  plan->total = plan->assets;
  plan->in_order = TRUE;

  SORTIE_EACH_FLAG (place, kept)
    {
      plan->size++;
      plan->total = plan->members[place].subtotal;
    }

  SORTIE_EACH_FLAG (place, flight & plan->candidates & ~kept)
    {
      add_member (plan, place);
      plan->members[place].subtotal = plan->total;
    }
}

void
sortie_flight_plan_share_out (SortieFlightPlan *plan)
{
  SortiePunch total = plan->total;

  SORTIE_EACH_FLAG (place, plan->flight)
    {
      plan->total -= plan->members[place].planned;
      plan_load (plan, &plan->members[place]);
    }

  plan->total = total;
  plan->in_order = FALSE;
}

/* The worth of the flight with him, were he to carry one kind of weapon only. */
static inline float
weigh_candidate (const SortieFlightPlan *plan, const SortieFlightMember *member)
{
  /* How many first missiles so many are as good as. */
  static const float missiles[SORTIE_MAX_LOAD + 1] = { 0,     1,     1.88F, 2.65F, 3.34F, 3.94F,
                                                       4.46F, 4.93F, 5.34F, 5.70F, 6.01F };
  int room = CLAMP (member->airman.capacity, 0, SORTIE_MAX_LOAD);
  SortiePunch base = plan->total + member->airman.own;
  float best = sortie_outlook_weigh (&plan->outlook, base);

  for (const SortieFilling *filling = member->fillings;
       filling < member->fillings + member->n_fillings && filling->use != SORTIE_USE_SHIELD;
       filling++)
    {
      float count = filling->punch[SORTIE_USE_AIR] > 0 ? missiles[room] : (float)room;
      float with = sortie_outlook_weigh (&plan->outlook, base + filling->punch * count)
                   - filling->cost * (float)room;

      best = MAX (best, with);
    }

  return best - member->cost;
}

/* A candidate adds less the more the flight has. So @gains (may be NULL) keeps what each added when
 * he was last weighed, and one who cannot beat the best with that is not weighed again. */
static inline int
find_recruit (const SortieFlightPlan *plan, SortiePilotSet passed_over, float *gains)
{
  const SortieOutlook *outlook = &plan->outlook;
  int best = -1;

  if (plan->size >= outlook->max_aircraft)
    return -1;

  gboolean pays_to_stay =
      plan->size == outlook->max_aircraft - 1
      && sortie_game_has_option (outlook->campaign->game, SORTIE_OPTION_ONE_LESS_ONE_MORE);
  float now = sortie_outlook_weigh (outlook, plan->total);
  float best_worth = plan->size > 0 ? now + (pays_to_stay ? 0.8F : 0) : -G_MAXFLOAT;

  SORTIE_EACH_FLAG (place, plan->candidates & ~plan->flight & ~passed_over)
    {
      if (gains != NULL && now + gains[place] + SORTIE_ROUNDING < best_worth)
        continue;

      float worth = weigh_candidate (plan, &plan->members[place]);

      if (gains != NULL)
        gains[place] = worth - now;

      if (worth > best_worth)
        {
          best_worth = worth;
          best = place;
        }
    }

  return best;
}

int
sortie_flight_plan_find_recruit (const SortieFlightPlan *plan, SortiePilotSet passed_over)
{
  return find_recruit (plan, passed_over, NULL);
}

typedef struct
{
  SortieMemoStamp stamp;
  double worth;
  SortiePilotSet flight;
} Verdict;

static void
judge_mission (Verdict *verdict,
               const SortieAlmanac *almanac,
               const SortieCampaign *campaign,
               const SortieTargetCard *target,
               SortiePilotSet pool)
{
  SortieFlightPlan plan;
  float gains[SORTIE_MAX_PILOTS];

  sortie_flight_plan_init (&plan, almanac, campaign, target, pool);
  sortie_flight_plan_equip (&plan, (float)sortie_fulcrum_worth_of_so (campaign));

  SORTIE_EACH_FLAG (place, plan.candidates)
    gains[place] = G_MAXFLOAT / 2;

  for (int place; (place = find_recruit (&plan, 0, gains)) >= 0;)
    add_member (&plan, place);

  double wear =
      0.012 * plan.size * (plan.outlook.target->stress + 1) * MIN (plan.outlook.days_left, 2);

  verdict->worth = sortie_outlook_judge (&plan.outlook, plan.total) - wear - (plan.size == 0);
  verdict->flight = plan.flight;
}

double
sortie_fulcrum_weigh_mission (const SortieCampaign *campaign,
                              const SortieTargetCard *target,
                              SortiePilotSet *pool)
{
  static _Thread_local Verdict verdicts[N_KEPT_VERDICTS];
  const SortieAlmanac *almanac = sortie_almanac_of (campaign);
  SortieMemoStamp stamp = sortie_memo_setting (almanac, campaign);

  sortie_memo_add_enemies (&stamp, campaign->mission);
  sortie_memo_add_card (&stamp, target);
  sortie_memo_add (&stamp, campaign->so);
  sortie_memo_add (&stamp, *pool);

  SORTIE_EACH_FLAG (place, *pool)
    sortie_memo_add_pilot (&stamp, campaign->squadron->pilots[place]);

  Verdict *verdict = &verdicts[stamp % N_KEPT_VERDICTS];

  if (sortie_memo_renew (&verdict->stamp, stamp))
    judge_mission (verdict, almanac, campaign, target, *pool);

  *pool &= ~verdict->flight;

  return verdict->worth;
}
