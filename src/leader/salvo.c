#include "leader/salvo.h"

#include "leader/foresight.h"

gboolean
sortie_weapon_suits_enemy (const SortieWeaponCard *weapon, const SortieEnemy *enemy)
{
  if (sortie_enemy_is_airborne (enemy))
    return weapon->type == SORTIE_WEAPON_TYPE_AIR;

  return weapon->type == SORTIE_WEAPON_TYPE_GROUND || weapon->type == SORTIE_WEAPON_TYPE_BOMB
         || weapon->type == SORTIE_WEAPON_TYPE_TORPEDO || weapon->type == SORTIE_WEAPON_TYPE_MANNED;
}

static SortieReason
check_weapon (const SortiePilot *pilot, const SortieEnemy *enemy, const SortieWeaponCard *weapon)
{
  return sortie_campaign_get_rules (pilot->campaign)->check_weapon (pilot, enemy, weapon);
}

static gboolean
can_use (const SortiePilot *pilot, const SortieEnemy *enemy, const SortieWeaponCard *weapon)
{
  return sortie_weapon_suits_enemy (weapon, enemy)
         && check_weapon (pilot, enemy, weapon) == SORTIE_REASON_NONE;
}

void
sortie_salvo_offer (const SortiePilot *pilot,
                    const SortieEnemy *enemy,
                    SortieAction action,
                    SortieQuestion *question)
{
  const SortieWeaponCard *example = NULL;
  SortieReason reason = SORTIE_REASON_NONE;

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    {
      if (pilot->flight.weapons[i] == example
          || !sortie_weapon_suits_enemy (pilot->flight.weapons[i], enemy))
        continue;

      example = pilot->flight.weapons[i];
      reason = check_weapon (pilot, enemy, example);

      if (reason == SORTIE_REASON_NONE)
        break;
    }

  if (example == NULL)
    return;

  action.verb = sortie_enemy_is_airborne (enemy) ? SORTIE_VERB_LAUNCH : SORTIE_VERB_BOMB;
  action.subject = sortie_pilot_ref (pilot);
  action.object = sortie_mission_ref_aim (pilot->campaign->mission, enemy);
  action.rolls = sortie_enemy_is_known (enemy);

  if (action.refusal == SORTIE_REASON_NONE && reason != SORTIE_REASON_NONE)
    {
      action.refusal = reason;
      action.detail = sortie_ref_card (example);
      action.amount = sortie_area_distance (pilot->flight.area, sortie_enemy_locate (enemy));
    }

  sortie_question_offer (question, &action);
}

SortieShot
sortie_shot_aim (const SortiePilot *pilot, const SortieWeaponCard *weapon, const SortieEnemy *enemy)
{
  return (SortieShot){ weapon, pilot->card,
                       sortie_mission_ref_aim (pilot->campaign->mission, enemy).number };
}

gboolean
sortie_salvo_can_add (const SortiePilot *pilot, const SortieWeaponCard *weapon)
{
  const SortieMission *mission = pilot->campaign->mission;

  return mission->n_salvo < SORTIE_MAX_SHOTS
         && sortie_mission_count_shots (mission, (SortieShot){ weapon, pilot->card, -1 })
                < sortie_pilot_count_weapon (pilot, weapon);
}

void
sortie_salvo_take (SortieMission *mission, const SortieShot *shot)
{
  gsize place = shot - mission->salvo;

  memmove (mission->salvo + place, shot + 1, (--mission->n_salvo - place) * sizeof *shot);
}

void
sortie_salvo_remove (SortieMission *mission, SortieShot shot)
{
  const SortieShot *found = mission->salvo + mission->n_salvo - 1;

  while (found > mission->salvo && !sortie_shot_equal (found, &shot))
    found--;

  sortie_salvo_take (mission, found);
}

/* The usual salvo: all that he has at the target, and one weapon at anything else. */
static void
fill (const SortiePilot *pilot, const SortieEnemy *enemy)
{
  SortieMission *mission = pilot->campaign->mission;

  mission->n_salvo = 0;

  for (int i = 0; i < pilot->flight.n_weapons && (enemy == NULL || mission->n_salvo == 0); i++)
    if (can_use (pilot, enemy, pilot->flight.weapons[i]))
      mission->salvo[mission->n_salvo++] = sortie_shot_aim (pilot, pilot->flight.weapons[i], enemy);
}

