#include "report/muster.h"

#include "report/phrases.h"

typedef struct
{
  SortieMuster *muster;
  const SortieLineup *lineup;
  const SortieGame *game;
  SortieRef cards[SORTIE_MAX_PILOTS]; /* nothing for a member whom the campaign cannot have */
} RollCall;

const char *
sortie_report_member (const SortieMember *member, const SortieContent *content)
{
  const SortieCard *card = sortie_content_find (content, &sortie_pilot_cards, member->card);

  if (member->persona.name != NULL)
    return member->persona.name;

  return card != NULL ? sortie_report_card_text (card, "name", card->term.name) : member->card;
}

static void
add_fault (const RollCall *call, char *sentence)
{
  if (g_ptr_array_find_with_equal_func (call->muster->faults, sentence, g_str_equal, NULL))
    g_free (sentence);
  else
    g_ptr_array_add (call->muster->faults, sentence);
}

static gboolean
is_asked (const RollCall *call, int kind)
{
  return sortie_match_get_question (call->muster->match)->kind == kind;
}

/* Returns FALSE if the question has no such action, not even a refused one. */
static gboolean
answer (const RollCall *call, SortieAction wish)
{
  const SortieQuestion *question = sortie_match_get_question (call->muster->match);
  SortieActionId id = sortie_question_get_action_id (question, &wish);
  const SortieAction *action = sortie_question_find (question, id.text);

  if (action != NULL && action->refusal != SORTIE_ALLOWED)
    add_fault (call, sortie_report_refusal (call->game, question, action));
  else if (action != NULL)
    sortie_match_choose (call->muster->match, action, SORTIE_ENTRY_ANSWER);

  return action != NULL;
}

static const SortiePilot *
find_pilot (const RollCall *call, int index)
{
  return sortie_campaign_find_pilot (sortie_campaign_of (call->game), call->cards[index]);
}

static gboolean
is_ground_crew (SortieRef card)
{
  return card.term != NULL
         && ((const SortiePilotCard *)card.term)->aircraft->role == SORTIE_ROLE_GCI;
}

static void
find_cards (RollCall *call)
{
  int n_absent = 0;

  for (int i = 0; i < call->lineup->n_members; i++)
    {
      SortiePersona persona = call->lineup->members[i].persona;
      SortieRefId id = sortie_lineup_get_card_id (call->lineup, i);

      call->cards[i].term = sortie_content_find (call->game->content, &sortie_pilot_cards, id.text);
      n_absent += call->cards[i].term == NULL;

      if (call->cards[i].term != NULL && !sortie_layout_is_blank (&sortie_persona_layout, &persona))
        sortie_match_set_persona (call->muster->match, call->cards[i], persona);
    }

  if (n_absent > 0)
    add_fault (call,
               g_strdup_printf (
                   ngettext ("%d pilot flies an aircraft that this campaign does not have",
                             "%d pilots fly aircraft that this campaign does not have", n_absent),
                   n_absent));
}

static void
recruit (const RollCall *call, gboolean trainees)
{
  for (int i = 0; i < call->lineup->n_members; i++)
    if (call->cards[i].term != NULL && !is_ground_crew (call->cards[i])
        && sortie_pilot_card_is_trainee ((const SortiePilotCard *)call->cards[i].term) == trainees)
      {
        SortieRef rank = sortie_ref_word (&sortie_ranks, call->lineup->members[i].rank);

        if (find_pilot (call, i) != NULL)
          add_fault (call, g_strdup_printf (_ ("%s is in the squadron twice"),
                                            sortie_report_name (call->cards[i])));
        else if (!answer (call, (SortieAction){ SORTIE_VERB_RECRUIT, call->cards[i], rank }))
          /* Translators: %s is a rank. */
          add_fault (call, g_strdup_printf (_ ("There is no place for %s pilots"),
                                            sortie_report_name (rank)));
      }
}

static int
find_member (const RollCall *call, SortieRef card)
{
  for (int i = 0; i < call->lineup->n_members; i++)
    if (card.term != NULL && sortie_ref_equal (call->cards[i], card))
      return i;

  return -1;
}

/* Whether some choice of the squadron's is still to be made. */
static gboolean
has_more_to_say (const RollCall *call)
{
  for (int i = 0; i < call->lineup->n_members; i++)
    {
      const SortieMember *member = &call->lineup->members[i];
      const SortiePilot *pilot = find_pilot (call, i);

      if (member->n_skills > 0 || member->promotions > 0
          || (pilot != NULL && member->office != SORTIE_OFFICE_NONE
              && pilot->office != member->office))
        return TRUE;
    }

  return FALSE;
}

/* The squadron's own choice for the post in question. If it has none, the player is left to
 * choose, unless that would hold up its other choices. */
