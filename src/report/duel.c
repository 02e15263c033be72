#include "report/duel.h"

#include "report/fulcrum.h"

/* The Allies ask these in Fulcrum Leader's words. */
static gboolean
is_borrowed (const SortieQuestion *question)
{
  return question->kind == SORTIE_QUESTION_APPOINT || question->kind == SORTIE_QUESTION_AWARENESS
         || question->kind == SORTIE_QUESTION_RESCUE;
}

static gboolean
is_borrowed_action (const SortieQuestion *question, const SortieAction *action)
{
  return is_borrowed (question) || action->verb == SORTIE_VERB_APPOINT
         || action->verb == SORTIE_VERB_LEND;
}

static gboolean
is_before_flight (const SortieQuestion *question)
{
  return sortie_phrase_read_word (question->subject, &sortie_phases) == SORTIE_PHASE_PRE_FLIGHT;
}

static gboolean
has_gung_ho (const SortieGame *game)
{
  return sortie_campaign_of (game)->side == SORTIE_SIDE_ALLIES;
}

char *
sortie_phrase_duel_prompt (const SortieGame *game, const SortieQuestion *question)
{
  switch (question->kind)
    {
    case SORTIE_QUESTION_PLOY:
      /* Translators: SO are Special Option points. */
      return g_strdup_printf (is_before_flight (question)
                                  ? _ ("Buy pre-flight options (%d SO left)")
                                  : _ ("Buy flight options (%d SO left)"),
                              question->amount);
    case SORTIE_QUESTION_ARRANGE:
      return g_strdup (is_before_flight (question) ? _ ("Arrange your sites")
                                                   : _ ("Arrange your bandits"));
    case SORTIE_QUESTION_AIM:
      return g_strdup (_ ("Which defender attacks next, and whom?"));
    case SORTIE_QUESTION_STEER:
      /* Translators: an enemy fighter and a pilot. */
      return g_strdup_printf (_ ("Choose a maneuver for your %1$s against %2$s"),
                              sortie_report_name (question->subject),
                              sortie_report_name (question->object));
    case SORTIE_QUESTION_POUNCE:
      return g_strdup (_ ("Your bandits may pick their opponents"));
    case SORTIE_QUESTION_DIRECT:
      return g_strdup (_ ("Move your bandits"));
    default:
      return is_borrowed (question) ? sortie_phrase_fulcrum_prompt (game, question) : NULL;
    }
}

static char *
hint_gung_ho (const SortieQuestion *question)
{
  GString *hint = g_string_new (NULL);

  if (sortie_question_find_verb (question, SORTIE_VERB_AGGRESSION) != NULL)
    g_string_append (
        hint,
        _ ("For 1 stress, Aggression takes the better of two dice and adds the pilot’s rating."));

  sortie_phrase_append (hint, sortie_phrase_get_space (),
                        g_strdup (_ ("Gung Ho makes the die a 10.")));

  return g_string_free (hint, FALSE);
}

char *
sortie_phrase_duel_hint (const SortieGame *game, const SortieQuestion *question)
{
  switch (question->kind)
    {
    case SORTIE_QUESTION_PLOY:
      return g_strdup (_ ("An option lasts for this mission. The same points must pay for your "
                          "attacks and your defense."));
    case SORTIE_QUESTION_ARRANGE:
      return g_strdup (_ ("Move or swap counters. No area may hold more than were drawn for it."));
    case SORTIE_QUESTION_AIM:
      return g_strdup (_ ("You aim all sites, and the unengaged bandits that you control. The "
                          "other bandits choose for themselves."));
    case SORTIE_QUESTION_STEER:
      return g_strdup (_ ("The bandit fires if he ends up Neutral or better."));
    case SORTIE_QUESTION_POUNCE:
      return g_strdup (
          _ ("A bandit that you control may engage any unengaged aircraft in his area."));
    case SORTIE_QUESTION_DIRECT:
      return g_strdup (
          _ ("Each bandit that you control may move one area, even out of a dogfight."));
    case SORTIE_QUESTION_AWARENESS:
      return g_strdup (_ ("The flight leader can spend his Situational Awareness on another "
                          "pilot’s extra attack."));
    case SORTIE_QUESTION_BOOST:
      return has_gung_ho (game) && sortie_question_find_verb (question, SORTIE_VERB_SPIRIT) != NULL
                 ? hint_gung_ho (question)
                 : NULL;
    case SORTIE_QUESTION_BONUS_PILOT:
      return has_gung_ho (game) ? g_strdup (_ ("This target earns you a new pilot, ready to fly."))
                                : NULL;
    case SORTIE_QUESTION_CANCEL:
      return has_gung_ho (game) ? g_strdup (_ ("Gung Ho cancels this result entirely.")) : NULL;
    default:
      return is_borrowed (question) ? sortie_phrase_fulcrum_hint (game, question) : NULL;
    }
}

