/* The victory points in hand, and an estimate of those to come: so many a day, more or less by the
 * state of the squadron, the tracks and the stores. */
#include "players/appraisal.h"

#include "fulcrum/charts.h"
#include "leader/duel.h"
#include "mustangs/mustangs.h"
#include "mustangs/victory.h"
#include "players/fulcrum/worth.h"
#include "players/zero/worth.h"
#include "zero/experience.h"

/* Even on the last day, nobody is thrown away. */
#define LIFE 0.2

/* On top of the days that it forfeits. */
#define DEFEAT 10

/* Of a day's pace: the share that is lost with a pilot. */
#define PILOT 0.11
#define USUAL_SQUADRON 10

/* In days. Further on, replacements and promotions have evened things out. */
#define FORESIGHT 5

/* Of a good campaign, in victory points a day. */
static double
get_pace (const SortieCampaign *campaign)
{
  const SortieDuration *duration = sortie_campaign_get_duration (campaign);

  return MAX (duration->thresholds[SORTIE_GRADE_GOOD], 1) / (double)duration->days;
}

/* What stress and damage will cost before they have passed, in days' pace. */
static double
weigh_wear (const SortiePilot *pilot, int days)
{
  const SortieLevel *level = sortie_pilot_get_level (pilot);
  double wear = 0.008 * MIN (days, 2) * pilot->stress
                + (pilot->stress > level->okay.max_stress ? 0.08 : 0)
                + (pilot->stress > level->shaken.max_stress ? 0.03 : 0);

  if (pilot->campaign->game->rules->mark != SORTIE_FULCRUM_MARK)
    wear += 0.07 * sortie_cost_of_disrepair (pilot)
            + (pilot->standing == SORTIE_STANDING_UNPREPARED ? 0.06 : 0);

  return days > 0 ? wear : 0;
}

/* What he adds to each day, beside an average pilot, in days' pace. */
static double
weigh_skill (const SortiePilot *pilot)
{
  double progress = (double)pilot->xp / MAX (sortie_pilot_get_level (pilot)->xp, 1);
  double height = sortie_rank_get_height (pilot->rank) - SORTIE_RANK_AVERAGE
                  + (sortie_rank_is_top (pilot->rank) ? 0 : 0.5 * MIN (progress, 1));

  return 0.035 * (height + 0.5 * pilot->n_skills + pilot->air_bonus + pilot->ground_bonus);
}

/* In days' pace, beside a full squadron of average pilots. */
static double
weigh_squadron (const SortieCampaign *campaign, int days)
{
  double daily = 0.004 * campaign->squadron->n_crews - PILOT * USUAL_SQUADRON;
  double wear = 0;

  SORTIE_EACH_PILOT (pilot, campaign)
    if (sortie_pilot_is_alive (pilot))
      {
        daily += PILOT + weigh_skill (pilot);
        wear += weigh_wear (pilot, days);
      }

  return MIN (days, FORESIGHT) * daily - wear;
}

static double
weigh_zero (const SortieCampaign *campaign, int days)
{
  double worth = sortie_zero_count_living_aces (campaign);

  if (days == 0)
    return worth;

  SORTIE_EACH_PILOT (pilot, campaign)
    if (sortie_pilot_is_alive (pilot))
      worth +=
          MIN (days, 2.5)
          * (0.055 * MIN (pilot->victories, SORTIE_ACE_VICTORIES - 1) - 0.28 * pilot->spirit_spent);

  for (SortieTrack track = 0; track < SORTIE_N_TRACKS; track++)
    worth += (track == SORTIE_TRACK_RECON ? 0.2 : 0.09) * MIN (days, 4)
             * (campaign->tracks[track] + campaign->gains[track]);

  SORTIE_EACH_TARGET (target, campaign)
    if (sortie_target_card_has_trait (target->card, SORTIE_TARGET_TRAIT_IMPROVEMENT))
      worth -= 0.15 * MIN (days, 4);

  return worth + 0.3 * campaign->sake + 0.15 * MIN (days, 4) * MIN (campaign->reinforcements, days);
}

/* What the night will charge for a missing pilot. */
static double
weigh_write_off (const SortieCampaign *campaign)
{
  const SortieFulcrumCharts *charts = sortie_fulcrum_get_charts (campaign);
  SortieLosses losses = sortie_campaign_get_sheet (campaign)->losses;

  if (losses != SORTIE_LOSSES_MODERATE)
    return losses == SORTIE_LOSSES_SEVERE
               ? charts->severe_loss[sortie_campaign_get_length (campaign)]
               : 0;

  int price = sortie_campaign_get_price (campaign, &charts->moderate_loss);

  return price > campaign->so ? DEFEAT : sortie_days_left (campaign) > 0 ? 0.1 * price : 0;
}

static double
weigh_fulcrum (const SortieCampaign *campaign, int days)
{
  const SortieSheet *sheet = sortie_campaign_get_sheet (campaign);
  double worth = 0;

  for (SortieTrack track = 0; track < SORTIE_N_TRACKS; track++)
    for (int at = 0; at < sheet->tracks[track].n_spaces; at++)
      if (sheet->tracks[track].spaces[at].start)
        worth -= sortie_fulcrum_worth_of_move (
            campaign, track, at - campaign->tracks[track] - campaign->gains[track]);

  SORTIE_EACH_TARGET (target, campaign)
    worth += sortie_fulcrum_worth_of_effects (campaign, &target->card->improvement) * MIN (days, 5);

  SORTIE_EACH_PILOT (pilot, campaign)
    if (pilot->standing == SORTIE_STANDING_MISSING && !pilot->written_off)
      worth -= weigh_write_off (campaign);

  return worth;
}

/* SO are worth most where they guard against a payment that would end the campaign. */
static double
weigh_so (const SortieCampaign *campaign, int days)
{
  double spare = sortie_spare_so (campaign) + campaign->so_gain;

  if (days == 0)
    return 0;

  return 0.05 * MIN (days, 2) * MIN (spare, 6 * days) + 0.1 * MIN (spare, 0);
}

static gboolean
is_defeated (const SortieCampaign *campaign)
{
  const SortieGame *game = campaign->game;
  SortieGrade grade = sortie_campaign_is_duel (campaign)
                          ? campaign->grade
                          : (SortieGrade)sortie_ref_get_value (game->result);

  return grade == SORTIE_GRADE_DISMAL
         && (sortie_days_left (campaign) > 0
             || sortie_duration_grade (sortie_campaign_get_duration (campaign), campaign->vp)
                    != grade);
}

static double
appraise_campaign (const SortieCampaign *campaign)
{
  int days = sortie_days_left (campaign);
  double worth = campaign->vp - LIFE * sortie_campaign_count_losses (campaign);

  if (sortie_game_is_over (campaign->game))
    return worth - (is_defeated (campaign) ? DEFEAT : 0);

  return worth + get_pace (campaign) * (days + weigh_squadron (campaign, days))
         + weigh_so (campaign, days)
         + (campaign->game->rules->mark == SORTIE_FULCRUM_MARK ? weigh_fulcrum (campaign, days)
                                                               : weigh_zero (campaign, days));
}

double
sortie_appraise (const SortieGame *game, int seat)
{
  if (game->rules == &sortie_mustangs)
    {
      MustangsSide side = mustangs_seat_get_side (seat);

      return mustangs_count_points (game, side)
             - mustangs_count_points (game, mustangs_side_get_enemy (side));
    }

  const SortieCampaign *campaign = sortie_duel_get_campaign (game, seat);

  return appraise_campaign (campaign)
         - (sortie_campaign_is_duel (campaign) ? appraise_campaign (campaign->other) : 0);
}
