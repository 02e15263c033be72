#pragma once

#include "app/session.h"
#include "leader/sheet.h"

G_BEGIN_DECLS

typedef enum
{
  SORTIE_PIN_CHOSEN,
  SORTIE_PIN_ON_TABLE,
  SORTIE_PIN_DESTROYED,
  SORTIE_PIN_IN_DECK,
} SortiePinState;

#define SORTIE_TYPE_MAP_PIN (sortie_map_pin_get_type ())

/**
 * SortieMapPin:
 *
 * A target on the theater map. A click flies it while that is the question, and otherwise opens
 * its card.
 */
G_DECLARE_FINAL_TYPE (SortieMapPin, sortie_map_pin, SORTIE, MAP_PIN, GtkButton)

GtkWidget *sortie_map_pin_new (SortieSession *session, const SortiePlace *place);

SortiePinState sortie_map_pin_get_state (SortieMapPin *pin);

G_END_DECLS
