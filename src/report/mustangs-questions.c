/* The prompts and hints of Mustangs. */
#include "report/mustangs.h"

static const char *const hints[] = {
  [MUSTANGS_ASK_PLAYERS] =
      N_ ("Each player flies aircraft of his own, and they hold the sequence marker in turn."),
  [MUSTANGS_ASK_PAIRS] = N_ ("The two aircraft of a pair are of one type."),
  [MUSTANGS_ASK_POINTS] =
      N_ ("Each side must spend exactly this total on its aircraft and pilots."),
  [MUSTANGS_ASK_SELECT] = N_ ("Aircraft come in identical pairs. Guns and defense count in a shot; "
                              "speed and agility decide who gets one."),
  [MUSTANGS_ASK_TERRITORY] = N_ ("A pilot who bails out saves his side 5 points over its own "
                                 "territory, 3 over neutral and 2 over the enemy’s."),
  [MUSTANGS_ASK_PLACEMENT] =
      N_ ("The placement decides from which sides of the blue hexagon the aircraft come."),
  [MUSTANGS_ASK_PLACE] = N_ ("Aircraft start on the edge of a large hexagon. Two that start a hex "
                             "or two apart can cover each other."),
  [MUSTANGS_ASK_LAUNCH] = N_ ("A fast aircraft moves more often, but needs more hexes for a "
                              "maneuver. Height can be traded for speed later."),
  [MUSTANGS_ASK_SEQUENCE] = N_ ("To act last, you pass the sequence marker to the enemy. It is "
                                "better to fire first, and to maneuver last."),
  [MUSTANGS_ASK_MARK] = N_ ("An aircraft flies straight ahead until its maneuver is complete, and "
                            "only then may fire. A tight turn or half loop costs 1 speed."),
  [MUSTANGS_ASK_SPOT] = N_ ("A pilot can fire only at an enemy that he has spotted. Range, "
                            "altitude and his blind spot astern make it harder."),
  [MUSTANGS_ASK_FIRE] = N_ ("The higher total scores a hit, twice the target’s total two hits, and "
                            "so on. An aircraft that goes down first does not fire back."),
  [MUSTANGS_ASK_CHANGE] = N_ (
      "Climbing costs speed and diving gains it. Shots reach only one level up or down, at −2."),
  [MUSTANGS_ASK_BREAK] = N_ ("An aircraft that gets away is out of the fight, but its hits still "
                             "score for the enemy. It gets easier each turn."),
  [MUSTANGS_ASK_RADIO] = N_ ("A message arrives at the next change phase, if the sender’s die is "
                             "at least as high as the enemy’s."),
  [MUSTANGS_ASK_ASSIGN] = N_ (
      "The enemy assigns his pilots in secret too. A mission that meets nobody earns 20 points."),
  [MUSTANGS_ASK_APPROACH] =
      N_ ("The winner of the roll chooses. It takes twice the enemy’s die to bounce him."),
};

static char *
prompt_selection (const MustangsFight *fight, const char *side, int points_left)
{
  if (fight->points == 0)
    /* Translators: %s is “the Allies” or “the Axis”. */
    return g_strdup_printf (_ ("Choose the aircraft of %s"), side);

  /* Translators: %1$s is “the Allies” or “the Axis”. */
  return g_strdup_printf (ngettext ("Choose the aircraft of %1$s, with %2$d point left",
                                    "Choose the aircraft of %1$s, with %2$d points left",
                                    points_left),
                          side, points_left);
}

char *
sortie_phrase_mustangs_prompt (const SortieGame *game, const SortieQuestion *question)
{
  const MustangsFight *fight = mustangs_fight_of (game);
  g_autofree char *subject = sortie_phrase_mustangs_mention (question->subject);

  switch (question->kind)
    {
    case MUSTANGS_ASK_PLAYERS:
      if (mustangs_scenario_of (game)->selection == MUSTANGS_SELECTION_PAIRS)
        return g_strdup (_ ("How many players fly for each side?"));
      /* Translators: %s is “the Allies” or “the Axis”. */
      return g_strdup_printf (_ ("How many players fly for %s?"), subject);
    case MUSTANGS_ASK_PAIRS:
      return g_strdup (_ ("How many pairs does each side fly?"));
    case MUSTANGS_ASK_POINTS:
      return g_strdup (_ ("How many points does each side spend?"));
    case MUSTANGS_ASK_SELECT:
      return prompt_selection (fight, subject, question->amount);
    case MUSTANGS_ASK_TERRITORY:
      return g_strdup (_ ("Whose territory lies below?"));
    case MUSTANGS_ASK_PLACEMENT:
      /* Translators: %s is “the Allies” or “the Axis”. */
      return g_strdup_printf (_ ("Choose the placement of %s"), subject);
    case MUSTANGS_ASK_PLACE:
      /* Translators: %s is an aircraft. */
      return g_strdup_printf (_ ("Where does %s start?"), subject);
    case MUSTANGS_ASK_LAUNCH:
      /* Translators: %s is an aircraft. */
      return g_strdup_printf (_ ("How high and how fast does %s start?"), subject);
    case MUSTANGS_ASK_SEQUENCE:
      /* Translators: %s is the phase that comes next, such as “Fire phase”. */
      return g_strdup_printf (_ ("%s: act first, or last?"), subject);
    case MUSTANGS_ASK_MARK:
      /* Translators: %s is an aircraft. */
      return g_strdup_printf (_ ("Choose a maneuver for %s"), subject);
    case MUSTANGS_ASK_SPOT:
      /* Translators: %s is an aircraft. */
      return g_strdup_printf (_ ("Which enemy does %s look for?"), subject);
    case MUSTANGS_ASK_FIRE:
      return g_strdup (_ ("Open fire?"));
    case MUSTANGS_ASK_CHANGE:
      /* Translators: %s is an aircraft. */
      return g_strdup_printf (_ ("Choose the altitude and speed of %s"), subject);
    case MUSTANGS_ASK_BREAK:
      /* Translators: %s is an aircraft. */
      return g_strdup_printf (_ ("Does %s try to break contact?"), subject);
    case MUSTANGS_ASK_RADIO:
      return g_strdup (_ ("Send a radio message?"));
    case MUSTANGS_ASK_ASSIGN:
      /* Translators: a pilot, and a type of aircraft. */
      return g_strdup_printf (_ ("Which mission does %1$s fly in his %2$s?"), subject,
                              sortie_report_name (question->object));
    case MUSTANGS_ASK_APPROACH:
      return g_strdup (_ ("How do the two sides meet?"));
    default:
      g_return_val_if_reached (NULL);
    }
}

char *
sortie_phrase_mustangs_hint (const SortieQuestion *question)
{
  return g_strdup (_ (hints[question->kind]));
}
