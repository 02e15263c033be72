#include "app/editor/campaign/spots.h"

#include <glib/gi18n.h>
#include <math.h>

#include "files/translation.h"
#include "leader/sheet.h"

/* No id has a colon, so no target has these keys. */
#define BASE_KEY ":base"
#define LANDMARK_KEY ":landmark-%d"

/* A zone that is made for a target ends at a multiple of this, with one stress for each. */
#define BAND_KM 200
#define FIRST_BAND_WITH_XP 3
#define MAX_REACH_KM 5000

static char *
get_text (SortieDraftCard *card, const char *record, const char *field)
{
  g_autofree char *path = g_strjoin ("/", record, field, NULL);

  return sortie_draft_card_get (card, path);
}

static void
set_text (SortieDraftCard *card, const char *record, const char *field, const char *text)
{
  g_autofree char *path = g_strjoin ("/", record, field, NULL);

  sortie_draft_card_set (card, path, text);
}

/* 0 for whatever is no number. */
static double
get_number (SortieDraftCard *card, const char *record, const char *field)
{
  g_autofree char *text = get_text (card, record, field);
  double number = text != NULL ? g_ascii_strtod (text, NULL) : 0;

  return isfinite (number) ? number : 0;
}

static SortieLocation
get_location (SortieDraftCard *card, const char *record)
{
  return sortie_location_normalize ((SortieLocation){ get_number (card, record, "latitude"),
                                                      get_number (card, record, "longitude") });
}

static void
set_location (SortieDraftCard *card, const char *record, SortieLocation location)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  location = sortie_location_normalize (location);
  set_text (card, record, "latitude",
            g_ascii_formatd (text, sizeof text, "%.4f", location.latitude));
  set_text (card, record, "longitude",
            g_ascii_formatd (text, sizeof text, "%.4f", location.longitude));
}

static void
free_spot (gpointer data)
{
  SortieMapSpot *spot = data;

  g_free (spot->key);
  g_free (spot->path);
  g_free (spot->name);
  g_free (spot->target);
  g_free (spot);
}

/* Takes over the texts of @spot. */
static void
add_spot (GPtrArray *spots, SortieDraftCard *campaign, SortieMapSpot spot)
{
  g_autofree char *name_path = g_strjoin ("/", spot.path, "name", NULL);

  spot.name = sortie_draft_card_get_shown (campaign, name_path);
  spot.location = get_location (campaign, spot.path);
  g_ptr_array_add (spots, g_memdup2 (&spot, sizeof spot));
}

static int
count_places (SortieDraftCard *campaign, int zone)
{
  g_autofree char *path = g_strdup_printf ("zone/%d/place", zone);

  return sortie_draft_card_count (campaign, path);
}

GPtrArray *
sortie_spots_list (SortieDraftCard *campaign)
{
  GPtrArray *spots = g_ptr_array_new_with_free_func (free_spot);

  if (sortie_draft_card_count (campaign, "base") > 0)
    add_spot (spots, campaign,
              (SortieMapSpot){ SORTIE_MAP_SPOT_BASE, g_strdup (BASE_KEY), g_strdup ("base") });

  for (int i = 0; i < sortie_draft_card_count (campaign, "landmark"); i++)
    add_spot (spots, campaign,
              (SortieMapSpot){ SORTIE_MAP_SPOT_LANDMARK, g_strdup_printf (LANDMARK_KEY, i),
                               g_strdup_printf ("landmark/%d", i), .index = i });

  for (int zone = 0; zone < sortie_draft_card_count (campaign, "zone"); zone++)
    for (int i = 0; i < count_places (campaign, zone); i++)
      {
        char *path = g_strdup_printf ("zone/%d/place/%d", zone, i);
        char *target = get_text (campaign, path, "target");
        gboolean is_unique = target != NULL && sortie_spots_find (spots, target) == NULL;

        add_spot (spots, campaign,
                  (SortieMapSpot){ SORTIE_MAP_SPOT_TARGET, g_strdup (is_unique ? target : path),
                                   path, .target = target, .zone = zone, .index = i });
      }

  return spots;
}

