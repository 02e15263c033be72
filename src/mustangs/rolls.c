#include "mustangs/rolls.h"

#define HEAD_ON_SPEED 8
#define EXTINGUISH_NUMBER 9

#define OUTCOME(name) MUSTANGS_WORD (outcomes, MUSTANGS_OUTCOME_##name)
#define MODIFIER(name) MUSTANGS_WORD (modifiers, MUSTANGS_MODIFIER_##name)

static const MustangsPosition *
look_up_position (const MustangsCharts *charts, MustangsHex hex, MustangsDirection facing)
{
  for (const MustangsPosition *position = charts->positions;
       position < charts->positions + charts->n_positions; position++)
    if (position->hex.q == hex.q && position->hex.r == hex.r && position->facing == facing)
      return position;

  return NULL;
}

const MustangsPosition *
mustangs_find_position (const MustangsCharts *charts,
                        const MustangsUnit *firer,
                        const MustangsUnit *target)
{
  MustangsHex hex = mustangs_hex_seen_from (firer->hex, target->hex, target->facing);
  MustangsDirection facing = mustangs_direction_turn (firer->facing, -(int)target->facing);
  const MustangsPosition *position = hex.q >= 0 ? look_up_position (charts, hex, facing) : NULL;

  if (position != NULL || hex.q > 0)
    return position;

  return look_up_position (charts, (MustangsHex){ -hex.q, hex.q + hex.r },
                           mustangs_direction_turn (MUSTANGS_NORTH, -(int)facing));
}

MustangsReason
mustangs_check_arc (const MustangsFight *fight,
                    const MustangsUnit *firer,
                    const MustangsUnit *target)
{
  int gap = ABS (firer->altitude - target->altitude);

  if (gap > 1)
    return MUSTANGS_REASON_ALTITUDE_GAP;
  if (mustangs_hex_distance (firer->hex, target->hex) == 0)
    return gap == 0 ? MUSTANGS_REASON_SAME_HEX : MUSTANGS_REASON_ALLOWED;

  const MustangsPosition *position = mustangs_find_position (fight->charts, firer, target);

  if (position == NULL)
    return MUSTANGS_REASON_NO_POSITION;
  if (position->head_on && mustangs_fight_has_rule (fight, MUSTANGS_OPTION_HEAD_ON)
      && firer->speed + target->speed >= HEAD_ON_SPEED)
    return MUSTANGS_REASON_HEAD_ON;

  return MUSTANGS_REASON_ALLOWED;
}

static gboolean
lacks_tally (const MustangsFight *fight, const MustangsUnit *unit, const MustangsUnit *enemy)
{
  return mustangs_fight_has_rule (fight, MUSTANGS_OPTION_SPOTTING)
         && (unit->tallies & mustangs_fight_get_bit (fight, enemy)) == 0;
}

MustangsReason
mustangs_check_shot (const MustangsFight *fight,
                     const MustangsUnit *firer,
                     const MustangsUnit *target)
{
  MustangsReason reason = mustangs_check_arc (fight, firer, target);

  if (reason != MUSTANGS_REASON_ALLOWED)
    return reason;
  if (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_AMMUNITION)
      && firer->shots >= firer->fighter->ammunition)
    return MUSTANGS_REASON_NO_AMMUNITION;

  return lacks_tally (fight, firer, target) ? MUSTANGS_REASON_NO_TALLY : MUSTANGS_REASON_ALLOWED;
}

/* A roll that succeeds by beating the opponent's. */
static void
init_attempt (SortieRoll *roll, MustangsRollKind kind, SortieRef by, SortieRef against)
{
  sortie_roll_init (roll, MUSTANGS_WORD (rolls, kind), by, against, OUTCOME (FAILURE));
  sortie_roll_oppose (roll);
  sortie_roll_add_band (roll, 1, OUTCOME (SUCCESS), 0);
}

