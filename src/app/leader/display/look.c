#include "app/leader/display/look.h"

#include <glib/gi18n.h>

#include "app/card-icon.h"
#include "app/leader/card-text.h"
#include "app/leader/display/shape.h"
#include "app/leader/display/threats.h"
#include "fulcrum/reach.h"
#include "leader/events.h"
#include "report/report.h"
#include "zero/rolls.h"

#define DEGREES_PER_BEARING 45
#define LONGEST_MARK 3 /* such as "III" or "L70" */

/* The pilot stands to the west of his foe. */
static const struct
{
  float pilot;
  float foe;
} dogfight_headings[] = {
  [SORTIE_POSITION_TAILED] = { 270, 270 }, [SORTIE_POSITION_DISADVANTAGED] = { 0, 270 },
  [SORTIE_POSITION_NEUTRAL] = { 90, 270 }, [SORTIE_POSITION_ADVANTAGED] = { 90, 0 },
  [SORTIE_POSITION_TAILING] = { 90, 90 },
};

static void
free_look (gpointer data)
{
  SortieLook *look = data;

  g_free (look->name);
  g_free (look->description);
  g_free (look->position_tag);
  g_free (look);
}

static SortieLook *
new_look (SortieRef ref, SortieCounterForm form, int area, const char *side)
{
  SortieLook *look = g_new (SortieLook, 1);

  *look = (SortieLook){ .ref = ref, .form = form, .area = area, .side = side };
  look->name = g_strdup (sortie_report_name (ref));
  look->description = g_strdup (look->name);

  return look;
}

static void
describe (SortieLook *look, const char *part)
{
  g_autofree char *before = look->description;

  /* Translators: joins two items of a list that describes a counter: "Morita, Low". */
  look->description = g_strdup_printf (C_ ("description", "%1$s, %2$s"), before, part);
}

static void
describe_taken (SortieLook *look, char *part)
{
  describe (look, part);
  g_free (part);
}

const char *
sortie_look_get_altitude_icon (SortieAltitude altitude)
{
  return altitude == SORTIE_ALTITUDE_HIGH ? "sortie-high-symbolic" : "sortie-low-symbolic";
}

/* The direction of the area's middle, in degrees. */
static float
get_direction (SortieArea area)
{
  float half = sortie_area_get_ring (area) == SORTIE_RING_STAND_OFF ? 0.5F : 0;

  return DEGREES_PER_BEARING * ((float)sortie_area_get_bearing (area) + half);
}

char *
sortie_look_abridge_range (int range)
{
  /* Translators: short for "Range %d", on a very small counter. */
  return g_strdup_printf (C_ ("range", "R%d"), range);
}

static void
set_altitude (SortieLook *look, SortieAltitude altitude)
{
  look->tag = sortie_word_name (&sortie_altitudes, (int)altitude);
  look->tag_icon = sortie_look_get_altitude_icon (altitude);
  look->high = altitude == SORTIE_ALTITUDE_HIGH;
  describe (look, look->tag);
}

static void
set_skill (SortieLook *look, int air)
{
  g_autofree char *skill = sortie_report_signed (air);

  g_free (look->name);
  look->name = g_strdup_printf ("%s %s", sortie_report_name (look->ref), skill);
  /* Translators: an enemy aircraft's air-to-air modifier, such as "+1". */
  describe_taken (look, g_strdup_printf (_ ("Air %s"), skill));
}

static char *
name_position (const SortiePilot *pilot, const SortieEnemy *foe)
{
  const char *name = sortie_word_name (&sortie_positions, (int)pilot->flight.position);
  SortieRoll roll;

  sortie_zero_gun_roll (&roll, pilot, foe, 0);
  for (int i = 0; i < roll.n_modifiers; i++)
    if (sortie_ref_equal (roll.modifiers[i].source, SORTIE_CAUSE (POSITION)))
      return g_strdup_printf ("%s %+d", name, roll.modifiers[i].value);

  return g_strdup (name);
}

