/* --side. The selection is rehearsed in a scratch match, so that the rules alone judge it. */
#include "cli/sides.h"

#include <glib/gi18n.h>

#include "cli/arguments.h"
#include "core/match.h"
#include "files/faults.h"
#include "mustangs/selection.h"
#include "players/players.h"
#include "report/report.h"

typedef struct
{
  GStrv units[MUSTANGS_N_SIDES]; /* each "TYPE" or "TYPE:QUALITY"; NULL for the autopilot's pick */
  int points;
} Wishes;

static void
wishes_clear (Wishes *wishes)
{
  for (int side = 0; side < MUSTANGS_N_SIDES; side++)
    g_strfreev (wishes->units[side]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Wishes, wishes_clear)

static gboolean
check_unit (const SortieGame *start, MustangsSide side, const char *unit, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (unit, ":", 2);
  const char *type = parts[0] != NULL ? parts[0] : "";
  const MustangsFighter *fighter =
      sortie_content_find (start->content, &mustangs_fighter_cards, type);

  if (fighter == NULL || fighter->side != side)
    {
      SortieCardList list = sortie_content_list (start->content, &mustangs_fighter_cards);
      g_autoptr (GString) choices = g_string_new (NULL);

      for (int i = 0; i < list.n_cards; i++)
        if (((const MustangsFighter *)list.cards[i])->side == side)
          sortie_choices_add (choices, ((const SortieTerm *)list.cards[i])->id);

      /* Translators: %1$s is the id of a side, %2$s what was typed, %3$s a list of ids. */
      return SORTIE_REFUSE (error,
                            _ ("The side “%1$s” has no aircraft “%2$s”. The choices are: %3$s."),
                            mustangs_sides.terms[side].id, type, choices->str);
    }

  if (parts[1] == NULL)
    return TRUE;
  if (!mustangs_fight_has_rule (mustangs_fight_of (start), MUSTANGS_OPTION_PILOT_QUALITY))
    /* Translators: %s is what was typed. Keep “--option pilot-quality”. */
    return SORTIE_REFUSE (error, _ ("“%s” names a pilot, which needs --option pilot-quality."),
                          unit);

  g_autofree char *qualities = sortie_choices_of (start->rules, &mustangs_qualities);

  return sortie_kind_find_word (&mustangs_qualities, parts[1]) >= 0
         /* Translators: %1$s is what was typed, %2$s a list of ids. */
         || SORTIE_REFUSE (error, _ ("A pilot cannot be “%1$s”. The choices are: %2$s."), parts[1],
                           qualities);
}

static gboolean
read_wish (Wishes *wishes, const char *value, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (value, "=", 2);
  int side = g_strv_length (parts) == 2 ? sortie_kind_find_word (&mustangs_sides, parts[0]) : -1;

  if (side < 0 || *parts[1] == '\0')
    /* Translators: %s is what was typed. Keep “--side”, “allies=” and “axis=”. */
    return SORTIE_REFUSE (
        error, _ ("--side takes allies= or axis= and a list of aircraft, not “%s”."), value);
  if (wishes->units[side] != NULL)
    /* Translators: %s is the id of a side. */
    return SORTIE_REFUSE (error, _ ("--side names “%s” twice."), parts[0]);

  wishes->units[side] = sortie_split_commas (parts + 1);

  return TRUE;
}

/* How many pairs @side needs, counting an odd aircraft as one. */
static int
count_pairs (const Wishes *wishes, MustangsSide side)
{
  GStrv units = wishes->units[side] != NULL ? wishes->units[side]
                                            : wishes->units[mustangs_side_get_enemy (side)];

  return ((int)g_strv_length (units) + 1) / 2;
}

/* The greatest count on offer up to @wanted, or else the least. */
static const SortieAction *
find_count (const SortieQuestion *question, int wanted)
{
  int index = question->n_actions - 1;

  while (index > 0 && sortie_question_get_action (question, index)->subject.number > wanted)
    index--;

  return sortie_question_get_action (question, index);
}

/* The next step towards @units, which the rules may refuse. */
static const SortieAction *
find_addition (const MustangsFight *fight, const SortieQuestion *question, GStrv units)
{
  const char *unit =
      units[MIN ((guint)mustangs_fight_count_units (fight, mustangs_seat_get_side (question->seat)),
                 g_strv_length (units))];

  if (unit == NULL)
    return sortie_question_find (question, "done");

  gboolean needs_pilot =
      mustangs_fight_has_rule (fight, MUSTANGS_OPTION_PILOT_QUALITY) && strchr (unit, ':') == NULL;
  g_autofree char *id = g_strconcat ("add:", unit, needs_pilot ? ":average" : "", NULL);

  return sortie_question_find (question, id);
}

/* NULL once the selection is over. */
static const SortieAction *
answer (const SortieGame *game, const SortieQuestion *question, const Wishes *wishes)
{
  MustangsSide side = mustangs_seat_get_side (question->seat);

  switch (question->kind)
    {
    case MUSTANGS_ASK_PLAYERS:
    case MUSTANGS_ASK_PAIRS:
      return find_count (question, count_pairs (wishes, side));
    case MUSTANGS_ASK_POINTS:
      return find_count (question, wishes->points);
    case MUSTANGS_ASK_SELECT:
      return wishes->units[side] != NULL
                 ? find_addition (mustangs_fight_of (game), question, wishes->units[side])
                 : sortie_autopilot (game, question, NULL);
    default:
      return NULL;
    }
}

static gboolean
check_answer (const SortieGame *game,
              const SortieQuestion *question,
              const SortieAction *action,
              const Wishes *wishes,
              GError **error)
{
  const char *side = mustangs_seats.terms[question->seat].id;

  if (question->kind == MUSTANGS_ASK_POINTS && action->subject.number != wishes->points)
    return SORTIE_REFUSE (error,
                          ngettext ("The other side has no legal selection of exactly %d point.",
                                    "The other side has no legal selection of exactly %d points.",
                                    wishes->points),
                          wishes->points);
  if (action->refusal == SORTIE_ALLOWED)
    return TRUE;

  g_autofree char *reason = sortie_report_refusal (game, question, action);

  if (action->verb == MUSTANGS_VERB_DONE)
    return SORTIE_REFUSE (error, "--side %s: %s", side, reason);

  return SORTIE_REFUSE (error, "--side %s: %s: %s", side, action->subject.term->id, reason);
}

/* The position at the last answer of the selection; NULL if the rules refuse it. */
static SortieGame *
rehearse (const SortieGame *start, const Wishes *wishes, GError **error)
{
  g_autoptr (SortieMatch) match = sortie_match_new (start, 0, FALSE);
  g_autoptr (SortieGame) selected = sortie_game_duplicate (start);
  const SortieQuestion *question;
  const SortieAction *action;

  while ((question = sortie_match_get_question (match)) != NULL
         && (action = answer (sortie_match_get_game (match), question, wishes)) != NULL)
    {
      sortie_game_copy (selected, sortie_match_get_game (match));

      if (!check_answer (selected, question, action, wishes, error))
        return NULL;

      sortie_match_choose (match, action, SORTIE_ENTRY_ANSWER);
    }

  return g_steal_pointer (&selected);
}

/* Without points at first, or any other fault would show as a total that cannot be reached. */
static gboolean
find_points (const SortieGame *start, Wishes *wishes, GError **error)
{
  g_autoptr (SortieGame) unpriced = sortie_game_duplicate (start);

  mustangs_fight_of (unpriced)->rules &= ~(1U << MUSTANGS_OPTION_POINT_VALUES);

  g_autoptr (SortieGame) selected = rehearse (unpriced, wishes, error);

  if (selected == NULL)
    return FALSE;

  int allied = mustangs_fight_sum_prices (mustangs_fight_of (selected), MUSTANGS_ALLIES);
  int axis = mustangs_fight_sum_prices (mustangs_fight_of (selected), MUSTANGS_AXIS);

  wishes->points = wishes->units[MUSTANGS_ALLIES] != NULL ? allied : axis;

  return allied == axis || wishes->units[MUSTANGS_ALLIES] == NULL
         || wishes->units[MUSTANGS_AXIS] == NULL
         || SORTIE_REFUSE (error,
                           _ ("Both sides must spend the same points, but the Allies spend %1$d "
                              "and the Axis %2$d."),
                           allied, axis);
}

/* Options for a bigger game leave its size to the players. */
static gboolean
has_basic_sides (const SortieGame *start)
{
  const MustangsFight *fight = mustangs_fight_of (start);

  return mustangs_get_usual_type (start->scenario, MUSTANGS_ALLIES) != NULL
         && !mustangs_fight_has_rule (fight, MUSTANGS_OPTION_MULTI_PLAYER)
         && !mustangs_fight_has_rule (fight, MUSTANGS_OPTION_LARGER_GAMES);
}

static gboolean
read_wishes (Wishes *wishes, const SortieGame *start, GStrv values, GError **error)
{
  for (int i = 0; values != NULL && values[i] != NULL; i++)
    if (!read_wish (wishes, values[i], error))
      return FALSE;

  for (int side = 0; side < MUSTANGS_N_SIDES; side++)
    {
      const char *usual = mustangs_get_usual_type (start->scenario, side);

      if (wishes->units[side] == NULL && has_basic_sides (start))
        wishes->units[side] = g_strdupv ((GStrv)(const char *[]){ usual, usual, NULL });

      for (GStrv unit = wishes->units[side]; unit != NULL && *unit != NULL; unit++)
        if (!check_unit (start, side, *unit, error))
          return FALSE;
    }

  return TRUE;
}

gboolean
sortie_select_sides (SortieGame *start, GStrv values, GError **error)
{
  MustangsFight *fight = mustangs_fight_of (start);
  g_auto (Wishes) wishes = { { NULL } };

  if (values == NULL && !has_basic_sides (start))
    return TRUE;
  if (mustangs_scenario_of (start)->selection == MUSTANGS_SELECTION_GIVEN)
    return SORTIE_REFUSE (error, "%s",
                          _ ("This fight comes with its aircraft, so --side cannot choose them."));

  if (!read_wishes (&wishes, start, values, error)
      || (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_POINT_VALUES)
          && !find_points (start, &wishes, error)))
    return FALSE;

  g_autoptr (SortieGame) selected = rehearse (start, &wishes, error);

  if (selected == NULL)
    return FALSE;

  /* The roll for the marker is made again, with the game's own dice. */
  MustangsSide holder = fight->holder;

  sortie_piece_copy (fight, selected->root);
  fight->holder = holder;

  return TRUE;
}
