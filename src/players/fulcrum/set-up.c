/* Picking the squadron and its ground control crew, and spending SO on them. */
#include "leader/charts.h"
#include "leader/effects.h"
#include "players/answers.h"
#include "players/fulcrum/almanac.h"
#include "players/fulcrum/answers.h"
#include "players/fulcrum/worth.h"

#include <math.h>

/* The share of fighters in a squadron that flies strikes. */
#define FIGHTER_SHARE 0.25

/* Against sites that do less than this on a mission, one more striker is worth more. */
#define HARM_FOR_JAMMER 1.15

static gboolean
is_fighter (const SortieAlmanac *almanac, const SortiePilot *pilot)
{
  const SortieTypeNotes *type =
      &almanac->types[sortie_almanac_find_type (almanac, pilot->card->aircraft)];

  return almanac->sheet->interceptor || 1.15 * type->kills > type->hits;
}

/* In points of the main rating of a fighter, or of a striker. */
static double
rate_level (const SortieLevel *level, gboolean fighter)
{
  const SortieStats *stats = &level->okay;

  return (fighter ? stats->air + 0.2 * stats->ground : stats->ground + 0.2 * stats->air)
         + 0.8 * stats->fast + 0.7 * level->awareness + 0.6 * level->cool + 0.25 * stats->max_stress
         + 0.5 * level->n_skills;
}

double
sortie_fulcrum_rate_controller (const SortieLevel *level)
{
  return 3 * (level->okay.air + level->okay.ground) + 1.2 * level->ecm + 0.8 * level->awareness
         + (level->ignore > 0 ? 3 * sortie_chance_of_number (level->ignore, 0) : 0);
}

/* The place to be filled. The cards of one type follow each other, so its rating is kept. */
typedef struct
{
  const SortieAlmanac *almanac;
  gboolean jammer;
  gboolean fighter;
  const SortieAircraftCard *rated;
  double rating;
} Vacancy;

static double
rate_aircraft (const Vacancy *vacancy, const SortieAircraftCard *aircraft)
{
  const SortieTypeNotes *type =
      &vacancy->almanac->types[sortie_almanac_find_type (vacancy->almanac, aircraft)];
  double decoy = 4 * type->decoy;

  if (aircraft->role != SORTIE_ROLE_TACTICAL)
    return aircraft->role == SORTIE_ROLE_JAMMER && vacancy->jammer ? 30 + decoy : -10;
  if (vacancy->almanac->sheet->interceptor)
    return 5 * sqrt (type->kills) + 0.5 * decoy;

  return decoy
         + (vacancy->fighter ? 9 * sqrt (type->kills) + sqrt (type->hits)
                             : 9 * sqrt (type->hits) + sqrt (type->kills));
}

static double
rate_recruit (const SortiePilotCard *card, SortieRank rank, gpointer user_data)
{
  Vacancy *vacancy = user_data;

  if (card->aircraft != vacancy->rated)
    vacancy->rating = rate_aircraft (vacancy, card->aircraft);
  vacancy->rated = card->aircraft;

  return vacancy->rating + rate_level (&card->levels[rank], vacancy->fighter);
}

/* One takes the last place of a squadron that flies strikes, since its pilot would do least. */
static gboolean
wants_jammer (const SortieDecision *decision)
{
  const SortieCampaign *campaign = decision->campaign;
  int n_places = 0;

  if (decision->question->kind != SORTIE_QUESTION_SQUADRON
      || sortie_campaign_get_sheet (campaign)->interceptor)
    return FALSE;

  SORTIE_EACH_PILOT (pilot, campaign)
    if (sortie_pilot_get_role (pilot) == SORTIE_ROLE_JAMMER)
      return FALSE;

  for (SortieRank rank = 0; rank < SORTIE_N_RANKS; rank++)
    n_places += sortie_campaign_get_mix (campaign)[rank];

  double harm = sortie_almanac_of (campaign)->site_harm
                * (1 + 0.3 * sortie_effects_sum (campaign, NULL, SORTIE_EFFECT_SITE_ATTACK));

  return harm > HARM_FOR_JAMMER && campaign->squadron->n_pilots == n_places - 1;
}

