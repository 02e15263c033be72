#include "app/leader/bulletin.h"

#include <glib/gi18n.h>

#include "app/leader/card-text.h"
#include "app/pace.h"
#include "app/rule-popover.h"
#include "app/widgets.h"
#include "leader/events.h"
#include "report/report.h"

static SortieRack *
put_sheet (SortieRack *rack, const char *key)
{
  return sortie_rack_put_rack (rack, key, SORTIE_RACK_ONE_COLUMN, 4, "game-card");
}

static char *
describe_passes (const SortieSpace *space)
{
  GString *line = g_string_new (NULL);

  /* Translators: the rolls that interceptors need for these two actions. */
  g_string_printf (line, _ ("Identify on %1$d · Escort on %2$d"), space->identify, space->escort);
  if (space->range != SORTIE_DASH)
    sortie_text_append (line, g_strdup_printf (_ ("Bogeys show at range\u00a0%d"), space->range));

  return g_string_free (line, FALSE);
}

void
sortie_rack_put_alert (SortieRack *rack, const SortieCampaign *campaign)
{
  if (!sortie_campaign_get_sheet (campaign)->interceptor)
    return;

  const SortieSpace *space = sortie_campaign_get_space (campaign, SORTIE_TRACK_OPS);
  SortieRack *card = put_sheet (rack, "alert");
  SortieRack *signs = sortie_rack_put_rack (card, "signs", 0, 6, "stocks");
  g_autofree char *passes = describe_passes (space);
  /* Translators: %s is Identify, Escort or Attack. */
  g_autofree char *order =
      g_strdup_printf (_ ("Order: %s"), sortie_word_name (&sortie_tasks, space->task));

  sortie_rack_put_word (signs, campaign, "sortie-ops-symbolic", &sortie_alerts, space->alert,
                        sortie_alert_style (space->alert));
  sortie_rack_put_term (signs, sortie_task_icon (space->task), order, "accent",
                        campaign->game->rules, sortie_ref_word (&sortie_tasks, space->task));
  sortie_rack_finish (signs);
  sortie_rack_put_text (card, NULL, passes, "ratings");
  sortie_rack_put_text (card, NULL, sortie_word_meaning (campaign, &sortie_alerts, space->alert),
                        "small");
  sortie_rack_finish (card);
}

static char *
name_zampolit (const SortieCampaign *campaign)
{
  const SortiePilot *officer =
      sortie_squadron_find_officer (campaign->squadron, SORTIE_OFFICE_ZAMPOLIT);

  /* Translators: %s is the callsign of the political officer. */
  return officer != NULL
             ? g_strdup_printf (_ ("From the Zampolit, %s"), sortie_card_name (officer->card))
             : g_strdup (_ ("From the political department"));
}

void
sortie_rack_put_zampolit (SortieRack *rack, SortieSession *session)
{
  const SortieCampaign *campaign = sortie_session_get_campaign (session);
  gboolean asked = sortie_session_asks (session, SORTIE_QUESTION_ZAMPOLIT);
  const SortieZampolitCard *zampolit =
      asked ? sortie_ref_get_card (sortie_session_get_question (session)->subject,
                                   &sortie_zampolit_cards)
            : campaign->zampolit;

  if (zampolit == NULL)
    return;

  g_autofree char *author = name_zampolit (campaign);
  SortieRack *card = sortie_rack_put_owner (
      rack, (SortieTileFace){ zampolit, .subtitle = author,
                              .badge = asked ? C_ ("card", "Optional") : NULL });

  gtk_widget_add_css_class (GTK_WIDGET (card), "zampolit");
  sortie_widget_set_class (GTK_WIDGET (card), "selected", asked);
  sortie_rack_put_text (card, NULL, sortie_card_story (zampolit), "story");
  sortie_rack_put_effects (card, _ ("Today"), &zampolit->day, SORTIE_LIST_DAY);
  sortie_rack_put_effects (card, _ ("Primary mission"), &zampolit->primary, SORTIE_LIST_PRIMARY);
  sortie_rack_put_effects (card, _ ("If the primary mission succeeds"), &zampolit->reward,
                           SORTIE_LIST_REWARD);
  sortie_rack_put_effects (card, _ ("If the primary mission fails"), &zampolit->penalty,
                           SORTIE_LIST_PENALTY);
  sortie_rack_finish (card);
}

static int
get_logged_kind (SortieSession *session, guint index)
{
  return sortie_event_get_kind (sortie_session_get_logged (session, index));
}

/* Where the log goes on after the last mission or down time; its end, while a mission is flown. */
static guint
find_evening (SortieSession *session)
{
  guint end = sortie_session_count_events (session);

  for (guint i = end; i > 0 && get_logged_kind (session, i - 1) != SORTIE_EVENT_MISSION_BEGAN; i--)
    if (get_logged_kind (session, i - 1) == SORTIE_EVENT_DEBRIEFED
        || get_logged_kind (session, i - 1) == SORTIE_EVENT_DOWN_TIME)
      return i;

  return end;
}

static gboolean
is_news (int kind)
{
  switch (kind)
    {
    case SORTIE_EVENT_TRACK_MOVED:
    case SORTIE_EVENT_STOCK:
    case SORTIE_EVENT_PILOT_PROMOTED:
    case SORTIE_EVENT_PILOT_JOINED:
    case SORTIE_EVENT_PILOT_SACKED:
    case SORTIE_EVENT_APPOINTED:
    case SORTIE_EVENT_CONDITION_CHANGED:
      return TRUE;
    default:
      return FALSE;
    }
}

void
sortie_rack_put_day_summary (SortieRack *rack, SortieSession *session)
{
  gboolean is_evening = sortie_session_get_campaign (session)->phase >= SORTIE_PHASE_DEBRIEFING;
  guint end = sortie_session_count_events (session);
  SortieRack *card = NULL;
  SortieRack *lines = NULL;

  for (guint i = find_evening (session);
       i < end && get_logged_kind (session, i) != SORTIE_EVENT_DAY_BEGAN; i++)
    if (is_news (get_logged_kind (session, i)))
      {
        g_autofree char *sentence = sortie_report_event (sortie_session_get_logged (session, i));

        if (card == NULL)
          {
            card = put_sheet (rack, "summary");
            sortie_rack_put_text (card, NULL, is_evening ? _ ("This Evening") : _ ("Last Evening"),
                                  "heading");
            lines = sortie_rack_put_rack (card, "lines", 20, 3, "small");
          }

        sortie_rack_put_text (lines, NULL, sentence, NULL);
      }

  if (card != NULL)
    {
      sortie_rack_finish (lines);
      sortie_rack_finish (card);
    }
}
