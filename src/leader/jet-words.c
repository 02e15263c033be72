#include "leader/jet-words.h"

#include <glib/gi18n.h>

SORTIE_DEFINE_VOCABULARY (
    sortie_roles,
    "role",
    [SORTIE_ROLE_TACTICAL] = { &sortie_roles, "tactical", NC_ ("role", "Tactical aircraft") },
    [SORTIE_ROLE_JAMMER] = { &sortie_roles, "jammer", NC_ ("role", "Jammer") },
    [SORTIE_ROLE_AEW] = { &sortie_roles, "aew", NC_ ("role", "Airborne early warning") },
    [SORTIE_ROLE_GCI] = { &sortie_roles, "gci", NC_ ("role", "Ground control") }, );

SORTIE_DEFINE_VOCABULARY (sortie_offices,
                          "office",
                          [SORTIE_OFFICE_NONE] = { &sortie_offices, "none",
                                                   NC_ ("office", "Pilot") },
                          [SORTIE_OFFICE_COMMANDER] = { &sortie_offices, "commander",
                                                        NC_ ("office", "Commanding officer") },
                          [SORTIE_OFFICE_ZAMPOLIT] = { &sortie_offices, "zampolit",
                                                       NC_ ("office", "Zampolit") },
                          [SORTIE_OFFICE_FLIGHT_LEADER] = { &sortie_offices, "flight-leader",
                                                            NC_ ("office", "Flight leader") }, );

SORTIE_DEFINE_VOCABULARY (
    sortie_techniques,
    "technique",
    [SORTIE_TECHNIQUE_SIRENA] = { &sortie_techniques, "sirena", NC_ ("technique", "Sirena") },
    [SORTIE_TECHNIQUE_LANDYSH] = { &sortie_techniques, "landysh", NC_ ("technique", "Landysh") },
    [SORTIE_TECHNIQUE_BUKET] = { &sortie_techniques, "buket", NC_ ("technique", "Buket") },
    [SORTIE_TECHNIQUE_FASOL] = { &sortie_techniques, "fasol", NC_ ("technique", "Fasol") }, );

SORTIE_DEFINE_VOCABULARY (
    sortie_weapon_traits,
    "weapon-trait",
    [SORTIE_WEAPON_TRAIT_ANTI_RADAR] = { &sortie_weapon_traits, "anti-radar",
                                         NC_ ("weapon-trait", "Anti-radar") },
    [SORTIE_WEAPON_TRAIT_AREA] = { &sortie_weapon_traits, "area",
                                   NC_ ("weapon-trait", "Area effect") },
    [SORTIE_WEAPON_TRAIT_INDEPENDENT] = { &sortie_weapon_traits, "independent",
                                          NC_ ("weapon-trait", "Independent") },
    [SORTIE_WEAPON_TRAIT_FIXED] = { &sortie_weapon_traits, "fixed",
                                    NC_ ("weapon-trait", "Fixed targets only") },
    [SORTIE_WEAPON_TRAIT_NAVAL] = { &sortie_weapon_traits, "naval",
                                    NC_ ("weapon-trait", "Naval targets only") }, );

SORTIE_DEFINE_VOCABULARY (
    sortie_enemy_traits,
    "enemy-trait",
    [SORTIE_ENEMY_TRAIT_RADAR] = { &sortie_enemy_traits, "radar", NC_ ("enemy-trait", "Radar") },
    [SORTIE_ENEMY_TRAIT_HAWK] = { &sortie_enemy_traits, "hawk", NC_ ("enemy-trait", "Hawk") },
    [SORTIE_ENEMY_TRAIT_NAVAL] = { &sortie_enemy_traits, "naval", NC_ ("enemy-trait", "Naval") },
    [SORTIE_ENEMY_TRAIT_BOMBER] = { &sortie_enemy_traits, "bomber", NC_ ("enemy-trait", "Bomber") },
    [SORTIE_ENEMY_TRAIT_HIGH_SPEED] = { &sortie_enemy_traits, "high-speed",
                                        NC_ ("enemy-trait", "High speed") }, );

