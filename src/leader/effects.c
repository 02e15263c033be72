#include "leader/effects.h"

static const SortieEffects *
get_event_effects (const SortieEventCard *event, SortieEffectList list)
{
  switch (list)
    {
    case SORTIE_LIST_TARGET_BOUND:
      return &event->target_bound;
    case SORTIE_LIST_OVER_TARGET:
      return &event->over_target;
    case SORTIE_LIST_HOME_BOUND:
      return &event->home_bound;
    default:
      return NULL;
    }
}

static const SortieEffects *
get_target_effects (const SortieTargetCard *target, SortieEffectList list)
{
  switch (list)
    {
    case SORTIE_LIST_RULE:
      return &target->rule;
    case SORTIE_LIST_IMPROVEMENT:
      return &target->improvement;
    case SORTIE_LIST_REWARD:
      return &target->reward;
    case SORTIE_LIST_OVERKILL:
      return &target->overkill;
    case SORTIE_LIST_PENALTY:
      return &target->penalty;
    default:
      return NULL;
    }
}

const SortieEffects *
sortie_card_get_effects (const SortieCard *card, SortieEffectList list)
{
  const SortieKind *kind = card->term.kind;

  if (kind == &sortie_event_cards)
    return get_event_effects ((const SortieEventCard *)card, list);
  if (kind == &sortie_target_cards)
    return get_target_effects ((const SortieTargetCard *)card, list);
  if (kind == &sortie_skill_cards && list == SORTIE_LIST_RULE)
    return &((const SortieSkillCard *)card)->rule;
  if (kind == &sortie_sheets && list == SORTIE_LIST_RULE)
    return &((const SortieSheet *)card)->rule;
  if (kind == &sortie_sheets && list == SORTIE_LIST_START)
    return &((const SortieSheet *)card)->start;

  return NULL;
}

const SortieEffects *
sortie_effects_find (const SortieCampaign *campaign, const SortieCard *card, SortieEffectList list)
{
  if (list == SORTIE_LIST_INTEL)
    return &sortie_campaign_get_sheet (campaign)->intel[campaign->intel];

  return sortie_card_get_effects (card, list);
}

typedef struct
{
  const SortieCampaign *campaign;
  SortieEffectSource *sources;
  int n_sources;
} SourceList;

static inline void
add_source (SourceList *found, gconstpointer card, SortieEffectList list)
{
  const SortieEffects *effects = sortie_effects_find (found->campaign, card, list);

  if (effects->n_effects > 0)
    found->sources[found->n_sources++] = (SortieEffectSource){ card, list, effects };
}

int
sortie_effects_list_sources (const SortieCampaign *campaign,
                             const SortiePilot *pilot,
                             SortieEffectSource sources[SORTIE_MAX_SOURCES])
{
  static const SortieEffectList sections[] = { SORTIE_LIST_TARGET_BOUND, SORTIE_LIST_OVER_TARGET,
                                               SORTIE_LIST_HOME_BOUND };
  const SortieMission *mission = campaign->mission;
  const SortieLegacy *legacy = &campaign->legacy;
  SourceList found = { campaign, sources, 0 };

  add_source (&found, campaign->game->scenario, SORTIE_LIST_RULE);
  add_source (&found, campaign->game->scenario, SORTIE_LIST_INTEL);

  SORTIE_EACH_TARGET (target, campaign)
    add_source (&found, target->card, SORTIE_LIST_IMPROVEMENT);

  if (legacy->target != NULL)
    add_source (&found, legacy->target,
                legacy->destroyed ? SORTIE_LIST_REWARD : SORTIE_LIST_PENALTY);
  if (legacy->target != NULL && legacy->overkill)
    add_source (&found, legacy->target, SORTIE_LIST_OVERKILL);
  if (mission->target != NULL)
    add_source (&found, mission->target, SORTIE_LIST_RULE);

  /* A flight that never reached the target drew no event there: its second is the last section. */
  for (int i = 0; i < MIN (mission->n_events, SORTIE_N_EVENT_SECTIONS); i++)
    add_source (&found, mission->events[i],
                i > 0 && mission->all_aborted ? SORTIE_LIST_HOME_BOUND : sections[i]);

  for (int i = 0; pilot != NULL && i < pilot->n_skills; i++)
    add_source (&found, pilot->skills[i], SORTIE_LIST_RULE);

  return found.n_sources;
}

