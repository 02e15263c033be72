#include "leader/cards.h"

#define MODIFIER .min = -9, .max = 9
#define ATTACK_NUMBER .min = -9, .max = 30
#define YEAR .min = 1900, .max = 2100, .required = TRUE
#define EFFECTS .layout = (&sortie_effects_layout)

static const SortieField site_fields[] = {
  { SORTIE_LIST (SortieSiteCard, numbers, "numbers", INT), ATTACK_NUMBER },
  { SORTIE_ONE (SortieSiteCard, range, "range", INT), .max = 4 },
  { SORTIE_ONE (SortieSiteCard, altitudes, "altitudes", FLAGS), .kind = &sortie_altitudes },
  { SORTIE_ONE (SortieSiteCard, special, "special", WORD), .kind = &sortie_specials },
};
SORTIE_DEFINE_CARD_KIND (sortie_site_cards, "site", SortieSiteCard, site_fields);

static const SortieField effect_fields[] = {
  { SORTIE_ONE (SortieEffect, kind, "kind", WORD), .kind = &sortie_effect_kinds, .required = TRUE },
  { SORTIE_ONE (SortieEffect, amount, "amount", INT), .min = -20, .max = 20 },
  { SORTIE_ONE (SortieEffect, who, "who", WORD), .kind = &sortie_whos },
  { SORTIE_ONE (SortieEffect, where, "where", WORD), .kind = &sortie_wheres },
  { SORTIE_ONE (SortieEffect, provisos, "if", FLAGS), .kind = &sortie_provisos },
  { SORTIE_ONE (SortieEffect, site, "site", CARD), .kind = &sortie_site_cards },
};
static SORTIE_DEFINE_LAYOUT (effect_layout, SortieEffect, effect_fields);

static const SortieField effects_fields[] = {
  { SORTIE_ONE (SortieEffects, title, "title", TEXT) },
  { SORTIE_LIST (SortieEffects, effects, "effect", RECORD), .layout = &effect_layout },
};
SORTIE_DEFINE_LAYOUT (sortie_effects_layout, SortieEffects, effects_fields);

static const SortieField weapon_fields[] = {
  { SORTIE_ONE (SortieWeaponCard, type, "type", WORD), .kind = &sortie_weapon_types,
    .required = TRUE },
  { SORTIE_ONE (SortieWeaponCard, weight, "weight", INT), .min = 1, .max = 8, .required = TRUE },
  { SORTIE_LIST (SortieWeaponCard, numbers, "numbers", INT), ATTACK_NUMBER, .dash = TRUE },
  { SORTIE_ONE (SortieWeaponCard, min_range, "min-range", INT), .max = 4 },
  { SORTIE_ONE (SortieWeaponCard, range, "range", INT), .max = 4 },
  { SORTIE_ONE (SortieWeaponCard, altitudes, "altitudes", FLAGS), .kind = &sortie_altitudes },
  { SORTIE_ONE (SortieWeaponCard, soft_bonus, "soft-bonus", INT), MODIFIER },
  { SORTIE_ONE (SortieWeaponCard, price, "price", INT), .max = 99 },
  { SORTIE_ONE (SortieWeaponCard, supply, "supply", INT), .max = 99 },
};
SORTIE_DEFINE_CARD_KIND (sortie_weapon_cards, "weapon", SortieWeaponCard, weapon_fields);

static const SortieField aircraft_fields[] = {
  { SORTIE_ONE (SortieAircraftCard, picture, "picture", TEXT) },
  { SORTIE_ONE (SortieAircraftCard, service, "service", WORD), .kind = &sortie_services,
    .required = TRUE },
  { SORTIE_ONE (SortieAircraftCard, first_year, "first-year", INT), YEAR },
  { SORTIE_ONE (SortieAircraftCard, last_year, "last-year", INT), YEAR },
  { SORTIE_ONE (SortieAircraftCard, weight, "weight", INT), .max = 8 },
  { SORTIE_LIST (SortieAircraftCard, weapons, "weapons", CARD), .kind = &sortie_weapon_cards },
  { SORTIE_ONE (SortieAircraftCard, guns, "guns", INT), ATTACK_NUMBER, .required = TRUE },
  { SORTIE_ONE (SortieAircraftCard, mount, "mount", WORD), .kind = &sortie_mounts },
  { SORTIE_ONE (SortieAircraftCard, robustness, "robustness", INT), MODIFIER },
  { SORTIE_ONE (SortieAircraftCard, agility, "maneuverability", INT), MODIFIER },
  { SORTIE_ONE (SortieAircraftCard, traits, "traits", FLAGS), .kind = &sortie_aircraft_traits },
  { SORTIE_LIST (SortieAircraftCard, price, "price", INT), .min = -30, .max = 30 },
};
SORTIE_DEFINE_CARD_KIND (sortie_aircraft_cards, "aircraft", SortieAircraftCard, aircraft_fields);

static const SortieField stats_fields[] = {
  { SORTIE_ONE (SortieStats, max_stress, "max-stress", INT), .max = 30, .required = TRUE },
  { SORTIE_ONE (SortieStats, fast, "fast", BOOL) },
  { SORTIE_ONE (SortieStats, air, "air", INT), MODIFIER },
  { SORTIE_ONE (SortieStats, ground, "ground", INT), MODIFIER },
  { SORTIE_ONE (SortieStats, aggression, "aggression", INT), .max = 2, .dash = TRUE },
};
static SORTIE_DEFINE_LAYOUT (stats_layout, SortieStats, stats_fields);

