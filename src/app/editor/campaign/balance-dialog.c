#include "app/editor/campaign/balance-dialog.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/chart.h"
#include "app/leader/card-text.h"
#include "app/lists.h"
#include "app/widgets.h"
#include "files/games.h"
#include "mustangs/mustangs.h"
#include "mustangs/victory.h"
#include "report/report.h"

#define N_GAMES SORTIE_BALANCE_GAMES
#define PROGRESS_INTERVAL_MS 100
#define MAX_COLUMNS 80

struct _SortieBalanceDialog
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkButton *close;
  GtkWidget *apply;
  AdwBin *body;
  GtkProgressBar *progress;

  SortieDraft *draft;
  SortieDraftCard *campaign;
  SortieGame *start;
  SortieBalance *balance;
  GCancellable *cancellable;
  guint progress_source;
  SortieDuration proposal;
};

G_DEFINE_FINAL_TYPE (SortieBalanceDialog, sortie_balance_dialog, ADW_TYPE_WINDOW)

/* How often each score came up. With @grading (may be NULL), its thresholds are marked. */
static GtkWidget *
new_histogram (const SortieBalanceTrial *trials, const char *title, const SortieDuration *grading)
{
  SortieChart *chart = SORTIE_CHART (sortie_chart_new (title, _ ("Victory points")));
  double counts[MAX_COLUMNS] = { 0 };
  int least = grading != NULL ? grading->thresholds[SORTIE_GRADE_POOR] : 0;
  int most = grading != NULL ? grading->thresholds[SORTIE_GRADE_GREAT] : 0;

  for (int i = 0; i < N_GAMES; i++)
    {
      least = MIN (least, trials[i].vp);
      most = MAX (most, trials[i].vp);
    }

  int step = (most - least) / MAX_COLUMNS + 1;

  for (int vp = least; vp <= most; vp += step)
    {
      g_autofree char *label = g_strdup_printf ("%d", vp);

      sortie_chart_add_column (chart, label);
    }

  for (int i = 0; i < N_GAMES; i++)
    counts[(trials[i].vp - least) / step]++;

  sortie_chart_add_series (chart, _ ("Games"), SORTIE_CHART_BARS, counts);

  for (int grade = 0; grading != NULL && grade < SORTIE_GRADE_DISMAL; grade++)
    sortie_chart_add_mark (chart, sortie_word_name (&sortie_grades, grade),
                           (grading->thresholds[grade] - least) / step);

  gtk_widget_set_vexpand (GTK_WIDGET (chart), TRUE);

  return GTK_WIDGET (chart);
}

/* Takes over @text. */
static void
add_cell (GtkGrid *grid, int column, int row, char *text, const char *css_classes)
{
  gtk_grid_attach (grid, sortie_label_new (text, css_classes), column, row, 1, 1);
  g_free (text);
}

static void
add_grading (GtkGrid *grid,
             int row,
             const char *name,
             const SortieBalanceTrial *trials,
             const SortieDuration *duration)
{
  add_cell (grid, 0, row, g_strdup (name), "heading");

  for (SortieGrade grade = SORTIE_GRADE_GREAT; grade < SORTIE_GRADE_DISMAL; grade++)
    {
      g_autofree char *share =
          sortie_report_chance (sortie_trials_get_share (trials, N_GAMES, duration, grade));

      /* Translators: a threshold, and the share of games that reach it: "12 VP · 73%". */
      add_cell (grid, (int)grade + 1, row,
                g_strdup_printf (_ ("%1$d VP · %2$s"), duration->thresholds[grade], share),
                "numeric");
    }
}

static GtkWidget *
new_comparison (const SortieBalanceTrial *trials,
                const SortieDuration *present,
                const SortieDuration *proposal)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 6,
                                "column-spacing", 12, NULL);

  add_cell (grid, 0, 0, g_strdup (_ ("At least")), "dim-label");
  for (int grade = 0; grade < SORTIE_GRADE_DISMAL; grade++)
    add_cell (grid, grade + 1, 0, g_strdup (sortie_word_name (&sortie_grades, grade)), "heading");

  add_grading (grid, 1, C_ ("thresholds", "Now"), trials, present);
  add_grading (grid, 2, C_ ("thresholds", "Proposed"), trials, proposal);

  return GTK_WIDGET (grid);
}

