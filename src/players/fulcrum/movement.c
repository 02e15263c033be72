/* The way in and the way out: placing the flight, moving, and heading home. */
#include "fulcrum/reach.h"
#include "players/fulcrum/answers.h"
#include "players/fulcrum/situation.h"
#include "players/fulcrum/worth.h"

/* More than anything that a spot can offer. */
#define CERTAIN_DEATH 1000

/* The aircraft that an enemy would pick from, were one pilot not there. */
typedef struct
{
  SortieSpots nearer;  /* than they are */
  SortieSpots as_near; /* or nearer */
  int count;
  float frailty; /* their sum */
} Marks;

typedef struct
{
  SortieSpots spot;
  float frailty;
} Wingman;

/* One pilot's choice of a spot. */
typedef struct
{
  const SortieSituation *situation;
  const SortieKit *kit;
  SortieSpots spots; /* that he can choose from */
  SortieMap worths;  /* of those */

  /* The rest of the flight */
  Wingman others[SORTIE_MAX_PILOTS];
  int n_others;
  SortieSpots taken;
} Choice;

static void
list_others (Choice *choice)
{
  Wingman *wingman = choice->others;
  SortieSpots taken = 0;

  SORTIE_EACH_KIT (kit, choice->situation)
    if (kit != choice->kit)
      {
        *wingman = (Wingman){ (SortieSpots)1 << sortie_pilot_get_spot (kit->pilot), kit->frailty };
        taken |= wingman++->spot;
      }

  choice->n_others = (int)(wingman - choice->others);
  choice->taken = taken;
}

/* An enemy fires at the nearest, but in peace a bandit interferes with anyone. */
static inline Marks
find_marks (const Choice *choice, const SortieFoe *foe)
{
  gboolean picks_any = foe->airborne && !choice->situation->field.at_war;
  SortieSpots seen = foe->next_reach & choice->taken;
  Marks marks = { SORTIE_ALL_SPOTS, SORTIE_ALL_SPOTS };

  if (seen == 0)
    return marks;

  marks.nearer = 0;

  for (int range = 0; !picks_any; range++)
    {
      marks.as_near = sortie_spots_within (foe->area, range);

      if ((seen & marks.as_near) != 0)
        break;

      marks.nearer = marks.as_near;
    }

  for (const Wingman *other = choice->others; other < choice->others + choice->n_others; other++)
    if ((other->spot & seen & marks.as_near) != 0)
      {
        marks.count++;
        marks.frailty += other->frailty;
      }

  return marks;
}

/* Each enemy fires once, at the nearest. So what counts is whether he takes another's place. */
static void
weigh_danger (Choice *choice)
{
  const SortieSituation *situation = choice->situation;
  const SortieKit *kit = choice->kit;

  /* He is not to draw fire off the others. */
  gboolean shy = !kit->able || sortie_pilot_is_controller (kit->pilot);

  /* Bandits come to the flight sooner or later, and the other carriers will follow him. */
  float under_sites = kit->has_ordnance ? 1 / (float)MAX (situation->n_carriers, 1) : 1;

  SORTIE_EACH_FOE (foe, &situation->field)
    {
      SortieSpots exposed = foe->next_reach & choice->spots;

      if (exposed == 0)
        continue;

      Marks marks = find_marks (choice, foe);
      float extra = marks.count > 0 ? kit->frailty - marks.frailty / (float)marks.count
                                    : (foe->airborne ? 0.4F : under_sites) * kit->frailty;
      float harm = foe->threat * (shy ? MAX (extra, 0.5F * kit->frailty) : extra);

      sortie_map_add (&choice->worths, exposed & marks.nearer, -harm);
      sortie_map_add (&choice->worths, exposed & marks.as_near & ~marks.nearer,
                      -harm / (float)(marks.count + 1));
    }
}

