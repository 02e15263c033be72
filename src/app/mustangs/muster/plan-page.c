#include "app/mustangs/muster/plan-page.h"

#include <glib/gi18n.h>

#include "app/advice/forecast-bar.h"
#include "app/help.h"
#include "app/lists.h"
#include "app/mustangs/muster/fighter-card.h"
#include "app/mustangs/muster/force-picker.h"
#include "app/mustangs/muster/naming.h"
#include "app/mustangs/muster/rule-list.h"
#include "app/sitters.h"
#include "app/widgets.h"
#include "mustangs/mustangs.h"
#include "report/report.h"

typedef struct
{
  GtkListBox *units;
  GtkLabel *points;
  GtkWidget *choose;
  GtkWidget *name;
  SortieGame
      *selection; /* the scratch game at the side's "done"; NULL if it does not choose here */
} SideCard;

struct _SortiePlanPage
{
  GtkBox parent_instance;

  GtkWidget *back;
  AdwWindowTitle *title;
  GtkStack *stack;
  GtkWidget *terms_page;
  GtkBox *formations;
  GtkLabel *story;
  GtkBox *sides;
  GtkListBox *terms;
  GtkLabel *note;
  SortieForecastBar *forecast;
  GtkWidget *start;
  AdwBin *rules;

  SortiePlan plan;
  SideCard cards[MUSTANGS_N_SIDES];
  GtkWidget *seats[MUSTANGS_N_SEATS];
  AdwComboRow *term_rows[SORTIE_N_PLAN_TERMS];
  GArray *answers[SORTIE_N_PLAN_TERMS]; /* of SortieRef, as in the row; empty if it is not asked */
  GtkWidget *picker;
  MustangsSide picking;
  gboolean refreshing;
};

G_DEFINE_FINAL_TYPE (SortiePlanPage, sortie_plan_page, GTK_TYPE_BOX)

static guint start_signal;

static int
get_index (gpointer control)
{
  return GPOINTER_TO_INT (g_object_get_data (control, "index"));
}

static void
connect_control (
    SortiePlanPage *self, gpointer control, int index, const char *signal, GCallback func)
{
  g_object_set_data (control, "index", GINT_TO_POINTER (index));
  g_signal_connect_object (control, signal, func, self, G_CONNECT_SWAPPED);
}

/* Showing the plan */

static gboolean
has_labels (GListModel *model, const GPtrArray *labels)
{
  if (model == NULL || g_list_model_get_n_items (model) != labels->len)
    return FALSE;

  for (guint i = 0; i < labels->len; i++)
    if (!g_str_equal (gtk_string_list_get_string (GTK_STRING_LIST (model), i), labels->pdata[i]))
      return FALSE;

  return TRUE;
}

static void
show_term (SortiePlanPage *self,
           const SortieGame *game,
           const SortieQuestion *question,
           const SortieAction *chosen)
{
  int term = sortie_plan_find_term (game, question);
  AdwComboRow *row = self->term_rows[term];
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *prompt = sortie_report_prompt (game, question);
  g_autofree char *hint = sortie_report_hint (game, question);

  for (int i = 0; i < question->n_actions; i++)
    {
      const SortieAction *action = sortie_question_get_action (question, i);

      g_ptr_array_add (labels, sortie_report_action_briefly (game, question, action));
      g_array_append_val (self->answers[term], action->subject);
    }

  /* The row whose choice caused this keeps its list. */
  if (!has_labels (adw_combo_row_get_model (row), labels))
    {
      g_autoptr (GtkStringList) list = gtk_string_list_new ((const char *const *)labels->pdata);

      adw_combo_row_set_model (row, G_LIST_MODEL (list));
    }

  adw_combo_row_set_selected (row, chosen - sortie_question_get_action (question, 0));
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), prompt);
  gtk_widget_set_tooltip_text (GTK_WIDGET (row), hint);
}

static void
hear_answer (const SortieGame *game,
             const SortieQuestion *question,
             const SortieAction *action,
             gpointer user_data)
{
  SortiePlanPage *self = user_data;

  if (question->kind == MUSTANGS_ASK_SELECT)
    self->cards[mustangs_seat_get_side (question->seat)].selection = sortie_game_duplicate (game);
  else
    show_term (self, game, question, action);
}

