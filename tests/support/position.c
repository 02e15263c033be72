#include "support/position.h"

#include "support/cards.h"
#include "support/play.h"

static SortieGame *laid_out;
static const char *drill = "drill";
static guint options;

void
use_drill (const char *sheet)
{
  drill = sheet;
}

void
use_options (const char *ids)
{
  g_auto (GStrv) words = g_strsplit (ids, " ", -1);

  options = 0;

  for (char **word = words; *word != NULL; word++)
    {
      int option = sortie_kind_find_word (&sortie_options, *word);

      g_assert_cmpint (option, >=, 0);
      options |= 1U << option;
    }
}

void
position_clear (void)
{
  play_end ();
  g_clear_object (&laid_out);
}

void
new_campaign (const char *sheet, const char *length)
{
  g_autoptr (SortieContent) content = cards_select (get_card (sheet));

  position_clear ();
  laid_out = sortie_game_new (cards_get_rules (), content, get_card (sheet),
                              sortie_kind_find_word (&sortie_lengths, length), options);
}

void
add_pilot (const char *id)
{
  sortie_squadron_add (get_campaign ()->squadron, get_card (id), SORTIE_RANK_AVERAGE);
}

void
at_dawn (const char *pilots)
{
  g_auto (GStrv) ids = g_strsplit (pilots, " ", -1);

  new_campaign (drill, "short");
  drop_steps_before ("day");

  for (char **id = ids; *id != NULL; id++)
    add_pilot (*id);
}

void
lay_out_again (void)
{
  sortie_game_restore (laid_out, sortie_match_get_history (get_match ())->step.position);
  play_end ();
}

void
at_briefing (const char *pilots)
{
  at_dawn (pilots);
  begin ();
  fly (sortie_campaign_get_sheet (get_campaign ())->zones[0].places[0].target->card.term.id);
  assert_asked ("flight");
  lay_out_again ();
}

void
over_target (const char *pilots)
{
  at_briefing (pilots);
  drop_steps_before (cards_get_rules ()->mark == SORTIE_ZERO_MARK ? "engage" : "home-bound");
  set ("campaign", "phase=arrival");
  set ("mission", "turn=1 events=omen,omen");

  SORTIE_EACH_PILOT (pilot, get_campaign ())
    set (pilot->card->card.term.id, "duty=%s flew-today area=center altitude=low",
         sortie_pilot_is_ground_crew (pilot) ? "controlling" : "flying");
}

SortieGame *
get_game (void)
{
  return get_match () != NULL ? (SortieGame *)sortie_match_get_game (get_match ()) : laid_out;
}

SortieCampaign *
get_campaign (void)
{
  return sortie_campaign_of (get_game ());
}

SortiePilot *
get_pilot (const char *id)
{
  SortiePilot *pilot =
      sortie_campaign_find_pilot (get_campaign (), sortie_ref_card (get_card (id)));

  if (pilot == NULL)
    fail ("“%s” is not in the squadron", id);

  return pilot;
}

static Record
get_piece_record (gpointer piece)
{
  return (Record){ sortie_piece_get_layout (piece), piece };
}

static Record
get_enemy_record (int index)
{
  g_autofree char *path = g_strdup_printf ("enemy.%d", index);

  return record_find (get_piece_record (get_campaign ()->mission), path);
}

static Record
find_piece (const char *name)
{
  const SortieGame *game = get_game ();
  const SortieMission *mission = get_campaign ()->mission;

  for (guint i = 0; i < game->slots->len; i++)
    if (g_str_equal (g_array_index (game->slots, SortieSlot, i).name, name))
      return get_piece_record (g_array_index (game->slots, SortieSlot, i).piece);

  for (int i = 0; i < mission->n_enemies; i++)
    {
      SortieRefId id = sortie_ref_get_id (sortie_mission_ref_enemy (mission, &mission->enemies[i]));

      if (g_str_equal (id.text, name))
        return get_enemy_record (i);
    }

  return get_piece_record (get_pilot (name));
}

void
set (const char *piece, const char *fields, ...)
{
  FORMAT_ARGUMENTS (text, fields);

  g_assert_null (get_match ());
  record_set (find_piece (piece), text, cards_get_all ());
}

void
add_enemy (const char *card, const char *fields)
{
  SortieCampaign *campaign = get_campaign ();
  Record record = get_enemy_record (campaign->mission->n_enemies++);
  SortieEnemy *enemy = record.data;

  g_assert_null (get_match ());
  enemy->card = get_card (card);
  record_set (record, fields, cards_get_all ());
  sortie_cards_remove (campaign->cup.cards, &campaign->cup.n_cards, enemy->counter);
}

void
add_foe (const char *pilot, const char *card, const char *position)
{
  SortieMission *mission = get_campaign ()->mission;

  add_enemy (card, "");
  mission->enemies[mission->n_enemies - 1].area = get_pilot (pilot)->flight.area;
  set (pilot, "foe=%d position=%s", mission->n_enemies, position);
}

void
expect (const char *piece, const char *fields, ...)
{
  FORMAT_ARGUMENTS (text, fields);
  g_autofree char *difference = record_compare (find_piece (piece), text);

  if (difference != NULL)
    fail ("%s: %s", piece, difference);
}
