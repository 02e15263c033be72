#include "app/mustangs/sky/captions.h"

#include <glib/gi18n.h>

#include "app/panel-parts.h"
#include "mustangs/flight.h"
#include "mustangs/rolls.h"
#include "mustangs/view.h"
#include "report/report.h"

/* Sentences go to a callout, or else into a description. */
typedef struct
{
  SortieSession *session;
  const SortieGame *game;
  const SortieQuestion *question;
  const SortieSkyFigure *figure;
  GtkBox *callout;
  GString *description;
} Caption;

static Caption
begin (const SortieSkyFigure *figure, SortieSession *session)
{
  return (Caption){ session, sortie_session_get_game (session),
                    sortie_session_get_question (session), figure };
}

G_GNUC_PRINTF (3, 4)
static void
say (const Caption *caption, const char *style, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *sentence = g_strdup_vprintf (format, arguments);

  va_end (arguments);

  if (caption->callout != NULL)
    sortie_panel_add_text (caption->callout, sentence, style);
  else
    g_string_append_printf (caption->description, "%s%s", caption->description->len > 0 ? " " : "",
                            sentence);
}

static char *
name_unit (const MustangsUnit *unit)
{
  return sortie_report_numbered_name (mustangs_unit_ref (unit));
}

static const char *
name_facing (const MustangsUnit *unit)
{
  return sortie_report_name (MUSTANGS_WORD (directions, unit->facing));
}

static char *
name_figure (const Caption *caption)
{
  const SortieSkyFigure *figure = caption->figure;
  g_autofree char *hex = sortie_report_hex (figure->unit.hex.q, figure->unit.hex.r);

  if (figure->kind == SORTIE_FIGURE_HEX && figure->selected)
    return g_strdup (_ ("Choose another hex"));
  if (figure->kind == SORTIE_FIGURE_HEX && !figure->answers)
    /* Translators: %s is a hex, such as “(2, −5)”. */
    return g_strdup_printf (_ ("Start at %s"), hex);
  if (figure->kind == SORTIE_FIGURE_HEX)
    return sortie_report_action (caption->game, caption->question, &figure->action);
  if (figure->kind == SORTIE_FIGURE_HEADING)
    /* Translators: %s is a direction, such as “North”. */
    return g_strdup_printf (_ ("Start heading %s"), name_facing (&figure->unit));
  if (figure->kind == SORTIE_FIGURE_AIRCRAFT && !sortie_figure_is_open (figure))
    return name_unit (&figure->unit);

  return sortie_report_action_briefly (caption->game, caption->question, &figure->action);
}

static void
tell_shots (const Caption *caption, const SortieForeseenShots *shots, gboolean offered)
{
  for (const SortieForeseenShot *shot = shots->shots; shot < shots->shots + shots->n_shots; shot++)
    {
      g_autofree char *enemy = name_unit (&shot->enemy);
      g_autofree char *chance = sortie_report_chance (shot->chance);
      int impulse = shot->impulse;

      if (offered && shot->sure)
        /* Translators: an enemy aircraft, and a percentage. */
        say (caption, "figure offered", _ ("Has a shot at %1$s: %2$s to hit."), enemy, chance);
      else if (offered)
        /* Translators: an enemy aircraft, and a percentage. */
        say (caption, "note offered", _ ("May have a shot at %1$s: %2$s to hit."), enemy, chance);
      else if (shot->sure)
        /* Translators: an enemy aircraft, an impulse's number, and a percentage. */
        say (caption, "figure suffered", _ ("%1$s can fire at it in impulse %2$d: %3$s to hit."),
             enemy, impulse, chance);
      else
        /* Translators: an enemy aircraft, an impulse's number, and a percentage. */
        say (caption, "note suffered", _ ("%1$s may get a shot in impulse %2$d: %3$s to hit."),
             enemy, impulse, chance);
    }
}

