/* What was typed after a command. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define SORTIE_CLI_ERROR (sortie_cli_error_quark ())

typedef enum
{
  SORTIE_CLI_ERROR_REFUSED,
  SORTIE_CLI_ERROR_USAGE,
} SortieCliError;

GQuark sortie_cli_error_quark (void);

/* Each sets @error and returns FALSE. */
#define SORTIE_REFUSE(error, ...)                                                                  \
  (g_set_error ((error), SORTIE_CLI_ERROR, SORTIE_CLI_ERROR_REFUSED, __VA_ARGS__), FALSE)
#define SORTIE_MISUSE(error, ...)                                                                  \
  (g_set_error ((error), SORTIE_CLI_ERROR, SORTIE_CLI_ERROR_USAGE, __VA_ARGS__), FALSE)

/* A flag that was not given is NULL. */
typedef struct
{
  GStrv operands;

  gboolean json;
  char *game;
  char *seat;
  char *length;
  char *seed;
  char *squadron;
  char *player;
  char *opponent;
  char *playouts;
  char *actions;
  char *games;
  char *threads;
  char *mission;
  char *report;
  char *paper;
  GStrv options;
  GStrv sides;
  GStrv packs;
  GStrv dice;
  GStrv draws;
} SortieArguments;

typedef struct
{
  const char *name;
  gboolean (*run) (const SortieArguments *arguments, GError **error);
  const char *operands; /* untranslated, like the summary; NULL for none */
  int min_operands;
  int max_operands;
  const char *flags[12]; /* the long names of those it takes, then NULL */
  const char *summary;
} SortieCommand;

/* @words begin with the command's name. --help prints the help and ends the program. */
gboolean sortie_arguments_parse (SortieArguments *arguments,
                                 const SortieCommand *command,
                                 char **words,
                                 GError **error);
void sortie_arguments_clear (SortieArguments *arguments);

/* Reads @text, the value of --@flag, into @number. If it is NULL, @number keeps its value. */
gboolean sortie_parse_number (
    const char *flag, const char *text, guint64 min, guint64 max, guint64 *number, GError **error);

/* The items of a repeatable flag whose values are separated by commas. */
GStrv sortie_split_commas (GStrv values);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SortieArguments, sortie_arguments_clear)

G_END_DECLS
