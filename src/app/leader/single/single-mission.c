#include "app/leader/single/single-mission.h"

#include <glib/gi18n.h>

#include "app/load-outs.h"
#include "leader/questions.h"
#include "players/players.h"
#include "report/report.h"

/* The Zampolit's cards belong to a campaign's days. */
static gboolean
belongs (const SortieCard *card, gconstpointer user_data)
{
  return card->term.kind != &sortie_sheets && card->term.kind != &sortie_zampolit_cards;
}

/* A copy that may be changed, and takes the place of @card in @content. */
static gpointer
copy_card (SortieContent *content, gconstpointer card)
{
  const SortieTerm *term = card;

  return memcpy (sortie_content_add (content, term->kind, term->id), card,
                 term->kind->layout->size);
}

/* A target from elsewhere takes the place of the theater's first. */
static void
keep_target (SortieSheet *sheet, const SortieSingleMission *mission)
{
  const SortieZone *zone = &mission->theater->zones[0];
  const SortiePlace *place = sortie_sheet_find_place (mission->theater, mission->target, &zone);

  sheet->zones[0] = *zone;
  sheet->zones[0].places[0] = place != NULL ? *place : zone->places[0];
  sheet->zones[0].places[0].target = mission->target;
  sheet->zones[0].n_places = 1;
  sheet->zones[0].n_barred = 0;
  sheet->n_zones = 1;
}

static void
add_weapons (SortieSheet *sheet, const SortieContent *content, const SortieAircraftCard *aircraft)
{
  SortieCardList weapons = sortie_content_list (content, &sortie_weapon_cards);

  for (int i = 0; i < weapons.n_cards && sheet->n_weapons < SORTIE_MAX_SHEET_WEAPONS; i++)
    {
      const SortieWeaponCard *weapon = weapons.cards[i];

      if (sortie_aircraft_carries (aircraft, weapon) && weapon->type != SORTIE_WEAPON_TYPE_NUCLEAR
          && !sortie_cards_contain (sheet->weapons, sheet->n_weapons, weapon))
        sheet->weapons[sheet->n_weapons++] = weapon;
    }
}

/* An aircraft of another year or service is brought into the theater, with its weapons. */
static void
admit (SortieSheet *sheet,
       SortieContent *content,
       const SortieSheet *theater,
       const SortiePilotCard *pilot)
{
  const SortieAircraftCard *aircraft =
      sortie_content_find (content, &sortie_aircraft_cards, pilot->aircraft->card.term.id);

  if (aircraft == pilot->aircraft && !sortie_sheet_allows_aircraft (theater, aircraft))
    {
      SortieAircraftCard *guest = copy_card (content, aircraft);

      guest->first_year = MIN (guest->first_year, sheet->year);
      guest->last_year = MAX (guest->last_year, sheet->year);
      guest->service = sheet->service;
      add_weapons (sheet, content, guest);
      aircraft = guest;
    }

  if (aircraft != pilot->aircraft)
    ((SortiePilotCard *)copy_card (content, pilot))->aircraft = aircraft;
  if (!sortie_cards_contain (sheet->aircraft, sheet->n_aircraft, aircraft))
    sheet->aircraft[sheet->n_aircraft++] = aircraft;
}

/* The squadron is the flight. Its aircraft cost nothing, so the theater's SO go to weapons. */
static void
fit_squadron (SortieSheet *sheet, SortieContent *content, const SortieSingleMission *mission)
{
  SortieDuration *duration = &sheet->durations[0];
  const SortieSheet *theater = mission->theater;
  int price = 0;

  sheet->n_aircraft = 0;
  for (int i = 0; i < theater->n_aircraft; i++)
    if (theater->aircraft[i]->role == SORTIE_ROLE_GCI
        && sheet->n_aircraft < SORTIE_MAX_SHEET_TYPES - SORTIE_MAX_SINGLE_FLIGHT)
      sheet->aircraft[sheet->n_aircraft++] = theater->aircraft[i];

  memset (duration->mix, 0, sizeof duration->mix);
  duration->n_mix = SORTIE_N_RANKS;

  for (const SortieFlyer *flyer = mission->flight; flyer < mission->flight + mission->n_flight;
       flyer++)
    {
      admit (sheet, content, theater, flyer->pilot);
      duration->mix[flyer->rank]++;
      price += flyer->pilot->aircraft->price[duration->length];
    }

  duration->so += MAX (price, 0);
}

/* To destroy the target is Good. */
static void
fit_duration (SortieSheet *sheet, const SortieTargetCard *target)
{
  SortieDuration *duration = &sheet->durations[0];
  int good = MAX (target->vp, 1);

  sheet->n_durations = 1;
  duration->days = 1;
  duration->reinforcements = 0;
  duration->thresholds[SORTIE_GRADE_GREAT] = good + 1;
  duration->thresholds[SORTIE_GRADE_GOOD] = good;
  duration->thresholds[SORTIE_GRADE_ADEQUATE] = good - 1;
  duration->thresholds[SORTIE_GRADE_POOR] = good - 2;
}

