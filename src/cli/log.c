#include <glib/gi18n.h>

#include "cli/commands.h"
#include "cli/json.h"
#include "cli/resolve.h"
#include "cli/text.h"
#include "cli/view.h"
#include "report/dossier.h"

static void
set_numbers (JsonBuilder *builder, const char *name, const int *numbers, int n_numbers)
{
  sortie_json_open_array (builder, name);

  for (int i = 0; i < n_numbers; i++)
    if (numbers[i] == SORTIE_DASH)
      json_builder_add_null_value (builder);
    else
      json_builder_add_int_value (builder, numbers[i]);

  json_builder_end_array (builder);
}

static void
set_modifiers (JsonBuilder *builder, const SortieRoll *roll, gboolean opposing)
{
  sortie_json_open_array (builder, "modifiers");

  for (int i = 0; i < roll->n_modifiers; i++)
    if (roll->modifiers[i].opposing == opposing)
      {
        json_builder_begin_object (builder);
        sortie_json_set_ref (builder, "source", roll->modifiers[i].source);
        sortie_json_set_int (builder, "value", roll->modifiers[i].value);
        json_builder_end_object (builder);
      }

  json_builder_end_array (builder);
}

static void
set_roll (JsonBuilder *builder, const SortieRules *rules, const SortieRoll *roll)
{
  sortie_json_set_string (builder, "event", sortie_core_events.terms[SORTIE_CORE_EVENT_ROLL].id);
  sortie_json_set_ref (builder, "kind", roll->kind);
  sortie_json_take_string (builder, "rule",
                           g_strdup_printf ("%s/%s", rules->id, roll->kind.term->id));
  sortie_json_set_ref (builder, "by", roll->by);
  sortie_json_set_ref (builder, "against", roll->against);
  sortie_json_set_ref (builder, "with", roll->with);
  set_numbers (builder, "dice", roll->dice, roll->opposed ? 1 : roll->n_dice);
  sortie_json_set_ref (builder, "keep", sortie_ref_word (&sortie_keeps, (int)roll->keep));

  if (roll->fixed)
    sortie_json_set_boolean (builder, "fixed", TRUE);

  set_modifiers (builder, roll, FALSE);
  sortie_json_set_int (builder, "total", roll->total);
  set_numbers (builder, "numbers", roll->numbers, roll->n_numbers);
  sortie_json_set_ref (builder, "outcome", roll->outcome);

  if (roll->counts_hits)
    sortie_json_set_int (builder, "hits", roll->hits);

  if (roll->opposed)
    {
      sortie_json_open_object (builder, "opposed");
      set_numbers (builder, "dice", &roll->dice[1], 1);
      set_modifiers (builder, roll, TRUE);
      sortie_json_set_int (builder, "total", roll->opposing_total);
      json_builder_end_object (builder);
    }
}

static void
set_event (JsonBuilder *builder, const SortieEvent *event)
{
  sortie_json_set_ref (builder, "event", event->kind);
  sortie_json_set_ref (builder, "subject", event->subject);
  sortie_json_set_ref (builder, "object", event->object);
  sortie_json_set_ref (builder, "detail", event->detail);
  sortie_json_set_int (builder, "amount", event->amount);
  sortie_json_set_int (builder, "total", event->total);
}

static void
print_json (const SortieRules *rules, const SortieEvent *event)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);

  if (event->roll != NULL)
    set_roll (builder, rules, event->roll);
  else
    set_event (builder, event);

  sortie_json_take_string (builder, "text", sortie_report_event (event));
  json_builder_end_object (builder);
  sortie_json_print (builder, TRUE);
}

/* @depth is that of the events under the last heading. */
static void
print_text (const SortieEvent *event, int *depth)
{
  int level = sortie_report_heading_level (event);

  if (level > 0)
    {
      g_print ("\n");
      *depth = level;
    }

  sortie_print_event (level > 0 ? level - 1 : *depth, event);
}

static void
print_rewinds (int n_rewinds, gboolean json)
{
  g_autofree char *text = sortie_report_rewinds (n_rewinds);

  if (!json)
    {
      g_print ("\n%s\n", text);
      return;
    }

  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  sortie_json_set_string (builder, "event", "rewinds");
  sortie_json_set_int (builder, "total", n_rewinds);
  sortie_json_set_string (builder, "text", text);
  json_builder_end_object (builder);
  sortie_json_print (builder, TRUE);
}

gboolean
sortie_run_log (const SortieArguments *arguments, GError **error)
{
  g_autoptr (SortieMatch) match = sortie_resolve_save (arguments, error);
  int depth = 0;

  if (match == NULL)
    return FALSE;

  const SortieHistory *history = sortie_match_get_history (match);
  const SortieGame *game = sortie_match_get_game (match);
  int seat = sortie_view_find_seat (match, arguments->seat);

  for (guint i = 0; i < history->chapters->len; i++)
    {
      const GArray *log = ((const SortieChapter *)history->chapters->pdata[i])->log;

      for (guint j = 0; j < log->len; j++)
        {
          const SortieEvent *event = &g_array_index (log, SortieEvent, j);

          if (!sortie_view_has_event (game, seat, event))
            continue;

          if (arguments->json)
            print_json (game->rules, event);
          else
            print_text (event, &depth);
        }
    }

  if (history->n_rewinds > 0)
    print_rewinds (history->n_rewinds, arguments->json);

  return TRUE;
}
