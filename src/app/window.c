#include "app/window.h"

#include <glib/gi18n.h>

#include "app/column.h"
#include "app/leader/play-view.h"
#include "app/library/history-page.h"
#include "app/library/home.h"
#include "app/library/recovery.h"
#include "app/library/scenario-card.h"
#include "app/library/start-page.h"
#include "app/mustangs/fight-view.h"
#include "app/mustangs/muster/plan-page.h"
#include "app/paragraph-layout.h"
#include "app/period.h"
#include "app/post.h"
#include "app/save-chooser.h"
#include "app/saves.h"
#include "app/session-amends.h"
#include "app/settings.h"
#include "app/table/by-hand.h"
#include "app/tutorial/coach.h"
#include "app/tutorial/guide.h"
#include "app/tutorial/tutorial.h"
#include "app/unsaved.h"
#include "app/user-packs.h"
#include "app/widgets.h"
#include "app/wrap-layout.h"
#include "core/replay.h"
#include "files/check.h"
#include "files/library.h"
#include "files/save.h"
#include "mustangs/mustangs.h"
#include "report/muster.h"

struct _SortieWindow
{
  AdwApplicationWindow parent_instance;

  GtkStack *pages; /* the last is shown */

  SortieSession *session; /* NULL on the start page */
  guint64 next_seed;
  gboolean was_paused; /* the session, when its page was covered */
  gulong move_hook;
  guint n_conflicts; /* that the player has been told of */
  guint n_given_up;  /* of the things that cannot be saved, while quitting */
};

G_DEFINE_FINAL_TYPE (SortieWindow, sortie_window, ADW_TYPE_APPLICATION_WINDOW)

static guint64
make_seed (void)
{
  return g_random_int ();
}

static void
show_page (SortieWindow *self, GtkWidget *page)
{
  gtk_window_set_default_widget (GTK_WINDOW (self), NULL);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_stack_add_child (self->pages, page);
  gtk_stack_set_visible_child (self->pages, page);
}

static void
set_page (SortieWindow *self, GtkWidget *page)
{
  GtkWidget *old;

  gtk_window_set_focus (GTK_WINDOW (self), NULL);

  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->pages))) != NULL)
    gtk_stack_remove (self->pages, old);

  show_page (self, page);
}

/* Whether there is an open game, and no page over it. */
static gboolean
shows_game (SortieWindow *self)
{
  return self->session != NULL
         && gtk_widget_get_prev_sibling (gtk_stack_get_visible_child (self->pages)) == NULL;
}

void
sortie_window_push_page (SortieWindow *window, GtkWidget *page)
{
  if (shows_game (window))
    {
      window->was_paused = sortie_session_is_paused (window->session);
      sortie_session_set_paused (window->session, TRUE);
      sortie_session_skip (window->session);
    }

  show_page (window, page);
}

static void
back_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SortieWindow *self = SORTIE_WINDOW (widget);
  GtkWidget *page = gtk_stack_get_visible_child (self->pages);

  if (gtk_widget_get_prev_sibling (page) == NULL)
    return;

  gtk_stack_set_visible_child (self->pages, gtk_widget_get_prev_sibling (page));
  gtk_stack_remove (self->pages, page);

  if (shows_game (self))
    {
      sortie_session_take_stage (self->session);
      sortie_session_set_paused (self->session, self->was_paused);
    }
}

static void
play (SortieWindow *self, SortieMatch *match, const char *path, SortieStamp stamp, gboolean is_new)
{
  if (is_new)
    sortie_match_begin_by_hand (match, sortie_by_hand_get_default (sortie_match_get_game (match)));

  g_clear_object (&self->session);
  self->session = sortie_session_new_for_file (match, path, stamp);
  if (is_new)
    sortie_session_begin (self->session);

  sortie_saves_set_open (path);

  const SortieRules *rules = sortie_session_get_game (self->session)->rules;

  sortie_window_set_period (GTK_WINDOW (self), rules);

  GtkWidget *view = rules == &sortie_mustangs ? sortie_fight_view_new (self->session)
                                              : sortie_play_view_new (self->session);
  gboolean is_tutorial = sortie_tutorial_is_at (rules, path);

  /* A branch from its history would bring a tutorial into the records. */
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.own-history", !is_tutorial);
  set_page (self,
            is_tutorial ? sortie_coach_attach (SORTIE_PLAY_FRAME (view), self->session) : view);
}

