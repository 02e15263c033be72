#include "app/mustangs/muster/result-page.h"

#include <glib/gi18n.h>

#include "app/advice/review-section.h"
#include "app/follow.h"
#include "app/mustangs/muster/campaign-log.h"
#include "app/mustangs/muster/fighter-card.h"
#include "app/widgets.h"
#include "mustangs/campaign.h"
#include "mustangs/victory.h"
#include "mustangs/view.h"
#include "report/report.h"

gboolean
sortie_result_page_is_due (SortieSession *session)
{
  return sortie_session_is_held (session)
         || (sortie_game_is_over (sortie_session_get_game (session))
             && sortie_session_get_event (session) == NULL);
}

static gboolean
ends_campaign (const SortieEvent *end)
{
  return sortie_ref_equal (end->kind, MUSTANGS_WORD (events, MUSTANGS_EVENT_CAMPAIGN_OVER));
}

/* @end has the true points, which a view under an umpire may not. */
static const char *
explain (const SortieGame *game, const SortieEvent *end)
{
  const MustangsFight *fight = mustangs_fight_of (game);
  const MustangsScenario *scenario = mustangs_scenario_of (game);
  int winner = mustangs_result_get_winner (sortie_ref_get_value (end->subject));

  if (ends_campaign (end) || scenario->basic_victory)
    return winner < 0 ? _ ("Both sides have the same points.") : _ ("The most points win.");
  if (winner < 0)
    return _ ("To win, a side must shoot an enemy down and come out ahead. Neither did.");
  if (end->amount == end->total)
    return _ ("The points are level, but the winner lost fewer aircraft.");

  return mustangs_fight_count_with_status (fight, winner, MUSTANGS_STATUS_ELIMINATED) == 0
             ? _ ("The winner has the most points, scored a kill, and lost no aircraft.")
             : _ ("The winner has the most points and scored a kill, but lost aircraft too.");
}

/* Whether a person at this screen flew for @side. */
static gboolean
is_ours (SortieSession *session, MustangsSide side)
{
  for (int seat = 0; seat < MUSTANGS_N_SEATS; seat++)
    if (mustangs_seat_get_side (seat) == side && sortie_session_has_seat (session, seat)
        && sortie_session_get_sitter (session, seat) == SORTIE_SITTER_PERSON)
      return TRUE;

  return FALSE;
}

static SortieSummaryPage *
new_summary (SortieSession *session, const SortieEvent *end)
{
  const SortieGame *game = sortie_session_get_game (session);
  int winner = mustangs_result_get_winner (sortie_ref_get_value (end->subject));
  gboolean lost = winner >= 0 && !is_ours (session, winner)
                  && is_ours (session, mustangs_side_get_enemy (winner));

  if (winner < 0)
    return sortie_summary_page_new ("sortie-mission-symbolic", sortie_report_name (end->subject),
                                    explain (game, end), "warning");

  return sortie_summary_page_new (lost ? "sortie-parachute-symbolic" : "sortie-victory-symbolic",
                                  sortie_report_name (end->subject), explain (game, end),
                                  lost ? "error" : "success");
}

static char *
describe_fate (const MustangsFight *fight, const MustangsUnit *unit, gboolean is_known)
{
  if (unit->status == MUSTANGS_STATUS_ELIMINATED)
    {
      if (!mustangs_fight_has_rule (fight, MUSTANGS_OPTION_BAILING_OUT))
        return g_strdup (_ ("Shot down"));

      return g_strdup (unit->bailed_out ? _ ("Shot down, pilot bailed out")
                                        : _ ("Shot down, pilot lost"));
    }

  if (!is_known)
    return g_strdup (_ ("Got away, damage unknown"));
  if (unit->status == MUSTANGS_STATUS_DISENGAGED)
    return unit->hits == 0 ? g_strdup (_ ("Broke contact unharmed"))
                           : g_strdup_printf (ngettext ("Broke contact with %d hit",
                                                        "Broke contact with %d hits", unit->hits),
                                              unit->hits);

  return unit->hits == 0 ? g_strdup (_ ("Came home unharmed"))
                         : g_strdup_printf (ngettext ("Came home with %d hit",
                                                      "Came home with %d hits", unit->hits),
                                            unit->hits);
}

