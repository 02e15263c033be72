#include "core/rules.h"

#include "core/event.h"

static const SortieKind *
find_in (const SortieKind *const *kinds, const char *id)
{
  while (*kinds != NULL && !g_str_equal ((*kinds)->id, id))
    kinds++;

  return *kinds;
}

const SortieKind *
sortie_rules_find_kind (const SortieRules *rules, const char *id)
{
  const SortieKind *kind = find_in (rules->card_kinds, id);

  if (kind != NULL)
    return kind;

  return g_str_equal (id, sortie_core_events.id) ? &sortie_core_events
                                                 : find_in (rules->vocabularies, id);
}

gboolean
sortie_rules_offer_option (const SortieRules *rules, const SortieCard *scenario, int option)
{
  return rules->options != NULL && sortie_rules_have (rules, rules->options->terms[option].only)
         && rules->has_option (scenario, option);
}
