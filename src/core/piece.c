#include "core/piece.h"

G_DEFINE_ABSTRACT_TYPE (SortiePiece, sortie_piece, G_TYPE_OBJECT)

static guint changed_signal;

static void
sortie_piece_class_init (SortiePieceClass *piece_class)
{
  changed_signal = g_signal_new ("changed", SORTIE_TYPE_PIECE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
sortie_piece_init (SortiePiece *piece)
{
}

/* Property n is field n - 1. */
static void
get_field_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const SortieField *field = &sortie_piece_get_layout (object)->fields[id - 1];
  gconstpointer place = sortie_field_locate (field, object, 0);

  if (field->type == SORTIE_FIELD_CARD)
    g_value_set_pointer (value, *(const gpointer *)place);
  else if (field->type == SORTIE_FIELD_BOOL)
    g_value_set_boolean (value, *(const gboolean *)place);
  else
    g_value_set_int (value, *(const int *)place);
}

static gboolean
is_property (const SortieField *field)
{
  return field->capacity == 0
         && (field->type == SORTIE_FIELD_INT || field->type == SORTIE_FIELD_WORD
             || field->type == SORTIE_FIELD_BOOL || field->type == SORTIE_FIELD_CARD);
}

static GParamSpec *
describe_property (const SortieField *field)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  if (field->type == SORTIE_FIELD_CARD)
    return g_param_spec_pointer (field->name, NULL, NULL, flags);
  if (field->type == SORTIE_FIELD_BOOL)
    return g_param_spec_boolean (field->name, NULL, NULL, FALSE, flags);

  return g_param_spec_int (field->name, NULL, NULL, G_MININT, G_MAXINT, 0, flags);
}

void
sortie_piece_class_set_layout (SortiePieceClass *piece_class, const SortieLayout *layout)
{
  GObjectClass *object_class = G_OBJECT_CLASS (piece_class);

  piece_class->layout = layout;
  object_class->get_property = get_field_property;

  for (int i = 0; i < layout->n_fields; i++)
    {
      g_assert (layout->fields[i].offset >= layout->fields[0].offset);

      if (is_property (&layout->fields[i]))
        g_object_class_install_property (object_class, i + 1,
                                         describe_property (&layout->fields[i]));
    }
}

const SortieLayout *
sortie_piece_get_layout (gconstpointer piece)
{
  return SORTIE_PIECE_GET_CLASS ((gpointer)piece)->layout;
}

gpointer
sortie_piece_get_state (gconstpointer piece, gsize *size)
{
  const SortieLayout *layout = sortie_piece_get_layout (piece);

  *size = layout->size - layout->fields[0].offset;

  return sortie_field_locate (&layout->fields[0], piece, 0);
}

void
sortie_piece_clear (gpointer piece)
{
  gsize size;
  gpointer state = sortie_piece_get_state (piece, &size);

  memset (state, 0, size);
}

void
sortie_piece_copy (gpointer piece, gconstpointer from)
{
  gsize size;
  gpointer state = sortie_piece_get_state (piece, &size);
  gconstpointer source = sortie_piece_get_state (from, &size);

  memcpy (state, source, size);
}

void
sortie_piece_announce (SortiePiece *piece, gconstpointer old_state)
{
  const SortiePieceClass *piece_class = SORTIE_PIECE_GET_CLASS (piece);
  const SortieLayout *layout = piece_class->layout;
  gsize size;
  gconstpointer state = sortie_piece_get_state (piece, &size);

  if (memcmp (state, old_state, size) == 0)
    return;

  /* Fields are found by their offsets in a whole instance. */
  g_autofree gpointer before = g_malloc0 (layout->size);

  memcpy (sortie_field_locate (&layout->fields[0], before, 0), old_state, size);

  for (int i = 0; i < layout->n_fields; i++)
    if (is_property (&layout->fields[i]) && !sortie_field_equal (&layout->fields[i], piece, before))
      g_object_notify (G_OBJECT (piece), layout->fields[i].name);

  if (piece_class->changed != NULL)
    piece_class->changed (piece, before);

  g_signal_emit (piece, changed_signal, 0);
}
