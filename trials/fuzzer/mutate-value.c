#include "mutate.h"

static const char *const odd_texts[] = {
  "",           "-",
  "0",          "-1",
  "2147483648", "1e999",
  "nan",        "%s%n",
  "<b>&amp;",   "零戦",
  "=1+1",       "a\"b,c;d",
  "a:b#1",      "an-id-of-the-greatest-length-that-an-id-can-have",
  "../..",
};

static int
make_number (GRand *rand, const SortieField *field, const char *old)
{
  int near = (int)g_ascii_strtoll (old != NULL ? old : "0", NULL, 10) % 100000;

  switch (pick_below (rand, 6))
    {
    case 0:
      return field->min;
    case 1:
      return field->max;
    case 2:
      return g_rand_int_range (rand, field->min, field->max + 1);
    case 3:
      return CLAMP (0, field->min, field->max);
    default:
      near += g_rand_int_range (rand, -2, 3);
      return CLAMP (near, field->min, field->max);
    }
}

static const char *
pick_word (const Stock *stock, const SortieKind *vocabulary)
{
  const SortieTerm *word;

  /* Now and then it is of another game. */
  do
    word = &vocabulary->terms[pick_below (stock->rand, vocabulary->n_terms)];
  while (!sortie_rules_have (stock->rules, word->only) && pick_below (stock->rand, 20) != 0);

  return word->id;
}

/* With its kind, which is any if @kind is NULL. */
static const char *
pick_card (const Stock *stock, const SortieKind *kind)
{
  g_autofree char *prefix = kind != NULL ? g_strconcat (kind->id, ":", NULL) : g_strdup ("");
  const char *picked = "no:card";
  int n_seen = 0;

  for (guint i = 0; i < stock->cards->len; i++)
    if (g_str_has_prefix (stock->cards->pdata[i], prefix)
        && pick_below (stock->rand, ++n_seen) == 0)
      picked = stock->cards->pdata[i];

  return picked;
}

/* Mostly of the kind that @old is. */
static char *
make_ref (const Stock *stock, const char *old)
{
  g_autofree char *kind_id =
      g_strndup (old != NULL ? old : "", old != NULL ? strcspn (old, ":") : 0);
  const SortieKind *kind = sortie_rules_find_kind (stock->rules, kind_id);
  gsize n_vocabularies = g_strv_length ((GStrv)stock->rules->vocabularies);

  if (kind == NULL || pick_below (stock->rand, 4) == 0)
    kind = g_rand_boolean (stock->rand)
               ? stock->rules->vocabularies[pick_below (stock->rand, n_vocabularies)]
               : NULL;

  g_autofree char *term = kind != NULL && kind->layout == NULL
                              ? g_strconcat (kind->id, ":", pick_word (stock, kind), NULL)
                              : g_strdup (pick_card (stock, kind));

  if (pick_below (stock->rand, old != NULL && strchr (old, '#') != NULL ? 1 : 12) != 0)
    return g_steal_pointer (&term);

  return g_strdup_printf ("%s#%d", term,
                          g_rand_boolean (stock->rand) ? 1 + pick_below (stock->rand, 20) : 9999);
}

static char *
make_item (const Stock *stock, const SortieField *field, const char *old)
{
  if (field->type == SORTIE_FIELD_TEXT || pick_below (stock->rand, 40) == 0)
    return g_strdup (odd_texts[pick_below (stock->rand, G_N_ELEMENTS (odd_texts))]);

  switch (field->type)
    {
    case SORTIE_FIELD_BOOL:
      return g_strdup (g_strcmp0 (old, "true") == 0 ? "false" : "true");
    case SORTIE_FIELD_WORD:
    case SORTIE_FIELD_FLAGS:
      return g_strdup (pick_word (stock, field->kind));
    case SORTIE_FIELD_CARD:
      return g_strdup (field->kind != NULL ? strchr (pick_card (stock, field->kind), ':') + 1
                                           : pick_card (stock, NULL));
    case SORTIE_FIELD_REF:
      return make_ref (stock, old);
    default:
      return field->dash && pick_below (stock->rand, 4) == 0
                 ? g_strdup ("-")
                 : g_strdup_printf ("%d", make_number (stock->rand, field, old));
    }
}

char *
mutate_value (const Stock *stock, const SortieField *field, const char *old)
{
  if (field->capacity == 0 && field->type != SORTIE_FIELD_FLAGS)
    return make_item (stock, field, old);

  g_auto (GStrv) items = g_strsplit (old != NULL ? old : "", " ", -1);
  g_autoptr (GString) list = g_string_new (NULL);
  int n_old = (int)g_strv_length (items);
  int place = pick_below (stock->rand, n_old + 1);
  int way = pick_below (stock->rand, 6);
  int count =
      way == 0 ? MAX (field->capacity, n_old) : MAX (MAX (n_old, place + 1), field->min_count);

  /* The list is filled up, or one item is dropped, or changed or added, or all are changed. */
  for (int i = 0; i < count; i++)
    {
      const char *item = i < n_old ? items[i] : NULL;
      g_autofree char *made =
          item == NULL || i == place || way == 2 ? make_item (stock, field, item) : NULL;

      if (way != 1 || i != place)
        g_string_append_printf (list, "%s%s", list->len > 0 ? " " : "", made != NULL ? made : item);
    }

  return g_strdup (list->str);
}
