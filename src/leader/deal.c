#include "leader/deal.h"

#include "leader/effects.h"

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

static void
begin_deal (Deal *deal, SortieCampaign *campaign, SortieFace face, SortieTable *table)
{
  gboolean naval =
      face == SORTIE_FACE_SITE && sortie_campaign_get_rules (campaign)->has_naval_cup
      && sortie_target_card_has_trait (campaign->mission->target, SORTIE_TARGET_TRAIT_NAVAL);

  deal->campaign = campaign;
  deal->table = table;
  deal->face = face;
  deal->cup = naval ? &campaign->naval_cup : &campaign->cup;
  deal->set_aside.n_cards = 0;
  deal->n_indicated = 0;
}

void
sortie_return_counter (SortieCampaign *campaign, SortieEnemy *enemy)
{
  const SortieCounterCard *counter = g_steal_pointer (&enemy->counter);

  if (counter != NULL)
    sortie_bag_add (counter->naval ? &campaign->naval_cup : &campaign->cup, counter);
}

static gboolean
has_room (const SortieCampaign *campaign)
{
  return campaign->mission->n_enemies < SORTIE_MAX_ENEMIES;
}

void
sortie_place_enemy (SortieCampaign *campaign, SortieEnemy enemy, SortieTable *table)
{
  const SortieLeaderRules *rules = sortie_campaign_get_rules (campaign);
  SortieMission *mission = campaign->mission;

  if (!has_room (campaign))
    return;

  SortieEnemy *placed = &mission->enemies[mission->n_enemies++];

  *placed = enemy;
  SORTIE_TELL (table, SORTIE_EVENT_ENEMY_PLACED, sortie_mission_ref_enemy (mission, placed),
               sortie_area_ref (enemy.area),
               enemy.objective ? SORTIE_CAUSE (OBJECTIVE) : SORTIE_NOTHING);

  if (rules->settle_enemy != NULL)
    rules->settle_enemy (campaign, placed, table);
}

SortieArea
sortie_choose_area (SortieCampaign *campaign,
                    SortieWhere where,
                    SortieRef enemy,
                    SortieTable *table)
{
  static const SortieArea firsts[] = {
    [SORTIE_WHERE_CENTER] = SORTIE_AREA_CENTER,
    [SORTIE_WHERE_APPROACH] = SORTIE_AREA_NORTH_APPROACH,
    [SORTIE_WHERE_PRE_APPROACH] = SORTIE_AREA_NORTH,
    [SORTIE_WHERE_STAND_OFF] = SORTIE_N_INNER_AREAS,
    SORTIE_N_AREAS,
  };
  SortieRef ring[SORTIE_RING_SIZE];
  int n_areas = 0;

  if (where == SORTIE_WHERE_ANYWHERE)
    return sortie_campaign_get_rules (campaign)->choose_area (campaign, enemy, table);

  for (SortieArea area = firsts[where]; area < firsts[where + 1]; area++)
    ring[n_areas++] = sortie_area_ref (area);

  return sortie_ref_get_value (sortie_table_lot (table, ring, n_areas));
}

static gboolean
is_interception (const SortieCampaign *campaign)
{
  return sortie_campaign_get_sheet (campaign)->interceptor;
}

static const SortieCard *
get_bogey_card (const SortieCampaign *campaign)
{
  return sortie_content_list (campaign->game->content, &sortie_bogey_cards).cards[0];
}

int
sortie_count_unseen_bandits (const SortieMission *mission)
{
  int count = -mission->hidden_objectives;

  SORTIE_EACH_ENEMY (enemy, mission)
    count += sortie_enemy_is_bogey (enemy);

  return count;
}

/* Interceptors meet no sites, and each of their bogeys has a counter waiting in the cup. */
static gboolean
can_draw (const Deal *deal)
{
  if (!is_interception (deal->campaign))
    return deal->cup->n_cards > 0 && has_room (deal->campaign);

  return deal->face == SORTIE_FACE_BANDIT && has_room (deal->campaign)
         && deal->cup->n_cards > sortie_count_unseen_bandits (deal->campaign->mission);
}

