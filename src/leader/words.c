#include "leader/words.h"

#include <glib/gi18n.h>

SORTIE_DEFINE_VOCABULARY (
    sortie_lengths,
    "length",
    [SORTIE_LENGTH_SHORT] = { &sortie_lengths, "short", NC_ ("length", "Short") },
    [SORTIE_LENGTH_MEDIUM] = { &sortie_lengths, "medium", NC_ ("length", "Medium") },
    [SORTIE_LENGTH_LONG] = { &sortie_lengths, "long", NC_ ("length", "Long") }, );

SORTIE_DEFINE_VOCABULARY (sortie_difficulties,
                          "difficulty",
                          [SORTIE_DIFFICULTY_INTRODUCTORY] = { &sortie_difficulties, "introductory",
                                                               NC_ ("difficulty", "Introductory") },
                          [SORTIE_DIFFICULTY_STANDARD] = { &sortie_difficulties, "standard",
                                                           NC_ ("difficulty", "Standard") },
                          [SORTIE_DIFFICULTY_SKILLED] = { &sortie_difficulties, "skilled",
                                                          NC_ ("difficulty", "Skilled") },
                          [SORTIE_DIFFICULTY_EXPERT] = { &sortie_difficulties, "expert",
                                                         NC_ ("difficulty", "Expert") }, );

SORTIE_DEFINE_VOCABULARY (
    sortie_grades,
    "grade",
    [SORTIE_GRADE_GREAT] = { &sortie_grades, "great", NC_ ("grade", "Great") },
    [SORTIE_GRADE_GOOD] = { &sortie_grades, "good", NC_ ("grade", "Good") },
    [SORTIE_GRADE_ADEQUATE] = { &sortie_grades, "adequate", NC_ ("grade", "Adequate") },
    [SORTIE_GRADE_POOR] = { &sortie_grades, "poor", NC_ ("grade", "Poor") },
    [SORTIE_GRADE_DISMAL] = { &sortie_grades, "dismal", NC_ ("grade", "Dismal") }, );

SORTIE_DEFINE_VOCABULARY (
    sortie_services,
    "service",
    [SORTIE_SERVICE_NAVY] = { &sortie_services, "navy", NC_ ("service", "Navy") },
    [SORTIE_SERVICE_ARMY] = { &sortie_services, "army", NC_ ("service", "Army") },
    [SORTIE_SERVICE_ALLIED] = { &sortie_services, "allied", NC_ ("service", "Allied") }, );

SORTIE_DEFINE_VOCABULARY (
    sortie_ranks,
    "rank",
    [SORTIE_RANK_NEWBIE] = { &sortie_ranks, "newbie", NC_ ("rank", "Newbie") },
    [SORTIE_RANK_GREEN] = { &sortie_ranks, "green", NC_ ("rank", "Green") },
    [SORTIE_RANK_AVERAGE] = { &sortie_ranks, "average", NC_ ("rank", "Average") },
    [SORTIE_RANK_SKILLED] = { &sortie_ranks, "skilled", NC_ ("rank", "Skilled") },
    [SORTIE_RANK_VETERAN] = { &sortie_ranks, "veteran", NC_ ("rank", "Veteran") },
    [SORTIE_RANK_LEGENDARY] = { &sortie_ranks, "legendary", NC_ ("rank", "Legendary") },
    /* Translators: the lowest rank of pilot, below Rookie and Newbie. */
    [SORTIE_RANK_TRAINEE] = { &sortie_ranks, "trainee", NC_ ("rank", "Trainee"), SORTIE_ZERO_ONLY },
    /* Translators: the rank of pilot between Trainee and Newbie. */
    [SORTIE_RANK_ROOKIE] = { &sortie_ranks, "rookie", NC_ ("rank", "Rookie"), SORTIE_ZERO_ONLY },
    /* Translators: the rank of a famous fighter pilot. */
    [SORTIE_RANK_ACE] = { &sortie_ranks, "ace", NC_ ("rank", "Ace"), SORTIE_ZERO_ONLY }, );

