#include "mustangs/damage.h"

#include "mustangs/flight.h"
#include "mustangs/rolls.h"
#include "mustangs/steps.h"

#define CREW_HITS_THAT_KILL 2

gboolean
mustangs_unit_is_wrecked (const MustangsFight *fight, const MustangsUnit *unit)
{
  if (!mustangs_fight_has_rule (fight, MUSTANGS_OPTION_SPECIFIC_HITS))
    return unit->hits >= unit->fighter->defense;

  for (int i = 0; i < fight->charts->n_locations; i++)
    {
      const MustangsLocation *location = &fight->charts->locations[i];

      if (unit->damage[location->part] >= location->fatal
          || (location->part == MUSTANGS_PART_ENGINE
              && unit->damage[MUSTANGS_PART_SECOND_ENGINE] >= location->fatal))
        return TRUE;
    }

  return mustangs_check_airframe (unit, unit->maneuver) != MUSTANGS_REASON_ALLOWED;
}

static void
eliminate (SortieTable *table, MustangsUnit *unit)
{
  const MustangsFight *fight = mustangs_fight_of (table->game);
  const MustangsUnit *victor = mustangs_fight_find_unit (fight, unit->last_hit_by);
  SortieRoll roll;

  mustangs_remove_unit (table, unit, MUSTANGS_STATUS_ELIMINATED);
  SORTIE_TELL (table, MUSTANGS_EVENT_ELIMINATED, .subject = mustangs_unit_ref (unit),
               .object = victor != NULL ? mustangs_unit_ref (victor) : SORTIE_NOTHING);

  if (!mustangs_fight_has_rule (fight, MUSTANGS_OPTION_BAILING_OUT)
      || unit->damage[MUSTANGS_PART_CREW] >= CREW_HITS_THAT_KILL)
    return;

  mustangs_bail_out_roll (unit, &roll);
  unit->bailed_out = sortie_table_roll (table, &roll) == MUSTANGS_OUTCOME_SUCCESS;

  if (unit->bailed_out)
    SORTIE_TELL (table, MUSTANGS_EVENT_BAILED_OUT, .subject = mustangs_unit_ref (unit),
                 .object = MUSTANGS_WORD (territories, fight->territory));
}

static void
locate_hit (SortieTable *table, MustangsUnit *unit)
{
  SortieRoll roll;

  mustangs_location_roll (mustangs_fight_of (table->game)->charts, unit, &roll);

  MustangsPart part = sortie_table_roll (table, &roll);
  gboolean can_burn = part == MUSTANGS_PART_ENGINE || part == MUSTANGS_PART_FUEL;

  if (part == MUSTANGS_PART_ENGINE && unit->fighter->twin_engine)
    {
      mustangs_engine_roll (unit, &roll);
      part = sortie_table_roll (table, &roll);
    }

  unit->damage[part]++;
  SORTIE_TELL (table, MUSTANGS_EVENT_DAMAGED, .subject = mustangs_unit_ref (unit),
               .object = MUSTANGS_WORD (parts, part), .total = unit->damage[part]);

  if (!can_burn || unit->damage[part] > 1)
    return;

  mustangs_ignition_roll (unit, part, &roll);

  if (sortie_table_roll (table, &roll) == MUSTANGS_OUTCOME_FIRE)
    {
      unit->fires++;
      SORTIE_TELL (table, MUSTANGS_EVENT_CAUGHT_FIRE, .subject = mustangs_unit_ref (unit),
                   .total = unit->fires);
    }
}

void
mustangs_inflict_hits (SortieTable *table,
                       const MustangsUnit *firer,
                       MustangsUnit *target,
                       int n_hits)
{
  const MustangsFight *fight = mustangs_fight_of (table->game);

  target->hits += n_hits;
  SORTIE_TELL (table, MUSTANGS_EVENT_HIT, .subject = mustangs_unit_ref (target),
               .object = mustangs_unit_ref (firer), .amount = n_hits, .total = target->hits);

  if (n_hits == 0)
    return;

  target->last_hit_by = firer->number;

  /* Even hits past the fatal one are located, since they bear on bailing out. */
  for (int i = 0; i < n_hits && mustangs_fight_has_rule (fight, MUSTANGS_OPTION_SPECIFIC_HITS); i++)
    locate_hit (table, target);

  if (mustangs_unit_is_wrecked (fight, target))
    eliminate (table, target);
}

void
mustangs_fight_fires (SortieTable *table, MustangsUnit *unit, int levels_dived)
{
  SortieRoll roll;

  for (int n_left = unit->fires; n_left > 0; n_left--)
    {
      mustangs_extinguish_roll (unit, levels_dived, &roll);

      if (sortie_table_roll (table, &roll) == MUSTANGS_OUTCOME_SUCCESS)
        {
          unit->fires--;
          SORTIE_TELL (table, MUSTANGS_EVENT_FIRE_OUT, .subject = mustangs_unit_ref (unit),
                       .total = unit->fires);
        }
    }

  if (unit->fires > 0)
    eliminate (table, unit);
}