/* A card of NULL is a blank, whose counter has been set aside. */
static SortieEnemy
draw_enemy (Deal *deal, SortieRef area)
{
  if (is_interception (deal->campaign))
    return (SortieEnemy){ get_bogey_card (deal->campaign) };

  const SortieKind *side =
      deal->face == SORTIE_FACE_SITE ? &sortie_site_cards : &sortie_bandit_cards;
  const SortieCounterCard *counter =
      sortie_table_draw_for (deal->table, deal->cup, (SortieDrawPurpose){ side, area });
  const SortieCard *face =
      deal->face == SORTIE_FACE_SITE ? (gconstpointer)counter->site : counter->bandit;

  if (face == NULL)
    sortie_bag_add (&deal->set_aside, counter);

  return (SortieEnemy){ face, counter };
}

static gboolean
is_indicator (const Deal *deal, const SortieEnemy *drawn)
{
  return drawn->card == NULL && deal->face == SORTIE_FACE_SITE && drawn->counter->indicator;
}

static void
put_down (Deal *deal, SortieEnemy drawn, SortieArea area)
{
  drawn.area = area;

  if (drawn.card != NULL)
    sortie_place_enemy (deal->campaign, drawn, deal->table);
  else if (is_indicator (deal, &drawn) && deal->n_indicated < MAX_INDICATORS)
    deal->indicated[deal->n_indicated++] = area;
}

static void
draw_into (Deal *deal, SortieArea area, int n_draws)
{
  for (int i = 0; i < n_draws && can_draw (deal); i++)
    put_down (deal, draw_enemy (deal, sortie_area_ref (area)), area);
}

int
sortie_list_objective_types (const SortieSheet *sheet,
                             const SortieTargetCard *target,
                             SortieRef types[SORTIE_MAX_OBJECTIVE_TYPES])
{
  int n_types = 0;

  for (int i = 0; i < target->n_site_types && target->objective == SORTIE_OBJECTIVE_SITES; i++)
    if (sortie_threat_serves (&target->site_types[i]->threat, sheet->year))
      types[n_types++] = sortie_ref_card (target->site_types[i]);

  for (int i = 0; i < target->n_bandit_types && target->objective == SORTIE_OBJECTIVE_BANDITS; i++)
    if (sortie_threat_serves (&target->bandit_types[i]->threat, sheet->year))
      types[n_types++] = sortie_ref_card (target->bandit_types[i]);

  return n_types;
}

/* Objectives come on top of the usual draws, and a blank does not count as one. */
static void
place_objectives (Deal *deal)
{
  SortieCampaign *campaign = deal->campaign;
  SortieMission *mission = campaign->mission;
  const SortieScar *scar = sortie_campaign_find_scar (campaign, mission->target);
  int n_missing = sortie_mission_get_objectives (mission) - (scar != NULL ? scar->objectives : 0);
  SortieRef types[SORTIE_MAX_OBJECTIVE_TYPES];
  int n_types =
      sortie_list_objective_types (sortie_campaign_get_sheet (campaign), mission->target, types);
  SortieEnemy named = { (const SortieCard *)sortie_table_lot (deal->table, types, n_types).term,
                        .objective = TRUE };

  if (is_interception (campaign))
    {
      mission->quarry = (const SortieBanditCard *)named.card;
      named = (SortieEnemy){ get_bogey_card (campaign) };
    }

  for (; n_missing > 0 && named.card != NULL && has_room (campaign); n_missing--)
    {
      mission->hidden_objectives += !named.objective;
      sortie_place_enemy (campaign, named, deal->table);
    }

  while (n_missing > 0 && can_draw (deal))
    {
      SortieEnemy drawn = draw_enemy (deal, sortie_area_ref (SORTIE_AREA_CENTER));

      drawn.objective = TRUE;
      n_missing -= drawn.card != NULL;

      if (drawn.card != NULL)
        sortie_place_enemy (campaign, drawn, deal->table);
    }

  sortie_bag_pour (deal->cup, &deal->set_aside);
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

  for (int i = 0; i < deal->n_indicated && specials.n_cards > 0 && has_room (deal->campaign); i++)
    sortie_place_enemy (
        deal->campaign,
        (SortieEnemy){ sortie_table_draw (deal->table, &specials), .area = deal->indicated[i] },
        deal->table);
}

static void
end_deal (Deal *deal)
{
  if (deal->n_indicated > 0)
    replace_indicators (deal);

  sortie_bag_pour (deal->cup, &deal->set_aside);
}

