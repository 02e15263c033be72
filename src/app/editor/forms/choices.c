#include "app/editor/forms/choices.h"

#include <glib/gi18n.h>

#include "app/editor/forms/effect-editor.h"
#include "leader/effect-parts.h"
#include "leader/sheet.h"
#include "report/pictures.h"
#include "report/report.h"
#include "zero/content-check.h"

static gboolean
is_picture (const SortieField *field)
{
  return g_str_equal (field->name, "picture");
}

gboolean
sortie_field_has_choices (const SortieField *field)
{
  return field->type == SORTIE_FIELD_WORD || field->type == SORTIE_FIELD_CARD || is_picture (field);
}

static void
clear_choice (gpointer data)
{
  SortieFieldChoice *choice = data;

  g_free (choice->id);
  g_free (choice->label);
}

/* Takes over @label. */
static SortieFieldChoice *
add_choice (GArray *choices, const char *id, char *label)
{
  SortieFieldChoice choice = { g_strdup (id), .fits = TRUE };

  choice.label = label;
  g_array_append_val (choices, choice);

  return &g_array_index (choices, SortieFieldChoice, choices->len - 1);
}

static const char *
name_nothing (const SortieField *field)
{
  return is_picture (field) ? C_ ("picture", "Standard") : C_ ("card", "None");
}

static gboolean
word_fits (SortieDraftCard *card, const char *path, SortieRef word)
{
  int value = sortie_ref_get_value (word);

  if (sortie_ref_is (word, &sortie_effect_kinds))
    return sortie_effect_fits_list (value, sortie_effect_path_get_list (path),
                                    sortie_draft_card_get_kind (card));

  if (sortie_ref_is (word, &sortie_provisos))
    {
      g_autofree char *effect = sortie_path_parent (path);

      return sortie_effect_takes_proviso (sortie_effect_path_get_kind (card, effect), value);
    }

  if (sortie_ref_is (word, &sortie_outcomes))
    {
      g_autofree char *chart = g_strndup (path, strcspn (path, "/"));

      return sortie_zero_chart_has_outcome (chart, value);
    }

  return TRUE;
}

static const char *
head_effect (SortieEffectKind kind)
{
  if (sortie_effect_is_pilot_deed (kind))
    return _ ("Once, to Pilots");
  if (kind < SORTIE_EFFECT_SITES)
    return _ ("Once, to the Campaign");
  if (sortie_effect_is_deed (kind))
    return _ ("Once, by the Enemy");

  return sortie_effect_is_pilot_modifier (kind) ? _ ("Pilot Modifiers") : _ ("Mission Modifiers");
}

static void
list_words (GArray *choices, SortieDraftCard *card, const char *path, const SortieKind *vocabulary)
{
  const SortieRules *rules = sortie_card_rules (card);

  for (int i = 0; i < vocabulary->n_terms; i++)
    {
      SortieRef word = sortie_ref_word (vocabulary, i);

      if (!sortie_rules_have (rules, word.term->only))
        continue;

      SortieFieldChoice *choice =
          add_choice (choices, word.term->id, g_strdup (sortie_report_name (word)));

      choice->note = sortie_report_explain_in (rules, word);
      choice->fits = word_fits (card, path, word);
      if (vocabulary == &sortie_effect_kinds)
        choice->heading = head_effect (i);
    }
}

/* The two sheets of a campaign for two have one name. NULL for any other card. */
static char *
name_side (SortieDraftCard *card)
{
  if (sortie_draft_card_get_kind (card) != &sortie_sheets
      || sortie_draft_card_find_field (card, "opponent") == NULL)
    return NULL;

  g_autofree char *opponent = sortie_draft_card_get (card, "opponent");
  g_autofree char *service = sortie_draft_card_get (card, "service");

  if (g_strcmp0 (service, sortie_services.terms[SORTIE_SERVICE_ALLIED].id) == 0)
    return g_strdup (sortie_report_name (sortie_side_ref (SORTIE_SIDE_ALLIES)));

  return opponent != NULL ? g_strdup (sortie_report_name (sortie_side_ref (SORTIE_SIDE_JAPAN)))
                          : NULL;
}

char *
sortie_choices_name_card (SortieDraftCard *card)
{
  g_autofree char *detail = sortie_draft_card_find_field (card, "rank") != NULL
                                ? sortie_choices_name (card, "rank", NULL)
                                : name_side (card);

  return g_strjoin (" · ", sortie_draft_card_get_name (card), detail, NULL);
}

