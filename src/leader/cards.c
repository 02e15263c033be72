#include "leader/cards.h"

#define MODIFIER .min = -9, .max = 9
#define ATTACK_NUMBER .min = -9, .max = 30
#define YEAR .min = 1900, .max = 2100, .required = TRUE
#define THREAT(Struct)                                                                             \
  { SORTIE_ONE (Struct, threat.picture, "picture", TEXT), SORTIE_FULCRUM_ONLY },                   \
      { SORTIE_ONE (Struct, threat.first_year, "first-year", INT), .max = 2100,                    \
        SORTIE_FULCRUM_ONLY },                                                                     \
      { SORTIE_ONE (Struct, threat.last_year, "last-year", INT), .max = 2100,                      \
        SORTIE_FULCRUM_ONLY },                                                                     \
      { SORTIE_ONE (Struct, threat.modifier, "modifier", INT), MODIFIER, SORTIE_FULCRUM_ONLY },    \
  {                                                                                                \
    SORTIE_ONE (Struct, threat.traits, "traits", FLAGS), .kind = &sortie_enemy_traits,             \
                                                         SORTIE_FULCRUM_ONLY                       \
  }
#define SIDES(Struct)                                                                              \
  SORTIE_ONE (Struct, sides, "side", FLAGS), .kind = &sortie_sides, SORTIE_ZERO_ONLY
#define RANGE .max = SORTIE_EXTENDED_RANGE
#define EFFECTS .layout = (&sortie_effects_layout)

static const SortieField site_fields[] = {
  { SORTIE_LIST (SortieSiteCard, numbers, "numbers", INT), ATTACK_NUMBER },
  { SORTIE_ONE (SortieSiteCard, range, "range", INT), RANGE },
  { SORTIE_ONE (SortieSiteCard, altitudes, "altitudes", FLAGS), .kind = &sortie_altitudes },
  { SORTIE_ONE (SortieSiteCard, special, "special", WORD), .kind = &sortie_specials,
    SORTIE_ZERO_ONLY },
  THREAT (SortieSiteCard),
};
SORTIE_DEFINE_CARD_KIND (sortie_site_cards, "site", SortieSiteCard, site_fields);

static const SortieField effect_fields[] = {
  { SORTIE_ONE (SortieEffect, kind, "kind", WORD), .kind = &sortie_effect_kinds, .required = TRUE },
  { SORTIE_ONE (SortieEffect, amount, "amount", INT), .min = -20, .max = 20 },
  { SORTIE_ONE (SortieEffect, by_length, "by-length", BOOL), SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieEffect, who, "who", WORD), .kind = &sortie_whos },
  { SORTIE_ONE (SortieEffect, where, "where", WORD), .kind = &sortie_wheres },
  { SORTIE_ONE (SortieEffect, provisos, "if", FLAGS), .kind = &sortie_provisos },
  { SORTIE_ONE (SortieEffect, site, "site", CARD), .kind = &sortie_site_cards },
  { SORTIE_ONE (SortieEffect, opponent, "opponent", BOOL), SORTIE_ZERO_ONLY },
};
SORTIE_DEFINE_LAYOUT (sortie_effect_layout, SortieEffect, effect_fields);

static const SortieField effects_fields[] = {
  { SORTIE_ONE (SortieEffects, title, "title", TEXT) },
  { SORTIE_LIST (SortieEffects, effects, "effect", RECORD), .layout = &sortie_effect_layout },
};
SORTIE_DEFINE_LAYOUT (sortie_effects_layout, SortieEffects, effects_fields);

