#include "app/editor/campaign/region-map.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/card-icon.h"
#include "app/editor/campaign/region-map-private.h"
#include "app/widgets.h"

#define REPAINT_DELAY_MS 80
#define PIN_ROOM 34
#define GOLDEN_ANGLE 2.39996
#define REGION_KM_PER_PIXEL 6 /* any wider view is for finding the region */

G_DEFINE_FINAL_TYPE (SortieRegionMap, sortie_region_map, GTK_TYPE_WIDGET)

static guint selection_changed_signal;

const SortieMapSpot *
sortie_region_map_get_spot (SortieRegionMap *self, GtkWidget *pin)
{
  return sortie_spots_find (self->spots, gtk_widget_get_name (pin));
}

const SortieMapSpot *
sortie_region_map_get_base (SortieRegionMap *self)
{
  const SortieMapSpot *first = self->spots->len > 0 ? self->spots->pdata[0] : NULL;

  return first != NULL && first->kind == SORTIE_MAP_SPOT_BASE ? first : NULL;
}

/* Where the spot is shown, which differs from its location while it is dragged. */
graphene_point_t
sortie_region_map_locate (SortieRegionMap *self, const SortieMapSpot *spot)
{
  graphene_point_t point = sortie_world_view_locate (&self->view, spot->location);

  if (self->dragging && self->pressed_pin != NULL
      && sortie_region_map_get_spot (self, self->pressed_pin) == spot)
    return GRAPHENE_POINT_INIT (point.x + self->dragged.x, point.y + self->dragged.y);

  return point;
}

graphene_point_t
sortie_region_map_get_cross (SortieRegionMap *self)
{
  return GRAPHENE_POINT_INIT ((float)self->view.width / 2 + self->cross.x,
                              (float)self->view.height / 2 + self->cross.y);
}

/* The view */

