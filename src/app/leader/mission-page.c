#include "app/leader/mission-page.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/leader/card-text.h"
#include "app/leader/display/backdrop.h"
#include "app/leader/display/phase-strip.h"
#include "app/leader/display/situation.h"
#include "app/leader/display/tactical-display.h"
#include "app/leader/display/threats.h"
#include "app/leader/pilot-view.h"
#include "app/leader/target-view.h"
#include "app/log-view.h"
#include "app/widgets.h"
#include "leader/duel.h"
#include "report/cards.h"
#include "report/report.h"

/* Each side column takes this part of the page, within limits. */
#define SIDE_SHARE 0.215
#define MIN_SIDE_WIDTH 220
#define MAX_SIDE_WIDTH 460

#define ROOMY_WIDTH 2000
#define FULL_CARD_HEIGHT 118

/* The most of its column that the target and the effects take from the log. */
#define BRIEFING_SHARE 0.58

struct _SortieMissionPage
{
  GtkWidget parent_instance;

  SortieSession *session;
  const SortieCampaign *campaign;
  SortiePilotView *cards[SORTIE_MAX_PILOTS];
  guint fit_source;
  int widest_flight; /* so that the board does not shift as the cards change */

  GtkWidget *resting;
  GtkWidget *flight_column;
  GtkWidget *flight_scroller;
  GtkBox *flight;
  GtkWidget *nobody;
  GtkBox *table;
  GtkWidget *briefing_scroller;
  GtkBox *briefing;
  SortieRack *effects;
  GtkWidget *log;
};

G_DEFINE_FINAL_TYPE (SortieMissionPage, sortie_mission_page, GTK_TYPE_WIDGET)

static gboolean
is_in_flight (const SortieMissionPage *self, int place)
{
  const SortieSquadron *squadron = self->campaign->squadron;

  return place < squadron->n_pilots && squadron->pilots[place]->flight.duty != SORTIE_DUTY_NONE;
}

static int
count_flight (const SortieMissionPage *self)
{
  int count = 0;

  for (int place = 0; place < SORTIE_MAX_PILOTS; place++)
    count += is_in_flight (self, place);

  return count;
}

/* If the cards do not all fit they are compact, but for the selected one. */
static void
fit_cards (SortieMissionPage *self)
{
  int room = gtk_widget_get_height (self->flight_scroller);
  gboolean crowded = count_flight (self) * FULL_CARD_HEIGHT > room;

  for (int place = 0; place < SORTIE_MAX_PILOTS; place++)
    if (self->cards[place] != NULL && is_in_flight (self, place))
      {
        SortieRef pilot = sortie_pilot_ref (sortie_pilot_view_get_pilot (self->cards[place]));
        gboolean selected = sortie_ref_equal (pilot, sortie_session_get_selection (self->session));

        sortie_pilot_view_set_mode (self->cards[place], crowded && !selected
                                                            ? SORTIE_PILOT_VIEW_COMPACT
                                                            : SORTIE_PILOT_VIEW_NORMAL);
      }
}

/* A card is kept for the pilot's next mission. */
static void
put_cards (SortieMissionPage *self, gboolean for_all)
{
  const SortieSquadron *squadron = self->campaign->squadron;
  GtkWidget *previous = self->nobody;

  for (int place = 0; place < SORTIE_MAX_PILOTS; place++)
    {
      if (self->cards[place] == NULL
          && (for_all ? place < squadron->n_pilots : is_in_flight (self, place)))
        {
          GtkWidget *card = sortie_pilot_view_new (self->session, squadron->pilots[place],
                                                   SORTIE_PILOT_VIEW_NORMAL);

          self->cards[place] = SORTIE_PILOT_VIEW (card);
          gtk_box_insert_child_after (self->flight, card, previous);
        }

      if (self->cards[place] == NULL)
        continue;

      previous = GTK_WIDGET (self->cards[place]);
      gtk_widget_set_visible (previous, is_in_flight (self, place));
    }
}

void
sortie_mission_page_set_scene (GtkWidget *page)
{
  put_cards (SORTIE_MISSION_PAGE (page), TRUE);
}

