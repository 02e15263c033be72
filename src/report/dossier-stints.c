/* One pilot's mission, as a paragraph. */
#include "report/dossier.h"
#include "report/mustangs.h"

static void
add (GString *text, char *sentence)
{
  sortie_phrase_append (text, sortie_phrase_get_space (), sentence);
}

static void
say (GString *text, const char *sentence)
{
  add (text, g_strdup (sentence));
}

static char *
name_enemy (SortieRef enemy)
{
  return sortie_ref_is (enemy, &mustangs_fighter_cards) || sortie_ref_is (enemy, &mustangs_pilots)
             ? sortie_report_numbered_name (enemy)
             : sortie_phrase_introduce (enemy);
}

/* How many missions he had flown before this one, and how many aircraft he had shot down. */
static void
count_earlier (const SortieStint *stint, int *n_missions, int *n_victims)
{
  const GArray *milestones = stint->career->milestones;

  *n_missions = *n_victims = 0;

  for (guint i = 0; i < milestones->len; i++)
    {
      const SortieStint *other = g_array_index (milestones, SortieMilestone, i).stint;

      if (other != NULL && other->mission->number < stint->mission->number)
        {
          *n_missions += other->mission->took_off;
          *n_victims += (int)other->victims->len;
        }
    }
}

static void
tell_victims (GString *text, const SortieStint *stint, gboolean is_first)
{
  g_autoptr (GString) names = g_string_new (NULL);
  guint count = stint->victims->len;

  for (guint i = 0; i < count; i++)
    sortie_phrase_append (names, sortie_phrase_get_comma (),
                          name_enemy (g_array_index (stint->victims, SortieRef, i)));

  if (count == 1 && is_first && stint->mission->day > 0)
    /* Translators: %s is the aircraft, such as “Veteran F4F”. */
    add (text, g_strdup_printf (_ ("He made his first kill of the campaign (%s)."), names->str));
  else if (count == 1)
    /* Translators: %s is the aircraft, such as “Veteran F4F”. */
    add (text, g_strdup_printf (_ ("He shot down an enemy aircraft (%s)."), names->str));
  if (count > 1)
    /* Translators: %2$s is a list of the aircraft. */
    add (text, g_strdup_printf (ngettext ("He shot down %1$u enemy aircraft (%2$s).",
                                          "He shot down %1$u enemy aircraft (%2$s).", count),
                                count, names->str));
}

static void
tell_strike (GString *text, const SortieStint *stint)
{
  if (stint->sites > 0)
    add (text, g_strdup_printf (
                   ngettext ("He knocked out %d site.", "He knocked out %d sites.", stint->sites),
                   stint->sites));
  if (stint->covers > 0)
    add (text,
         g_strdup_printf (ngettext ("His covering fire broke up %d enemy attack.",
                                    "His covering fire broke up %d enemy attacks.", stint->covers),
                          stint->covers));
  if (stint->escorts > 0)
    add (text, g_strdup_printf (ngettext ("He took %d intruder under escort.",
                                          "He took %d intruders under escort.", stint->escorts),
                                stint->escorts));

  if (stint->hits > 0 && stint->destroyed_target)
    add (text,
         g_strdup_printf (ngettext ("He scored %d hit, and finished off the target.",
                                    "He scored %d hits, and finished off the target.", stint->hits),
                          stint->hits));
  else if (stint->hits > 0)
    add (text, g_strdup_printf (ngettext ("He scored %d hit on the target.",
                                          "He scored %d hits on the target.", stint->hits),
                                stint->hits));
  else if (stint->destroyed_target)
    say (text, _ ("His was the blow that decided the mission."));
}

