/* Actions in full, for lists in which nothing else says whom they concern. */
#include "report/duel.h"
#include "report/fulcrum.h"
#include "report/mustangs.h"

static char *
describe_guns (const SortieQuestion *question, const SortieAction *action, const char *aim)
{
  const char *pilot = sortie_report_name (action->subject);

  if (question->kind == SORTIE_QUESTION_SUPPRESS)
    /* Translators: a pilot and an enemy. */
    return g_strdup_printf (_ ("%1$s: suppress %2$s with guns (+1 stress)"), pilot, aim);

  return g_strdup_printf (sortie_phrase_is_enemy_aircraft (action->object)
                              /* Translators: a pilot, and an enemy or target. */
                              ? _ ("%1$s: fire at %2$s")
                              : _ ("%1$s: strafe %2$s"),
                          pilot, aim);
}

static char *
describe_weapons (const SortieGame *game,
                  const SortieQuestion *question,
                  const SortieAction *action,
                  const char *aim)
{
  const SortieWeaponCard *weapon = sortie_phrase_find_sole_weapon (game, action);
  const char *pilot = sortie_report_name (action->subject);

  if (question->kind == SORTIE_QUESTION_SUPPRESS)
    /* Translators: a pilot and a site. */
    return g_strdup_printf (_ ("%1$s: suppress %2$s with weapons (+1 stress)"), pilot, aim);
  if (weapon == NULL)
    /* Translators: a pilot, and a site or target. */
    return g_strdup_printf (_ ("%1$s: release weapons at %2$s"), pilot, aim);
  if (weapon->type == SORTIE_WEAPON_TYPE_BOMB)
    /* Translators: a pilot, and a site or target. */
    return g_strdup_printf (_ ("%1$s: drop bombs on %2$s"), pilot, aim);

  /* Translators: a pilot, a weapon, and a site or target. */
  return g_strdup_printf (_ ("%1$s: launch %2$s at %3$s"), pilot, sortie_phrase_name_card (weapon),
                          aim);
}

static char *
describe_in_flight (const SortieGame *game,
                    const SortieQuestion *question,
                    const SortieAction *action)
{
  g_autofree char *subject = sortie_phrase_identify (game, action->subject);
  g_autofree char *object = sortie_phrase_identify (game, action->object);

  switch (action->verb)
    {
    case SORTIE_VERB_ABORT:
      return g_strdup_printf (_ ("%s: turn back"), subject);
    case SORTIE_VERB_ABORT_ALL:
      return g_strdup (_ ("Turn the whole flight back"));
    case SORTIE_VERB_PLACE:
      /* Translators: a pilot, an area and an altitude. */
      return g_strdup_printf (_ ("%1$s: arrive in the %2$s, flying %3$s"), subject, object,
                              sortie_report_name (action->detail));
    case SORTIE_VERB_REMOVE:
      return g_strdup_printf (_ ("Remove %s"), subject);
    case SORTIE_VERB_EXPEND:
      /* Translators: a pilot and a weapon. */
      return g_strdup_printf (_ ("%1$s: give up one %2$s to cancel an attack"), subject, object);
    case SORTIE_VERB_ENGAGE:
      /* Translators: a pilot and an enemy aircraft. */
      return g_strdup_printf (question->kind == SORTIE_QUESTION_INTERCEPT ? _ ("%1$s: face %2$s")
                                                                          : _ ("%1$s: engage %2$s"),
                              subject, object);
    case SORTIE_VERB_DIVE:
      return g_strdup_printf (_ ("%s: dive to Low"), subject);
    case SORTIE_VERB_MANEUVER:
      /* Translators: a pilot and a maneuver. */
      return g_strdup_printf (_ ("%1$s: fly %2$s"), subject, object);
    case SORTIE_VERB_SHOOT:
      return describe_guns (question, action, object);
    case SORTIE_VERB_BOMB:
      return describe_weapons (game, question, action, object);
    case SORTIE_VERB_STRIKE:
      /* Translators: a pilot and a target. */
      return g_strdup_printf (_ ("%1$s: make a kamikaze attack on %2$s"), subject, object);
    case SORTIE_VERB_HOLD:
      return g_strdup_printf (_ ("%s: hold fire"), subject);
    case SORTIE_VERB_JETTISON:
      /* Translators: a pilot and a weapon. */
      return g_strdup_printf (_ ("%1$s: jettison one %2$s"), subject, object);
    case SORTIE_VERB_HEAD_HOME:
      return g_strdup (_ ("Head home without trying for Overkill"));
    case SORTIE_VERB_ADD:
      return g_strdup_printf (_ ("Add one %s to the attack"), subject);
    case SORTIE_VERB_WITHHOLD:
      return g_strdup_printf (_ ("Keep one %s back"), subject);
    case SORTIE_VERB_ROLL:
      return g_strdup (_ ("Roll one die"));
    case SORTIE_VERB_STRAIN:
      return g_strdup (_ ("Press the attack for +1 this turn (+1 stress)"));
    case SORTIE_VERB_AGGRESSION:
      return g_strdup (_ ("Use Aggression for a second die (+1 stress)"));
    case SORTIE_VERB_SPIRIT:
      return g_strdup (question->kind == SORTIE_QUESTION_CANCEL
                           ? _ ("Use Samurai Spirit to cancel the result")
                           : _ ("Use Samurai Spirit for a sure 10"));
    case SORTIE_VERB_RESOLVE:
      return g_strdup_printf (_ ("Let %s attack next"), subject);
    case SORTIE_VERB_MOVE:
      /* Translators: a pilot and an area. */
      return g_strdup_printf (_ ("%1$s: fly to the %2$s"), subject, object);
    case SORTIE_VERB_BREAK_OFF:
      return g_strdup_printf (_ ("%s: break off the dogfight"), subject);
    default:
      return NULL;
    }
}

