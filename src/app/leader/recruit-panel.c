#include "app/leader/recruit-panel.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/leader/card-drag.h"
#include "app/leader/card-text.h"
#include "app/leader/choice.h"
#include "app/widgets.h"
#include "leader/expansions.h"
#include "report/report.h"

struct _SortieRecruitPanel
{
  SortieColumn parent_instance;

  SortieSession *session;
  int aim;              /* the rank of the empty place that was clicked, or -1 */
  gboolean replacing;   /* a pilot was clicked instead */
  SortieRank rank;      /* at which the candidates are shown */
  gconstpointer filter; /* an aircraft, the rank of aces or of trainees, or NULL */
  int question;         /* the kind for which it was set */

  GtkLabel *heading;
  GtkLabel *hint;
  SortieRack *filters;
  SortieRack *candidates;
};

G_DEFINE_FINAL_TYPE (SortieRecruitPanel, sortie_recruit_panel, SORTIE_TYPE_COLUMN)

static void refresh (gpointer widget);

static const SortieAction *
find_offer (SortieSession *session, gconstpointer card, int rank)
{
  return sortie_find_action (session, SORTIE_VERB_RECRUIT, card, &sortie_ranks.terms[rank]);
}

static gboolean
has_room (SortieSession *session, int rank)
{
  const SortieCampaign *campaign = sortie_session_get_campaign (session);

  return sortie_session_asks (session, SORTIE_QUESTION_SQUADRON)
             ? sortie_squadron_count_rank (campaign->squadron, rank)
                   < sortie_campaign_get_mix (campaign)[rank]
             : find_offer (session, NULL, rank) != NULL;
}

/* Whether the place that was clicked is the one beside a trainee. */
static gboolean
is_sharing (SortieRecruitPanel *self)
{
  return self->aim >= 0 && sortie_session_asks (self->session, SORTIE_QUESTION_SQUADRON)
         && !has_room (self->session, self->aim)
         && sortie_squadron_can_share (sortie_session_get_campaign (self->session)->squadron,
                                       self->aim);
}

/* The rank of the empty place to fill, or -1 if there is none. */
static int
find_room (SortieRecruitPanel *self)
{
  int rank = SORTIE_RANK_LEGENDARY;

  if (is_sharing (self) || (self->aim >= 0 && has_room (self->session, self->aim)))
    return self->aim;

  while (rank >= 0 && !has_room (self->session, rank))
    rank--;

  return rank;
}

static const SortiePilot *
find_leaving (SortieRecruitPanel *self)
{
  return sortie_session_asks (self->session, SORTIE_QUESTION_SQUADRON)
                 && (self->replacing || find_room (self) < 0)
             ? sortie_session_get_pilot (self->session)
             : NULL;
}

void
sortie_fill_place (SortieSession *session,
                   gconstpointer card,
                   SortieRank rank,
                   const SortiePilot *leaving)
{
  if (leaving != NULL && sortie_choose_action (session, SORTIE_VERB_DISMISS, leaving->card, NULL))
    sortie_session_skip (session);

  sortie_choose_action (session, SORTIE_VERB_RECRUIT, card, &sortie_ranks.terms[rank]);

  if (sortie_campaign_find_pilot (sortie_session_get_campaign (session), sortie_ref_card (card))
      != NULL)
    sortie_session_select (session, sortie_ref_card (card));
}

static void
on_candidate_clicked (SortieRecruitPanel *self, SortieTile *tile)
{
  sortie_fill_place (self->session, sortie_tile_get_card (tile), self->rank, find_leaving (self));
}

