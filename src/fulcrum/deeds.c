#include "fulcrum/deeds.h"

#include "fulcrum/combat-deeds.h"
#include "fulcrum/losses.h"
#include "leader/deeds.h"
#include "leader/effects.h"

void
sortie_fulcrum_queue_zampolit_deeds (SortieCampaign *campaign, SortieEffectList list)
{
  if (campaign->zampolit != NULL && campaign->mission->order == SORTIE_ORDER_PRIMARY)
    sortie_queue_deeds (campaign, &campaign->zampolit->card, list);
}

gboolean
sortie_fulcrum_do_deed (const SortieDeed *deed)
{
  SortieCampaign *campaign = deed->campaign;
  SortieEffectKind kind = deed->effect->kind;

  /* What a target's result does to SO and the tracks waits for the summary. */
  gboolean waits = deed->card->term.kind == &sortie_target_cards;

  if (waits && kind == SORTIE_EFFECT_SO)
    campaign->so_gain += deed->effect->amount;
  else if (waits && sortie_effect_moves_track (kind))
    campaign->gains[sortie_effect_get_track (kind)] += deed->effect->amount;
  else if (kind == SORTIE_EFFECT_RESCUE)
    sortie_fulcrum_bring_back (deed);
  else if (kind == SORTIE_EFFECT_END_CAMPAIGN)
    sortie_ledger_lose_campaign (campaign, deed->cause, deed->table);
  else
    return sortie_fulcrum_do_combat_deed (deed);

  return TRUE;
}

void
sortie_fulcrum_befall (const SortieDeed *deed, SortiePilot *pilot)
{
  if (sortie_fulcrum_befall_in_combat (deed, pilot))
    return;

  pilot->grounded = TRUE;
  SORTIE_TELL (deed->table, SORTIE_EVENT_PILOT_GROUNDED, sortie_pilot_ref (pilot),
               .detail = deed->cause);
}
