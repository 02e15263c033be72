/* What terms are called, with names for the words that the rules leave without one. */
#include "core/card-translation.h"
#include "leader/cards.h"
#include "report/personas.h"
#include "report/phrases.h"

static const char *const roll_names[] = {
  [SORTIE_ROLL_SITE_ATTACK] = NC_ ("roll-kind", "Site attack"),
  [SORTIE_ROLL_BANDIT_ATTACK] = NC_ ("roll-kind", "Bandit attack"),
  [SORTIE_ROLL_BOMBER_ATTACK] = NC_ ("roll-kind", "Bomber’s return fire"),
  [SORTIE_ROLL_EVENT_ATTACK] = NC_ ("roll-kind", "Attack on the way"),
  [SORTIE_ROLL_GUN_ATTACK] = NC_ ("roll-kind", "Gun attack"),
  [SORTIE_ROLL_WEAPON_ATTACK] = NC_ ("roll-kind", "Weapon attack"),
  [SORTIE_ROLL_SUPPRESSION] = NC_ ("roll-kind", "Suppression"),
  [SORTIE_ROLL_DEFENSIVE_FIRE] = NC_ ("roll-kind", "Defensive fire"),
  [SORTIE_ROLL_KAMIKAZE] = NC_ ("roll-kind", "Kamikaze attack"),
  [SORTIE_ROLL_MANEUVER] = NC_ ("roll-kind", "Maneuver"),
  [SORTIE_ROLL_BANDIT_CHOICE] = NC_ ("roll-kind", "Bandit’s choice of maneuver"),
  [SORTIE_ROLL_BANDIT_MANEUVER] = NC_ ("roll-kind", "Bandit’s maneuver"),
  [SORTIE_ROLL_PRE_FLIGHT] = NC_ ("roll-kind", "Pre-flight check"),
  [SORTIE_ROLL_PUSH] = NC_ ("roll-kind", "Pushing a crew"),
  [SORTIE_ROLL_PLACEMENT] = NC_ ("roll-kind", "Placing an enemy"),
  [SORTIE_ROLL_ASSET_ATTACK] = NC_ ("roll-kind", "Asset’s attack"),
  [SORTIE_ROLL_DECOY] = NC_ ("roll-kind", "Decoy"),
  [SORTIE_ROLL_IGNORE] = NC_ ("roll-kind", "Avoiding an event"),
  [SORTIE_ROLL_DETONATION] = NC_ ("roll-kind", "Detonation"),
  [SORTIE_ROLL_RESCUE] = NC_ ("roll-kind", "Search and rescue"),
  [SORTIE_ROLL_IDENTIFY] = NC_ ("roll-kind", "Identification"),
  [SORTIE_ROLL_ESCORT] = NC_ ("roll-kind", "Escort"),
  [SORTIE_ROLL_INTERFERENCE] = NC_ ("roll-kind", "Interference"),
};

