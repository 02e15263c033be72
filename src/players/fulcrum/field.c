#include "players/fulcrum/field.h"

#include "fulcrum/reach.h"
#include "players/fulcrum/worth.h"

void
sortie_battlefield_read (SortieBattlefield *field, const SortieMission *mission, guint cover)
{
  int n_bogeys = 0;

  field->n_foes = 0;
  field->at_war = sortie_fulcrum_get_alert (mission->campaign) == SORTIE_ALERT_RED;
  field->fire = (SortieMap){ { 0 } };

  SORTIE_EACH_ENEMY (enemy, mission)
    {
      SortieFoe *foe = &field->foes[field->n_foes++];
      SortieSpots reach = sortie_fulcrum_get_enemy_reach (mission, enemy, cover);

      *foe = (SortieFoe){ enemy,
                          enemy->area,
                          sortie_enemy_is_airborne (enemy),
                          .threat = sortie_fulcrum_threat_of_enemy (enemy),
                          .reach = reach,
                          .next_reach = reach };

      field->places[enemy - mission->enemies] = foe - field->foes;

      if (!foe->airborne)
        {
          sortie_map_add (&field->fire, reach, foe->threat);
          continue;
        }

      foe->fighter = sortie_fulcrum_is_fighter (enemy);
      foe->bogey = sortie_enemy_is_bogey (enemy);
      foe->range = sortie_fulcrum_get_enemy_range (enemy, 0);
      n_bogeys += foe->bogey;

      if (foe->fighter && field->at_war)
        foe->next_reach = sortie_spots_within (foe->area, foe->range + 1);
    }

  field->odds = (double)mission->hidden_objectives / MAX (n_bogeys, 1);
}