/* Like aircraft with like pilots share a row. */
static void
show_force (SideCard *card, const MustangsFight *fight, MustangsSide side)
{
  SortieForce force = sortie_force_of (fight, side);
  gboolean rated = mustangs_fight_has_rule (fight, MUSTANGS_OPTION_PILOT_QUALITY)
                   && !mustangs_fight_has_rule (fight, MUSTANGS_OPTION_UMPIRE);

  sortie_list_clear (card->units);

  for (SortieForce rest = force; rest.n_picks > 0;)
    {
      SortieForce alike = sortie_force_take_type (&rest);
      const MustangsFighter *fighter = alike.picks[0].fighter;
      g_autofree char *title = sortie_force_name_type (&alike);
      g_autofree char *pilots = rated ? sortie_force_name_pilots (&alike) : NULL;

      gtk_list_box_append (card->units,
                           GTK_WIDGET (sortie_fighter_row_new (fighter, title, pilots)));
      gtk_list_box_append (card->units,
                           g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child",
                                         sortie_fighter_values_new (fighter), NULL));
    }

  gtk_widget_set_visible (GTK_WIDGET (card->units), force.n_picks > 0);
  gtk_widget_set_visible (GTK_WIDGET (card->points),
                          force.n_picks > 0
                              && !mustangs_fight_has_rule (fight, MUSTANGS_OPTION_UMPIRE));
  sortie_label_take_text (card->points,
                          sortie_describe_points (mustangs_fight_sum_prices (fight, side)));
}

static int
find_own_seat (const SortiePlan *plan)
{
  return plan->seating.sitters[MUSTANGS_SEAT_ALLIES] != SORTIE_SITTER_PERSON
                 && plan->seating.sitters[MUSTANGS_SEAT_AXIS] == SORTIE_SITTER_PERSON
             ? MUSTANGS_SEAT_AXIS
             : MUSTANGS_SEAT_ALLIES;
}

static void
refresh (SortiePlanPage *self)
{
  gboolean has_terms = mustangs_scenario_is_campaign (self->plan.scenario);

  self->refreshing = TRUE;

  for (int term = 0; term < SORTIE_N_PLAN_TERMS; term++)
    g_array_set_size (self->answers[term], 0);
  for (int side = 0; side < MUSTANGS_N_SIDES; side++)
    g_clear_object (&self->cards[side].selection);

  g_autoptr (SortieMatch) match = sortie_plan_start (&self->plan, 0, hear_answer, self);
  const MustangsFight *fight = mustangs_fight_of (sortie_match_get_game (match));

  for (int term = 0; term < SORTIE_N_PLAN_TERMS; term++)
    {
      gtk_widget_set_visible (GTK_WIDGET (self->term_rows[term]), self->answers[term]->len > 0);
      has_terms |= self->answers[term]->len > 0;
    }

  sortie_box_clear (self->formations);

  for (int side = 0; side < MUSTANGS_N_SIDES; side++)
    {
      SideCard *card = &self->cards[side];
      const MustangsFight *chosen =
          card->selection != NULL ? mustangs_fight_of (card->selection) : fight;
      SortieForce force = sortie_force_of (chosen, side);

      show_force (card, chosen, side);
      gtk_box_append (self->formations, sortie_formation_new (&force, side));
      gtk_widget_set_visible (card->choose, card->selection != NULL);
      gtk_widget_set_visible (card->name, sortie_fliers_of (fight, side).count > 0);
    }

  for (int seat = 0; seat < MUSTANGS_N_SEATS; seat++)
    {
      gtk_drop_down_set_selected (GTK_DROP_DOWN (self->seats[seat]),
                                  self->plan.seating.sitters[seat]);
      gtk_widget_set_visible (self->seats[seat],
                              seat / MUSTANGS_N_SIDES
                                  < fight->teams[mustangs_seat_get_side (seat)].n_players);
    }

  /* A given fight has nothing to choose here, which leaves room for its picture. */
  gtk_widget_set_visible (GTK_WIDGET (self->formations),
                          self->plan.scenario->selection == MUSTANGS_SELECTION_GIVEN);
  gtk_widget_set_visible (GTK_WIDGET (self->terms), has_terms);
  gtk_widget_set_visible (GTK_WIDGET (self->note),
                          !sortie_plan_has_forces (&self->plan)
                              && self->plan.scenario->selection != MUSTANGS_SELECTION_GIVEN);
  sortie_forecast_bar_foresee (self->forecast, match, find_own_seat (&self->plan));
  self->refreshing = FALSE;
}

/* Changing it */

static void
term_selected (SortiePlanPage *self, GParamSpec *pspec, AdwComboRow *row)
{
  if (self->refreshing)
    return;

  self->plan.terms[get_index (row)] =
      g_array_index (self->answers[get_index (row)], SortieRef, adw_combo_row_get_selected (row));
  refresh (self);
}

static void
length_selected (SortiePlanPage *self, GParamSpec *pspec, AdwComboRow *row)
{
  self->plan.length = MUSTANGS_LENGTH_SHORT + adw_combo_row_get_selected (row);
}

