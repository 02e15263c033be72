/* The short labels of actions, in header capitalization. */
#include "report/duel.h"
#include "report/fulcrum.h"
#include "report/mustangs.h"

static char *
label_release (const SortieGame *game)
{
  const SortieMission *mission = sortie_campaign_of (game)->mission;
  int count = mission->n_salvo;
  int bombs = 0;

  for (int i = 0; i < count; i++)
    bombs += mission->salvo[i].weapon->type == SORTIE_WEAPON_TYPE_BOMB;

  if (count == 0)
    return g_strdup (_ ("Release"));

  return g_strdup_printf (bombs == count
                              ? ngettext ("Drop %d Bomb", "Drop %d Bombs", count)
                              : ngettext ("Release %d Weapon", "Release %d Weapons", count),
                          count);
}

/* For the verbs done and decline, which mean something else in each question. */
static char *
label_ending (const SortieGame *game, const SortieQuestion *question)
{
  switch (question->kind)
    {
    case SORTIE_QUESTION_SQUADRON:
    case SORTIE_QUESTION_EXCHANGE:
      return g_strdup (_ ("Confirm Squadron"));
    case SORTIE_QUESTION_OUTFIT:
      return g_strdup (_ ("Begin Campaign"));
    case SORTIE_QUESTION_SECONDARY:
      return g_strdup (_ ("No Second Mission"));
    case SORTIE_QUESTION_FLIGHT:
      return g_strdup (_ ("Take Off"));
    case SORTIE_QUESTION_ABORT:
      return g_strdup (_ ("Press On"));
    case SORTIE_QUESTION_PLACE:
      return g_strdup (_ ("Go In"));
    case SORTIE_QUESTION_FEND_OFF:
      return g_strdup (_ ("Face the Fire"));
    case SORTIE_QUESTION_ENGAGE:
      return g_strdup (_ ("Done Engaging"));
    case SORTIE_QUESTION_DIVE:
      return g_strdup (_ ("Stay High"));
    case SORTIE_QUESTION_ATTACK:
      return g_strdup (_ ("End Attacks"));
    case SORTIE_QUESTION_SALVO:
      return label_release (game);
    case SORTIE_QUESTION_SUPPRESS:
      return g_strdup (_ ("Don’t Suppress"));
    case SORTIE_QUESTION_EVADE:
      return g_strdup (_ ("Hold Course"));
    case SORTIE_QUESTION_CANCEL:
      return g_strdup (_ ("Take the Hit"));
    case SORTIE_QUESTION_MOVE:
      return g_strdup (_ ("End Moves"));
    case SORTIE_QUESTION_BONUS_PILOT:
    case SORTIE_QUESTION_REINFORCE:
    case SORTIE_QUESTION_TRAINEE:
      return g_strdup (_ ("No New Pilot"));
    case SORTIE_QUESTION_REST:
    case SORTIE_QUESTION_PULL_RANK:
      return g_strdup (_ ("Carry On"));
    case SORTIE_QUESTION_REPAIR:
      return g_strdup (_ ("End Repairs"));
    case SORTIE_QUESTION_PUSH:
      return g_strdup (_ ("Let Crews Sleep"));
    default:
      return g_strdup (_ ("Done"));
    }
}

static char *
label_weapons (const SortieGame *game, const SortieQuestion *question, const SortieAction *action)
{
  const SortieWeaponCard *weapon = sortie_phrase_find_sole_weapon (game, action);

  if (question->kind == SORTIE_QUESTION_SUPPRESS)
    return g_strdup (_ ("Suppress with Weapons (+1 stress)"));
  if (weapon == NULL)
    return g_strdup (_ ("Release Weapons"));
  if (weapon->type == SORTIE_WEAPON_TYPE_BOMB)
    return g_strdup (_ ("Drop Bombs"));

  /* Translators: %s is a weapon, such as a torpedo. */
  return g_strdup_printf (_ ("Launch %s"), sortie_phrase_name_card (weapon));
}

static char *
label_guns (const SortieQuestion *question, const SortieAction *action)
{
  if (question->kind == SORTIE_QUESTION_SUPPRESS)
    return g_strdup (_ ("Suppress with Guns (+1 stress)"));

  return g_strdup (sortie_phrase_is_enemy_aircraft (action->object) ? _ ("Fire Guns")
                                                                    : _ ("Strafe"));
}