static void
refresh_flight (SortieMissionPage *self)
{
  put_cards (self, FALSE);
  gtk_widget_set_visible (self->nobody, count_flight (self) == 0);
  fit_cards (self);
}

/* The events come first, since they are the news. The target's own rule is on its card. */
static void
refresh_effects (SortieMissionPage *self)
{
  SortieEffectSource sources[SORTIE_MAX_SOURCES];
  int n_sources = sortie_effects_list_sources (self->campaign, NULL, sources);

  if (sortie_campaign_has_radar (self->campaign))
    sortie_rack_put_situation (self->effects, self->campaign);

  while (n_sources > 0)
    {
      const SortieEffectSource *source = &sources[--n_sources];
      SortieEffects own = sortie_effect_source_select (source);
      SortieEffects lasting = { 0 };
      const char *title = sortie_report_card_text (source->card, "title", source->effects->title);

      for (int i = 0; i < own.n_effects; i++)
        if (!sortie_effect_is_deed (own.effects[i].kind))
          lasting.effects[lasting.n_effects++] = own.effects[i];

      if (source->list != SORTIE_LIST_RULE
          || source->card != &self->campaign->mission->target->card)
        sortie_rack_put_effects (self->effects,
                                 *title != '\0' ? title : sortie_card_name (source->card), &lasting,
                                 source->list);
    }

  sortie_rack_finish (self->effects);
}

static void
refresh (gpointer widget)
{
  SortieMissionPage *self = widget;
  const SortieTargetCard *target = self->campaign->mission->target;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_visible (child, (child == self->resting) == (target == NULL));

  if (target == NULL)
    return;

  sortie_widget_set_class (GTK_WIDGET (self->table), "at-sea", sortie_backdrop_is_blue (target));
  refresh_flight (self);
  refresh_effects (self);
}

static gboolean
is_roomy (SortieMissionPage *self)
{
  return gtk_widget_get_width (GTK_WIDGET (self)) >= ROOMY_WIDTH;
}

static void
fit_later (gpointer widget)
{
  SortieMissionPage *self = widget;

  self->fit_source = 0;
  sortie_widget_set_class (widget, "roomy", is_roomy (self));
  fit_cards (self);
}

static int
measure_least (gpointer widget, GtkOrientation orientation)
{
  int minimum;

  gtk_widget_measure (widget, orientation, -1, &minimum, NULL, NULL, NULL);

  return minimum;
}

static int
measure_target_column (SortieMissionPage *self)
{
  int briefing = measure_least (self->briefing_scroller, GTK_ORIENTATION_HORIZONTAL);
  int log = measure_least (self->log, GTK_ORIENTATION_HORIZONTAL);

  return MAX (briefing, log);
}

static void
sortie_mission_page_measure (GtkWidget *widget,
                             GtkOrientation orientation,
                             int for_size,
                             int *minimum,
                             int *natural,
                             int *minimum_baseline,
                             int *natural_baseline)
{
  SortieMissionPage *self = SORTIE_MISSION_PAGE (widget);
  int flight = measure_least (self->flight_column, orientation);
  int table = measure_least (self->table, orientation);

  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL
                 ? flight + table + measure_target_column (self)
                 : MAX (flight, table);
  *minimum = *natural = MAX (*minimum, measure_least (self->resting, orientation));
}

static void
allocate_target_column (SortieMissionPage *self, int x, int width, int height)
{
  int briefing;

  gtk_widget_measure (GTK_WIDGET (self->briefing), GTK_ORIENTATION_VERTICAL, width, NULL, &briefing,
                      NULL, NULL);
  briefing = MIN (briefing, (int)(height * BRIEFING_SHARE));
  gtk_widget_size_allocate (self->briefing_scroller, &(GtkAllocation){ x, 0, width, briefing }, -1);
  gtk_widget_size_allocate (self->log, &(GtkAllocation){ x, briefing, width, height - briefing },
                            -1);
}