int
sortie_deal_get_quota (const SortieCampaign *campaign, SortieFace face, SortieArea area)
{
  const SortieMission *mission = campaign->mission;
  gboolean sites = face == SORTIE_FACE_SITE;
  SortieDraws draws = sites ? mission->target->sites : mission->target->bandits;

  if (area != SORTIE_AREA_CENTER)
    return draws.approach;
  if (sites)
    return draws.center + sortie_effects_sum (campaign, NULL, SORTIE_EFFECT_CENTER_SITES);

  return draws.center + sortie_effects_sum (campaign, NULL, SORTIE_EFFECT_CENTER_BANDITS)
         + mission->ploys[SORTIE_PLOY_EXTRA_BANDIT];
}

void
sortie_deal_defenders (SortieCampaign *campaign, SortieFace face, SortieTable *table)
{
  const SortieTargetCard *target = campaign->mission->target;
  gboolean sites = face == SORTIE_FACE_SITE;
  Deal deal;

  begin_deal (&deal, campaign, face, table);

  if (target->objective == (sites ? SORTIE_OBJECTIVE_SITES : SORTIE_OBJECTIVE_BANDITS))
    place_objectives (&deal);

  for (SortieArea area = SORTIE_AREA_NORTH_APPROACH; area <= SORTIE_AREA_WEST_APPROACH; area++)
    draw_into (&deal, area, sortie_deal_get_quota (campaign, face, area));

  draw_into (&deal, SORTIE_AREA_CENTER, sortie_deal_get_quota (campaign, face, SORTIE_AREA_CENTER));
  end_deal (&deal);
}

void
sortie_deal_more (
    SortieCampaign *campaign, SortieFace face, int n_draws, SortieWhere where, SortieTable *table)
{
  Deal deal;

  begin_deal (&deal, campaign, face, table);

  for (int i = 0; i < n_draws && can_draw (&deal); i++)
    {
      SortieEnemy drawn = draw_enemy (&deal, SORTIE_NOTHING);

      if (drawn.card != NULL || is_indicator (&deal, &drawn))
        put_down (&deal, drawn,
                  sortie_choose_area (campaign, where, sortie_ref_card (drawn.card), table));
    }

  end_deal (&deal);
}

gboolean
sortie_deal_is_removable (const SortieMission *mission,
                          const SortieEnemy *enemy,
                          SortieFace face,
                          SortieWhere where)
{
  const SortieSiteCard *site = sortie_enemy_as_site (enemy);
  gboolean is_bandit = sortie_enemy_is_bogey (enemy) ? sortie_count_unseen_bandits (mission) > 0
                                                     : sortie_enemy_as_bandit (enemy) != NULL;

  /* A special site is an opportunity, and no part of the defenses. */
  if (face == SORTIE_FACE_SITE ? site == NULL || site->special != SORTIE_SPECIAL_NONE : !is_bandit)
    return FALSE;

  return where == SORTIE_WHERE_ANYWHERE
         || sortie_area_get_ring (enemy->area) == (SortieRing)(where - SORTIE_WHERE_CENTER);
}

void
sortie_remove_enemy (SortieCampaign *campaign, SortieRef enemy, SortieRef cause, SortieTable *table)
{
  SortieEnemy *removed = sortie_mission_find_enemy (campaign->mission, enemy);

  removed->gone = TRUE;
  sortie_return_counter (campaign, removed);
  SORTIE_TELL (table, SORTIE_EVENT_ENEMY_REMOVED, enemy, .detail = cause);
}

void
sortie_deal_adjust (const SortieDeed *deed, SortieFace face)
{
  SortieMission *mission = deed->campaign->mission;
  const SortieEffect *effect = deed->effect;

  sortie_deal_more (deed->campaign, face, effect->amount, effect->where, deed->table);

  for (int n_left = -effect->amount; n_left > 0; n_left--)
    {
      SortieQuestion *question = sortie_table_pose (deed->table, SORTIE_QUESTION_REMOVE_ENEMY,
                                                    sortie_ref_card (deed->card), SORTIE_NOTHING);

      question->amount = n_left;

      SORTIE_EACH_ENEMY (enemy, mission)
        if (sortie_deal_is_removable (mission, enemy, face, effect->where))
          SORTIE_OFFER (question, SORTIE_VERB_REMOVE, sortie_mission_ref_enemy (mission, enemy),
                        .refusal = enemy->objective ? SORTIE_REASON_OBJECTIVE : SORTIE_REASON_NONE);

      if (question->n_actions == 0)
        return;

      sortie_remove_enemy (deed->campaign, sortie_table_ask (deed->table).subject, deed->cause,
                           deed->table);
    }
}
