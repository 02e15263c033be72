/* The log's sentences. */
#include "report/cards.h"
#include "report/duel.h"
#include "report/fulcrum.h"
#include "report/mustangs.h"

static int
read_cause (const SortieEvent *event)
{
  return sortie_phrase_read_word (event->detail, &sortie_causes);
}

/* A change of a number that is kept for @owner, who may be "". */
static char *
tell_tally (const SortieEvent *event, const char *owner, const char *tally)
{
  g_autofree char *change = sortie_phrase_add_cause (event, sortie_report_signed (event->amount));
  SortieFigure total = sortie_phrase_figure (event->total);

  if (*owner == '\0')
    /* Translators: what is counted, its change and its total: “Sake −1 (Purchases), now 2.” */
    return g_strdup_printf (_ ("%1$s %2$s, now %3$s."), tally, change, total.text);

  /* Translators: a pilot, what is counted, its change and its total: “Kuma: stress +1, now 3.” */
  return g_strdup_printf (_ ("%1$s: %2$s %3$s, now %4$s."), owner, tally, change, total.text);
}

static char *
tell_joining (const SortieEvent *event, const char *pilot, const char *rank)
{
  const SortiePilotCard *card = sortie_ref_get_card (event->subject, &sortie_pilot_cards);
  const char *aircraft = sortie_phrase_name_card (card != NULL ? card->aircraft : NULL);
  int cause = read_cause (event);

  return g_strdup_printf (cause == SORTIE_CAUSE_REINFORCEMENT || cause == SORTIE_CAUSE_REPLACEMENT
                              /* Translators: a pilot, his rank and his aircraft. */
                              ? _ ("%1$s (%2$s, %3$s) arrives as a reinforcement.")
                              : _ ("%1$s (%2$s, %3$s) joins the squadron."),
                          pilot, rank, aircraft);
}

char *
sortie_phrase_tell_section (SortieRef event_card, SortieRef section)
{
  const SortieCard *card = sortie_ref_get_card (event_card, &sortie_event_cards);
  int list = sortie_phrase_read_word (section, &sortie_effect_lists);
  const SortieEffects *effects =
      card != NULL && list >= 0 ? sortie_card_get_effects (card, list) : NULL;

  if (effects == NULL)
    return g_strdup (_ ("An event is drawn."));

  g_autofree char *text = sortie_report_effects (effects, list);

  /* Later lines give the card's own name as their cause. */
  if (effects->title != NULL)
    /* Translators: a stage of the flight, an event card, the title of its section, and sentences on
     * its effects. */
    return g_strdup_printf (_ ("%1$s (%2$s): “%3$s”. %4$s"), sortie_report_name (section),
                            sortie_report_name (event_card),
                            sortie_report_card_text (card, "title", effects->title), text);

  /* Translators: a stage of the flight, an event’s title, and sentences on its effects. */
  return g_strdup_printf (_ ("%1$s: “%2$s”. %3$s"), sortie_report_name (section),
                          sortie_report_name (event_card), text);
}

static char *
tell_position (const SortieEvent *event, const char *pilot, const char *enemy)
{
  switch ((SortiePosition)sortie_phrase_read_word (event->detail, &sortie_positions))
    {
    case SORTIE_POSITION_TAILED:
      /* Translators: a pilot and an enemy aircraft. */
      return g_strdup_printf (_ ("%1$s has the %2$s on his tail."), pilot, enemy);
    case SORTIE_POSITION_DISADVANTAGED:
      /* Translators: a pilot and an enemy aircraft. */
      return g_strdup_printf (_ ("%1$s is at a disadvantage against the %2$s."), pilot, enemy);
    case SORTIE_POSITION_ADVANTAGED:
      /* Translators: a pilot and an enemy aircraft. */
      return g_strdup_printf (_ ("%1$s has the advantage over the %2$s."), pilot, enemy);
    case SORTIE_POSITION_TAILING:
      /* Translators: a pilot and an enemy aircraft. */
      return g_strdup_printf (_ ("%1$s turns onto the %2$s’s tail."), pilot, enemy);
    case SORTIE_POSITION_NEUTRAL:
      break;
    }

  /* Translators: a pilot and an enemy aircraft. */
  return g_strdup_printf (_ ("%1$s and the %2$s are on even terms."), pilot, enemy);
}

