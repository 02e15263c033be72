#include "app/leader/card-text.h"

#include <glib/gi18n.h>

#include "app/rule-popover.h"
#include "report/cards.h"
#include "report/report.h"

const char *
sortie_card_name (gconstpointer card)
{
  return sortie_report_name (sortie_ref_card (card));
}

const char *
sortie_word_name (const SortieKind *vocabulary, int value)
{
  return sortie_report_name (sortie_ref_word (vocabulary, value));
}

const char *
sortie_word_meaning (const SortieCampaign *campaign, const SortieKind *vocabulary, int value)
{
  return sortie_report_explain_in (campaign->game->rules, sortie_ref_word (vocabulary, value));
}

gboolean
sortie_word_is_used (const SortieCampaign *campaign, const SortieKind *vocabulary, int value)
{
  return sortie_rules_have (campaign->game->rules, vocabulary->terms[value].only);
}

const char *
sortie_effects_title (const SortieCard *card, const SortieEffects *effects)
{
  return effects->title != NULL ? sortie_report_card_text (card, "title", effects->title)
                                : sortie_card_name (card);
}

const char *
sortie_name_losses (const SortieCampaign *campaign)
{
  return sortie_word_is_used (campaign, &sortie_standings, SORTIE_STANDING_MISSING)
             ? _ ("Lost to the Squadron")
             : _ ("The Fallen");
}

const char *
sortie_track_icon (SortieTrack track)
{
  static const char *const icons[] = {
    [SORTIE_TRACK_RECON] = "sortie-recon-symbolic",
    [SORTIE_TRACK_LOYALTY] = "sortie-loyalty-symbolic",
    [SORTIE_TRACK_INTEL] = "sortie-intel-symbolic",
    [SORTIE_TRACK_INFRA] = "sortie-infra-symbolic",
    [SORTIE_TRACK_OPS] = "sortie-ops-symbolic",
  };

  return icons[track];
}

const char *
sortie_office_icon (SortieOffice office)
{
  static const char *const icons[] = {
    [SORTIE_OFFICE_COMMANDER] = "sortie-commander-symbolic",
    [SORTIE_OFFICE_ZAMPOLIT] = "sortie-zampolit-symbolic",
    [SORTIE_OFFICE_FLIGHT_LEADER] = "sortie-leader-symbolic",
  };

  return icons[office];
}

const char *
sortie_task_icon (SortieTask task)
{
  static const char *const icons[] = {
    [SORTIE_TASK_ATTACK] = "sortie-weapon-missile-short-symbolic",
    [SORTIE_TASK_IDENTIFY] = "sortie-identify-symbolic",
    [SORTIE_TASK_ESCORT] = "sortie-escort-symbolic",
  };

  return icons[task];
}

const char *
sortie_alert_style (SortieAlert alert)
{
  static const char *const styles[] = {
    [SORTIE_ALERT_YELLOW] = "warning", [SORTIE_ALERT_RED] = "error"
  };

  return styles[alert];
}

const char *
sortie_card_story (gconstpointer card)
{
  return sortie_report_card_text (card, "text", ((const SortieCard *)card)->text);
}

char *
sortie_text_type_and_rank (const SortiePilotCard *card, SortieRank rank)
{
  return g_strjoin (" · ", sortie_card_name (card->aircraft),
                    sortie_word_name (&sortie_ranks, rank), NULL);
}

char *
sortie_text_change (const char *name, int change)
{
  g_autofree char *figure = sortie_report_signed (change);

  /* Translators: a track or rating and a signed figure, as in "Intel +1". The space does not break.
   */
  return g_strdup_printf (C_ ("change", "%1$s\u00a0%2$s"), name, figure);
}

char *
sortie_text_techniques (const SortieLevel *level)
{
  GString *line = g_string_new (NULL);

  for (int i = 0; i < SORTIE_N_TECHNIQUES; i++)
    if (level->techniques[i] != SORTIE_DASH)
      /* Translators: a way of jamming, and the stress that it costs. The space does not break. */
      sortie_text_append (line, g_strdup_printf (C_ ("technique", "%1$s\u00a0%2$d"),
                                                 sortie_word_name (&sortie_techniques, i),
                                                 level->techniques[i]));

  return g_string_free (line, FALSE);
}