static const char *const question_names[] = {
  [SORTIE_QUESTION_SQUADRON] = NC_ ("question", "Choosing the squadron"),
  [SORTIE_QUESTION_OUTFIT] = NC_ ("question", "Outfitting the squadron"),
  [SORTIE_QUESTION_TARGET] = NC_ ("question", "Choosing a target"),
  [SORTIE_QUESTION_SECONDARY] = NC_ ("question", "Secondary mission"),
  [SORTIE_QUESTION_FLIGHT] = NC_ ("question", "Assigning and arming"),
  [SORTIE_QUESTION_ABORT] = NC_ ("question", "Turning back"),
  [SORTIE_QUESTION_PLACE] = NC_ ("question", "Placing aircraft"),
  [SORTIE_QUESTION_REMOVE_ENEMY] = NC_ ("question", "Removing an enemy"),
  [SORTIE_QUESTION_PICK_PILOT] = NC_ ("question", "Picking a pilot"),
  [SORTIE_QUESTION_FEND_OFF] = NC_ ("question", "Fending off attacks"),
  [SORTIE_QUESTION_ENGAGE] = NC_ ("question", "Engaging"),
  [SORTIE_QUESTION_INTERCEPT] = NC_ ("question", "Interception"),
  [SORTIE_QUESTION_DIVE] = NC_ ("question", "Diving"),
  [SORTIE_QUESTION_ATTACK] = NC_ ("question", "Attacking"),
  [SORTIE_QUESTION_SALVO] = NC_ ("question", "Choosing weapons"),
  [SORTIE_QUESTION_BOOST] = NC_ ("question", "Improving a roll"),
  [SORTIE_QUESTION_ENEMY_ORDER] = NC_ ("question", "Order of enemy attacks"),
  [SORTIE_QUESTION_SUPPRESS] = NC_ ("question", "Suppression"),
  [SORTIE_QUESTION_EVADE] = NC_ ("question", "Evasion"),
  [SORTIE_QUESTION_CANCEL] = NC_ ("question", "Canceling a hit"),
  [SORTIE_QUESTION_MOVE] = NC_ ("question", "Moving"),
  [SORTIE_QUESTION_BONUS_PILOT] = NC_ ("question", "Bonus pilot"),
  [SORTIE_QUESTION_PHOTO] = NC_ ("question", "Photo Recon"),
  [SORTIE_QUESTION_REST] = NC_ ("question", "Rest"),
  [SORTIE_QUESTION_ACE] = NC_ ("question", "Ace’s reward"),
  [SORTIE_QUESTION_LEADERSHIP] = NC_ ("question", "Ace’s leadership"),
  [SORTIE_QUESTION_EXCHANGE] = NC_ ("question", "Historical aces"),
  [SORTIE_QUESTION_TRAINEE] = NC_ ("question", "Trainees"),
  [SORTIE_QUESTION_REINFORCE] = NC_ ("question", "Reinforcements"),
  [SORTIE_QUESTION_REPAIR] = NC_ ("question", "Repairs"),
  [SORTIE_QUESTION_PUSH] = NC_ ("question", "Pushing the crews"),
  [SORTIE_QUESTION_PULL_RANK] = NC_ ("question", "Pulling rank"),
  [SORTIE_QUESTION_CONTROLLER] = NC_ ("question", "Choosing ground control"),
  [SORTIE_QUESTION_APPOINT] = NC_ ("question", "Appointment"),
  [SORTIE_QUESTION_ZAMPOLIT] = NC_ ("question", "The Zampolit"),
  [SORTIE_QUESTION_IGNORE] = NC_ ("question", "Avoiding an event"),
  [SORTIE_QUESTION_TACTIC] = NC_ ("question", "Intercept tactic"),
  [SORTIE_QUESTION_PINCER] = NC_ ("question", "Pincer"),
  [SORTIE_QUESTION_LONG_SHOTS] = NC_ ("question", "Extended range"),
  [SORTIE_QUESTION_JAM] = NC_ ("question", "Jamming"),
  [SORTIE_QUESTION_AWARENESS] = NC_ ("question", "Situational Awareness"),
  [SORTIE_QUESTION_RESCUE] = NC_ ("question", "Search and rescue"),
  [SORTIE_QUESTION_SACK] = NC_ ("question", "Change of command"),
  [SORTIE_QUESTION_REPLACE] = NC_ ("question", "Replacement"),
};

