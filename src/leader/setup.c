#include "leader/setup.h"

#include "leader/deeds.h"
#include "leader/duel.h"
#include "leader/expansions.h"

#define MAX_BOUGHT_SKILLS 2

int
sortie_pilot_card_get_price (const SortieCampaign *campaign, const SortiePilotCard *card)
{
  const int *price = sortie_pilot_card_is_ace (card) ? card->ace.price : card->aircraft->price;

  return price[sortie_campaign_get_length (campaign)];
}

/* A pilot who flies, and has never been in the squadron. */
static gboolean
is_free (const SortieCampaign *campaign, const SortiePilotCard *card)
{
  return card->aircraft->role != SORTIE_ROLE_GCI && sortie_campaign_has_card (campaign, card)
         && sortie_campaign_find_pilot (campaign, sortie_ref_card (card)) == NULL;
}

static void
gather (const SortieCampaign *campaign,
        const SortieAircraftCard *aircraft,
        gboolean (*is_wanted) (const SortiePilotCard *card),
        SortieBag *cup)
{
  SortieCardList pilots = sortie_content_list (campaign->game->content, &sortie_pilot_cards);

  cup->n_cards = 0;

  for (int i = 0; i < pilots.n_cards && cup->n_cards < SORTIE_BAG_CAPACITY; i++)
    {
      const SortiePilotCard *card = pilots.cards[i];

      if ((aircraft == NULL || card->aircraft == aircraft) && is_wanted (card)
          && is_free (campaign, card))
        sortie_bag_add (cup, card);
    }
}

void
sortie_gather_free_pilots (const SortieCampaign *campaign,
                           const SortieAircraftCard *aircraft,
                           SortieBag *cup)
{
  gather (campaign, aircraft, sortie_pilot_card_is_regular, cup);
}

void
sortie_gather_free_trainees (const SortieCampaign *campaign,
                             const SortieAircraftCard *aircraft,
                             SortieBag *cup)
{
  gather (campaign, aircraft, sortie_pilot_card_is_trainee, cup);
}

void
sortie_gather_free_aces (const SortieCampaign *campaign, SortieBag *cup)
{
  gather (campaign, NULL, sortie_pilot_card_is_ace, cup);
}

typedef struct
{
  const SortiePilotCard *card;
  int price; /* of a place to himself */
} Applicant;

/* @applicants needs room for every pilot card. Returns how many there are. */
static int
list_applicants (const SortieCampaign *campaign, SortieCardList pilots, Applicant *applicants)
{
  int n_applicants = 0;

  for (int i = 0; i < pilots.n_cards; i++)
    {
      const SortiePilotCard *card = pilots.cards[i];

      /* Whoever fits any place fits an Average one. */
      if (sortie_pilot_card_fits_place (campaign, card, SORTIE_RANK_AVERAGE)
          && is_free (campaign, card))
        applicants[n_applicants++] =
            (Applicant){ card, sortie_place_get_price (campaign, card, FALSE) };
    }

  return n_applicants;
}

/* With @full, there is room only beside a trainee who is alone in his place. */
static void
offer_place (const SortieCampaign *campaign,
             const Applicant *applicants,
             int n_applicants,
             SortieRank rank,
             gboolean full,
             SortieQuestion *question)
{
  gboolean can_share = full && sortie_squadron_can_share (campaign->squadron, rank);

  if (full ? !can_share && !question->lists_refusals
           : campaign->squadron->n_pilots == SORTIE_MAX_PILOTS)
    return;

  for (int i = 0; i < n_applicants; i++)
    {
      const SortiePilotCard *card = applicants[i].card;
      gboolean shares = can_share && sortie_pilot_card_is_trainee (card);

      if (sortie_pilot_card_fits_place (campaign, card, rank))
        SORTIE_OFFER (question, SORTIE_VERB_RECRUIT, sortie_ref_card (card),
                      sortie_ref_word (&sortie_ranks, rank),
                      .refusal = full && !shares ? SORTIE_REASON_RANK_FULL : SORTIE_REASON_NONE,
                      .amount = shares ? sortie_place_get_price (campaign, card, TRUE)
                                       : applicants[i].price);
    }
}

int
sortie_offer_recruits (const SortieCampaign *campaign, SortieRank rank, SortieQuestion *question)
{
  SortieCardList pilots = sortie_content_list (campaign->game->content, &sortie_pilot_cards);
  int n_offered = 0;

  if (campaign->squadron->n_pilots == SORTIE_MAX_PILOTS)
    return 0;

  for (int i = 0; i < pilots.n_cards; i++)
    if (sortie_pilot_card_is_regular (pilots.cards[i]) && is_free (campaign, pilots.cards[i]))
      {
        SORTIE_OFFER (question, SORTIE_VERB_RECRUIT, sortie_ref_card (pilots.cards[i]),
                      sortie_ref_word (&sortie_ranks, rank));
        n_offered++;
      }

  return n_offered;
}

static SortiePilot *
add_recruit (SortieCampaign *campaign, const SortieAction *action)
{
  return sortie_squadron_add (campaign->squadron,
                              sortie_ref_get_card (action->subject, &sortie_pilot_cards),
                              sortie_ref_get_value (action->object));
}

