/* Picking the squadron, spending SO on it, and filling its gaps later. */
#include "players/zero/set-up.h"

#include "players/answers.h"
#include "players/zero/answers.h"
#include "players/zero/forecast.h"
#include "players/zero/worth.h"

#include <math.h>

/* What the campaign's targets call for. */
typedef struct
{
  double naval;    /* the share of ships among the targets to be bombed */
  double fighters; /* the share of fighters wanted in the squadron */
  double raids;    /* the share of all targets that are enemy bombers */
  double stress;   /* of the average target */
} Needs;

static Needs
survey_targets (const SortieSheet *sheet)
{
  int n_targets = 0;
  int n_naval = 0;
  int n_air = 0;
  int n_raids = 0;
  int stress = 0;

  for (const SortieZone *zone = sheet->zones; zone < sheet->zones + sheet->n_zones; zone++)
    for (int i = 0; i < zone->n_places; i++)
      {
        n_targets++;
        n_naval += sortie_target_card_has_trait (zone->places[i].target, SORTIE_TARGET_TRAIT_NAVAL);
        n_air += sortie_is_air_battle (zone->places[i].target);
        n_raids += zone->places[i].target->objective == SORTIE_OBJECTIVE_BOMBERS;
        stress += zone->stress;
      }

  return (Needs){ (double)n_naval / MAX (n_targets - n_air, 1),
                  0.45 + 0.3 * n_air / MAX (n_targets, 1), (double)n_raids / MAX (n_targets, 1),
                  (double)stress / MAX (n_targets, 1) };
}

/* In points of the main rating of a fighter, or of a striker. */
static double
rate_level (const SortieLevel *level, gboolean fighter)
{
  const SortieStats *stats = &level->okay;
  double aggression = stats->aggression == SORTIE_DASH ? 0 : 0.3 + 0.2 * stats->aggression;

  return (fighter ? stats->air + 0.3 * stats->ground : stats->ground + 0.2 * stats->air)
         + 0.5 * stats->fast + 0.4 * level->awareness + 0.4 * level->cool + 0.5 * level->spirit
         + 0.2 * stats->max_stress + aggression;
}

/* He flies more than his share of the missions. */
static double
rate_ace (const SortiePilotCard *card, gboolean fighter)
{
  return 1.2 * rate_level (card->ace.levels, fighter) + card->ace.levels[0].n_skills;
}

/* The hits of a full load against the campaign's usual target. */
static double
rate_payload (const SortieSheet *sheet, const SortieAircraftCard *aircraft, const Needs *needs)
{
  gboolean dives = sortie_flags_have (aircraft->traits, SORTIE_AIRCRAFT_TRAIT_DIVE);
  double at_sea = 0;
  double on_land = 0;

  for (int i = 0; i < aircraft->n_weapons; i++)
    {
      const SortieWeaponCard *weapon = aircraft->weapons[i];
      int count = aircraft->weight / MAX (weapon->weight, 1);

      if (weapon->price > 0 || !sortie_cards_contain (sheet->weapons, sheet->n_weapons, weapon))
        continue;

      double hits = count * sortie_mean_hits (weapon, dives ? 2 : 1);

      at_sea = MAX (at_sea, hits);
      if (weapon->type != SORTIE_WEAPON_TYPE_TORPEDO)
        on_land = MAX (on_land, hits);
    }

  return needs->naval * at_sea + (1 - needs->naval) * on_land;
}

