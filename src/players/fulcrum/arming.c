/* The flight and its load-out. Whatever has been chosen already stays: the autopilot only adds, so
 * it always comes to an end. */
#include "fulcrum/flight.h"
#include "players/fulcrum/answers.h"
#include "players/fulcrum/plan.h"
#include "players/fulcrum/stamp.h"
#include "players/fulcrum/worth.h"

/* What an aircraft carries now. */
typedef struct
{
  SortieMemoStamp stamp;
  SortiePunch punch;
  int weight;
  int price;
  float next_missile; /* the share of its punch that one more would add */
} Load;

/* A weapon that one pilot could take. */
typedef struct
{
  SortiePunch punch;
  const SortieWeaponNotes *weapon;
  float ceiling; /* of its merit, which only falls as he is loaded */
} Option;

/* Each part rests on those above it. The plan is made as if nothing were loaded yet. */
typedef struct
{
  SortieMemoStamp setting;
  SortieFlightPlan plan;
  int reserve; /* of SO */
  Load loads[SORTIE_MAX_PILOTS];

  SortieMemoStamp budget;

  SortieMemoStamp flight;
  int recruit; /* the place of the next pilot to assign, or -1 */

  gboolean lined_up;
  int order[SORTIE_MAX_PILOTS]; /* the places, as they get to pick weapons */
  int capacities[SORTIE_MAX_PILOTS];
  SortiePunch rests[SORTIE_MAX_PILOTS];   /* what the plan has in store for the room that is left */
  SortiePunch punches[SORTIE_MAX_PILOTS]; /* all that each brings, with that rest */
  int loading; /* the place that a weapon was last chosen for; -1 if all are loaded */

  int shopper; /* the place that these options are for, or -1 */
  Option options[SORTIE_MAX_SHEET_WEAPONS];
  int n_options;
  Option *favorite; /* that he took last, or NULL */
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

  sortie_memo_add_card (&load->stamp, card);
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
  SortieMemoStamp stamp = briefing->setting;

  sortie_memo_add_load (&stamp, airman->pilot);

  if (load->stamp != stamp)
    {
      *load = (Load){ briefing->setting, .next_missile = 1 };

      for (int i = 0; i < flight->n_weapons; i++)
        add_to_load (load, &briefing->plan.outlook, airman, flight->weapons[i]);
    }

  return load->price;
}

static void
foresee_rest (Briefing *briefing, int place)
{
  const SortieFlightMember *member = &briefing->plan.members[place];
  int capacity = briefing->capacities[place];
  int room = capacity - briefing->loads[place].weight;

  briefing->rests[place] =
      room > 0 ? member->planned * ((float)room / (float)capacity) : (SortiePunch){ 0 };
  briefing->punches[place] =
      member->airman.own + briefing->loads[place].punch + briefing->rests[place];
}

static float
rate_skill (const SortieFlightMember *member)
{
  return member->planned[SORTIE_USE_WORK] > member->planned[SORTIE_USE_AIR]
             ? (float)member->airman.ground + 0.5F
             : (float)member->airman.air;
}

/* The best pilots have the first pick of what is in short supply. */
static void
line_up (Briefing *briefing)
{
  const SortieFlightMember *members = briefing->plan.members;
  int n_lined_up = 0;

  briefing->lined_up = TRUE;
  briefing->shopper = -1;
  sortie_flight_plan_share_out (&briefing->plan);

  SORTIE_EACH_FLAG (place, briefing->plan.flight)
    {
      int i = n_lined_up++;

      for (; i > 0 && rate_skill (&members[briefing->order[i - 1]]) < rate_skill (&members[place]);
           i--)
        briefing->order[i] = briefing->order[i - 1];

      briefing->order[i] = place;
      briefing->capacities[place] = sortie_pilot_get_capacity (members[place].airman.pilot);
      foresee_rest (briefing, place);
    }
}

