#include "app/advice/review-section.h"

#include <glib/gi18n.h>

#include "app/column.h"
#include "app/library/replay-page.h"
#include "app/update.h"
#include "app/widgets.h"
#include "app/window.h"
#include "core/replay.h"
#include "players/review.h"
#include "report/report.h"
#include "report/review.h"

#define PROGRESS_INTERVAL_MS 150
#define LAST_JOB "sortie-last-review"

/* One review, under way or made. A session keeps the last that was made, since its page is built
 * anew whenever the player comes back to it. */
typedef struct
{
  SortieMatch *match;
  SortieReviewOrder order;
  int percent;          /* atomic */
  SortieReview *review; /* NULL if there can be none */
} Job;

struct _SortieReviewSection
{
  SortieColumn parent_instance;

  GtkLabel *verdict;
  GtkLabel *note;
  GtkProgressBar *progress;
  GtkBox *parts;
  GtkWidget *heading;
  GtkListBox *mistakes;

  SortieSession *session;
  guint chapter;
  int seat;
  Job *job;
  GCancellable *cancellable; /* while the job is under way */
  guint progress_source;
};

G_DEFINE_FINAL_TYPE (SortieReviewSection, sortie_review_section, SORTIE_TYPE_COLUMN)

static void
clear_job (gpointer data)
{
  Job *job = data;

  sortie_match_free (job->match);
  g_clear_pointer (&job->review, sortie_review_free);
}

static void
release_job (gpointer job)
{
  g_atomic_rc_box_release_full (job, clear_job);
}

static void
add_line (GtkBox *lines, char *text, const char *css_classes)
{
  gtk_box_append (lines, sortie_paragraph_new (text, css_classes));
  g_free (text);
}

static GtkWidget *
new_mistake_row (const SortieMistake *mistake, guint index)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 12, NULL);
  GtkBox *lines = g_object_new (SORTIE_TYPE_COLUMN, "spacing", 2, "hexpand", TRUE, NULL);
  GtkWidget *replay = g_object_new (GTK_TYPE_BUTTON, "icon-name", "media-playback-start-symbolic",
                                    "valign", GTK_ALIGN_CENTER, "action-name", "review.replay",
                                    "action-target", g_variant_new_uint32 (index), NULL);
  g_autofree char *title = sortie_report_mistake_title (mistake);
  g_autofree char *cost = sortie_report_mistake_cost (mistake);
  /* Translators: %s is a moment of a mission, such as “Turn 2 of 5 · Morita may attack”. */
  g_autofree char *name = g_strdup_printf (_ ("Replay from here: %s"), title);

  gtk_box_append (lines, sortie_paragraph_new (title, "title"));
  add_line (lines, sortie_report_mistake_chosen (mistake), NULL);
  add_line (lines, sortie_report_mistake_better (mistake), NULL);
  add_line (lines, sortie_report_mistake_reason (mistake), "caption dim-label");
  sortie_widget_set_name (replay, name);
  gtk_widget_add_css_class (replay, "flat");

  gtk_box_append (box, GTK_WIDGET (lines));
  gtk_box_append (box, sortie_chip_new (cost, "error", NULL));
  gtk_box_append (box, replay);

  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, "focusable",
                       FALSE, NULL);
}

static void
show_parts (SortieReviewSection *self, const SortieReview *review)
{
  SortieReviewPart parts[SORTIE_N_REVIEW_PARTS];

  sortie_review_list_parts (review, parts);

  for (int i = 0; i < SORTIE_N_REVIEW_PARTS; i++)
    {
      gboolean is_sum = i == SORTIE_N_REVIEW_PARTS - 1;

      sortie_summary_add_figure (self->parts, sortie_report_points (parts[i].points),
                                 parts[i].caption);

      GtkWidget *column = gtk_widget_get_last_child (GTK_WIDGET (self->parts));
      GtkWidget *figure = gtk_widget_get_first_child (column);

      sortie_widget_update_tooltip (column, parts[i].meaning);
      sortie_widget_set_class (column, "sum", is_sum);
      sortie_widget_set_class (figure, "success", i > 0 && !is_sum && parts[i].points > 0);
      sortie_widget_set_class (figure, "error", i > 0 && !is_sum && parts[i].points < 0);
    }
}

