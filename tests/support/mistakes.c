#include "support/mistakes.h"

#include "support/cards.h"
#include "support/play.h"

static void
note_fault (const SortieCard *card, SortieSpan member, const char *message, gpointer faults)
{
  g_string_append_printf (faults, "%s: %s\n", card->term.id, message);
}

char *
list_faults (void)
{
  g_autoptr (SortieContent) content = cards_select (get_card ("drill"));
  GString *faults = g_string_new (NULL);

  cards_get_rules ()->check_content (content, note_fault, faults);

  return g_string_free (faults, FALSE);
}

void
assert_caught (const Mistake *mistake)
{
  Record record = get_card_record (mistake->card);
  g_autofree gpointer printed = g_memdup2 (record.data, record.layout->size);
  g_autofree char *pattern = g_strdup_printf (
      "(?m)^%s: .*%s", mistake->blamed != NULL ? mistake->blamed : mistake->card, mistake->message);

  reprint (mistake->card, "%s", mistake->fields);

  g_autofree char *faults = list_faults ();

  if (!g_regex_match_simple (pattern, faults, 0, 0))
    fail ("“%s” on “%s” gave: %s", mistake->fields, mistake->card, faults);

  memcpy (record.data, printed, record.layout->size);
}
