/* The log of Mustangs, apart from its rolls. */
#include "report/mustangs.h"

static char *
tell_of_place (const SortieEvent *event, const char *unit, const char *direction)
{
  g_autofree char *hex = sortie_report_hex (event->amount, event->total);

  if (sortie_ref_get_value (event->kind) == MUSTANGS_EVENT_PLACED)
    /* Translators: an aircraft, a hex, and a direction such as “North”. */
    return g_strdup_printf (_ ("%1$s starts at %2$s, heading %3$s."), unit, hex, direction);

  /* Translators: an aircraft, a hex, and a direction such as “North”. */
  return g_strdup_printf (_ ("%1$s flies to %2$s, heading %3$s."), unit, hex, direction);
}

static char *
tell_of_change (const SortieEvent *event, const char *unit)
{
  int speed = event->object.number;

  if (event->amount > 0)
    return g_strdup_printf (_ ("%1$s climbs to altitude %2$d, at speed %3$d."), unit, event->total,
                            speed);
  if (event->amount < 0)
    return g_strdup_printf (_ ("%1$s dives to altitude %2$d, at speed %3$d."), unit, event->total,
                            speed);

  return g_strdup_printf (_ ("%1$s stays at altitude %2$d, at speed %3$d."), unit, event->total,
                          speed);
}

static char *
tell_of_completion (const SortieEvent *event, const char *unit)
{
  switch (sortie_phrase_read_word (event->object, &mustangs_maneuvers))
    {
    case MUSTANGS_TURN_LEFT:
      /* Translators: %s is an aircraft. */
      return g_strdup_printf (_ ("%s turns left."), unit);
    case MUSTANGS_TURN_RIGHT:
      /* Translators: %s is an aircraft. */
      return g_strdup_printf (_ ("%s turns right."), unit);
    case MUSTANGS_TIGHT_LEFT:
      /* Translators: %1$s is an aircraft. */
      return g_strdup_printf (_ ("%1$s turns hard left, and slows to speed %2$d."), unit,
                              event->total);
    case MUSTANGS_TIGHT_RIGHT:
      /* Translators: %1$s is an aircraft. */
      return g_strdup_printf (_ ("%1$s turns hard right, and slows to speed %2$d."), unit,
                              event->total);
    case MUSTANGS_ROLL_LEFT:
      /* Translators: %s is an aircraft. */
      return g_strdup_printf (_ ("%s rolls to the left."), unit);
    case MUSTANGS_ROLL_RIGHT:
      /* Translators: %s is an aircraft. */
      return g_strdup_printf (_ ("%s rolls to the right."), unit);
    case MUSTANGS_HALF_LOOP:
      /* Translators: %1$s is an aircraft. */
      return g_strdup_printf (_ ("%1$s comes out of a half loop at speed %2$d."), unit,
                              event->total);
    default:
      /* Translators: %s is an aircraft. */
      return g_strdup_printf (_ ("%s holds its course."), unit);
    }
}

static char *
tell_of_tally (const SortieEvent *event, const char *unit, const char *enemy)
{
  g_autofree char *wingman = sortie_report_numbered_name (event->detail);

  if (event->detail.term == NULL)
    /* Translators: two aircraft. A pilot has a tally on an enemy that he has spotted. */
    return g_strdup_printf (_ ("%1$s has a tally on %2$s."), unit, enemy);

  /* Translators: three aircraft. */
  return g_strdup_printf (_ ("%1$s gets a tally on %2$s from its wingman, %3$s."), unit, enemy,
                          wingman);
}

static char *
tell_of_message (const SortieEvent *event, const char *sender)
{
  int seat = CLAMP (event->amount, 0, MUSTANGS_N_SEATS - 1);
  g_autofree char *addressee = sortie_phrase_mustangs_mention (MUSTANGS_WORD (seats, seat));
  g_autofree char *call = sortie_phrase_mustangs_call (event->object, event->detail);

  if (sortie_ref_get_value (event->kind) == MUSTANGS_EVENT_MESSAGE_SENT)
    /* Translators: two players, and a radio message. */
    return g_strdup_printf (_ ("A call goes out from %1$s to %2$s: “%3$s”."), sender, addressee,
                            call);

  /* Translators: two players, and a radio message. */
  return g_strdup_printf (_ ("A call from %1$s reaches %2$s: “%3$s”."), sender, addressee, call);
}

