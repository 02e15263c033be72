#include "app/mustangs/muster/fighter-card.h"

#include <glib/gi18n.h>

#include "app/card-icon.h"
#include "app/column.h"
#include "app/lists.h"
#include "app/update.h"
#include "app/widgets.h"
#include "report/report.h"

#define ECHELON 2

GtkWidget *
sortie_fighter_portrait_new (const MustangsFighter *fighter)
{
  GtkWidget *portrait = sortie_icon_new (sortie_card_get_icon (fighter));

  gtk_widget_set_valign (portrait, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (portrait, "portrait");
  gtk_widget_add_css_class (portrait, mustangs_sides.terms[fighter->side].id);

  return portrait;
}

GtkWidget *
sortie_formation_new (const SortieForce *force, MustangsSide side)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "hexpand", TRUE, "halign", GTK_ALIGN_CENTER,
                                "valign", GTK_ALIGN_CENTER, "column-homogeneous", TRUE, NULL);

  for (int i = 0; i < force->n_picks; i++)
    gtk_grid_attach (grid, sortie_icon_new (sortie_card_get_icon (force->picks[i].fighter)),
                     side == MUSTANGS_ALLIES ? -i : i, i % ECHELON, ECHELON, 1);

  gtk_widget_add_css_class (GTK_WIDGET (grid), mustangs_sides.terms[side].id);

  return GTK_WIDGET (grid);
}

SortiePictureRow *
sortie_fighter_row_new (const MustangsFighter *fighter, const char *title, const char *subtitle)
{
  return sortie_picture_row_new (sortie_fighter_portrait_new (fighter), title, subtitle);
}

GtkWidget *
sortie_side_heading_new (MustangsSide side)
{
  GtkWidget *heading =
      sortie_label_new (sortie_report_name (MUSTANGS_WORD (sides, side)), "title-4 side-name");

  gtk_widget_add_css_class (heading, mustangs_sides.terms[side].id);

  return heading;
}

GtkWidget *
sortie_side_lists_new (GtkListBox *lists[MUSTANGS_N_SIDES])
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 12,
                                "row-spacing", 6, NULL);

  for (int side = 0; side < MUSTANGS_N_SIDES; side++)
    {
      lists[side] = sortie_list_new ();
      gtk_grid_attach (grid, sortie_side_heading_new (side), side, 0, 1, 1);
      gtk_grid_attach (grid, GTK_WIDGET (lists[side]), side, 1, 1, 1);
    }

  return GTK_WIDGET (grid);
}

char *
sortie_describe_kills (int kills)
{
  return g_strdup_printf (ngettext ("%d kill", "%d kills", kills), kills);
}

char *
sortie_describe_points (int points)
{
  return g_strdup_printf (ngettext ("%d point", "%d points", points), points);
}

/* Takes over @figure. */
static void
add_value (GtkGrid *grid, int column, char *figure, const char *caption, const char *tooltip)
{
  GtkWidget *lines[] = { sortie_label_new (figure, "heading numeric"),
                         sortie_label_new (caption, "caption dim-label") };

  for (int row = 0; row < (int)G_N_ELEMENTS (lines); row++)
    {
      g_object_set (lines[row], "xalign", 0.5, "hexpand", TRUE, NULL);
      sortie_widget_update_tooltip (lines[row], tooltip);
      gtk_grid_attach (grid, lines[row], column, row, 1, 1);
    }

  g_free (figure);
}

static GtkWidget *
new_values (const MustangsFighter *fighter)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, NULL);

  add_value (grid, 0, g_strdup_printf ("%d", fighter->guns), _ ("Guns"), NULL);
  add_value (grid, 1, g_strdup_printf ("%d", fighter->defense), _ ("Defense"), NULL);
  add_value (grid, 2, g_strdup_printf ("%d/%d", fighter->level_speed, fighter->dive_speed),
             _ ("Speed"), _ ("Top speed in level flight, and in a dive"));
  add_value (grid, 3, g_strdup_printf ("%d", fighter->ceiling), _ ("Ceiling"), NULL);
  /* Translators: short for ammunition. */
  add_value (grid, 4, g_strdup_printf ("%d", fighter->ammunition), _ ("Ammo"), NULL);

  return GTK_WIDGET (grid);
}

/* A dot for each line of the maneuver chart that the symbol is as good as. */
static char *
rate_symbol (MustangsSymbol symbol)
{
  GString *dots = g_string_new (NULL);

  for (int i = MUSTANGS_N_SYMBOLS - 1; i >= 0; i--)
    g_string_append (dots, i >= (int)symbol ? "●" : "○");

  return g_string_free (dots, FALSE);
}

static GtkWidget *
new_agility (const MustangsFighter *fighter)
{
  const char *tooltip = _ ("The more dots, the fewer hexes the maneuver takes");
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, NULL);

  add_value (grid, 0, rate_symbol (fighter->turn), C_ ("agility", "Turn"), tooltip);
  add_value (grid, 1, rate_symbol (fighter->roll), C_ ("agility", "Roll"), tooltip);
  add_value (grid, 2, rate_symbol (fighter->loop), C_ ("agility", "Loop"), tooltip);
  gtk_widget_add_css_class (GTK_WIDGET (grid), "agility");

  return GTK_WIDGET (grid);
}

static char *
describe_traits (const MustangsFighter *fighter)
{
  const char *traits[5] = { sortie_report_name (MUSTANGS_WORD (engines, fighter->engine)) };
  int n_traits = 1;

  if (fighter->twin_engine)
    traits[n_traits++] = _ ("Twin engines");
  if (fighter->high_power)
    traits[n_traits++] = _ ("High power");
  if (fighter->canopy)
    traits[n_traits++] = _ ("All-round view");

  return g_strjoinv (" · ", (char **)traits);
}

GtkWidget *
sortie_fighter_values_new (const MustangsFighter *fighter)
{
  g_autofree char *traits = describe_traits (fighter);
  GtkBox *values = GTK_BOX (sortie_column_new (4));

  gtk_box_append (values, new_values (fighter));
  gtk_box_append (values, new_agility (fighter));
  gtk_box_append (values, sortie_paragraph_new (traits, "caption dim-label"));
  gtk_widget_add_css_class (GTK_WIDGET (values), "values");

  return GTK_WIDGET (values);
}

GtkWidget *
sortie_fighter_card_new (const MustangsFighter *fighter, int points)
{
  const char *name = sortie_report_name (sortie_ref_card (fighter));
  g_autofree char *price = sortie_describe_points (points);
  GtkBox *body = GTK_BOX (sortie_column_new (4));
  GtkGrid *head = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, NULL);
  GtkWidget *card = g_object_new (GTK_TYPE_BUTTON, "child", body, NULL);

  gtk_grid_attach (head, sortie_fighter_portrait_new (fighter), 0, 0, 1, 2);
  gtk_grid_attach (head, sortie_paragraph_new (name, "heading"), 1, 0, 1, 1);
  gtk_grid_attach (head, sortie_label_new (price, "small"), 1, 1, 1, 1);
  gtk_box_append (body, GTK_WIDGET (head));
  gtk_box_append (body, sortie_fighter_values_new (fighter));
  gtk_widget_add_css_class (card, "game-card");
  gtk_accessible_update_property (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);

  return card;
}