static const char *const effect_names[] = {
  [SORTIE_EFFECT_STRESS] = NC_ ("effect-kind", "Stress"),
  [SORTIE_EFFECT_XP] = NC_ ("effect-kind", "Experience"),
  [SORTIE_EFFECT_MAINTENANCE] = NC_ ("effect-kind", "Maintenance Needed"),
  [SORTIE_EFFECT_MINOR_DAMAGE] = NC_ ("effect-kind", "Minor Damage"),
  [SORTIE_EFFECT_LOSE_WEAPON] = NC_ ("effect-kind", "Lost weapon"),
  [SORTIE_EFFECT_TURN_BACK] = NC_ ("effect-kind", "Turning back"),
  [SORTIE_EFFECT_REGAIN_SPIRIT] = NC_ ("effect-kind", "Samurai Spirit regained"),
  [SORTIE_EFFECT_AWARENESS] = NC_ ("effect-kind", "Awareness for this mission"),
  [SORTIE_EFFECT_SO] = NC_ ("effect-kind", "Special Option points"),
  [SORTIE_EFFECT_VP] = NC_ ("effect-kind", "Victory points"),
  [SORTIE_EFFECT_SAKE] = NC_ ("effect-kind", "Sake"),
  [SORTIE_EFFECT_REINFORCEMENTS] = NC_ ("effect-kind", "Reinforcements"),
  [SORTIE_EFFECT_RECON] = NC_ ("effect-kind", "Recon track"),
  [SORTIE_EFFECT_INTEL] = NC_ ("effect-kind", "Intel track"),
  [SORTIE_EFFECT_TIRE_CREW] = NC_ ("effect-kind", "Fatigued crew"),
  [SORTIE_EFFECT_SITES] = NC_ ("effect-kind", "Sites"),
  [SORTIE_EFFECT_BANDITS] = NC_ ("effect-kind", "Bandits"),
  [SORTIE_EFFECT_BANDITS_NORTH] = NC_ ("effect-kind", "Bandits move north"),
  [SORTIE_EFFECT_FLAK] = NC_ ("effect-kind", "Flak on the way"),
  [SORTIE_EFFECT_AMBUSH] = NC_ ("effect-kind", "Ambush"),
  [SORTIE_EFFECT_AIR_ATTACK] = NC_ ("effect-kind", "Attacks on aircraft"),
  [SORTIE_EFFECT_GROUND_ATTACK] = NC_ ("effect-kind", "Attacks on the ground"),
  [SORTIE_EFFECT_SUPPRESSION] = NC_ ("effect-kind", "Suppression"),
  [SORTIE_EFFECT_DEFENSIVE_FIRE] = NC_ ("effect-kind", "Defensive fire"),
  [SORTIE_EFFECT_MANEUVER] = NC_ ("effect-kind", "Maneuvers"),
  [SORTIE_EFFECT_BANDIT_MANEUVER] = NC_ ("effect-kind", "Bandits’ maneuvers"),
  [SORTIE_EFFECT_SITE_ATTACK] = NC_ ("effect-kind", "Sites’ attacks"),
  [SORTIE_EFFECT_BANDIT_ATTACK] = NC_ ("effect-kind", "Bandits’ attacks"),
  [SORTIE_EFFECT_BOMBER_ATTACK] = NC_ ("effect-kind", "Bombers’ return fire"),
  [SORTIE_EFFECT_PRE_FLIGHT] = NC_ ("effect-kind", "Pre-flight checks"),
  [SORTIE_EFFECT_COOL] = NC_ ("effect-kind", "Cool"),
  [SORTIE_EFFECT_MAX_AWARENESS] = NC_ ("effect-kind", "Situational Awareness"),
  [SORTIE_EFFECT_MAX_SPIRIT] = NC_ ("effect-kind", "Samurai Spirit"),
  [SORTIE_EFFECT_WEIGHT] = NC_ ("effect-kind", "Weight limit"),
  [SORTIE_EFFECT_SPEED] = NC_ ("effect-kind", "Speed"),
  [SORTIE_EFFECT_EVASION_STRESS] = NC_ ("effect-kind", "Stress for evading"),
  [SORTIE_EFFECT_MISSION_STRESS] = NC_ ("effect-kind", "Mission stress"),
  [SORTIE_EFFECT_MISSION_XP] = NC_ ("effect-kind", "Mission experience"),
  [SORTIE_EFFECT_XP_PER_STRESS] = NC_ ("effect-kind", "Experience under fire"),
  [SORTIE_EFFECT_TARGET_HITS] = NC_ ("effect-kind", "Hits needed"),
  [SORTIE_EFFECT_TURNS] = NC_ ("effect-kind", "Turns over the target"),
  [SORTIE_EFFECT_AIRCRAFT_LIMIT] = NC_ ("effect-kind", "Aircraft limit"),
  [SORTIE_EFFECT_CENTER_SITES] = NC_ ("effect-kind", "Sites in the center"),
  [SORTIE_EFFECT_CENTER_BANDITS] = NC_ ("effect-kind", "Bandits in the center"),
  [SORTIE_EFFECT_MISSION_VP] = NC_ ("effect-kind", "Victory points for the target"),
  [SORTIE_EFFECT_TARGET_DRAWS] = NC_ ("effect-kind", "Targets drawn"),
  [SORTIE_EFFECT_DAMAGE] = NC_ ("effect-kind", "Damaged"),
  [SORTIE_EFFECT_GROUND] = NC_ ("effect-kind", "Grounded"),
  [SORTIE_EFFECT_LOYALTY] = NC_ ("effect-kind", "Loyalty track"),
  [SORTIE_EFFECT_INFRA] = NC_ ("effect-kind", "Infra track"),
  [SORTIE_EFFECT_OPS] = NC_ ("effect-kind", "Ops track"),
  [SORTIE_EFFECT_RESCUE] = NC_ ("effect-kind", "Missing pilot rescued"),
  [SORTIE_EFFECT_END_CAMPAIGN] = NC_ ("effect-kind", "Campaign lost"),
  [SORTIE_EFFECT_SHIFT_SITES] = NC_ ("effect-kind", "Sites moved"),
  [SORTIE_EFFECT_INTERCEPTION] = NC_ ("effect-kind", "Fighters on the way"),
  [SORTIE_EFFECT_DECOY] = NC_ ("effect-kind", "Decoy rolls"),
  [SORTIE_EFFECT_INTERCEPT] = NC_ ("effect-kind", "Identifying and escorting"),
  [SORTIE_EFFECT_RESCUE_ROLL] = NC_ ("effect-kind", "Search and rescue"),
  [SORTIE_EFFECT_TURN_BANDITS] = NC_ ("effect-kind", "Bandits each turn"),
  [SORTIE_EFFECT_OBJECTIVES] = NC_ ("effect-kind", "Objectives"),
};