void
sortie_recruit (SortieCampaign *campaign,
                const SortieAction *action,
                SortieStanding standing,
                SortieRef cause,
                SortieTable *table)
{
  add_recruit (campaign, action)->standing = standing;
  SORTIE_TELL (table, SORTIE_EVENT_PILOT_JOINED, action->subject, action->object, cause);
}

/* Cheap and dear aircraft can be picked in any order, so only the finished squadron must be paid
 * for. */
static void
offer_squadron (const SortieCampaign *campaign, SortieQuestion *question)
{
  const int *mix = sortie_campaign_get_mix (campaign);
  SortieCardList pilots = sortie_content_list (campaign->game->content, &sortie_pilot_cards);
  Applicant *applicants = g_newa (Applicant, pilots.n_cards);
  int n_applicants = list_applicants (campaign, pilots, applicants);
  int n_taken[SORTIE_N_RANKS];
  int n_missing = 0;

  for (SortieRank rank = 0; rank < SORTIE_N_RANKS; rank++)
    {
      n_taken[rank] = sortie_squadron_count_rank (campaign->squadron, rank);
      n_missing += mix[rank] - n_taken[rank];
    }

  if (n_missing > 0)
    SORTIE_OFFER (question, SORTIE_VERB_DONE, .amount = n_missing,
                  .refusal = SORTIE_REASON_SQUADRON_SHORT);
  else
    SORTIE_OFFER (question, SORTIE_VERB_DONE, .amount = MAX (-campaign->so, 0),
                  .refusal = campaign->so < 0 ? SORTIE_REASON_IN_DEBT : SORTIE_REASON_NONE);

  for (SortieRank rank = 0; rank < SORTIE_N_RANKS; rank++)
    if (mix[rank] > 0)
      offer_place (campaign, applicants, n_applicants, rank, n_taken[rank] >= mix[rank], question);

  SORTIE_EACH_PILOT (pilot, campaign)
    SORTIE_OFFER (
        question, SORTIE_VERB_DISMISS, sortie_pilot_ref (pilot),
        .amount = sortie_place_get_price (campaign, pilot->card, sortie_place_is_shared (pilot)));
}

void
sortie_setup_tell_squadron (const SortieCampaign *campaign, SortieTable *table)
{
  SORTIE_EACH_PILOT (pilot, campaign)
    SORTIE_TELL (table, SORTIE_EVENT_PILOT_JOINED, sortie_pilot_ref (pilot),
                 sortie_ref_word (&sortie_ranks, pilot->rank), SORTIE_CAUSE (SET_UP));

  int budget = sortie_campaign_get_budget (campaign);
  int allowance = sortie_sheet_get_allowance (sortie_campaign_get_sheet (campaign),
                                              sortie_campaign_get_duration (campaign));

  sortie_ledger_note_stock (SORTIE_STOCK_SO, budget - allowance, budget, SORTIE_CAUSE (OPTIONS),
                            table);

  sortie_ledger_note_stock (SORTIE_STOCK_SO, campaign->so - budget, campaign->so,
                            SORTIE_CAUSE (AIRCRAFT), table);
}

void
sortie_step_squadron (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  offer_squadron (campaign, sortie_table_pose (table, SORTIE_QUESTION_SQUADRON, SORTIE_NOTHING,
                                               SORTIE_NOTHING));

  SortieAction action = sortie_table_ask (table);

  if (action.verb == SORTIE_VERB_DONE)
    {
      sortie_setup_tell_squadron (campaign, table);
      return;
    }

  if (action.verb == SORTIE_VERB_RECRUIT)
    {
      SortieRank rank = sortie_ref_get_value (action.object);
      gboolean full = sortie_squadron_count_rank (campaign->squadron, rank)
                      >= sortie_campaign_get_mix (campaign)[rank];

      add_recruit (campaign, &action)->shares_place = full;
    }
  else
    sortie_place_vacate (sortie_campaign_find_pilot (campaign, action.subject));

  campaign->so += action.verb == SORTIE_VERB_RECRUIT ? -action.amount : action.amount;
  sortie_game_repeat (game, step);
}

void
sortie_offer_skills (const SortiePilot *pilot,
                     int price,
                     SortieReason refusal,
                     SortieQuestion *question)
{
  SortieCardList skills = sortie_content_list (pilot->campaign->game->content, &sortie_skill_cards);
  gboolean has_skills = pilot->n_skills + sortie_pilot_get_level (pilot)->n_skills > 0;
  gboolean shares_content = sortie_campaign_is_duel (pilot->campaign);

  if (sortie_pilot_get_role (pilot) != SORTIE_ROLE_TACTICAL
      || sortie_question_omits (question, refusal))
    return;

  for (int i = 0; i < skills.n_cards; i++)
    {
      const SortieSkillCard *skill = skills.cards[i];
      gboolean reserved = skill->political && pilot->office != SORTIE_OFFICE_ZAMPOLIT;

      if ((has_skills && sortie_pilot_has_skill (pilot, skill))
          || (shares_content && !sortie_campaign_has_card (pilot->campaign, skill)))
        continue;

      SORTIE_OFFER (question, SORTIE_VERB_TRAIN, sortie_pilot_ref (pilot), sortie_ref_card (skill),
                    .amount = price, .refusal = reserved ? SORTIE_REASON_NOT_ZAMPOLIT : refusal);
    }
}

