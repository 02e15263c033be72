#include "players/fulcrum/almanac.h"

#include "core/derived.h"
#include "players/fulcrum/worth.h"

/* More missiles than this are seldom fired. */
#define USEFUL_MISSILES 5

/* For picking weapons before the mission and its pilots are known. */
#define USUAL_DANGER 0.5F
#define USUAL_MODIFIER 1
#define USUAL_WORTH_OF_SO 0.1F

/* How often a site gets to fire at a flight that picks its way and altitude. */
static double
guess_site_attacks (const SortieSiteCard *site, gboolean in_center)
{
  static const double from_center[] = { 0.8, 1.7, 2.6, 3 };
  static const double from_approach[] = { 0.05, 0.5, 1.1, 1.7 };
  int range = MIN (site->range, SORTIE_WAY_IN);
  gboolean at_any_altitude = sortie_flags_have (site->altitudes, SORTIE_ALTITUDE_HIGH)
                             && sortie_flags_have (site->altitudes, SORTIE_ALTITUDE_LOW);

  return (in_center ? from_center : from_approach)[range] * (at_any_altitude ? 1 : 0.4);
}

SortieHazard
sortie_hazard_of_site (const SortieSiteCard *site, gboolean in_center)
{
  double harm = sortie_fulcrum_threat_of_numbers (site->numbers, site->n_numbers)
                * guess_site_attacks (site, in_center);
  double by_radar = sortie_flags_have (site->threat.traits, SORTIE_ENEMY_TRAIT_RADAR) ? harm : 0;

  return (SortieHazard){ harm, by_radar, by_radar * by_radar };
}

static void
note_threats (SortieAlmanac *almanac, const SortieSheet *sheet)
{
  int n_counters = 0;

  for (int i = 0; i < sheet->n_threats; i++)
    n_counters += sheet->threats[i]->copies;

  for (int i = 0; i < sheet->n_threats; i++)
    {
      const SortieSiteCard *site = sheet->threats[i]->site;
      const SortieBanditCard *bandit = sheet->threats[i]->bandit;
      double share = (double)sheet->threats[i]->copies / MAX (n_counters, 1);

      if (bandit != NULL)
        {
          almanac->bandit_share += share;
          almanac->bandit_threat +=
              share * sortie_fulcrum_threat_of_numbers (bandit->numbers, bandit->n_numbers);
        }

      if (site != NULL)
        {
          sortie_hazard_add (&almanac->approach_site, sortie_hazard_of_site (site, FALSE), share);
          sortie_hazard_add (&almanac->center_site, sortie_hazard_of_site (site, TRUE), share);
        }
    }
}

SortieHazard
sortie_almanac_foresee_sites (const SortieAlmanac *almanac, const SortieTargetCard *target)
{
  int objectives = target->objective == SORTIE_OBJECTIVE_SITES ? target->n_objectives : 0;
  SortieHazard hazard = { 0 };

  sortie_hazard_add (&hazard, almanac->approach_site, 4 * target->sites.approach);
  sortie_hazard_add (&hazard, almanac->center_site, target->sites.center + 2 * objectives);

  return hazard;
}

static void
note_payment (SortieAlmanac *almanac, const SortieCampaign *campaign, const SortieEffects *effects)
{
  almanac->worst_payment = MAX (almanac->worst_payment, sortie_sum_so_lost (campaign, effects));
}

static void
note_zampolit (SortieAlmanac *almanac, const SortieCampaign *campaign)
{
  SortieCardList cards = sortie_content_list (campaign->game->content, &sortie_zampolit_cards);

  almanac->n_zampolit_cards = cards.n_cards;

  for (int i = 0; i < cards.n_cards; i++)
    {
      const SortieZampolitCard *card = cards.cards[i];
      int lost = card->optional ? 0 : sortie_fulcrum_price_zampolit (campaign, card);

      almanac->worst_zampolit = MAX (almanac->worst_zampolit, lost);
      almanac->total_zampolit += lost;
      note_payment (almanac, campaign, &card->reward);
      note_payment (almanac, campaign, &card->penalty);
    }
}

static void
note_type (SortieTypeNotes *type, const SortieSheet *sheet, const SortieAircraftCard *aircraft)
{
  type->decoy = sortie_fulcrum_guess_decoy (aircraft, NULL);

  for (int i = 0; i < sheet->n_weapons; i++)
    {
      const SortieWeaponCard *weapon = sheet->weapons[i];

      if (!sortie_aircraft_carries (aircraft, weapon))
        continue;

      double count = (double)aircraft->weight / MAX (weapon->weight, 1);
      double yield = sortie_mean_hits (weapon, 1) * (0.6 + 0.2 * MIN (weapon->range, 3))
                     * (sortie_sheet_price_weapon (sheet, weapon) > 0 ? 0.8 : 1);

      type->weapons |= G_GUINT64_CONSTANT (1) << i;

      if (weapon->type == SORTIE_WEAPON_TYPE_AIR)
        type->kills = MAX (type->kills, MIN (count, USEFUL_MISSILES) * yield);
      else if (weapon->type == SORTIE_WEAPON_TYPE_GROUND
               && !sortie_weapon_has_trait (weapon, SORTIE_WEAPON_TRAIT_NAVAL))
        type->hits = MAX (type->hits, count * yield);
    }
}

