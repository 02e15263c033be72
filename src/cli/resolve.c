#include "cli/resolve.h"

#include <glib/gi18n.h>

#include "cli/sides.h"
#include "files/backups.h"
#include "files/library.h"
#include "files/lineup-file.h"
#include "files/save.h"
#include "leader/charts.h"
#include "leader/options.h"
#include "report/muster.h"

static gboolean
refuse_choice (const char *flag, const char *value, const char *choices, GError **error)
{
  /* Translators: %1$s is a flag such as “length”, %2$s what was typed, %3$s a list of ids. */
  return SORTIE_REFUSE (error, _ ("--%1$s cannot be “%2$s”. The choices are: %3$s."), flag, value,
                        choices);
}

const SortieScenario *
sortie_resolve_scenario (const SortieLibrary *library, const char *id, GError **error)
{
  const SortieScenario *scenario = sortie_library_find_scenario (library, id);
  const GPtrArray *all = sortie_library_get_scenarios (library);

  if (scenario != NULL)
    return scenario;

  g_autoptr (GString) choices = g_string_new (NULL);

  for (guint i = 0; i < all->len; i++)
    sortie_choices_add (choices, ((const SortieScenario *)all->pdata[i])->id);

  g_set_error (error, SORTIE_CLI_ERROR, SORTIE_CLI_ERROR_REFUSED,
               /* Translators: %1$s is what was typed, %2$s a list of ids. */
               _ ("There is no campaign “%1$s”. The choices are: %2$s."), id, choices->str);

  return NULL;
}

/* Without an @id, the shortest length that the scenario has. A single fight counts as short. */
static gboolean
find_length (const SortieScenario *scenario, const char *id, int *length, GError **error)
{
  const SortieKind *lengths = scenario->rules->lengths;
  g_autoptr (GString) choices = g_string_new (NULL);

  for (*length = 0; *length < lengths->n_terms; (*length)++)
    if (scenario->rules->has_length (scenario->card, *length))
      {
        const char *own = lengths->terms[*length].id;

        if (id == NULL || g_str_equal (id, own)
            || (g_str_equal (id, "short") && g_str_equal (own, "single")))
          return TRUE;

        sortie_choices_add (choices, own);
      }

  return refuse_choice ("length", id, choices->str, error);
}

static gboolean
refuse_option (const SortieScenario *scenario, const char *id, GError **error)
{
  const SortieKind *options = scenario->rules->options;
  g_autoptr (GString) choices = g_string_new (NULL);

  for (int i = 0; options != NULL && i < options->n_terms; i++)
    if (sortie_rules_offer_option (scenario->rules, scenario->card, i))
      sortie_choices_add (choices, options->terms[i].id);

  sortie_choices_add (choices, SORTIE_OPTION_FREE_UNDO);

  return refuse_choice ("option", id, choices->str, error);
}

/* Free undo belongs to the match, and so has no bit in @options. */
static gboolean
find_options (const SortieScenario *scenario, GStrv ids, guint *options, GError **error)
{
  const SortieRules *rules = scenario->rules;

  for (int i = 0; ids != NULL && ids[i] != NULL; i++)
    {
      int option = rules->options != NULL ? sortie_kind_find_word (rules->options, ids[i]) : -1;

      if (option >= 0 && sortie_rules_offer_option (rules, scenario->card, option))
        *options |= 1U << option;
      else if (!g_str_equal (ids[i], SORTIE_OPTION_FREE_UNDO))
        return refuse_option (scenario, ids[i], error);
    }

  return TRUE;
}

static gboolean
check_budget (const SortieScenario *scenario, int length, guint options, GError **error)
{
  int debt = sortie_options_get_shortfall (scenario->rules, scenario->content, scenario->card,
                                           length, options);

  return debt <= 0
         || SORTIE_REFUSE (
             error,
             ngettext ("These options cost %d Special Option point more than the campaign has.",
                       "These options cost %d Special Option points more than the campaign has.",
                       debt),
             debt);
}

/* Fills in @lineup if a squadron is given. */
static SortieGame *
resolve_start (const SortieArguments *arguments, SortieLineup *lineup, GError **error)
{
  g_autoptr (SortieLibrary) library =
      sortie_library_load ((const char *const *)arguments->packs, error);
  const SortieScenario *scenario =
      library != NULL ? sortie_resolve_scenario (library, arguments->operands[0], error) : NULL;
  guint options = 0;
  int length;

  if (scenario == NULL || !find_length (scenario, arguments->length, &length, error)
      || !find_options (scenario, arguments->options, &options, error))
    return NULL;

  if (arguments->squadron != NULL
      && !sortie_lineup_read_for (lineup, arguments->squadron, scenario->rules, scenario->content,
                                  error))
    return NULL;

  g_autoptr (SortieGame) start =
      arguments->squadron != NULL
          ? sortie_muster_new_game (lineup, scenario->content, scenario->card, length, options)
          : sortie_game_new (scenario->rules, scenario->content, scenario->card, length, options);

  if (!sortie_is_leader_game (scenario->rules))
    return sortie_select_sides (start, arguments->sides, error) ? g_steal_pointer (&start) : NULL;

  return (arguments->sides == NULL || SORTIE_REFUSE (error, _ ("--side is only for Mustangs.")))
                 && check_budget (scenario, length, options, error)
             ? g_steal_pointer (&start)
             : NULL;
}

