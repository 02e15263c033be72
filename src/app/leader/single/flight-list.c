#include "app/leader/single/flight-list.h"

#include <glib/gi18n.h>

#include "app/card-icon.h"
#include "app/leader/card-text.h"
#include "app/lists.h"
#include "app/widgets.h"

typedef struct
{
  SortieFlightList *list;
  SortieFlyer *flyer;
  GtkWidget *widget;
  GtkImage *icon;
  GtkDropDown *aircraft;
  GtkDropDown *pilot;
  GtkDropDown *rank;
  GtkWidget *remove;
  const SortieAircraftCard *listed; /* whose pilots the second menu has */
} Row;

struct _SortieFlightList
{
  GtkBox parent_instance;

  SortieSingleMission *mission;
  GPtrArray *types; /* of aircraft that have a pilot */
  Row rows[SORTIE_MAX_SINGLE_FLIGHT];
  GtkListBox *box;
  GtkWidget *add;
  gboolean refreshing;
};

G_DEFINE_FINAL_TYPE (SortieFlightList, sortie_flight_list, GTK_TYPE_BOX)

static guint changed_signal;

static GPtrArray *
list_pilots (SortieFlightList *self, const SortieAircraftCard *aircraft)
{
  SortieCardList all = sortie_content_list (self->mission->content, &sortie_pilot_cards);
  GPtrArray *pilots = g_ptr_array_new ();

  for (int i = 0; i < all.n_cards; i++)
    if (((const SortiePilotCard *)all.cards[i])->aircraft == aircraft
        && sortie_pilot_card_is_regular (all.cards[i]))
      g_ptr_array_add (pilots, (gpointer)all.cards[i]);

  return pilots;
}

/* NULL if all pilots of @aircraft are in the flight. */
static const SortiePilotCard *
find_free_pilot (SortieFlightList *self, const SortieAircraftCard *aircraft)
{
  g_autoptr (GPtrArray) pilots = list_pilots (self, aircraft);

  for (int i = 0; i < self->mission->n_flight; i++)
    g_ptr_array_remove (pilots, (gpointer)self->mission->flight[i].pilot);

  return pilots->len > 0 ? pilots->pdata[0] : NULL;
}

static void
offer_cards (GtkDropDown *menu, const GPtrArray *cards)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (guint i = 0; i < cards->len; i++)
    gtk_string_list_append (names, sortie_card_name (cards->pdata[i]));

  gtk_drop_down_set_model (menu, G_LIST_MODEL (names));
}

static void
select_card (GtkDropDown *menu, const GPtrArray *cards, gconstpointer card)
{
  gtk_drop_down_set_selected (menu, sortie_cards_index (cards->pdata, (int)cards->len, card));
}

