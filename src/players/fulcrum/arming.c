/* The flight and its load-out. Whatever has been chosen already stays: the autopilot only adds, so
 * it always comes to an end. */
#include "players/fulcrum/answers.h"
#include "players/fulcrum/plan.h"
#include "players/fulcrum/stamp.h"
#include "players/fulcrum/worth.h"

/* What an aircraft carries now. */
typedef struct
{
  SortieStamp stamp;
  SortiePunch punch;
  int weight;
  int price;
  float next_missile; /* the share of its punch that one more would add */
} Load;

/* Each part rests on those above it. The plan is made as if nothing were loaded yet. */
typedef struct
{
  SortieStamp setting;
  SortieFlightPlan plan;
  int reserve; /* of SO */
  Load loads[SORTIE_MAX_PILOTS];

  SortieStamp budget;

  SortieStamp flight;
  int recruit; /* the place of the next pilot to assign, or -1 */

  /* Once there is none */
  int order[SORTIE_MAX_PILOTS]; /* the places, as they get to pick weapons */
  int capacities[SORTIE_MAX_PILOTS];
} Briefing;

static void
weigh_load (const SortieOutlook *outlook, const SortieAirman *airman, Load *load)
{
  const SortieSheet *sheet = outlook->almanac->sheet;
  const SortieFlightState *flight = &airman->pilot->flight;

  *load = (Load){ load->stamp, .next_missile = 1 };

  for (int i = 0; i < flight->n_weapons; i++)
    {
      int weapon = sortie_cards_index (sheet->weapons, sheet->n_weapons, flight->weapons[i]);
      gboolean missile = flight->weapons[i]->type == SORTIE_WEAPON_TYPE_AIR;

      load->weight += flight->weapons[i]->weight;

      if (weapon < 0)
        continue;

      load->punch +=
          sortie_outlook_weapon (outlook, airman, weapon) * (missile ? load->next_missile : 1);
      load->price += outlook->almanac->weapons[weapon].price;
      load->next_missile *= missile ? SORTIE_NEXT_MISSILE : 1;
    }
}

static float
rate_skill (const SortieMember *member)
{
  return member->planned[SORTIE_USE_WORK] > member->planned[SORTIE_USE_AIR]
             ? member->airman.ground + 0.5F
             : member->airman.air;
}

/* The best pilots have the first pick of what is in short supply. */
static void
line_up (Briefing *briefing)
{
  const SortieMember *members = briefing->plan.members;
  int n_lined_up = 0;

  SORTIE_EACH_PLACE (place, briefing->plan.flight)
    {
      int i = n_lined_up++;

      for (; i > 0 && rate_skill (&members[briefing->order[i - 1]]) < rate_skill (&members[place]);
           i--)
        briefing->order[i] = briefing->order[i - 1];

      briefing->order[i] = place;
      briefing->capacities[place] = sortie_pilot_get_capacity (members[place].airman.pilot);
    }
}

static const Briefing *
read_briefing (const SortieCampaign *campaign)
{
  static _Thread_local Briefing kept;
  Briefing *briefing = &kept;
  SortieFlightPlan *plan = &briefing->plan;
  const SortieAlmanac *almanac = sortie_almanac_of (campaign);
  SortieStamp stamp = sortie_stamp_setting (almanac, campaign);
  SortiePilotSet flight = 0;
  int so = campaign->so;

  sortie_stamp_add (&stamp, campaign->game->serial);
  sortie_stamp_add_enemies (&stamp, campaign->mission);

  for (int i = 0; i < campaign->squadron->n_pilots; i++)
    {
      sortie_stamp_add_pilot (&stamp, campaign->squadron->pilots[i]);
      flight |= (guint)sortie_pilot_is_flying (campaign->squadron->pilots[i]) << i;
    }

  if (sortie_stamp_renew (&briefing->setting, stamp))
    {
      sortie_flight_plan_init (plan, almanac, campaign, campaign->mission->target,
                               flight | sortie_find_fit_pilots (campaign));
      briefing->reserve = so - sortie_spare_so (campaign);
    }

  SORTIE_EACH_PLACE (place, flight & plan->candidates)
    {
      SortieStamp carried = stamp;

      sortie_stamp_add_load (&carried, plan->members[place].airman.pilot);

      if (sortie_stamp_renew (&briefing->loads[place].stamp, carried))
        weigh_load (&plan->outlook, &plan->members[place].airman, &briefing->loads[place]);

      so += briefing->loads[place].price;
    }

  sortie_stamp_add (&stamp, so);

  if (sortie_stamp_renew (&briefing->budget, stamp))
    sortie_flight_plan_equip (
        plan, sortie_fulcrum_worth_of_spare_so (so - briefing->reserve, plan->outlook.days_left));

  sortie_stamp_add (&stamp, flight);

  if (sortie_stamp_renew (&briefing->flight, stamp))
    {
      sortie_flight_plan_set_flight (plan, flight);
      briefing->recruit = sortie_flight_plan_find_recruit (plan);

      if (briefing->recruit < 0)
        {
          sortie_flight_plan_share_out (plan);
          line_up (briefing);
        }
    }

  return briefing;
}

