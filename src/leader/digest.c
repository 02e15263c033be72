#include "leader/digest.h"

#include "leader/effects.h"

int
sortie_effects_sum_forfeit (const SortieEffects *effects, SortieLength length)
{
  int lost = 0;

  for (int i = 0; i < effects->n_effects; i++)
    if (effects->effects[i].kind == SORTIE_EFFECT_SO && effects->effects[i].amount < 0)
      lost -= sortie_effect_scale (&effects->effects[i], length);

  return lost;
}

static void
note (SortieCardDigest *digest, SortieHolder holder, const SortieEffects *effects)
{
  for (int i = 0; i < effects->n_effects; i++)
    digest->holders[effects->effects[i].kind] |= holder;
}

static void
read_sheet (SortieCardDigest *digest, gconstpointer card)
{
  const SortieSheet *sheet = card;

  note (digest, SORTIE_HOLDER_SHEET, &sheet->rule);

  for (SortieTrack track = 0; track < SORTIE_N_TRACKS; track++)
    for (int i = 0; i < sheet->tracks[track].n_spaces; i++)
      note (digest, SORTIE_HOLDER_TRACK << track, &sheet->tracks[track].spaces[i].effects);
}

static void
read_target (SortieCardDigest *digest, gconstpointer card)
{
  const SortieTargetCard *target = card;

  note (digest, SORTIE_HOLDER_TARGET, &target->rule);
  note (digest, SORTIE_HOLDER_IMPROVEMENT, &target->improvement);
  note (digest, SORTIE_HOLDER_LEGACY, &target->reward);
  note (digest, SORTIE_HOLDER_LEGACY, &target->overkill);
  note (digest, SORTIE_HOLDER_LEGACY, &target->penalty);
  note (digest, SORTIE_HOLDER_LEGACY, &target->duel_reward);
  note (digest, SORTIE_HOLDER_LEGACY, &target->duel_penalty);

  for (SortieLength length = 0; length < SORTIE_N_LENGTHS; length++)
    {
      SortieForfeits *forfeits = &digest->forfeits[length];
      int lost = sortie_effects_sum_forfeit (&target->penalty, length);

      forfeits->worst_penalty = MAX (forfeits->worst_penalty, lost);
    }
}

static void
read_event (SortieCardDigest *digest, gconstpointer card)
{
  const SortieEventCard *event = card;

  note (digest, SORTIE_HOLDER_EVENT, &event->target_bound);
  note (digest, SORTIE_HOLDER_EVENT, &event->over_target);
  note (digest, SORTIE_HOLDER_EVENT, &event->home_bound);

  for (SortieLength length = 0; length < SORTIE_N_LENGTHS; length++)
    {
      SortieForfeits *forfeits = &digest->forfeits[length];
      int lost = sortie_effects_sum_forfeit (&event->target_bound, length)
                 + sortie_effects_sum_forfeit (&event->over_target, length)
                 + sortie_effects_sum_forfeit (&event->home_bound, length);

      forfeits->worst_event = MAX (forfeits->worst_event, lost);
      forfeits->all_events += lost;
      forfeits->n_events++;
    }
}

static void
read_zampolit (SortieCardDigest *digest, gconstpointer card)
{
  const SortieZampolitCard *zampolit = card;

  note (digest, SORTIE_HOLDER_ZAMPOLIT, &zampolit->day);
  note (digest, SORTIE_HOLDER_ZAMPOLIT, &zampolit->primary);
}

static void
read_asset (SortieCardDigest *digest, gconstpointer card)
{
  const SortieAssetCard *asset = card;

  note (digest, SORTIE_HOLDER_ASSET, &asset->average.rule);
  note (digest, SORTIE_HOLDER_ASSET, &asset->veteran.rule);
}

static void
read_skill (SortieCardDigest *digest, gconstpointer card)
{
  const SortieSkillCard *skill = card;

  note (digest, SORTIE_HOLDER_SKILL, &skill->rule);
}

SortieCardDigest
sortie_digest_read (const SortieContent *content, const SortieKind *chart_cards)
{
  static const struct
  {
    const SortieKind *kind;
    void (*read) (SortieCardDigest *digest, gconstpointer card);
  } readers[] = {
    { &sortie_sheets, read_sheet },      { &sortie_target_cards, read_target },
    { &sortie_event_cards, read_event }, { &sortie_zampolit_cards, read_zampolit },
    { &sortie_asset_cards, read_asset }, { &sortie_skill_cards, read_skill },
  };
  SortieCardList charts = sortie_content_list (content, chart_cards);
  SortieCardDigest digest = { charts.n_cards > 0 ? charts.cards[0] : NULL };

  g_assert (sortie_effect_kinds.n_terms == SORTIE_N_EFFECT_KINDS);

  for (gsize i = 0; i < G_N_ELEMENTS (readers); i++)
    {
      SortieCardList list = sortie_content_list (content, readers[i].kind);

      for (int j = 0; j < list.n_cards; j++)
        readers[i].read (&digest, list.cards[j]);
    }

  return digest;
}
