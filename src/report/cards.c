/* What is printed on each kind of card, as labeled facts. */
#include "report/cards.h"

#include "report/facts.h"

void
sortie_facts_list_site (SortieFacts *facts, gconstpointer card)
{
  const SortieSiteCard *site = card;

  if (site->special != SORTIE_SPECIAL_NONE)
    {
      sortie_facts_add_key_term (facts, &sortie_specials, site->special);
      return;
    }

  sortie_facts_add_attack (facts, site->numbers, site->n_numbers);
  sortie_facts_add_number (facts, _ ("Range"), site->range);
  sortie_facts_add_words (facts, _ ("Reaches"), &sortie_altitudes, site->altitudes);
}

void
sortie_facts_list_weapon (SortieFacts *facts, gconstpointer card)
{
  const SortieWeaponCard *weapon = card;

  sortie_facts_add_key_term (facts, &sortie_weapon_types, weapon->type);
  sortie_facts_add_number (facts, _ ("Weight"), weapon->weight);

  for (int i = 0; i < weapon->n_numbers; i++)
    {
      g_autofree char *label = g_strdup_printf (ngettext ("%d hit on", "%d hits on", i + 1), i + 1);

      if (weapon->numbers[i] != SORTIE_DASH)
        sortie_facts_add_number (facts, label, weapon->numbers[i]);
    }

  if (weapon->n_numbers > 0)
    {
      sortie_facts_add_number (facts, _ ("Range"), weapon->range);
      sortie_facts_add_words (facts, _ ("Released from"), &sortie_altitudes, weapon->altitudes);
    }

  if (weapon->min_range > 0)
    sortie_facts_add_number (facts, _ ("Minimum range"), weapon->min_range);
  sortie_facts_add_bonus (facts, _ ("Against sites and Soft targets"), weapon->soft_bonus);
  if (weapon->price > 0)
    sortie_facts_add_number (facts, _ ("Special Option points to load"), weapon->price);
  if (weapon->supply > 0)
    sortie_facts_add_number (facts, _ ("Most in one flight"), weapon->supply);
}

void
sortie_facts_list_pilot (SortieFacts *facts,
                         const SortiePilotCard *pilot,
                         void (*describe_level) (GString *lines, const SortieLevel *level))
{
  sortie_facts_add_text (facts, _ ("Aircraft"), sortie_phrase_name_card (pilot->aircraft));
  sortie_facts_add_price (facts, _ ("Cost"), pilot->ace.price, pilot->ace.n_price);

  for (int i = 0; i < sortie_pilot_card_count_ranks (pilot); i++)
    {
      SortieRank rank = sortie_pilot_card_get_rank (pilot, i);
      const SortieLevel *level = sortie_pilot_card_get_level (pilot, rank);
      GString *lines = g_string_new (NULL);

      describe_level (lines, level);
      if (!sortie_rank_is_top (rank))
        sortie_phrase_append (lines, "\n",
                              g_strdup_printf (_ ("Experience for promotion: %d"), level->xp));

      sortie_facts_take (facts, sortie_phrase_name_word (&sortie_ranks, rank),
                         g_string_free (lines, FALSE));
    }
}

void
sortie_facts_list_counter (SortieFacts *facts, gconstpointer card)
{
  const SortieCounterCard *counter = card;
  const char *blank = counter->indicator ? _ ("A special site") : _ ("No site");

  sortie_facts_add_text (facts, _ ("Site side"),
                         counter->site != NULL ? sortie_phrase_name_card (counter->site) : blank);
  if (!counter->naval)
    sortie_facts_add_text (facts, _ ("Bandit side"),
                           counter->bandit != NULL ? sortie_phrase_name_card (counter->bandit)
                                                   : _ ("No bandit"));
  if (counter->year != 0)
    sortie_facts_add_number (facts, _ ("Year"), counter->year);
  sortie_facts_add_number (facts, _ ("Copies"), counter->copies);
}