const SortieMapSpot *
sortie_spots_find (const GPtrArray *spots, const char *key)
{
  for (guint i = 0; i < spots->len; i++)
    if (g_strcmp0 (((const SortieMapSpot *)spots->pdata[i])->key, key) == 0)
      return spots->pdata[i];

  return NULL;
}

/* Zones */

static int
get_zone_value (SortieDraftCard *campaign, int zone, const char *field)
{
  g_autofree char *record = g_strdup_printf ("zone/%d", zone);
  double number = get_number (campaign, record, field);

  return (int)CLAMP (number, 0, MAX_REACH_KM);
}

static void
set_zone_value (SortieDraftCard *campaign, int zone, const char *field, int value)
{
  g_autofree char *path = g_strdup_printf ("zone/%d/%s", zone, field);

  sortie_draft_card_set_int (campaign, path, value);
}

int
sortie_spots_get_reach (SortieDraftCard *campaign, int zone)
{
  return get_zone_value (campaign, zone, "reach");
}

/* The zone for a target at @location. One is made if none reaches so far, or if the zones skip the
 * stress of that distance, as they do when a far target was placed first. */
static int
provide_zone (SortieDraftCard *campaign, SortieLocation location)
{
  double km = sortie_location_get_distance (get_location (campaign, "base"), location);
  int band = (int)CLAMP (ceil (km / BAND_KM), 1, (double)MAX_REACH_KM / BAND_KM);
  int stress = MIN (band, SORTIE_MAX_ZONES);
  int n_zones = sortie_draft_card_count (campaign, "zone");
  int zone = 0;

  while (zone < n_zones && sortie_spots_get_reach (campaign, zone) < MIN (km, MAX_REACH_KM))
    zone++;

  gboolean is_skipped = zone < n_zones && get_zone_value (campaign, zone, "stress") > stress
                        && sortie_spots_get_reach (campaign, zone) > band * BAND_KM
                        && (zone == 0 || get_zone_value (campaign, zone - 1, "stress") < stress);

  if (zone < n_zones && (!is_skipped || n_zones >= SORTIE_MAX_ZONES))
    return zone;

  int inner_stress = zone > 0 ? get_zone_value (campaign, zone - 1, "stress") : 0;

  if (n_zones >= SORTIE_MAX_ZONES || inner_stress >= stress)
    {
      set_zone_value (campaign, zone - 1, "reach", band * BAND_KM);
      return zone - 1;
    }

  set_zone_value (campaign, n_zones, "reach", band * BAND_KM);
  set_zone_value (campaign, n_zones, "stress", stress);
  if (band >= FIRST_BAND_WITH_XP)
    set_zone_value (campaign, n_zones, "xp", 1);

  g_autofree char *places = g_strdup_printf ("zone/%d/place", n_zones);

  sortie_draft_card_set (campaign, places, NULL);
  if (zone < n_zones)
    sortie_draft_card_move_item (campaign, "zone", n_zones, zone);

  return zone;
}

static void
drop_empty_zones (SortieDraftCard *campaign)
{
  for (int zone = sortie_draft_card_count (campaign, "zone") - 1; zone >= 0; zone--)
    if (count_places (campaign, zone) == 0)
      sortie_draft_card_remove_item (campaign, "zone", zone);
}

static void
remove_place (SortieDraftCard *campaign, const SortieMapSpot *spot)
{
  g_autofree char *places = g_strdup_printf ("zone/%d/place", spot->zone);

  sortie_draft_card_remove_item (campaign, places, spot->index);
}

