#include "app/leader/single/single-dialog.h"

#include <glib/gi18n.h>

#include "app/help.h"
#include "app/leader/card-text.h"
#include "app/leader/single/flight-list.h"
#include "app/leader/target-list.h"
#include "app/lists.h"
#include "app/sides.h"
#include "app/widgets.h"
#include "app/window.h"
#include "report/report.h"

struct _SortieSingleDialog
{
  AdwWindow parent_instance;

  GtkWidget *fly;
  GtkDropDown *theaters;
  SortieTargetList *targets;
  GtkLabel *title;
  GtkLabel *brief;
  GtkLabel *fault;
  AdwBin *flight;

  SortieSingleMission mission;
  GPtrArray *sheets;       /* of the theaters */
  gboolean has_own_flight; /* which a change of target leaves as it is */
};

G_DEFINE_FINAL_TYPE (SortieSingleDialog, sortie_single_dialog, ADW_TYPE_WINDOW)

static gboolean
can_stage (const SortieSingleMission *mission,
           const SortieSheet *theater,
           const SortieTargetCard *target)
{
  g_autofree char *fault = sortie_single_mission_find_fault (
      &(SortieSingleMission){ mission->rules, mission->content, theater, target });

  return fault == NULL;
}

static void
show_mission (SortieSingleDialog *self)
{
  const SortieTargetCard *target = self->mission.target;
  char *fault = sortie_single_mission_find_fault (&self->mission);

  gtk_label_set_text (self->title, sortie_card_name (target));
  sortie_label_take_text (
      self->brief,
      g_strdup_printf (
          ngettext ("It takes %d aircraft, and any others stay in reserve. You arm the "
                    "flight on the next page.",
                    "It takes up to %d aircraft, and any others stay in reserve. You "
                    "arm the flight on the next page.",
                    target->max_aircraft),
          target->max_aircraft));
  gtk_widget_set_sensitive (self->fly, fault == NULL);
  sortie_label_take_or_hide (self->fault, fault);
}

static void
flight_changed (SortieSingleDialog *self)
{
  self->has_own_flight = TRUE;
  show_mission (self);
}

static void
suggest (SortieSingleDialog *self)
{
  self->has_own_flight = FALSE;
  sortie_single_mission_suggest_flight (&self->mission);
  sortie_flight_list_refresh (SORTIE_FLIGHT_LIST (adw_bin_get_child (self->flight)));
  show_mission (self);
}

static void
target_chosen (SortieSingleDialog *self, const char *id)
{
  self->mission.target = sortie_content_find (self->mission.content, &sortie_target_cards, id);
  sortie_target_list_mark (self->targets, id);

  if (self->has_own_flight)
    show_mission (self);
  else
    suggest (self);
}

static void
list_target (SortieSingleDialog *self, const SortieTargetCard *target)
{
  const SortieSheet *theater = self->mission.theater;
  const SortiePlace *place = sortie_sheet_find_place (theater, target, NULL);

  sortie_target_list_add (
      self->targets, target,
      place != NULL ? sortie_report_card_text (&theater->card, "name", place->name) : NULL);
}

/* The chosen target comes first, then the theater's own, and then all others that it can stage. */
static void
theater_changed (SortieSingleDialog *self)
{
  SortieSingleMission *mission = &self->mission;
  SortieCardList targets = sortie_content_list (mission->content, &sortie_target_cards);
  const SortieSheet *theater = self->sheets->pdata[gtk_drop_down_get_selected (self->theaters)];

  mission->theater = theater;
  if (mission->target == NULL || !can_stage (mission, theater, mission->target))
    mission->target = theater->zones[0].places[0].target;

  sortie_target_list_clear (self->targets);
  list_target (self, mission->target);

  for (gboolean foreign = FALSE; foreign <= TRUE; foreign++)
    for (int i = 0; i < targets.n_cards; i++)
      {
        const SortieTargetCard *target = targets.cards[i];

        if (target != mission->target && sortie_card_serves (&target->card, SORTIE_SIDE_JAPAN)
            && foreign == (sortie_sheet_find_place (theater, target, NULL) == NULL)
            && (!foreign || can_stage (mission, theater, target)))
          list_target (self, target);
      }

  target_chosen (self, mission->target->card.term.id);
}

static void
fly_clicked (SortieSingleDialog *self)
{
  SortieWindow *window = sortie_window_find (GTK_WIDGET (self));
  SortieMatch *match =
      sortie_single_mission_start (&self->mission, sortie_window_take_seed (window));

  gtk_window_destroy (GTK_WINDOW (self));
  sortie_window_begin (window, match);
}

