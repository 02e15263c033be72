#include "app/advice/forecast-bar.h"

#include <glib/gi18n.h>

#include "app/advice/inquiry.h"
#include "app/advice/relief.h"
#include "app/announce.h"
#include "app/widgets.h"
#include "files/games.h"
#include "leader/questions.h"
#include "mustangs/fight.h"
#include "report/advice.h"
#include "report/report.h"

/* In milliseconds: a run of clicks leads to one forecast. */
#define PAUSE 150

struct _SortieForecastBar
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *chances;
  GtkLabel *basis;

  SortieSession *session; /* may be NULL */
  guint moment;

  guint start_source;
  GCancellable *inquiry;
  SortieDilemma *dilemma;
  gboolean is_for_enemy; /* of the seat that is asked */
};

G_DEFINE_FINAL_TYPE (SortieForecastBar, sortie_forecast_bar, GTK_TYPE_BOX)

static void
stop (SortieForecastBar *self)
{
  g_clear_handle_id (&self->start_source, g_source_remove);
  g_cancellable_cancel (self->inquiry);
  g_clear_object (&self->inquiry);
  g_clear_pointer (&self->dilemma, sortie_dilemma_unref);
}

static void
show_findings (GArray *ranking, gboolean is_final, gpointer user_data)
{
  SortieForecastBar *self = user_data;
  const SortieAdvice *forecast = &g_array_index (ranking, SortieAdvice, 0);
  SortieChances chances = forecast->chances;
  int n = forecast->playouts;

  /* In a fight, one side's loss is the other's success. */
  if (self->is_for_enemy)
    chances = (SortieChances){ .success = chances.loss, .loss = chances.success };

  sortie_label_take_text (
      self->chances,
      sortie_report_forecast (self->dilemma->game, &self->dilemma->question, &chances));
  gtk_widget_remove_css_class (GTK_WIDGET (self->chances), "dim-label");
  sortie_label_take_text (
      self->basis,
      g_strdup_printf (
          ngettext ("Flown %d time by the autopilot", "Flown %d times by the autopilot", n), n));

  if (is_final)
    sortie_announce (GTK_WIDGET (self), gtk_label_get_text (self->chances));
}

static const SortieAction *
find_take_off (const SortieQuestion *question)
{
  return sortie_question_find_verb (question, SORTIE_VERB_DONE);
}

static void
start (gpointer user_data)
{
  SortieForecastBar *self = user_data;

  self->start_source = 0;
  if (self->dilemma == NULL)
    self->dilemma = sortie_dilemma_new (sortie_session_get_match (self->session));

  /* Or else the autopilot would first make the flight its own. */
  if (sortie_is_leader_game (self->dilemma->game->rules))
    self->dilemma->habit = (int)(find_take_off (&self->dilemma->question)
                                 - sortie_question_get_action (&self->dilemma->question, 0));

  self->inquiry = g_cancellable_new ();
  sortie_inquire (self->dilemma, SORTIE_INQUIRY_FORECAST, self->inquiry, show_findings, self);
}

static gboolean
is_due (const SortieGame *game, const SortieQuestion *question)
{
  if (question == NULL)
    return FALSE;
  if (sortie_is_leader_game (game->rules))
    return question->kind == SORTIE_QUESTION_FLIGHT;

  const MustangsFight *fight = mustangs_fight_of (game);

  return sortie_spell_is_open (SORTIE_SPELL_MISSION, game) && fight->turn <= 1
         && fight->impulse <= 1;
}

static char *
name_forecast (const SortieGame *game, int seat)
{
  if (sortie_is_leader_game (game->rules))
    /* Translators: of how a mission will go, not of the weather. */
    return g_strdup (_ ("Forecast"));

  return g_strdup (mustangs_seat_get_side (seat) == MUSTANGS_ALLIES ? _ ("Forecast for the Allies")
                                                                    : _ ("Forecast for the Axis"));
}

/* The last figures stay, dimmed, until the next are in. Returns whether any will come. */
static gboolean
prepare (SortieForecastBar *self, const SortieGame *game, const SortieQuestion *question, int seat)
{
  gboolean was_due = gtk_widget_get_visible (GTK_WIDGET (self));

  stop (self);
  gtk_widget_set_visible (GTK_WIDGET (self), is_due (game, question));
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return FALSE;

  gboolean can_fly = !sortie_is_leader_game (game->rules) || find_take_off (question) != NULL;

  sortie_label_take_text (self->title, name_forecast (game, seat));
  gtk_widget_add_css_class (GTK_WIDGET (self->chances), "dim-label");
  gtk_label_set_text (self->basis, NULL);

  if (!can_fly)
    gtk_label_set_text (self->chances, _ ("The flight is not ready to take off"));
  else if (!was_due)
    gtk_label_set_text (self->chances, "…");

  if (can_fly)
    self->start_source = g_timeout_add_once (PAUSE, start, self);

  return can_fly;
}

void
sortie_forecast_bar_foresee (SortieForecastBar *bar, const SortieMatch *match, int seat)
{
  const SortieQuestion *question = sortie_match_get_question (match);

  if (!prepare (bar, sortie_match_get_game (match), question, seat))
    return;

  bar->dilemma = sortie_dilemma_new (match);
  bar->is_for_enemy = mustangs_seat_get_side (seat) != mustangs_seat_get_side (question->seat);
}

static void
session_changed (SortieForecastBar *self)
{
  if (self->moment == sortie_session_get_moment (self->session))
    return;

  self->moment = sortie_session_get_moment (self->session);
  prepare (self, sortie_session_get_game (self->session),
           sortie_session_get_question (self->session), sortie_session_get_viewer (self->session));
}

static void
sortie_forecast_bar_dispose (GObject *object)
{
  stop (SORTIE_FORECAST_BAR (object));
  g_clear_object (&SORTIE_FORECAST_BAR (object)->session);

  G_OBJECT_CLASS (sortie_forecast_bar_parent_class)->dispose (object);
}

static void
sortie_forecast_bar_class_init (SortieForecastBarClass *bar_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (bar_class);

  G_OBJECT_CLASS (bar_class)->dispose = sortie_forecast_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("advice/forecast-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieForecastBar, title);
  gtk_widget_class_bind_template_child (widget_class, SortieForecastBar, chances);
  gtk_widget_class_bind_template_child (widget_class, SortieForecastBar, basis);
}

static void
sortie_forecast_bar_init (SortieForecastBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sortie_forecast_bar_new (SortieSession *session)
{
  SortieForecastBar *self = g_object_new (SORTIE_TYPE_FORECAST_BAR, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (session_changed), self,
                           G_CONNECT_SWAPPED);
  session_changed (self);

  return GTK_WIDGET (self);
}