static void
tell_outlook (const Caption *caption)
{
  const SortieGhostOutlook *outlook = &caption->figure->outlook;
  int impulse = outlook->impulse;

  if (outlook->turn > MUSTANGS_N_TURNS)
    say (caption, "note", "%s", _ ("The fight ends before it gets there."));
  else if (outlook->next_turn)
    say (caption, "note", _ ("Arrives in impulse %1$d of turn %2$d, unless its speed is changed."),
         impulse, outlook->turn);
  else
    say (caption, "note", _ ("Arrives in impulse %d."), impulse);

  /* Translators: %1$s is a direction, such as “North”. */
  say (caption, "note", _ ("Ends heading %1$s, at speed %2$d."), name_facing (&outlook->ghost),
       outlook->ghost.speed);
  tell_shots (caption, &outlook->offered, TRUE);
  tell_shots (caption, &outlook->suffered, FALSE);

  if (outlook->offered.n_shots + outlook->suffered.n_shots == 0)
    say (caption, "note", "%s", _ ("No shot is foreseen for either side."));
}

static void
tell_condition (const Caption *caption)
{
  const SortieSkyFigure *figure = caption->figure;
  const MustangsUnit *unit = &figure->unit;

  if (unit->hits > 0)
    say (caption, "note", ngettext ("It has taken %d hit.", "It has taken %d hits.", unit->hits),
         unit->hits);
  if (figure->secret && unit->times_fired_at > 0)
    say (caption, "note", "%s", _ ("Its damage is not known."));
  if (unit->fires > 0)
    say (caption, "figure suffered", "%s", _ ("It is on fire."));
  if (unit->breaking)
    say (caption, "note", "%s", _ ("It is trying to break contact."));
  if (figure->unspotted)
    say (caption, "note", "%s", _ ("You have no tally on it."));
}

static void
tell_aircraft (const Caption *caption)
{
  const MustangsFight *fight = mustangs_fight_of (caption->game);
  const MustangsUnit *unit = &caption->figure->unit;
  g_autofree char *hex = sortie_report_hex (unit->hex.q, unit->hex.r);

  if (caption->callout == NULL)
    /* Translators: “Allies” or “Axis”, and a hex such as “(2, −5)”. */
    say (caption, NULL, _ ("%1$s, in hex %2$s."),
         sortie_report_name (MUSTANGS_WORD (sides, mustangs_unit_get_side (unit))), hex);

  /* Translators: %3$s is a direction, such as “North”. */
  say (caption, "note", _ ("Altitude %1$d, speed %2$d, heading %3$s."), unit->altitude, unit->speed,
       name_facing (unit));

  if (unit->maneuver != MUSTANGS_UNMARKED)
    /* Translators: a maneuver such as “Left turn”, and an impulse's number. */
    say (caption, "note", _ ("Marked: %1$s, ending in impulse %2$d."),
         sortie_report_name (MUSTANGS_WORD (maneuvers, unit->maneuver)),
         sortie_impulse_after (fight, mustangs_unit_count_impulses (fight, unit)));

  tell_condition (caption);
}

static void
tell_odds (const Caption *caption, const SortieOdds *odds, gboolean uncertain)
{
  g_autofree char *summary = sortie_report_odds (odds);

  if (caption->callout != NULL)
    sortie_panel_add_odds (caption->callout, caption->session, odds);
  else
    say (caption, NULL, "%s", summary);

  if (uncertain)
    say (caption, "note", "%s", _ ("What the umpire hides may make the odds better."));
}

static void
tell_answer (const Caption *caption)
{
  const SortieSkyFigure *figure = caption->figure;
  SortieOdds odds;

  if (figure->answers && !sortie_figure_is_open (figure))
    {
      g_autofree char *reason =
          sortie_report_refusal (caption->game, caption->question, &figure->action);

      say (caption, "note error", "%s", reason);
    }
  else if (figure->answers && figure->action.rolls
           && sortie_session_get_odds (caption->session, &figure->action, &odds))
    tell_odds (caption, &odds,
               sortie_session_odds_are_uncertain (caption->session, &figure->action));

  if (figure->suggested)
    say (caption, "note accent", "%s", _ ("This is the suggested choice."));
}