static char *
describe_nerve (const SortieAircraftCard *aircraft, const SortieLevel *level)
{
  GString *line = g_string_new (NULL);

  sortie_text_append (line, g_strdup_printf (_ ("Okay to stress %d"), level->okay.max_stress));
  if (aircraft->role != SORTIE_ROLE_GCI)
    sortie_text_append (line, g_strdup_printf (_ ("Cool %d"), level->cool));
  if (level->spirit > 0)
    sortie_text_append (line, g_strdup_printf (aircraft->service == SORTIE_SERVICE_ALLIED
                                                   ? _ ("Gung Ho %d")
                                                   : _ ("Spirit %d"),
                                               level->spirit));
  if (level->awareness > 0)
    sortie_text_append (line, g_strdup_printf (_ ("Awareness %d"), level->awareness));

  if (aircraft->weight > 0 && !level->no_ordnance)
    /* Translators: the weight points of weapons that an aircraft can take. */
    sortie_text_append (line, g_strdup_printf (_ ("Carries %d"), aircraft->weight));

  sortie_text_append (line, sortie_text_decoy (aircraft));
  sortie_text_append (line, sortie_text_skills (level));

  return g_string_free (line, FALSE);
}

/* A replacement's offer is made only once the place has been left. */
static int
get_price (SortieRecruitPanel *self, const SortiePilotCard *card, const SortieAction *offer)
{
  const SortiePilot *leaving = find_leaving (self);

  return leaving != NULL
             ? sortie_place_get_price (leaving->campaign, card, sortie_place_is_shared (leaving))
             : offer->amount;
}

static void
put_candidate (SortieRecruitPanel *self, const SortieAction *offer)
{
  const SortiePilotCard *card = sortie_ref_get_card (offer->subject, &sortie_pilot_cards);
  SortieRank rank = sortie_pilot_card_get_entry (card, self->rank);
  const SortieLevel *level = sortie_pilot_card_get_level (card, rank);
  g_autofree char *key = g_strconcat ("candidate:", card->card.term.id, NULL);
  GtkWidget *tile = sortie_rack_keep (self->candidates, key);
  g_autofree char *price = sortie_text_price (get_price (self, card, offer));
  g_autofree char *type = sortie_text_type_and_rank (card, rank);
  g_autofree char *ratings = sortie_text_ratings (card, rank, &level->okay);
  g_autofree char *nerve = describe_nerve (card->aircraft, level);

  if (tile == NULL)
    {
      tile = sortie_rack_add (self->candidates, key, sortie_tile_new ());
      g_signal_connect_swapped (tile, "clicked", G_CALLBACK (on_candidate_clicked), self);
      sortie_card_drag_offer (tile, sortie_tile_get_card);
    }

  sortie_tile_set_face (SORTIE_TILE (tile),
                        &(SortieTileFace){ card, .badge = price, .subtitle = type,
                                           .figures = ratings, .note = nerve,
                                           .story = sortie_card_story (card), .style = "recruit" });
  sortie_widget_set_class (tile, "refused",
                           offer->refusal != SORTIE_ALLOWED
                               && offer->refusal != SORTIE_REASON_RANK_FULL);
}

static void
on_filter_clicked (SortieRecruitPanel *self, GObject *button)
{
  self->filter = g_object_get_data (button, "filter");
  refresh (self);
}

static void
put_filter (SortieRecruitPanel *self, gconstpointer filter)
{
  const char *name =
      filter != NULL ? sortie_report_name ((SortieRef){ filter }) : C_ ("aircraft", "All");
  GtkToggleButton *button = sortie_rack_keep (self->filters, name);

  if (button == NULL)
    {
      button = sortie_rack_add (self->filters, name, gtk_toggle_button_new_with_label (name));
      g_object_set_data (G_OBJECT (button), "filter", (gpointer)filter);
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_filter_clicked), self);
    }

  gtk_toggle_button_set_active (button, filter == self->filter);
}

/* Whether a card that begins at @rank is on offer. */
static gboolean
offers_rank (SortieRecruitPanel *self, SortieRank rank)
{
  SortieCardList pilots =
      sortie_content_list (sortie_session_get_game (self->session)->content, &sortie_pilot_cards);
  gboolean found = FALSE;

  for (int i = 0; i < pilots.n_cards && !found; i++)
    found = sortie_pilot_card_get_rank (pilots.cards[i], 0) == rank
            && find_offer (self->session, pilots.cards[i], self->rank) != NULL;

  return found;
}

