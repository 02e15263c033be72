#include "fulcrum/content-check.h"

#include <glib/gi18n.h>

#include "fulcrum/charts.h"
#include "fulcrum/fulcrum.h"
#include "leader/content-check.h"
#include "leader/effects.h"

/* With this, the question that chooses one has room for its actions. */
#define MAX_GROUND_CREWS 64

static void
check_charts (const SortieChecker *checker, const SortieFulcrumCharts *charts)
{
  gboolean rises = TRUE;

  for (int i = 2; i < charts->n_placement; i++)
    rises &= charts->placement[i].from > charts->placement[i - 1].from;

  sortie_checker_require_rising (SORTIE_AT (checker, charts->placement), rises);
  sortie_checker_require_rising (SORTIE_AT (checker, charts->common.rescue),
                                 charts->common.rescue_under_fire < charts->common.rescue);
}

/* For effects that last for one mission only. */
static void
check_mission_effects (const SortieChecker *checker, const SortieEffects *effects)
{
  for (int i = 0; effects != NULL && i < effects->n_effects; i++)
    sortie_checker_require (SORTIE_AT (checker, effects->effects[i].kind),
                            effects->effects[i].kind != SORTIE_EFFECT_COOL,
                            /* Translators: “cool” and “mission-stress” are ids of effects. */
                            _ ("Cool counts after the missions, so “cool” would do nothing here. "
                               "Use “mission-stress”."));
}

static void
check_asset_rule (const SortieChecker *checker, const SortieEffects *rule)
{
  check_mission_effects (checker, rule);

  for (int i = 0; i < rule->n_effects; i++)
    {
      SortieEffectKind kind = rule->effects[i].kind;

      /* These are read before an asset is hired, or after it has left. */
      sortie_checker_require (
          SORTIE_AT (checker, rule->effects[i].kind),
          kind != SORTIE_EFFECT_AIRCRAFT_LIMIT && kind != SORTIE_EFFECT_CENTER_SITES
              && kind != SORTIE_EFFECT_TARGET_DRAWS,
          /* Translators: %s is an effect's id. */
          _ ("An asset cannot have the effect “%s”."), sortie_effect_kinds.terms[kind].id);
    }
}

static void
check_ground_crews (const SortieChecker *checker, const SortieContent *used)
{
  SortieCardList pilots = sortie_content_list (used, &sortie_pilot_cards);
  int n_crews = 0;

  for (int i = 0; i < pilots.n_cards; i++)
    n_crews += ((const SortiePilotCard *)pilots.cards[i])->aircraft->role == SORTIE_ROLE_GCI;

  sortie_checker_require (
      checker, n_crews >= 1 && n_crews <= MAX_GROUND_CREWS,
      _ ("A campaign needs from 1 to %d ground control crews that serve in its year."),
      MAX_GROUND_CREWS);
}

static void
check_tracks (const SortieChecker *checker, const SortieSheet *sheet)
{
  const SortieTrackChart *loyalty = &sheet->tracks[SORTIE_TRACK_LOYALTY];
  const SortieTrackChart *ops = &sheet->tracks[SORTIE_TRACK_OPS];
  int n_starts = 0;

  for (int i = 0; i < loyalty->n_spaces; i++)
    {
      n_starts += loyalty->spaces[i].start;
      sortie_checker_require (SORTIE_AT (checker, loyalty->spaces[i].last_turn),
                              i == 0 || !loyalty->spaces[i].last_turn,
                              _ ("Only the first Loyalty space can be Last Turn."));
    }

  sortie_checker_require (SORTIE_AT (checker, loyalty->spaces), n_starts == 1,
                          _ ("Exactly one Loyalty space must be the start."));

  for (int i = 0; i < ops->n_spaces; i++)
    sortie_checker_require (SORTIE_AT (checker, ops->spaces[i].lost),
                            !ops->spaces[i].lost || (i > 0 && i == ops->n_spaces - 1),
                            _ ("Only the last of several Ops spaces can lose the campaign."));
}

static void
check_orders (const SortieChecker *checker, const SortieTrackChart *ops)
{
  for (int i = 0; i < ops->n_spaces && !ops->spaces[i].lost; i++)
    {
      const SortieSpace *space = &ops->spaces[i];

      sortie_checker_require (
          SORTIE_AT (checker, space->identify), space->identify > 0 && space->escort > 0,
          _ ("Ops space %d needs the numbers to identify and to escort."), i + 1);
      sortie_checker_require (SORTIE_AT (checker, space->task),
                              space->alert != SORTIE_ALERT_RED || space->task == SORTIE_TASK_ATTACK,
                              _ ("Ops space %d is Condition Red, so its order must be to attack."),
                              i + 1);
    }
}