static char *
describe_recruit (const SortieAction *action, const char *pilot, const char *rank)
{
  const SortiePilotCard *card = sortie_ref_get_card (action->subject, &sortie_pilot_cards);

  if (card != NULL && !sortie_pilot_card_is_regular (card))
    return g_strdup_printf (
        /* Translators: a pilot, his aircraft, Ace or Trainee, and the rank whose place he takes. */
        _ ("Recruit %1$s, %2$s, as %3$s in place of: %4$s"), pilot,
        sortie_phrase_name_card (card->aircraft),
        sortie_phrase_name_word (&sortie_ranks, sortie_pilot_card_get_rank (card, 0)), rank);

  /* Translators: a pilot, his aircraft and his rank. */
  return g_strdup_printf (_ ("Recruit %1$s, %2$s, as %3$s"), pilot,
                          sortie_phrase_name_card (card != NULL ? card->aircraft : NULL), rank);
}

static char *
describe_at_base (const SortieQuestion *question, const SortieAction *action)
{
  /* An ace's reward names no pilot of its own. */
  const char *subject =
      sortie_report_name (action->subject.term != NULL ? action->subject : question->subject);
  const char *object = sortie_report_name (action->object);
  gboolean sake = sortie_phrase_read_word (action->subject, &sortie_stocks) == SORTIE_STOCK_SAKE;

  switch (action->verb)
    {
    case SORTIE_VERB_RECRUIT:
      return describe_recruit (action, subject, object);
    case SORTIE_VERB_EXCHANGE:
      /* Translators: %1$s is a pilot, %2$s an ace. */
      return g_strdup_printf (_ ("Replace %1$s with %2$s"), object, subject);
    case SORTIE_VERB_CALL_UP:
      /* Translators: %s is a type of aircraft. */
      return g_strdup_printf (_ ("Call up a trainee: %s"), subject);
    case SORTIE_VERB_DISMISS:
      return g_strdup_printf (_ ("Dismiss %s"), subject);
    case SORTIE_VERB_TRAIN:
      /* Translators: a pilot and a skill. */
      return g_strdup_printf (_ ("%1$s: learn %2$s"), subject, object);
    case SORTIE_VERB_UNTRAIN:
      /* Translators: a pilot and a skill. */
      return g_strdup_printf (_ ("%1$s: unlearn %2$s"), subject, object);
    case SORTIE_VERB_PROMOTE:
      return g_strdup_printf (_ ("Promote %s"), subject);
    case SORTIE_VERB_DEMOTE:
      return g_strdup_printf (_ ("Take back %s’s promotion"), subject);
    case SORTIE_VERB_BUY:
      return g_strdup (sake ? _ ("Buy sake") : _ ("Hire a maintenance crew"));
    case SORTIE_VERB_SELL:
      return g_strdup (sake ? _ ("Return one sake") : _ ("Release a hired crew"));
    case SORTIE_VERB_FLY:
      return g_strdup_printf (_ ("Fly the mission: %s"), subject);
    case SORTIE_VERB_DRAW:
      return g_strdup (_ ("Draw a target"));
    case SORTIE_VERB_RECON_PRIORITY:
      return g_strdup (_ ("Draw an extra target with Recon Priority"));
    case SORTIE_VERB_DOWN_TIME:
      return g_strdup (_ ("Take down time: fly no mission today"));
    case SORTIE_VERB_ASSIGN:
      return g_strdup_printf (_ ("%s: join the flight"), subject);
    case SORTIE_VERB_UNASSIGN:
      return g_strdup_printf (_ ("%s: stay on the ground"), subject);
    case SORTIE_VERB_LOAD:
      /* Translators: a pilot and a weapon. */
      return g_strdup_printf (_ ("%1$s: load one %2$s"), subject, object);
    case SORTIE_VERB_UNLOAD:
      /* Translators: a pilot and a weapon. */
      return g_strdup_printf (_ ("%1$s: unload one %2$s"), subject, object);
    case SORTIE_VERB_KAMIKAZE:
      return g_strdup_printf (_ ("%s: fly as a kamikaze"), subject);
    case SORTIE_VERB_SPARE:
      return g_strdup_printf (_ ("%s: do not fly as a kamikaze"), subject);
    case SORTIE_VERB_RIDE:
      /* Translators: two pilots. */
      return g_strdup_printf (_ ("%1$s: fly the piloted bomb that %2$s carries"), subject, object);
    case SORTIE_VERB_STEADY:
      return g_strdup_printf (_ ("%s: use Samurai Spirit to be Okay for this mission"), subject);
    case SORTIE_VERB_RESTORE_SPIRIT:
      return g_strdup (_ ("Restore the squadron’s Samurai Spirit"));
    case SORTIE_VERB_ADVANCE:
      /* Translators: %s is Recon or Intel. */
      return g_strdup_printf (_ ("Advance the %s track"), subject);
    case SORTIE_VERB_REST:
      return g_strdup (_ ("Send the squadron on Priority R&R"));
    case SORTIE_VERB_SAKE:
      return g_strdup (_ ("Share one sake"));
    case SORTIE_VERB_SHARPEN_AIR:
      return g_strdup_printf (_ ("%s: gain +1 air to air"), subject);
    case SORTIE_VERB_SHARPEN_GROUND:
      return g_strdup_printf (_ ("%s: gain +1 air to ground"), subject);
    case SORTIE_VERB_SERVICE:
      return g_strdup_printf (_ ("%s: clear one Maintenance Needed (half a shift)"), subject);
    case SORTIE_VERB_PATCH:
      return g_strdup_printf (_ ("%s: repair Minor Damage (1 crew)"), subject);
    case SORTIE_VERB_PREPARE:
      return g_strdup_printf (_ ("%s: prepare the new aircraft (1 crew)"), subject);
    case SORTIE_VERB_REDUCE:
      return g_strdup_printf (_ ("%s: reduce Damaged to Minor Damage (1 crew)"), subject);
    case SORTIE_VERB_OVERHAUL:
      return g_strdup_printf (_ ("%s: repair Damaged fully (2 crews)"), subject);
    case SORTIE_VERB_PULL_RANK:
      /* Translators: two pilots. */
      return g_strdup_printf (_ ("%1$s: swap aircraft with %2$s"), subject, object);
    case SORTIE_VERB_PUSH:
      return g_strdup_printf (_ ("Push a crew to work on %s’s aircraft"), subject);
    default:
      return NULL;
    }
}

char *
sortie_report_action (const SortieGame *game,
                      const SortieQuestion *question,
                      const SortieAction *action)
{
  if (sortie_phrase_is_mustangs (game->rules))
    return sortie_phrase_mustangs_action (question, action);

  char *label = sortie_phrase_is_fulcrum (game)
                    ? sortie_phrase_fulcrum_action (game, question, action)
                    : sortie_phrase_duel_action (game, question, action);

  if (label == NULL)
    label = describe_at_base (question, action);
  if (label == NULL)
    label = describe_in_flight (game, question, action);

  /* The buttons of the remaining verbs say it all. */
  return label != NULL ? sortie_phrase_add_cost (label, action)
                       : sortie_report_action_briefly (game, question, action);
}
