#include <glib/gi18n.h>

#include "cli/text.h"
#include "leader/campaign.h"
#include "report/report.h"

static const char *
name_word (const SortieKind *vocabulary, guint value)
{
  return sortie_report_name (sortie_ref_word (vocabulary, (int)value));
}

static const char *
name_card (gconstpointer card)
{
  return sortie_report_name (sortie_ref_card (card));
}

static void
add_name (GString *line, const char *name)
{
  sortie_line_add (line, g_strdup (name));
}

static void
add_figure (GString *line, const char *label, int figure)
{
  /* Translators: A label and its figure, such as “Stress: 2”. */
  sortie_line_add (line, g_strdup_printf (_ ("%1$s: %2$d"), label, figure));
}

/* A line that begins with the id which actions use, and then the name. */
static GString *
start_line (SortieRef ref)
{
  SortieRefId id = sortie_ref_get_id (ref);
  GString *line = g_string_new (NULL);

  g_string_printf (line, "[%s] %s", id.text, sortie_report_name (ref));

  return line;
}

static void
end_line (int depth, GString *line)
{
  sortie_print_line (depth, g_string_free (line, FALSE));
}

static void
print_standing (const SortieCampaign *campaign)
{
  const SortieDuration *duration = sortie_campaign_get_duration (campaign);
  GString *title = g_string_new (name_card (campaign->game->scenario));
  GString *stocks = g_string_new (NULL);
  GString *tracks = g_string_new (NULL);

  add_name (title, sortie_report_name (campaign->game->length));

  if (campaign->day > 0)
    sortie_line_add (title,
                     g_strdup_printf (_ ("Day %1$d of %2$d"), campaign->day, duration->days));

  add_name (title, name_word (&sortie_phases, campaign->phase));
  end_line (0, title);

  add_figure (stocks, name_word (&sortie_stocks, SORTIE_STOCK_SO), campaign->so);
  add_figure (stocks, name_word (&sortie_stocks, SORTIE_STOCK_VP), campaign->vp);

  for (SortieGrade grade = SORTIE_GRADE_GREAT; grade < SORTIE_GRADE_DISMAL; grade++)
    /* Translators: An evaluation and the victory points that it takes, such as “Great from 9”. */
    sortie_line_add (stocks,
                     g_strdup_printf (_ ("%1$s from %2$d"), name_word (&sortie_grades, grade),
                                      duration->thresholds[grade]));

  end_line (0, stocks);

  add_figure (tracks, name_word (&sortie_tracks, SORTIE_TRACK_RECON), campaign->tracks[SORTIE_TRACK_RECON]);
  add_figure (tracks, name_word (&sortie_tracks, SORTIE_TRACK_INTEL), campaign->tracks[SORTIE_TRACK_INTEL]);
  add_figure (tracks, name_word (&sortie_stocks, SORTIE_STOCK_CREWS), campaign->squadron->n_crews);
  add_figure (tracks, name_word (&sortie_stocks, SORTIE_STOCK_SAKE), campaign->sake);
  add_figure (tracks, name_word (&sortie_stocks, SORTIE_STOCK_REINFORCEMENTS),
              campaign->reinforcements);
  end_line (0, tracks);
}

static void
print_target (const SortieCampaign *campaign, const SortieTarget *target)
{
  const SortieTargetCard *card = target->card;
  GString *line = start_line (sortie_ref_card (card));

  if (target->order != SORTIE_ORDER_NONE)
    add_name (line, name_word (&sortie_orders, target->order));

  if (card->hits > 0)
    add_figure (line, _ ("Hits"), card->hits);
  else
    add_figure (line, name_word (&sortie_objectives, card->objective), card->n_objectives);

  add_figure (line, name_word (&sortie_stocks, SORTIE_STOCK_VP), card->vp);
  add_figure (line, _ ("Aircraft"), card->max_aircraft);
  add_figure (line, _ ("Stress"),
              sortie_sheet_get_stress (sortie_campaign_get_sheet (campaign), card));

  for (int trait = 0; trait < sortie_target_traits.n_terms; trait++)
    if (sortie_flags_have (card->traits, trait))
      add_name (line, name_word (&sortie_target_traits, trait));

  end_line (1, line);
}

static void
add_fitness (GString *line, const SortiePilot *pilot)
{
  add_name (line, name_word (&sortie_conditions, sortie_pilot_get_condition (pilot)));
  add_figure (line, _ ("Stress"), pilot->stress);

  if (pilot->maintenance > 0)
    add_figure (line, name_word (&sortie_wears, SORTIE_WEAR_MAINTENANCE), pilot->maintenance);
  if (pilot->minor_damage)
    add_name (line, name_word (&sortie_wears, SORTIE_WEAR_MINOR_DAMAGE));
  if (pilot->damaged)
    add_name (line, name_word (&sortie_wears, SORTIE_WEAR_DAMAGED));
}

static void
add_load (GString *line, const SortiePilot *pilot)
{
  for (int i = 0; i < pilot->flight.n_weapons; i++)
    if (sortie_pilot_is_first_weapon (pilot, i))
      sortie_line_add (line,
                       /* Translators: How many of a weapon, such as “2 × 60 kg bomb”. */
                       g_strdup_printf (_ ("%1$d × %2$s"),
                                        sortie_pilot_count_weapon (pilot, pilot->flight.weapons[i]),
                                        name_card (pilot->flight.weapons[i])));
}

