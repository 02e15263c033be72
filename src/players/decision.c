#include "players/decision.h"

const SortieAction *
sortie_decision_find (const SortieDecision *decision, SortieVerb verb, SortieRef subject)
{
  SORTIE_EACH_ACTION (action, decision->question)
    if (action->verb == (int)verb && sortie_ref_equal (action->subject, subject))
      return action;

  return NULL;
}

const SortieAction *
sortie_decision_find_way (const SortieDecision *decision,
                          SortieVerb verb,
                          const SortiePilot *pilot,
                          SortieArea area,
                          SortieAltitude altitude)
{
  SORTIE_EACH_ACTION (action, decision->question)
    if (action->subject.term == &pilot->card->card.term && action->verb == (int)verb
        && sortie_ref_equal (action->object, sortie_area_ref (area))
        && sortie_ref_get_value (action->detail) == (int)altitude)
      return action;

  return NULL;
}
