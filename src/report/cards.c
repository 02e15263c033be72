/* What is printed on each kind of card, as labeled facts. */
#include "report/cards.h"

#include "report/phrases.h"
#include "zero/charts.h"

static void
clear_fact (gpointer data)
{
  SortieFact *fact = data;

  g_free (fact->label);
  g_free (fact->value);
}

/* Takes over @value. A fact without one is left out. */
static void
take (GArray *facts, const char *label, char *value)
{
  SortieFact fact = { g_strdup (label), value };

  if (*value != '\0')
    g_array_append_val (facts, fact);
  else
    clear_fact (&fact);
}

static void
add_text (GArray *facts, const char *label, const char *text)
{
  take (facts, label, g_strdup (text));
}

static void
add_number (GArray *facts, const char *label, int number)
{
  add_text (facts, label, sortie_phrase_figure (number).text);
}

static void
add_modifier (GArray *facts, const char *label, int number)
{
  add_text (facts, label, sortie_phrase_signed (number).text);
}

static void
add_bonus (GArray *facts, const char *label, int number)
{
  if (number != 0)
    add_modifier (facts, label, number);
}

static void
add_word (GArray *facts, const char *label, const SortieKind *vocabulary, guint value)
{
  add_text (facts, label, sortie_phrase_name_word (vocabulary, (int)value));
}

/* The word as the label, and what it means as the value. */
static void
add_key_term (GArray *facts, const SortieKind *vocabulary, guint value)
{
  SortieRef word = sortie_ref_word (vocabulary, (int)value);
  const char *meaning = sortie_report_explain (word);

  if (meaning != NULL)
    add_text (facts, sortie_report_name (word), meaning);
}

static void
add_key_terms (GArray *facts, const SortieKind *vocabulary, guint flags)
{
  for (int i = 0; i < vocabulary->n_terms; i++)
    if (sortie_flags_have (flags, i))
      add_key_term (facts, vocabulary, i);
}

static void
add_altitudes (GArray *facts, const char *label, guint altitudes)
{
  GString *list = g_string_new (NULL);

  for (int i = 0; i < sortie_altitudes.n_terms; i++)
    if (sortie_flags_have (altitudes, i))
      sortie_phrase_append (list, SORTIE_PHRASE_DOT,
                            g_strdup (sortie_phrase_name_word (&sortie_altitudes, i)));

  take (facts, label, g_string_free (list, FALSE));
}

static void
add_cards (GArray *facts, const char *label, gconstpointer cards, int n_cards)
{
  GString *list = g_string_new (NULL);

  for (int i = 0; i < n_cards; i++)
    sortie_phrase_append (list, sortie_phrase_get_comma (),
                          g_strdup (sortie_phrase_name_card (((const gconstpointer *)cards)[i])));

  take (facts, label, g_string_free (list, FALSE));
}

static void
add_effects (GArray *facts, const SortieCard *card)
{
  for (int list = 0; list < sortie_effect_lists.n_terms; list++)
    {
      const SortieEffects *effects = sortie_card_get_effects (card, list);

      if (effects == NULL || (effects->n_effects == 0 && card->term.kind != &sortie_event_cards))
        continue;

      const char *title = sortie_report_card_text (card, "title", effects->title);
      g_autofree char *text = sortie_report_effects (effects, list);

      take (facts, sortie_phrase_name_word (&sortie_effect_lists, list),
            /* Translators: a title, and sentences on its effects. */
            *title != '\0' ? g_strdup_printf (_ ("“%1$s”. %2$s"), title, text) : g_strdup (text));
    }
}

static void
add_attack_numbers (GArray *facts, const int *numbers, int n_numbers)
{
  take (facts,
        n_numbers == SORTIE_MAX_NUMBERS ? _ ("Stressed · Minor Damage · Damaged · Destroyed")
                                        : _ ("Stressed · Damaged · Destroyed"),
        sortie_report_numbers (numbers, n_numbers));
}

static void
add_price (GArray *facts, const char *label, const int *so, int n_so)
{
  g_autofree char *numbers = sortie_report_numbers (so, n_so);

  if (n_so > 0)
    /* Translators: %s is three prices, such as “2 · 4 · 6”. */
    take (facts, label, g_strdup_printf (_ ("%s SO (short · medium · long)"), numbers));
}

static void
list_site (GArray *facts, gconstpointer card)
{
  const SortieSiteCard *site = card;

  if (site->special != SORTIE_SPECIAL_NONE)
    {
      add_key_term (facts, &sortie_specials, site->special);
      return;
    }

  add_attack_numbers (facts, site->numbers, site->n_numbers);
  add_number (facts, _ ("Range"), site->range);
  add_altitudes (facts, _ ("Reaches"), site->altitudes);
}

