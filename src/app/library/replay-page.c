#include "app/library/replay-page.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/help.h"
#include "app/leader/mission-page.h"
#include "app/mustangs/fight-page.h"
#include "app/widgets.h"
#include "files/games.h"
#include "report/report.h"

struct _SortieReplayPage
{
  GtkBox parent_instance;

  AdwWindowTitle *title;
  AdwBin *display;
  GtkButton *play;
  GtkScale *scrubber;
  GtkLabel *caption;
  GtkLabel *count;

  SortieReplay *replay;
};

G_DEFINE_FINAL_TYPE (SortieReplayPage, sortie_replay_page, GTK_TYPE_BOX)

static void
refresh (SortieReplayPage *self)
{
  SortieSession *session = sortie_replay_get_session (self->replay);
  int frame = sortie_replay_get_frame (self->replay);
  int n_frames = sortie_replay_count_frames (self->replay);
  gboolean playing = sortie_replay_is_playing (self->replay);
  gboolean breaks_off = frame == n_frames - 1 && sortie_replay_is_cut_short (self->replay);

  gtk_button_set_icon_name (self->play, playing ? "media-playback-pause-symbolic"
                                                : "media-playback-start-symbolic");
  sortie_widget_set_name (GTK_WIDGET (self->play), playing ? _ ("Pause") : C_ ("replay", "Play"));
  gtk_range_set_value (GTK_RANGE (self->scrubber), frame);
  sortie_label_take_text (self->count,
                          g_strdup_printf (_ ("Event %1$d of %2$d"), frame + 1, n_frames));
  sortie_widget_set_class (GTK_WIDGET (self->caption), "warning", breaks_off);
  sortie_label_take_text (
      self->caption, breaks_off ? g_strdup (_ ("The rules have been corrected since, so the replay "
                                               "ends here. The campaign’s log has the rest."))
                                : sortie_report_event (sortie_session_get_event (session)));
}

static void
scrubbed (SortieReplayPage *self)
{
  int frame = (int)lround (gtk_range_get_value (GTK_RANGE (self->scrubber)));

  if (frame != sortie_replay_get_frame (self->replay))
    sortie_replay_seek (self->replay, frame);
}

static void
play_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SortieReplay *replay = SORTIE_REPLAY_PAGE (widget)->replay;

  sortie_replay_set_playing (replay, !sortie_replay_is_playing (replay));
}

static void
step_activated (GtkWidget *widget, const char *name, GVariant *direction)
{
  SortieReplay *replay = SORTIE_REPLAY_PAGE (widget)->replay;

  sortie_replay_seek (replay, sortie_replay_get_frame (replay) + g_variant_get_int32 (direction));
}

static void
turn_activated (GtkWidget *widget, const char *name, GVariant *direction)
{
  SortieReplay *replay = SORTIE_REPLAY_PAGE (widget)->replay;

  sortie_replay_seek (replay, sortie_replay_find_turn (replay, sortie_replay_get_frame (replay),
                                                       g_variant_get_int32 (direction)));
}

static void
end_activated (GtkWidget *widget, const char *name, GVariant *direction)
{
  SortieReplay *replay = SORTIE_REPLAY_PAGE (widget)->replay;

  sortie_replay_seek (replay,
                      g_variant_get_int32 (direction) * sortie_replay_count_frames (replay));
}

static void
sortie_replay_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sortie_replay_page_parent_class)->map (widget);
  gtk_widget_grab_focus (GTK_WIDGET (SORTIE_REPLAY_PAGE (widget)->play));
}

static void
sortie_replay_page_finalize (GObject *object)
{
  g_object_unref (SORTIE_REPLAY_PAGE (object)->replay);

  G_OBJECT_CLASS (sortie_replay_page_parent_class)->finalize (object);
}

static void
sortie_replay_page_class_init (SortieReplayPageClass *page_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (page_class);

  G_OBJECT_CLASS (page_class)->finalize = sortie_replay_page_finalize;
  widget_class->map = sortie_replay_page_map;

  gtk_widget_class_install_action (widget_class, "replay.play", NULL, play_activated);
  gtk_widget_class_install_action (widget_class, "replay.step", "i", step_activated);
  gtk_widget_class_install_action (widget_class, "replay.turn", "i", turn_activated);
  gtk_widget_class_install_action (widget_class, "replay.end", "i", end_activated);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "win.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.back", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("library/replay-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieReplayPage, title);
  gtk_widget_class_bind_template_child (widget_class, SortieReplayPage, display);
  gtk_widget_class_bind_template_child (widget_class, SortieReplayPage, play);
  gtk_widget_class_bind_template_child (widget_class, SortieReplayPage, scrubber);
  gtk_widget_class_bind_template_child (widget_class, SortieReplayPage, caption);
  gtk_widget_class_bind_template_child (widget_class, SortieReplayPage, count);
}

static void
sortie_replay_page_init (SortieReplayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sortie_help_set_place (self, "campaigns");
}

static void
mark_turns (SortieReplayPage *self)
{
  int last = sortie_replay_count_frames (self->replay) - 1;

  gtk_range_set_range (GTK_RANGE (self->scrubber), 0, last);

  for (int frame = sortie_replay_find_turn (self->replay, 0, 1); frame < last;
       frame = sortie_replay_find_turn (self->replay, frame, 1))
    gtk_scale_add_mark (self->scrubber, frame, GTK_POS_BOTTOM, NULL);
}

GtkWidget *
sortie_replay_page_new (SortieReplay *replay, const char *title)
{
  SortieReplayPage *self = g_object_new (SORTIE_TYPE_REPLAY_PAGE, NULL);
  SortieSession *session = sortie_replay_get_session (replay);

  self->replay = g_object_ref (replay);
  adw_window_title_set_subtitle (self->title, title);
  adw_bin_set_child (self->display, sortie_is_leader_game (sortie_session_get_game (session)->rules)
                                        ? sortie_mission_page_new (session)
                                        : sortie_fight_page_new (session));
  mark_turns (self);
  g_signal_connect_object (session, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->scrubber, "value-changed", G_CALLBACK (scrubbed), self,
                           G_CONNECT_SWAPPED);
  refresh (self);

  return GTK_WIDGET (self);
}