SortieGame *
sortie_resolve_start (const SortieArguments *arguments, GError **error)
{
  SortieLineup lineup;

  return resolve_start (arguments, &lineup, error);
}

SortieMatch *
sortie_resolve_new_match (const SortieArguments *arguments, guint64 seed, GError **error)
{
  SortieLineup lineup;
  g_autoptr (SortieGame) start = resolve_start (arguments, &lineup, error);

  if (start == NULL)
    return NULL;

  gboolean free_undo =
      arguments->options != NULL
      && g_strv_contains ((const char *const *)arguments->options, SORTIE_OPTION_FREE_UNDO);
  SortieMatch *match = sortie_match_new (start, seed, free_undo);

  if (arguments->squadron == NULL)
    return match;

  g_autoptr (SortieMuster) muster = sortie_muster_new (&lineup, match);
  g_autofree char *faults = sortie_muster_tell_faults (muster);

  if (faults == NULL)
    return g_steal_pointer (&muster->match);

  g_set_error (error, SORTIE_CLI_ERROR, SORTIE_CLI_ERROR_REFUSED,
               /* Translators: %1$s is a file, %2$s a list of reasons. */
               _ ("%1$s: This squadron cannot start this campaign.\n%2$s"), arguments->squadron,
               faults);

  return NULL;
}

static gboolean
check_seat (const SortieGame *game, const char *id, GError **error)
{
  const SortieKind *seats = game->rules->seats;
  gboolean has_seats = sortie_game_has_seats (game);

  if (id == NULL
      || (has_seats ? sortie_kind_find_word (seats, id) >= 0
                    : g_str_equal (id, seats->terms[0].id)))
    return TRUE;

  g_autofree char *choices =
      has_seats ? sortie_choices_of (game->rules, seats) : g_strdup (seats->terms[0].id);

  return refuse_choice ("seat", id, choices, error);
}

static SortieMatch *
read_save (const char *path, gboolean *restarted, GError **error)
{
  g_autoptr (GError) failure = NULL;
  SortieMatch *match = sortie_save_read (path, restarted, &failure);

  if (match != NULL)
    return match;

  g_autoptr (SortieBackup) backup = sortie_backups_find (path, failure);

  if (backup == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }

  g_autofree char *age = sortie_backup_describe (backup);

  g_set_error (error, failure->domain, failure->code,
               /* Translators: %1$s and %2$s are sentences: why a save does not open, and from when
                  its backup is. %3$s is a file. */
               _ ("%1$s %2$s To play on, copy it to a new file: %3$s"), failure->message, age,
               backup->path);

  return NULL;
}

SortieMatch *
sortie_resolve_save (const SortieArguments *arguments, GError **error)
{
  gboolean restarted = FALSE;
  g_autoptr (SortieMatch) match = read_save (arguments->operands[0], &restarted, error);

  if (match == NULL || !check_seat (sortie_match_get_game (match), arguments->seat, error))
    return NULL;

  if (restarted)
    g_printerr ("%s: %s\n", arguments->operands[0],
                _ ("The last answers do not fit the rules. Play will resume from before them."));

  if (sortie_match_get_call (match) != NULL)
    g_printerr ("%s: %s\n", arguments->operands[0],
                _ ("The game is waiting for a real die or card. Here Sortie rolls and draws."));

  sortie_match_waive_calls (match);

  return g_steal_pointer (&match);
}

gboolean
sortie_resolve_player (const SortieArguments *arguments,
                       const char *flag,
                       const char *id,
                       SortiePlayer *player,
                       GError **error)
{
  if (!sortie_player_init (player, id != NULL ? id : "autopilot"))
    return refuse_choice (flag, id, "autopilot, random, advisor", error);

  return sortie_resolve_effort (arguments, &player->effort, error);
}

gboolean
sortie_resolve_effort (const SortieArguments *arguments, SortieEffort *effort, GError **error)
{
  guint64 playouts = (guint64)effort->playouts;

  if (!sortie_parse_number ("playouts", arguments->playouts, 1, SORTIE_MAX_PLAYOUTS, &playouts,
                            error))
    return FALSE;

  effort->playouts = (int)playouts;

  return TRUE;
}

gboolean
sortie_resolve_seed (const SortieArguments *arguments, guint64 *seed, GError **error)
{
  return sortie_parse_number ("seed", arguments->seed, 0, G_MAXUINT64, seed, error);
}
