#include "app/mustangs/sky/hex-sky.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/mustangs/sky/backdrop.h"
#include "app/mustangs/sky/captions.h"
#include "app/mustangs/sky/lens.h"
#include "app/mustangs/sky/placing.h"
#include "app/mustangs/sky/tracks.h"

#define LEAST_WIDTH 400
#define LEAST_HEIGHT 280
#define BURST_TIME 450

/* The least scales at which ghosts, targets and aircraft can be told apart. */
#define MARKING_SCALE 48.0F
#define FIRING_SCALE 38.0F
#define WATCHING_SCALE 22.0F

struct _SortieHexSky
{
  GtkWidget parent_instance;

  SortieSession *session;
  int selected;
  SortieRef start; /* the hex in which a heading is being chosen */
  float least_scale;

  GPtrArray *tokens;
  SortieLens *lens;
  GtkWidget *callout;
  AdwAnimation *burst;

  graphene_point_t pointer;
  SortieSkyToken *hovered;
  SortieSkyToken *pointed; /* by the pointer or by key, whichever came last */
};

G_DEFINE_FINAL_TYPE (SortieHexSky, sortie_hex_sky, GTK_TYPE_WIDGET)

static GParamSpec *selected_unit_property;

static void show_scene (SortieHexSky *self);

static SortieStage
get_stage (SortieHexSky *self)
{
  const SortieQuestion *question = sortie_session_get_question (self->session);

  return (SortieStage){
    .game = sortie_session_get_game (self->session),
    .seat = sortie_session_get_viewer (self->session),
    .question = question,
    .suggestion = question != NULL ? sortie_session_get_suggestion (self->session) : NULL,
    .selected = self->selected,
    .start = self->start,
  };
}

static const SortieSkyFigure *
get_figure (SortieHexSky *self, guint index)
{
  return sortie_sky_token_get_figure (self->tokens->pdata[index]);
}