void
mustangs_fire_roll (const MustangsFight *fight,
                    const MustangsUnit *firer,
                    const MustangsUnit *target,
                    SortieRoll *roll)
{
  const MustangsPosition *position = mustangs_find_position (fight->charts, firer, target);

  sortie_roll_init (roll, MUSTANGS_WORD (rolls, MUSTANGS_ROLL_FIRE), mustangs_unit_ref (firer),
                    mustangs_unit_ref (target), OUTCOME (MISS));
  sortie_roll_oppose (roll);
  sortie_roll_add_band (roll, 1, OUTCOME (HIT), 1);
  roll->counts_hits = TRUE;

  sortie_roll_add_modifier (roll, MODIFIER (GUNS), firer->fighter->guns);
  sortie_roll_add_modifier (roll, MODIFIER (POSITION), position != NULL ? position->modifier : 0);
  sortie_roll_add_modifier (roll, MODIFIER (ALTITUDE),
                            firer->altitude != target->altitude ? -2 : 0);
  sortie_roll_add_modifier (roll, MODIFIER (QUALITY),
                            fight->charts->qualities[firer->quality].firing);
  sortie_roll_add_modifier (roll, MODIFIER (UNSEEN), lacks_tally (fight, target, firer) ? 4 : 0);
  sortie_roll_add_opposing_modifier (roll, MODIFIER (DEFENSE), target->fighter->defense);
  sortie_roll_add_opposing_modifier (roll, MODIFIER (HITS), -target->hits);
}

static gboolean
comes_out_of_the_sun (const MustangsFight *fight,
                      const MustangsUnit *spotter,
                      const MustangsUnit *target)
{
  return mustangs_fight_has_rule (fight, MUSTANGS_OPTION_SUN)
         && target->facing == mustangs_direction_turn (fight->sun, 3)
         && target->altitude > spotter->altitude
         && mustangs_hex_get_northing (
                mustangs_hex_seen_from (target->hex, spotter->hex, fight->sun))
                > 0;
}

void
mustangs_spot_roll (const MustangsFight *fight,
                    const MustangsUnit *spotter,
                    const MustangsUnit *target,
                    SortieRoll *roll)
{
  MustangsHex seen = mustangs_hex_seen_from (target->hex, spotter->hex, spotter->facing);

  init_attempt (roll, MUSTANGS_ROLL_SPOT, mustangs_unit_ref (spotter), mustangs_unit_ref (target));
  sortie_roll_add_modifier (roll, MODIFIER (QUALITY),
                            fight->charts->qualities[spotter->quality].spotting);
  sortie_roll_add_modifier (roll, MODIFIER (ALTITUDE),
                            -2 * ABS (spotter->altitude - target->altitude));
  sortie_roll_add_modifier (roll, MODIFIER (RANGE),
                            -mustangs_hex_distance (spotter->hex, target->hex));
  sortie_roll_add_modifier (roll, MODIFIER (SUN),
                            comes_out_of_the_sun (fight, spotter, target) ? -5 : 0);
  sortie_roll_add_modifier (roll, MODIFIER (CANOPY), spotter->fighter->canopy ? 2 : 0);
  sortie_roll_add_modifier (roll, MODIFIER (REAR), mustangs_hex_is_astern (seen) ? -3 : 0);
}

void
mustangs_break_roll (const MustangsFight *fight, const MustangsUnit *unit, SortieRoll *roll)
{
  init_attempt (roll, MUSTANGS_ROLL_BREAK, mustangs_unit_ref (unit), SORTIE_NOTHING);
  sortie_roll_add_modifier (roll, MODIFIER (TURN), fight->turn - MUSTANGS_N_TURNS);
}

void
mustangs_bail_out_roll (const MustangsUnit *unit, SortieRoll *roll)
{
  init_attempt (roll, MUSTANGS_ROLL_BAIL_OUT, mustangs_unit_ref (unit), SORTIE_NOTHING);
  sortie_roll_add_modifier (roll, MODIFIER (CREW_HITS), -3 * unit->damage[MUSTANGS_PART_CREW]);
  sortie_roll_add_modifier (roll, MODIFIER (FIRES), -2 * unit->fires);
}

