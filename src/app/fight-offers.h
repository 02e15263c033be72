/* The question bar's buttons in Mustangs. */
#pragma once

#include "app/offers.h"

G_BEGIN_DECLS

/* For the open question. */
SortieOffers sortie_fight_offers_list (SortieSession *session);

char *sortie_fight_offers_name_action (SortieSession *session, const SortieAction *action);

G_END_DECLS