static void
add_draws (SortieFacts *facts, const char *label, SortieDraws draws)
{
  sortie_facts_take (facts, label,
                     g_strdup_printf (_ ("%1$d in the center, %2$d in each approach"), draws.center,
                                      draws.approach));
}

static void
add_objective (SortieFacts *facts, const SortieTargetCard *target)
{
  g_autoptr (GString) types = g_string_new (sortie_phrase_name_card (target->bomber));

  for (int i = 0; i < target->n_site_types; i++)
    sortie_phrase_append (types, " / ", g_strdup (sortie_phrase_name_card (target->site_types[i])));
  for (int i = 0; i < target->n_bandit_types; i++)
    sortie_phrase_append (types, " / ",
                          g_strdup (sortie_phrase_name_card (target->bandit_types[i])));

  sortie_facts_take (facts, _ ("Objective"),
                     g_strdup_printf ("%d × %s", target->n_objectives,
                                      types->len > 0 ? types->str
                                                     : sortie_phrase_name_word (
                                                         &sortie_objectives, target->objective)));
}

void
sortie_facts_list_target (SortieFacts *facts, gconstpointer card)
{
  const SortieTargetCard *target = card;

  sortie_facts_add_number (facts, sortie_phrase_name_word (&sortie_stocks, SORTIE_STOCK_VP),
                           target->vp);
  if (target->hits > 0)
    sortie_facts_add_number (facts, _ ("Hits to destroy"), target->hits);
  if (target->overkill_hits > 0)
    sortie_facts_add_number (facts, _ ("Hits for Overkill"), target->overkill_hits);
  if (target->objective != SORTIE_OBJECTIVE_NONE)
    add_objective (facts, target);

  sortie_facts_add_number (facts, _ ("Most aircraft"), target->max_aircraft);
  add_draws (facts, _ ("Sites drawn"), target->sites);
  add_draws (facts, _ ("Bandits drawn"), target->bandits);
  for (int track = 0; track < SORTIE_N_TRACKS; track++)
    sortie_facts_add_bonus (facts, sortie_phrase_name_word (&sortie_tracks, track),
                            target->moves[track]);
  if (target->stress != SORTIE_DASH)
    sortie_facts_add_number (facts, _ ("Mission stress"), target->stress);
  sortie_facts_add_bonus (facts, _ ("Experience"), target->xp);

  if (target->mark != SORTIE_MARK_NONE && !sortie_card_serves (&target->card, SORTIE_SIDE_JAPAN))
    sortie_facts_add_text (facts, sortie_report_allied_mark (target->mark),
                           sortie_report_explain_allied_marks ());
  else
    sortie_facts_add_key_term (facts, &sortie_marks, target->mark);

  sortie_facts_add_key_terms (facts, &sortie_target_traits, target->traits);
}

static void
add_duration (SortieFacts *facts, const SortieDuration *duration)
{
  GString *list = g_string_new (NULL);
  const char *comma = sortie_phrase_get_comma ();

  g_string_printf (list, ngettext ("%d day", "%d days", duration->days), duration->days);
  sortie_phrase_append (list, comma,
                        g_strdup_printf (ngettext ("%d SO", "%d SO", duration->so), duration->so));
  if (facts->card->term.only == SORTIE_ZERO_MARK)
    sortie_phrase_append (list, comma,
                          g_strdup_printf (ngettext ("%d reinforcement", "%d reinforcements",
                                                     duration->reinforcements),
                                           duration->reinforcements));

  for (int grade = 0; grade < duration->n_thresholds; grade++)
    sortie_phrase_append (list, grade == 0 ? "\n" : comma,
                          /* Translators: a grade, and the victory points that it takes. */
                          g_strdup_printf (_ ("%1$s at %2$d"),
                                           sortie_phrase_name_word (&sortie_grades, grade),
                                           duration->thresholds[grade]));

  sortie_facts_take (facts, sortie_phrase_name_word (&sortie_lengths, duration->length),
                     g_string_free (list, FALSE));
}

