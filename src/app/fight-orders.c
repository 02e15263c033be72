#include "app/fight-orders.h"

#include "app/settings.h"
#include "app/suggest.h"
#include "mustangs/fight.h"

/* Whether the unit that is asked is hit, has nothing left to fire, or is advised to leave. Under
 * an umpire any unit may be, or asking would tell the enemy. */
static gboolean
is_in_trouble (const SortieMatch *match)
{
  const MustangsFight *fight = mustangs_fight_of (sortie_match_get_game (match));
  const MustangsUnit *unit =
      mustangs_fight_find_unit (fight, sortie_match_get_question (match)->subject.number);

  return mustangs_fight_has_rule (fight, MUSTANGS_OPTION_UMPIRE) || unit->hits > 0
         || sortie_suggest (match)->verb == MUSTANGS_VERB_BREAK
         || (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_AMMUNITION)
             && unit->shots >= unit->fighter->ammunition);
}

/* @pass is the verb that turns the offer down. */
static const SortieAction *
obey (const SortieMatch *match, const char *key, MustangsVerb pass)
{
  if (sortie_setting_is (key, "suggested"))
    return sortie_suggest (match);
  if (sortie_setting_is (key, "ask")
      || (sortie_setting_is (key, "trouble") && is_in_trouble (match)))
    return NULL;

  return sortie_question_find_verb (sortie_match_get_question (match), (int)pass);
}

const SortieAction *
sortie_fight_orders_find_answer (const SortieMatch *match)
{
  switch (sortie_match_get_question (match)->kind)
    {
    case MUSTANGS_ASK_SEQUENCE:
      return obey (match, "sequence-marker", MUSTANGS_VERB_KEEP);
    case MUSTANGS_ASK_SPOT:
      return obey (match, "spotting", MUSTANGS_VERB_SPOT);
    case MUSTANGS_ASK_FIRE:
      return obey (match, "open-fire", MUSTANGS_VERB_HOLD);
    case MUSTANGS_ASK_BREAK:
      return obey (match, "break-contact", MUSTANGS_VERB_STAY);
    case MUSTANGS_ASK_RADIO:
      return obey (match, "radio", MUSTANGS_VERB_SILENCE);
    default:
      return NULL;
    }
}
