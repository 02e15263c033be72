#include "fulcrum/jamming.h"

#include "fulcrum/reach.h"
#include "fulcrum/steps.h"

/* The techniques that shorten a site's range can do nothing against a card. */
static void
offer_techniques (const SortiePilot *pilot, SortieQuestion *question)
{
  int last = question->subject.term != NULL ? SORTIE_TECHNIQUE_LANDYSH : SORTIE_TECHNIQUE_FASOL;

  for (int technique = 0; technique <= last; technique++)
    {
      int stress = sortie_pilot_get_level (pilot)->techniques[technique];

      if (stress != SORTIE_DASH && !sortie_flags_have (pilot->flight.techniques, technique))
        SORTIE_OFFER (question, SORTIE_VERB_JAM, sortie_pilot_ref (pilot),
                      sortie_ref_word (&sortie_techniques, technique), .amount = stress,
                      .refusal = sortie_fulcrum_check_stress (pilot, stress));
    }
}

/* Returns whether one was switched on. */
static gboolean
offer_one_more (SortieCampaign *campaign, SortieRef event, SortieTable *table)
{
  SortieQuestion *question = sortie_table_pose (table, SORTIE_QUESTION_JAM, event, SORTIE_NOTHING);

  SORTIE_OFFER (question, SORTIE_VERB_DONE);

  SORTIE_EACH_FLYING (pilot, campaign)
    if (sortie_pilot_get_role (pilot) == SORTIE_ROLE_JAMMER)
      offer_techniques (pilot, question);

  SortieAction action = sortie_table_ask (table);

  if (action.verb == SORTIE_VERB_DONE)
    return FALSE;

  SortiePilot *jammer = sortie_campaign_find_pilot (campaign, action.subject);

  jammer->flight.techniques |= 1U << sortie_ref_get_value (action.object);
  SORTIE_TELL (table, SORTIE_EVENT_JAMMING, action.subject, action.object);
  sortie_ledger_add_stress (jammer, action.amount, action.object, table);

  return TRUE;
}

void
sortie_fulcrum_offer_jamming (SortieCampaign *campaign, SortieRef event, SortieTable *table)
{
  while (offer_one_more (campaign, event, table))
    continue;
}

void
sortie_fulcrum_offer_switches (const SortiePilot *pilot, SortieQuestion *question)
{
  for (int technique = 0; technique < SORTIE_N_TECHNIQUES; technique++)
    if (sortie_flags_have (sortie_fulcrum_get_jamming (pilot), technique))
      SORTIE_OFFER (question, SORTIE_VERB_SWITCH_OFF, sortie_pilot_ref (pilot),
                    sortie_ref_word (&sortie_techniques, technique));
}

void
sortie_fulcrum_switch_off (SortieCampaign *campaign, const SortieAction *action, SortieTable *table)
{
  SortiePilot *jammer = sortie_campaign_find_pilot (campaign, action->subject);

  jammer->flight.techniques &= ~(1U << sortie_ref_get_value (action->object));
  SORTIE_TELL (table, SORTIE_EVENT_JAMMING_ENDED, action->subject, action->object);
}

void
sortie_fulcrum_end_jamming (SortieCampaign *campaign)
{
  SORTIE_EACH_PILOT (pilot, campaign)
    pilot->flight.techniques = 0;
}

void
sortie_fulcrum_step_jam (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  sortie_fulcrum_offer_jamming (sortie_campaign_of (game), SORTIE_NOTHING, table);
}
