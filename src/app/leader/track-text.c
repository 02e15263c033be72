#include "app/leader/track-text.h"

#include <glib/gi18n.h>

#include "app/leader/card-text.h"
#include "app/widgets.h"
#include "leader/effects.h"
#include "report/cards.h"
#include "report/report.h"

/* More would make a long track wider than the page. */
#define MAX_SIGNS 2

static gboolean
sets_alert (const SortieSheet *sheet, SortieTrack track, const SortieSpace *space)
{
  return sheet->interceptor && track == SORTIE_TRACK_OPS && !space->lost;
}

static gboolean
releases_nukes (const SortieTrackChart *chart, int position)
{
  for (int i = 0; i <= position; i++)
    if (chart->spaces[i].nuclear)
      return TRUE;

  return FALSE;
}

/* The usual effects of a track have a short form. */
static char *
describe_effect (const SortieEffect *effect, SortieTrack track)
{
  g_autofree char *amount = sortie_report_signed (effect->amount);
  gboolean is_plain = effect->provisos == 0 && effect->where == SORTIE_WHERE_ANYWHERE;
  int n = ABS (effect->amount);

  switch (is_plain ? (int)effect->kind : -1)
    {
    case SORTIE_EFFECT_SITES:
      /* Translators: in this and the next few, %s is a signed figure such as "+1". */
      return g_strdup_printf (ngettext ("%s site", "%s sites", n), amount);
    case SORTIE_EFFECT_BANDITS:
      return g_strdup_printf (ngettext ("%s bandit", "%s bandits", n), amount);
    case SORTIE_EFFECT_CENTER_SITES:
      return g_strdup_printf (ngettext ("%s center site", "%s center sites", n), amount);
    case SORTIE_EFFECT_CENTER_BANDITS:
      return g_strdup_printf (ngettext ("%s center bandit", "%s center bandits", n), amount);
    case SORTIE_EFFECT_TARGET_HITS:
      return g_strdup_printf (ngettext ("%s hit needed", "%s hits needed", n), amount);
    case SORTIE_EFFECT_OBJECTIVES:
      return g_strdup_printf (ngettext ("%s objective", "%s objectives", n), amount);
    case SORTIE_EFFECT_AIRCRAFT_LIMIT:
      return g_strdup_printf (ngettext ("%s aircraft", "%s aircraft", n), amount);
    case SORTIE_EFFECT_MISSION_VP:
      return g_strdup_printf (_ ("%s VP a mission"), amount);
    case SORTIE_EFFECT_MISSION_STRESS:
      return g_strdup_printf (_ ("%s stress"), amount);
    case SORTIE_EFFECT_COOL:
      return g_strdup_printf (_ ("%s Cool"), amount);
    case SORTIE_EFFECT_MAX_AWARENESS:
      return g_strdup_printf (_ ("%s Awareness"), amount);
    case SORTIE_EFFECT_INTERCEPT:
      return g_strdup_printf (_ ("%s to intercept"), amount);
    default:
      return sortie_report_effect (effect, sortie_track_get_list (track));
    }
}

static char *
describe_task (const SortieSpace *space)
{
  if (space->task == SORTIE_TASK_IDENTIFY)
    /* Translators: in this and the next, %d is the roll that interceptors need. */
    return g_strdup_printf (_ ("Identify on\u00a0%d"), space->identify);
  if (space->task == SORTIE_TASK_ESCORT)
    return g_strdup_printf (_ ("Escort on\u00a0%d"), space->escort);

  return g_strdup (sortie_word_name (&sortie_tasks, space->task));
}

char *
sortie_text_space (const SortieSheet *sheet, SortieTrack track, int position)
{
  const SortieSpace *space = &sheet->tracks[track].spaces[position];

  if (space->lost)
    return g_strdup (_ ("The campaign is lost"));

  GString *line = g_string_new (NULL);

  if (space->last_turn)
    sortie_text_append (line, g_strdup (C_ ("track", "Last Turn")));
  if (space->draws > 0)
    sortie_text_append (
        line, g_strdup_printf (ngettext ("%d target a day", "%d targets a day", space->draws),
                               space->draws));
  if (releases_nukes (&sheet->tracks[track], position))
    sortie_text_append (line, g_strdup (_ ("Nuclear release")));

  if (sets_alert (sheet, track, space))
    {
      sortie_text_append (line, g_strdup (sortie_word_name (&sortie_alerts, space->alert)));
      sortie_text_append (line, describe_task (space));
    }

  for (int i = 0; i < space->effects.n_effects; i++)
    sortie_text_append (line, describe_effect (&space->effects.effects[i], track));

  if (line->len == 0)
    g_string_append (line, C_ ("track", "No effect"));

  return g_string_free (line, FALSE);
}

static const char *
get_effect_icon (const SortieEffect *effect, SortieTrack track)
{
  switch (effect->kind)
    {
    case SORTIE_EFFECT_SITES:
    case SORTIE_EFFECT_CENTER_SITES:
    case SORTIE_EFFECT_SITE_ATTACK:
      return "sortie-site-gun-symbolic";
    case SORTIE_EFFECT_BANDITS:
    case SORTIE_EFFECT_CENTER_BANDITS:
    case SORTIE_EFFECT_TURN_BANDITS:
    case SORTIE_EFFECT_BANDIT_ATTACK:
      return "sortie-aircraft-fighter-symbolic";
    default:
      return sortie_track_icon (track);
    }
}

static void
add_signs (GtkBox *face, const SortieEffects *effects, SortieTrack track)
{
  for (int i = 0; i < MIN (effects->n_effects, MAX_SIGNS); i++)
    {
      const SortieEffect *effect = &effects->effects[i];
      g_autofree char *amount = sortie_report_signed (effect->amount);

      if (i == 0 || effect->amount != effect[-1].amount)
        gtk_box_append (face, gtk_label_new (amount));

      gtk_box_append (face, sortie_icon_new (get_effect_icon (effect, track)));
    }

  if (effects->n_effects == 0)
    gtk_box_append (face, gtk_label_new ("–"));
}

GtkWidget *
sortie_space_face_new (const SortieSheet *sheet, SortieTrack track, int position)
{
  const SortieSpace *space = &sheet->tracks[track].spaces[position];
  GtkBox *face = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "spacing", 1, NULL);
  g_autofree char *draws = g_strdup_printf ("%d", space->draws);

  if (space->lost || space->last_turn)
    gtk_box_append (
        face, sortie_icon_new (space->lost ? "process-stop-symbolic" : "dialog-warning-symbolic"));
  else if (sets_alert (sheet, track, space))
    gtk_box_append (face, sortie_icon_new (sortie_task_icon (space->task)));
  else if (space->nuclear)
    gtk_box_append (face, sortie_icon_new ("sortie-nuclear-symbolic"));
  else if (space->draws > 0)
    gtk_box_append (face, gtk_label_new (draws));
  else
    add_signs (face, &space->effects, track);

  const char *style = space->lost || space->last_turn ? "error" : sortie_alert_style (space->alert);

  if (style != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (face), style);

  return GTK_WIDGET (face);
}
