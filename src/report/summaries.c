/* Cards and track spaces summed up in a few sentences. */
#include "report/cards.h"
#include "report/phrases.h"

static void
add (GString *text, char *sentence)
{
  sortie_phrase_append (text, sortie_phrase_get_space (), sentence);
}

static char *
finish (GString *text)
{
  if (text->len == 0)
    g_string_append (text, _ ("No effect."));

  return g_string_free (text, FALSE);
}

char *
sortie_report_zampolit (const SortieZampolitCard *card)
{
  GString *text = g_string_new (NULL);

  for (int list = 0; list < sortie_effect_lists.n_terms; list++)
    {
      const SortieEffects *effects = sortie_card_get_effects (&card->card, list);

      if (effects == NULL || effects->n_effects == 0)
        continue;

      g_autofree char *sentences = sortie_report_effects (effects, list);

      /* What happens at once needs no heading. */
      if (list == SORTIE_LIST_DAY && sortie_effect_is_deed (effects->effects[0].kind)
          && sortie_effect_is_deed (effects->effects[effects->n_effects - 1].kind))
        add (text, g_steal_pointer (&sentences));
      else
        /* Translators: when effects apply, such as “Today”, and sentences on them. */
        add (text, g_strdup_printf (C_ ("effects", "%1$s: %2$s"),
                                    sortie_phrase_name_list (&card->card, list), sentences));
    }

  return finish (text);
}

char *
sortie_report_asset (const SortieAssetCard *asset, SortieRank rank)
{
  const SortieAssetLevel *level = sortie_asset_get_level (asset, rank);
  g_autofree char *numbers = sortie_report_numbers (level->numbers, level->n_numbers);
  GString *text = g_string_new (NULL);

  add (text,
       g_strdup_printf (ngettext ("Costs %d SO.", "Costs %d SO.", level->price), level->price));

  if (level->n_numbers > 0)
    /* Translators: how many attacks, and the totals that score 1 hit, 2 hits and so on. */
    add (text, g_strdup_printf (ngettext ("Makes %1$d attack, hitting on %2$s.",
                                          "Makes %1$d attacks, hitting on %2$s.", level->attacks),
                                level->attacks, numbers));
  if (level->rule.n_effects > 0)
    add (text, sortie_report_effects (&level->rule, SORTIE_LIST_RULE));

  return finish (text);
}

static void
add_orders (GString *text, const SortieSpace *space)
{
  /* Translators: “Condition White” or the like, an order such as “Escort”, and two die rolls. */
  add (text, g_strdup_printf (_ ("%1$s. Order: %2$s. Identify on %3$d, escort on %4$d."),
                              sortie_phrase_name_word (&sortie_alerts, (int)space->alert),
                              sortie_phrase_name_word (&sortie_tasks, (int)space->task),
                              space->identify, space->escort));

  if (space->range != SORTIE_DASH && space->alert != SORTIE_ALERT_WHITE)
    add (text, g_strdup_printf (_ ("Bogeys react at range %d."), space->range));
}

char *
sortie_report_space (const SortieSheet *sheet, SortieTrack track, int position)
{
  const SortieSpace *space = &sheet->tracks[track].spaces[position];
  GString *text = g_string_new (NULL);

  if (space->lost)
    {
      add (text, g_strdup (_ ("The campaign is lost.")));
      return finish (text);
    }

  if (space->draws > 0)
    add (text, g_strdup_printf (ngettext ("Draw up to %d target a day.",
                                          "Draw up to %d targets a day.", space->draws),
                                space->draws));
  if (space->last_turn)
    add (text, g_strdup (_ ("Last Turn: a day that begins and ends here ends the campaign.")));
  if (sheet->interceptor && track == SORTIE_TRACK_OPS)
    add_orders (text, space);
  if (space->nuclear)
    add (text, g_strdup (_ ("From here on, nuclear weapons are authorized.")));
  if (space->effects.n_effects > 0)
    add (text, sortie_report_effects (&space->effects, sortie_track_get_list (track)));

  return finish (text);
}
