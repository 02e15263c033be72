#include "app/leader/display/board.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#include "app/leader/display/backdrop.h"
#include "app/leader/display/scope.h"
#include "app/leader/display/sector.h"

#define GLIDE_MS 320
#define SPOT_SIZE 16
#define NOTE_WEIGHT 3
#define MIN_WIDTH 400
#define MIN_HEIGHT 340

struct _SortieBoard
{
  GtkWidget parent_instance;

  SortieSector *sectors[SORTIE_N_AREAS];
  SortieNote notes[SORTIE_N_AREAS];
  SortieTokens all;
  gboolean at_sea;
  int turn;

  AdwAnimation *glide;
  SortieShape start_shape;
  SortieShape shape;

  SortieRef attacker;
  SortieRef victim;
  SortieRef carried;
  graphene_point_t hand;
};

G_DEFINE_FINAL_TYPE (SortieBoard, sortie_board, GTK_TYPE_WIDGET)

static guint picked_signal;
static guint focused_signal;

static SortieRef
identify (SortieBoard *board, gconstpointer child)
{
  for (int area = 0; area < board->all.n_areas; area++)
    if (board->sectors[area] == child)
      return sortie_area_ref (area);

  SORTIE_EACH_TOKEN (token, &board->all)
  if (token->counter == child)
    return token->look->ref;

  return SORTIE_NOTHING;
}

static void
child_clicked (GtkButton *child, SortieBoard *board)
{
  SortieRef ref = identify (board, child);

  g_signal_emit (board, picked_signal, 0, &ref);
}

static void
start_glide (SortieBoard *board)
{
  SORTIE_EACH_TOKEN (token, &board->all)
  token->from = token->now;

  board->start_shape = board->shape;
  adw_animation_reset (board->glide);
  adw_animation_play (board->glide);
}

static void
queue_update (gpointer board)
{
  gtk_widget_queue_allocate (board);
  gtk_widget_queue_draw (board);
}

static void
glide_to (double progress, gpointer board)
{
  queue_update (board);
}

void
sortie_board_show (SortieBoard *board, const SortieCampaign *campaign, const SortieEvent *event)
{
  board->at_sea = sortie_backdrop_is_blue (campaign->mission->target);
  board->all.leaves_gaps =
      board->all.n_areas > SORTIE_N_INNER_AREAS && campaign->phase == SORTIE_PHASE_MOVE;
  board->turn = campaign->mission->turn;
  sortie_tokens_replace (&board->all, sortie_look_list (campaign, event), GTK_WIDGET (board));

  SORTIE_EACH_TOKEN (token, &board->all)
  if (g_signal_handler_find (token->counter, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, board) == 0)
    g_signal_connect (token->counter, "clicked", G_CALLBACK (child_clicked), board);

  /* Out of sight there is nothing to glide, and the size may yet change. */
  if (gtk_widget_get_mapped (GTK_WIDGET (board)) && board->all.size.width > 0
      && sortie_tokens_arrange (&board->all, board->all.size))
    start_glide (board);

  queue_update (board);
}

static void
clear_notes (SortieBoard *board)
{
  for (int area = 0; area < board->all.n_areas; area++)
    g_free (board->notes[area].words);

  memset (board->notes, 0, sizeof board->notes);
}

static void
place_notes (SortieBoard *board)
{
  SortieObstacle obstacles[SORTIE_MAX_SPOTS];
  float scale = sortie_layout_get_scale (board->all.size);

  for (int i = 0; i < board->all.n_taken; i++)
    obstacles[i] = (SortieObstacle){ board->all.spots[i].rect, 1 };

  for (int area = 0; area < board->all.n_areas && board->all.size.width > 0; area++)
    sortie_note_place (&board->notes[area], &board->all.shape, area, scale, obstacles,
                       board->all.n_taken);
}

void
sortie_board_mark (SortieBoard *board, SortieMarkFunc func, gpointer user_data)
{
  clear_notes (board);
  for (int area = 0; area < board->all.n_areas; area++)
    {
      SortieMarks marks = func (sortie_area_ref (area), &board->notes[area], user_data);

      sortie_sector_set_marks (board->sectors[area], marks, board->notes[area].words);
    }

  place_notes (board);

  SORTIE_EACH_TOKEN (token, &board->all)
  sortie_counter_set_marks (token->counter, func (token->look->ref, NULL, user_data));

  queue_update (board);
}

