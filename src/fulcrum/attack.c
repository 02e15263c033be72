/* The attacks of the fast and the slow step. The player takes pilots and assets in any order. */
#include "fulcrum/interception.h"
#include "fulcrum/nuclear.h"
#include "fulcrum/reach.h"
#include "fulcrum/rolls.h"
#include "fulcrum/salvo.h"
#include "fulcrum/turn.h"
#include "leader/hits.h"
#include "leader/officers.h"

static void
offer (SortieAction opening,
       SortieVerb verb,
       SortieRef object,
       SortieReason reason,
       SortieQuestion *question)
{
  SortieAction action = sortie_action_refuse (opening, reason);

  action.verb = verb;
  action.object = object;
  sortie_question_offer (question, &action);
}

static void
offer_close_passes (const SortiePilot *pilot, SortieAction opening, SortieQuestion *question)
{
  const SortieMission *mission = pilot->campaign->mission;

  offer (opening, SORTIE_VERB_IDENTIFY, SORTIE_NOTHING, sortie_fulcrum_check_identify (pilot),
         question);

  SORTIE_EACH_ENEMY (enemy, mission)
    if (enemy->objective)
      offer (opening, SORTIE_VERB_ESCORT, sortie_mission_ref_enemy (mission, enemy),
             sortie_fulcrum_check_escort (pilot, enemy), question);
}

static void
offer_nukes (const SortiePilot *pilot, SortieAction opening, SortieQuestion *question)
{
  const SortieMission *mission = pilot->campaign->mission;

  if (mission->n_nukes == G_N_ELEMENTS (mission->nukes))
    return;

  /* Its die comes only as the turn ends. */
  opening.rolls = FALSE;

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    {
      const SortieWeaponCard *weapon = pilot->flight.weapons[i];

      if (weapon->type == SORTIE_WEAPON_TYPE_NUCLEAR && sortie_pilot_is_first_weapon (pilot, i))
        offer (opening, SORTIE_VERB_NUKE, sortie_ref_card (weapon),
               sortie_fulcrum_check_nuke (pilot, weapon), question);
    }
}

/* What there is to attack in each area, as flags for places among the mission's enemies. */
typedef struct
{
  guint64 enemies[SORTIE_N_AREAS];
  guint64 airborne;
  guint areas; /* flags for those that have any */
} Marks;

static void
find_marks (Marks *marks, const SortieMission *mission)
{
  guint64 flag = 1;

  *marks = (Marks){ .areas = 0 };

  for (const SortieEnemy *enemy = mission->enemies; enemy < mission->enemies + mission->n_enemies;
       enemy++, flag <<= 1)
    if (!enemy->gone)
      {
        marks->enemies[enemy->area] |= flag;
        marks->airborne |= sortie_enemy_is_airborne (enemy) ? flag : 0;
        marks->areas |= 1U << enemy->area;
      }
}

static inline guint64
find_within (const Marks *marks, SortieArea from, int range)
{
  guint64 enemies = 0;

  SORTIE_EACH_FLAG (area, marks->areas & sortie_spots_within (from, range))
    enemies |= marks->enemies[area];

  return enemies;
}

/* The enemies that @question would list any attack of his on. */
static guint64
find_near (const Marks *marks,
           const SortiePilot *pilot,
           SortieRanges ranges,
           const SortieQuestion *question)
{
  if (question->lists_refusals)
    return find_within (marks, pilot->flight.area, G_MAXINT);

  guint64 near = find_within (marks, pilot->flight.area, ranges.ground) & ~marks->airborne;

  return marks->airborne != 0
             ? near | (find_within (marks, pilot->flight.area, ranges.air) & marks->airborne)
             : near;
}

/* Awareness that is shared is the same for all, so it is looked for once, if at all. */
typedef struct
{
  gboolean known;
  gboolean exists;
} Lender;

static gboolean
can_pay (const SortiePilot *pilot, Lender *lender)
{
  if (!lender->known)
    *lender = (Lender){ TRUE, sortie_flight_has_lender (pilot->campaign) };

  return lender->exists || sortie_pilot_get_awareness (pilot) > 0;
}