static double
rate_aircraft (const SortieCampaign *campaign,
               const SortieAircraftCard *aircraft,
               const Needs *needs)
{
  gboolean large = sortie_flags_have (aircraft->traits, SORTIE_AIRCRAFT_TRAIT_LARGE);
  int n_alike = 0;

  SORTIE_EACH_PILOT (pilot, campaign)
    if (sortie_pilot_is_alive (pilot))
      n_alike += pilot->card->aircraft == aircraft
                 || (large && sortie_pilot_has_trait (pilot, SORTIE_AIRCRAFT_TRAIT_LARGE));

  if (sortie_is_fighter (aircraft))
    return 0.3 * aircraft->agility + 0.5 * aircraft->robustness - aircraft->guns - 0.1 * n_alike;

  /* A big load is no better than a middling one against most targets, and is lost all at once. */
  return 4 * sqrt (rate_payload (sortie_campaign_get_sheet (campaign), aircraft, needs))
         + 0.5 * aircraft->robustness + 0.15 * aircraft->agility - 0.9 * n_alike - 0.7 * large;
}

/* A striker comes first, so that the highest rank goes to one. */
static gboolean
wants_fighter (const SortieCampaign *campaign, const Needs *needs)
{
  int n_pilots = 0;
  int n_fighters = 0;

  SORTIE_EACH_PILOT (pilot, campaign)
    if (sortie_pilot_is_alive (pilot))
      {
        n_pilots++;
        n_fighters += sortie_is_fighter (pilot->card->aircraft);
      }

  return n_fighters + 0.75 < needs->fighters * (n_pilots + 1);
}

/* The place to be filled. The cards of one type follow each other, so its rating is kept. */
typedef struct
{
  const SortieCampaign *campaign;
  Needs needs;
  gboolean fighter;
  const SortieAircraftCard *rated;
  double rating;
} Vacancy;

static double
rate_recruit (const SortiePilotCard *card, SortieRank rank, gpointer user_data)
{
  Vacancy *vacancy = user_data;

  if (card->aircraft != vacancy->rated)
    vacancy->rating = rate_aircraft (vacancy->campaign, card->aircraft, &vacancy->needs);
  vacancy->rated = card->aircraft;

  const SortieLevel *level =
      sortie_pilot_card_get_level (card, sortie_pilot_card_get_entry (card, rank));
  double skill = rate_level (level, vacancy->fighter);

  /* A trainee leaves a gap in the flights unless his place would
   * have gone to a Newbie. */
  if (sortie_pilot_card_is_ace (card))
    skill = rate_ace (card, vacancy->fighter);
  else if (sortie_pilot_card_is_trainee (card) && rank != SORTIE_RANK_TRAINEE)
    skill -= 2.0 * rank;

  return (sortie_is_fighter (card->aircraft) == vacancy->fighter ? 100 : 0) + vacancy->rating
         + skill;
}

const SortieAction *
sortie_zero_answer_recruit (const SortieDecision *decision)
{
  const SortieCampaign *campaign = decision->campaign;
  Needs needs = survey_targets (sortie_campaign_get_sheet (campaign));
  Vacancy vacancy = { campaign, needs, .fighter = wants_fighter (campaign, &needs) };

  return sortie_choose_recruit (decision, rate_recruit, &vacancy);
}

const SortieAction *
sortie_zero_answer_exchange (const SortieDecision *decision)
{
  double per_so = 1.0 / (sortie_campaign_get_length (decision->campaign) + 1);
  SortieBest best = { sortie_question_find_verb (decision->question, SORTIE_VERB_DONE), 0 };

  SORTIE_EACH_ACTION (action, decision->question)
    if (action->verb == SORTIE_VERB_EXCHANGE
        && action->amount <= sortie_spare_so (decision->campaign))
      {
        const SortiePilot *leaving = sortie_decision_get_pilot (decision, action->object);
        gboolean fighter = sortie_is_fighter (leaving->card->aircraft);

        sortie_best_consider (&best, action,
                              rate_ace ((const SortiePilotCard *)action->subject.term, fighter)
                                  - rate_level (sortie_pilot_get_level (leaving), fighter)
                                  - per_so * action->amount);
      }

  return best.action;
}