SORTIE_DEFINE_VOCABULARY (
    sortie_conditions,
    "condition",
    [SORTIE_CONDITION_OKAY] = { &sortie_conditions, "okay", NC_ ("condition", "Okay") },
    [SORTIE_CONDITION_SHAKEN] = { &sortie_conditions, "shaken", NC_ ("condition", "Shaken") },
    [SORTIE_CONDITION_UNFIT] = { &sortie_conditions, "unfit", NC_ ("condition", "Unfit") }, );

SORTIE_DEFINE_VOCABULARY (sortie_altitudes,
                          "altitude",
                          [SORTIE_ALTITUDE_HIGH] = { &sortie_altitudes, "high",
                                                     NC_ ("altitude", "High") },
                          [SORTIE_ALTITUDE_LOW] = { &sortie_altitudes, "low",
                                                    NC_ ("altitude", "Low") }, );

SORTIE_DEFINE_VOCABULARY (
    sortie_mounts,
    "mount",
    [SORTIE_MOUNT_FIXED] = { &sortie_mounts, "fixed", NC_ ("mount", "Fixed guns") },
    [SORTIE_MOUNT_GUNNER] = { &sortie_mounts, "gunner", NC_ ("mount", "Gunner") },
    [SORTIE_MOUNT_TURRET] = { &sortie_mounts, "turret", NC_ ("mount", "Turret") }, );

SORTIE_DEFINE_VOCABULARY (sortie_aircraft_traits,
                          "aircraft-trait",
                          [SORTIE_AIRCRAFT_TRAIT_DIVE] = { &sortie_aircraft_traits, "dive",
                                                           NC_ ("aircraft-trait", "Dive") },
                          [SORTIE_AIRCRAFT_TRAIT_LEVEL] = { &sortie_aircraft_traits, "level",
                                                            NC_ ("aircraft-trait", "Level") },
                          [SORTIE_AIRCRAFT_TRAIT_LARGE] = { &sortie_aircraft_traits, "large",
                                                            NC_ ("aircraft-trait", "Large") }, );

SORTIE_DEFINE_VOCABULARY (
    sortie_weapon_types,
    "weapon-type",
    [SORTIE_WEAPON_TYPE_BOMB] = { &sortie_weapon_types, "bomb", NC_ ("weapon-type", "Bomb"),
                                  SORTIE_ZERO_ONLY },
    [SORTIE_WEAPON_TYPE_TORPEDO] = { &sortie_weapon_types, "torpedo",
                                     NC_ ("weapon-type", "Torpedo"), SORTIE_ZERO_ONLY },
    [SORTIE_WEAPON_TYPE_TANK] = { &sortie_weapon_types, "tank", NC_ ("weapon-type", "Drop tank"),
                                  SORTIE_ZERO_ONLY },
    [SORTIE_WEAPON_TYPE_MANNED] = { &sortie_weapon_types, "manned",
                                    NC_ ("weapon-type", "Piloted bomb"), SORTIE_ZERO_ONLY },
    [SORTIE_WEAPON_TYPE_AIR] = { &sortie_weapon_types, "air",
                                 NC_ ("weapon-type", "Air-to-air missile"), SORTIE_FULCRUM_ONLY },
    [SORTIE_WEAPON_TYPE_GROUND] = { &sortie_weapon_types, "ground",
                                    NC_ ("weapon-type", "Air-to-ground weapon"),
                                    SORTIE_FULCRUM_ONLY },
    [SORTIE_WEAPON_TYPE_NUCLEAR] = { &sortie_weapon_types, "nuclear",
                                     NC_ ("weapon-type", "Nuclear bomb"), SORTIE_FULCRUM_ONLY },
    [SORTIE_WEAPON_TYPE_POD] = { &sortie_weapon_types, "pod", NC_ ("weapon-type", "ECM pod"),
                                 SORTIE_FULCRUM_ONLY }, );

