#include "app/leader/display/counter.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/leader/card-text.h"
#include "app/leader/display/layout.h"
#include "app/leader/display/scope.h"
#include "app/paint.h"
#include "app/update.h"
#include "report/report.h"

/* Below this scale, icons stand in for the lesser words. */
#define WORDY_SCALE 0.8F
#define SMALLEST_LINE 11.5F
#define MOST_PIPS 12
#define SHORTEST_TAG 3

struct _SortieCounter
{
  GtkButton parent_instance;

  const SortieLook *look;
  SortieMarks marks;
  float heading;
};

G_DEFINE_FINAL_TYPE (SortieCounter, sortie_counter, GTK_TYPE_BUTTON)

typedef struct
{
  SortiePainter painter;
  const SortieCounter *counter;
  const SortieLook *look;
  float width;
  float height;
  float scale;
  graphene_rect_t body; /* the disc or tile */
  float radius;
} Face;

static void
paint_ring (const Face *face, float gap, float width, const char *color)
{
  float margin = (gap + width) * face->scale;

  sortie_paint_border (&face->painter, sortie_rect_grow (face->body, margin), face->radius + margin,
                       width * face->scale, sortie_painter_get_color (&face->painter, color));
}

static void
paint_halo (const Face *face, const char *color)
{
  GdkRGBA glow = sortie_color_fade (sortie_painter_get_color (&face->painter, color), 0.3F);
  float margin = 6 * face->scale;

  sortie_paint_border (&face->painter, sortie_rect_grow (face->body, margin), face->radius + margin,
                       margin, glow);
  paint_ring (face, -0.5F, 3, color);
}

/* Four ticks across the ring make a gunsight of it. */
static void
paint_sight (const Face *face, const char *color)
{
  GdkRGBA ink = sortie_painter_get_color (&face->painter, color);
  graphene_rect_t ring = sortie_rect_grow (face->body, 2 * face->scale);
  float length = 7 * face->scale;
  float width = 2.5F * face->scale;
  graphene_point_t middle;

  graphene_rect_get_center (&ring, &middle);
  paint_ring (face, 0.5F, 2.5F, color);
  for (int side = 0; side < 2; side++)
    {
      float x = ring.origin.x + (float)side * ring.size.width;
      float y = ring.origin.y + (float)side * ring.size.height;

      sortie_paint_fill (&face->painter, sortie_rect_around (x, middle.y, length, width), 1, ink);
      sortie_paint_fill (&face->painter, sortie_rect_around (middle.x, y, width, length), 1, ink);
    }
}

/* The four corners of a box, as a radar marks the track that it follows. */
static void
paint_track_box (const Face *face)
{
  GdkRGBA ink = sortie_painter_get_color (&face->painter, "view_fg_color");
  graphene_rect_t box = sortie_rect_grow (GRAPHENE_RECT_INIT (0, 0, face->width, face->height), 1);
  float length = 12 * face->scale;
  float width = 2.5F * face->scale;

  sortie_paint_fill (
      &face->painter, box, 0,
      sortie_color_fade (sortie_painter_get_color (&face->painter, "accent_color"), 0.25F));
  for (int corner = 0; corner < 4; corner++)
    {
      div_t side = div (corner, 2);

      for (int upright = 0; upright < 2; upright++)
        {
          graphene_size_t arm = { upright ? width : length, upright ? length : width };

          sortie_paint_fill (
              &face->painter,
              GRAPHENE_RECT_INIT (box.origin.x + (float)side.rem * (box.size.width - arm.width),
                                  box.origin.y + (float)side.quot * (box.size.height - arm.height),
                                  arm.width, arm.height),
              0, ink);
        }
    }
}