/* Without a flight, the squadron is the theater's usual one. */
static SortieGame *
new_game (const SortieSingleMission *mission)
{
  g_autoptr (SortieContent) content = sortie_content_new_subset (mission->content, belongs, NULL);
  SortieSheet *sheet = copy_card (content, mission->theater);
  /* Translators: the title of a mission that is flown outside a campaign. %s is its target. */
  g_autofree char *name = g_strdup_printf (_ ("Single Mission: %s"),
                                           sortie_report_name (sortie_ref_card (mission->target)));

  sheet->card.term.name = sortie_content_keep_text (content, name);
  keep_target (sheet, mission);
  fit_duration (sheet, mission->target);
  if (mission->n_flight > 0)
    fit_squadron (sheet, content, mission);

  return sortie_game_new (mission->rules, content, &sheet->card, (int)sheet->durations[0].length,
                          0);
}

static void
keep_first_fault (const SortieCard *card,
                  SortieSpan member,
                  const char *message,
                  gpointer user_data)
{
  char **fault = user_data;

  if (*fault == NULL)
    *fault = g_strdup (message);
}

char *
sortie_single_mission_find_fault (const SortieSingleMission *mission)
{
  gboolean can_attack = mission->n_flight == 0;
  char *fault = NULL;

  for (int i = 0; i < mission->n_flight; i++)
    {
      const SortiePilotCard *pilot = mission->flight[i].pilot;

      can_attack |= pilot->aircraft->role == SORTIE_ROLE_TACTICAL;

      for (int j = 0; j < i; j++)
        if (mission->flight[j].pilot == pilot)
          return g_strdup_printf (_ ("%s is in the flight twice."),
                                  sortie_report_name (sortie_ref_card (pilot)));
    }

  if (!can_attack)
    return g_strdup (_ ("Support aircraft cannot fly a mission alone."));

  g_autoptr (SortieGame) game = new_game (mission);

  mission->rules->check_content (game->content, keep_first_fault, &fault);

  return fault;
}

/* The pilot may be a copy, so he is known by his id. */
static const SortieAction *
find_for_flyer (const SortieQuestion *question, SortieVerb verb, const SortieFlyer *flyer)
{
  for (int i = 0; i < question->n_actions; i++)
    {
      const SortieAction *action = sortie_question_get_action (question, i);

      if (action->verb == (int)verb
          && g_str_equal (action->subject.term->id, flyer->pilot->card.term.id)
          && (verb != SORTIE_VERB_RECRUIT
              || sortie_ref_get_value (action->object) == (int)flyer->rank))
        return action;
    }

  return NULL;
}

static void
answer_for_flight (SortieMatch *match, const SortieSingleMission *mission, SortieVerb verb)
{
  for (int i = 0; i < mission->n_flight && sortie_match_get_question (match) != NULL; i++)
    {
      const SortieAction *action =
          find_for_flyer (sortie_match_get_question (match), verb, &mission->flight[i]);

      if (action != NULL)
        sortie_match_choose (match, action, SORTIE_ENTRY_ORDER);
    }
}

static const SortieAction *
find_way_to_flight (const SortieGame *game, const SortieQuestion *question)
{
  const SortieAction *fly = sortie_question_find_verb (question, SORTIE_VERB_FLY);

  if (question->kind == SORTIE_QUESTION_TARGET)
    return fly != NULL ? fly : sortie_question_find_verb (question, SORTIE_VERB_DRAW);
  if (question->kind == SORTIE_QUESTION_OUTFIT)
    return sortie_question_find_verb (question, SORTIE_VERB_DONE);

  return sortie_autopilot (game, question, NULL);
}

SortieMatch *
sortie_single_mission_start (const SortieSingleMission *mission, guint64 seed)
{
  g_autoptr (SortieGame) game = new_game (mission);
  SortieMatch *match = sortie_match_new (game, seed, FALSE);
  const SortieQuestion *question;

  answer_for_flight (match, mission, SORTIE_VERB_RECRUIT);

  while ((question = sortie_match_get_question (match)) != NULL
         && question->kind != SORTIE_QUESTION_FLIGHT)
    sortie_match_choose (match, find_way_to_flight (sortie_match_get_game (match), question),
                         SORTIE_ENTRY_ORDER);

  if (question != NULL && mission->n_flight > 0)
    {
      answer_for_flight (match, mission, SORTIE_VERB_ASSIGN);

      /* The ground control crew is no part of the choice, and serves if it can. */
      SORTIE_EACH_PILOT (pilot, sortie_campaign_of (sortie_match_get_game (match)))
        {
          const SortieAction *serve =
              find_for_flyer (question, SORTIE_VERB_ASSIGN, &(SortieFlyer){ pilot->card });

          if (serve != NULL)
            sortie_match_choose (match, serve, SORTIE_ENTRY_ORDER);
        }

      sortie_arm (match, &(SortieArming){ SORTIE_ARMING_SUGGESTED }, SORTIE_ENTRY_ORDER);
    }

  return match;
}

void
sortie_single_mission_suggest_flight (SortieSingleMission *mission)
{
  mission->n_flight = 0;

  g_autoptr (SortieMatch) match = sortie_single_mission_start (mission, 1);
  const SortieQuestion *question;

  while ((question = sortie_match_get_question (match)) != NULL)
    {
      const SortieAction *action = sortie_autopilot (sortie_match_get_game (match), question, NULL);

      if (action->verb == SORTIE_VERB_DONE)
        break;

      sortie_match_choose (match, action, SORTIE_ENTRY_ORDER);
    }

  SORTIE_EACH_FLYING (pilot, sortie_campaign_of (sortie_match_get_game (match)))
    if (mission->n_flight < SORTIE_MAX_SINGLE_FLIGHT)
      mission->flight[mission->n_flight++] = (SortieFlyer){ pilot->card, pilot->rank };
}
