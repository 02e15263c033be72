/* The way from a roll to its rule. Each game's pages begin with its id, and each kind of roll has a
 * section of its own id. */
#include "leader/events.h"
#include "report/mustangs.h"

static const char *const pages[] = {
  [SORTIE_ROLL_SITE_ATTACK] = "enemy-fire",
  [SORTIE_ROLL_BANDIT_ATTACK] = "enemy-fire",
  [SORTIE_ROLL_BOMBER_ATTACK] = "dogfights",
  [SORTIE_ROLL_EVENT_ATTACK] = "day",
  [SORTIE_ROLL_GUN_ATTACK] = "attacks",
  [SORTIE_ROLL_WEAPON_ATTACK] = "attacks",
  [SORTIE_ROLL_SUPPRESSION] = "enemy-fire",
  [SORTIE_ROLL_DEFENSIVE_FIRE] = "dogfights",
  [SORTIE_ROLL_KAMIKAZE] = "kamikaze-attacks",
  [SORTIE_ROLL_MANEUVER] = "dogfights",
  [SORTIE_ROLL_BANDIT_CHOICE] = "dogfights",
  [SORTIE_ROLL_BANDIT_MANEUVER] = "dogfights",
  [SORTIE_ROLL_PRE_FLIGHT] = "day",
  [SORTIE_ROLL_PUSH] = "debriefing",
  [SORTIE_ROLL_PLACEMENT] = "display",
  [SORTIE_ROLL_ASSET_ATTACK] = "support",
  [SORTIE_ROLL_DECOY] = "enemy-fire",
  [SORTIE_ROLL_IGNORE] = "support",
  [SORTIE_ROLL_DETONATION] = "attacks",
  [SORTIE_ROLL_RESCUE] = "debriefing",
  [SORTIE_ROLL_IDENTIFY] = "interception",
  [SORTIE_ROLL_ESCORT] = "interception",
  [SORTIE_ROLL_INTERFERENCE] = "interception",
};

char *
sortie_report_find_help (const SortieRules *rules, SortieRef word)
{
  if (sortie_phrase_is_mustangs (rules))
    return sortie_phrase_mustangs_help (word);

  int kind = sortie_phrase_read_word (word, &sortie_rolls);

  if (kind < 0 || kind >= (int)G_N_ELEMENTS (pages))
    return NULL;

  return g_strdup_printf ("%s-%s#%s", rules->id, pages[kind], word.term->id);
}
