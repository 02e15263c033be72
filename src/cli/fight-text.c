/* The position of a game of Mustangs, as text. */
#include <glib/gi18n.h>

#include "cli/lines.h"
#include "cli/text.h"
#include "mustangs/campaign.h"
#include "mustangs/flight.h"
#include "mustangs/view.h"

static GString *
start_line (SortieRef ref)
{
  SortieRefId id = sortie_ref_get_id (ref);
  g_autofree char *name = sortie_report_numbered_name (ref);
  GString *line = g_string_new (NULL);

  g_string_printf (line, "[%s] %s", id.text, name);

  return line;
}

static void
print_heading (const SortieGame *game)
{
  const MustangsFight *fight = mustangs_fight_of (game);
  GString *line = g_string_new (sortie_name_card (game->scenario));

  if (fight->turn > 0)
    sortie_line_add (line,
                     g_strdup_printf (_ ("Turn %1$d of %2$d"), fight->turn, MUSTANGS_N_TURNS));
  if (fight->impulse > 0)
    sortie_line_add (line, g_strdup_printf (_ ("Impulse %d"), fight->impulse));

  sortie_line_add_word (line, &mustangs_phases, fight->phase);
  /* Translators: %s is the side or player that holds it. */
  sortie_line_add (line, g_strdup_printf (_ ("Sequence marker: %s"),
                                          sortie_name_word (&mustangs_seats,
                                                            mustangs_fight_get_holder (fight))));

  if (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_SUN) && fight->turn > 0)
    /* Translators: %s is a direction, such as “North”. */
    sortie_line_add (
        line, g_strdup_printf (_ ("Sun: %s"), sortie_name_word (&mustangs_directions, fight->sun)));

  sortie_line_end (0, line);

  if (fight->rules == 0)
    return;

  line = g_string_new (NULL);
  sortie_line_add_words (line, &mustangs_options, fight->rules);
  sortie_line_end (0, line);
}

static void
print_campaign (const SortieGame *game, MustangsSeat seat)
{
  const MustangsFight *fight = mustangs_fight_of (game);
  const MustangsCampaign *campaign = fight->campaign;
  gboolean open =
      !mustangs_fight_has_rule (fight, MUSTANGS_OPTION_UMPIRE) || sortie_game_is_over (game);
  GString *line = g_string_new (NULL);

  g_string_printf (line, _ ("Day %1$d of %2$d"), campaign->day,
                   mustangs_campaign_count_days (game));
  sortie_line_add_figure (line, _ ("Allied points"), campaign->allied_points);
  sortie_line_add_figure (line, _ ("Axis points"), campaign->axis_points);
  g_print ("\n");
  sortie_line_end (0, line);

  for (int i = 0; i < campaign->n_lines; i++)
    {
      const MustangsLogLine *entry = &campaign->lines[i];

      if (!open && entry->fighter->side != mustangs_seat_get_side (seat))
        continue;

      line = start_line (mustangs_campaign_pilot_ref (campaign, i + 1));
      sortie_line_add_word (line, &mustangs_qualities, entry->quality);
      sortie_line_add_word (line, &mustangs_readinesses, entry->pilot);
      sortie_line_add_figure (line, _ ("Missions"), entry->missions);
      sortie_line_add_figure (line, _ ("Kills"), entry->kills);
      sortie_line_add_text (line, sortie_name_card (entry->fighter));
      sortie_line_add_word (line, &mustangs_readinesses, entry->aircraft);

      if (entry->assignment > 0)
        sortie_line_add_figure (line, _ ("Assigned to mission"), entry->assignment);

      sortie_line_end (1, line);
    }
}

/* A unit's number and heading; a star for several. */
static void
add_hex (GString *row, const MustangsFight *fight, int q, int northing)
{
  static const char *const arrows[] = { "↑", "↗", "↘", "↓", "↙", "↖" };
  const MustangsUnit *found = NULL;
  int count = 0;

  MUSTANGS_EACH_FLYING (unit, fight)
    if (unit->hex.q == q && mustangs_hex_get_northing (unit->hex) == northing)
      {
        found = unit;
        count++;
      }

  if (count == 1)
    g_string_append_printf (row, "%2d%s ", found->number, arrows[found->facing]);
  else if (count > 1)
    g_string_append (row, " *  ");
  else
    g_string_append (row, (q + northing) % 2 == 0 ? " ·  " : "    ");
}

