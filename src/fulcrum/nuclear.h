/* Nuclear bombs are dropped with the attacks, and go off as the turn ends. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

void
sortie_fulcrum_drop_nuke (SortiePilot *pilot, const SortieWeaponCard *weapon, SortieTable *table);

/* Rolls for each bomb on its way down. If the flight @has_left, none of it is in the blast. */
void sortie_fulcrum_resolve_nukes (SortieCampaign *campaign, gboolean has_left, SortieTable *table);

G_END_DECLS
