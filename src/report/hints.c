/* The rule behind each question. */
#include "leader/options.h"
#include "report/cards.h"
#include "report/duel.h"
#include "report/fulcrum.h"
#include "report/mustangs.h"

static const char *
hint_attack (const SortieGame *game, const SortieQuestion *question)
{
  if (sortie_campaign_of (game)->mission->destroyed)
    return _ (
        "The target is destroyed. Head home now, or stay under fire and add hits for Overkill.");
  if (sortie_question_find_verb (question, SORTIE_VERB_STRIKE) != NULL)
    return _ ("A kamikaze who has dived must strike this turn. Hit or miss, he does not return.");
  if (sortie_question_find_verb (question, SORTIE_VERB_MANEUVER) != NULL)
    return _ ("An engaged pilot flies a maneuver, then fires if he is Neutral or better. Weight "
              "carried hampers both rolls.");
  if (sortie_phrase_is_fast_step (question))
    return _ ("Fast pilots attack before the enemy, each at one thing. A Slow pilot can spend 1 "
              "awareness on an extra attack now.");

  return _ ("Slow pilots attack after the enemy, each at one thing. A Fast pilot can spend 1 "
            "awareness on an extra attack now.");
}

static const char *
hint_boost (const SortieQuestion *question)
{
  gboolean aggression = sortie_question_find_verb (question, SORTIE_VERB_AGGRESSION) != NULL;
  gboolean spirit = sortie_question_find_verb (question, SORTIE_VERB_SPIRIT) != NULL;

  if (sortie_ref_equal (question->roll.kind, SORTIE_ROLL (BANDIT_MANEUVER)))
    return _ ("For 1 stress, Aggression makes the bandit take the lower of two dice, less the "
              "pilot’s rating.");
  if (!aggression && !spirit)
    return sortie_report_explain (SORTIE_OPTION (HIGH_STRESS));
  if (aggression && spirit)
    return _ ("For 1 stress, Aggression takes the better of two dice and adds the pilot’s rating. "
              "Samurai Spirit makes the die a 10.");
  if (spirit)
    return _ ("Samurai Spirit makes the die a 10. It comes back only when a target with its mark "
              "is destroyed.");

  return _ ("For 1 stress, Aggression takes the better of two dice and adds the pilot’s rating.");
}

/* NULL unless the damage that the victim already has makes a hit worse. */
static const char *
warn_of_damage (const SortieGame *game, const SortieQuestion *question)
{
  if (question->kind != SORTIE_QUESTION_SUPPRESS && question->kind != SORTIE_QUESTION_EVADE
      && question->kind != SORTIE_QUESTION_CANCEL)
    return NULL;

  const SortiePilot *victim =
      sortie_campaign_find_pilot (sortie_campaign_of (game), question->subject);

  if (victim == NULL)
    return NULL;

  gboolean minor_counts = victim->minor_damage && !victim->flight.kamikaze;

  if (victim->damaged)
    return minor_counts ? _ ("Even Minor Damage would destroy this aircraft.")
                        : _ ("A second Damaged would destroy this aircraft.");

  return minor_counts ? _ ("A second Minor Damage would make this aircraft Damaged.") : NULL;
}

static char *
hint_pick (const SortieQuestion *question)
{
  int kind = sortie_phrase_read_word (question->object, &sortie_effect_kinds);
  SortieEffect effect = { .kind = kind, .amount = question->amount, .who = SORTIE_WHO_CHOSEN };

  g_return_val_if_fail (kind >= 0, NULL);

  return sortie_report_effect (&effect, SORTIE_LIST_OVER_TARGET);
}

static char *
hint_target (const SortieQuestion *question)
{
  if (question->amount == 0)
    return g_strdup (_ ("Destroying a target earns its victory points. Down time rests the pilots, "
                        "but costs the day and a space of Recon and Intel."));

  return g_strdup_printf (ngettext ("You may draw %d more target for free. Beware: one marked "
                                    "Scramble must be flown at once.",
                                    "You may draw %d more targets for free. Beware: one marked "
                                    "Scramble must be flown at once.",
                                    question->amount),
                          question->amount);
}