SORTIE_DEFINE_VOCABULARY (
    sortie_target_traits,
    "target-trait",
    [SORTIE_TARGET_TRAIT_NAVAL] = { &sortie_target_traits, "naval", NC_ ("target-trait", "Naval") },
    [SORTIE_TARGET_TRAIT_SOFT] = { &sortie_target_traits, "soft", NC_ ("target-trait", "Soft") },
    [SORTIE_TARGET_TRAIT_SCRAMBLE] = { &sortie_target_traits, "scramble",
                                       NC_ ("target-trait", "Scramble") },
    [SORTIE_TARGET_TRAIT_SECONDARY] = { &sortie_target_traits, "secondary",
                                        NC_ ("target-trait", "Secondary") },
    [SORTIE_TARGET_TRAIT_IMPROVEMENT] = { &sortie_target_traits, "improvement",
                                          NC_ ("target-trait", "Improvement") },
    [SORTIE_TARGET_TRAIT_BIG] = { &sortie_target_traits, "big", NC_ ("target-trait", "Big"),
                                  SORTIE_FULCRUM_ONLY },
    [SORTIE_TARGET_TRAIT_SMALL] = { &sortie_target_traits, "small", NC_ ("target-trait", "Small"),
                                    SORTIE_FULCRUM_ONLY },
    [SORTIE_TARGET_TRAIT_DISPERSED] = { &sortie_target_traits, "dispersed",
                                        NC_ ("target-trait", "Dispersed"), SORTIE_FULCRUM_ONLY },
    [SORTIE_TARGET_TRAIT_HARD] = { &sortie_target_traits, "hard", NC_ ("target-trait", "Hard"),
                                   SORTIE_FULCRUM_ONLY },
    [SORTIE_TARGET_TRAIT_FIXED] = { &sortie_target_traits, "fixed", NC_ ("target-trait", "Fixed"),
                                    SORTIE_FULCRUM_ONLY },
    [SORTIE_TARGET_TRAIT_VEHICLE] = { &sortie_target_traits, "vehicle",
                                      NC_ ("target-trait", "Vehicle"), SORTIE_FULCRUM_ONLY },
    [SORTIE_TARGET_TRAIT_FRIENDLY_FIRE] = { &sortie_target_traits, "friendly-fire",
                                            NC_ ("target-trait", "Friendly Fire"),
                                            SORTIE_FULCRUM_ONLY },
    [SORTIE_TARGET_TRAIT_NUCLEAR] = { &sortie_target_traits, "nuclear",
                                      NC_ ("target-trait", "Nuclear"), SORTIE_FULCRUM_ONLY }, );

SORTIE_DEFINE_VOCABULARY (
    sortie_objectives,
    "objective",
    [SORTIE_OBJECTIVE_NONE] = { &sortie_objectives, "none", NC_ ("objective", "No objective") },
    [SORTIE_OBJECTIVE_SITES] = { &sortie_objectives, "sites", NC_ ("objective", "Sites") },
    [SORTIE_OBJECTIVE_BANDITS] = { &sortie_objectives, "bandits", NC_ ("objective", "Bandits") },
    [SORTIE_OBJECTIVE_BOMBERS] = { &sortie_objectives, "bombers", NC_ ("objective", "Bombers"),
                                   SORTIE_ZERO_ONLY }, );

SORTIE_DEFINE_VOCABULARY (
    sortie_marks,
    "mark",
    [SORTIE_MARK_NONE] = { &sortie_marks, "none", NC_ ("mark", "No mark") },
    [SORTIE_MARK_SPIRIT] = { &sortie_marks, "spirit", NC_ ("mark", "Samurai Spirit") },
    [SORTIE_MARK_SPIRIT_OR_PILOT] = { &sortie_marks, "spirit-or-pilot",
                                      NC_ ("mark", "Samurai Spirit or a pilot") },
    [SORTIE_MARK_SPIRIT_AND_PILOT] = { &sortie_marks, "spirit-and-pilot",
                                       NC_ ("mark", "Samurai Spirit and a pilot") }, );

