/* The short labels of Fulcrum Leader's actions, in header capitalization. */
#include "report/fulcrum.h"

static char *
label_salvo (const SortieGame *game)
{
  int count = sortie_campaign_of (game)->mission->n_salvo;

  if (count == 0)
    return g_strdup (_ ("Hold Fire"));

  return g_strdup_printf (ngettext ("Fire %d Weapon", "Fire %d Weapons", count), count);
}

/* For the verbs done and decline, which mean something else in each question. */
static char *
label_ending (const SortieGame *game, const SortieQuestion *question)
{
  switch (question->kind)
    {
    case SORTIE_QUESTION_SALVO:
    case SORTIE_QUESTION_LONG_SHOTS:
      return label_salvo (game);
    case SORTIE_QUESTION_ATTACK:
      return sortie_campaign_get_sheet (sortie_campaign_of (game))->interceptor
                 ? g_strdup (_ ("End Actions"))
                 : NULL;
    case SORTIE_QUESTION_IGNORE:
      return g_strdup (_ ("Let It Happen"));
    case SORTIE_QUESTION_PINCER:
      return g_strdup (_ ("Close In"));
    case SORTIE_QUESTION_JAM:
      return g_strdup (_ ("Carry On"));
    case SORTIE_QUESTION_SACK:
      return g_strdup (_ ("Stand by Him"));
    case SORTIE_QUESTION_REPLACE:
      return g_strdup (_ ("No New Pilot"));
    default:
      return NULL;
    }
}

static char *
label_attack (const SortieGame *game, const SortieQuestion *question, const SortieAction *action)
{
  gboolean suppresses = question->kind == SORTIE_QUESTION_SUPPRESS;
  const SortieWeaponCard *weapon = sortie_phrase_find_sole_weapon (game, action);

  if (action->verb == SORTIE_VERB_SHOOT)
    return g_strdup (suppresses ? _ ("Suppress with Cannon") : _ ("Fire Cannon"));
  if (weapon != NULL)
    /* Translators: %s is a weapon. */
    return g_strdup_printf (suppresses ? _ ("Suppress with %s") : _ ("Attack with %s"),
                            sortie_phrase_name_card (weapon));
  if (action->verb == SORTIE_VERB_LAUNCH)
    return g_strdup (suppresses ? _ ("Suppress with Missiles") : _ ("Launch Missiles"));

  return g_strdup (suppresses ? _ ("Suppress with Weapons") : _ ("Release Weapons"));
}

static char *
label_move (const SortieGame *game, const SortieAction *action)
{
  int altitude = sortie_phrase_read_word (action->detail, &sortie_altitudes);

  if (altitude < 0)
    return NULL;
  if (sortie_phrase_stays_in_area (game, action))
    return g_strdup (altitude == SORTIE_ALTITUDE_LOW ? _ ("Descend to Low") : _ ("Climb to High"));

  /* Translators: an area and an altitude. */
  return g_strdup_printf (_ ("%1$s, %2$s"), sortie_report_name (action->object),
                          sortie_report_name (action->detail));
}

char *
sortie_phrase_fulcrum_button (const SortieGame *game,
                              const SortieQuestion *question,
                              const SortieAction *action)
{
  const char *subject = sortie_report_name (action->subject);
  const char *object = sortie_report_name (action->object);

  switch (action->verb)
    {
    case SORTIE_VERB_DONE:
    case SORTIE_VERB_DECLINE:
      return label_ending (game, question);
    case SORTIE_VERB_SHOOT:
    case SORTIE_VERB_BOMB:
    case SORTIE_VERB_LAUNCH:
      return label_attack (game, question, action);
    case SORTIE_VERB_MOVE:
      return label_move (game, action);
    case SORTIE_VERB_DRAW:
      return question->kind == SORTIE_QUESTION_APPOINT ? g_strdup (_ ("Draw Lots")) : NULL;
    case SORTIE_VERB_PICK:
      return question->kind == SORTIE_QUESTION_RESCUE ? g_strdup (_ ("Search for Him First"))
                                                      : NULL;
    case SORTIE_VERB_EXPEND:
      /* Translators: %s is a weapon. */
      return g_strdup_printf (_ ("Spend %s"), object);
    case SORTIE_VERB_REST:
      return g_strdup (sortie_report_name (SORTIE_CAUSE (FIZKULTURA)));
    case SORTIE_VERB_APPOINT:
      return g_strdup (_ ("Appoint"));
    case SORTIE_VERB_OBEY:
      return g_strdup (_ ("Comply"));
    case SORTIE_VERB_DEFY:
      return g_strdup_printf (
          ngettext ("Refuse (+%d stress)", "Refuse (+%d stress)", question->amount),
          question->amount);
    case SORTIE_VERB_HIRE:
      /* Translators: %s is a rank. */
      return g_strdup_printf (_ ("Hire %s"), object);
    case SORTIE_VERB_RELEASE:
      return g_strdup (_ ("Do Without"));
    case SORTIE_VERB_ADOPT:
      return g_strdup (subject);
    case SORTIE_VERB_FLANK:
      return g_strdup (_ ("Go Around"));
    case SORTIE_VERB_DECLARE:
      /* Translators: %s is a weapon. */
      return g_strdup_printf (_ ("Aim %s"), object);
    case SORTIE_VERB_RETRACT:
      return g_strdup_printf (_ ("Keep %s"), object);
    case SORTIE_VERB_JAM:
      /* Translators: %s is a jamming technique. */
      return g_strdup_printf (_ ("Jam with %s"), object);
    case SORTIE_VERB_SWITCH_OFF:
      /* Translators: %s is a jamming technique. */
      return g_strdup_printf (_ ("Switch Off %s"), object);
    case SORTIE_VERB_NUKE:
      /* Translators: %s is a nuclear bomb. */
      return g_strdup_printf (_ ("Drop %s"), object);
    case SORTIE_VERB_IDENTIFY:
      return g_strdup (C_ ("button", "Identify"));
    case SORTIE_VERB_ESCORT:
      return g_strdup (C_ ("button", "Escort"));
    case SORTIE_VERB_CALL:
      /* Translators: %s is a supporting unit. */
      return g_strdup_printf (_ ("Call In %s"), subject);
    case SORTIE_VERB_LEND:
      return g_strdup_printf (_ ("Use %s’s Awareness"), subject);
    case SORTIE_VERB_SACK:
      return g_strdup (_ ("Relieve of Command"));
    case SORTIE_VERB_REPLACE:
      return g_strdup (_ ("Call Up Replacement"));
    default:
      return NULL;
    }
}