/* The weapon of @type that does most for @use with one weight point, or -1. */
static int
pick_weapon (const SortieAlmanac *almanac,
             const SortieTargetNotes *target,
             const SortieTypeNotes *type,
             int room,
             SortieUse use,
             gboolean free)
{
  float best_merit = 0;
  int best = -1;

  SORTIE_EACH_FLAG (i, type->weapons)
    {
      const SortieWeaponNotes *weapon = &almanac->weapons[i];
      float punch = sortie_target_notes_get_punch (target, i, USUAL_MODIFIER)[use];

      if (use == SORTIE_USE_WORK)
        punch *= sortie_guess_delivery (weapon->reach, USUAL_DANGER);

      float merit = (punch - USUAL_WORTH_OF_SO * (float)weapon->price) * weapon->share;

      if (merit > best_merit && weapon->card->weight <= room && (!free || weapon->price == 0)
          && weapon->type != SORTIE_WEAPON_TYPE_NUCLEAR)
        {
          best_merit = merit;
          best = i;
        }
    }

  return best;
}

/* Whether weapon @a can always be had, and would always be preferred to @b. */
static gboolean
outclasses (const SortieAlmanac *almanac, const SortieTargetNotes *target, int a, int b)
{
  const SortieWeaponNotes *first = &almanac->weapons[a];
  const SortieWeaponNotes *second = &almanac->weapons[b];
  gboolean better = a < b || second->price > 0;

  if (first->price > 0 || first->card->supply > 0 || first->type != second->type
      || first->card->weight != second->card->weight || first->reach < second->reach)
    return FALSE;

  for (int step = 0; step < SORTIE_N_SKILL_STEPS; step++)
    for (SortieUse use = 0; use < SORTIE_N_USES; use++)
      {
        if (target->punches[a][step][use] < target->punches[b][step][use])
          return FALSE;

        better |= target->punches[a][step][use] > target->punches[b][step][use];
      }

  return better;
}

static void
note_choices (const SortieAlmanac *almanac, SortieTargetNotes *target)
{
  const SortieSheet *sheet = almanac->sheet;

  for (int weapon = 0; weapon < sheet->n_weapons; weapon++)
    {
      SortiePunch best = target->punches[weapon][SORTIE_N_SKILL_STEPS - 1];
      guint64 betters = 0;

      if (best[0] + best[1] + best[2] + best[3] == 0)
        continue;

      for (int other = 0; other < sheet->n_weapons; other++)
        betters |= (guint64)outclasses (almanac, target, other, weapon) << other;

      for (int i = 0; i < sheet->n_aircraft; i++)
        if ((almanac->types[i].weapons & betters) == 0)
          target->choices[i] |= almanac->types[i].weapons & G_GUINT64_CONSTANT (1) << weapon;
    }
}

static void
note_target (SortieAlmanac *almanac,
             SortieTargetNotes *target,
             const SortieSheet *sheet,
             const SortieTargetCard *card)
{
  target->card = card;
  target->zone = sortie_sheet_get_zone (sheet, card);
  target->stress = sortie_sheet_get_stress (sheet, card);

  for (int i = 0; i < sheet->n_weapons; i++)
    for (int step = 0; step < SORTIE_N_SKILL_STEPS; step++)
      target->punches[i][step] =
          sortie_punch_of_weapon (card, sheet->weapons[i], SORTIE_LEAST_SKILL + step);

  note_choices (almanac, target);

  for (int i = 0; i < sheet->n_aircraft; i++)
    for (SortieUse use = 0; use < SORTIE_N_USES; use++)
      {
        int room = sheet->aircraft[i]->weight - target->zone->weight;
        int free = pick_weapon (almanac, target, &almanac->types[i], room, use, TRUE);
        int best = pick_weapon (almanac, target, &almanac->types[i], room, use, FALSE);

        target->picks[i][use] = (SortiePicks){ (gint8)free, (gint8)(best != free ? best : -1) };
      }
}

static gpointer
compile (gconstpointer user_data)
{
  static int n_editions;
  const SortieCampaign *campaign = user_data;
  const SortieSheet *sheet = sortie_campaign_get_sheet (campaign);
  SortieCardList targets = sortie_content_list (campaign->game->content, &sortie_target_cards);
  SortieAlmanac *almanac = g_malloc0 (sizeof *almanac + targets.n_cards * sizeof *almanac->targets);

  almanac->edition = g_atomic_int_add (&n_editions, 1) + 1;
  almanac->sheet = sheet;
  almanac->target_cards = targets;
  note_threats (almanac, sheet);
  note_zampolit (almanac, campaign);

  for (int i = 0; i < sheet->n_weapons; i++)
    {
      const SortieWeaponCard *card = sheet->weapons[i];

      almanac->weapons[i] = (SortieWeaponNotes){ card, card->type, MIN (card->range, SORTIE_WAY_IN),
                                                 sortie_sheet_price_weapon (sheet, card),
                                                 1 / (float)MAX (card->weight, 1) };
    }

  for (int i = 0; i < sheet->n_aircraft; i++)
    note_type (&almanac->types[i], sheet, sheet->aircraft[i]);

  for (int i = 0; i < targets.n_cards; i++)
    {
      const SortieTargetCard *card = targets.cards[i];

      note_target (almanac, &almanac->targets[i], sheet, card);
      almanac->site_harm += sortie_almanac_foresee_sites (almanac, card).harm / targets.n_cards;
      note_payment (almanac, campaign, &card->reward);
      note_payment (almanac, campaign, &card->penalty);
      note_payment (almanac, campaign, &card->improvement);
      note_payment (almanac, campaign, &card->overkill);
    }

  for (SortieTrack track = 0; track < SORTIE_N_TRACKS; track++)
    for (int i = 0; i < sheet->tracks[track].n_spaces; i++)
      note_payment (almanac, campaign, &sheet->tracks[track].spaces[i].effects);

  return almanac;
}

const SortieAlmanac *
sortie_almanac_of (const SortieCampaign *campaign)
{
  return sortie_content_derive (campaign->game->content, compile,
                                sortie_campaign_get_duration (campaign), campaign);
}