static void
sitter_selected (SortiePlanPage *self, GParamSpec *pspec, GtkDropDown *list)
{
  if (self->refreshing)
    return;

  self->plan.seating.sitters[get_index (list)] = gtk_drop_down_get_selected (list);
  refresh (self);
}

static void
options_changed (SortiePlanPage *self, guint options)
{
  self->plan.options = options;
  refresh (self);
}

static void
swap_clicked (SortiePlanPage *self)
{
  sortie_plan_change_sides (&self->plan);
  refresh (self);
}

static void
close_picker (SortiePlanPage *self)
{
  gtk_stack_set_visible_child (self->stack, self->terms_page);
  gtk_widget_grab_focus (self->start);
  gtk_stack_remove (self->stack, g_steal_pointer (&self->picker));
}

static void
force_chosen (SortiePlanPage *self, const SortieForce *force)
{
  self->plan.forces[self->picking] = *force;
  refresh (self);
  close_picker (self);
}

static void
choose_clicked (SortiePlanPage *self, GtkWidget *button)
{
  self->picking = get_index (button);

  MustangsSide other = mustangs_side_get_enemy (self->picking);
  SortieForce enemy = sortie_force_of (mustangs_fight_of (self->cards[other].selection), other);

  self->picker = sortie_force_picker_new (self->cards[self->picking].selection, &enemy);
  g_signal_connect_swapped (self->picker, "done", G_CALLBACK (force_chosen), self);
  gtk_stack_add_child (self->stack, self->picker);
  gtk_stack_set_visible_child (self->stack, self->picker);
  gtk_widget_grab_focus (self->picker);
}

static void
name_clicked (SortiePlanPage *self, GtkWidget *button)
{
  sortie_naming_dialog_show (button, &self->plan, get_index (button));
}

static void
go_back (GtkWidget *widget, const char *name, GVariant *parameter)
{
  if (SORTIE_PLAN_PAGE (widget)->picker != NULL)
    close_picker (SORTIE_PLAN_PAGE (widget));
  else
    gtk_widget_activate_action (widget, "win.leave", NULL);
}

static void
start_clicked (SortiePlanPage *self)
{
  g_signal_emit (self, start_signal, 0, &self->plan);
}

/* Building the page */

static GtkWidget *
new_seat (SortiePlanPage *self, MustangsSeat seat)
{
  self->seats[seat] = sortie_sitter_choice_new (&sortie_mustangs, (int)seat);
  connect_control (self, self->seats[seat], seat, "notify::selected", G_CALLBACK (sitter_selected));

  return self->seats[seat];
}

static GtkWidget *
new_side_card (SortiePlanPage *self, MustangsSide side)
{
  SideCard *card = &self->cards[side];
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  GtkBox *heading = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));

  card->units = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "vexpand",
                              TRUE, "can-focus", FALSE, NULL);
  card->points = g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 1.0, NULL);
  card->choose = gtk_button_new ();
  sortie_button_set_lines (
      GTK_BUTTON (card->choose),
      side == MUSTANGS_ALLIES ? _ ("Choose Allied Aircraft") : _ ("Choose Axis Aircraft"), NULL);
  connect_control (self, card->choose, side, "clicked", G_CALLBACK (choose_clicked));
  card->name = g_object_new (GTK_TYPE_BUTTON, "icon-name", "document-edit-symbolic", "has-frame",
                             FALSE, NULL);
  sortie_widget_set_name (card->name, side == MUSTANGS_ALLIES ? _ ("Name the Allied Pilots")
                                                              : _ ("Name the Axis Pilots"));
  connect_control (self, card->name, side, "clicked", G_CALLBACK (name_clicked));

  gtk_box_append (heading, sortie_side_heading_new (side));
  gtk_box_append (heading, card->name);
  gtk_box_append (heading, GTK_WIDGET (card->points));
  gtk_box_append (box, GTK_WIDGET (heading));

  for (int player = 0; player < MUSTANGS_N_SEATS / MUSTANGS_N_SIDES; player++)
    gtk_box_append (box, new_seat (self, mustangs_side_get_seat (side, player)));

  gtk_box_append (box, GTK_WIDGET (card->units));
  gtk_box_append (box, card->choose);
  g_object_set (box, "hexpand", TRUE, "vexpand", FALSE, NULL);
  gtk_widget_set_css_classes (GTK_WIDGET (box), (const char *[]){ "card", "side-card", NULL });

  return GTK_WIDGET (box);
}

