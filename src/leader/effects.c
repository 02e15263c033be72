#include "leader/effects.h"

#include "leader/duel.h"

#define ANY_TRACK (((1U << SORTIE_N_TRACKS) - 1) * SORTIE_HOLDER_TRACK)

/* The provisos about a pilot come first. */
#define PILOT_PROVISOS ((1U << SORTIE_PROVISO_NAVAL) - 1)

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
    case SORTIE_LIST_DUEL_REWARD:
      return &target->duel_reward;
    case SORTIE_LIST_DUEL_PENALTY:
      return &target->duel_penalty;
    default:
      return NULL;
    }
}

static const SortieEffects *
get_zampolit_effects (const SortieZampolitCard *card, SortieEffectList list)
{
  switch (list)
    {
    case SORTIE_LIST_DAY:
      return &card->day;
    case SORTIE_LIST_PRIMARY:
      return &card->primary;
    case SORTIE_LIST_REWARD:
      return &card->reward;
    case SORTIE_LIST_PENALTY:
      return &card->penalty;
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
  if (kind == &sortie_zampolit_cards)
    return get_zampolit_effects ((const SortieZampolitCard *)card, list);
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
  if (sortie_list_is_track (list))
    return &sortie_campaign_get_space (campaign, sortie_list_get_track (list))->effects;

  return sortie_card_get_effects (card, list);
}

typedef struct
{
  const SortieCampaign *campaign;
  gboolean lists_all; /* or only those with an effect of @kind */
  SortieEffectKind kind;
  guint holders; /* where to look */
  SortieEffectSource *sources;
  int n_sources;
} SourceList;

static inline gboolean
looks_at (const SourceList *found, guint holders)
{
  return (found->holders & holders) != 0;
}

static inline gboolean
is_wanted (const SourceList *found, const SortieEffects *effects)
{
  for (int i = 0; i < effects->n_effects; i++)
    if (found->lists_all || effects->effects[i].kind == found->kind)
      return TRUE;

  return FALSE;
}

static inline void
add_source (SourceList *found,
            gconstpointer card,
            SortieEffectList list,
            const SortieEffects *effects)
{
  found->sources[found->n_sources++] = (SortieEffectSource){ card, list, effects };
}

static inline void
add_effects (SourceList *found,
             gconstpointer card,
             SortieEffectList list,
             const SortieEffects *effects)
{
  if (is_wanted (found, effects))
    add_source (found, card, list, effects);
}

static inline void
add_section (SourceList *found, const SortieMission *mission, int place, SortieEffectList section)
{
  const SortieEffects *effects = get_event_effects (mission->events[place], section);

  if (is_wanted (found, effects) && !sortie_flags_have (mission->void_sections, (int)section))
    add_source (found, mission->events[place], section, effects);
}

static inline void
add_events (SourceList *found, const SortieMission *mission)
{
  if (mission->n_events > 0)
    add_section (found, mission, 0, SORTIE_LIST_TARGET_BOUND);

  /* A flight that never reached the target drew no event there: its second is the last. */
  if (mission->n_events > 1)
    add_section (found, mission, 1,
                 mission->all_aborted ? SORTIE_LIST_HOME_BOUND : SORTIE_LIST_OVER_TARGET);

  if (mission->n_events > 2)
    add_section (found, mission, 2, SORTIE_LIST_HOME_BOUND);
}

static inline void
add_mission_sources (SourceList *found, const SortieMission *mission)
{
  if (looks_at (found, SORTIE_HOLDER_TARGET))
    add_effects (found, mission->target, SORTIE_LIST_RULE, &mission->target->rule);

  if (looks_at (found, SORTIE_HOLDER_EVENT))
    add_events (found, mission);

  if (looks_at (found, SORTIE_HOLDER_ASSET))
    for (const SortieAsset *asset = mission->assets; asset < mission->assets + mission->n_assets;
         asset++)
      add_effects (found, asset->card, SORTIE_LIST_RULE,
                   &sortie_asset_get_level (asset->card, asset->rank)->rule);
}

static inline void
add_legacy (SourceList *found, const SortieLegacy *legacy, SortieEffectList list, gboolean imposed)
{
  int first = found->n_sources;

  if (legacy->target != NULL)
    add_effects (found, legacy->target, list, get_target_effects (legacy->target, list));
  if (found->n_sources > first)
    found->sources[first].imposed = imposed;
}

static inline void
add_legacies (SourceList *found, const SortieLegacy *own, const SortieLegacy *imposed)
{
  add_legacy (found, own, own->destroyed ? SORTIE_LIST_REWARD : SORTIE_LIST_PENALTY, FALSE);
  if (own->overkill)
    add_legacy (found, own, SORTIE_LIST_OVERKILL, FALSE);

  if (sortie_campaign_is_duel (found->campaign))
    {
      add_legacy (found, own, sortie_duel_list_for (own->destroyed), FALSE);
      add_legacy (found, imposed, sortie_duel_list_for (imposed->destroyed), TRUE);
    }
}

static inline void
add_skill (SourceList *found, const SortiePilot *pilot, const SortieSkillCard *skill)
{
  if (is_wanted (found, &skill->rule)
      && (!skill->political || pilot->office == SORTIE_OFFICE_ZAMPOLIT))
    add_source (found, skill, SORTIE_LIST_RULE, &skill->rule);
}

static inline void
add_skills (SourceList *found, const SortiePilot *pilot)
{
  const SortieLevel *level = sortie_pilot_get_level (pilot);

  for (int i = 0; i < pilot->n_skills; i++)
    add_skill (found, pilot, pilot->skills[i]);

  /* A promotion may print a skill that he had bought. */
  for (int i = 0; i < level->n_skills; i++)
    if (!sortie_cards_contain (pilot->skills, pilot->n_skills, level->skills[i]))
      add_skill (found, pilot, level->skills[i]);
}

static inline void
add_sheet (SourceList *found)
{
  const SortieSheet *sheet = sortie_campaign_get_sheet (found->campaign);

  if (looks_at (found, SORTIE_HOLDER_SHEET))
    add_effects (found, sheet, SORTIE_LIST_RULE, &sheet->rule);

  for (SortieTrack track = 0; track < SORTIE_N_TRACKS; track++)
    if (looks_at (found, SORTIE_HOLDER_TRACK << track))
      add_effects (found, sheet, sortie_track_get_list (track),
                   &sortie_campaign_get_space (found->campaign, track)->effects);
}

/* The commanding officer stands above the Zampolit's cards. */
static inline void
add_zampolit (SourceList *found, const SortiePilot *pilot)
{
  const SortieZampolitCard *card = found->campaign->zampolit;

  if (card == NULL || (pilot != NULL && pilot->office == SORTIE_OFFICE_COMMANDER))
    return;

  add_effects (found, card, SORTIE_LIST_DAY, &card->day);

  if (found->campaign->mission->order == SORTIE_ORDER_PRIMARY)
    add_effects (found, card, SORTIE_LIST_PRIMARY, &card->primary);
}

/* Each caller gets its own copy, cut down to what it asks for. */
G_ALWAYS_INLINE static inline int
list_sources (SourceList found, const SortiePilot *pilot)
{
  const SortieCampaign *campaign = found.campaign;
  const SortieMission *mission = campaign->mission;

  if (looks_at (&found, SORTIE_HOLDER_SHEET | ANY_TRACK))
    add_sheet (&found);

  if (looks_at (&found, SORTIE_HOLDER_IMPROVEMENT))
    SORTIE_EACH_TARGET (target, campaign)
      if (target->card != mission->target || !mission->destroyed)
        add_effects (&found, target->card, SORTIE_LIST_IMPROVEMENT, &target->card->improvement);

  if (looks_at (&found, SORTIE_HOLDER_LEGACY))
    add_legacies (&found, &campaign->legacy, &campaign->imposed);

  if (looks_at (&found, SORTIE_HOLDER_ZAMPOLIT))
    add_zampolit (&found, pilot);

  if (mission->target != NULL)
    add_mission_sources (&found, mission);

  if (looks_at (&found, SORTIE_HOLDER_SKILL) && pilot != NULL)
    add_skills (&found, pilot);

  return found.n_sources;
}

int
sortie_effects_list_sources (const SortieCampaign *campaign,
                             const SortiePilot *pilot,
                             SortieEffectSource sources[SORTIE_MAX_SOURCES])
{
  return list_sources (
      (SourceList){ campaign, .lists_all = TRUE, .holders = G_MAXUINT, .sources = sources }, pilot);
}

SortieEffects
sortie_effect_source_select (const SortieEffectSource *source)
{
  SortieEffects selected = { source->effects->title };

  for (int i = 0; i < source->effects->n_effects; i++)
    {
      SortieEffect effect = source->effects->effects[i];
      gboolean spent = source->list >= SORTIE_LIST_DUEL_REWARD
                       && sortie_effect_is_deed (effect.kind)
                       && !sortie_effect_changes_display (effect.kind);

      if (spent || effect.opponent != source->imposed)
        continue;

      effect.opponent = FALSE;
      selected.effects[selected.n_effects++] = effect;
    }

  return selected;
}

SortieRef
sortie_effects_name_cause (const SortieCard *card, SortieEffectList list)
{
  return sortie_list_is_track (list)
             ? sortie_ref_word (&sortie_tracks, sortie_list_get_track (list))
             : sortie_ref_card (card);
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
  guint open = effect->provisos & ~attack;

  if ((open & ~PILOT_PROVISOS) != 0)
    open &= ~describe_mission (campaign->mission);
  if (open != 0 && (open & ~PILOT_PROVISOS) == 0 && pilot != NULL)
    open &= ~describe_pilot (pilot);

  return open == 0;
}

/* Sums the modifiers of @kind, and itemizes them in @roll if there is one. */
G_ALWAYS_INLINE static inline int
gather (const SortieCampaign *campaign,
        const SortiePilot *pilot,
        SortieEffectKind kind,
        guint attack,
        SortieRoll *roll)
{
  SortieEffectSource sources[SORTIE_MAX_SOURCES];
  int n_sources = list_sources (
      (SourceList){ campaign, FALSE, kind, campaign->digest.holders[kind], sources }, pilot);
  int sum = 0;

  for (int i = 0; i < n_sources; i++)
    for (int j = 0; j < sources[i].effects->n_effects; j++)
      {
        const SortieEffect *effect = &sources[i].effects->effects[j];

        if (effect->kind != kind || effect->opponent != sources[i].imposed
            || !sortie_effect_holds (effect, campaign, pilot, attack))
          continue;

        sum += effect->amount;
        if (roll != NULL)
          sortie_roll_add_modifier (
              roll, sortie_effects_name_cause (sources[i].card, sources[i].list), effect->amount);
      }

  return sum;
}

int
sortie_effects_sum (const SortieCampaign *campaign, const SortiePilot *pilot, SortieEffectKind kind)
{
  return gather (campaign, pilot, kind, 0, NULL);
}

int
sortie_effects_adjust (const SortieCampaign *campaign, int printed, SortieEffectKind kind)
{
  if (printed <= 0)
    return 0;

  int adjusted = printed + gather (campaign, NULL, kind, 0, NULL);

  return MAX (adjusted, 1);
}

void
sortie_effects_modify (SortieRoll *roll,
                       const SortiePilot *pilot,
                       SortieEffectKind kind,
                       guint attack)
{
  gather (pilot->campaign, pilot, kind, attack, roll);
}
