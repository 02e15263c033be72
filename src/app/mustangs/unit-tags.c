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
show_tag (GtkWidget *tag, const MustangsFight *fight, int units, MustangsSide side)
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

  if (n_numbers > 0)
    {
      sortie_label_take_text (GTK_LABEL (tag), print_numbers (numbers, n_numbers));
      sortie_widget_set_name (tag, names->str);
    }

  gtk_widget_set_visible (tag, n_numbers > 0);
}

void
sortie_unit_tags_show (GtkWidget *tags, const MustangsFight *fight, int units)
{
  show_tag (gtk_widget_get_first_child (tags), fight, units, MUSTANGS_ALLIES);
  show_tag (gtk_widget_get_last_child (tags), fight, units, MUSTANGS_AXIS);
}

GtkWidget *
sortie_unit_tags_new (const MustangsFight *fight, int units)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 2, "valign", GTK_ALIGN_CENTER, NULL);

  for (MustangsSide side = 0; side < MUSTANGS_N_SIDES; side++)
    {
      GtkWidget *tag = sortie_label_new (NULL, "unit-tag");

      gtk_label_set_ellipsize (GTK_LABEL (tag), PANGO_ELLIPSIZE_END);
      gtk_widget_add_css_class (tag, sortie_side_get_class (side));
      gtk_box_append (box, tag);
    }

  sortie_unit_tags_show (GTK_WIDGET (box), fight, units);

  return GTK_WIDGET (box);
}
