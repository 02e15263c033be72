#include "players/fulcrum/field.h"

#include "fulcrum/reach.h"
#include "players/fulcrum/worth.h"

static void
read_foe (SortieFoe *foe,
          const SortieMission *mission,
          const SortieEnemy *enemy,
          guint cover,
          gboolean at_war)
{
  SortieSpots reach = sortie_fulcrum_get_enemy_reach (mission, enemy, cover);

  *foe = (SortieFoe){ foe->stamp,
                      enemy,
                      enemy->area,
                      sortie_enemy_is_airborne (enemy),
                      .threat = (float)sortie_fulcrum_threat_of_enemy (enemy),
                      .reach = reach,
                      .next_reach = reach };

  if (!foe->airborne)
    return;

  foe->fighter = sortie_fulcrum_is_fighter (enemy);
  foe->bogey = sortie_enemy_is_bogey (enemy);
  foe->range = sortie_fulcrum_get_enemy_range (enemy, 0);

  if (foe->fighter && at_war)
    foe->next_reach = sortie_spots_within (foe->area, foe->range + 1);
}

void
sortie_battlefield_read (SortieBattlefield *field,
                         const SortieMission *mission,
                         guint cover,
                         SortieMemoStamp conditions)
{
  SortieFoe *foe = field->foes;
  SortieMemoStamp sites = conditions;
  SortieMemoStamp objectives = 0;
  int n_bogeys = 0;

  field->sites = field->bandits = 0;
  field->at_war = sortie_fulcrum_get_alert (mission->campaign) == SORTIE_ALERT_RED;

  SORTIE_EACH_ENEMY (enemy, mission)
    {
      SortieMemoStamp stamp = conditions;

      sortie_memo_add_enemy (&stamp, enemy);

      /* Those after one that has gone move up. */
      const SortieFoe *former = &field->foes[field->places[enemy - mission->enemies]];

      if (foe->stamp != stamp && former->stamp == stamp)
        *foe = *former;
      else if (sortie_memo_renew (&foe->stamp, stamp))
        read_foe (foe, mission, enemy, cover, field->at_war);
      if (!foe->airborne)
        sortie_memo_add (&sites, stamp);

      if (enemy->objective)
        sortie_memo_add (&objectives, stamp);
      else if (!foe->bogey)
        *(foe->airborne ? &field->bandits : &field->sites) |= G_GUINT64_CONSTANT (1)
                                                              << (foe - field->foes);

      foe->enemy = enemy;
      n_bogeys += foe->bogey;
      field->places[enemy - mission->enemies] = foe++ - field->foes;
    }

  field->n_foes = (int)(foe - field->foes);
  field->odds = (double)mission->hidden_objectives / MAX (n_bogeys, 1);
  field->aims_stamp = sites + objectives;

  if (!sortie_memo_renew (&field->fire_stamp, sites))
    return;

  field->fire = (SortieMap){ { 0 } };

  SORTIE_EACH_FOE (site, field)
    if (!site->airborne)
      sortie_map_add (&field->fire, site->reach, site->threat);
}