/* Its set-up is answered as far as the squadron goes. */
static SortieMatch *
muster_squadron (const SortieTerms *terms, guint64 seed, gboolean free_undo)
{
  g_autoptr (SortieGame) game =
      sortie_muster_new_game (terms->lineup, terms->scenario->content, terms->scenario->card,
                              terms->length, terms->options);
  g_autoptr (SortieMuster) muster =
      sortie_muster_new (terms->lineup, sortie_match_new (game, seed, free_undo));

  return g_steal_pointer (&muster->match);
}

void
sortie_window_start_campaign (SortieWindow *window, const SortieTerms *terms, gboolean free_undo)
{
  const SortieScenario *scenario = terms->scenario;
  g_autofree char *path = sortie_saves_make_path (scenario->card->term.id);

  if (terms->lineup != NULL)
    {
      play (window, muster_squadron (terms, window->next_seed, free_undo), path, SORTIE_NO_FILE,
            FALSE);
      sortie_session_begin_mustered (window->session);
    }
  else
    {
      g_autoptr (SortieGame) game = sortie_game_new (scenario->rules, scenario->content,
                                                     scenario->card, terms->length, terms->options);
      SortieMatch *match = sortie_match_new (game, window->next_seed, free_undo);

      sortie_match_set_seating (match, &terms->seating);
      play (window, match, path, SORTIE_NO_FILE, TRUE);
    }

  window->next_seed = make_seed ();
}

static void
start_fight (SortieWindow *self, const SortiePlan *plan)
{
  g_autofree char *path = sortie_saves_make_path (plan->scenario->card.term.id);

  play (self, sortie_plan_start (plan, self->next_seed, NULL, NULL), path, SORTIE_NO_FILE, TRUE);
  self->next_seed = make_seed ();
}

static void
follow_plan (SortieWindow *self, const SortiePlan *plan, gboolean at_once)
{
  if (at_once)
    {
      start_fight (self, plan);
      return;
    }

  GtkWidget *page = sortie_plan_page_new (plan);

  g_signal_connect_object (page, "start", G_CALLBACK (start_fight), self, G_CONNECT_SWAPPED);
  g_clear_object (&self->session);
  sortie_saves_set_open (NULL);
  set_page (self, page);
}

static void
show_start_page (SortieWindow *self)
{
  /* The start page opens on the game that is being left. */
  if (self->session != NULL)
    g_settings_set_string (sortie_settings_get (), "game",
                           sortie_session_get_game (self->session)->rules->id);

  GtkWidget *page = sortie_start_page_new ();

  g_signal_connect_object (page, "start", G_CALLBACK (sortie_window_start_campaign), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "plan", G_CALLBACK (follow_plan), self, G_CONNECT_SWAPPED);
  g_clear_object (&self->session);
  sortie_saves_set_open (NULL);
  set_page (self, sortie_home_new (page));
}

/* Whether the open campaign is safe on disk. If not, the player is asked, and @anyway is called
 * should he give it up. */
static gboolean
confirm_saved (SortieWindow *self, GCallback anyway)
{
  if (self->session == NULL || sortie_session_flush (self->session))
    return TRUE;

  sortie_unsaved_ask (GTK_WIDGET (self), sortie_session_get_autosave (self->session), anyway);

  return FALSE;
}

/* Hears of every autosave, since a pack or squadron can move long after its page has gone. */
static gboolean
file_moved (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  SortieWindow *self = user_data;
  SortieAutosave *autosave = g_value_get_object (&values[0]);
  const char *notice = g_value_get_string (&values[2]);

  if (self->session != NULL && autosave == sortie_session_get_autosave (self->session))
    sortie_saves_set_open (sortie_autosave_get_path (autosave));

  if (notice != NULL)
    {
      self->n_conflicts++;
      sortie_show_message (GTK_WIDGET (self), _ ("Both Versions Are Kept"), notice);
    }

  return TRUE;
}

