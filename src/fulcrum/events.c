/* Drawing an event, which interceptors may have to redraw and a controller may ignore. */
#include "fulcrum/reach.h"
#include "fulcrum/steps.h"
#include "fulcrum/turn.h"
#include "leader/deeds.h"
#include "leader/effects.h"

static gboolean
concerns_ground_war (const SortieEffect *effect)
{
  switch (effect->kind)
    {
    case SORTIE_EFFECT_SITES:
    case SORTIE_EFFECT_SHIFT_SITES:
    case SORTIE_EFFECT_SITE_ATTACK:
    case SORTIE_EFFECT_FLAK:
    case SORTIE_EFFECT_TARGET_HITS:
      return TRUE;
    default:
      return sortie_flags_have (effect->provisos, SORTIE_PROVISO_AT_SITE)
             || sortie_flags_have (effect->provisos, SORTIE_PROVISO_AT_TARGET);
    }
}

/* Interceptors meet no ground war, and no enemy missiles before Condition Red. */
static gboolean
can_happen (const SortieCampaign *campaign, const SortieEventCard *event, SortieEffectList section)
{
  const SortieEffects *effects = sortie_card_get_effects (&event->card, section);
  gboolean at_war = sortie_fulcrum_get_alert (campaign) == SORTIE_ALERT_RED;

  for (int i = 0; i < effects->n_effects && sortie_campaign_get_sheet (campaign)->interceptor; i++)
    if (concerns_ground_war (&effects->effects[i])
        || (effects->effects[i].kind == SORTIE_EFFECT_INTERCEPTION && !at_war))
      return FALSE;

  return TRUE;
}

static gboolean
can_any_happen (const SortieCampaign *campaign, SortieEffectList section)
{
  SortieCardList events = sortie_content_list (campaign->game->content, &sortie_event_cards);

  for (int i = 0; i < events.n_cards; i++)
    if (can_happen (campaign, events.cards[i], section))
      return TRUE;

  return FALSE;
}

/* NULL if the deck has no event that can happen. */
static const SortieEventCard *
draw_possible_event (SortieCampaign *campaign, SortieEffectList section, SortieTable *table)
{
  for (;;)
    {
      const SortieEventCard *event = sortie_draw_event (campaign, section, table);

      if (can_happen (campaign, event, section))
        return event;

      SORTIE_TELL (table, SORTIE_EVENT_EVENT_VOIDED, sortie_ref_card (event));

      if (!can_any_happen (campaign, section))
        return NULL;

      campaign->mission->n_events--;
    }
}

static gboolean
controller_ignores (SortieCampaign *campaign,
                    const SortieEventCard *event,
                    SortieEffectList section,
                    SortieTable *table)
{
  const SortiePilot *controller = sortie_fulcrum_find_controller (campaign);
  int number = controller != NULL ? sortie_pilot_get_level (controller)->ignore : 0;
  SortieRoll roll;

  if (number == 0 || sortie_card_get_effects (&event->card, section)->n_effects == 0)
    return FALSE;

  sortie_roll_init (&roll, SORTIE_ROLL (IGNORE), sortie_pilot_ref (controller),
                    sortie_ref_card (event), SORTIE_OUTCOME (FAILURE));
  sortie_roll_set_threshold (&roll, number, SORTIE_OUTCOME (SUCCESS), 0);

  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_IGNORE, roll.against,
                         sortie_ref_word (&sortie_effect_lists, (int)section));

  question->detail = roll.by;
  sortie_question_set_roll (question, &roll);
  SORTIE_OFFER (question, SORTIE_VERB_DECLINE);
  SORTIE_OFFER (question, SORTIE_VERB_ROLL, .rolls = TRUE);

  if (sortie_table_ask (table).verb == SORTIE_VERB_DECLINE
      || sortie_table_roll (table, &roll) == SORTIE_OUTCOME_FAILURE)
    return FALSE;

  SORTIE_TELL (table, SORTIE_EVENT_EVENT_VOIDED, roll.against, roll.by);

  return TRUE;
}

void
sortie_fulcrum_step_draw_event (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieEffectList section = sortie_ref_get_value (step->subject);
  const SortieEventCard *event = draw_possible_event (campaign, section, table);

  if (event == NULL || controller_ignores (campaign, event, section, table))
    campaign->mission->void_sections |= 1U << section;
  else
    sortie_queue_deeds (campaign, &event->card, section);

  if (section == SORTIE_LIST_OVER_TARGET)
    sortie_fulcrum_open_combat (campaign, table);
}