SORTIE_DEFINE_VOCABULARY (
    sortie_specials,
    "special",
    [SORTIE_SPECIAL_NONE] = { &sortie_specials, "none", NC_ ("special", "Anti-aircraft gun") },
    [SORTIE_SPECIAL_OPPORTUNITY] = { &sortie_specials, "opportunity",
                                     NC_ ("special", "Target of Opportunity") },
    [SORTIE_SPECIAL_PHOTO_RECON] = { &sortie_specials, "photo-recon",
                                     NC_ ("special", "Photo Recon") },
    [SORTIE_SPECIAL_FIRE_DIRECTOR] = { &sortie_specials, "fire-director",
                                       NC_ ("special", "Fire Director") },
    [SORTIE_SPECIAL_DIVERSION] = { &sortie_specials, "diversion",
                                   NC_ ("special", "Diversionary Attack") },
    [SORTIE_SPECIAL_RADIO] = { &sortie_specials, "radio",
                               NC_ ("special", "Radio Coordination") }, );

SORTIE_DEFINE_VOCABULARY (
    sortie_positions,
    "position",
    [SORTIE_POSITION_TAILED] = { &sortie_positions, "tailed", NC_ ("position", "Tailed"),
                                 SORTIE_ZERO_ONLY },
    [SORTIE_POSITION_DISADVANTAGED] = { &sortie_positions, "disadvantaged",
                                        NC_ ("position", "Disadvantaged"), SORTIE_ZERO_ONLY },
    [SORTIE_POSITION_NEUTRAL] = { &sortie_positions, "neutral", NC_ ("position", "Neutral"),
                                  SORTIE_ZERO_ONLY },
    [SORTIE_POSITION_ADVANTAGED] = { &sortie_positions, "advantaged",
                                     NC_ ("position", "Advantaged"), SORTIE_ZERO_ONLY },
    [SORTIE_POSITION_TAILING] = { &sortie_positions, "tailing", NC_ ("position", "Tailing"),
                                  SORTIE_ZERO_ONLY }, );

SORTIE_DEFINE_VOCABULARY (
    sortie_wears,
    "wear",
    [SORTIE_WEAR_MAINTENANCE] = { &sortie_wears, "maintenance", NC_ ("wear", "Maintenance Needed"),
                                  SORTIE_ZERO_ONLY },
    [SORTIE_WEAR_MINOR_DAMAGE] = { &sortie_wears, "minor-damage", NC_ ("wear", "Minor Damage"),
                                   SORTIE_ZERO_ONLY },
    [SORTIE_WEAR_DAMAGED] = { &sortie_wears, "damaged", NC_ ("wear", "Damaged") }, );

SORTIE_DEFINE_VOCABULARY (
    sortie_tracks,
    "track",
    [SORTIE_TRACK_RECON] = { &sortie_tracks, "recon", NC_ ("track", "Recon"), SORTIE_ZERO_ONLY },
    [SORTIE_TRACK_LOYALTY] = { &sortie_tracks, "loyalty", NC_ ("track", "Loyalty"),
                               SORTIE_FULCRUM_ONLY },
    [SORTIE_TRACK_INTEL] = { &sortie_tracks, "intel", NC_ ("track", "Intel") },
    [SORTIE_TRACK_INFRA] = { &sortie_tracks, "infra", NC_ ("track", "Infra"), SORTIE_FULCRUM_ONLY },
    [SORTIE_TRACK_OPS] = { &sortie_tracks, "ops", NC_ ("track", "Ops"), SORTIE_FULCRUM_ONLY }, );

SORTIE_DEFINE_VOCABULARY (
    sortie_stocks,
    "stock",
    [SORTIE_STOCK_SO] = { &sortie_stocks, "so", NC_ ("stock", "Special Option points") },
    [SORTIE_STOCK_VP] = { &sortie_stocks, "vp", NC_ ("stock", "Victory points") },
    [SORTIE_STOCK_SAKE] = { &sortie_stocks, "sake", NC_ ("stock", "Sake"), SORTIE_ZERO_ONLY },
    [SORTIE_STOCK_CREWS] = { &sortie_stocks, "crews", NC_ ("stock", "Maintenance crews"),
                             SORTIE_ZERO_ONLY },
    [SORTIE_STOCK_REINFORCEMENTS] = { &sortie_stocks, "reinforcements",
                                      NC_ ("stock", "Reinforcements"), SORTIE_ZERO_ONLY }, );