static void
init_plain (SortieRoll *roll,
            MustangsRollKind kind,
            const MustangsUnit *unit,
            SortieRef lowest_outcome)
{
  sortie_roll_init (roll, MUSTANGS_WORD (rolls, kind), mustangs_unit_ref (unit), SORTIE_NOTHING,
                    lowest_outcome);
}

void
mustangs_extinguish_roll (const MustangsUnit *unit, int levels_dived, SortieRoll *roll)
{
  init_plain (roll, MUSTANGS_ROLL_EXTINGUISH, unit, OUTCOME (FAILURE));
  sortie_roll_set_threshold (roll, EXTINGUISH_NUMBER, OUTCOME (SUCCESS), 0);
  sortie_roll_add_modifier (roll, MODIFIER (DIVE), 2 * levels_dived);
}

void
mustangs_location_roll (const MustangsCharts *charts, const MustangsUnit *unit, SortieRoll *roll)
{
  init_plain (roll, MUSTANGS_ROLL_LOCATION, unit, MUSTANGS_WORD (parts, charts->locations[0].part));

  for (int i = 1; i < charts->n_locations; i++)
    sortie_roll_add_band (roll, charts->locations[i].from,
                          MUSTANGS_WORD (parts, charts->locations[i].part), 0);
}

void
mustangs_engine_roll (const MustangsUnit *unit, SortieRoll *roll)
{
  init_plain (roll, MUSTANGS_ROLL_ENGINE, unit, MUSTANGS_WORD (parts, MUSTANGS_PART_ENGINE));
  sortie_roll_add_band (roll, SORTIE_DIE_SIDES / 2 + 1,
                        MUSTANGS_WORD (parts, MUSTANGS_PART_SECOND_ENGINE), 0);
}

void
mustangs_ignition_roll (const MustangsUnit *unit, MustangsPart part, SortieRoll *roll)
{
  int burns_up_to = unit->fighter->engine == MUSTANGS_ENGINE_INLINE ? 2 : 1;

  if (part == MUSTANGS_PART_FUEL)
    burns_up_to = 3;

  init_plain (roll, MUSTANGS_ROLL_IGNITION, unit, OUTCOME (FIRE));
  sortie_roll_set_threshold (roll, burns_up_to + 1, OUTCOME (NO_FIRE), 0);
  roll->with = MUSTANGS_WORD (parts, part);
}

void
mustangs_radio_roll (MustangsSeat sender, SortieRoll *roll)
{
  sortie_roll_init (roll, MUSTANGS_WORD (rolls, MUSTANGS_ROLL_RADIO), MUSTANGS_WORD (seats, sender),
                    SORTIE_NOTHING, OUTCOME (FAILURE));
  sortie_roll_oppose (roll);
  sortie_roll_add_band (roll, 0, OUTCOME (SUCCESS), 0);
}

void
mustangs_competitive_roll (MustangsRollKind kind, SortieRef by, SortieRef against, SortieRoll *roll)
{
  gboolean margin_counts = kind == MUSTANGS_ROLL_APPROACH;

  sortie_roll_init (roll, MUSTANGS_WORD (rolls, kind), by, against,
                    margin_counts ? OUTCOME (ROUTED) : OUTCOME (LOST));
  sortie_roll_oppose (roll);

  if (margin_counts)
    sortie_roll_add_band (roll, -1, OUTCOME (LOST), 0);

  sortie_roll_add_band (roll, 0, OUTCOME (TIED), 0);
  sortie_roll_add_band (roll, 1, OUTCOME (WON), 0);

  if (margin_counts)
    sortie_roll_add_band (roll, 2, OUTCOME (LOPSIDED), 0);
}