static void
tell_fall (GString *text, const SortieStint *stint)
{
  g_autofree char *attacker = name_enemy (stint->attacker);

  if (sortie_ref_equal (stint->attacker, SORTIE_CAUSE (PRE_FLIGHT)))
    say (text, _ ("His aircraft failed him on take-off."));
  else if (sortie_ref_equal (stint->attacker, SORTIE_CAUSE (BLAST)))
    say (text, _ ("He was caught in the blast."));
  else if (stint->attacker.number > 0)
    /* Translators: %s is an enemy, such as “40 mm site” or “Axis pilot 3”. */
    add (text, g_strdup_printf (_ ("He was shot down by enemy fire (%s)."), attacker));
  else if (stint->attacker.term != NULL)
    /* Translators: %s is the title of a card, such as “Engine trouble”. */
    add (text, g_strdup_printf (_ ("His aircraft went down (%s)."), attacker));
  else
    say (text, _ ("His aircraft went down."));

  if (stint->bailed_out)
    say (text, stint->fate == SORTIE_FATE_MISSING
                   ? _ ("He bailed out behind enemy lines, and did not come back.")
                   : _ ("He took to his parachute."));
  else if (stint->fate == SORTIE_FATE_MISSING)
    say (text, _ ("He ejected, and was posted missing."));
  else if (stint->fate == SORTIE_FATE_LOST)
    say (text, _ ("He did not return."));
}

static void
tell_homecoming (GString *text, const SortieStint *stint)
{
  int condition = sortie_phrase_read_word (stint->condition, &sortie_conditions);

  if (stint->damaged)
    say (text, _ ("He brought a damaged aircraft home."));

  if (condition == SORTIE_CONDITION_UNFIT)
    say (text, _ ("The strain left him unfit to fly."));
  else if (condition == SORTIE_CONDITION_SHAKEN)
    say (text, _ ("He landed badly shaken."));
}

/* For a pilot of whom there is nothing else to tell. */
static const char *
tell_quiet_mission (const SortieChronicle *chronicle, const SortieStint *stint, int n_earlier)
{
  /* They take turns, so that a run of such missions does not read like a form. */
  static const char *const successes[] = {
    N_ ("He played his part in a successful mission."),
    N_ ("The mission succeeded, though the glory went to others."),
    N_ ("He shared in the flight’s success."),
  };
  static const char *const failures[G_N_ELEMENTS (successes)] = {
    N_ ("The mission failed, but he came home."),
    N_ ("He came back with nothing to show for it."),
    N_ ("The flight returned with its work undone."),
  };
  SortieRef result = stint->mission->result;
  gsize turn = n_earlier % G_N_ELEMENTS (successes);

  if (result.term == NULL)
    return _ ("The mission is under way.");
  if (sortie_ref_is (result, &mustangs_sides))
    return _ ("The enemy did not come up to fight.");
  if (sortie_chronicle_is_mustangs (chronicle))
    return _ ("He was in the fight, without a victory.");
  if (sortie_career_is_crew (stint->career))
    return sortie_ref_equal (result, SORTIE_OUTCOME (DESTROYED))
               ? _ ("The crew guided the flight to success.")
               : _ ("The crew guided the flight, but the mission failed.");

  return sortie_ref_equal (result, SORTIE_OUTCOME (DESTROYED)) ? _ (successes[turn])
                                                               : _ (failures[turn]);
}

char *
sortie_dossier_tell_stint (const SortieChronicle *chronicle, const SortieStint *stint)
{
  gboolean is_mustangs = sortie_chronicle_is_mustangs (chronicle);
  gboolean is_over = stint->mission->result.term != NULL;
  GString *text = g_string_new (NULL);
  int n_missions, n_victims;

  count_earlier (stint, &n_missions, &n_victims);
  tell_victims (text, stint, n_victims == 0);

  if (!is_mustangs)
    tell_strike (text, stint);
  else if (stint->hits > 0)
    add (text, g_strdup_printf (
                   ngettext ("His guns scored %d hit.", "His guns scored %d hits.", stint->hits),
                   stint->hits));

  if (stint->turned_back)
    say (text, is_mustangs ? _ ("He broke off and made for home.") : _ ("He had to turn back."));

  if (stint->fate == SORTIE_FATE_SACRIFICED)
    say (text, _ ("He gave his life in the attack."));
  else if (stint->shot_down)
    tell_fall (text, stint);
  else if (text->len == 0)
    say (text, tell_quiet_mission (chronicle, stint, n_missions));

  if (is_over && !stint->shot_down && stint->fate == SORTIE_FATE_SERVING)
    tell_homecoming (text, stint);

  if (n_missions == 0 && stint->mission->took_off && is_over && stint->mission->day > 0
      && stint->fate != SORTIE_FATE_SERVING)
    say (text, _ ("It was his first mission with the squadron."));

  return g_string_free (text, FALSE);
}