static void
offer_attacks (const SortiePilot *pilot,
               const Marks *marks,
               Lender *lender,
               SortieQuestion *question)
{
  const SortieTurnState *turn = &pilot->flight.turn;
  int n_before = question->n_actions;

  if (sortie_question_omits (question, sortie_turn_get_opening (pilot, TRUE).refusal))
    return;

  SortieReason inability = sortie_fulcrum_check_able (pilot);

  if (sortie_question_omits (question, inability))
    return;

  SortieRanges ranges = sortie_fulcrum_get_ranges (pilot);
  guint64 near = find_near (marks, pilot, ranges, question);
  gboolean near_target = sortie_fulcrum_may_list_fire (pilot, ranges, NULL, question);

  if (near == 0 && !near_target)
    return;

  SortieAction opening =
      sortie_turn_get_opening (pilot, !turn->may_act && !turn->acted && can_pay (pilot, lender));

  if (inability != SORTIE_REASON_NONE)
    opening.refusal = inability;
  if (sortie_question_omits (question, opening.refusal))
    return;

  if (sortie_campaign_get_sheet (pilot->campaign)->interceptor)
    offer_close_passes (pilot, opening, question);
  else if (near_target)
    sortie_fulcrum_offer_fire (pilot, NULL, opening, question);

  offer_nukes (pilot, opening, question);

  SORTIE_EACH_FLAG (place, near)
    sortie_fulcrum_offer_fire (pilot, &pilot->campaign->mission->enemies[place], opening, question);

  if (question->n_actions > n_before && sortie_pilot_is_due (pilot))
    SORTIE_OFFER (question, SORTIE_VERB_HOLD, sortie_pilot_ref (pilot));
}

static void
offer_call (const SortieMission *mission,
            const SortieAsset *asset,
            const SortieEnemy *enemy,
            SortieQuestion *question)
{
  if (sortie_fulcrum_asset_aims_at (asset->card, enemy))
    SORTIE_OFFER (question, SORTIE_VERB_CALL, sortie_ref_card (asset->card),
                  sortie_mission_ref_aim (mission, enemy),
                  .refusal = sortie_fulcrum_check_asset (mission, asset, enemy), .rolls = TRUE);
}

static void
offer_calls (const SortieMission *mission, const SortieAsset *asset, SortieQuestion *question)
{
  offer_call (mission, asset, NULL, question);

  SORTIE_EACH_ENEMY (enemy, mission)
    offer_call (mission, asset, enemy, question);
}

static void
call_asset (SortieMission *mission, const SortieAction *action, SortieTable *table)
{
  SortieEnemy *enemy = sortie_mission_find_enemy (mission, action->object);
  SortieAsset *asset = mission->assets;
  SortieRoll roll;

  while (!sortie_ref_equal (sortie_ref_card (asset->card), action->subject))
    asset++;

  sortie_fulcrum_asset_roll (&roll, mission, asset, enemy);
  asset->attacks_made++;
  asset->acted = TRUE;
  sortie_table_roll (table, &roll);
  sortie_score_hits (mission->campaign, action->subject, enemy, roll.hits, table);
}

static void
attack (SortiePilot *pilot, const SortieAction *action, SortieTable *table)
{
  SortieEnemy *enemy = sortie_mission_find_enemy (pilot->campaign->mission, action->object);

  if (sortie_turn_use_attack (pilot))
    sortie_pay_awareness (pilot, table);

  if (action->verb == SORTIE_VERB_IDENTIFY)
    sortie_fulcrum_identify (pilot, table);
  else if (action->verb == SORTIE_VERB_ESCORT)
    sortie_fulcrum_escort (pilot, enemy, table);
  else if (action->verb == SORTIE_VERB_NUKE)
    sortie_fulcrum_drop_nuke (pilot, sortie_ref_get_card (action->object, &sortie_weapon_cards),
                              table);
  else
    sortie_fulcrum_fire (pilot, action->verb, enemy, table);
}

void
sortie_fulcrum_step_attack (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieMission *mission = campaign->mission;
  SortieQuestion *question = sortie_turn_pose_attacks (campaign, table);
  Lender lender = { FALSE };
  Marks marks;

  find_marks (&marks, mission);
  SORTIE_OFFER (question, SORTIE_VERB_DONE);

  SORTIE_EACH_FLYING (pilot, campaign)
    if (sortie_pilot_get_role (pilot) == SORTIE_ROLE_TACTICAL)
      offer_attacks (pilot, &marks, &lender, question);

  for (int i = 0; i < mission->n_assets; i++)
    offer_calls (mission, &mission->assets[i], question);

  SortieAction action = sortie_table_ask (table);

  if (action.verb == SORTIE_VERB_DONE)
    return;

  if (action.verb == SORTIE_VERB_CALL)
    call_asset (mission, &action, table);
  else if (action.verb == SORTIE_VERB_HOLD)
    sortie_campaign_find_pilot (campaign, action.subject)->flight.turn.acted = TRUE;
  else
    attack (sortie_campaign_find_pilot (campaign, action.subject), &action, table);

  sortie_game_repeat (game, step);
  sortie_fulcrum_take_stock (campaign, table);
}
