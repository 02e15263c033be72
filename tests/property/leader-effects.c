#include "leader-effects.h"

#include "leader/effects.h"
#include "leader/events.h"

#define ANY (-1)

/* A deed shows as an event whose cause is a card. Where several deeds share a kind of event, the
 * word in its subject or object tells them apart. */
static const struct
{
  SortieEffectKind effect;
  SortieEventKind event;
  int word;
} deeds[] = {
  { SORTIE_EFFECT_STRESS, SORTIE_EVENT_STRESS, ANY },
  { SORTIE_EFFECT_XP, SORTIE_EVENT_XP, ANY },
  { SORTIE_EFFECT_MAINTENANCE, SORTIE_EVENT_WEAR, SORTIE_WEAR_MAINTENANCE },
  { SORTIE_EFFECT_MINOR_DAMAGE, SORTIE_EVENT_WEAR, SORTIE_WEAR_MINOR_DAMAGE },
  { SORTIE_EFFECT_LOSE_WEAPON, SORTIE_EVENT_WEAPON_LOST, ANY },
  { SORTIE_EFFECT_TURN_BACK, SORTIE_EVENT_PILOT_ABORTED, ANY },
  { SORTIE_EFFECT_REGAIN_SPIRIT, SORTIE_EVENT_SPIRIT_RESTORED, ANY },
  { SORTIE_EFFECT_AWARENESS, SORTIE_EVENT_AWARENESS, ANY },
  { SORTIE_EFFECT_DAMAGE, SORTIE_EVENT_WEAR, SORTIE_WEAR_DAMAGED },
  { SORTIE_EFFECT_GROUND, SORTIE_EVENT_PILOT_GROUNDED, ANY },
  { SORTIE_EFFECT_SO, SORTIE_EVENT_STOCK, SORTIE_STOCK_SO },
  { SORTIE_EFFECT_VP, SORTIE_EVENT_STOCK, SORTIE_STOCK_VP },
  { SORTIE_EFFECT_SAKE, SORTIE_EVENT_STOCK, SORTIE_STOCK_SAKE },
  { SORTIE_EFFECT_REINFORCEMENTS, SORTIE_EVENT_STOCK, SORTIE_STOCK_REINFORCEMENTS },
  { SORTIE_EFFECT_RECON, SORTIE_EVENT_TRACK_MOVED, SORTIE_TRACK_RECON },
  { SORTIE_EFFECT_INTEL, SORTIE_EVENT_TRACK_MOVED, SORTIE_TRACK_INTEL },
  { SORTIE_EFFECT_LOYALTY, SORTIE_EVENT_TRACK_MOVED, SORTIE_TRACK_LOYALTY },
  { SORTIE_EFFECT_INFRA, SORTIE_EVENT_TRACK_MOVED, SORTIE_TRACK_INFRA },
  { SORTIE_EFFECT_OPS, SORTIE_EVENT_TRACK_MOVED, SORTIE_TRACK_OPS },
  { SORTIE_EFFECT_RESCUE, SORTIE_EVENT_PILOT_RESCUED, ANY },
  { SORTIE_EFFECT_END_CAMPAIGN, SORTIE_EVENT_CAMPAIGN_LOST, ANY },
  { SORTIE_EFFECT_TIRE_CREW, SORTIE_EVENT_CREW_FATIGUED, ANY },
  { SORTIE_EFFECT_SITES, SORTIE_EVENT_ENEMY_REMOVED, ANY },
  { SORTIE_EFFECT_BANDITS, SORTIE_EVENT_ENEMY_REMOVED, ANY },
};

