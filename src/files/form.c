#include "files/form.h"

static const SortieField card_fields[] = {
  { SORTIE_ONE (SortieCard, term.id, "id", TEXT), .required = TRUE },
  { SORTIE_ONE (SortieCard, term.name, "name", TEXT), .required = TRUE },
  { SORTIE_ONE (SortieCard, origin, "origin", WORD), .kind = &sortie_origins },
  { SORTIE_ONE (SortieCard, text, "text", TEXT), .prose = TRUE },
};
static SORTIE_DEFINE_LAYOUT (card_layout, SortieCard, card_fields);

static const SortieField saved_card_fields[] = {
  { SORTIE_ONE (SortieCard, built_in, "built-in", BOOL) },
};
static SORTIE_DEFINE_LAYOUT (saved_card_layout, SortieCard, saved_card_fields);

const char *
sortie_file_type_get_root (SortieFileType type)
{
  static const char *const roots[] = {
    [SORTIE_FILE_PACK] = "pack",
    [SORTIE_FILE_SAVE] = "save",
    [SORTIE_FILE_SQUADRON] = "squadron",
  };

  return roots[type];
}

void
sortie_form_add (SortieForm *form, const SortieLayout *layout)
{
  g_assert (form->n_fields + layout->n_fields <= SORTIE_MAX_FORM_FIELDS);

  for (int i = 0; i < layout->n_fields; i++)
    form->fields[form->n_fields++] = &layout->fields[i];
}

SortieForm
sortie_form_of (const SortieLayout *layout)
{
  SortieForm form = { .n_fields = 0 };

  sortie_form_add (&form, layout);

  return form;
}

SortieForm
sortie_form_of_card (const SortieKind *kind, SortieFileType type)
{
  SortieForm form = sortie_form_of (&card_layout);

  if (type == SORTIE_FILE_SAVE)
    sortie_form_add (&form, &saved_card_layout);

  sortie_form_add (&form, kind->layout);

  return form;
}

SortieForm
sortie_form_select (const SortieForm *form, const SortieRules *rules)
{
  SortieForm own = { .n_fields = 0 };

  for (int i = 0; i < form->n_fields; i++)
    if (sortie_rules_have (rules, form->fields[i]->only))
      own.fields[own.n_fields++] = form->fields[i];

  return own;
}
