#include "leader/duel-words.h"

#include <glib/gi18n.h>

SORTIE_DEFINE_VOCABULARY (sortie_sides,
                          "seat",
                          [SORTIE_SIDE_JAPAN] = { &sortie_sides, "japan", NC_ ("seat", "Japan") },
                          [SORTIE_SIDE_ALLIES] = { &sortie_sides, "allies",
                                                   NC_ ("seat", "Allies") }, );

SORTIE_DEFINE_VOCABULARY (sortie_duel_results,
                          "result",
                          [SORTIE_DUEL_RESULT_JAPAN] = { &sortie_duel_results, "japan",
                                                         NC_ ("result", "Japanese victory") },
                          [SORTIE_DUEL_RESULT_ALLIES] = { &sortie_duel_results, "allies",
                                                          NC_ ("result", "Allied victory") },
                          [SORTIE_DUEL_RESULT_TIE] = { &sortie_duel_results, "tie",
                                                       NC_ ("result", "Tie") }, );

SORTIE_DEFINE_VOCABULARY (
    sortie_ploys,
    "ploy",
    [SORTIE_PLOY_EXTRA_AIRCRAFT] = { &sortie_ploys, "extra-aircraft",
                                     NC_ ("ploy", "Extra aircraft") },
    [SORTIE_PLOY_EXTRA_SITE] = { &sortie_ploys, "extra-site", NC_ ("ploy", "Extra site") },
    [SORTIE_PLOY_EXTRA_BANDIT] = { &sortie_ploys, "extra-bandit", NC_ ("ploy", "Extra bandit") },
    [SORTIE_PLOY_REMOVE_SITE] = { &sortie_ploys, "remove-site", NC_ ("ploy", "Remove a site") },
    [SORTIE_PLOY_REMOVE_BANDIT] = { &sortie_ploys, "remove-bandit",
                                    NC_ ("ploy", "Remove a bandit") },
    [SORTIE_PLOY_WEAK_SPOT] = { &sortie_ploys, "weak-spot", NC_ ("ploy", "One hit fewer") },
    [SORTIE_PLOY_CONTROL] = { &sortie_ploys, "control", NC_ ("ploy", "Control a bandit") },
    [SORTIE_PLOY_SHORTEN] = { &sortie_ploys, "shorten", NC_ ("ploy", "One turn fewer") },
    [SORTIE_PLOY_HARASS] = { &sortie_ploys, "harass", NC_ ("ploy", "Stress a pilot") }, );
