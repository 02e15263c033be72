/* What the things of Mustangs are called in a sentence, and what its options mean. */
#include "report/mustangs.h"

/* Translators: each stands inside a sentence, as in “The marker goes to the Allied player.” */
static const char *const seats[] = {
  [MUSTANGS_SEAT_ALLIES] = N_ ("the Allied player"),
  [MUSTANGS_SEAT_AXIS] = N_ ("the Axis player"),
  [MUSTANGS_SEAT_ALLIES_2] = N_ ("the second Allied player"),
  [MUSTANGS_SEAT_AXIS_2] = N_ ("the second Axis player"),
  [MUSTANGS_SEAT_ALLIES_3] = N_ ("the third Allied player"),
  [MUSTANGS_SEAT_AXIS_3] = N_ ("the third Axis player"),
  [MUSTANGS_SEAT_ALLIES_4] = N_ ("the fourth Allied player"),
  [MUSTANGS_SEAT_AXIS_4] = N_ ("the fourth Axis player"),
};

static const char *const options[] = {
  [MUSTANGS_OPTION_AMMUNITION] =
      N_ ("An aircraft can fire only as often as its ammunition allows."),
  [MUSTANGS_OPTION_SPECIFIC_HITS] =
      N_ ("Each hit strikes a part, such as the engine or a wing, and may start a fire. The parts "
          "decide when the aircraft is lost."),
  [MUSTANGS_OPTION_BAILING_OUT] =
      N_ ("A pilot who bails out of a lost aircraft saves his side some of its points."),
  [MUSTANGS_OPTION_POINT_VALUES] = N_ ("Both sides spend the same points on their aircraft."),
  [MUSTANGS_OPTION_PILOT_QUALITY] = N_ ("Pilots range from green to ace. The better ones cost "
                                        "more, shoot straighter and see further."),
  [MUSTANGS_OPTION_VARIANTS] = N_ ("Variants of the standard aircraft may be chosen."),
  [MUSTANGS_OPTION_HEAD_ON] = N_ ("No head-on shot is possible at a combined speed of 8 or more."),
  [MUSTANGS_OPTION_SPOTTING] = N_ (
      "A pilot must spot an enemy before he fires, and gains +4 against one who has not seen him."),
  [MUSTANGS_OPTION_SUN] =
      N_ ("An enemy who dives out of the sun is harder to spot. This brings spotting with it."),
  [MUSTANGS_OPTION_WINGMEN] =
      N_ ("What one pilot of a pair spots, the other sees too. This brings spotting with it."),
  [MUSTANGS_OPTION_BREAKING_CONTACT] =
      N_ ("From the second turn on, an aircraft may try to slip away at the end of a turn."),
  [MUSTANGS_OPTION_MULTI_PLAYER] = N_ ("Up to four players share the aircraft of a side."),
  [MUSTANGS_OPTION_RADIO] = N_ ("Players of one side talk only by short messages, which may not "
                                "get through. This brings several players a side with it."),
  [MUSTANGS_OPTION_LARGER_GAMES] =
      N_ ("A side may have up to eight aircraft, and any number of one type."),
  [MUSTANGS_OPTION_UMPIRE] =
      N_ ("A side does not learn the enemy’s damage, ammunition, tallies or pilots."),
};

const char *
sortie_phrase_mustangs_explain (SortieRef word)
{
  int option = sortie_phrase_read_word (word, &mustangs_options);

  return option >= 0 ? _ (options[option]) : NULL;
}

char *
sortie_phrase_mustangs_mention (SortieRef ref)
{
  if (sortie_ref_is (ref, &mustangs_seats))
    return g_strdup (_ (seats[sortie_ref_get_value (ref)]));
  if (sortie_ref_is (ref, &mustangs_sides))
    /* Translators: each stands inside a sentence, as in “The roll goes to the Allies.” */
    return g_strdup (sortie_ref_get_value (ref) == MUSTANGS_ALLIES ? _ ("the Allies")
                                                                   : _ ("the Axis"));

  return sortie_report_numbered_name (ref);
}

char *
sortie_report_numbered_name (SortieRef ref)
{
  if (sortie_ref_is (ref, &mustangs_fighter_cards) && ref.number > 0)
    /* Translators: a type of aircraft, and the number that tells it from the others. */
    return g_strdup_printf (_ ("%1$s no. %2$d"), sortie_report_name (ref), ref.number);
  if (sortie_ref_is (ref, &mustangs_pilots))
    return g_strdup_printf (sortie_ref_get_value (ref) == MUSTANGS_ALLIES ? _ ("Allied pilot %d")
                                                                          : _ ("Axis pilot %d"),
                            ref.number);

  return g_strdup (sortie_report_name (ref));
}

char *
sortie_report_hex (int q, int r)
{
  /* Translators: the two coordinates of a hex. */
  return g_strdup_printf (C_ ("hex", "(%1$s, %2$s)"), sortie_phrase_figure (q).text,
                          sortie_phrase_figure (r).text);
}

char *
sortie_phrase_mustangs_call (SortieRef call, SortieRef enemy)
{
  g_autofree char *name = sortie_report_numbered_name (enemy);

  switch (sortie_phrase_read_word (call, &mustangs_calls))
    {
    case MUSTANGS_CALL_ATTACK:
      /* Translators: a radio message; %s is an enemy aircraft. */
      return g_strdup_printf (_ ("Attack %s"), name);
    case MUSTANGS_CALL_BEWARE:
      /* Translators: a radio message; %s is an enemy aircraft. */
      return g_strdup_printf (_ ("Beware of %s"), name);
    default:
      return g_strdup (sortie_report_name (call));
    }
}
