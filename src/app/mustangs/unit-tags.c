#include "app/mustangs/unit-tags.h"

#include "app/widgets.h"
#include "report/report.h"

const char *
sortie_side_get_class (MustangsSide side)
{
  return mustangs_sides.terms[side].id;
}

/* Three or more in a row become a range: "1–3, 6". */
static char *
print_numbers (const int *numbers, int n_numbers)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < n_numbers; i++)
    {
      int last = i;

      while (last + 1 < n_numbers && numbers[last + 1] == numbers[last] + 1)
        last++;

      g_string_append_printf (text, "%s%d", i > 0 ? ", " : "", numbers[i]);
      if (last - i < 2)
        continue;

      g_string_append_printf (text, "–%d", numbers[last]);
      i = last;
    }

  return g_string_free (text, FALSE);
}

static void
add_tag (GtkBox *box, const MustangsFight *fight, int units, MustangsSide side)
{
  int numbers[MUSTANGS_MAX_UNITS];
  int n_numbers = 0;
  g_autoptr (GString) names = g_string_new (NULL);

  MUSTANGS_EACH_FLYING (unit, fight)
    {
      if (mustangs_unit_get_side (unit) != side
          || (units & mustangs_fight_get_bit (fight, unit)) == 0)
        continue;

      g_autofree char *name = sortie_report_numbered_name (mustangs_unit_ref (unit));

      numbers[n_numbers++] = unit->number;
      g_string_append_printf (names, "%s%s", names->len > 0 ? "\n" : "", name);
    }

  if (n_numbers == 0)
    return;

  g_autofree char *text = print_numbers (numbers, n_numbers);
  GtkWidget *tag = sortie_label_new (text, "unit-tag");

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
