#include "app/library/history-page.h"

#include <glib/gi18n.h>

#include "app/help.h"
#include "app/library/replay-page.h"
#include "app/library/save-tasks.h"
#include "app/lists.h"
#include "app/saves.h"
#include "app/widgets.h"
#include "app/window.h"

struct _SortieHistoryPage
{
  GtkBox parent_instance;

  AdwWindowTitle *title;
  AdwToastOverlay *toasts;
  GtkStack *stack;
  GtkWidget *hint;
  GtkBox *days;

  SortieMatch *match;
  GArray *episodes;
};

G_DEFINE_FINAL_TYPE (SortieHistoryPage, sortie_history_page, GTK_TYPE_BOX)

static const SortieEpisode *
get_episode (SortieHistoryPage *self, guint index)
{
  return &g_array_index (self->episodes, SortieEpisode, index);
}

/* With its day, since missions of different days can have one title. */
static char *
describe_episode (const SortieEpisode *episode)
{
  g_autofree char *title = sortie_episode_get_title (episode);

  if (episode->is_day || episode->day == 0)
    return g_steal_pointer (&title);

  /* Translators: %2$s is a mission of that day. */
  return g_strdup_printf (_ ("Day %1$d · %2$s"), episode->day, title);
}

static void
replay_activated (GtkWidget *widget, const char *name, GVariant *index)
{
  SortieHistoryPage *self = SORTIE_HISTORY_PAGE (widget);
  const SortieEpisode *episode = get_episode (self, g_variant_get_uint32 (index));
  g_autoptr (SortieReplay) replay = sortie_replay_new (self->match, episode);
  g_autofree char *title = describe_episode (episode);

  if (sortie_replay_count_frames (replay) == 0)
    sortie_toast_show (self->toasts, _ ("This cannot be replayed, because the rules have been "
                                        "corrected since. The campaign’s log still tells of it."));
  else
    sortie_window_push_page (sortie_window_find (widget), sortie_replay_page_new (replay, title));
}

static void
branch_activated (GtkWidget *widget, const char *name, GVariant *index)
{
  SortieHistoryPage *self = SORTIE_HISTORY_PAGE (widget);
  g_autoptr (GError) error = NULL;
  g_autofree char *path =
      sortie_save_branch (self->match, get_episode (self, g_variant_get_uint32 (index)),
                          sortie_window_take_seed (sortie_window_find (widget)), &error);

  if (path == NULL)
    sortie_toast_show (self->toasts, error->message);
  else
    gtk_widget_activate_action (widget, "win.open", "^ay", path);
}

/* Takes over @name. */
static GtkWidget *
new_button (const char *icon_name, const char *label, char *name, const char *action, guint index)
{
  GtkWidget *content =
      g_object_new (ADW_TYPE_BUTTON_CONTENT, "icon-name", icon_name, "label", label, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", content, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  sortie_widget_set_name (button, name);
  g_free (name);

  return button;
}

static GtkWidget *
new_branch_button (SortieHistoryPage *self, guint index)
{
  g_autofree char *title = describe_episode (get_episode (self, index));
  GtkWidget *button = new_button ("list-add-symbolic", _ ("Branch"),
                                  /* Translators: %s is a day or a mission. */
                                  g_strdup_printf (_ ("Branch from the start of %s"), title),
                                  "history.branch", index);

  gtk_widget_add_css_class (button, "flat");

  return button;
}

static GtkWidget *
new_mission_row (SortieHistoryPage *self, guint index)
{
  const SortieEpisode *episode = get_episode (self, index);
  g_autofree char *title = sortie_episode_get_title (episode);
  g_autofree char *outcome = sortie_episode_get_outcome (episode);
  g_autofree char *full_title = describe_episode (episode);
  AdwActionRow *row = sortie_row_new (title, outcome);

  adw_action_row_add_prefix (row, sortie_icon_new ("sortie-mission-symbolic"));

  if (episode->can_replay)
    adw_action_row_add_suffix (row, new_button ("media-playback-start-symbolic", _ ("Replay"),
                                                /* Translators: %s is a mission or a fight. */
                                                g_strdup_printf (_ ("Replay %s"), full_title),
                                                "history.replay", index));
  if (episode->can_branch)
    adw_action_row_add_suffix (row, new_branch_button (self, index));

  return GTK_WIDGET (row);
}

static void
list_episodes (SortieHistoryPage *self)
{
  AdwPreferencesGroup *group = NULL;

  for (guint i = 0; i < self->episodes->len; i++)
    {
      const SortieEpisode *episode = get_episode (self, i);

      if (episode->is_day || group == NULL)
        {
          group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());
          gtk_box_append (self->days, GTK_WIDGET (group));
        }

      if (!episode->is_day)
        {
          adw_preferences_group_add (group, new_mission_row (self, i));
          continue;
        }

      g_autofree char *title = sortie_episode_get_title (episode);

      adw_preferences_group_set_title (group, title);
      adw_preferences_group_set_header_suffix (group, new_branch_button (self, i));
      gtk_widget_set_visible (self->hint, TRUE);

      if (i + 1 == self->episodes->len || get_episode (self, i + 1)->is_day)
        adw_preferences_group_set_description (group, _ ("No mission has been flown on this day."));
    }

  gtk_stack_set_visible_child_name (self->stack, group != NULL ? "days" : "empty");
}

static void
sortie_history_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sortie_history_page_parent_class)->map (widget);
  gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
}

static void
sortie_history_page_finalize (GObject *object)
{
  SortieHistoryPage *self = SORTIE_HISTORY_PAGE (object);

  g_array_unref (self->episodes);
  sortie_match_free (self->match);

  G_OBJECT_CLASS (sortie_history_page_parent_class)->finalize (object);
}

static void
sortie_history_page_class_init (SortieHistoryPageClass *page_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (page_class);

  G_OBJECT_CLASS (page_class)->finalize = sortie_history_page_finalize;
  widget_class->map = sortie_history_page_map;

  gtk_widget_class_install_action (widget_class, "history.replay", "u", replay_activated);
  gtk_widget_class_install_action (widget_class, "history.branch", "u", branch_activated);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "win.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.back", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("library/history-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieHistoryPage, title);
  gtk_widget_class_bind_template_child (widget_class, SortieHistoryPage, toasts);
  gtk_widget_class_bind_template_child (widget_class, SortieHistoryPage, stack);
  gtk_widget_class_bind_template_child (widget_class, SortieHistoryPage, hint);
  gtk_widget_class_bind_template_child (widget_class, SortieHistoryPage, days);
}

static void
sortie_history_page_init (SortieHistoryPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sortie_help_set_place (self, "campaigns");
}

GtkWidget *
sortie_history_page_new (SortieMatch *match)
{
  SortieHistoryPage *self = g_object_new (SORTIE_TYPE_HISTORY_PAGE, NULL);

  self->match = match;
  self->episodes = sortie_list_episodes (match);
  adw_window_title_set_subtitle (self->title, sortie_match_get_title (match));
  list_episodes (self);

  return GTK_WIDGET (self);
}