static const char *
label_ending (const SortieQuestion *question)
{
  switch (question->kind)
    {
    case SORTIE_QUESTION_PLOY:
      return _ ("Done Buying");
    case SORTIE_QUESTION_ARRANGE:
      return _ ("Done Arranging");
    case SORTIE_QUESTION_POUNCE:
      return _ ("Done Engaging");
    case SORTIE_QUESTION_DIRECT:
      return _ ("End Moves");
    default:
      return NULL;
    }
}

static const char *
label_gung_ho (const SortieAction *action)
{
  switch (action->verb)
    {
    case SORTIE_VERB_SPIRIT:
      /* Translators: Gung Ho is the Allies’ counterpart of Samurai Spirit. */
      return _ ("Use Gung Ho");
    case SORTIE_VERB_STEADY:
      return _ ("Steady Nerves (Gung Ho)");
    case SORTIE_VERB_RESTORE_SPIRIT:
      return _ ("Restore Gung Ho");
    default:
      return NULL;
    }
}

char *
sortie_phrase_duel_button (const SortieGame *game,
                           const SortieQuestion *question,
                           const SortieAction *action)
{
  g_autofree char *object = sortie_phrase_mention (action->object);

  if (is_borrowed_action (question, action))
    return sortie_phrase_fulcrum_button (game, question, action);

  switch (action->verb)
    {
    case SORTIE_VERB_DONE:
      return g_strdup (label_ending (question));
    case SORTIE_VERB_USE:
      return g_strdup (sortie_report_name (action->subject));
    case SORTIE_VERB_STATION:
      /* Translators: a button; %s is an area. */
      return g_strdup_printf (_ ("Move to %s"), object);
    case SORTIE_VERB_SWAP:
      /* Translators: a button; %s is a site or bandit. */
      return g_strdup_printf (_ ("Swap with %s"), object);
    case SORTIE_VERB_AIM:
      /* Translators: a button; %s is a pilot. */
      return g_strdup_printf (C_ ("button", "Fire at %s"), object);
    case SORTIE_VERB_POUNCE:
      /* Translators: a button; %s is a pilot. */
      return g_strdup_printf (_ ("Engage %s"), object);
    case SORTIE_VERB_STEER:
      return g_steal_pointer (&object);
    default:
      return has_gung_ho (game) ? g_strdup (label_gung_ho (action)) : NULL;
    }
}

static char *
join (const char *who, const char *what)
{
  /* Translators: who or which, and what: “Remove a site: 20 mm site”. */
  return g_strdup_printf (C_ ("order", "%1$s: %2$s"), who, what);
}

