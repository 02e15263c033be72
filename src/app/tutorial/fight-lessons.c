/* The lessons of Mustangs. The player flies for the Allies. */
#include <glib/gi18n.h>

#include "app/tutorial/lessons.h"
#include "mustangs/fight.h"

#define AT(question) SORTIE_ASKED (MUSTANGS_ASK_##question)

static const MustangsFight *
get_fight (SortieSession *session)
{
  return mustangs_fight_of (sortie_session_get_game (session));
}

static gboolean
is_own (const MustangsUnit *unit)
{
  return mustangs_seat_get_side (unit->seat) == MUSTANGS_ALLIES;
}

int
sortie_fight_lessons_find_unit (SortieSession *session, gboolean own, int hits)
{
  MUSTANGS_EACH_FLYING (unit, get_fight (session))
    if (is_own (unit) == own && unit->hits >= hits)
      return unit->number;

  return 0;
}

static gboolean
is_asked (SortieSession *session)
{
  return sortie_session_get_question (session) != NULL;
}

static gboolean
has_enemy_turning (SortieSession *session)
{
  const MustangsUnit *enemy = mustangs_fight_find_unit (
      get_fight (session), sortie_fight_lessons_find_unit (session, FALSE, 0));

  return enemy != NULL && enemy->hexes_left > 0 && enemy->maneuver != MUSTANGS_STRAIGHT;
}

static gboolean
has_fired (SortieSession *session)
{
  return sortie_match_has_seen (sortie_session_get_match (session),
                                MUSTANGS_WORD (events, MUSTANGS_EVENT_FIRED));
}

static gboolean
has_hit_enemy (SortieSession *session)
{
  return is_asked (session) && sortie_fight_lessons_find_unit (session, FALSE, 1) != 0;
}

static gboolean
has_been_hit (SortieSession *session)
{
  return is_asked (session) && sortie_fight_lessons_find_unit (session, TRUE, 1) != 0;
}

static gboolean
has_killed (SortieSession *session)
{
  int lead = 0;

  MUSTANGS_EACH_FLYING (unit, get_fight (session))
    lead += is_own (unit) ? 1 : -1;

  return is_asked (session) && lead > 0
         && sortie_match_has_seen (sortie_session_get_match (session),
                                   MUSTANGS_WORD (events, MUSTANGS_EVENT_ELIMINATED));
}

static gboolean
suggests_fire (SortieSession *session)
{
  return sortie_session_suggests (session, MUSTANGS_VERB_FIRE);
}