static GtkWidget *
new_length_row (SortiePlanPage *self)
{
  const MustangsScenario *scenario = self->plan.scenario;
  g_autoptr (GtkStringList) lengths = gtk_string_list_new (NULL);

  for (int i = 0; i < scenario->n_days; i++)
    gtk_string_list_take (
        lengths,
        g_strdup_printf (ngettext ("%d day", "%d days", scenario->days[i]), scenario->days[i]));

  GtkWidget *row = g_object_new (ADW_TYPE_COMBO_ROW, "title",
                                 _ ("How long does the campaign last?"), "model", lengths, NULL);

  adw_combo_row_set_selected (ADW_COMBO_ROW (row), self->plan.length - MUSTANGS_LENGTH_SHORT);
  connect_control (self, row, 0, "notify::selected", G_CALLBACK (length_selected));

  return row;
}

static void
add_terms (SortiePlanPage *self)
{
  if (mustangs_scenario_is_campaign (self->plan.scenario))
    gtk_list_box_append (self->terms, new_length_row (self));

  for (int term = 0; term < SORTIE_N_PLAN_TERMS; term++)
    {
      self->answers[term] = g_array_new (FALSE, FALSE, sizeof (SortieRef));
      self->term_rows[term] = g_object_new (ADW_TYPE_COMBO_ROW, "use-markup", FALSE, NULL);
      connect_control (self, self->term_rows[term], term, "notify::selected",
                       G_CALLBACK (term_selected));
      gtk_list_box_append (self->terms, GTK_WIDGET (self->term_rows[term]));
    }
}

static void
sortie_plan_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sortie_plan_page_parent_class)->map (widget);
  gtk_widget_grab_focus (SORTIE_PLAN_PAGE (widget)->start);
}

static void
sortie_plan_page_finalize (GObject *object)
{
  SortiePlanPage *self = SORTIE_PLAN_PAGE (object);

  for (int term = 0; term < SORTIE_N_PLAN_TERMS; term++)
    g_array_unref (self->answers[term]);
  for (int side = 0; side < MUSTANGS_N_SIDES; side++)
    g_clear_object (&self->cards[side].selection);

  sortie_content_unref (self->plan.content);

  G_OBJECT_CLASS (sortie_plan_page_parent_class)->finalize (object);
}

static void
sortie_plan_page_class_init (SortiePlanPageClass *page_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (page_class);

  G_OBJECT_CLASS (page_class)->finalize = sortie_plan_page_finalize;
  widget_class->map = sortie_plan_page_map;

  start_signal = g_signal_new ("start", SORTIE_TYPE_PLAN_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_install_action (widget_class, "plan.back", NULL, go_back);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "plan.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "plan.back", NULL);

  g_type_ensure (SORTIE_TYPE_FORECAST_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("mustangs/plan-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortiePlanPage, back);
  gtk_widget_class_bind_template_child (widget_class, SortiePlanPage, title);
  gtk_widget_class_bind_template_child (widget_class, SortiePlanPage, stack);
  gtk_widget_class_bind_template_child (widget_class, SortiePlanPage, terms_page);
  gtk_widget_class_bind_template_child (widget_class, SortiePlanPage, formations);
  gtk_widget_class_bind_template_child (widget_class, SortiePlanPage, story);
  gtk_widget_class_bind_template_child (widget_class, SortiePlanPage, sides);
  gtk_widget_class_bind_template_child (widget_class, SortiePlanPage, terms);
  gtk_widget_class_bind_template_child (widget_class, SortiePlanPage, note);
  gtk_widget_class_bind_template_child (widget_class, SortiePlanPage, forecast);
  gtk_widget_class_bind_template_child (widget_class, SortiePlanPage, start);
  gtk_widget_class_bind_template_child (widget_class, SortiePlanPage, rules);
  gtk_widget_class_bind_template_callback (widget_class, swap_clicked);
  gtk_widget_class_bind_template_callback (widget_class, start_clicked);
}

static void
sortie_plan_page_init (SortiePlanPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sortie_widget_set_name (self->back, _ ("Back"));
  sortie_help_set_place (self, "mustangs-scenarios");
}

GtkWidget *
sortie_plan_page_new (const SortiePlan *plan)
{
  SortiePlanPage *self = g_object_new (SORTIE_TYPE_PLAN_PAGE, NULL);
  const SortieCard *card = &plan->scenario->card;
  GtkWidget *rules = sortie_rule_list_new (plan->scenario, plan->options);

  self->plan = *plan;
  sortie_content_ref (plan->content);
  adw_window_title_set_title (self->title, sortie_report_name (sortie_ref_card (card)));
  gtk_label_set_text (self->story, sortie_report_card_text (card, "text", card->text));
  g_signal_connect_object (rules, "changed", G_CALLBACK (options_changed), self, G_CONNECT_SWAPPED);
  adw_bin_set_child (self->rules, rules);

  for (MustangsSide side = 0; side < MUSTANGS_N_SIDES; side++)
    gtk_box_append (self->sides, new_side_card (self, side));

  add_terms (self);
  refresh (self);

  return GTK_WIDGET (self);
}