static void
list_weapon (GArray *facts, gconstpointer card)
{
  const SortieWeaponCard *weapon = card;

  add_key_term (facts, &sortie_weapon_types, weapon->type);
  add_number (facts, _ ("Weight"), weapon->weight);

  for (int i = 0; i < weapon->n_numbers; i++)
    {
      g_autofree char *label = g_strdup_printf (ngettext ("%d hit on", "%d hits on", i + 1), i + 1);

      if (weapon->numbers[i] != SORTIE_DASH)
        add_number (facts, label, weapon->numbers[i]);
    }

  if (weapon->n_numbers > 0)
    {
      add_number (facts, _ ("Range"), weapon->range);
      add_altitudes (facts, _ ("Released from"), weapon->altitudes);
    }

  if (weapon->min_range > 0)
    add_number (facts, _ ("Minimum range"), weapon->min_range);
  add_bonus (facts, _ ("Against sites and Soft targets"), weapon->soft_bonus);
  if (weapon->price > 0)
    add_number (facts, _ ("Special Option points to load"), weapon->price);
  if (weapon->supply > 0)
    add_number (facts, _ ("Most in one flight"), weapon->supply);
}

static void
list_aircraft (GArray *facts, gconstpointer card)
{
  const SortieAircraftCard *aircraft = card;

  add_word (facts, _ ("Service"), &sortie_services, aircraft->service);
  take (facts, _ ("Years"), g_strdup_printf ("%d–%d", aircraft->first_year, aircraft->last_year));
  add_number (facts, _ ("Guns hit on"), aircraft->guns);
  add_modifier (facts, sortie_report_name (SORTIE_CAUSE (AGILITY)), aircraft->agility);
  add_modifier (facts, sortie_report_name (SORTIE_CAUSE (ROBUSTNESS)), aircraft->robustness);
  add_number (facts, _ ("Weight limit"), aircraft->weight);
  add_cards (facts, _ ("Weapons"), aircraft->weapons, aircraft->n_weapons);
  add_price (facts, _ ("Cost"), aircraft->price, aircraft->n_price);
  add_key_term (facts, &sortie_mounts, aircraft->mount);
  add_key_terms (facts, &sortie_aircraft_traits, aircraft->traits);
}

static char *
describe_stats (SortieCondition condition, const SortieStats *stats)
{
  return g_strdup_printf (
      /* Translators: Okay or Shaken, its most stress, Fast or Slow, and three ratings. */
      _ ("%1$s up to %2$d stress: %3$s, air %4$s, ground %5$s, Aggression %6$s"),
      sortie_phrase_name_word (&sortie_conditions, (int)condition), stats->max_stress,
      stats->fast ? _ ("Fast") : _ ("Slow"), sortie_phrase_signed (stats->air).text,
      sortie_phrase_signed (stats->ground).text, sortie_phrase_figure (stats->aggression).text);
}

static void
list_pilot (GArray *facts, gconstpointer card)
{
  const SortiePilotCard *pilot = card;

  add_text (facts, _ ("Aircraft"), sortie_phrase_name_card (pilot->aircraft));

  for (int rank = 0; rank < pilot->n_levels; rank++)
    {
      const SortieLevel *level = &pilot->levels[rank];
      GString *lines = g_string_new (NULL);

      sortie_phrase_append (lines, "\n", describe_stats (SORTIE_CONDITION_OKAY, &level->okay));
      sortie_phrase_append (lines, "\n", describe_stats (SORTIE_CONDITION_SHAKEN, &level->shaken));
      sortie_phrase_append (lines, "\n",
                            g_strdup_printf (_ ("Cool %1$d, awareness %2$d, Samurai Spirit %3$d"),
                                             level->cool, level->awareness, level->spirit));
      if (rank < SORTIE_RANK_LEGENDARY)
        sortie_phrase_append (lines, "\n",
                              g_strdup_printf (_ ("Experience for promotion: %d"), level->xp));

      take (facts, sortie_phrase_name_word (&sortie_ranks, rank), g_string_free (lines, FALSE));
    }
}

static void
list_bandit (GArray *facts, gconstpointer card)
{
  const SortieBanditCard *bandit = card;

  add_text (facts, _ ("Aircraft"), sortie_phrase_name_card (bandit->fighter));
  add_word (facts, _ ("Rank"), &sortie_ranks, bandit->rank);
  add_modifier (facts, sortie_report_name (SORTIE_CAUSE (AIR)), bandit->air);
  add_attack_numbers (facts, bandit->numbers, bandit->n_numbers);
}