void
sortie_board_set_tracer (SortieBoard *board, SortieRef from, SortieRef to)
{
  board->attacker = from;
  board->victim = to;
  gtk_widget_queue_draw (GTK_WIDGET (board));
}

void
sortie_board_carry (SortieBoard *board, SortieRef ref, graphene_point_t point)
{
  board->carried = ref;
  board->hand = point;
  if (ref.term == NULL)
    start_glide (board);

  queue_update (board);
}

SortieRef
sortie_board_pick (SortieBoard *board, double x, double y)
{
  graphene_point_t point = { (float)x, (float)y };
  SortieAltitude altitude;

  for (int area = 0; area < board->all.n_areas; area++)
    if (sortie_note_pick (&board->notes[area], point, &altitude))
      return sortie_level_ref (area, altitude);

  SORTIE_EACH_TOKEN (token, &board->all)
  if (graphene_rect_contains_point (&token->now.rect, &point)
      && !sortie_ref_equal (token->look->ref, board->carried))
    return token->look->ref;

  for (int area = 0; area < board->all.n_areas; area++)
    if (sortie_shape_contains (&board->shape, area, point.x, point.y))
      return sortie_note_has_choice (&board->notes[area])
                 ? sortie_level_ref (area, board->notes[area].usual)
                 : sortie_area_ref (area);

  return SORTIE_NOTHING;
}

/* An area's button cannot tell at which altitude it was clicked. */
static void
released (SortieBoard *board, int n_presses, double x, double y, GtkGesture *click)
{
  SortieRef ref = sortie_board_pick (board, x, y);

  if (sortie_level_get_altitude (ref).term == NULL)
    return;

  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
  g_signal_emit (board, picked_signal, 0, &ref);
}

const SortieLook *
sortie_board_get_look (SortieBoard *board, SortieRef ref)
{
  const SortieToken *token = sortie_tokens_find (&board->all, ref);

  return token != NULL ? token->look : NULL;
}

static graphene_rect_t
locate_area (SortieBoard *board, SortieArea area)
{
  graphene_point_t middle = sortie_shape_get_middle (&board->all.shape, area);

  return board->notes[area].rect.size.width > 0
             ? board->notes[area].rect
             : sortie_rect_around (middle.x, middle.y, SPOT_SIZE, SPOT_SIZE);
}

gboolean
sortie_board_locate (SortieBoard *board, SortieRef ref, graphene_rect_t *rect)
{
  const SortieToken *token = sortie_tokens_find (&board->all, ref);

  if (token != NULL)
    *rect = token->to.rect;
  else if (sortie_ref_is (ref, &sortie_areas))
    *rect = locate_area (board, sortie_ref_get_value (ref));
  else
    return FALSE;

  return TRUE;
}

gboolean
sortie_board_locate_exactly (SortieBoard *board, SortieRef ref, graphene_rect_t *rect)
{
  SortieRef altitude = sortie_level_get_altitude (ref);

  if (altitude.term == NULL || !sortie_note_has_choice (&board->notes[sortie_ref_get_value (ref)]))
    return sortie_board_locate (board, ref, rect);

  *rect = sortie_note_locate_chip (&board->notes[sortie_ref_get_value (ref)],
                                   sortie_ref_get_value (altitude));

  return TRUE;
}

int
sortie_board_list_obstacles (SortieBoard *board, SortieObstacle obstacles[SORTIE_MAX_SPOTS])
{
  int n_obstacles = 0;

  for (int i = 0; i < board->all.n_taken; i++)
    obstacles[n_obstacles++] = (SortieObstacle){ board->all.spots[i].rect, 1 };
  for (int area = 0; area < board->all.n_areas; area++)
    if (board->notes[area].rect.size.width > 0)
      obstacles[n_obstacles++] = (SortieObstacle){ board->notes[area].rect, NOTE_WEIGHT };

  return n_obstacles;
}

gboolean
sortie_board_focus (SortieBoard *board, SortieRef ref)
{
  const SortieToken *token = sortie_tokens_find (&board->all, ref);

  if (sortie_ref_is (ref, &sortie_areas))
    return gtk_widget_grab_focus (GTK_WIDGET (board->sectors[sortie_ref_get_value (ref)]));

  return token != NULL && gtk_widget_grab_focus (GTK_WIDGET (token->counter));
}

static void
sortie_board_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? MIN_WIDTH : MIN_HEIGHT;
}

