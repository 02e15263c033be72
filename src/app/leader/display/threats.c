#include "app/leader/display/threats.h"

#include <glib/gi18n.h>

#include "app/leader/card-text.h"
#include "app/stakes.h"
#include "fulcrum/reach.h"
#include "fulcrum/rolls.h"
#include "report/report.h"
#include "zero/reach.h"

gboolean
sortie_threat_reaches (const SortieCampaign *campaign,
                       const SortieEnemy *enemy,
                       const SortiePilot *pilot,
                       SortieArea area,
                       SortieAltitude altitude)
{
  if (!sortie_campaign_has_radar (campaign))
    return sortie_zero_enemy_reaches (enemy, area, altitude);
  if (sortie_enemy_is_bogey (enemy))
    return sortie_fulcrum_bogey_stirs (campaign->mission, enemy, area);

  guint cover = sortie_fulcrum_get_cover (campaign, area)
                | (pilot != NULL ? sortie_fulcrum_get_jamming (pilot) : 0);

  return sortie_fulcrum_enemy_reaches_under (campaign->mission, enemy, area, altitude, cover);
}

gboolean
sortie_threat_is_masked (const SortieEnemy *enemy, SortieArea area)
{
  return enemy->angle != NULL
         && sortie_area_distance (enemy->area, area) <= sortie_enemy_as_site (enemy)->range
         && !sortie_fulcrum_enemy_sees (enemy, area, SORTIE_ALTITUDE_HIGH);
}

/* What a bogey is, or how a dogfight will stand, cannot be told beforehand. */
static double
get_risk (const SortieEnemy *enemy, const SortiePilot *pilot, SortieArea area)
{
  SortieOdds odds = { 0 };
  SortieRoll roll;

  if (!sortie_campaign_has_radar (pilot->campaign) || sortie_enemy_is_bogey (enemy))
    return -1;

  sortie_fulcrum_enemy_roll_at (&roll, enemy, pilot, area);
  sortie_odds_add_roll (&odds, &roll);

  return sortie_odds_of_harm (&odds);
}

SortieThreats
sortie_threats_list (const SortiePilot *pilot, SortieArea area, SortieAltitude altitude)
{
  const SortieMission *mission = pilot->campaign->mission;
  SortieThreats threats = { 0 };

  SORTIE_EACH_ENEMY (enemy, mission)
    if (sortie_threat_reaches (pilot->campaign, enemy, pilot, area, altitude))
      {
        threats.risks[threats.n_enemies] = get_risk (enemy, pilot, area);
        threats.enemies[threats.n_enemies++] = sortie_mission_ref_enemy (mission, enemy);
      }

  return threats;
}

SortieThreats
sortie_threats_list_after (const SortieCampaign *campaign, const SortieAction *action)
{
  const SortiePilot *pilot = sortie_campaign_find_pilot (campaign, action->subject);
  SortieAltitude altitude = sortie_ref_is (action->detail, &sortie_altitudes)
                                ? (SortieAltitude)sortie_ref_get_value (action->detail)
                                : pilot->flight.altitude;

  return sortie_threats_list (pilot, sortie_ref_get_value (action->object), altitude);
}

char *
sortie_threats_count_in_words (int n_threats)
{
  return n_threats == 0
             ? g_strdup (_ ("no threat"))
             : g_strdup_printf (ngettext ("%d threat", "%d threats", (gulong)n_threats), n_threats);
}

static char *
name_threat (SortieRef enemy, int count, double risk)
{
  const char *name = sortie_report_name (enemy);
  g_autofree char *counted = count > 1 ? g_strdup_printf ("%d × %s", count, name) : g_strdup (name);
  g_autofree char *chance = risk >= 0 ? sortie_report_chance (risk) : NULL;

  /* Translators: an enemy, and its chance to do damage: "Hawk (30%)". */
  return chance != NULL ? g_strdup_printf (C_ ("threat", "%1$s (%2$s)"), counted, chance)
                        : g_steal_pointer (&counted);
}

char *
sortie_threats_name (const SortieThreats *threats)
{
  const SortieTerm *cards[SORTIE_MAX_ENEMIES];
  int n_cards = threats->n_enemies;
  GString *line = g_string_new (NULL);

  for (int i = 0; i < n_cards; i++)
    cards[i] = threats->enemies[i].term;

  for (int i = 0; i < n_cards; i++)
    if (sortie_cards_index (cards, n_cards, cards[i]) == i)
      sortie_text_append (line, name_threat (threats->enemies[i],
                                             sortie_cards_count (cards, n_cards, cards[i]),
                                             threats->risks[i]));

  return g_string_free (line, FALSE);
}