static void
repaint (gpointer user_data)
{
  SortieRegionMap *self = user_data;

  self->repaint_source = 0;
  g_clear_object (&self->backdrop);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
view_changed (SortieRegionMap *self)
{
  g_clear_handle_id (&self->repaint_source, g_source_remove);
  self->repaint_source = g_timeout_add_once (REPAINT_DELAY_MS, repaint, self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
fit_view (SortieRegionMap *self)
{
  g_autofree SortieLocation *locations = g_new (SortieLocation, self->spots->len);

  for (guint i = 0; i < self->spots->len; i++)
    locations[i] = ((const SortieMapSpot *)self->spots->pdata[i])->location;

  sortie_world_view_fit (&self->view, locations, (int)self->spots->len);
  self->cross = *graphene_point_zero ();
}

void
sortie_region_map_fit (SortieRegionMap *self)
{
  fit_view (self);
  view_changed (self);
}

void
sortie_region_map_pan (SortieRegionMap *self, double dx, double dy)
{
  self->follows_spots = FALSE;
  sortie_world_view_pan (&self->view, dx, dy);
  view_changed (self);
}

void
sortie_region_map_zoom_at (SortieRegionMap *self, double factor, graphene_point_t fixed)
{
  self->follows_spots = FALSE;
  sortie_world_view_zoom (&self->view, factor, fixed);
  view_changed (self);
}

void
sortie_region_map_zoom (SortieRegionMap *self, double factor)
{
  const SortieMapSpot *spot = sortie_region_map_get_selection (self);

  sortie_region_map_zoom_at (self, factor,
                             spot != NULL ? sortie_region_map_locate (self, spot)
                                          : sortie_region_map_get_cross (self));
}

static void
reveal (SortieRegionMap *self, const SortieMapSpot *spot)
{
  graphene_point_t point = sortie_region_map_locate (self, spot);
  double dx = MAX (PIN_ROOM - point.x, 0) + MIN (self->view.width - PIN_ROOM - point.x, 0);
  double dy = MAX (PIN_ROOM - point.y, 0) + MIN (self->view.height - PIN_ROOM - point.y, 0);

  if (self->view.width > 0 && (dx != 0 || dy != 0))
    sortie_region_map_pan (self, dx, dy);
}

/* Pins */

const char *
sortie_map_spot_get_title (const SortieMapSpot *spot, SortieDraft *draft)
{
  SortieDraftCard *target =
      spot->target != NULL ? sortie_draft_find (draft, &sortie_target_cards, spot->target) : NULL;

  if (target != NULL)
    return sortie_draft_card_get_name (target);
  if (spot->target != NULL)
    return spot->target;

  return spot->name != NULL ? spot->name : _ ("Unnamed Place");
}

const SortieMapSpot *
sortie_region_map_get_selection (SortieRegionMap *self)
{
  return sortie_spots_find (self->spots, self->selection);
}

gboolean
sortie_region_map_shows_on_left (SortieRegionMap *self, const SortieMapSpot *spot)
{
  return sortie_region_map_locate (self, spot).x < self->view.width / 2 - 1;
}

void
sortie_region_map_set_selection (SortieRegionMap *self, const char *key)
{
  if (g_strcmp0 (key, self->selection) == 0)
    return;

  g_free (self->selection);
  self->selection = g_strdup (key);

  for (GtkWidget *pin = gtk_widget_get_first_child (GTK_WIDGET (self)); pin != NULL;
       pin = gtk_widget_get_next_sibling (pin))
    sortie_widget_set_class (pin, "selected", g_strcmp0 (gtk_widget_get_name (pin), key) == 0);

  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, selection_changed_signal, 0);
}

void
sortie_region_map_select (SortieRegionMap *self, const char *key)
{
  GtkWidget *pin = g_hash_table_lookup (self->pins, key);

  g_return_if_fail (pin != NULL);

  sortie_region_map_set_selection (self, key);
  gtk_widget_grab_focus (pin);
  reveal (self, sortie_region_map_get_spot (self, pin));
}

static void
pin_clicked (GtkWidget *pin, SortieRegionMap *self)
{
  sortie_region_map_select (self, gtk_widget_get_name (pin));
}

static void
pin_focused (GtkWidget *pin, GParamSpec *pspec, SortieRegionMap *self)
{
  if (gtk_widget_has_focus (pin) && sortie_region_map_get_spot (self, pin) != NULL)
    pin_clicked (pin, self);
}

static const char *
get_icon (SortieDraft *draft, const SortieMapSpot *spot)
{
  SortieDraftCard *target =
      spot->target != NULL ? sortie_draft_find (draft, &sortie_target_cards, spot->target) : NULL;
  const SortieCard *card = target != NULL ? sortie_draft_card_read (target, NULL) : NULL;

  if (spot->kind == SORTIE_MAP_SPOT_BASE)
    return "sortie-base-symbolic";

  return card != NULL ? sortie_card_get_icon (card) : "dialog-warning-symbolic";
}

static GtkWidget *
add_pin (SortieRegionMap *self, const SortieMapSpot *spot)
{
  static const char *const styles[] = {
    [SORTIE_MAP_SPOT_BASE] = "base",
    [SORTIE_MAP_SPOT_LANDMARK] = "landmark",
    [SORTIE_MAP_SPOT_TARGET] = "target",
  };
  GtkWidget *pin = g_object_new (GTK_TYPE_BUTTON, "name", spot->key, NULL);

  gtk_widget_add_css_class (pin, styles[spot->kind]);
  gtk_widget_set_cursor_from_name (pin, "grab");
  g_signal_connect (pin, "clicked", G_CALLBACK (pin_clicked), self);
  g_signal_connect (pin, "notify::has-focus", G_CALLBACK (pin_focused), self);
  g_hash_table_insert (self->pins, g_strdup (spot->key), pin);

  /* Names lie under the other pins. */
  if (spot->kind == SORTIE_MAP_SPOT_LANDMARK)
    gtk_widget_insert_after (pin, GTK_WIDGET (self), NULL);
  else
    gtk_widget_set_parent (pin, GTK_WIDGET (self));

  return pin;
}

static gboolean
drop_if_gone (gpointer key, gpointer pin, gpointer user_data)
{
  SortieRegionMap *self = user_data;

  if (sortie_spots_find (self->spots, key) != NULL)
    return FALSE;

  if (gtk_widget_is_focus (pin))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  if (pin == self->pressed_pin)
    self->pressed_pin = NULL;
  gtk_widget_unparent (pin);

  return TRUE;
}

static void
card_changed (SortieRegionMap *self)
{
  SortieDraft *draft = sortie_draft_card_get_draft (self->campaign);

  g_clear_pointer (&self->spots, g_ptr_array_unref);
  self->spots = sortie_spots_list (self->campaign);
  g_hash_table_foreach_remove (self->pins, drop_if_gone, self);

  for (guint i = 0; i < self->spots->len; i++)
    {
      const SortieMapSpot *spot = self->spots->pdata[i];
      GtkWidget *pin = g_hash_table_lookup (self->pins, spot->key);

      if (pin == NULL)
        pin = add_pin (self, spot);

      if (spot->kind == SORTIE_MAP_SPOT_LANDMARK)
        gtk_button_set_label (GTK_BUTTON (pin), sortie_map_spot_get_title (spot, draft));
      else
        gtk_button_set_icon_name (GTK_BUTTON (pin), get_icon (draft, spot));

      sortie_widget_set_name (pin, sortie_map_spot_get_title (spot, draft));
    }

  if (sortie_region_map_get_selection (self) == NULL)
    sortie_region_map_set_selection (self, NULL);

  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
is_covered (SortieRegionMap *self, graphene_point_t point)
{
  for (guint i = 0; i < self->spots->len; i++)
    {
      graphene_point_t other = sortie_region_map_locate (self, self->spots->pdata[i]);

      if (graphene_point_distance (&point, &other, NULL, NULL) < PIN_ROOM)
        return TRUE;
    }

  return FALSE;
}

SortieLocation
sortie_region_map_find_room (SortieRegionMap *self)
{
  graphene_point_t cross = sortie_region_map_get_cross (self);
  graphene_point_t point = cross;

  /* Where the player has clicked, he means it. */
  for (int n = 1;
       graphene_point_equal (&self->cross, graphene_point_zero ()) && is_covered (self, point); n++)
    graphene_point_init (&point, cross.x + (float)(PIN_ROOM * sqrt (n) * cos (n * GOLDEN_ANGLE)),
                         cross.y + (float)(PIN_ROOM * sqrt (n) * sin (n * GOLDEN_ANGLE)));

  self->cross = *graphene_point_zero ();

  return sortie_map_view_unproject (&self->view, point.x, point.y);
}

void
sortie_region_map_place_base (SortieRegionMap *self)
{
  graphene_point_t cross = sortie_region_map_get_cross (self);
  gboolean is_first = sortie_region_map_get_base (self) == NULL;

  sortie_spots_place_base (self->campaign,
                           sortie_map_view_unproject (&self->view, cross.x, cross.y));
  self->cross = *graphene_point_zero ();

  if (is_first && self->view.km_per_pixel > REGION_KM_PER_PIXEL)
    sortie_region_map_fit (self);

  sortie_region_map_select (self, sortie_region_map_get_base (self)->key);
}

void
sortie_region_map_move_spot (SortieRegionMap *self, const SortieMapSpot *spot, double dx, double dy)
{
  g_autofree char *key = g_strdup (spot->key);
  graphene_point_t point = sortie_world_view_locate (&self->view, spot->location);

  self->follows_spots = FALSE;
  sortie_spots_move (self->campaign, key,
                     sortie_map_view_unproject (&self->view, point.x + dx, point.y + dy));
  sortie_region_map_select (self, key);
}

void
sortie_region_map_remove_selection (SortieRegionMap *self)
{
  const SortieMapSpot *spot = sortie_region_map_get_selection (self);

  if (spot == NULL || spot->kind == SORTIE_MAP_SPOT_BASE)
    return;

  g_autofree char *key = g_strdup (spot->key);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  sortie_region_map_set_selection (self, NULL);
  sortie_spots_remove (self->campaign, key);
}

/* The widget */

static void
sortie_region_map_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SortieRegionMap *self = SORTIE_REGION_MAP (widget);

  if (width != (int)self->view.width || height != (int)self->view.height)
    {
      self->view.width = width;
      self->view.height = height;
      if (self->follows_spots)
        fit_view (self);

      sortie_world_view_confine (&self->view);
      g_clear_object (&self->backdrop);
    }

  for (GtkWidget *pin = gtk_widget_get_first_child (widget); pin != NULL;
       pin = gtk_widget_get_next_sibling (pin))
    {
      graphene_point_t point =
          sortie_region_map_locate (self, sortie_region_map_get_spot (self, pin));
      GtkRequisition size;

      gtk_widget_get_preferred_size (pin, NULL, &size);
      gtk_widget_size_allocate (pin,
                                &(GtkAllocation){ (int)point.x - size.width / 2,
                                                  (int)point.y - size.height / 2, size.width,
                                                  size.height },
                                -1);
    }
}

static void
sortie_region_map_dispose (GObject *object)
{
  SortieRegionMap *self = SORTIE_REGION_MAP (object);

  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL;)
    gtk_widget_unparent (child);

  g_clear_handle_id (&self->repaint_source, g_source_remove);
  g_clear_object (&self->backdrop);
  g_clear_pointer (&self->pins, g_hash_table_unref);
  g_clear_pointer (&self->spots, g_ptr_array_unref);
  g_clear_pointer (&self->selection, g_free);

  G_OBJECT_CLASS (sortie_region_map_parent_class)->dispose (object);
}

static void
sortie_region_map_class_init (SortieRegionMapClass *map_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (map_class);

  G_OBJECT_CLASS (map_class)->dispose = sortie_region_map_dispose;
  widget_class->size_allocate = sortie_region_map_size_allocate;
  widget_class->snapshot = sortie_region_map_snapshot;
  gtk_widget_class_set_css_name (widget_class, "region-map");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  sortie_region_map_bind_keys (widget_class);

  selection_changed_signal = g_signal_new ("selection-changed", SORTIE_TYPE_REGION_MAP,
                                           G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sortie_region_map_init (SortieRegionMap *self)
{
  self->pins = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->view = (SortieMapView){ .km_per_pixel = 1, .projection = SORTIE_PROJECTION_MERCATOR };
  self->follows_spots = TRUE;
  g_object_set (self, "overflow", GTK_OVERFLOW_HIDDEN, "focusable", TRUE, "hexpand", TRUE,
                "vexpand", TRUE, NULL);
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Map of the world"),
      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      _ ("The arrow keys move the selected pin, or else the map. Plus and minus zoom."), -1);
  sortie_region_map_add_controllers (self);
}

GtkWidget *
sortie_region_map_new (SortieDraftCard *campaign)
{
  SortieRegionMap *self = g_object_new (SORTIE_TYPE_REGION_MAP, NULL);

  self->campaign = campaign;
  g_signal_connect_object (campaign, "changed", G_CALLBACK (card_changed), self, G_CONNECT_SWAPPED);
  card_changed (self);

  return GTK_WIDGET (self);
}
