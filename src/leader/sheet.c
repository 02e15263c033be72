#include "leader/sheet.h"

#define LATITUDE .min = -85, .max = 85, .required = TRUE
#define LONGITUDE .min = -180, .max = 180, .required = TRUE

static const SortieField duration_fields[] = {
  { SORTIE_ONE (SortieDuration, length, "length", WORD), .kind = &sortie_lengths,
    .required = TRUE },
  { SORTIE_ONE (SortieDuration, days, "days", INT), .min = 1, .max = 60, .required = TRUE },
  { SORTIE_ONE (SortieDuration, so, "so", INT), .max = 999, .required = TRUE },
  { SORTIE_LIST (SortieDuration, thresholds, "thresholds", INT), .min = -999, .max = 999,
    .min_count = SORTIE_GRADE_DISMAL },
  { SORTIE_ONE (SortieDuration, reinforcements, "reinforcements", INT), .max = 12,
    SORTIE_ZERO_ONLY },
  { SORTIE_LIST (SortieDuration, mix, "mix", INT), .max = 12 },
};
static SORTIE_DEFINE_LAYOUT (duration_layout, SortieDuration, duration_fields);

static const SortieField place_fields[] = {
  { SORTIE_ONE (SortiePlace, target, "target", CARD), .kind = &sortie_target_cards,
    .required = TRUE },
  { SORTIE_ONE (SortiePlace, name, "name", TEXT) },
  { SORTIE_ONE (SortiePlace, latitude, "latitude", DECIMAL), LATITUDE },
  { SORTIE_ONE (SortiePlace, longitude, "longitude", DECIMAL), LONGITUDE },
  { SORTIE_ONE (SortiePlace, stress, "stress", INT), .max = 9, SORTIE_FULCRUM_ONLY },
};
static SORTIE_DEFINE_LAYOUT (place_layout, SortiePlace, place_fields);

static const SortieField zone_fields[] = {
  { SORTIE_ONE (SortieZone, reach, "reach", INT), .min = 1, .max = 5000, .required = TRUE },
  { SORTIE_ONE (SortieZone, stress, "stress", INT), .max = 9 },
  { SORTIE_ONE (SortieZone, xp, "xp", INT), .max = 9 },
  { SORTIE_LIST (SortieZone, places, "place", RECORD), .layout = &place_layout, .min_count = 1 },
  { SORTIE_ONE (SortieZone, weight, "weight-penalty", INT), .max = 8, SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieZone, no_gci, "no-gci", BOOL), SORTIE_FULCRUM_ONLY },
  { SORTIE_LIST (SortieZone, barred, "barred", CARD), .kind = &sortie_aircraft_cards,
    SORTIE_FULCRUM_ONLY },
};
static SORTIE_DEFINE_LAYOUT (zone_layout, SortieZone, zone_fields);

static const SortieField landmark_fields[] = {
  { SORTIE_ONE (SortieLandmark, name, "name", TEXT), .required = TRUE },
  { SORTIE_ONE (SortieLandmark, latitude, "latitude", DECIMAL), LATITUDE },
  { SORTIE_ONE (SortieLandmark, longitude, "longitude", DECIMAL), LONGITUDE },
};
static SORTIE_DEFINE_LAYOUT (landmark_layout, SortieLandmark, landmark_fields);

#define SPACE_EFFECTS                                                                              \
  { SORTIE_ONE (SortieEffects, title, "title", TEXT) },                                            \
  {                                                                                                \
    SORTIE_LIST (SortieEffects, effects, "effect", RECORD), .layout = &sortie_effect_layout        \
  }

static const SortieField plain_space_fields[] = { SPACE_EFFECTS };
static SORTIE_DEFINE_LAYOUT (plain_space_layout, SortieSpace, plain_space_fields);

static const SortieField draw_space_fields[] = {
  SPACE_EFFECTS,
  { SORTIE_ONE (SortieSpace, draws, "draws", INT), .min = 1, .max = 12, .required = TRUE },
  { SORTIE_ONE (SortieSpace, start, "start", BOOL), SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieSpace, last_turn, "last-turn", BOOL), SORTIE_FULCRUM_ONLY },
};
static SORTIE_DEFINE_LAYOUT (draw_space_layout, SortieSpace, draw_space_fields);

