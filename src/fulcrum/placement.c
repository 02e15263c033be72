#include "fulcrum/placement.h"

#include "fulcrum/rolls.h"

SortieArea
sortie_fulcrum_choose_area (SortieCampaign *campaign, SortieRef enemy, SortieTable *table)
{
  SortieRoll roll;

  sortie_fulcrum_placement_roll (&roll, campaign, enemy);

  return sortie_table_roll (table, &roll);
}

static gboolean
needs_angle (const SortieSheet *sheet, const SortieEnemy *enemy)
{
  const SortieSiteCard *site = sortie_enemy_as_site (enemy);
  SortieRing ring = sortie_area_get_ring (enemy->area);

  return site != NULL && site->range > 0 && !sheet->open_ground
         && (ring == SORTIE_RING_APPROACH || ring == SORTIE_RING_PRE_APPROACH)
         && (sheet->naval_angles || !sortie_enemy_has_trait (enemy, SORTIE_ENEMY_TRAIT_NAVAL));
}

static void
fill_with_angles (SortieBag *cup, const SortieCampaign *campaign)
{
  SortieCardList angles = sortie_content_list (campaign->game->content, &sortie_angle_cards);
  int n_cards = 0;

  for (int i = 0; i < angles.n_cards; i++)
    {
      const SortieAngleCard *angle = angles.cards[i];

      for (int end = MIN (n_cards + angle->copies, SORTIE_BAG_CAPACITY); n_cards < end; n_cards++)
        cup->cards[n_cards] = &angle->card;
    }

  cup->n_cards = n_cards;
}

/* The cup holds the counters that are not on the display, or a fresh set if they all are. */
static const SortieAngleCard *
draw_angle (const SortieCampaign *campaign, SortieRef site, SortieTable *table)
{
  SortieBag cup;

  fill_with_angles (&cup, campaign);

  SORTIE_EACH_ENEMY (enemy, campaign->mission)
    if (enemy->angle != NULL)
      sortie_cards_remove (cup.cards, &cup.n_cards, enemy->angle);

  if (cup.n_cards == 0)
    fill_with_angles (&cup, campaign);

  return sortie_table_draw_for (table, &cup, (SortieDrawPurpose){ .object = site });
}

void
sortie_fulcrum_settle_enemy (SortieCampaign *campaign, SortieEnemy *enemy, SortieTable *table)
{
  SortieMission *mission = campaign->mission;

  /* Bogeys face the flight, which comes from one side, until a tactic turns them. */
  SORTIE_EACH_FLYING (pilot, campaign)
    if (sortie_enemy_is_bogey (enemy) && mission->tactic == SORTIE_TACTIC_NONE)
      mission->heading = sortie_area_get_side (pilot->flight.area);

  enemy->angle = NULL;

  if (needs_angle (sortie_campaign_get_sheet (campaign), enemy))
    enemy->angle = draw_angle (campaign, sortie_mission_ref_enemy (mission, enemy), table);

  if (enemy->angle != NULL)
    SORTIE_TELL (table, SORTIE_EVENT_ANGLE_DRAWN, sortie_mission_ref_enemy (mission, enemy),
                 sortie_ref_card (enemy->angle));
}
