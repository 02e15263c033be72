#include "app/leader/tracks-view.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/leader/card-text.h"
#include "app/leader/choice.h"
#include "app/widgets.h"
#include "report/cards.h"
#include "report/report.h"

#define N_TRACKS (SORTIE_TRACK_INTEL + 1)

typedef struct
{
  GtkWidget *spaces[SORTIE_MAX_TRACK_SPACES];
  GtkWidget *reading;
  GtkWidget *advance;
} Track;

struct _SortieTracksView
{
  GtkGrid parent_instance;

  SortieSession *session;
  const SortieSheet *sheet;
  Track tracks[N_TRACKS];
};

G_DEFINE_FINAL_TYPE (SortieTracksView, sortie_tracks_view, GTK_TYPE_GRID)

static char *
describe_space (const SortieSheet *sheet, SortieTrack track, int space)
{
  if (track == SORTIE_TRACK_INTEL)
    return sortie_report_effects (&sheet->tracks[SORTIE_TRACK_INTEL].spaces[space].effects,
                                  SORTIE_LIST_INTEL);

  return g_strdup_printf (ngettext ("Draw up to %d target a day.", "Draw up to %d targets a day.",
                                    sheet->tracks[SORTIE_TRACK_RECON].spaces[space].draws),
                          sheet->tracks[SORTIE_TRACK_RECON].spaces[space].draws);
}

static const char *
get_effect_icon (const SortieEffect *effect)
{
  if (effect->kind == SORTIE_EFFECT_SITES || effect->kind == SORTIE_EFFECT_CENTER_SITES)
    return "sortie-site-gun-symbolic";
  if (effect->kind == SORTIE_EFFECT_BANDITS || effect->kind == SORTIE_EFFECT_CENTER_BANDITS)
    return "sortie-aircraft-fighter-symbolic";

  return "sortie-intel-symbolic";
}

static void
add_effects (GtkBox *face, const SortieEffects *effects)
{
  for (int i = 0; i < effects->n_effects; i++)
    {
      g_autofree char *amount = sortie_report_signed (effects->effects[i].amount);

      gtk_box_append (face, gtk_label_new (amount));
      gtk_box_append (face, sortie_icon_new (get_effect_icon (&effects->effects[i])));
    }

  if (effects->n_effects == 0)
    gtk_box_append (face, gtk_label_new ("–"));
}

static GtkWidget *
new_space (const SortieSheet *sheet, SortieTrack track, int index)
{
  GtkBox *face = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "spacing", 1, NULL);
  GtkWidget *space =
      g_object_new (ADW_TYPE_BIN, "child", face, "css-name", "space", "hexpand", TRUE, "focusable",
                    TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  g_autofree char *description = describe_space (sheet, track, index);
  g_autofree char *draws =
      g_strdup_printf ("%d", sheet->tracks[SORTIE_TRACK_RECON].spaces[index].draws);

  if (track == SORTIE_TRACK_INTEL)
    add_effects (face, &sheet->tracks[SORTIE_TRACK_INTEL].spaces[index].effects);
  else
    gtk_box_append (face, gtk_label_new (draws));

  sortie_widget_set_name (space, description);

  return space;
}

static void
add_track (SortieTracksView *self, SortieTrack kind)
{
  Track *track = &self->tracks[kind];
  SortieRef word = sortie_ref_word (&sortie_tracks, kind);
  GtkWidget *name = sortie_label_new (sortie_report_name (word), "heading");
  GtkWidget *spaces = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);
  int row = 2 * (int)kind;

  for (int i = 0; i < sortie_sheet_count_spaces (self->sheet, kind); i++)
    gtk_box_append (GTK_BOX (spaces), track->spaces[i] = new_space (self->sheet, kind, i));

  track->reading = sortie_paragraph_new (NULL, "small");
  track->advance = g_object_new (GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (track->advance, "suggested-action");
  gtk_widget_set_tooltip_text (name, sortie_report_explain (word));

  gtk_grid_attach (GTK_GRID (self), name, 0, row, 1, 1);
  gtk_grid_attach (GTK_GRID (self), spaces, 1, row, 1, 1);
  gtk_grid_attach (GTK_GRID (self), track->reading, 1, row + 1, 1, 1);
  gtk_grid_attach (GTK_GRID (self), track->advance, 2, row, 1, 2);
}

static void
refresh_track (SortieTracksView *self, SortieTrack kind)
{
  const SortieCampaign *campaign = sortie_session_get_campaign (self->session);
  const SortieAction *advance =
      sortie_find_action (self->session, SORTIE_VERB_ADVANCE, &sortie_tracks.terms[kind], NULL);
  const Track *track = &self->tracks[kind];
  int position = campaign->tracks[kind];
  int gain = campaign->gains[kind];
  g_autofree char *meaning = describe_space (self->sheet, kind, position);
  g_autofree char *move = g_strdup_printf (
      ngettext ("It moves up to %d space tonight.", "It moves up to %d spaces tonight.", gain),
      gain);

  for (int i = 0; i < sortie_sheet_count_spaces (self->sheet, kind); i++)
    {
      sortie_widget_set_class (track->spaces[i], "passed", i < position);
      sortie_widget_set_class (track->spaces[i], "current", i == position);
    }

  sortie_label_take_text (GTK_LABEL (track->reading),
                          g_strjoin (" ", meaning, gain > 0 ? move : NULL, NULL));
  gtk_widget_set_visible (track->advance, advance != NULL);

  if (advance != NULL)
    {
      g_autofree char *label = sortie_report_action_briefly (
          campaign->game, sortie_session_get_question (self->session), advance);

      gtk_button_set_label (GTK_BUTTON (track->advance), label);
      sortie_button_set_choice (track->advance, self->session, advance);
    }
}

static void
refresh (gpointer widget)
{
  refresh_track (widget, SORTIE_TRACK_RECON);
  refresh_track (widget, SORTIE_TRACK_INTEL);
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
  self->sheet = sortie_campaign_get_sheet (sortie_session_get_campaign (session));
  add_track (self, SORTIE_TRACK_RECON);
  add_track (self, SORTIE_TRACK_INTEL);
  sortie_follow (self, session, refresh);

  return GTK_WIDGET (self);
}