static char *
label_in_flight (const SortieGame *game, const SortieQuestion *question, const SortieAction *action)
{
  const char *subject = sortie_report_name (action->subject);
  const char *object = sortie_report_name (action->object);

  switch (action->verb)
    {
    case SORTIE_VERB_ABORT:
      return g_strdup (_ ("Turn Back"));
    case SORTIE_VERB_ABORT_ALL:
      return g_strdup (_ ("Abort Mission"));
    case SORTIE_VERB_PLACE:
      /* Translators: an area and an altitude. */
      return g_strdup_printf (_ ("%1$s, %2$s"), object, sortie_report_name (action->detail));
    case SORTIE_VERB_REMOVE:
      return g_strdup (_ ("Remove"));
    case SORTIE_VERB_PICK:
      return g_strdup_printf (_ ("Pick %s"), subject);
    case SORTIE_VERB_EXPEND:
      return g_strdup_printf (_ ("Give Up %s"), object);
    case SORTIE_VERB_ENGAGE:
      return g_strdup (_ ("Engage"));
    case SORTIE_VERB_DIVE:
      return g_strdup (C_ ("button", "Dive"));
    case SORTIE_VERB_MANEUVER:
    case SORTIE_VERB_MOVE:
      return g_strdup (object);
    case SORTIE_VERB_SHOOT:
      return label_guns (question, action);
    case SORTIE_VERB_BOMB:
      return label_weapons (game, question, action);
    case SORTIE_VERB_STRIKE:
      return g_strdup (_ ("Strike"));
    case SORTIE_VERB_HOLD:
      return g_strdup (_ ("Hold Fire"));
    case SORTIE_VERB_JETTISON:
      return g_strdup_printf (_ ("Jettison %s"), object);
    case SORTIE_VERB_HEAD_HOME:
      return g_strdup (_ ("Head Home"));
    case SORTIE_VERB_ADD:
      return g_strdup_printf (_ ("Add %s"), subject);
    case SORTIE_VERB_WITHHOLD:
      return g_strdup_printf (_ ("Keep %s"), subject);
    case SORTIE_VERB_ROLL:
      return g_strdup (_ ("Roll"));
    case SORTIE_VERB_STRAIN:
      return g_strdup (_ ("Press the Attack (+1 stress)"));
    case SORTIE_VERB_AGGRESSION:
      return g_strdup (_ ("Use Aggression (+1 stress)"));
    case SORTIE_VERB_SPIRIT:
      return g_strdup (_ ("Use Samurai Spirit"));
    case SORTIE_VERB_RESOLVE:
      return g_strdup (_ ("Attack Next"));
    case SORTIE_VERB_EVADE:
      return g_strdup (_ ("Evade"));
    case SORTIE_VERB_BREAK_OFF:
      return g_strdup (_ ("Break Off"));
    default:
      g_return_val_if_reached (NULL);
    }
}