static void
paint_marks (const Face *face)
{
  SortieMarks marks = face->counter->marks;

  if (marks & (SORTIE_MARKS_DANGER | SORTIE_MARKS_VICTIM))
    paint_halo (face, "sortie_enemy");
  else if (marks & SORTIE_MARKS_ATTACKER)
    paint_halo (face, "sortie_aim");
  else if (marks & SORTIE_MARKS_SELECTED)
    paint_halo (face, "accent_color");
  else if (marks & SORTIE_MARKS_READY)
    paint_ring (face, 1, 1.5F, "accent_color");

  if (marks & (SORTIE_MARKS_AIMED | SORTIE_MARKS_VICTIM))
    paint_sight (face, marks & SORTIE_MARKS_VICTIM ? "sortie_enemy" : "accent_color");
}

static void
paint_body (const Face *face, float tint)
{
  const SortiePainter *painter = &face->painter;
  gboolean hovered = (gtk_widget_get_state_flags (painter->widget) & GTK_STATE_FLAG_PRELIGHT) != 0;
  GdkRGBA fill = sortie_color_mix (painter->paper, painter->ink, hovered ? tint + 0.1F : tint);

  sortie_paint_shadow (painter, face->body, face->radius,
                       (face->look->high ? 4 : 1.5F) * face->scale);
  sortie_paint_fill (painter, face->body, face->radius, fill);
  sortie_paint_border (painter, face->body, face->radius, 1.5F * face->scale, painter->ink);
  paint_marks (face);
}

static float
get_line_height (const Face *face, float at_scale_1)
{
  return MAX (at_scale_1 * face->scale, SMALLEST_LINE);
}

static void
paint_badge (const Face *face, const char *icon, gboolean is_state, GdkRGBA fill, GdkRGBA ink)
{
  float size = get_line_height (face, 16);
  int lean = face->look->lean;

  /* The altitude and the state take a corner each, or share the side that is away from a foe. */
  gboolean on_left = lean != 0 ? lean > 0 : is_state;
  float x = face->body.origin.x + (on_left ? 0 : face->body.size.width) - (float)lean * size / 3;
  float y = face->body.origin.y + size / 3 + (is_state && lean != 0 ? size + 1 : 0);

  /* The name of a site runs into both upper corners. */
  if (face->look->form == SORTIE_FORM_SAM_SITE)
    y = face->height / 2;

  graphene_rect_t badge = sortie_rect_around (x, y, size, size);

  sortie_paint_fill (&face->painter, sortie_rect_grow (badge, 1), SORTIE_ROUND,
                     face->painter.paper);
  sortie_paint_fill (&face->painter, badge, SORTIE_ROUND, fill);
  sortie_paint_icon (&face->painter, icon, sortie_rect_grow (badge, -size / 7), 0, ink);
}

/* The tag is on the side away from a foe. Where its word does not fit, it is an icon or an initial.
 */
static void
paint_tag (const Face *face)
{
  const SortiePainter *painter = &face->painter;
  const SortieLook *look = face->look;
  float line = get_line_height (face, 12.5F);
  float width = face->width * (look->lean != 0 ? 0.46F : 0.56F);
  float xalign = look->lean > 0 ? 0 : 1;
  graphene_rect_t room = { { 2 + (face->width - width - 4) * xalign, 1 }, { width, line } };
  GdkRGBA fill = look->high ? painter->ink : sortie_color_mix (painter->paper, painter->ink, 0.2F);
  GdkRGBA ink = look->high ? painter->paper : painter->ink;
  gboolean fits = face->scale >= WORDY_SCALE && sortie_paint_pill_fits (painter, look->tag, room);
  g_autofree char *initial = g_utf8_strlen (look->tag, -1) > SHORTEST_TAG
                                 ? g_utf8_substring (look->tag, 0, 1)
                                 : g_strdup (look->tag);

  if (!fits && look->tag_icon != NULL)
    paint_badge (face, look->tag_icon, FALSE, fill, ink);
  else
    sortie_paint_pill (painter, fits ? look->tag : initial, room,
                       fits || look->lean == 0 ? xalign : 0.5F, ink, fill);
}