/* These show in a roll: a card among its modifiers, or as the attacker. */
static const struct
{
  SortieEffectKind effect;
  SortieRollKind roll;
} roll_effects[] = {
  { SORTIE_EFFECT_FLAK, SORTIE_ROLL_EVENT_ATTACK },
  { SORTIE_EFFECT_AMBUSH, SORTIE_ROLL_EVENT_ATTACK },
  { SORTIE_EFFECT_INTERCEPTION, SORTIE_ROLL_EVENT_ATTACK },
  { SORTIE_EFFECT_DECOY, SORTIE_ROLL_DECOY },
  { SORTIE_EFFECT_INTERCEPT, SORTIE_ROLL_IDENTIFY },
  { SORTIE_EFFECT_RESCUE_ROLL, SORTIE_ROLL_RESCUE },
  { SORTIE_EFFECT_AIR_ATTACK, SORTIE_ROLL_GUN_ATTACK },
  { SORTIE_EFFECT_GROUND_ATTACK, SORTIE_ROLL_WEAPON_ATTACK },
  { SORTIE_EFFECT_SUPPRESSION, SORTIE_ROLL_SUPPRESSION },
  { SORTIE_EFFECT_DEFENSIVE_FIRE, SORTIE_ROLL_DEFENSIVE_FIRE },
  { SORTIE_EFFECT_MANEUVER, SORTIE_ROLL_MANEUVER },
  { SORTIE_EFFECT_BANDIT_MANEUVER, SORTIE_ROLL_BANDIT_MANEUVER },
  { SORTIE_EFFECT_SITE_ATTACK, SORTIE_ROLL_SITE_ATTACK },
  { SORTIE_EFFECT_BANDIT_ATTACK, SORTIE_ROLL_BANDIT_ATTACK },
  { SORTIE_EFFECT_BOMBER_ATTACK, SORTIE_ROLL_BOMBER_ATTACK },
  { SORTIE_EFFECT_PRE_FLIGHT, SORTIE_ROLL_PRE_FLIGHT },
};

/* These leave no trace of their own. They count if they are in force where they are read. */
static const struct
{
  SortieEffectKind effect;
  SortieEventKind event;
  int cause;
} quiet_modifiers[] = {
  { SORTIE_EFFECT_COOL, SORTIE_EVENT_STRESS, SORTIE_CAUSE_COOL },
  { SORTIE_EFFECT_MAX_AWARENESS, SORTIE_EVENT_AWARENESS, SORTIE_CAUSE_EXTRA_ATTACK },
  { SORTIE_EFFECT_MAX_SPIRIT, SORTIE_EVENT_SPIRIT_SPENT, ANY },
  { SORTIE_EFFECT_WEIGHT, SORTIE_EVENT_WEAPON_LOADED, ANY },
  { SORTIE_EFFECT_SPEED, SORTIE_EVENT_ENEMY_DESTROYED, ANY },
  { SORTIE_EFFECT_EVASION_STRESS, SORTIE_EVENT_STRESS, SORTIE_CAUSE_ENEMY_FIRE },
  { SORTIE_EFFECT_MISSION_STRESS, SORTIE_EVENT_STRESS, SORTIE_CAUSE_MISSION },
  { SORTIE_EFFECT_MISSION_XP, SORTIE_EVENT_XP, SORTIE_CAUSE_MISSION },
  { SORTIE_EFFECT_XP_PER_STRESS, SORTIE_EVENT_XP, SORTIE_CAUSE_ENEMY_FIRE },
  { SORTIE_EFFECT_TARGET_HITS, SORTIE_EVENT_TARGET_HIT, ANY },
  { SORTIE_EFFECT_TURNS, SORTIE_EVENT_TURN_BEGAN, ANY },
  { SORTIE_EFFECT_AIRCRAFT_LIMIT, SORTIE_EVENT_PILOT_ASSIGNED, ANY },
  { SORTIE_EFFECT_CENTER_SITES, SORTIE_EVENT_MISSION_BEGAN, ANY },
  { SORTIE_EFFECT_CENTER_BANDITS, SORTIE_EVENT_PILOT_PLACED, ANY },
  { SORTIE_EFFECT_TURN_BANDITS, SORTIE_EVENT_TURN_BEGAN, ANY },
  { SORTIE_EFFECT_OBJECTIVES, SORTIE_EVENT_PILOT_PLACED, ANY },
  { SORTIE_EFFECT_MISSION_VP, SORTIE_EVENT_STOCK, SORTIE_CAUSE_SUCCESS },
  { SORTIE_EFFECT_TARGET_DRAWS, SORTIE_EVENT_TARGET_DRAWN, ANY },
};

static void
note (GHashTable *seen, SortieEffectKind effect)
{
  g_hash_table_add (seen, (gpointer)&sortie_effect_kinds.terms[effect]);
}

