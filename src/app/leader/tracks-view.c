#include "app/leader/tracks-view.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/leader/card-text.h"
#include "app/leader/choice.h"
#include "app/leader/track-text.h"
#include "app/rule-popover.h"
#include "app/update.h"
#include "app/widgets.h"
#include "report/cards.h"
#include "report/report.h"

/* One step back, the present space, and one step on. */
#define N_READINGS 3
#define READING_WIDTH 34 /* in characters */

typedef struct
{
  GtkWidget *spaces[SORTIE_MAX_TRACK_SPACES];
  GtkLabel *gain;
  GtkLabel *readings[N_READINGS];
  GtkWidget *advance;
} Track;

struct _SortieTracksView
{
  GtkGrid parent_instance;

  SortieSession *session;
  const SortieCampaign *campaign;
  const SortieSheet *sheet;
  Track tracks[SORTIE_N_TRACKS];
};

G_DEFINE_FINAL_TYPE (SortieTracksView, sortie_tracks_view, GTK_TYPE_GRID)

static GtkWidget *
new_space (const SortieRules *rules, const SortieSheet *sheet, SortieTrack track, int position)
{
  GtkWidget *space = g_object_new (
      ADW_TYPE_BIN, "child", sortie_space_face_new (sheet, track, position), "css-name", "space",
      "hexpand", TRUE, "focusable", TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  g_autofree char *description = sortie_report_space (sheet, track, position);

  sortie_widget_set_name (space, description);
  sortie_widget_set_term (space, rules, sortie_ref_word (&sortie_tracks, track));

  return space;
}

static GtkWidget *
new_heading (SortieTracksView *self, SortieTrack kind)
{
  GtkBox *heading = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 5));

  gtk_box_append (heading, sortie_icon_new (sortie_track_icon (kind)));
  gtk_box_append (heading, sortie_label_new (sortie_word_name (&sortie_tracks, kind), "heading"));
  sortie_widget_set_term (heading, self->campaign->game->rules,
                          sortie_ref_word (&sortie_tracks, kind));

  return GTK_WIDGET (heading);
}

static GtkWidget *
new_readings (Track *track)
{
  static const GtkJustification sides[] = { GTK_JUSTIFY_LEFT, GTK_JUSTIFY_CENTER,
                                            GTK_JUSTIFY_RIGHT };
  const char *const tooltips[] = { _ ("One step back"), _ ("In force now"), _ ("One step on") };
  GtkWidget *box = gtk_center_box_new ();

  for (int i = 0; i < N_READINGS; i++)
    {
      GtkWidget *label = sortie_paragraph_new (NULL, i == 1 ? "now" : "next");

      g_object_set (label, "xalign", i / 2.0, "yalign", 0.0, "justify", sides[i], "wrap-mode",
                    PANGO_WRAP_WORD, "max-width-chars", READING_WIDTH, NULL);

      sortie_widget_update_tooltip (label, tooltips[i]);
      track->readings[i] = GTK_LABEL (label);
    }

  gtk_center_box_set_start_widget (GTK_CENTER_BOX (box), GTK_WIDGET (track->readings[0]));
  gtk_center_box_set_center_widget (GTK_CENTER_BOX (box), GTK_WIDGET (track->readings[1]));
  gtk_center_box_set_end_widget (GTK_CENTER_BOX (box), GTK_WIDGET (track->readings[2]));
  gtk_widget_add_css_class (box, "readings");

  return box;
}

/* A track runs as printed, which its arrows and signed figures rely on. */
static GtkWidget *
keep_left_to_right (GtkWidget *root)
{
  g_autoptr (GPtrArray) widgets = g_ptr_array_new ();

  g_ptr_array_add (widgets, root);

  for (guint i = 0; i < widgets->len; i++)
    {
      gtk_widget_set_direction (widgets->pdata[i], GTK_TEXT_DIR_LTR);
      for (GtkWidget *child = gtk_widget_get_first_child (widgets->pdata[i]); child != NULL;
           child = gtk_widget_get_next_sibling (child))
        g_ptr_array_add (widgets, child);
    }

  return root;
}

