#include "played.h"

SortieMatch *
play_some (SortieGame *start, guint64 seed, int n_answers)
{
  SortieMatch *match = sortie_match_new (start, seed, FALSE);
  SortieRandom random = { seed };

  for (int i = 0; i < n_answers && sortie_match_get_question (match) != NULL; i++)
    answer_as (match, sortie_autopilot, &random);

  g_object_unref (start);

  return match;
}

SortieMatch *
play_out (SortieGame *start, guint64 seed)
{
  return play_some (start, seed, G_MAXINT);
}

SortieGame *
new_mustangs_campaign (guint options)
{
  return new_mustangs ("mustangs/campaign", options);
}
