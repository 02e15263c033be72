#include "report/phrases.h"

#include "leader/salvo.h"
#include "report/fulcrum.h"

void
sortie_phrase_append (GString *list, const char *separator, char *item)
{
  if (list->len > 0)
    g_string_append (list, separator);

  g_string_append (list, item);
  g_free (item);
}

const char *
sortie_phrase_get_comma (void)
{
  return C_ ("between the items of a list", ", ");
}

const char *
sortie_phrase_get_space (void)
{
  return C_ ("between sentences", " ");
}

static SortieFigure
write_figure (int number, const char *plus)
{
  SortieFigure figure = { "–" };

  if (number < 0 && number != SORTIE_DASH)
    g_snprintf (figure.text, sizeof figure.text, "−%u", -(guint)number);
  else if (number >= 0)
    g_snprintf (figure.text, sizeof figure.text, "%s%d", number > 0 ? plus : "", number);

  return figure;
}

SortieFigure
sortie_phrase_figure (int number)
{
  return write_figure (number, "");
}

SortieFigure
sortie_phrase_signed (int number)
{
  return write_figure (number, "+");
}

char *
sortie_phrase_remark (char *text, const char *remark)
{
  g_autofree char *plain = text;
  const char *stop = C_ ("end of a sentence", ".");

  if (g_str_has_suffix (plain, stop))
    {
      plain[strlen (plain) - strlen (stop)] = '\0';

      /* Translators: a sentence without its full stop, and a remark on it. */
      return g_strdup_printf (_ ("%1$s (%2$s)."), plain, remark);
    }

  /* Translators: a label and a remark on it, such as “Evade (+1 stress)”. */
  return g_strdup_printf (_ ("%1$s (%2$s)"), plain, remark);
}

static char *
describe_price (int so)
{
  if (so < 0)
    /* Translators: SO are Special Option points, the campaign’s money. */
    return g_strdup_printf (ngettext ("gain %d SO", "gain %d SO", -so), -so);

  /* Translators: a price in Special Option points, the campaign’s money. */
  return g_strdup_printf (ngettext ("%d SO", "%d SO", so), so);
}

static char *
describe_cost (const SortieAction *action)
{
  switch (action->verb)
    {
    case SORTIE_VERB_RECRUIT:
    case SORTIE_VERB_EXCHANGE:
    case SORTIE_VERB_TRAIN:
    case SORTIE_VERB_PROMOTE:
    case SORTIE_VERB_BUY:
    case SORTIE_VERB_RECON_PRIORITY:
    case SORTIE_VERB_LOAD:
    case SORTIE_VERB_REST:
    case SORTIE_VERB_HIRE:
    case SORTIE_VERB_FLANK:
    case SORTIE_VERB_USE:
      return describe_price (action->amount);
    case SORTIE_VERB_MANEUVER:
    case SORTIE_VERB_SHOOT:
    case SORTIE_VERB_BOMB:
    case SORTIE_VERB_STRIKE:
    case SORTIE_VERB_LAUNCH:
    case SORTIE_VERB_NUKE:
    case SORTIE_VERB_IDENTIFY:
    case SORTIE_VERB_ESCORT:
      return g_strdup (_ ("uses 1 awareness"));
    case SORTIE_VERB_EVADE:
    case SORTIE_VERB_JAM:
      return g_strdup_printf (ngettext ("+%d stress", "+%d stress", action->amount),
                              action->amount);
    default:
      return NULL;
    }
}

char *
sortie_phrase_add_cost (char *label, const SortieAction *action)
{
  /* Other reasons may put a figure of their own in the amount. */
  gboolean priced = action->refusal == SORTIE_ALLOWED || action->refusal == SORTIE_REASON_TOO_DEAR;
  g_autofree char *cost = priced && action->amount != 0 ? describe_cost (action) : NULL;

  return cost != NULL ? sortie_phrase_remark (label, cost) : label;
}

char *
sortie_phrase_mention (SortieRef ref)
{
  const SortieSiteCard *site = sortie_ref_get_card (ref, &sortie_site_cards);

  if (site == NULL || site->special != SORTIE_SPECIAL_NONE || ref.number == 0)
    return g_strdup (sortie_report_name (ref));

  /* Translators: %s is a type of anti-aircraft gun, such as “20 mm”. */
  return g_strdup_printf (C_ ("enemy", "%s site"), sortie_report_name (ref));
}