/* One mark for each weapon, in a stack beside the disc: darts on the left, bombs on the right. */
static void
paint_stores (const Face *face, float bottom)
{
  const SortiePainter *painter = &face->painter;
  int most = MAX (face->look->n_missiles, face->look->n_bombs);
  float pitch = MIN (5.5F, 29.0F / (float)MAX (most, 1)) * face->scale;
  float x = face->body.origin.x - 3 * face->scale;

  for (int i = 0; i < face->look->n_missiles; i++)
    sortie_paint_fill (
        painter,
        sortie_rect_around (x, bottom - ((float)i + 0.5F) * pitch, 10 * face->scale, pitch * 0.45F),
        SORTIE_ROUND, sortie_painter_get_color (painter, "sortie_bandit"));
  for (int i = 0; i < face->look->n_bombs; i++)
    sortie_paint_fill (painter,
                       sortie_rect_around (face->width - x, bottom - ((float)i + 0.5F) * pitch,
                                           8 * face->scale, pitch * 0.78F),
                       SORTIE_ROUND, sortie_painter_get_color (painter, "sortie_aim"));
}

/* A small jet goes by its number even where its callsign could be squeezed in. */
static const char *
choose_name (const Face *face, graphene_rect_t room)
{
  const SortieLook *look = face->look;

  if (look->brief_name == NULL)
    return look->name;

  return (look->jet && face->scale < WORDY_SCALE)
                 || !sortie_paint_pill_fits (&face->painter, look->name, room)
             ? look->brief_name
             : look->name;
}

static void
paint_aircraft (Face *face)
{
  const SortiePainter *painter = &face->painter;
  float line = get_line_height (face, face->look->lean != 0 ? 13 : 15);
  float top = (face->look->lean != 0 ? 2.0F : 4.0F) * face->scale;
  float size = face->height - line - top + face->scale;
  graphene_rect_t label = { { 1, face->height - line - face->scale }, { face->width - 2, line } };

  face->body = (graphene_rect_t){ { (face->width - size) / 2, top }, { size, size } };
  face->body.origin.x += (float)face->look->lean * MAX (face->body.origin.x - 5 * face->scale, 0);
  face->radius = size / 2;
  if (face->look->jet && face->counter->marks & SORTIE_MARKS_SELECTED)
    paint_track_box (face);

  paint_body (face, 0);
  sortie_paint_icon (painter, face->look->icon, sortie_rect_grow (face->body, -size * 0.11F),
                     face->counter->heading, painter->ink);
  paint_stores (face, label.origin.y - face->scale);
  sortie_paint_pill (painter, choose_name (face, label), label, 0.5F, painter->paper, painter->ink);
  if (face->look->tag != NULL)
    paint_tag (face);
}

/* Line number @index of the @n_lines that share the body. */
static graphene_rect_t
get_line (const Face *face, int index, int n_lines)
{
  graphene_rect_t line = sortie_rect_grow (face->body, -2.5F * face->scale);

  line.size.height /= (float)n_lines;
  line.origin.y += (float)index * line.size.height;

  return line;
}

static void
paint_tile (Face *face, float tint)
{
  face->body =
      sortie_rect_grow (GRAPHENE_RECT_INIT (0, 0, face->width, face->height), -3 * face->scale);
  face->radius = 6 * face->scale;
  paint_body (face, tint);
}

/* The icons of the altitudes that @site can reach, in the middle of @room. */
static void
paint_altitudes (const Face *face, const SortieSiteCard *site, graphene_rect_t room, GdkRGBA ink)
{
  float side = MIN (room.size.height - 1, room.size.width / 2);
  gboolean both = sortie_flags_have (site->altitudes, SORTIE_ALTITUDE_HIGH)
                  && sortie_flags_have (site->altitudes, SORTIE_ALTITUDE_LOW);
  graphene_point_t middle;

  graphene_rect_get_center (&room, &middle);
  for (int altitude = 0; altitude < sortie_altitudes.n_terms; altitude++)
    if (sortie_flags_have (site->altitudes, altitude))
      sortie_paint_icon (
          &face->painter, sortie_look_get_altitude_icon (altitude),
          sortie_rect_around (middle.x + (both ? ((float)altitude - 0.5F) * side : 0), middle.y,
                              side, side),
          0, ink);
}