/* A controller on the ground risks nothing. Support aircraft go where the enemy is strong. */
static const SortieAction *
choose_support (const SortieDecision *decision, const SortieOutlook *outlook)
{
  SortieBest best = { 0 };

  SORTIE_EACH_ACTION (action, decision->question)
    {
      if (action->verb == SORTIE_VERB_LOAD)
        break;
      if (action->verb != SORTIE_VERB_ASSIGN
          || ((const SortiePilotCard *)action->subject.term)->aircraft->role
                 == SORTIE_ROLE_TACTICAL)
        continue;

      const SortiePilot *pilot = sortie_decision_get_pilot (decision, action->subject);
      double wear = sortie_cost_of_wear (pilot, outlook->target->stress);

      if (sortie_pilot_is_controller (pilot))
        sortie_best_consider (&best, action,
                              sortie_fulcrum_rate_controller (sortie_pilot_get_level (pilot))
                                  + (sortie_pilot_is_ground_crew (pilot) ? 0.5 : -wear));
      else
        sortie_best_consider (&best, action, 0.15 * outlook->harm - 0.2 - wear);
    }

  return best.action;
}

/* What the plan has in store for the room that he has left. */
static SortiePunch
foresee_rest (const Briefing *briefing, int place)
{
  int capacity = briefing->capacities[place];
  int room = capacity - briefing->loads[place].weight;

  return room > 0 ? briefing->plan.members[place].planned * ((float)room / capacity)
                  : (SortiePunch){ 0 };
}

/* The next weapon for one aircraft, in a flight that has @others. The question lists his weapons
 * together, in the order of the sheet. */
static const SortieAction *
choose_weapon (const SortieDecision *decision,
               const Briefing *briefing,
               int place,
               SortiePunch others,
               int spare_so)
{
  const SortieOutlook *outlook = &briefing->plan.outlook;
  const SortieAirman *airman = &briefing->plan.members[place].airman;
  const SortieWeaponNotes *weapons = outlook->almanac->weapons;
  const SortieQuestion *question = decision->question;
  const SortieAction *first =
      sortie_decision_find (decision, SORTIE_VERB_LOAD, sortie_pilot_ref (airman->pilot));
  float worth_of_so = sortie_fulcrum_worth_of_spare_so (spare_so, outlook->days_left);
  float worth = sortie_outlook_weigh (outlook, others);
  SortieBest best = { 0 };
  int weapon = 0;

  for (const SortieAction *action = first;
       first != NULL && action < question->slots + question->n_actions
       && action->verb == SORTIE_VERB_LOAD && action->subject.term == first->subject.term;
       action++)
    {
      if (action->amount > MAX (spare_so, 0))
        continue;

      while (&weapons[weapon].card->card.term != action->object.term)
        weapon++;

      SortiePunch punch = sortie_outlook_weapon (outlook, airman, weapon);

      if (weapons[weapon].type == SORTIE_WEAPON_TYPE_AIR)
        punch *= briefing->loads[place].next_missile;

      float gain = sortie_outlook_weigh (outlook, others + punch) - worth;

      sortie_best_consider (&best, action,
                            (gain - worth_of_so * action->amount) * weapons[weapon].share);
    }

  return best.action;
}

static const SortieAction *
choose_asset (const SortieDecision *decision,
              const SortieOutlook *outlook,
              SortiePunch total,
              int spare_so)
{
  double worth_of_so = sortie_fulcrum_worth_of_spare_so (spare_so, outlook->days_left);
  double worth = sortie_outlook_weigh (outlook, total);
  SortieBest best = { 0 };

  SORTIE_EACH_ACTION (action, decision->question)
    if (action->verb == SORTIE_VERB_HIRE && action->amount <= spare_so)
      {
        const SortieAssetCard *asset = sortie_ref_get_card (action->subject, &sortie_asset_cards);
        SortieRank rank = sortie_ref_get_value (action->object);
        SortiePunch punch = sortie_punch_of_asset (outlook->target->card, asset, rank,
                                                   outlook->task == SORTIE_TASK_ATTACK);

        sortie_best_consider (
            &best, action,
            sortie_outlook_weigh (outlook, total + punch) - worth - action->amount * worth_of_so
                + sortie_fulcrum_worth_of_effects (decision->campaign,
                                                   &sortie_asset_get_level (asset, rank)->rule));
      }

  return best.action;
}

/* Each weapon is weighed against a flight that has all its other weapons. Assets come last. */
static const SortieAction *
choose_stores (const SortieDecision *decision, const Briefing *briefing)
{
  const SortieFlightPlan *plan = &briefing->plan;
  int spare_so = decision->campaign->so - briefing->reserve;
  SortiePunch total = plan->assets;

  SORTIE_EACH_PLACE (place, plan->flight)
    total += plan->members[place].airman.own + briefing->loads[place].punch
             + foresee_rest (briefing, place);

  for (const int *place = briefing->order; place < briefing->order + plan->size; place++)
    {
      if (briefing->loads[*place].weight >= briefing->capacities[*place])
        continue;

      total -= foresee_rest (briefing, *place);

      const SortieAction *load = choose_weapon (decision, briefing, *place, total, spare_so);

      if (load != NULL)
        return load;
    }

  return choose_asset (decision, &plan->outlook, total, spare_so);
}

const SortieAction *
sortie_fulcrum_answer_flight (const SortieDecision *decision)
{
  const Briefing *briefing = read_briefing (decision->campaign);

  if (briefing->recruit >= 0)
    return sortie_decision_find (
        decision, SORTIE_VERB_ASSIGN,
        sortie_pilot_ref (decision->campaign->squadron->pilots[briefing->recruit]));
  if (briefing->plan.size == 0)
    return NULL;

  const SortieAction *support = choose_support (decision, &briefing->plan.outlook);

  return support != NULL ? support : choose_stores (decision, briefing);
}

gboolean
sortie_fulcrum_is_dead_weight (const SortiePilot *pilot)
{
  return pilot->damaged || sortie_pilot_is_unfit (pilot);
}