static const SortieField weapon_fields[] = {
  { SORTIE_ONE (SortieWeaponCard, type, "type", WORD), .kind = &sortie_weapon_types,
    .required = TRUE },
  { SORTIE_ONE (SortieWeaponCard, weight, "weight", INT), .min = 1, .max = 8, .required = TRUE },
  { SORTIE_LIST (SortieWeaponCard, numbers, "numbers", INT), ATTACK_NUMBER, .dash = TRUE },
  { SORTIE_ONE (SortieWeaponCard, min_range, "min-range", INT), RANGE },
  { SORTIE_ONE (SortieWeaponCard, range, "range", INT), RANGE },
  { SORTIE_ONE (SortieWeaponCard, altitudes, "altitudes", FLAGS), .kind = &sortie_altitudes },
  { SORTIE_ONE (SortieWeaponCard, soft_bonus, "soft-bonus", INT), MODIFIER },
  { SORTIE_ONE (SortieWeaponCard, price, "price", INT), .max = 99, SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieWeaponCard, supply, "supply", INT), .max = 99 },
  { SORTIE_ONE (SortieWeaponCard, picture, "picture", TEXT), SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieWeaponCard, family, "family", CARD), .kind = &sortie_weapon_cards,
    SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieWeaponCard, unguided, "unguided", INT), .max = 9999, SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieWeaponCard, traits, "traits", FLAGS), .kind = &sortie_weapon_traits,
    SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieWeaponCard, vehicle_bonus, "vehicle-bonus", INT), MODIFIER,
    SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieWeaponCard, suppression_bonus, "suppression-bonus", INT), MODIFIER,
    SORTIE_FULCRUM_ONLY },
};
SORTIE_DEFINE_CARD_KIND (sortie_weapon_cards, "weapon", SortieWeaponCard, weapon_fields);

static const SortieField aircraft_fields[] = {
  { SORTIE_ONE (SortieAircraftCard, picture, "picture", TEXT) },
  { SORTIE_ONE (SortieAircraftCard, service, "service", WORD), .kind = &sortie_services,
    .required = TRUE, SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieAircraftCard, first_year, "first-year", INT), YEAR },
  { SORTIE_ONE (SortieAircraftCard, last_year, "last-year", INT), YEAR },
  { SORTIE_ONE (SortieAircraftCard, weight, "weight", INT), .max = 8 },
  { SORTIE_LIST (SortieAircraftCard, weapons, "weapons", CARD), .kind = &sortie_weapon_cards },
  { SORTIE_ONE (SortieAircraftCard, guns, "guns", INT), ATTACK_NUMBER, .required = TRUE,
    SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieAircraftCard, mount, "mount", WORD), .kind = &sortie_mounts,
    SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieAircraftCard, robustness, "robustness", INT), MODIFIER, SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieAircraftCard, agility, "maneuverability", INT), MODIFIER, SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieAircraftCard, traits, "traits", FLAGS), .kind = &sortie_aircraft_traits,
    SORTIE_ZERO_ONLY },
  { SORTIE_LIST (SortieAircraftCard, price, "price", INT), .min = -30, .max = 30 },
  { SORTIE_ONE (SortieAircraftCard, guns, "cannon", INT), ATTACK_NUMBER, .dash = TRUE,
    SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieAircraftCard, role, "role", WORD), .kind = &sortie_roles,
    SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieAircraftCard, ecm, "ecm", INT), .max = 30, SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieAircraftCard, unguided, "unguided", INT), .max = 9999, SORTIE_FULCRUM_ONLY },
};
SORTIE_DEFINE_CARD_KIND (sortie_aircraft_cards, "aircraft", SortieAircraftCard, aircraft_fields);

static const SortieField stats_fields[] = {
  { SORTIE_ONE (SortieStats, max_stress, "max-stress", INT), .max = 30, .required = TRUE },
  { SORTIE_ONE (SortieStats, fast, "fast", BOOL) },
  { SORTIE_ONE (SortieStats, air, "air", INT), MODIFIER },
  { SORTIE_ONE (SortieStats, ground, "ground", INT), MODIFIER },
  { SORTIE_ONE (SortieStats, aggression, "aggression", INT), .max = 2, .dash = TRUE,
    SORTIE_ZERO_ONLY },
};
static SORTIE_DEFINE_LAYOUT (stats_layout, SortieStats, stats_fields);