void
sortie_facts_list_sheet (SortieFacts *facts, gconstpointer card)
{
  const SortieSheet *sheet = card;

  sortie_facts_add_number (facts, _ ("Year"), sheet->year);
  sortie_facts_add_word (facts, _ ("Difficulty"), &sortie_difficulties, sheet->difficulty);

  for (int i = 0; i < sheet->n_durations; i++)
    add_duration (facts, &sheet->durations[i]);

  sortie_facts_add_cards (facts, _ ("Aircraft"), sheet->aircraft, sheet->n_aircraft);
  sortie_facts_add_cards (facts, _ ("Weapons"), sheet->weapons, sheet->n_weapons);
}

void
sortie_facts_list_charts (SortieFacts *facts, const SortieCharts *charts)
{
  sortie_facts_add_price (facts, _ ("Skill"), charts->skill.so, charts->skill.n_so);

  for (int rank = 0; rank < charts->n_promotions; rank++)
    {
      g_autofree char *label =
          g_strdup_printf (_ ("Promotion from %s"), sortie_phrase_name_word (&sortie_ranks, rank));

      sortie_facts_add_price (facts, label, charts->promotions[rank].so,
                              charts->promotions[rank].n_so);
    }

  for (const SortieOptionPrice *price = charts->options;
       price < charts->options + charts->n_options; price++)
    sortie_facts_add_price (facts, sortie_phrase_name_word (&sortie_options, (int)price->option),
                            price->so, price->n_so);
}

static void
add_effects (SortieFacts *facts, const SortieCard *card)
{
  for (int list = 0; list < sortie_effect_lists.n_terms; list++)
    {
      const SortieEffects *effects = sortie_card_get_effects (card, list);

      if (effects == NULL || (effects->n_effects == 0 && card->term.kind != &sortie_event_cards))
        continue;

      const char *title = sortie_report_card_text (card, "title", effects->title);
      g_autofree char *text = card->term.kind == &sortie_skill_cards
                                  ? sortie_report_skill ((const SortieSkillCard *)card)
                                  : sortie_report_effects (effects, list);

      sortie_facts_take (facts, sortie_phrase_name_list (card, list),
                         /* Translators: a title, and sentences on its effects. */
                         *title != '\0' ? g_strdup_printf (_ ("“%1$s”. %2$s"), title, text)
                                        : g_strdup (text));
    }
}

static void
clear_fact (gpointer data)
{
  SortieFact *fact = data;

  g_free (fact->label);
  g_free (fact->value);
}

static void
list_card (SortieFacts *facts, const SortieLister *listers)
{
  for (const SortieLister *lister = listers; lister->kind != NULL; lister++)
    if (lister->kind == facts->card->term.kind)
      lister->list (facts, facts->card);
}

GArray *
sortie_report_card_facts (const SortieCard *card)
{
  SortieFacts facts = { g_array_new (FALSE, FALSE, sizeof (SortieFact)), card };
  gboolean is_fulcrum = card->term.only == SORTIE_FULCRUM_MARK;

  g_array_set_clear_func (facts.list, clear_fact);
  list_card (&facts, sortie_mustangs_listers);
  list_card (&facts, is_fulcrum ? sortie_fulcrum_listers : sortie_zero_listers);
  add_effects (&facts, card);

  return facts.list;
}

const char *
sortie_report_allied_mark (SortieMark mark)
{
  if (mark == SORTIE_MARK_SPIRIT_OR_PILOT)
    return C_ ("mark", "Gung Ho or a pilot");

  return mark == SORTIE_MARK_SPIRIT_AND_PILOT ? C_ ("mark", "Gung Ho and a pilot") : _ ("Gung Ho");
}

const char *
sortie_report_explain_allied_marks (void)
{
  /* Translators: “this” is the mark on a target, such as “Gung Ho or a pilot”. */
  return _ ("Destroying it earns this. Gung Ho comes back for the whole squadron.");
}