/* A striker comes first, so that the highest rank goes to one. */
const SortieAction *
sortie_fulcrum_choose_recruit (const SortieDecision *decision)
{
  const SortieCampaign *campaign = decision->campaign;
  Vacancy vacancy = { sortie_almanac_of (campaign) };
  int n_fighters = 0;

  SORTIE_EACH_PILOT (pilot, campaign)
    n_fighters += is_fighter (vacancy.almanac, pilot);

  vacancy.fighter = vacancy.almanac->sheet->interceptor
                    || n_fighters + 0.6 < FIGHTER_SHARE * (campaign->squadron->n_pilots + 1);

  vacancy.jammer = wants_jammer (decision);

  return sortie_choose_recruit (decision, rate_recruit, &vacancy);
}

const SortieAction *
sortie_fulcrum_answer_controller (const SortieDecision *decision)
{
  SortieBest best = SORTIE_BEST_OF_ANY;

  SORTIE_EACH_ACTION (action, decision->question)
    {
      const SortiePilotCard *card = sortie_ref_get_card (action->subject, &sortie_pilot_cards);

      sortie_best_consider (
          &best, action,
          sortie_fulcrum_rate_controller (&card->levels[SORTIE_RANK_AVERAGE])
              + 0.5 * sortie_fulcrum_rate_controller (&card->levels[SORTIE_RANK_SKILLED]));
    }

  return best.action;
}

/* How much of an effect's usual worth this pilot gets from having it as a skill. */
static double
guess_use (const SortiePilot *pilot, const SortieEffect *effect)
{
  const SortieAlmanac *almanac = sortie_almanac_of (pilot->campaign);

  if (sortie_flags_have (effect->provisos, SORTIE_PROVISO_DAMAGED))
    return 0.2;

  switch (effect->kind)
    {
    case SORTIE_EFFECT_SPEED:
      return sortie_pilot_get_level (pilot)->okay.fast ? 0.2 : 1;
    case SORTIE_EFFECT_AIR_ATTACK:
      return is_fighter (almanac, pilot) ? 1 : 0.25;
    case SORTIE_EFFECT_GROUND_ATTACK:
      return is_fighter (almanac, pilot) ? 0.25 : 1;
    case SORTIE_EFFECT_DECOY:
      return pilot->card->aircraft->ecm > 0 ? 0.7 : 0.1;
    case SORTIE_EFFECT_WEIGHT:
      return almanac->sheet->interceptor ? 0.2 : 1;
    default:
      return 1;
    }
}

static double
rate_skill (const SortiePilot *pilot, const SortieSkillCard *skill)
{
  double sum = 0;

  for (int i = 0; i < skill->rule.n_effects; i++)
    {
      const SortieEffect *effect = &skill->rule.effects[i];

      sum +=
          3 * sortie_fulcrum_worth_of_effect (pilot->campaign, effect) * guess_use (pilot, effect);
    }

  return sum;
}

static double
rate_purchase (const SortieDecision *decision, const SortieAction *action, gpointer user_data)
{
  const SortiePilot *pilot = sortie_decision_get_pilot (decision, action->subject);
  const SortieLevel *level = sortie_pilot_get_level (pilot);

  /* The best pilots fly most. */
  double use = 0.6 + 0.15 * pilot->rank;

  if (action->verb == SORTIE_VERB_TRAIN)
    return use * rate_skill (pilot, sortie_ref_get_card (action->object, &sortie_skill_cards));
  if (sortie_pilot_is_controller (pilot))
    return sortie_fulcrum_rate_controller (level + 1) - sortie_fulcrum_rate_controller (level);

  gboolean fighter = is_fighter (sortie_almanac_of (pilot->campaign), pilot);

  return use * (rate_level (level + 1, fighter) - rate_level (level, fighter));
}

const SortieAction *
sortie_fulcrum_answer_outfit (const SortieDecision *decision)
{
  const SortieCampaign *campaign = decision->campaign;

  /* Each day needs something for special weapons, assets and rest. */
  return sortie_choose_purchase (decision, rate_purchase, NULL,
                                 sortie_spare_so (campaign) - 3 * sortie_days_left (campaign) / 2);
}
