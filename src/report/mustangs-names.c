/* What the things of Mustangs are called in a sentence. */
#include "report/mustangs.h"
#include "report/personas.h"
#include "report/succession.h"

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
  const char *pilot = sortie_persona_of (ref).name;

  if (pilot != NULL && sortie_ref_is (ref, &mustangs_fighter_cards))
    /* Translators: a pilot's name, his type of aircraft, and its number. */
    return g_strdup_printf (_ ("%1$s (%2$s no. %3$d)"), pilot, sortie_report_name (ref),
                            ref.number);

  return pilot != NULL ? g_strdup (pilot) : sortie_report_number (ref);
}

char *
sortie_report_number (SortieRef ref)
{
  if (sortie_ref_is (ref, &mustangs_fighter_cards) && ref.number > 0)
    /* Translators: a type of aircraft, and the number that tells it from the others. */
    return g_strdup_printf (_ ("%1$s no. %2$d"), sortie_report_name (ref), ref.number);
  if (sortie_ref_is (ref, &mustangs_pilots))
    return g_strdup_printf (sortie_ref_get_value (ref) == MUSTANGS_ALLIES ? _ ("Allied pilot %d")
                                                                          : _ ("Axis pilot %d"),
                            sortie_succession_get_line (ref).number);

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