static void
add_track (SortieTracksView *self, SortieTrack kind, int row)
{
  Track *track = &self->tracks[kind];
  GtkGrid *grid = GTK_GRID (self);
  GtkWidget *spaces = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);

  for (int i = 0; i < sortie_sheet_count_spaces (self->sheet, kind); i++)
    gtk_box_append (GTK_BOX (spaces), track->spaces[i] = new_space (self->campaign->game->rules,
                                                                    self->sheet, kind, i));

  track->gain = GTK_LABEL (sortie_label_new (NULL, "gain accent"));
  track->advance = g_object_new (GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (track->advance, "suggested-action");
  gtk_label_set_yalign (track->gain, 0);

  gtk_grid_attach (grid, new_heading (self, kind), 0, row, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (track->gain), 0, row + 1, 1, 1);
  gtk_grid_attach (grid, keep_left_to_right (spaces), 1, row, 1, 1);
  gtk_grid_attach (grid, keep_left_to_right (new_readings (track)), 1, row + 1, 1, 1);
  gtk_grid_attach (grid, track->advance, 2, row, 1, 2);
}

/* NULL beyond either end of the track. */
static char *
describe_step (SortieTracksView *self, SortieTrack kind, int step)
{
  int position = self->campaign->tracks[kind] + step;

  if (position < 0 || position >= sortie_sheet_count_spaces (self->sheet, kind))
    return NULL;

  g_autofree char *text = sortie_text_space (self->sheet, kind, position);

  if (step == 0)
    /* Translators: what a track brings at present. */
    return g_strdup_printf (_ ("Now: %s"), text);

  /* Translators: what a track would bring one step back, and one step on. */
  return step < 0 ? g_strdup_printf (_ ("←\u00a0%s"), text)
                  : g_strdup_printf (_ ("%s\u00a0→"), text);
}

static void
refresh_track (SortieTracksView *self, SortieTrack kind)
{
  const SortieAction *advance =
      sortie_find_action (self->session, SORTIE_VERB_ADVANCE, &sortie_tracks.terms[kind], NULL);
  const Track *track = &self->tracks[kind];
  int n_spaces = sortie_sheet_count_spaces (self->sheet, kind);
  int position = self->campaign->tracks[kind];
  int gain = self->campaign->gains[kind];
  g_autofree char *move = sortie_report_signed (gain);

  for (int i = 0; i < n_spaces; i++)
    {
      sortie_widget_set_class (track->spaces[i], "passed", i < position);
      sortie_widget_set_class (track->spaces[i], "current", i == position);
      sortie_widget_set_class (track->spaces[i], "coming",
                               i != position && i == CLAMP (position + gain, 0, n_spaces - 1));
    }

  for (int i = 0; i < N_READINGS; i++)
    sortie_label_take_text (track->readings[i], describe_step (self, kind, i - 1));

  /* Translators: %s is how far a track will move at the end of the day, such as "+2". */
  sortie_label_take_or_hide (track->gain,
                             gain != 0 ? g_strdup_printf (_ ("%s tonight"), move) : NULL);
  gtk_widget_set_visible (track->advance, advance != NULL);

  if (advance != NULL)
    {
      g_autofree char *label = sortie_report_action_briefly (
          self->campaign->game, sortie_session_get_question (self->session), advance);

      gtk_button_set_label (GTK_BUTTON (track->advance), label);
      sortie_button_set_choice (track->advance, self->session, advance);
    }
}

static void
refresh (gpointer widget)
{
  SortieTracksView *self = widget;

  for (SortieTrack kind = 0; kind < SORTIE_N_TRACKS; kind++)
    if (sortie_sheet_count_spaces (self->sheet, kind) > 0)
      refresh_track (self, kind);
}

static void
sortie_tracks_view_class_init (SortieTracksViewClass *view_class)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (view_class), "tracks");
}

static void
sortie_tracks_view_init (SortieTracksView *self)
{
}

GtkWidget *
sortie_tracks_view_new (SortieSession *session)
{
  SortieTracksView *self = g_object_new (SORTIE_TYPE_TRACKS_VIEW, NULL);

  self->session = session;
  self->campaign = sortie_session_get_campaign (session);
  self->sheet = sortie_campaign_get_sheet (self->campaign);

  for (SortieTrack kind = 0; kind < SORTIE_N_TRACKS; kind++)
    if (sortie_sheet_count_spaces (self->sheet, kind) > 0)
      add_track (self, kind, 2 * (int)kind);

  sortie_follow (self, session, refresh);

  return GTK_WIDGET (self);
}
