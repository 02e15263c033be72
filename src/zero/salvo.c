#include "zero/salvo.h"

#include "leader/salvo.h"
#include "zero/harm.h"
#include "zero/hits.h"
#include "zero/options.h"
#include "zero/rolls.h"
#include "zero/spirit.h"

int
sortie_zero_release_salvo (SortiePilot *pilot,
                           SortieEnemy *site,
                           gboolean suppresses,
                           SortieTable *table)
{
  SortieMission *mission = pilot->campaign->mission;
  SortiePilot *launched = NULL;
  int n_useful = sortie_count_useful_hits (mission, site);

  sortie_salvo_choose (pilot, site, FALSE, table);

  for (int i = 0; i < mission->n_salvo; i++)
    {
      const SortieWeaponCard *weapon = mission->salvo[i].weapon;
      SortiePilot *rider =
          sortie_pilot_is_ridden (pilot, weapon) ? sortie_pilot_get_rider (pilot) : NULL;
      SortieBoosts boosts = rider != NULL ? SORTIE_BOOST_OWN_LIFE : SORTIE_BOOST_ATTACK;
      SortieRoll roll;

      /* High stress is chosen before an attack, and not in the middle of one. */
      if (i > 0 && rider == NULL)
        boosts &= ~SORTIE_BOOST_STRAIN;

      if (suppresses)
        sortie_zero_suppression_roll (&roll, pilot, site, weapon);
      else
        sortie_zero_weapon_roll (&roll, pilot, site, weapon);

      roll.more_follow = i + 1 < mission->n_salvo;
      sortie_zero_roll_boosted (rider != NULL ? rider : pilot, &roll,
                                mission->salvo_hits < n_useful ? boosts : SORTIE_BOOST_NONE, table);

      if (site == NULL && weapon->type == SORTIE_WEAPON_TYPE_MANNED)
        sortie_zero_tell_critical_hit (&roll, mission, table);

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
    sortie_score_hits (pilot->campaign, sortie_pilot_ref (launched != NULL ? launched : pilot),
                       site, hits, table);
  if (launched != NULL)
    sortie_zero_sacrifice (launched, table);

  return hits;
}
