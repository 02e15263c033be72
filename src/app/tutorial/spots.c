#include "app/tutorial/spots.h"

#include "app/leader/armory.h"
#include "app/leader/display/board.h"
#include "app/leader/display/phase-strip.h"
#include "app/leader/pilot-view.h"
#include "app/leader/target-view.h"
#include "app/log-view.h"
#include "app/mustangs/change-chart.h"
#include "app/mustangs/impulse-chart.h"
#include "app/mustangs/sky/token.h"
#include "app/question-bar.h"
#include "files/games.h"
#include "leader/questions.h"

/* In pixels, around what is scrolled into sight. */
#define MARGIN 16

typedef gboolean (*Test) (GtkWidget *widget, gconstpointer data);

/* A widget, or a part of one. */
typedef struct
{
  GtkWidget *widget;    /* NULL if there is none */
  graphene_rect_t part; /* empty for all of it */
} Place;

static Place
find (GtkWidget *widget, Test test, gconstpointer data)
{
  Place place = { NULL };

  if (widget == NULL || !gtk_widget_get_mapped (widget))
    return place;
  if (test (widget, data))
    return (Place){ widget };

  for (GtkWidget *child = gtk_widget_get_first_child (widget);
       child != NULL && place.widget == NULL; child = gtk_widget_get_next_sibling (child))
    place = find (child, test, data);

  return place;
}

static gboolean
is_of_type (GtkWidget *widget, gconstpointer type)
{
  return G_TYPE_CHECK_INSTANCE_TYPE (widget, *(const GType *)type);
}

static Place
find_type (GtkWidget *view, GType type)
{
  return find (view, is_of_type, &type);
}

static gboolean
has_class (GtkWidget *widget, gconstpointer css_class)
{
  return gtk_widget_has_css_class (widget, css_class);
}

static Place
find_suggested_button (GtkWidget *view, GType within)
{
  return find (find_type (view, within).widget, has_class, "suggested-action");
}

/* The Leader games */

static gboolean
is_pilot_card (GtkWidget *widget, gconstpointer pilot)
{
  return SORTIE_IS_PILOT_VIEW (widget)
         && sortie_ref_equal (
             sortie_pilot_ref (sortie_pilot_view_get_pilot (SORTIE_PILOT_VIEW (widget))),
             *(const SortieRef *)pilot);
}

static gboolean
is_target_card (GtkWidget *widget, gconstpointer card)
{
  return SORTIE_IS_TARGET_VIEW (widget)
         && sortie_target_view_get_card (SORTIE_TARGET_VIEW (widget)) == card;
}

static Place
find_on_board (GtkWidget *view, SortieRef ref)
{
  Place place = find_type (view, SORTIE_TYPE_BOARD);

  return place.widget != NULL && ref.term != NULL
                 && sortie_board_locate_exactly (SORTIE_BOARD (place.widget), ref, &place.part)
             ? place
             : (Place){ NULL };
}

static SortieRef
get_actor (const SortieQuestion *question, const SortieAction *suggestion, SortieRef selection)
{
  if (sortie_ref_is (question->subject, &sortie_pilot_cards))
    return question->subject;

  return sortie_ref_is (suggestion->subject, &sortie_pilot_cards) ? suggestion->subject : selection;
}

/* A move takes two clicks, unless its aircraft is selected. */
static SortieRef
get_next_click (const SortieAction *move, SortieRef selection)
{
  if (!sortie_ref_equal (move->subject, selection))
    return move->subject;

  return sortie_ref_is (move->detail, &sortie_altitudes) ? sortie_level_ref (
             sortie_ref_get_value (move->object), sortie_ref_get_value (move->detail))
                                                         : move->object;
}

static Place
find_in_campaign (SortieSpotKind spot, GtkWidget *view, SortieSession *session)
{
  const SortieQuestion *question = sortie_session_get_question (session);
  const SortieAction *suggestion = sortie_session_get_suggestion (session);
  const SortieMission *mission = sortie_campaign_of (sortie_session_get_game (session))->mission;
  SortieRef selection = sortie_session_get_selection (session);

  switch (spot)
    {
    case SORTIE_SPOT_SUGGESTION:
      return find_on_board (view, get_next_click (suggestion, selection));
    case SORTIE_SPOT_ZAMPOLIT:
      return find (view, has_class, "zampolit");
    case SORTIE_SPOT_TARGET_CARD:
      return find (view, is_target_card, suggestion->subject.term);
    case SORTIE_SPOT_PILOT_CARD:
      return find (view, is_pilot_card, &selection);
    case SORTIE_SPOT_WEAPONS:
      return find_type (view, SORTIE_TYPE_ARMORY);
    case SORTIE_SPOT_PHASES:
      return find_type (view, SORTIE_TYPE_PHASE_STRIP);
    case SORTIE_SPOT_TARGET:
      return find_on_board (view, sortie_ref_card (mission->target));
    case SORTIE_SPOT_SITE:
      return find_on_board (view, sortie_leader_lessons_find_enemy (session, &sortie_site_cards));
    case SORTIE_SPOT_BANDIT:
      return find_on_board (view, sortie_leader_lessons_find_enemy (session, &sortie_bandit_cards));
    case SORTIE_SPOT_ACTOR:
      return find_on_board (view, get_actor (question, suggestion, selection));
    case SORTIE_SPOT_OPPONENT:
      return find_on_board (view,
                            question->object.term != NULL ? question->object : suggestion->object);
    case SORTIE_SPOT_DAMAGED:
      return find_on_board (view, sortie_leader_lessons_find_damaged (session));
    default:
      return (Place){ NULL };
    }
}

