#include "app/leader/hangar.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/leader/card-icon.h"
#include "app/leader/card-text.h"
#include "app/leader/choice.h"
#include "app/widgets.h"
#include "report/report.h"

struct _SortieHangar
{
  GtkBox parent_instance;

  SortieSession *session;

  SortieRack *crews;
  GtkWidget *half_shift;
  SortieRack *bays;
  GtkWidget *empty;
};

G_DEFINE_FINAL_TYPE (SortieHangar, sortie_hangar, GTK_TYPE_BOX)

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

static void
put_jobs (SortieHangar *self, SortieRack *bay, const SortiePilot *pilot)
{
  for (int verb = SORTIE_VERB_SERVICE; verb <= SORTIE_VERB_PUSH; verb++)
    {
      const SortieAction *job = sortie_find_action (self->session, verb, pilot->card, NULL);
      g_autofree char *chances = NULL;
      SortieOdds odds;

      if (job == NULL)
        continue;

      if (verb == SORTIE_VERB_PUSH && job->refusal == SORTIE_ALLOWED
          && sortie_session_get_odds (self->session, job, &odds))
        chances = sortie_report_odds (&odds);

      sortie_rack_put_choice (bay, self->session, job,
                              (SortieTileFace){ .subtitle = chances, .style = "job" });
    }
}

static void
put_bay (SortieHangar *self, const SortiePilot *pilot)
{
  const char *id = pilot->card->card.term.id;
  SortieRack *bay = sortie_rack_keep (self->bays, id);

  if (bay == NULL)
    {
      bay = sortie_rack_add (self->bays, id, sortie_rack_new (SORTIE_RACK_ONE_COLUMN, 6));
      gtk_widget_add_css_class (GTK_WIDGET (bay), "game-card");
      gtk_accessible_update_property (GTK_ACCESSIBLE (bay), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      sortie_card_name (pilot->card), -1);
    }

  g_autofree char *type = sortie_text_type_and_rank (pilot->card, pilot->rank);

  sortie_rack_put_card (bay, (SortieTileFace){ pilot->card, .subtitle = type, .style = "owner" });

  SortieRack *wear = sortie_rack_keep (bay, "wear");

  if (wear == NULL)
    wear = sortie_rack_add (bay, "wear", sortie_rack_new (0, 4));
  if (pilot->standing == SORTIE_STANDING_UNPREPARED)
    sortie_rack_put_word (wear, NULL, &sortie_standings, pilot->standing, "warning");

  sortie_rack_put_wear (wear, pilot);
  sortie_rack_finish (wear);
  put_jobs (self, bay, pilot);
  sortie_rack_finish (bay);
}

static void
refresh (gpointer widget)
{
  SortieHangar *self = widget;
  const SortieCampaign *campaign = sortie_session_get_campaign (self->session);

  if (sortie_session_is_between (self->session, SORTIE_PHASE_NIGHT))
    return;

  for (int i = 0; i < campaign->squadron->n_crews; i++)
    put_crew (self->crews, &campaign->squadron->crews[i]);

  SORTIE_EACH_PILOT (pilot, campaign)
    if (sortie_pilot_needs_work (pilot))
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
