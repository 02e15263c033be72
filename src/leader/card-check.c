#include "leader/card-check.h"

#include <glib/gi18n.h>

#include "leader/effect-parts.h"

void
sortie_checker_require_rising (const SortieChecker *checker, gboolean rises)
{
  sortie_checker_require (checker, rises,
                          _ ("The rows of a chart must run from the lowest roll to the highest."));
}

gboolean
sortie_numbers_rise (const int *numbers, int n_numbers)
{
  int highest = SORTIE_DASH;

  for (int i = 0; i < n_numbers; i++)
    {
      if (numbers[i] != SORTIE_DASH && numbers[i] < highest)
        return FALSE;

      highest = MAX (highest, numbers[i]);
    }

  return TRUE;
}

static void
check_numbers (const SortieChecker *checker, const int *numbers, int n_numbers)
{
  sortie_checker_require (checker, sortie_numbers_rise (numbers, n_numbers),
                          _ ("The attack numbers must run from the lowest to the highest."));
}

static void
check_effects (const SortieChecker *checker, const SortieEffects *effects, SortieEffectList list)
{
  for (const SortieEffect *effect = effects->effects;
       effect < effects->effects + effects->n_effects; effect++)
    {
      const char *id = sortie_effect_kinds.terms[effect->kind].id;

      sortie_checker_require (
          SORTIE_AT (checker, effect->kind),
          sortie_effect_fits_list (effect->kind, list, checker->card->term.kind),
          /* Translators: %1$s is an effect's id, %2$s the name of an XML element. */
          _ ("The effect “%1$s” cannot stand in “%2$s”."), id, sortie_effect_lists.terms[list].id);

      sortie_checker_require (
          SORTIE_AT (checker, effect->by_length),
          !effect->by_length || effect->kind == SORTIE_EFFECT_SO,
          /* Translators: “so” is an effect's id, and “by-length” the name of an XML attribute. */
          _ ("Only the effect “so” can be “by-length”."));

      sortie_checker_require (
          SORTIE_AT (checker, effect->opponent),
          !effect->opponent
              || (list >= SORTIE_LIST_DUEL_REWARD
                  && (effect->kind == SORTIE_EFFECT_SO || effect->kind == SORTIE_EFFECT_VP
                      || !sortie_effect_is_deed (effect->kind))),
          /* Translators: %s is an effect's id. */
          _ ("The effect “%s” cannot befall the opponent here."), id);

      if (sortie_effect_is_attack (effect->kind))
        sortie_checker_require (
            SORTIE_AT (checker, effect->site),
            effect->site != NULL && effect->site->special == SORTIE_SPECIAL_NONE,
            /* Translators: %s is an effect's id. “site” is the name of an XML attribute. */
            _ ("The effect “%s” needs a “site” with attack numbers."), id);
    }
}

static void
check_site (const SortieChecker *checker, const SortieSiteCard *site)
{
  check_numbers (SORTIE_AT (checker, site->numbers), site->numbers, site->n_numbers);
  sortie_checker_require (SORTIE_AT (checker, site->numbers),
                          site->special != SORTIE_SPECIAL_NONE
                              || (site->n_numbers == 3 && site->altitudes != 0),
                          _ ("A site needs three attack numbers and at least one altitude."));
}

static void
check_rank (const SortieChecker *checker, SortieRank rank)
{
  sortie_checker_require (checker, rank < SORTIE_N_RANKS,
                          _ ("This rank must be one from Newbie to Legendary."));
}

static void
check_bandit (const SortieChecker *checker, const SortieBanditCard *bandit)
{
  check_rank (SORTIE_AT (checker, bandit->rank), bandit->rank);
  check_numbers (SORTIE_AT (checker, bandit->numbers), bandit->numbers, bandit->n_numbers);
  sortie_checker_require (SORTIE_AT (checker, bandit->numbers),
                          bandit->n_numbers == 0 || bandit->n_numbers == 3,
                          _ ("A bandit needs three attack numbers, or none if it is unarmed."));
}

static void
check_bomber (const SortieChecker *checker, const SortieBomberCard *bomber)
{
  check_numbers (SORTIE_AT (checker, bomber->numbers), bomber->numbers, bomber->n_numbers);
}

