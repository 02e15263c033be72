#include "cli/commands.h"
#include "cli/json.h"
#include "cli/resolve.h"
#include "cli/text.h"
#include "cli/view.h"
#include "files/games.h"
#include "fulcrum/reach.h"
#include "mustangs/victory.h"
#include "report/report.h"

static void
set_odds (JsonBuilder *builder, const SortieOdds *odds)
{
  sortie_json_open_object (builder, "odds");

  for (int i = 0; i < odds->n_outcomes; i++)
    sortie_json_set_double (builder, odds->outcomes[i].outcome->id, odds->outcomes[i].chance);

  json_builder_end_object (builder);

  if (!odds->rolls[0].counts_hits)
    return;

  sortie_json_open_array (builder, "hit_odds");

  for (int hits = 0; hits <= odds->max_hits; hits++)
    json_builder_add_double_value (builder, odds->hits[hits]);

  json_builder_end_array (builder);
}

static void
add_action (JsonBuilder *builder, SortieMatch *match, const SortieAction *action)
{
  const SortieGame *game = sortie_match_get_game (match);
  const SortieQuestion *question = sortie_match_get_question (match);
  SortieActionId id = sortie_question_get_action_id (question, action);
  g_autofree SortieOdds *odds = g_new (SortieOdds, 1);
  gboolean uncertain = FALSE;

  json_builder_begin_object (builder);
  sortie_json_set_string (builder, "id", id.text);
  sortie_json_take_string (builder, "label", sortie_report_action (game, question, action));

  if (action->refusal != SORTIE_ALLOWED)
    {
      sortie_json_set_ref (builder, "reason",
                           sortie_ref_word (game->rules->reasons, action->refusal));
      sortie_json_take_string (builder, "text", sortie_report_refusal (game, question, action));
    }

  if (sortie_view_get_odds (match, action, odds, &uncertain))
    set_odds (builder, odds);
  if (uncertain)
    sortie_json_set_boolean (builder, "unknown_modifiers", TRUE);

  json_builder_end_object (builder);
}

static void
set_question (JsonBuilder *builder, SortieMatch *match, int seat)
{
  const SortieGame *game = sortie_match_get_game (match);
  const SortieQuestion *asked = sortie_match_get_question (match);
  const SortieQuestion *question = sortie_view_get_question (match, seat);
  gboolean open = question != NULL;

  sortie_json_set_string (builder, "seat",
                          asked != NULL ? game->rules->seats->terms[asked->seat].id : NULL);
  sortie_json_set_string (builder, "question",
                          open ? game->rules->questions->terms[question->kind].id : NULL);
  sortie_json_take_string (builder, "prompt", open ? sortie_report_prompt (game, question) : NULL);
  sortie_json_take_string (builder, "hint", open ? sortie_report_hint (game, question) : NULL);
  sortie_json_open_array (builder, "actions");

  for (int i = 0; open && i < question->n_actions; i++)
    add_action (builder, match, sortie_question_get_action (question, i));

  json_builder_end_array (builder);
  sortie_json_open_array (builder, "refused");

  for (int i = 0; open && i < question->n_refused; i++)
    add_action (builder, match, sortie_question_get_refused (question, i));

  json_builder_end_array (builder);
}

/* The inner areas that each site with an angle of attack can see. */
static void
set_angles (JsonBuilder *builder, const SortieMission *mission)
{
  sortie_json_open_object (builder, "angles");

  SORTIE_EACH_ENEMY (enemy, mission)
    if (enemy->angle != NULL)
      {
        SortieRefId id = sortie_ref_get_id (sortie_mission_ref_enemy (mission, enemy));

        sortie_json_open_array (builder, id.text);

        for (SortieArea area = SORTIE_AREA_CENTER; area < SORTIE_N_INNER_AREAS; area++)
          if (sortie_fulcrum_enemy_sees (enemy, area, SORTIE_ALTITUDE_HIGH))
            json_builder_add_string_value (builder, sortie_areas.terms[area].id);

        json_builder_end_array (builder);
      }

  json_builder_end_object (builder);
}

/* The result names the winning side, and the victory its degree. */
static void
set_winner (JsonBuilder *builder, SortieRef result)
{
  int winner =
      result.term != NULL ? mustangs_result_get_winner (sortie_ref_get_value (result)) : -1;

  sortie_json_set_ref (builder, "result", winner >= 0 ? MUSTANGS_WORD (sides, winner) : result);
  sortie_json_set_ref (builder, "victory", winner >= 0 ? result : SORTIE_NOTHING);
}

static void
print_json (SortieMatch *match, const SortieGame *game, int seat)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  sortie_json_take_string (builder, "campaign",
                           g_strdup_printf ("%s/%s", game->rules->id, game->scenario->term.id));
  sortie_json_set_ref (builder, "length", game->length);
  sortie_json_open_array (builder, "options");

  for (int i = 0; i < game->n_options; i++)
    json_builder_add_string_value (builder, game->options[i].term->id);

  json_builder_end_array (builder);
  sortie_json_set_boolean (builder, "over", sortie_game_is_over (game));

  if (sortie_is_leader_game (game->rules))
    sortie_json_set_ref (builder, "result", game->result);
  else
    set_winner (builder, game->result);

  sortie_json_set_boolean (builder, "can_undo", sortie_match_can_undo_as (match, seat));
  set_question (builder, match, seat);

  if (sortie_is_leader_game (game->rules))
    set_angles (builder, sortie_campaign_of (game)->mission);

  sortie_json_open_object (builder, "state");
  sortie_json_set_position (builder, game);
  json_builder_end_object (builder);
  json_builder_end_object (builder);
  sortie_json_print (builder, FALSE);
}

gboolean
sortie_run_show (const SortieArguments *arguments, GError **error)
{
  g_autoptr (SortieMatch) match = sortie_resolve_save (arguments, error);

  if (match == NULL)
    return FALSE;

  int seat = sortie_view_find_seat (match, arguments->seat);
  g_autoptr (SortieGame) view = sortie_view_copy_position (sortie_match_get_game (match), seat);

  if (arguments->json)
    {
      print_json (match, view, seat);
      return TRUE;
    }

  if (sortie_is_leader_game (view->rules))
    sortie_print_campaign (view);
  else
    sortie_print_fight (view, seat);

  g_print ("\n");
  sortie_print_question (match, seat);

  return TRUE;
}
