#include "app/load-outs.h"

#include "app/pace.h"
#include "leader/events.h"
#include "leader/questions.h"
#include "players/players.h"

SortieLoadOut
sortie_pilot_get_load_out (const SortiePilot *pilot)
{
  SortieLoadOut load_out = { .n_weapons = pilot->flight.n_weapons };

  memcpy (load_out.weapons, pilot->flight.weapons, sizeof load_out.weapons);

  return load_out;
}

gboolean
sortie_load_out_equal (const SortieLoadOut *a, const SortieLoadOut *b)
{
  for (int i = 0; i < a->n_weapons; i++)
    if (sortie_cards_count (a->weapons, a->n_weapons, a->weapons[i])
        != sortie_cards_count (b->weapons, b->n_weapons, a->weapons[i]))
      return FALSE;

  return a->n_weapons == b->n_weapons;
}

/* Remembering */

/* @log is that of one mission. */
static SortieMemory
read_memory (const GArray *log, SortieRef pilot)
{
  SortieMemory memory = { .pilot = pilot };
  SortieLoadOut *load_out = &memory.load_out;

  for (guint i = 0; i < log->len; i++)
    {
      const SortieEvent *event = &g_array_index (log, SortieEvent, i);
      const SortieWeaponCard *weapon = sortie_ref_get_card (event->object, &sortie_weapon_cards);
      int kind = sortie_event_get_kind (event);

      if (kind == SORTIE_EVENT_MISSION_BEGAN)
        memory.target = event->subject;
      if (kind == SORTIE_EVENT_WEAPON_LOADED && weapon != NULL
          && sortie_ref_equal (event->subject, pilot))
        for (int n = 0; n < event->amount && load_out->n_weapons < SORTIE_MAX_LOAD; n++)
          load_out->weapons[load_out->n_weapons++] = weapon;
    }

  return memory;
}

typedef struct
{
  SortieMemory *memories;
  int n_memories;
} Recollection;

static void
keep_if_new (Recollection *found, SortieMemory memory)
{
  for (int i = 0; i < found->n_memories; i++)
    if (sortie_load_out_equal (&found->memories[i].load_out, &memory.load_out))
      return;

  found->memories[found->n_memories++] = memory;
}

/* Goes back through the flights of @pilot, or of @type, until @most are found. */
static void
look_back (Recollection *found,
           const SortieHistory *history,
           const SortiePilotCard *pilot,
           const SortieAircraftCard *type,
           int most)
{
  for (guint chapter = history->chapters->len; chapter-- > 0;)
    {
      const GArray *log = ((SortieChapter *)history->chapters->pdata[chapter])->log;

      for (guint i = 0; i < log->len && found->n_memories < most; i++)
        {
          const SortieEvent *event = &g_array_index (log, SortieEvent, i);
          const SortiePilotCard *flier = sortie_ref_get_card (event->subject, &sortie_pilot_cards);

          if (sortie_event_get_kind (event) == SORTIE_EVENT_PILOT_ASSIGNED && flier != NULL
              && (flier == pilot || flier->aircraft == type))
            keep_if_new (found, read_memory (log, event->subject));
        }
    }
}

int
sortie_recall_load_outs (const SortieHistory *history,
                         const SortiePilotCard *pilot,
                         SortieMemory memories[SORTIE_MAX_MEMORIES])
{
  Recollection found = { memories, 0 };

  look_back (&found, history, pilot, NULL, 1);
  look_back (&found, history, NULL, pilot->aircraft, SORTIE_MAX_MEMORIES);

  return found.n_memories;
}

/* Arming */

typedef struct
{
  SortieMatch *match;
  SortieEntryKind by;
} Armorer;

/* FALSE if the rules refuse it. */
static gboolean
order (Armorer *armorer, SortieVerb verb, const SortiePilot *pilot, gconstpointer weapon)
{
  SortieAction action = { (int)verb, sortie_pilot_ref (pilot), sortie_ref_card (weapon) };
  SortieActionId id =
      sortie_question_get_action_id (sortie_match_get_question (armorer->match), &action);

  if (!sortie_match_apply (armorer->match, id.text, armorer->by, NULL))
    return FALSE;

  armorer->by = SORTIE_ENTRY_ORDER;

  return TRUE;
}

/* The autopilot's next weapon for @pilot, were nothing else on offer; or NULL. */
static gconstpointer
suggest_weapon (const SortieMatch *match, const SortiePilot *pilot)
{
  const SortieQuestion *whole = sortie_match_get_question (match);
  g_autofree SortieQuestion *his = g_memdup2 (whole, sizeof *whole);

  his->n_actions = his->n_refused = 0;
  SORTIE_OFFER (his, SORTIE_VERB_DONE);

  for (int i = 0; i < whole->n_actions; i++)
    {
      const SortieAction *action = sortie_question_get_action (whole, i);

      if (action->verb == SORTIE_VERB_LOAD
          && sortie_ref_equal (action->subject, sortie_pilot_ref (pilot)))
        sortie_question_offer (his, action);
    }

  return sortie_autopilot (sortie_match_get_game (match), his, NULL)->object.term;
}

/* Whether @pilot is to be armed anew, and with what unless that is left to the autopilot. */
static gboolean
plan (const SortieMatch *match,
      const SortieArming *arming,
      const SortiePilot *pilot,
      SortieLoadOut *wanted)
{
  SortieLoadOut present = sortie_pilot_get_load_out (pilot);
  SortieMemory memories[SORTIE_MAX_MEMORIES];

  if ((arming->pilot != NULL && pilot->card != arming->pilot)
      || (arming->type != NULL && pilot->card->aircraft != arming->type))
    return FALSE;
  if (arming->kind == SORTIE_ARMING_SUGGESTED)
    return TRUE;

  if (arming->kind == SORTIE_ARMING_GIVEN)
    *wanted = arming->load_out;
  else if (sortie_recall_load_outs (sortie_match_get_history (match), pilot->card, memories) > 0)
    *wanted = memories[0].load_out;
  else
    return FALSE;

  return !sortie_load_out_equal (wanted, &present);
}

gboolean
sortie_arm (SortieMatch *match, const SortieArming *arming, SortieEntryKind by)
{
  const SortieCampaign *campaign = sortie_campaign_of (sortie_match_get_game (match));
  const SortiePilot *pilots[SORTIE_MAX_PILOTS];
  SortieLoadOut wanted[SORTIE_MAX_PILOTS] = { 0 };
  Armorer armorer = { match, by };
  gboolean complete = TRUE;
  int n_pilots = 0;

  SORTIE_EACH_FLYING (pilot, campaign)
    if (plan (match, arming, pilot, &wanted[n_pilots]))
      pilots[n_pilots++] = pilot;

  /* All is unloaded first, since one pilot may hold the last of what another needs. */
  for (int i = 0; i < n_pilots; i++)
    for (int n = pilots[i]->flight.n_weapons; n-- > 0;)
      order (&armorer, SORTIE_VERB_UNLOAD, pilots[i], pilots[i]->flight.weapons[n]);

  for (int i = 0; i < n_pilots; i++)
    if (arming->kind == SORTIE_ARMING_SUGGESTED)
      for (gconstpointer weapon; (weapon = suggest_weapon (match, pilots[i])) != NULL;)
        order (&armorer, SORTIE_VERB_LOAD, pilots[i], weapon);
    else
      for (int n = 0; n < wanted[i].n_weapons; n++)
        complete &= order (&armorer, SORTIE_VERB_LOAD, pilots[i], wanted[i].weapons[n]);

  return complete;
}
