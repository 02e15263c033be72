#include "core/personas.h"

#include "core/stage.h"

struct _SortieCast
{
  int n_refs;
  GArray *parts;
  const GThread *maker;
};

typedef struct
{
  gconstpointer owner;
  SortieCast *cast;
  const GThread *thread;
} Booking;

/* Each has the newest first. The lock guards the reference counts too. */
static GList *living_casts;
static GList *bookings;
G_LOCK_DEFINE_STATIC (living_casts);

static const SortieField persona_fields[] = {
  { SORTIE_ONE (SortiePersona, name, "name", TEXT) },
  { SORTIE_ONE (SortiePersona, call_sign, "call-sign", TEXT) },
  { SORTIE_ONE (SortiePersona, portrait, "portrait", TEXT), .prose = TRUE },
};
SORTIE_DEFINE_LAYOUT (sortie_persona_layout, SortiePersona, persona_fields);

/* XML has no way to write these. */
static gboolean
is_unwritable (gunichar character)
{
  return g_unichar_iscntrl (character) || character == 0xfffe || character == 0xffff;
}

const char *
sortie_tidy_name (const char *text)
{
  g_autoptr (GString) tidy = g_string_new (NULL);

  for (const char *next = text; next != NULL && *next != '\0'; next = g_utf8_next_char (next))
    if (*next != ' ' && !is_unwritable (g_utf8_get_char (next)))
      g_string_append_unichar (tidy, g_utf8_get_char (next));
    else if (tidy->len > 0 && tidy->str[tidy->len - 1] != ' ')
      g_string_append_c (tidy, ' ');

  return tidy->len > 0 ? g_intern_string (g_strchomp (tidy->str)) : NULL;
}

SortiePersona
sortie_persona_make (const char *name, const char *call_sign, const char *portrait)
{
  return (SortiePersona){ sortie_tidy_name (name), sortie_tidy_name (call_sign),
                          g_intern_string (portrait) };
}

SortieCast *
sortie_cast_with (SortieCast *cast, SortieRef subject, SortiePersona persona)
{
  SortieCast *next = g_new (SortieCast, 1);
  SortiePart part = { sortie_persona_make (persona.name, persona.call_sign, persona.portrait),
                      subject };

  *next = (SortieCast){ 1, g_array_new (FALSE, FALSE, sizeof part), g_thread_self () };

  for (guint i = 0; i < sortie_cast_count (cast); i++)
    if (!sortie_ref_equal (sortie_cast_get_part (cast, i)->subject, subject))
      g_array_append_vals (next->parts, sortie_cast_get_part (cast, i), 1);

  /* A blank is kept too, since an older cast may live on in a copy that is being saved. */
  g_array_append_val (next->parts, part);

  G_LOCK (living_casts);
  living_casts = g_list_prepend (living_casts, next);
  G_UNLOCK (living_casts);
  sortie_cast_unref (cast);

  return next;
}

SortieCast *
sortie_cast_ref (SortieCast *cast)
{
  G_LOCK (living_casts);
  if (cast != NULL)
    cast->n_refs++;
  G_UNLOCK (living_casts);

  return cast;
}

void
sortie_cast_unref (SortieCast *cast)
{
  G_LOCK (living_casts);

  if (cast != NULL && --cast->n_refs == 0)
    {
      living_casts = g_list_remove (living_casts, cast);
      g_array_unref (cast->parts);
      g_free (cast);
    }

  G_UNLOCK (living_casts);
}

guint
sortie_cast_count (const SortieCast *cast)
{
  return cast != NULL ? cast->parts->len : 0;
}

const SortiePart *
sortie_cast_get_part (const SortieCast *cast, guint index)
{
  return &g_array_index (cast->parts, SortiePart, index);
}

void
sortie_stage_take (gconstpointer owner, SortieCast *cast)
{
  Booking *booking = g_new (Booking, 1);

  *booking = (Booking){ owner, sortie_cast_ref (cast), g_thread_self () };
  sortie_stage_leave (owner);

  G_LOCK (living_casts);
  bookings = g_list_prepend (bookings, booking);
  G_UNLOCK (living_casts);
}

void
sortie_stage_leave (gconstpointer owner)
{
  g_autofree Booking *booking = NULL;

  G_LOCK (living_casts);

  for (const GList *link = bookings; link != NULL; link = link->next)
    if (((Booking *)link->data)->owner == owner)
      booking = link->data;

  bookings = g_list_remove (bookings, booking);
  G_UNLOCK (living_casts);

  if (booking != NULL)
    sortie_cast_unref (booking->cast);
}

static const SortiePart *
find_in_cast (const SortieCast *cast, SortieRef subject)
{
  for (guint i = 0; i < sortie_cast_count (cast); i++)
    if (sortie_ref_equal (sortie_cast_get_part (cast, i)->subject, subject))
      return sortie_cast_get_part (cast, i);

  return NULL;
}

SortiePersona
sortie_cast_find (const SortieCast *cast, SortieRef subject)
{
  const SortiePart *part = find_in_cast (cast, subject);

  return part != NULL ? part->persona : (SortiePersona){ NULL };
}

static const SortiePart *
find_part (SortieRef subject)
{
  const GThread *thread = g_thread_self ();
  const SortiePart *part = NULL;

  for (const GList *link = bookings; link != NULL; link = link->next)
    if (((Booking *)link->data)->thread == thread)
      return find_in_cast (((Booking *)link->data)->cast, subject);

  for (const GList *link = living_casts; link != NULL && part == NULL; link = link->next)
    if (((SortieCast *)link->data)->maker == thread)
      part = find_in_cast (link->data, subject);

  return part;
}

SortiePersona
sortie_persona_of (SortieRef subject)
{
  G_LOCK (living_casts);

  const SortiePart *part = find_part (subject);
  SortiePersona persona = part != NULL ? part->persona : (SortiePersona){ NULL };

  G_UNLOCK (living_casts);

  return persona;
}
