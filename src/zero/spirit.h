/* What a pilot can do to bend a die: Aggression, Samurai Spirit and high stress. */
#pragma once

#include "zero/steps.h"

G_BEGIN_DECLS

typedef enum
{
  SORTIE_BOOST_NONE = 0,
  SORTIE_BOOST_AGGRESSION = 1 << 0, /* a second die; his rating is added to the higher */
  SORTIE_BOOST_DEFENSE = 1 << 1,    /* Aggression against a bandit: taken from the lower */
  SORTIE_BOOST_SPIRIT = 1 << 2,     /* a 10 in place of the die */
  SORTIE_BOOST_STRAIN = 1 << 3,     /* a high-stress attack, which goes with any of the others */
  SORTIE_BOOST_OWN_LIFE = SORTIE_BOOST_AGGRESSION | SORTIE_BOOST_STRAIN, /* of a suicide attack */
  SORTIE_BOOST_ATTACK = SORTIE_BOOST_OWN_LIFE | SORTIE_BOOST_SPIRIT,
} SortieBoosts;

/* Offers @pilot those of @boosts that he has, rolls, and returns the outcome. */
SortieOutcome sortie_zero_roll_boosted (SortiePilot *pilot,
                                        SortieRoll *roll,
                                        SortieBoosts boosts,
                                        SortieTable *table);

/* Returns whether he spends Samurai Spirit to shrug off @outcome. */
gboolean sortie_zero_offer_cancel (SortiePilot *pilot, SortieRef outcome, SortieTable *table);

/* Whether Samurai Spirit could make him Okay for the mission. */
gboolean sortie_zero_can_steady (const SortiePilot *pilot);
void sortie_zero_steady (SortiePilot *pilot, SortieTable *table);

void sortie_zero_restore_spirit (SortieCampaign *campaign, SortieRef cause, SortieTable *table);

G_END_DECLS
