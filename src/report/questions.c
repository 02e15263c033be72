/* What is being asked. */
#include "report/duel.h"
#include "report/fulcrum.h"
#include "report/mustangs.h"

static char *
prompt_attack (const SortieQuestion *question)
{
  const char *pilot = sortie_phrase_name_sole_pilot (question);

  if (pilot != NULL)
    return g_strdup_printf (_ ("%s may attack"), pilot);

  return g_strdup (sortie_phrase_is_fast_step (question) ? _ ("Fast pilots may attack")
                                                         : _ ("Slow pilots may attack"));
}

static char *
prompt_boost (const SortieQuestion *question, const char *pilot)
{
  g_autofree char *title = sortie_report_roll_title (&question->roll);

  if (sortie_ref_equal (question->roll.kind, SORTIE_ROLL (BANDIT_MANEUVER)))
    return g_steal_pointer (&title);

  /* Translators: a pilot and a coming roll: “Morita: 500 lb Bomb at Fleet Carrier”. */
  return g_strdup_printf (C_ ("roll", "%1$s: %2$s"), pilot, title);
}

static char *
prompt_threat (const SortieQuestion *question)
{
  g_autofree char *enemy = sortie_ref_equal (question->roll.kind, SORTIE_ROLL (EVENT_ATTACK))
                               ? g_strdup (_ ("attacker"))
                               : sortie_phrase_mention (question->object);

  return g_strdup_printf (question->kind == SORTIE_QUESTION_SUPPRESS
                              /* Translators: an enemy and a pilot. */
                              ? _ ("The %1$s takes aim at %2$s. Suppress it?")
                              : _ ("The %1$s fires at %2$s. Evade?"),
                          enemy, sortie_report_name (question->subject));
}

static char *
prompt_cancel (const SortieQuestion *question, const char *pilot)
{
  switch (sortie_phrase_read_word (question->object, &sortie_outcomes))
    {
    case SORTIE_OUTCOME_DESTROYED:
      return g_strdup_printf (_ ("%s is about to be shot down"), pilot);
    case SORTIE_OUTCOME_DAMAGED:
      return g_strdup_printf (_ ("%s’s aircraft is about to be Damaged"), pilot);
    case SORTIE_OUTCOME_MINOR_DAMAGE:
      return g_strdup_printf (_ ("%s is about to take Minor Damage and 1 stress"), pilot);
    default:
      return g_strdup_printf (_ ("%s is about to take 1 stress"), pilot);
    }
}

static char *
prompt_repair (const SortieQuestion *question, const char *pilot)
{
  if (*pilot != '\0')
    return g_strdup_printf (_ ("An extra shift on %s’s aircraft"), pilot);
  if (question->amount == 0)
    return g_strdup (_ ("Half a shift is left"));

  return g_strdup_printf (
      ngettext ("%d crew is free for repairs", "%d crews are free for repairs", question->amount),
      question->amount);
}

static char *
prompt (const SortieGame *game, const SortieQuestion *question)
{
  const char *subject = sortie_report_name (question->subject);
  g_autofree char *object = sortie_phrase_mention (question->object);
  int amount = question->amount;

  switch (question->kind)
    {
    case SORTIE_QUESTION_SQUADRON:
      return g_strdup (_ ("Choose your squadron"));
    case SORTIE_QUESTION_OUTFIT:
      return g_strdup (_ ("Outfit the squadron"));
    case SORTIE_QUESTION_TARGET:
      return g_strdup (_ ("Choose today’s target"));
    case SORTIE_QUESTION_SECONDARY:
      return g_strdup (_ ("Fly a second mission today?"));
    case SORTIE_QUESTION_FLIGHT:
      return g_strdup_printf (
          ngettext ("Assign and arm up to %d aircraft", "Assign and arm up to %d aircraft", amount),
          amount);
    case SORTIE_QUESTION_ABORT:
      return g_strdup (_ ("Press on to the target?"));
    case SORTIE_QUESTION_PLACE:
      return g_strdup (_ ("Choose where each aircraft arrives"));
    case SORTIE_QUESTION_REMOVE_ENEMY:
      return g_strdup_printf (ngettext ("Remove %d enemy", "Remove %d enemies", amount), amount);
    case SORTIE_QUESTION_PICK_PILOT:
      return g_strdup (_ ("Pick a pilot"));
    case SORTIE_QUESTION_FEND_OFF:
      return g_strdup_printf (ngettext ("%d attack is coming", "%d attacks are coming", amount),
                              amount);
    case SORTIE_QUESTION_ENGAGE:
      return g_strdup (_ ("Escorts may pick their opponents"));
    case SORTIE_QUESTION_INTERCEPT:
      return g_strdup (_ ("A bandit gets through to the bombers"));
    case SORTIE_QUESTION_DIVE:
      return g_strdup (_ ("Dive to Low this turn?"));
    case SORTIE_QUESTION_ATTACK:
      return prompt_attack (question);
    case SORTIE_QUESTION_SALVO:
      /* Translators: a pilot, and a site or target. */
      return g_strdup_printf (_ ("What does %1$s release at %2$s?"), subject, object);
    case SORTIE_QUESTION_BOOST:
      return prompt_boost (question, subject);
    case SORTIE_QUESTION_ENEMY_ORDER:
      return g_strdup (_ ("Which enemy attacks next?"));
    case SORTIE_QUESTION_SUPPRESS:
    case SORTIE_QUESTION_EVADE:
      return prompt_threat (question);
    case SORTIE_QUESTION_CANCEL:
      return prompt_cancel (question, subject);
    case SORTIE_QUESTION_MOVE:
      return g_strdup (sortie_campaign_of (game)->mission->flying_out
                           ? _ ("Fly out to the pre-approach areas")
                           : _ ("Move your aircraft"));
    case SORTIE_QUESTION_BONUS_PILOT:
      return g_strdup (_ ("Choose your reward"));
    case SORTIE_QUESTION_PHOTO:
      return g_strdup (_ ("What do the photographs show?"));
    case SORTIE_QUESTION_REST:
      return g_strdup (_ ("Rest the squadron?"));
    case SORTIE_QUESTION_ACE:
      return g_strdup_printf (_ ("Choose %s’s reward as an ace"), subject);
    case SORTIE_QUESTION_LEADERSHIP:
      /* Translators: %s is an ace. */
      return g_strdup_printf (_ ("Who learns from %s?"), subject);
    case SORTIE_QUESTION_EXCHANGE:
      return g_strdup (_ ("Bring in an ace?"));
    case SORTIE_QUESTION_TRAINEE:
      return g_strdup (_ ("Call up a trainee?"));
    case SORTIE_QUESTION_REINFORCE:
      return g_strdup (_ ("Call up a reinforcement?"));
    case SORTIE_QUESTION_REPAIR:
      return prompt_repair (question, subject);
    case SORTIE_QUESTION_PULL_RANK:
      return g_strdup (_ ("Pull rank for a better aircraft?"));
    case SORTIE_QUESTION_PUSH:
      return g_strdup (_ ("Push a crew to work late?"));
    default:
      g_return_val_if_reached (NULL);
    }
}

char *
sortie_report_prompt (const SortieGame *game, const SortieQuestion *question)
{
  if (sortie_phrase_is_mustangs (game->rules))
    return sortie_phrase_mustangs_prompt (game, question);

  char *text = sortie_phrase_is_fulcrum (game) ? sortie_phrase_fulcrum_prompt (game, question)
                                               : sortie_phrase_duel_prompt (game, question);

  return text != NULL ? text : prompt (game, question);
}
