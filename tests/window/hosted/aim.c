#include "aim.h"

#include "app/window.h"
#include "hands.h"

#define MOST_TRIES 60

GtkWindow *
aim_find_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i > 0; i--)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i - 1);

      if (gtk_widget_get_mapped (GTK_WIDGET (window)))
        return window;
    }

  return NULL;
}

static gboolean
is_own (GtkWidget *widget)
{
  return g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Sortie");
}

static gboolean
is_control (GtkWidget *widget)
{
  return gtk_widget_get_focusable (widget) || GTK_IS_BUTTON (widget) || GTK_IS_RANGE (widget)
         || is_own (widget);
}

static void
collect (GtkWidget *widget, GPtrArray *controls, GtkWidget **popover)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_get_sensitive (widget))
    return;

  if (GTK_IS_POPOVER (widget) && gtk_popover_get_autohide (GTK_POPOVER (widget)))
    *popover = widget;
  if (is_control (widget))
    g_ptr_array_add (controls, widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, controls, popover);
}

char *
aim_describe (GtkWidget *widget)
{
  GtkWidget *around = widget;

  while (!is_own (around) && gtk_widget_get_parent (around) != NULL)
    around = gtk_widget_get_parent (around);

  const char *action =
      GTK_IS_ACTIONABLE (widget) ? gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)) : NULL;

  return g_strjoin (" ", G_OBJECT_TYPE_NAME (around), G_OBJECT_TYPE_NAME (widget), action, NULL);
}

/* A control is taken once in so many times that it comes up. Ways out would cut every visit short.
 */
static int
get_reluctance (GtkWidget *widget, const char *kind)
{
  if (g_str_has_suffix (kind, "app.quit")
      || (g_str_has_suffix (kind, "window.close")
          && SORTIE_IS_WINDOW (gtk_widget_get_root (widget))))
    return 200;

  return g_str_has_suffix (kind, "win.leave") ? 10 : 1;
}

/* Whether a random point of @widget is neither covered nor scrolled away. */
static gboolean
find_point (GtkWidget *widget, GRand *rand, graphene_point_t *point)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget));
  double x = g_rand_double (rand) * gtk_widget_get_width (widget);
  double y = g_rand_double (rand) * gtk_widget_get_height (widget);
  double native_x, native_y;

  if (!gtk_widget_translate_coordinates (widget, native, x, y, &native_x, &native_y))
    return FALSE;

  GtkWidget *hit = gtk_widget_pick (native, native_x, native_y, GTK_PICK_DEFAULT);

  if (hit == NULL || (hit != widget && !gtk_widget_is_ancestor (hit, widget)))
    return FALSE;

  *point = hands_locate (widget, x, y);

  return TRUE;
}

GtkWidget *
aim_at_control (GtkWindow *window, GRand *rand, graphene_point_t *point)
{
  static GData *uses; /* by kind */
  g_autoptr (GPtrArray) controls = g_ptr_array_new ();
  GtkWidget *popover = NULL;
  GtkWidget *best = NULL;
  GQuark best_kind = 0;
  guint best_uses = G_MAXUINT;

  collect (GTK_WIDGET (window), controls, &popover);
  if (popover != NULL)
    {
      g_ptr_array_set_size (controls, 0);
      collect (popover, controls, &popover);
    }

  for (int i = 0, n_seen = 0; i < MOST_TRIES && n_seen < 2 && controls->len > 0; i++)
    {
      GtkWidget *control = controls->pdata[g_rand_int_range (rand, 0, (int)controls->len)];
      g_autofree char *kind = aim_describe (control);
      guint n_uses = GPOINTER_TO_UINT (g_datalist_get_data (&uses, kind));
      graphene_point_t found;

      if (g_rand_int_range (rand, 0, get_reluctance (control, kind)) != 0
          || !find_point (control, rand, &found))
        continue;

      n_seen++;
      if (n_uses < best_uses)
        {
          best = control;
          best_kind = g_quark_from_string (kind);
          best_uses = n_uses;
          *point = found;
        }
    }

  if (best != NULL)
    g_datalist_id_set_data (&uses, best_kind, GUINT_TO_POINTER (best_uses + 1));

  return best;
}

gboolean
aim_is_on_handle (GtkWindow *window, graphene_point_t point)
{
  graphene_point_t corner = hands_locate (GTK_WIDGET (window), 0, 0);
  GtkWidget *hit = gtk_widget_pick (GTK_WIDGET (window), point.x - corner.x, point.y - corner.y,
                                    GTK_PICK_DEFAULT);

  return hit == NULL || hit == GTK_WIDGET (window)
         || gtk_widget_get_ancestor (hit, GTK_TYPE_WINDOW_HANDLE) != NULL;
}

GtkWidget *
aim_find_label (GtkWidget *root, const char *text)
{
  GtkWidget *label = NULL;

  if (!gtk_widget_get_mapped (root) || gtk_widget_get_width (root) == 0)
    return NULL;
  if (GTK_IS_LABEL (root) && g_str_equal (gtk_label_get_text (GTK_LABEL (root)), text))
    return root;

  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL && label == NULL;
       child = gtk_widget_get_next_sibling (child))
    label = aim_find_label (child, text);

  return label;
}

static gboolean
widget_mapped (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer seen)
{
  GtkWidget *widget = g_value_get_object (values);
  const char *type = G_OBJECT_TYPE_NAME (widget);

  if ((is_own (widget) || GTK_IS_WINDOW (widget)) && g_hash_table_add (seen, (gpointer)type))
    g_print ("reached\t%s\n", type);

  return TRUE;
}

void
aim_report_sights (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, widget_mapped,
                              g_hash_table_new (NULL, NULL), (GDestroyNotify)g_hash_table_unref);
}