static char *
tell_special_site (const SortieEvent *event, const char *pilot)
{
  const SortieSiteCard *site = sortie_ref_get_card (event->object, &sortie_site_cards);

  switch (site != NULL ? site->special : SORTIE_SPECIAL_NONE)
    {
    case SORTIE_SPECIAL_PHOTO_RECON:
      return g_strdup_printf (_ ("%s comes in low and takes photographs."), pilot);
    case SORTIE_SPECIAL_RADIO:
      return g_strdup_printf (_ ("%s guides the flight by radio: +2 to ground attacks."), pilot);
    case SORTIE_SPECIAL_FIRE_DIRECTOR:
      return g_strdup_printf (_ ("%s has blinded the guns: sites now roll at −1."), pilot);
    case SORTIE_SPECIAL_DIVERSION:
      return g_strdup_printf (_ ("%s’s diversion will draw the bandits away."), pilot);
    case SORTIE_SPECIAL_OPPORTUNITY:
    case SORTIE_SPECIAL_NONE:
      break;
    }

  return g_strdup_printf (_ ("%s seizes an opportunity."), pilot);
}

static char *
tell_condition (const SortieEvent *event, const char *pilot)
{
  switch ((SortieCondition)sortie_phrase_read_word (event->object, &sortie_conditions))
    {
    case SORTIE_CONDITION_SHAKEN:
      return g_strdup_printf (_ ("%s is Shaken."), pilot);
    case SORTIE_CONDITION_UNFIT:
      return g_strdup_printf (_ ("%s is Unfit: he can fight no more until he recovers."), pilot);
    case SORTIE_CONDITION_OKAY:
      break;
    }

  return g_strdup_printf (_ ("%s is Okay again."), pilot);
}

static char *
tell_wear (const SortieEvent *event, const char *pilot)
{
  int wear = sortie_phrase_read_word (event->object, &sortie_wears);
  gboolean worse = event->amount > 0;

  if (wear == SORTIE_WEAR_MINOR_DAMAGE && read_cause (event) == SORTIE_CAUSE_DAMAGED)
    return g_strdup_printf (_ ("That is a second Minor Damage for %s."), pilot);

  if (wear == SORTIE_WEAR_MINOR_DAMAGE)
    return g_strdup_printf (worse ? _ ("%s’s aircraft now has Minor Damage.")
                                  : _ ("%s’s aircraft no longer has Minor Damage."),
                            pilot);

  if (wear == SORTIE_WEAR_DAMAGED)
    return g_strdup_printf (
        worse ? _ ("%s’s aircraft is Damaged.") : _ ("%s’s aircraft is no longer Damaged."), pilot);

  return tell_tally (event, pilot, sortie_report_name (event->object));
}

static char *
tell_spirit (const SortieEvent *event, const char *pilot)
{
  if (read_cause (event) == SORTIE_CAUSE_STEADIED)
    return g_strdup_printf (_ ("%s calls on his Samurai Spirit and steadies his nerves."), pilot);
  if (read_cause (event) == SORTIE_CAUSE_CANCELED)
    return g_strdup_printf (_ ("%s calls on his Samurai Spirit and flies on unharmed."), pilot);

  return g_strdup_printf (_ ("%s calls on his Samurai Spirit and takes perfect aim."), pilot);
}

static char *
tell_track (const SortieEvent *event, const char *track)
{
  int spaces = ABS (event->amount);

  if (event->amount < 0)
    return g_strdup_printf (
        /* Translators: Recon or Intel, and a number of spaces on its track. */
        ngettext ("%1$s falls back %2$d space.", "%1$s falls back %2$d spaces.", spaces), track,
        spaces);

  return g_strdup_printf (
      /* Translators: Recon or Intel, and a number of spaces on its track. */
      ngettext ("%1$s advances %2$d space.", "%1$s advances %2$d spaces.", spaces), track, spaces);
}

static char *
tell_sighting (const SortieEvent *event)
{
  g_autofree char *enemy = sortie_phrase_introduce (event->subject);

  return g_strdup_printf (read_cause (event) == SORTIE_CAUSE_OBJECTIVE
                              /* Translators: an enemy and an area. */
                              ? _ ("Objective sighted: %1$s, %2$s.")
                              : _ ("Sighted: %1$s, %2$s."),
                          enemy, sortie_report_name (event->object));
}

/* Each of these four tells the events of one part of the game, and gives NULL for the others. */