SORTIE_DEFINE_VOCABULARY (
    sortie_standings,
    "standing",
    [SORTIE_STANDING_READY] = { &sortie_standings, "ready", NC_ ("standing", "Ready") },
    [SORTIE_STANDING_UNPREPARED] = { &sortie_standings, "unprepared",
                                     NC_ ("standing", "Not yet prepared"), SORTIE_ZERO_ONLY },
    [SORTIE_STANDING_LOST] = { &sortie_standings, "lost", NC_ ("standing", "Lost"),
                               SORTIE_ZERO_ONLY },
    [SORTIE_STANDING_SACRIFICED] = { &sortie_standings, "sacrificed",
                                     NC_ ("standing", "Died in his attack"), SORTIE_ZERO_ONLY },
    [SORTIE_STANDING_MISSING] = { &sortie_standings, "missing",
                                  NC_ ("standing", "Missing in action") },
    [SORTIE_STANDING_SACKED] = { &sortie_standings, "sacked",
                                 NC_ ("standing", "Relieved of command"), SORTIE_FULCRUM_ONLY }, );

SORTIE_DEFINE_VOCABULARY (
    sortie_duties,
    "duty",
    [SORTIE_DUTY_NONE] = { &sortie_duties, "none", NC_ ("duty", "On the ground") },
    [SORTIE_DUTY_FLYING] = { &sortie_duties, "flying", NC_ ("duty", "Flying") },
    [SORTIE_DUTY_RIDING] = { &sortie_duties, "riding", NC_ ("duty", "Riding a piloted bomb"),
                             SORTIE_ZERO_ONLY },
    [SORTIE_DUTY_ABORTED] = { &sortie_duties, "aborted", NC_ ("duty", "Turned back") },
    [SORTIE_DUTY_DOWN] = { &sortie_duties, "down", NC_ ("duty", "Down") },
    [SORTIE_DUTY_CONTROLLING] = { &sortie_duties, "controlling",
                                  NC_ ("duty", "Controlling from the ground"),
                                  SORTIE_FULCRUM_ONLY },
    [SORTIE_DUTY_RESCUED] = { &sortie_duties, "rescued", NC_ ("duty", "Rescued") }, );

SORTIE_DEFINE_VOCABULARY (sortie_orders,
                          "order",
                          [SORTIE_ORDER_NONE] = { &sortie_orders, "none",
                                                  NC_ ("order", "Not chosen") },
                          [SORTIE_ORDER_PRIMARY] = { &sortie_orders, "primary",
                                                     NC_ ("order", "Primary mission") },
                          [SORTIE_ORDER_SECONDARY] = { &sortie_orders, "secondary",
                                                       NC_ ("order", "Secondary mission") }, );