static void
check_targets (const SortieChecker *checker, const SortieSheet *sheet)
{
  int n_targets = 0;

  for (const SortieZone *zone = sheet->zones; zone < sheet->zones + sheet->n_zones; zone++)
    for (int i = 0; i < zone->n_places; i++, n_targets++)
      {
        const SortieTargetCard *target = zone->places[i].target;
        gboolean is_aircraft = target->hits == 0 && target->objective == SORTIE_OBJECTIVE_BANDITS
                               && target->n_bandit_types > 0;

        sortie_checker_require (
            SORTIE_AT (checker, zone->places[i].target), !sheet->interceptor || is_aircraft,
            /* Translators: %s is a target's id. */
            _ ("To be intercepted, “%s” needs named bandits as its objective, and no hits."),
            target->card.term.id);
      }

  sortie_checker_require_count (checker, &sortie_target_cards, n_targets, 1, SORTIE_MAX_SCARS);
}

static void
check_weapons (const SortieChecker *checker, const SortieSheet *sheet)
{
  for (int i = 0; i < sheet->n_special_weapons; i++)
    sortie_checker_require (
        SORTIE_AT (checker, sheet->special_weapons[i]),
        sortie_cards_contain (sheet->weapons, sheet->n_weapons, sheet->special_weapons[i]),
        /* Translators: %s is a weapon's id. */
        _ ("The special weapon “%s” is not among the campaign’s weapons."),
        sheet->special_weapons[i]->card.term.id);

  for (int i = 0; i < sheet->n_weapons; i++)
    sortie_checker_require (
        SORTIE_AT (checker, sheet->weapons[i]),
        !sheet->interceptor || sheet->weapons[i]->type != SORTIE_WEAPON_TYPE_NUCLEAR,
        /* Translators: %s is a weapon's id. */
        _ ("Interceptors cannot carry the nuclear weapon “%s”."), sheet->weapons[i]->card.term.id);
}

static void
check_campaign (const SortieChecker *checker, const SortieSheet *sheet, const SortieContent *used)
{
  SortieCardList angles = sortie_content_list (used, &sortie_angle_cards);
  int n_angles = 0;

  for (int i = 0; i < angles.n_cards; i++)
    n_angles += ((const SortieAngleCard *)angles.cards[i])->copies;

  sortie_checker_require_count (checker, &sortie_angle_cards, n_angles,
                                !sheet->interceptor && !sheet->open_ground, SORTIE_BAG_CAPACITY);
  sortie_checker_require_count (checker, &sortie_bogey_cards,
                                sortie_content_list (used, &sortie_bogey_cards).n_cards,
                                sheet->interceptor, 1);
  sortie_checker_require_count (checker, &sortie_zampolit_cards,
                                sortie_content_list (used, &sortie_zampolit_cards).n_cards, 0,
                                SORTIE_BAG_CAPACITY);
  check_ground_crews (SORTIE_AT (checker, sheet->aircraft), used);
  check_tracks (checker, sheet);
  check_targets (checker, sheet);
  check_weapons (checker, sheet);

  if (sheet->interceptor)
    check_orders (checker, &sheet->tracks[SORTIE_TRACK_OPS]);
}

static void
check_card (const SortieChecker *checker, const SortieContent *used)
{
  SortieRef card = sortie_ref_card (checker->card);
  const SortieAircraftCard *aircraft = sortie_ref_get_card (card, &sortie_aircraft_cards);
  const SortieAssetCard *asset = sortie_ref_get_card (card, &sortie_asset_cards);

  for (SortieEffectList list = SORTIE_LIST_TARGET_BOUND; list <= SORTIE_LIST_HOME_BOUND; list++)
    check_mission_effects (checker, sortie_card_get_effects (checker->card, list));

  check_mission_effects (checker, sortie_card_get_effects (checker->card, SORTIE_LIST_PRIMARY));

  if (sortie_ref_is (card, &sortie_target_cards))
    check_mission_effects (checker, sortie_card_get_effects (checker->card, SORTIE_LIST_RULE));
  else if (sortie_ref_is (card, &sortie_fulcrum_chart_cards))
    check_charts (checker, (const SortieFulcrumCharts *)checker->card);
  else if (sortie_ref_is (card, &sortie_sheets))
    check_campaign (checker, (const SortieSheet *)checker->card, used);
  else if (aircraft != NULL)
    sortie_checker_require (SORTIE_AT (checker, aircraft->price),
                            aircraft->role != SORTIE_ROLE_GCI || aircraft->n_price == 0,
                            _ ("A ground control crew has no price."));
  else if (asset != NULL)
    {
      check_asset_rule (checker, &asset->average.rule);
      check_asset_rule (checker, &asset->veteran.rule);
    }
}

void
sortie_fulcrum_check_content (SortieContent *content, SortieFaultFunc func, gpointer user_data)
{
  sortie_leader_check_content (&sortie_fulcrum_leader, content, (SortieChecker){ func, user_data },
                               check_card);
}