static char *
find_hint (const SortieGame *game, const SortieQuestion *question)
{
  switch (question->kind)
    {
    case SORTIE_QUESTION_SQUADRON:
      return g_strdup (
          _ ("Fill each rank’s places, with fighters to escort and bombers to destroy targets. "
             "Better aircraft cost Special Option points (SO); poorer ones earn some."));
    case SORTIE_QUESTION_OUTFIT:
      return g_strdup (
          _ ("Skills, promotions, crews and sake are for sale only now. Your Special Option points "
             "(SO) must last the campaign: an event’s bill that you cannot pay ends it."));
    case SORTIE_QUESTION_TARGET:
      return hint_target (question);
    case SORTIE_QUESTION_SECONDARY:
      return g_strdup (
          _ ("A target marked Secondary can be attacked too, but no pilot flies twice in a day."));
    case SORTIE_QUESTION_FLIGHT:
      return g_strdup (
          _ ("An aircraft with bombs or a torpedo is a bomber, and each weight point is −1 in a "
             "dogfight. Fighters without them are escorts, and keep bandits off the bombers."));
    case SORTIE_QUESTION_ABORT:
      return g_strdup (_ ("This is the last chance to turn back. A pilot who does earns no "
                          "experience, and still takes the mission’s stress."));
    case SORTIE_QUESTION_PLACE:
      return g_strdup (
          _ ("Start in any outer area, High or Low. Only a dive changes altitude later. Most "
             "weapons are released from Low, where more guns can reach you."));
    case SORTIE_QUESTION_REMOVE_ENEMY:
      return g_strdup (_ ("The enemy is weaker than expected. What you remove leaves the display, "
                          "and is nobody’s victory."));
    case SORTIE_QUESTION_PICK_PILOT:
      return hint_pick (question);
    case SORTIE_QUESTION_FEND_OFF:
      return g_strdup (_ ("Each weapon that you give up cancels one attack. The rest fall on "
                          "aircraft at random, which may evade."));
    case SORTIE_QUESTION_ENGAGE:
      return g_strdup (_ ("An escort can tie down one enemy aircraft in its area, starting from "
                          "Neutral. Bandits left free go for your bombers."));
    case SORTIE_QUESTION_INTERCEPT:
      return g_strdup (
          _ ("Choose which bomber the bandit engages. After its pass the two break apart."));
    case SORTIE_QUESTION_DIVE:
      return g_strdup (_ ("Bombs dropped in the turn of a dive get +1, but the aircraft stays Low "
                          "afterward. A kamikaze who dives must strike."));
    case SORTIE_QUESTION_ATTACK:
      return g_strdup (hint_attack (game, question));
    case SORTIE_QUESTION_SALVO:
      return g_strdup (_ ("Each weapon rolls its own die and is spent, hit or miss. One hit "
                          "destroys a site; extra hits are wasted."));
    case SORTIE_QUESTION_BOOST:
      return g_strdup (hint_boost (question));
    case SORTIE_QUESTION_ENEMY_ORDER:
      return g_strdup (
          _ ("Each site and bandit in reach attacks once. You choose only the order."));
    case SORTIE_QUESTION_SUPPRESS:
      return g_strdup (
          _ ("One unengaged pilot may fire first, for 1 stress. A hit cancels the attack but does "
             "no harm; after a miss he cannot try again this turn."));
    case SORTIE_QUESTION_EVADE:
      return g_strdup (_ ("Evading makes the enemy roll two dice and take the lower."));
    case SORTIE_QUESTION_CANCEL:
      return g_strdup (_ ("Samurai Spirit cancels this result entirely. It comes back only "
                          "when a target with its mark is destroyed."));
    case SORTIE_QUESTION_MOVE:
      return g_strdup (_ ("Each aircraft may fly to a neighboring area. Moving ends a dogfight, "
                          "unless the bandit has the better position: then it follows."));
    case SORTIE_QUESTION_BONUS_PILOT:
      return g_strdup (_ ("This target earns you a new pilot, ready to fly. Some targets make you "
                          "choose between him and the squadron’s Samurai Spirit."));
    case SORTIE_QUESTION_PHOTO:
      return g_strdup (_ ("Advance one track. Recon lets you draw more targets each day; Intel "
                          "thins out their defenses."));
    case SORTIE_QUESTION_REST:
      return g_strdup (_ ("Priority R&R takes 2 stress plus his Cool off every pilot, once after a "
                          "mission. Each sake takes 2 off everyone."));
    case SORTIE_QUESTION_ACE:
      return g_strdup (_ ("Five victories make an ace, and ten earn a second reward. An ace who "
                          "survives the campaign is worth 1 victory point."));
    case SORTIE_QUESTION_LEADERSHIP:
      return g_strdup_printf (
          ngettext ("The ace has %d experience point to give. The pilot whom you pick gains 1.",
                    "The ace has %d experience points to give. The pilot whom you pick gains 1.",
                    question->amount),
          question->amount);
    case SORTIE_QUESTION_EXCHANGE:
      return g_strdup (_ ("An ace can replace an Average pilot who flies the same aircraft."));
    case SORTIE_QUESTION_TRAINEE:
      return g_strdup (
          _ ("No reinforcements are left. Pick an aircraft, and a trainee is drawn for it."));
    case SORTIE_QUESTION_REINFORCE:
      return g_strdup_printf (ngettext ("%d reinforcement is left to replace a lost pilot. A crew "
                                        "must spend a shift on his aircraft before he can fly.",
                                        "%d reinforcements are left to replace lost pilots. A crew "
                                        "must spend a shift on each aircraft before it can fly.",
                                        question->amount),
                              question->amount);
    case SORTIE_QUESTION_REPAIR:
      return g_strdup (
          _ ("One shift clears 2 Maintenance Needed or 1 Minor Damage, cuts Damaged to Minor, or "
             "readies a reinforcement. Whatever is left risks a fault at takeoff."));
    case SORTIE_QUESTION_PULL_RANK:
      return g_strdup (sortie_report_explain (SORTIE_OPTION (PULLING_RANK)));
    case SORTIE_QUESTION_PUSH:
      return g_strdup (_ ("A pushed crew may manage an extra shift on one aircraft, but will "
                          "probably be too tired to work tomorrow night."));
    default:
      g_return_val_if_reached (NULL);
    }
}

char *
sortie_report_hint (const SortieGame *game, const SortieQuestion *question)
{
  if (sortie_phrase_is_mustangs (game->rules))
    return sortie_phrase_mustangs_hint (question);

  const char *warning = warn_of_damage (game, question);
  g_autofree char *text = sortie_phrase_is_fulcrum (game)
                              ? sortie_phrase_fulcrum_hint (game, question)
                              : sortie_phrase_duel_hint (game, question);

  if (text == NULL)
    text = find_hint (game, question);

  return warning != NULL ? g_strconcat (warning, sortie_phrase_get_space (), text, NULL)
                         : g_steal_pointer (&text);
}