static const SortieField level_fields[] = {
  { SORTIE_ONE (SortieLevel, xp, "xp", INT), .max = 99 },
  { SORTIE_ONE (SortieLevel, awareness, "awareness", INT), .max = 9 },
  { SORTIE_ONE (SortieLevel, cool, "cool", INT), .max = 9 },
  { SORTIE_ONE (SortieLevel, spirit, "spirit", INT), .max = 9, SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieLevel, okay, "okay", RECORD), .layout = &stats_layout, .required = TRUE },
  { SORTIE_ONE (SortieLevel, shaken, "shaken", RECORD), .layout = &stats_layout, .required = TRUE },
  { SORTIE_LIST (SortieLevel, skills, "skills", CARD), .kind = &sortie_skill_cards },
  { SORTIE_ONE (SortieLevel, no_ordnance, "no-ordnance", BOOL), SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieLevel, techniques[SORTIE_TECHNIQUE_SIRENA], "sirena", INT), .max = 9,
    .dash = TRUE, SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieLevel, techniques[SORTIE_TECHNIQUE_LANDYSH], "landysh", INT), .max = 9,
    .dash = TRUE, SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieLevel, techniques[SORTIE_TECHNIQUE_BUKET], "buket", INT), .max = 9,
    .dash = TRUE, SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieLevel, techniques[SORTIE_TECHNIQUE_FASOL], "fasol", INT), .max = 9,
    .dash = TRUE, SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieLevel, ecm, "ecm", INT), .max = 9, SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieLevel, ignore, "ignore", INT), .max = 10, SORTIE_FULCRUM_ONLY },
};
static SORTIE_DEFINE_LAYOUT (level_layout, SortieLevel, level_fields);

static const SortieField training_fields[] = {
  { SORTIE_LIST (SortieTraining, levels, "level", RECORD), .layout = &level_layout },
};
static SORTIE_DEFINE_LAYOUT (training_layout, SortieTraining, training_fields);

static const SortieField ace_fields[] = {
  { SORTIE_LIST (SortieAce, price, "price", INT), .max = 99 },
  { SORTIE_LIST (SortieAce, levels, "level", RECORD), .layout = &level_layout },
};
static SORTIE_DEFINE_LAYOUT (ace_layout, SortieAce, ace_fields);

static const SortieField pilot_fields[] = {
  { SORTIE_ONE (SortiePilotCard, aircraft, "aircraft", CARD), .kind = &sortie_aircraft_cards,
    .required = TRUE },
  { SORTIE_LIST (SortiePilotCard, levels, "level", RECORD), .layout = &level_layout,
    .min_count = SORTIE_N_RANKS, SORTIE_FULCRUM_ONLY },
  { SORTIE_LIST (SortiePilotCard, levels, "level", RECORD), .layout = &level_layout,
    SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortiePilotCard, training, "training", RECORD), .layout = &training_layout,
    SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortiePilotCard, ace, "ace", RECORD), .layout = &ace_layout, SORTIE_ZERO_ONLY },
};
SORTIE_DEFINE_CARD_KIND (sortie_pilot_cards, "pilot", SortiePilotCard, pilot_fields);

static const SortieField skill_fields[] = {
  { SORTIE_ONE (SortieSkillCard, rule, "rule", RECORD), EFFECTS, .required = TRUE },
  { SORTIE_ONE (SortieSkillCard, political, "zampolit", BOOL), SORTIE_FULCRUM_ONLY },
  { SIDES (SortieSkillCard) },
};
SORTIE_DEFINE_CARD_KIND (sortie_skill_cards, "skill", SortieSkillCard, skill_fields);

static const SortieField fighter_fields[] = {
  { SORTIE_ONE (SortieFighterCard, picture, "picture", TEXT) },
};
SORTIE_DEFINE_CARD_KIND (sortie_fighter_cards, "fighter", SortieFighterCard, fighter_fields);