static void
check_weapon (const SortieChecker *checker, const SortieWeaponCard *weapon)
{
  check_numbers (SORTIE_AT (checker, weapon->numbers), weapon->numbers, weapon->n_numbers);
  sortie_checker_require (
      SORTIE_AT (checker, weapon->numbers),
      weapon->type == SORTIE_WEAPON_TYPE_TANK
          || (sortie_weapon_get_max_hits (weapon) > 0
              && (weapon->altitudes != 0 || weapon->type == SORTIE_WEAPON_TYPE_POD)),
      _ ("A weapon needs an attack number and at least one altitude."));
  sortie_checker_require (SORTIE_AT (checker, weapon->min_range),
                          weapon->min_range <= weapon->range,
                          _ ("The minimum range is greater than the range."));
}

static void
check_once_each (const SortieChecker *checker, gconstpointer list, int n_cards)
{
  const SortieCard *const *cards = list;

  for (int i = 0; i < n_cards; i++)
    sortie_checker_require (SORTIE_AT (checker, cards[i]),
                            !sortie_cards_contain (cards, i, cards[i]),
                            /* Translators: %s is a card's id. */
                            _ ("“%s” is listed twice."), cards[i]->term.id);
}

static void
check_asset_level (const SortieChecker *checker,
                   const SortieAssetCard *asset,
                   const SortieAssetLevel *level)
{
  check_numbers (SORTIE_AT (checker, level->numbers), level->numbers, level->n_numbers);
  check_effects (checker, &level->rule, SORTIE_LIST_RULE);
  sortie_checker_require (
      SORTIE_AT (checker, level->attacks),
      level->attacks == 0 || (level->n_numbers > 0 && asset->aims != 0),
      _ ("An asset that attacks needs attack numbers, and something to aim at."));
}

static void
check_aircraft (const SortieChecker *checker, const SortieAircraftCard *aircraft)
{
  sortie_checker_require (SORTIE_AT (checker, aircraft->first_year),
                          aircraft->first_year <= aircraft->last_year,
                          _ ("The first year of service is after the last."));
  sortie_checker_require (SORTIE_AT (checker, aircraft->price),
                          aircraft->n_price == 0 || aircraft->n_price == SORTIE_N_LENGTHS,
                          _ ("A price needs three figures: short, medium and long."));

  check_once_each (checker, aircraft->weapons, aircraft->n_weapons);
}

static void
check_pilot (const SortieChecker *checker, const SortiePilotCard *pilot)
{
  gboolean is_ace = sortie_pilot_card_is_ace (pilot);
  gboolean whole = is_ace ? sortie_pilot_card_count_ranks (pilot) == 1
                          : pilot->n_levels == SORTIE_N_RANKS && pilot->training.n_levels != 1;

  sortie_checker_require (
      SORTIE_AT (checker, pilot->levels), whole,
      _ ("A pilot needs six levels, and a trainee two more. An ace has only his own."));
  sortie_checker_require (SORTIE_AT (checker, pilot->ace.price),
                          pilot->ace.n_price == (is_ace ? SORTIE_N_LENGTHS : 0),
                          _ ("An ace needs both his level and a price of three figures."));

  for (int i = 0; whole && i < sortie_pilot_card_count_ranks (pilot); i++)
    {
      SortieRank rank = sortie_pilot_card_get_rank (pilot, i);
      const SortieLevel *level = sortie_pilot_card_get_level (pilot, rank);

      sortie_checker_require (SORTIE_AT (checker, level->shaken.max_stress),
                              level->okay.max_stress <= level->shaken.max_stress,
                              _ ("At level %d, the Shaken range ends before the Okay range."),
                              i + 1);
      sortie_checker_require (SORTIE_AT (checker, level->xp),
                              level->xp > 0 || sortie_rank_is_top (rank),
                              _ ("Level %d needs the experience for promotion."), i + 1);
    }
}

static void
check_counter (const SortieChecker *checker, const SortieCounterCard *counter)
{
  sortie_checker_require (
      SORTIE_AT (checker, counter->site),
      counter->site == NULL
          || (!counter->indicator && counter->site->special == SORTIE_SPECIAL_NONE),
      _ ("A counter shows either an ordinary site or the special site "
         "indicator."));
  sortie_checker_require (SORTIE_AT (checker, counter->bandit),
                          !counter->naval || counter->bandit == NULL,
                          _ ("A naval counter has no bandit side."));
}

