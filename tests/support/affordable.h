/* For tests that play with many optional rules at once. */
#pragma once

#include "files/library.h"
#include "leader/options.h"
#include "mustangs/mustangs.h"

/* @options, less as many of those with a price as the campaign cannot pay for. They are given up
 * in turn, starting at a place that @seed decides. */
static inline guint
keep_affordable (const SortieScenario *scenario, int length, guint options, guint seed)
{
  const SortieRules *rules = scenario->rules;

  while (rules != &sortie_mustangs
         && sortie_options_get_shortfall (rules, scenario->content, scenario->card, length, options)
                > 0)
    {
      int option = (int)(seed++ % sortie_options.n_terms);

      if (rules->price_option (scenario->content, length, option) > 0)
        options &= ~(1U << option);
    }

  return options;
}
