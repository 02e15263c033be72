#include "app/editor/campaign/map-page.h"

#include <glib/gi18n.h>

#include "app/editor/campaign/region-map.h"
#include "app/editor/campaign/try-out.h"
#include "app/editor/forms/card-form.h"
#include "app/leader/card-text.h"
#include "app/leader/target-list.h"
#include "app/widgets.h"

#define ZOOM_STEP 2.0

struct _SortieMapPage
{
  GtkBox parent_instance;

  GtkOverlay *overlay;
  GtkMenuButton *add_target;
  SortieTargetList *targets;
  GtkWidget *add_landmark;
  GtkLabel *hint;
  GtkWidget *panel;
  GtkLabel *title;
  GtkLabel *facts;
  AdwBin *form;
  GtkWidget *fly;
  GtkWidget *remove;

  SortieDraftCard *campaign;
  SortieRegionMap *map;
  char *form_path; /* of the record that the form shows */
};

G_DEFINE_FINAL_TYPE (SortieMapPage, sortie_map_page, GTK_TYPE_BOX)

static SortieDraft *
get_draft (SortieMapPage *self)
{
  return sortie_draft_card_get_draft (self->campaign);
}

static char *
describe_spot (const SortieMapSpot *spot, const SortieMapSpot *first)
{
  if (spot->kind == SORTIE_MAP_SPOT_BASE || first->kind != SORTIE_MAP_SPOT_BASE)
    return NULL;

  double km = sortie_location_get_distance (first->location, spot->location);

  return spot->kind == SORTIE_MAP_SPOT_TARGET
             ? g_strdup_printf (_ ("%1$.0f km from the base, in zone %2$d"), km, spot->zone + 1)
             : g_strdup_printf (_ ("%.0f km from the base"), km);
}

static void
show_form (SortieMapPage *self, const SortieMapSpot *spot)
{
  if (g_strcmp0 (spot != NULL ? spot->path : NULL, self->form_path) == 0)
    return;

  g_clear_pointer (&self->form_path, g_free);
  adw_bin_set_child (self->form, NULL);

  if (spot == NULL)
    return;

  g_autofree char *name = g_strconcat (spot->path, "/name", NULL);

  self->form_path = g_strdup (spot->path);
  adw_bin_set_child (
      self->form, sortie_card_form_new_for_fields (self->campaign, (const char *[]){ name, NULL }));
}

static void
refresh (SortieMapPage *self)
{
  g_autoptr (GPtrArray) spots = sortie_spots_list (self->campaign);
  const SortieMapSpot *spot = sortie_region_map_get_selection (self->map);
  gboolean has_base = sortie_draft_card_count (self->campaign, "base") > 0;

  gtk_label_set_text (
      self->hint, !has_base ? _ ("Drag and zoom to find the region, then click where the base is.")
                  : sortie_draft_card_count (self->campaign, "zone") == 0
                      ? _ ("Click where a target lies, and choose Add Target.")
                      : _ ("Drag the pins, or move them with the arrow keys."));
  gtk_widget_set_sensitive (GTK_WIDGET (self->add_target), has_base);
  gtk_widget_set_sensitive (self->add_landmark, has_base);
  gtk_widget_set_visible (self->panel, spot != NULL);
  show_form (self, spot);

  if (spot == NULL)
    return;

  /* The panel keeps out of the pin's way. */
  gboolean on_left = sortie_region_map_shows_on_left (self->map, spot);
  gboolean starts_left = gtk_widget_get_direction (self->panel) != GTK_TEXT_DIR_RTL;

  gtk_widget_set_halign (self->panel, on_left == starts_left ? GTK_ALIGN_END : GTK_ALIGN_START);
  gtk_label_set_text (self->title, sortie_map_spot_get_title (spot, get_draft (self)));
  sortie_label_take_or_hide (self->facts, describe_spot (spot, spots->pdata[0]));
  gtk_widget_set_visible (self->fly, spot->kind == SORTIE_MAP_SPOT_TARGET);
  gtk_widget_set_visible (self->remove, spot->kind != SORTIE_MAP_SPOT_BASE);
}

/* The pack's own come first. A target whose card cannot be read is left out. */
static void
list_targets (SortieMapPage *self)
{
  GListModel *cards = sortie_draft_get_cards (get_draft (self), &sortie_target_cards);
  g_autoptr (GPtrArray) spots = sortie_spots_list (self->campaign);
  g_autofree char *service = sortie_draft_card_get (self->campaign, "service");
  SortieSide side = g_strcmp0 (service, "allied") == 0 ? SORTIE_SIDE_ALLIES : SORTIE_SIDE_JAPAN;

  sortie_target_list_clear (self->targets);

  for (gboolean built_in = FALSE; built_in <= TRUE; built_in++)
    for (guint i = 0; i < g_list_model_get_n_items (cards); i++)
      {
        g_autoptr (SortieDraftCard) card = g_list_model_get_item (cards, i);

        if (built_in == (sortie_draft_card_get_state (card) == SORTIE_DRAFT_OWN)
            || sortie_spots_find (spots, sortie_draft_card_get_id (card)) != NULL)
          continue;

        const SortieCard *target = sortie_draft_card_read (card, NULL);

        if (target != NULL && sortie_card_serves (target, side))
          sortie_target_list_add (self->targets, (const SortieTargetCard *)target, NULL);
      }
}