static void
paint_reach_briefly (const Face *face, const SortieSiteCard *site, GdkRGBA ink)
{
  graphene_rect_t line = get_line (face, 2, 3);
  g_autofree char *range = sortie_look_abridge_range (site->range);

  line.size.width /= 2;
  paint_altitudes (face, site, line, ink);
  line.origin.x += line.size.width;
  sortie_paint_text (&face->painter, range, line, 0, PANGO_WEIGHT_BOLD, ink);
}

static void
paint_site (Face *face)
{
  const SortiePainter *painter = &face->painter;
  const SortieSiteCard *site = sortie_ref_get_card (face->look->ref, &sortie_site_cards);
  g_autofree char *numbers = sortie_report_numbers (site->numbers, site->n_numbers);
  g_autofree char *altitudes = sortie_text_words (&sortie_altitudes, site->altitudes);
  g_autofree char *range = g_strdup_printf (_ ("Range %d"), site->range);
  GdkRGBA text = sortie_painter_get_color (painter, "view_fg_color");
  GdkRGBA faint = sortie_color_fade (text, 0.75F);
  int n_lines = face->scale >= WORDY_SCALE ? 4 : 3;
  float size = face->scale * (n_lines == 4 ? 11.5F : 13);

  paint_tile (face, 0.07F);
  sortie_paint_text (painter, face->look->name, get_line (face, 0, n_lines), size,
                     PANGO_WEIGHT_BOLD, painter->ink);
  sortie_paint_text (painter, numbers, get_line (face, 1, n_lines), size, PANGO_WEIGHT_BOLD, text);

  if (n_lines == 3)
    {
      paint_reach_briefly (face, site, faint);
      return;
    }

  sortie_paint_text (painter, altitudes, get_line (face, 2, 4), size * 0.85F, PANGO_WEIGHT_NORMAL,
                     faint);
  sortie_paint_text (painter, range, get_line (face, 3, 4), size * 0.85F, PANGO_WEIGHT_NORMAL,
                     faint);
}

/* A site with radar has a dish after its name. */
static void
paint_site_name (const Face *face, graphene_rect_t line, float size)
{
  const SortiePainter *painter = &face->painter;

  if (face->look->radar)
    {
      float side = line.size.height * 0.9F;

      line.size.width -= side;
      sortie_paint_icon (
          painter, "sortie-site-radar-symbolic",
          GRAPHENE_RECT_INIT (line.origin.x + line.size.width, line.origin.y + 1, side, side), 0,
          painter->ink);
    }

  sortie_paint_text (painter, choose_name (face, line), line, size, PANGO_WEIGHT_BOLD,
                     painter->ink);
}

/* Below its name, its angle of attack or else its picture stands beside its reach. A small counter
 * leaves out the numbers. */
static void
paint_sam_site (Face *face)
{
  const SortiePainter *painter = &face->painter;
  const SortieSiteCard *site = sortie_ref_get_card (face->look->ref, &sortie_site_cards);
  g_autofree char *numbers = sortie_report_numbers (site->numbers, site->n_numbers);
  g_autofree char *range = sortie_look_abridge_range (site->range);
  GdkRGBA text = sortie_painter_get_color (painter, "view_fg_color");
  gboolean wordy = face->scale >= WORDY_SCALE;
  int n_lines = wordy ? 4 : 3;
  float size = face->scale * (wordy ? 11.5F : 14);

  paint_tile (face, 0.07F);
  paint_site_name (face, get_line (face, 0, n_lines), size);
  if (wordy)
    sortie_paint_text (painter, numbers, get_line (face, 3, 4), size * 0.95F, PANGO_WEIGHT_BOLD,
                       text);

  graphene_rect_t line = get_line (face, 1, n_lines);
  float side = 2 * line.size.height;
  graphene_rect_t picture =
      sortie_rect_grow ((graphene_rect_t){ line.origin, { side, side } }, -face->scale);

  if (face->look->seen != 0)
    sortie_scope_paint_angle (painter, face->look->seen, picture);
  else
    sortie_paint_icon (painter, face->look->icon, picture, 0, painter->ink);

  line.origin.x += side;
  line.size.width -= side;
  sortie_paint_text (painter, range, line, size, PANGO_WEIGHT_BOLD, text);
  line.origin.y += line.size.height;
  paint_altitudes (face, site, line, text);
}