static char *
tell_of_set_up (const SortieEvent *event, const char *subject, const char *object)
{
  switch (sortie_ref_get_value (event->kind))
    {
    case MUSTANGS_EVENT_MARKER_TAKEN:
      /* Translators: %s is a player. */
      return g_strdup_printf (_ ("The sequence marker goes to %s."), subject);
    case MUSTANGS_EVENT_MARKER_PASSED:
      /* Translators: %s is a player. */
      return g_strdup_printf (_ ("The marker passes to %s."), object);
    case MUSTANGS_EVENT_SELECTED:
      /* Translators: an aircraft, and a player. */
      return g_strdup_printf (_ ("%1$s is flown by %2$s."), subject, object);
    case MUSTANGS_EVENT_PILOT:
      /* Translators: an aircraft, and a quality such as “Ace”. */
      return g_strdup_printf (_ ("The pilot of %1$s is rated %2$s."), subject, object);
    case MUSTANGS_EVENT_BONUS:
      /* Translators: %1$s is “the Allies” or “the Axis”. */
      return g_strdup_printf (ngettext ("A bonus of %2$d victory point goes to %1$s.",
                                        "A bonus of %2$d victory points goes to %1$s.",
                                        event->amount),
                              subject, event->amount);
    case MUSTANGS_EVENT_SUN:
      /* Translators: %s is a direction, such as “North”. */
      return g_strdup_printf (_ ("The sun stands in the %s."), subject);
    case MUSTANGS_EVENT_PLACED:
      return tell_of_place (event, subject, object);
    case MUSTANGS_EVENT_LAUNCHED:
      return g_strdup_printf (_ ("%1$s starts at altitude %2$d and speed %3$d."), subject,
                              event->amount, event->total);
    default:
      return NULL;
    }
}

static char *
tell_of_flight (const SortieEvent *event, const char *subject, const char *object)
{
  switch (sortie_ref_get_value (event->kind))
    {
    case MUSTANGS_EVENT_TURN:
      return g_strdup_printf (_ ("Turn %d"), event->amount);
    case MUSTANGS_EVENT_IMPULSE:
      /* Translators: a sixth of a turn. */
      return g_strdup_printf (_ ("Impulse %d"), event->amount);
    case MUSTANGS_EVENT_MARKED:
      /* Translators: an aircraft, and a maneuver such as “Left turn”. */
      return g_strdup_printf (ngettext ("%1$s marks: %2$s in %3$d hex.",
                                        "%1$s marks: %2$s in %3$d hexes.", event->amount),
                              subject, object, event->amount);
    case MUSTANGS_EVENT_MOVED:
      return tell_of_place (event, subject, object);
    case MUSTANGS_EVENT_COMPLETED:
      return tell_of_completion (event, subject);
    case MUSTANGS_EVENT_SPOTTED:
      return tell_of_tally (event, subject, object);
    case MUSTANGS_EVENT_TALLY_LOST:
      /* Translators: two aircraft. */
      return g_strdup_printf (_ ("%1$s loses sight of %2$s."), subject, object);
    case MUSTANGS_EVENT_CHANGED:
      return tell_of_change (event, subject);
    case MUSTANGS_EVENT_BREAKING:
      /* Translators: %s is an aircraft. */
      return g_strdup_printf (_ ("%s will try to break contact."), subject);
    case MUSTANGS_EVENT_DISENGAGED:
      /* Translators: %s is an aircraft. */
      return g_strdup_printf (_ ("%s leaves the fight."), subject);
    case MUSTANGS_EVENT_MESSAGE_SENT:
    case MUSTANGS_EVENT_MESSAGE_RECEIVED:
      return tell_of_message (event, subject);
    default:
      return NULL;
    }
}