static void
print_pilot (const SortiePilot *pilot)
{
  GString *line = start_line (sortie_pilot_ref (pilot));

  add_name (line, name_card (pilot->card->aircraft));
  add_name (line, name_word (&sortie_ranks, pilot->rank));

  if (pilot->standing != SORTIE_STANDING_READY)
    add_name (line, name_word (&sortie_standings, pilot->standing));

  if (sortie_pilot_is_alive (pilot))
    {
      add_fitness (line, pilot);
      add_figure (line, _ ("XP"), pilot->xp);
    }

  if (pilot->victories > 0)
    add_figure (line, _ ("Victories"), pilot->victories);

  for (int i = 0; i < pilot->n_skills; i++)
    add_name (line, name_card (pilot->skills[i]));

  if (pilot->flight.duty != SORTIE_DUTY_NONE)
    add_name (line, name_word (&sortie_duties, pilot->flight.duty));

  add_load (line, pilot);
  end_line (1, line);
}

static GString *
describe_aircraft (const SortieMission *mission, const SortiePilot *pilot)
{
  const SortieEnemy *foe = sortie_mission_get_foe (mission, pilot);
  GString *line = start_line (sortie_pilot_ref (pilot));

  add_name (line, name_word (&sortie_altitudes, pilot->flight.altitude));

  if (foe != NULL)
    {
      SortieRefId id = sortie_ref_get_id (sortie_mission_ref_enemy (mission, foe));

      sortie_line_add (line, g_strdup_printf ("%s [%s]",
                                              name_word (&sortie_positions, pilot->flight.position),
                                              id.text));
    }

  return line;
}

static GString *
describe_enemy (const SortieMission *mission, const SortieEnemy *enemy)
{
  const SortieSiteCard *site = sortie_enemy_as_site (enemy);
  const SortieBanditCard *bandit = sortie_enemy_as_bandit (enemy);
  const SortieBomberCard *bomber = sortie_enemy_as_bomber (enemy);
  GString *line = start_line (sortie_mission_ref_enemy (mission, enemy));

  if (site != NULL && site->n_numbers > 0)
    {
      sortie_line_add (line, sortie_report_numbers (site->numbers, site->n_numbers));
      add_figure (line, _ ("Range"), site->range);
    }
  else if (bandit != NULL)
    {
      add_name (line, name_word (&sortie_ranks, bandit->rank));
      sortie_line_add (line, sortie_report_numbers (bandit->numbers, bandit->n_numbers));
    }
  else if (bomber != NULL)
    {
      add_name (line, name_word (&sortie_altitudes, bomber->altitude));
      sortie_line_add (line, sortie_report_numbers (bomber->numbers, bomber->n_numbers));
    }

  if (enemy->objective)
    add_name (line, _ ("Objective"));

  return line;
}

static void
print_area (const SortieCampaign *campaign, SortieArea area)
{
  const SortieMission *mission = campaign->mission;
  g_autoptr (GPtrArray) lines = g_ptr_array_new ();

  SORTIE_EACH_FLYING (pilot, campaign)
    if (mission->turn > 0 && pilot->flight.area == area)
      g_ptr_array_add (lines, describe_aircraft (mission, pilot));

  SORTIE_EACH_ENEMY (enemy, mission)
    if (enemy->area == area)
      g_ptr_array_add (lines, describe_enemy (mission, enemy));

  if (lines->len > 0)
    end_line (1, start_line (sortie_area_ref (area)));

  for (guint i = 0; i < lines->len; i++)
    end_line (2, lines->pdata[i]);
}

static void
print_mission (const SortieCampaign *campaign)
{
  const SortieMission *mission = campaign->mission;
  GString *title = g_string_new (name_word (&sortie_orders, mission->order));
  int needed = sortie_mission_get_hits_needed (mission);

  add_name (title, name_card (mission->target));

  if (mission->turn > 0)
    sortie_line_add (title, g_strdup_printf (_ ("Turn %1$d of %2$d"), mission->turn,
                                             sortie_mission_get_turns (mission)));
  if (needed > 0)
    sortie_line_add (title, g_strdup_printf (_ ("Hits: %1$d of %2$d"), mission->hits, needed));
  if (mission->destroyed)
    add_name (title, _ ("Destroyed"));

  g_print ("\n");
  end_line (0, title);

  for (SortieArea area = SORTIE_AREA_CENTER; area < SORTIE_N_INNER_AREAS; area++)
    print_area (campaign, area);
}

void
sortie_print_campaign (const SortieGame *game)
{
  const SortieCampaign *campaign = sortie_campaign_of (game);

  print_standing (campaign);

  if (campaign->n_targets > 0)
    g_print ("\n%s\n", _ ("Targets"));

  SORTIE_EACH_TARGET (target, campaign)
    print_target (campaign, target);

  if (campaign->squadron->n_pilots > 0)
    g_print ("\n%s\n", _ ("Pilots"));

  SORTIE_EACH_PILOT (pilot, campaign)
    print_pilot (pilot);

  if (campaign->mission->target != NULL)
    print_mission (campaign);
}