static char *
label_at_base (const SortieAction *action)
{
  const char *subject = sortie_report_name (action->subject);
  const char *object = sortie_report_name (action->object);
  gboolean sake = sortie_phrase_read_word (action->subject, &sortie_stocks) == SORTIE_STOCK_SAKE;

  switch (action->verb)
    {
    case SORTIE_VERB_RECRUIT:
      /* Translators: %s is a rank. */
      return g_strdup_printf (_ ("Recruit as %s"), object);
    case SORTIE_VERB_EXCHANGE:
      /* Translators: %s is the pilot whose place an ace takes. */
      return g_strdup_printf (C_ ("pilot", "Replace %s"), object);
    case SORTIE_VERB_CALL_UP:
      return g_strdup (_ ("Call Up a Trainee"));
    case SORTIE_VERB_DISMISS:
      return g_strdup (_ ("Dismiss"));
    case SORTIE_VERB_TRAIN:
      /* Translators: %s is a skill. */
      return g_strdup_printf (_ ("Learn %s"), object);
    case SORTIE_VERB_UNTRAIN:
      /* Translators: %s is a skill. */
      return g_strdup_printf (_ ("Unlearn %s"), object);
    case SORTIE_VERB_PROMOTE:
      return g_strdup (_ ("Promote"));
    case SORTIE_VERB_DEMOTE:
      return g_strdup (_ ("Undo Promotion"));
    case SORTIE_VERB_BUY:
      return g_strdup (sake ? _ ("Buy Sake") : _ ("Hire Crew"));
    case SORTIE_VERB_SELL:
      return g_strdup (sake ? _ ("Return Sake") : _ ("Release Crew"));
    case SORTIE_VERB_FLY:
      return g_strdup (_ ("Fly This Mission"));
    case SORTIE_VERB_DRAW:
      return g_strdup (_ ("Draw a Target"));
    case SORTIE_VERB_RECON_PRIORITY:
      return g_strdup (_ ("Draw an Extra Target"));
    case SORTIE_VERB_DOWN_TIME:
      return g_strdup (_ ("Take Down Time"));
    case SORTIE_VERB_ASSIGN:
      return g_strdup (_ ("Assign"));
    case SORTIE_VERB_UNASSIGN:
      return g_strdup (_ ("Stand Down"));
    case SORTIE_VERB_LOAD:
      return g_strdup_printf (_ ("Load %s"), object);
    case SORTIE_VERB_UNLOAD:
      return g_strdup_printf (_ ("Unload %s"), object);
    case SORTIE_VERB_KAMIKAZE:
      return g_strdup (_ ("Fly as Kamikaze"));
    case SORTIE_VERB_SPARE:
      return g_strdup (_ ("Call Off Kamikaze"));
    case SORTIE_VERB_RIDE:
      /* Translators: %s is the pilot whose aircraft carries it. */
      return g_strdup_printf (_ ("Fly %s’s Piloted Bomb"), object);
    case SORTIE_VERB_STEADY:
      return g_strdup (_ ("Steady Nerves (Samurai Spirit)"));
    case SORTIE_VERB_RESTORE_SPIRIT:
      return g_strdup (_ ("Restore Samurai Spirit"));
    case SORTIE_VERB_ADVANCE:
      /* Translators: %s is Recon or Intel. */
      return g_strdup_printf (_ ("Advance %s"), subject);
    case SORTIE_VERB_REST:
      return g_strdup (_ ("Priority R&R"));
    case SORTIE_VERB_SAKE:
      return g_strdup (_ ("Share Sake"));
    case SORTIE_VERB_SHARPEN_AIR:
      return g_strdup (_ ("+1 Air to Air"));
    case SORTIE_VERB_SHARPEN_GROUND:
      return g_strdup (_ ("+1 Air to Ground"));
    case SORTIE_VERB_SERVICE:
      return g_strdup (C_ ("button", "Service"));
    case SORTIE_VERB_PATCH:
      return g_strdup (_ ("Repair Minor Damage"));
    case SORTIE_VERB_PREPARE:
      return g_strdup (_ ("Prepare Aircraft"));
    case SORTIE_VERB_REDUCE:
      return g_strdup (_ ("Reduce to Minor Damage"));
    case SORTIE_VERB_OVERHAUL:
      return g_strdup (_ ("Repair Fully (2 crews)"));
    case SORTIE_VERB_PULL_RANK:
      /* Translators: %s is a pilot. */
      return g_strdup_printf (_ ("Take %s’s Aircraft"), object);
    case SORTIE_VERB_PUSH:
      return g_strdup (_ ("Push a Crew"));
    default:
      return NULL;
    }
}

char *
sortie_report_action_briefly (const SortieGame *game,
                              const SortieQuestion *question,
                              const SortieAction *action)
{
  if (sortie_phrase_is_mustangs (game->rules))
    return sortie_phrase_mustangs_button (question, action);

  char *label = sortie_phrase_is_fulcrum (game)
                    ? sortie_phrase_fulcrum_button (game, question, action)
                    : sortie_phrase_duel_button (game, question, action);

  if (label == NULL && (action->verb == SORTIE_VERB_DONE || action->verb == SORTIE_VERB_DECLINE))
    label = label_ending (game, question);
  if (label == NULL)
    label = label_at_base (action);
  if (label == NULL)
    label = label_in_flight (game, question, action);

  return sortie_phrase_add_cost (label, action);
}