char *
sortie_text_skills (const SortieLevel *level)
{
  GString *line = g_string_new (NULL);

  for (int i = 0; i < level->n_skills; i++)
    sortie_text_append (line, g_strdup (sortie_card_name (level->skills[i])));

  if (level->no_ordnance)
    sortie_text_append (line, g_strdup (C_ ("field", "No ordnance")));

  return g_string_free (line, FALSE);
}

char *
sortie_text_weapons (const SortieWeaponCard *const *weapons, int n_weapons)
{
  GString *line = g_string_new (NULL);

  for (int i = 0; i < n_weapons; i++)
    if (!sortie_cards_contain (weapons, i, weapons[i]))
      sortie_text_append (line,
                          sortie_text_count (sortie_card_name (weapons[i]),
                                             sortie_cards_count (weapons, n_weapons, weapons[i])));

  return g_string_free (line, FALSE);
}

static char *
describe_control (const SortieLevel *level, const SortieStats *stats)
{
  GString *line = g_string_new (NULL);

  if (stats->air != 0)
    sortie_text_append (line, sortie_text_change (_ ("Air"), stats->air));
  if (stats->ground != 0)
    sortie_text_append (line, sortie_text_change (_ ("Ground"), stats->ground));
  if (level->ecm != 0)
    sortie_text_append (line, sortie_text_change (_ ("ECM"), level->ecm));
  if (level->ignore > 0)
    /* Translators: the roll with which a crew voids an event. */
    sortie_text_append (line, g_strdup_printf (_ ("Averts events on\u00a0%d"), level->ignore));
  if (line->len == 0)
    g_string_append (line, _ ("No bonus to the flight"));

  return g_string_free (line, FALSE);
}

char *
sortie_text_brief_ratings (const SortiePilotCard *card, SortieRank rank, const SortieStats *stats)
{
  if (card->aircraft->role == SORTIE_ROLE_JAMMER)
    return sortie_text_techniques (sortie_pilot_card_get_level (card, rank));
  if (card->aircraft->role != SORTIE_ROLE_TACTICAL)
    return describe_control (sortie_pilot_card_get_level (card, rank), stats);

  g_autofree char *air = sortie_report_signed (stats->air);
  g_autofree char *ground = sortie_report_signed (stats->ground);

  /* Translators: a pilot's speed, and his air and ground ratings. */
  return g_strdup_printf (_ ("%1$s · Air %2$s · Ground %3$s"),
                          stats->fast ? C_ ("speed", "Fast") : C_ ("speed", "Slow"), air, ground);
}

char *
sortie_text_ratings (const SortiePilotCard *card, SortieRank rank, const SortieStats *stats)
{
  const SortieAircraftCard *aircraft = card->aircraft;
  GString *line = g_string_new (NULL);

  sortie_text_append (line, sortie_text_brief_ratings (card, rank, stats));
  if (aircraft->role == SORTIE_ROLE_TACTICAL && aircraft->guns != SORTIE_DASH)
    /* Translators: the roll that an aircraft's guns need. The space does not break. */
    sortie_text_append (line, g_strdup_printf (_ ("Guns\u00a0%d"), aircraft->guns));

  return g_string_free (line, FALSE);
}

char *
sortie_text_decoy (const SortieAircraftCard *aircraft)
{
  /* Translators: the roll with which an aircraft decoys an attack. The space does not break. */
  return aircraft->ecm > 0 ? g_strdup_printf (_ ("Decoy\u00a0%d"), aircraft->ecm) : NULL;
}

