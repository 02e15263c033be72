#include "app/question-bar.h"

#include <glib/gi18n.h>

#include "app/action-list.h"
#include "app/announce.h"
#include "app/help.h"
#include "app/news.h"
#include "app/odds-view.h"
#include "app/offers.h"
#include "app/orders-button.h"
#include "app/pace.h"
#include "app/rule-popover.h"
#include "app/settings.h"
#include "app/stakes.h"
#include "app/update.h"
#include "app/widgets.h"
#include "files/games.h"
#include "mustangs/play-words.h"
#include "report/chronicle.h"
#include "report/report.h"

/* A press this soon after the events have ended by themselves was meant to skip them. */
#define LATE_SKIP (G_TIME_SPAN_MILLISECOND * 300)

/* In pixels: the bar in a small window, taken until it has a width, and the gaps beside its words.
 * The first two buttons always show. */
#define USUAL_WIDTH 978
#define GAPS 36
#define N_SURE_BUTTONS 2

struct _SortieQuestionBar
{
  GtkBox parent_instance;

  GtkSpinner *spinner;
  GtkLabel *prompt;
  GtkLabel *odds_line;
  GtkLabel *hint;
  GtkBox *controls;
  GtkWidget *help;
  GtkMenuButton *all_actions;

  SortieSession *session;
  SortieNews *news;
  SortieOffers offers;
  GtkWidget *buttons[SORTIE_MAX_OFFERS]; /* one for each offer */
  GtkWidget *odds_popover;
  gboolean taking;  /* an offer */
  gboolean tabbing; /* a key is moving the focus */
  gint64 events_ended;
};

G_DEFINE_FINAL_TYPE (SortieQuestionBar, sortie_question_bar, GTK_TYPE_BOX)

/* NULL if @button is not in use. */
static const SortieOffer *
find_offer (SortieQuestionBar *self, GtkWidget *button)
{
  for (int i = 0; i < self->offers.n_offers; i++)
    if (self->buttons[i] == button)
      return &self->offers.offers[i];

  return NULL;
}

static void
hide_odds (SortieQuestionBar *self)
{
  g_clear_pointer (&self->odds_popover, gtk_widget_unparent);
}

static void
show_odds (SortieQuestionBar *self, GtkWidget *button)
{
  const SortieOffer *offer = find_offer (self, button);
  SortieOdds odds;
  graphene_rect_t at;

  hide_odds (self);
  if (offer == NULL || !sortie_offer_get_odds (offer, self->session, &odds)
      || !gtk_widget_compute_bounds (button, GTK_WIDGET (self), &at))
    return;

  GtkWidget *view = sortie_odds_view_new ();

  sortie_odds_view_set_odds (
      SORTIE_ODDS_VIEW (view), &odds,
      sortie_odds_get_hits_needed (&odds, sortie_session_get_game (self->session)));
  self->odds_popover = g_object_new (
      GTK_TYPE_POPOVER, "child", view, "autohide", FALSE, "can-focus", FALSE, "position",
      GTK_POS_TOP, "pointing-to",
      &(GdkRectangle){ (int)at.origin.x, (int)at.origin.y, (int)at.size.width, 1 }, NULL);
  gtk_widget_set_parent (self->odds_popover, GTK_WIDGET (self));
  gtk_popover_popup (GTK_POPOVER (self->odds_popover));
}

static void
pointer_entered (GtkEventController *motion, double x, double y, SortieQuestionBar *self)
{
  show_odds (self, gtk_event_controller_get_widget (motion));
}

/* Only for a focus that was moved by key: the default button has it most of the time. */
static void
focus_entered (GtkEventController *focus, SortieQuestionBar *self)
{
  if (self->tabbing)
    show_odds (self, gtk_event_controller_get_widget (focus));
}