/* The name takes two lines, broken at its last space. */
static void
paint_special_site (Face *face)
{
  const SortiePainter *painter = &face->painter;
  g_autofree char *name = g_strdup (face->look->name);
  char *space = strrchr (name, ' ');
  gboolean wordy = face->scale >= WORDY_SCALE;
  float size = face->height * (wordy ? 0.38F : 0.68F);

  paint_tile (face, 0.07F);
  sortie_paint_icon (
      painter, face->look->icon,
      sortie_rect_around (face->width / 2, face->height * (wordy ? 0.29F : 0.5F), size, size), 0,
      painter->ink);
  if (!wordy)
    return;

  if (space != NULL)
    {
      *space = '\0';
      sortie_paint_text (painter, space + 1, get_line (face, 3, 4), 10 * face->scale,
                         PANGO_WEIGHT_BOLD, painter->ink);
    }
  sortie_paint_text (painter, name, get_line (face, 2, 4), 10 * face->scale, PANGO_WEIGHT_BOLD,
                     painter->ink);
}

static void
paint_pips (const Face *face, graphene_rect_t room)
{
  const SortiePainter *painter = &face->painter;
  GdkRGBA red = sortie_painter_get_color (painter, "sortie_enemy");
  int needed = face->look->hits_needed;
  int n_rows = (needed + MOST_PIPS - 1) / MOST_PIPS;
  int n_columns = (needed + n_rows - 1) / n_rows;
  float pitch = MIN (room.size.width / (float)n_columns, room.size.height / (float)n_rows);
  float left = room.origin.x + (room.size.width - pitch * (float)n_columns) / 2;

  for (int i = 0; i < needed; i++)
    {
      div_t cell = div (i, n_columns);
      graphene_rect_t pip = { { left + (float)cell.rem * pitch,
                                room.origin.y + (float)cell.quot * pitch },
                              { pitch, pitch } };

      pip = sortie_rect_grow (pip, -pitch / 12);
      sortie_paint_fill (painter, pip, SORTIE_ROUND, i < face->look->hits ? red : painter->paper);
      sortie_paint_border (painter, pip, SORTIE_ROUND, MAX (face->scale, 1), red);
    }
}

static void
paint_target (Face *face)
{
  float line = face->height * 0.17F;
  float size = face->height - line - 6 * face->scale;
  graphene_rect_t picture =
      sortie_rect_around (face->width / 2, size / 2 + 3 * face->scale, size, size);

  face->body =
      sortie_rect_grow (GRAPHENE_RECT_INIT (0, 0, face->width, face->height), -3 * face->scale);
  face->radius = 12 * face->scale;
  if (face->counter->marks != SORTIE_MARKS_NONE)
    sortie_paint_fill (&face->painter, face->body, face->radius,
                       sortie_color_fade (face->painter.paper, 0.6F));
  paint_marks (face);
  sortie_paint_icon (&face->painter, face->look->icon, picture, 0, face->painter.ink);
  paint_pips (face, GRAPHENE_RECT_INIT (face->width * 0.08F, size + 2 * face->scale,
                                        face->width * 0.84F, line));
}

static void
paint_shots (const Face *face)
{
  g_autofree char *count = g_strdup_printf ("×%d", face->look->n_shots);
  float line = get_line_height (face, 17) + 2;
  graphene_rect_t room = { { 0, face->height * 0.55F - line / 2 }, { face->width, line } };

  sortie_paint_pill (&face->painter, count, room, 1,
                     sortie_painter_get_color (&face->painter, "accent_fg_color"),
                     sortie_painter_get_color (&face->painter, "accent_bg_color"));
}