static char *
tell_of_campaign (const SortieEvent *event, const char *subject, const char *object)
{
  switch (sortie_phrase_read_word (event->kind, &sortie_events))
    {
    case SORTIE_EVENT_DAY_BEGAN:
      return g_strdup_printf (_ ("Day %1$d of %2$d"), event->amount, event->total);
    case SORTIE_EVENT_TARGET_DRAWN:
      return g_strdup_printf (_ ("Scouts report a target: %s."), subject);
    case SORTIE_EVENT_TARGET_CHOSEN:
      return g_strdup_printf (sortie_phrase_read_word (event->object, &sortie_orders)
                                      == SORTIE_ORDER_SECONDARY
                                  ? _ ("A second flight will go after %s.")
                                  : _ ("The day’s target is %s."),
                              subject);
    case SORTIE_EVENT_DOWN_TIME:
      return g_strdup (_ ("The squadron stands down for the day."));
    case SORTIE_EVENT_MISSION_BEGAN:
      /* Translators: a heading, such as “Primary mission: Fleet Carrier”. */
      return g_strdup_printf (C_ ("mission", "%1$s: %2$s"), object, subject);
    case SORTIE_EVENT_EVENT_DRAWN:
      return sortie_phrase_tell_section (event->subject, event->object);
    case SORTIE_EVENT_MISSION_ENDED:
      return g_strdup (sortie_ref_equal (event->object, SORTIE_OUTCOME (DESTROYED))
                           ? _ ("Debriefing: the target is destroyed")
                           : _ ("Debriefing: the target survives"));
    case SORTIE_EVENT_DEBRIEFED:
      return g_strdup (_ ("The mission is over."));
    case SORTIE_EVENT_STOCK:
      return tell_tally (event, "", subject);
    case SORTIE_EVENT_TRACK_MOVED:
      return sortie_phrase_add_cause (event, tell_track (event, subject));
    case SORTIE_EVENT_RANK_PULLED:
      /* Translators: two pilots. */
      return g_strdup_printf (_ ("%1$s pulls rank and swaps aircraft with %2$s."), subject, object);
    case SORTIE_EVENT_CREW_FATIGUED:
      return g_strdup_printf (_ ("Crew %d is fatigued and will miss its next shift."),
                              event->amount);
    case SORTIE_EVENT_BANKRUPT:
      return g_strdup_printf (
          ngettext ("The squadron cannot pay %d Special Option point, and is withdrawn.",
                    "The squadron cannot pay %d Special Option points, and is withdrawn.",
                    event->amount),
          event->amount);
    case SORTIE_EVENT_CAMPAIGN_ENDED:
      /* Translators: a number, and a grade such as “Good”. */
      return g_strdup_printf (ngettext ("The campaign ends with %1$s victory point: %2$s.",
                                        "The campaign ends with %1$s victory points: %2$s.",
                                        ABS (event->total)),
                              sortie_phrase_figure (event->total).text, subject);
    default:
      return NULL;
    }
}

char *
sortie_report_turn (int turn, int n_turns)
{
  if (turn <= n_turns)
    return g_strdup_printf (_ ("Turn %1$d of %2$d"), turn, n_turns);

  /* Translators: a turn past the last, in which the aircraft leave the target. */
  return g_strdup_printf (_ ("Turn %d, flying out"), turn);
}

