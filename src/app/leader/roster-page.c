#include "app/leader/roster-page.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/leader/armory.h"
#include "app/leader/assets-view.h"
#include "app/leader/briefing.h"
#include "app/leader/card-drag.h"
#include "app/leader/card-text.h"
#include "app/leader/choice.h"
#include "app/leader/pilot-desk.h"
#include "app/leader/pilot-place.h"
#include "app/leader/recruit-panel.h"
#include "app/leader/stores.h"
#include "app/widgets.h"
#include "leader/charts.h"
#include "leader/expansions.h"
#include "leader/flight.h"
#include "leader/options.h"

/* The page is a grid of equal columns, which the cards and the side panel share. */
#define N_COLUMNS 24
#define DESK_COLUMNS 7
#define RECRUIT_COLUMNS 12

typedef enum
{
  LAYOUT_CAREERS,
  LAYOUT_SQUADRON,
  LAYOUT_NEWCOMER,
  LAYOUT_FLIGHT,
} Layout;

struct _SortieRosterPage
{
  AdwBin parent_instance;

  SortieSession *session;
  const SortieCampaign *campaign;
  Layout layout;
  GtkWidget *briefing;
  GtkWidget *stores;
  GtkWidget *desk;
  GtkWidget *recruits;

  GtkWidget *grid;
  GtkWidget *table;
  GtkBox *top;
  GtkWidget *first_group;
  GtkLabel *first_heading;
  GtkLabel *count;
  GtkWidget *repeat;
  GtkWidget *more;
  GtkWidget *hire;
  SortieRack *first;
  GtkWidget *second_group;
  GtkLabel *second_heading;
  SortieRack *second;
  GtkWidget *assets_group;
  SortieRack *assets;
  GtkWidget *side;
  GtkBox *panels;
};

G_DEFINE_FINAL_TYPE (SortieRosterPage, sortie_roster_page, ADW_TYPE_BIN)

static SortieRosterPage *
get_page (gpointer widget)
{
  return SORTIE_ROSTER_PAGE (gtk_widget_get_ancestor (widget, SORTIE_TYPE_ROSTER_PAGE));
}

static int
get_vacancy_rank (gpointer vacancy)
{
  return g_variant_get_int32 (gtk_actionable_get_action_target_value (vacancy));
}

static gboolean
fill_vacancy (gpointer vacancy, const SortieCard *card, gboolean drop)
{
  SortieSession *session = get_page (vacancy)->session;
  gboolean offered = sortie_find_action (session, SORTIE_VERB_RECRUIT, card, NULL) != NULL;

  if (drop && offered)
    sortie_fill_place (session, card, get_vacancy_rank (vacancy), NULL);

  return offered;
}

static GtkWidget *
new_vacancy (SortieRank rank, gboolean shared)
{
  g_autofree char *label = g_strdup_printf (
      /* Translators: a place in the squadron that has one trainee; %s is its rank. */
      shared ? _ ("Room for a second trainee: %s")
             /* Translators: a place in the squadron that is still to be filled; %s is its rank. */
             : _ ("Empty place: %s"),
      sortie_word_name (&sortie_ranks, rank));
  GtkWidget *vacancy = gtk_button_new_with_label (label);

  gtk_label_set_wrap (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (vacancy))), TRUE);
  gtk_widget_add_css_class (vacancy, "vacancy");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (vacancy), "i", rank);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (vacancy), "roster.aim");
  sortie_card_drag_accept (vacancy, fill_vacancy);

  return vacancy;
}

static void
put_vacancies (SortieRosterPage *self, int rank, int count)
{
  gboolean shared = count == 0 && sortie_squadron_can_share (self->campaign->squadron, rank);
  g_autofree char *key = g_strconcat (sortie_ranks.terms[rank].id, shared ? "-shared" : "", NULL);
  gboolean aimed = sortie_recruit_panel_get_aim (SORTIE_RECRUIT_PANEL (self->recruits)) == rank;

  for (int i = 0; i < count + shared; i++)
    {
      GtkWidget *vacancy = sortie_rack_keep (self->first, key);

      if (vacancy == NULL)
        vacancy = sortie_rack_add (self->first, key, new_vacancy (rank, shared));

      sortie_widget_set_class (vacancy, "aimed", aimed && i == 0);
    }
}

