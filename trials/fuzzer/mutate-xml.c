#include <libxml/parser.h>

#include "core/game.h"
#include "files/document.h"
#include "files/games.h"
#include "files/save-parts.h"
#include "mutate.h"

/* An element that a layout describes. */
typedef struct
{
  xmlNode *node;
  SortieForm form;
} Place;

typedef struct
{
  Stock stock;
  Place place;   /* that is to be changed */
  double weight; /* of all that were seen */
} Survey;

static void
visit (Survey *survey, xmlNode *node, SortieForm whole, double weight)
{
  SortieForm form = sortie_form_select (&whole, survey->stock.rules);

  survey->weight += weight * form.n_fields;

  if (form.n_fields > 0
      && g_rand_double (survey->stock.rand) * survey->weight <= weight * form.n_fields)
    survey->place = (Place){ node, form };

  SORTIE_EACH_ELEMENT (child, node)
    for (int i = 0; i < form.n_fields; i++)
      if (form.fields[i]->layout != NULL && sortie_node_is (child, form.fields[i]->name))
        visit (survey, (xmlNode *)child, sortie_form_of (form.fields[i]->layout),
               sortie_node_is (child, "level") ? weight / 8 : weight);
}

static void
visit_cards (Survey *survey, const xmlNode *parent, double weight)
{
  SORTIE_EACH_ELEMENT (node, parent)
    {
      const SortieKind *kind =
          sortie_rules_find_kind (survey->stock.rules, sortie_node_get_name (node));
      const char *id = sortie_node_get_attribute (node, "id");

      if (kind == NULL || kind->layout == NULL || id == NULL)
        continue;

      g_ptr_array_add (survey->stock.cards, g_strconcat (kind->id, ":", id, NULL));
      visit (survey, (xmlNode *)node, sortie_form_of (kind->layout),
             kind == survey->stock.rules->scenarios ? 3 * weight : weight);
    }
}

static void
visit_position (Survey *survey, const xmlNode *position, double weight)
{
  g_autoptr (SortieContent) content = sortie_content_new ();
  g_autoptr (SortieGame) game = sortie_game_new_blank (survey->stock.rules, content);

  SORTIE_EACH_ELEMENT (node, position)
    for (guint i = 0; i < game->slots->len; i++)
      {
        const SortieSlot *slot = &g_array_index (game->slots, SortieSlot, i);

        if (sortie_node_is (node, slot->name))
          {
            visit (survey, (xmlNode *)node, sortie_form_of (sortie_piece_get_layout (slot->piece)),
                   weight);
            break;
          }
      }
}

/* The position from which play goes on matters most. */
static void
visit_save (Survey *survey, const xmlNode *parent)
{
  SORTIE_EACH_ELEMENT (child, parent)
    {
      xmlNode *node = (xmlNode *)child;

      if (sortie_node_is (node, "cards"))
        visit_cards (survey, node, 0.2);
      else if (sortie_node_is (node, "position"))
        visit_position (survey, node, sortie_node_is (parent, "chapter") ? 0.5 : 3);
      else if (sortie_node_is (node, "play"))
        visit (survey, node, sortie_form_of (&sortie_saved_play_layout), 8);
      else if (sortie_node_is (node, "bookmark"))
        visit (survey, node, sortie_form_of (&sortie_saved_bookmark_layout), 8);
      else if (sortie_node_is (node, "entry"))
        visit (survey, node, sortie_form_of (&sortie_entry_layout), 1);
      else if (sortie_node_is (node, "event"))
        visit (survey, node, sortie_form_of_event (), 2);
      else
        visit_save (survey, node);
    }
}

static void set_field (const Stock *stock, xmlNode *node, const SortieField *field);

static void
add_record (const Stock *stock, xmlNode *parent, const SortieField *field)
{
  xmlNode *node = xmlNewChild (parent, NULL, BAD_CAST field->name, NULL);
  SortieForm whole = sortie_form_of (field->layout);
  SortieForm form = sortie_form_select (&whole, stock->rules);

  for (int i = 0; i < form.n_fields; i++)
    if (sortie_field_get_least (form.fields[i]) > 0 || pick_below (stock->rand, 3) == 0)
      set_field (stock, node, form.fields[i]);
}

static void
set_field (const Stock *stock, xmlNode *node, const SortieField *field)
{
  if (field->layout != NULL)
    {
      add_record (stock, node, field);
      return;
    }

  g_autofree char *value =
      mutate_value (stock, field, sortie_node_get_attribute (node, field->name));

  if (field->prose)
    xmlNewTextChild (node, NULL, BAD_CAST field->name, BAD_CAST value);
  else
    xmlSetProp (node, BAD_CAST field->name, BAD_CAST value);
}

static void
multiply (GRand *rand, xmlNode *node)
{
  const char *id = sortie_node_get_attribute (node, "id");

  for (int i = pick_below (rand, 8) == 0 ? pick_below (rand, 24) : 0; i >= 0; i--)
    {
      xmlNode *copy = xmlAddNextSibling (node, xmlCopyNode (node, TRUE));
      g_autofree char *new_id = g_strdup_printf ("copy-%d", pick_below (rand, 1000));

      if (id != NULL && pick_below (rand, 30) != 0)
        xmlSetProp (copy, BAD_CAST "id", BAD_CAST new_id);
    }
}

static void
change (const Stock *stock, const Place *place)
{
  xmlNode *node = place->node;
  xmlNode *next = xmlNextElementSibling (node);
  const SortieField *field = place->form.fields[pick_below (stock->rand, place->form.n_fields)];
  int way = pick_below (stock->rand, 20);

  if (way == 0)
    {
      xmlUnlinkNode (node);
      xmlFreeNode (node);
    }
  else if (way == 1)
    multiply (stock->rand, node);
  else if (way == 2 && next != NULL)
    xmlAddNextSibling (next, node);
  else if (way <= 4 && xmlHasProp (node, BAD_CAST field->name) != NULL)
    xmlUnsetProp (node, BAD_CAST field->name);
  else
    set_field (stock, node, field);
}

static gboolean
change_one_place (const xmlNode *root, GRand *rand)
{
  const char *game = sortie_node_get_attribute (root, "game");
  g_autoptr (GPtrArray) cards = g_ptr_array_new_with_free_func (g_free);
  Survey survey = { { rand, game != NULL ? sortie_find_rules (game) : NULL, cards } };

  if (survey.stock.rules == NULL)
    return FALSE;

  if (sortie_node_is (root, sortie_file_type_get_root (SORTIE_FILE_SAVE)))
    visit_save (&survey, root);
  else
    visit_cards (&survey, root, 1);

  if (survey.place.node != NULL)
    change (&survey.stock, &survey.place);

  return survey.place.node != NULL;
}

GBytes *
mutate_xml (GBytes *file, GRand *rand)
{
  xmlDoc *xml = xmlReadMemory (
      g_bytes_get_data (file, NULL), (int)g_bytes_get_size (file), NULL, NULL,
      XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING | XML_PARSE_NOBLANKS);
  gboolean changed = FALSE;
  xmlChar *text = NULL;
  int size = 0;

  for (int i = pick_below (rand, 3); xml != NULL && xml->intSubset == NULL && i >= 0; i--)
    changed |= change_one_place (xmlDocGetRootElement (xml), rand);

  if (changed)
    xmlDocDumpFormatMemoryEnc (xml, &text, &size, "UTF-8", TRUE);

  xmlFreeDoc (xml);

  return changed ? g_bytes_new_with_free_func (text, size, xmlFree, text) : NULL;
}