static void
button_clicked (GtkWidget *button, SortieQuestionBar *self)
{
  const SortieOffer *offer = find_offer (self, button);

  if (offer == NULL || g_get_monotonic_time () < self->events_ended + LATE_SKIP)
    return;

  if (offer->kind == SORTIE_OFFER_LEAVE)
    {
      gtk_widget_activate_action (button, "win.leave", NULL);
      return;
    }

  self->taking = TRUE;
  sortie_offer_take (*offer, self->session);
  self->taking = FALSE;
}

static void
set_line (GtkLabel *label, char *text)
{
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
  sortie_label_take_text (label, text);
}

static char *
describe_computer (SortieSession *session)
{
  if (!sortie_game_has_seats (sortie_session_get_game (session)))
    return g_strdup (_ ("The computer is thinking…"));

  const SortieKind *seats = sortie_session_get_game (session)->rules->seats;
  const char *seat =
      sortie_report_name (sortie_ref_word (seats, sortie_session_get_awaited_seat (session)));

  if (sortie_session_is_paused (session))
    return g_strdup (_ ("The computer is paused"));

  /* Translators: %s is a seat, such as “Second Allied player”. */
  return g_strdup_printf (_ ("%s: the computer is thinking…"), seat);
}

/* The sky shows a move better than the numbers of a hex can. */
static char *
describe_event (const SortieEvent *event)
{
  return sortie_event_get_fight_kind (event) == MUSTANGS_EVENT_MOVED
             ? g_strdup (_ ("The aircraft fly on"))
             : sortie_report_event (event);
}

static void
show_words (SortieQuestionBar *self)
{
  const SortieGame *game = sortie_session_get_game (self->session);
  const SortieQuestion *question = sortie_session_get_question (self->session);
  const SortieEvent *event = sortie_session_get_event (self->session);
  char *prompt;
  char *hint = NULL;

  if (question != NULL)
    {
      prompt = sortie_report_prompt (game, question);
      hint = sortie_report_hint (game, question);
    }
  else if (sortie_session_is_held (self->session))
    {
      prompt = g_strdup (_ ("The mission is over"));
      hint = g_strdup (_ ("The log has every roll that was made."));
    }
  else if (event != NULL)
    {
      prompt = describe_event (event);
      hint = event->roll != NULL ? sortie_report_arithmetic (event->roll) : NULL;
    }
  else if (sortie_session_get_wait (self->session) == SORTIE_WAIT_COMPUTER)
    prompt = describe_computer (self->session);
  else if (sortie_session_get_wait (self->session) != SORTIE_WAIT_OVER)
    prompt = NULL; /* the curtain, or the bar for a friend's turn, stands in its place */
  else if (sortie_is_leader_game (game->rules))
    {
      prompt = g_strdup (sortie_game_is_single_mission (game) ? _ ("The mission is over")
                                                              : _ ("The campaign is over"));
      hint = g_strdup (_ ("It stays in your list of campaigns, with its roster and log."));
    }
  else
    {
      prompt = g_strdup (_ ("The game is over"));
      hint = g_strdup (_ ("The log now has every roll, and all that was secret."));
    }

  set_line (self->prompt, prompt);
  set_line (self->hint, hint);
}

/* A long hint is cut off. Setting a tooltip at each question would be slow. */
static gboolean
tell_hint (GtkLabel *hint, int x, int y, gboolean by_key, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_text (hint));

  return pango_layout_is_ellipsized (gtk_label_get_layout (hint));
}

static void
show_help (SortieQuestionBar *self)
{
  const SortieRules *rules = sortie_session_get_game (self->session)->rules;
  const SortieQuestion *question = sortie_session_get_question (self->session);
  SortieRuleNote note = { NULL };

  if (question != NULL)
    note = sortie_report_note_word (rules, sortie_ref_word (rules->questions, question->kind));

  gtk_widget_set_visible (self->help, question != NULL);
  sortie_widget_set_rule (self->help, note);
  sortie_help_set_place (self, question != NULL ? note.place : rules->id);
}

static void
help_clicked (GtkWidget *button)
{
  sortie_rule_popover_show (button);
}

static gboolean
is_idle (SortieOfferKind kind)
{
  return kind == SORTIE_OFFER_SKIP || kind == SORTIE_OFFER_WAIT;
}

