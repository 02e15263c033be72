#include "app/library/start-page.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/editor/pack-row.h"
#include "app/leader/card-text.h"
#include "app/leader/single/single-dialog.h"
#include "app/library/fight-card.h"
#include "app/library/save-list.h"
#include "app/library/save-row.h"
#include "app/library/scenario-card.h"
#include "app/period.h"
#include "app/settings.h"
#include "app/tutorial/invitation.h"
#include "app/user-packs.h"
#include "app/widgets.h"
#include "app/wrap-layout.h"
#include "leader/sheet.h"
#include "mustangs/mustangs.h"

#define N_RECENT 3

struct _SortieStartPage
{
  GtkBox parent_instance;

  GtkBox *problems;
  GtkWidget *saves_section;
  GtkListBox *saves;
  GtkStack *shelves;
  GtkCheckButton *real_dice;
  GtkCheckButton *real_draws;
  GtkCheckButton *free_undo;

  GPtrArray *libraries; /* one for each shelf that has been opened */
};

G_DEFINE_FINAL_TYPE (SortieStartPage, sortie_start_page, GTK_TYPE_BOX)

static guint start_signal;
static guint plan_signal;

static void
show_problem (SortieStartPage *self, const GError *error)
{
  gtk_box_append (self->problems, sortie_paragraph_new (error->message, "error"));
  gtk_widget_set_visible (GTK_WIDGET (self->problems), TRUE);
}

static GtkWidget *
new_save_row (gpointer saved, gpointer user_data)
{
  GtkWidget *row = sortie_save_row_new ();

  sortie_save_row_set_game (SORTIE_SAVE_ROW (row), saved);

  return row;
}

static void
save_activated (SortieStartPage *self, GtkListBoxRow *row)
{
  g_autoptr (SortieSavedGame) saved =
      g_list_model_get_item (sortie_save_list_get (), gtk_list_box_row_get_index (row));

  gtk_widget_activate_action (GTK_WIDGET (self), "win.open", "^ay",
                              sortie_saved_game_get_path (saved));
}

static void
saves_changed (SortieStartPage *self)
{
  gboolean has_saves = g_list_model_get_n_items (sortie_save_list_get ()) > 0;

  gtk_widget_set_visible (self->saves_section, has_saves);
  sortie_widget_set_class (GTK_WIDGET (self), "returning", has_saves);
}

static void
list_saves (SortieStartPage *self)
{
  g_autoptr (GError) error = NULL;

  if (!sortie_save_list_reload (&error))
    show_problem (self, error);

  g_autoptr (GtkSliceListModel) recent =
      gtk_slice_list_model_new (g_object_ref (sortie_save_list_get ()), 0, N_RECENT);

  gtk_list_box_bind_model (self->saves, G_LIST_MODEL (recent), new_save_row, NULL, NULL);
  g_signal_connect_object (recent, "items-changed", G_CALLBACK (saves_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->saves, "row-activated", G_CALLBACK (save_activated), self,
                           G_CONNECT_SWAPPED);
  saves_changed (self);
}

static void
start_scenario (SortieStartPage *self, const SortieTerms *terms)
{
  g_signal_emit (self, start_signal, 0, terms, gtk_check_button_get_active (self->free_undo));
}

static void
choose_fight (SortieStartPage *self, const SortiePlan *chosen, gboolean at_once)
{
  SortiePlan plan = *chosen;

  plan.free_undo = gtk_check_button_get_active (self->free_undo);
  g_signal_emit (self, plan_signal, 0, &plan, at_once);
}

static const char *
describe_game (const SortieRules *rules)
{
  if (rules == &sortie_mustangs)
    return _ ("Fly the dogfights of 1944 and 1945 against the computer or a friend.");

  return rules->mark == SORTIE_ZERO_MARK
             ? _ ("Lead a Japanese squadron through the Pacific War, by the rules of Zero Leader.")
             : _ ("Lead a squadron of MiGs and Sukhois through the Cold War, by the rules of "
                  "Fulcrum Leader.");
}

static const SortieSheet *
get_sheet (const SortieScenario *scenario)
{
  return (const SortieSheet *)scenario->card;
}

/* The easiest first. */
static int
compare_scenarios (gconstpointer a, gconstpointer b)
{
  const SortieSheet *one = get_sheet (*(const SortieScenario *const *)a);
  const SortieSheet *other = get_sheet (*(const SortieScenario *const *)b);

  return one->difficulty != other->difficulty ? (int)one->difficulty - (int)other->difficulty
                                              : one->year - other->year;
}

/* Each kind of scenario has a page of cards, which is made with the first of them. */
static void
add_card (GtkStack *kinds, const char *kind, GtkWidget *card)
{
  GtkWidget *cards = gtk_stack_get_child_by_name (kinds, kind);

  if (cards == NULL)
    {
      cards = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous",
                            TRUE, "max-children-per-line", 3, "column-spacing", 18, "row-spacing",
                            18, NULL);
      gtk_stack_add_titled (kinds, cards, kind, kind);
    }

  gtk_flow_box_append (GTK_FLOW_BOX (cards), card);
  gtk_widget_set_focusable (gtk_widget_get_parent (card), FALSE);
}

