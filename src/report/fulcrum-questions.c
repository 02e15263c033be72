/* What Fulcrum Leader asks, and the rule behind it. */
#include "report/cards.h"
#include "report/fulcrum.h"

static gboolean
is_interception (const SortieGame *game)
{
  return sortie_campaign_get_sheet (sortie_campaign_of (game))->interceptor;
}

static gboolean
is_for_commander (const SortieQuestion *question)
{
  return sortie_phrase_read_word (question->subject, &sortie_offices) == SORTIE_OFFICE_COMMANDER;
}

static gboolean
is_for_zampolit (const SortieQuestion *question)
{
  return sortie_phrase_read_word (question->subject, &sortie_offices) == SORTIE_OFFICE_ZAMPOLIT;
}

static gboolean
is_interference (const SortieQuestion *question)
{
  return sortie_ref_equal (question->roll.kind, SORTIE_ROLL (INTERFERENCE));
}

static const char *
prompt_appointment (const SortieQuestion *question)
{
  if (is_for_commander (question))
    return _ ("Appoint a commanding officer");

  return is_for_zampolit (question) ? _ ("Appoint a Zampolit") : _ ("Choose the flight leader");
}

static char *
prompt_interceptors (const SortieQuestion *question)
{
  const char *pilot = sortie_phrase_name_sole_pilot (question);

  if (pilot != NULL)
    return g_strdup_printf (_ ("%s may identify, escort or attack"), pilot);

  return g_strdup (sortie_phrase_is_fast_step (question)
                       ? _ ("Fast pilots may identify, escort or attack")
                       : _ ("Slow pilots may identify, escort or attack"));
}

char *
sortie_phrase_fulcrum_prompt (const SortieGame *game, const SortieQuestion *question)
{
  const char *subject = sortie_report_name (question->subject);
  g_autofree char *object = sortie_phrase_mention (question->object);

  switch (question->kind)
    {
    case SORTIE_QUESTION_FEND_OFF:
      if (question->detail.term == NULL)
        return NULL;
      return g_strdup_printf (_ ("%s comes under attack. Fend it off?"),
                              sortie_report_name (question->detail));
    case SORTIE_QUESTION_ATTACK:
      return is_interception (game) ? prompt_interceptors (question) : NULL;
    case SORTIE_QUESTION_SALVO:
      /* Translators: a pilot, and an enemy or target. */
      return g_strdup_printf (_ ("What does %1$s fire at %2$s?"), subject, object);
    case SORTIE_QUESTION_EVADE:
      if (!is_interference (question))
        return NULL;
      /* Translators: an enemy aircraft and a pilot. */
      return g_strdup_printf (_ ("The %1$s cuts across %2$s’s path. Evade?"), object, subject);
    case SORTIE_QUESTION_REST:
      return g_strdup (_ ("Order a round of Fizkultura?"));
    case SORTIE_QUESTION_CONTROLLER:
      return g_strdup (_ ("Choose your ground control crew"));
    case SORTIE_QUESTION_APPOINT:
      return g_strdup (prompt_appointment (question));
    case SORTIE_QUESTION_ZAMPOLIT:
      /* Translators: %s is the title of a card. */
      return g_strdup_printf (_ ("The Zampolit proposes “%s”"), subject);
    case SORTIE_QUESTION_IGNORE:
      return g_strdup_printf (_ ("Should %s try to steer the flight clear?"),
                              sortie_report_name (question->detail));
    case SORTIE_QUESTION_TACTIC:
      return g_strdup (_ ("Choose how to intercept"));
    case SORTIE_QUESTION_PINCER:
      return g_strdup (_ ("Send aircraft around to the far side?"));
    case SORTIE_QUESTION_LONG_SHOTS:
      return g_strdup (_ ("Declare shots at extended range"));
    case SORTIE_QUESTION_JAM:
      return g_strdup (question->subject.term != NULL ? _ ("Jam the coming attacks?")
                                                      : _ ("Switch on the jammers?"));
    case SORTIE_QUESTION_AWARENESS:
      return g_strdup_printf (_ ("Whose awareness pays for %s’s extra attack?"), subject);
    case SORTIE_QUESTION_RESCUE:
      return g_strdup_printf (_ ("Search and rescue goes in for %s"), subject);
    case SORTIE_QUESTION_SACK:
      return g_strdup_printf (_ ("Relieve %s of command?"), subject);
    case SORTIE_QUESTION_REPLACE:
      return g_strdup_printf (_ ("Call up a replacement for %s?"), subject);
    default:
      return NULL;
    }
}