static void
set_dogfight (SortieLook *look, const SortiePilot *pilot)
{
  const SortieMission *mission = pilot->campaign->mission;
  const SortieEnemy *foe = sortie_mission_get_foe (mission, pilot);

  if (foe == NULL || (int)foe->area != look->area)
    return;

  look->foe = sortie_mission_ref_enemy (mission, foe);
  look->lean = 1;
  look->position = pilot->flight.position;
  look->position_tag = name_position (pilot, foe);
  look->heading = dogfight_headings[look->position].pilot;
  /* Translators: %s is an enemy aircraft. */
  describe_taken (look, g_strdup_printf (_ ("Engaged: %s"), sortie_report_name (look->foe)));
  describe (look, look->position_tag);
}

/* The rules keep an aircraft in the center until it is placed. */
static gboolean
is_over_target (const SortiePilot *pilot)
{
  SortiePhase phase = pilot->campaign->phase;

  if (phase == SORTIE_PHASE_ARRIVAL)
    return pilot->flight.area != SORTIE_AREA_CENTER;

  return phase > SORTIE_PHASE_ARRIVAL && phase < SORTIE_PHASE_HOME_BOUND;
}

static gboolean
has_had_turn (const SortiePilot *pilot)
{
  SortiePhase phase = pilot->campaign->phase;

  if (phase == SORTIE_PHASE_MOVE)
    return pilot->flight.turn.moved;

  return (phase == SORTIE_PHASE_FAST || phase == SORTIE_PHASE_SLOW) && pilot->flight.turn.acted;
}

/* "Onyx 102" is known by its number, "Bofors L70" by its maker, and "Improved Hawk" as "I. Hawk".
 * NULL for a single word. */
static const char *
abridge (const char *name)
{
  const char *last = strrchr (name, ' ');

  if (last == NULL || g_ascii_isdigit (last[1]))
    return last != NULL ? last + 1 : NULL;

  g_autofree char *first = g_strndup (name, strcspn (name, " "));
  g_autofree char *initial = g_utf8_substring (name, 0, 1);
  g_autofree char *brief = g_strconcat (initial, ".", last, NULL);
  glong length = g_utf8_strlen (last + 1, -1);

  return g_intern_string (length <= LONGEST_MARK || length > g_utf8_strlen (first, -1) ? first
                                                                                       : brief);
}

static void
set_stores (SortieLook *look, const SortiePilot *pilot)
{
  for (int i = 0; i < pilot->flight.n_weapons; i++)
    {
      const SortieWeaponCard *weapon = pilot->flight.weapons[i];

      look->n_missiles += weapon->type == SORTIE_WEAPON_TYPE_AIR;
      look->n_bombs +=
          weapon->type == SORTIE_WEAPON_TYPE_GROUND || weapon->type == SORTIE_WEAPON_TYPE_NUCLEAR;
      if (sortie_pilot_is_first_weapon (pilot, i))
        describe_taken (look, sortie_text_count (sortie_card_name (weapon),
                                                 sortie_pilot_count_weapon (pilot, weapon)));
    }
}

static void
set_jet (SortieLook *look, const SortiePilot *pilot)
{
  look->jet = TRUE;
  look->brief_name = abridge (look->name);
  set_stores (look, pilot);

  if (sortie_fulcrum_get_jamming (pilot) != 0)
    {
      look->duty_icon = "sortie-jamming-symbolic";
      describe (look, _ ("Jamming"));
    }
  else if (sortie_fulcrum_is_escorting (pilot))
    {
      look->duty_icon = "sortie-escort-symbolic";
      describe (look, _ ("Escorting"));
    }
}

static SortieLook *
look_at_pilot (const SortiePilot *pilot)
{
  const SortieAircraftCard *aircraft = pilot->card->aircraft;
  SortieLook *look =
      new_look (sortie_pilot_ref (pilot), SORTIE_FORM_AIRCRAFT, SORTIE_TRAY, "friendly");
  SortieCondition condition = sortie_pilot_get_condition (pilot);

  look->icon = sortie_card_get_icon (aircraft);
  look->destroyed = !sortie_pilot_is_alive (pilot);
  look->spent = has_had_turn (pilot);
  describe (look, sortie_report_name (sortie_ref_card (aircraft)));

  if (is_over_target (pilot))
    {
      look->area = (int)pilot->flight.area;
      if (pilot->flight.area != SORTIE_AREA_CENTER)
        look->heading = get_direction (pilot->flight.area) + 180;
      set_altitude (look, pilot->flight.altitude);
      set_dogfight (look, pilot);
    }

  if (sortie_campaign_has_radar (pilot->campaign))
    set_jet (look, pilot);
  if (pilot->damaged || pilot->minor_damage)
    {
      look->wear_icon = pilot->damaged ? "sortie-damaged-symbolic" : "sortie-minor-damage-symbolic";
      describe (look, sortie_word_name (&sortie_wears, pilot->damaged ? SORTIE_WEAR_DAMAGED
                                                                      : SORTIE_WEAR_MINOR_DAMAGE));
    }
  if (condition != SORTIE_CONDITION_OKAY)
    describe (look, sortie_word_name (&sortie_conditions, (int)condition));

  return look;
}