/* In the order of the switcher. */
typedef enum
{
  KIND_NAVY,
  KIND_ARMY,
  KIND_FOR_TWO,
  KIND_STRIKE,
  KIND_INTERCEPTOR,
  N_KINDS,
} Kind;

static Kind
get_kind (const SortieScenario *scenario)
{
  const SortieSheet *sheet = get_sheet (scenario);

  if (!sortie_rules_have (scenario->rules, SORTIE_ZERO_MARK))
    return sheet->interceptor ? KIND_INTERCEPTOR : KIND_STRIKE;
  if (sheet->opponent != NULL)
    return KIND_FOR_TWO;

  return sheet->service == SORTIE_SERVICE_ARMY ? KIND_ARMY : KIND_NAVY;
}

static void
add_campaigns (SortieStartPage *self, GtkStack *kinds, const GPtrArray *all, Kind kind)
{
  const char *const titles[N_KINDS] = {
    [KIND_NAVY] = sortie_word_name (&sortie_services, SORTIE_SERVICE_NAVY),
    [KIND_ARMY] = sortie_word_name (&sortie_services, SORTIE_SERVICE_ARMY),
    /* Translators: the tab of the campaigns in which Japan and the Allies each have a player. */
    [KIND_FOR_TWO] = _ ("Two Players"),
    [KIND_STRIKE] = _ ("Strike Campaigns"),
    [KIND_INTERCEPTOR] = _ ("Interceptor Campaigns"),
  };
  g_autoptr (GPtrArray) scenarios = g_ptr_array_new ();

  for (guint i = 0; i < all->len; i++)
    if (get_kind (all->pdata[i]) == kind)
      g_ptr_array_add (scenarios, all->pdata[i]);

  g_ptr_array_sort (scenarios, compare_scenarios);

  for (guint i = 0; i < scenarios->len; i++)
    {
      GtkWidget *card = sortie_scenario_card_new (scenarios->pdata[i]);

      g_signal_connect_object (card, "start", G_CALLBACK (start_scenario), self, G_CONNECT_SWAPPED);
      add_card (kinds, titles[kind], card);
    }
}

static void
add_fights (SortieStartPage *self, GtkStack *kinds, const GPtrArray *all, gboolean given)
{
  for (guint i = 0; i < all->len; i++)
    {
      const SortieScenario *scenario = all->pdata[i];
      MustangsSelection selection = ((const MustangsScenario *)scenario->card)->selection;

      if ((selection == MUSTANGS_SELECTION_GIVEN) != given)
        continue;

      GtkWidget *card = sortie_fight_card_new (scenario, (int)i);

      g_signal_connect_object (card, "chosen", G_CALLBACK (choose_fight), self, G_CONNECT_SWAPPED);
      add_card (kinds, given ? _ ("Historical Fights") : _ ("Scenarios and Campaign"), card);
    }
}

static void
fill_shelf (SortieStartPage *self, GtkBox *shelf, const SortieRules *rules)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) left_out = g_ptr_array_new ();
  SortieLibrary *library =
      sortie_user_packs_load_library (sortie_user_packs_get_default (), rules, left_out, &error);

  for (guint i = 0; i < left_out->len; i++)
    gtk_box_append (shelf, sortie_pack_notice_new (left_out->pdata[i]));

  if (library == NULL)
    {
      gtk_box_append (shelf, sortie_paragraph_new (error->message, "error"));
      return;
    }

  g_ptr_array_add (self->libraries, library);

  const GPtrArray *scenarios = sortie_library_get_scenarios (library);
  GtkStack *kinds =
      g_object_new (GTK_TYPE_STACK, "vhomogeneous", FALSE, "valign", GTK_ALIGN_START, NULL);
  GtkBox *heading = sortie_row_let_wrap (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0), 12);
  GtkWidget *description = sortie_paragraph_new (describe_game (rules), "dim-label");
  GtkWidget *switcher =
      g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", kinds, "valign", GTK_ALIGN_CENTER, NULL);

  if (rules == &sortie_mustangs)
    {
      add_fights (self, kinds, scenarios, TRUE);
      add_fights (self, kinds, scenarios, FALSE);
    }
  else
    for (Kind kind = 0; kind < N_KINDS; kind++)
      add_campaigns (self, kinds, scenarios, kind);

  g_autoptr (GtkSelectionModel) pages = gtk_stack_get_pages (kinds);

  gtk_widget_set_visible (switcher, g_list_model_get_n_items (G_LIST_MODEL (pages)) > 1);
  gtk_widget_set_hexpand (description, TRUE);
  gtk_widget_add_css_class (switcher, "kinds");
  gtk_box_append (heading, description);
  gtk_box_append (heading, sortie_tutorial_button_new (rules));
  if (sortie_is_leader_game (rules))
    gtk_box_append (heading, sortie_single_mission_button_new (
                                 rules, sortie_library_get_content (library, rules)));
  gtk_box_append (heading, switcher);
  gtk_box_append (shelf, GTK_WIDGET (heading));
  gtk_box_append (shelf, GTK_WIDGET (kinds));
}