static const SortieField ops_space_fields[] = {
  SPACE_EFFECTS,
  { SORTIE_ONE (SortieSpace, nuclear, "nuclear", BOOL) },
  { SORTIE_ONE (SortieSpace, lost, "lost", BOOL) },
  { SORTIE_ONE (SortieSpace, alert, "condition", WORD), .kind = &sortie_alerts },
  { SORTIE_ONE (SortieSpace, task, "order", WORD), .kind = &sortie_tasks },
  { SORTIE_ONE (SortieSpace, identify, "identify", INT), .max = 30 },
  { SORTIE_ONE (SortieSpace, escort, "escort", INT), .max = 30 },
  { SORTIE_ONE (SortieSpace, range, "range", INT), .max = SORTIE_EXTENDED_RANGE, .dash = TRUE },
};
static SORTIE_DEFINE_LAYOUT (ops_space_layout, SortieSpace, ops_space_fields);

#define TRACK(track, field_name, space_layout)                                                     \
  .name = (field_name), .type = SORTIE_FIELD_RECORD, .layout = &(space_layout),                    \
  .offset = offsetof (SortieSheet, tracks[SORTIE_TRACK_##track].spaces),                           \
  .size = sizeof (SortieSpace), .capacity = SORTIE_MAX_TRACK_SPACES, .min_count = 1,               \
  .count_offset = offsetof (SortieSheet, tracks[SORTIE_TRACK_##track].n_spaces)

static const SortieField sheet_fields[] = {
  { SORTIE_ONE (SortieSheet, summary, "summary", TEXT), .prose = TRUE },
  { SORTIE_ONE (SortieSheet, year, "year", INT), .min = 1900, .max = 2100, .required = TRUE },
  { SORTIE_ONE (SortieSheet, service, "service", WORD), .kind = &sortie_services, .required = TRUE,
    SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieSheet, opponent, "opponent", CARD), .kind = &sortie_sheets,
    SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieSheet, difficulty, "difficulty", WORD), .kind = &sortie_difficulties,
    .required = TRUE },
  { SORTIE_LIST (SortieSheet, aircraft, "aircraft", CARD), .kind = &sortie_aircraft_cards,
    .min_count = 1 },
  { SORTIE_LIST (SortieSheet, weapons, "weapons", CARD), .kind = &sortie_weapon_cards },
  { SORTIE_LIST (SortieSheet, fighters, "fighters", CARD), .kind = &sortie_fighter_cards,
    SORTIE_ZERO_ONLY },
  { SORTIE_LIST (SortieSheet, bombers, "bombers", CARD), .kind = &sortie_bomber_cards,
    SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieSheet, crews, "crews", INT), .max = 12, SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieSheet, reinforcement_rank, "reinforcement-rank", WORD), .kind = &sortie_ranks,
    SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieSheet, bonus_rank, "bonus-rank", WORD), .kind = &sortie_ranks,
    SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieSheet, kamikaze, "kamikaze", BOOL), SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieSheet, spirited, "spirited", BOOL), SORTIE_ZERO_ONLY },
  { SORTIE_LIST (SortieSheet, durations, "duration", RECORD), .layout = &duration_layout,
    .min_count = 1 },
  { SORTIE_LIST (SortieSheet, special_weapons, "special-weapons", CARD),
    .kind = &sortie_weapon_cards, SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieSheet, special_price, "special-price", INT), .max = 99, SORTIE_FULCRUM_ONLY },
  { SORTIE_LIST (SortieSheet, threats, "threats", CARD), .kind = &sortie_counter_cards,
    SORTIE_FULCRUM_ONLY },
  { SORTIE_LIST (SortieSheet, assets, "assets", CARD), .kind = &sortie_asset_cards,
    SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieSheet, losses, "losses", WORD), .kind = &sortie_loss_levels, .required = TRUE,
    SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieSheet, interceptor, "interceptor", BOOL), SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieSheet, open_ground, "open-ground", BOOL), SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieSheet, naval_angles, "naval-angles", BOOL), SORTIE_FULCRUM_ONLY },
  { TRACK (RECON, "recon", draw_space_layout), SORTIE_ZERO_ONLY },
  { TRACK (LOYALTY, "loyalty", draw_space_layout), SORTIE_FULCRUM_ONLY },
  { TRACK (INTEL, "intel", plain_space_layout) },
  { TRACK (INFRA, "infra", plain_space_layout), SORTIE_FULCRUM_ONLY },
  { TRACK (OPS, "ops", ops_space_layout), SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieSheet, rule, "rule", RECORD), .layout = &sortie_effects_layout },
  { SORTIE_ONE (SortieSheet, start, "start", RECORD), .layout = &sortie_effects_layout },
  { SORTIE_ONE (SortieSheet, base, "base", RECORD), .layout = &landmark_layout, .required = TRUE },
  { SORTIE_LIST (SortieSheet, landmarks, "landmark", RECORD), .layout = &landmark_layout },
  { SORTIE_LIST (SortieSheet, zones, "zone", RECORD), .layout = &zone_layout, .min_count = 1 },
};
SORTIE_DEFINE_CARD_KIND (sortie_sheets, "campaign", SortieSheet, sheet_fields);

