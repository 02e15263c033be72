#include "files/card-reader.h"

#include <glib/gi18n.h>

#include "files/games.h"
#include "files/translation.h"
#include "files/xml.h"

#define ID_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789-"

typedef struct
{
  const xmlNode *node;
  SortieCard *card;
} Declared;

struct _SortieCardBatch
{
  SortieReader reader;
  const char *file; /* kept by the content */
  GArray *cards;    /* of Declared */
};

static const SortieKind *
look_up_kind (const SortieRules *rules, const xmlNode *node)
{
  for (const SortieKind *const *kind = rules->card_kinds; *kind != NULL; kind++)
    if (sortie_node_is (node, (*kind)->id))
      return *kind;

  return NULL;
}

static void
refuse_card (const SortieReader *reader, const xmlNode *node)
{
  const SortieRules *rules = reader->scope.rules;

  for (const SortieRules *const *other = sortie_games; *other != NULL; other++)
    if (look_up_kind (*other, node) != NULL)
      {
        sortie_document_fault (
            reader->document, node,
            /* Translators: %1$s is an XML element; %2$s and %3$s are ids of games. */
            _ ("<%1$s> is a card of the game “%2$s”, but this file is for “%3$s”."),
            sortie_node_get_name (node), (*other)->id, rules->id);
        return;
      }

  g_autoptr (GString) choices = g_string_new (NULL);

  for (int i = 0; rules->card_kinds[i] != NULL; i++)
    sortie_choices_add (choices, rules->card_kinds[i]->id);

  sortie_reader_refuse (reader, node, choices->str);
}

gboolean
sortie_id_is_valid (const char *id)
{
  return *id != '\0' && id[strspn (id, ID_CHARACTERS)] == '\0'
         && strlen (id) <= SORTIE_MAX_ID_LENGTH;
}

static gboolean
check_id (const SortieDocument *document, const xmlNode *node, const char *id)
{
  if (id == NULL || *id == '\0')
    /* Translators: %1$s is an XML element, %2$s an attribute. */
    sortie_document_fault (document, node, _ ("<%1$s> needs the attribute “%2$s”."),
                           sortie_node_get_name (node), "id");
  else if (id[strspn (id, ID_CHARACTERS)] != '\0')
    sortie_document_fault (document, node,
                           /* Translators: %s is the id of a card. */
                           _ ("The id “%s” may hold only the letters a to z, digits and hyphens."),
                           sortie_excerpt (id).text);
  else if (strlen (id) > SORTIE_MAX_ID_LENGTH)
    sortie_document_fault (document, node,
                           /* Translators: %1$s is the id of a card, %2$d a number of characters. */
                           _ ("The id “%1$s” is too long. The greatest length is %2$d."),
                           sortie_excerpt (id).text, SORTIE_MAX_ID_LENGTH);
  else
    return TRUE;

  return FALSE;
}

/* @own holds the cards that the batch has declared so far. */
static void
declare (SortieCardBatch *batch, const xmlNode *node, GHashTable *own)
{
  const SortieReader *reader = &batch->reader;
  const SortieKind *kind = look_up_kind (reader->scope.rules, node);
  const char *id = sortie_node_get_attribute (node, "id");

  if (kind == NULL)
    refuse_card (reader, node);
  if (kind == NULL || !check_id (reader->document, node, id))
    return;

  const SortieCard *earlier = sortie_content_find (reader->scope.content, kind, id);

  if (g_hash_table_contains (own, earlier))
    {
      sortie_document_fault (reader->document, node,
                             /* Translators: %1$s is an XML element such as “pilot”. */
                             _ ("The <%1$s> on line %2$d already has the id “%3$s”."), kind->id,
                             earlier->line, id);
      return;
    }

  sortie_offer_built_in_texts ();

  Declared declared = { node, sortie_content_add (reader->scope.content, kind, id) };

  declared.card->term.only = reader->scope.rules->mark;
  declared.card->built_in = reader->document->built_in;
  declared.card->file = batch->file;
  declared.card->line = sortie_xml_get_line (node);
  g_hash_table_add (own, declared.card);
  g_array_append_val (batch->cards, declared);
}

SortieCardBatch *
sortie_card_batch_declare (const SortieReader *reader, const xmlNode *parent)
{
  SortieCardBatch *batch = g_new0 (SortieCardBatch, 1);
  g_autoptr (GHashTable) own = g_hash_table_new (NULL, NULL);

  batch->reader = *reader;
  batch->file = sortie_content_keep_text (reader->scope.content, reader->document->name);
  batch->cards = g_array_new (FALSE, FALSE, sizeof (Declared));
  sortie_reader_check_container (reader, parent);

  SORTIE_EACH_ELEMENT (node, parent)
    declare (batch, node, own);

  return batch;
}

void
sortie_card_batch_read (const SortieCardBatch *batch)
{
  for (guint i = 0; i < batch->cards->len; i++)
    {
      const Declared *declared = &g_array_index (batch->cards, Declared, i);
      SortieForm form =
          sortie_form_of_card (declared->card->term.kind, batch->reader.document->type);

      sortie_reader_read (&batch->reader, declared->node, &form, declared->card);
    }
}

void
sortie_card_batch_free (SortieCardBatch *batch)
{
  g_array_unref (batch->cards);
  g_free (batch);
}

static void
note_objection (const SortieCard *card, SortieSpan member, const char *message, gpointer user_data)
{
  const SortieDocument *document = user_data;

  if (card != NULL)
    sortie_faults_add (document->faults, SORTIE_FILE_ERROR_INVALID, card->file, card->line,
                       message);
  else
    sortie_document_fault (document, document->root, "%s", message);
}

void
sortie_card_batch_check (const SortieCardBatch *batch)
{
  const SortieReader *reader = &batch->reader;

  reader->scope.rules->check_content (reader->scope.content, note_objection,
                                      (gpointer)reader->document);
}
