/* Which buttons the question bar has. */
#pragma once

#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_MAX_OFFERS 4

typedef enum
{
  SORTIE_OFFER_ACTION,
  SORTIE_OFFER_DRAW_FREE_TARGETS,
  SORTIE_OFFER_FOLLOW_SUGGESTIONS,
  SORTIE_OFFER_FILL_POSTS,
  SORTIE_OFFER_SUGGEST,
  SORTIE_OFFER_CLEAR,
  SORTIE_OFFER_SKIP,
  SORTIE_OFFER_RESUME,
  SORTIE_OFFER_WAIT,  /* for another seat; it does nothing, but holds the focus */
  SORTIE_OFFER_PAUSE, /* the computer */
  SORTIE_OFFER_GO_ON,
  SORTIE_OFFER_LEAVE, /* the game is over */
} SortieOfferKind;

typedef struct
{
  SortieOfferKind kind;
  const SortieAction *action; /* for SORTIE_OFFER_ACTION */
} SortieOffer;

/* They hold until the session's next `changed`. */
typedef struct
{
  SortieOffer offers[SORTIE_MAX_OFFERS]; /* the first is the default */
  int n_offers;
} SortieOffers;

SortieOffers sortie_offers_list (SortieSession *session);

/* Does nothing if the list is full or has the offer, or for an action that is NULL. */
void sortie_offers_add (SortieOffers *list, SortieOfferKind kind, const SortieAction *action);

char *sortie_offer_get_label (const SortieOffer *offer, SortieSession *session);

/* FALSE if the offer leads to no roll. */
gboolean sortie_offer_get_odds (const SortieOffer *offer, SortieSession *session, SortieOdds *odds);

/* Leaving is for the caller to do. */
void sortie_offer_take (SortieOffer offer, SortieSession *session);

G_END_DECLS
