#include "report/calls.h"

#include "report/fulcrum.h"

/* These titles leave out a party to the roll, and a call has no question beside it to name one. */
static char *
entitle (const SortieRoll *roll)
{
  g_autofree char *title = sortie_report_roll_title (roll);
  g_autofree char *by = sortie_phrase_mention (roll->by);
  g_autofree char *against = sortie_phrase_mention (roll->against);

  switch (sortie_phrase_read_word (roll->kind, &sortie_rolls))
    {
    case SORTIE_ROLL_GUN_ATTACK:
    case SORTIE_ROLL_WEAPON_ATTACK:
    case SORTIE_ROLL_DEFENSIVE_FIRE:
    case SORTIE_ROLL_KAMIKAZE:
    case SORTIE_ROLL_MANEUVER:
    case SORTIE_ROLL_PLACEMENT:
      /* Translators: a pilot or an enemy, and what its roll is, such as “Guns at Fleet Carrier”. */
      return *by != '\0' ? g_strdup_printf (C_ ("roll", "%1$s: %2$s"), by, title)
                         : g_steal_pointer (&title);
    case SORTIE_ROLL_BANDIT_CHOICE:
      /* Translators: a bandit and a pilot. */
      return g_strdup_printf (_ ("%1$s choosing a maneuver against %2$s"), by, against);
    case SORTIE_ROLL_DECOY:
      /* Translators: a pilot and an enemy. */
      return g_strdup_printf (_ ("%1$s’s countermeasures against %2$s"), by, against);
    default:
      return g_steal_pointer (&title);
    }
}

static char *
call_for_die (const SortieCall *call)
{
  const SortieRoll *roll = &call->roll;
  g_autofree char *title = entitle (roll);
  g_autofree char *party = sortie_report_numbered_name (call->die == 0 ? roll->by : roll->against);

  if (roll->opposed && *party != '\0')
    /* Translators: %1$s is an aircraft or a side, and %2$s says what the roll is. */
    return g_strdup_printf (_ ("Roll for %1$s — %2$s"), party, title);

  if (roll->n_dice == 1)
    /* Translators: %s says what the roll is, such as “Guns at Fleet Carrier”. */
    return g_strdup_printf (_ ("Roll a die — %s"), title);

  /* Translators: %s says what the roll is, such as “Guns at Fleet Carrier”. */
  return g_strdup_printf (call->die == 0 ? _ ("Roll the first of two dice — %s")
                                         : _ ("Roll the second die — %s"),
                          title);
}

static char *
call_for_counter (const SortieCall *call)
{
  const char *area = sortie_report_name (call->purpose.object);
  gboolean naval = ((const SortieCounterCard *)call->bag.cards[0])->naval;

  if (call->purpose.face == &sortie_bandit_cards)
    /* Translators: %s is an area, such as “North Approach”. */
    return *area != '\0' ? g_strdup_printf (_ ("Draw a bandit counter — %s"), area)
                         : g_strdup (_ ("Draw a counter for another bandit"));

  if (*area == '\0')
    return g_strdup (naval ? _ ("Draw a counter for another naval site")
                           : _ ("Draw a counter for another site"));

  /* Translators: %s is an area, such as “North Approach”. */
  return g_strdup_printf (
      naval ? _ ("Draw a naval site counter — %s") : _ ("Draw a site counter — %s"), area);
}

static const char *
call_for_event (const SortieCampaign *campaign)
{
  switch (campaign->phase)
    {
    case SORTIE_PHASE_TARGET_BOUND:
      return _ ("Draw an event card for the way to the target");
    case SORTIE_PHASE_HOME_BOUND:
      return _ ("Draw an event card for the way home");
    default:
      return _ ("Draw an event card for the arrival over the target");
    }
}

char *
sortie_report_call (const SortieGame *game, const SortieCall *call)
{
  if (!call->is_draw)
    return call_for_die (call);

  const SortieKind *kind = call->bag.cards[0]->term.kind;

  if (kind == &sortie_counter_cards)
    return call_for_counter (call);
  if (kind == &sortie_event_cards)
    return g_strdup (call_for_event (sortie_campaign_of (game)));
  if (kind == &sortie_target_cards)
    return g_strdup (_ ("Draw a target card"));
  if (kind == &sortie_zampolit_cards)
    return g_strdup (_ ("Draw the day’s Zampolit card"));
  if (kind == &sortie_pilot_cards)
    return g_strdup (_ ("Draw a pilot for the squadron"));
  if (kind == &sortie_site_cards)
    return g_strdup (_ ("Draw a special site for an indicator"));

  g_autofree char *site = sortie_phrase_identify (game, call->purpose.object);

  /* Translators: %s is a site, with its area. */
  return g_strdup_printf (_ ("Draw an angle of attack counter — %s"), site);
}

