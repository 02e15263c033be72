#include "app/editor/forms/effect-editor.h"

#include <glib/gi18n.h>

#include "leader/effect-parts.h"
#include "report/cards.h"

SortieEffectList
sortie_effect_path_get_list (const char *path)
{
  g_autofree char *first = g_strndup (path, strcspn (path, "/"));
  int list = sortie_kind_find_word (&sortie_effect_lists, first);

  /* An asset's rule lies within its level. */
  return list >= 0 ? (SortieEffectList)list : SORTIE_LIST_RULE;
}

static char *
get_part (SortieDraftCard *card, const char *effect, const char *name)
{
  g_autofree char *path = g_strjoin ("/", effect, name, NULL);
  char *text =
      sortie_draft_card_find_field (card, path) != NULL ? sortie_draft_card_get (card, path) : NULL;

  return text != NULL ? text : g_strdup ("");
}

static void
set_part (SortieDraftCard *card, const char *effect, const char *name, const char *text)
{
  g_autofree char *path = g_strjoin ("/", effect, name, NULL);

  sortie_draft_card_set (card, path, text);
}

/* -1 if it is left out or unknown. */
static int
get_word (SortieDraftCard *card, const char *effect, const char *name, const SortieKind *vocabulary)
{
  g_autofree char *id = get_part (card, effect, name);

  return sortie_kind_find_word (vocabulary, id);
}

SortieEffectKind
sortie_effect_path_get_kind (SortieDraftCard *card, const char *effect)
{
  int kind = get_word (card, effect, "kind", &sortie_effect_kinds);

  return MAX (kind, 0);
}

static SortieEffect
read_effect (SortieDraftCard *card, const char *effect)
{
  g_autofree char *amount = get_part (card, effect, "amount");
  g_autofree char *by_length = get_part (card, effect, "by-length");
  g_autofree char *provisos = get_part (card, effect, "if");
  g_autofree char *site_id = get_part (card, effect, "site");
  g_auto (GStrv) ids = g_strsplit (provisos, " ", -1);
  SortieDraftCard *site =
      sortie_draft_find (sortie_draft_card_get_draft (card), &sortie_site_cards, site_id);
  int who = get_word (card, effect, "who", &sortie_whos);
  int where = get_word (card, effect, "where", &sortie_wheres);
  gint64 number = 0;

  g_ascii_string_to_signed (amount, 10, -G_MAXINT16, G_MAXINT16, &number, NULL);

  SortieEffect read = {
    .kind = sortie_effect_path_get_kind (card, effect),
    .amount = (int)number,
    .by_length = g_str_equal (by_length, "true"),
    .who = MAX (who, 0),
    .where = MAX (where, 0),
    .site = site != NULL ? (const SortieSiteCard *)sortie_draft_card_read (site, NULL) : NULL,
  };

  for (int i = 0; i < sortie_provisos.n_terms; i++)
    if (g_strv_contains ((const char *const *)ids, sortie_provisos.terms[i].id))
      read.provisos |= 1U << i;

  return read;
}

char *
sortie_effect_path_describe (SortieDraftCard *card, const char *effect)
{
  if (get_word (card, effect, "kind", &sortie_effect_kinds) < 0)
    return g_strdup (_ ("An unknown effect"));

  SortieEffect read = read_effect (card, effect);

  return sortie_report_effect (&read, sortie_effect_path_get_list (effect));
}

/* So that a new attack is sound at once. */
static const char *
find_armed_site (SortieDraftCard *card)
{
  GListModel *sites =
      sortie_draft_get_cards (sortie_draft_card_get_draft (card), &sortie_site_cards);

  for (guint i = 0; i < g_list_model_get_n_items (sites); i++)
    {
      g_autoptr (SortieDraftCard) site = g_list_model_get_item (sites, i);

      if (sortie_draft_card_count (site, "numbers") > 0)
        return sortie_draft_card_get_id (site);
    }

  return NULL;
}

void
sortie_effect_path_set_kind (SortieDraftCard *card, const char *effect, const char *id)
{
  SortieForm form = sortie_record_form (card, sortie_draft_card_find_field (card, effect));
  g_autoptr (GString) provisos = g_string_new (NULL);

  sortie_draft_begin_group (sortie_draft_card_get_draft (card));
  set_part (card, effect, "kind", id);

  SortieEffect read = read_effect (card, effect);

  if (read.amount == 0)
    set_part (card, effect, "amount", "1");
  if (read.site == NULL)
    set_part (card, effect, "site", find_armed_site (card));

  for (int i = 0; i < sortie_provisos.n_terms; i++)
    if (sortie_flags_have (read.provisos, i) && sortie_effect_takes_proviso (read.kind, i))
      g_string_append_printf (provisos, provisos->len > 0 ? " %s" : "%s",
                              sortie_provisos.terms[i].id);

  set_part (card, effect, "if", provisos->str);

  for (int i = 0; i < form.n_fields; i++)
    if (!sortie_effect_takes_field (read.kind, form.fields[i]))
      set_part (card, effect, form.fields[i]->name, NULL);

  sortie_draft_end_group (sortie_draft_card_get_draft (card));
}

void
sortie_effect_change_kind (SortieSpot *spot, const char *id)
{
  g_autofree char *effect = sortie_path_parent (spot->path);

  sortie_effect_path_set_kind (spot->card, effect, id);
}

static void
show_if_used (SortieSpot *spot)
{
  g_autofree char *effect = sortie_path_parent (spot->path);
  g_autofree char *value = sortie_spot_read (spot);

  gtk_widget_set_visible (spot->widget,
                          value != NULL
                              || sortie_effect_takes_field (
                                  sortie_effect_path_get_kind (spot->card, effect), spot->field));
}

void
sortie_effect_follow_kind (GtkWidget *row, SortieDraftCard *card, const char *path)
{
  sortie_spot_attach (row, card, path, SORTIE_SPOT_DISPLAY, show_if_used);
}