static char *
tell_of_flight (const SortieEvent *event, const char *subject, const char *object)
{
  switch (sortie_phrase_read_word (event->kind, &sortie_events))
    {
    case SORTIE_EVENT_PILOT_ASSIGNED:
      return g_strdup_printf (_ ("%s joins the flight."), subject);
    case SORTIE_EVENT_KAMIKAZE_NAMED:
      return g_strdup_printf (_ ("%s will fly as a kamikaze."), subject);
    case SORTIE_EVENT_RIDER_NAMED:
      /* Translators: two pilots. */
      return g_strdup_printf (_ ("%1$s will fly the piloted bomb that %2$s carries."), subject,
                              object);
    case SORTIE_EVENT_WEAPON_LOADED:
      /* Translators: a pilot, how many, and a weapon. */
      return g_strdup_printf (_ ("%1$s carries %2$d × %3$s."), subject, event->amount, object);
    case SORTIE_EVENT_WEAPON_LOST:
      if (read_cause (event) == SORTIE_CAUSE_JETTISON)
        /* Translators: a pilot and a weapon. */
        return g_strdup_printf (_ ("%1$s jettisons one %2$s."), subject, object);
      if (read_cause (event) == SORTIE_CAUSE_SUPPRESSION)
        /* Translators: a pilot and a weapon. */
        return g_strdup_printf (_ ("%1$s spends one %2$s to fend off an attack."), subject, object);
      /* Translators: a pilot and a weapon. */
      return sortie_phrase_add_cause (
          event, g_strdup_printf (_ ("%1$s loses one %2$s."), subject, object));
    case SORTIE_EVENT_PILOT_ABORTED:
      return sortie_phrase_add_cause (event, g_strdup_printf (_ ("%s turns back."), subject));
    case SORTIE_EVENT_PILOT_PLACED:
      /* Translators: a pilot, an area and an altitude. */
      return g_strdup_printf (_ ("%1$s arrives in the %2$s, flying %3$s."), subject, object,
                              sortie_report_name (event->detail));
    case SORTIE_EVENT_TURN_BEGAN:
      return sortie_report_turn (event->amount, event->total);
    case SORTIE_EVENT_FLYING_OUT:
      return g_strdup (_ ("The attack is over. Every aircraft must reach a pre-approach area."));
    case SORTIE_EVENT_PILOT_DIVED:
      return g_strdup_printf (_ ("%s dives to Low."), subject);
    case SORTIE_EVENT_PILOT_MOVED:
      /* Translators: a pilot and an area. */
      return g_strdup_printf (_ ("%1$s flies to the %2$s."), subject, object);
    default:
      return NULL;
    }
}

static char *
tell_of_combat (const SortieEvent *event, const char *subject, const char *object)
{
  switch (sortie_phrase_read_word (event->kind, &sortie_events))
    {
    case SORTIE_EVENT_ENEMY_PLACED:
      return tell_sighting (event);
    case SORTIE_EVENT_ENEMY_REMOVED:
      return sortie_phrase_add_cause (event,
                                      g_strdup_printf (_ ("The %s is out of the fight."), subject));
    case SORTIE_EVENT_ENEMY_MOVED:
      /* Translators: a bandit and an area. */
      return g_strdup_printf (_ ("The %1$s moves to the %2$s."), subject, object);
    case SORTIE_EVENT_ENGAGED:
      /* Translators: a pilot and an enemy aircraft. */
      return g_strdup_printf (_ ("%1$s tangles with the %2$s."), subject, object);
    case SORTIE_EVENT_DISENGAGED:
      /* Translators: a pilot and an enemy aircraft. */
      return g_strdup_printf (_ ("%1$s and the %2$s break apart."), subject, object);
    case SORTIE_EVENT_POSITION_CHANGED:
      return tell_position (event, subject, object);
    case SORTIE_EVENT_TARGET_HIT:
      return g_strdup_printf (ngettext ("The target takes %1$d hit, %2$d in all.",
                                        "The target takes %1$d hits, %2$d in all.", event->amount),
                              event->amount, event->total);
    case SORTIE_EVENT_TARGET_DESTROYED:
      /* Translators: a pilot and a target. */
      return g_strdup_printf (_ ("%1$s finishes off the target: %2$s."), subject, object);
    case SORTIE_EVENT_CRITICAL_HIT:
      /* Translators: %s is a pilot. */
      return g_strdup_printf (_ ("%s scores a critical hit."), subject);
    case SORTIE_EVENT_OVERKILL:
      return g_strdup_printf (_ ("%s leaves nothing to salvage: Overkill."), subject);
    case SORTIE_EVENT_ENEMY_DESTROYED:
      return g_strdup_printf (sortie_phrase_is_enemy_aircraft (event->object)
                                  /* Translators: a pilot and an enemy. */
                                  ? _ ("%1$s shoots down the %2$s.")
                                  : _ ("%1$s knocks out the %2$s."),
                              subject, object);
    case SORTIE_EVENT_CHANCE_TAKEN:
      return tell_special_site (event, subject);
    case SORTIE_EVENT_SUPPRESSED:
      return g_strdup_printf (_ ("The %s is suppressed and loses its shot."), object);
    default:
      return NULL;
    }
}

