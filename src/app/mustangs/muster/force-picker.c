#include "app/mustangs/muster/force-picker.h"

#include <glib/gi18n.h>

#include "app/lists.h"
#include "app/mustangs/muster/fighter-card.h"
#include "app/mustangs/muster/force-advice.h"
#include "app/rack.h"
#include "app/update.h"
#include "app/widgets.h"
#include "report/report.h"

#define PAIR 2

struct _SortieForcePicker
{
  GtkBox parent_instance;

  GtkBox *main;
  SortieRack *cards;
  GtkLabel *hint;
  GtkBox *heading;
  GtkLabel *points;
  SortieRack *picks;
  GtkLabel *verdict;
  GtkWidget *advise;
  GtkWidget *done;
  SortieForceAdvice *advice; /* NULL while it is closed */

  SortieMatch *draft; /* holds as much of the force as the rules allow */
  MustangsSide side;
  SortieForce force;
  SortieForce enemy;
};

G_DEFINE_FINAL_TYPE (SortieForcePicker, sortie_force_picker, GTK_TYPE_BOX)

static guint done_signal;

static void refresh (SortieForcePicker *self);

static const MustangsFight *
get_fight (SortieForcePicker *self)
{
  return mustangs_fight_of (sortie_match_get_game (self->draft));
}

static const SortieAction *
find_addition (SortieForcePicker *self, const MustangsFighter *fighter)
{
  return sortie_force_find_addition (sortie_match_get_question (self->draft), fighter);
}

static char *
explain (SortieForcePicker *self, const SortieAction *action)
{
  g_autofree char *reason = sortie_report_refusal (sortie_match_get_game (self->draft),
                                                   sortie_match_get_question (self->draft), action);

  if (action->verb != MUSTANGS_VERB_ADD)
    return g_steal_pointer (&reason);

  /* Translators: a type of aircraft, and a sentence that says why it cannot be chosen. */
  return g_strdup_printf (C_ ("refusal", "%1$s: %2$s"), sortie_report_name (action->subject),
                          reason);
}

/* Takes over @text. */
static void
show_verdict (SortieForcePicker *self, char *text, gboolean legal)
{
  sortie_label_take_text (self->verdict, text);
  sortie_widget_set_class (GTK_WIDGET (self->verdict), "success", legal);
  sortie_widget_set_class (GTK_WIDGET (self->verdict), "error", !legal);
}

/* Where a side flies one pair, a click on another card means that pair instead. */
static const SortieAction *
make_room (SortieForcePicker *self, const MustangsFighter *fighter)
{
  sortie_force_select (get_fight (self)->pairs == 1 ? &(SortieForce){ 0 } : &self->force,
                       self->draft);

  return find_addition (self, fighter);
}

static void
card_clicked (GObject *card, SortieForcePicker *self)
{
  const MustangsFighter *fighter = g_object_get_data (card, "fighter");
  const SortieAction *action = make_room (self, fighter);

  if (action->refusal != SORTIE_ALLOWED)
    {
      show_verdict (self, explain (self, action), FALSE);
      return;
    }

  sortie_match_choose (self->draft, action, SORTIE_ENTRY_ORDER);
  action = find_addition (self, fighter);

  if (get_fight (self)->pairs > 0 && action->refusal == SORTIE_ALLOWED
      && mustangs_fight_count_units (get_fight (self), self->side) % PAIR != 0)
    sortie_match_choose (self->draft, action, SORTIE_ENTRY_ORDER);

  self->force = sortie_force_of (get_fight (self), self->side);
  refresh (self);
}

