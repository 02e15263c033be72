#include "zero/salvo.h"

#include "zero/harm.h"
#include "zero/hits.h"
#include "zero/reach.h"
#include "zero/rolls.h"
#include "zero/spirit.h"

void
sortie_zero_offer_bombing (const SortiePilot *pilot,
                           const SortieEnemy *site,
                           SortieAction action,
                           SortieQuestion *question)
{
  const SortieWeaponCard *example = NULL;
  SortieReason reason = SORTIE_REASON_NONE;

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    {
      if (pilot->flight.weapons[i]->type == SORTIE_WEAPON_TYPE_TANK)
        continue;

      example = pilot->flight.weapons[i];
      reason = sortie_zero_check_weapon (pilot, site, example);

      if (reason == SORTIE_REASON_NONE)
        break;
    }

  if (example == NULL)
    return;

  action.verb = SORTIE_VERB_BOMB;
  action.subject = sortie_pilot_ref (pilot);
  action.object = sortie_mission_ref_aim (pilot->campaign->mission, site);
  action.rolls = TRUE;

  if (action.refusal == SORTIE_REASON_NONE && reason != SORTIE_REASON_NONE)
    {
      action.refusal = reason;
      action.detail = sortie_ref_card (example);
      action.amount = sortie_area_distance (pilot->flight.area, sortie_zero_locate (site));
    }

  sortie_question_offer (question, &action);
}

static int
count_in_salvo (const SortieMission *mission, const SortieWeaponCard *weapon)
{
  return sortie_cards_count (mission->salvo, mission->n_salvo, weapon);
}

/* The usual salvo: all that he has at the target, and one weapon at a site. */
static void
fill_salvo (const SortiePilot *pilot, const SortieEnemy *site)
{
  SortieMission *mission = pilot->campaign->mission;

  mission->n_salvo = 0;

  for (int i = 0; i < pilot->flight.n_weapons && (site == NULL || mission->n_salvo == 0); i++)
    if (sortie_zero_check_weapon (pilot, site, pilot->flight.weapons[i]) == SORTIE_REASON_NONE)
      mission->salvo[mission->n_salvo++] = pilot->flight.weapons[i];
}

/* Returns whether the player changed it. */
static gboolean
adjust_salvo (const SortiePilot *pilot, const SortieEnemy *site, SortieTable *table)
{
  SortieMission *mission = pilot->campaign->mission;
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_SALVO, sortie_pilot_ref (pilot),
                         sortie_mission_ref_aim (mission, site));

  question->refines = TRUE;
  question->amount = mission->n_salvo;
  SORTIE_OFFER (question, SORTIE_VERB_DONE, .rolls = TRUE);

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    {
      const SortieWeaponCard *weapon = pilot->flight.weapons[i];

      if (!sortie_pilot_is_first_weapon (pilot, i)
          || sortie_zero_check_weapon (pilot, site, weapon) != SORTIE_REASON_NONE)
        continue;

      if (count_in_salvo (mission, weapon) < sortie_pilot_count_weapon (pilot, weapon))
        SORTIE_OFFER (question, SORTIE_VERB_ADD, sortie_ref_card (weapon), .rolls = TRUE);
      if (count_in_salvo (mission, weapon) > 0 && mission->n_salvo > 1)
        SORTIE_OFFER (question, SORTIE_VERB_WITHHOLD, sortie_ref_card (weapon), .rolls = TRUE);
    }

  SortieAction action = sortie_table_ask (table);
  const SortieWeaponCard *chosen = sortie_ref_get_card (action.subject, &sortie_weapon_cards);

  if (action.verb == SORTIE_VERB_ADD)
    mission->salvo[mission->n_salvo++] = chosen;
  else if (action.verb == SORTIE_VERB_WITHHOLD)
    sortie_cards_remove (mission->salvo, &mission->n_salvo, chosen);

  return action.verb != SORTIE_VERB_DONE;
}

int
sortie_zero_release_salvo (SortiePilot *pilot,
                           SortieEnemy *site,
                           gboolean suppresses,
                           SortieTable *table)
{
  SortieMission *mission = pilot->campaign->mission;
  SortiePilot *launched = NULL;
  int n_useful = sortie_zero_count_useful_hits (mission, site);

  fill_salvo (pilot, site);

  while (adjust_salvo (pilot, site, table))
    continue;

  for (int i = 0; i < mission->n_salvo; i++)
    {
      const SortieWeaponCard *weapon = mission->salvo[i];
      SortiePilot *rider =
          sortie_pilot_is_ridden (pilot, weapon) ? sortie_pilot_get_rider (pilot) : NULL;
      SortieBoosts boosts = rider != NULL ? SORTIE_BOOST_AGGRESSION : SORTIE_BOOST_ATTACK;
      SortieRoll roll;

      if (suppresses)
        sortie_zero_suppression_roll (&roll, pilot, site, weapon);
      else
        sortie_zero_weapon_roll (&roll, pilot, site, weapon);

      roll.more_follow = i + 1 < mission->n_salvo;
      sortie_zero_roll_boosted (rider != NULL ? rider : pilot, &roll,
                                mission->salvo_hits < n_useful ? boosts : SORTIE_BOOST_NONE, table);
      sortie_pilot_unload (pilot, weapon);
      mission->salvo_hits += roll.hits;

      if (rider != NULL)
        {
          launched = rider;
          pilot->flight.rider = NULL;
        }
    }

  int hits = mission->salvo_hits;

  mission->n_salvo = mission->salvo_hits = 0;

  if (!suppresses)
    sortie_zero_score_hits (launched != NULL ? launched : pilot, site, hits, table);
  if (launched != NULL)
    sortie_zero_sacrifice (launched, table);

  return hits;
}