/* A fighter closes in by an area first, unless it has him in range. */
static SortieSpots
foresee_firing_spots (const SortieMission *mission,
                      const SortieFoe *foe,
                      const SortieWeaponCard *weapon)
{
  if (!foe->fighter)
    return sortie_fulcrum_get_firing_spots (mission, foe->enemy, weapon);

  int farthest = weapon->range + (weapon->range >= foe->range);
  int too_near = weapon->min_range - (weapon->min_range <= foe->range);

  return sortie_spots_within (foe->area, farthest) & ~sortie_spots_within (foe->area, too_near);
}

static guint64
get_prey (const SortieBattlefield *field, const SortieWeaponCard *weapon)
{
  if (weapon->type == SORTIE_WEAPON_TYPE_AIR)
    return field->bandits;

  return weapon->type == SORTIE_WEAPON_TYPE_GROUND ? field->sites : 0;
}

/* Adds the best shot at a site or fighter that he would have from each spot. */
static void
weigh_openings (Choice *choice)
{
  const SortieSituation *situation = choice->situation;
  const SortieKit *kit = choice->kit;
  SortieMap best = { { 0 } };
  SortieSpots open = 0;

  for (const SortieArm *arm = kit->arms; arm < kit->arms + kit->n_arms; arm++)
    {
      float price = (float)sortie_situation_price_arm (situation, arm);

      SORTIE_EACH_FLAG (place, get_prey (&situation->field, arm->weapon))
        {
          const SortieFoe *foe = &situation->field.foes[place];

          /* Many are out of range. A fighter may come an area nearer. */
          if ((choice->spots & sortie_spots_within (foe->area, arm->weapon->range + foe->fighter))
              == 0)
            continue;

          float worth = sortie_situation_weigh_foe (situation, foe);

          if (worth <= price)
            continue;

          SortieSpots spots =
              choice->spots & foresee_firing_spots (situation->goal.mission, foe, arm->weapon);
          float gain =
              spots != 0 ? (float)(worth * sortie_guess_shot (kit, foe->enemy, arm->weapon) - price)
                         : 0;

          if (gain <= 0)
            continue;

          open |= spots;

          SORTIE_EACH_FLAG (spot, spots)
            best.at[spot] = MAX (best.at[spot], gain);
        }
    }

  SORTIE_EACH_FLAG (spot, open)
    choice->worths.at[spot] += best.at[spot];
}

/* What each area between him and the lead costs. Missiles cover the strikers, and jamming reaches
 * only as far as its own area. */
static float
get_bond (const SortieSituation *situation, const SortieKit *kit)
{
  if (kit == situation->lead || !kit->able)
    return 0;
  if (sortie_fulcrum_get_jamming (kit->pilot) != 0)
    return 1;

  return situation->goal.task == SORTIE_TASK_ATTACK && kit->n_arms > 0 && !kit->has_ordnance
             ? (float)(0.04 * MIN (situation->toll, 3))
             : 0;
}

/* The route's guess at the next turn's fire is left out, for a better one. Weapons that he can use
 * on the way in are so many fewer to lose. */
static void
weigh_routes (Choice *choice)
{
  const SortieSituation *situation = choice->situation;
  const SortieKit *kit = choice->kit;
  SortieArea lead = situation->lead->pilot->flight.area;
  float bond = get_bond (situation, kit);
  SortieRoutes *routes = sortie_situation_get_routes (
      situation, kit, kit->frailty / (float)(situation->n_carriers + 1));

  /* One who cannot attack has nowhere to get to. */
  gboolean attacks = kit->able && sortie_pilot_get_role (kit->pilot) == SORTIE_ROLE_TACTICAL;

  sortie_routes_plan (routes, attacks ? MAX (situation->goal.n_turns, 1) : 1);

  sortie_routes_weigh_first_turn (routes, &choice->worths);

#pragma GCC unroll 12
  for (int i = 0; i < SORTIE_MAP_QUADS; i++)
    choice->worths.quads[i] += 0.1F * routes->payoff.quads[i];

  if (bond != 0)
    SORTIE_EACH_FLAG (spot, choice->spots)
      choice->worths.at[spot] -=
          bond * (float)sortie_area_distance (lead, sortie_spot_get_area (spot));
}

