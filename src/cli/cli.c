#include "config.h"

#include "cli/cli.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/commands.h"

#define PROGRAM "sortie-cli"

typedef enum
{
  STATUS_DONE,
  STATUS_REFUSED,
  STATUS_USAGE,
} Status;

/* clang-format off */
static const SortieCommand commands[] = {
  { "list", sortie_run_list, NULL, 0, 0, { "json", "pack" },
    N_ ("List the campaigns") },
  { "new", sortie_run_new, N_ ("CAMPAIGN SAVE"), 2, 2, { "length", "seed", "option", "side", "squadron", "pack" },
    N_ ("Start a campaign in a new file") },
  { "show", sortie_run_show, N_ ("SAVE"), 1, 1, { "json", "seat" },
    N_ ("Show the position, the question and the legal actions") },
  { "act", sortie_run_act, N_ ("SAVE ACTION…"), 2, G_MAXINT, { "dice", "draw" },
    N_ ("Apply actions by their ids: all of them, or none") },
  { "undo", sortie_run_undo, N_ ("SAVE"), 1, 1, { "seat" },
    N_ ("Take back the last answer") },
  { "auto", sortie_run_auto, N_ ("SAVE"), 1, 1, { "player", "playouts", "seat", "actions", "seed" },
    N_ ("Let a computer player answer") },
  { "advise", sortie_run_advise, N_ ("SAVE"), 1, 1, { "playouts", "seed", "json" },
    N_ ("Rank the legal actions by playouts") },
  { "review", sortie_run_review, N_ ("SAVE"), 1, 1,
    { "mission", "seat", "playouts", "seed", "json" },
    N_ ("Tell luck from skill in a mission, and name its costliest decisions") },
  { "log", sortie_run_log, N_ ("SAVE"), 1, 1, { "json", "seat" },
    N_ ("Print all that has happened, with every roll") },
  { "print", sortie_run_print, N_ ("SAVE FILE.pdf"), 2, 2, { "report", "paper", "seat" },
    N_ ("Write the Player Log or an after-action report as PDF") },
  { "simulate", sortie_run_simulate, N_ ("CAMPAIGN"), 1, 1,
    { "games", "length", "option", "side", "player", "opponent", "playouts", "threads",
      "seed", "pack", "json" },
    N_ ("Play many whole games and count the results") },
  { "export", sortie_run_export, N_ ("KIND CAMPAIGN FILE.csv"), 3, 3, { "pack" },
    N_ ("Write the cards of one kind, such as pilots, for a spreadsheet") },
  { "import", sortie_run_import, N_ ("KIND FILE.csv PACK"), 3, 3, { "game" },
    N_ ("Read cards of one kind from a spreadsheet into a pack") },
  { "check", sortie_run_check, N_ ("FILE…"), 1, G_MAXINT, { NULL },
    N_ ("Find the faults in packs, saves and squadrons") },
  { "schema", sortie_run_schema, "pack|save|squadron", 1, 1, { NULL },
    N_ ("Print the RELAX NG schema of a type of file") },
};
/* clang-format on */

/* All output is UTF-8. GLib's own handlers would turn much of it into "?" under LANG=C. */
static void
print_out (const char *text)
{
  fputs (text, stdout);
}

static void
print_error (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  fputs (valid, stderr);
}

static void
print_help (void)
{
  g_print ("%s\n  %s %s\n\n%s\n\n%s\n", _ ("Usage:"), PROGRAM, _ ("COMMAND [OPTION…]"),
           _ ("Plays Sortie’s campaigns without a window."), _ ("Commands:"));

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_print ("  %-10s %s\n", commands[i].name, _ (commands[i].summary));

  g_print ("\n%s\n  %-10s %s\n  %-10s %s\n\n%s\n%s\n", _ ("Options:"), "--help",
           _ ("Show this help, or after a command, that command’s"), "--version",
           _ ("Show the version"), _ ("For example:"),
           "  " PROGRAM " new zero/midway-1942 midway.xml\n  " PROGRAM " show midway.xml");
}

static gboolean
run_command (char **words, GError **error)
{
  g_auto (SortieArguments) arguments = { NULL };

  for (const SortieCommand *command = commands; command < commands + G_N_ELEMENTS (commands);
       command++)
    if (g_str_equal (command->name, words[0]))
      {
        g_autofree char *name = g_strconcat (PROGRAM " ", command->name, NULL);

        g_set_prgname (name);

        return sortie_arguments_parse (&arguments, command, words, error)
               && command->run (&arguments, error);
      }

  /* Translators: %s is a word that was typed. */
  return SORTIE_MISUSE (error, _ ("There is no command “%s”."), words[0]);
}

static gboolean
run (char **words, GError **error)
{
  if (words[0] == NULL)
    return SORTIE_MISUSE (error, _ ("A command is needed."));

  if (g_strv_contains ((const char *const[]){ "--help", "-h", "help", NULL }, words[0]))
    print_help ();
  else if (g_str_equal (words[0], "--version"))
    g_print ("%s %s\n", PROGRAM, PACKAGE_VERSION);
  else if (!run_command (words, error))
    return FALSE;

  if (fflush (stdout) != 0 || ferror (stdout))
    /* Translators: %s is the system's description of the failure. */
    return SORTIE_REFUSE (error, _ ("The output could not be written: %s"), g_strerror (errno));

  return TRUE;
}

int
sortie_cli_run (char **argv)
{
  g_autoptr (GError) error = NULL;

  g_set_prgname (PROGRAM);
  g_set_print_handler (print_out);
  g_set_printerr_handler (print_error);

  if (run (argv + 1, &error))
    return STATUS_DONE;

  g_printerr ("%s\n", error->message);

  if (!g_error_matches (error, SORTIE_CLI_ERROR, SORTIE_CLI_ERROR_USAGE))
    return STATUS_REFUSED;

  /* Translators: %s is the program, perhaps with a command. */
  g_printerr (_ ("See “%s --help”.\n"), g_get_prgname ());

  return STATUS_USAGE;
}