static const SortieAction *
choose_for_post (const RollCall *call)
{
  const SortieQuestion *question = sortie_match_get_question (call->muster->match);
  int office = MAX (sortie_phrase_read_word (question->subject, &sortie_offices), 0);
  const SortieAction *stand_in = sortie_question_get_action (question, 0);

  for (int i = question->n_actions - 1; i >= 0; i--)
    {
      const SortieAction *action = sortie_question_get_action (question, i);
      int index = find_member (call, action->subject);

      if (index >= 0 && (int)call->lineup->members[index].office == office)
        return action;
      if (index >= 0 && call->lineup->members[index].office == SORTIE_OFFICE_NONE)
        stand_in = action;
    }

  return has_more_to_say (call) ? stand_in : NULL;
}

static void
fill_posts (const RollCall *call)
{
  const SortieAction *action;

  while ((is_asked (call, SORTIE_QUESTION_CONTROLLER) || is_asked (call, SORTIE_QUESTION_APPOINT))
         && (action = choose_for_post (call)) != NULL)
    sortie_match_choose (call->muster->match, action, SORTIE_ENTRY_ANSWER);
}

static void
outfit (const RollCall *call, int index)
{
  const SortieMember *member = &call->lineup->members[index];
  const SortiePilot *pilot = find_pilot (call, index);
  SortieRef card = call->cards[index];
  const char *name = sortie_report_name (card);

  if (pilot == NULL)
    {
      if (is_ground_crew (card))
        /* Translators: %s is a ground control crew. */
        add_fault (call, g_strdup_printf (_ ("There is no place for %s"), name));
      return;
    }

  if (member->office != SORTIE_OFFICE_NONE && pilot->office != member->office)
    /* Translators: %1$s is a pilot, %2$s an office such as Zampolit. */
    add_fault (call, g_strdup_printf (_ ("%1$s cannot hold this office: %2$s"), name,
                                      sortie_phrase_name_word (&sortie_offices, member->office)));

  for (int i = 0; i < member->promotions; i++)
    if (!answer (call, (SortieAction){ SORTIE_VERB_PROMOTE, card }))
      add_fault (call, g_strdup_printf (_ ("%s cannot be promoted"), name));

  for (int i = 0; i < member->n_skills; i++)
    {
      SortieRef skill = sortie_ref_card (
          sortie_content_find (call->game->content, &sortie_skill_cards, member->skills[i]));

      if (!answer (call, (SortieAction){ SORTIE_VERB_TRAIN, card, skill }))
        /* Translators: %1$s is a pilot, %2$s a skill. */
        add_fault (call, g_strdup_printf (_ ("%1$s cannot take the skill %2$s"), name,
                                          skill.term != NULL ? sortie_report_name (skill)
                                                             : member->skills[i]));
    }
}

SortieGame *
sortie_muster_new_game (const SortieLineup *lineup,
                        SortieContent *content,
                        const SortieCard *scenario,
                        int length,
                        guint options)
{
  g_autoptr (SortieContent) extended = sortie_lineup_extend (lineup, content);

  return sortie_game_new (lineup->rules, extended, scenario, length,
                          options | sortie_lineup_get_options (lineup, content));
}

SortieMuster *
sortie_muster_new (const SortieLineup *lineup, SortieMatch *match)
{
  SortieMuster *muster = g_new0 (SortieMuster, 1);
  RollCall call = { muster, lineup, sortie_match_get_game (match) };

  muster->match = match;
  muster->faults = g_ptr_array_new_with_free_func (g_free);

  if (!is_asked (&call, SORTIE_QUESTION_SQUADRON))
    {
      add_fault (&call, g_strdup (_ ("An optional rule draws the squadron by lot")));
      return muster;
    }

  find_cards (&call);

  /* Trainees come last, since they share places only when no others are left. */
  recruit (&call, FALSE);
  recruit (&call, TRUE);
  answer (&call, (SortieAction){ SORTIE_VERB_DONE });
  fill_posts (&call);
  muster->is_priced = !is_asked (&call, SORTIE_QUESTION_SQUADRON);

  for (int i = 0; i < lineup->n_members && muster->is_priced; i++)
    outfit (&call, i);

  return muster;
}

SortieMuster *
sortie_muster_try (const SortieLineup *lineup,
                   SortieContent *content,
                   const SortieCard *scenario,
                   int length,
                   guint options)
{
  g_autoptr (SortieGame) game = sortie_muster_new_game (lineup, content, scenario, length, options);

  return sortie_muster_new (lineup, sortie_match_new (game, 0, FALSE));
}

void
sortie_muster_free (SortieMuster *muster)
{
  g_clear_pointer (&muster->match, sortie_match_free);
  g_ptr_array_unref (muster->faults);
  g_free (muster);
}

char *
sortie_muster_tell_faults (const SortieMuster *muster)
{
  GString *lines = g_string_new (NULL);

  for (guint i = 0; i < muster->faults->len; i++)
    sortie_phrase_append (lines, "\n", g_strdup (muster->faults->pdata[i]));

  return g_string_free (lines, lines->len == 0);
}