static void
read_flight (Briefing *briefing, SortiePilotSet flight)
{
  SortieMemoStamp stamp = briefing->budget;

  sortie_memo_add (&stamp, flight);

  if (sortie_memo_renew (&briefing->flight, stamp))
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
  SortieMemoStamp stamp = sortie_memo_setting (almanac, campaign);
  SortiePilotSet flight = 0;
  int so = campaign->so;

  sortie_memo_add (&stamp, campaign->game->serial);
  sortie_memo_add_enemies (&stamp, campaign->mission);

  for (int i = 0; i < campaign->squadron->n_pilots; i++)
    {
      sortie_memo_add_pilot (&stamp, campaign->squadron->pilots[i]);
      flight |= (guint)sortie_pilot_is_flying (campaign->squadron->pilots[i]) << i;
    }

  if (sortie_memo_renew (&briefing->setting, stamp))
    {
      sortie_flight_plan_init (plan, almanac, campaign, campaign->mission->target,
                               flight | sortie_find_fit_pilots (campaign));
      briefing->reserve = so - sortie_spare_so (campaign);
    }

  flight &= plan->candidates;

  SORTIE_EACH_FLAG (place, flight)
    so += read_load (briefing, place);

  sortie_memo_add (&stamp, so);

  if (sortie_memo_renew (&briefing->budget, stamp))
    sortie_flight_plan_equip (plan, (float)sortie_fulcrum_worth_of_spare_so (
                                        so - briefing->reserve, plan->outlook.days_left));

  read_flight (briefing, flight);
  briefing->shopper = -1;

  if (briefing->lined_up)
    SORTIE_EACH_FLAG (place, flight)
      foresee_rest (briefing, place);
}

/* Takes in the last foreseen answer: a recruit, one more weapon, or support, which changes nothing.
 */