static void
weigh_spots (Choice *choice)
{
  list_others (choice);
  weigh_routes (choice);
  weigh_danger (choice);

  if (!sortie_pilot_is_unfit (choice->kit->pilot))
    weigh_openings (choice);

  if (choice->situation->goal.mission->n_nukes > 0)
    sortie_map_add (&choice->worths, choice->spots & sortie_spots_in_ring (SORTIE_RING_CENTER),
                    -CERTAIN_DEATH);
}

static int
get_destination (const SortieAction *action)
{
  return sortie_spot_at (sortie_ref_get_value (action->object),
                         sortie_ref_get_value (action->detail));
}

/* The best of @spots for him. It is where he is unless another is better, and of equals the nearest
 * to the center, at his own altitude. */
static int
choose_spot (const SortieSituation *situation, const SortieKit *kit, SortieSpots spots)
{
  int here = sortie_pilot_get_spot (kit->pilot);
  SortieAltitude own = kit->pilot->flight.altitude;
  Choice choice;

  choice.situation = situation;
  choice.kit = kit;
  choice.spots = spots;
  weigh_spots (&choice);

  float best_worth =
      sortie_spots_have (spots, here) ? choice.worths.at[here] + 0.001F : -G_MAXFLOAT;
  int best = here;

  SORTIE_EACH_FLAG (area, (spots | spots >> SORTIE_LAYER_SIZE) & SORTIE_HIGH_SPOTS)
    for (int change = 0; change < SORTIE_N_ALTITUDES; change++)
      {
        int spot = sortie_spot_at (area, own ^ change);

        if (sortie_spots_have (spots, spot) && choice.worths.at[spot] > best_worth)
          {
            best_worth = choice.worths.at[spot];
            best = spot;
          }
      }

  return best;
}

/* Where the actions with @verb can take him, and where he is if he may stay. */
static SortieSpots
list_spots (const SortieDecision *decision, const SortiePilot *pilot, SortieVerb verb)
{
  SortieSpots spots = 0;

  if (sortie_question_is_foreseen (decision->question))
    return verb == SORTIE_VERB_MOVE ? sortie_fulcrum_get_moves (pilot)
                                    : sortie_spots_in_ring (SORTIE_RING_STAND_OFF);

  SORTIE_EACH_ACTION (action, decision->question)
    if (action->subject.term == &pilot->card->card.term && action->verb == (int)verb)
      spots |= (SortieSpots)1 << get_destination (action);

  if (spots != 0 && sortie_question_find_verb (decision->question, SORTIE_VERB_DONE) != NULL)
    spots |= (SortieSpots)1 << sortie_pilot_get_spot (pilot);

  return spots;
}

static SortieAction
make_way (SortieVerb verb, const SortiePilot *pilot, int spot)
{
  return (SortieAction){ verb, sortie_pilot_ref (pilot),
                         sortie_area_ref (sortie_spot_get_area (spot)),
                         sortie_altitude_ref (spot / SORTIE_LAYER_SIZE) };
}

/* Sets @action to his best with @verb, unless he is best off where he is. */
static gboolean
choose_way (const SortieDecision *decision,
            const SortieSituation *situation,
            const SortieKit *kit,
            SortieVerb verb,
            SortieAction *action)
{
  SortieSpots spots = list_spots (decision, kit->pilot, verb);
  int here = sortie_pilot_get_spot (kit->pilot);
  int spot = spots != 0 ? choose_spot (situation, kit, spots) : here;

  if (spot == here)
    return FALSE;

  *action = make_way (verb, kit->pilot, spot);

  return TRUE;
}

static const SortieAction *
find_way (const SortieDecision *decision, const SortieAction *way)
{
  return sortie_decision_find_way (
      decision, way->verb, sortie_decision_get_pilot (decision, way->subject),
      sortie_ref_get_value (way->object), sortie_ref_get_value (way->detail));
}

/* Where an aircraft stands until somebody places it. */
static gboolean
is_unplaced (const SortiePilot *pilot)
{
  return pilot->flight.area == SORTIE_AREA_SOUTH_SOUTHWEST
         && pilot->flight.altitude == SORTIE_ALTITUDE_HIGH;
}

