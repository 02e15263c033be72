/* The way from a roll, a question or an option of Mustangs to its rule in the help. */
#include "report/mustangs.h"

static const char *const rolls[] = {
  [MUSTANGS_ROLL_SEQUENCE] = "mustangs-turns#marker",
  [MUSTANGS_ROLL_APPROACH] = "mustangs-campaign#approach",
  [MUSTANGS_ROLL_FIRE] = "mustangs-firing#shot",
  [MUSTANGS_ROLL_SPOT] = "mustangs-spotting#spot",
  [MUSTANGS_ROLL_BAIL_OUT] = "mustangs-damage#bailing-out",
  [MUSTANGS_ROLL_BREAK] = "mustangs-options#breaking-contact",
  [MUSTANGS_ROLL_RADIO] = "mustangs-friends#radio",
  [MUSTANGS_ROLL_LOCATION] = "mustangs-damage#specific-hits",
  [MUSTANGS_ROLL_ENGINE] = "mustangs-damage#specific-hits",
  [MUSTANGS_ROLL_IGNITION] = "mustangs-damage#fires",
  [MUSTANGS_ROLL_EXTINGUISH] = "mustangs-damage#fires",
};

static const char *const questions[] = {
  [MUSTANGS_ASK_PLAYERS] = "mustangs-friends#teams",
  [MUSTANGS_ASK_PAIRS] = "mustangs-scenarios#forces",
  [MUSTANGS_ASK_POINTS] = "mustangs-options#point-values",
  [MUSTANGS_ASK_SELECT] = "mustangs-scenarios#forces",
  [MUSTANGS_ASK_TERRITORY] = "mustangs-damage#bailing-out",
  [MUSTANGS_ASK_PLACEMENT] = "mustangs-scenarios#placement",
  [MUSTANGS_ASK_PLACE] = "mustangs-scenarios#placement",
  [MUSTANGS_ASK_LAUNCH] = "mustangs-scenarios#placement",
  [MUSTANGS_ASK_SEQUENCE] = "mustangs-turns#marker",
  [MUSTANGS_ASK_MARK] = "mustangs-maneuvers#marking",
  [MUSTANGS_ASK_SPOT] = "mustangs-spotting#spot",
  [MUSTANGS_ASK_FIRE] = "mustangs-firing#shot",
  [MUSTANGS_ASK_CHANGE] = "mustangs-altitude#change",
  [MUSTANGS_ASK_BREAK] = "mustangs-options#breaking-contact",
  [MUSTANGS_ASK_RADIO] = "mustangs-friends#radio",
  [MUSTANGS_ASK_ASSIGN] = "mustangs-campaign#missions",
  [MUSTANGS_ASK_APPROACH] = "mustangs-campaign#approach",
};

static const char *const options[] = {
  [MUSTANGS_OPTION_AMMUNITION] = "mustangs-options#ammunition",
  [MUSTANGS_OPTION_SPECIFIC_HITS] = "mustangs-damage#specific-hits",
  [MUSTANGS_OPTION_BAILING_OUT] = "mustangs-damage#bailing-out",
  [MUSTANGS_OPTION_POINT_VALUES] = "mustangs-options#point-values",
  [MUSTANGS_OPTION_PILOT_QUALITY] = "mustangs-options#pilot-quality",
  [MUSTANGS_OPTION_VARIANTS] = "mustangs-options#variants",
  [MUSTANGS_OPTION_HEAD_ON] = "mustangs-options#head-on",
  [MUSTANGS_OPTION_SPOTTING] = "mustangs-spotting#spot",
  [MUSTANGS_OPTION_SUN] = "mustangs-spotting#sun",
  [MUSTANGS_OPTION_WINGMEN] = "mustangs-spotting#wingmen",
  [MUSTANGS_OPTION_BREAKING_CONTACT] = "mustangs-options#breaking-contact",
  [MUSTANGS_OPTION_MULTI_PLAYER] = "mustangs-friends#teams",
  [MUSTANGS_OPTION_RADIO] = "mustangs-friends#radio",
  [MUSTANGS_OPTION_LARGER_GAMES] = "mustangs-options#larger-games",
  [MUSTANGS_OPTION_UMPIRE] = "mustangs-friends#umpire",
};

char *
sortie_phrase_mustangs_help (SortieRef word)
{
  if (sortie_ref_is (word, &mustangs_rolls))
    return g_strdup (rolls[sortie_ref_get_value (word)]);
  if (sortie_ref_is (word, &mustangs_questions))
    return g_strdup (questions[sortie_ref_get_value (word)]);
  if (sortie_ref_is (word, &mustangs_options))
    return g_strdup (options[sortie_ref_get_value (word)]);

  return NULL;
}
