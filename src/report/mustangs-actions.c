/* The actions of Mustangs, and why one is refused. */
#include "report/mustangs.h"

static char *
label_addition (const SortieAction *action)
{
  const char *type = sortie_report_name (action->subject);
  char *label = action->object.term == NULL
                    /* Translators: %s is a type of aircraft. */
                    ? g_strdup_printf (C_ ("aircraft", "Add %s"), type)
                    /* Translators: a type of aircraft, and a quality such as “Ace”. */
                    : g_strdup_printf (_ ("Add %1$s, pilot: %2$s"), type,
                                       sortie_report_name (action->object));

  /* A refusal may put a figure of its own in the amount. */
  if (action->refusal != SORTIE_ALLOWED || action->amount == 0)
    return label;

  g_autofree char *price =
      g_strdup_printf (ngettext ("%d point", "%d points", action->amount), action->amount);

  return sortie_phrase_remark (label, price);
}

static char *
label_place (const SortieAction *action)
{
  MustangsHex hex = mustangs_ref_get_hex (action->subject);
  g_autofree char *place = sortie_report_hex (hex.q, hex.r);

  /* Translators: a hex, and a direction such as “North”. */
  return g_strdup_printf (_ ("Start at %1$s, heading %2$s"), place,
                          sortie_report_name (action->object));
}

static char *
label_flight (const SortieQuestion *question, const SortieAction *action)
{
  int altitude = action->subject.number;
  int speed = action->object.number;

  if (question->kind == MUSTANGS_ASK_LAUNCH)
    return g_strdup_printf (_ ("Start at altitude %1$d and speed %2$d"), altitude, speed);
  if (action->amount > 0)
    return g_strdup_printf (_ ("Climb to altitude %1$d, at speed %2$d"), altitude, speed);
  if (action->amount < 0)
    return g_strdup_printf (_ ("Dive to altitude %1$d, at speed %2$d"), altitude, speed);

  return g_strdup_printf (_ ("Stay at altitude %1$d, at speed %2$d"), altitude, speed);
}

static char *
label_maneuver (const SortieAction *action)
{
  char *label = g_strdup (sortie_report_name (action->subject));

  if (action->refusal != SORTIE_ALLOWED)
    return label;

  g_autofree char *length =
      g_strdup_printf (ngettext ("%d hex", "%d hexes", action->amount), action->amount);

  return sortie_phrase_remark (label, length);
}

static char *
label_message (const SortieAction *action, const char *addressee)
{
  g_autofree char *call = sortie_phrase_mustangs_call (action->object, action->detail);

  /* Translators: a player, and a radio message. */
  return g_strdup_printf (_ ("Tell %1$s: “%2$s”"), addressee, call);
}

static char *
label_assignment (const SortieAction *action)
{
  if (action->refusal != SORTIE_ALLOWED)
    return g_strdup_printf (_ ("Fly mission %d"), action->subject.number);

  /* Translators: %2$s is what lies below, such as “Neutral territory”. */
  return g_strdup_printf (_ ("Fly mission %1$d (%2$s)"), action->subject.number,
                          sortie_phrase_name_word (&mustangs_territories, action->amount));
}

static char *
label_placement (SortieRef placement)
{
  switch (sortie_phrase_read_word (placement, &mustangs_placements))
    {
    case MUSTANGS_PLACEMENT_ONE:
      return g_strdup (_ ("Placement one: from the north or south"));
    case MUSTANGS_PLACEMENT_TWO:
      return g_strdup (_ ("Placement two: one side further clockwise"));
    default:
      return g_strdup (_ ("Bounce the enemy"));
    }
}

