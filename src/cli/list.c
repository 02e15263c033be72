#include <glib/gi18n.h>

#include "cli/commands.h"
#include "cli/json.h"
#include "cli/resolve.h"
#include "files/library.h"
#include "leader/sheet.h"
#include "mustangs/cards.h"
#include "report/report.h"

static gboolean
is_offered (const SortieScenario *scenario, int option)
{
  return sortie_rules_offer_option (scenario->rules, scenario->card, option);
}

static int
get_price (const SortieScenario *scenario, const SortieDuration *duration, int option)
{
  return scenario->rules->price_option (scenario->content, (int)duration->length, option);
}

static void
add_duration (JsonBuilder *builder, const SortieScenario *scenario, const SortieDuration *duration)
{
  json_builder_begin_object (builder);
  sortie_json_set_ref (builder, "id", sortie_ref_word (&sortie_lengths, (int)duration->length));
  sortie_json_set_int (builder, "days", duration->days);
  sortie_json_set_int (builder, "so",
                       sortie_sheet_get_allowance ((const SortieSheet *)scenario->card, duration));

  for (int grade = 0; grade < duration->n_thresholds; grade++)
    sortie_json_set_int (builder, sortie_grades.terms[grade].id, duration->thresholds[grade]);

  sortie_json_open_object (builder, "option_prices");

  for (int option = 0; option < sortie_options.n_terms; option++)
    if (is_offered (scenario, option))
      sortie_json_set_int (builder, sortie_options.terms[option].id,
                           get_price (scenario, duration, option));

  json_builder_end_object (builder);
  json_builder_end_object (builder);
}

static void
describe_sheet (JsonBuilder *builder, const SortieScenario *scenario)
{
  const SortieSheet *sheet = (const SortieSheet *)scenario->card;

  sortie_json_set_int (builder, "year", sheet->year);
  sortie_json_set_int (builder, "seats", sheet->opponent != NULL ? SORTIE_N_SIDES : 1);
  sortie_json_set_ref (builder, "difficulty",
                       sortie_ref_word (&sortie_difficulties, (int)sheet->difficulty));
  sortie_json_open_array (builder, "lengths");

  for (int i = 0; i < sheet->n_durations; i++)
    add_duration (builder, scenario, &sheet->durations[i]);

  json_builder_end_array (builder);
}

static int
count_days (const SortieScenario *scenario, int length)
{
  const MustangsScenario *card = (const MustangsScenario *)scenario->card;

  return length == MUSTANGS_LENGTH_SINGLE ? 0 : card->days[length - MUSTANGS_LENGTH_SHORT];
}

static void
describe_fight (JsonBuilder *builder, const SortieScenario *scenario)
{
  guint in_force = mustangs_scenario_complete_rules ((const MustangsScenario *)scenario->card, 0);

  sortie_json_set_int (builder, "seats", MUSTANGS_N_SIDES);
  sortie_json_set_ref (builder, "difficulty", SORTIE_NOTHING);
  sortie_json_open_array (builder, "lengths");

  for (int length = 0; length < mustangs_lengths.n_terms; length++)
    if (scenario->rules->has_length (scenario->card, length))
      {
        json_builder_begin_object (builder);
        sortie_json_set_string (builder, "id", mustangs_lengths.terms[length].id);
        sortie_json_set_int (builder, "days", count_days (scenario, length));
        json_builder_end_object (builder);
      }

  json_builder_end_array (builder);
  sortie_json_open_array (builder, "rules");

  for (int option = 0; option < MUSTANGS_N_OPTIONS; option++)
    if (in_force & 1U << option)
      json_builder_add_string_value (builder, mustangs_options.terms[option].id);

  json_builder_end_array (builder);
}

