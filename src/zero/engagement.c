#include "zero/engagement.h"

#include "leader/duel.h"
#include "zero/reach.h"

static SortieRef
ref_foe (const SortiePilot *pilot)
{
  const SortieMission *mission = pilot->campaign->mission;

  return sortie_mission_ref_enemy (mission, sortie_mission_get_foe (mission, pilot));
}

void
sortie_zero_disengage (SortiePilot *pilot, SortieTable *table)
{
  if (pilot->flight.foe == 0)
    return;

  SortieRef foe = ref_foe (pilot);

  pilot->flight.foe = 0;
  SORTIE_TELL (table, SORTIE_EVENT_DISENGAGED, sortie_pilot_ref (pilot), foe);
}

void
sortie_zero_set_position (SortiePilot *pilot, SortiePosition position, SortieTable *table)
{
  if (position == pilot->flight.position)
    return;

  pilot->flight.position = position;
  SORTIE_TELL (table, SORTIE_EVENT_POSITION_CHANGED, sortie_pilot_ref (pilot), ref_foe (pilot),
               sortie_ref_word (&sortie_positions, position));
}

static void
engage (SortieCampaign *campaign, SortieRef pilot_ref, SortieRef enemy, SortieTable *table)
{
  SortiePilot *pilot = sortie_campaign_find_pilot (campaign, pilot_ref);

  pilot->flight.foe = enemy.number;
  pilot->flight.position = SORTIE_POSITION_NEUTRAL;
  SORTIE_TELL (table, SORTIE_EVENT_ENGAGED, pilot_ref, enemy);
}

static gboolean
is_free_bandit (const SortieMission *mission, const SortieEnemy *enemy)
{
  return sortie_enemy_as_bandit (enemy) != NULL
         && sortie_mission_get_opponent (mission, enemy) == NULL;
}

G_STATIC_ASSERT (SORTIE_MAX_ENEMIES <= 64);

/* The enemy aircraft, as they stand before one choice. */
typedef struct
{
  const SortieEnemy *aircraft[SORTIE_MAX_ENEMIES];
  int n_aircraft;
  guint64 engaged; /* a flag for each place in the mission's list */
  guint screened;  /* the areas with a free bandit, as flags */
} Sky;

static gboolean
is_engaged (const Sky *sky, const SortieMission *mission, const SortieEnemy *enemy)
{
  return (sky->engaged >> (enemy - mission->enemies) & 1) != 0;
}

static void
survey_sky (Sky *sky, const SortieMission *mission)
{
  sky->n_aircraft = 0;
  sky->engaged = 0;
  sky->screened = 0;

  SORTIE_EACH_PILOT (pilot, mission->campaign)
    if (pilot->flight.foe != 0)
      sky->engaged |= G_GUINT64_CONSTANT (1) << (pilot->flight.foe - 1);

  SORTIE_EACH_ENEMY (enemy, mission)
    if (sortie_enemy_as_site (enemy) == NULL)
      {
        sky->aircraft[sky->n_aircraft++] = enemy;

        if (sortie_enemy_as_bandit (enemy) != NULL && !is_engaged (sky, mission, enemy))
          sky->screened |= 1U << enemy->area;
      }
}

static SortieReason
check_escort (const SortiePilot *pilot)
{
  if (pilot->flight.kamikaze)
    return SORTIE_REASON_IS_KAMIKAZE;
  if (!sortie_pilot_is_escort (pilot))
    return SORTIE_REASON_IS_BOMBER;

  return pilot->flight.foe != 0 ? SORTIE_REASON_IS_ENGAGED : SORTIE_REASON_NONE;
}

static SortieReason
check_quarry (const Sky *sky, const SortiePilot *pilot, const SortieEnemy *enemy)
{
  const SortieMission *mission = pilot->campaign->mission;
  SortieReason reach = sortie_zero_check_air_reach (pilot, enemy);

  if (reach != SORTIE_REASON_NONE)
    return reach;
  if (is_engaged (sky, mission, enemy))
    return SORTIE_REASON_ENEMY_ENGAGED;
  if (sortie_enemy_as_bomber (enemy) != NULL && sortie_flags_have (sky->screened, (int)enemy->area))
    return SORTIE_REASON_BANDITS_FIRST;

  return SORTIE_REASON_NONE;
}

static void
offer_engagements (const Sky *sky, const SortiePilot *pilot, SortieQuestion *question)
{
  const SortieMission *mission = pilot->campaign->mission;
  SortieReason own = check_escort (pilot);

  if (sortie_question_omits (question, own))
    return;

  for (int i = 0; i < sky->n_aircraft; i++)
    if (sky->aircraft[i]->area == pilot->flight.area)
      SORTIE_OFFER (
          question, SORTIE_VERB_ENGAGE, sortie_pilot_ref (pilot),
          sortie_mission_ref_enemy (mission, sky->aircraft[i]),
          .refusal = own != SORTIE_REASON_NONE ? own : check_quarry (sky, pilot, sky->aircraft[i]));
}