static void
put_squadron (SortieRosterPage *self)
{
  const int *mix = sortie_campaign_get_mix (self->campaign);
  int n_places = 0;

  for (int rank = SORTIE_RANK_LEGENDARY; rank >= 0; rank--)
    {
      SORTIE_EACH_PILOT (pilot, self->campaign)
        if ((int)pilot->first_rank == rank)
          {
            sortie_rack_put_pilot (self->first, self->session, pilot, SORTIE_PILOT_VIEW_NORMAL);
            n_places += pilot->shares_place;
          }

      put_vacancies (self, rank,
                     mix[rank] - sortie_squadron_count_rank (self->campaign->squadron, rank));
      n_places += mix[rank];
    }

  sortie_label_take_or_hide (
      self->count,
      g_strdup_printf (ngettext ("%1$d of %2$d pilot", "%1$d of %2$d pilots", n_places),
                       self->campaign->squadron->n_pilots, n_places));
}

/* The SO that go to weapons and assets. */
static int
price_flight (const SortieCampaign *campaign)
{
  const SortieMission *mission = campaign->mission;
  int price = 0;

  SORTIE_EACH_FLYING (pilot, campaign)
    for (int i = 0; i < pilot->flight.n_weapons; i++)
      price += sortie_sheet_price_weapon (sortie_campaign_get_sheet (campaign),
                                          pilot->flight.weapons[i]);

  for (int i = 0; i < mission->n_assets; i++)
    price += sortie_asset_get_level (mission->assets[i].card, mission->assets[i].rank)->price;

  return price;
}

static gboolean
has_memories (SortieRosterPage *self)
{
  SortieMemory memories[SORTIE_MAX_MEMORIES];

  SORTIE_EACH_FLYING (pilot, self->campaign)
    if (pilot->card->aircraft->weight > 0
        && sortie_session_recall (self->session, pilot->card, memories) > 0)
      return TRUE;

  return FALSE;
}

/* Those who count against the target's limit come before the support. */
static void
put_duties (SortieRosterPage *self)
{
  for (SortieRole role = SORTIE_ROLE_TACTICAL; role <= SORTIE_ROLE_GCI; role++)
    SORTIE_EACH_PILOT (pilot, self->campaign)
      if (sortie_pilot_is_alive (pilot) && sortie_pilot_get_role (pilot) == role)
        sortie_rack_put_pilot (pilot->flight.duty != SORTIE_DUTY_NONE ? self->first : self->second,
                               self->session, pilot, SORTIE_PILOT_VIEW_NORMAL);
}

