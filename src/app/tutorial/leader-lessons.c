/* The lessons of Zero Leader and Fulcrum Leader. */
#include <glib/gi18n.h>

#include "app/tutorial/lessons.h"
#include "leader/campaign.h"
#include "leader/events.h"
#include "leader/questions.h"

#define AT(question) SORTIE_ASKED (SORTIE_QUESTION_##question)

static const SortieCampaign *
get_campaign (SortieSession *session)
{
  return sortie_campaign_of (sortie_session_get_game (session));
}

static gboolean
has_seen (SortieSession *session, SortieEventKind kind)
{
  return sortie_match_has_seen (sortie_session_get_match (session),
                                sortie_ref_word (&sortie_events, (int)kind));
}

SortieRef
sortie_leader_lessons_find_damaged (SortieSession *session)
{
  SORTIE_EACH_FLYING (pilot, get_campaign (session))
    if (pilot->damaged || pilot->minor_damage)
      return sortie_pilot_ref (pilot);

  return SORTIE_NOTHING;
}

SortieRef
sortie_leader_lessons_find_enemy (SortieSession *session, const SortieKind *kind)
{
  const SortieMission *mission = get_campaign (session)->mission;

  SORTIE_EACH_ENEMY (enemy, mission)
    if (enemy->card->term.kind == kind && !enemy->objective)
      return sortie_mission_ref_enemy (mission, enemy);

  return SORTIE_NOTHING;
}

static gboolean
is_before_mission (SortieSession *session)
{
  return !has_seen (session, SORTIE_EVENT_MISSION_ENDED);
}

static gboolean
is_over_target (SortieSession *session)
{
  return is_before_mission (session) && get_campaign (session)->mission->turn > 0;
}

static gboolean
has_site (SortieSession *session)
{
  return is_before_mission (session)
         && sortie_leader_lessons_find_enemy (session, &sortie_site_cards).term != NULL;
}

static gboolean
has_bandit (SortieSession *session)
{
  return is_over_target (session)
         && sortie_leader_lessons_find_enemy (session, &sortie_bandit_cards).term != NULL;
}

static gboolean
has_killed (SortieSession *session)
{
  return is_over_target (session) && has_seen (session, SORTIE_EVENT_ENEMY_DESTROYED);
}

static gboolean
has_damage (SortieSession *session)
{
  return is_over_target (session) && sortie_leader_lessons_find_damaged (session).term != NULL;
}

static gboolean
is_first_debriefing (SortieSession *session)
{
  return sortie_session_is_held (session) && get_campaign (session)->missions <= 1;
}

static gboolean
is_debriefing_success (SortieSession *session)
{
  return is_first_debriefing (session) && get_campaign (session)->mission->destroyed;
}

static gboolean
is_debriefing_failure (SortieSession *session)
{
  return is_first_debriefing (session) && !get_campaign (session)->mission->destroyed;
}

static gboolean
suggests_draw (SortieSession *session)
{
  return sortie_session_suggests (session, SORTIE_VERB_DRAW)
         || sortie_session_suggests (session, SORTIE_VERB_RECON_PRIORITY);
}

static gboolean
suggests_target (SortieSession *session)
{
  return sortie_session_suggests (session, SORTIE_VERB_FLY);
}

static gboolean
suggests_engaging (SortieSession *session)
{
  return sortie_session_suggests (session, SORTIE_VERB_ENGAGE);
}

static gboolean
suggests_maneuver (SortieSession *session)
{
  return sortie_session_suggests (session, SORTIE_VERB_MANEUVER);
}

static gboolean
suggests_dive (SortieSession *session)
{
  return sortie_session_suggests (session, SORTIE_VERB_DIVE);
}

static gboolean
suggests_move (SortieSession *session)
{
  return sortie_session_suggests (session, SORTIE_VERB_MOVE);
}

static gboolean
suggests_leaving (SortieSession *session)
{
  return sortie_session_suggests (session, SORTIE_VERB_HEAD_HOME);
}