static void
sortie_single_dialog_finalize (GObject *object)
{
  g_ptr_array_unref (SORTIE_SINGLE_DIALOG (object)->sheets);
  sortie_content_unref (SORTIE_SINGLE_DIALOG (object)->mission.content);

  G_OBJECT_CLASS (sortie_single_dialog_parent_class)->finalize (object);
}

static void
sortie_single_dialog_class_init (SortieSingleDialogClass *dialog_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (dialog_class);

  G_OBJECT_CLASS (dialog_class)->finalize = sortie_single_dialog_finalize;
  g_type_ensure (SORTIE_TYPE_TARGET_LIST);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("leader/single-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieSingleDialog, fly);
  gtk_widget_class_bind_template_child (widget_class, SortieSingleDialog, theaters);
  gtk_widget_class_bind_template_child (widget_class, SortieSingleDialog, targets);
  gtk_widget_class_bind_template_child (widget_class, SortieSingleDialog, title);
  gtk_widget_class_bind_template_child (widget_class, SortieSingleDialog, brief);
  gtk_widget_class_bind_template_child (widget_class, SortieSingleDialog, fault);
  gtk_widget_class_bind_template_child (widget_class, SortieSingleDialog, flight);
  gtk_widget_class_bind_template_callback (widget_class, fly_clicked);
  gtk_widget_class_bind_template_callback (widget_class, suggest);
  gtk_widget_class_bind_template_callback (widget_class, target_chosen);
}

static void
sortie_single_dialog_init (SortieSingleDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sortie_drop_down_ellipsize (self->theaters);
  sortie_drop_down_set_name (GTK_WIDGET (self->theaters), _ ("Theater"));
  sortie_help_set_place (self, "single-mission");
}

/* The wished one, or else the first that has the target, or else the first that can stage it. */
static int
find_theater (const SortieSingleMission *wish, SortieCardList sheets)
{
  if (wish->theater != NULL && sortie_sheet_is_solitaire (wish->theater))
    return sortie_cards_index (sheets.cards, sheets.n_cards, wish->theater);

  for (int i = 0; i < sheets.n_cards && wish->target != NULL; i++)
    if (sortie_sheet_find_place (sheets.cards[i], wish->target, NULL) != NULL)
      return i;

  for (int i = 0; i < sheets.n_cards && wish->target != NULL; i++)
    if (can_stage (wish, sheets.cards[i], wish->target))
      return i;

  return 0;
}

void
sortie_single_dialog_present (GtkWidget *parent, const SortieSingleMission *wish)
{
  SortieSingleDialog *self =
      g_object_new (SORTIE_TYPE_SINGLE_DIALOG, "transient-for", gtk_widget_get_root (parent), NULL);
  GPtrArray *solitaire = sortie_list_solitaire_sheets (wish->content);
  SortieCardList sheets = { .cards = (const gconstpointer *)solitaire->pdata,
                            .n_cards = (int)solitaire->len };
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  self->mission = *wish;
  self->sheets = solitaire;
  sortie_content_ref (wish->content);

  for (int i = 0; i < sheets.n_cards; i++)
    gtk_string_list_take (names, g_strdup_printf ("%s · %d", sortie_card_name (sheets.cards[i]),
                                                  ((const SortieSheet *)sheets.cards[i])->year));

  adw_bin_set_child (self->flight, sortie_flight_list_new (&self->mission));
  g_signal_connect_object (adw_bin_get_child (self->flight), "changed", G_CALLBACK (flight_changed),
                           self, G_CONNECT_SWAPPED);
  gtk_drop_down_set_model (self->theaters, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->theaters, find_theater (wish, sheets));
  g_signal_connect_object (self->theaters, "notify::selected", G_CALLBACK (theater_changed), self,
                           G_CONNECT_SWAPPED);
  theater_changed (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->theaters));
  gtk_window_present (GTK_WINDOW (self));
}

static void
free_wish (gpointer data, GClosure *closure)
{
  sortie_content_unref (((SortieSingleMission *)data)->content);
  g_free (data);
}

GtkWidget *
sortie_single_mission_button_new (const SortieRules *rules, SortieContent *content)
{
  SortieSingleMission wish = { rules, sortie_content_ref (content) };
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Single Mission…"), "valign", GTK_ALIGN_CENTER,
                    "tooltip-text", _ ("Fly against any target, outside a campaign"), NULL);

  g_signal_connect_data (button, "clicked", G_CALLBACK (sortie_single_dialog_present),
                         g_memdup2 (&wish, sizeof wish), free_wish, 0);

  return button;
}
