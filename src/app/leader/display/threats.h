/* What could fire at an aircraft, by the rules of the game in play. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

/* Whether the game is one of the radar age: it has stand-off areas, its aircraft choose an altitude
 * with each move, and its board is drawn as a scope. */
static inline gboolean
sortie_campaign_has_radar (const SortieCampaign *campaign)
{
  return sortie_rules_have (campaign->game->rules, SORTIE_FULCRUM_MARK);
}

typedef struct
{
  SortieRef enemies[SORTIE_MAX_ENEMIES];
  double risks[SORTIE_MAX_ENEMIES]; /* of damage or loss from each; negative if unknown */
  int n_enemies;
} SortieThreats;

/* Whether @enemy could fire at an aircraft there; for a bogey, whether it would react. @pilot (may
 * be NULL) brings his own jamming along. */
gboolean sortie_threat_reaches (const SortieCampaign *campaign,
                                const SortieEnemy *enemy,
                                const SortiePilot *pilot,
                                SortieArea area,
                                SortieAltitude altitude);

/* Whether a site has the range for @area, but is kept from it by its angle of attack. */
gboolean sortie_threat_is_masked (const SortieEnemy *enemy, SortieArea area);

SortieThreats
sortie_threats_list (const SortiePilot *pilot, SortieArea area, SortieAltitude altitude);

/* The same for where a move or placing leads. */
SortieThreats sortie_threats_list_after (const SortieCampaign *campaign,
                                         const SortieAction *action);

/* "no threat", or "2 threats". */
char *sortie_threats_count_in_words (int n_threats);

/* Each kind once, with its risk: "2 × Hawk 30% · F-4 50%". */
char *sortie_threats_name (const SortieThreats *threats);

static inline gboolean
sortie_action_moves_pilot (const SortieAction *action)
{
  return sortie_ref_is (action->subject, &sortie_pilot_cards)
         && sortie_ref_is (action->object, &sortie_areas);
}

G_END_DECLS