static const SortieField level_fields[] = {
  { SORTIE_ONE (SortieLevel, xp, "xp", INT), .max = 99 },
  { SORTIE_ONE (SortieLevel, awareness, "awareness", INT), .max = 9 },
  { SORTIE_ONE (SortieLevel, cool, "cool", INT), .max = 9 },
  { SORTIE_ONE (SortieLevel, spirit, "spirit", INT), .max = 9 },
  { SORTIE_ONE (SortieLevel, okay, "okay", RECORD), .layout = &stats_layout, .required = TRUE },
  { SORTIE_ONE (SortieLevel, shaken, "shaken", RECORD), .layout = &stats_layout, .required = TRUE },
};
static SORTIE_DEFINE_LAYOUT (level_layout, SortieLevel, level_fields);

static const SortieField pilot_fields[] = {
  { SORTIE_ONE (SortiePilotCard, aircraft, "aircraft", CARD), .kind = &sortie_aircraft_cards,
    .required = TRUE },
  { SORTIE_LIST (SortiePilotCard, levels, "level", RECORD), .layout = &level_layout,
    .min_count = SORTIE_N_RANKS },
};
SORTIE_DEFINE_CARD_KIND (sortie_pilot_cards, "pilot", SortiePilotCard, pilot_fields);

static const SortieField skill_fields[] = {
  { SORTIE_ONE (SortieSkillCard, rule, "rule", RECORD), EFFECTS, .required = TRUE },
};
SORTIE_DEFINE_CARD_KIND (sortie_skill_cards, "skill", SortieSkillCard, skill_fields);

static const SortieField fighter_fields[] = {
  { SORTIE_ONE (SortieFighterCard, picture, "picture", TEXT) },
};
SORTIE_DEFINE_CARD_KIND (sortie_fighter_cards, "fighter", SortieFighterCard, fighter_fields);

static const SortieField bandit_fields[] = {
  { SORTIE_ONE (SortieBanditCard, fighter, "fighter", CARD), .kind = &sortie_fighter_cards,
    .required = TRUE },
  { SORTIE_ONE (SortieBanditCard, rank, "rank", WORD), .kind = &sortie_ranks, .required = TRUE },
  { SORTIE_ONE (SortieBanditCard, air, "air", INT), MODIFIER },
  { SORTIE_LIST (SortieBanditCard, numbers, "numbers", INT), ATTACK_NUMBER, .min_count = 3 },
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
  { SORTIE_ONE (SortieCounterCard, indicator, "indicator", BOOL) },
  { SORTIE_ONE (SortieCounterCard, bandit, "bandit", CARD), .kind = &sortie_bandit_cards },
  { SORTIE_ONE (SortieCounterCard, naval, "naval", BOOL) },
  { SORTIE_ONE (SortieCounterCard, year, "year", INT), .max = 2100 },
  { SORTIE_ONE (SortieCounterCard, copies, "copies", INT), .max = 50, .required = TRUE },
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
  { SORTIE_ONE (SortieTargetCard, bomber, "bomber", CARD), .kind = &sortie_bomber_cards },
  { SORTIE_ONE (SortieTargetCard, max_aircraft, "aircraft", INT), .min = 1, .max = 12,
    .required = TRUE },
  { SORTIE_ONE (SortieTargetCard, sites, "sites", RECORD), .layout = &draws_layout },
  { SORTIE_ONE (SortieTargetCard, bandits, "bandits", RECORD), .layout = &draws_layout },
  { SORTIE_ONE (SortieTargetCard, vp, "vp", INT), .max = 50, .required = TRUE },
  { SORTIE_ONE (SortieTargetCard, recon, "recon", INT), .max = 9 },
  { SORTIE_ONE (SortieTargetCard, intel, "intel", INT), .max = 9 },
  { SORTIE_ONE (SortieTargetCard, mark, "mark", WORD), .kind = &sortie_marks },
  { SORTIE_ONE (SortieTargetCard, stress, "stress", INT), .max = 9, .dash = TRUE },
  { SORTIE_ONE (SortieTargetCard, xp, "xp", INT), .max = 9 },
  { SORTIE_ONE (SortieTargetCard, traits, "traits", FLAGS), .kind = &sortie_target_traits },
  { SORTIE_ONE (SortieTargetCard, overkill_hits, "overkill-hits", INT), .max = 60 },
  { SORTIE_ONE (SortieTargetCard, rule, "rule", RECORD), EFFECTS },
  { SORTIE_ONE (SortieTargetCard, improvement, "improvement", RECORD), EFFECTS },
  { SORTIE_ONE (SortieTargetCard, reward, "reward", RECORD), EFFECTS },
  { SORTIE_ONE (SortieTargetCard, overkill, "overkill", RECORD), EFFECTS },
  { SORTIE_ONE (SortieTargetCard, penalty, "penalty", RECORD), EFFECTS },
};
SORTIE_DEFINE_CARD_KIND (sortie_target_cards, "target", SortieTargetCard, target_fields);

static const SortieField event_fields[] = {
  { SORTIE_ONE (SortieEventCard, target_bound, "target-bound", RECORD), EFFECTS, .required = TRUE },
  { SORTIE_ONE (SortieEventCard, over_target, "over-target", RECORD), EFFECTS, .required = TRUE },
  { SORTIE_ONE (SortieEventCard, home_bound, "home-bound", RECORD), EFFECTS, .required = TRUE },
};
SORTIE_DEFINE_CARD_KIND (sortie_event_cards, "event", SortieEventCard, event_fields);