/* Whether the file is a pack. If so, it joins the user's own. */
static gboolean
open_pack (SortieWindow *self, const char *path)
{
  g_autoptr (SortieDraft) draft = sortie_draft_load (path, NULL);
  g_autoptr (GError) error = NULL;

  if (draft == NULL)
    return FALSE;

  sortie_user_packs_add_file (sortie_user_packs_get_default (), path, &error);
  show_start_page (self);
  gtk_widget_activate_action (gtk_stack_get_visible_child (self->pages), "home.show", "s", "packs");
  if (error != NULL)
    sortie_show_message (GTK_WIDGET (self), _ ("Could Not Add the Pack"), error->message);

  return TRUE;
}

/* Whether the file is a squadron. If so, it joins the user's own. */
static gboolean
open_squadron (SortieWindow *self, const char *path)
{
  if (!sortie_file_has_type (path, SORTIE_FILE_SQUADRON))
    return FALSE;

  show_start_page (self);
  gtk_window_present (GTK_WINDOW (self));
  sortie_home_open_squadron (SORTIE_HOME (gtk_stack_get_visible_child (self->pages)), path);

  return TRUE;
}

void
sortie_window_open (SortieWindow *window, const char *path)
{
  g_autoptr (GError) error = NULL;
  SortieOpening opening;

  if (!confirm_saved (window, G_CALLBACK (show_start_page)))
    return;

  SortieMatch *match = sortie_post_open (path, &opening, &error);

  if (match == NULL && (open_pack (window, path) || open_squadron (window, path)))
    return;

  if (match == NULL)
    {
      if (gtk_stack_get_visible_child (window->pages) == NULL)
        show_start_page (window);

      sortie_offer_recovery (GTK_WIDGET (window), path, error);
      return;
    }

  const char *notice = sortie_opening_get_notice (&opening);

  play (window, match, opening.path, opening.stamp, FALSE);
  g_free (opening.path);

  if (notice != NULL)
    g_signal_emit_by_name (window->session, "notice", notice);
}

SortieSession *
sortie_window_swap_match (SortieWindow *window, SortieMatch *match)
{
  SortieAutosave *autosave = sortie_session_get_autosave (window->session);

  /* A late write of the old game would replace the new one. */
  sortie_autosave_flush (autosave);
  sortie_autosave_stop (autosave);

  g_autofree char *path = g_strdup (sortie_autosave_get_path (autosave));

  play (window, match, path, sortie_autosave_get_stamp (autosave), FALSE);

  return window->session;
}

void
sortie_window_reopen (SortieWindow *window)
{
  g_autofree char *path = sortie_saves_get_open ();

  if (path != NULL && g_file_test (path, G_FILE_TEST_EXISTS))
    sortie_window_open (window, path);
  else
    show_start_page (window);
}

void
sortie_window_set_next_seed (SortieWindow *window, guint64 seed)
{
  window->next_seed = seed;
}

guint64
sortie_window_take_seed (SortieWindow *window)
{
  guint64 seed = window->next_seed;

  window->next_seed = make_seed ();

  return seed;
}

void
sortie_window_begin (SortieWindow *window, SortieMatch *match)
{
  g_autofree char *path = sortie_saves_make_path (sortie_match_get_game (match)->scenario->term.id);

  if (confirm_saved (window, G_CALLBACK (show_start_page)))
    play (window, match, path, SORTIE_NO_FILE, TRUE);
  else
    sortie_match_free (match);
}

SortieSession *
sortie_window_get_session (SortieWindow *window)
{
  return window->session;
}

SortieWindow *
sortie_window_find (GtkWidget *widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));

  while (!SORTIE_IS_WINDOW (window))
    window = gtk_window_get_transient_for (window);

  return SORTIE_WINDOW (window);
}