static void
show_offer (SortieQuestionBar *self, int index)
{
  const SortieGame *game = sortie_session_get_game (self->session);
  const SortieOffer *offer = &self->offers.offers[index];
  g_autofree char *label = sortie_offer_get_label (offer, self->session);
  g_autofree char *stakes = NULL;
  SortieOdds odds;
  gboolean has_odds = sortie_offer_get_odds (offer, self->session, &odds);

  if (has_odds)
    stakes = sortie_odds_summarize (&odds, game);

  if (has_odds && sortie_session_odds_are_uncertain (self->session, offer->action))
    {
      g_autofree char *figure = stakes;

      /* Translators: %s is such as “40% to hit”, by what the player knows of the enemy. */
      stakes = g_strdup_printf (_ ("About %s"), figure);
    }

  sortie_button_set_lines (GTK_BUTTON (self->buttons[index]), label, stakes);

  if (index > 0)
    return;

  sortie_news_describe (self->news, self->buttons[0], stakes);
  sortie_widget_set_class (self->buttons[0], "suggested-action", !is_idle (offer->kind));
  sortie_widget_set_class (self->buttons[0], "dim-label", offer->kind == SORTIE_OFFER_WAIT);
  set_line (self->odds_line, has_odds ? sortie_report_odds_to_destroy (
                                 &odds, sortie_odds_get_hits_needed (&odds, game))
                                      : NULL);
}

static gboolean
fits_one_line (SortieQuestionBar *self)
{
  int room = gtk_widget_get_width (GTK_WIDGET (self));
  int words;
  int controls;

  gtk_widget_measure (GTK_WIDGET (self->prompt), GTK_ORIENTATION_HORIZONTAL, -1, &words, NULL, NULL,
                      NULL);
  gtk_widget_measure (GTK_WIDGET (self->controls), GTK_ORIENTATION_HORIZONTAL, -1, NULL, &controls,
                      NULL, NULL);

  return words + GAPS + controls <= (room > 0 ? room : USUAL_WIDTH);
}

/* Those that do not fit are still among all the actions. */
static void
drop_offers (SortieQuestionBar *self)
{
  for (int i = self->offers.n_offers - 1; i >= N_SURE_BUTTONS && !fits_one_line (self); i--)
    gtk_widget_set_visible (self->buttons[i], FALSE);
}

static void
show_offers (SortieQuestionBar *self)
{
  for (int i = 0; i < SORTIE_MAX_OFFERS; i++)
    {
      gtk_widget_set_visible (self->buttons[i], i < self->offers.n_offers);
      if (i < self->offers.n_offers)
        show_offer (self, i);
    }
}

static void
tell_news (SortieQuestionBar *self)
{
  g_autofree char *latest = sortie_news_tell_latest (self->news);

  sortie_announce (GTK_WIDGET (self), latest);
  sortie_news_describe (self->news, GTK_WIDGET (self), NULL);
}

static void
refresh (SortieQuestionBar *self)
{
  gboolean was_idle = is_idle (self->offers.offers[0].kind);

  hide_odds (self);
  self->offers = sortie_offers_list (self->session);

  if (was_idle && !is_idle (self->offers.offers[0].kind) && !sortie_setting_is ("pace", "instant")
      && !self->taking)
    self->events_ended = g_get_monotonic_time ();

  show_offers (self);
  gtk_menu_button_popdown (self->all_actions);
  gtk_widget_set_visible (GTK_WIDGET (self->all_actions),
                          sortie_session_get_question (self->session) != NULL);
  show_words (self);
  tell_news (self);
  show_help (self);
  drop_offers (self);
  g_object_set (self->spinner, "visible", sortie_session_is_thinking (self->session), "spinning",
                sortie_session_is_thinking (self->session), NULL);
}

static void
create_action_list (GtkMenuButton *button, gpointer session)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (button, sortie_action_list_new (session));
}

