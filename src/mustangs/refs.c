#include "mustangs/refs.h"

/* A ref with the number 0 goes by its word's id. */
SORTIE_DEFINE_VOCABULARY (mustangs_counts, "count", { &mustangs_counts, "count-0" });
SORTIE_DEFINE_VOCABULARY (mustangs_altitudes, "altitude", { &mustangs_altitudes, "altitude-0" });
SORTIE_DEFINE_VOCABULARY (mustangs_speeds, "speed", { &mustangs_speeds, "speed-0" });
SORTIE_DEFINE_VOCABULARY (mustangs_missions, "mission", { &mustangs_missions, "mission-0" });
SORTIE_DEFINE_VOCABULARY (mustangs_hexes, "hex", { &mustangs_hexes, "hex-0" });
SORTIE_DEFINE_VOCABULARY (mustangs_pilots,
                          "pilot",
                          [MUSTANGS_ALLIES] = { &mustangs_pilots, "allied" },
                          [MUSTANGS_AXIS] = { &mustangs_pilots, "axis" }, );
