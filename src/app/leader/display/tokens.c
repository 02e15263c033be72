#include "app/leader/display/tokens.h"

#include <math.h>

#define GAP_WIDTH (0.65F * SORTIE_COUNTER_WIDTH)

SortieToken *
sortie_tokens_find (SortieTokens *all, SortieRef ref)
{
  SORTIE_EACH_TOKEN (token, all)
  if (token->look != NULL && sortie_ref_equal (token->look->ref, ref))
    return token;

  return NULL;
}

void
sortie_tokens_replace (SortieTokens *all, GPtrArray *looks, GtkWidget *board)
{
  g_autofree SortieTokens *old = g_memdup2 (all, sizeof *all);

  all->looks = looks;
  all->n_tokens = (int)looks->len;
  for (int i = 0; i < all->n_tokens; i++)
    {
      const SortieLook *look = looks->pdata[i];
      SortieToken *kept = sortie_tokens_find (old, look->ref);
      SortieToken *token = &all->tokens[i];

      *token =
          kept != NULL ? *kept : (SortieToken){ .counter = SORTIE_COUNTER (sortie_counter_new ()) };
      token->look = look;
      sortie_counter_set_look (token->counter, look);
      if (kept != NULL)
        kept->look = NULL;
    }

  /* Adding and removing widgets runs handlers, which may look at any token. */
  SORTIE_EACH_TOKEN (token, all)
  if (gtk_widget_get_parent (GTK_WIDGET (token->counter)) == NULL)
    gtk_widget_set_parent (GTK_WIDGET (token->counter), board);
  SORTIE_EACH_TOKEN (token, old)
  if (token->look != NULL)
    gtk_widget_unparent (GTK_WIDGET (token->counter));

  g_clear_pointer (&old->looks, g_ptr_array_unref);
}

static gboolean
is_foe (SortieTokens *all, const SortieToken *enemy)
{
  SORTIE_EACH_TOKEN (token, all)
  if (sortie_ref_equal (token->look->foe, enemy->look->ref))
    return TRUE;

  return FALSE;
}

static graphene_size_t
measure (SortieTokens *all, const SortieLook *look)
{
  int n_counters = sortie_tokens_find (all, look->foe) != NULL ? 2 : 1;

  if (look->form == SORTIE_FORM_TARGET)
    return (graphene_size_t){ SORTIE_TARGET_WIDTH, SORTIE_TARGET_HEIGHT };

  return (graphene_size_t){ (float)n_counters * SORTIE_COUNTER_WIDTH, SORTIE_COUNTER_HEIGHT };
}

static gboolean
set_goal (SortieToken *token, graphene_rect_t rect)
{
  SortiePose goal = { rect, token->look->heading };
  gboolean moves =
      !graphene_rect_equal (&rect, &token->to.rect) || goal.heading != token->to.heading;

  if (token->to.rect.size.width == 0)
    token->from = token->now = goal;
  token->to = goal;

  return moves;
}

/* An engaged pair shares one spot, below its tag. */
static gboolean
take_place (SortieTokens *all, SortieToken *token, graphene_rect_t rect)
{
  SortieToken *foe = sortie_tokens_find (all, token->look->foe);

  if (foe == NULL)
    return set_goal (token, rect);

  rect.origin.y += rect.size.height * SORTIE_DOGFIGHT_TAG;
  rect.size.height *= 1 - SORTIE_DOGFIGHT_TAG;
  rect.size.width /= 2;

  gboolean moves = set_goal (token, rect);

  rect.origin.x += rect.size.width;

  return set_goal (foe, rect) || moves;
}

/* Sets spot number @index, and returns whether it was like that already. */
static gboolean
set_spot (SortieTokens *all, int index, int area, graphene_size_t size)
{
  SortieFootprint *spot = &all->spots[index];
  gboolean same = spot->area == area && graphene_size_equal (&spot->size, &size);

  spot->area = area;
  spot->size = size;

  return same;
}

gboolean
sortie_tokens_arrange (SortieTokens *all, graphene_size_t size)
{
  SortieToken *owners[SORTIE_MAX_SPOTS];
  int crowds[SORTIE_TRAY + 1] = { 0 };
  gboolean same = graphene_size_equal (&size, &all->size);
  gboolean moves = FALSE;
  int n_taken = 0;

  SORTIE_EACH_TOKEN (token, all)
  if (!is_foe (all, token))
    {
      same &= set_spot (all, n_taken, token->look->area, measure (all, token->look));
      crowds[token->look->area] += token->look->form == SORTIE_FORM_TARGET ? 2 : 1;
      owners[n_taken++] = token;
    }

  int n_spots = n_taken;

  for (int area = 0; area < all->n_areas && all->leaves_gaps; area++)
    if (crowds[area] > 1)
      same &=
          set_spot (all, n_spots++, area, (graphene_size_t){ GAP_WIDTH, SORTIE_COUNTER_HEIGHT });

  all->n_taken = n_taken;
  if (!same || n_spots != all->n_spots)
    {
      all->shape = sortie_layout_arrange (size, all->n_areas, all->spots, n_spots);
      all->size = size;
      all->n_spots = n_spots;
      moves = TRUE;
    }

  for (int i = 0; i < n_taken; i++)
    moves |= take_place (all, owners[i], all->spots[i].rect);

  return moves;
}

void
sortie_tokens_advance (SortieTokens *all, float progress)
{
  SORTIE_EACH_TOKEN (token, all)
  {
    float turn = remainderf (token->to.heading - token->from.heading, 360);

    graphene_rect_interpolate (&token->from.rect, &token->to.rect, progress, &token->now.rect);
    token->now.heading = token->to.heading - turn * (1 - progress);
  }
}
