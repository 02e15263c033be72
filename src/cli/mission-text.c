#include <glib/gi18n.h>

#include "cli/lines.h"
#include "cli/text.h"
#include "fulcrum/reach.h"
#include "report/cards.h"
#include "report/report.h"

static GString *
describe_aircraft (const SortieMission *mission, const SortiePilot *pilot)
{
  const SortieEnemy *foe = sortie_mission_get_foe (mission, pilot);
  GString *line = sortie_line_start (sortie_pilot_ref (pilot));

  sortie_line_add_word (line, &sortie_altitudes, pilot->flight.altitude);
  sortie_line_add_text (line, sortie_pilot_is_fast (pilot) ? _ ("Fast") : _ ("Slow"));
  if (sortie_pilot_get_awareness (pilot) > 0)
    sortie_line_add_figure (line, _ ("Awareness"), sortie_pilot_get_awareness (pilot));
  sortie_line_add_words (line, &sortie_techniques, pilot->flight.techniques);

  if (foe != NULL)
    {
      SortieRefId id = sortie_ref_get_id (sortie_mission_ref_enemy (mission, foe));

      sortie_line_add (
          line,
          g_strdup_printf ("%s [%s]", sortie_name_word (&sortie_positions, pilot->flight.position),
                           id.text));
    }

  return line;
}

/* The inner areas that the site's angle of attack leaves in view. */
static void
add_angle (GString *line, const SortieEnemy *site)
{
  g_autoptr (GString) areas = g_string_new (NULL);

  for (SortieArea area = SORTIE_AREA_CENTER; area < SORTIE_N_INNER_AREAS; area++)
    if (sortie_fulcrum_enemy_sees (site, area, SORTIE_ALTITUDE_HIGH))
      g_string_append_printf (areas, "%s%s", areas->len > 0 ? ", " : "",
                              sortie_areas.terms[area].id);

  /* Translators: %s is a list of the ids of areas. */
  sortie_line_add (line, g_strdup_printf (_ ("Sees: %s"), areas->str));
}

static void
add_bandit (GString *line, const SortieBanditCard *bandit)
{
  /* A fighter of the gun age has a pilot of some rank; a jet has a range. */
  if (bandit->fighter != NULL)
    sortie_line_add_word (line, &sortie_ranks, bandit->rank);
  if (bandit->n_numbers > 0)
    sortie_line_add (line, sortie_report_numbers (bandit->numbers, bandit->n_numbers));
  if (bandit->n_numbers > 0 && bandit->fighter == NULL)
    sortie_line_add_figure (line, _ ("Range"), bandit->range);
}

static GString *
describe_enemy (const SortieMission *mission, const SortieEnemy *enemy)
{
  const SortieSiteCard *site = sortie_enemy_as_site (enemy);
  const SortieBanditCard *bandit = sortie_enemy_as_bandit (enemy);
  const SortieBomberCard *bomber = sortie_enemy_as_bomber (enemy);
  const SortieThreat *threat = sortie_enemy_get_threat (enemy);
  GString *line = sortie_line_start (sortie_mission_ref_enemy (mission, enemy));

  if (site != NULL && site->n_numbers > 0)
    {
      sortie_line_add (line, sortie_report_numbers (site->numbers, site->n_numbers));
      sortie_line_add_figure (line, _ ("Range"), site->range);
      sortie_line_add_words (line, &sortie_altitudes, site->altitudes);
    }
  else if (bandit != NULL)
    add_bandit (line, bandit);
  else if (bomber != NULL)
    {
      sortie_line_add_word (line, &sortie_altitudes, bomber->altitude);
      sortie_line_add (line, sortie_report_numbers (bomber->numbers, bomber->n_numbers));
    }

  if (threat != NULL)
    sortie_line_add_words (line, &sortie_enemy_traits, threat->traits);
  if (enemy->objective)
    sortie_line_add_text (line, _ ("Objective"));
  if (enemy->controlled)
    sortie_line_add_text (line, _ ("Controlled"));
  if (enemy->escort != NULL)
    sortie_line_add (line,
                     g_strdup_printf (_ ("Escorted by %s"), sortie_name_card (enemy->escort)));
  if (enemy->angle != NULL)
    add_angle (line, enemy);

  return line;
}

static void
print_area (const SortieCampaign *campaign, SortieArea area)
{
  const SortieMission *mission = campaign->mission;
  g_autoptr (GPtrArray) lines = g_ptr_array_new ();

  SORTIE_EACH_FLYING (pilot, campaign)
    if (campaign->phase >= SORTIE_PHASE_ARRIVAL && pilot->flight.area == area)
      g_ptr_array_add (lines, describe_aircraft (mission, pilot));

  SORTIE_EACH_ENEMY (enemy, mission)
    if (enemy->area == area)
      g_ptr_array_add (lines, describe_enemy (mission, enemy));

  if (lines->len > 0)
    sortie_line_end (1, sortie_line_start (sortie_area_ref (area)));

  for (guint i = 0; i < lines->len; i++)
    sortie_line_end (2, lines->pdata[i]);
}

static void
print_support (const SortieMission *mission)
{
  for (const SortieAsset *asset = mission->assets; asset < mission->assets + mission->n_assets;
       asset++)
    {
      GString *line = sortie_line_start (sortie_ref_card (asset->card));
      int attacks = sortie_asset_get_level (asset->card, asset->rank)->attacks;

      sortie_line_add_word (line, &sortie_ranks, asset->rank);
      if (attacks > 0)
        sortie_line_add_figure (line, _ ("Attacks left"), attacks - asset->attacks_made);
      sortie_line_end (1, line);
    }

  for (int i = 0; i < mission->n_nukes; i++)
    /* Translators: %s is a nuclear bomb. */
    sortie_print_line (1, g_strdup_printf (_ ("Falling on the center: %s"),
                                           sortie_name_card (mission->nukes[i].weapon)));
}

void
sortie_print_mission (const SortieCampaign *campaign)
{
  const SortieMission *mission = campaign->mission;
  GString *title = g_string_new (sortie_name_word (&sortie_orders, mission->order));
  int needed = sortie_mission_get_hits_needed (mission);
  int objectives = sortie_mission_count_objectives (mission);

  sortie_line_add_text (title, sortie_name_card (mission->target));

  if (mission->turn > 0)
    sortie_line_add (title, sortie_report_turn (mission->turn, sortie_mission_get_turns (mission)));
  if (needed > 0)
    sortie_line_add (title, g_strdup_printf (_ ("Hits: %1$d of %2$d"), mission->hits, needed));
  if (objectives > 0)
    sortie_line_add_figure (title, _ ("Objectives"), objectives);
  if (mission->tactic != SORTIE_TACTIC_NONE)
    sortie_line_add_word (title, &sortie_tactics, mission->tactic);
  if (mission->destroyed)
    sortie_line_add_text (title, sortie_campaign_get_sheet (campaign)->interceptor
                                     ? _ ("Order carried out")
                                     : _ ("Destroyed"));

  g_print ("\n");
  sortie_line_end (0, title);
  print_support (mission);

  for (SortieArea area = SORTIE_AREA_CENTER; area < SORTIE_N_AREAS; area++)
    print_area (campaign, area);
}