static char *
tell_of_damage (const SortieEvent *event, const char *unit)
{
  int hits = event->total;

  switch (sortie_phrase_read_word (event->object, &mustangs_parts))
    {
    case MUSTANGS_PART_ENGINE:
      return g_strdup_printf (
          ngettext ("%1$s has %2$d hit in its engine.", "%1$s has %2$d hits in its engine.", hits),
          unit, hits);
    case MUSTANGS_PART_SECOND_ENGINE:
      return g_strdup_printf (ngettext ("%1$s has %2$d hit in its second engine.",
                                        "%1$s has %2$d hits in its second engine.", hits),
                              unit, hits);
    case MUSTANGS_PART_CREW:
      return g_strdup_printf (ngettext ("%1$s has %2$d hit in its cockpit.",
                                        "%1$s has %2$d hits in its cockpit.", hits),
                              unit, hits);
    case MUSTANGS_PART_FUEL:
      return g_strdup_printf (ngettext ("%1$s has %2$d hit in its fuel tanks.",
                                        "%1$s has %2$d hits in its fuel tanks.", hits),
                              unit, hits);
    case MUSTANGS_PART_WING:
      return g_strdup_printf (
          ngettext ("%1$s has %2$d hit in its wings.", "%1$s has %2$d hits in its wings.", hits),
          unit, hits);
    case MUSTANGS_PART_RUDDER:
      return g_strdup_printf (
          ngettext ("%1$s has %2$d hit in its rudder.", "%1$s has %2$d hits in its rudder.", hits),
          unit, hits);
    default:
      return g_strdup_printf (ngettext ("%1$s has %2$d hit in its fuselage.",
                                        "%1$s has %2$d hits in its fuselage.", hits),
                              unit, hits);
    }
}

static char *
tell_of_combat (const SortieEvent *event, const char *subject, const char *object)
{
  switch (sortie_ref_get_value (event->kind))
    {
    case MUSTANGS_EVENT_FIRED:
      /* Translators: two aircraft. */
      return g_strdup_printf (_ ("%1$s opens fire on %2$s."), subject, object);
    case MUSTANGS_EVENT_OUT_OF_AMMUNITION:
      /* Translators: %s is an aircraft. */
      return g_strdup_printf (_ ("%s is out of ammunition."), subject);
    case MUSTANGS_EVENT_HIT:
      if (event->amount == 0)
        /* Translators: %s is an aircraft. */
        return g_strdup_printf (_ ("%s comes through untouched."), subject);
      return g_strdup_printf (ngettext ("%1$s takes %2$d hit, for a total of %3$d.",
                                        "%1$s takes %2$d hits, for a total of %3$d.",
                                        event->amount),
                              subject, event->amount, event->total);
    case MUSTANGS_EVENT_DAMAGED:
      return tell_of_damage (event, subject);
    case MUSTANGS_EVENT_CAUGHT_FIRE:
      return g_strdup_printf (ngettext ("%1$s is burning, with %2$d fire to put out this turn.",
                                        "%1$s is burning, with %2$d fires to put out this turn.",
                                        event->total),
                              subject, event->total);
    case MUSTANGS_EVENT_FIRE_OUT:
      if (event->total == 0)
        /* Translators: %s is an aircraft. */
        return g_strdup_printf (_ ("%s is no longer burning."), subject);
      return g_strdup_printf (ngettext ("%1$s still has %2$d fire burning.",
                                        "%1$s still has %2$d fires burning.", event->total),
                              subject, event->total);
    case MUSTANGS_EVENT_ELIMINATED:
      if (event->object.term == NULL)
        /* Translators: %s is an aircraft. */
        return g_strdup_printf (_ ("%s goes down."), subject);
      /* Translators: two aircraft. */
      return g_strdup_printf (_ ("%1$s goes down, and the kill goes to %2$s."), subject, object);
    case MUSTANGS_EVENT_BAILED_OUT:
      /* Translators: an aircraft, and what lies below, such as “Neutral territory”. */
      return g_strdup_printf (_ ("The pilot of %1$s comes down by parachute (%2$s)."), subject,
                              object);
    case MUSTANGS_EVENT_FIGHT_OVER:
      /* Translators: %1$s is a result, such as “Tie”. */
      return g_strdup_printf (_ ("The fight is over, with the points at %2$d for the Allies and "
                                 "%3$d for the Axis: %1$s."),
                              subject, event->amount, event->total);
    default:
      return NULL;
    }
}

