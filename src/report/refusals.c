/* Why an action is not allowed. */
#include "report/duel.h"
#include "report/fulcrum.h"
#include "report/mustangs.h"

static char *
refuse_range (const SortieAction *action)
{
  const SortieWeaponCard *weapon = sortie_ref_get_card (action->detail, &sortie_weapon_cards);
  const char *name = sortie_report_name (action->detail);

  if (weapon == NULL)
    return g_strdup (_ ("Out of range: guns reach only the aircraft’s own area"));

  if (action->amount < weapon->min_range)
    return g_strdup_printf (
        /* Translators: a weapon and a distance. */
        ngettext ("Too close: the %1$s must be launched from at least %2$d area away",
                  "Too close: the %1$s must be launched from at least %2$d areas away",
                  weapon->min_range),
        name, weapon->min_range);

  return g_strdup_printf (
      /* Translators: a weapon, its range, and the distance to what it is aimed at. */
      ngettext ("Out of range: the %1$s reaches %2$d area, and this is %3$d away",
                "Out of range: the %1$s reaches %2$d areas, and this is %3$d away", weapon->range),
      name, weapon->range, action->amount);
}

static char *
refuse_altitude (const SortieAction *action)
{
  SortieRef named =
      sortie_ref_is (action->object, &sortie_weapon_cards) ? action->object : action->detail;
  const SortieWeaponCard *weapon = sortie_ref_get_card (named, &sortie_weapon_cards);
  const SortieBomberCard *bomber = sortie_ref_get_card (action->object, &sortie_bomber_cards);

  if (weapon != NULL)
    return g_strdup_printf (sortie_flags_have (weapon->altitudes, SORTIE_ALTITUDE_LOW)
                                ? _ ("Too high: the %s must be released from Low")
                                : _ ("Too low: the %s must be released from High"),
                            sortie_report_name (named));

  if (bomber != NULL)
    return g_strdup_printf (bomber->altitude == SORTIE_ALTITUDE_LOW
                                ? _ ("Too high: the %s flies Low")
                                : _ ("Too low: the %s flies High"),
                            sortie_report_name (action->object));

  return g_strdup (_ ("Too high: strafing is done from Low"));
}

static char *
refuse_weight (const SortieAction *action, const char *pilot)
{
  const SortieWeaponCard *weapon = sortie_ref_get_card (action->object, &sortie_weapon_cards);

  if (weapon == NULL)
    return g_strdup_printf (_ ("Unload something first: %s carries a kamikaze’s extra weight"),
                            pilot);

  /* Translators: a weapon, its weight, a pilot, and the weight that he can still carry. */
  return g_strdup_printf (_ ("Too heavy: the %1$s weighs %2$d, and %3$s has room for %4$d"),
                          sortie_report_name (action->object), weapon->weight, pilot,
                          action->amount);
}

static char *
refuse_bomber (const SortieQuestion *question, const char *pilot)
{
  if (question->kind == SORTIE_QUESTION_SUPPRESS)
    return g_strdup_printf (_ ("%s flies as a bomber, and cannot suppress a site with guns"),
                            pilot);

  return g_strdup_printf (_ ("%s flies as a bomber, and only escorts can start a dogfight"), pilot);
}

static char *
refuse_debt (int debt)
{
  return g_strdup_printf (
      ngettext ("These aircraft cost %d Special Option point more than you have",
                "These aircraft cost %d Special Option points more than you have", debt),
      debt);
}

static char *
refuse_speed (const SortieQuestion *question, const char *pilot)
{
  return g_strdup_printf (
      sortie_phrase_is_fast_step (question)
          ? _ ("%s attacks with the Slow pilots, and cannot use awareness to attack now")
          : _ ("%s attacks with the Fast pilots, and cannot use awareness to attack now"),
      pilot);
}

