/* Which card effects are in force, and what they add up to. */
#pragma once

#include "leader/campaign.h"

G_BEGIN_DECLS

/* A deed happens once, when its card is resolved. Any other effect is a modifier. */
static inline gboolean
sortie_effect_is_deed (SortieEffectKind kind)
{
  return kind < SORTIE_EFFECT_AIR_ATTACK;
}

static inline gboolean
sortie_effect_is_pilot_deed (SortieEffectKind kind)
{
  return kind < SORTIE_EFFECT_SO;
}

static inline gboolean
sortie_effect_is_pilot_modifier (SortieEffectKind kind)
{
  return !sortie_effect_is_deed (kind) && kind < SORTIE_EFFECT_TARGET_HITS;
}

static inline gboolean
sortie_effect_is_attack (SortieEffectKind kind)
{
  return kind >= SORTIE_EFFECT_FLAK && kind <= SORTIE_EFFECT_INTERCEPTION;
}

static inline gboolean
sortie_effect_changes_display (SortieEffectKind kind)
{
  return kind >= SORTIE_EFFECT_SITES && kind <= SORTIE_EFFECT_SHIFT_SITES;
}

static inline SortieEffectList
sortie_duel_list_for (gboolean destroyed)
{
  return destroyed ? SORTIE_LIST_DUEL_REWARD : SORTIE_LIST_DUEL_PENALTY;
}

static inline gboolean
sortie_effect_moves_track (SortieEffectKind kind)
{
  return kind >= SORTIE_EFFECT_RECON && kind <= SORTIE_EFFECT_OPS;
}

static inline SortieTrack
sortie_effect_get_track (SortieEffectKind kind)
{
  return (SortieTrack)(kind - SORTIE_EFFECT_RECON);
}

static inline int
sortie_effect_scale (const SortieEffect *effect, SortieLength length)
{
  return effect->amount * (effect->by_length ? 1 + (int)length : 1);
}

static inline int
sortie_effect_get_amount (const SortieEffect *effect, const SortieCampaign *campaign)
{
  return sortie_effect_scale (effect, sortie_campaign_get_length (campaign));
}

static inline gboolean
sortie_list_is_track (SortieEffectList list)
{
  return list >= SORTIE_LIST_RECON && list <= SORTIE_LIST_OPS;
}

static inline SortieTrack
sortie_list_get_track (SortieEffectList list)
{
  return (SortieTrack)(list - SORTIE_LIST_RECON);
}

static inline SortieEffectList
sortie_track_get_list (SortieTrack track)
{
  return (SortieEffectList)(SORTIE_LIST_RECON + track);
}

/* The effects at @list on @card, or NULL if that kind of card has no such list. For a track, use
 * sortie_effects_find(). */
const SortieEffects *sortie_card_get_effects (const SortieCard *card, SortieEffectList list);

/* The same, with the current spaces of the tracks. */
const SortieEffects *
sortie_effects_find (const SortieCampaign *campaign, const SortieCard *card, SortieEffectList list);

typedef struct
{
  const SortieCard *card;
  SortieEffectList list;
  const SortieEffects *effects;
  gboolean imposed; /* by the other player, so that only its effects on the opponent count */
} SortieEffectSource;

/* The sheet's rule, the last mission, the Zampolit, the target and a duel give eight more. */
#define SORTIE_MAX_SOURCES                                                                         \
  (SORTIE_N_TRACKS + SORTIE_MAX_TARGETS + SORTIE_N_EVENT_SECTIONS + SORTIE_MAX_SHEET_TYPES         \
   + SORTIE_MAX_SKILLS + SORTIE_MAX_PRINTED_SKILLS + 8)

/* What the log gives as the cause of an effect: its track, or else its card. */
SortieRef sortie_effects_name_cause (const SortieCard *card, SortieEffectList list);

/* The lists whose modifiers are in force now, with the skills of @pilot (may be NULL). Returns how
 * many. */
int sortie_effects_list_sources (const SortieCampaign *campaign,
                                 const SortiePilot *pilot,
                                 SortieEffectSource sources[SORTIE_MAX_SOURCES]);

/* Those of its effects that bear on this side, as they read for it. */
SortieEffects sortie_effect_source_select (const SortieEffectSource *source);

/* Whether the provisos of @effect hold. @pilot may be NULL; @attack has the provisos that describe
 * his own attack, if he is making one. */
gboolean sortie_effect_holds (const SortieEffect *effect,
                              const SortieCampaign *campaign,
                              const SortiePilot *pilot,
                              guint attack);

int sortie_effects_sum (const SortieCampaign *campaign,
                        const SortiePilot *pilot,
                        SortieEffectKind kind);

/* A card's figure with the modifiers of @kind: never below 1, unless it is 0 for none. */
int sortie_effects_adjust (const SortieCampaign *campaign, int printed, SortieEffectKind kind);

/* Adds each modifier of @kind to @roll, with its card as the source. */
void sortie_effects_modify (SortieRoll *roll,
                            const SortiePilot *pilot,
                            SortieEffectKind kind,
                            guint attack);

G_END_DECLS