const SortieAction *
sortie_zero_answer_trainee (const SortieDecision *decision)
{
  const SortieCampaign *campaign = decision->campaign;
  Needs needs = survey_targets (sortie_campaign_get_sheet (campaign));
  gboolean fighter = wants_fighter (campaign, &needs);
  SortieBest best = SORTIE_BEST_OF_ANY;

  SORTIE_EACH_ACTION (action, decision->question)
    if (action->verb == SORTIE_VERB_CALL_UP)
      {
        const SortieAircraftCard *type =
            sortie_ref_get_card (action->subject, &sortie_aircraft_cards);

        sortie_best_consider (&best, action,
                              (sortie_is_fighter (type) == fighter ? 100 : 0)
                                  + rate_aircraft (campaign, type, &needs));
      }

  return best.action;
}

/* To whoever is nearest his next promotion, and has not earned it yet. */
const SortieAction *
sortie_zero_answer_leadership (const SortieDecision *decision)
{
  SortieBest best = SORTIE_BEST_OF_ANY;

  SORTIE_EACH_ACTION (action, decision->question)
    {
      const SortiePilot *pilot = sortie_decision_get_pilot (decision, action->subject);
      int lacking = sortie_pilot_get_level (pilot)->xp - pilot->xp;

      sortie_best_consider (&best, action,
                            sortie_rank_is_top (pilot->rank) ? 0
                            : lacking > 0                    ? 1.0 / lacking
                                                             : 0.01);
    }

  return best.action;
}

/* One point of each effect, for a striker and for a fighter. They follow the VP that a campaign
 * gains when all its strikers or all its fighters have the effect. */
static const double effect_ratings[SORTIE_EFFECT_TARGET_HITS][2] = {
  [SORTIE_EFFECT_AIR_ATTACK] = { 0, 0.6 },
  [SORTIE_EFFECT_GROUND_ATTACK] = { 1.05, 0.12 },
  [SORTIE_EFFECT_SUPPRESSION] = { 0, 0.12 },
  [SORTIE_EFFECT_DEFENSIVE_FIRE] = { 0.08, 0 },
  [SORTIE_EFFECT_MANEUVER] = { 0.05, 0.25 },
  [SORTIE_EFFECT_BANDIT_MANEUVER] = { -0.1, -0.15 },
  [SORTIE_EFFECT_SITE_ATTACK] = { -0.12, -0.03 },
  [SORTIE_EFFECT_BANDIT_ATTACK] = { -0.17, -0.08 },
  [SORTIE_EFFECT_BOMBER_ATTACK] = { 0, -0.04 },
  [SORTIE_EFFECT_PRE_FLIGHT] = { 0.04, 0.04 },
  [SORTIE_EFFECT_COOL] = { 0.35, 0.45 },
  [SORTIE_EFFECT_MAX_AWARENESS] = { 0.65, 1.12 },
  [SORTIE_EFFECT_MAX_SPIRIT] = { 2.7, 1.6 },
  [SORTIE_EFFECT_WEIGHT] = { 1.6, 0 },
  [SORTIE_EFFECT_SPEED] = { 0.95, 0.8 },
  [SORTIE_EFFECT_EVASION_STRESS] = { -0.55, -0.3 },
  [SORTIE_EFFECT_MISSION_STRESS] = { -0.29, -0.29 },
  [SORTIE_EFFECT_MISSION_XP] = { 0.05, 0.1 },
  [SORTIE_EFFECT_XP_PER_STRESS] = { 0.03, 0.03 },
};

static gboolean
can_carry (const SortieAircraftCard *aircraft, SortieWeaponType type)
{
  for (int i = 0; i < aircraft->n_weapons; i++)
    if (aircraft->weapons[i]->type == type)
      return TRUE;

  return FALSE;
}

