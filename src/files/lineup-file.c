#include "files/lineup-file.h"

#include <glib/gi18n.h>

#include "files/games.h"
#include "files/lineup-private.h"
#include "files/reader.h"
#include "files/writer.h"

static const SortieField subject_fields[] = {
  { SORTIE_ONE (SortiePart, subject, "subject", REF), .required = TRUE },
};
static SORTIE_DEFINE_LAYOUT (subject_layout, SortiePart, subject_fields);

/* For a struct that begins with a persona. */
static SortieForm
form_with_persona (const SortieLayout *layout)
{
  SortieForm form = sortie_form_of (layout);

  sortie_form_add (&form, &sortie_persona_layout);

  return form;
}

SortieForm
sortie_form_of_member (void)
{
  return form_with_persona (&sortie_member_layout);
}

SortieForm
sortie_form_of_part (void)
{
  return form_with_persona (&subject_layout);
}

static void
require_card (const SortieDocument *document,
              const xmlNode *node,
              const SortieContent *content,
              const SortieKind *kind,
              const char *id)
{
  if (content != NULL && id != NULL && sortie_content_find (content, kind, id) == NULL)
    sortie_document_fault (document, node,
                           /* Translators: %1$s is an XML element such as “pilot”, %2$s an id. */
                           _ ("No <%1$s> has the id “%2$s”. Is it from a pack that is missing?"),
                           kind->id, sortie_excerpt (id).text);
}

static void
read_member (const SortieReader *reader,
             const xmlNode *node,
             const SortieContent *content,
             SortieMember *member)
{
  SortieForm form = sortie_form_of_member ();
  SortiePersona *persona = &member->persona;

  sortie_reader_read (reader, node, &form, member);
  sortie_portrait_check (reader->document, node, persona);
  require_card (reader->document, node, content, &sortie_pilot_cards, member->card);
  *persona = sortie_persona_make (persona->name, persona->call_sign, persona->portrait);
  member->card = g_intern_string (member->card);

  for (int i = 0; i < member->n_skills; i++)
    {
      require_card (reader->document, node, content, &sortie_skill_cards, member->skills[i]);
      member->skills[i] = g_intern_string (member->skills[i]);
    }
}

gboolean
sortie_lineup_read_document (SortieLineup *lineup,
                             const SortieDocument *document,
                             const SortieContent *content)
{
  if (document == NULL || !sortie_document_require (document, SORTIE_FILE_SQUADRON))
    return FALSE;

  g_autoptr (SortieContent) texts = sortie_content_new ();
  SortieReader reader = sortie_reader_for (document, texts);
  const xmlNode *plan = xmlFirstElementChild ((xmlNode *)document->root);

  *lineup = (SortieLineup){ document->rules };
  sortie_reader_check_container (&reader, document->root);

  if (!sortie_is_leader_game (document->rules))
    sortie_document_fault (document, document->root, _ ("%s has no saved squadrons."),
                           document->rules->title);
  else if (!sortie_node_is (plan, "plan"))
    sortie_document_fault (document, document->root, _ ("<%1$s> needs the element <%2$s>."),
                           sortie_node_get_name (document->root), "plan");

  if (document->faults->len > 0)
    return FALSE;

  SORTIE_EACH_ELEMENT (node, document->root)
    if (node == plan)
      sortie_reader_read_layout (&reader, node, &sortie_lineup_layout, lineup);
    else if (!sortie_node_is (node, "pilot"))
      sortie_reader_refuse (&reader, node, "pilot");
    else if (lineup->n_members == SORTIE_MAX_PILOTS)
      sortie_document_fault (document, node, _ ("A squadron has room for only %d pilots."),
                             SORTIE_MAX_PILOTS);
    else
      read_member (&reader, node, content, &lineup->members[lineup->n_members++]);

  lineup->name = g_intern_string (lineup->name);
  lineup->campaign = g_intern_string (lineup->campaign);

  return document->faults->len == 0;
}

gboolean
sortie_lineup_read_for (SortieLineup *lineup,
                        const char *path,
                        const SortieRules *rules,
                        const SortieContent *content,
                        GError **error)
{
  g_autoptr (GPtrArray) faults = sortie_faults_new ();
  g_autoptr (SortieDocument) document = sortie_document_load (path, faults);

  if (document != NULL && rules != NULL && document->rules != rules)
    /* Translators: Both are titles of games. */
    sortie_document_fault (document, document->root, _ ("This file is for %1$s, not %2$s."),
                           document->rules->title, rules->title);
  else
    sortie_lineup_read_document (lineup, document, content);

  return !sortie_faults_propagate (faults, error);
}

gboolean
sortie_lineup_read (SortieLineup *lineup, const char *path, GError **error)
{
  return sortie_lineup_read_for (lineup, path, NULL, NULL, error);
}

GBytes *
sortie_lineup_serialize (const SortieLineup *lineup)
{
  SortieWriter *writer = sortie_writer_new (lineup->rules);
  SortieForm form = sortie_form_of_member ();

  sortie_writer_open (writer, sortie_file_type_get_root (SORTIE_FILE_SQUADRON));
  sortie_writer_add_attribute (writer, "format", G_STRINGIFY (SORTIE_FORMAT));
  sortie_writer_add_attribute (writer, "game", lineup->rules->id);
  sortie_writer_write_layout (writer, "plan", &sortie_lineup_layout, lineup);

  for (int i = 0; i < lineup->n_members; i++)
    sortie_writer_write (writer, "pilot", &form, &lineup->members[i]);

  return sortie_writer_finish (writer);
}

gboolean
sortie_lineup_write (const SortieLineup *lineup, const char *path, GError **error)
{
  g_autoptr (GBytes) xml = sortie_lineup_serialize (lineup);

  return sortie_disk_replace_document (path, NULL, xml, error);
}
