#include "zero/defenses.h"

#include "leader/effects.h"
#include "zero/deeds.h"

#define MAX_INDICATORS 16

/* One round of draws. Blanks stay out of the cup until it is over. */
typedef struct
{
  SortieCampaign *campaign;
  SortieTable *table;
  SortieFace face;
  SortieBag *cup;
  SortieBag set_aside;
  SortieArea indicated[MAX_INDICATORS];
  int n_indicated;
} Deal;

void
sortie_zero_return_counter (SortieCampaign *campaign, const SortieCounterCard *counter)
{
  if (counter != NULL)
    sortie_bag_add (counter->naval ? &campaign->naval_cup : &campaign->cup, counter);
}

static void
begin_deal (Deal *deal, SortieCampaign *campaign, SortieFace face, SortieTable *table)
{
  gboolean naval =
      face == SORTIE_FACE_SITE
      && sortie_target_card_has_trait (campaign->mission->target, SORTIE_TARGET_TRAIT_NAVAL);

  deal->campaign = campaign;
  deal->table = table;
  deal->face = face;
  deal->cup = naval ? &campaign->naval_cup : &campaign->cup;
  deal->set_aside.n_cards = 0;
  deal->n_indicated = 0;
}

static gboolean
has_room (const Deal *deal)
{
  return deal->campaign->mission->n_enemies < SORTIE_MAX_ENEMIES;
}

static void
place (Deal *deal, SortieEnemy enemy)
{
  SortieMission *mission = deal->campaign->mission;
  SortieEnemy *placed = &mission->enemies[mission->n_enemies++];

  *placed = enemy;
  SORTIE_TELL (deal->table, SORTIE_EVENT_ENEMY_PLACED, sortie_mission_ref_enemy (mission, placed),
               sortie_area_ref (enemy.area),
               enemy.objective ? SORTIE_CAUSE (OBJECTIVE) : SORTIE_NOTHING);
}

/* Returns whether the counter had a real face. */
static gboolean
draw_counter (Deal *deal, SortieArea area, gboolean objective)
{
  const SortieCounterCard *counter = sortie_table_draw (deal->table, deal->cup);
  const SortieCard *face =
      deal->face == SORTIE_FACE_SITE ? (gconstpointer)counter->site : counter->bandit;

  if (face != NULL)
    {
      place (deal, (SortieEnemy){ face, counter, area, objective });
      return TRUE;
    }

  if (deal->face == SORTIE_FACE_SITE && counter->indicator && !objective
      && deal->n_indicated < MAX_INDICATORS)
    deal->indicated[deal->n_indicated++] = area;

  sortie_bag_add (&deal->set_aside, counter);

  return FALSE;
}

static gboolean
can_draw (const Deal *deal)
{
  return deal->cup->n_cards > 0 && has_room (deal);
}

static void
draw_into (Deal *deal, SortieArea area, int n_draws)
{
  for (int i = 0; i < n_draws && can_draw (deal); i++)
    draw_counter (deal, area, FALSE);
}

/* Objectives come on top of the usual draws, and a blank does not count as one. */
static void
draw_objectives (Deal *deal)
{
  int n_missing = deal->campaign->mission->target->n_objectives;

  while (n_missing > 0 && can_draw (deal))
    n_missing -= draw_counter (deal, SORTIE_AREA_CENTER, TRUE);

  sortie_bag_pour (deal->cup, &deal->set_aside);
}

static void
draw_defenders (Deal *deal, SortieDraws draws, SortieEffectKind center_modifier)
{
  for (SortieArea area = SORTIE_AREA_NORTH_APPROACH; area <= SORTIE_AREA_WEST_APPROACH; area++)
    draw_into (deal, area, draws.approach);

  draw_into (deal, SORTIE_AREA_CENTER,
             draws.center + sortie_effects_sum (deal->campaign, NULL, center_modifier));
}

static gboolean
has_appeared (const SortieMission *mission, gconstpointer card)
{
  for (int i = 0; i < mission->n_enemies; i++)
    if (mission->enemies[i].card == card)
      return TRUE;

  return FALSE;
}

static void
replace_indicators (Deal *deal)
{
  SortieCardList sites = sortie_content_list (deal->campaign->game->content, &sortie_site_cards);
  SortieBag specials = { .n_cards = 0 };

  for (int i = 0; i < sites.n_cards && specials.n_cards < SORTIE_BAG_CAPACITY; i++)
    if (((const SortieSiteCard *)sites.cards[i])->special != SORTIE_SPECIAL_NONE
        && !has_appeared (deal->campaign->mission, sites.cards[i]))
      sortie_bag_add (&specials, sites.cards[i]);

  for (int i = 0; i < deal->n_indicated && specials.n_cards > 0 && has_room (deal); i++)
    place (deal,
           (SortieEnemy){ sortie_table_draw (deal->table, &specials), .area = deal->indicated[i] });
}

static void
end_deal (Deal *deal)
{
  if (deal->n_indicated > 0)
    replace_indicators (deal);

  sortie_bag_pour (deal->cup, &deal->set_aside);
}