/* @first and @second as one text. Frees @first. */
static char *
join (char *first, const char *second)
{
  g_autofree char *owned = first;

  return g_strconcat (owned, sortie_phrase_get_space (), second, NULL);
}

static const char *
hint_appointment (const SortieQuestion *question)
{
  if (is_for_commander (question))
    return _ ("The commanding officer is exempt from Zampolit cards, and can refuse an optional "
              "one for 1 stress.");
  if (is_for_zampolit (question))
    return _ ("The Zampolit is the squadron’s political officer, and flies like any pilot. Some "
              "skills are for him alone, and some cards single him out.");

  return _ (
      "The flight leader can spend his Situational Awareness on another pilot’s extra attack.");
}

static char *
hint_target (const SortieGame *game, const SortieQuestion *question)
{
  if (question->amount == 0)
    return g_strdup (
        _ ("Destroying a target earns its victory points. Down time rests the pilots, but costs "
           "the day, two spaces of Loyalty, and one each of Intel, Infra and Ops."));
  if (!is_interception (game))
    return NULL;

  return g_strdup_printf (ngettext ("You may draw %d more target. Beware: one marked Scramble must "
                                    "be flown today, and so must a second.",
                                    "You may draw %d more targets. Beware: one marked Scramble "
                                    "must be flown today, and so must a second.",
                                    question->amount),
                          question->amount);
}

static const char *
hint_attack (const SortieGame *game, const SortieQuestion *question)
{
  const SortieCampaign *campaign = sortie_campaign_of (game);

  if (is_interception (game) && campaign->mission->destroyed)
    return _ ("The order is carried out. You can head home when the aircraft move.");
  if (is_interception (game))
    return sortie_phrase_fulcrum_explain (sortie_ref_word (
        &sortie_tasks, sortie_campaign_get_space (campaign, SORTIE_TRACK_OPS)->task));
  if (campaign->mission->destroyed)
    return _ ("The target is destroyed. You can head home when the aircraft move.");
  if (sortie_phrase_is_fast_step (question))
    return _ ("Fast pilots attack before the enemy, once each. A Slow pilot can attack now too for "
              "1 awareness: his own, the flight leader’s or the controller’s.");

  return _ ("Slow pilots attack after the enemy, once each. A Fast pilot can attack again for 1 "
            "awareness: his own, the flight leader’s or the controller’s.");
}

static const char *
hint_move (const SortieGame *game)
{
  if (sortie_campaign_of (game)->mission->turn == 0)
    return _ ("After a head-on approach, every aircraft must fly to a neighboring area at once.");
  if (is_interception (game))
    return _ ("Each aircraft may fly to a neighboring area. Identifying and escorting are done "
              "from the contact’s own area, and an escort ends if you leave it.");

  return _ ("Each aircraft may fly to a neighboring area, change altitude, or both. A site and an "
            "aircraft can fire at each other only within the site’s angle of attack.");
}

static char *
hint_zampolit (const SortieQuestion *question)
{
  const SortieZampolitCard *card = sortie_ref_get_card (question->subject, &sortie_zampolit_cards);

  g_return_val_if_fail (card != NULL, NULL);

  return join (sortie_report_zampolit (card),
               _ ("Take all of it, or have the commanding officer refuse."));
}

static char *
hint_ignore (const SortieQuestion *question)
{
  return join (sortie_phrase_tell_section (question->subject, question->object),
               _ ("The roll is free. If it succeeds, none of this happens, good or bad."));
}

static char *
hint_replace (const SortieQuestion *question)
{
  /* Translators: %s is a rank. */
  return g_strdup_printf (
      _ ("A pilot of the same aircraft type, drawn at random, joins for free at the rank %s."),
      sortie_report_name (question->object));
}

