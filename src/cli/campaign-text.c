#include <glib/gi18n.h>

#include "cli/lines.h"
#include "cli/text.h"
#include "leader/duel.h"
#include "report/cards.h"
#include "report/report.h"

static void
print_standing (const SortieCampaign *campaign)
{
  const SortieDuration *duration = sortie_campaign_get_duration (campaign);
  GString *title = g_string_new (sortie_name_card (campaign->game->scenario));
  GString *stocks = g_string_new (NULL);

  if (sortie_campaign_is_duel (campaign))
    sortie_line_add_word (title, &sortie_sides, campaign->side);

  sortie_line_add_text (title, sortie_report_name (campaign->game->length));

  if (campaign->day > 0)
    sortie_line_add (title,
                     g_strdup_printf (_ ("Day %1$d of %2$d"), campaign->day, duration->days));

  sortie_line_add_word (title, &sortie_phases, campaign->phase);

  for (int i = 0; i < campaign->game->n_options; i++)
    sortie_line_add_text (title, sortie_report_name (campaign->game->options[i]));

  sortie_line_end (0, title);

  sortie_line_add_figure (stocks, sortie_name_word (&sortie_stocks, SORTIE_STOCK_SO), campaign->so);
  sortie_line_add_figure (stocks, sortie_name_word (&sortie_stocks, SORTIE_STOCK_VP), campaign->vp);

  for (SortieGrade grade = SORTIE_GRADE_GREAT; grade < SORTIE_GRADE_DISMAL; grade++)
    /* Translators: An evaluation and the victory points that it takes, such as “Great from 9”. */
    sortie_line_add (stocks, g_strdup_printf (_ ("%1$s from %2$d"),
                                              sortie_name_word (&sortie_grades, grade),
                                              duration->thresholds[grade]));

  sortie_line_end (0, stocks);
}

static void
print_stores (const SortieCampaign *campaign)
{
  GString *line = g_string_new (NULL);

  sortie_line_add_figure (line, sortie_name_word (&sortie_stocks, SORTIE_STOCK_CREWS),
                          campaign->squadron->n_crews);
  sortie_line_add_figure (line, sortie_name_word (&sortie_stocks, SORTIE_STOCK_SAKE),
                          campaign->sake);
  sortie_line_add_figure (line, sortie_name_word (&sortie_stocks, SORTIE_STOCK_REINFORCEMENTS),
                          campaign->reinforcements);
  sortie_line_end (0, line);
}

static void
print_track (const SortieCampaign *campaign, SortieTrack track)
{
  const SortieSheet *sheet = sortie_campaign_get_sheet (campaign);
  g_autofree char *gain = sortie_report_signed (campaign->gains[track]);
  GString *line = g_string_new (NULL);

  /* Translators: A track, the space that its counter reads, and how many it has. */
  g_string_printf (line, _ ("%1$s: space %2$d of %3$d"), sortie_name_word (&sortie_tracks, track),
                   campaign->tracks[track] + 1, sortie_sheet_count_spaces (sheet, track));

  if (campaign->gains[track] != 0)
    /* Translators: %s is a track’s coming move, such as “+2”. */
    sortie_line_add (line, g_strdup_printf (_ ("%s tonight"), gain));

  sortie_line_add (line, sortie_report_space (sheet, track, campaign->tracks[track]));
  sortie_line_end (0, line);
}

static void
print_zampolit (const SortieZampolitCard *card)
{
  GString *line = sortie_line_start (sortie_ref_card (card));

  sortie_line_add (line, sortie_report_zampolit (card));
  g_print ("\n%s\n", _ ("Today’s Zampolit card"));
  sortie_line_end (1, line);
}

static void
print_target (const SortieCampaign *campaign, const SortieTarget *target)
{
  const SortieTargetCard *card = target->card;
  GString *line = sortie_line_start (sortie_ref_card (card));

  if (target->order != SORTIE_ORDER_NONE)
    sortie_line_add_word (line, &sortie_orders, target->order);

  if (card->hits > 0)
    sortie_line_add_figure (line, _ ("Hits"), card->hits);
  if (card->n_objectives > 0)
    sortie_line_add_figure (line, _ ("Objectives"), card->n_objectives);

  sortie_line_add_figure (line, sortie_name_word (&sortie_stocks, SORTIE_STOCK_VP), card->vp);
  sortie_line_add_figure (line, _ ("Aircraft"), card->max_aircraft);
  sortie_line_add_figure (line, _ ("Stress"),
                          sortie_sheet_get_stress (sortie_campaign_get_sheet (campaign), card));

  sortie_line_add_words (line, &sortie_target_traits, card->traits);
  sortie_line_end (1, line);
}