/* Takes over @text. */
static void
add_paragraph (GtkBox *box, char *text, const char *css_classes)
{
  gtk_box_append (box, sortie_paragraph_new (text, css_classes));
  g_free (text);
}

static void
add_leader_results (SortieBalanceDialog *self, GtkBox *box, const SortieBalanceTrial *trials)
{
  const SortieSheet *sheet = (const SortieSheet *)self->start->scenario;
  const SortieDuration *present =
      sortie_sheet_find_duration (sheet, sortie_ref_get_value (self->start->length));
  SortieBalanceAim aim = sortie_difficulty_get_aim (sheet->difficulty);
  double share = sortie_trials_get_share (trials, N_GAMES, present, SORTIE_GRADE_GOOD);
  g_autofree char *good = sortie_report_chance (share);
  g_autofree char *least = sortie_report_chance (aim.least);
  g_autofree char *most = sortie_report_chance (aim.most);
  int n_forfeited = 0;

  self->proposal = sortie_trials_propose (trials, N_GAMES, present, sheet->difficulty);

  for (int i = 0; i < N_GAMES; i++)
    n_forfeited += trials[i].forfeited;

  gtk_box_append (box, sortie_label_new (share < aim.least  ? _ ("Too Hard")
                                         : share > aim.most ? _ ("Too Easy")
                                                            : _ ("Well Balanced"),
                                         "title-2"));
  add_paragraph (box,
                 /* Translators: %2$s is a difficulty. The others are percentages. */
                 g_strdup_printf (
                     _ ("The autopilot reached Good or better in %1$s of its campaigns. "
                        "At the difficulty “%2$s”, the aim is %3$s to %4$s."),
                     good, sortie_word_name (&sortie_difficulties, sheet->difficulty), least, most),
                 NULL);

  if (n_forfeited > 0)
    add_paragraph (
        box,
        g_strdup_printf (ngettext ("%d campaign was lost outright or ran out of SO, which "
                                   "no threshold can change.",
                                   "%d campaigns were lost outright or ran out of SO, "
                                   "which no threshold can change.",
                                   n_forfeited),
                         n_forfeited),
        "dim-label");

  gtk_box_append (
      box, new_histogram (trials, _ ("Scores, with the Proposed Thresholds"), &self->proposal));
  gtk_box_append (box, new_comparison (trials, present, &self->proposal));
  gtk_widget_set_visible (self->apply, TRUE);
  gtk_widget_set_sensitive (
      self->apply,
      memcmp (present->thresholds, self->proposal.thresholds, sizeof present->thresholds) != 0);
}

/* 0 for the first seat's victory, 1 for a tie, and 2 for the second's. */
static int
classify (gboolean is_leader_game, int result)
{
  int winner = is_leader_game ? result : mustangs_result_get_winner (result);

  return winner == 0 ? 0 : winner == 1 ? 2 : 1;
}

static void
add_duel_results (GtkBox *box, const SortieBalanceTrial *trials, gboolean is_leader_game)
{
  const char *const names[] = { is_leader_game ? _ ("Won by Japan") : _ ("Won by the Allies"),
                                _ ("Tied"),
                                is_leader_game ? _ ("Won by the Allies") : _ ("Won by the Axis") };
  int counts[G_N_ELEMENTS (names)] = { 0 };
  GtkGrid *shares = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);

  for (int i = 0; i < N_GAMES; i++)
    counts[classify (is_leader_game, trials[i].result)]++;

  for (int i = 0; i < (int)G_N_ELEMENTS (names); i++)
    {
      add_cell (shares, i, 0, sortie_report_chance ((double)counts[i] / N_GAMES), "title-1");
      add_cell (shares, i, 1, g_strdup (names[i]), "dim-label");
    }

  gtk_box_append (box, GTK_WIDGET (shares));
  gtk_box_append (box, sortie_paragraph_new (_ ("The autopilot flew for both sides."), NULL));
  gtk_box_append (
      box,
      new_histogram (trials, is_leader_game ? _ ("Japan’s Lead") : _ ("The Allies’ Lead"), NULL));
}