/* The flight comes in together: where anyone has been placed, or else where the lead does best.
 * Interceptors know nothing of the bogeys yet, so one side is as good as another. */
static gboolean
choose_place (const SortieDecision *decision, SortieAction *action)
{
  const SortiePilot *guide = NULL;

  if (sortie_campaign_get_sheet (decision->campaign)->interceptor)
    return FALSE;

  SORTIE_EACH_FLYING (pilot, decision->campaign)
    if (guide == NULL && !is_unplaced (pilot))
      guide = pilot;

  if (guide == NULL)
    {
      const SortieSituation *situation = sortie_situation_read (decision);

      return situation->lead != NULL
             && choose_way (decision, situation, situation->lead, SORTIE_VERB_PLACE, action);
    }

  SORTIE_EACH_FLYING (pilot, decision->campaign)
    if (is_unplaced (pilot))
      {
        *action = make_way (SORTIE_VERB_PLACE, pilot, sortie_pilot_get_spot (guide));
        return TRUE;
      }

  return FALSE;
}

gboolean
sortie_fulcrum_foresee_place (const SortieDecision *decision, SortieAction *action)
{
  if (!choose_place (decision, action))
    *action = (SortieAction){ SORTIE_VERB_DONE };

  return TRUE;
}

const SortieAction *
sortie_fulcrum_answer_place (const SortieDecision *decision)
{
  SortieAction way;

  return choose_place (decision, &way) ? find_way (decision, &way) : NULL;
}

static gboolean
should_head_home (const SortieSituation *situation)
{
  const SortieGoal *goal = &situation->goal;
  double doubt = 1;

  for (int i = 0; i < goal->mission->n_nukes; i++)
    doubt *= 1 - sortie_chance_of_number (goal->mission->nukes[i].weapon->numbers[0], 0);

  if (goal->hits + goal->objectives == 0 || goal->n_turns == 0)
    return TRUE;

  /* Much of the toll can be suppressed, decoyed or shot down first. */
  double price = (goal->mission->destroyed ? 0.6 : 0.15) * situation->toll + 0.01;

  /* With enough hits on board, the odds are better than even. */
  if (goal->objectives == 0 && situation->hits >= goal->hits && 0.5 * doubt * goal->stake > price)
    return FALSE;

  return doubt * sortie_situation_get_chance (situation) * goal->stake <= price;
}

/* The lead moves first, and those with ordnance next, so that the others know whom to cover. */
static gboolean
choose_move (const SortieDecision *decision, const SortieSituation *situation, SortieAction *action)
{
  const SortieKit *lead = situation->lead;

  if (lead != NULL && !lead->pilot->flight.turn.moved
      && choose_way (decision, situation, lead, SORTIE_VERB_MOVE, action))
    return TRUE;

  for (int wave = 0; wave < 2; wave++)
    SORTIE_EACH_KIT (kit, situation)
      if (kit->has_ordnance == (wave == 0) && !kit->pilot->flight.turn.moved && kit != lead
          && choose_way (decision, situation, kit, SORTIE_VERB_MOVE, action))
        return TRUE;

  return FALSE;
}

gboolean
sortie_fulcrum_foresee_move (const SortieDecision *decision, SortieAction *action)
{
  const SortieSituation *situation = sortie_situation_read (decision);

  if (should_head_home (situation))
    *action = (SortieAction){ SORTIE_VERB_HEAD_HOME };
  else if (!choose_move (decision, situation, action))
    *action = (SortieAction){ SORTIE_VERB_DONE };

  return TRUE;
}

const SortieAction *
sortie_fulcrum_answer_move (const SortieDecision *decision)
{
  const SortieSituation *situation = sortie_situation_read (decision);
  const SortieAction *home = sortie_question_find_verb (decision->question, SORTIE_VERB_HEAD_HOME);
  SortieAction way;

  if (home != NULL && should_head_home (situation))
    return home;

  return choose_move (decision, situation, &way) ? find_way (decision, &way) : NULL;
}
