#include "core/checker.h"

void
sortie_checker_require (const SortieChecker *checker, gboolean holds, const char *format, ...)
{
  va_list arguments;

  if (holds)
    return;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  checker->func (checker->card, checker->member, message, checker->user_data);
}