/* How much of the time a proviso holds when it matters. */
static double
guess_proviso (const SortiePilot *pilot, const Needs *needs, SortieProviso proviso)
{
  const SortieAircraftCard *aircraft = pilot->card->aircraft;
  gboolean fighter = sortie_is_fighter (aircraft);

  switch (proviso)
    {
    case SORTIE_PROVISO_ESCORT:
    case SORTIE_PROVISO_GUNS:
      return fighter;
    case SORTIE_PROVISO_BOMBER:
      return !fighter;
    case SORTIE_PROVISO_DIVING:
      /* The dive is a bonus already, and another adds less. */
      return sortie_pilot_has_trait (pilot, SORTIE_AIRCRAFT_TRAIT_DIVE) ? 0.35 : 0;
    case SORTIE_PROVISO_HIGH:
      return sortie_pilot_has_trait (pilot, SORTIE_AIRCRAFT_TRAIT_LEVEL) ? 0.9 : 0.2;
    case SORTIE_PROVISO_ADVANTAGED:
      return 0.35;
    case SORTIE_PROVISO_NAVAL:
      return needs->naval;
    case SORTIE_PROVISO_LAND:
      return 0.7 * (1 - needs->naval);
    case SORTIE_PROVISO_AT_BOMBER:
      return MIN (2 * needs->raids, 1);
    case SORTIE_PROVISO_TORPEDOES:
      return can_carry (aircraft, SORTIE_WEAPON_TYPE_TORPEDO) ? 0.8 * needs->naval : 0;
    case SORTIE_PROVISO_BOMBS:
      return fighter                                            ? 0.2
             : can_carry (aircraft, SORTIE_WEAPON_TYPE_TORPEDO) ? 1 - 0.8 * needs->naval
                                                                : 1;
    case SORTIE_PROVISO_AT_TARGET:
    case SORTIE_PROVISO_AT_BANDIT:
      return 0.8;
    case SORTIE_PROVISO_AT_SITE:
      return 0.08;
    case SORTIE_PROVISO_SHAKEN:
    case SORTIE_PROVISO_DAMAGED:
      return 0.35;
    case SORTIE_PROVISO_FIRST_TURN:
      return 0.05;
    default:
      return 0.5;
    }
}

static double
rate_skill (const SortiePilot *pilot, const Needs *needs, const SortieSkillCard *skill)
{
  gboolean fighter = sortie_is_fighter (pilot->card->aircraft);
  double sum = 0;

  for (int i = 0; i < skill->rule.n_effects; i++)
    {
      const SortieEffect *effect = &skill->rule.effects[i];
      double rating = effect_ratings[effect->kind][fighter] * effect->amount;

      if (effect->kind == SORTIE_EFFECT_SPEED && sortie_pilot_get_level (pilot)->okay.fast)
        rating = MIN (rating, 0);
      else if (effect->kind == SORTIE_EFFECT_WEIGHT)
        rating /= sqrt (MAX (pilot->card->aircraft->weight, 1));
      else if (effect->kind == SORTIE_EFFECT_COOL || effect->kind == SORTIE_EFFECT_MISSION_STRESS)
        rating *= 0.1 * needs->stress * MIN (sortie_days_left (pilot->campaign), 7);

      for (guint left = effect->provisos; left != 0 && rating != 0; left &= left - 1)
        rating *= guess_proviso (pilot, needs, __builtin_ctz (left));

      sum += rating;
    }

  return sum;
}

double
sortie_rate_skill (const SortiePilot *pilot, const SortieSkillCard *skill)
{
  Needs needs = survey_targets (sortie_campaign_get_sheet (pilot->campaign));

  return rate_skill (pilot, &needs, skill);
}

double
sortie_rate_promotion (const SortiePilot *pilot)
{
  const SortieLevel *level = sortie_pilot_get_level (pilot);
  gboolean fighter = sortie_is_fighter (pilot->card->aircraft);

  return rate_level (sortie_pilot_card_get_level (pilot->card, sortie_rank_raise (pilot->rank, 1)),
                     fighter)
         - rate_level (level, fighter);
}