static void
sortie_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SortieBoard *board = SORTIE_BOARD (widget);
  gboolean gliding = adw_animation_get_state (board->glide) == ADW_ANIMATION_PLAYING;
  float progress = gliding ? (float)adw_animation_get_value (board->glide) : 1;

  if (sortie_tokens_arrange (&board->all, (graphene_size_t){ (float)width, (float)height }))
    place_notes (board);

  sortie_tokens_advance (&board->all, progress);
  board->shape = sortie_shape_blend (&board->start_shape, &board->all.shape, progress);

  for (int area = 0; area < board->all.n_areas; area++)
    sortie_sector_allocate (board->sectors[area], &board->shape);

  SORTIE_EACH_TOKEN (token, &board->all)
  {
    graphene_rect_t *rect = &token->now.rect;

    if (sortie_ref_equal (token->look->ref, board->carried))
      *rect =
          sortie_rect_around (board->hand.x, board->hand.y, rect->size.width, rect->size.height);

    sortie_counter_set_heading (token->counter, token->now.heading);
    gtk_widget_size_allocate (GTK_WIDGET (token->counter),
                              &(GtkAllocation){ (int)roundf (rect->origin.x),
                                                (int)roundf (rect->origin.y), (int)rect->size.width,
                                                (int)rect->size.height },
                              -1);
  }
}

static void
paint_tethers (SortieBoard *board, const SortiePainter *painter, float scale)
{
  SORTIE_EACH_TOKEN (token, &board->all)
  {
    const SortieToken *escort = sortie_tokens_find (&board->all, token->look->escort);

    if (escort != NULL)
      sortie_backdrop_paint_tether (painter, &escort->now.rect, &token->now.rect, scale);
  }
}

static void
paint_plates (SortieBoard *board, const SortiePainter *painter)
{
  graphene_rect_t tray = { 0 };

  SORTIE_EACH_TOKEN (token, &board->all)
  {
    const SortieToken *foe = sortie_tokens_find (&board->all, token->look->foe);

    if (token->look->area == SORTIE_TRAY)
      graphene_rect_union (&token->to.rect, tray.size.width > 0 ? &tray : &token->to.rect, &tray);

    if (foe == NULL)
      continue;

    /* The plate follows the foe, whom no hand carries off. */
    graphene_rect_t pair = foe->now.rect;

    pair.origin.x -= pair.size.width;
    pair.size.width *= 2;
    sortie_backdrop_paint_dogfight (painter, pair, token->look);
  }

  if (tray.size.width > 0)
    sortie_backdrop_paint_tray (painter, tray);
}

static guint
list_occupied (SortieBoard *board)
{
  guint areas = 0;

  SORTIE_EACH_TOKEN (token, &board->all)
  areas |= 1U << token->look->area;

  return areas;
}

static void
sortie_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SortieBoard *board = SORTIE_BOARD (widget);
  SortiePainter painter = sortie_painter_begin (widget, snapshot);
  float scale = sortie_layout_get_scale (board->all.size);
  const SortieToken *attacker = sortie_tokens_find (&board->all, board->attacker);
  const SortieToken *victim = sortie_tokens_find (&board->all, board->victim);

  if (board->all.n_areas > SORTIE_N_INNER_AREAS)
    sortie_scope_paint (&painter, &board->shape, board->turn, list_occupied (board), scale);
  else
    sortie_backdrop_paint_rings (&painter, &board->shape, board->at_sea, scale);

  for (int area = 0; area < board->all.n_areas; area++)
    gtk_widget_snapshot_child (widget, GTK_WIDGET (board->sectors[area]), snapshot);

  paint_plates (board, &painter);
  paint_tethers (board, &painter, scale);
  SORTIE_EACH_TOKEN (token, &board->all)
  gtk_widget_snapshot_child (widget, GTK_WIDGET (token->counter), snapshot);

  for (int area = 0; area < board->all.n_areas; area++)
    sortie_note_paint (&board->notes[area], &painter);
  if (attacker != NULL && victim != NULL)
    sortie_backdrop_paint_tracer (&painter, &attacker->now.rect, &victim->now.rect, scale);
}

static graphene_point_t
get_middle (SortieBoard *board, GtkWidget *child)
{
  SortieRef ref = identify (board, child);
  const SortieToken *token = sortie_tokens_find (&board->all, ref);
  graphene_point_t middle;

  if (token == NULL)
    return sortie_shape_get_middle (&board->all.shape, sortie_ref_get_value (ref));

  graphene_rect_get_center (&token->to.rect, &middle);

  return middle;
}

