/* What the autopilot makes of a teammate's radio call. */
#include "mustangs/drill.h"
#include "players/players.h"

/* Unit 1 flies north, with unit 3 ahead to its left and unit 4 further off to its right. */
static void
lay_out_call (const char *options, const char *call, int about, gboolean delivered)
{
  lay_out ("basic", options);
  set_fight ("turn=2 team.0.players=2");
  set (1, "q=0 r=0");
  set (2, "seat=allies-2 element=2 q=8 r=-2");
  set (3, "q=-5 r=1");
  set (4, "q=8 r=-4");
  set_fight ("message#=1 message.0.from=allies-2 message.0.to=allies message.0.call=%s "
             "message.0.about=%d %s",
             call, about, delivered ? "message.0.delivered" : "");
}

static const SortieAction *
get_choice (void)
{
  return sortie_autopilot (get_game (), sortie_match_get_question (get_match ()), NULL);
}

RULE_TEST ("/mustangs/calls/a-pilot-turns-to-the-enemy-that-is-meant")
{
  static const struct
  {
    const char *call;
    int about;
    gboolean delivered;
    const char *side;
  } rows[] = {
    { "attack", 4, FALSE, "left" },
    { "attack", 4, TRUE, "right" },
    { "cover-me", 0, TRUE, "right" },
  };

  EACH_ROW (row, rows)
    {
      lay_out_call ("radio", row->call, row->about, row->delivered);
      set (1, COMPLETED);
      play ("mark");
      g_assert_true (g_str_has_suffix (get_choice ()->subject.term->id, row->side));
    }
}

RULE_TEST ("/mustangs/calls/a-pilot-looks-for-the-enemy-he-is-warned-of")
{
  for (int delivered = 0; delivered <= 1; delivered++)
    {
      lay_out_call ("radio spotting", "beware", 4, delivered);
      play ("spot");
      g_assert_cmpint (get_choice ()->object.number, ==, delivered ? 4 : 3);
    }
}

RULE_TEST ("/mustangs/calls/a-pilot-climbs-or-dives")
{
  for (int levels = -1; levels <= 1; levels++)
    {
      lay_out_call ("radio", levels < 0 ? "dive" : "climb", 0, levels != 0);
      play ("change");
      choose ("keep");
      g_assert_cmpint (get_choice ()->amount, ==, levels);
    }
}

RULE_TEST ("/mustangs/calls/a-pilot-breaks-off")
{
  for (int delivered = 0; delivered <= 1; delivered++)
    {
      lay_out_call ("radio breaking-contact", "break-off", 0, delivered);
      play ("break");
      choose ("keep");
      g_assert_cmpint (get_choice ()->verb, ==,
                       delivered ? MUSTANGS_VERB_BREAK : MUSTANGS_VERB_STAY);
    }
}
