#include "app/mustangs/sky/outlook.h"

#include "mustangs/flight.h"
#include "mustangs/rolls.h"
#include "mustangs/view.h"

typedef struct
{
  const SortieGame *game;
  const MustangsFight *fight;
  SortieGhostOutlook *outlook;
} Forecast;

int
sortie_impulse_after (const MustangsFight *fight, int n_impulses)
{
  return (fight->impulse + n_impulses - 1) % MUSTANGS_N_IMPULSES + 1;
}

static gboolean
is_this_turn (const MustangsFight *fight, int n_impulses)
{
  return fight->impulse + n_impulses <= MUSTANGS_N_IMPULSES;
}

static gboolean
is_in_the_game (const MustangsFight *fight, int n_impulses)
{
  return fight->turn < MUSTANGS_N_TURNS || is_this_turn (fight, n_impulses);
}

static gboolean
moves_after (const MustangsFight *fight, const MustangsUnit *unit, int n_impulses)
{
  return mustangs_charts_moves (fight->charts, sortie_impulse_after (fight, n_impulses),
                                unit->speed);
}

static int
compare_shots (gconstpointer a, gconstpointer b, gpointer unused)
{
  const SortieForeseenShot *first = a;
  const SortieForeseenShot *second = b;

  if (first->sure != second->sure)
    return first->sure ? -1 : 1;

  return (first->chance < second->chance) - (first->chance > second->chance);
}

static void
keep_shot (SortieForeseenShots *shots, const SortieForeseenShot *shot)
{
  int i = 0;

  while (i < shots->n_shots && shots->shots[i].enemy.number != shot->enemy.number)
    i++;

  if (i == shots->n_shots)
    shots->shots[shots->n_shots++] = *shot;
  else if (compare_shots (shot, &shots->shots[i], NULL) < 0)
    shots->shots[i] = *shot;

  g_qsort_with_data (shots->shots, shots->n_shots, sizeof *shot, compare_shots, NULL);
}

static void
try_shot (const Forecast *forecast,
          const MustangsUnit *firer,
          const MustangsUnit *target,
          int n_impulses,
          gboolean sure)
{
  const MustangsFight *fight = forecast->fight;
  SortieGhostOutlook *outlook = forecast->outlook;
  MustangsReason reason = mustangs_check_shot (fight, firer, target);
  gboolean is_ours = firer->number == outlook->ghost.number;
  SortieRoll roll;
  double chances[SORTIE_MAX_BANDS];

  /* There is a spotting phase before every shot. */
  if ((reason != MUSTANGS_REASON_ALLOWED && reason != MUSTANGS_REASON_NO_TALLY)
      || !is_in_the_game (fight, n_impulses))
    return;

  mustangs_fire_roll (fight, firer, target, &roll);
  mustangs_view_roll (forecast->game, outlook->ghost.seat, &roll);
  sortie_roll_get_chances (&roll, chances);

  keep_shot (
      is_ours ? &outlook->offered : &outlook->suffered,
      &(SortieForeseenShot){
          .enemy = is_ours ? *target : *firer,
          .own = is_ours ? firer->hex : target->hex,
          .impulse = sortie_impulse_after (fight, n_impulses),
          .chance = 1 - chances[0],
          .sure = sure && reason == MUSTANGS_REASON_ALLOWED && is_this_turn (fight, n_impulses),
      });
}

/* An enemy's place is known until it moves on from its marker. */
static gboolean
is_place_known (const MustangsFight *fight, const MustangsUnit *enemy, int n_impulses)
{
  MustangsUnit later = *enemy;

  for (int i = 1; i <= n_impulses; i++)
    {
      if (!moves_after (fight, &later, i))
        continue;
      if (later.maneuver == MUSTANGS_UNMARKED)
        return FALSE;

      mustangs_unit_advance (&later);
    }

  return TRUE;
}