static char *
tell_of_campaign (const SortieEvent *event, const char *subject, const char *object)
{
  switch (sortie_ref_get_value (event->kind))
    {
    case MUSTANGS_EVENT_DAY:
      return g_strdup_printf (_ ("Day %1$d of %2$d"), event->amount, event->total);
    case MUSTANGS_EVENT_PART:
      return g_strdup_printf (_ ("Part %d of the day"), event->amount);
    case MUSTANGS_EVENT_ASSIGNED:
      if (event->object.number == 0)
        /* Translators: %s is a pilot. */
        return g_strdup_printf (_ ("%s stays on the ground."), subject);
      return g_strdup_printf (_ ("%1$s is assigned to mission %2$d."), subject,
                              event->object.number);
    case MUSTANGS_EVENT_MISSION:
      /* Translators: %2$s is what lies below, such as “Neutral territory”. */
      return g_strdup_printf (_ ("Mission %1$d (%2$s)"), event->subject.number, object);
    case MUSTANGS_EVENT_UNOPPOSED:
      /* Translators: %s is “the Allies” or “the Axis”. */
      return g_strdup_printf (_ ("Nobody comes up to meet %s."), subject);
    case MUSTANGS_EVENT_SCORED:
      /* Translators: %1$s is “the Allies” or “the Axis”. */
      return g_strdup_printf (ngettext ("The mission earns %1$s %2$d point, for a total of %3$d.",
                                        "The mission earns %1$s %2$d points, for a total of %3$d.",
                                        event->amount),
                              subject, event->amount, event->total);
    case MUSTANGS_EVENT_PROMOTED:
      /* Translators: a pilot, and a quality such as “Ace”. */
      return g_strdup_printf (_ ("%1$s is now rated %2$s."), subject, object);
    case MUSTANGS_EVENT_PILOT_LOST:
      /* Translators: %s is a pilot. */
      return g_strdup_printf (_ ("%s does not come back."), subject);
    case MUSTANGS_EVENT_PILOT_SITS_OUT:
      /* Translators: %s is a pilot. */
      return g_strdup_printf (_ ("%s needs the rest of the day to get home."), subject);
    case MUSTANGS_EVENT_AIRCRAFT_SITS_OUT:
      /* Translators: %s is an aircraft. */
      return g_strdup_printf (_ ("%s is under repair for the rest of the day."), subject);
    case MUSTANGS_EVENT_PILOT_REPLACED:
      /* Translators: %s is a pilot. */
      return g_strdup_printf (_ ("An inexperienced pilot takes the place of %s."), subject);
    case MUSTANGS_EVENT_AIRCRAFT_REPLACED:
      /* Translators: %s is an aircraft. */
      return g_strdup_printf (_ ("A new aircraft takes the place of %s."), subject);
    case MUSTANGS_EVENT_CAMPAIGN_OVER:
      /* Translators: %1$s is a result, such as “Tie”. */
      return g_strdup_printf (_ ("The campaign is over, with the points at %2$d for the Allies and "
                                 "%3$d for the Axis: %1$s."),
                              subject, event->amount, event->total);
    default:
      return NULL;
    }
}

char *
sortie_phrase_mustangs_event (const SortieEvent *event)
{
  static char *(*const tellers[]) (const SortieEvent *, const char *,
                                   const char *) = { tell_of_set_up, tell_of_flight, tell_of_combat,
                                                     tell_of_campaign };

  if (event->roll != NULL)
    return sortie_phrase_mustangs_roll (event->roll);
  if (!sortie_ref_is (event->kind, &mustangs_events))
    return NULL;

  g_autofree char *subject = sortie_phrase_mustangs_mention (event->subject);
  g_autofree char *object = sortie_phrase_mustangs_mention (event->object);
  char *sentence = NULL;

  for (gsize i = 0; sentence == NULL && i < G_N_ELEMENTS (tellers); i++)
    sentence = tellers[i](event, subject, object);

  return sentence;
}