/* North is up. A column of hexes takes every other line, so that its neighbors fit between. */
static void
print_map (const MustangsFight *fight)
{
  int west = G_MAXINT;
  int east = G_MININT;
  int south = G_MAXINT;
  int north = G_MININT;

  MUSTANGS_EACH_FLYING (unit, fight)
    {
      west = MIN (west, unit->hex.q - 2);
      east = MAX (east, unit->hex.q + 2);
      south = MIN (south, mustangs_hex_get_northing (unit->hex) - 1);
      north = MAX (north, mustangs_hex_get_northing (unit->hex) + 1);
    }

  if (west <= east)
    g_print ("\n");

  for (int northing = north; northing >= south; northing--)
    {
      GString *row = g_string_new (NULL);

      for (int q = west; q <= east; q++)
        add_hex (row, fight, q, northing);

      sortie_print_line (1, g_strchomp (g_string_free (row, FALSE)));
    }
}

static void
print_flight (const MustangsUnit *unit)
{
  GString *line = g_string_new (NULL);

  sortie_line_add (line, sortie_report_hex (unit->hex.q, unit->hex.r));
  sortie_line_add_word (line, &mustangs_directions, unit->facing);
  sortie_line_add_figure (line, _ ("Altitude"), unit->altitude);
  sortie_line_add_figure (line, _ ("Speed"), unit->speed);

  if (unit->maneuver != MUSTANGS_UNMARKED)
    {
      MustangsUnit ghost = mustangs_unit_get_ghost (unit);
      g_autofree char *end = sortie_report_hex (ghost.hex.q, ghost.hex.r);

      /* Translators: a maneuver, and a hex. */
      sortie_line_add (
          line, g_strdup_printf (_ ("%1$s, ending at %2$s"),
                                 sortie_name_word (&mustangs_maneuvers, unit->maneuver), end));
    }

  sortie_line_end (2, line);
}

static void
add_condition (GString *line, const MustangsFight *fight, const MustangsUnit *unit)
{
  if (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_PILOT_QUALITY))
    sortie_line_add_word (line, &mustangs_qualities, unit->quality);
  if (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_AMMUNITION))
    sortie_line_add_figure (line, _ ("Ammunition"), unit->fighter->ammunition - unit->shots);

  sortie_line_add_figure (line, _ ("Hits"), unit->hits);

  for (int part = 0; part < MUSTANGS_N_PARTS; part++)
    if (unit->damage[part] > 0)
      sortie_line_add_figure (line, sortie_name_word (&mustangs_parts, part), unit->damage[part]);

  if (unit->fires > 0)
    sortie_line_add_figure (line, _ ("Fires"), unit->fires);
}

static void
print_unit (const SortieGame *game, MustangsSeat seat, const MustangsUnit *unit)
{
  const MustangsFight *fight = mustangs_fight_of (game);
  GString *line = start_line (mustangs_unit_ref (unit));

  sortie_line_add_word (line, &mustangs_seats, unit->seat);
  sortie_line_add_figure (line, _ ("Guns"), unit->fighter->guns);
  sortie_line_add_figure (line, _ ("Defense"), unit->fighter->defense);

  if (mustangs_seat_knows_unit (game, seat, unit))
    add_condition (line, fight, unit);
  if (unit->status != MUSTANGS_STATUS_FLYING)
    sortie_line_add_word (line, &mustangs_statuses, unit->status);

  sortie_line_end (1, line);

  if (unit->status != MUSTANGS_STATUS_FLYING)
    return;

  print_flight (unit);

  MUSTANGS_EACH_FLYING (enemy, fight)
    if (unit->tallies & mustangs_fight_get_bit (fight, enemy))
      {
        g_autofree char *name = sortie_report_numbered_name (mustangs_unit_ref (enemy));

        /* Translators: %s is an enemy aircraft that the pilot has spotted. */
        sortie_print_line (2, g_strdup_printf (_ ("Tally on %s"), name));
      }
}

void
sortie_print_fight (const SortieGame *view, int seat)
{
  const MustangsFight *fight = mustangs_fight_of (view);

  print_heading (view);

  if (fight->campaign->day > 0)
    print_campaign (view, seat);

  print_map (fight);

  if (fight->n_units > 0)
    g_print ("\n");

  MUSTANGS_EACH_UNIT (unit, fight)
    print_unit (view, seat, unit);
}