static void
report_change (SortieFlightList *self)
{
  sortie_flight_list_refresh (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
row_changed (GtkDropDown *menu, GParamSpec *pspec, Row *row)
{
  SortieFlightList *self = row->list;
  guint selected = gtk_drop_down_get_selected (menu);

  if (self->refreshing || selected == GTK_INVALID_LIST_POSITION)
    return;

  const SortieAircraftCard *aircraft =
      self->types->pdata[gtk_drop_down_get_selected (row->aircraft)];
  g_autoptr (GPtrArray) pilots = list_pilots (self, aircraft);
  const SortiePilotCard *free_pilot = find_free_pilot (self, aircraft);

  if (menu == row->rank)
    row->flyer->rank = selected;
  else if (menu == row->pilot)
    row->flyer->pilot = pilots->pdata[selected];
  else
    row->flyer->pilot = free_pilot != NULL ? free_pilot : pilots->pdata[0];

  report_change (self);
}

static void
remove_clicked (Row *row)
{
  SortieSingleMission *mission = row->list->mission;

  mission->n_flight--;
  for (SortieFlyer *flyer = row->flyer; flyer < mission->flight + mission->n_flight; flyer++)
    flyer[0] = flyer[1];

  report_change (row->list);
  if (row->flyer == mission->flight + mission->n_flight || mission->n_flight == 1)
    gtk_widget_grab_focus (row->list->add);
}

/* He flies the same type as the last one, while it has pilots. */
static void
add_clicked (SortieFlightList *self)
{
  SortieSingleMission *mission = self->mission;
  const SortiePilotCard *pilot =
      mission->n_flight > 0
          ? find_free_pilot (self, mission->flight[mission->n_flight - 1].pilot->aircraft)
          : NULL;

  for (guint i = 0; i < self->types->len && pilot == NULL; i++)
    pilot = find_free_pilot (self, self->types->pdata[i]);

  if (pilot != NULL)
    mission->flight[mission->n_flight++] = (SortieFlyer){ pilot, SORTIE_RANK_AVERAGE };

  report_change (self);
}

/* Takes over @name. */
static GtkDropDown *
add_menu (Row *row, GtkGrid *grid, int column, int width, char *name)
{
  GtkWidget *menu = g_object_new (GTK_TYPE_DROP_DOWN, "valign", GTK_ALIGN_CENTER, NULL);

  sortie_drop_down_ellipsize (GTK_DROP_DOWN (menu));
  sortie_drop_down_set_name (menu, name);
  g_signal_connect (menu, "notify::selected", G_CALLBACK (row_changed), row);
  gtk_grid_attach (grid, menu, column, 0, width, 1);
  g_free (name);

  return GTK_DROP_DOWN (menu);
}

static void
build_row (SortieFlightList *self, int index)
{
  Row *row = &self->rows[index];
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkGrid *menus = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, "column-homogeneous", TRUE,
                                 "hexpand", TRUE, NULL);
  g_autoptr (GtkStringList) ranks = gtk_string_list_new (NULL);
  g_autofree char *remove_name = g_strdup_printf (_ ("Remove Pilot %d"), index + 1);

  *row = (Row){ self, &self->mission->flight[index] };
  row->icon = GTK_IMAGE (sortie_icon_new (NULL));
  row->aircraft = add_menu (row, menus, 0, 5, g_strdup_printf (_ ("Aircraft %d"), index + 1));
  row->pilot = add_menu (row, menus, 5, 4, g_strdup_printf (_ ("Pilot %d"), index + 1));
  row->rank = add_menu (row, menus, 9, 4, g_strdup_printf (_ ("Rank of Pilot %d"), index + 1));
  row->remove = g_object_new (GTK_TYPE_BUTTON, "icon-name", "list-remove-symbolic", "has-frame",
                              FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  for (int rank = 0; rank < SORTIE_N_RANKS; rank++)
    gtk_string_list_append (ranks, sortie_word_name (&sortie_ranks, rank));

  gtk_drop_down_set_model (row->rank, G_LIST_MODEL (ranks));
  offer_cards (row->aircraft, self->types);
  gtk_image_set_icon_size (row->icon, GTK_ICON_SIZE_LARGE);
  sortie_widget_set_name (row->remove, remove_name);
  g_signal_connect_swapped (row->remove, "clicked", G_CALLBACK (remove_clicked), row);
  gtk_box_append (box, GTK_WIDGET (row->icon));
  gtk_box_append (box, GTK_WIDGET (menus));
  gtk_box_append (box, row->remove);
  row->widget = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE,
                              "focusable", FALSE, NULL);
  gtk_list_box_append (self->box, row->widget);
}

static void
show_flyer (SortieFlightList *self, Row *row)
{
  const SortiePilotCard *pilot = row->flyer->pilot;
  g_autoptr (GPtrArray) pilots = list_pilots (self, pilot->aircraft);

  if (row->listed != pilot->aircraft)
    offer_cards (row->pilot, pilots);

  row->listed = pilot->aircraft;
  gtk_image_set_from_icon_name (row->icon, sortie_card_get_icon (pilot->aircraft));
  select_card (row->aircraft, self->types, pilot->aircraft);
  select_card (row->pilot, pilots, pilot);
  gtk_drop_down_set_selected (row->rank, row->flyer->rank);
  gtk_widget_set_sensitive (row->remove, self->mission->n_flight > 1);
}

void
sortie_flight_list_refresh (SortieFlightList *self)
{
  int n_flight = self->mission->n_flight;

  self->refreshing = TRUE;

  for (int i = 0; i < SORTIE_MAX_SINGLE_FLIGHT; i++)
    {
      Row *row = &self->rows[i];

      if (i < n_flight && row->widget == NULL)
        build_row (self, i);
      if (i < n_flight)
        show_flyer (self, row);
      if (row->widget != NULL)
        gtk_widget_set_visible (row->widget, i < n_flight);
    }

  gtk_widget_set_sensitive (self->add, n_flight < SORTIE_MAX_SINGLE_FLIGHT);
  self->refreshing = FALSE;
}

static void
sortie_flight_list_dispose (GObject *object)
{
  /* The menus lose their selections as they go. */
  SORTIE_FLIGHT_LIST (object)->refreshing = TRUE;
  g_clear_pointer (&SORTIE_FLIGHT_LIST (object)->types, g_ptr_array_unref);

  G_OBJECT_CLASS (sortie_flight_list_parent_class)->dispose (object);
}

static void
sortie_flight_list_class_init (SortieFlightListClass *list_class)
{
  G_OBJECT_CLASS (list_class)->dispose = sortie_flight_list_dispose;
  changed_signal = g_signal_new ("changed", SORTIE_TYPE_FLIGHT_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
sortie_flight_list_init (SortieFlightList *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "flight-list");
  self->types = g_ptr_array_new ();
  self->box = sortie_list_new ();
  self->add = g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Add Pilot"), "use-underline", TRUE,
                            "halign", GTK_ALIGN_START, NULL);
  g_signal_connect_swapped (self->add, "clicked", G_CALLBACK (add_clicked), self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->box));
  gtk_box_append (GTK_BOX (self), self->add);
}

GtkWidget *
sortie_flight_list_new (SortieSingleMission *mission)
{
  SortieFlightList *self = g_object_new (SORTIE_TYPE_FLIGHT_LIST, NULL);
  SortieCardList types = sortie_content_list (mission->content, &sortie_aircraft_cards);

  self->mission = mission;

  for (int i = 0; i < types.n_cards; i++)
    {
      const SortieAircraftCard *aircraft = types.cards[i];
      g_autoptr (GPtrArray) pilots = list_pilots (self, aircraft);

      if (aircraft->role != SORTIE_ROLE_GCI && aircraft->service != SORTIE_SERVICE_ALLIED
          && pilots->len > 0)
        g_ptr_array_add (self->types, (gpointer)aircraft);
    }

  sortie_flight_list_refresh (self);

  return GTK_WIDGET (self);
}
