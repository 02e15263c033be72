#include "app/mustangs/record-sheet.h"

#include <glib/gi18n.h>

#include "app/card-icon.h"
#include "app/column.h"
#include "app/rule-popover.h"
#include "app/widgets.h"
#include "mustangs/flight.h"
#include "mustangs/mustangs.h"
#include "report/cards.h"
#include "report/report.h"

#define RULES_WIDTH 480

/* Frees @text. */
static void
attach (GtkGrid *grid, char *text, const char *css_classes, int column, int row)
{
  gtk_grid_attach (grid, sortie_label_new (text, css_classes), column, row, 1, 1);
  g_free (text);
}

static GtkGrid *
add_grid (GtkBox *box, const char *title)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 14, "row-spacing", 2,
                                "margin-bottom", 8, NULL);

  gtk_box_append (box, sortie_label_new (title, "heading"));
  gtk_box_append (box, GTK_WIDGET (grid));

  return grid;
}

static void
add_values (GtkBox *box, const MustangsFighter *fighter)
{
  g_autoptr (GArray) facts = sortie_report_card_facts (&fighter->card);
  GtkGrid *grid = add_grid (box, _ ("Values of the Type"));

  for (int i = 0; i < (int)facts->len; i++)
    {
      attach (grid, g_strdup (g_array_index (facts, SortieFact, i).label), "dim-label", 0, i);
      attach (grid, g_strdup (g_array_index (facts, SortieFact, i).value), NULL, 1, i);
    }
}

static void
add_maneuvers (GtkBox *box, const MustangsFight *fight, const MustangsUnit *unit)
{
  const struct
  {
    const char *title;
    MustangsManeuver maneuver;
  } lines[] = {
    { C_ ("maneuver", "Straight"), MUSTANGS_STRAIGHT },
    { C_ ("maneuver", "Turn"), MUSTANGS_TURN_LEFT },
    { C_ ("maneuver", "Roll"), MUSTANGS_ROLL_LEFT },
    { C_ ("maneuver", "Half loop"), MUSTANGS_HALF_LOOP },
  };
  GtkGrid *grid = add_grid (box, _ ("Hexes for a Maneuver"));
  MustangsUnit ghost = *unit;

  attach (grid, g_strdup (_ ("Speed")), "dim-label", 0, 0);
  for (int i = 0; i < (int)G_N_ELEMENTS (lines); i++)
    attach (grid, g_strdup (lines[i].title), "dim-label", 0, i + 1);

  for (ghost.speed = 1; ghost.speed <= unit->fighter->dive_speed; ghost.speed++)
    {
      gboolean is_present = ghost.speed == unit->speed;

      attach (grid, g_strdup_printf ("%d", ghost.speed),
              is_present ? "heading accent" : "dim-label", ghost.speed, 0);
      for (int i = 0; i < (int)G_N_ELEMENTS (lines); i++)
        attach (
            grid,
            g_strdup_printf ("%d", mustangs_maneuver_get_length (fight, &ghost, lines[i].maneuver)),
            is_present ? "heading accent" : NULL, ghost.speed, i + 1);
    }
}

static void
attach_part (GtkGrid *grid, const MustangsUnit *unit, MustangsPart part, int fatal, int row)
{
  attach (grid, g_strdup (sortie_report_name (MUSTANGS_WORD (parts, part))), "dim-label", 0, row);
  /* Translators: the hits on a part, and how many bring the aircraft down. */
  attach (grid, g_strdup_printf (_ ("%1$d, lost at %2$d"), unit->damage[part], fatal),
          unit->damage[part] > 0 ? "heading error" : NULL, 1, row);
}

static void
add_parts (GtkBox *box, const MustangsCharts *charts, const MustangsUnit *unit)
{
  GtkGrid *grid = add_grid (box, _ ("Hits"));

  for (int i = 0, row = 0; i < charts->n_locations; i++)
    {
      const MustangsLocation *location = &charts->locations[i];

      attach_part (grid, unit, location->part, location->fatal, row++);
      if (location->part == MUSTANGS_PART_ENGINE && unit->fighter->twin_engine)
        attach_part (grid, unit, MUSTANGS_PART_SECOND_ENGINE, location->fatal, row++);
    }
}

static GtkBox *
add_box (GtkBox *parent, GtkOrientation orientation, int spacing)
{
  GtkWidget *box = gtk_box_new (orientation, spacing);

  gtk_box_append (parent, box);

  return GTK_BOX (box);
}

GtkWidget *
sortie_record_sheet_new (const MustangsFight *fight, const MustangsUnit *unit, gboolean is_known)
{
  g_autofree char *name = sortie_report_numbered_name (mustangs_unit_ref (unit));
  GtkWidget *sheet = g_object_new (SORTIE_TYPE_COLUMN, "spacing", 12, "focusable", TRUE, NULL);
  GtkWidget *picture = sortie_icon_new (sortie_card_get_icon (unit->fighter));
  GtkBox *head = add_box (GTK_BOX (sheet), GTK_ORIENTATION_HORIZONTAL, 12);
  GtkBox *columns = add_box (GTK_BOX (sheet), GTK_ORIENTATION_HORIZONTAL, 30);

  gtk_widget_add_css_class (sheet, "record-sheet");
  gtk_widget_add_css_class (picture, "portrait");
  gtk_box_append (head, picture);
  gtk_box_append (head, sortie_label_new (name, "title-3"));
  add_values (add_box (columns, GTK_ORIENTATION_VERTICAL, 4), unit->fighter);

  GtkBox *charts = add_box (columns, GTK_ORIENTATION_VERTICAL, 4);

  add_maneuvers (charts, fight, unit);
  if (is_known && mustangs_fight_has_rule (fight, MUSTANGS_OPTION_SPECIFIC_HITS))
    add_parts (charts, fight->charts, unit);

  GtkWidget *rules = sortie_card_rules_new (&sortie_mustangs, &unit->fighter->card);

  gtk_box_append (GTK_BOX (sheet),
                  g_object_new (ADW_TYPE_CLAMP, "child", rules, "maximum-size", RULES_WIDTH, NULL));

  return sheet;
}