static void
show_card (SortieForcePicker *self, const MustangsFighter *fighter)
{
  const SortieAction *action = make_room (self, fighter);
  gboolean refused = action->refusal != SORTIE_ALLOWED;
  gboolean chosen = FALSE;
  GtkWidget *card = sortie_rack_keep (self->cards, fighter->card.term.id);
  g_autofree char *note =
      refused ? explain (self, action)
              : g_strdup (sortie_report_card_text (&fighter->card, "text", fighter->card.text));

  if (card == NULL)
    {
      int points = mustangs_fight_get_price (get_fight (self), fighter, MUSTANGS_QUALITY_AVERAGE);

      card = sortie_rack_add (self->cards, fighter->card.term.id,
                              sortie_fighter_card_new (fighter, points));
      g_object_set_data (G_OBJECT (card), "fighter", (gpointer)fighter);
      g_signal_connect (card, "clicked", G_CALLBACK (card_clicked), self);
    }

  for (int i = 0; i < self->force.n_picks; i++)
    chosen |= self->force.picks[i].fighter == fighter;

  sortie_widget_set_class (card, "selected", chosen);
  sortie_widget_set_class (card, "refused", refused && !chosen);
  sortie_widget_update_tooltip (card, note);
  gtk_accessible_update_property (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, note,
                                  -1);
}

static void
show_cards (SortieForcePicker *self)
{
  SortieCardList list =
      sortie_content_list (sortie_match_get_game (self->draft)->content, &mustangs_fighter_cards);
  gboolean variants = mustangs_fight_has_rule (get_fight (self), MUSTANGS_OPTION_VARIANTS);

  for (int i = 0; i < list.n_cards; i++)
    {
      const MustangsFighter *fighter = list.cards[i];

      if (fighter->side == self->side && (fighter->variant_of == NULL || variants))
        show_card (self, fighter);
    }

  sortie_rack_finish (self->cards);
}

static int
get_index (gpointer control)
{
  return GPOINTER_TO_INT (g_object_get_data (control, "index"));
}

static void
remove_clicked (GtkWidget *button, SortieForcePicker *self)
{
  SortieForce *force = &self->force;

  force->n_picks--;

  for (int i = get_index (button); i < force->n_picks; i++)
    force->picks[i] = force->picks[i + 1];

  refresh (self);
}

static void
quality_selected (GtkDropDown *list, GParamSpec *pspec, SortieForcePicker *self)
{
  SortieRecruit *pick = &self->force.picks[get_index (list)];

  if (pick->quality == gtk_drop_down_get_selected (list))
    return;

  pick->quality = gtk_drop_down_get_selected (list);
  refresh (self);
}

static GtkWidget *
new_quality_list (SortieForcePicker *self, int index)
{
  const MustangsFight *fight = get_fight (self);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  g_autofree char *name = g_strdup_printf (_ ("Pilot of aircraft %d"), index + 1);

  for (int quality = 0; quality < MUSTANGS_N_QUALITIES; quality++)
    {
      g_autofree char *price = sortie_describe_points (
          mustangs_fight_get_price (fight, self->force.picks[index].fighter, quality));

      gtk_string_list_take (
          names,
          g_strjoin (" · ", sortie_report_name (MUSTANGS_WORD (qualities, quality)), price, NULL));
    }

  GtkWidget *list = g_object_new (GTK_TYPE_DROP_DOWN, "model", names, "selected",
                                  self->force.picks[index].quality, NULL);

  sortie_drop_down_set_name (list, name);
  g_object_set_data (G_OBJECT (list), "index", GINT_TO_POINTER (index));
  g_signal_connect (list, "notify::selected", G_CALLBACK (quality_selected), self);

  return list;
}

