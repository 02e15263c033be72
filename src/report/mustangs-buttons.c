/* The short labels of Mustangs' actions, in header capitalization. */
#include "report/mustangs.h"

static const char *const maneuvers[] = {
  [MUSTANGS_UNMARKED] = NC_ ("button", "No Maneuver"),
  [MUSTANGS_STRAIGHT] = NC_ ("button", "Straight"),
  [MUSTANGS_TURN_LEFT] = NC_ ("button", "Turn Left"),
  [MUSTANGS_TURN_RIGHT] = NC_ ("button", "Turn Right"),
  [MUSTANGS_TIGHT_LEFT] = NC_ ("button", "Tight Left"),
  [MUSTANGS_TIGHT_RIGHT] = NC_ ("button", "Tight Right"),
  [MUSTANGS_ROLL_LEFT] = NC_ ("button", "Roll Left"),
  [MUSTANGS_ROLL_RIGHT] = NC_ ("button", "Roll Right"),
  [MUSTANGS_HALF_LOOP] = NC_ ("button", "Half Loop"),
};

static const char *const territories[] = {
  [MUSTANGS_TERRITORY_NEUTRAL] = NC_ ("button", "Neutral Territory"),
  [MUSTANGS_TERRITORY_ALLIED] = NC_ ("button", "Allied Territory"),
  [MUSTANGS_TERRITORY_AXIS] = NC_ ("button", "Axis Territory"),
};

static const char *const placements[] = {
  [MUSTANGS_PLACEMENT_ONE] = NC_ ("button", "From North or South"),
  [MUSTANGS_PLACEMENT_TWO] = NC_ ("button", "On the Diagonal"),
  [MUSTANGS_PLACEMENT_BOUNCE] = NC_ ("button", "Bounce the Enemy"),
};

static char *
label_word (const char *const *labels, SortieRef word)
{
  return g_strdup (g_dpgettext2 (NULL, "button", labels[sortie_ref_get_value (word)]));
}

static char *
label_flight (const SortieQuestion *question, const SortieAction *action)
{
  int altitude = action->subject.number;
  int speed = action->object.number;

  if (question->kind == MUSTANGS_ASK_LAUNCH)
    return g_strdup_printf (_ ("Altitude %1$d, Speed %2$d"), altitude, speed);
  if (action->amount > 0)
    return g_strdup_printf (_ ("Climb to %1$d, Speed %2$d"), altitude, speed);
  if (action->amount < 0)
    return g_strdup_printf (_ ("Dive to %1$d, Speed %2$d"), altitude, speed);

  return g_strdup_printf (_ ("Stay Level, Speed %d"), speed);
}

char *
sortie_phrase_mustangs_button (const SortieQuestion *question, const SortieAction *action)
{
  g_autofree char *enemy = sortie_report_numbered_name (action->object);
  int count = action->subject.number;

  switch (action->verb)
    {
    case MUSTANGS_VERB_PLAYERS:
      return g_strdup_printf (ngettext ("%d Player", "%d Players", count), count);
    case MUSTANGS_VERB_PAIRS:
      return g_strdup_printf (ngettext ("%d Pair", "%d Pairs", count), count);
    case MUSTANGS_VERB_POINTS:
      return g_strdup_printf (ngettext ("%d Point", "%d Points", count), count);
    case MUSTANGS_VERB_REMOVE:
      return g_strdup (C_ ("button", "Remove"));
    case MUSTANGS_VERB_DONE:
      return g_strdup (_ ("Confirm Aircraft"));
    case MUSTANGS_VERB_TERRITORY:
      return label_word (territories, action->subject);
    case MUSTANGS_VERB_PLACEMENT:
      return label_word (placements, action->subject);
    case MUSTANGS_VERB_PLACE:
      return g_strdup (_ ("Start Here"));
    case MUSTANGS_VERB_FLY:
      return label_flight (question, action);
    case MUSTANGS_VERB_KEEP:
      return g_strdup (_ ("Act First"));
    case MUSTANGS_VERB_PASS:
      return g_strdup (_ ("Act Last"));
    case MUSTANGS_VERB_MARK:
      return label_word (maneuvers, action->subject);
    case MUSTANGS_VERB_SPOT:
      /* Translators: %s is an aircraft. */
      return g_strdup_printf (_ ("Look for %s"), enemy);
    case MUSTANGS_VERB_FIRE:
      /* Translators: %s is an aircraft. */
      return g_strdup_printf (C_ ("button", "Fire at %s"), enemy);
    case MUSTANGS_VERB_HOLD:
      return g_strdup (_ ("Hold Fire"));
    case MUSTANGS_VERB_STAY:
      return g_strdup (_ ("Stay and Fight"));
    case MUSTANGS_VERB_BREAK:
      return g_strdup (_ ("Break Contact"));
    case MUSTANGS_VERB_SILENCE:
      return g_strdup (_ ("Keep Silent"));
    case MUSTANGS_VERB_ASSIGN:
      return g_strdup_printf (_ ("Fly Mission %d"), count);
    case MUSTANGS_VERB_REST:
      return g_strdup (_ ("Stay on the Ground"));
    default:
      /* An aircraft to add, or a message, has nothing to leave out. */
      return sortie_phrase_mustangs_action (question, action);
    }
}