static char *
tell_of_pilot (const SortieEvent *event, const char *subject, const char *object)
{
  switch (sortie_phrase_read_word (event->kind, &sortie_events))
    {
    case SORTIE_EVENT_PILOT_JOINED:
      return tell_joining (event, subject, object);
    case SORTIE_EVENT_PILOT_TRAINED:
      /* Translators: a pilot and a skill. */
      return g_strdup_printf (_ ("%1$s gains the skill %2$s."), subject, object);
    case SORTIE_EVENT_PILOT_PROMOTED:
      /* Translators: a pilot and a rank. */
      return g_strdup_printf (_ ("%1$s is promoted to %2$s."), subject, object);
    case SORTIE_EVENT_STRESS:
      return tell_tally (event, subject, C_ ("tally", "stress"));
    case SORTIE_EVENT_CONDITION_CHANGED:
      return tell_condition (event, subject);
    case SORTIE_EVENT_WEAR:
      return tell_wear (event, subject);
    case SORTIE_EVENT_PILOT_LOST:
      return g_strdup_printf (_ ("%s is lost with his aircraft."), subject);
    case SORTIE_EVENT_PILOT_SACRIFICED:
      return g_strdup_printf (_ ("%s dies in the attack."), subject);
    case SORTIE_EVENT_SPIRIT_SPENT:
      return tell_spirit (event, subject);
    case SORTIE_EVENT_SPIRIT_RESTORED:
      return *subject != '\0' ? g_strdup_printf (_ ("%s regains his Samurai Spirit."), subject)
                              : g_strdup (_ ("The whole squadron regains its Samurai Spirit."));
    case SORTIE_EVENT_AWARENESS:
      return tell_tally (event, subject, C_ ("tally", "awareness"));
    case SORTIE_EVENT_XP:
      return tell_tally (event, subject, C_ ("tally", "experience"));
    case SORTIE_EVENT_VICTORIES:
      return g_strdup_printf (
          /* Translators: a pilot and a number. */
          ngettext ("%1$s now has %2$d victory.", "%1$s now has %2$d victories.", event->total),
          subject, event->total);
    case SORTIE_EVENT_ACE:
      return g_strdup_printf (
          event->total > 1 ? _ ("%s is an ace twice over.") : _ ("%s is an ace."), subject);
    case SORTIE_EVENT_ACE_BONUS:
      return g_strdup_printf (sortie_ref_equal (event->object, SORTIE_CAUSE (GROUND))
                                  ? _ ("%s gains +1 air to ground for good.")
                                  : _ ("%s gains +1 air to air for good."),
                              subject);
    case SORTIE_EVENT_PILOT_PREPARED:
      return g_strdup_printf (_ ("%s’s aircraft is ready to fly."), subject);
    default:
      return NULL;
    }
}

static char *
tell_of_correction (const SortieEvent *event)
{
  const char *figure = sortie_report_name (event->object);
  SortieFigure before = sortie_phrase_figure (event->total - event->amount);
  SortieFigure after = sortie_phrase_figure (event->total);

  if (event->subject.term == NULL)
    /* Translators: %1$s is a figure such as “Victory points”; the others are numbers. */
    return g_strdup_printf (_ ("Corrected by hand: %1$s, from %2$s to %3$s."), figure, before.text,
                            after.text);

  /* Translators: %1$s is a pilot, %2$s a figure such as “Stress”; the others are numbers. */
  return g_strdup_printf (_ ("Corrected by hand for %1$s: %2$s, from %3$s to %4$s."),
                          sortie_report_name (event->subject), figure, before.text, after.text);
}

char *
sortie_report_event (const SortieEvent *event)
{

  static char *(*const tellers[]) (const SortieEvent *, const char *, const char *) = {
    sortie_phrase_duel_event, sortie_phrase_fulcrum_event,
    tell_of_campaign,         tell_of_flight,
    tell_of_combat,           tell_of_pilot
  };

  if (sortie_phrase_read_word (event->kind, &sortie_core_events) == SORTIE_CORE_EVENT_CORRECTION)
    return tell_of_correction (event);

  char *sentence = sortie_phrase_mustangs_event (event);

  if (sentence != NULL)
    return sentence;
  if (event->roll != NULL)
    return sortie_phrase_tell_roll (event->roll);

  g_autofree char *subject = sortie_phrase_mention (event->subject);
  g_autofree char *object = sortie_phrase_mention (event->object);

  for (gsize i = 0; sentence == NULL && i < G_N_ELEMENTS (tellers); i++)
    sentence = tellers[i](event, subject, object);

  return sentence != NULL ? sentence : g_strdup (_ ("The log has an entry that cannot be read."));
}
