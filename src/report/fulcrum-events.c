/* The log's sentences for Fulcrum Leader. */
#include "report/cards.h"
#include "report/fulcrum.h"

static char *
tell_appointment (const SortieEvent *event, const char *pilot)
{
  switch (sortie_phrase_read_word (event->object, &sortie_offices))
    {
    case SORTIE_OFFICE_COMMANDER:
      return g_strdup_printf (_ ("%s takes command of the squadron."), pilot);
    case SORTIE_OFFICE_ZAMPOLIT:
      return g_strdup_printf (_ ("%s becomes the Zampolit."), pilot);
    default:
      return g_strdup_printf (_ ("%s leads the flight."), pilot);
    }
}

static char *
tell_zampolit (const SortieEvent *event, const char *title)
{
  const SortieZampolitCard *card = sortie_ref_get_card (event->subject, &sortie_zampolit_cards);
  g_autofree char *text = card != NULL ? sortie_report_zampolit (card) : g_strdup ("");

  /* Translators: a card’s title, and sentences on its effects. */
  return g_strdup_printf (_ ("From the Zampolit: “%1$s”. %2$s"), title, text);
}

static const char *
tell_task (const SortieEvent *event)
{
  switch (sortie_phrase_read_word (event->subject, &sortie_tasks))
    {
    case SORTIE_TASK_IDENTIFY:
      return _ ("Every objective is identified: the order is carried out.");
    case SORTIE_TASK_ESCORT:
      return _ ("Every objective is under escort: the order is carried out.");
    default:
      return _ ("Every objective is shot down: the order is carried out.");
    }
}

static char *
tell_scars (const SortieEvent *event)
{
  char *sentence =
      g_strdup_printf (ngettext ("The target is Damaged, and keeps %d hit.",
                                 "The target is Damaged, and keeps %d hits.", event->total),
                       event->total);

  if (event->amount <= 0)
    return sentence;

  g_autofree char *remark = g_strdup_printf (
      ngettext ("%d objective stays destroyed", "%d objectives stay destroyed", event->amount),
      event->amount);

  return sortie_phrase_remark (sentence, remark);
}

static char *
tell_of_campaign (const SortieEvent *event, const char *subject, const char *object)
{
  switch (sortie_phrase_read_word (event->kind, &sortie_events))
    {
    case SORTIE_EVENT_APPOINTED:
      return tell_appointment (event, subject);
    case SORTIE_EVENT_ZAMPOLIT_DRAWN:
      return tell_zampolit (event, subject);
    case SORTIE_EVENT_ZAMPOLIT_DEFIED:
      /* Translators: a pilot and a card’s title. */
      return g_strdup_printf (_ ("%1$s overrules the Zampolit on “%2$s”."), subject, object);
    case SORTIE_EVENT_PILOT_GROUNDED:
      return sortie_phrase_add_cause (event,
                                      g_strdup_printf (_ ("%s is grounded for the day."), subject));
    case SORTIE_EVENT_ASSET_HIRED:
      /* Translators: a supporting unit and its rank. */
      return g_strdup_printf (_ ("%1$s (%2$s) will support the mission."), subject, object);
    case SORTIE_EVENT_PILOT_MISSING:
      return g_strdup_printf (_ ("%s is missing in action."), subject);
    case SORTIE_EVENT_PILOT_RESCUED:
      return sortie_phrase_add_cause (
          event, g_strdup_printf (_ ("%s is back with the squadron."), subject));
    case SORTIE_EVENT_TARGET_DAMAGED:
      return tell_scars (event);
    case SORTIE_EVENT_ESCALATION:
      /* Translators: an incident, such as “Damaged in a close pass”, and a number with its sign. */
      return g_strdup_printf (_ ("Incident: %1$s. Ops will move %2$s tonight."), subject,
                              sortie_phrase_signed (event->amount).text);
    case SORTIE_EVENT_PILOT_SACKED:
      return g_strdup_printf (_ ("%s takes the blame, and is relieved of command."), subject);
    case SORTIE_EVENT_CAMPAIGN_LOST:
      return sortie_ref_is (event->detail, &sortie_tracks)
                 ? g_strdup_printf (
                     _ ("%s has reached the end of its track: the campaign is lost."),
                     sortie_report_name (event->detail))
                 : sortie_phrase_add_cause (event, g_strdup (_ ("The campaign is lost.")));
    default:
      return NULL;
    }
}

