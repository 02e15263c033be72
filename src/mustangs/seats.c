/* The seats and their views, as the core asks for them. */
#include "mustangs/seats.h"

#include "core/view.h"
#include "mustangs/view.h"

G_STATIC_ASSERT (MUSTANGS_N_SEATS <= SORTIE_MAX_SEATS);

static gboolean
takes_part (const SortieGame *game, int seat)
{
  return seat / MUSTANGS_N_SIDES
         < mustangs_fight_of (game)->teams[mustangs_seat_get_side (seat)].n_players;
}

/* A radio message that has come in bears on every move. */
static gboolean
needs_privacy (const SortieGame *game, int question)
{
  return mustangs_question_is_secret (game, question)
         || mustangs_fight_has_rule (mustangs_fight_of (game), MUSTANGS_OPTION_RADIO);
}

static void
hide (SortieGame *game, int seat)
{
  mustangs_view (game, seat);
}

static gboolean
sees_event (const SortieGame *game, int seat, const SortieEvent *event)
{
  return mustangs_seat_sees_event (game, seat, event);
}

static gboolean
hide_modifiers (const SortieGame *game, int seat, SortieRoll *roll)
{
  return mustangs_view_roll (game, seat, roll);
}

const SortieSeatRules mustangs_seat_rules = {
  .takes_part = takes_part,
  .needs_privacy = needs_privacy,
  .hide = hide,
  .sees_event = sees_event,
  .hide_modifiers = hide_modifiers,
};
