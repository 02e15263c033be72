#include "app/mustangs/muster/result-page.h"

#include <glib/gi18n.h>

#include "app/advice/review-section.h"
#include "app/card-icon.h"
#include "app/follow.h"
#include "app/mustangs/muster/campaign-log.h"
#include "app/mustangs/muster/fighter-card.h"
#include "app/widgets.h"
#include "mustangs/campaign.h"
#include "mustangs/victory.h"
#include "mustangs/view.h"
#include "report/report.h"

#define PARTS_KEY "sortie-parts"

typedef struct
{
  SortieSession *session;
  GtkWidget *buttons;
  GtkWidget *sides;
  GtkListBox *lists[MUSTANGS_N_SIDES];
} Parts;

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

static void
show_banner (SortieSummaryPage *page, SortieSession *session, const SortieEvent *end)
{
  int winner = mustangs_result_get_winner (sortie_ref_get_value (end->subject));
  gboolean lost = winner >= 0 && !is_ours (session, winner)
                  && is_ours (session, mustangs_side_get_enemy (winner));
  const char *title = sortie_report_name (end->subject);
  const char *reason = explain (sortie_session_get_game (session), end);

  if (winner < 0)
    sortie_summary_page_set_banner (page, "sortie-mission-symbolic", title, reason, "warning");
  else
    sortie_summary_page_set_banner (page,
                                    lost ? "sortie-parachute-symbolic" : "sortie-victory-symbolic",
                                    title, reason, lost ? "error" : "success");

  sortie_campaign_log_add_score (page, end->amount, end->total);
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

static void
put_unit (GtkListBox *list,
          int index,
          const SortieGame *game,
          const MustangsUnit *unit,
          MustangsSeat viewer)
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
  SortiePictureRow *row = sortie_picture_list_put (
      list, index, sortie_card_get_icon (unit->fighter),
      (const char *[]){ "portrait", mustangs_sides.terms[unit->fighter->side].id, NULL }, title,
      story);
  gboolean is_lost = unit->status == MUSTANGS_STATUS_ELIMINATED;

  if (worth > 0)
    sortie_rack_put_chip (sortie_picture_row_get_rack (row), NULL, cost,
                          is_lost ? "error" : "warning",
                          _ ("What the enemy scored on this aircraft"));

  sortie_rack_finish (sortie_picture_row_get_rack (row));
  sortie_widget_set_class (GTK_WIDGET (row), "fallen", is_lost);
}

static void
show_units (const Parts *parts)
{
  const SortieGame *game = sortie_session_get_game (parts->session);
  int counts[MUSTANGS_N_SIDES] = { 0 };

  MUSTANGS_EACH_UNIT (unit, mustangs_fight_of (game))
    {
      MustangsSide side = mustangs_unit_get_side (unit);

      put_unit (parts->lists[side], counts[side]++, game, unit,
                sortie_session_get_viewer (parts->session));
    }

  for (int side = 0; side < MUSTANGS_N_SIDES; side++)
    sortie_picture_list_end (parts->lists[side], counts[side]);
}

static void
add_bonuses (SortieSummaryPage *page, const MustangsFight *fight)
{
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

/* Its lists are rehearsed while the fight is still being flown. */
static void
refresh (gpointer page)
{
  const Parts *parts = g_object_get_data (page, PARTS_KEY);
  SortieSession *session = parts->session;
  const SortieGame *game = sortie_session_get_game (session);
  gboolean is_due = sortie_result_page_is_due (session);
  gboolean is_last = is_due && !sortie_session_is_held (session);
  gboolean is_campaign = is_last && mustangs_campaign_count_days (game) > 0;
  const SortieEvent *end = sortie_campaign_log_find_latest (
      session, is_campaign ? MUSTANGS_EVENT_CAMPAIGN_OVER : MUSTANGS_EVENT_FIGHT_OVER);

  sortie_summary_page_cut_after (page, parts->sides);
  gtk_widget_set_visible (parts->buttons, is_last);
  gtk_widget_set_visible (parts->sides, !is_campaign);
  show_units (parts);

  if (!is_due || end == NULL)
    return;

  show_banner (page, session, end);

  if (is_campaign)
    {
      sortie_campaign_log_add_pilots (page, session);
      sortie_campaign_log_add_missions (page, session);
    }
  else
    {
      add_bonuses (page, mustangs_fight_of (game));
      sortie_review_section_add (page, session);
    }
}

GtkWidget *
sortie_result_page_new (SortieSession *session)
{
  SortieSummaryPage *page = sortie_summary_page_new ();
  Parts parts = { session, new_buttons () };

  parts.sides = sortie_side_lists_new (parts.lists);
  sortie_summary_page_add_section (page, NULL, parts.buttons);
  sortie_summary_page_add_section (page, NULL, parts.sides);
  g_object_set_data_full (G_OBJECT (page), PARTS_KEY, g_memdup2 (&parts, sizeof parts), g_free);
  sortie_follow (page, session, refresh);

  return GTK_WIDGET (page);
}