static void
show_review (SortieReviewSection *self)
{
  const SortieReview *review = self->job->review;

  gtk_widget_set_visible (GTK_WIDGET (self->progress), FALSE);

  if (review == NULL)
    {
      gtk_label_set_text (self->verdict, sortie_report_no_review ());
      return;
    }

  sortie_label_take_text (self->verdict, sortie_report_review (review));
  gtk_label_set_text (self->note, sortie_report_review_scale (review));
  gtk_widget_set_visible (GTK_WIDGET (self->note), TRUE);
  show_parts (self, review);

  for (int i = 0; i < review->n_mistakes; i++)
    gtk_list_box_append (self->mistakes, new_mistake_row (&review->mistakes[i], i));

  gtk_widget_set_visible (self->heading, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->mistakes), TRUE);
}

static void
note_progress (double share, gpointer job)
{
  g_atomic_int_set (&((Job *)job)->percent, (int)(100 * share));
}

static gboolean
show_progress (gpointer user_data)
{
  SortieReviewSection *self = user_data;

  gtk_progress_bar_set_fraction (self->progress, g_atomic_int_get (&self->job->percent) / 100.0);

  return G_SOURCE_CONTINUE;
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  job->review = sortie_review_new (job->match, &job->order);
  g_task_return_boolean (task, TRUE);
}

static void
work_done (GObject *source, GAsyncResult *result, gpointer user_data)
{
  /* A job that was cancelled may have outlived its section. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  SortieReviewSection *self = user_data;

  g_clear_object (&self->cancellable);
  g_clear_handle_id (&self->progress_source, g_source_remove);
  g_object_set_data_full (G_OBJECT (self->session), LAST_JOB, g_atomic_rc_box_acquire (self->job),
                          release_job);
  show_review (self);
}

static void
start (SortieReviewSection *self)
{
  self->cancellable = g_cancellable_new ();
  self->job = g_atomic_rc_box_new0 (Job);
  self->job->match = sortie_match_copy (sortie_session_get_match (self->session));
  self->job->order = (SortieReviewOrder){
    .chapter = self->chapter,
    .seat = self->seat,
    /* One core stays free for the player's next click. */
    .effort = { .n_threads = MAX ((int)g_get_num_processors () - 1, 1),
                .cancellable = self->cancellable },
    .progress = note_progress,
    .user_data = self->job,
  };
  self->progress_source = g_timeout_add (PROGRESS_INTERVAL_MS, show_progress, self);

  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, work_done, self);

  g_task_set_source_tag (task, start);
  g_task_set_task_data (task, g_atomic_rc_box_acquire (self->job), release_job);
  g_task_run_in_thread (task, work);
}

/* An undo may have led to another mission in the same chapter. */
static gboolean
is_for (const Job *job, SortieReviewSection *self)
{
  return job != NULL && job->order.chapter == self->chapter && job->order.seat == self->seat
         && sortie_history_continues (
             sortie_match_get_history (sortie_session_get_match (self->session)),
             sortie_match_get_history (job->match));
}

static void
sortie_review_section_map (GtkWidget *widget)
{
  SortieReviewSection *self = SORTIE_REVIEW_SECTION (widget);
  Job *last = g_object_get_data (G_OBJECT (self->session), LAST_JOB);

  if (self->job == NULL && is_for (last, self))
    {
      self->job = g_atomic_rc_box_acquire (last);
      show_review (self);
    }
  else if (self->job == NULL)
    {
      start (self);
    }

  GTK_WIDGET_CLASS (sortie_review_section_parent_class)->map (widget);
}

