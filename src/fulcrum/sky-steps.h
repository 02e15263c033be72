/* The rules from the over-target event until the flight leaves the target. */
#pragma once

#include "leader/turn.h"

G_BEGIN_DECLS

/* Queues the steps over the target, and does nothing else. They lead on to HOME_BOUND, which must
 * be pending already, as it must for an abort. */
void sortie_fulcrum_open_combat (SortieCampaign *campaign, SortieTable *table);

/* Each returns whether the deed was one of combat: the three attacks with their jamming, shifting
 * sites, and damage. */
gboolean sortie_fulcrum_do_combat_deed (const SortieDeed *deed);
gboolean sortie_fulcrum_befall_in_combat (const SortieDeed *deed, SortiePilot *pilot);

/* Hooks of the shared rules. The fourth, check_weapon, is in reach.h. */
SortieArea
sortie_fulcrum_choose_area (SortieCampaign *campaign, SortieRef enemy, SortieTable *table);
void sortie_fulcrum_settle_enemy (SortieCampaign *campaign, SortieEnemy *enemy, SortieTable *table);
void sortie_fulcrum_credit_kill (SortieCampaign *campaign,
                                 SortieRef by,
                                 SortieEnemy *enemy,
                                 SortieTable *table);

/* tactics.c */
SortieRule sortie_fulcrum_step_tactic;
SortieRule sortie_fulcrum_step_pincer;

/* long-shots.c */
SortieRule sortie_fulcrum_step_long_shots;

/* jamming.c */
SortieRule sortie_fulcrum_step_jam;

/* turn.c */
SortieRule sortie_fulcrum_step_turn;
SortieRule sortie_fulcrum_step_open_attacks;
SortieRule sortie_fulcrum_step_open_moves;
SortieRule sortie_fulcrum_step_end_turn;

/* attack.c */
SortieRule sortie_fulcrum_step_attack;

/* enemy-fire.c */
SortieRule sortie_fulcrum_step_open_enemy_attacks;
SortieRule sortie_fulcrum_step_enemy_attack;

/* movement.c */
SortieRule sortie_fulcrum_step_press_on;
SortieRule sortie_fulcrum_step_move;
SortieRule sortie_fulcrum_step_move_bandits;

G_END_DECLS
