/* Packs and positions that must be refused. */
#include "mustangs/drill.h"
#include "mustangs/mustangs.h"

static void
note_fault (const SortieCard *card, SortieSpan member, const char *message, gpointer faults)
{
  g_string_append_printf (faults, "%s: %s\n", card != NULL ? card->term.id : "", message);
}

RULE_TEST ("/mustangs/refusals/content")
{
  static const struct
  {
    const char *card;
    const char *fields;
    const char *fault;
  } rows[] = {
    { "p-51d", "dive-speed=4", "p-51d: The dive speed" },
    { "p-51h", "variant-of=me-262", "p-51h: A variant" },
    { "p-51b", "variant-of=p-51h", "p-51b: A variant" },
    { "charts", "impulse.3.speeds=4,6", "speed 1 moves in 0" },
    { "charts", "change.0.least=2", "cannot be above" },
    { "charts", "change.0.levels=0", "given twice" },
    { "charts", "red-radius=2", "red hexagon" },
    { "charts", "blue-radius=13", "must fit" },
    { "charts", "position.0.r=0", "own hex" },
    { "charts", "location.2.from=3", "start at 1 and rise" },
    { "charts", "location.2.part=crew", "once each" },
    { "charts", "quality.4.points=4", "average pilot" },
    { "charts", "quality.0.forbids=straight", "fly straight" },
    { "basic", "start=given", "basic: Units and given" },
    { "basic", "selection=given", "basic: Each side needs" },
    { "basic", "parts=2", "belong to a campaign" },
    { "campaign", "parts=0", "campaign: A campaign needs" },
    { "berlin-1944", "start=given unit.0.speed=0", "must start at a speed" },
  };

  EACH_ROW (row, rows)
    {
      g_autoptr (GString) faults = g_string_new (NULL);

      reset_drill ();
      sortie_mustangs.check_content (get_cards (), note_fault, faults);
      g_assert_cmpstr (faults->str, ==, "");
      reprint (row->card, row->fields);
      sortie_mustangs.check_content (get_cards (), note_fault, faults);

      if (strstr (faults->str, row->fault) == NULL)
        g_error ("“%s” gave “%s”", row->fields, faults->str);
    }
}

RULE_TEST ("/mustangs/refusals/positions")
{
  static const struct
  {
    const char *fields;
    const char *flaw;
  } rows[] = {
    { "", NULL },
    { "rules=umpire", "rules" },
    { "team.0.marker-player=1", "marker-player" },
    { "unit.1.number=1", "number" },
    { "unit.0.seat=axis", "seat" },
    { "unit.0.seat=allies-2", "seat" },
    { "unit.0.altitude=8", "altitude" },
    { "unit.2.speed=6", "speed" },
    { "unit.0.speed=1 unit.0.maneuver=half-loop", "speed" },
    { "unit.0.hexes-left=0", "maneuver" },
    { "unit.0.status=eliminated", "status" },
    { "unit.0.tallies=2", "tallies" },
    { "unit.0.quality=ace", "quality" },
    { "unit.0.fires=1", "damage" },
    { "unit.0.hits=4", "eliminated" },
    { "unit.0.last-hit-by=2", "last-hit-by" },
  };

  EACH_ROW (row, rows)
    {
      lay_out ("basic", "");
      set_fight ("%s", row->fields);
      g_assert_cmpstr (sortie_game_find_flaw (get_game ()), ==, row->flaw);
    }
}
