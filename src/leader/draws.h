/* What a player who draws from a real deck or cup can come up with. */
#pragma once

#include "core/call.h"
#include "leader/campaign.h"

G_BEGIN_DECLS

typedef enum
{
  SORTIE_WHEREABOUTS_IN_BAG,
  SORTIE_WHEREABOUTS_DISCARDED,
  SORTIE_WHEREABOUTS_ON_TABLE,
  SORTIE_WHEREABOUTS_DESTROYED,
  SORTIE_WHEREABOUTS_IN_SQUADRON,
  SORTIE_WHEREABOUTS_OTHER_CUP,
  SORTIE_WHEREABOUTS_DRAWN, /* on the display, or set aside */
} SortieWhereabouts;

/* A card, or all the counters that look alike on the side that counts. */
typedef struct
{
  const SortieCard *card; /* the one to enter */
  const SortieCard *face; /* what the player sees of it; NULL for a blank or an indicator */
  gboolean indicator;
  int copies; /* in the bag */
  SortieWhereabouts whereabouts;
} SortieDrawChoice;

/* The kind of the choices' faces. */
const SortieKind *sortie_draw_get_face_kind (const SortieCall *call);

/* Of SortieDrawChoice: all that the campaign has of what is drawn, in the bag or not. */
GArray *sortie_draw_list_choices (const SortieGame *game, const SortieCall *call);

/* The choice whose face has @id, or NULL. */
const SortieDrawChoice *sortie_draw_find_choice (const GArray *choices, const char *id);

/* The deck or cup that keeps @card, and its discards; NULL where it has none. */
SortieBag *sortie_draw_find_bag (SortieCampaign *campaign, const SortieCard *card);
SortieBag *sortie_draw_find_discards (SortieCampaign *campaign, const SortieCard *card);

G_END_DECLS