static void
read_sequel (Briefing *briefing)
{
  if (briefing->recruit >= 0)
    {
      read_load (briefing, briefing->recruit);
      read_flight (briefing, briefing->plan.flight | 1U << briefing->recruit);
      return;
    }

  if (briefing->loading < 0)
    return;

  const SortieAirman *airman = &briefing->plan.members[briefing->loading].airman;
  const SortieFlightState *flight = &airman->pilot->flight;

  add_to_load (&briefing->loads[briefing->loading], &briefing->plan.outlook, airman,
               flight->weapons[flight->n_weapons - 1]);
  foresee_rest (briefing, briefing->loading);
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

/* A question that lists no actions yet leaves it to the rules. */
static gboolean
can_support (const SortieDecision *decision, const SortiePilot *pilot)
{
  if (sortie_question_is_foreseen (decision->question))
    return sortie_fulcrum_check_support (pilot) == SORTIE_REASON_NONE;

  return sortie_decision_find (decision, SORTIE_VERB_ASSIGN, sortie_pilot_ref (pilot)) != NULL;
}

/* A controller on the ground risks nothing. Support aircraft go where the enemy is strong. */
static const SortiePilot *
choose_support (const SortieDecision *decision, const SortieOutlook *outlook)
{
  const SortiePilot *best = NULL;
  double best_worth = 0;

  SORTIE_EACH_PILOT (pilot, decision->campaign)
    {
      if (!sortie_flight_is_on_call (pilot)
          || sortie_pilot_get_role (pilot) == SORTIE_ROLE_TACTICAL)
        continue;

      double wear = sortie_cost_of_wear (pilot, outlook->target->stress);
      double worth = sortie_pilot_is_controller (pilot)
                         ? sortie_fulcrum_rate_controller (sortie_pilot_get_level (pilot))
                               + (sortie_pilot_is_ground_crew (pilot) ? 0.5 : -wear)
                         : 0.4 * outlook->harm - 0.2 - wear;

      if (worth > best_worth && can_support (decision, pilot))
        {
          best_worth = worth;
          best = pilot;
        }
    }

  return best;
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

static gboolean
can_load (const SortieDecision *decision, const SortiePilot *pilot, const SortieWeaponNotes *weapon)
{
  if (sortie_question_is_foreseen (decision->question))
    return sortie_flight_check_load (pilot, weapon->card, weapon->price) == SORTIE_REASON_NONE;

  return find_load (decision, pilot, weapon->card) != NULL;
}

static void
list_options (Briefing *briefing, int place)
{
  const SortieOutlook *outlook = &briefing->plan.outlook;
  const SortieAirman *airman = &briefing->plan.members[place].airman;
  Option *option = briefing->options;

  SORTIE_EACH_FLAG (i, outlook->target->choices[airman->type])
    {
      const SortieWeaponNotes *weapon = &outlook->almanac->weapons[i];

      *option++ = (Option){ sortie_outlook_weapon (outlook, airman, i), weapon, G_MAXFLOAT };
    }

  briefing->shopper = place;
  briefing->favorite = NULL;
  briefing->n_options = (int)(option - briefing->options);
}

/* What one more weapon is weighed against. */
typedef struct
{
  const SortieOutlook *outlook;
  SortiePunch punch;
  float worth;
  float next_missile;
  int room;
  int spare_so;
  float worth_of_so;
} Basket;

/* Its gain for each weight point. Lowers its ceiling to that. */
static inline float
weigh_option (Option *option, const Basket *basket)
{
  const SortieWeaponNotes *weapon = option->weapon;

  if (weapon->card->weight > basket->room || weapon->price > basket->spare_so)
    return option->ceiling = -G_MAXFLOAT;

  SortiePunch punch =
      weapon->type == SORTIE_WEAPON_TYPE_AIR ? option->punch * basket->next_missile : option->punch;
  float gain = sortie_outlook_weigh (basket->outlook, basket->punch + punch) - basket->worth;
  float merit = (gain - basket->worth_of_so * (float)weapon->price) * weapon->share;

  option->ceiling = merit + SORTIE_ROUNDING;

  return merit;
}

/* The first of those with most merit, or NULL if none pays. The last choice is likely to be good
 * again, and then rules out most others by their ceilings. */
static Option *
find_best_option (Briefing *briefing, const Basket *basket)
{
  Option *favorite = briefing->favorite;
  float best_merit =
      favorite != NULL && favorite->ceiling > 0 ? weigh_option (favorite, basket) : 0;
  Option *best = best_merit > 0 ? favorite : NULL;

  best_merit = MAX (best_merit, 0);

  for (Option *option = briefing->options; option < briefing->options + briefing->n_options;
       option++)
    {
      if (option->ceiling < best_merit || option == favorite)
        continue;

      float merit = weigh_option (option, basket);

      if (merit > best_merit || (merit == best_merit && best != NULL && option < best))
        {
          best_merit = merit;
          best = option;
        }
    }

  return best;
}

/* The next weapon for one aircraft, in a flight that has @others; or NULL. */
static const SortieWeaponNotes *
choose_weapon (const SortieDecision *decision, Briefing *briefing, int place, SortiePunch others)
{
  const SortieOutlook *outlook = &briefing->plan.outlook;
  const Load *load = &briefing->loads[place];
  int spare_so = MAX (decision->campaign->so - briefing->reserve, 0);
  Basket basket = {
    .outlook = outlook,
    .punch = others,
    .worth = sortie_outlook_weigh (outlook, others),
    .next_missile = load->next_missile,
    .room = briefing->capacities[place] - load->weight,
    .spare_so = spare_so,
    .worth_of_so = (float)sortie_fulcrum_worth_of_spare_so (spare_so, outlook->days_left),
  };

  if (briefing->shopper != place)
    list_options (briefing, place);

  for (Option *best; (best = find_best_option (briefing, &basket)) != NULL;)
    {
      if (can_load (decision, briefing->plan.members[place].airman.pilot, best->weapon))
        {
          briefing->favorite = best;
          return best->weapon;
        }

      best->ceiling = -G_MAXFLOAT;
    }

  return NULL;
}

static const SortieAction *
find_hire (const SortieDecision *decision, const SortieAction *hire)
{
  SORTIE_EACH_ACTION (action, decision->question)
    if (action->verb == SORTIE_VERB_HIRE && sortie_ref_equal (action->subject, hire->subject)
        && sortie_ref_equal (action->object, hire->object))
      return action;

  return NULL;
}

/* Assets are weighed only once the flight has an aircraft. */
static gboolean
can_hire (const SortieDecision *decision, const SortieAsset *asset, const SortieAction *hire)
{
  if (sortie_question_is_foreseen (decision->question))
    return sortie_fulcrum_check_hire (decision->campaign, asset, TRUE) == SORTIE_REASON_NONE;

  return find_hire (decision, hire) != NULL;
}

/* The best asset for a flight that has @total, or "done" if none pays. */
static SortieAction
choose_asset (const SortieDecision *decision, const Briefing *briefing, SortiePunch total)
{
  static const SortieRank ranks[] = { SORTIE_RANK_AVERAGE, SORTIE_RANK_VETERAN };
  const SortieOutlook *outlook = &briefing->plan.outlook;
  const SortieSheet *sheet = outlook->almanac->sheet;
  int spare_so = decision->campaign->so - briefing->reserve;
  double worth_of_so = sortie_fulcrum_worth_of_spare_so (spare_so, outlook->days_left);
  double worth = sortie_outlook_weigh (outlook, total);
  SortieAction best = { SORTIE_VERB_DONE };
  double best_gain = 0;

  for (int i = 0; i < sheet->n_assets; i++)
    for (const SortieRank *rank = ranks; rank < ranks + G_N_ELEMENTS (ranks); rank++)
      {
        SortieAsset asset = { sheet->assets[i], *rank };
        const SortieAssetLevel *level = sortie_asset_get_level (asset.card, asset.rank);
        SortieAction hire = { SORTIE_VERB_HIRE, sortie_ref_card (asset.card),
                              sortie_ref_word (&sortie_ranks, (int)asset.rank),
                              .amount = level->price };

        if (level->price > spare_so || !can_hire (decision, &asset, &hire))
          continue;

        SortiePunch punch = sortie_punch_of_asset (outlook->target->card, asset.card, asset.rank,
                                                   outlook->task == SORTIE_TASK_ATTACK);
        double gain = sortie_outlook_weigh (outlook, total + punch) - worth
                      - level->price * worth_of_so
                      + sortie_fulcrum_worth_of_effects (decision->campaign, &level->rule);

        if (gain > best_gain)
          {
            best_gain = gain;
            best = hire;
          }
      }

  return best;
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
    punch += briefing->punches[place];

  for (const int *place = briefing->order; place < briefing->order + plan->size; place++)
    {
      if (briefing->loads[*place].weight >= briefing->capacities[*place])
        continue;

      punch -= briefing->rests[*place];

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

  briefing->loading = -1;
  *total = punch;

  return FALSE;
}

gboolean
sortie_fulcrum_foresee_flight (const SortieDecision *decision, SortieAction *action)
{
  Briefing *briefing = read_briefing (decision);
  const SortieFlightPlan *plan = &briefing->plan;
  SortiePunch total = { 0 };

  if (briefing->recruit < 0 && plan->size == 0)
    return FALSE;
  if (briefing->recruit < 0 && choose_load (decision, briefing, action, &total))
    return TRUE;

  const SortiePilot *pilot = briefing->recruit >= 0 ? plan->members[briefing->recruit].airman.pilot
                                                    : choose_support (decision, &plan->outlook);

  *action = pilot != NULL ? (SortieAction){ SORTIE_VERB_ASSIGN, sortie_pilot_ref (pilot) }
                          : choose_asset (decision, briefing, total);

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

  const SortiePilot *support = choose_support (decision, outlook);

  if (support != NULL)
    return sortie_decision_find (decision, SORTIE_VERB_ASSIGN, sortie_pilot_ref (support));

  SortieAction hire = choose_asset (decision, briefing, total);

  return find_hire (decision, &hire);
}

gboolean
sortie_fulcrum_is_dead_weight (const SortiePilot *pilot)
{
  return pilot->damaged || sortie_pilot_is_unfit (pilot);
}