static guint
proviso_if (gboolean holds, SortieProviso proviso)
{
  return holds ? 1U << proviso : 0;
}

static guint
describe_pilot (const SortiePilot *pilot)
{
  const SortieFlightState *flight = &pilot->flight;
  gboolean placed = flight->duty != SORTIE_DUTY_NONE && flight->duty != SORTIE_DUTY_ABORTED
                    && !pilot->campaign->mission->all_aborted
                    && pilot->campaign->phase >= SORTIE_PHASE_ARRIVAL;
  gboolean escort = sortie_pilot_is_escort (pilot);

  return proviso_if (placed && flight->altitude == SORTIE_ALTITUDE_HIGH, SORTIE_PROVISO_HIGH)
         | proviso_if (placed && flight->altitude == SORTIE_ALTITUDE_LOW, SORTIE_PROVISO_LOW)
         | proviso_if (escort, SORTIE_PROVISO_ESCORT) | proviso_if (!escort, SORTIE_PROVISO_BOMBER)
         | proviso_if (sortie_pilot_get_condition (pilot) != SORTIE_CONDITION_OKAY,
                       SORTIE_PROVISO_SHAKEN)
         | proviso_if (pilot->damaged || pilot->minor_damage, SORTIE_PROVISO_DAMAGED)
         | proviso_if (flight->turn.dived, SORTIE_PROVISO_DIVING)
         | proviso_if (flight->foe != 0 && flight->position > SORTIE_POSITION_NEUTRAL,
                       SORTIE_PROVISO_ADVANTAGED);
}

static guint
describe_mission (const SortieMission *mission)
{
  if (mission->target == NULL)
    return 0;

  gboolean naval = sortie_target_card_has_trait (mission->target, SORTIE_TARGET_TRAIT_NAVAL);

  return proviso_if (naval, SORTIE_PROVISO_NAVAL) | proviso_if (!naval, SORTIE_PROVISO_LAND)
         | proviso_if (mission->turn == 1, SORTIE_PROVISO_FIRST_TURN)
         | proviso_if (mission->destroyed, SORTIE_PROVISO_TARGET_DESTROYED)
         | proviso_if (!mission->destroyed, SORTIE_PROVISO_TARGET_SURVIVED);
}

gboolean
sortie_effect_holds (const SortieEffect *effect,
                     const SortieCampaign *campaign,
                     const SortiePilot *pilot,
                     guint attack)
{
  if (effect->provisos == 0)
    return TRUE;

  guint holding =
      attack | describe_mission (campaign->mission) | (pilot != NULL ? describe_pilot (pilot) : 0);

  return (effect->provisos & ~holding) == 0;
}

/* Sums the modifiers of @kind, and itemizes them in @roll if there is one. */
static int
gather (const SortieCampaign *campaign,
        const SortiePilot *pilot,
        SortieEffectKind kind,
        guint attack,
        SortieRoll *roll)
{
  SortieEffectSource sources[SORTIE_MAX_SOURCES];
  int n_sources = sortie_effects_list_sources (campaign, pilot, sources);
  int sum = 0;

  for (int i = 0; i < n_sources; i++)
    for (int j = 0; j < sources[i].effects->n_effects; j++)
      {
        const SortieEffect *effect = &sources[i].effects->effects[j];

        if (effect->kind != kind || !sortie_effect_holds (effect, campaign, pilot, attack))
          continue;

        sum += effect->amount;
        if (roll != NULL)
          sortie_roll_add_modifier (roll, sortie_ref_card (sources[i].card), effect->amount);
      }

  return sum;
}

int
sortie_effects_sum (const SortieCampaign *campaign, const SortiePilot *pilot, SortieEffectKind kind)
{
  return gather (campaign, pilot, kind, 0, NULL);
}

void
sortie_effects_modify (SortieRoll *roll,
                       const SortiePilot *pilot,
                       SortieEffectKind kind,
                       guint attack)
{
  gather (pilot->campaign, pilot, kind, attack, roll);
}