/* Puts the candidates who fly @aircraft, unless the filter hides them. Returns whether there are
 * any. */
static gboolean
put_candidates (SortieRecruitPanel *self, const SortieAircraftCard *aircraft)
{
  SortieCardList pilots =
      sortie_content_list (sortie_session_get_game (self->session)->content, &sortie_pilot_cards);
  const SortiePilot *leaving = find_leaving (self);
  gboolean only_trainees = leaving != NULL ? sortie_place_is_shared (leaving) : is_sharing (self);
  gboolean found = FALSE;

  for (int i = 0; i < pilots.n_cards; i++)
    {
      const SortiePilotCard *card = pilots.cards[i];
      const SortieAction *offer =
          card->aircraft == aircraft ? find_offer (self->session, card, self->rank) : NULL;

      if (only_trainees && !sortie_pilot_card_is_trainee (card))
        continue;

      found |= offer != NULL;
      if (offer != NULL
          && (self->filter == NULL || self->filter == aircraft
              || self->filter == &sortie_ranks.terms[sortie_pilot_card_get_rank (card, 0)]))
        put_candidate (self, offer);
    }

  return found;
}

static void
refresh_heading (SortieRecruitPanel *self, const SortiePilot *leaving)
{
  if (sortie_session_asks (self->session, SORTIE_QUESTION_CONTROLLER))
    {
      gtk_label_set_label (self->heading, _ ("Ground Control Crews"));
      gtk_label_set_label (self->hint, _ ("Pick the crew that will guide your flights by radar."));
      return;
    }

  /* Translators: %s is a rank, such as Veteran. */
  sortie_label_take_text (
      self->heading,
      g_strdup_printf (_ ("Available Pilots: %s"), sortie_word_name (&sortie_ranks, self->rank)));
  sortie_label_take_text (
      self->hint, leaving == NULL
                      ? g_strdup (_ ("Pick a pilot for the empty place."))
                      /* Translators: %s is a pilot's name. */
                      : g_strdup_printf (_ ("%s gives up his place to the pilot whom you pick."),
                                         sortie_card_name (leaving->card)));
}

static void
put_exchanges (SortieRecruitPanel *self)
{
  const SortieQuestion *question = sortie_session_get_question (self->session);

  gtk_label_set_label (self->heading, C_ ("question", "Historical aces"));
  gtk_label_set_label (self->hint,
                       _ ("An ace can replace an Average pilot who flies the same aircraft."));

  for (int i = 0; i < question->n_actions; i++)
    {
      const SortieAction *offer = sortie_question_get_action (question, i);
      const SortiePilotCard *ace = sortie_ref_get_card (offer->subject, &sortie_pilot_cards);

      if (ace == NULL)
        continue;

      g_autofree char *price = sortie_text_price (offer->amount);
      g_autofree char *ratings =
          sortie_text_ratings (ace, SORTIE_RANK_ACE, &ace->ace.levels[0].okay);
      g_autofree char *nerve = describe_nerve (ace->aircraft, ace->ace.levels);
      /* Translators: %s is the pilot whose place an ace takes. */
      g_autofree char *place =
          g_strdup_printf (C_ ("pilot", "Replace %s"), sortie_report_name (offer->object));

      sortie_rack_put_choice (self->candidates, self->session, offer,
                              (SortieTileFace){ ace, .badge = price, .subtitle = place,
                                                .figures = ratings, .note = nerve,
                                                .style = "recruit" });
    }

  sortie_rack_finish (self->filters);
  sortie_rack_finish (self->candidates);
}