static void
check_target (const SortieChecker *checker, const SortieTargetCard *target)
{
  gboolean has_objective = target->objective != SORTIE_OBJECTIVE_NONE;

  sortie_checker_require (SORTIE_AT (checker, target->hits),
                          (target->hits > 0 || has_objective)
                              && (target->n_objectives > 0) == has_objective,
                          _ ("A target needs hits, or an objective and its number."));
  sortie_checker_require (SORTIE_AT (checker, target->overkill_hits),
                          target->overkill_hits == 0
                              || (target->hits > 0 && target->overkill_hits > target->hits),
                          _ ("Overkill needs more hits than the target itself."));
  sortie_checker_require (
      SORTIE_AT (checker, target->improvement),
      target->improvement.n_effects == 0
          || sortie_target_card_has_trait (target, SORTIE_TARGET_TRAIT_IMPROVEMENT),
      _ ("Only a target with the Improvement trait has effects while it is in play."));
}

static void
check_sheet (const SortieChecker *checker, const SortieSheet *sheet)
{
  for (SortieTrack track = 0; track < SORTIE_N_TRACKS; track++)
    for (int i = 0; i < sheet->tracks[track].n_spaces; i++)
      check_effects (checker, &sheet->tracks[track].spaces[i].effects,
                     sortie_track_get_list (track));

  check_rank (SORTIE_AT (checker, sheet->reinforcement_rank), sheet->reinforcement_rank);
  check_rank (SORTIE_AT (checker, sheet->bonus_rank), sheet->bonus_rank);
  check_once_each (checker, sheet->weapons, sheet->n_weapons);
  check_once_each (checker, sheet->assets, sheet->n_assets);

  for (const SortieDuration *duration = sheet->durations;
       duration < sheet->durations + sheet->n_durations; duration++)
    {
      sortie_checker_require (SORTIE_AT (checker, duration->length),
                              sortie_sheet_find_duration (sheet, duration->length) == duration,
                              _ ("“%s” is listed twice."),
                              sortie_lengths.terms[duration->length].id);

      for (int i = 1; i < duration->n_thresholds; i++)
        sortie_checker_require (SORTIE_AT (checker, duration->thresholds[i]),
                                duration->thresholds[i] < duration->thresholds[i - 1],
                                _ ("The thresholds must fall from Great to Poor."));
    }

  for (int i = 0; i < sheet->n_zones; i++)
    for (const SortiePlace *place = sheet->zones[i].places;
         place < sheet->zones[i].places + sheet->zones[i].n_places; place++)
      sortie_checker_require (SORTIE_AT (checker, place->target),
                              sortie_sheet_find_place (sheet, place->target, NULL) == place,
                              _ ("“%s” is listed twice."), place->target->card.term.id);
}

void
sortie_checker_check_card (const SortieChecker *checker)
{
  gconstpointer card = checker->card;
  const SortieKind *kind = checker->card->term.kind;

  for (int list = 0; list < sortie_effect_lists.n_terms; list++)
    if (sortie_card_get_effects (card, list) != NULL)
      check_effects (checker, sortie_card_get_effects (card, list), list);

  if (kind == &sortie_site_cards)
    check_site (checker, card);
  else if (kind == &sortie_weapon_cards)
    check_weapon (checker, card);
  else if (kind == &sortie_aircraft_cards)
    check_aircraft (checker, card);
  else if (kind == &sortie_pilot_cards)
    check_pilot (checker, card);
  else if (kind == &sortie_bandit_cards)
    check_bandit (checker, card);
  else if (kind == &sortie_asset_cards)
    {
      const SortieAssetCard *asset = card;

      check_asset_level (checker, asset, &asset->average);
      check_asset_level (checker, asset, &asset->veteran);
    }
  else if (kind == &sortie_bomber_cards)
    check_bomber (checker, card);
  else if (kind == &sortie_counter_cards)
    check_counter (checker, card);
  else if (kind == &sortie_target_cards)
    check_target (checker, card);
  else if (kind == &sortie_sheets)
    check_sheet (checker, card);
}