static void
sortie_review_section_unmap (GtkWidget *widget)
{
  SortieReviewSection *self = SORTIE_REVIEW_SECTION (widget);

  if (self->cancellable != NULL)
    {
      g_cancellable_cancel (self->cancellable);
      g_clear_object (&self->cancellable);
      g_clear_handle_id (&self->progress_source, g_source_remove);
      g_clear_pointer (&self->job, release_job);
    }

  GTK_WIDGET_CLASS (sortie_review_section_parent_class)->unmap (widget);
}

static void
replay_activated (GtkWidget *widget, const char *name, GVariant *index)
{
  SortieReviewSection *self = SORTIE_REVIEW_SECTION (widget);
  const SortieMistake *mistake = &self->job->review->mistakes[g_variant_get_uint32 (index)];
  g_autoptr (GArray) episodes = sortie_list_episodes (self->job->match);
  const SortieEpisode *episode = &g_array_index (episodes, SortieEpisode, 0);

  while (episode->chapter != self->chapter || !episode->can_replay)
    episode++;

  g_autoptr (SortieReplay) replay = sortie_replay_new (self->job->match, episode);
  g_autofree char *title = sortie_episode_get_title (episode);

  sortie_replay_seek (replay, sortie_replay_find_event (replay, mistake->n_events));
  sortie_window_push_page (sortie_window_find (widget), sortie_replay_page_new (replay, title));
}

static void
sortie_review_section_finalize (GObject *object)
{
  g_clear_pointer (&SORTIE_REVIEW_SECTION (object)->job, release_job);

  G_OBJECT_CLASS (sortie_review_section_parent_class)->finalize (object);
}

static void
sortie_review_section_class_init (SortieReviewSectionClass *section_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (section_class);

  G_OBJECT_CLASS (section_class)->finalize = sortie_review_section_finalize;
  widget_class->map = sortie_review_section_map;
  widget_class->unmap = sortie_review_section_unmap;

  gtk_widget_class_install_action (widget_class, "review.replay", "u", replay_activated);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SORTIE_UI ("advice/review-section.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieReviewSection, verdict);
  gtk_widget_class_bind_template_child (widget_class, SortieReviewSection, note);
  gtk_widget_class_bind_template_child (widget_class, SortieReviewSection, progress);
  gtk_widget_class_bind_template_child (widget_class, SortieReviewSection, parts);
  gtk_widget_class_bind_template_child (widget_class, SortieReviewSection, heading);
  gtk_widget_class_bind_template_child (widget_class, SortieReviewSection, mistakes);
}

static void
sortie_review_section_init (SortieReviewSection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_placeholder (self->mistakes,
                                sortie_paragraph_new (sortie_report_no_mistake (), "remark"));
}

/* The match may be missions ahead of what has been shown. */
static guint
find_shown_chapter (SortieSession *session)
{
  g_autoptr (GArray) flown =
      sortie_list_flown_chapters (sortie_match_get_history (sortie_session_get_match (session)));
  guint n_shown = 0;

  for (guint i = 0; i < sortie_session_count_events (session); i++)
    n_shown += sortie_event_ends_mission (sortie_session_get_logged (session, i));

  return g_array_index (flown, guint, n_shown - 1);
}

void
sortie_review_section_add (SortieSummaryPage *page, SortieSession *session)
{
  SortieReviewSection *self = g_object_new (SORTIE_TYPE_REVIEW_SECTION, NULL);
  const SortieGame *game = sortie_session_get_game (session);

  self->session = session;
  self->chapter = find_shown_chapter (session);
  self->seat = sortie_session_get_viewer (session);

  /* Translators: %s is a side or a player, such as “Allies”. */
  g_autofree char *title =
      g_strdup_printf (_ ("Luck and Skill: %s"),
                       sortie_report_name (sortie_ref_word (game->rules->seats, self->seat)));

  sortie_summary_page_add_section (
      page, sortie_game_has_seats (game) ? title : _ ("Luck and Skill"), GTK_WIDGET (self));
}