/* Escorts choose first. The step's number is 1 when they choose again, among enemy bombers, after
 * the last bandits have found their prey. */
void
sortie_zero_step_engage (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  Sky sky;
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_ENGAGE, SORTIE_NOTHING, SORTIE_NOTHING);

  SORTIE_OFFER (question, SORTIE_VERB_DONE);
  survey_sky (&sky, campaign->mission);

  if (sky.n_aircraft > 0)
    SORTIE_EACH_FLYING (pilot, campaign)
      offer_engagements (&sky, pilot, question);

  SortieAction action = sortie_table_ask (table);

  if (action.verb == SORTIE_VERB_ENGAGE)
    {
      engage (campaign, action.subject, action.object, table);
      sortie_game_repeat (game, step);
    }
  else if (step->number == 0)
    {
      if (sortie_campaign_is_duel (campaign))
        sortie_game_queue (game, SORTIE_STEP_POUNCE);

      sortie_game_queue (game, SORTIE_STEP_INTERCEPT);
    }
}

/* The controlled bandits that no escort took go for whom the defender likes, or for nobody. */
void
sortie_zero_step_pounce (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieMission *mission = campaign->mission;
  SortieQuestion *question =
      sortie_duel_pose_defender (table, SORTIE_QUESTION_POUNCE, SORTIE_NOTHING, SORTIE_NOTHING);

  SORTIE_OFFER (question, SORTIE_VERB_DONE);

  SORTIE_EACH_ENEMY (enemy, mission)
    if (enemy->controlled && is_free_bandit (mission, enemy))
      SORTIE_EACH_FLYING (pilot, campaign)
        if (pilot->flight.foe == 0 && pilot->flight.area == enemy->area)
          SORTIE_OFFER (question, SORTIE_VERB_POUNCE, sortie_mission_ref_enemy (mission, enemy),
                        sortie_pilot_ref (pilot));

  SortieAction action = sortie_table_ask (table);

  if (action.verb == SORTIE_VERB_DONE)
    return;

  engage (campaign, action.object, action.subject, table);
  sortie_game_repeat (game, step);
}

/* Returns whether any free bandit found a bomber. */
static gboolean
intercept_bomber (SortieCampaign *campaign, const Sky *sky, SortieTable *table)
{
  SortieMission *mission = campaign->mission;
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_INTERCEPT, SORTIE_NOTHING, SORTIE_NOTHING);

  SORTIE_EACH_FLYING (pilot, campaign)
    if (sortie_flags_have (sky->screened, (int)pilot->flight.area) && pilot->flight.foe == 0
        && !sortie_pilot_is_escort (pilot))
      SORTIE_EACH_ENEMY (enemy, mission)
        if (enemy->area == pilot->flight.area && sortie_enemy_as_bandit (enemy) != NULL
            && !is_engaged (sky, mission, enemy) && !enemy->controlled)
          SORTIE_OFFER (question, SORTIE_VERB_ENGAGE, sortie_pilot_ref (pilot),
                        sortie_mission_ref_enemy (mission, enemy));

  if (question->n_actions == 0)
    return FALSE;

  SortieAction action = sortie_table_ask (table);

  engage (campaign, action.subject, action.object, table);

  return TRUE;
}

static void
intercept_escort (SortieCampaign *campaign, const SortieEnemy *bandit, SortieTable *table)
{
  SortieRef escorts[SORTIE_MAX_PILOTS];
  int n_escorts = 0;

  SORTIE_EACH_FLYING (pilot, campaign)
    if (pilot->flight.foe == 0 && pilot->flight.area == bandit->area)
      escorts[n_escorts++] = sortie_pilot_ref (pilot);

  if (n_escorts > 0)
    engage (campaign, sortie_table_lot (table, escorts, n_escorts),
            sortie_mission_ref_enemy (campaign->mission, bandit), table);
}

/* The bandits that no escort took go for bombers, and then for escorts. */
void
sortie_zero_step_intercept (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  Sky sky;

  survey_sky (&sky, campaign->mission);

  if (sky.screened == 0)
    return;

  gboolean bombers_screened = sortie_flags_have (sky.screened, SORTIE_AREA_CENTER);

  while (intercept_bomber (campaign, &sky, table))
    survey_sky (&sky, campaign->mission);

  SORTIE_EACH_ENEMY (enemy, campaign->mission)
    if (sortie_enemy_as_bandit (enemy) != NULL && !is_engaged (&sky, campaign->mission, enemy)
        && !enemy->controlled)
      intercept_escort (campaign, enemy, table);

  if (bombers_screened)
    sortie_game_queue_about (game, SORTIE_STEP_ENGAGE, SORTIE_NOTHING, SORTIE_NOTHING, 1);
}