SORTIE_DEFINE_VOCABULARY (
    sortie_aims,
    "aim",
    [SORTIE_AIM_TARGET] = { &sortie_aims, "target", NC_ ("aim", "The target") },
    [SORTIE_AIM_SITES] = { &sortie_aims, "sites", NC_ ("aim", "Sites") },
    [SORTIE_AIM_RADAR_SITES] = { &sortie_aims, "radar-sites", NC_ ("aim", "Radar sites") },
    [SORTIE_AIM_BANDITS] = { &sortie_aims, "bandits", NC_ ("aim", "Bandits") }, );

SORTIE_DEFINE_VOCABULARY (sortie_octants,
                          "octant",
                          [SORTIE_OCTANT_AHEAD] = { &sortie_octants, "ahead" },
                          [SORTIE_OCTANT_AHEAD_RIGHT] = { &sortie_octants, "ahead-right" },
                          [SORTIE_OCTANT_RIGHT] = { &sortie_octants, "right" },
                          [SORTIE_OCTANT_BEHIND_RIGHT] = { &sortie_octants, "behind-right" },
                          [SORTIE_OCTANT_BEHIND] = { &sortie_octants, "behind" },
                          [SORTIE_OCTANT_BEHIND_LEFT] = { &sortie_octants, "behind-left" },
                          [SORTIE_OCTANT_LEFT] = { &sortie_octants, "left" },
                          [SORTIE_OCTANT_AHEAD_LEFT] = { &sortie_octants, "ahead-left" }, );

SORTIE_DEFINE_VOCABULARY (
    sortie_loss_levels,
    "losses",
    [SORTIE_LOSSES_NEGLIGIBLE] = { &sortie_loss_levels, "negligible",
                                   NC_ ("losses", "Negligible") },
    [SORTIE_LOSSES_NOMINAL] = { &sortie_loss_levels, "nominal", NC_ ("losses", "Nominal") },
    [SORTIE_LOSSES_MODERATE] = { &sortie_loss_levels, "moderate", NC_ ("losses", "Moderate") },
    [SORTIE_LOSSES_SEVERE] = { &sortie_loss_levels, "severe", NC_ ("losses", "Severe") }, );

SORTIE_DEFINE_VOCABULARY (
    sortie_alerts,
    "alert",
    [SORTIE_ALERT_WHITE] = { &sortie_alerts, "white", NC_ ("alert", "Condition White") },
    [SORTIE_ALERT_YELLOW] = { &sortie_alerts, "yellow", NC_ ("alert", "Condition Yellow") },
    [SORTIE_ALERT_RED] = { &sortie_alerts, "red", NC_ ("alert", "Condition Red") }, );

SORTIE_DEFINE_VOCABULARY (
    sortie_tasks,
    "task",
    [SORTIE_TASK_ATTACK] = { &sortie_tasks, "attack", NC_ ("task", "Attack") },
    [SORTIE_TASK_IDENTIFY] = { &sortie_tasks, "identify", NC_ ("task", "Identify") },
    [SORTIE_TASK_ESCORT] = { &sortie_tasks, "escort", NC_ ("task", "Escort") }, );

SORTIE_DEFINE_VOCABULARY (
    sortie_tactics,
    "tactic",
    [SORTIE_TACTIC_NONE] = { &sortie_tactics, "none", NC_ ("tactic", "No tactic") },
    [SORTIE_TACTIC_STERN] = { &sortie_tactics, "stern", NC_ ("tactic", "Stern conversion") },
    [SORTIE_TACTIC_BEAM] = { &sortie_tactics, "beam", NC_ ("tactic", "Beam entry") },
    [SORTIE_TACTIC_PINCER] = { &sortie_tactics, "pincer", NC_ ("tactic", "Pincer intercept") },
    [SORTIE_TACTIC_HIGH_ASPECT] = { &sortie_tactics, "high-aspect",
                                    NC_ ("tactic", "High aspect intercept") }, );

SORTIE_DEFINE_VOCABULARY (
    sortie_escalations,
    "escalation",
    [SORTIE_ESCALATION_PROVOKED] = { &sortie_escalations, "provoked",
                                     NC_ ("escalation", "Fired on an unidentified aircraft") },
    [SORTIE_ESCALATION_COLLIDED] = { &sortie_escalations, "collided",
                                     NC_ ("escalation", "Damaged in a close pass") },
    [SORTIE_ESCALATION_HARASSED] = { &sortie_escalations, "harassed",
                                     NC_ ("escalation", "Damaged by interference") }, );