static void
paint_state (const Face *face)
{
  const SortiePainter *painter = &face->painter;
  const SortieLook *look = face->look;
  GdkRGBA red = sortie_painter_get_color (painter, "sortie_enemy");

  float size = face->body.size.height * 0.9F;
  graphene_point_t middle;

  if (look->wear_icon != NULL)
    paint_badge (face, look->wear_icon, TRUE, red, painter->paper);
  else if (look->duty_icon != NULL)
    paint_badge (face, look->duty_icon, TRUE, sortie_painter_get_color (painter, "sortie_special"),
                 painter->paper);
  else if (look->objective)
    paint_badge (face, "starred-symbolic", TRUE, sortie_painter_get_color (painter, "sortie_aim"),
                 painter->paper);
  else if (look->spent)
    paint_badge (face, "object-select-symbolic", TRUE, painter->ink, painter->paper);

  if (look->n_shots > 0)
    paint_shots (face);

  graphene_rect_get_center (&face->body, &middle);
  if (look->destroyed)
    sortie_paint_icon (painter, "window-close-symbolic",
                       sortie_rect_around (middle.x, middle.y, size, size), 0, red);
}

static void
sortie_counter_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static void (*const painters[]) (Face *) = {
    [SORTIE_FORM_AIRCRAFT] = paint_aircraft, [SORTIE_FORM_SITE] = paint_site,
    [SORTIE_FORM_SAM_SITE] = paint_sam_site, [SORTIE_FORM_SPECIAL_SITE] = paint_special_site,
    [SORTIE_FORM_TARGET] = paint_target,
  };
  SortieCounter *counter = SORTIE_COUNTER (widget);
  Face face = { sortie_painter_begin (widget, snapshot), counter, counter->look,
                (float)gtk_widget_get_width (widget), (float)gtk_widget_get_height (widget) };

  face.scale =
      face.width
      / (face.look->form == SORTIE_FORM_TARGET ? SORTIE_TARGET_WIDTH : SORTIE_COUNTER_WIDTH);
  painters[face.look->form](&face);
  paint_state (&face);
}

static void
sortie_counter_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  GTK_WIDGET_CLASS (sortie_counter_parent_class)->state_flags_changed (widget, previous);
  gtk_widget_queue_draw (widget);
}

void
sortie_counter_set_look (SortieCounter *counter, const SortieLook *look)
{
  counter->look = look;
  sortie_widget_update_classes (counter,
                                (const char *[]){ look->side, look->spent ? "spent" : NULL, NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (counter), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  look->description, -1);
  gtk_widget_queue_draw (GTK_WIDGET (counter));
}

void
sortie_counter_set_marks (SortieCounter *counter, SortieMarks marks)
{
  const char *state = "";

  if (marks == counter->marks)
    return;

  if (marks & SORTIE_MARKS_SELECTED)
    state = C_ ("counter", "Selected");
  else if (marks & SORTIE_MARKS_READY)
    state = C_ ("counter", "Can act");
  else if (marks & SORTIE_MARKS_AIMED)
    state = C_ ("counter", "Can be chosen");

  counter->marks = marks;
  gtk_accessible_update_property (GTK_ACCESSIBLE (counter), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  state, -1);
  gtk_widget_queue_draw (GTK_WIDGET (counter));
}

void
sortie_counter_set_heading (SortieCounter *counter, float degrees)
{
  if (counter->heading != degrees)
    gtk_widget_queue_draw (GTK_WIDGET (counter));

  counter->heading = degrees;
}

static void
sortie_counter_class_init (SortieCounterClass *counter_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (counter_class);

  widget_class->snapshot = sortie_counter_snapshot;
  widget_class->state_flags_changed = sortie_counter_state_flags_changed;
  gtk_widget_class_set_css_name (widget_class, "counter");
}

static void
sortie_counter_init (SortieCounter *counter)
{
}

GtkWidget *
sortie_counter_new (void)
{
  return g_object_new (SORTIE_TYPE_COUNTER, NULL);
}