static int
compare_labels (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (((const SortieFieldChoice *)a)->label,
                         ((const SortieFieldChoice *)b)->label);
}

static void
list_cards (GArray *choices, SortieDraftCard *owner, const SortieKind *kind)
{
  GListModel *cards = sortie_draft_get_cards (sortie_draft_card_get_draft (owner), kind);

  for (guint i = 0; i < g_list_model_get_n_items (cards); i++)
    {
      g_autoptr (SortieDraftCard) card = g_list_model_get_item (cards, i);

      add_choice (choices, sortie_draft_card_get_id (card), sortie_choices_name_card (card))->fits =
          card != owner;
    }

  g_array_sort (choices, compare_labels);
}

static const char *
get_picture_icon (const SortiePicture *picture)
{
  g_autofree char *icon = g_strdup_printf ("sortie-%s-%s-symbolic", picture->family, picture->id);

  return g_intern_string (icon);
}

static void
list_pictures (GArray *choices, const SortieKind *kind)
{
  for (const SortiePicture *picture = sortie_pictures; picture->id != NULL; picture++)
    if (sortie_picture_suits (picture, kind))
      add_choice (choices, picture->id, g_strdup (sortie_report_picture (picture)))->icon =
          get_picture_icon (picture);

  g_array_sort (choices, compare_labels);
}

GArray *
sortie_choices_list (SortieDraftCard *card, const char *path)
{
  const SortieField *field = sortie_draft_card_find_field (card, path);
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (SortieFieldChoice));

  g_array_set_clear_func (choices, clear_choice);

  if (field->type == SORTIE_FIELD_INT)
    for (int number = field->min; number <= field->max; number++)
      {
        g_autofree char *id = g_strdup_printf ("%d", number);

        add_choice (choices, id, sortie_report_numbers (&number, 1));
      }
  else if (field->type == SORTIE_FIELD_CARD)
    list_cards (choices, card, field->kind);
  else if (is_picture (field))
    list_pictures (choices, sortie_draft_card_get_kind (card));
  else
    list_words (choices, card, path, field->kind);

  if ((field->type == SORTIE_FIELD_CARD || is_picture (field)) && !field->required
      && field->capacity == 0)
    {
      SortieFieldChoice nothing = { g_strdup (""), g_strdup (name_nothing (field)), .fits = TRUE };

      g_array_prepend_val (choices, nothing);
    }

  return choices;
}

static char *
name_value (SortieDraftCard *card, const SortieField *field, const char *id, const char **icon)
{
  if (field->type == SORTIE_FIELD_WORD)
    {
      int value = sortie_kind_find_word (field->kind, id);

      return value >= 0 ? g_strdup (sortie_report_name (sortie_ref_word (field->kind, value)))
                        : NULL;
    }

  if (field->type == SORTIE_FIELD_CARD)
    {
      SortieDraftCard *named =
          sortie_draft_find (sortie_draft_card_get_draft (card), field->kind, id);

      return named != NULL ? sortie_choices_name_card (named) : NULL;
    }

  for (const SortiePicture *picture = sortie_pictures; picture->id != NULL; picture++)
    if (sortie_picture_suits (picture, sortie_draft_card_get_kind (card))
        && g_str_equal (picture->id, id))
      {
        if (icon != NULL)
          *icon = get_picture_icon (picture);

        return g_strdup (sortie_report_picture (picture));
      }

  return NULL;
}

char *
sortie_choices_name (SortieDraftCard *card, const char *path, const char **icon)
{
  const SortieField *field = sortie_draft_card_find_field (card, path);
  g_autofree char *id = sortie_draft_card_get (card, path);

  if (id == NULL && (field->required || field->capacity > 0))
    return g_strdup (_ ("Choose…"));
  if (id == NULL && field->type == SORTIE_FIELD_WORD)
    return g_strdup (sortie_report_name (sortie_ref_word (field->kind, 0)));
  if (id == NULL)
    return g_strdup (name_nothing (field));

  char *name = name_value (card, field, id, icon);

  /* Translators: %s is what a file gave for a value, which names nothing. */
  return name != NULL ? name : g_strdup_printf (_ ("Unknown: “%s”"), id);
}