static void
sortie_mission_page_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SortieMissionPage *self = SORTIE_MISSION_PAGE (widget);

  if (gtk_widget_get_visible (self->resting))
    {
      gtk_widget_allocate (self->resting, width, height, -1, NULL);
      return;
    }

  int old_room = gtk_widget_get_height (self->flight_scroller);
  int flight = measure_least (self->flight_column, GTK_ORIENTATION_HORIZONTAL);
  int target = measure_target_column (self);
  int spare = width - flight - target - measure_least (self->table, GTK_ORIENTATION_HORIZONTAL);
  int side = CLAMP ((int)(width * SIDE_SHARE), MIN_SIDE_WIDTH, MAX_SIDE_WIDTH);

  self->widest_flight = MAX (self->widest_flight, flight);
  flight = CLAMP (MAX (side, self->widest_flight), flight, flight + spare / 2);
  target = CLAMP (side, target, target + spare / 2);

  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;

  gtk_widget_size_allocate (self->flight_column,
                            &(GtkAllocation){ mirrored ? width - flight : 0, 0, flight, height },
                            -1);
  gtk_widget_size_allocate (
      GTK_WIDGET (self->table),
      &(GtkAllocation){ mirrored ? target : flight, 0, width - flight - target, height }, -1);
  allocate_target_column (self, mirrored ? 0 : width - target, target, height);

  /* Cards cannot change their size while sizes are being handed out. */
  if (self->fit_source == 0
      && (gtk_widget_get_height (self->flight_scroller) != old_room
          || is_roomy (self) != gtk_widget_has_css_class (widget, "roomy")))
    self->fit_source = g_idle_add_once (fit_later, self);
}

static void
sortie_mission_page_dispose (GObject *object)
{
  SortieMissionPage *self = SORTIE_MISSION_PAGE (object);

  g_clear_handle_id (&self->fit_source, g_source_remove);
  g_clear_pointer (&self->log, gtk_widget_unparent);
  gtk_widget_dispose_template (GTK_WIDGET (self), SORTIE_TYPE_MISSION_PAGE);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (sortie_mission_page_parent_class)->dispose (object);
}

static void
sortie_mission_page_class_init (SortieMissionPageClass *page_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (page_class);

  G_OBJECT_CLASS (page_class)->dispose = sortie_mission_page_dispose;
  widget_class->measure = sortie_mission_page_measure;
  widget_class->size_allocate = sortie_mission_page_size_allocate;

  g_type_ensure (SORTIE_TYPE_RACK);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("leader/mission-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieMissionPage, resting);
  gtk_widget_class_bind_template_child (widget_class, SortieMissionPage, flight_column);
  gtk_widget_class_bind_template_child (widget_class, SortieMissionPage, flight_scroller);
  gtk_widget_class_bind_template_child (widget_class, SortieMissionPage, flight);
  gtk_widget_class_bind_template_child (widget_class, SortieMissionPage, nobody);
  gtk_widget_class_bind_template_child (widget_class, SortieMissionPage, table);
  gtk_widget_class_bind_template_child (widget_class, SortieMissionPage, briefing_scroller);
  gtk_widget_class_bind_template_child (widget_class, SortieMissionPage, briefing);
  gtk_widget_class_bind_template_child (widget_class, SortieMissionPage, effects);
}

static void
sortie_mission_page_init (SortieMissionPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sortie_mission_page_new (SortieSession *session)
{
  SortieMissionPage *self = g_object_new (SORTIE_TYPE_MISSION_PAGE, NULL);

  self->session = g_object_ref (session);
  self->campaign = sortie_campaign_of (sortie_session_get_game (session));
  if (sortie_campaign_has_radar (self->campaign))
    {
      gtk_widget_add_css_class (GTK_WIDGET (self->table), "scope");
      adw_status_page_set_icon_name (ADW_STATUS_PAGE (self->resting),
                                     "sortie-aircraft-mig-29-symbolic");
    }

  if (sortie_campaign_is_duel (self->campaign))
    gtk_label_set_text (GTK_LABEL (self->nobody),
                        _ ("The attacker picks his flight once the sites are placed."));

  gtk_box_append (self->table, sortie_phase_strip_new (session));
  gtk_box_append (self->table, sortie_tactical_display_new (session));
  gtk_box_prepend (self->briefing, sortie_target_view_new_for_mission (session));
  self->log = sortie_log_view_new (session, TRUE);
  gtk_widget_set_parent (self->log, GTK_WIDGET (self));
  sortie_follow (self, session, refresh);

  return GTK_WIDGET (self);
}
