#include "app/meter.h"

#include "app/widgets.h"

/* Beyond this, segments would be too thin to count, and each stands for several units. */
#define MAX_SEGMENTS 30

struct _SortieMeter
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (SortieMeter, sortie_meter, GTK_TYPE_WIDGET)

static void
remove_from (GtkWidget *segment)
{
  while (segment != NULL)
    {
      GtkWidget *next = gtk_widget_get_next_sibling (segment);

      gtk_widget_unparent (segment);
      segment = next;
    }
}

static void
sortie_meter_dispose (GObject *object)
{
  remove_from (gtk_widget_get_first_child (GTK_WIDGET (object)));

  G_OBJECT_CLASS (sortie_meter_parent_class)->dispose (object);
}

static void
sortie_meter_class_init (SortieMeterClass *meter_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (meter_class);

  G_OBJECT_CLASS (meter_class)->dispose = sortie_meter_dispose;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "meter");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sortie_meter_init (SortieMeter *self)
{
  gtk_box_layout_set_homogeneous (
      GTK_BOX_LAYOUT (gtk_widget_get_layout_manager (GTK_WIDGET (self))), TRUE);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

void
sortie_meter_set (SortieMeter *meter, int value, int n_segments)
{
  GtkWidget *segment = gtk_widget_get_first_child (GTK_WIDGET (meter));
  int n_shown = MIN (n_segments, MAX_SEGMENTS);

  for (int i = 1; i <= n_shown; i++)
    {
      if (segment == NULL)
        {
          segment = g_object_new (GTK_TYPE_BOX, "css-name", "segment", "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
          gtk_widget_set_parent (segment, GTK_WIDGET (meter));
        }

      sortie_widget_set_class (segment, "filled", i * n_segments <= value * n_shown);
      segment = gtk_widget_get_next_sibling (segment);
    }

  remove_from (segment);
}

void
sortie_meter_set_bands (SortieMeter *meter, int last_good, int last_worrying)
{
  int i = 1;

  for (GtkWidget *segment = gtk_widget_get_first_child (GTK_WIDGET (meter)); segment != NULL;
       segment = gtk_widget_get_next_sibling (segment), i++)
    {
      sortie_widget_set_class (segment, "good", i <= last_good);
      sortie_widget_set_class (segment, "worrying", i > last_good && i <= last_worrying);
      sortie_widget_set_class (segment, "bad", i > last_worrying);
      sortie_widget_set_class (segment, "band-end", i == last_good || i == last_worrying);
    }
}
