#include "app/tutorial/coach.h"

#include <glib/gi18n.h>

#include "app/announce.h"
#include "app/question-bar.h"
#include "app/tutorial/guide.h"
#include "app/tutorial/spotlight.h"
#include "app/widgets.h"

struct _SortieCoach
{
  SortieColumn parent_instance;

  GtkWidget *words;
  GtkLabel *title;
  GtkLabel *text;
  GtkWidget *back;
  GtkWidget *next;
  GtkWidget *finish;
  GtkActionable *start_over;
  GtkProgressBar *progress;

  SortieGuide *guide;
  SortiePlayFrame *frame; /* both are its ancestors */
  SortieSpotlight *spotlight;
  const SortieLesson *shown;
};

G_DEFINE_FINAL_TYPE (SortieCoach, sortie_coach, SORTIE_TYPE_COLUMN)

/* Enter reads on through the notes, and then gives the answer. */
static void
direct_focus (SortieCoach *self)
{
  if (gtk_widget_get_sensitive (self->next) && gtk_widget_get_visible (self->next))
    gtk_widget_grab_focus (self->next);
  else if (gtk_widget_get_visible (self->finish))
    gtk_widget_grab_focus (self->finish);
}

static void
show_words (SortieCoach *self, const SortieLesson *lesson)
{
  g_autofree char *all = g_strjoin ("\n", _ (lesson->title), _ (lesson->text), NULL);

  gtk_label_set_text (self->title, _ (lesson->title));
  gtk_label_set_text (self->text, _ (lesson->text));
  sortie_announce (GTK_WIDGET (self), all);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->next), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  all, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->finish),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, all, -1);
}

static void
refresh (SortieCoach *self)
{
  const SortieLesson *lesson = sortie_guide_get_lesson (self->guide);
  gboolean is_current = sortie_guide_is_current (self->guide);
  gboolean is_end = lesson != NULL && lesson->kind == SORTIE_LESSON_END;

  if (lesson != NULL && lesson != self->shown)
    show_words (self, lesson);

  sortie_widget_set_class (self->words, "dim-label", !is_current);
  gtk_widget_set_sensitive (self->back, sortie_guide_can_turn (self->guide, FALSE));
  gtk_widget_set_sensitive (self->next, sortie_guide_can_turn (self->guide, TRUE));
  sortie_widget_set_class (self->next, "suggested-action", gtk_widget_get_sensitive (self->next));
  gtk_widget_set_visible (self->next, !is_end);
  gtk_widget_set_visible (self->finish, is_end);
  gtk_progress_bar_set_fraction (self->progress, sortie_guide_get_progress (self->guide));
  sortie_spotlight_show (self->spotlight, is_current ? lesson : NULL);

  if (lesson != self->shown)
    direct_focus (self);

  self->shown = lesson;
}

static void
session_changed (SortieCoach *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  sortie_guide_update (self->guide);
  refresh (self);

  /* The bar takes the focus as a game begins, when the first note is already there. */
  if (focus != NULL && gtk_widget_get_ancestor (focus, SORTIE_TYPE_QUESTION_BAR) != NULL)
    direct_focus (self);
}

static void
turn (SortieCoach *self, GtkWidget *button)
{
  sortie_guide_turn (self->guide, button == self->next);

  if (sortie_guide_get_lesson (self->guide)->kind == SORTIE_LESSON_TASK)
    sortie_play_frame_focus_bar (self->frame, TRUE);

  refresh (self);
}

static void
sortie_coach_finalize (GObject *object)
{
  sortie_guide_free (SORTIE_COACH (object)->guide);

  G_OBJECT_CLASS (sortie_coach_parent_class)->finalize (object);
}

static void
sortie_coach_class_init (SortieCoachClass *coach_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (coach_class);

  G_OBJECT_CLASS (coach_class)->finalize = sortie_coach_finalize;

  gtk_widget_class_set_css_name (widget_class, "coach");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("tutorial/coach.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieCoach, words);
  gtk_widget_class_bind_template_child (widget_class, SortieCoach, title);
  gtk_widget_class_bind_template_child (widget_class, SortieCoach, text);
  gtk_widget_class_bind_template_child (widget_class, SortieCoach, back);
  gtk_widget_class_bind_template_child (widget_class, SortieCoach, next);
  gtk_widget_class_bind_template_child (widget_class, SortieCoach, finish);
  gtk_widget_class_bind_template_child (widget_class, SortieCoach, start_over);
  gtk_widget_class_bind_template_child (widget_class, SortieCoach, progress);
  gtk_widget_class_bind_template_callback (widget_class, turn);
}

static void
sortie_coach_init (SortieCoach *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sortie_coach_attach (SortiePlayFrame *frame, SortieSession *session)
{
  SortieCoach *self = g_object_new (SORTIE_TYPE_COACH, NULL);

  self->guide = sortie_guide_new (session);
  self->frame = frame;
  self->spotlight = sortie_spotlight_new (GTK_WIDGET (frame), session);
  gtk_actionable_set_action_target (self->start_over, "s",
                                    sortie_session_get_game (session)->rules->id);
  sortie_play_frame_add_banner (frame, GTK_WIDGET (self));

  /* Both after the frame has given the focus to its bar. */
  g_signal_connect_object (session, "changed", G_CALLBACK (session_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (frame, "map", G_CALLBACK (direct_focus), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  refresh (self);

  return GTK_WIDGET (self->spotlight);
}
