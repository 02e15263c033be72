#include "leader/lineup.h"

#include "leader/expansions.h"
#include "leader/marks.h"

/* A new pilot's id is his model's, this, and his place in the squadron. */
#define NEW_MARK "--"

static const SortieField member_fields[] = {
  { SORTIE_ONE (SortieMember, card, "card", TEXT), .required = TRUE },
  { SORTIE_ONE (SortieMember, is_new, "new", BOOL) },
  { SORTIE_ONE (SortieMember, rank, "rank", WORD), .kind = &sortie_ranks, .required = TRUE },
  { SORTIE_ONE (SortieMember, promotions, "promotions", INT), .max = SORTIE_MAX_PROMOTIONS },
  { SORTIE_LIST (SortieMember, skills, "skills", TEXT) },
  { SORTIE_ONE (SortieMember, office, "office", WORD), .kind = &sortie_offices,
    SORTIE_FULCRUM_ONLY },
};
SORTIE_DEFINE_LAYOUT (sortie_member_layout, SortieMember, member_fields);

static const SortieField lineup_fields[] = {
  { SORTIE_ONE (SortieLineup, name, "name", TEXT), .required = TRUE },
  { SORTIE_ONE (SortieLineup, campaign, "campaign", TEXT), .required = TRUE },
  { SORTIE_ONE (SortieLineup, length, "length", WORD), .kind = &sortie_lengths, .required = TRUE },
};
SORTIE_DEFINE_LAYOUT (sortie_lineup_layout, SortieLineup, lineup_fields);

void
sortie_lineup_remove (SortieLineup *lineup, int index)
{
  lineup->n_members--;
  memmove (&lineup->members[index], &lineup->members[index + 1],
           (lineup->n_members - index) * sizeof (SortieMember));
}

SortieRefId
sortie_lineup_get_card_id (const SortieLineup *lineup, int index)
{
  const SortieMember *member = &lineup->members[index];
  const int room = SORTIE_MAX_ID_LENGTH - (int)strlen (NEW_MARK G_STRINGIFY (SORTIE_MAX_PILOTS));
  SortieRefId id;

  if (member->is_new)
    g_snprintf (id.text, sizeof id.text, "%.*s" NEW_MARK "%d", room, member->card, index + 1);
  else
    g_strlcpy (id.text, member->card, sizeof id.text);

  return id;
}

static gboolean
keep_any (const SortieCard *card, gconstpointer user_data)
{
  return TRUE;
}

SortieContent *
sortie_lineup_extend (const SortieLineup *lineup, SortieContent *content)
{
  SortieContent *extended = sortie_content_new_subset (content, keep_any, NULL);

  for (int i = 0; i < lineup->n_members; i++)
    {
      const SortieMember *member = &lineup->members[i];
      const SortiePilotCard *model =
          sortie_content_find (content, &sortie_pilot_cards, member->card);

      if (!member->is_new || model == NULL)
        continue;

      SortieRefId id = sortie_lineup_get_card_id (lineup, i);
      SortieCard *card = sortie_content_add (extended, &sortie_pilot_cards, id.text);
      SortieTerm term = { card->term.kind, card->term.id,
                          member->persona.name != NULL ? member->persona.name
                                                       : model->card.term.name,
                          model->card.term.only };

      *(SortiePilotCard *)card = *model;
      *card = (SortieCard){ term, .file = model->card.file, .line = model->card.line };
    }

  return extended;
}

guint
sortie_lineup_get_options (const SortieLineup *lineup, const SortieContent *content)
{
  guint options = 0;

  for (int i = 0; i < lineup->n_members; i++)
    {
      const SortiePilotCard *card =
          sortie_content_find (content, &sortie_pilot_cards, lineup->members[i].card);

      options |= card != NULL ? sortie_pilot_card_get_options (card) : 0;
    }

  return options;
}

static SortieMember
describe_pilot (const SortiePilot *pilot)
{
  const SortieTerm *term = &pilot->card->card.term;
  const char *mark = g_strrstr (term->id, NEW_MARK);
  g_autofree char *model = mark != NULL ? g_strndup (term->id, mark - term->id) : NULL;
  gboolean is_new =
      model != NULL
      && sortie_content_find (pilot->campaign->game->content, &sortie_pilot_cards, model) != NULL;
  SortieMember member = {
    .persona = sortie_persona_of (sortie_pilot_ref (pilot)),
    .card = g_intern_string (is_new ? model : term->id),
    .is_new = is_new,
    .rank = pilot->first_rank,
    .promotions = sortie_pilot_count_promotions (pilot),
    .n_skills = pilot->n_skills,
    .office = pilot->office,
  };

  if (is_new && member.persona.name == NULL)
    member.persona.name = g_intern_string (term->name);

  for (int i = 0; i < pilot->n_skills; i++)
    member.skills[i] = g_intern_string (pilot->skills[i]->card.term.id);

  return member;
}

SortieLineup
sortie_lineup_of_game (const SortieGame *game)
{
  const SortieCampaign *campaign = sortie_campaign_of (game);
  SortieLineup lineup = { game->rules, NULL, g_intern_string (game->scenario->term.id),
                          sortie_campaign_get_length (campaign) };

  SORTIE_EACH_PILOT (pilot, campaign)
    lineup.members[lineup.n_members++] = describe_pilot (pilot);

  return lineup;
}

SortieLineup
sortie_lineup_recall (const SortieGame *game, const SortieHistory *history)
{
  g_autoptr (SortieGame) first_day = sortie_game_duplicate (game);

  if (history->chapters->len > 1)
    sortie_game_restore (first_day, ((SortieChapter *)history->chapters->pdata[1])->position);

  return sortie_lineup_of_game (first_day);
}