static void
note_if_on_card (GHashTable *seen, SortieEffectKind effect, SortieRef card)
{
  if (card.term == NULL || card.term->kind->layout == NULL)
    return;

  for (int list = 0; list < sortie_effect_lists.n_terms; list++)
    {
      const SortieEffects *effects = sortie_card_get_effects ((const SortieCard *)card.term, list);

      for (int i = 0; effects != NULL && i < effects->n_effects; i++)
        if (effects->effects[i].kind == effect)
          note (seen, effect);
    }
}

static gboolean
is_word (SortieRef ref, int value)
{
  return value == ANY
         || (ref.term != NULL && ref.term->kind->terms != NULL
             && sortie_ref_get_value (ref) == value);
}

static void
note_roll (const SortieRoll *roll, GHashTable *seen)
{
  for (gsize i = 0; i < G_N_ELEMENTS (roll_effects); i++)
    if (is_word (roll->kind, roll_effects[i].roll))
      {
        note_if_on_card (seen, roll_effects[i].effect, roll->by);

        for (int j = 0; j < roll->n_modifiers; j++)
          note_if_on_card (seen, roll_effects[i].effect, roll->modifiers[j].source);
      }
}

void
note_leader_effects (const SortieEvent *event, const SortieGame *game, GHashTable *seen)
{
  const SortieCampaign *campaign = sortie_campaign_of (game);
  const SortiePilot *pilot = sortie_campaign_find_pilot (campaign, event->subject);

  if (event->roll != NULL)
    {
      note_roll (event->roll, seen);
      return;
    }

  if (is_word (event->kind, SORTIE_EVENT_ENEMY_MOVED) && campaign->legacy.destroyed
      && campaign->phase == SORTIE_PHASE_ARRIVAL
      && is_word (event->object, SORTIE_AREA_NORTH_APPROACH))
    note_if_on_card (seen, SORTIE_EFFECT_BANDITS_NORTH, sortie_ref_card (campaign->legacy.target));

  /* In Fulcrum Leader, nothing but a card moves a site. */
  if (is_word (event->kind, SORTIE_EVENT_ENEMY_MOVED)
      && sortie_ref_is (event->subject, &sortie_site_cards))
    note (seen, SORTIE_EFFECT_SHIFT_SITES);

  for (gsize i = 0; i < G_N_ELEMENTS (deeds); i++)
    if (is_word (event->kind, deeds[i].event)
        && (is_word (event->subject, deeds[i].word) || is_word (event->object, deeds[i].word)))
      note_if_on_card (seen, deeds[i].effect, event->detail);

  for (gsize i = 0; i < G_N_ELEMENTS (quiet_modifiers); i++)
    if (is_word (event->kind, quiet_modifiers[i].event)
        && is_word (event->detail, quiet_modifiers[i].cause)
        && sortie_effects_sum (campaign, pilot, quiet_modifiers[i].effect) != 0)
      note (seen, quiet_modifiers[i].effect);
}

static void
assert_sums_miss_nothing (const SortieCampaign *campaign, const SortiePilot *pilot)
{
  SortieEffectSource sources[SORTIE_MAX_SOURCES];
  int n_sources = sortie_effects_list_sources (campaign, pilot, sources);
  int sums[SORTIE_N_EFFECT_KINDS] = { 0 };

  for (const SortieEffectSource *source = sources; source < sources + n_sources; source++)
    for (int i = 0; i < source->effects->n_effects; i++)
      {
        const SortieEffect *effect = &source->effects->effects[i];

        if (effect->opponent == source->imposed && sortie_effect_holds (effect, campaign, pilot, 0))
          sums[effect->kind] += effect->amount;
      }

  for (SortieEffectKind kind = 0; kind < SORTIE_N_EFFECT_KINDS; kind++)
    if (sums[kind] != 0)
      g_assert_cmpint (sortie_effects_sum (campaign, pilot, kind), ==, sums[kind]);
}

void
assert_digest_holds (const SortieGame *game)
{
  const SortieCampaign *campaign = sortie_campaign_of (game);

  assert_sums_miss_nothing (campaign, NULL);

  SORTIE_EACH_FLYING (pilot, campaign)
    assert_sums_miss_nothing (campaign, pilot);
}