static char *
label_action (const SortieQuestion *question, const SortieAction *action)
{
  g_autofree char *subject = sortie_phrase_mustangs_mention (action->subject);
  g_autofree char *object = sortie_phrase_mustangs_mention (action->object);
  int count = action->subject.number;

  switch (action->verb)
    {
    case MUSTANGS_VERB_PLAYERS:
      return g_strdup_printf (ngettext ("%d player", "%d players", count), count);
    case MUSTANGS_VERB_PAIRS:
      return g_strdup_printf (ngettext ("%d pair", "%d pairs", count), count);
    case MUSTANGS_VERB_POINTS:
      return g_strdup_printf (ngettext ("%d point", "%d points", count), count);
    case MUSTANGS_VERB_ADD:
      return label_addition (action);
    case MUSTANGS_VERB_REMOVE:
      /* Translators: %s is an aircraft. */
      return g_strdup_printf (_ ("Take back %s"), subject);
    case MUSTANGS_VERB_DONE:
      return g_strdup (_ ("Fly with these aircraft"));
    case MUSTANGS_VERB_TERRITORY:
      return g_steal_pointer (&subject);
    case MUSTANGS_VERB_PLACEMENT:
      return label_placement (action->subject);
    case MUSTANGS_VERB_PLACE:
      return label_place (action);
    case MUSTANGS_VERB_FLY:
      return label_flight (question, action);
    case MUSTANGS_VERB_KEEP:
      return g_strdup (_ ("Keep the marker and act first"));
    case MUSTANGS_VERB_PASS:
      return g_strdup (_ ("Pass the marker and act last"));
    case MUSTANGS_VERB_MARK:
      return label_maneuver (action);
    case MUSTANGS_VERB_SPOT:
      /* Translators: %s is an aircraft. */
      return g_strdup_printf (_ ("Look for %s"), object);
    case MUSTANGS_VERB_FIRE:
      /* Translators: %s is an aircraft. */
      return g_strdup_printf (_ ("Open fire on %s"), object);
    case MUSTANGS_VERB_HOLD:
      return g_strdup (_ ("Hold fire"));
    case MUSTANGS_VERB_STAY:
      return g_strdup (_ ("Stay in the fight"));
    case MUSTANGS_VERB_BREAK:
      return g_strdup (_ ("Try to break contact"));
    case MUSTANGS_VERB_SILENCE:
      return g_strdup (_ ("Keep radio silence"));
    case MUSTANGS_VERB_SEND:
      return label_message (action, subject);
    case MUSTANGS_VERB_ASSIGN:
      return label_assignment (action);
    case MUSTANGS_VERB_REST:
      return g_strdup (_ ("Stay on the ground"));
    case MUSTANGS_VERB_WATCH:
      return g_strdup (_ ("Keep watch: every enemy is spotted"));
    default:
      g_return_val_if_reached (NULL);
    }
}

/* The unit or pilot who would act, if any. */
static SortieRef
find_actor (const SortieQuestion *question, const SortieAction *action)
{
  if (action->verb == MUSTANGS_VERB_FIRE || action->verb == MUSTANGS_VERB_SPOT)
    return action->subject;

  return question->subject.number > 0 ? question->subject : SORTIE_NOTHING;
}

char *
sortie_phrase_mustangs_action (const SortieQuestion *question, const SortieAction *action)
{
  g_autofree char *label = label_action (question, action);
  g_autofree char *actor = sortie_report_numbered_name (find_actor (question, action));

  if (*actor == '\0')
    return g_steal_pointer (&label);

  /* Translators: an aircraft or a pilot, and an order such as “Left turn (2 hexes)”. */
  return g_strdup_printf (C_ ("order", "%1$s: %2$s"), actor, label);
}