static void
open_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *path = g_variant_dup_bytestring (parameter, NULL);

  sortie_window_open (SORTIE_WINDOW (widget), path);
}

static void
history_activated (GtkWidget *widget, const char *name, GVariant *path)
{
  SortieWindow *self = SORTIE_WINDOW (widget);
  g_autoptr (GError) error = NULL;
  SortieMatch *match = sortie_save_read (g_variant_get_bytestring (path), NULL, &error);

  if (match == NULL)
    {
      sortie_offer_recovery (widget, g_variant_get_bytestring (path), error);
      return;
    }

  sortie_window_set_period (GTK_WINDOW (self), sortie_match_get_game (match)->rules);
  sortie_window_push_page (self, sortie_history_page_new (match));
}

static void
own_history_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SortieWindow *self = SORTIE_WINDOW (widget);

  if (shows_game (self))
    sortie_window_push_page (self, sortie_history_page_new (sortie_match_copy (
                                       sortie_session_get_match (self->session))));
}

static void
open_chosen (GtkWidget *widget, const char *path)
{
  sortie_window_open (SORTIE_WINDOW (widget), path);
}

static void
choose_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  static const SortieFileKind files = { N_ ("Saved Games and Packs"),
                                        { SORTIE_SAVE_SUFFIX, SORTIE_PACK_SUFFIX, "xml" } };

  sortie_choose_file_to_open (widget, _ ("Open a Saved Game or Pack"), &files, open_chosen);
}

static void
leave_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  if (confirm_saved (SORTIE_WINDOW (widget), G_CALLBACK (show_start_page)))
    show_start_page (SORTIE_WINDOW (widget));
}

static void
replay_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SortieWindow *self = SORTIE_WINDOW (widget);

  if (!confirm_saved (self, G_CALLBACK (show_start_page)))
    return;

  /* It holds the cards of the plan. */
  g_autoptr (SortieSession) session = g_object_ref (self->session);
  SortiePlan plan = sortie_plan_recall (session);

  if (g_str_equal (name, "win.change-sides"))
    sortie_plan_change_sides (&plan);

  g_settings_set_string (sortie_settings_get (), "game", sortie_mustangs.id);
  follow_plan (self, &plan, !g_str_equal (name, "win.change-set-up"));
}

static void
tutorial_activated (GtkWidget *widget, const char *name, GVariant *game)
{
  SortieWindow *self = SORTIE_WINDOW (widget);
  const SortieRules *rules = sortie_find_rules (g_variant_get_string (game, NULL));

  if (rules == NULL || !confirm_saved (self, G_CALLBACK (show_start_page)))
    return;

  g_autofree char *path = sortie_tutorial_get_path (rules);
  SortieStamp stamp = sortie_stamp_of_file (path);
  gboolean restarted = FALSE;
  SortieMatch *match =
      g_str_equal (name, "win.tutorial") ? sortie_tutorial_resume (rules, &restarted) : NULL;

  g_settings_set_boolean (sortie_settings_get (), "offer-tutorial", FALSE);

  if (match != NULL)
    {
      play (self, match, path, stamp, FALSE);
      if (restarted)
        g_signal_emit_by_name (self->session, "notice", sortie_saves_get_restart_notice ());

      return;
    }

  /* It is not played as a new game, which would take up real dice. */
  sortie_guide_forget (rules);
  play (self, sortie_tutorial_start (rules, sortie_tutorial_get_seed (rules)), path, stamp, FALSE);
  sortie_session_begin (self->session);
}

static void give_up (SortieWindow *self);

/* Whether all is saved or given up. If not, the player is asked about the next thing. */
static gboolean
confirm_quit (SortieWindow *self)
{
  guint n_conflicts = self->n_conflicts;
  g_autoptr (GPtrArray) failed = sortie_autosave_flush_all ();

  if (self->n_given_up < failed->len)
    {
      sortie_unsaved_ask (GTK_WIDGET (self), failed->pdata[self->n_given_up], G_CALLBACK (give_up));
      return FALSE;
    }

  /* The news of a conflict would go with the window. */
  return self->n_conflicts == n_conflicts;
}

