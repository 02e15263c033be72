#include <glib/gi18n.h>

#include "cli/commands.h"
#include "cli/resolve.h"
#include "cli/view.h"
#include "report/printouts.h"

/* In points. */
static const struct
{
  const char *id;
  double width;
  double height;
} sheets[] = {
  { "a4", 595.276, 841.89 },
  { "letter", 612, 792 },
};

static SortiePaper *
write_paper (const SortieChronicle *chronicle, const char *report, GError **error)
{
  guint64 number = chronicle->missions->len;

  if (report == NULL)
    return sortie_print_player_log (chronicle);

  if (number == 0)
    {
      (void)SORTIE_REFUSE (error, _ ("No mission has been flown yet."));
      return NULL;
    }

  if (!g_str_equal (report, "last")
      && !sortie_parse_number ("report", report, 1, number, &number, error))
    return NULL;

  return sortie_print_mission_report (chronicle, chronicle->missions->pdata[number - 1]);
}

gboolean
sortie_run_print (const SortieArguments *arguments, GError **error)
{
  const char *path = arguments->operands[1];
  g_autofree char *lower_path = g_ascii_strdown (path, -1);
  gsize sheet = 0;

  while (arguments->paper != NULL && g_ascii_strcasecmp (arguments->paper, sheets[sheet].id) != 0)
    if (++sheet == G_N_ELEMENTS (sheets))
      /* Translators: Keep the words a4 and letter. %s is what was typed. */
      return SORTIE_MISUSE (error, _ ("--paper takes a4 or letter, not “%s”."), arguments->paper);

  /* So that a slip of the hand cannot overwrite a save. */
  if (!g_str_has_suffix (lower_path, ".pdf"))
    return SORTIE_MISUSE (error, _ ("The name of the file to write must end in .pdf, unlike “%s”."),
                          path);

  g_autoptr (SortieMatch) match = sortie_resolve_save (arguments, error);

  if (match == NULL)
    return FALSE;

  g_autoptr (SortieChronicle) chronicle = sortie_chronicle_new_for_audience (
      match, 1U << sortie_view_find_seat (match, arguments->seat));
  g_autoptr (SortiePaper) paper = write_paper (chronicle, arguments->report, error);

  return paper != NULL
         && sortie_paper_write_pdf (paper, sheets[sheet].width, sheets[sheet].height, path, error);
}
