#include "app/leader/hangar.h"

#include <glib/gi18n.h>

#include "app/card-icon.h"
#include "app/follow.h"
#include "app/leader/card-text.h"
#include "app/leader/choice.h"
#include "app/rule-popover.h"
#include "app/widgets.h"
#include "report/report.h"

struct _SortieHangar
{
  SortieColumn parent_instance;

  SortieSession *session;

  SortieRack *crews;
  GtkWidget *half_shift;
  GtkLabel *odds;
  SortieRack *bays;
  GtkWidget *empty;
};

G_DEFINE_FINAL_TYPE (SortieHangar, sortie_hangar, SORTIE_TYPE_COLUMN)

static void
put_crew (SortieRack *rack, const SortieCrew *crew)
{
  const char *icon = "sortie-crew-symbolic";

  if (crew->fatigue > 0)
    sortie_rack_put_chip (rack, icon, C_ ("crew", "Fatigued"), "error",
                          _ ("This crew must rest before it works again."));
  else if (crew->pushed)
    sortie_rack_put_chip (rack, icon, C_ ("crew", "Pushed"), "warning",
                          _ ("This crew has been pushed tonight."));
  else if (crew->worked)
    sortie_rack_put_chip (rack, icon, C_ ("crew", "Worked"), NULL,
                          _ ("This crew has done tonight’s shift."));
  else
    sortie_rack_put_chip (rack, icon, C_ ("crew", "Free"), "success",
                          _ ("This crew can work a shift tonight."));
}

/* NULL unless @job is left to a die. */
static char *
describe_odds (SortieHangar *self, const SortieAction *job)
{
  SortieOdds odds;

  return job != NULL && job->rolls && sortie_session_get_odds (self->session, job, &odds)
             ? sortie_report_odds (&odds)
             : NULL;
}

static void
put_job (SortieHangar *self, SortieRack *bay, const SortieAction *job)
{
  g_autofree char *odds = describe_odds (self, job);
  gboolean usual = g_strcmp0 (odds, gtk_label_get_label (self->odds)) == 0;

  if (job != NULL)
    sortie_rack_put_job (bay, self->session, job, usual ? NULL : odds);
}

static void
put_bay (SortieHangar *self, const SortiePilot *pilot)
{
  SortieRack *bay = sortie_rack_put_owner (
      self->bays,
      (SortieTileFace){ pilot->card, .subtitle = sortie_card_name (pilot->card->aircraft) });
  SortieRack *wear = sortie_rack_put_rack (bay, "wear", 0, 4, NULL);

  if (pilot->standing == SORTIE_STANDING_UNPREPARED)
    sortie_rack_put_word (wear, pilot->campaign, NULL, &sortie_standings, pilot->standing,
                          "warning");

  for (int kind = SORTIE_WEAR_DAMAGED; kind >= 0; kind--)
    {
      SortieChipFace chip = sortie_wear_chip (pilot, kind);

      if (chip.text != NULL)
        sortie_rack_put_term (wear, chip.icon, chip.text, chip.style, pilot->campaign->game->rules,
                              chip.term);
    }

  sortie_rack_finish (wear);

  for (int verb = SORTIE_VERB_SERVICE; verb <= SORTIE_VERB_PUSH; verb++)
    put_job (self, bay, sortie_find_action (self->session, verb, pilot->card, NULL));

  sortie_rack_finish (bay);
}

static void
refresh (gpointer widget)
{
  SortieHangar *self = widget;
  const SortieCampaign *campaign = sortie_session_get_campaign (self->session);

  if (sortie_session_is_between (self->session, SORTIE_PHASE_NIGHT))
    return;

  sortie_label_take_or_hide (
      self->odds,
      describe_odds (self, sortie_find_action (self->session, SORTIE_VERB_PUSH, NULL, NULL)));

  for (int i = 0; i < campaign->squadron->n_crews; i++)
    put_crew (self->crews, &campaign->squadron->crews[i]);

  /* A pushed crew works on one aircraft only, which then comes first. */
  const SortiePilot *only = sortie_session_asks (self->session, SORTIE_QUESTION_REPAIR)
                                ? sortie_campaign_find_pilot (
                                    campaign, sortie_session_get_question (self->session)->subject)
                                : NULL;

  if (only != NULL)
    put_bay (self, only);

  SORTIE_EACH_PILOT (pilot, campaign)
    if (pilot != only && sortie_pilot_needs_work (pilot))
      put_bay (self, pilot);

  sortie_rack_finish (self->crews);
  gtk_widget_set_visible (self->half_shift, campaign->squadron->half_shift);
  gtk_widget_set_visible (self->empty, !sortie_rack_finish (self->bays));
}

static void
sortie_hangar_class_init (SortieHangarClass *hangar_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (hangar_class);

  g_type_ensure (SORTIE_TYPE_RACK);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("leader/hangar.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieHangar, crews);
  gtk_widget_class_bind_template_child (widget_class, SortieHangar, half_shift);
  gtk_widget_class_bind_template_child (widget_class, SortieHangar, odds);

  gtk_widget_class_bind_template_child (widget_class, SortieHangar, bays);
  gtk_widget_class_bind_template_child (widget_class, SortieHangar, empty);
}

static void
sortie_hangar_init (SortieHangar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sortie_hangar_new (SortieSession *session)
{
  SortieHangar *self = g_object_new (SORTIE_TYPE_HANGAR, NULL);

  self->session = session;
  sortie_follow (self, session, refresh);

  return GTK_WIDGET (self);
}