static char *
refuse_in_flight (const SortieQuestion *question, const SortieAction *action)
{
  const char *subject = sortie_report_name (action->subject);
  const char *object = sortie_report_name (action->object);

  switch (action->refusal)
    {
    case SORTIE_REASON_ALREADY_ACTED:
      return g_strdup_printf (_ ("%s has no attack left in this step"), subject);
    case SORTIE_REASON_WRONG_SPEED:
      return refuse_speed (question, subject);
    case SORTIE_REASON_ALREADY_MOVED:
      return g_strdup_printf (_ ("%s has already moved this turn"), subject);
    case SORTIE_REASON_OUT_OF_RANGE:
      return refuse_range (action);
    case SORTIE_REASON_WRONG_ALTITUDE:
      return refuse_altitude (action);
    case SORTIE_REASON_NOT_NAVAL:
      return g_strdup (_ ("Torpedoes work only against naval targets and their sites"));
    case SORTIE_REASON_DEFENSIVE_GUNS:
      return g_strdup_printf (_ ("%s’s guns are for defense only"), subject);
    case SORTIE_REASON_IS_BOMBER:
      return refuse_bomber (question, subject);
    case SORTIE_REASON_IS_KAMIKAZE:
      return g_strdup_printf (_ ("%s is a kamikaze, and makes no other attack"),
                              action->verb == SORTIE_VERB_RIDE ? object : subject);
    case SORTIE_REASON_IS_ENGAGED:
      return g_strdup_printf (_ ("%s is busy in a dogfight"), subject);
    case SORTIE_REASON_ENEMY_ENGAGED:
      return g_strdup_printf (_ ("The %s is already in a dogfight"), object);
    case SORTIE_REASON_BANDITS_FIRST:
      return g_strdup (_ ("Every bandit in the area must be engaged before a bomber can be"));
    case SORTIE_REASON_ENGAGED_FIRST:
      return g_strdup (_ ("Pilots in dogfights act before spare escorts"));
    case SORTIE_REASON_NEEDS_POSITION:
      return g_strdup_printf (_ ("%s must be Neutral or better for this"), subject);
    case SORTIE_REASON_CRIPPLED:
      return g_strdup (_ ("A Damaged or Unfit pilot can fly only the basic maneuver"));
    case SORTIE_REASON_NOT_DIVING:
      return g_strdup_printf (_ ("%s must dive from High in the turn of his strike"), subject);
    case SORTIE_REASON_MUST_STRIKE:
      return g_strdup (_ ("A kamikaze who has dived must strike"));
    case SORTIE_REASON_NOT_IN_CENTER:
      return g_strdup (_ ("A kamikaze dives only in the center"));
    case SORTIE_REASON_NOTHING_TO_BOMB:
      return g_strdup (_ ("A dive needs a bomb, and the target or a site within its reach"));
    case SORTIE_REASON_OBJECTIVE:
      return g_strdup (_ ("An objective has to be destroyed in combat"));
    case SORTIE_REASON_UNTOUCHABLE:
      return g_strdup (_ ("This is not attacked: end a turn in its area at the right altitude"));
    case SORTIE_REASON_FAILED_THIS_TURN:
      return g_strdup_printf (_ ("%s has already failed to suppress this turn"), subject);
    case SORTIE_REASON_BOMBERS_COVER_BOMBERS:
      return g_strdup (_ ("A bomber suppresses bandits only for another bomber, and a gunner or "
                          "turret only for another such aircraft"));
    case SORTIE_REASON_FLYING_OUT:
      return g_strdup (_ ("The attack on the target is over"));
    default:
      g_return_val_if_reached (NULL);
    }
}