static GtkWidget *
new_pick (SortieForcePicker *self, int index)
{
  const MustangsFighter *fighter = self->force.picks[index].fighter;
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 2, NULL);
  GtkWidget *title =
      sortie_paragraph_new (sortie_report_name (sortie_ref_card (fighter)), "heading");
  GtkWidget *remove = g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "valign",
                                    GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);
  g_autofree char *name = g_strdup_printf (_ ("Remove aircraft %d"), index + 1);
  int n_rows = 1;

  if (mustangs_fight_has_rule (get_fight (self), MUSTANGS_OPTION_PILOT_QUALITY))
    {
      GtkWidget *list = new_quality_list (self, index);

      gtk_grid_attach (grid, list, 1, n_rows++, 1, 1);
      g_object_set_data (G_OBJECT (grid), "quality", list);
    }

  sortie_widget_set_name (remove, name);
  g_object_set_data (G_OBJECT (remove), "index", GINT_TO_POINTER (index));
  g_signal_connect (remove, "clicked", G_CALLBACK (remove_clicked), self);
  gtk_widget_set_hexpand (title, TRUE);
  gtk_grid_attach (grid, sortie_fighter_portrait_new (fighter), 0, 0, 1, n_rows);
  gtk_grid_attach (grid, title, 1, 0, 1, 1);
  gtk_grid_attach (grid, remove, 2, 0, 1, n_rows);
  gtk_widget_add_css_class (GTK_WIDGET (grid), "game-card");

  return GTK_WIDGET (grid);
}

static void
show_picks (SortieForcePicker *self)
{
  const MustangsFight *fight = get_fight (self);
  int spent = 0;

  for (int i = 0; i < self->force.n_picks; i++)
    {
      const SortieRecruit *pick = &self->force.picks[i];
      g_autofree char *key = g_strdup_printf ("%d %s", i, pick->fighter->card.term.id);
      GObject *row = sortie_rack_keep (self->picks, key);

      if (row == NULL)
        sortie_rack_add (self->picks, key, new_pick (self, i));
      else if (g_object_get_data (row, "quality") != NULL)
        gtk_drop_down_set_selected (g_object_get_data (row, "quality"), pick->quality);

      spent += mustangs_fight_get_price (fight, pick->fighter, pick->quality);
    }

  sortie_rack_finish (self->picks);
  sortie_label_take_text (
      self->points,
      fight->points == 0
          ? sortie_describe_points (spent)
          : g_strdup_printf (ngettext ("%1$d of %2$d point", "%1$d of %2$d points", fight->points),
                             spent, fight->points));
}

static gboolean
is_legal (const SortieAction *last)
{
  return last->verb == MUSTANGS_VERB_DONE && last->refusal == SORTIE_ALLOWED;
}

static void
refresh (SortieForcePicker *self)
{
  show_cards (self);
  show_picks (self);

  const SortieAction *last = sortie_force_select (&self->force, self->draft);
  gboolean legal = is_legal (last);

  const char *ready = get_fight (self)->pairs == 1
                          ? _ ("These are ready to fly. Click a card to take that pair instead.")
                          : _ ("These are ready to fly. Remove some to make room for others.");

  show_verdict (self, legal ? g_strdup (ready) : explain (self, last), legal);
  gtk_widget_set_sensitive (self->done, legal);

  if (self->advice != NULL)
    sortie_force_advice_ask (self->advice, self->draft, legal);
}

static void
fill_up (SortieForcePicker *self)
{
  sortie_force_complete (&self->force, self->draft);
  self->force = sortie_force_of (get_fight (self), self->side);
  refresh (self);
}

static void
clear_clicked (SortieForcePicker *self)
{
  self->force.n_picks = 0;
  refresh (self);
}

static void
done_clicked (SortieForcePicker *self)
{
  /* A handler may destroy the picker. */
  SortieForce force = self->force;

  g_signal_emit (self, done_signal, 0, &force);
}

/* The force that he has already leaves only the last step. */
static void
advice_taken (SortieForcePicker *self, const SortieForce *force)
{
  if (sortie_force_equal (force, &self->force))
    {
      gtk_widget_grab_focus (self->done);
      return;
    }

  self->force = *force;
  refresh (self);
}

static gboolean
advice_has_focus (SortieForcePicker *self)
{
  return self->advice != NULL
         && sortie_advice_list_has_focus (sortie_force_advice_get_list (self->advice));
}