static void
test_ended (GObject *source, GAsyncResult *result, gpointer user_data)
{
  /* A cancelled test has no dialog any more. */
  if (!sortie_balance_run_finish (SORTIE_BALANCE (source), result, NULL))
    return;

  SortieBalanceDialog *self = user_data;
  const SortieBalanceTrial *trials = sortie_balance_get_trials (self->balance);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));

  if (sortie_game_has_seats (self->start))
    add_duel_results (box, trials, sortie_is_leader_game (self->start->rules));
  else
    add_leader_results (self, box, trials);

  g_clear_handle_id (&self->progress_source, g_source_remove);
  gtk_widget_add_css_class (GTK_WIDGET (box), "balance-results");
  gtk_button_set_label (self->close, _ ("_Close"));
  adw_bin_set_child (self->body, sortie_scroller_new (GTK_WIDGET (box)));
}

static gboolean
show_progress (gpointer user_data)
{
  SortieBalanceDialog *self = user_data;
  int n_played = sortie_balance_count_played (self->balance);
  /* Translators: how many games have been played. */
  g_autofree char *text = g_strdup_printf (C_ ("games", "%1$d of %2$d"), n_played, N_GAMES);

  gtk_progress_bar_set_fraction (self->progress, (double)n_played / N_GAMES);
  gtk_progress_bar_set_text (self->progress, text);

  return G_SOURCE_CONTINUE;
}

static void
apply_clicked (SortieBalanceDialog *self)
{
  sortie_campaign_card_set_thresholds (self->campaign, &self->proposal);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
sortie_balance_dialog_dispose (GObject *object)
{
  SortieBalanceDialog *self = SORTIE_BALANCE_DIALOG (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_handle_id (&self->progress_source, g_source_remove);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->balance);
  g_clear_object (&self->start);
  g_clear_object (&self->draft);

  G_OBJECT_CLASS (sortie_balance_dialog_parent_class)->dispose (object);
}

/* Others may keep a closed window alive for a while, and the test must not wait for them. */
static gboolean
sortie_balance_dialog_close_request (GtkWindow *window)
{
  g_cancellable_cancel (SORTIE_BALANCE_DIALOG (window)->cancellable);

  return GDK_EVENT_PROPAGATE;
}

static void
sortie_balance_dialog_class_init (SortieBalanceDialogClass *dialog_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (dialog_class);

  G_OBJECT_CLASS (dialog_class)->dispose = sortie_balance_dialog_dispose;
  GTK_WINDOW_CLASS (dialog_class)->close_request = sortie_balance_dialog_close_request;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SORTIE_UI ("editor/balance-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieBalanceDialog, title);
  gtk_widget_class_bind_template_child (widget_class, SortieBalanceDialog, close);
  gtk_widget_class_bind_template_child (widget_class, SortieBalanceDialog, apply);
  gtk_widget_class_bind_template_child (widget_class, SortieBalanceDialog, body);
  gtk_widget_class_bind_template_child (widget_class, SortieBalanceDialog, progress);
  gtk_widget_class_bind_template_callback (widget_class, apply_clicked);
}

static void
sortie_balance_dialog_init (SortieBalanceDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sortie_balance_dialog_present (GtkWidget *parent, SortieDraftCard *campaign, SortieGame *start)
{
  SortieBalanceDialog *self = g_object_new (SORTIE_TYPE_BALANCE_DIALOG, "transient-for",
                                            gtk_widget_get_root (parent), NULL);
  g_autofree char *subtitle = g_strjoin (" · ", sortie_draft_card_get_name (campaign),
                                         sortie_report_name (start->length), NULL);

  self->draft = g_object_ref (sortie_draft_card_get_draft (campaign));
  self->campaign = campaign;
  self->start = g_object_ref (start);
  self->balance = sortie_balance_new (start, N_GAMES);
  self->cancellable = g_cancellable_new ();
  self->progress_source = g_timeout_add (PROGRESS_INTERVAL_MS, show_progress, self);
  adw_window_title_set_subtitle (self->title, subtitle);
  show_progress (self);
  sortie_balance_run_async (self->balance, self->cancellable, test_ended, self);
  gtk_window_present (GTK_WINDOW (self));
}