static void
point_at (SortieHexSky *self, SortieSkyToken *token)
{
  self->pointed = token;
  g_clear_pointer (&self->callout, gtk_widget_unparent);

  for (guint i = 0; i < self->tokens->len; i++)
    sortie_sky_token_set_pointed (self->tokens->pdata[i], self->tokens->pdata[i] == token);

  if (token != NULL && sortie_session_get_event (self->session) == NULL)
    self->callout = sortie_caption_new_callout (sortie_sky_token_get_figure (token), self->session,
                                                self->selected);

  if (self->callout != NULL)
    {
      gtk_widget_set_can_target (self->callout, FALSE);
      gtk_widget_set_parent (self->callout, GTK_WIDGET (self));
    }

  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
hover (SortieHexSky *self, SortieSkyToken *token)
{
  if (token == self->hovered)
    return;

  self->hovered = token;
  point_at (self, token);
}

static void
pointer_moved (SortieHexSky *self, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  graphene_point_t pointer = { (float)x, (float)y };

  /* GTK also tells of motion when a token passes under a pointer that is at rest. */
  if (graphene_point_equal (&pointer, &self->pointer))
    return;

  self->pointer = pointer;
  hover (self, SORTIE_IS_SKY_TOKEN (picked) ? SORTIE_SKY_TOKEN (picked) : NULL);
}

static void
pointer_left (SortieHexSky *self)
{
  hover (self, NULL);
}

static void
token_state_changed (SortieHexSky *self, GtkStateFlags before, SortieSkyToken *token)
{
  const SortieSkyFigure *figure = sortie_sky_token_get_figure (token);
  GtkStateFlags now = gtk_widget_get_state_flags (GTK_WIDGET (token));

  if (now & ~before & GTK_STATE_FLAG_FOCUS_VISIBLE)
    {
      point_at (self, token);
      if (figure->kind != SORTIE_FIGURE_AIRCRAFT)
        sortie_lens_reveal (self->lens, sortie_figure_get_area (figure));
    }
  else if (before & ~now & GTK_STATE_FLAG_FOCUSED && token == self->pointed
           && token != self->hovered)
    point_at (self, NULL);
}

static gboolean
has_focus_within (SortieHexSky *self)
{
  return gtk_widget_is_focus (GTK_WIDGET (self))
         || SORTIE_IS_SKY_TOKEN (gtk_widget_get_focus_child (GTK_WIDGET (self)));
}

static void
choose_start (SortieHexSky *self, SortieRef hex)
{
  gboolean by_key = has_focus_within (self);

  self->start = hex;
  show_scene (self);

  for (guint i = 0; i < self->tokens->len; i++)
    if (get_figure (self, i)->kind != SORTIE_FIGURE_AIRCRAFT)
      sortie_lens_reveal (self->lens, sortie_figure_get_area (get_figure (self, i)));

  if (by_key)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
token_clicked (SortieHexSky *self, SortieSkyToken *token)
{
  const SortieQuestion *question = sortie_session_get_question (self->session);
  SortieSkyFigure figure = *sortie_sky_token_get_figure (token);

  if (figure.kind == SORTIE_FIGURE_HEX && !figure.answers)
    choose_start (self, figure.selected ? SORTIE_NOTHING : figure.action.subject);
  else if (figure.answers && question != NULL)
    sortie_session_choose (
        self->session,
        sortie_question_find (question,
                              sortie_question_get_action_id (question, &figure.action).text));
  else
    {
      sortie_hex_sky_set_selected_unit (self, figure.unit.number);
      sortie_lens_reveal (self->lens, sortie_figure_get_area (&figure));
    }
}

static SortieSkyToken *
add_token (SortieHexSky *self, const SortieSkyFigure *figure)
{
  SortieSkyToken *token = sortie_sky_token_new (figure);

  g_signal_connect_swapped (token, "clicked", G_CALLBACK (token_clicked), self);
  g_signal_connect_swapped (token, "state-flags-changed", G_CALLBACK (token_state_changed), self);

  /* A new starting hex goes under the aircraft, and a ghost over them. */
  if (figure->kind == SORTIE_FIGURE_HEX || figure->kind == SORTIE_FIGURE_AIRCRAFT)
    gtk_widget_insert_after (GTK_WIDGET (token), GTK_WIDGET (self), NULL);
  else
    gtk_widget_insert_before (GTK_WIDGET (token), GTK_WIDGET (self), GTK_WIDGET (self->lens));

  return token;
}

static void
remove_token (SortieHexSky *self, SortieSkyToken *token)
{
  g_signal_handlers_disconnect_by_data (token, self);

  if (token == self->hovered)
    self->hovered = NULL;
  if (token == self->pointed)
    self->pointed = NULL;

  /* The sky keeps the focus for the choices that come next. */
  if (gtk_widget_is_focus (GTK_WIDGET (token)))
    GTK_WIDGET_CLASS (sortie_hex_sky_parent_class)->grab_focus (GTK_WIDGET (self));

  gtk_widget_unparent (GTK_WIDGET (token));
}

static SortieSkyToken *
take_token (GPtrArray *tokens, int key)
{
  for (guint i = 0; i < tokens->len; i++)
    if (sortie_sky_token_get_figure (tokens->pdata[i])->key == key)
      return g_ptr_array_steal_index (tokens, i);

  return NULL;
}

static void
show_scene (SortieHexSky *self)
{
  SortieStage stage = get_stage (self);
  g_autoptr (GArray) scene = sortie_scene_new (&stage);
  g_autoptr (GPtrArray) old = g_steal_pointer (&self->tokens);
  gboolean placing = stage.question != NULL && stage.question->kind == MUSTANGS_ASK_PLACE;

  self->tokens = g_ptr_array_new ();

  SORTIE_EACH_FIGURE (figure, scene)
    {
      SortieSkyToken *token = take_token (old, figure->key);

      if (token == NULL)
        token = add_token (self, figure);

      sortie_sky_token_set_figure (token, figure);
      sortie_caption_widget (GTK_WIDGET (token), figure, self->session);
      gtk_widget_set_cursor_from_name (GTK_WIDGET (token),
                                       sortie_figure_is_open (figure) ? "pointer" : NULL);

      /* Aircraft may start in one hex, so the first must not cover it. */
      gtk_widget_set_can_target (GTK_WIDGET (token),
                                 !placing || figure->kind != SORTIE_FIGURE_AIRCRAFT);
      g_ptr_array_add (self->tokens, token);
    }

  for (guint i = 0; i < old->len; i++)
    remove_token (self, old->pdata[i]);

  point_at (self, self->pointed);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
include (graphene_rect_t *area, graphene_rect_t more)
{
  if (area->size.width > 0)
    graphene_rect_union (area, &more, area);
  else
    *area = more;
}

/* A question sets how close the camera must be, and the events after it leave it so. */
static void
update_least_scale (SortieHexSky *self, const SortieQuestion *question)
{
  if (question == NULL || question->kind == MUSTANGS_ASK_SEQUENCE
      || (question->kind == MUSTANGS_ASK_SPOT && self->least_scale > 0))
    return;

  self->least_scale = question->kind == MUSTANGS_ASK_MARK   ? MARKING_SCALE
                      : question->kind == MUSTANGS_ASK_FIRE ? FIRING_SCALE
                                                            : WATCHING_SCALE;
}

static void
aim_camera (SortieHexSky *self)
{
  const MustangsFight *fight = mustangs_fight_of (sortie_session_get_game (self->session));
  const SortieQuestion *question = sortie_session_get_question (self->session);
  const SortieEvent *event = sortie_session_get_event (self->session);
  graphene_rect_t all = { 0 };
  graphene_rect_t needed = { 0 };
  int firer;
  int target;
  gboolean fires = event != NULL && sortie_event_is_shot (event, &firer, &target);

  /* What comes of a shot is shown where it fell. */
  if (event != NULL && !fires && fight->phase == MUSTANGS_PHASE_FIRE)
    return;

  for (guint i = 0; i < self->tokens->len; i++)
    {
      const SortieSkyFigure *figure = get_figure (self, i);
      gboolean is_choice =
          figure->kind != SORTIE_FIGURE_AIRCRAFT
          || (sortie_figure_is_open (figure) && figure->action.verb == MUSTANGS_VERB_FIRE
              && figure->action.subject.number == self->selected);

      include (&all, sortie_figure_get_area (figure));
      if (fires ? figure->key == firer || figure->key == target : is_choice || figure->selected)
        include (&needed, sortie_figure_get_area (figure));
    }

  if (self->tokens->len == 0)
    all = sortie_rect_around (0, 0, 20, 20);

  update_least_scale (self, question);
  sortie_lens_aim (self->lens, all, needed.size.width > 0 ? needed : all, self->least_scale);

  if (question != NULL && needed.size.width > 0)
    sortie_lens_reveal (self->lens, needed);
}

/* To the suggestion, or away if the question is answered elsewhere. */
static void
pass_focus (SortieHexSky *self)
{
  for (guint i = 0; i < self->tokens->len; i++)
    if (sortie_figure_is_open (get_figure (self, i)))
      {
        gtk_widget_grab_focus (GTK_WIDGET (self));
        return;
      }

  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
}

static void
session_changed (SortieHexSky *self)
{
  SortieStage stage = get_stage (self);
  const SortieEvent *event = sortie_session_get_event (self->session);
  int actor = sortie_stage_find_actor (&stage);
  gboolean selects = actor != 0 && actor != self->selected;
  int firer;
  int target;

  if (selects)
    self->selected = actor;

  /* A callout that is left over from the last question would hide the next one's choices. */
  if (self->pointed != NULL && !gtk_widget_has_visible_focus (GTK_WIDGET (self->pointed)))
    self->pointed = self->hovered = NULL;

  self->start = SORTIE_NOTHING;
  show_scene (self);
  aim_camera (self);

  if (event != NULL
      && (sortie_event_is_shot (event, &firer, &target)
          || sortie_ref_equal (event->kind, MUSTANGS_WORD (events, MUSTANGS_EVENT_ELIMINATED))))
    adw_animation_play (self->burst);

  if (stage.question != NULL && has_focus_within (self))
    pass_focus (self);
  if (selects)
    g_object_notify_by_pspec (G_OBJECT (self), selected_unit_property);
}

int
sortie_hex_sky_get_selected_unit (SortieHexSky *self)
{
  return self->selected;
}

void
sortie_hex_sky_set_selected_unit (SortieHexSky *self, int number)
{
  if (self->selected == number)
    return;

  self->selected = number;
  show_scene (self);
  g_object_notify_by_pspec (G_OBJECT (self), selected_unit_property);
}

static int
rank_for_focus (const SortieSkyFigure *figure)
{
  if (figure->suggested)
    return 3;

  return sortie_figure_is_open (figure) ? 2 - figure->selected : figure->selected;
}

static gboolean
sortie_hex_sky_grab_focus (GtkWidget *widget)
{
  SortieHexSky *self = SORTIE_HEX_SKY (widget);
  guint best = 0;

  for (guint i = 1; i < self->tokens->len; i++)
    if (rank_for_focus (get_figure (self, i)) > rank_for_focus (get_figure (self, best)))
      best = i;

  return self->tokens->len > 0 && gtk_widget_grab_focus (self->tokens->pdata[best]);
}

/* The focus enters at the suggestion, and arrows go to the nearest token that way. */
static gboolean
sortie_hex_sky_focus (GtkWidget *widget, GtkDirectionType direction)
{
  static const float angles[] = {
    [GTK_DIR_UP] = 0, [GTK_DIR_RIGHT] = 90, [GTK_DIR_DOWN] = 180, [GTK_DIR_LEFT] = 270
  };
  SortieHexSky *self = SORTIE_HEX_SKY (widget);
  GtkWidget *child = gtk_widget_get_focus_child (widget);
  GtkWidget *lens = GTK_WIDGET (self->lens);
  guint index = 0;

  if (child == NULL)
    return gtk_widget_grab_focus (widget);
  if (child == lens)
    return gtk_widget_child_focus (lens, direction)
           || (direction != GTK_DIR_TAB_FORWARD && self->tokens->len > 0
               && gtk_widget_grab_focus (self->tokens->pdata[self->tokens->len - 1]));

  g_ptr_array_find (self->tokens, child, &index);

  if (direction == GTK_DIR_TAB_BACKWARD)
    return index > 0 && gtk_widget_grab_focus (self->tokens->pdata[index - 1]);
  if (direction == GTK_DIR_TAB_FORWARD)
    return index + 1 < self->tokens->len ? gtk_widget_grab_focus (self->tokens->pdata[index + 1])
                                         : gtk_widget_child_focus (lens, direction);

  GtkWidget *neighbor = sortie_sky_find_neighbor (self->tokens, child, angles[direction]);

  return gtk_widget_grab_focus (neighbor != NULL ? neighbor : child);
}

static gboolean
escape_pressed (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  SortieHexSky *self = SORTIE_HEX_SKY (widget);

  if (self->start.term == NULL)
    return FALSE;

  choose_start (self, SORTIE_NOTHING);

  return TRUE;
}

static void
sortie_hex_sky_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SortieHexSky *self = SORTIE_HEX_SKY (widget);
  const SortieCamera *camera = sortie_lens_get_camera (self->lens);

  sortie_lens_set_size (self->lens, width, height);
  sortie_sky_place_tokens (camera, self->tokens, GTK_WIDGET (self->lens));

  if (self->callout != NULL)
    sortie_sky_place_callout (camera, self->callout, GTK_WIDGET (self->pointed));

  gtk_widget_queue_draw (widget);
}

static void
sortie_hex_sky_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SortieHexSky *self = SORTIE_HEX_SKY (widget);
  SortiePainter painter = sortie_painter_begin (widget, snapshot);
  SortieTracks tracks = {
    .painter = &painter,
    .camera = sortie_lens_get_camera (self->lens),
    .session = self->session,
    .tokens = self->tokens,
    .pointed = self->pointed != NULL ? sortie_sky_token_get_figure (self->pointed) : NULL,
    .burst = (float)adw_animation_get_value (self->burst),
  };

  sortie_sky_paint_backdrop (&painter, tracks.camera,
                             mustangs_fight_of (sortie_session_get_game (self->session)));
  sortie_tracks_paint_below (&tracks);
  GTK_WIDGET_CLASS (sortie_hex_sky_parent_class)->snapshot (widget, snapshot);
  sortie_tracks_paint_above (&tracks);
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int (value, SORTIE_HEX_SKY (object)->selected);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  sortie_hex_sky_set_selected_unit (SORTIE_HEX_SKY (object), g_value_get_int (value));
}

static void
sortie_hex_sky_dispose (GObject *object)
{
  SortieHexSky *self = SORTIE_HEX_SKY (object);
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    {
      g_signal_handlers_disconnect_by_data (child, self);
      gtk_widget_unparent (child);
    }

  self->hovered = NULL;
  g_clear_pointer (&self->tokens, g_ptr_array_unref);
  g_clear_object (&self->burst);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (sortie_hex_sky_parent_class)->dispose (object);
}

static void
sortie_hex_sky_class_init (SortieHexSkyClass *sky_class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (sky_class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (sky_class);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->dispose = sortie_hex_sky_dispose;
  widget_class->size_allocate = sortie_hex_sky_size_allocate;
  widget_class->snapshot = sortie_hex_sky_snapshot;
  widget_class->grab_focus = sortie_hex_sky_grab_focus;
  widget_class->focus = sortie_hex_sky_focus;

  selected_unit_property = g_param_spec_int ("selected-unit", NULL, NULL, 0, MUSTANGS_MAX_UNITS, 0,
                                             G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY);
  g_object_class_install_property (object_class, 1, selected_unit_property);
  gtk_widget_class_set_css_name (widget_class, "sky");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, escape_pressed, NULL);
}

static void
burst_ran (double value, gpointer sky)
{
  gtk_widget_queue_draw (sky);
}

static void
sortie_hex_sky_init (SortieHexSky *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->tokens = g_ptr_array_new ();
  self->lens = sortie_lens_new (widget);
  self->burst = adw_timed_animation_new (widget, 0, 1, BURST_TIME,
                                         adw_callback_animation_target_new (burst_ran, self, NULL));
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (pointer_moved), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (pointer_left), self);
  gtk_widget_add_controller (widget, motion);
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_size_request (widget, LEAST_WIDTH, LEAST_HEIGHT);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Sky"),
                                  -1);
}

GtkWidget *
sortie_hex_sky_new (SortieSession *session)
{
  SortieHexSky *self = g_object_new (SORTIE_TYPE_HEX_SKY, "hexpand", TRUE, "vexpand", TRUE, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (session_changed), self,
                           G_CONNECT_SWAPPED);
  session_changed (self);

  return GTK_WIDGET (self);
}