static const char *const who_names[] = {
  [SORTIE_WHO_FLIGHT] = NC_ ("who", "Every pilot in the flight"),
  [SORTIE_WHO_RANDOM] = NC_ ("who", "One pilot at random"),
  [SORTIE_WHO_CHOSEN] = NC_ ("who", "One pilot of your choice"),
  [SORTIE_WHO_SQUADRON] = NC_ ("who", "Every pilot in the squadron"),
  [SORTIE_WHO_ZAMPOLIT] = NC_ ("who", "The Zampolit"),
  [SORTIE_WHO_GCI] = NC_ ("who", "The ground control crew"),
};

static const char *const where_names[] = {
  [SORTIE_WHERE_ANYWHERE] = NC_ ("where", "Any area"),
  [SORTIE_WHERE_CENTER] = NC_ ("where", "The center"),
  [SORTIE_WHERE_APPROACH] = NC_ ("where", "An approach"),
  [SORTIE_WHERE_PRE_APPROACH] = NC_ ("where", "A pre-approach"),
  [SORTIE_WHERE_STAND_OFF] = NC_ ("where", "A stand-off area"),
};

/* Translators: each is a condition, as in “(only with guns, against sites)”. */
static const char *const proviso_names[] = {
  [SORTIE_PROVISO_HIGH] = NC_ ("proviso", "at High altitude"),
  [SORTIE_PROVISO_LOW] = NC_ ("proviso", "at Low altitude"),
  [SORTIE_PROVISO_ESCORT] = NC_ ("proviso", "for escorts"),
  [SORTIE_PROVISO_BOMBER] = NC_ ("proviso", "for bombers"),
  [SORTIE_PROVISO_SHAKEN] = NC_ ("proviso", "for Shaken or Unfit pilots"),
  [SORTIE_PROVISO_DAMAGED] = NC_ ("proviso", "for aircraft with any damage"),
  [SORTIE_PROVISO_DIVING] = NC_ ("proviso", "in the turn of a dive"),
  [SORTIE_PROVISO_ADVANTAGED] = NC_ ("proviso", "when Advantaged or Tailing"),
  [SORTIE_PROVISO_NAVAL] = NC_ ("proviso", "on naval missions"),
  [SORTIE_PROVISO_LAND] = NC_ ("proviso", "on land missions"),
  [SORTIE_PROVISO_FIRST_TURN] = NC_ ("proviso", "in the first turn"),
  [SORTIE_PROVISO_TARGET_DESTROYED] = NC_ ("proviso", "if the mission succeeds"),
  [SORTIE_PROVISO_TARGET_SURVIVED] = NC_ ("proviso", "if the mission fails"),
  [SORTIE_PROVISO_GUNS] = NC_ ("proviso", "with guns"),
  [SORTIE_PROVISO_BOMBS] = NC_ ("proviso", "with bombs"),
  [SORTIE_PROVISO_TORPEDOES] = NC_ ("proviso", "with torpedoes"),
  [SORTIE_PROVISO_AT_TARGET] = NC_ ("proviso", "against the target"),
  [SORTIE_PROVISO_AT_SITE] = NC_ ("proviso", "against sites"),
  [SORTIE_PROVISO_AT_BANDIT] = NC_ ("proviso", "against bandits"),
  [SORTIE_PROVISO_AT_BOMBER] = NC_ ("proviso", "against enemy bombers"),
  [SORTIE_PROVISO_MISSILES] = NC_ ("proviso", "with air-to-air missiles"),
};

