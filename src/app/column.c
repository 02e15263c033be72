#include "app/column.h"

#include <adwaita.h>

typedef struct
{
  GtkLayoutManager *box_layout;
} SortieColumnPrivate;

enum
{
  PROP_SPACING = 1,
  PROP_HOMOGENEOUS,
  PROP_BASELINE_POSITION,
  PROP_ORIENTATION,
};

G_DEFINE_TYPE_WITH_PRIVATE (SortieColumn, sortie_column, GTK_TYPE_BOX)

static GtkLayoutManager *
get_box_layout (gpointer column)
{
  return ((SortieColumnPrivate *)sortie_column_get_instance_private (column))->box_layout;
}

gboolean
sortie_widget_may_shrink (GtkWidget *widget)
{
  /* What scrolls need not fit a height. */
  while (widget != NULL && gtk_widget_get_halign (widget) == GTK_ALIGN_FILL)
    widget = GTK_IS_VIEWPORT (widget) ? NULL : gtk_widget_get_parent (widget);

  return widget != NULL;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_request_mode (child) != GTK_SIZE_REQUEST_CONSTANT_SIZE)
      return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;

  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

/* Whether it is in a scroller whose own height does not depend on it. */
static gboolean
is_scrolled (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);
  GtkPolicyType policy;

  while (ADW_IS_CLAMP (parent) || ADW_IS_BIN (parent) || GTK_IS_VIEWPORT (parent))
    parent = gtk_widget_get_parent (parent);

  if (!GTK_IS_SCROLLED_WINDOW (parent))
    return FALSE;

  gtk_scrolled_window_get_policy (GTK_SCROLLED_WINDOW (parent), NULL, &policy);

  return policy != GTK_POLICY_NEVER
         && !gtk_scrolled_window_get_propagate_natural_height (GTK_SCROLLED_WINDOW (parent));
}

static void
measure (GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  /* A scroller asks for the height at no width, but uses only that at its own. */
  if (orientation == GTK_ORIENTATION_VERTICAL && for_size < 0 && is_scrolled (widget)
      && gtk_widget_get_request_mode (widget) != GTK_SIZE_REQUEST_CONSTANT_SIZE)
    {
      *minimum = *natural = 0;
      return;
    }

  if (orientation == GTK_ORIENTATION_HORIZONTAL && for_size >= 0
      && !sortie_widget_may_shrink (widget))
    for_size = -1;

  gtk_layout_manager_measure (get_box_layout (widget), widget, orientation, for_size, minimum,
                              natural, minimum_baseline, natural_baseline);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_layout_manager_allocate (get_box_layout (widget), widget, width, height, baseline);
}

static void
sortie_column_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_object_get_property (G_OBJECT (get_box_layout (object)), pspec->name, value);
}

static void
sortie_column_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_object_set_property (G_OBJECT (get_box_layout (object)), pspec->name, value);
  gtk_widget_queue_resize (GTK_WIDGET (object));
}

static void
sortie_column_finalize (GObject *object)
{
  g_object_unref (get_box_layout (object));

  G_OBJECT_CLASS (sortie_column_parent_class)->finalize (object);
}

static void
sortie_column_class_init (SortieColumnClass *column_class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (column_class);

  object_class->get_property = sortie_column_get_property;
  object_class->set_property = sortie_column_set_property;
  object_class->finalize = sortie_column_finalize;

  g_object_class_override_property (object_class, PROP_SPACING, "spacing");
  g_object_class_override_property (object_class, PROP_HOMOGENEOUS, "homogeneous");
  g_object_class_override_property (object_class, PROP_BASELINE_POSITION, "baseline-position");
  g_object_class_override_property (object_class, PROP_ORIENTATION, "orientation");
}

static void
sortie_column_init (SortieColumn *column)
{
  SortieColumnPrivate *self = sortie_column_get_instance_private (column);
  GtkWidget *widget = GTK_WIDGET (column);

  self->box_layout = gtk_box_layout_new (GTK_ORIENTATION_VERTICAL);
  gtk_widget_remove_css_class (widget, "horizontal");
  gtk_widget_add_css_class (widget, "vertical");
  gtk_widget_set_layout_manager (widget,
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}

GtkWidget *
sortie_column_new (int spacing)
{
  return g_object_new (SORTIE_TYPE_COLUMN, "spacing", spacing, NULL);
}