static GtkWidget *
new_unit (const SortieGame *game, const MustangsUnit *unit, MustangsSeat viewer)
{
  gboolean is_known = mustangs_seat_knows_unit (game, viewer, unit);
  const MustangsFight *fight = mustangs_fight_of (game);
  int worth = is_known ? mustangs_unit_get_worth (game, unit) : 0;
  int n_kills = 0;

  MUSTANGS_EACH_UNIT (victim, fight)
    n_kills += victim->status == MUSTANGS_STATUS_ELIMINATED && victim->last_hit_by == unit->number;

  g_autofree char *name = sortie_report_numbered_name (mustangs_unit_ref (unit));
  g_autofree char *title =
      g_strjoin (" · ", name,
                 is_known && mustangs_fight_has_rule (fight, MUSTANGS_OPTION_PILOT_QUALITY)
                     ? sortie_report_name (MUSTANGS_WORD (qualities, unit->quality))
                     : NULL,
                 NULL);
  g_autofree char *fate = describe_fate (fight, unit, is_known);
  g_autofree char *kills = sortie_describe_kills (n_kills);
  g_autofree char *story = g_strjoin (" · ", fate, n_kills > 0 ? kills : NULL, NULL);
  /* Translators: the victory points that the enemy scored on this aircraft. */
  g_autofree char *cost =
      g_strdup_printf (ngettext ("Cost %d point", "Cost %d points", worth), worth);
  SortiePictureRow *row = sortie_fighter_row_new (unit->fighter, title, story);
  gboolean is_lost = unit->status == MUSTANGS_STATUS_ELIMINATED;

  if (worth > 0)
    gtk_box_append (sortie_picture_row_get_end (row),
                    sortie_chip_new (cost, is_lost ? "error" : "warning",
                                     _ ("What the enemy scored on this aircraft")));

  sortie_widget_set_class (GTK_WIDGET (row), "fallen", is_lost);

  return GTK_WIDGET (row);
}

static void
add_fight (SortieSummaryPage *page, const SortieGame *game, MustangsSeat viewer)
{
  const MustangsFight *fight = mustangs_fight_of (game);
  GtkListBox *lists[MUSTANGS_N_SIDES];

  sortie_summary_page_add_section (page, NULL, sortie_side_lists_new (lists));

  MUSTANGS_EACH_UNIT (unit, fight)
    gtk_list_box_append (lists[mustangs_unit_get_side (unit)], new_unit (game, unit, viewer));

  for (int side = 0; side < MUSTANGS_N_SIDES; side++)
    if (fight->teams[side].bonus > 0)
      sortie_summary_page_add_remark (page,
                                      sortie_report_event (&(SortieEvent){
                                          .kind = MUSTANGS_WORD (events, MUSTANGS_EVENT_BONUS),
                                          .subject = MUSTANGS_WORD (sides, side),
                                          .amount = fight->teams[side].bonus,
                                      }));
}

static GtkWidget *
new_buttons (void)
{
  static const struct
  {
    const char *label;
    const char *action;
  } buttons[] = {
    { N_ ("Play Again"), "win.play-again" },
    { N_ ("Change Sides"), "win.change-sides" },
    { N_ ("Change Set-Up"), "win.change-set-up" },
  };
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 12, "halign", GTK_ALIGN_CENTER,
                                 "homogeneous", TRUE, "margin-top", 6, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_BUTTON, "label", _ (buttons[i].label),
                                                 "action-name", buttons[i].action, NULL));

  gtk_widget_add_css_class (gtk_widget_get_first_child (box), "suggested-action");

  return box;
}

static void
refresh (gpointer widget)
{
  SortieSession *session = g_object_get_data (widget, "session");
  const SortieGame *game = sortie_session_get_game (session);
  gboolean is_held = sortie_session_is_held (session);
  gboolean is_campaign = !is_held && mustangs_campaign_count_days (game) > 0;
  const SortieEvent *end = sortie_campaign_log_find_latest (
      session, is_campaign ? MUSTANGS_EVENT_CAMPAIGN_OVER : MUSTANGS_EVENT_FIGHT_OVER);

  if (!sortie_result_page_is_due (session) || end == NULL)
    {
      adw_bin_set_child (widget, NULL);
      return;
    }

  SortieSummaryPage *page = new_summary (session, end);

  sortie_campaign_log_add_score (page, end->amount, end->total);

  if (!is_held)
    sortie_summary_page_add_section (page, NULL, new_buttons ());

  if (is_campaign)
    {
      sortie_campaign_log_add_pilots (page, session);
      sortie_campaign_log_add_missions (page, session);
    }
  else
    {
      add_fight (page, game, sortie_session_get_viewer (session));
      sortie_review_section_add (page, session);
    }

  adw_bin_set_child (widget, GTK_WIDGET (page));
}

GtkWidget *
sortie_result_page_new (SortieSession *session)
{
  GtkWidget *page = adw_bin_new ();

  g_object_set_data (G_OBJECT (page), "session", session);
  sortie_follow (page, session, refresh);

  return page;
}
