#include "mustangs/view.h"

#include "mustangs/campaign.h"
#include "mustangs/damage.h"
#include "mustangs/rolls.h"

static gboolean
is_foggy (const SortieGame *game)
{
  return mustangs_fight_has_rule (mustangs_fight_of (game), MUSTANGS_OPTION_UMPIRE)
         && !sortie_game_is_over (game);
}

gboolean
mustangs_seat_knows_unit (const SortieGame *game, MustangsSeat seat, const MustangsUnit *unit)
{
  return !is_foggy (game) || mustangs_unit_get_side (unit) == mustangs_seat_get_side (seat);
}

gboolean
mustangs_seat_knows_tallies (const SortieGame *game, MustangsSeat seat, const MustangsUnit *unit)
{
  return !is_foggy (game) || unit->seat == seat;
}

gboolean
mustangs_question_is_secret (const SortieGame *game, int question)
{
  return mustangs_fight_has_rule (mustangs_fight_of (game), MUSTANGS_OPTION_UMPIRE)
         || question == MUSTANGS_ASK_RADIO || question == MUSTANGS_ASK_ASSIGN;
}

/* Whether @ref is a unit or pilot of @seat's side. */
static gboolean
is_friend (SortieRef ref, MustangsSeat seat)
{
  const MustangsFighter *fighter = sortie_ref_get_card (ref, &mustangs_fighter_cards);
  MustangsSide side = mustangs_seat_get_side (seat);

  return fighter != NULL ? fighter->side == side : ref.term == &mustangs_pilots.terms[side];
}

gboolean
mustangs_seat_sees_event (const SortieGame *game, MustangsSeat seat, const SortieEvent *event)
{
  if (sortie_game_is_over (game))
    return TRUE;

  /* The umpire throws all dice of the fight itself. */
  if (event->roll != NULL)
    return !is_foggy (game)
           || sortie_ref_equal (event->roll->kind, MUSTANGS_WORD (rolls, MUSTANGS_ROLL_SEQUENCE))
           || sortie_ref_equal (event->roll->kind, MUSTANGS_WORD (rolls, MUSTANGS_ROLL_APPROACH));

  switch (sortie_ref_get_value (event->kind))
    {
    case MUSTANGS_EVENT_MESSAGE_SENT:
      return sortie_ref_equal (event->subject, MUSTANGS_WORD (seats, seat));
    case MUSTANGS_EVENT_MESSAGE_RECEIVED:
      return event->amount == (int)seat;
    case MUSTANGS_EVENT_ASSIGNED:
      return is_friend (event->subject, seat);
    case MUSTANGS_EVENT_SPOTTED:
    case MUSTANGS_EVENT_TALLY_LOST:
      return !is_foggy (game) || event->amount == (int)seat;
    case MUSTANGS_EVENT_PILOT:
    case MUSTANGS_EVENT_OUT_OF_AMMUNITION:
    case MUSTANGS_EVENT_HIT:
    case MUSTANGS_EVENT_DAMAGED:
    case MUSTANGS_EVENT_CAUGHT_FIRE:
    case MUSTANGS_EVENT_FIRE_OUT:
    case MUSTANGS_EVENT_PROMOTED:
    case MUSTANGS_EVENT_AIRCRAFT_SITS_OUT:
      return !is_foggy (game) || is_friend (event->subject, seat);
    default:
      return TRUE;
    }
}

gboolean
mustangs_view_roll (const SortieGame *game, MustangsSeat seat, SortieRoll *roll)
{
  int n_known = 0;

  if (!is_foggy (game) || !sortie_ref_equal (roll->kind, MUSTANGS_WORD (rolls, MUSTANGS_ROLL_FIRE)))
    return FALSE;

  const MustangsUnit *target =
      mustangs_fight_find_unit (mustangs_fight_of (game), roll->against.number);

  for (int i = 0; i < roll->n_modifiers; i++)
    {
      MustangsModifier source = sortie_ref_get_value (roll->modifiers[i].source);

      if ((source != MUSTANGS_MODIFIER_UNSEEN || mustangs_seat_knows_tallies (game, seat, target))
          && (source != MUSTANGS_MODIFIER_HITS || is_friend (roll->against, seat))
          && (source != MUSTANGS_MODIFIER_QUALITY || is_friend (roll->by, seat)))
        roll->modifiers[n_known++] = roll->modifiers[i];
    }

  memset (&roll->modifiers[n_known], 0, (roll->n_modifiers - n_known) * sizeof *roll->modifiers);
  roll->n_modifiers = n_known;

  return TRUE;
}

static void
hide_messages (MustangsFight *fight, MustangsSeat seat)
{
  int n_known = 0;

  for (int i = 0; i < fight->n_messages; i++)
    if (fight->messages[i].delivered && fight->messages[i].to == seat)
      fight->messages[n_known++] = fight->messages[i];

  memset (&fight->messages[n_known], 0, sizeof fight->messages - n_known * sizeof *fight->messages);
  fight->n_messages = n_known;
}

static void
hide_line (const SortieGame *game, MustangsLogLine *line)
{
  if (line->assignment != mustangs_fight_of (game)->campaign->mission)
    line->assignment = 0;

  if (!is_foggy (game))
    return;

  line->quality = MUSTANGS_QUALITY_AVERAGE;

  if (line->aircraft == MUSTANGS_SITTING_OUT)
    line->aircraft = MUSTANGS_READY;
}