static void
target_chosen (SortieMapPage *self, const char *id)
{
  gtk_menu_button_popdown (self->add_target);
  sortie_spots_place_target (self->campaign, id, sortie_region_map_find_room (self->map));
  sortie_region_map_select (self->map, id);
}

static void
add_landmark_clicked (SortieMapPage *self)
{
  g_autofree char *key = sortie_spots_add_landmark (self->campaign, _ ("New Landmark"),
                                                    sortie_region_map_find_room (self->map));
  g_autofree char *name = NULL;

  sortie_region_map_select (self->map, key);
  name = g_strconcat (self->form_path, "/name", NULL);
  sortie_card_form_focus (SORTIE_CARD_FORM (adw_bin_get_child (self->form)), name);
}

static void
place_base_clicked (SortieMapPage *self)
{
  sortie_region_map_place_base (self->map);
}

static void
zoom_in_clicked (SortieMapPage *self)
{
  sortie_region_map_zoom (self->map, ZOOM_STEP);
}

static void
zoom_out_clicked (SortieMapPage *self)
{
  sortie_region_map_zoom (self->map, 1 / ZOOM_STEP);
}

static void
fit_clicked (SortieMapPage *self)
{
  sortie_region_map_fit (self->map);
}

static void
fly_clicked (SortieMapPage *self)
{
  sortie_try_out_target (GTK_WIDGET (self), get_draft (self),
                         sortie_region_map_get_selection (self->map)->target, self->campaign);
}

static void
remove_clicked (SortieMapPage *self)
{
  sortie_region_map_remove_selection (self->map);
}

static void
sortie_map_page_finalize (GObject *object)
{
  g_free (SORTIE_MAP_PAGE (object)->form_path);

  G_OBJECT_CLASS (sortie_map_page_parent_class)->finalize (object);
}

static void
sortie_map_page_class_init (SortieMapPageClass *page_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (page_class);

  G_OBJECT_CLASS (page_class)->finalize = sortie_map_page_finalize;
  g_type_ensure (SORTIE_TYPE_TARGET_LIST);

  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("editor/map-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieMapPage, overlay);
  gtk_widget_class_bind_template_child (widget_class, SortieMapPage, add_target);
  gtk_widget_class_bind_template_child (widget_class, SortieMapPage, targets);
  gtk_widget_class_bind_template_child (widget_class, SortieMapPage, add_landmark);
  gtk_widget_class_bind_template_child (widget_class, SortieMapPage, hint);
  gtk_widget_class_bind_template_child (widget_class, SortieMapPage, panel);
  gtk_widget_class_bind_template_child (widget_class, SortieMapPage, title);
  gtk_widget_class_bind_template_child (widget_class, SortieMapPage, facts);
  gtk_widget_class_bind_template_child (widget_class, SortieMapPage, form);
  gtk_widget_class_bind_template_child (widget_class, SortieMapPage, fly);
  gtk_widget_class_bind_template_child (widget_class, SortieMapPage, remove);
  gtk_widget_class_bind_template_callback (widget_class, list_targets);
  gtk_widget_class_bind_template_callback (widget_class, target_chosen);
  gtk_widget_class_bind_template_callback (widget_class, add_landmark_clicked);
  gtk_widget_class_bind_template_callback (widget_class, place_base_clicked);
  gtk_widget_class_bind_template_callback (widget_class, zoom_in_clicked);
  gtk_widget_class_bind_template_callback (widget_class, zoom_out_clicked);
  gtk_widget_class_bind_template_callback (widget_class, fit_clicked);
  gtk_widget_class_bind_template_callback (widget_class, fly_clicked);
  gtk_widget_class_bind_template_callback (widget_class, remove_clicked);
}

static void
sortie_map_page_init (SortieMapPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sortie_map_page_new (SortieDraftCard *campaign)
{
  SortieMapPage *self = g_object_new (SORTIE_TYPE_MAP_PAGE, NULL);

  self->campaign = campaign;
  self->map = SORTIE_REGION_MAP (sortie_region_map_new (campaign));
  gtk_overlay_set_child (self->overlay, GTK_WIDGET (self->map));
  g_signal_connect_object (self->map, "selection-changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (campaign, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);

  return GTK_WIDGET (self);
}