const SortieDuration *
sortie_sheet_find_duration (const SortieSheet *sheet, SortieLength length)
{
  for (int i = 0; i < sheet->n_durations; i++)
    if (sheet->durations[i].length == length)
      return &sheet->durations[i];

  return NULL;
}

const SortiePlace *
sortie_sheet_find_place (const SortieSheet *sheet,
                         const SortieTargetCard *target,
                         const SortieZone **zone)
{
  for (int i = 0; i < sheet->n_zones; i++)
    for (int j = 0; j < sheet->zones[i].n_places; j++)
      if (sheet->zones[i].places[j].target == target)
        {
          if (zone != NULL)
            *zone = &sheet->zones[i];

          return &sheet->zones[i].places[j];
        }

  return NULL;
}

gboolean
sortie_sheet_allows_aircraft (const SortieSheet *sheet, const SortieAircraftCard *aircraft)
{
  return aircraft->service == sheet->service && aircraft->first_year <= sheet->year
         && sheet->year <= aircraft->last_year
         && sortie_cards_contain (sheet->aircraft, sheet->n_aircraft, aircraft);
}

int
sortie_sheet_get_xp (const SortieSheet *sheet, const SortieTargetCard *target)
{
  const SortieZone *zone;

  return target->xp + (sortie_sheet_find_place (sheet, target, &zone) != NULL ? zone->xp : 0);
}

SortieMark
sortie_sheet_get_mark (const SortieSheet *sheet, const SortieTargetCard *target)
{
  return target->mark == SORTIE_MARK_NONE && sheet->spirited ? SORTIE_MARK_SPIRIT : target->mark;
}

SortieGrade
sortie_duration_grade (const SortieDuration *duration, int vp)
{
  SortieGrade grade = SORTIE_GRADE_GREAT;

  while (grade < SORTIE_GRADE_DISMAL && vp < duration->thresholds[grade])
    grade++;

  return grade;
}

const SortieZone *
sortie_sheet_get_zone (const SortieSheet *sheet, const SortieTargetCard *target)
{
  const SortieZone *zone = &sheet->zones[0];

  sortie_sheet_find_place (sheet, target, &zone);

  return zone;
}

int
sortie_sheet_get_stress (const SortieSheet *sheet, const SortieTargetCard *target)
{
  const SortieZone *zone;
  const SortiePlace *place = sortie_sheet_find_place (sheet, target, &zone);

  if (target->stress != SORTIE_DASH)
    return target->stress;

  return place != NULL ? zone->stress + place->stress : 0;
}

int
sortie_sheet_price_weapon (const SortieSheet *sheet, const SortieWeaponCard *weapon)
{
  if (!sortie_cards_contain (sheet->special_weapons, sheet->n_special_weapons, weapon))
    return weapon->price;

  return sheet->special_price > 0 ? sheet->special_price : weapon->weight;
}

static gboolean
admits_counter (const SortieSheet *sheet, const SortieCounterCard *counter)
{
  return (counter->year == 0 || counter->year == sheet->year)
         && (counter->bandit == NULL
             || sortie_cards_contain (sheet->fighters, sheet->n_fighters,
                                      counter->bandit->fighter));
}

gboolean
sortie_sheet_admits (const SortieSheet *sheet, const SortieCard *card)
{
  if (!sortie_card_serves (card, sortie_sheet_get_side (sheet)))
    return FALSE;
  if (card->term.kind == &sortie_pilot_cards)
    return sortie_sheet_allows_aircraft (sheet, ((const SortiePilotCard *)card)->aircraft);

  return card->term.kind != &sortie_counter_cards
         || admits_counter (sheet, (const SortieCounterCard *)card);
}

int
sortie_sheet_get_allowance (const SortieSheet *sheet, const SortieDuration *duration)
{
  gboolean for_two = sheet->opponent != NULL || sheet->service == SORTIE_SERVICE_ALLIED;

  return (for_two ? 2 : 1) * duration->so;
}