static void
add_fitness (GString *line, const SortiePilot *pilot)
{
  sortie_line_add_word (line, &sortie_conditions, sortie_pilot_get_condition (pilot));
  sortie_line_add_figure (line, _ ("Stress"), pilot->stress);

  if (pilot->maintenance > 0)
    sortie_line_add_figure (line, sortie_name_word (&sortie_wears, SORTIE_WEAR_MAINTENANCE),
                            pilot->maintenance);
  if (pilot->minor_damage)
    sortie_line_add_word (line, &sortie_wears, SORTIE_WEAR_MINOR_DAMAGE);
  if (pilot->damaged)
    sortie_line_add_word (line, &sortie_wears, SORTIE_WEAR_DAMAGED);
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
                                        sortie_name_card (pilot->flight.weapons[i])));
}

static void
print_pilot (const SortiePilot *pilot)
{
  GString *line = sortie_line_start (sortie_pilot_ref (pilot));

  sortie_line_add_text (line, sortie_name_card (pilot->card->aircraft));
  sortie_line_add_word (line, &sortie_ranks, pilot->rank);

  if (pilot->office != SORTIE_OFFICE_NONE)
    sortie_line_add_word (line, &sortie_offices, pilot->office);
  if (pilot->flight.leads)
    sortie_line_add_word (line, &sortie_offices, SORTIE_OFFICE_FLIGHT_LEADER);
  if (pilot->grounded)
    sortie_line_add_text (line, _ ("Grounded"));
  if (pilot->standing != SORTIE_STANDING_READY)
    sortie_line_add_word (line, &sortie_standings, pilot->standing);

  if (sortie_pilot_is_alive (pilot))
    {
      add_fitness (line, pilot);
      sortie_line_add_figure (line, _ ("XP"), pilot->xp);
    }

  if (pilot->victories > 0)
    sortie_line_add_figure (line, _ ("Victories"), pilot->victories);

  for (int i = 0; i < sortie_pilot_get_level (pilot)->n_skills; i++)
    sortie_line_add_text (line, sortie_name_card (sortie_pilot_get_level (pilot)->skills[i]));
  for (int i = 0; i < pilot->n_skills; i++)
    sortie_line_add_text (line, sortie_name_card (pilot->skills[i]));

  if (pilot->flight.duty != SORTIE_DUTY_NONE)
    sortie_line_add_word (line, &sortie_duties, pilot->flight.duty);

  add_load (line, pilot);
  sortie_line_end (1, line);
}

static void
print_side (const SortieCampaign *campaign)
{
  const SortieGame *game = campaign->game;

  print_standing (campaign);

  if (sortie_rules_have (game->rules, sortie_stocks.terms[SORTIE_STOCK_CREWS].only))
    print_stores (campaign);

  for (SortieTrack track = 0; track < SORTIE_N_TRACKS; track++)
    if (sortie_sheet_count_spaces (sortie_campaign_get_sheet (campaign), track) > 0)
      print_track (campaign, track);

  if (campaign->zampolit != NULL)
    print_zampolit (campaign->zampolit);

  if (campaign->n_targets > 0)
    g_print ("\n%s\n", _ ("Targets"));

  SORTIE_EACH_TARGET (target, campaign)
    print_target (campaign, target);

  if (campaign->squadron->n_pilots > 0)
    g_print ("\n%s\n", _ ("Pilots"));

  SORTIE_EACH_PILOT (pilot, campaign)
    print_pilot (pilot);

  if (campaign->mission->target != NULL)
    sortie_print_mission (campaign);
}

/* The acting side comes last, next to the question. */
void
sortie_print_campaign (const SortieGame *game)
{
  const SortieCampaign *campaign = sortie_campaign_of (game);

  if (sortie_campaign_is_duel (campaign))
    {
      print_side (campaign->other);
      g_print ("\n");
    }

  print_side (campaign);
}