static const SortieField bandit_fields[] = {
  { SORTIE_ONE (SortieBanditCard, fighter, "fighter", CARD), .kind = &sortie_fighter_cards,
    .required = TRUE, SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieBanditCard, rank, "rank", WORD), .kind = &sortie_ranks, .required = TRUE,
    SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieBanditCard, air, "air", INT), MODIFIER, SORTIE_ZERO_ONLY },
  { SORTIE_LIST (SortieBanditCard, numbers, "numbers", INT), ATTACK_NUMBER, .min_count = 3,
    SORTIE_ZERO_ONLY },
  { SORTIE_LIST (SortieBanditCard, numbers, "numbers", INT), ATTACK_NUMBER, SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieBanditCard, range, "range", INT), RANGE, SORTIE_FULCRUM_ONLY },
  THREAT (SortieBanditCard),
};
SORTIE_DEFINE_CARD_KIND (sortie_bandit_cards, "bandit", SortieBanditCard, bandit_fields);

static const SortieField bomber_fields[] = {
  { SORTIE_ONE (SortieBomberCard, picture, "picture", TEXT) },
  { SORTIE_ONE (SortieBomberCard, altitude, "altitude", WORD), .kind = &sortie_altitudes,
    .required = TRUE },
  { SORTIE_ONE (SortieBomberCard, air, "air", INT), MODIFIER },
  { SORTIE_LIST (SortieBomberCard, numbers, "numbers", INT), ATTACK_NUMBER, .min_count = 4 },
  { SORTIE_ONE (SortieBomberCard, mount, "mount", WORD), .kind = &sortie_mounts, .required = TRUE },
};
SORTIE_DEFINE_CARD_KIND (sortie_bomber_cards, "bomber", SortieBomberCard, bomber_fields);

static const SortieField counter_fields[] = {
  { SORTIE_ONE (SortieCounterCard, site, "site", CARD), .kind = &sortie_site_cards },
  { SORTIE_ONE (SortieCounterCard, indicator, "indicator", BOOL), SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieCounterCard, bandit, "bandit", CARD), .kind = &sortie_bandit_cards },
  { SORTIE_ONE (SortieCounterCard, naval, "naval", BOOL), SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieCounterCard, year, "year", INT), .max = 2100, SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieCounterCard, copies, "copies", INT), .max = 50, .required = TRUE },
  { SIDES (SortieCounterCard) },
};
SORTIE_DEFINE_CARD_KIND (sortie_counter_cards, "counter", SortieCounterCard, counter_fields);

static const SortieField draws_fields[] = {
  { SORTIE_ONE (SortieDraws, approach, "approach", INT), .max = 4 },
  { SORTIE_ONE (SortieDraws, center, "center", INT), .max = 8 },
};
static SORTIE_DEFINE_LAYOUT (draws_layout, SortieDraws, draws_fields);

