/* The flight and its load-out. Whatever has been chosen already stays: the autopilot only adds, so
 * it always comes to an end. */
#include "leader/flight.h"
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

  gboolean lined_up;
  int order[SORTIE_MAX_PILOTS]; /* the places, as they get to pick weapons */
  int capacities[SORTIE_MAX_PILOTS];
  int loading; /* the place that a weapon was last chosen for */
} Briefing;

static void
add_to_load (Load *load,
             const SortieOutlook *outlook,
             const SortieAirman *airman,
             const SortieWeaponCard *card)
{
  const SortieSheet *sheet = outlook->almanac->sheet;
  int weapon = sortie_cards_index (sheet->weapons, sheet->n_weapons, card);
  gboolean missile = card->type == SORTIE_WEAPON_TYPE_AIR;

  sortie_stamp_add_card (&load->stamp, card);
  load->weight += card->weight;

  if (weapon < 0)
    return;

  load->punch +=
      sortie_outlook_weapon (outlook, airman, weapon) * (missile ? load->next_missile : 1);
  load->price += outlook->almanac->weapons[weapon].price;
  load->next_missile *= missile ? SORTIE_NEXT_MISSILE : 1;
}

/* Returns its price. */
static int
read_load (Briefing *briefing, int place)
{
  const SortieAirman *airman = &briefing->plan.members[place].airman;
  const SortieFlightState *flight = &airman->pilot->flight;
  Load *load = &briefing->loads[place];
  SortieStamp stamp = briefing->setting;

  sortie_stamp_add_load (&stamp, airman->pilot);

  if (load->stamp != stamp)
    {
      *load = (Load){ briefing->setting, .next_missile = 1 };

      for (int i = 0; i < flight->n_weapons; i++)
        add_to_load (load, &briefing->plan.outlook, airman, flight->weapons[i]);
    }

  return load->price;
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

  briefing->lined_up = TRUE;
  sortie_flight_plan_share_out (&briefing->plan);

  SORTIE_EACH_FLAG (place, briefing->plan.flight)
    {
      int i = n_lined_up++;

      for (; i > 0 && rate_skill (&members[briefing->order[i - 1]]) < rate_skill (&members[place]);
           i--)
        briefing->order[i] = briefing->order[i - 1];

      briefing->order[i] = place;
      briefing->capacities[place] = sortie_pilot_get_capacity (members[place].airman.pilot);
    }
}

static void
read_flight (Briefing *briefing, SortiePilotSet flight)
{
  SortieStamp stamp = briefing->budget;

  sortie_stamp_add (&stamp, flight);

  if (sortie_stamp_renew (&briefing->flight, stamp))
    {
      sortie_flight_plan_set_flight (&briefing->plan, flight);
      briefing->recruit = sortie_flight_plan_find_recruit (&briefing->plan, 0);
      briefing->lined_up = FALSE;
    }
}

static void
read_position (Briefing *briefing, const SortieCampaign *campaign)
{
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

  flight &= plan->candidates;

  SORTIE_EACH_FLAG (place, flight)
    so += read_load (briefing, place);

  sortie_stamp_add (&stamp, so);

  if (sortie_stamp_renew (&briefing->budget, stamp))
    sortie_flight_plan_equip (
        plan, sortie_fulcrum_worth_of_spare_so (so - briefing->reserve, plan->outlook.days_left));

  read_flight (briefing, flight);
}

/* Takes in the last foreseen answer: a recruit, or one more weapon. */
static void
read_sequel (Briefing *briefing)
{
  if (briefing->recruit >= 0)
    {
      read_load (briefing, briefing->recruit);
      read_flight (briefing, briefing->plan.flight | 1U << briefing->recruit);
      return;
    }

  const SortieAirman *airman = &briefing->plan.members[briefing->loading].airman;
  const SortieFlightState *flight = &airman->pilot->flight;

  add_to_load (&briefing->loads[briefing->loading], &briefing->plan.outlook, airman,
               flight->weapons[flight->n_weapons - 1]);
}

static Briefing *
read_briefing (const SortieDecision *decision)
{
  static _Thread_local Briefing briefing;

  /* The last few SO bear on the worth of the target. */
  if (sortie_question_get_last_subject (decision->question).term != NULL
      && decision->campaign->so >= briefing.plan.outlook.almanac->worst_payment)
    read_sequel (&briefing);
  else
    read_position (&briefing, decision->campaign);

  return &briefing;
}