char *
sortie_phrase_mustangs_refusal (const SortieAction *action)
{
  int amount = action->amount;

  switch (action->refusal)
    {
    case MUSTANGS_REASON_NO_VARIANTS:
      return g_strdup (_ ("A variant can be chosen only with the optional rule for variants."));
    case MUSTANGS_REASON_SIDE_FULL:
      return g_strdup_printf (ngettext ("This side may have no more than %d aircraft.",
                                        "This side may have no more than %d aircraft.", amount),
                              amount);
    case MUSTANGS_REASON_NO_COUNTERS:
      return g_strdup_printf (
          ngettext ("A side may have no more than %d aircraft of one type, its variants included.",
                    "A side may have no more than %d aircraft of one type, its variants included.",
                    amount),
          amount);
    case MUSTANGS_REASON_NEEDS_PAIR:
      return g_strdup (_ ("Aircraft must be chosen in identical pairs."));
    case MUSTANGS_REASON_ONE_ODD_UNIT:
      return g_strdup (_ ("Only one aircraft of a side may be without an identical twin."));
    case MUSTANGS_REASON_TOO_FEW_UNITS:
      return g_strdup_printf (ngettext ("This side needs at least %d aircraft.",
                                        "This side needs at least %d aircraft.", amount),
                              amount);
    case MUSTANGS_REASON_TOO_DEAR:
      return g_strdup_printf (ngettext ("That costs more than the %d point that is left.",
                                        "That costs more than the %d points that are left.",
                                        amount),
                              amount);
    case MUSTANGS_REASON_POINTS_UNSPENT:
      return g_strdup_printf (ngettext ("Both sides must spend the same points, and %d is left.",
                                        "Both sides must spend the same points, and %d are left.",
                                        amount),
                              amount);
    case MUSTANGS_REASON_POINTS_UNREACHABLE:
      return g_strdup_printf (
          ngettext ("With this aircraft, no legal selection comes to exactly %d point.",
                    "With this aircraft, no legal selection comes to exactly %d points.", amount),
          amount);
    case MUSTANGS_REASON_TOO_SLOW:
      return g_strdup (_ ("The maneuver would end below speed 1."));
    case MUSTANGS_REASON_PILOT_QUALITY:
      return g_strdup (_ ("The pilot has too little training for this maneuver."));
    case MUSTANGS_REASON_WING_DAMAGE:
      return g_strdup (
          _ ("After two wing hits, an aircraft cannot fly a tight turn, half loop or roll."));
    case MUSTANGS_REASON_FUSELAGE_DAMAGE:
      return g_strdup (
          _ ("After three fuselage hits, an aircraft cannot fly a half loop or roll."));
    case MUSTANGS_REASON_OFF_BOARD:
      return g_strdup_printf (
          ngettext ("The maneuver would end more than %d hex from another aircraft.",
                    "The maneuver would end more than %d hexes from another aircraft.", amount),
          amount);
    case MUSTANGS_REASON_NO_POSITION:
      return g_strdup (_ ("The target is out of range, or not in front of the guns."));
    case MUSTANGS_REASON_ALTITUDE_GAP:
      return g_strdup (_ ("The target is more than one level above or below."));
    case MUSTANGS_REASON_SAME_HEX:
      return g_strdup (
          _ ("Aircraft in the same hex and at the same altitude cannot fire at each other."));
    case MUSTANGS_REASON_NO_AMMUNITION:
      return g_strdup (_ ("The aircraft is out of ammunition."));
    case MUSTANGS_REASON_HEAD_ON:
      return g_strdup_printf (
          _ ("At a combined speed of %d, they close too fast for a head-on shot."), amount);
    case MUSTANGS_REASON_NO_TALLY:
      return g_strdup (_ ("The pilot has not spotted this enemy."));
    case MUSTANGS_REASON_CREW_HIT:
      return g_strdup (_ ("A wounded pilot can climb or dive only one level a turn."));
    case MUSTANGS_REASON_NOT_LOPSIDED:
      return g_strdup (_ ("A bounce needs a roll of at least twice the enemy’s."));
    case MUSTANGS_REASON_NO_AIRCRAFT:
      return g_strdup (_ ("No aircraft of this pilot’s type is ready."));
    default:
      return g_strdup (_ ("This is allowed."));
    }
}