void
sortie_question_bar_list_actions (SortieQuestionBar *bar)
{
  if (sortie_session_get_question (bar->session) != NULL)
    gtk_menu_button_popup (bar->all_actions);
}

void
sortie_question_bar_take_default (SortieQuestionBar *bar)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (bar)))
    button_clicked (bar->buttons[0], bar);
}

static gboolean
sortie_question_bar_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (SORTIE_QUESTION_BAR (widget)->buttons[0]);
}

static gboolean
sortie_question_bar_focus (GtkWidget *widget, GtkDirectionType direction)
{
  SortieQuestionBar *self = SORTIE_QUESTION_BAR (widget);

  self->tabbing = gtk_widget_get_width (widget) > 0;

  gboolean moved = GTK_WIDGET_CLASS (sortie_question_bar_parent_class)->focus (widget, direction);

  self->tabbing = FALSE;

  return moved;
}

static void
sortie_question_bar_dispose (GObject *object)
{
  SortieQuestionBar *self = SORTIE_QUESTION_BAR (object);

  hide_odds (self);
  self->offers.n_offers = 0;
  g_clear_object (&self->news);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (sortie_question_bar_parent_class)->dispose (object);
}

static void
sortie_question_bar_class_init (SortieQuestionBarClass *bar_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (bar_class);

  G_OBJECT_CLASS (bar_class)->dispose = sortie_question_bar_dispose;
  widget_class->focus = sortie_question_bar_focus;
  widget_class->grab_focus = sortie_question_bar_grab_focus;

  gtk_widget_class_set_css_name (widget_class, "questionbar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TOOLBAR);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("question-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieQuestionBar, spinner);
  gtk_widget_class_bind_template_child (widget_class, SortieQuestionBar, help);
  gtk_widget_class_bind_template_child (widget_class, SortieQuestionBar, prompt);
  gtk_widget_class_bind_template_child (widget_class, SortieQuestionBar, odds_line);
  gtk_widget_class_bind_template_child (widget_class, SortieQuestionBar, hint);
  gtk_widget_class_bind_template_child (widget_class, SortieQuestionBar, controls);
  gtk_widget_class_bind_template_child (widget_class, SortieQuestionBar, all_actions);
}

static GtkWidget *
new_button (SortieQuestionBar *self)
{
  GtkWidget *button = gtk_button_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect (button, "clicked", G_CALLBACK (button_clicked), self);
  g_signal_connect (motion, "enter", G_CALLBACK (pointer_entered), self);
  g_signal_connect (focus, "enter", G_CALLBACK (focus_entered), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (hide_odds), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (hide_odds), self);
  gtk_widget_add_controller (button, motion);
  gtk_widget_add_controller (button, focus);
  gtk_widget_add_css_class (button, "offer");

  return button;
}

static void
sortie_question_bar_init (SortieQuestionBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_button_set_icon_name (GTK_BUTTON (self->help), "help-about-symbolic");
  g_signal_connect (self->help, "clicked", G_CALLBACK (help_clicked), NULL);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self->hint), TRUE);
  g_signal_connect (self->hint, "query-tooltip", G_CALLBACK (tell_hint), NULL);
  sortie_widget_set_name (self->help, _ ("Read the Rule"));
  sortie_widget_set_name (GTK_WIDGET (self->all_actions), _ ("All Actions"));

  for (int i = SORTIE_MAX_OFFERS; i-- > 0;)
    {
      self->buttons[i] = new_button (self);
      gtk_box_append (self->controls, self->buttons[i]);
    }
}

GtkWidget *
sortie_question_bar_new (SortieSession *session)
{
  SortieQuestionBar *self = g_object_new (SORTIE_TYPE_QUESTION_BAR, NULL);

  self->session = g_object_ref (session);
  self->news = sortie_news_new (session);
  gtk_box_prepend (self->controls, sortie_orders_button_new (session));
  gtk_menu_button_set_create_popup_func (self->all_actions, create_action_list, session, NULL);
  g_signal_connect_object (session, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);

  return GTK_WIDGET (self);
}