void
mustangs_view (SortieGame *game, MustangsSeat seat)
{
  MustangsFight *fight = mustangs_fight_of (game);
  MustangsCampaign *campaign = fight->campaign;

  if (sortie_game_is_over (game))
    return;

  hide_messages (fight, seat);

  for (int i = 0; i < campaign->n_lines; i++)
    if (campaign->lines[i].fighter->side != mustangs_seat_get_side (seat))
      hide_line (game, &campaign->lines[i]);

  MUSTANGS_EACH_UNIT (unit, fight)
    {
      if (!mustangs_seat_knows_tallies (game, seat, unit))
        unit->tallies = 0;
      if (mustangs_seat_knows_unit (game, seat, unit))
        continue;

      unit->quality = MUSTANGS_QUALITY_AVERAGE;
      unit->shots = 0;
      unit->hits = 0;
      unit->fires = 0;
      memset (unit->damage, 0, sizeof unit->damage);

      /* A kill is credited openly. */
      if (unit->status != MUSTANGS_STATUS_ELIMINATED)
        unit->last_hit_by = 0;
    }
}

static gboolean
toss (SortieRandom *random)
{
  return sortie_random_below (random, 2) == 0;
}

/* A pilot who can fly what is marked, and a hit for about half the shots that the unit survived. */
static void
guess_condition (const MustangsFight *fight, MustangsUnit *unit, SortieRandom *random)
{
  if (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_PILOT_QUALITY))
    {
      MustangsQuality quality = sortie_random_below (random, MUSTANGS_N_QUALITIES);

      if ((fight->charts->qualities[quality].forbids & 1U << unit->maneuver) == 0)
        unit->quality = quality;
    }

  for (int i = 0; i < unit->times_fired_at; i++)
    {
      MustangsUnit worse = *unit;
      SortieRoll roll;

      worse.hits++;

      if (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_SPECIFIC_HITS))
        {
          mustangs_location_roll (fight->charts, unit, &roll);
          roll.dice[0] = 1 + sortie_random_below (random, SORTIE_DIE_SIDES);
          sortie_roll_settle (&roll);
          worse.damage[sortie_ref_get_value (roll.outcome)]++;
        }

      if (toss (random) && !mustangs_unit_is_wrecked (fight, &worse))
        *unit = worse;
    }

  /* A unit has fired about as often as it was fired at. */
  unit->shots =
      MIN (sortie_random_below (random, unit->times_fired_at + 1), unit->fighter->ammunition);
}

/* The nearer an enemy is, the likelier it has been seen. */
static void
guess_tallies (const MustangsFight *fight, MustangsUnit *unit, SortieRandom *random)
{
  MUSTANGS_EACH_FLYING (enemy, fight)
    {
      if (mustangs_unit_get_side (enemy) != mustangs_unit_get_side (unit)
          && sortie_random_below (random, SORTIE_DIE_SIDES)
                 >= mustangs_hex_distance (unit->hex, enemy->hex))
        unit->tallies |= mustangs_fight_get_bit (fight, enemy);
    }
}

static gboolean
awaits_assignment (const SortieGame *game, int index)
{
  for (int i = 0; i < game->n_steps; i++)
    if (sortie_ref_get_value (game->steps[i].kind) == MUSTANGS_STEP_ASSIGN
        && game->steps[i].number == index)
      return TRUE;

  return FALSE;
}

static void
guess_line (const SortieGame *game, int index, SortieRandom *random)
{
  const MustangsFight *fight = mustangs_fight_of (game);
  MustangsCampaign *campaign = fight->campaign;
  MustangsLogLine *line = &campaign->lines[index];
  int n_later = mustangs_scenario_of (game)->n_missions - campaign->mission;
  gboolean has_flown = FALSE;

  if (is_foggy (game))
    line->quality = sortie_random_below (random, MUSTANGS_N_QUALITIES);

  MUSTANGS_EACH_UNIT (unit, fight)
    if (unit->pilot == index + 1)
      {
        line->quality = unit->quality;
        has_flown = TRUE;
      }

  if (!has_flown && n_later > 0 && campaign->part > 0 && line->pilot == MUSTANGS_READY
      && line->assignment == 0 && !awaits_assignment (game, index)
      && mustangs_campaign_has_aircraft (campaign, line->fighter))
    line->assignment = campaign->mission + 1 + sortie_random_below (random, n_later);
}

void
mustangs_imagine (SortieGame *game, MustangsSeat seat, SortieRandom *random)
{
  MustangsFight *fight = mustangs_fight_of (game);

  if (sortie_game_is_over (game))
    return;

  mustangs_view (game, seat);

  MUSTANGS_EACH_UNIT (unit, fight)
    {
      if (!mustangs_seat_knows_unit (game, seat, unit))
        guess_condition (fight, unit, random);

      if (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_SPOTTING) && fight->turn > 0
          && unit->status == MUSTANGS_STATUS_FLYING
          && !mustangs_seat_knows_tallies (game, seat, unit))
        guess_tallies (fight, unit, random);
    }

  for (int i = 0; i < fight->campaign->n_lines; i++)
    if (fight->campaign->lines[i].fighter->side != mustangs_seat_get_side (seat))
      guess_line (game, i, random);
}