/* The odds that the selected aircraft would have, could it fire as things stand. */
static void
tell_prospect (const Caption *caption, int selected)
{
  const MustangsFight *fight = mustangs_fight_of (caption->game);
  const MustangsUnit *firer = mustangs_fight_find_unit (fight, selected);
  const MustangsUnit *target = &caption->figure->unit;
  SortieOdds odds = { 0 };
  SortieRoll roll;

  if (firer == NULL || firer->status != MUSTANGS_STATUS_FLYING
      || mustangs_unit_get_side (firer) == mustangs_unit_get_side (target)
      || mustangs_check_shot (fight, firer, target) != MUSTANGS_REASON_ALLOWED)
    return;

  mustangs_fire_roll (fight, firer, target, &roll);

  gboolean uncertain =
      mustangs_view_roll (caption->game, sortie_session_get_viewer (caption->session), &roll);

  sortie_odds_add_roll (&odds, &roll);

  /* The whole roll would hide the ghosts. */
  if (caption->question != NULL && caption->question->kind == MUSTANGS_ASK_MARK)
    {
      g_autofree char *chance = sortie_report_chance (sortie_odds_of_at_least (&odds, 1));

      say (caption, "note", _ ("A shot from this position: %s to hit."), chance);
      return;
    }

  say (caption, "note", "%s", _ ("A shot from this position would be:"));
  tell_odds (caption, &odds, uncertain);
}

static void
tell_figure (const Caption *caption)
{
  const SortieSkyFigure *figure = caption->figure;

  if (figure->kind == SORTIE_FIGURE_AIRCRAFT)
    tell_aircraft (caption);
  else if (figure->kind == SORTIE_FIGURE_GHOST && sortie_figure_is_open (figure))
    tell_outlook (caption);

  tell_answer (caption);
}

void
sortie_caption_widget (GtkWidget *widget, const SortieSkyFigure *figure, SortieSession *session)
{
  Caption caption = begin (figure, session);
  g_autoptr (GString) description = g_string_new (NULL);
  g_autofree char *name = name_figure (&caption);

  caption.description = description;

  if (figure->kind == SORTIE_FIGURE_AIRCRAFT && figure->selected)
    say (&caption, NULL, "%s", _ ("It is selected."));

  tell_figure (&caption);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description->str, -1);
}

GtkWidget *
sortie_caption_new_callout (const SortieSkyFigure *figure, SortieSession *session, int selected)
{
  if (figure->kind == SORTIE_FIGURE_HEX && !figure->selected)
    return NULL;

  Caption caption = begin (figure, session);

  caption.callout = sortie_panel_begin (GTK_ORIENTATION_VERTICAL, "tip");

  /* The odds have a heading of their own. */
  if (figure->kind == SORTIE_FIGURE_AIRCRAFT && sortie_figure_is_open (figure))
    {
      tell_answer (&caption);
      return GTK_WIDGET (caption.callout);
    }

  sortie_panel_take_text (caption.callout, name_figure (&caption), "heading");
  tell_figure (&caption);

  if (!figure->answers)
    tell_prospect (&caption, selected);

  return GTK_WIDGET (caption.callout);
}

char *
sortie_caption_event (const SortieEvent *event)
{
  if (!sortie_ref_is (event->kind, &mustangs_events))
    return NULL;

  switch (sortie_ref_get_value (event->kind))
    {
    case MUSTANGS_EVENT_HIT:
      return event->amount == 0
                 ? g_strdup (C_ ("shot", "Miss"))
                 : g_strdup_printf (ngettext ("%d hit", "%d hits", event->amount), event->amount);
    case MUSTANGS_EVENT_MARKED:
    case MUSTANGS_EVENT_DAMAGED:
      return g_strdup (sortie_report_name (event->object));
    case MUSTANGS_EVENT_SPOTTED:
      return g_strdup (C_ ("aircraft", "Tally"));
    case MUSTANGS_EVENT_CAUGHT_FIRE:
      return g_strdup (C_ ("aircraft", "On fire"));
    case MUSTANGS_EVENT_FIRE_OUT:
      return g_strdup (C_ ("aircraft", "Fire out"));
    case MUSTANGS_EVENT_ELIMINATED:
      return g_strdup (C_ ("aircraft", "Shot down"));
    case MUSTANGS_EVENT_BAILED_OUT:
      return g_strdup (C_ ("aircraft", "Bailed out"));
    case MUSTANGS_EVENT_DISENGAGED:
      return g_strdup (C_ ("aircraft", "Got away"));
    case MUSTANGS_EVENT_CHANGED:
      if (event->amount == 0)
        return NULL;

      return g_strdup_printf (event->amount > 0 ? _ ("Climbs to %d") : _ ("Dives to %d"),
                              event->total);
    default:
      return NULL;
    }
}