/* Mustangs */

static const SortieSkyFigure *
get_figure (GtkWidget *widget)
{
  return SORTIE_IS_SKY_TOKEN (widget) ? sortie_sky_token_get_figure (SORTIE_SKY_TOKEN (widget))
                                      : NULL;
}

static gboolean
is_suggested_figure (GtkWidget *widget, gconstpointer data)
{
  const SortieSkyFigure *figure = get_figure (widget);

  return figure != NULL && figure->suggested;
}

static gboolean
is_fighter (GtkWidget *widget, gconstpointer number)
{
  const SortieSkyFigure *figure = get_figure (widget);

  return figure != NULL && figure->kind == SORTIE_FIGURE_AIRCRAFT
         && figure->unit.number == *(const int *)number;
}

static Place
find_fighter (GtkWidget *view, int number)
{
  return find (view, is_fighter, &number);
}

static Place
find_in_fight (SortieSpotKind spot, GtkWidget *view, SortieSession *session)
{
  const SortieQuestion *question = sortie_session_get_question (session);
  const SortieAction *suggestion = sortie_session_get_suggestion (session);

  switch (spot)
    {
    case SORTIE_SPOT_SUGGESTION:
      return suggestion->verb == MUSTANGS_VERB_FLY
                 ? find_suggested_button (view, SORTIE_TYPE_CHANGE_CHART)
                 : find (view, is_suggested_figure, NULL);
    case SORTIE_SPOT_IMPULSES:
      return find_type (view, SORTIE_TYPE_IMPULSE_CHART);
    case SORTIE_SPOT_OWN_FIGHTER:
      return find_fighter (view, question->kind == MUSTANGS_ASK_FIRE ? suggestion->subject.number
                                                                     : question->subject.number);
    case SORTIE_SPOT_ENEMY_FIGHTER:
      return find_fighter (view, sortie_fight_lessons_find_unit (session, FALSE, 0));
    case SORTIE_SPOT_HIT_FIGHTER:
      return find_fighter (view, sortie_fight_lessons_find_unit (session, TRUE, 1));
    default:
      return (Place){ NULL };
    }
}

/* All games */

static Place
find_spot (SortieSpotKind spot, GtkWidget *view, SortieSession *session)
{
  switch (spot)
    {
    case SORTIE_SPOT_BAR:
      return find_type (view, SORTIE_TYPE_QUESTION_BAR);
    case SORTIE_SPOT_MAIN_BUTTON:
      return find_suggested_button (view, SORTIE_TYPE_QUESTION_BAR);
    case SORTIE_SPOT_SCORE:
      return find (view, has_class, "figure");
    case SORTIE_SPOT_LOG:
      return find_type (view, SORTIE_TYPE_LOG_VIEW);
    default:
      break;
    }

  if (sortie_session_get_question (session) == NULL)
    return (Place){ NULL };

  return sortie_is_leader_game (sortie_session_get_game (session)->rules)
             ? find_in_campaign (spot, view, session)
             : find_in_fight (spot, view, session);
}

/* Leaves out whatever is scrolled away. */
static gboolean
measure (Place place, GtkWidget *view, graphene_rect_t *rect)
{
  if (place.widget == NULL || !gtk_widget_compute_bounds (place.widget, view, rect))
    return FALSE;

  if (place.part.size.width > 0)
    graphene_rect_offset_r (&place.part, rect->origin.x, rect->origin.y, rect);

  for (GtkWidget *outer = gtk_widget_get_parent (place.widget); outer != view;
       outer = gtk_widget_get_parent (outer))
    {
      graphene_rect_t clip;

      if (gtk_widget_get_overflow (outer) == GTK_OVERFLOW_HIDDEN
          && gtk_widget_compute_bounds (outer, view, &clip)
          && !graphene_rect_intersection (rect, &clip, rect))
        return FALSE;
    }

  return TRUE;
}

gboolean
sortie_spot_locate (SortieSpotKind spot,
                    GtkWidget *view,
                    SortieSession *session,
                    graphene_rect_t *rect)
{
  return measure (find_spot (spot, view, session), view, rect)
         || (spot == SORTIE_SPOT_SUGGESTION
             && measure (find_spot (SORTIE_SPOT_MAIN_BUTTON, view, session), view, rect));
}

void
sortie_spot_reveal (SortieSpotKind spot, GtkWidget *view, SortieSession *session)
{
  GtkWidget *widget = find_spot (spot, view, session).widget;
  GtkWidget *viewport = widget != NULL ? gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT) : NULL;
  graphene_rect_t rect;

  if (viewport != NULL && gtk_widget_is_ancestor (viewport, view)
      && gtk_widget_compute_bounds (widget, gtk_viewport_get_child (GTK_VIEWPORT (viewport)),
                                    &rect))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               rect.origin.y - MARGIN, rect.origin.y + rect.size.height + MARGIN);
}