/* Translators: directions as a site sees them, facing away from the center. */
static const char *const octant_names[] = {
  [SORTIE_OCTANT_AHEAD] = NC_ ("octant", "Ahead"),
  [SORTIE_OCTANT_AHEAD_RIGHT] = NC_ ("octant", "Ahead right"),
  [SORTIE_OCTANT_RIGHT] = NC_ ("octant", "Right"),
  [SORTIE_OCTANT_BEHIND_RIGHT] = NC_ ("octant", "Behind right"),
  [SORTIE_OCTANT_BEHIND] = NC_ ("octant", "Behind"),
  [SORTIE_OCTANT_BEHIND_LEFT] = NC_ ("octant", "Behind left"),
  [SORTIE_OCTANT_LEFT] = NC_ ("octant", "Left"),
  [SORTIE_OCTANT_AHEAD_LEFT] = NC_ ("octant", "Ahead left"),
};

static const struct
{
  const SortieKind *vocabulary;
  const char *const *names;
  int n_names;
} supplements[] = {
  { &sortie_rolls, roll_names, G_N_ELEMENTS (roll_names) },
  { &sortie_questions, question_names, G_N_ELEMENTS (question_names) },
  { &sortie_effect_kinds, effect_names, G_N_ELEMENTS (effect_names) },
  { &sortie_whos, who_names, G_N_ELEMENTS (who_names) },
  { &sortie_wheres, where_names, G_N_ELEMENTS (where_names) },
  { &sortie_provisos, proviso_names, G_N_ELEMENTS (proviso_names) },
  { &sortie_octants, octant_names, G_N_ELEMENTS (octant_names) },
};

static const char *
find_untranslated_name (SortieRef word)
{
  int value = sortie_ref_get_value (word);

  for (gsize i = 0; i < G_N_ELEMENTS (supplements); i++)
    if (supplements[i].vocabulary == word.term->kind && value < supplements[i].n_names)
      return supplements[i].names[value];

  return word.term->name;
}

const char *
sortie_report_name (SortieRef ref)
{
  if (ref.term == NULL)
    return "";
  if (ref.term->kind == &sortie_pilot_cards && sortie_persona_of (ref).name != NULL)
    return sortie_persona_of (ref).name;
  if (ref.term->kind->layout != NULL)
    return sortie_report_card_text ((const SortieCard *)ref.term, "name", ref.term->name);

  const char *name = find_untranslated_name (ref);

  return name != NULL ? g_dpgettext2 (GETTEXT_PACKAGE, ref.term->kind->id, name) : "";
}

const char *
sortie_report_card_text (const SortieCard *card, const char *field, const char *text)
{
  return text != NULL ? sortie_translate_card_text (card, field, text) : "";
}

char *
sortie_report_with_call_sign (const char *name, const char *call_sign)
{
  /* Translators: a pilot's name, and his call sign. */
  return call_sign != NULL ? g_strdup_printf (_ ("%1$s “%2$s”"), name, call_sign) : g_strdup (name);
}