static void
show_changed (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  SortieForcePicker *self = user_data;

  g_simple_action_set_state (action, state);

  if (advice_has_focus (self))
    gtk_widget_grab_focus (GTK_WIDGET (self));

  if (self->advice != NULL)
    gtk_box_remove (self->main, GTK_WIDGET (g_steal_pointer (&self->advice)));

  if (!g_variant_get_boolean (state))
    return;

  gboolean legal = is_legal (sortie_force_select (&self->force, self->draft));

  self->advice = sortie_force_advice_new (&self->enemy);
  g_signal_connect_swapped (self->advice, "taken", G_CALLBACK (advice_taken), self);
  sortie_force_advice_ask (self->advice, self->draft, legal);
  gtk_box_append (self->main, GTK_WIDGET (self->advice));
}

static void
visit_activated (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SortieForcePicker *self = user_data;

  if (self->advice == NULL || advice_has_focus (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "advice.show", NULL);

  if (self->advice != NULL)
    sortie_advice_list_visit (sortie_force_advice_get_list (self->advice));
}

static void
sortie_force_picker_finalize (GObject *object)
{
  sortie_match_free (SORTIE_FORCE_PICKER (object)->draft);

  G_OBJECT_CLASS (sortie_force_picker_parent_class)->finalize (object);
}

static gboolean
sortie_force_picker_grab_focus (GtkWidget *widget)
{
  SortieForcePicker *self = SORTIE_FORCE_PICKER (widget);

  return gtk_widget_grab_focus (self->done) || gtk_widget_grab_focus (self->advise);
}

static void
sortie_force_picker_class_init (SortieForcePickerClass *picker_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (picker_class);

  G_OBJECT_CLASS (picker_class)->finalize = sortie_force_picker_finalize;
  widget_class->grab_focus = sortie_force_picker_grab_focus;

  done_signal = g_signal_new ("done", SORTIE_TYPE_FORCE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (SORTIE_TYPE_RACK);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SORTIE_UI ("mustangs/force-picker.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieForcePicker, main);
  gtk_widget_class_bind_template_child (widget_class, SortieForcePicker, cards);
  gtk_widget_class_bind_template_child (widget_class, SortieForcePicker, hint);
  gtk_widget_class_bind_template_child (widget_class, SortieForcePicker, heading);
  gtk_widget_class_bind_template_child (widget_class, SortieForcePicker, points);
  gtk_widget_class_bind_template_child (widget_class, SortieForcePicker, picks);
  gtk_widget_class_bind_template_child (widget_class, SortieForcePicker, verdict);
  gtk_widget_class_bind_template_child (widget_class, SortieForcePicker, advise);
  gtk_widget_class_bind_template_child (widget_class, SortieForcePicker, done);
  gtk_widget_class_bind_template_callback (widget_class, clear_clicked);
  gtk_widget_class_bind_template_callback (widget_class, fill_up);
  gtk_widget_class_bind_template_callback (widget_class, done_clicked);
}

static void
sortie_force_picker_init (SortieForcePicker *self)
{
  static const GActionEntry entries[] = {
    { "show", .state = "false", .change_state = show_changed },
    { "visit", visit_activated },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  /* Within the picker, these take the place of the advice panel's. */
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "advice", G_ACTION_GROUP (actions));
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sortie_force_picker_new (const SortieGame *game, const SortieForce *enemy)
{
  SortieForcePicker *self = g_object_new (SORTIE_TYPE_FORCE_PICKER, NULL);

  self->enemy = *enemy;
  self->draft = sortie_match_new (game, 0, FALSE);

  const SortieQuestion *question = sortie_match_get_question (self->draft);

  self->side = mustangs_seat_get_side (question->seat);
  gtk_box_prepend (self->heading, sortie_side_heading_new (self->side));
  sortie_label_take_text (self->hint, sortie_report_hint (game, question));
  self->force = sortie_force_of (get_fight (self), self->side);
  fill_up (self);

  return GTK_WIDGET (self);
}