/* The salvo keeps at least one shot at its own aim. */
static void
offer_changes (const SortiePilot *pilot,
               const SortieWeaponCard *weapon,
               const SortieEnemy *enemy,
               SortieQuestion *question)
{
  const SortieMission *mission = pilot->campaign->mission;
  SortieShot shot = sortie_shot_aim (pilot, weapon, enemy);
  SortieRef aim = sortie_mission_ref_aim (mission, enemy);
  gboolean own = sortie_ref_equal (aim, question->object);
  SortieAction action = { SORTIE_VERB_ADD, sortie_ref_card (weapon), own ? SORTIE_NOTHING : aim,
                          .rolls = own && sortie_enemy_is_known (enemy) };

  if (!can_use (pilot, enemy, weapon))
    return;

  if (sortie_salvo_can_add (pilot, weapon))
    sortie_question_offer (question, &action);

  action.verb = SORTIE_VERB_WITHHOLD;

  if (sortie_mission_count_shots (mission, shot) > 0
      && (!own || sortie_mission_count_shots (mission, (SortieShot){ .enemy = shot.enemy }) > 1))
    sortie_question_offer (question, &action);
}

static SortieQuestion *
pose (const SortiePilot *pilot, const SortieEnemy *enemy, SortieTable *table)
{
  return sortie_table_pose (table, SORTIE_QUESTION_SALVO, sortie_pilot_ref (pilot),
                            sortie_mission_ref_aim (pilot->campaign->mission, enemy));
}

/* Returns whether @action changes the salvo. */
static gboolean
change (const SortiePilot *pilot, const SortieEnemy *enemy, SortieAction action)
{
  SortieMission *mission = pilot->campaign->mission;
  SortieShot shot = sortie_shot_aim (
      pilot, sortie_ref_get_card (action.subject, &sortie_weapon_cards),
      action.object.term != NULL ? sortie_mission_find_enemy (mission, action.object) : enemy);

  if (action.verb == SORTIE_VERB_ADD)
    mission->salvo[mission->n_salvo++] = shot;
  else if (action.verb == SORTIE_VERB_WITHHOLD)
    sortie_salvo_remove (mission, shot);

  return action.verb != SORTIE_VERB_DONE;
}

/* Returns whether the player changed it. */
static gboolean
adjust (const SortiePilot *pilot, const SortieEnemy *enemy, gboolean may_split, SortieTable *table)
{
  SortieMission *mission = pilot->campaign->mission;
  SortieQuestion *question = pose (pilot, enemy, table);

  question->refines = TRUE;
  question->amount = mission->n_salvo;
  SORTIE_OFFER (question, SORTIE_VERB_DONE, .rolls = sortie_enemy_is_known (enemy));

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    {
      const SortieWeaponCard *weapon = pilot->flight.weapons[i];

      if (!sortie_pilot_is_first_weapon (pilot, i) || !sortie_weapon_suits_enemy (weapon, enemy))
        continue;

      if (!may_split || !sortie_weapon_has_trait (weapon, SORTIE_WEAPON_TRAIT_INDEPENDENT))
        {
          offer_changes (pilot, weapon, enemy, question);
          continue;
        }

      offer_changes (pilot, weapon, NULL, question);

      SORTIE_EACH_ENEMY (other, mission)
        offer_changes (pilot, weapon, other, question);
    }

  return change (pilot, enemy, sortie_table_ask (table));
}

void
sortie_salvo_choose (const SortiePilot *pilot,
                     const SortieEnemy *enemy,
                     gboolean may_split,
                     SortieTable *table)
{
  SortieAction action;

  fill (pilot, enemy);
  pose (pilot, enemy, table);

  for (gboolean known = sortie_table_foresee (table, &action); known;
       known = sortie_table_foresee_next (table, &action))
    if (!change (pilot, enemy, action))
      return;

  while (adjust (pilot, enemy, may_split, table))
    continue;
}