void
sortie_zero_place_sites (SortieCampaign *campaign, SortieTable *table)
{
  const SortieTargetCard *target = campaign->mission->target;
  Deal deal;

  begin_deal (&deal, campaign, SORTIE_FACE_SITE, table);

  if (target->objective == SORTIE_OBJECTIVE_SITES)
    draw_objectives (&deal);

  draw_defenders (&deal, target->sites, SORTIE_EFFECT_CENTER_SITES);
  end_deal (&deal);
}

static void
place_bombers (Deal *deal)
{
  const SortieSheet *sheet = sortie_campaign_get_sheet (deal->campaign);
  const SortieTargetCard *target = deal->campaign->mission->target;
  const SortieBomberCard *bomber = target->bomber;
  SortieRef types[SORTIE_MAX_SHEET_TYPES];

  for (int i = 0; i < sheet->n_bombers; i++)
    types[i] = sortie_ref_card (sheet->bombers[i]);

  if (bomber == NULL)
    bomber = sortie_ref_get_card (sortie_table_lot (deal->table, types, sheet->n_bombers),
                                  &sortie_bomber_cards);

  for (int i = 0; i < target->n_objectives && has_room (deal); i++)
    place (deal, (SortieEnemy){ &bomber->card, .area = SORTIE_AREA_CENTER, .objective = TRUE });
}

/* The bandits show only once the flight is committed. Then Intel has its say. */
void
sortie_zero_step_scramble_bandits (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  const SortieTargetCard *target = campaign->mission->target;
  Deal deal;

  begin_deal (&deal, campaign, SORTIE_FACE_BANDIT, table);

  if (target->objective == SORTIE_OBJECTIVE_BOMBERS)
    place_bombers (&deal);
  else if (target->objective == SORTIE_OBJECTIVE_BANDITS)
    draw_objectives (&deal);

  draw_defenders (&deal, target->bandits, SORTIE_EFFECT_CENTER_BANDITS);
  end_deal (&deal);
  sortie_zero_queue_deeds (campaign, game->scenario, SORTIE_LIST_INTEL);
}

static void
add_defenders (SortieCampaign *campaign,
               SortieFace face,
               const SortieEffect *effect,
               SortieTable *table)
{
  const SortieRef approaches[] = {
    sortie_area_ref (SORTIE_AREA_NORTH_APPROACH),
    sortie_area_ref (SORTIE_AREA_EAST_APPROACH),
    sortie_area_ref (SORTIE_AREA_SOUTH_APPROACH),
    sortie_area_ref (SORTIE_AREA_WEST_APPROACH),
  };
  Deal deal;

  begin_deal (&deal, campaign, face, table);

  for (int i = 0; i < effect->amount; i++)
    draw_into (&deal,
               effect->where == SORTIE_WHERE_APPROACH ? sortie_ref_get_value (
                   sortie_table_lot (table, approaches, G_N_ELEMENTS (approaches)))
                                                      : SORTIE_AREA_CENTER,
               1);

  end_deal (&deal);
}

static gboolean
is_removable (const SortieEnemy *enemy, SortieFace face, SortieWhere where)
{
  const SortieSiteCard *site = sortie_enemy_as_site (enemy);
  SortieRing ring = sortie_area_get_ring (enemy->area);

  /* A special site is an opportunity, and no part of the defenses. */
  if (face == SORTIE_FACE_SITE ? site == NULL || site->special != SORTIE_SPECIAL_NONE
                               : sortie_enemy_as_bandit (enemy) == NULL)
    return FALSE;

  return where == SORTIE_WHERE_ANYWHERE
         || ring == (where == SORTIE_WHERE_CENTER ? SORTIE_RING_CENTER : SORTIE_RING_APPROACH);
}

void
sortie_zero_adjust_defenses (SortieCampaign *campaign,
                             SortieFace face,
                             const SortieEffect *effect,
                             const SortieCard *card,
                             SortieRef cause,
                             SortieTable *table)
{
  SortieMission *mission = campaign->mission;

  if (effect->amount > 0)
    add_defenders (campaign, face, effect, table);

  for (int n_left = -effect->amount; n_left > 0; n_left--)
    {
      SortieQuestion *question = sortie_table_pose (table, SORTIE_QUESTION_REMOVE_ENEMY,
                                                    sortie_ref_card (card), SORTIE_NOTHING);

      question->amount = n_left;

      SORTIE_EACH_ENEMY (enemy, mission)
        if (is_removable (enemy, face, effect->where))
          SORTIE_OFFER (question, SORTIE_VERB_REMOVE, sortie_mission_ref_enemy (mission, enemy),
                        .refusal = enemy->objective ? SORTIE_REASON_OBJECTIVE : SORTIE_REASON_NONE);

      if (question->n_actions == 0)
        return;

      SortieRef chosen = sortie_table_ask (table).subject;
      SortieEnemy *removed = sortie_mission_find_enemy (mission, chosen);

      removed->gone = TRUE;
      sortie_zero_return_counter (campaign, removed->counter);
      SORTIE_TELL (table, SORTIE_EVENT_ENEMY_REMOVED, chosen, .detail = cause);
    }
}