static int
get_promotion_price (const SortieCampaign *campaign, SortieRank rank_left)
{
  const SortieCharts *charts = sortie_campaign_get_charts (campaign);

  return sortie_campaign_get_price (campaign, sortie_rank_get_height (rank_left) < 0
                                                  ? &charts->training
                                                  : &charts->promotions[rank_left]);
}

static void
offer_training (const SortiePilot *pilot, int skill_price, SortieQuestion *question)
{
  const SortieCampaign *campaign = pilot->campaign;
  gboolean at_top = sortie_rank_is_top (pilot->rank);
  int price = at_top ? 0 : get_promotion_price (campaign, pilot->rank);

  sortie_offer_skills (pilot, skill_price,
                       pilot->n_skills >= MAX_BOUGHT_SKILLS
                           ? SORTIE_REASON_SKILLS_FULL
                           : sortie_ledger_check_price (campaign, skill_price),
                       question);
  SORTIE_OFFER (question, SORTIE_VERB_PROMOTE, sortie_pilot_ref (pilot), .amount = price,
                .refusal =
                    at_top ? SORTIE_REASON_TOP_RANK : sortie_ledger_check_price (campaign, price));
}

static void
offer_refunds (const SortiePilot *pilot, int skill_price, SortieQuestion *question)
{
  for (int i = 0; i < pilot->n_skills; i++)
    SORTIE_OFFER (question, SORTIE_VERB_UNTRAIN, sortie_pilot_ref (pilot),
                  sortie_ref_card (pilot->skills[i]), .amount = skill_price);

  if (sortie_pilot_count_promotions (pilot) > 0)
    SORTIE_OFFER (question, SORTIE_VERB_DEMOTE, sortie_pilot_ref (pilot),
                  .amount =
                      get_promotion_price (pilot->campaign, sortie_rank_raise (pilot->rank, -1)));
}

static int
get_skill_price (const SortieCampaign *campaign)
{
  return sortie_campaign_get_price (campaign, &sortie_campaign_get_charts (campaign)->skill);
}

SortieQuestion *
sortie_outfit_pose (const SortieCampaign *campaign, SortieTable *table)
{
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_OUTFIT, SORTIE_NOTHING, SORTIE_NOTHING);

  SORTIE_OFFER (question, SORTIE_VERB_DONE);

  SORTIE_EACH_PILOT (pilot, campaign)
    offer_training (pilot, get_skill_price (campaign), question);

  return question;
}

void
sortie_outfit_offer_refunds (const SortieCampaign *campaign, SortieQuestion *question)
{
  SORTIE_EACH_PILOT (pilot, campaign)
    offer_refunds (pilot, get_skill_price (campaign), question);
}

void
sortie_outfit_change (SortieCampaign *campaign, const SortieAction *action)
{
  SortiePilot *pilot = sortie_campaign_find_pilot (campaign, action->subject);
  const SortieSkillCard *skill = sortie_ref_get_card (action->object, &sortie_skill_cards);
  int change = action->verb == SORTIE_VERB_TRAIN || action->verb == SORTIE_VERB_PROMOTE ? 1 : -1;

  campaign->so -= change * action->amount;

  if (action->verb == SORTIE_VERB_TRAIN)
    pilot->skills[pilot->n_skills++] = skill;
  else if (action->verb == SORTIE_VERB_UNTRAIN)
    sortie_cards_remove (pilot->skills, &pilot->n_skills, skill);
  else
    pilot->rank = sortie_rank_raise (pilot->rank, change);
}

void
sortie_outfit_finish (SortieCampaign *campaign, SortieTable *table)
{
  SortieRef cause = SORTIE_CAUSE (PURCHASE);
  int so_before = sortie_campaign_get_budget (campaign);

  SORTIE_EACH_PILOT (pilot, campaign)
    {
      so_before -= sortie_place_get_price (campaign, pilot->card, pilot->shares_place);

      if (sortie_pilot_count_promotions (pilot) > 0)
        SORTIE_TELL (table, SORTIE_EVENT_PILOT_PROMOTED, sortie_pilot_ref (pilot),
                     sortie_ref_word (&sortie_ranks, pilot->rank), cause);

      for (int i = 0; i < pilot->n_skills; i++)
        SORTIE_TELL (table, SORTIE_EVENT_PILOT_TRAINED, sortie_pilot_ref (pilot),
                     sortie_ref_card (pilot->skills[i]), cause);
    }

  sortie_ledger_note_stock (SORTIE_STOCK_SO, campaign->so - so_before, campaign->so, cause, table);
  sortie_add_ace_events (campaign);
  sortie_queue_deeds (campaign, &sortie_campaign_get_sheet (campaign)->card, SORTIE_LIST_START);
}
