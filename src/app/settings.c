#include "app/settings.h"

#include <glib/gi18n.h>

#include "config.h"
#include "leader/questions.h"
#include "mustangs/play-words.h"

#define AT(question) (G_GUINT64_CONSTANT (1) << SORTIE_QUESTION_##question)
#define IN_FIGHT_AT(question) (G_GUINT64_CONSTANT (1) << MUSTANGS_ASK_##question)

static const SortieOption paces[] = {
  { "slow", N_ ("Slow") },
  { "normal", N_ ("Normal") },
  { "fast", N_ ("Fast") },
  { "instant", N_ ("Instant") },
  { NULL },
};

static const SortieOption loads[] = {
  { "suggested", N_ ("As Suggested") },
  { "same", N_ ("Same as Last Time") },
  { NULL },
};

static const SortieOption aborts[] = {
  { "ask", N_ ("Always Ask") },
  { "trouble", N_ ("Ask When There Is Trouble") },
  { "never", N_ ("Never") },
  { NULL },
};

static const SortieOption ask_or_follow[] = {
  { "ask", N_ ("Always Ask") },
  { "suggested", N_ ("As Suggested") },
  { NULL },
};

static const SortieOption ask_follow_or_not[] = {
  { "ask", N_ ("Always Ask") },
  { "suggested", N_ ("As Suggested") },
  { "never", N_ ("Never") },
  { NULL },
};

static const SortieOption boosts[] = {
  { "ask", N_ ("Always Ask") },
  { "key-rolls", N_ ("Ask for Key Rolls") },
  { "suggested", N_ ("As Suggested") },
  { "never", N_ ("Never") },
  { NULL },
};

static const SortieOption defenses[] = {
  { "ask", N_ ("Always Ask") },
  /* xgettext:no-c-format */
  { "10", N_ ("Ask From 10% Risk") },
  /* xgettext:no-c-format */
  { "20", N_ ("Ask From 20% Risk") },
  /* xgettext:no-c-format */
  { "30", N_ ("Ask From 30% Risk") },
  { "suggested", N_ ("As Suggested") },
  { "never", N_ ("Never") },
  { NULL },
};

static const SortieOption provocations[] = {
  { "ask", N_ ("Always Ask") },
  { "ordered", N_ ("Ask Under an Order to Attack") },
  { NULL },
};

static const SortieOption cancels[] = {
  { "ask", N_ ("Always Ask") },
  { "damage", N_ ("Ask for Damage or Worse") },
  { NULL },
};

const SortieChoice sortie_pace_choice = { "pace", N_ ("Pace"), paces };

const SortieChoice sortie_standing_orders[] = {
  { "load", N_ ("Load Weapons"), loads, AT (FLIGHT) },
  { "flight-leader", N_ ("Pick the Flight Leader Among Equals"), ask_or_follow, AT (FLIGHT) },
  { "abort", N_ ("Abort on the Way"), aborts, AT (ABORT) },
  { "engagement", N_ ("Engage Bandits"), ask_or_follow, AT (ENGAGE) | AT (INTERCEPT) },
  { "boost", N_ ("Boost With Aggression or Spirit"), boosts, AT (BOOST) | AT (ATTACK),
    SORTIE_ZERO_ONLY },
  { "enemy-order", N_ ("Order of Enemy Attacks"), ask_or_follow, AT (ENEMY_ORDER) },
  { "suppression", N_ ("Suppress Enemy Attacks"), defenses, AT (SUPPRESS) },
  { "evasion", N_ ("Evade Enemy Attacks"), defenses, AT (EVADE) },
  { "cancel", N_ ("Cancel Hits With Spirit"), cancels, AT (CANCEL) },
  { "repair", N_ ("Repair Aircraft"), ask_or_follow, AT (REPAIR) | AT (PUSH) },
  { "strain", N_ ("Make High-Stress Attacks"), boosts, AT (BOOST) },
  { "lender", N_ ("Whose Situational Awareness to Spend"), ask_or_follow,
    AT (AWARENESS) | AT (ATTACK), SORTIE_FULCRUM_ONLY },
  { "bogeys", N_ ("Fire at Bogeys"), provocations, AT (ATTACK) | AT (LONG_SHOTS),
    SORTIE_FULCRUM_ONLY },
  { "jamming", N_ ("Switch Jamming On"), ask_follow_or_not, AT (JAM) },
  { "warning", N_ ("Try to Ignore Events"), ask_follow_or_not, AT (IGNORE) },
  { "cover", N_ ("Spend Weapons on Events and Rescues"), ask_follow_or_not,
    AT (FEND_OFF) | AT (RESCUE) },
  { NULL },
};

/* An order that answers its question can still be changed while maneuvers are chosen. */
const SortieChoice sortie_fight_orders[] = {
  { "sequence-marker", N_ ("Pass the Sequence Marker"), ask_follow_or_not,
    IN_FIGHT_AT (SEQUENCE) | IN_FIGHT_AT (MARK) },
  { "spotting", N_ ("Look for Enemies"), ask_or_follow, IN_FIGHT_AT (SPOT) | IN_FIGHT_AT (MARK) },
  { "open-fire", N_ ("Open Fire"), ask_or_follow, IN_FIGHT_AT (FIRE) },
  { "break-contact", N_ ("Break Contact"), aborts, IN_FIGHT_AT (BREAK) | IN_FIGHT_AT (CHANGE) },
  { "radio", N_ ("Send Radio Messages"), ask_follow_or_not, IN_FIGHT_AT (RADIO) },
  { NULL },
};

GSettings *
sortie_settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    settings = g_settings_new (APPLICATION_ID);

  return settings;
}

gboolean
sortie_setting_is (const char *key, const char *value)
{
  g_autofree char *current = g_settings_get_string (sortie_settings_get (), key);

  return g_str_equal (current, value);
}