/* Flies @enemy on past its marker with @next, and then straight. It fires as each is completed. */
static void
try_attack (const Forecast *forecast, MustangsUnit enemy, MustangsManeuver next, int horizon)
{
  const MustangsFight *fight = forecast->fight;
  gboolean sure = TRUE;

  for (int i = 1; i <= horizon; i++)
    {
      if (enemy.maneuver == MUSTANGS_UNMARKED)
        {
          MustangsReason reasons[MUSTANGS_N_MANEUVERS];

          mustangs_check_maneuvers (fight, &enemy, reasons);
          if (reasons[next] != MUSTANGS_REASON_ALLOWED)
            return;

          mustangs_unit_mark (fight, &enemy, next);
          next = MUSTANGS_STRAIGHT;
          sure = FALSE;
        }

      if (moves_after (fight, &enemy, i) && mustangs_unit_advance (&enemy))
        {
          MustangsUnit target = mustangs_unit_project (fight, &forecast->outlook->marked, i);

          try_shot (forecast, &enemy, &target, i, sure);
        }
    }
}

void
sortie_outlook_trace (SortieGhostOutlook *outlook,
                      const SortieGame *game,
                      const MustangsUnit *unit,
                      MustangsManeuver maneuver)
{
  const MustangsFight *fight = mustangs_fight_of (game);
  Forecast forecast = { game, fight, outlook };

  *outlook = (SortieGhostOutlook){ .marked = *unit };
  mustangs_unit_mark (fight, &outlook->marked, maneuver);

  int n_impulses = mustangs_unit_count_impulses (fight, &outlook->marked);
  int horizon = n_impulses;

  outlook->ghost = mustangs_unit_get_ghost (&outlook->marked);
  outlook->n_impulses = n_impulses;
  outlook->impulse = sortie_impulse_after (fight, n_impulses);
  outlook->turn = MAX (fight->turn, 1) + (fight->impulse + n_impulses - 1) / MUSTANGS_N_IMPULSES;
  outlook->next_turn = !is_this_turn (fight, n_impulses);

  if (outlook->ghost.speed < 1)
    return;

  while (!moves_after (fight, &outlook->ghost, horizon + 1))
    horizon++;

  MUSTANGS_EACH_FLYING (enemy, fight)
    {
      if (mustangs_unit_get_side (enemy) == mustangs_unit_get_side (unit))
        continue;

      MustangsUnit target = mustangs_unit_project (fight, enemy, n_impulses);

      try_shot (&forecast, &outlook->ghost, &target, n_impulses,
                is_place_known (fight, enemy, n_impulses));

      for (int next = MUSTANGS_STRAIGHT; next < MUSTANGS_N_MANEUVERS; next++)
        try_attack (&forecast, *enemy, next, horizon);
    }
}

int
sortie_list_arc (const MustangsCharts *charts,
                 const MustangsUnit *firer,
                 SortieArcHex arc[SORTIE_MAX_ARC])
{
  int reach = 0;
  int n_hexes = 0;

  for (int i = 0; i < charts->n_positions; i++)
    reach = MAX (reach, mustangs_hex_distance (charts->positions[i].hex, (MustangsHex){ 0, 0 }));

  for (int q = -reach; q <= reach; q++)
    for (int r = -reach; r <= reach && n_hexes < SORTIE_MAX_ARC; r++)
      {
        MustangsUnit target = { .hex = { firer->hex.q + q, firer->hex.r + r } };
        SortieArcHex found = { target.hex, G_MAXINT, G_MININT };

        for (; target.facing < MUSTANGS_N_DIRECTIONS; target.facing++)
          {
            const MustangsPosition *position = mustangs_find_position (charts, firer, &target);

            if (position == NULL)
              continue;

            found.worst = MIN (found.worst, position->modifier);
            found.best = MAX (found.best, position->modifier);
          }

        if (found.worst <= found.best)
          arc[n_hexes++] = found;
      }

  return n_hexes;
}