static void
set_site (SortieLook *look, const SortieSiteCard *site)
{
  if (site->special != SORTIE_SPECIAL_NONE)
    {
      look->form = SORTIE_FORM_SPECIAL_SITE;
      look->side = "special";
      look->icon = sortie_card_get_icon (site);
      return;
    }

  look->form = SORTIE_FORM_SITE;
  look->side = "site";
  describe_taken (look, sortie_report_numbers (site->numbers, site->n_numbers));
  describe_taken (look, sortie_text_words (&sortie_altitudes, site->altitudes));
  describe_taken (look, g_strdup_printf (_ ("Range %d"), site->range));
}

static void
set_bandit (SortieLook *look, const SortieBanditCard *bandit)
{
  look->icon = sortie_card_get_icon (bandit);
  look->tag = sortie_word_name (&sortie_ranks, (int)bandit->rank);
  set_skill (look, bandit->air);
  describe (look, look->tag);
}

static void
set_sam_site (SortieLook *look, const SortieEnemy *site)
{
  look->form = SORTIE_FORM_SAM_SITE;
  look->icon = sortie_card_get_icon (site->card);
  look->radar = sortie_enemy_has_trait (site, SORTIE_ENEMY_TRAIT_RADAR);
  if (look->radar)
    describe (look, sortie_word_name (&sortie_enemy_traits, SORTIE_ENEMY_TRAIT_RADAR));
  if (site->angle == NULL)
    return;

  for (SortieArea area = 0; area < SORTIE_N_INNER_AREAS; area++)
    if (sortie_fulcrum_enemy_sees (site, area, SORTIE_ALTITUDE_HIGH))
      look->seen |= 1U << area;

  /* Translators: %s is the name of an angle of attack counter. */
  describe_taken (look,
                  g_strdup_printf (_ ("Angle of attack: %s"), sortie_card_name (site->angle)));
}

/* A bogey, or the bandit that it may turn out to be. */
static void
set_contact (SortieLook *look, const SortieMission *mission, const SortieEnemy *enemy)
{
  look->icon = sortie_card_get_icon (enemy->card);
  if (sortie_enemy_is_bogey (enemy))
    {
      look->side = "bogey";
      look->heading = (float)(DEGREES_PER_BEARING * mission->heading);
    }
  else if (sortie_fulcrum_is_fighter (enemy))
    {
      int range = sortie_enemy_as_bandit (enemy)->range;
      g_autofree char *tag = sortie_look_abridge_range (range);

      look->tag = g_intern_string (tag);
      describe_taken (look, g_strdup_printf (_ ("Range %d"), range));
    }

  if (enemy->escort == NULL)
    return;

  look->escort = sortie_ref_card (enemy->escort);
  look->duty_icon = "sortie-escort-symbolic";
  /* Translators: %s is a pilot. */
  describe_taken (look, g_strdup_printf (_ ("Escorted by %s"), sortie_card_name (enemy->escort)));
}

static void
set_shots (SortieLook *look, const SortieMission *mission)
{
  if (!sortie_campaign_has_radar (mission->campaign))
    return;

  look->n_shots = sortie_mission_count_shots (mission, (SortieShot){ .enemy = look->ref.number });
  if (look->n_shots > 0)
    describe_taken (look,
                    g_strdup_printf (ngettext ("%d weapon aimed at it", "%d weapons aimed at it",
                                               (gulong)look->n_shots),
                                     look->n_shots));
}

