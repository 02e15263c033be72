/* Quick estimates of how a mission would go, from card values alone. They serve for planning,
 * when there is no display yet to build exact rolls from. */
#pragma once

#include "players/roster.h"

G_BEGIN_DECLS

/* What aircraft bring to a mission. The forces of several aircraft add up. */
typedef struct
{
  double ordnance; /* hits expected from weapons, if all get through */
  double gunnery;  /* hits or kills expected from guns */
  double cover;    /* bandits kept busy */
  int n_strikers;
  int n_aircraft;
} SortieStrength;

/* A mission as it can be foreseen from its card. */
typedef struct
{
  const SortieCampaign *campaign;
  const SortieTargetCard *target;
  double worth;
  double work; /* hits or kills needed */
  double bandits;
  double sites; /* on the way in */
  double turns; /* in the center, and at the right altitude */
  int air_edge; /* what the target's rule and its bombers do to the rolls */
  int ground_edge;
  int max_aircraft;
  int stress;
  int days_left;
  gboolean affords_specials;
} SortieForecast;

SortieForecast sortie_forecast_new (const SortieCampaign *campaign, const SortieTargetCard *target);

#define SORTIE_BOTH_ALTITUDES (1U << SORTIE_ALTITUDE_HIGH | 1U << SORTIE_ALTITUDE_LOW)

/* The altitudes at which the target's bombers may turn up, as flags; 0 if it has none. */
guint sortie_foresee_bombers (const SortieCampaign *campaign, const SortieTargetCard *target);

/* The mean hits of all the weapons that the flight still carries. */
double sortie_expect_hits (const SortieCampaign *campaign);

/* The hits that @pilot can expect from filling @room weight points with @weapon. */
double sortie_forecast_weapon (const SortieForecast *forecast,
                               const SortiePilot *pilot,
                               const SortieWeaponCard *weapon,
                               int room);

/* With what he carries, and the best weapons in the room that is left. */
SortieStrength sortie_forecast_striker (const SortieForecast *forecast, const SortiePilot *pilot);
SortieStrength sortie_forecast_kamikaze (const SortieForecast *forecast, const SortiePilot *pilot);

/* As he stands; a bomber that is still empty counts as armed. */
SortieStrength sortie_forecast_pilot (const SortieForecast *forecast, const SortiePilot *pilot);

SortieStrength sortie_force_add (SortieStrength a, SortieStrength b);

/* The chance that @force destroys the target. */
double sortie_forecast_chance (const SortieForecast *forecast, SortieStrength force);

/* What pilots would bring and cost, by their places in the squadron. */
typedef struct
{
  SortieStrength forces[SORTIE_MAX_PILOTS];
  double costs[SORTIE_MAX_PILOTS];
} SortieStrengths;

/* Fills the places of @pilots in @muster. */
void sortie_forecast_muster (const SortieForecast *forecast,
                             SortiePilotSet pilots,
                             SortieStrengths *muster);

/* Adds the most useful pilot of @pool to @force, and takes him out of @pool.
 *
 * Returns: that pilot, or NULL if the flight is full or one more would not pay */
const SortiePilot *sortie_forecast_recruit (const SortieForecast *forecast,
                                            const SortieStrengths *muster,
                                            SortieStrength *force,
                                            SortiePilotSet *pool);

/* Recruits for as long as it can. */
void
sortie_forecast_fill (const SortieForecast *forecast, SortieStrength *force, SortiePilotSet *pool);

G_END_DECLS
