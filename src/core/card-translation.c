#include "core/card-translation.h"

static SortieTextSourceFunc source_func;

void
sortie_set_text_source_func (SortieTextSourceFunc func)
{
  g_atomic_pointer_set (&source_func, func);
}

static const char *
look_up (const SortieKind *kind, const char *id, const char *field, const char *text)
{
  g_autofree char *context = g_strjoin ("/", kind->id, id, field, NULL);

  return g_dpgettext2 (GETTEXT_PACKAGE, context, text);
}

const char *
sortie_translate_card_text (const SortieCard *card, const char *field, const char *text)
{
  const char *translated = look_up (card->term.kind, card->term.id, field, text);
  gboolean is_card_name = g_str_equal (field, "name") && g_strcmp0 (text, card->term.name) == 0;
  SortieTextSourceFunc find_source = g_atomic_pointer_get (&source_func);

  if (find_source == NULL || translated != text || card->built_in || is_card_name)
    return translated;

  const char *source = find_source (card->term.kind, field, text);

  return source != NULL ? look_up (card->term.kind, source, field, text) : text;
}
