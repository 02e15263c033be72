#include "app/leader/pilot-place.h"

#include "app/follow.h"
#include "app/leader/card-drag.h"
#include "app/leader/choice.h"
#include "app/leader/recruit-panel.h"
#include "app/widgets.h"
#include "report/report.h"

struct _SortiePilotPlace
{
  GtkWidget parent_instance;

  SortieSession *session;
  SortiePilot *pilot;
  GtkWidget *view;
  GtkWidget *remove; /* NULL until it is needed */
};

G_DEFINE_FINAL_TYPE (SortiePilotPlace, sortie_pilot_place, GTK_TYPE_WIDGET)

static const SortieAction *
find (SortiePilotPlace *self, SortieVerb verb)
{
  return sortie_find_action (self->session, verb, self->pilot->card, NULL);
}

static const SortieAction *
find_removal (SortiePilotPlace *self)
{
  const SortieAction *dismiss = find (self, SORTIE_VERB_DISMISS);

  return dismiss != NULL ? dismiss : find (self, SORTIE_VERB_UNASSIGN);
}

static void
add_remove_button (SortiePilotPlace *self)
{
  self->remove = g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "halign",
                               GTK_ALIGN_END, "valign", GTK_ALIGN_START, "visible", FALSE, NULL);
  gtk_widget_add_css_class (self->remove, "remove");
  gtk_widget_set_parent (self->remove, GTK_WIDGET (self));
}

static void
refresh (gpointer widget)
{
  SortiePilotPlace *self = widget;
  const SortieAction *removal =
      sortie_session_get_pilot (self->session) == self->pilot ? find_removal (self) : NULL;

  if (self->remove == NULL && removal != NULL)
    add_remove_button (self);
  if (self->remove != NULL)
    gtk_widget_set_visible (self->remove, removal != NULL);
  if (removal == NULL)
    return;

  g_autofree char *name =
      sortie_report_action (sortie_session_get_game (self->session),
                            sortie_session_get_question (self->session), removal);

  sortie_button_set_choice (self->remove, self->session, removal);
  sortie_widget_set_name (self->remove, name);
}

static void
on_clicked (SortiePilotPlace *self)
{
  /* An answer may move the card to another rack, and end this place. */
  SortieSession *session = self->session;
  const SortiePilotCard *card = self->pilot->card;

  if (find (self, SORTIE_VERB_DISMISS) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "roster.aim", "i", -1);
  else if (find (self, SORTIE_VERB_ASSIGN) != NULL)
    sortie_session_assign (session, find (self, SORTIE_VERB_ASSIGN));
  else if (!sortie_choose_action (session, SORTIE_VERB_APPOINT, card, NULL))
    sortie_choose_action (session, SORTIE_VERB_PICK, card, NULL);
}

static gconstpointer
get_dragged_card (gpointer view)
{
  SortiePilotPlace *self = SORTIE_PILOT_PLACE (gtk_widget_get_parent (view));

  return find_removal (self) != NULL || find (self, SORTIE_VERB_ASSIGN) != NULL ? self->pilot->card
                                                                                : NULL;
}

/* A weapon is loaded, and a recruit takes the pilot's place. */
static gboolean
take_card (gpointer widget, const SortieCard *card, gboolean drop)
{
  SortiePilotPlace *self = widget;
  const SortieAction *load =
      sortie_find_action (self->session, SORTIE_VERB_LOAD, self->pilot->card, card);
  gboolean replaces =
      find (self, SORTIE_VERB_DISMISS) != NULL
      && sortie_find_action (self->session, SORTIE_VERB_RECRUIT, card, NULL) != NULL;

  if (drop && load != NULL)
    sortie_session_choose (self->session, load);
  else if (drop && replaces)
    sortie_fill_place (self->session, card, self->pilot->first_rank, self->pilot);

  return load != NULL || replaces;
}

static void
sortie_pilot_place_dispose (GObject *object)
{
  SortiePilotPlace *self = SORTIE_PILOT_PLACE (object);

  g_clear_pointer (&self->view, gtk_widget_unparent);
  g_clear_pointer (&self->remove, gtk_widget_unparent);

  G_OBJECT_CLASS (sortie_pilot_place_parent_class)->dispose (object);
}

static void
sortie_pilot_place_class_init (SortiePilotPlaceClass *place_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (place_class);

  G_OBJECT_CLASS (place_class)->dispose = sortie_pilot_place_dispose;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "pilot-place");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sortie_pilot_place_init (SortiePilotPlace *self)
{
  sortie_card_drag_accept (self, take_card);
}

static GtkWidget *
new_place (SortieSession *session, SortiePilot *pilot, SortiePilotViewMode mode)
{
  SortiePilotPlace *self = g_object_new (SORTIE_TYPE_PILOT_PLACE, NULL);

  self->session = session;
  self->pilot = pilot;
  self->view = sortie_pilot_view_new (session, pilot, mode);
  gtk_widget_set_parent (self->view, GTK_WIDGET (self));
  g_signal_connect_object (self->view, "clicked", G_CALLBACK (on_clicked), self, G_CONNECT_SWAPPED);
  sortie_card_drag_offer (self->view, get_dragged_card);
  sortie_follow (self, session, refresh);

  return GTK_WIDGET (self);
}

void
sortie_rack_put_pilot (SortieRack *rack,
                       SortieSession *session,
                       SortiePilot *pilot,
                       SortiePilotViewMode mode)
{
  g_autofree char *key = g_strdup_printf ("%p", (gconstpointer)pilot);
  SortiePilotPlace *place = sortie_rack_keep (rack, key);

  if (place != NULL)
    sortie_pilot_view_set_mode (SORTIE_PILOT_VIEW (place->view), mode);
  else
    sortie_rack_add (rack, key, new_place (session, pilot, mode));
}