static void
append_modifiers (GString *line, const SortieRoll *roll, gboolean opposing)
{
  for (int i = 0; i < roll->n_modifiers; i++)
    if (roll->modifiers[i].opposing == opposing)
      sortie_phrase_append (line, SORTIE_PHRASE_DOT,
                            g_strjoin (" ", sortie_phrase_signed (roll->modifiers[i].value).text,
                                       sortie_report_name (roll->modifiers[i].source), NULL));
}

static char *
describe_first_die (const SortieRoll *roll)
{
  if (roll->opposed)
    /* Translators: the first of two dice that are rolled against each other, with its modifiers. */
    return g_strdup_printf (_ ("The first total is %d"),
                            MAX (roll->dice[0] + sortie_roll_sum_modifiers (roll), 1));

  return g_strdup_printf (_ ("The first die is %d"), roll->dice[0]);
}

static char *
describe_needs (const SortieRoll *roll)
{
  /* Its bands all have one outcome, though each stands for another row of the chart. */
  if (sortie_ref_equal (roll->kind, SORTIE_ROLL (BANDIT_CHOICE)))
    /* Translators: %s is a position in a dogfight, such as “Tailing”. */
    return g_strdup_printf (_ ("The total picks from the chart for “%s”"),
                            sortie_report_name (roll->with));

  return sortie_report_roll_needs (roll);
}

char *
sortie_report_call_figures (const SortieCall *call)
{
  const SortieRoll *roll = &call->roll;

  if (call->is_draw)
    /* Translators: the number of cards in a deck, or of counters in a cup. */
    return g_strdup_printf (ngettext ("%d left to draw", "%d left to draw", call->bag.n_cards),
                            call->bag.n_cards);

  GString *line = g_string_new (NULL);
  gboolean opposing = roll->opposed && call->die > 0;

  if (call->die > 0)
    sortie_phrase_append (line, SORTIE_PHRASE_DOT, describe_first_die (roll));
  if (roll->n_dice > 1 && !roll->opposed)
    sortie_phrase_append (line, SORTIE_PHRASE_DOT,
                          g_strdup (roll->keep == SORTIE_KEEP_HIGHEST ? _ ("The higher counts")
                                                                      : _ ("The lower counts")));

  /* What an opposed roll needs is said of the first die. */
  if (!opposing)
    sortie_phrase_append (line, SORTIE_PHRASE_DOT, describe_needs (roll));

  append_modifiers (line, roll, opposing);

  return g_string_free (line, FALSE);
}

char *
sortie_report_draw_choice (const SortieCall *call, const SortieDrawChoice *choice)
{
  SortieRef face = sortie_ref_card (choice->face);
  const SortieTargetCard *target = sortie_ref_get_card (face, &sortie_target_cards);

  if (choice->indicator)
    return g_strdup (_ ("Special Site"));
  if (choice->face == NULL)
    return g_strdup (call->purpose.face == &sortie_site_cards ? _ ("No Site") : _ ("No Bandit"));
  if (target != NULL && target->number > 0)
    /* Translators: a target card's number and name. */
    return g_strdup_printf (C_ ("target", "%1$d %2$s"), target->number, sortie_report_name (face));

  return sortie_ref_is (face, &sortie_bandit_cards) ? sortie_phrase_introduce (face)
                                                    : g_strdup (sortie_report_name (face));
}

char *
sortie_report_model (const SortieCard *card)
{
  SortieRef face = sortie_ref_card (card);
  const SortieTargetCard *target = sortie_ref_get_card (face, &sortie_target_cards);
  const SortieBanditCard *bandit = sortie_ref_get_card (face, &sortie_bandit_cards);
  char *name = g_strdup (sortie_report_name (face));

  if (target != NULL && target->number > 0)
    return sortie_phrase_remark (name, sortie_phrase_figure (target->number).text);
  if (bandit != NULL && !sortie_phrase_is_of_fulcrum (face))
    return sortie_phrase_remark (name, sortie_phrase_name_word (&sortie_ranks, bandit->rank));

  return name;
}

char *
sortie_report_draw_refusal (const SortieCall *call, const SortieDrawChoice *choice)
{
  g_autofree char *name = sortie_report_draw_choice (call, choice);

  switch (choice->whereabouts)
    {
    case SORTIE_WHEREABOUTS_DISCARDED:
      return g_strdup_printf (_ ("“%s” is among the discards until the deck runs out."), name);
    case SORTIE_WHEREABOUTS_ON_TABLE:
      return g_strdup_printf (_ ("“%s” is already on the table."), name);
    case SORTIE_WHEREABOUTS_DESTROYED:
      return g_strdup_printf (_ ("“%s” has been destroyed, and is out of the deck."), name);
    case SORTIE_WHEREABOUTS_IN_SQUADRON:
      return g_strdup_printf (_ ("“%s” has already joined the squadron."), name);
    case SORTIE_WHEREABOUTS_OTHER_CUP:
      return g_strdup_printf (_ ("“%s” belongs in the other cup."), name);
    case SORTIE_WHEREABOUTS_DRAWN:
      return g_strdup_printf (_ ("Every “%s” is already out of the cup."), name);
    default:
      return NULL;
    }
}