static void
add_scenario (JsonBuilder *builder, const SortieScenario *scenario)
{
  const SortieKind *options = scenario->rules->options;

  json_builder_begin_object (builder);
  sortie_json_set_string (builder, "id", scenario->id);
  sortie_json_set_string (builder, "game", scenario->rules->id);
  sortie_json_set_string (builder, "title", sortie_report_name (sortie_ref_card (scenario->card)));

  if (sortie_is_leader_game (scenario->rules))
    describe_sheet (builder, scenario);
  else
    describe_fight (builder, scenario);

  sortie_json_open_array (builder, "options");

  for (int option = 0; option < options->n_terms; option++)
    if (is_offered (scenario, option))
      json_builder_add_string_value (builder, options->terms[option].id);

  json_builder_add_string_value (builder, SORTIE_OPTION_FREE_UNDO);
  json_builder_end_array (builder);
  json_builder_end_object (builder);
}

static void
print_fight (const SortieScenario *scenario)
{
  const SortieCard *card = scenario->card;

  g_print ("%s\n  %s\n", scenario->id, sortie_report_name (sortie_ref_card (card)));

  if (card->text != NULL)
    g_print ("  %s\n", sortie_report_card_text (card, "text", card->text));

  for (int length = MUSTANGS_LENGTH_SHORT; length < mustangs_lengths.n_terms; length++)
    if (scenario->rules->has_length (card, length))
      {
        int days = count_days (scenario, length);

        g_print ("    %-8s", mustangs_lengths.terms[length].id);
        g_print (ngettext ("%d day\n", "%d days\n", days), days);
      }
}

static void
print_sheet (const SortieScenario *scenario)
{
  const SortieSheet *sheet = (const SortieSheet *)scenario->card;

  g_print ("%s\n  %s · %d · %s\n", scenario->id, sortie_report_name (sortie_ref_card (sheet)),
           sheet->year,
           sortie_report_name (sortie_ref_word (&sortie_difficulties, (int)sheet->difficulty)));

  if (sheet->opponent != NULL)
    g_print ("  %s\n", C_ ("rule", "Two players"));

  if (sheet->summary != NULL)
    g_print ("  %s\n", sortie_report_card_text (&sheet->card, "summary", sheet->summary));

  for (const SortieDuration *duration = sheet->durations;
       duration < sheet->durations + sheet->n_durations; duration++)
    {
      g_print ("    %-8s", sortie_lengths.terms[duration->length].id);
      /* Translators: SO are Special Option points, VP victory points; Great is an evaluation. */
      g_print (ngettext ("%1$d day, %2$d SO, Great from %3$d VP\n",
                         "%1$d days, %2$d SO, Great from %3$d VP\n", duration->days),
               duration->days, sortie_sheet_get_allowance (sheet, duration),
               duration->thresholds[SORTIE_GRADE_GREAT]);
    }
}

/* Each optional rule of the game once, after the last of its campaigns. */
static void
print_options (const GPtrArray *scenarios, guint index)
{
  const SortieRules *rules = ((const SortieScenario *)scenarios->pdata[index])->rules;

  if (index + 1 < scenarios->len
      && ((const SortieScenario *)scenarios->pdata[index + 1])->rules == rules)
    return;

  for (int option = 0; option < rules->options->n_terms; option++)
    if (sortie_rules_have (rules, rules->options->terms[option].only))
      g_print ("--option %s\n  %s\n", rules->options->terms[option].id,
               sortie_report_explain_in (rules, sortie_ref_word (rules->options, option)));
}

static void
print_json (const GPtrArray *scenarios)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_array (builder);

  for (guint i = 0; i < scenarios->len; i++)
    add_scenario (builder, scenarios->pdata[i]);

  json_builder_end_array (builder);
  sortie_json_print (builder, FALSE);
}

gboolean
sortie_run_list (const SortieArguments *arguments, GError **error)
{
  g_autoptr (SortieLibrary) library =
      sortie_library_load ((const char *const *)arguments->packs, error);

  if (library == NULL)
    return FALSE;

  const GPtrArray *scenarios = sortie_library_get_scenarios (library);

  if (arguments->json)
    print_json (scenarios);
  else
    for (guint i = 0; i < scenarios->len; i++)
      {
        const SortieScenario *scenario = scenarios->pdata[i];

        if (sortie_is_leader_game (scenario->rules))
          print_sheet (scenario);
        else
          print_fight (scenario);

        print_options (scenarios, i);
      }

  return TRUE;
}
