#include "app/leader/card-text.h"

#include <glib/gi18n.h>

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
sortie_word_meaning (const SortieKind *vocabulary, int value)
{
  return sortie_report_explain (sortie_ref_word (vocabulary, value));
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
sortie_text_ratings (const SortiePilotCard *card, const SortieStats *stats)
{
  g_autofree char *air = sortie_report_signed (stats->air);
  g_autofree char *ground = sortie_report_signed (stats->ground);
  GString *line = g_string_new (NULL);

  /* Translators: a pilot's speed, and his air and ground ratings. */
  g_string_printf (line, _ ("%1$s · Air %2$s · Ground %3$s"),
                   stats->fast ? C_ ("speed", "Fast") : C_ ("speed", "Slow"), air, ground);
  if (card != NULL)
    /* Translators: the roll that an aircraft's guns need. The space does not break. */
    sortie_text_append (line, g_strdup_printf (_ ("Guns\u00a0%d"), card->aircraft->guns));

  return g_string_free (line, FALSE);
}

char *
sortie_text_price (int price)
{
  if (price == 0)
    return NULL;

  /* Translators: SO are Special Option points, the campaign's currency. */
  return price > 0 ? g_strdup_printf (_ ("%d SO"), price)
                   : g_strdup_printf (_ ("Gain %d SO"), -price);
}

char *
sortie_text_count (const char *name, int count)
{
  /* Translators: a name and how many there are of it, as in "Torpedo ×2". */
  return count > 1 ? g_strdup_printf (_ ("%1$s ×%2$d"), name, count) : g_strdup (name);
}

char *
sortie_text_altitudes (guint altitudes)
{
  GString *line = g_string_new (NULL);

  for (int i = 0; i < sortie_altitudes.n_terms; i++)
    if (sortie_flags_have (altitudes, i))
      sortie_text_append (line, g_strdup (sortie_word_name (&sortie_altitudes, i)));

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
sortie_rack_put_word (
    SortieRack *rack, const char *icon, const SortieKind *vocabulary, int value, const char *style)
{
  SortieRef word = sortie_ref_word (vocabulary, value);

  sortie_rack_put_chip (rack, icon, sortie_report_name (word), style, sortie_report_explain (word));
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

void
sortie_rack_put_wear (SortieRack *rack, const SortiePilot *pilot)
{
  if (pilot->damaged)
    sortie_rack_put_word (rack, "sortie-damaged-symbolic", &sortie_wears, SORTIE_WEAR_DAMAGED,
                          "error");
  if (pilot->minor_damage)
    sortie_rack_put_word (rack, "sortie-minor-damage-symbolic", &sortie_wears,
                          SORTIE_WEAR_MINOR_DAMAGE, "warning");

  /* It has no effect once the aircraft is in the air. */
  if (pilot->maintenance > 0
      && !(sortie_pilot_is_flying (pilot) && pilot->campaign->phase > SORTIE_PHASE_TARGET_BOUND))
    {
      /* Translators: how many Maintenance Needed counters an aircraft has. */
      g_autofree char *text = g_strdup_printf (_ ("Maintenance %d"), pilot->maintenance);

      sortie_rack_put_chip (rack, "sortie-maintenance-symbolic", text, NULL,
                            sortie_word_meaning (&sortie_wears, SORTIE_WEAR_MAINTENANCE));
    }
}