char *
sortie_phrase_duel_action (const SortieGame *game,
                           const SortieQuestion *question,
                           const SortieAction *action)
{
  if (is_borrowed_action (question, action))
    return sortie_phrase_fulcrum_action (game, question, action);

  g_autofree char *label = sortie_phrase_duel_button (game, question, action);

  if (label == NULL || action->subject.term == NULL)
    return g_steal_pointer (&label);

  g_autofree char *subject = sortie_phrase_identify (game, action->subject);
  g_autofree char *object = sortie_phrase_identify (game, action->object);

  if (action->verb == SORTIE_VERB_USE)
    return *object != '\0' ? join (label, object) : g_steal_pointer (&label);
  if (action->verb == SORTIE_VERB_SWAP)
    /* Translators: two sites or bandits. */
    return g_strdup_printf (_ ("Swap %1$s and %2$s"), subject, object);

  return join (subject, label);
}

char *
sortie_phrase_duel_refusal (const SortieAction *action)
{
  if (action->refusal == SORTIE_REASON_AREA_FULL)
    return g_strdup_printf (_ ("That area is at its limit of %d"), action->amount);
  if (action->refusal == SORTIE_REASON_PLOY_LIMIT)
    return g_strdup_printf (_ ("This option is at its limit of %d for one mission"),
                            action->amount);

  return NULL;
}

static char *
tell_ploy (const SortieEvent *event, const char *ploy)
{
  g_autofree char *about = sortie_phrase_mention (event->detail);
  char *text =
      g_strdup_printf (sortie_ref_equal (event->object, sortie_side_ref (SORTIE_SIDE_JAPAN))
                           /* Translators: %s is an option, such as “Extra site”. */
                           ? _ ("Japan buys “%s”.")
                           : _ ("The Allies buy “%s”."),
                       ploy);

  return *about != '\0' ? sortie_phrase_remark (text, about) : text;
}

/* The sentence of the acting side's event of @kind, after the name of the side that it is about. */
static char *
tell_for_side (const SortieEvent *event, SortieEventKind kind, const char *side)
{
  SortieEvent plain = *event;

  plain.kind = sortie_ref_word (&sortie_events, (int)kind);
  plain.object = SORTIE_NOTHING;

  g_autofree char *text = sortie_report_event (&plain);

  return join (side, text);
}

static gboolean
is_allied_pilot (SortieRef ref)
{
  const SortiePilotCard *pilot = sortie_ref_get_card (ref, &sortie_pilot_cards);

  return pilot != NULL && pilot->aircraft->service == SORTIE_SERVICE_ALLIED;
}

char *
sortie_phrase_duel_event (const SortieEvent *event, const char *subject, const char *object)
{
  switch (sortie_phrase_read_word (event->kind, &sortie_events))
    {
    case SORTIE_EVENT_TURNOVER:
      return g_strdup (sortie_ref_equal (event->subject, sortie_side_ref (SORTIE_SIDE_JAPAN))
                           ? _ ("Play passes to Japan.")
                           : _ ("Play passes to the Allies."));
    case SORTIE_EVENT_PLOY_USED:
      return tell_ploy (event, subject);
    case SORTIE_EVENT_WAITING_STOCK:
      return tell_for_side (event, SORTIE_EVENT_STOCK, object);
    case SORTIE_EVENT_SIDE_GRADED:
      return tell_for_side (event, SORTIE_EVENT_CAMPAIGN_ENDED, object);
    case SORTIE_EVENT_DUEL_ENDED:
      return g_strdup_printf (_ ("Result: %s"), subject);
    case SORTIE_EVENT_SHOT_DOWN:
      return is_allied_pilot (event->subject)
                 ? g_strdup_printf (_ ("%s’s aircraft is destroyed, and he bails out."), subject)
                 : NULL;
    case SORTIE_EVENT_SPIRIT_SPENT:
      return is_allied_pilot (event->subject)
                 ? g_strdup_printf (_ ("%s uses his Gung Ho."), subject)
                 : NULL;
    case SORTIE_EVENT_SPIRIT_RESTORED:
      if (is_allied_pilot (event->subject))
        return g_strdup_printf (_ ("%s regains his Gung Ho."), subject);

      return event->object.term != NULL ? g_strdup (_ ("The whole squadron regains its Gung Ho."))
                                        : NULL;
    default:
      return NULL;
    }
}