static SortieLook *
look_at_enemy (const SortieMission *mission, const SortieEnemy *enemy)
{
  SortieRef ref = sortie_mission_ref_enemy (mission, enemy);
  SortieLook *look = new_look (ref, SORTIE_FORM_AIRCRAFT, (int)enemy->area, "bandit");
  const SortieSiteCard *site = sortie_enemy_as_site (enemy);
  const SortieBomberCard *bomber = sortie_enemy_as_bomber (enemy);
  const SortiePilot *opponent = sortie_mission_get_opponent (mission, enemy);

  look->objective = enemy->objective;
  look->destroyed = enemy->gone;
  look->lean = opponent != NULL ? -1 : 0;
  look->heading = opponent != NULL ? dogfight_headings[opponent->flight.position].foe
                                   : get_direction (enemy->area);

  if (site != NULL)
    {
      set_site (look, site);
      if (sortie_campaign_has_radar (mission->campaign))
        set_sam_site (look, enemy);
    }
  else if (sortie_campaign_has_radar (mission->campaign))
    set_contact (look, mission, enemy);
  else if (bomber == NULL)
    set_bandit (look, sortie_enemy_as_bandit (enemy));
  else
    {
      look->icon = sortie_card_get_icon (enemy->card);
      set_skill (look, bomber->air);
      set_altitude (look, bomber->altitude);
    }

  if (enemy->controlled)
    {
      look->duty_icon = "sortie-gunsight-symbolic";
      /* Translators: said of a bandit that the defending player flies. */
      describe (look, C_ ("bandit", "Controlled"));
    }
  if (enemy->objective)
    describe (look, _ ("Objective"));
  if (sortie_campaign_has_radar (mission->campaign))
    look->brief_name = abridge (look->name);
  set_shots (look, mission);

  return look;
}

static SortieLook *
look_at_target (const SortieMission *mission)
{
  SortieLook *look = new_look (sortie_ref_card (mission->target), SORTIE_FORM_TARGET,
                               SORTIE_AREA_CENTER, "target");

  look->icon = sortie_card_get_icon (mission->target);
  look->hits = mission->hits;
  look->hits_needed = sortie_mission_get_hits_needed (mission);
  look->destroyed = mission->destroyed;
  describe_taken (look, g_strdup_printf (ngettext ("%1$d of %2$d hit", "%1$d of %2$d hits",
                                                   (gulong)look->hits_needed),
                                         look->hits, look->hits_needed));
  set_shots (look, mission);

  return look;
}

static gboolean
tells_of_loss (const SortieEvent *event, SortieRef ref)
{
  if (event == NULL || !sortie_ref_is (event->kind, &sortie_events))
    return FALSE;

  switch (sortie_ref_get_value (event->kind))
    {
    case SORTIE_EVENT_ENEMY_DESTROYED:
      return sortie_ref_equal (event->object, ref);
    case SORTIE_EVENT_BOGEY_REVEALED:
    case SORTIE_EVENT_ENEMY_REMOVED:
    case SORTIE_EVENT_SHOT_DOWN:
    case SORTIE_EVENT_PILOT_LOST:
    case SORTIE_EVENT_PILOT_SACRIFICED:
      return sortie_ref_equal (event->subject, ref);
    default:
      return FALSE;
    }
}

static void
add_look (GPtrArray *looks, SortieLook *look)
{
  describe (look, look->area == SORTIE_TRAY ? _ ("En route")
                                            : sortie_word_name (&sortie_areas, look->area));
  if (look->spent)
    describe (look, C_ ("pilot", "Done"));
  if (look->destroyed)
    describe (look, sortie_report_name (SORTIE_OUTCOME (DESTROYED)));

  g_ptr_array_add (looks, look);
}

GPtrArray *
sortie_look_list (const SortieCampaign *campaign, const SortieEvent *event)
{
  const SortieMission *mission = campaign->mission;
  GPtrArray *looks = g_ptr_array_new_with_free_func (free_look);

  if (mission->target == NULL)
    return looks;

  /* A target with objectives is those counters, and has none of its own. */
  if (mission->target->hits > 0)
    add_look (looks, look_at_target (mission));

  for (const SortieEnemy *enemy = mission->enemies; enemy < mission->enemies + mission->n_enemies;
       enemy++)
    if (!enemy->gone || tells_of_loss (event, sortie_mission_ref_enemy (mission, enemy)))
      add_look (looks, look_at_enemy (mission, enemy));

  SORTIE_EACH_PILOT (pilot, campaign)
    if (sortie_pilot_is_flying (pilot) || tells_of_loss (event, sortie_pilot_ref (pilot)))
      add_look (looks, look_at_pilot (pilot));

  return looks;
}