/* A game's packs are read when its shelf is first opened, which keeps the start quick. */
static void
open_shelf (SortieStartPage *self)
{
  GtkWidget *shelf = gtk_stack_get_visible_child (self->shelves);
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));

  if (shelf == NULL || window == NULL)
    return;

  const SortieRules *rules = sortie_find_rules (gtk_stack_get_visible_child_name (self->shelves));

  sortie_window_set_period (GTK_WINDOW (window), rules);
  if (!sortie_setting_is ("game", rules->id))
    g_settings_set_string (sortie_settings_get (), "game", rules->id);
  if (gtk_widget_get_first_child (shelf) == NULL)
    fill_shelf (self, GTK_BOX (shelf), rules);
}

/* Packs change only on other pages, so the shelves wait until this one is shown again. */
static void
empty_shelves (SortieStartPage *self)
{
  for (const SortieRules *const *rules = sortie_games; *rules != NULL; rules++)
    sortie_box_clear (GTK_BOX (gtk_stack_get_child_by_name (self->shelves, (*rules)->id)));

  g_ptr_array_set_size (self->libraries, 0);
}

static void
list_games (SortieStartPage *self)
{
  for (const SortieRules *const *rules = sortie_games; *rules != NULL; rules++)
    {
      GtkWidget *shelf = gtk_box_new (GTK_ORIENTATION_VERTICAL, 9);

      gtk_stack_add_titled (self->shelves, shelf, (*rules)->id, (*rules)->title);
      if (sortie_setting_is ("game", (*rules)->id))
        gtk_stack_set_visible_child (self->shelves, shelf);
    }

  g_signal_connect_object (self->shelves, "notify::visible-child", G_CALLBACK (open_shelf), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (open_shelf), NULL);
  g_signal_connect_object (sortie_user_packs_get_default (), "changed", G_CALLBACK (empty_shelves),
                           self, G_CONNECT_SWAPPED);
}

static void
sortie_start_page_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sortie_start_page_parent_class)->root (widget);
  open_shelf (SORTIE_START_PAGE (widget));
}

static void
sortie_start_page_finalize (GObject *object)
{
  g_ptr_array_unref (SORTIE_START_PAGE (object)->libraries);

  G_OBJECT_CLASS (sortie_start_page_parent_class)->finalize (object);
}

static void
sortie_start_page_class_init (SortieStartPageClass *page_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (page_class);

  G_OBJECT_CLASS (page_class)->finalize = sortie_start_page_finalize;
  widget_class->root = sortie_start_page_root;

  start_signal = g_signal_new ("start", SORTIE_TYPE_START_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
  plan_signal = g_signal_new ("plan", SORTIE_TYPE_START_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);

  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("library/start-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieStartPage, problems);
  gtk_widget_class_bind_template_child (widget_class, SortieStartPage, saves_section);
  gtk_widget_class_bind_template_child (widget_class, SortieStartPage, saves);
  gtk_widget_class_bind_template_child (widget_class, SortieStartPage, shelves);
  gtk_widget_class_bind_template_child (widget_class, SortieStartPage, real_dice);
  gtk_widget_class_bind_template_child (widget_class, SortieStartPage, real_draws);
  gtk_widget_class_bind_template_child (widget_class, SortieStartPage, free_undo);
}

static void
sortie_start_page_init (SortieStartPage *self)
{
  self->libraries = g_ptr_array_new_with_free_func ((GDestroyNotify)sortie_library_free);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_settings_bind (sortie_settings_get (), "real-dice", self->real_dice, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (sortie_settings_get (), "real-draws", self->real_draws, "active",
                   G_SETTINGS_BIND_DEFAULT);
  gtk_box_prepend (GTK_BOX (self), sortie_invitation_new ());
  list_saves (self);
  list_games (self);

  /* Another game's history may have changed the period meanwhile. */
  g_signal_connect (self, "map", G_CALLBACK (open_shelf), NULL);
}

GtkWidget *
sortie_start_page_new (void)
{
  return g_object_new (SORTIE_TYPE_START_PAGE, NULL);
}
