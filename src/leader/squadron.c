#include "leader/squadron.h"

#include <gio/gio.h>

static void list_model_init (GListModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SortieSquadron,
                               sortie_squadron,
                               SORTIE_TYPE_PIECE,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static const SortieField crew_fields[] = {
  { SORTIE_ONE (SortieCrew, fatigue, "fatigue", INT), .max = 2 },
  { SORTIE_ONE (SortieCrew, worked, "worked", BOOL) },
  { SORTIE_ONE (SortieCrew, pushed, "pushed", BOOL) },
};
static SORTIE_DEFINE_LAYOUT (crew_layout, SortieCrew, crew_fields);

static const SortieField squadron_fields[] = {
  { SORTIE_ONE (SortieSquadron, n_pilots, "pilots", INT), .max = SORTIE_MAX_PILOTS },
  { SORTIE_ONE (SortieSquadron, vacancies, "vacancies", INT), .max = SORTIE_MAX_PILOTS,
    SORTIE_ZERO_ONLY },
  { SORTIE_LIST (SortieSquadron, crews, "crew", RECORD), .layout = &crew_layout, SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieSquadron, half_shift, "half-shift", BOOL), SORTIE_ZERO_ONLY },
};
static SORTIE_DEFINE_LAYOUT (squadron_layout, SortieSquadron, squadron_fields);

static GType
get_item_type (GListModel *model)
{
  return SORTIE_TYPE_PILOT;
}

static guint
get_n_items (GListModel *model)
{
  return SORTIE_SQUADRON (model)->n_pilots;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_ref (SORTIE_SQUADRON (model)->pilots[position])
                                        : NULL;
}

static void
list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

/* The objects keep their places, so the list only ever grows or shrinks at its end. */
static void
sortie_squadron_changed (SortiePiece *piece, gconstpointer before)
{
  int n_before = ((const SortieSquadron *)before)->n_pilots;
  int n_now = SORTIE_SQUADRON (piece)->n_pilots;
  int n_kept = MIN (n_before, n_now);

  if (n_before != n_now)
    g_list_model_items_changed (G_LIST_MODEL (piece), n_kept, n_before - n_kept, n_now - n_kept);
}

static void
sortie_squadron_class_init (SortieSquadronClass *squadron_class)
{
  SORTIE_PIECE_CLASS (squadron_class)->changed = sortie_squadron_changed;
  sortie_piece_class_set_layout (SORTIE_PIECE_CLASS (squadron_class), &squadron_layout);
}

static void
sortie_squadron_init (SortieSquadron *squadron)
{
}

SortiePilot *
sortie_squadron_find (const SortieSquadron *squadron, SortieRef ref)
{
  if (ref.term == NULL)
    return NULL;

  for (int i = 0; i < squadron->n_pilots; i++)
    if (sortie_pilot_ref (squadron->pilots[i]).term == ref.term)
      return squadron->pilots[i];

  return NULL;
}

SortiePilot *
sortie_squadron_add (SortieSquadron *squadron, const SortiePilotCard *card, SortieRank rank)
{
  g_assert (squadron->n_pilots < SORTIE_MAX_PILOTS);

  SortiePilot *pilot = squadron->pilots[squadron->n_pilots++];

  pilot->card = card;
  pilot->first_rank = rank;
  pilot->rank = sortie_pilot_card_get_entry (card, rank);

  return pilot;
}

int
sortie_squadron_list_flying (const SortieSquadron *squadron,
                             const SortiePilot *flying[SORTIE_MAX_PILOTS])
{
  int n_flying = 0;

  for (int i = 0; i < squadron->n_pilots; i++)
    if (sortie_pilot_is_flying (squadron->pilots[i]))
      flying[n_flying++] = squadron->pilots[i];

  return n_flying;
}

void
sortie_squadron_remove (SortieSquadron *squadron, const SortiePilot *pilot)
{
  gboolean passed = FALSE;

  squadron->n_pilots--;

  for (int i = 0; i < squadron->n_pilots; i++)
    {
      passed |= squadron->pilots[i] == pilot;
      if (passed)
        sortie_piece_copy (squadron->pilots[i], squadron->pilots[i + 1]);
    }

  sortie_piece_clear (squadron->pilots[squadron->n_pilots]);
}

int
sortie_squadron_count_rank (const SortieSquadron *squadron, SortieRank rank)
{
  int count = 0;

  for (int i = 0; i < squadron->n_pilots; i++)
    count += squadron->pilots[i]->first_rank == rank && !squadron->pilots[i]->shares_place
             && !sortie_pilot_is_ground_crew (squadron->pilots[i]);

  return count;
}

int
sortie_squadron_count_duty (const SortieSquadron *squadron, SortieDuty duty)
{
  int count = 0;

  for (int i = 0; i < squadron->n_pilots; i++)
    count += squadron->pilots[i]->flight.duty == duty;

  return count;
}

int
sortie_squadron_count_free_crews (const SortieSquadron *squadron)
{
  int count = 0;

  for (int i = 0; i < squadron->n_crews; i++)
    count += squadron->crews[i].fatigue == 0 && !squadron->crews[i].worked;

  return count;
}

SortiePilot *
sortie_squadron_find_officer (const SortieSquadron *squadron, SortieOffice office)
{
  for (int i = 0; i < squadron->n_pilots; i++)
    if (office == SORTIE_OFFICE_FLIGHT_LEADER ? squadron->pilots[i]->flight.leads
                                              : squadron->pilots[i]->office == office)
      return squadron->pilots[i];

  return NULL;
}
