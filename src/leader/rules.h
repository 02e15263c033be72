/* What a Leader game tells the rules that it shares with the others. */
#pragma once

#include "leader/charts.h"
#include "leader/steps.h"

G_BEGIN_DECLS

/* One effect of a card, being carried out. */
typedef struct
{
  SortieCampaign *campaign;
  SortieTable *table;
  const SortieCard *card;
  SortieEffectList list;
  const SortieEffect *effect;
  SortieRef cause;
  int index; /* of the effect in its list */
} SortieDeed;

/**
 * SortieLeaderRules:
 *
 * Where the games differ within a shared rule. An enemy of NULL means the target.
 */
typedef struct
{
  SortieRules rules;

  const SortieKind *chart_cards;  /* their struct begins with SortieCharts */
  int n_areas;                    /* the flight enters by the last ring */
  int down_time[SORTIE_N_TRACKS]; /* what a day without a mission moves */
  gboolean discards_targets;      /* those not chosen; else they are shuffled back */
  gboolean has_naval_cup;         /* for the sites of naval targets */

  /* Offers a way to draw past the day's quota, whose amount is its price. @refusal is why no card
   * can be drawn at all. May be NULL. */
  void (*offer_extra_draw) (const SortieCampaign *campaign,
                            SortieReason refusal,
                            SortieQuestion *question);

  /* Follows the track moves of down time. May be NULL. */
  void (*take_down_time) (SortieCampaign *campaign, SortieTable *table);

  /* Where an added enemy goes if its card does not say. */
  SortieArea (*choose_area) (SortieCampaign *campaign, SortieRef enemy, SortieTable *table);

  /* Follows the placing of an enemy. May be NULL. */
  void (*settle_enemy) (SortieCampaign *campaign, SortieEnemy *enemy, SortieTable *table);

  /* Carries out a deed that is the game's own, or that it plays its own way; else returns FALSE. */
  gboolean (*do_deed) (const SortieDeed *deed);

  /* Carries out one of the game's own deeds that befall a pilot. */
  void (*befall) (const SortieDeed *deed, SortiePilot *pilot);

  /* For a weapon of the right class. It does not ask whose turn it is. */
  SortieReason (*check_weapon) (const SortiePilot *pilot,
                                const SortieEnemy *enemy,
                                const SortieWeaponCard *weapon);

  /* Follows a kill, and sees to the enemy's counter. @by is a pilot or an asset. */
  void (*credit_kill) (SortieCampaign *campaign,
                       SortieRef by,
                       SortieEnemy *enemy,
                       SortieTable *table);
} SortieLeaderRules;

static inline const SortieLeaderRules *
sortie_campaign_get_rules (const SortieCampaign *campaign)
{
  return (const SortieLeaderRules *)campaign->game->rules;
}

extern const SortieKind *const sortie_leader_vocabularies[];

gboolean sortie_leader_has_length (const SortieCard *scenario, int length);
SortieScore sortie_leader_get_score (const SortieGame *game);

/* Lays out the sheet, and fills the decks and cups. */
void sortie_campaign_begin (SortieCampaign *campaign);

/* The members of a game's SortieRules that all Leader games have alike. */
#define SORTIE_LEADER_RULES                                                                        \
  .vocabularies = sortie_leader_vocabularies, .scenarios = &sortie_sheets,                         \
  .lengths = &sortie_lengths, .options = &sortie_options, .results = &sortie_grades,               \
  .questions = &sortie_questions, .verbs = &sortie_verbs, .reasons = &sortie_reasons,              \
  .events = &sortie_events, .rolls = &sortie_rolls, .steps = &sortie_steps,                        \
  .has_length = sortie_leader_has_length, .get_score = sortie_leader_get_score

G_END_DECLS