/* A controller on the ground risks nothing. Support aircraft go where the enemy is strong. */
static const SortieAction *
choose_support (const SortieDecision *decision, const SortieOutlook *outlook)
{
  SortieBest best = { 0 };

  SORTIE_EACH_ACTION (action, decision->question)
    {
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
        sortie_best_consider (&best, action, 0.4 * outlook->harm - 0.2 - wear);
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

static const SortieAction *
find_load (const SortieDecision *decision, const SortiePilot *pilot, const SortieWeaponCard *weapon)
{
  SORTIE_EACH_ACTION (action, decision->question)
    if (action->verb == SORTIE_VERB_LOAD && action->subject.term == &pilot->card->card.term
        && action->object.term == &weapon->card.term)
      return action;

  return NULL;
}

/* A question that lists no actions yet leaves it to the rules. */
static gboolean
can_load (const SortieDecision *decision, const SortiePilot *pilot, const SortieWeaponNotes *weapon)
{
  if (sortie_question_is_foreseen (decision->question))
    return sortie_flight_check_load (pilot, weapon->card, weapon->price) == SORTIE_REASON_NONE;

  return find_load (decision, pilot, weapon->card) != NULL;
}

/* The next weapon for one aircraft, in a flight that has @others; or NULL. */
static const SortieWeaponNotes *
choose_weapon (const SortieDecision *decision,
               const Briefing *briefing,
               int place,
               SortiePunch others)
{
  const SortieOutlook *outlook = &briefing->plan.outlook;
  const SortieAirman *airman = &briefing->plan.members[place].airman;
  const SortieWeaponNotes *weapons = outlook->almanac->weapons;
  int spare_so = MAX (decision->campaign->so - briefing->reserve, 0);
  int room = briefing->capacities[place] - briefing->loads[place].weight;
  float worth_of_so = sortie_fulcrum_worth_of_spare_so (spare_so, outlook->days_left);
  float worth = sortie_outlook_weigh (outlook, others);
  float merits[SORTIE_MAX_SHEET_WEAPONS];
  guint64 paying = 0;

  SORTIE_EACH_FLAG (i, outlook->target->choices[airman->type])
    {
      if (weapons[i].price > spare_so || weapons[i].card->weight > room)
        continue;

      SortiePunch punch = sortie_outlook_weapon (outlook, airman, i);

      if (weapons[i].type == SORTIE_WEAPON_TYPE_AIR)
        punch *= briefing->loads[place].next_missile;

      float gain = sortie_outlook_weigh (outlook, others + punch) - worth;

      merits[i] = (gain - worth_of_so * weapons[i].price) * weapons[i].share;
      paying |= (guint64)(merits[i] > 0) << i;
    }

  while (paying != 0)
    {
      int best = __builtin_ctzll (paying);

      SORTIE_EACH_FLAG (i, paying)
        if (merits[i] > merits[best])
          best = i;

      if (can_load (decision, airman->pilot, &weapons[best]))
        return &weapons[best];

      paying &= ~(G_GUINT64_CONSTANT (1) << best);
    }

  return NULL;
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

/* Each weapon is weighed against a flight that has all its other weapons. Returns FALSE if all are
 * loaded, and then sets @total to the punch of the flight. */
static gboolean
choose_load (const SortieDecision *decision,
             Briefing *briefing,
             SortieAction *action,
             SortiePunch *total)
{
  const SortieFlightPlan *plan = &briefing->plan;
  SortiePunch punch = plan->assets;

  if (!briefing->lined_up)
    line_up (briefing);

  SORTIE_EACH_FLAG (place, plan->flight)
    punch += plan->members[place].airman.own + briefing->loads[place].punch
             + foresee_rest (briefing, place);

  for (const int *place = briefing->order; place < briefing->order + plan->size; place++)
    {
      if (briefing->loads[*place].weight >= briefing->capacities[*place])
        continue;

      punch -= foresee_rest (briefing, *place);

      const SortieWeaponNotes *weapon = choose_weapon (decision, briefing, *place, punch);

      if (weapon != NULL)
        {
          briefing->loading = *place;
          *action = (SortieAction){ SORTIE_VERB_LOAD,
                                    sortie_pilot_ref (plan->members[*place].airman.pilot),
                                    sortie_ref_card (weapon->card), .amount = weapon->price };
          return TRUE;
        }
    }

  *total = punch;

  return FALSE;
}

gboolean
sortie_fulcrum_foresee_flight (const SortieDecision *decision, SortieAction *action)
{
  Briefing *briefing = read_briefing (decision);
  SortiePunch total;

  if (briefing->recruit < 0)
    return choose_load (decision, briefing, action, &total);

  *action =
      (SortieAction){ SORTIE_VERB_ASSIGN,
                      sortie_pilot_ref (briefing->plan.members[briefing->recruit].airman.pilot) };

  return TRUE;
}

/* The best pilot that the question offers, if he pays. */
static const SortieAction *
choose_pilot (const SortieDecision *decision, const Briefing *briefing)
{
  SortiePilotSet passed_over = 0;

  for (int place = briefing->recruit; place >= 0;
       place = sortie_flight_plan_find_recruit (&briefing->plan, passed_over |= 1U << place))
    {
      const SortieAction *assign =
          sortie_decision_find (decision, SORTIE_VERB_ASSIGN,
                                sortie_pilot_ref (briefing->plan.members[place].airman.pilot));

      if (assign != NULL)
        return assign;
    }

  return NULL;
}

const SortieAction *
sortie_fulcrum_answer_flight (const SortieDecision *decision)
{
  Briefing *briefing = read_briefing (decision);
  const SortieOutlook *outlook = &briefing->plan.outlook;
  const SortieAction *action = choose_pilot (decision, briefing);
  SortieAction load;
  SortiePunch total;

  if (action != NULL || briefing->plan.size == 0)
    return action;
  if (choose_load (decision, briefing, &load, &total))
    return find_load (decision, sortie_decision_get_pilot (decision, load.subject),
                      sortie_ref_get_weapon (load.object));

  action = choose_support (decision, outlook);

  return action != NULL
             ? action
             : choose_asset (decision, outlook, total, decision->campaign->so - briefing->reserve);
}

gboolean
sortie_fulcrum_is_dead_weight (const SortiePilot *pilot)
{
  return pilot->damaged || sortie_pilot_is_unfit (pilot);
}