/* Puts the target with @key at @location, in its zone. If there is none, @key is a new one's id. */
static void
put_target (SortieDraftCard *campaign, const char *key, SortieLocation location)
{
  int zone = provide_zone (campaign, location);
  g_autoptr (GPtrArray) spots = sortie_spots_list (campaign);
  const SortieMapSpot *spot = sortie_spots_find (spots, key);

  if (spot != NULL && spot->zone == zone)
    {
      if (sortie_location_get_distance (spot->location, location) > 0)
        set_location (campaign, spot->path, location);
      return;
    }

  g_autofree char *path = g_strdup_printf ("zone/%d/place/%d", zone, count_places (campaign, zone));

  set_text (campaign, path, "target", spot != NULL ? spot->target : key);
  set_location (campaign, path, location);

  if (spot == NULL)
    return;

  g_autofree char *name = get_text (campaign, spot->path, "name");
  g_autofree char *stress = get_text (campaign, spot->path, "stress");

  set_text (campaign, path, "name", name);
  if (stress != NULL)
    set_text (campaign, path, "stress", stress);
  remove_place (campaign, spot);
}

/* Changes */

void
sortie_spots_place_base (SortieDraftCard *campaign, SortieLocation location)
{
  SortieDraft *draft = sortie_draft_card_get_draft (campaign);
  g_autoptr (GPtrArray) spots = sortie_spots_list (campaign);

  sortie_draft_begin_group (draft);

  if (sortie_spots_find (spots, BASE_KEY) == NULL)
    /* Translators: the first name of a new campaign's airfield. */
    set_text (campaign, "base", "name", _ ("Home Base"));
  set_location (campaign, "base", location);

  for (guint i = 0; i < spots->len; i++)
    {
      const SortieMapSpot *spot = spots->pdata[i];

      if (g_strcmp0 (spot->key, spot->target) == 0)
        put_target (campaign, spot->key, spot->location);
    }

  drop_empty_zones (campaign);
  sortie_draft_end_group (draft);
}

char *
sortie_spots_add_landmark (SortieDraftCard *campaign, const char *name, SortieLocation location)
{
  SortieDraft *draft = sortie_draft_card_get_draft (campaign);
  int index = sortie_draft_card_count (campaign, "landmark");
  g_autofree char *path = g_strdup_printf ("landmark/%d", index);

  sortie_draft_begin_group (draft);
  set_text (campaign, path, "name", name);
  set_location (campaign, path, location);
  sortie_draft_end_group (draft);

  return g_strdup_printf (LANDMARK_KEY, index);
}

void
sortie_spots_place_target (SortieDraftCard *campaign, const char *target, SortieLocation location)
{
  SortieDraft *draft = sortie_draft_card_get_draft (campaign);

  sortie_draft_begin_group (draft);

  if (sortie_draft_card_count (campaign, "base") == 0)
    sortie_spots_place_base (campaign,
                             (SortieLocation){ location.latitude, location.longitude - 1 });

  put_target (campaign, target, location);
  drop_empty_zones (campaign);
  sortie_draft_end_group (draft);
}

void
sortie_spots_move (SortieDraftCard *campaign, const char *key, SortieLocation location)
{
  SortieDraft *draft = sortie_draft_card_get_draft (campaign);
  g_autoptr (GPtrArray) spots = sortie_spots_list (campaign);
  const SortieMapSpot *spot = sortie_spots_find (spots, key);

  g_return_if_fail (spot != NULL);

  sortie_draft_begin_group (draft);

  if (spot->kind == SORTIE_MAP_SPOT_BASE)
    sortie_spots_place_base (campaign, location);
  else if (g_strcmp0 (spot->key, spot->target) == 0)
    sortie_spots_place_target (campaign, spot->target, location);
  else
    set_location (campaign, spot->path, location);

  sortie_draft_end_group (draft);
}

void
sortie_spots_remove (SortieDraftCard *campaign, const char *key)
{
  SortieDraft *draft = sortie_draft_card_get_draft (campaign);
  g_autoptr (GPtrArray) spots = sortie_spots_list (campaign);
  const SortieMapSpot *spot = sortie_spots_find (spots, key);

  g_return_if_fail (spot != NULL && spot->kind != SORTIE_MAP_SPOT_BASE);

  sortie_draft_begin_group (draft);

  if (spot->kind == SORTIE_MAP_SPOT_LANDMARK)
    sortie_draft_card_remove_item (campaign, "landmark", spot->index);
  else
    remove_place (campaign, spot);

  drop_empty_zones (campaign);
  sortie_draft_end_group (draft);
}
