#include "app/mustangs/muster/naming.h"

#include <glib/gi18n.h>

#include "app/card-icon.h"
#include "app/squadron/form-window.h"
#include "app/squadron/persona-box.h"
#include "report/personas.h"

typedef struct
{
  SortiePersona *personas;
  SortiePersonaBox *boxes[MUSTANGS_MAX_SIDE_UNITS];
  int n_boxes;
} Form;

static void
accept_form (gpointer user_data)
{
  const Form *form = user_data;

  for (int i = 0; i < form->n_boxes; i++)
    form->personas[i] = sortie_persona_box_get_persona (form->boxes[i]);
}

void
sortie_naming_dialog_show (GtkWidget *parent, SortiePlan *plan, MustangsSide side)
{
  g_autoptr (SortieMatch) match = sortie_plan_start (plan, 0, NULL, NULL);
  SortieFliers fliers = sortie_fliers_of (mustangs_fight_of (sortie_match_get_game (match)), side);
  Form *form = g_new0 (Form, 1);
  GtkBox *column =
      sortie_form_window_new (parent, _ ("Name the Pilots"), _ ("_Apply"), accept_form, form);

  form->personas = plan->personas[side];
  form->n_boxes = fliers.count;

  for (int i = 0; i < fliers.count; i++)
    {
      g_autofree char *name = sortie_report_number (fliers.subjects[i]);

      form->boxes[i] = SORTIE_PERSONA_BOX (sortie_persona_box_new (form->personas[i]));
      sortie_persona_box_set_defaults (form->boxes[i], name,
                                       sortie_card_get_icon (fliers.fighters[i]));
      gtk_box_append (column, GTK_WIDGET (form->boxes[i]));
    }

  if (fliers.count > 0)
    gtk_widget_grab_focus (GTK_WIDGET (form->boxes[0]));

  sortie_form_window_present (column);
}