/* Arrows go to the nearest thing of the same kind, counter or area, since the two lie on top of
 * each other. Tab passes through the counters and then the areas. */
static GtkWidget *
find_neighbor (SortieBoard *board, GtkWidget *from, GtkDirectionType direction)
{
  gboolean vertical = direction == GTK_DIR_UP || direction == GTK_DIR_DOWN;
  float sign = direction == GTK_DIR_UP || direction == GTK_DIR_LEFT ? -1 : 1;
  graphene_point_t start = get_middle (board, from);
  GtkWidget *nearest = NULL;
  float least = INFINITY;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (board)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      graphene_point_t end = get_middle (board, child);
      float ahead = sign * (vertical ? end.y - start.y : end.x - start.x);
      float cost = ahead + 2 * fabsf (vertical ? end.x - start.x : end.y - start.y);

      if (G_OBJECT_TYPE (child) == G_OBJECT_TYPE (from) && ahead > 10 && cost < least)
        {
          least = cost;
          nearest = child;
        }
    }

  return nearest;
}

/* Backward through the children: the pilots, the enemies, the target, and last the areas. */
static gboolean
sortie_board_move_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *from = gtk_widget_get_focus_child (widget);
  GtkWidget *next;

  if (direction == GTK_DIR_TAB_BACKWARD)
    next = from != NULL ? gtk_widget_get_next_sibling (from) : gtk_widget_get_first_child (widget);
  else if (from == NULL)
    next = gtk_widget_get_last_child (widget);
  else if (direction == GTK_DIR_TAB_FORWARD)
    next = gtk_widget_get_prev_sibling (from);
  else
    next = find_neighbor (SORTIE_BOARD (widget), from, direction);

  return next != NULL && gtk_widget_grab_focus (next);
}

static void
sortie_board_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  SortieRef ref = identify (SORTIE_BOARD (widget), child);

  GTK_WIDGET_CLASS (sortie_board_parent_class)->set_focus_child (widget, child);
  g_signal_emit (widget, focused_signal, 0, &ref);
}

static void
sortie_board_dispose (GObject *object)
{
  SortieBoard *board = SORTIE_BOARD (object);
  GtkWidget *child;

  g_clear_object (&board->glide);
  clear_notes (board);
  board->all.n_tokens = 0;
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (board))) != NULL)
    gtk_widget_unparent (child);
  g_clear_pointer (&board->all.looks, g_ptr_array_unref);

  G_OBJECT_CLASS (sortie_board_parent_class)->dispose (object);
}

static guint
add_signal (const char *name)
{
  return g_signal_new (name, SORTIE_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       1, G_TYPE_POINTER);
}

static void
sortie_board_class_init (SortieBoardClass *board_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (board_class);

  G_OBJECT_CLASS (board_class)->dispose = sortie_board_dispose;
  widget_class->measure = sortie_board_measure;
  widget_class->size_allocate = sortie_board_size_allocate;
  widget_class->snapshot = sortie_board_snapshot;
  widget_class->focus = sortie_board_move_focus;
  widget_class->set_focus_child = sortie_board_set_focus_child;
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  picked_signal = add_signal ("picked");
  focused_signal = add_signal ("focused");
}

static void
sortie_board_init (SortieBoard *board)
{
  GtkWidget *widget = GTK_WIDGET (board);
  GtkEventController *click =
      g_object_new (GTK_TYPE_GESTURE_CLICK, "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  board->glide = adw_timed_animation_new (
      widget, 0, 1, GLIDE_MS, adw_callback_animation_target_new (glide_to, board, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (board), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Tactical display"), -1);

  g_signal_connect_swapped (click, "released", G_CALLBACK (released), board);
  gtk_widget_add_controller (widget, click);
}

GtkWidget *
sortie_board_new (int n_areas)
{
  SortieBoard *board = g_object_new (SORTIE_TYPE_BOARD, NULL);

  board->all.n_areas = n_areas;
  for (int area = n_areas - 1; area >= 0; area--)
    {
      board->sectors[area] = SORTIE_SECTOR (sortie_sector_new (area));
      gtk_widget_set_parent (GTK_WIDGET (board->sectors[area]), GTK_WIDGET (board));
      g_signal_connect (board->sectors[area], "clicked", G_CALLBACK (child_clicked), board);
    }

  return GTK_WIDGET (board);
}
