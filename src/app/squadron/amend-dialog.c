#include "app/squadron/amend-dialog.h"

#include <glib/gi18n.h>

#include "app/card-icon.h"
#include "app/leader/card-text.h"
#include "app/mustangs/muster/force.h"
#include "app/session-amends.h"
#include "app/squadron/form-window.h"
#include "app/squadron/persona-box.h"
#include "app/widgets.h"
#include "files/games.h"
#include "report/personas.h"
#include "report/report.h"

static const SortieEffectKind pilot_figures[] = { SORTIE_EFFECT_STRESS, SORTIE_EFFECT_XP };
static const SortieEffectKind campaign_figures[] = {
  SORTIE_EFFECT_SO,    SORTIE_EFFECT_VP,      SORTIE_EFFECT_SAKE,  SORTIE_EFFECT_REINFORCEMENTS,
  SORTIE_EFFECT_RECON, SORTIE_EFFECT_LOYALTY, SORTIE_EFFECT_INTEL, SORTIE_EFFECT_INFRA,
  SORTIE_EFFECT_OPS,
};

#define MAX_PILOTS MAX (SORTIE_MAX_PILOTS, MUSTANGS_MAX_UNITS)
#define MAX_FIGURES (G_N_ELEMENTS (campaign_figures) + MAX_PILOTS * G_N_ELEMENTS (pilot_figures))

typedef struct
{
  SortieSession *session; /* the column holds it */
  GtkGrid *grid;

  struct
  {
    SortieRef subject;
    SortiePersonaBox *box;
  } pilots[MAX_PILOTS];
  int n_pilots;

  struct
  {
    SortieCorrection present;
    GtkSpinButton *spin;
  } figures[MAX_FIGURES];
  int n_figures;
} Form;

static void
accept_form (gpointer user_data)
{
  const Form *form = user_data;

  for (int i = 0; i < form->n_pilots; i++)
    sortie_session_set_persona (form->session, form->pilots[i].subject,
                                sortie_persona_box_get_persona (form->pilots[i].box));

  for (int i = 0; i < form->n_figures; i++)
    {
      SortieCorrection correction = form->figures[i].present;

      gtk_spin_button_update (form->figures[i].spin);
      correction.value = gtk_spin_button_get_value_as_int (form->figures[i].spin);

      if (correction.value != form->figures[i].present.value)
        sortie_session_correct (form->session, &correction);
    }
}

/* NULL if the game has no such figure. */
static GtkWidget *
new_figure (Form *form, SortieRef subject, SortieEffectKind kind)
{
  SortieCorrection present = { subject, sortie_ref_word (&sortie_effect_kinds, kind) };
  int least;
  int most;

  if (!sortie_session_look_up_figure (form->session, &present, &least, &most))
    return NULL;

  GtkWidget *spin = gtk_spin_button_new_with_range (least, most, 1);
  const char *figure = sortie_report_name (present.figure);
  /* Translators: a figure such as Stress, and a pilot. */
  g_autofree char *name =
      g_strdup_printf (C_ ("figure", "%1$s: %2$s"), figure, sortie_report_name (subject));

  g_object_set (spin, "value", (double)present.value, "valign", GTK_ALIGN_CENTER, "width-chars", 3,
                "sensitive", sortie_session_can_correct (form->session), NULL);
  sortie_widget_set_name (spin, subject.term != NULL ? name : figure);
  form->figures[form->n_figures].present = present;
  form->figures[form->n_figures++].spin = GTK_SPIN_BUTTON (spin);

  return spin;
}

/* Returns his row of the grid. */
static int
add_pilot (Form *form, SortieRef subject, const char *name, gconstpointer aircraft)
{
  GtkWidget *box = sortie_persona_box_new (sortie_persona_of (subject));

  sortie_persona_box_set_defaults (SORTIE_PERSONA_BOX (box), name, sortie_card_get_icon (aircraft));
  form->pilots[form->n_pilots].subject = subject;
  form->pilots[form->n_pilots++].box = SORTIE_PERSONA_BOX (box);
  gtk_grid_attach (form->grid, box, 0, form->n_pilots, 1, 1);

  return form->n_pilots;
}

static void
add_leader_parts (Form *form, GtkBox *column, const SortieCampaign *campaign)
{
  GtkWidget *list = sortie_boxed_list_new ();

  SORTIE_EACH_PILOT (pilot, campaign)
    {
      const SortieCard *card = &pilot->card->card;
      int row = add_pilot (form, sortie_pilot_ref (pilot),
                           sortie_report_card_text (card, "name", card->term.name), card);

      /* A bin fills its cell, which keeps Tab going along the row. */
      for (gsize i = 0; i < G_N_ELEMENTS (pilot_figures); i++)
        gtk_grid_attach (
            form->grid,
            g_object_new (ADW_TYPE_BIN, "child",
                          new_figure (form, sortie_pilot_ref (pilot), pilot_figures[i]), NULL),
            (int)i + 1, row, 1, 1);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (pilot_figures); i++)
    gtk_grid_attach (
        form->grid,
        sortie_label_new (sortie_word_name (&sortie_effect_kinds, pilot_figures[i]), "heading"),
        (int)i + 1, 0, 1, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (campaign_figures); i++)
    {
      GtkWidget *spin = new_figure (form, SORTIE_NOTHING, campaign_figures[i]);
      const char *name = sortie_word_name (&sortie_effect_kinds, campaign_figures[i]);

      if (spin != NULL)
        gtk_list_box_append (GTK_LIST_BOX (list),
                             GTK_WIDGET (sortie_plain_row_new (name, NULL, spin)));
    }

  gtk_box_prepend (
      column, sortie_paragraph_new (
                  sortie_session_can_correct (form->session)
                      ? _ ("Rename pilots as you like. A corrected figure marks the log as edited.")
                      : _ ("Rename pilots as you like. Figures can be corrected once the campaign "
                           "is under way, between two actions."),
                  "dim-label"));
  gtk_box_append (column, sortie_label_new (_ ("Campaign"), "heading"));
  gtk_box_append (column, list);
}

static void
add_mustangs_pilots (Form *form, const MustangsFight *fight)
{
  for (MustangsSide side = 0; side < MUSTANGS_N_SIDES; side++)
    {
      SortieFliers fliers = sortie_fliers_of (fight, side);

      for (int i = 0; i < fliers.count; i++)
        {
          g_autofree char *name = sortie_report_number (fliers.subjects[i]);

          add_pilot (form, fliers.subjects[i], name, fliers.fighters[i]);
        }
    }
}

void
sortie_amend_dialog_show (GtkWidget *parent, SortieSession *session)
{
  const SortieGame *game = sortie_session_get_game (session);
  gboolean is_leader = sortie_is_leader_game (game->rules);
  Form *form = g_new0 (Form, 1);
  GtkBox *column =
      sortie_form_window_new (parent, is_leader ? _ ("Rename and Correct") : _ ("Name the Pilots"),
                              _ ("_Apply"), accept_form, form);

  form->session = g_object_ref (session);
  g_object_set_data_full (G_OBJECT (column), "session", session, g_object_unref);
  form->grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 6, NULL);
  gtk_grid_attach (form->grid, sortie_label_new (_ ("Pilots"), "heading"), 0, 0, 1, 1);
  gtk_box_append (column, GTK_WIDGET (form->grid));

  if (is_leader)
    add_leader_parts (form, column, sortie_campaign_of (game));
  else
    add_mustangs_pilots (form, mustangs_fight_of (game));

  if (form->n_pilots > 0)
    gtk_widget_grab_focus (GTK_WIDGET (form->pilots[0].box));

  sortie_form_window_present (column);
}