static void
give_up (SortieWindow *self)
{
  self->n_given_up++;
  if (confirm_quit (self))
    gtk_window_destroy (GTK_WINDOW (self));
}

static gboolean
sortie_window_close_request (GtkWindow *window)
{
  GSettings *settings = sortie_settings_get ();
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set_int (settings, "window-width", width);
  g_settings_set_int (settings, "window-height", height);
  g_settings_set_boolean (settings, "window-maximized", gtk_window_is_maximized (window));

  SORTIE_WINDOW (window)->n_given_up = 0;

  return !confirm_quit (SORTIE_WINDOW (window));
}

static void
sortie_window_dispose (GObject *object)
{
  SortieWindow *self = SORTIE_WINDOW (object);

  if (self->move_hook != 0)
    g_signal_remove_emission_hook (g_signal_lookup ("moved", SORTIE_TYPE_AUTOSAVE),
                                   self->move_hook);

  self->move_hook = 0;

  G_OBJECT_CLASS (sortie_window_parent_class)->dispose (object);
}

static void
sortie_window_finalize (GObject *object)
{
  g_clear_object (&SORTIE_WINDOW (object)->session);

  G_OBJECT_CLASS (sortie_window_parent_class)->finalize (object);
}

static void
sortie_window_class_init (SortieWindowClass *window_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (window_class);

  G_OBJECT_CLASS (window_class)->dispose = sortie_window_dispose;
  G_OBJECT_CLASS (window_class)->finalize = sortie_window_finalize;
  GTK_WINDOW_CLASS (window_class)->close_request = sortie_window_close_request;

  gtk_widget_class_install_action (widget_class, "win.open", "ay", open_activated);
  gtk_widget_class_install_action (widget_class, "win.choose", NULL, choose_activated);
  gtk_widget_class_install_action (widget_class, "win.history", "ay", history_activated);
  gtk_widget_class_install_action (widget_class, "win.own-history", NULL, own_history_activated);
  gtk_widget_class_install_action (widget_class, "win.back", NULL, back_activated);
  gtk_widget_class_install_action (widget_class, "win.leave", NULL, leave_activated);
  gtk_widget_class_install_action (widget_class, "win.tutorial", "s", tutorial_activated);
  gtk_widget_class_install_action (widget_class, "win.restart-tutorial", "s", tutorial_activated);
  gtk_widget_class_install_action (widget_class, "win.play-again", NULL, replay_activated);
  gtk_widget_class_install_action (widget_class, "win.change-sides", NULL, replay_activated);
  gtk_widget_class_install_action (widget_class, "win.change-set-up", NULL, replay_activated);
  /* The templates of many pages name it. */
  g_type_ensure (SORTIE_TYPE_COLUMN);
  g_type_ensure (SORTIE_TYPE_PARAGRAPH_LAYOUT);
  g_type_ensure (SORTIE_TYPE_WRAP_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("window.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieWindow, pages);
}

static void
sortie_window_init (SortieWindow *self)
{
  GSettings *settings = sortie_settings_get ();
  /* A signal exists only once its class does. */
  g_autoptr (GTypeClass) autosave_class = g_type_class_ref (SORTIE_TYPE_AUTOSAVE);

  self->move_hook = g_signal_add_emission_hook (g_signal_lookup ("moved", SORTIE_TYPE_AUTOSAVE), 0,
                                                file_moved, self, NULL);
  self->next_seed = make_seed ();
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (self, "default-width", g_settings_get_int (settings, "window-width"),
                "default-height", g_settings_get_int (settings, "window-height"), "maximized",
                g_settings_get_boolean (settings, "window-maximized"), NULL);
}

SortieWindow *
sortie_window_new (GtkApplication *application)
{
  return g_object_new (SORTIE_TYPE_WINDOW, "application", application, NULL);
}