static const SortieField target_fields[] = {
  { SORTIE_ONE (SortieTargetCard, number, "number", INT), .max = 999 },
  { SORTIE_ONE (SortieTargetCard, picture, "picture", TEXT) },
  { SORTIE_ONE (SortieTargetCard, hits, "hits", INT), .max = 50 },
  { SORTIE_ONE (SortieTargetCard, objective, "objective", WORD), .kind = &sortie_objectives },
  { SORTIE_ONE (SortieTargetCard, n_objectives, "objectives", INT), .max = 8 },
  { SORTIE_ONE (SortieTargetCard, bomber, "bomber", CARD), .kind = &sortie_bomber_cards,
    SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieTargetCard, max_aircraft, "aircraft", INT), .min = 1, .max = 12,
    .required = TRUE },
  { SORTIE_ONE (SortieTargetCard, sites, "sites", RECORD), .layout = &draws_layout },
  { SORTIE_ONE (SortieTargetCard, bandits, "bandits", RECORD), .layout = &draws_layout },
  { SORTIE_ONE (SortieTargetCard, vp, "vp", INT), .max = 50, .required = TRUE },
  { SORTIE_ONE (SortieTargetCard, moves[SORTIE_TRACK_RECON], "recon", INT), MODIFIER,
    SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieTargetCard, moves[SORTIE_TRACK_INTEL], "intel", INT), MODIFIER },
  { SORTIE_ONE (SortieTargetCard, moves[SORTIE_TRACK_LOYALTY], "loyalty", INT), MODIFIER,
    SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieTargetCard, moves[SORTIE_TRACK_INFRA], "infra", INT), MODIFIER,
    SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieTargetCard, moves[SORTIE_TRACK_OPS], "ops", INT), MODIFIER,
    SORTIE_FULCRUM_ONLY },
  { SORTIE_LIST (SortieTargetCard, site_types, "objective-sites", CARD), .kind = &sortie_site_cards,
    SORTIE_FULCRUM_ONLY },
  { SORTIE_LIST (SortieTargetCard, bandit_types, "objective-bandits", CARD),
    .kind = &sortie_bandit_cards, SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieTargetCard, mark, "mark", WORD), .kind = &sortie_marks, SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieTargetCard, stress, "stress", INT), .max = 9, .dash = TRUE,
    SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieTargetCard, xp, "xp", INT), .max = 9, SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieTargetCard, traits, "traits", FLAGS), .kind = &sortie_target_traits },
  { SORTIE_ONE (SortieTargetCard, overkill_hits, "overkill-hits", INT), .max = 60 },
  { SORTIE_ONE (SortieTargetCard, rule, "rule", RECORD), EFFECTS },
  { SORTIE_ONE (SortieTargetCard, improvement, "improvement", RECORD), EFFECTS },
  { SORTIE_ONE (SortieTargetCard, reward, "reward", RECORD), EFFECTS },
  { SORTIE_ONE (SortieTargetCard, overkill, "overkill", RECORD), EFFECTS },
  { SORTIE_ONE (SortieTargetCard, penalty, "penalty", RECORD), EFFECTS },
  { SORTIE_ONE (SortieTargetCard, duel_reward, "duel-reward", RECORD), EFFECTS, SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieTargetCard, duel_penalty, "duel-penalty", RECORD), EFFECTS,
    SORTIE_ZERO_ONLY },
  { SIDES (SortieTargetCard) },
};
SORTIE_DEFINE_CARD_KIND (sortie_target_cards, "target", SortieTargetCard, target_fields);

static const SortieField event_fields[] = {
  { SORTIE_ONE (SortieEventCard, target_bound, "target-bound", RECORD), EFFECTS, .required = TRUE },
  { SORTIE_ONE (SortieEventCard, over_target, "over-target", RECORD), EFFECTS, .required = TRUE },
  { SORTIE_ONE (SortieEventCard, home_bound, "home-bound", RECORD), EFFECTS, .required = TRUE },
  { SIDES (SortieEventCard) },
  { SORTIE_ONE (SortieEventCard, needs_ace, "needs-ace", BOOL), SORTIE_ZERO_ONLY },
};
SORTIE_DEFINE_CARD_KIND (sortie_event_cards, "event", SortieEventCard, event_fields);

static const SortieField zampolit_fields[] = {
  { SORTIE_ONE (SortieZampolitCard, optional, "optional", BOOL) },
  { SORTIE_ONE (SortieZampolitCard, day, "day", RECORD), EFFECTS },
  { SORTIE_ONE (SortieZampolitCard, primary, "primary", RECORD), EFFECTS },
  { SORTIE_ONE (SortieZampolitCard, reward, "reward", RECORD), EFFECTS },
  { SORTIE_ONE (SortieZampolitCard, penalty, "penalty", RECORD), EFFECTS },
};
SORTIE_DEFINE_CARD_KIND (sortie_zampolit_cards, "zampolit", SortieZampolitCard, zampolit_fields);