char *
sortie_text_journey (const SortieSheet *sheet, const SortieTargetCard *target)
{
  const SortieZone *zone = sortie_sheet_get_zone (sheet, target);
  int xp = sortie_sheet_get_xp (sheet, target);
  GString *line = g_string_new (NULL);

  g_string_printf (line, _ ("Stress %d"), sortie_sheet_get_stress (sheet, target));
  if (xp > 0)
    sortie_text_append (line, g_strdup_printf (_ ("XP +%d"), xp));
  if (zone->weight > 0)
    /* Translators: weight points that each aircraft cannot use for weapons. */
    sortie_text_append (line, g_strdup_printf (_ ("Fuel takes %d weight"), zone->weight));
  if (zone->no_gci)
    sortie_text_append (line, g_strdup (_ ("Beyond ground control")));

  for (int i = 0; i < zone->n_barred; i++)
    /* Translators: %s is a type of aircraft that cannot fly to this target. */
    sortie_text_append (line, g_strdup_printf (_ ("No %s"), sortie_card_name (zone->barred[i])));

  return g_string_free (line, FALSE);
}

char *
sortie_text_price (int price)
{
  if (price == 0)
    return NULL;

  /* Translators: SO are Special Option points, the campaign's currency. */
  return price > 0 ? g_strdup_printf (ngettext ("%d SO", "%d SO", price), price)
                   : g_strdup_printf (_ ("Gain %d SO"), -price);
}

char *
sortie_text_count (const char *name, int count)
{
  /* Translators: a name and how many there are of it, as in "Torpedo ×2". */
  return count > 1 ? g_strdup_printf (_ ("%1$s ×%2$d"), name, count) : g_strdup (name);
}

char *
sortie_text_words (const SortieKind *vocabulary, guint flags)
{
  GString *line = g_string_new (NULL);

  for (int i = 0; i < vocabulary->n_terms; i++)
    if (sortie_flags_have (flags, i))
      sortie_text_append (line, g_strdup (sortie_word_name (vocabulary, i)));

  return g_string_free (line, FALSE);
}

void
sortie_text_append (GString *line, char *part)
{
  if (part != NULL && *part != '\0')
    g_string_append_printf (line, "%s%s", line->len > 0 ? " · " : "", part);

  g_free (part);
}

void
sortie_label_take_or_hide (GtkLabel *label, char *text)
{
  gtk_label_set_label (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
  g_free (text);
}

void
sortie_rack_put_word (SortieRack *rack,
                      const SortieCampaign *campaign,
                      const char *icon,
                      const SortieKind *vocabulary,
                      int value,
                      const char *style)
{
  sortie_rack_put_term (rack, icon, sortie_word_name (vocabulary, value), style,
                        campaign->game->rules, sortie_ref_word (vocabulary, value));
}

void
sortie_rack_put_effects (SortieRack *rack,
                         const char *lead,
                         const SortieEffects *effects,
                         SortieEffectList list)
{
  if (effects->n_effects == 0)
    return;

  g_autofree char *text = sortie_report_effects (effects, list);

  sortie_rack_put_text (rack, lead, text, NULL);
}

SortieChipFace
sortie_word_chip (const char *icon, const SortieKind *vocabulary, int value, const char *style)
{
  return (SortieChipFace){ icon, sortie_word_name (vocabulary, value), style, NULL,
                           sortie_ref_word (vocabulary, value) };
}

SortieChipFace
sortie_wear_chip (const SortiePilot *pilot, SortieWear wear)
{
  if (wear == SORTIE_WEAR_DAMAGED && pilot->damaged)
    return sortie_word_chip ("sortie-damaged-symbolic", &sortie_wears, (int)wear, "error");
  if (wear == SORTIE_WEAR_MINOR_DAMAGE && pilot->minor_damage)
    return sortie_word_chip ("sortie-minor-damage-symbolic", &sortie_wears, (int)wear, "warning");

  /* Maintenance has no effect once the aircraft is in the air. */
  if (wear != SORTIE_WEAR_MAINTENANCE || pilot->maintenance == 0
      || (sortie_pilot_is_flying (pilot) && pilot->campaign->phase > SORTIE_PHASE_TARGET_BOUND))
    return (SortieChipFace){ NULL };

  /* Translators: how many Maintenance Needed counters an aircraft has. */
  g_autofree char *text = g_strdup_printf (_ ("Maintenance %d"), pilot->maintenance);

  return (SortieChipFace){ "sortie-maintenance-symbolic", g_intern_string (text), NULL, NULL,
                           sortie_ref_word (&sortie_wears, (int)wear) };
}
