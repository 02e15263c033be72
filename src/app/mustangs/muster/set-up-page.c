#include "app/mustangs/muster/set-up-page.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/mustangs/muster/force-picker.h"
#include "app/rack.h"
#include "app/widgets.h"
#include "mustangs/campaign.h"
#include "report/report.h"

#define SORTIE_TYPE_SET_UP_PAGE (sortie_set_up_page_get_type ())
G_DECLARE_FINAL_TYPE (SortieSetUpPage, sortie_set_up_page, SORTIE, SET_UP_PAGE, AdwBin)

struct _SortieSetUpPage
{
  AdwBin parent_instance;

  SortieSession *session;
  int picking; /* the seat whose picker is shown, or -1 */
};

G_DEFINE_FINAL_TYPE (SortieSetUpPage, sortie_set_up_page, ADW_TYPE_BIN)

gboolean
sortie_set_up_page_is_due (const SortieGame *game)
{
  const MustangsFight *fight = mustangs_fight_of (game);

  if (mustangs_scenario_is_campaign (mustangs_scenario_of (game)))
    return fight->campaign->day == 0;

  for (int i = 0; i < game->n_steps; i++)
    if (sortie_ref_get_value (game->steps[i].kind) == MUSTANGS_STEP_MUSTER)
      return TRUE;

  return FALSE;
}

gboolean
sortie_set_up_page_is_picking (SortieSession *session)
{
  const SortieQuestion *question = sortie_session_get_question (session);

  return question != NULL && question->kind == MUSTANGS_ASK_SELECT;
}

static void
select_force (SortieSession *session, const SortieForce *force)
{
  for (int i = 0; i < SORTIE_MAX_FORCE_ANSWERS && sortie_set_up_page_is_picking (session); i++)
    {
      const SortieAction *action = sortie_force_get_answer (
          force, sortie_session_get_game (session), sortie_session_get_question (session));
      gboolean is_last = action->verb == MUSTANGS_VERB_DONE;

      sortie_session_choose (session, action);
      if (is_last)
        return;
    }
}

static GtkWidget *
new_answers (SortieSession *session, const SortieQuestion *question)
{
  SortieRack *answers = SORTIE_RACK (sortie_rack_new (10, 6));

  for (int i = 0; i < question->n_actions; i++)
    {
      const SortieAction *action = sortie_question_get_action (question, i);

      sortie_rack_add (answers, sortie_question_get_action_id (question, action).text,
                       sortie_action_button_new (session, action));
    }

  sortie_rack_finish (answers);

  return g_object_new (ADW_TYPE_CLAMP, "child", answers, NULL);
}

static GtkWidget *
new_status (SortieSession *session)
{
  const SortieQuestion *question = sortie_session_get_question (session);
  g_autofree char *title = question != NULL
                               ? sortie_report_prompt (sortie_session_get_game (session), question)
                               : g_strdup (_ ("The Sides Are Getting Ready"));

  return g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "sortie-roster-symbolic", "title", title,
                       "child", question != NULL ? new_answers (session, question) : NULL, NULL);
}

static void
refresh (gpointer widget)
{
  SortieSetUpPage *self = widget;

  if (!sortie_set_up_page_is_picking (self->session))
    {
      self->picking = -1;
      adw_bin_set_child (widget, new_status (self->session));
    }
  else if (self->picking != sortie_session_get_question (self->session)->seat)
    {
      GtkWidget *picker =
          sortie_force_picker_new (sortie_session_get_game (self->session), &(SortieForce){ 0 });

      self->picking = sortie_session_get_question (self->session)->seat;
      g_signal_connect_object (picker, "done", G_CALLBACK (select_force), self->session,
                               G_CONNECT_SWAPPED);
      g_signal_connect_after (picker, "map", G_CALLBACK (gtk_widget_grab_focus), NULL);
      adw_bin_set_child (widget, picker);
    }
}

static void
sortie_set_up_page_class_init (SortieSetUpPageClass *page_class)
{
}

static void
sortie_set_up_page_init (SortieSetUpPage *self)
{
  self->picking = -1;
}

GtkWidget *
sortie_set_up_page_new (SortieSession *session)
{
  SortieSetUpPage *self = g_object_new (SORTIE_TYPE_SET_UP_PAGE, NULL);

  self->session = session;
  sortie_follow (self, session, refresh);

  return GTK_WIDGET (self);
}