SORTIE_DEFINE_VOCABULARY (
    sortie_phases,
    "phase",
    [SORTIE_PHASE_SQUADRON] = { &sortie_phases, "squadron", NC_ ("phase", "Squadron") },
    [SORTIE_PHASE_TARGETS] = { &sortie_phases, "targets", NC_ ("phase", "Targets") },
    [SORTIE_PHASE_PRE_FLIGHT] = { &sortie_phases, "pre-flight", NC_ ("phase", "Pre-flight") },
    [SORTIE_PHASE_TARGET_BOUND] = { &sortie_phases, "target-bound", NC_ ("phase", "Target-bound") },
    [SORTIE_PHASE_ARRIVAL] = { &sortie_phases, "arrival", NC_ ("phase", "Arrival") },
    [SORTIE_PHASE_LONG_RANGE] = { &sortie_phases, "long-range", NC_ ("phase", "Extended range"),
                                  SORTIE_FULCRUM_ONLY },
    [SORTIE_PHASE_DIVE] = { &sortie_phases, "dive", NC_ ("phase", "Dive"), SORTIE_ZERO_ONLY },
    [SORTIE_PHASE_FAST] = { &sortie_phases, "fast", NC_ ("phase", "Fast pilots") },
    [SORTIE_PHASE_ENEMY] = { &sortie_phases, "enemy", NC_ ("phase", "Enemy attacks") },
    [SORTIE_PHASE_SLOW] = { &sortie_phases, "slow", NC_ ("phase", "Slow pilots") },
    [SORTIE_PHASE_MOVE] = { &sortie_phases, "move", NC_ ("phase", "Move") },
    [SORTIE_PHASE_BANDITS_MOVE] = { &sortie_phases, "bandits-move", NC_ ("phase", "Bandits move") },
    [SORTIE_PHASE_NUCLEAR] = { &sortie_phases, "nuclear", NC_ ("phase", "Detonation"),
                               SORTIE_FULCRUM_ONLY },
    [SORTIE_PHASE_HOME_BOUND] = { &sortie_phases, "home-bound", NC_ ("phase", "Home-bound") },
    [SORTIE_PHASE_DEBRIEFING] = { &sortie_phases, "debriefing", NC_ ("phase", "Debriefing") },
    [SORTIE_PHASE_NIGHT] = { &sortie_phases, "night", NC_ ("phase", "Night") },
    [SORTIE_PHASE_OVER] = { &sortie_phases, "over", NC_ ("phase", "Evaluation") }, );

SORTIE_DEFINE_VOCABULARY (
    sortie_options,
    "option",
    [SORTIE_OPTION_ONE_LESS_ONE_MORE] = { &sortie_options, "one-less-one-more",
                                          NC_ ("option", "One aircraft less or more") },
    [SORTIE_OPTION_RANDOM_SQUADRON] = { &sortie_options, "random-squadron",
                                        NC_ ("option", "Random squadron") },
    [SORTIE_OPTION_HIGH_STRESS] = { &sortie_options, "high-stress",
                                    NC_ ("option", "High-stress attacks") },
    [SORTIE_OPTION_CRITICAL_HIT] = { &sortie_options, "critical-hit",
                                     NC_ ("option", "Critical hit"), SORTIE_ZERO_ONLY },
    [SORTIE_OPTION_DAMAGED_TARGETS] = { &sortie_options, "damaged-targets",
                                        NC_ ("option", "Damaged targets"), SORTIE_ZERO_ONLY },
    [SORTIE_OPTION_KAMIKAZE] = { &sortie_options, "kamikaze",
                                 NC_ ("option", "Kamikaze in any campaign"), SORTIE_ZERO_ONLY },
    [SORTIE_OPTION_PULLING_RANK] = { &sortie_options, "pulling-rank",
                                     NC_ ("option", "Pulling rank"), SORTIE_ZERO_ONLY },
    [SORTIE_OPTION_FLYING_OUT] = { &sortie_options, "flying-out", NC_ ("option", "Flying out"),
                                   SORTIE_ZERO_ONLY },
    [SORTIE_OPTION_GUNFIGHTING] = { &sortie_options, "gunfighting", NC_ ("option", "Gunfighting"),
                                    SORTIE_FULCRUM_ONLY },
    [SORTIE_OPTION_PERSISTENT_DAMAGE] = { &sortie_options, "persistent-damage",
                                          NC_ ("option", "Persistent damage"),
                                          SORTIE_FULCRUM_ONLY },
    [SORTIE_OPTION_ACES] = { &sortie_options, "aces", NC_ ("option", "Historical aces"),
                             SORTIE_ZERO_ONLY },
    [SORTIE_OPTION_TRAINEES] = { &sortie_options, "trainees",
                                 NC_ ("option", "Trainees and Rookies"), SORTIE_ZERO_ONLY },
    [SORTIE_OPTION_NOBODY_IS_IRREPLACEABLE] = { &sortie_options, "nobody-is-irreplaceable",
                                                NC_ ("option", "Nobody is irreplaceable"),
                                                SORTIE_FULCRUM_ONLY }, );
