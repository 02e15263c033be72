#include "app/mustangs/muster/force.h"

#include <glib/gi18n.h>

#include "app/suggest.h"
#include "mustangs/campaign.h"
#include "report/report.h"

SortieForce
sortie_force_of (const MustangsFight *fight, MustangsSide side)
{
  SortieForce force = { 0 };

  MUSTANGS_EACH_UNIT (unit, fight)
    if (mustangs_unit_get_side (unit) == side)
      force.picks[force.n_picks++] = (SortieRecruit){ unit->fighter, unit->quality };

  return force;
}

static int
count_alike (const SortieForce *force, SortieRecruit pick)
{
  int count = 0;

  for (int i = 0; i < force->n_picks; i++)
    count += force->picks[i].fighter == pick.fighter && force->picks[i].quality == pick.quality;

  return count;
}

gboolean
sortie_force_equal (const SortieForce *force, const SortieForce *other)
{
  for (int i = 0; i < force->n_picks; i++)
    if (count_alike (force, force->picks[i]) != count_alike (other, force->picks[i]))
      return FALSE;

  return force->n_picks == other->n_picks;
}

SortieForce
sortie_force_take_type (SortieForce *force)
{
  const SortieForce all = *force;
  SortieForce alike = { 0 };

  force->n_picks = 0;

  for (int i = 0; i < all.n_picks; i++)
    {
      SortieForce *part = all.picks[i].fighter == all.picks[0].fighter ? &alike : force;

      part->picks[part->n_picks++] = all.picks[i];
    }

  return alike;
}

char *
sortie_force_name_type (const SortieForce *alike)
{
  /* Translators: how many aircraft, and their type. */
  return g_strdup_printf (_ ("%1$d × %2$s"), alike->n_picks,
                          sortie_report_name (sortie_ref_card (alike->picks[0].fighter)));
}

char *
sortie_force_name_pilots (const SortieForce *alike)
{
  GString *pilots = g_string_new (NULL);

  for (int i = 0; i < alike->n_picks; i++)
    g_string_append_printf (
        pilots, "%s%s", i > 0 ? " · " : "",
        sortie_report_name (MUSTANGS_WORD (qualities, alike->picks[i].quality)));

  return g_string_free (pilots, FALSE);
}

SortieFliers
sortie_fliers_of (const MustangsFight *fight, MustangsSide side)
{
  const MustangsCampaign *campaign = fight->campaign;
  gboolean has_log = campaign->n_lines > 0;
  SortieFliers fliers = { .count = 0 };

  for (int i = 0; i < (has_log ? campaign->n_lines : fight->n_units); i++)
    {
      const MustangsFighter *fighter =
          has_log ? campaign->lines[i].fighter : fight->units[i].fighter;

      if (fighter == NULL || fighter->side != side || fliers.count == MUSTANGS_MAX_SIDE_UNITS)
        continue;

      fliers.fighters[fliers.count] = fighter;
      fliers.subjects[fliers.count++] = has_log ? mustangs_campaign_pilot_ref (campaign, i + 1)
                                                : mustangs_unit_ref (&fight->units[i]);
    }

  return fliers;
}

static const SortieAction *
find (const SortieQuestion *question, SortieAction action)
{
  return sortie_question_find (question, sortie_question_get_action_id (question, &action).text);
}

/* Without the pilot quality rule, an addition names no pilot. */
static const SortieAction *
find_pick (const SortieQuestion *question, SortieRecruit pick)
{
  SortieAction action = { .verb = MUSTANGS_VERB_ADD, .subject = sortie_ref_card (pick.fighter) };
  const SortieAction *plain = find (question, action);

  action.object = MUSTANGS_WORD (qualities, pick.quality);

  return plain != NULL ? plain : find (question, action);
}

const SortieAction *
sortie_force_get_answer (const SortieForce *force,
                         const SortieGame *game,
                         const SortieQuestion *question)
{
  const MustangsFight *fight = mustangs_fight_of (game);
  gboolean rated = mustangs_fight_has_rule (fight, MUSTANGS_OPTION_PILOT_QUALITY);
  const SortieRecruit *pick = force->picks;
  const SortieRecruit *end = pick + force->n_picks;

  MUSTANGS_EACH_UNIT (unit, fight)
    {
      if (mustangs_unit_get_side (unit) != mustangs_seat_get_side (question->seat))
        continue;

      if (pick == end || pick->fighter != unit->fighter
          || (rated && pick->quality != unit->quality))
        return find (question, (SortieAction){ .verb = MUSTANGS_VERB_REMOVE,
                                               .subject = mustangs_unit_ref (unit) });
      pick++;
    }

  return pick < end ? find_pick (question, *pick)
                    : find (question, (SortieAction){ .verb = MUSTANGS_VERB_DONE });
}

const SortieAction *
sortie_force_select (const SortieForce *force, SortieMatch *match)
{
  for (int n_answers = 1;; n_answers++)
    {
      const SortieAction *action = sortie_force_get_answer (force, sortie_match_get_game (match),
                                                            sortie_match_get_question (match));

      /* The limit is for a side with one type, which the rules put back as it is removed. */
      if (action->verb == MUSTANGS_VERB_DONE || action->refusal != SORTIE_ALLOWED
          || n_answers == SORTIE_MAX_FORCE_ANSWERS)
        return action;

      sortie_match_choose (match, action, SORTIE_ENTRY_ORDER);
    }
}

const SortieAction *
sortie_force_find_addition (const SortieQuestion *question, const MustangsFighter *fighter)
{
  static const MustangsQuality order[] = {
    MUSTANGS_QUALITY_AVERAGE, MUSTANGS_QUALITY_EXPERIENCED, MUSTANGS_QUALITY_INEXPERIENCED,
    MUSTANGS_QUALITY_ACE,     MUSTANGS_QUALITY_GREEN,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    {
      const SortieAction *action = find_pick (question, (SortieRecruit){ fighter, order[i] });

      if (action->refusal == SORTIE_ALLOWED)
        return action;
    }

  return find_pick (question, (SortieRecruit){ fighter, MUSTANGS_QUALITY_AVERAGE });
}

static void
add_if_allowed (SortieMatch *match, const MustangsFighter *fighter)
{
  const SortieAction *action =
      sortie_force_find_addition (sortie_match_get_question (match), fighter);

  if (action->refusal == SORTIE_ALLOWED)
    sortie_match_choose (match, action, SORTIE_ENTRY_ORDER);
}

const SortieAction *
sortie_force_complete (const SortieForce *force, SortieMatch *match)
{
  const SortieAction *action;

  sortie_force_select (force, match);

  int n_held =
      mustangs_fight_count_units (mustangs_fight_of (sortie_match_get_game (match)),
                                  mustangs_seat_get_side (sortie_match_get_question (match)->seat));

  for (int i = n_held; i < force->n_picks; i++)
    add_if_allowed (match, force->picks[i].fighter);

  while ((action = sortie_suggest (match))->verb == MUSTANGS_VERB_ADD)
    add_if_allowed (match, sortie_ref_get_card (action->subject, &mustangs_fighter_cards));

  return action;
}