static char *
refuse (const SortieGame *game, const SortieQuestion *question, const SortieAction *action)
{
  const char *subject = sortie_report_name (action->subject);
  const char *object = sortie_report_name (action->object);
  int so = sortie_campaign_of (game)->so;
  int amount = action->amount;

  switch (action->refusal)
    {
    case SORTIE_REASON_NONE:
      return g_strdup (_ ("This is allowed"));
    case SORTIE_REASON_TOO_DEAR:
      return g_strdup_printf (
          ngettext ("It costs %1$d Special Option point, and you have %2$d",
                    "It costs %1$d Special Option points, and you have %2$d", amount),
          amount, question->kind == SORTIE_QUESTION_PLOY ? question->amount : so);
    case SORTIE_REASON_IN_DEBT:
      return refuse_debt (amount);
    case SORTIE_REASON_RANK_FULL:
      /* Translators: %s is a rank. */
      return g_strdup_printf (_ ("Every place for %s pilots is taken"), object);
    case SORTIE_REASON_SQUADRON_SHORT:
      return g_strdup_printf (ngettext ("The squadron needs %d more pilot",
                                        "The squadron needs %d more pilots", amount),
                              amount);
    case SORTIE_REASON_SKILLS_FULL:
      return g_strdup_printf (_ ("%s has all the skills that he can take"), subject);
    case SORTIE_REASON_TOP_RANK:
      return g_strdup_printf (_ ("%s already has the highest rank"), subject);
    case SORTIE_REASON_STOCK_FULL:
      return g_strdup (_ ("The base has no room for more"));
    case SORTIE_REASON_QUOTA_DRAWN:
      return g_strdup (_ ("You have drawn all the targets that Recon allows today"));
    case SORTIE_REASON_QUOTA_NOT_DRAWN:
      return g_strdup (_ ("Draw today’s free targets first"));
    case SORTIE_REASON_DECK_EMPTY:
      return g_strdup (_ ("No targets are left to draw"));
    case SORTIE_REASON_TABLE_FULL:
      return g_strdup (_ ("There is no room for another target"));
    case SORTIE_REASON_SCRAMBLED:
      return g_strdup (_ ("A Scramble target must be flown at once"));
    case SORTIE_REASON_FLIGHT_FULL:
      return g_strdup_printf (ngettext ("This mission takes at most %d aircraft",
                                        "This mission takes at most %d aircraft", amount),
                              amount);
    case SORTIE_REASON_FLIGHT_EMPTY:
      return g_strdup (_ ("Assign at least one pilot"));
    case SORTIE_REASON_UNFIT:
      return g_strdup_printf (_ ("%s is Unfit: he has too much stress"), subject);
    case SORTIE_REASON_FLOWN_TODAY:
      return g_strdup_printf (_ ("%s has already flown today"), subject);
    case SORTIE_REASON_UNPREPARED:
      return g_strdup_printf (_ ("A crew must first prepare %s’s aircraft"), subject);
    case SORTIE_REASON_TOO_HEAVY:
      return refuse_weight (action, subject);
    case SORTIE_REASON_NONE_LEFT:
      return g_strdup_printf (_ ("The base has no more of this weapon: %s"), object);
    case SORTIE_REASON_NO_HITS_RATING:
      return g_strdup (_ ("This target takes no hits: destroy its objectives instead"));
    case SORTIE_REASON_HAS_RIDER:
      return g_strdup (_ ("One of your pilots is aboard the piloted bomb"));
    case SORTIE_REASON_NO_CREW:
      return g_strdup_printf (ngettext ("This takes %1$d crew, and you have %2$d free",
                                        "This takes %1$d crews, and you have %2$d free", amount),
                              amount, question->amount);
    case SORTIE_REASON_TOO_BATTERED:
      return g_strdup (_ ("An aircraft that is Damaged and has Minor Damage cannot be swapped"));
    case SORTIE_REASON_HAS_MINOR_DAMAGE:
      return g_strdup_printf (
          _ ("Repair %s’s Minor Damage first: two of them would make Damaged again"), subject);
    default:
      return refuse_in_flight (question, action);
    }
}

char *
sortie_report_refusal (const SortieGame *game,
                       const SortieQuestion *question,
                       const SortieAction *action)
{
  if (sortie_phrase_is_mustangs (game->rules))
    return sortie_phrase_mustangs_refusal (action);

  char *text = sortie_phrase_is_fulcrum (game)
                   ? sortie_phrase_fulcrum_refusal (game, question, action)
                   : sortie_phrase_duel_refusal (action);

  return text != NULL ? text : refuse (game, question, action);
}
