/* Each command prints its result, or sets @error and changes nothing. */
#pragma once

#include "cli/arguments.h"

G_BEGIN_DECLS

gboolean sortie_run_list (const SortieArguments *arguments, GError **error);
gboolean sortie_run_new (const SortieArguments *arguments, GError **error);
gboolean sortie_run_show (const SortieArguments *arguments, GError **error);
gboolean sortie_run_act (const SortieArguments *arguments, GError **error);
gboolean sortie_run_undo (const SortieArguments *arguments, GError **error);
gboolean sortie_run_auto (const SortieArguments *arguments, GError **error);
gboolean sortie_run_advise (const SortieArguments *arguments, GError **error);
gboolean sortie_run_review (const SortieArguments *arguments, GError **error);
gboolean sortie_run_log (const SortieArguments *arguments, GError **error);
gboolean sortie_run_print (const SortieArguments *arguments, GError **error);
gboolean sortie_run_simulate (const SortieArguments *arguments, GError **error);
gboolean sortie_run_export (const SortieArguments *arguments, GError **error);
gboolean sortie_run_import (const SortieArguments *arguments, GError **error);
gboolean sortie_run_check (const SortieArguments *arguments, GError **error);
gboolean sortie_run_schema (const SortieArguments *arguments, GError **error);

G_END_DECLS
