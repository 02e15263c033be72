#include "cli/arguments.h"

#include <glib/gi18n.h>

/* Values are taken as file names are, byte for byte, so that the locale cannot reject them. */
#define ONE G_OPTION_ARG_FILENAME
#define MANY G_OPTION_ARG_FILENAME_ARRAY

G_DEFINE_QUARK (sortie_cli_error, sortie_cli_error)

static void
add_flags (GOptionContext *context, const SortieCommand *command, SortieArguments *arguments)
{
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &arguments->json, N_ ("Print JSON, for scripts") },
    { "seat", 0, 0, ONE, &arguments->seat, N_ ("Take the part of this seat alone"), N_ ("ID") },
    /* Translators: Keep the words zero, fulcrum and mustangs. */
    { "game", 0, 0, ONE, &arguments->game, N_ ("The game of a new pack: zero, fulcrum or mustangs"),
      N_ ("GAME") },
    { "games", 0, 0, ONE, &arguments->games, N_ ("How many games to play"), N_ ("N") },
    /* Translators: Keep the words short, medium and long. */
    { "length", 0, 0, ONE, &arguments->length, N_ ("short (the default), medium or long"),
      N_ ("LENGTH") },
    { "seed", 0, 0, ONE, &arguments->seed, N_ ("The same seed gives the same chance again"),
      N_ ("N") },
    { "option", 0, 0, MANY, &arguments->options, N_ ("Play with this option; can be repeated"),
      N_ ("ID") },
    { "pack", 0, 0, MANY, &arguments->packs, N_ ("Add the cards of this pack; can be repeated"),
      N_ ("FILE") },
    /* Translators: Keep the words autopilot, random and advisor. */
    { "player", 0, 0, ONE, &arguments->player, N_ ("autopilot (the default), random or advisor"),
      N_ ("PLAYER") },
    { "opponent", 0, 0, ONE, &arguments->opponent, N_ ("The player of the other side"),
      N_ ("PLAYER") },
    { "playouts", 0, 0, ONE, &arguments->playouts,
      N_ ("How many games the advisor tries out for each answer"), N_ ("N") },
    { "side", 0, 0, MANY, &arguments->sides,
      N_ ("Give a side of Mustangs these aircraft; can be repeated"), N_ ("SEAT=AIRCRAFT,…") },
    { "squadron", 0, 0, ONE, &arguments->squadron, N_ ("Start with this saved squadron"),
      N_ ("FILE") },
    { "actions", 0, 0, ONE, &arguments->actions, N_ ("Stop after this many answers"), N_ ("N") },
    { "threads", 0, 0, ONE, &arguments->threads,
      N_ ("How many games to play at once; by default, one for each processor"), N_ ("N") },
    { "mission", 0, 0, ONE, &arguments->mission,
      N_ ("The number of the mission or fight; by default, the last"), N_ ("N") },
    /* Translators: Keep the word last. */
    { "report", 0, 0, ONE, &arguments->report,
      N_ ("The after-action report of this mission, or of the last"), N_ ("N|last") },
    /* Translators: Keep the words a4 and letter. */
    { "paper", 0, 0, ONE, &arguments->paper, N_ ("a4 (the default) or letter"), N_ ("SIZE") },
    { "dice", 0, 0, MANY, &arguments->dice, N_ ("Use these dice first, in order"), "7,3" },
    { "draw", 0, 0, MANY, &arguments->draws, N_ ("Draw these cards or counters first, in order"),
      N_ ("ID,…") },
    { G_OPTION_REMAINING, 0, 0, MANY, &arguments->operands, NULL, command->operands },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    if (g_str_equal (entries[i].long_name, G_OPTION_REMAINING)
        || g_strv_contains (command->flags, entries[i].long_name))
      g_option_context_add_main_entries (context, (GOptionEntry[]){ entries[i], { NULL } },
                                         GETTEXT_PACKAGE);
}

gboolean
sortie_arguments_parse (SortieArguments *arguments,
                        const SortieCommand *command,
                        char **words,
                        GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (GStrv) rest = g_strdupv (words);
  g_autoptr (GError) failure = NULL;

  g_option_context_set_summary (context, _ (command->summary));
  add_flags (context, command, arguments);

  if (!g_option_context_parse_strv (context, &rest, &failure))
    return SORTIE_MISUSE (error, "%s", failure->message);

  if (arguments->operands == NULL)
    arguments->operands = g_new0 (char *, 1);

  int n_operands = (int)g_strv_length (arguments->operands);

  if (n_operands < command->min_operands)
    /* Translators: %1$s is a command, %2$s what follows it, such as “CAMPAIGN SAVE”. */
    return SORTIE_MISUSE (error, _ ("“%1$s” needs %2$s."), command->name, _ (command->operands));
  if (n_operands > command->max_operands)
    /* Translators: %1$s is a command, %2$s a word that was typed after it. */
    return SORTIE_MISUSE (error, _ ("“%1$s” has no use for “%2$s”."), command->name,
                          arguments->operands[command->max_operands]);

  return TRUE;
}

void
sortie_arguments_clear (SortieArguments *arguments)
{
  g_strfreev (arguments->operands);
  g_free (arguments->game);
  g_free (arguments->seat);
  g_free (arguments->length);
  g_free (arguments->seed);
  g_free (arguments->squadron);
  g_free (arguments->player);
  g_free (arguments->opponent);
  g_free (arguments->playouts);
  g_free (arguments->actions);
  g_free (arguments->games);
  g_free (arguments->threads);
  g_free (arguments->mission);
  g_free (arguments->report);
  g_free (arguments->paper);
  g_strfreev (arguments->options);
  g_strfreev (arguments->sides);
  g_strfreev (arguments->packs);
  g_strfreev (arguments->dice);
  g_strfreev (arguments->draws);
}

gboolean
sortie_parse_number (
    const char *flag, const char *text, guint64 min, guint64 max, guint64 *number, GError **error)
{
  if (text == NULL || g_ascii_string_to_unsigned (text, 10, min, max, number, NULL))
    return TRUE;

  g_autofree char *low = g_strdup_printf ("%" G_GUINT64_FORMAT, min);
  g_autofree char *high = g_strdup_printf ("%" G_GUINT64_FORMAT, max);

  /* Translators: %1$s is a flag such as “seed”, %4$s what was typed after it. */
  return SORTIE_MISUSE (error, _ ("--%1$s takes a whole number from %2$s to %3$s, not “%4$s”."),
                        flag, low, high, text);
}

GStrv
sortie_split_commas (GStrv values)
{
  g_autofree char *all = values != NULL ? g_strjoinv (",", values) : g_strdup ("");
  GStrv items = g_strsplit (all, ",", -1);

  for (int i = 0; items[i] != NULL; i++)
    g_strstrip (items[i]);

  return items;
}
