#include <glib/gi18n.h>

#include "app/leader/card-text.h"
#include "app/leader/display/panels.h"
#include "app/panel-parts.h"
#include "app/widgets.h"
#include "leader/events.h"
#include "report/cards.h"
#include "report/report.h"

GtkWidget *
sortie_panel_new_event (const SortieEvent *event)
{
  const SortieCard *card = sortie_ref_get_card (event->subject, &sortie_event_cards);
  SortieEffectList list = sortie_ref_get_value (event->object);
  const SortieEffects *effects = sortie_card_get_effects (card, list);
  GtkBox *panel = sortie_panel_begin (GTK_ORIENTATION_VERTICAL, "event");
  GtkWidget *header = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *kind = sortie_label_new (_ ("Event"), "figure");

  gtk_widget_set_hexpand (kind, TRUE);
  gtk_widget_set_hexpand (GTK_WIDGET (panel), FALSE);
  gtk_widget_add_css_class (header, "header");
  gtk_box_append (GTK_BOX (header), gtk_image_new_from_icon_name ("sortie-event-symbolic"));
  gtk_box_append (GTK_BOX (header), kind);
  gtk_box_append (GTK_BOX (header),
                  sortie_icon_button_new ("window-close-symbolic", _ ("Put the Event Away"),
                                          "display.dismiss"));
  gtk_box_append (panel, header);
  sortie_panel_add_text (panel,
                         effects->title != NULL
                             ? sortie_report_card_text (card, "title", effects->title)
                             : sortie_card_name (card),
                         "heading");
  sortie_panel_take_text (panel, sortie_report_effects (effects, list), NULL);

  return GTK_WIDGET (panel);
}

static char *
name_roll_outcome (const SortieRoll *roll, SortieRef *about)
{
  gboolean is_own = sortie_ref_equal (roll->kind, SORTIE_ROLL (MANEUVER))
                    || sortie_ref_equal (roll->kind, SORTIE_ROLL (BANDIT_MANEUVER))
                    || sortie_ref_equal (roll->kind, SORTIE_ROLL (BANDIT_CHOICE))
                    || sortie_ref_equal (roll->kind, SORTIE_ROLL (DECOY));

  *about = is_own || roll->against.term == NULL ? roll->by : roll->against;
  if (sortie_ref_equal (roll->kind, SORTIE_ROLL (DECOY)))
    return g_strdup (sortie_ref_equal (roll->outcome, SORTIE_OUTCOME (SUCCESS))
                         ? _ ("Decoyed")
                         : _ ("Decoy fails"));
  if (roll->hits > 0)
    return g_strdup_printf (ngettext ("%d hit", "%d hits", (gulong)roll->hits), roll->hits);

  return g_strdup (sortie_report_name (roll->outcome));
}

static char *
name_outcome (const SortieEvent *event, SortieRef *about)
{
  if (event->roll != NULL)
    return name_roll_outcome (event->roll, about);

  *about = event->subject;
  switch (sortie_ref_get_value (event->kind))
    {
    case SORTIE_EVENT_ENEMY_DESTROYED:
    case SORTIE_EVENT_TARGET_DESTROYED:
      *about = event->object;
      G_GNUC_FALLTHROUGH;
    case SORTIE_EVENT_PILOT_LOST:
    case SORTIE_EVENT_SHOT_DOWN:
      return g_strdup (sortie_report_name (SORTIE_OUTCOME (DESTROYED)));
    case SORTIE_EVENT_SUPPRESSED:
      *about = event->object;
      return g_strdup (_ ("Suppressed"));
    case SORTIE_EVENT_STRESS:
      {
        g_autofree char *change = sortie_report_signed (event->amount);

        /* Translators: %s is a change such as "+1". */
        return g_strdup_printf (_ ("Stress %s"), change);
      }
    case SORTIE_EVENT_BOGEY_REVEALED:
      if (event->object.term == NULL)
        return g_strdup (_ ("False contact"));

      *about = event->object;
      return g_strdup (_ ("Identified"));
    case SORTIE_EVENT_ESCORT_BEGAN:
      *about = event->object;
      return g_strdup (_ ("Under escort"));
    case SORTIE_EVENT_NUKE_DROPPED:
      return g_strdup (_ ("Bomb away"));
    case SORTIE_EVENT_CONDITION_CHANGED:
    case SORTIE_EVENT_WEAR:
      return g_strdup (sortie_report_name (event->object));
    default:
      return NULL;
    }
}

GtkWidget *
sortie_panel_new_outcome (const SortieEvent *event, SortieRef *about)
{
  static const char *const tones[] = {
    [SORTIE_TONE_PLAIN] = "plain",
    [SORTIE_TONE_GOOD] = "good",
    [SORTIE_TONE_WORRYING] = "worrying",
    [SORTIE_TONE_BAD] = "bad",
  };
  g_autofree char *outcome = name_outcome (event, about);

  if (outcome == NULL)
    return NULL;

  GtkBox *panel = sortie_panel_begin (GTK_ORIENTATION_HORIZONTAL, "outcome");

  gtk_widget_set_can_target (GTK_WIDGET (panel), FALSE);
  gtk_widget_add_css_class (GTK_WIDGET (panel), tones[sortie_report_tone (event)]);
  if (event->roll != NULL)
    sortie_panel_take_text (panel, g_strdup_printf ("%d", sortie_roll_get_kept_die (event->roll)),
                            "face");
  sortie_panel_add_text (panel, outcome, NULL);

  return GTK_WIDGET (panel);
}
