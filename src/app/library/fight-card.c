#include "app/library/fight-card.h"

#include <glib/gi18n.h>

#include "app/mustangs/muster/fighter-card.h"
#include "app/widgets.h"
#include "report/report.h"

#define PAIR 2

struct _SortieFightCard
{
  GtkBox parent_instance;

  const SortieScenario *scenario;
};

G_DEFINE_FINAL_TYPE (SortieFightCard, sortie_fight_card, GTK_TYPE_BOX)

static guint chosen_signal;

static const MustangsScenario *
get_scenario (SortieFightCard *self)
{
  return (const MustangsScenario *)self->scenario->card;
}

static gboolean
is_given (SortieFightCard *self)
{
  return get_scenario (self)->selection == MUSTANGS_SELECTION_GIVEN;
}

static void
choose (SortieFightCard *self, MustangsSide side, gboolean at_once)
{
  SortiePlan plan = sortie_plan_new (self->scenario->content, get_scenario (self), side);

  g_signal_emit (self, chosen_signal, 0, &plan, at_once);
}

static void
allies_clicked (SortieFightCard *self)
{
  choose (self, MUSTANGS_ALLIES, TRUE);
}

static void
axis_clicked (SortieFightCard *self)
{
  choose (self, MUSTANGS_AXIS, TRUE);
}

static void
set_up_clicked (SortieFightCard *self)
{
  choose (self, MUSTANGS_ALLIES, FALSE);
}

/* The given units of @side, or else a pair of one of its types. */
static SortieForce
get_pictured (SortieFightCard *self, MustangsSide side, int place)
{
  const MustangsScenario *scenario = get_scenario (self);
  SortieCardList cards = sortie_content_list (self->scenario->content, &mustangs_fighter_cards);
  g_autoptr (GPtrArray) types = g_ptr_array_new ();
  SortieForce force = { 0 };

  for (int i = 0; i < scenario->n_units; i++)
    if (scenario->units[i].fighter->side == side)
      force.picks[force.n_picks++].fighter = scenario->units[i].fighter;

  for (int i = 0; i < cards.n_cards; i++)
    {
      const MustangsFighter *fighter = cards.cards[i];

      if (fighter->side == side && fighter->variant_of == NULL)
        g_ptr_array_add (types, (gpointer)fighter);
    }

  while (!is_given (self) && force.n_picks < PAIR)
    force.picks[force.n_picks++].fighter = types->pdata[place % types->len];

  return force;
}

static GtkWidget *
new_caption (const SortieForce *force, MustangsSide side)
{
  g_autoptr (GString) types = g_string_new (NULL);

  for (int i = 0; i < force->n_picks; i++)
    if (i == 0 || force->picks[i].fighter != force->picks[i - 1].fighter)
      g_string_append_printf (types, "%s%s", i > 0 ? " · " : "",
                              sortie_report_name (sortie_ref_card (force->picks[i].fighter)));

  GtkWidget *caption = sortie_label_new (types->str, "caption-heading");

  g_object_set (caption, "xalign", 0.5, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1,
                "tooltip-text", types->str, NULL);
  gtk_widget_add_css_class (caption, mustangs_sides.terms[side].id);

  return caption;
}

static GtkWidget *
new_picture (SortieFightCard *self, int place)
{
  GtkGrid *sky = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);

  for (MustangsSide side = 0; side < MUSTANGS_N_SIDES; side++)
    {
      SortieForce force = get_pictured (self, side, place);

      gtk_grid_attach (sky, sortie_formation_new (&force, side), (int)side, 0, 1, 1);
      if (is_given (self))
        gtk_grid_attach (sky, new_caption (&force, side), (int)side, 1, 1, 1);
    }

  gtk_widget_add_css_class (GTK_WIDGET (sky), "formations");

  return GTK_WIDGET (sky);
}

static GtkWidget *
new_button (SortieFightCard *self, const char *label, gboolean is_main, GCallback clicked)
{
  GtkWidget *button = gtk_button_new ();
  /* Translators: a button, such as “Fly Allies”, and the title of a scenario. */
  g_autofree char *name =
      g_strdup_printf (C_ ("scenario", "%1$s: %2$s"), label,
                       sortie_report_name (sortie_ref_card (get_scenario (self))));

  sortie_button_set_lines (GTK_BUTTON (button), label, NULL);
  sortie_widget_set_name (button, name);
  sortie_widget_set_class (button, "suggested-action", is_main);
  gtk_widget_set_hexpand (button, is_main);
  g_signal_connect_swapped (button, "clicked", clicked, self);

  return button;
}

static GtkWidget *
new_buttons (SortieFightCard *self)
{
  GtkBox *buttons = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));

  gtk_box_append (buttons,
                  new_button (self, _ ("Set Up"), !is_given (self), G_CALLBACK (set_up_clicked)));

  if (is_given (self))
    {
      gtk_box_append (buttons,
                      new_button (self, _ ("Fly Allies"), TRUE, G_CALLBACK (allies_clicked)));
      gtk_box_append (buttons, new_button (self, _ ("Fly Axis"), TRUE, G_CALLBACK (axis_clicked)));
    }

  return GTK_WIDGET (buttons);
}

static void
sortie_fight_card_class_init (SortieFightCardClass *card_class)
{
  chosen_signal = g_signal_new ("chosen", SORTIE_TYPE_FIGHT_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
}

static void
sortie_fight_card_init (SortieFightCard *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "overflow", GTK_OVERFLOW_HIDDEN,
                "css-classes", (const char *[]){ "card", "scenario", "fight-card", NULL }, NULL);
}

GtkWidget *
sortie_fight_card_new (const SortieScenario *scenario, int place)
{
  SortieFightCard *self = g_object_new (SORTIE_TYPE_FIGHT_CARD, NULL);
  const SortieCard *card = scenario->card;
  GtkBox *content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  GtkWidget *story =
      sortie_paragraph_new (sortie_report_card_text (card, "text", card->text), NULL);

  self->scenario = scenario;
  g_object_set (story, "max-width-chars", 24, "vexpand", TRUE, "yalign", 0.0, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (content), "content");
  gtk_box_append (content,
                  sortie_paragraph_new (sortie_report_name (sortie_ref_card (card)), "title-3"));
  gtk_box_append (content, story);
  gtk_box_append (content, new_buttons (self));
  gtk_box_append (GTK_BOX (self), new_picture (self, place));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (content));

  return GTK_WIDGET (self);
}