static void
put_flight (SortieRosterPage *self)
{
  int n_flying = sortie_flight_count_aircraft (self->campaign);
  int most = sortie_mission_get_max_aircraft (self->campaign->mission);
  const char *place = n_flying < most ? "room" : "extra";
  GString *count = g_string_new (NULL);

  put_duties (self);
  sortie_rack_put_hired_assets (self->first, self->session);

  if (n_flying < sortie_options_get_flight_limit (self->campaign->mission)
      && sortie_question_find_verb (sortie_session_get_question (self->session), SORTIE_VERB_ASSIGN)
             != NULL
      && sortie_rack_keep (self->first, place) == NULL)
    {
      GtkWidget *room =
          sortie_paragraph_new (n_flying < most ? _ ("Click a pilot below, or drag him here")
                                                : _ ("One more aircraft costs 1 victory point"),
                                "vacancy");

      g_object_set (room, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
      sortie_rack_add (self->first, place, room);
    }

  g_string_printf (count, ngettext ("%1$d of %2$d aircraft", "%1$d of %2$d aircraft", most),
                   n_flying, most);
  sortie_text_append (count, sortie_text_price (price_flight (self->campaign)));
  sortie_label_take_or_hide (self->count, g_string_free (count, FALSE));
}

/* Whether the question is about him, or he is one of the few who could be appointed or pull rank.
 */
static gboolean
is_concerned (SortieRosterPage *self, const SortiePilot *pilot)
{
  const SortieQuestion *question = sortie_session_get_question (self->session);

  return (question != NULL && sortie_ref_equal (question->subject, sortie_pilot_ref (pilot)))
         || sortie_find_action (self->session, SORTIE_VERB_APPOINT, pilot->card, NULL) != NULL
         || sortie_find_action (self->session, SORTIE_VERB_PULL_RANK, pilot->card, NULL) != NULL;
}

static void
put_careers (SortieRosterPage *self)
{
  /* An ace's pupils stand alone, since a click on one is the answer. */
  gboolean pupils = sortie_session_asks (self->session, SORTIE_QUESTION_LEADERSHIP);

  SORTIE_EACH_PILOT (pilot, self->campaign)
    if (pupils ? sortie_find_action (self->session, SORTIE_VERB_PICK, pilot->card, NULL) != NULL
               : is_concerned (self, pilot))
      sortie_rack_put_pilot (self->first, self->session, pilot, SORTIE_PILOT_VIEW_FULL);

  SORTIE_EACH_PILOT (pilot, self->campaign)
    if (!pupils && !is_concerned (self, pilot))
      sortie_rack_put_pilot (sortie_pilot_is_alive (pilot) ? self->first : self->second,
                             self->session, pilot, SORTIE_PILOT_VIEW_FULL);

  sortie_label_take_or_hide (self->count, NULL);
}

static Layout
choose_layout (SortieRosterPage *self)
{
  if (sortie_session_asks (self->session, SORTIE_QUESTION_SQUADRON))
    return LAYOUT_SQUADRON;
  if (sortie_session_asks (self->session, SORTIE_QUESTION_FLIGHT))
    return LAYOUT_FLIGHT;

  return sortie_find_action (self->session, SORTIE_VERB_RECRUIT, NULL, NULL) != NULL
                 || sortie_session_asks (self->session, SORTIE_QUESTION_TRAINEE)
                 || sortie_session_asks (self->session, SORTIE_QUESTION_EXCHANGE)
             ? LAYOUT_NEWCOMER
             : LAYOUT_CAREERS;
}

static void
arrange (SortieRosterPage *self)
{
  GtkLayoutManager *grid = gtk_widget_get_layout_manager (self->grid);
  gboolean flight = self->layout == LAYOUT_FLIGHT;
  gboolean recruiting = self->layout == LAYOUT_SQUADRON || self->layout == LAYOUT_NEWCOMER;
  int n_side = recruiting ? RECRUIT_COLUMNS : DESK_COLUMNS;

  g_object_set (gtk_layout_manager_get_layout_child (grid, self->table), "column-span",
                N_COLUMNS - n_side, NULL);
  g_object_set (gtk_layout_manager_get_layout_child (grid, self->side), "column",
                N_COLUMNS - n_side, "column-span", n_side, NULL);

  gtk_widget_set_visible (self->briefing, flight);
  gtk_widget_set_visible (self->stores, !flight);
  gtk_widget_set_visible (self->more, !flight);
  gtk_widget_set_visible (self->recruits, recruiting);
  gtk_widget_set_visible (self->desk, !recruiting);
  gtk_label_set_label (self->first_heading, flight ? _ ("Flight") : _ ("Squadron"));
  gtk_label_set_label (self->second_heading,
                       flight ? _ ("On the Ground") : sortie_name_losses (self->campaign));
  gtk_widget_set_visible (self->repeat, flight && has_memories (self));
  gtk_widget_set_visible (self->hire,
                          flight && sortie_campaign_get_sheet (self->campaign)->n_assets > 0);
}

static void
set_layout (SortieRosterPage *self, Layout layout)
{
  if (layout != self->layout)
    {
      gtk_adjustment_set_value (
          gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->table)), 0);
      gtk_adjustment_set_value (
          gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->side)), 0);
    }

  self->layout = layout;
  arrange (self);
}

static void
refresh (gpointer widget)
{
  SortieRosterPage *self = widget;
  Layout layout = choose_layout (self);

  set_layout (self, layout);

  if (layout == LAYOUT_SQUADRON)
    put_squadron (self);
  else if (layout == LAYOUT_FLIGHT)
    put_flight (self);
  else
    put_careers (self);

  sortie_rack_finish (self->first);
  gtk_widget_set_visible (self->second_group, sortie_rack_finish (self->second));
  sortie_rack_put_assets (self->assets, self->session);
  gtk_widget_set_visible (self->assets_group, sortie_rack_finish (self->assets));
}

static gboolean
move_pilot (gpointer group, const SortieCard *card, gboolean drop)
{
  SortieRosterPage *self = get_page (group);
  SortieVerb verb = group == self->first_group ? SORTIE_VERB_ASSIGN : SORTIE_VERB_UNASSIGN;

  if (sortie_find_action (self->session, verb, card, NULL) == NULL)
    return FALSE;

  if (drop)
    {
      sortie_session_select (self->session, sortie_ref_card (card));

      if (verb == SORTIE_VERB_ASSIGN)
        sortie_session_assign (self->session, sortie_find_action (self->session, verb, card, NULL));
      else
        sortie_choose_action (self->session, verb, card, NULL);
    }

  return TRUE;
}

static void
aim (GtkWidget *widget, const char *action_name, GVariant *rank)
{
  SortieRosterPage *self = SORTIE_ROSTER_PAGE (widget);

  if (g_variant_get_int32 (rank) >= 0)
    sortie_session_select (self->session, SORTIE_NOTHING);

  sortie_recruit_panel_aim (SORTIE_RECRUIT_PANEL (self->recruits), g_variant_get_int32 (rank));
  refresh (self);
}

