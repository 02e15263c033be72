#include "app/mustangs/unit-tags.h"

#include "app/widgets.h"
#include "report/report.h"

const char *
sortie_side_get_class (MustangsSide side)
{
  return mustangs_sides.terms[side].id;
}

static void
add_tag (GtkBox *box, const MustangsFight *fight, int units, MustangsSide side)
{
  g_autoptr (GString) numbers = g_string_new (NULL);
  g_autoptr (GString) names = g_string_new (NULL);

  MUSTANGS_EACH_FLYING (unit, fight)
    {
      if (mustangs_unit_get_side (unit) != side
          || (units & mustangs_fight_get_bit (fight, unit)) == 0)
        continue;

      g_autofree char *name = sortie_report_numbered_name (mustangs_unit_ref (unit));

      g_string_append_printf (numbers, "%s%d", numbers->len > 0 ? ", " : "", unit->number);
      g_string_append_printf (names, "%s%s", names->len > 0 ? "\n" : "", name);
    }

  if (numbers->len == 0)
    return;

  GtkWidget *tag = sortie_label_new (numbers->str, "unit-tag");

  gtk_label_set_ellipsize (GTK_LABEL (tag), PANGO_ELLIPSIZE_END);
  gtk_widget_add_css_class (tag, sortie_side_get_class (side));
  sortie_widget_set_name (tag, names->str);
  gtk_box_append (box, tag);
}

GtkWidget *
sortie_unit_tags_new (const MustangsFight *fight, int units)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 2, "valign", GTK_ALIGN_CENTER, NULL);

  for (MustangsSide side = 0; side < MUSTANGS_N_SIDES; side++)
    add_tag (box, fight, units, side);

  return GTK_WIDGET (box);
}