static char *
tell_of_mission (const SortieEvent *event, const char *subject, const char *object)
{
  switch (sortie_phrase_read_word (event->kind, &sortie_events))
    {
    case SORTIE_EVENT_ANGLE_DRAWN:
      /* Translators: a site, and the name of the pattern of areas that it can see. */
      return g_strdup_printf (_ ("The %1$s’s angle of attack: %2$s."), subject, object);
    case SORTIE_EVENT_EVENT_VOIDED:
      return *object != '\0'
                 ? g_strdup_printf (_ ("%s steers the flight clear: the event has no effect."),
                                    object)
                 : g_strdup (
                     _ ("That event does not apply to this interception, and is set aside."));
    case SORTIE_EVENT_TACTIC_ADOPTED:
      return g_strdup_printf (_ ("The flight’s tactic: %s."), subject);
    case SORTIE_EVENT_JAMMING:
      /* Translators: a pilot and a jamming technique. */
      return g_strdup_printf (_ ("%1$s starts jamming with %2$s."), subject, object);
    case SORTIE_EVENT_JAMMING_ENDED:
      /* Translators: a pilot and a jamming technique. */
      return g_strdup_printf (_ ("%1$s stops jamming with %2$s."), subject, object);
    case SORTIE_EVENT_SINGLED_OUT:
      return g_strdup_printf (_ ("An attack is aimed at %s."), subject);
    case SORTIE_EVENT_BOGEY_REVEALED:
      /* Translators: %s is a type of aircraft. */
      return *object != '\0' ? g_strdup_printf (_ ("A bogey is identified: %s."), object)
                             : g_strdup (_ ("A bogey turns out to be a false contact."));
    case SORTIE_EVENT_ESCORT_BEGAN:
      /* Translators: a pilot and an enemy aircraft. */
      return g_strdup_printf (_ ("%1$s is escorting the %2$s."), subject, object);
    case SORTIE_EVENT_ESCORT_ENDED:
      /* Translators: a pilot and an enemy aircraft. */
      return g_strdup_printf (_ ("%1$s no longer escorts the %2$s."), subject, object);
    case SORTIE_EVENT_TASK_DONE:
      return g_strdup (tell_task (event));
    case SORTIE_EVENT_NUKE_DROPPED:
      /* Translators: a pilot and a nuclear bomb. */
      return g_strdup_printf (_ ("%1$s drops the %2$s. Leave the center before the turn ends."),
                              subject, object);
    case SORTIE_EVENT_DETONATION:
      return g_strdup (_ ("The blast destroys everything in the center."));
    case SORTIE_EVENT_SHOT_DOWN:
      return g_strdup_printf (sortie_ref_equal (event->detail, SORTIE_CAUSE (BLAST))
                                  ? _ ("%s is caught in the blast and goes down.")
                                  : _ ("%s’s aircraft is destroyed, and he ejects."),
                              subject);
    default:
      return NULL;
    }
}

static char *
tell_assignment (const SortieEvent *event, const char *pilot)
{
  const SortiePilotCard *card = sortie_ref_get_card (event->subject, &sortie_pilot_cards);

  if (card == NULL || card->aircraft->role != SORTIE_ROLE_GCI)
    return NULL;

  return g_strdup_printf (_ ("%s will guide the flight from the ground."), pilot);
}

static char *
tell_spent_weapon (const SortieEvent *event, const char *pilot, const char *weapon)
{
  switch (sortie_phrase_read_word (event->detail, &sortie_causes))
    {
    case SORTIE_CAUSE_RESCUE:
      /* Translators: a pilot and a weapon. */
      return g_strdup_printf (_ ("%1$s spends one %2$s to cover the rescue."), pilot, weapon);
    case SORTIE_CAUSE_WASTED:
      /* Translators: a pilot and a weapon. */
      return g_strdup_printf (_ ("%1$s’s %2$s is fired in vain."), pilot, weapon);
    default:
      return NULL;
    }
}

/* The events that both games have. Their subject shows which game this is. */
static char *
retell (const SortieEvent *event, const char *subject, const char *object)
{
  switch (sortie_phrase_read_word (event->kind, &sortie_events))
    {
    case SORTIE_EVENT_TARGET_DRAWN:
      return g_strdup_printf (_ ("Headquarters lists a target: %s."), subject);
    case SORTIE_EVENT_PILOT_ASSIGNED:
      return tell_assignment (event, subject);
    case SORTIE_EVENT_PILOT_MOVED:
      if (!sortie_ref_is (event->detail, &sortie_altitudes))
        return NULL;
      /* Translators: a pilot, an area and an altitude. */
      return g_strdup_printf (_ ("%1$s is now in the %2$s, flying %3$s."), subject, object,
                              sortie_report_name (event->detail));
    case SORTIE_EVENT_WEAPON_LOST:
      return tell_spent_weapon (event, subject, object);
    case SORTIE_EVENT_WEAR:
      return g_strdup_printf (event->amount > 0
                                  ? _ ("%s’s aircraft is Damaged, and can no longer fight.")
                                  : _ ("%s’s aircraft is repaired."),
                              subject);
    case SORTIE_EVENT_ENEMY_PLACED:
      /* Translators: %s is an area. */
      return sortie_ref_is (event->subject, &sortie_bogey_cards)
                 ? g_strdup_printf (_ ("Radar shows a bogey in the %s."), object)
                 : NULL;
    case SORTIE_EVENT_MISSION_ENDED:
      return g_strdup (sortie_ref_equal (event->object, SORTIE_OUTCOME (DESTROYED))
                           ? _ ("Debriefing: the mission is a success")
                           : _ ("Debriefing: the mission has failed"));
    default:
      return NULL;
    }
}

/* Zero Leader has these with its optional rules, or for the Allies. */
static gboolean
is_lent_to_zero (const SortieEvent *event)
{
  int kind = sortie_phrase_read_word (event->kind, &sortie_events);

  return kind == SORTIE_EVENT_APPOINTED || kind == SORTIE_EVENT_SHOT_DOWN
         || kind == SORTIE_EVENT_PILOT_MISSING || kind == SORTIE_EVENT_PILOT_RESCUED
         || kind == SORTIE_EVENT_TARGET_DAMAGED;
}

char *
sortie_phrase_fulcrum_event (const SortieEvent *event, const char *subject, const char *object)
{
  if (!sortie_phrase_is_of_fulcrum (event->kind) && !is_lent_to_zero (event))
    return sortie_phrase_is_of_fulcrum (event->subject) ? retell (event, subject, object) : NULL;

  char *sentence = tell_of_campaign (event, subject, object);

  return sentence != NULL ? sentence : tell_of_mission (event, subject, object);
}
