#include "app/mustangs/fight-view.h"

#include <glib/gi18n.h>

#include "app/mustangs/fight-page.h"
#include "app/mustangs/muster/careers-page.h"
#include "app/mustangs/muster/result-page.h"
#include "app/mustangs/muster/set-up-page.h"
#include "app/widgets.h"
#include "mustangs/campaign.h"
#include "mustangs/victory.h"

/* In the order of the switcher. */
typedef enum
{
  PAGE_SET_UP,
  PAGE_RESULT,
  PAGE_FIGHT,
  PAGE_CAMPAIGN,
  N_PAGES,
} Page;

struct _SortieFightView
{
  SortiePlayFrame parent_instance;

  SortieSession *session; /* the frame's */
  GtkLabel *score;
  Page home;             /* where the game last called for */
  gboolean has_moved_on; /* at the last change */
};

G_DEFINE_FINAL_TYPE (SortieFightView, sortie_fight_view, SORTIE_TYPE_PLAY_FRAME)

static Page
find_home (SortieSession *session)
{
  const SortieGame *game = sortie_session_get_game (session);

  if (sortie_result_page_is_due (session))
    return PAGE_RESULT;
  if (sortie_set_up_page_is_due (game))
    return PAGE_SET_UP;

  return sortie_careers_page_is_due (game) ? PAGE_CAMPAIGN : PAGE_FIGHT;
}

static void
turn_to (SortieFightView *self, Page home)
{
  SortiePlayFrame *frame = SORTIE_PLAY_FRAME (self);
  gboolean is_campaign = mustangs_campaign_count_days (sortie_session_get_game (self->session)) > 0;
  const gboolean besides[N_PAGES] = {
    [PAGE_FIGHT] = home == PAGE_RESULT && (!is_campaign || sortie_session_is_held (self->session)),
    [PAGE_CAMPAIGN] = home != PAGE_SET_UP && is_campaign,
  };

  self->home = home;
  sortie_play_frame_turn_to (frame, home);

  for (Page page = 0; page < N_PAGES; page++)
    sortie_play_frame_set_listed (frame, page, page == home || besides[page]);
}

static char *
describe_moment (const SortieGame *game)
{
  const MustangsFight *fight = mustangs_fight_of (game);
  int n_days = mustangs_campaign_count_days (game);

  if (n_days > 0)
    return sortie_describe_day (fight->campaign->day, n_days);
  if (fight->turn == 0)
    return g_strdup (_ ("Setting up"));

  return g_strdup_printf (_ ("Turn %1$d of %2$d"), fight->turn, MUSTANGS_N_TURNS);
}

static void
show_header (SortieFightView *self)
{
  const SortieGame *game = sortie_session_get_game (self->session);
  g_autofree char *moment = describe_moment (game);

  sortie_play_frame_set_subtitle (SORTIE_PLAY_FRAME (self), moment);
  gtk_widget_set_visible (GTK_WIDGET (self->score), self->home == PAGE_FIGHT);
  /* Translators: the victory points of the two sides. */
  sortie_label_take_text (self->score,
                          g_strdup_printf (_ ("Allies %1$d · Axis %2$d"),
                                           mustangs_count_points (game, MUSTANGS_ALLIES),
                                           mustangs_count_points (game, MUSTANGS_AXIS)));
}

/* The player keeps the page that he has turned to until the game moves on to another. */
static void
sortie_fight_view_follow_game (SortiePlayFrame *frame)
{
  SortieFightView *self = SORTIE_FIGHT_VIEW (frame);
  Page home = find_home (self->session);

  self->has_moved_on = home != self->home;
  if (self->has_moved_on)
    turn_to (self, home);

  show_header (self);
}

static void
give_focus (SortieFightView *self)
{
  if (sortie_set_up_page_is_picking (self->session))
    sortie_play_frame_hide_bar (SORTIE_PLAY_FRAME (self));
  else
    sortie_play_frame_focus_bar (SORTIE_PLAY_FRAME (self), self->has_moved_on);
}

/* A campaign stops at the end of each fight, for its result. */
static void
event_shown (SortieFightView *self, const SortieEvent *event)
{
  if (sortie_ref_equal (event->kind, MUSTANGS_WORD (events, MUSTANGS_EVENT_FIGHT_OVER))
      && mustangs_campaign_count_days (sortie_session_get_game (self->session)) > 0)
    sortie_session_hold (self->session);
}

static void
sortie_fight_view_class_init (SortieFightViewClass *view_class)
{
  SORTIE_PLAY_FRAME_CLASS (view_class)->follow_game = sortie_fight_view_follow_game;
}

static void
sortie_fight_view_init (SortieFightView *self)
{
  SortiePlayFrame *frame = SORTIE_PLAY_FRAME (self);

  self->home = N_PAGES;
  self->score =
      sortie_play_frame_add_figure (frame, _ ("Victory points in this fight, as far as you know"));
  sortie_play_frame_add_page (frame, _ ("Set-Up"), sortie_set_up_page_new);
  sortie_play_frame_add_page (frame, _ ("Result"), sortie_result_page_new);
  sortie_play_frame_add_page (frame, _ ("Fight"), sortie_fight_page_new);
  sortie_play_frame_add_page (frame, _ ("Campaign"), sortie_careers_page_new);
  sortie_play_frame_rehearse (frame, PAGE_FIGHT, NULL);
  sortie_play_frame_rehearse (frame, PAGE_RESULT, NULL);
}

GtkWidget *
sortie_fight_view_new (SortieSession *session)
{
  SortieFightView *self = g_object_new (SORTIE_TYPE_FIGHT_VIEW, NULL);

  self->session = session;
  sortie_play_frame_open (SORTIE_PLAY_FRAME (self), session);
  g_signal_connect_object (session, "event", G_CALLBACK (event_shown), self, G_CONNECT_SWAPPED);
  /* After the pages, which may drop the control that has the focus. */
  g_signal_connect_object (session, "changed", G_CALLBACK (give_focus), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  give_focus (self);

  return GTK_WIDGET (self);
}