static void
list_bomber (GArray *facts, gconstpointer card)
{
  const SortieBomberCard *bomber = card;

  add_word (facts, _ ("Altitude"), &sortie_altitudes, bomber->altitude);
  add_modifier (facts, sortie_report_name (SORTIE_CAUSE (AIR)), bomber->air);
  add_attack_numbers (facts, bomber->numbers, bomber->n_numbers);
  add_key_term (facts, &sortie_mounts, bomber->mount);
}

static void
list_counter (GArray *facts, gconstpointer card)
{
  const SortieCounterCard *counter = card;
  const char *blank = counter->indicator ? _ ("A special site") : _ ("No site");

  add_text (facts, _ ("Site side"),
            counter->site != NULL ? sortie_phrase_name_card (counter->site) : blank);
  if (!counter->naval)
    add_text (facts, _ ("Bandit side"),
              counter->bandit != NULL ? sortie_phrase_name_card (counter->bandit)
                                      : _ ("No bandit"));
  if (counter->year != 0)
    add_number (facts, _ ("Year"), counter->year);
  add_number (facts, _ ("Copies"), counter->copies);
}

static void
add_draws (GArray *facts, const char *label, SortieDraws draws)
{
  take (facts, label,
        g_strdup_printf (_ ("%1$d in the center, %2$d in each approach"), draws.center,
                         draws.approach));
}

static void
list_target (GArray *facts, gconstpointer card)
{
  const SortieTargetCard *target = card;

  add_number (facts, sortie_phrase_name_word (&sortie_stocks, SORTIE_STOCK_VP), target->vp);
  if (target->hits > 0)
    add_number (facts, _ ("Hits to destroy"), target->hits);
  if (target->overkill_hits > 0)
    add_number (facts, _ ("Hits for Overkill"), target->overkill_hits);
  if (target->objective != SORTIE_OBJECTIVE_NONE)
    take (facts, _ ("Objective"),
          g_strdup_printf ("%d × %s", target->n_objectives,
                           target->bomber != NULL
                               ? sortie_phrase_name_card (target->bomber)
                               : sortie_phrase_name_word (&sortie_objectives, target->objective)));

  add_number (facts, _ ("Most aircraft"), target->max_aircraft);
  add_draws (facts, _ ("Sites drawn"), target->sites);
  add_draws (facts, _ ("Bandits drawn"), target->bandits);
  add_bonus (facts, sortie_phrase_name_word (&sortie_tracks, SORTIE_TRACK_RECON), target->moves[SORTIE_TRACK_RECON]);
  add_bonus (facts, sortie_phrase_name_word (&sortie_tracks, SORTIE_TRACK_INTEL), target->moves[SORTIE_TRACK_INTEL]);
  if (target->stress != SORTIE_DASH)
    add_number (facts, _ ("Mission stress"), target->stress);
  add_bonus (facts, _ ("Experience"), target->xp);
  add_key_term (facts, &sortie_marks, target->mark);
  add_key_terms (facts, &sortie_target_traits, target->traits);
}

static void
add_duration (GArray *facts, const SortieDuration *duration)
{
  GString *list = g_string_new (NULL);
  const char *comma = sortie_phrase_get_comma ();

  g_string_printf (list, ngettext ("%d day", "%d days", duration->days), duration->days);
  sortie_phrase_append (list, comma,
                        g_strdup_printf (ngettext ("%d SO", "%d SO", duration->so), duration->so));
  sortie_phrase_append (
      list, comma,
      g_strdup_printf (ngettext ("%d reinforcement", "%d reinforcements", duration->reinforcements),
                       duration->reinforcements));

  for (int grade = 0; grade < duration->n_thresholds; grade++)
    sortie_phrase_append (list, grade == 0 ? "\n" : comma,
                          /* Translators: a grade, and the victory points that it takes. */
                          g_strdup_printf (_ ("%1$s at %2$d"),
                                           sortie_phrase_name_word (&sortie_grades, grade),
                                           duration->thresholds[grade]));

  take (facts, sortie_phrase_name_word (&sortie_lengths, duration->length),
        g_string_free (list, FALSE));
}