static void
put_trainee_types (SortieRecruitPanel *self, SortieCardList types)
{
  gtk_label_set_label (self->heading, C_ ("question", "Trainees"));
  gtk_label_set_label (self->hint, _ ("Pick the trainee’s aircraft."));

  for (int i = 0; i < types.n_cards; i++)
    {
      const SortieAction *offer =
          sortie_find_action (self->session, SORTIE_VERB_CALL_UP, types.cards[i], NULL);

      if (offer != NULL)
        sortie_rack_put_choice (self->candidates, self->session, offer,
                                (SortieTileFace){ types.cards[i],
                                                  .story = sortie_card_story (types.cards[i]),
                                                  .style = "recruit" });
    }

  sortie_rack_finish (self->filters);
  sortie_rack_finish (self->candidates);
}

static void
refresh (gpointer widget)
{
  static const SortieRank ranks[] = { SORTIE_RANK_ACE, SORTIE_RANK_TRAINEE };
  SortieRecruitPanel *self = widget;
  SortieCardList types = sortie_content_list (sortie_session_get_game (self->session)->content,
                                              &sortie_aircraft_cards);
  const SortieAction *any = sortie_find_action (self->session, SORTIE_VERB_RECRUIT, NULL, NULL);

  if (sortie_session_asks (self->session, SORTIE_QUESTION_TRAINEE))
    put_trainee_types (self, types);
  if (sortie_session_asks (self->session, SORTIE_QUESTION_EXCHANGE))
    put_exchanges (self);

  if (any == NULL)
    return;

  int kind = sortie_session_get_question (self->session)->kind;
  const SortiePilot *leaving = find_leaving (self);
  int room = find_room (self);

  if (kind != self->question)
    self->filter = NULL;

  self->question = kind;

  self->rank = leaving != NULL ? (int)leaving->first_rank
               : room >= 0     ? room
                               : sortie_ref_get_value (any->object);
  refresh_heading (self, leaving);

  /* A rank's filter lapses when the place has no such candidates. */
  for (gsize i = 0; i < G_N_ELEMENTS (ranks); i++)
    if (self->filter == &sortie_ranks.terms[ranks[i]] && !offers_rank (self, ranks[i]))
      self->filter = NULL;

  put_filter (self, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (ranks); i++)
    if (offers_rank (self, ranks[i]))
      put_filter (self, &sortie_ranks.terms[ranks[i]]);

  for (int i = 0; i < types.n_cards; i++)
    if (put_candidates (self, types.cards[i]) || types.cards[i] == self->filter)
      put_filter (self, types.cards[i]);

  sortie_rack_finish (self->filters);
  sortie_rack_finish (self->candidates);
}

static gboolean
take_card (gpointer widget, const SortieCard *card, gboolean drop)
{
  SortieSession *session = SORTIE_RECRUIT_PANEL (widget)->session;

  return drop ? sortie_choose_action (session, SORTIE_VERB_DISMISS, card, NULL)
              : sortie_find_action (session, SORTIE_VERB_DISMISS, card, NULL) != NULL;
}

static void
sortie_recruit_panel_class_init (SortieRecruitPanelClass *panel_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (panel_class);

  g_type_ensure (SORTIE_TYPE_RACK);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("leader/recruit-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieRecruitPanel, heading);
  gtk_widget_class_bind_template_child (widget_class, SortieRecruitPanel, hint);
  gtk_widget_class_bind_template_child (widget_class, SortieRecruitPanel, filters);
  gtk_widget_class_bind_template_child (widget_class, SortieRecruitPanel, candidates);
}

static void
sortie_recruit_panel_init (SortieRecruitPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->aim = -1;
  sortie_card_drag_accept (self, take_card);
}

GtkWidget *
sortie_recruit_panel_new (SortieSession *session)
{
  SortieRecruitPanel *self = g_object_new (SORTIE_TYPE_RECRUIT_PANEL, NULL);

  self->session = session;
  sortie_follow (self, session, refresh);

  return GTK_WIDGET (self);
}

void
sortie_recruit_panel_aim (SortieRecruitPanel *panel, int rank)
{
  panel->aim = rank;
  panel->replacing = rank < 0;
  refresh (panel);
}

int
sortie_recruit_panel_get_aim (SortieRecruitPanel *panel)
{
  return find_leaving (panel) != NULL ? -1 : find_room (panel);
}