const SortieLesson sortie_fight_lessons[] = {
  {
      "welcome",
      SORTIE_LESSON_NOTE,
      .questions = AT (PLACEMENT) | AT (PLACE),
      .title = N_ ("Welcome, Pilot"),
      .text = N_ ("You fly two Allied fighters against two of the Axis. An aircraft can fire only "
                  "as it completes a maneuver, so the art is to end yours behind an enemy, and "
                  "never in front of one."),
  },
  {
      "place",
      SORTIE_LESSON_TASK,
      .questions = AT (PLACE),
      .spot = SORTIE_SPOT_SUGGESTION,
      .title = N_ ("Take Your Position"),
      .text = N_ ("Choose a starting hex for each aircraft. Keep the two close together, so that "
                  "each can shoot at an enemy who chases the other."),
  },
  {
      "launch",
      SORTIE_LESSON_TASK,
      .is_aside = TRUE,
      .questions = AT (LAUNCH),
      .spot = SORTIE_SPOT_SUGGESTION,
      .title = N_ ("Altitude and Speed"),
      .text = N_ ("Each row of the chart is an altitude, and each button a speed. Slow aircraft "
                  "turn in fewer hexes. Stay within one level of an enemy to shoot, or get two "
                  "levels away to be safe."),
  },
  {
      "aircraft",
      SORTIE_LESSON_NOTE,
      .questions = AT (MARK),
      .spot = SORTIE_SPOT_OWN_FIGHTER,
      .title = N_ ("Your Aircraft"),
      .text = N_ ("Yours have their number in a circle, the enemy’s in a square. The tag gives "
                  "altitude, then speed. Select an aircraft to see the hexes that its guns cover."),
  },
  {
      "impulses",
      SORTIE_LESSON_NOTE,
      .questions = AT (MARK),
      .spot = SORTIE_SPOT_IMPULSES,
      .title = N_ ("Six Impulses to a Turn"),
      .text = N_ (
          "Aircraft fly straight ahead by themselves, one hex at each dot on this chart, so faster "
          "ones move more often. You steer only by choosing how each stretch of flight ends."),
  },
  {
      "enemy",
      SORTIE_LESSON_NOTE,
      .questions = AT (MARK),
      .fits = has_enemy_turning,
      .spot = SORTIE_SPOT_ENEMY_FIGHTER,
      .title = N_ ("Read the Enemy"),
      .text =
          N_ ("The dashed line is the maneuver that this enemy has marked. He cannot change it, so "
              "you know where he will be, and when. Aim for that place, not for where he is now."),
  },
  {
      "ghosts",
      SORTIE_LESSON_NOTE,
      .questions = AT (MARK),
      .fits = has_fired,
      .spot = SORTIE_SPOT_SUGGESTION,
      .title = N_ ("Look Before You Turn"),
      .text = N_ ("A gunsight on a ghost is a shot that you may get from there, and a warning sign "
                  "one that you may suffer. Short maneuvers let you fire and choose again sooner."),
  },
  {
      "scored",
      SORTIE_LESSON_NOTE,
      .fits = has_hit_enemy,
      .spot = SORTIE_SPOT_LOG,
      .title = N_ ("Hits Add Up"),
      .text = N_ (
          "Both sides roll a die. A higher total scores a hit, twice the defender’s total scores "
          "two, and so on. Each hit weakens an aircraft, until it goes down. Stay on this one."),
  },
  {
      "damage",
      SORTIE_LESSON_NOTE,
      .fits = has_been_hit,
      .spot = SORTIE_SPOT_HIT_FIGHTER,
      .title = N_ ("You Have Been Hit"),
      .text =
          N_ ("This aircraft is now easier to hit, and has less power to climb or gain speed. Turn "
              "out of the enemy’s line of fire, or dive away, and let your wingman cover it."),
  },
  {
      "kill",
      SORTIE_LESSON_NOTE,
      .fits = has_killed,
      .spot = SORTIE_SPOT_SCORE,
      .title = N_ ("One Enemy Fewer"),
      .text = N_ ("A kill is worth far more points than hits on a survivor. Now bring both your "
                  "aircraft to bear on the enemy who is left."),
  },
  {
      "mark",
      SORTIE_LESSON_TASK,
      .questions = AT (MARK),
      .spot = SORTIE_SPOT_SUGGESTION,
      .title = N_ ("Choose a Maneuver"),
      .text = N_ (
          "Each ghost shows where a maneuver would end, and which way you would face. Once marked, "
          "it cannot be changed. Pick the ghost with the star, or point at the others to compare."),
  },
  {
      "fire",
      SORTIE_LESSON_TASK,
      .questions = AT (FIRE),
      .fits = suggests_fire,
      .spot = SORTIE_SPOT_SUGGESTION,
      .subject = SORTIE_SPOT_OWN_FIGHTER,
      .title = N_ ("Open Fire"),
      .text = N_ ("An enemy is in front of your guns. Shots from close astern are the best, but "
                  "here ammunition never runs out, so take every chance. Select him to fire."),
  },
  {
      "change",
      SORTIE_LESSON_TASK,
      .questions = AT (CHANGE),
      .spot = SORTIE_SPOT_SUGGESTION,
      .subject = SORTIE_SPOT_OWN_FIGHTER,
      .title = N_ ("Trade Height for Speed"),
      .text = N_ (
          "At the end of a turn, choose altitude and speed: diving gains speed, climbing costs it. "
          "Slow aircraft turn in fewer hexes. You can shoot only within one level of an enemy."),
  },
  {
      "end",
      SORTIE_LESSON_END,
      .title = N_ ("Ready for Combat"),
      .text = N_ ("The side with the most points wins, after eight turns or when one side is gone. "
                  "Next, try a historical fight, or set up your own and add optional rules. F1 "
                  "explains any question."),
  },
  { NULL },
};
