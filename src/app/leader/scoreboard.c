#include "app/leader/scoreboard.h"

#include <glib/gi18n.h>

#include "app/column.h"
#include "app/follow.h"
#include "app/leader/card-text.h"
#include "app/leader/choice.h"
#include "app/widgets.h"

#define N_GRADES (SORTIE_GRADE_DISMAL + 1)

struct _SortieScoreboard
{
  GtkBox parent_instance;

  SortieSession *session;
  GtkWidget *bars[N_GRADES];

  GtkLabel *day;
  GtkLabel *so;
  GtkLabel *vp;
  GtkBox *grades;
};

G_DEFINE_FINAL_TYPE (SortieScoreboard, sortie_scoreboard, GTK_TYPE_BOX)

static int
get_threshold (const SortieDuration *duration, int grade)
{
  return grade == SORTIE_GRADE_DISMAL ? 0 : duration->thresholds[grade];
}

static void
refresh (gpointer widget)
{
  SortieScoreboard *self = widget;
  const SortieCampaign *campaign = sortie_session_get_campaign (self->session);
  const SortieDuration *duration = sortie_campaign_get_duration (campaign);

  /* Translators: the day of the campaign, and how many it has. */
  sortie_label_take_text (
      self->day, g_strdup_printf (_ ("%1$d of %2$d"), MAX (campaign->day, 1), duration->days));
  sortie_label_take_text (self->so, g_strdup_printf ("%d", campaign->so));
  sortie_label_take_text (self->vp, g_strdup_printf ("%d", campaign->vp));

  for (int grade = 0; grade < N_GRADES; grade++)
    {
      int from = get_threshold (duration, grade);
      int span =
          grade == SORTIE_GRADE_GREAT ? 1 : MAX (get_threshold (duration, grade - 1) - from, 1);
      double fraction = (campaign->vp - from + 1.0) / span;

      gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->bars[grade]), CLAMP (fraction, 0, 1));
      sortie_widget_set_class (gtk_widget_get_parent (self->bars[grade]), "current",
                               grade == (int)sortie_duration_grade (duration, campaign->vp));
    }
}

static void
add_grades (SortieScoreboard *self)
{
  const SortieDuration *duration =
      sortie_campaign_get_duration (sortie_session_get_campaign (self->session));

  for (int grade = SORTIE_GRADE_DISMAL; grade >= 0; grade--)
    {
      GtkBox *column = GTK_BOX (sortie_column_new (1));
      const char *name = sortie_word_name (&sortie_grades, grade);
      g_autofree char *from = g_strdup_printf ("%d", get_threshold (duration, grade));
      GtkWidget *label = sortie_label_new (name, NULL);

      gtk_widget_set_hexpand (GTK_WIDGET (column), TRUE);
      self->bars[grade] = gtk_progress_bar_new ();
      sortie_widget_set_name (self->bars[grade], name);
      gtk_box_append (column, sortie_label_new (from, "numeric"));
      gtk_box_append (column, self->bars[grade]);
      gtk_box_append (column, label);
      gtk_box_append (self->grades, GTK_WIDGET (column));
    }
}

static void
sortie_scoreboard_class_init (SortieScoreboardClass *scoreboard_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (scoreboard_class);

  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("leader/scoreboard.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieScoreboard, day);
  gtk_widget_class_bind_template_child (widget_class, SortieScoreboard, so);
  gtk_widget_class_bind_template_child (widget_class, SortieScoreboard, vp);
  gtk_widget_class_bind_template_child (widget_class, SortieScoreboard, grades);
}

static void
sortie_scoreboard_init (SortieScoreboard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sortie_scoreboard_new (SortieSession *session)
{
  SortieScoreboard *self = g_object_new (SORTIE_TYPE_SCOREBOARD, NULL);

  self->session = session;
  add_grades (self);
  sortie_follow (self, session, refresh);

  return GTK_WIDGET (self);
}