static gboolean
suggests_shot (SortieSession *session)
{
  return sortie_session_suggests (session, SORTIE_VERB_SHOOT)
         || sortie_session_suggests (session, SORTIE_VERB_BOMB)
         || sortie_session_suggests (session, SORTIE_VERB_LAUNCH);
}

static gboolean
suggests_strike (SortieSession *session)
{
  return suggests_shot (session) && !get_campaign (session)->mission->destroyed
         && sortie_ref_is (sortie_session_get_suggestion (session)->object, &sortie_target_cards);
}

static gboolean
suggests_defender (SortieSession *session)
{
  return suggests_shot (session)
         && !sortie_ref_is (sortie_session_get_suggestion (session)->object, &sortie_target_cards);
}

const SortieLesson sortie_leader_lessons[] = {
  {
      "welcome",
      SORTIE_LESSON_NOTE,
      .only = SORTIE_ZERO_MARK,
      .questions = AT (TARGET),
      .fits = is_before_mission,
      .spot = SORTIE_SPOT_SCORE,
      .title = N_ ("Welcome, Commander"),
      .text = N_ ("You lead a Japanese squadron. Each day you pick a target, send a flight against "
                  "it and bring home whoever you can. Destroyed targets earn victory points (VP), "
                  "which decide your grade."),
  },
  {
      "welcome",
      SORTIE_LESSON_NOTE,
      .only = SORTIE_FULCRUM_MARK,
      .questions = AT (TARGET) | AT (ZAMPOLIT),
      .fits = is_before_mission,
      .spot = SORTIE_SPOT_SCORE,
      .title = N_ ("Welcome, Commander"),
      .text = N_ ("You lead a squadron of Soviet jets. Each day you pick a target, send a flight "
                  "against it and bring home whoever you can. Destroyed targets earn victory "
                  "points (VP), which decide your grade."),
  },
  {
      "zampolit",
      SORTIE_LESSON_NOTE,
      .only = SORTIE_FULCRUM_MARK,
      .questions = AT (TARGET) | AT (ZAMPOLIT),
      .fits = is_before_mission,
      .spot = SORTIE_SPOT_ZAMPOLIT,
      .title = N_ ("Word from the Party"),
      .text = N_ ("Each day begins with a card from the Zampolit, your political officer. It may "
                  "help or hinder, so read it before you plan."),
  },
  {
      "draw",
      SORTIE_LESSON_TASK,
      .questions = AT (TARGET),
      .fits = suggests_draw,
      .spot = SORTIE_SPOT_MAIN_BUTTON,
      .title = N_ ("Draw Targets"),
      .text = N_ ("Reconnaissance finds your targets. Draw now: the more cards you see, the better "
                  "your choice."),
  },
  {
      "target",
      SORTIE_LESSON_TASK,
      .questions = AT (TARGET),
      .fits = suggests_target,
      .spot = SORTIE_SPOT_MAIN_BUTTON,
      .subject = SORTIE_SPOT_TARGET_CARD,
      .title = N_ ("Choose a Target"),
      .text = N_ ("Weigh a target’s victory points against the hits needed to destroy it, and "
                  "against its defenses. The outlined one is a good choice: fly against it."),
  },
  {
      "pilots",
      SORTIE_LESSON_NOTE,
      .questions = AT (FLIGHT),
      .fits = is_before_mission,
      .spot = SORTIE_SPOT_PILOT_CARD,
      .title = N_ ("Your Pilots"),
      .text = N_ ("Each card is a pilot with his aircraft. Watch his stress: too much makes him "
                  "Shaken, so that he flies worse, and then Unfit. Stress lasts from day to day, "
                  "so you cannot always send your best."),
  },
  {
      "flight",
      SORTIE_LESSON_TASK,
      .only = SORTIE_ZERO_MARK,
      .questions = AT (FLIGHT),
      .spot = SORTIE_SPOT_MAIN_BUTTON,
      .subject = SORTIE_SPOT_WEAPONS,
      .title = N_ ("Bombers and Escorts"),
      .text = N_ ("A flight is ready for you. Bombs and torpedoes destroy the target, but their "
                  "weight is a handicap in a dogfight, so the fighters fly light as escorts. Take "
                  "off when you have looked it over."),
  },
  {
      "flight",
      SORTIE_LESSON_TASK,
      .only = SORTIE_FULCRUM_MARK,
      .questions = AT (FLIGHT),
      .spot = SORTIE_SPOT_MAIN_BUTTON,
      .subject = SORTIE_SPOT_WEAPONS,
      .title = N_ ("Arm for the Job"),
      .text = N_ ("A flight is ready for you. Each jet carries only so much: weapons for the "
                  "target, for its defenses, or for enemy fighters. Each is used once. Take off "
                  "when you have looked them over."),
  },
  {
      "display",
      SORTIE_LESSON_NOTE,
      .questions = AT (PLACE),
      .fits = is_before_mission,
      .spot = SORTIE_SPOT_TARGET,
      .title = N_ ("The Tactical Display"),
      .text = N_ ("The target lies in the center. You start on the outer ring, move one area a "
                  "turn, and have only a few turns to score enough hits. You need not destroy the "
                  "defenders, only survive them."),
  },
  {
      "sites",
      SORTIE_LESSON_NOTE,
      .questions = AT (PLACE),
      .fits = has_site,
      .spot = SORTIE_SPOT_SITE,
      .title = N_ ("Ground Defenses"),
      .text =
          N_ ("This is a site. Once a turn it fires at the nearest aircraft within its range and "
              "altitudes. Point at it, or give it the focus, to see which areas it covers."),
  },
  {
      "place",
      SORTIE_LESSON_TASK,
      .only = SORTIE_ZERO_MARK,
      .questions = AT (PLACE),
      .spot = SORTIE_SPOT_MAIN_BUTTON,
      .subject = SORTIE_SPOT_ACTOR,
      .title = N_ ("Choose Your Approach"),
      .text =
          N_ ("Come in where the fewest guns can reach, with the escorts beside the bombers. Dive "
              "bombers start High, torpedo bombers Low. The flight is placed that way: go in."),
  },
  {
      "place",
      SORTIE_LESSON_TASK,
      .only = SORTIE_FULCRUM_MARK,
      .questions = AT (PLACE),
      .spot = SORTIE_SPOT_MAIN_BUTTON,
      .subject = SORTIE_SPOT_ACTOR,
      .title = N_ ("Choose Your Approach"),
      .text = N_ ("Hills block the view of many sites, so the side that you come from matters. On "
                  "the outer ring, flying Low hides you from distant sites. The flight is placed "
                  "for you: go in."),
  },
  {
      "turn",
      SORTIE_LESSON_NOTE,
      .fits = is_over_target,
      .spot = SORTIE_SPOT_PHASES,
      .title = N_ ("The Order of a Turn"),
      .text = N_ ("Fast pilots attack first, then the enemy, then Slow pilots. After that everyone "
                  "moves. Whatever a Fast pilot destroys never gets its shot. Play stops only when "
                  "you have something to decide."),
  },
  {
      "bandits",
      SORTIE_LESSON_NOTE,
      .fits = has_bandit,
      .spot = SORTIE_SPOT_BANDIT,
      .title = N_ ("Bandits"),
      .text = N_ ("Enemy fighters are called bandits. Unlike sites they move, and they hunt the "
                  "nearest aircraft. One hit shoots a bandit down."),
  },
  {
      "kill",
      SORTIE_LESSON_NOTE,
      .fits = has_killed,
      .spot = SORTIE_SPOT_LOG,
      .title = N_ ("One Enemy Fewer"),
      .text =
          N_ ("That enemy will never fire again. Every attack is a ten-sided die plus modifiers, "
              "and high rolls are good for the attacker. The log shows how each roll came about."),
  },
  {
      "damage",
      SORTIE_LESSON_NOTE,
      .only = SORTIE_ZERO_MARK,
      .fits = has_damage,
      .spot = SORTIE_SPOT_DAMAGED,
      .title = N_ ("You Have Been Hit"),
      .text = N_ ("Damage adds up: a second Minor Damage makes an aircraft Damaged, and a second "
                  "Damaged destroys it. A pilot is worth more than one target, so keep this one "
                  "out of fire if you can."),
  },
  {
      "damage",
      SORTIE_LESSON_NOTE,
      .only = SORTIE_FULCRUM_MARK,
      .fits = has_damage,
      .spot = SORTIE_SPOT_DAMAGED,
      .title = N_ ("You Have Been Hit"),
      .text = N_ ("A Damaged jet loses all its weapons, and a second such hit destroys it. It can "
                  "do no more here, so keep it out of the enemy’s reach."),
  },
  {
      "engage",
      SORTIE_LESSON_TASK,
      .only = SORTIE_ZERO_MARK,
      .questions = AT (ENGAGE),
      .fits = suggests_engaging,
      .spot = SORTIE_SPOT_MAIN_BUTTON,
      .subject = SORTIE_SPOT_OPPONENT,
      .title = N_ ("Protect the Bombers"),
      .text = N_ ("A bandit shares an area with your escort. Engage it: a bandit that is tied up "
                  "in a dogfight cannot go for your bombers."),
  },
  {
      "dogfight",
      SORTIE_LESSON_TASK,
      .only = SORTIE_ZERO_MARK,
      .questions = AT (ATTACK),
      .fits = suggests_maneuver,
      .spot = SORTIE_SPOT_MAIN_BUTTON,
      .subject = SORTIE_SPOT_ACTOR,
      .title = N_ ("Dogfight"),
      .text =
          N_ ("An engaged pilot first maneuvers for position, and fires unless the bandit has the "
              "better one. From its tail, a kill is far more likely. Fly the suggested maneuver."),
  },
  {
      "boost",
      SORTIE_LESSON_TASK,
      .only = SORTIE_ZERO_MARK,
      .questions = AT (BOOST),
      .spot = SORTIE_SPOT_MAIN_BUTTON,
      .title = N_ ("Make It Count"),
      .text = N_ ("A pilot may be able to improve a roll: Aggression costs stress, and Samurai "
                  "Spirit is hard to win back. Compare the odds on the buttons, and save both for "
                  "the rolls that matter."),
  },
  {
      "dive",
      SORTIE_LESSON_TASK,
      .only = SORTIE_ZERO_MARK,
      .questions = AT (DIVE),
      .fits = suggests_dive,
      .spot = SORTIE_SPOT_MAIN_BUTTON,
      .subject = SORTIE_SPOT_ACTOR,
      .title = N_ ("Dive"),
      .text = N_ ("Bombs dropped in the turn of a dive are more accurate. The aircraft then stays "
                  "Low, where more guns can reach it, so dive only when you are ready to drop."),
  },
  {
      "strike",
      SORTIE_LESSON_TASK,
      .questions = AT (ATTACK),
      .fits = suggests_strike,
      .spot = SORTIE_SPOT_MAIN_BUTTON,
      .subject = SORTIE_SPOT_OPPONENT,
      .title = N_ ("Attack the Target"),
      .text = N_ ("The target is within reach, and this is what you came for. Hits from all your "
                  "pilots add up until it is destroyed. Attack now."),
  },
  {
      "shoot",
      SORTIE_LESSON_TASK,
      .only = SORTIE_FULCRUM_MARK,
      .questions = AT (ATTACK),
      .fits = suggests_defender,
      .spot = SORTIE_SPOT_MAIN_BUTTON,
      .subject = SORTIE_SPOT_OPPONENT,
      .title = N_ ("Shoot First"),
      .text = N_ ("A pilot attacks once a turn, and one hit destroys a site or a bandit. This "
                  "enemy is in range: fire, and clear the way to the target."),
  },
  {
      "salvo",
      SORTIE_LESSON_TASK,
      .questions = AT (SALVO),
      .spot = SORTIE_SPOT_MAIN_BUTTON,
      .subject = SORTIE_SPOT_OPPONENT,
      .title = N_ ("How Many Weapons?"),
      .text = N_ ("Each weapon in a salvo rolls its own die, and all are spent, even if the first "
                  "does the job. More of them improve the odds now, but leave fewer for later."),
  },
  {
      "suppress",
      SORTIE_LESSON_TASK,
      .questions = AT (SUPPRESS),
      .spot = SORTIE_SPOT_MAIN_BUTTON,
      .subject = SORTIE_SPOT_OPPONENT,
      .title = N_ ("Under Fire"),
      .text = N_ (
          "This enemy is about to fire. A pilot may shoot first to suppress it: a hit cancels the "
          "attack, but destroys nothing. Compare the risk with what the shot would cost you."),
  },
  {
      "evade",
      SORTIE_LESSON_TASK,
      .questions = AT (EVADE),
      .spot = SORTIE_SPOT_MAIN_BUTTON,
      .subject = SORTIE_SPOT_ACTOR,
      .title = N_ ("Evade or Hold Steady?"),
      .text = N_ ("For 1 stress, the pilot makes the enemy roll two dice and keep the lower. The "
                  "buttons show the risk either way. Evade when the aircraft is in real danger."),
  },
  {
      "home",
      SORTIE_LESSON_TASK,
      .only = SORTIE_FULCRUM_MARK,
      .questions = AT (ATTACK) | AT (MOVE),
      .fits = suggests_leaving,
      .spot = SORTIE_SPOT_MAIN_BUTTON,
      .title = N_ ("Time to Leave"),
      .text = N_ ("The defenders keep firing for as long as you stay. When there is nothing more "
                  "to gain, head home."),
  },
  {
      "move",
      SORTIE_LESSON_TASK,
      .only = SORTIE_ZERO_MARK,
      .questions = AT (MOVE),
      .fits = suggests_move,
      .spot = SORTIE_SPOT_SUGGESTION,
      .subject = SORTIE_SPOT_ACTOR,
      .title = N_ ("Close In"),
      .text =
          N_ ("Select an aircraft, then an area next to it. Each area says how many enemies could "
              "fire at you there. Follow the arrow, or let the main button move the whole flight."),
  },
  {
      "move",
      SORTIE_LESSON_TASK,
      .only = SORTIE_FULCRUM_MARK,
      .questions = AT (MOVE),
      .fits = suggests_move,
      .spot = SORTIE_SPOT_SUGGESTION,
      .subject = SORTIE_SPOT_ACTOR,
      .title = N_ ("Pick Area and Altitude"),
      .text = N_ ("Select a jet, then High or Low in an area. Each shows how many enemies could "
                  "fire at you there, and the other altitude is often safer. Follow the arrow, or "
                  "let the main button move the whole flight."),
  },
  {
      "success",
      SORTIE_LESSON_NOTE,
      .fits = is_debriefing_success,
      .spot = SORTIE_SPOT_SCORE,
      .title = N_ ("Target Destroyed"),
      .text = N_ ("The victory points are yours. Those who flew gain experience, but also stress, "
                  "while those who stayed behind recover. Choosing who rests tomorrow is the heart "
                  "of a campaign."),
  },
  {
      "failure",
      SORTIE_LESSON_NOTE,
      .is_aside = TRUE,
      .fits = is_debriefing_failure,
      .title = N_ ("The Target Survived"),
      .text =
          N_ ("That happens to every commander, and a pilot brought home can fly again. Those who "
              "flew gain stress, while those who stayed behind recover, so take turns with them."),
  },
  {
      "end",
      SORTIE_LESSON_END,
      .only = SORTIE_ZERO_MARK,
      .title = N_ ("Ready for Command"),
      .text = N_ ("You know the essentials. Next, start a short Midway campaign, where you also "
                  "pick the squadron and repair its aircraft. F1 explains any question."),
  },
  {
      "end",
      SORTIE_LESSON_END,
      .only = SORTIE_FULCRUM_MARK,
      .title = N_ ("Ready for Command"),
      .text = N_ ("You know the essentials. Next, start a short Able Archer campaign, where you "
                  "also pick the squadron and its officers. F1 explains any question."),
  },
  { NULL },
};