static const SortieField asset_level_fields[] = {
  { SORTIE_ONE (SortieAssetLevel, price, "price", INT), .max = 99, .required = TRUE },
  { SORTIE_ONE (SortieAssetLevel, attacks, "attacks", INT), .max = 9 },
  { SORTIE_LIST (SortieAssetLevel, numbers, "numbers", INT), ATTACK_NUMBER, .dash = TRUE },
  { SORTIE_ONE (SortieAssetLevel, rule, "rule", RECORD), EFFECTS },
};
static SORTIE_DEFINE_LAYOUT (asset_level_layout, SortieAssetLevel, asset_level_fields);

static const SortieField asset_fields[] = {
  { SORTIE_ONE (SortieAssetCard, picture, "picture", TEXT) },
  { SORTIE_ONE (SortieAssetCard, aims, "aims", FLAGS), .kind = &sortie_aims },
  { SORTIE_ONE (SortieAssetCard, average, "average", RECORD), .layout = &asset_level_layout,
    .required = TRUE },
  { SORTIE_ONE (SortieAssetCard, veteran, "veteran", RECORD), .layout = &asset_level_layout,
    .required = TRUE },
};
SORTIE_DEFINE_CARD_KIND (sortie_asset_cards, "asset", SortieAssetCard, asset_fields);

static const SortieField angle_fields[] = {
  { SORTIE_ONE (SortieAngleCard, approach, "approach", FLAGS), .kind = &sortie_octants },
  { SORTIE_ONE (SortieAngleCard, pre_approach, "pre-approach", FLAGS), .kind = &sortie_octants },
  { SORTIE_ONE (SortieAngleCard, copies, "copies", INT), .min = 1, .max = 50, .required = TRUE },
};
SORTIE_DEFINE_CARD_KIND (sortie_angle_cards, "angle", SortieAngleCard, angle_fields);

/* C has no empty array, and a loop over the fields may not start from NULL. */
static const SortieField no_fields[1];
static const SortieLayout bogey_layout = { sizeof (SortieCard), no_fields, 0 };
const SortieKind sortie_bogey_cards = { "bogey", .layout = &bogey_layout };

gboolean
sortie_aircraft_carries (const SortieAircraftCard *aircraft, const SortieWeaponCard *weapon)
{
  if (weapon->type == SORTIE_WEAPON_TYPE_POD)
    return aircraft->weight > 0;

  return sortie_cards_contain (aircraft->weapons, aircraft->n_weapons, weapon)
         || (weapon->family != NULL
             && sortie_cards_contain (aircraft->weapons, aircraft->n_weapons, weapon->family))
         || (weapon->unguided > 0 && weapon->unguided <= aircraft->unguided);
}

static guint
get_sides (const SortieCard *card)
{
  const SortieKind *kind = card->term.kind;

  if (kind == &sortie_pilot_cards)
    return get_sides (&((const SortiePilotCard *)card)->aircraft->card);
  if (kind == &sortie_aircraft_cards)
    return 1U << (((const SortieAircraftCard *)card)->service == SORTIE_SERVICE_ALLIED);
  if (kind == &sortie_counter_cards)
    return MAX (((const SortieCounterCard *)card)->sides, 1U << SORTIE_SIDE_JAPAN);
  if (kind == &sortie_event_cards)
    return MAX (((const SortieEventCard *)card)->sides, 1U << SORTIE_SIDE_JAPAN);
  if (kind == &sortie_skill_cards)
    return ((const SortieSkillCard *)card)->sides;

  return kind == &sortie_target_cards ? ((const SortieTargetCard *)card)->sides : 0;
}

gboolean
sortie_card_serves (const SortieCard *card, SortieSide side)
{
  guint sides = get_sides (card);

  return sides == 0 || sortie_flags_have (sides, (int)side);
}