static void
show_assets (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  SortieRosterPage *self = SORTIE_ROSTER_PAGE (widget);
  graphene_rect_t bounds;

  if (!gtk_widget_compute_bounds (self->assets_group, gtk_widget_get_parent (self->assets_group),
                                  &bounds))
    return;

  gtk_widget_child_focus (self->assets_group, GTK_DIR_TAB_FORWARD);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->table)),
                            bounds.origin.y);
}

static GtkWidget *
add_part (GtkBox *box, GtkWidget *part)
{
  gtk_box_append (box, part);

  return part;
}

static void
sortie_roster_page_class_init (SortieRosterPageClass *page_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (page_class);

  gtk_widget_class_install_action (widget_class, "roster.aim", "i", aim);
  gtk_widget_class_install_action (widget_class, "roster.show-assets", NULL, show_assets);

  g_type_ensure (SORTIE_TYPE_RACK);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("leader/roster-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieRosterPage, grid);
  gtk_widget_class_bind_template_child (widget_class, SortieRosterPage, table);
  gtk_widget_class_bind_template_child (widget_class, SortieRosterPage, top);
  gtk_widget_class_bind_template_child (widget_class, SortieRosterPage, first_group);
  gtk_widget_class_bind_template_child (widget_class, SortieRosterPage, first_heading);
  gtk_widget_class_bind_template_child (widget_class, SortieRosterPage, count);
  gtk_widget_class_bind_template_child (widget_class, SortieRosterPage, first);
  gtk_widget_class_bind_template_child (widget_class, SortieRosterPage, second_group);
  gtk_widget_class_bind_template_child (widget_class, SortieRosterPage, second_heading);
  gtk_widget_class_bind_template_child (widget_class, SortieRosterPage, second);
  gtk_widget_class_bind_template_child (widget_class, SortieRosterPage, repeat);
  gtk_widget_class_bind_template_child (widget_class, SortieRosterPage, more);
  gtk_widget_class_bind_template_child (widget_class, SortieRosterPage, hire);
  gtk_widget_class_bind_template_child (widget_class, SortieRosterPage, assets_group);
  gtk_widget_class_bind_template_child (widget_class, SortieRosterPage, assets);
  gtk_widget_class_bind_template_child (widget_class, SortieRosterPage, side);
  gtk_widget_class_bind_template_child (widget_class, SortieRosterPage, panels);
}

static void
sortie_roster_page_init (SortieRosterPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sortie_widget_set_name (self->more, _ ("Squadron Menu"));
  sortie_widget_grow_with_window (GTK_WIDGET (self));
  sortie_card_drag_accept (self->first_group, move_pilot);
  sortie_card_drag_accept (self->second_group, move_pilot);
}

GtkWidget *
sortie_roster_page_new (SortieSession *session)
{
  SortieRosterPage *self = g_object_new (SORTIE_TYPE_ROSTER_PAGE, NULL);

  self->session = session;
  self->campaign = sortie_session_get_campaign (session);
  self->briefing = add_part (self->top, sortie_briefing_new (session));
  self->stores = add_part (self->top, sortie_stores_new (session));
  self->desk = add_part (self->panels, sortie_pilot_desk_new (session));
  self->recruits = add_part (self->panels, sortie_recruit_panel_new (session));
  sortie_button_set_arming (self->repeat, session, (SortieArming){ SORTIE_ARMING_REMEMBERED });
  sortie_follow (self, session, refresh);

  return GTK_WIDGET (self);
}

/* Before a target is chosen, the flight comes next. Any pilot may be in it or on the ground. */
void
sortie_roster_page_set_scene (GtkWidget *page)
{
  SortieRosterPage *self = SORTIE_ROSTER_PAGE (page);

  if (self->campaign->mission->target != NULL || self->campaign->day == 0)
    return;

  set_layout (self, LAYOUT_FLIGHT);

  SORTIE_EACH_PILOT (pilot, self->campaign)
    if (sortie_pilot_is_alive (pilot))
      {
        sortie_rack_put_pilot (self->first, self->session, pilot, SORTIE_PILOT_VIEW_NORMAL);
        sortie_rack_put_pilot (self->second, self->session, pilot, SORTIE_PILOT_VIEW_NORMAL);
      }

  sortie_rack_finish (self->first);
  gtk_widget_set_visible (self->second_group, sortie_rack_finish (self->second));
  sortie_rack_rehearse_assets (self->assets, self->session);
  sortie_rack_finish (self->assets);
  sortie_follow_catch_up (self->table);
  sortie_follow_fall_behind (page);
  sortie_pilot_desk_rehearse (self->desk);
}
