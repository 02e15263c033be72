/* What makes seeded games reach the rarer rules. */
#pragma once

#include "../support/affordable.h"
#include "leader/questions.h"

/* Neither player is likely to take a nuclear bomb all the way to the center. */
static inline gboolean
is_nuclear (const SortieAction *action)
{
  const SortieWeaponCard *weapon = sortie_ref_get_card (action->object, &sortie_weapon_cards);

  return weapon != NULL && weapon->type == SORTIE_WEAPON_TYPE_NUCLEAR
         && action->verb != SORTIE_VERB_UNLOAD;
}

/* No optional rule in the first round, all that can be paid for in the second, and then any mix. */
static inline guint
choose_options (const SortieScenario *scenario, guint64 seed, int round)
{
  const SortieRules *rules = scenario->rules;
  SortieRandom whims = sortie_random_apart_from (seed);
  guint options = 0;

  for (int option = 0; round > 0 && option < rules->options->n_terms; option++)
    if (sortie_rules_offer_option (rules, scenario->card, option)
        && (round == 1 || sortie_random_below (&whims, 2) == 0))
      options |= 1U << option;

  return options;
}