char *
sortie_phrase_introduce (SortieRef ref)
{
  const SortieBanditCard *bandit = sortie_ref_get_card (ref, &sortie_bandit_cards);

  if (bandit == NULL || sortie_phrase_is_of_fulcrum (ref))
    return sortie_phrase_mention (ref);

  /* Translators: a rank and an enemy fighter: “Veteran F4F”. */
  return g_strdup_printf (C_ ("bandit", "%1$s %2$s"),
                          sortie_phrase_name_word (&sortie_ranks, bandit->rank),
                          sortie_report_name (ref));
}

char *
sortie_phrase_identify (const SortieGame *game, SortieRef ref)
{
  const SortieMission *mission = sortie_campaign_of (game)->mission;
  const SortieEnemy *enemy = sortie_mission_find_enemy (mission, ref);
  g_autofree char *name = sortie_phrase_introduce (ref);
  gboolean shares_name = FALSE;
  gboolean shares_area = FALSE;

  if (enemy == NULL)
    return g_strdup (name);

  SORTIE_EACH_ENEMY (other, mission)
    {
      g_autofree char *other_name =
          sortie_phrase_introduce (sortie_mission_ref_enemy (mission, other));
      gboolean alike = other != enemy && g_str_equal (other_name, name);

      shares_name |= alike;
      shares_area |= alike && other->area == enemy->area;
    }

  const char *area = sortie_report_name (sortie_area_ref (enemy->area));

  if (shares_area)
    /* Translators: an enemy, its area and the number that tells it from others there. */
    return g_strdup_printf (_ ("%1$s (%2$s, no. %3$d)"), name, area, ref.number);

  return shares_name ? sortie_phrase_remark (g_strdup (name), area) : g_strdup (name);
}

const SortieWeaponCard *
sortie_phrase_find_sole_weapon (const SortieGame *game, const SortieAction *action)
{
  const SortieCampaign *campaign = sortie_campaign_of (game);
  const SortiePilot *pilot = sortie_campaign_find_pilot (campaign, action->subject);
  const SortieEnemy *enemy = sortie_mission_find_enemy (campaign->mission, action->object);
  const SortieWeaponCard *sole = sortie_ref_get_card (action->detail, &sortie_weapon_cards);

  if (sole != NULL || pilot == NULL)
    return sole;

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    {
      const SortieWeaponCard *weapon = pilot->flight.weapons[i];

      if (!sortie_weapon_suits_enemy (weapon, enemy))
        continue;
      if (sole != NULL && sole != weapon)
        return NULL;

      sole = weapon;
    }

  return sole;
}

const char *
sortie_phrase_name_sole_pilot (const SortieQuestion *question)
{
  SortieRef sole = SORTIE_NOTHING;

  for (int i = 0; i < question->n_actions; i++)
    {
      const SortieAction *action = sortie_question_get_action (question, i);

      if (!sortie_ref_is (action->subject, &sortie_pilot_cards)
          || action->verb == SORTIE_VERB_JETTISON || action->verb == SORTIE_VERB_STEADY)
        continue;
      if (sole.term != NULL && sole.term != action->subject.term)
        return NULL;

      sole = action->subject;
    }

  return sole.term != NULL ? sortie_report_name (sole) : NULL;
}

char *
sortie_phrase_add_cause (const SortieEvent *event, char *text)
{
  const char *cause = sortie_report_name (event->detail);

  return *cause != '\0' ? sortie_phrase_remark (text, cause) : text;
}

gboolean
sortie_phrase_stays_in_area (const SortieGame *game, const SortieAction *action)
{
  const SortiePilot *pilot =
      sortie_campaign_find_pilot (sortie_campaign_of (game), action->subject);

  return pilot != NULL && sortie_ref_equal (action->object, sortie_area_ref (pilot->flight.area));
}

const char *
sortie_phrase_name_list (const SortieCard *card, int list)
{
  if (card->term.kind == &sortie_zampolit_cards && list == SORTIE_LIST_REWARD)
    return _ ("If the primary mission succeeds");
  if (card->term.kind == &sortie_zampolit_cards && list == SORTIE_LIST_PENALTY)
    return _ ("If the primary mission fails");

  return sortie_phrase_name_word (&sortie_effect_lists, list);
}