/* For the questions whose hint needs no figures. */
static const char *
find_hint (const SortieGame *game, const SortieQuestion *question)
{
  gboolean intercepts = is_interception (game);

  switch (question->kind)
    {
    case SORTIE_QUESTION_SQUADRON:
      return intercepts ? _ ("Fill each rank’s places with interceptors. Better aircraft cost "
                             "Special Option points (SO); older ones earn some.")
                        : _ ("Fill each rank’s places, with fighters against bandits and strike "
                             "aircraft against sites and targets. Better aircraft cost Special "
                             "Option points (SO); older ones earn some.");
    case SORTIE_QUESTION_OUTFIT:
      return _ ("Skills and promotions are for sale only now. Keep Special Option points (SO) for "
                "weapons, assets and rest: a card’s bill that you cannot pay ends the campaign.");
    case SORTIE_QUESTION_FLIGHT:
      return intercepts ? _ (
                 "Bogeys stay unknown until you close with them or fire. An order to escort takes "
                 "one aircraft for each objective. A controller does not count against the limit.")
                        : _ ("Missiles are for bandits, and air-to-ground weapons for sites and "
                             "the target. Jammers, one controller and hired assets do not count "
                             "against the limit.");
    case SORTIE_QUESTION_PLACE:
      return intercepts ? _ (
                 "The whole flight starts in the two stand-off areas of one side, High or Low.")
                        : _ ("Start in any stand-off area. At Low no site can reach you there from "
                             "afar; at High every site in range can.");
    case SORTIE_QUESTION_FEND_OFF:
      return _ ("Any aircraft can spend one weapon of the right kind to cancel this attack. "
                "Otherwise its victim may still evade.");
    case SORTIE_QUESTION_ATTACK:
      return hint_attack (game, question);
    case SORTIE_QUESTION_SALVO:
      return _ ("Each weapon rolls its own die and is spent, needed or not. One hit destroys a "
                "site or bandit. Independent weapons can each take another aim.");
    case SORTIE_QUESTION_BOOST:
      return _ ("For 1 stress, the pilot gets +1 on his attacks and suppression for the rest of "
                "this turn.");
    case SORTIE_QUESTION_SUPPRESS:
      return _ (
          "One aircraft may fire first, without using up its attack. A hit cancels the enemy’s "
          "shot but does no harm, and the weapons are spent.");
    case SORTIE_QUESTION_MOVE:
      return hint_move (game);
    case SORTIE_QUESTION_REST:
      return _ ("Fizkultura, a day’s organized sport, takes 2 more stress off every pilot and the "
                "ground control crew.");
    case SORTIE_QUESTION_CONTROLLER:
      return _ ("The crew guides a flight by radar and adds its bonuses to the pilots’ rolls. It "
                "takes no place in the squadron, and can serve both of a day’s missions.");
    case SORTIE_QUESTION_APPOINT:
      return hint_appointment (question);
    case SORTIE_QUESTION_TACTIC:
      return _ ("From astern you get +2 to identify and escort, but lose a turn and your long "
                "shots. Beam and pincer put −2 on long shots. Head-on leaves them alone, for −2 to "
                "identify and escort.");
    case SORTIE_QUESTION_PINCER:
      return _ ("Each aircraft that you pay for starts in the opposite stand-off area.");
    case SORTIE_QUESTION_LONG_SHOTS:
      return intercepts
                 ? _ ("Weapons of range 5 can fire before the first turn, on the lower of two "
                      "dice. Firing at an unidentified bogey moves Ops two spaces toward war.")
                 : _ ("Weapons of range 5 can fire at any site or bandit before the first turn, on "
                      "the lower of two dice. All shots are declared before one is rolled.");
    case SORTIE_QUESTION_JAM:
      return question->subject.term != NULL
                 ? _ ("Jamming covers the whole flight, against this event only. Each technique "
                      "costs its crew stress at once.")
                 : _ ("This is the only chance to start. Each technique costs stress once, and "
                      "covers the jammer’s own area until the flight heads home.");
    case SORTIE_QUESTION_AWARENESS:
      return _ ("The flight leader and the controller can give their awareness to anyone. What is "
                "left lapses after the mission.");
    case SORTIE_QUESTION_RESCUE:
      return _ ("Each weight point of air-to-ground weapons spent on cover adds 1 to this roll. A "
                "pilot who is not found is missing in action.");
    case SORTIE_QUESTION_SACK:
      return _ ("Loyalty has run out: another day like this ends the campaign. A scapegoat wins "
                "back two spaces, but he never returns.");
    default:
      return NULL;
    }
}

char *
sortie_phrase_fulcrum_hint (const SortieGame *game, const SortieQuestion *question)
{
  switch (question->kind)
    {
    case SORTIE_QUESTION_TARGET:
      return hint_target (game, question);
    case SORTIE_QUESTION_ZAMPOLIT:
      return hint_zampolit (question);
    case SORTIE_QUESTION_IGNORE:
      return hint_ignore (question);
    case SORTIE_QUESTION_REPLACE:
      return hint_replace (question);
    default:
      return g_strdup (find_hint (game, question));
    }
}
