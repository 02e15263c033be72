#include "app/tutorial/tutorial.h"

#include <glib/gstdio.h>

#include "app/mustangs/muster/plan.h"
#include "app/tutorial/lessons.h"
#include "files/library.h"
#include "files/save.h"
#include "leader/questions.h"
#include "leader/words.h"
#include "players/players.h"

typedef struct
{
  const char *game;
  const char *scenario;
  guint64 seed; /* docs/tutorials.md says how to find another */
} Tutorial;

static const Tutorial tutorials[] = {
  { "zero", "zero/midway-1942", 3 },
  { "fulcrum", "fulcrum/able-archer-1983", 9 },
  { "mustangs", "mustangs/basic", 1 },
};

static const Tutorial *
find_tutorial (const SortieRules *rules)
{
  for (gsize i = 0; i < G_N_ELEMENTS (tutorials); i++)
    if (g_str_equal (tutorials[i].game, rules->id))
      return &tutorials[i];

  g_assert_not_reached ();
}

char *
sortie_tutorial_get_path (const SortieRules *rules)
{
  g_autofree char *name = g_strconcat (rules->id, ".xml", NULL);

  return g_build_filename (g_get_user_data_dir (), "sortie", "tutorials", name, NULL);
}

gboolean
sortie_tutorial_is_at (const SortieRules *rules, const char *path)
{
  g_autofree char *own = sortie_tutorial_get_path (rules);

  return g_str_equal (own, path);
}

guint64
sortie_tutorial_get_seed (const SortieRules *rules)
{
  return find_tutorial (rules)->seed;
}

/* A squadron cannot be chosen well before one has seen a mission, so the autopilot does it. */
static SortieMatch *
start_campaign (const SortieScenario *scenario, guint64 seed)
{
  g_autoptr (SortieGame) game =
      sortie_game_new (scenario->rules, scenario->content, scenario->card, SORTIE_LENGTH_SHORT, 0);
  SortieMatch *match = sortie_match_new (game, seed, TRUE);
  const SortieQuestion *question;

  while ((question = sortie_match_get_question (match))->kind != SORTIE_QUESTION_TARGET
         && question->kind != SORTIE_QUESTION_ZAMPOLIT)
    sortie_match_choose (match, sortie_autopilot (sortie_match_get_game (match), question, NULL),
                         SORTIE_ENTRY_ORDER);

  return match;
}

static SortieMatch *
start_fight (const SortieScenario *scenario, guint64 seed)
{
  SortiePlan plan = sortie_plan_new (scenario->content, (const MustangsScenario *)scenario->card,
                                     MUSTANGS_ALLIES);

  plan.free_undo = TRUE;
  plan.seating.sitters[MUSTANGS_SEAT_AXIS] = SORTIE_SITTER_EASY;

  return sortie_plan_start (&plan, seed, NULL, NULL);
}

SortieMatch *
sortie_tutorial_start (const SortieRules *rules, guint64 seed)
{
  g_autoptr (SortieLibrary) library = sortie_library_load_game (rules, NULL);
  const SortieScenario *scenario =
      sortie_library_find_scenario (library, find_tutorial (rules)->scenario);

  return sortie_is_leader_game (rules) ? start_campaign (scenario, seed)
                                       : start_fight (scenario, seed);
}

SortieMatch *
sortie_tutorial_resume (const SortieRules *rules, gboolean *restarted)
{
  g_autofree char *path = sortie_tutorial_get_path (rules);
  g_autoptr (SortieMatch) match = sortie_save_read (path, restarted, NULL);

  /* The next tutorial would replace a file that does not open. */
  if (match == NULL)
    {
      g_autofree char *id = g_uuid_string_random ();
      g_autofree char *aside = g_strconcat (path, ".damaged-", id, NULL);

      g_rename (path, aside);
    }

  return match != NULL && !sortie_lessons_are_over (match) ? g_steal_pointer (&match) : NULL;
}