static void
list_sheet (GArray *facts, gconstpointer card)
{
  const SortieSheet *sheet = card;

  add_number (facts, _ ("Year"), sheet->year);
  add_word (facts, _ ("Service"), &sortie_services, sheet->service);
  add_word (facts, _ ("Difficulty"), &sortie_difficulties, sheet->difficulty);

  for (int i = 0; i < sheet->n_durations; i++)
    add_duration (facts, &sheet->durations[i]);

  add_cards (facts, _ ("Aircraft"), sheet->aircraft, sheet->n_aircraft);
  add_cards (facts, _ ("Weapons"), sheet->weapons, sheet->n_weapons);
  add_cards (facts, _ ("Enemy fighters"), sheet->fighters, sheet->n_fighters);
  add_cards (facts, _ ("Enemy bombers"), sheet->bombers, sheet->n_bombers);
  add_number (facts, sortie_phrase_name_word (&sortie_stocks, SORTIE_STOCK_CREWS), sheet->crews);
  add_word (facts, _ ("Rank of reinforcements"), &sortie_ranks, sheet->reinforcement_rank);
  add_word (facts, _ ("Rank of bonus pilots"), &sortie_ranks, sheet->bonus_rank);

  if (sheet->kamikaze)
    add_key_term (facts, &sortie_causes, SORTIE_CAUSE_KAMIKAZE);
  if (sheet->spirited)
    add_text (facts, sortie_report_name (SORTIE_CAUSE (SPIRIT)),
              _ ("Destroying any target can restore it."));
}

static void
list_maneuver (GArray *facts, gconstpointer card)
{
  const SortieManeuverCard *maneuver = card;
  const char *const bands[SORTIE_N_MANEUVER_RESULTS] = { _ ("Poor roll"), _ ("Fair roll"),
                                                         _ ("Good roll"), _ ("Best roll") };

  for (int i = 0; i < maneuver->n_results; i++)
    add_word (facts, bands[i], &sortie_outcomes, maneuver->results[i]);

  if (maneuver->offensive)
    add_text (facts, _ ("Offensive"), _ ("It needs a position of Neutral or better."));
  if (maneuver->basic)
    add_text (facts, _ ("Basic"), _ ("Even a Damaged or Unfit pilot can fly it."));
}

static void
list_charts (GArray *facts, gconstpointer card)
{
  const SortieZeroCharts *charts = card;

  add_price (facts, _ ("Skill"), charts->common.skill.so, charts->common.skill.n_so);

  for (int rank = 0; rank < charts->common.n_promotions; rank++)
    {
      g_autofree char *label =
          g_strdup_printf (_ ("Promotion from %s"), sortie_phrase_name_word (&sortie_ranks, rank));

      add_price (facts, label, charts->common.promotions[rank].so, charts->common.promotions[rank].n_so);
    }

  add_price (facts, _ ("Maintenance crew"), charts->crew.so, charts->crew.n_so);
  add_price (facts, sortie_report_name (SORTIE_CAUSE (SAKE)), charts->sake.so, charts->sake.n_so);
  add_price (facts, sortie_report_name (SORTIE_CAUSE (RECON_PRIORITY)), charts->recon_priority.so,
             charts->recon_priority.n_so);
  add_price (facts, sortie_report_name (SORTIE_CAUSE (REST)), charts->common.rest.so, charts->common.rest.n_so);
  add_modifier (facts, _ ("Attack when Advantaged"), charts->advantaged_bonus);
  add_modifier (facts, _ ("Attack when Tailing"), charts->tailing_bonus);
  add_number (facts, _ ("Kamikaze hits on"), charts->kamikaze_number);
}

/* Skills and events hold only effects, and an enemy fighter type only a name. */
static const struct
{
  const SortieKind *kind;
  void (*list) (GArray *facts, gconstpointer card);
} listers[] = {
  { &sortie_site_cards, list_site },
  { &sortie_weapon_cards, list_weapon },
  { &sortie_aircraft_cards, list_aircraft },
  { &sortie_pilot_cards, list_pilot },
  { &sortie_bandit_cards, list_bandit },
  { &sortie_bomber_cards, list_bomber },
  { &sortie_counter_cards, list_counter },
  { &sortie_target_cards, list_target },
  { &sortie_sheets, list_sheet },
  { &sortie_maneuver_cards, list_maneuver },
  { &sortie_zero_chart_cards, list_charts },
};

GArray *
sortie_report_card_facts (const SortieCard *card)
{
  GArray *facts = g_array_new (FALSE, FALSE, sizeof (SortieFact));

  g_array_set_clear_func (facts, clear_fact);

  for (gsize i = 0; i < G_N_ELEMENTS (listers); i++)
    if (listers[i].kind == card->term.kind)
      listers[i].list (facts, card);

  add_effects (facts, card);

  return facts;
}