/* Each crew keeps two aircraft flying, and a longer campaign leaves more to mend. */
static double
rate_crew (const SortieCampaign *campaign)
{
  int days = sortie_days_left (campaign);
  int wanted = days > 3 ? 4 : 2;

  return 1.2 * (wanted - campaign->squadron->n_crews);
}

/* Any skill is open to one who has none, and is worth at least as much on him as on a later pilot
 * of his type, speed and no higher rank. */
static gboolean
is_outshone (const SortiePilot *pilot)
{
  SORTIE_EACH_PILOT (other, pilot->campaign)
    {
      if (other == pilot)
        break;

      const SortieLevel *level = sortie_pilot_get_level (other);

      if (other->card->aircraft == pilot->card->aircraft && other->n_skills + level->n_skills == 0
          && level->okay.fast == sortie_pilot_get_level (pilot)->okay.fast
          && sortie_rank_get_height (other->rank) >= sortie_rank_get_height (pilot->rank))
        return TRUE;
    }

  return FALSE;
}

/* What the campaign calls for, and the skills that have been bought. */
typedef struct
{
  Needs needs;
  const SortieSkillCard *bought[SORTIE_MAX_PILOTS * SORTIE_MAX_SKILLS];
  int n_bought;
} Schooling;

/* A skill that others have is needed less, since the flight is picked to suit the target. */
static double
rate_training (const Schooling *schooling, const SortiePilot *pilot, const SortieSkillCard *skill)
{
  double rating = rate_skill (pilot, &schooling->needs, skill);

  for (int i = 0; i < schooling->n_bought; i++)
    if (schooling->bought[i] == skill)
      rating *= 0.75;

  return rating;
}

/* The purchases for one pilot follow each other, so he is sized up once. */
typedef struct
{
  const Schooling *schooling;
  SortieRef ref;
  const SortiePilot *pilot;
  double use;
  gboolean outshone;
} Pupil;

static double
rate_purchase (const SortieDecision *decision, const SortieAction *action, gpointer user_data)
{
  Pupil *pupil = user_data;
  const SortieCampaign *campaign = decision->campaign;

  if (action->verb == SORTIE_VERB_BUY
      && sortie_ref_get_value (action->subject) == SORTIE_STOCK_CREWS)
    return rate_crew (campaign);
  if (action->verb == SORTIE_VERB_BUY)
    return sortie_days_left (campaign) > 3 && campaign->sake == 0 ? 1.5 : 0;

  if (action->subject.term != pupil->ref.term)
    {
      const SortiePilot *pilot = sortie_decision_get_pilot (decision, action->subject);

      /* The best pilots fly most, and live longest. */
      *pupil = (Pupil){ pupil->schooling, action->subject, pilot,
                        0.7 + 0.1 * sortie_rank_get_height (pilot->rank), is_outshone (pilot) };
    }

  if (action->verb == SORTIE_VERB_PROMOTE)
    return pupil->use * sortie_rate_promotion (pupil->pilot);
  if (pupil->outshone)
    return 0;

  return pupil->use
         * rate_training (pupil->schooling, pupil->pilot,
                          sortie_ref_get_card (action->object, &sortie_skill_cards));
}

const SortieAction *
sortie_zero_answer_outfit (const SortieDecision *decision)
{
  const SortieCampaign *campaign = decision->campaign;
  int scale = (int)sortie_campaign_get_length (campaign) + 1;
  Schooling schooling = { survey_targets (sortie_campaign_get_sheet (campaign)) };

  SORTIE_EACH_PILOT (pilot, campaign)
    for (int i = 0; i < pilot->n_skills; i++)
      schooling.bought[schooling.n_bought++] = pilot->skills[i];

  /* Something is left for a second look at the targets on a bad day. */
  return sortie_choose_purchase (decision, rate_purchase, &(Pupil){ &schooling },
                                 sortie_spare_so (campaign) - 2 * scale);
}
