#include "app/mustangs/sky/hex-sky.h"

#include "mustangs/fight.h"

struct _SortieHexSky
{
  GtkWidget parent_instance;

  int selected;
};

G_DEFINE_FINAL_TYPE (SortieHexSky, sortie_hex_sky, GTK_TYPE_WIDGET)

static GParamSpec *selected_unit_property;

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
  g_object_notify_by_pspec (G_OBJECT (self), selected_unit_property);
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
sortie_hex_sky_class_init (SortieHexSkyClass *sky_class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (sky_class);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  selected_unit_property = g_param_spec_int ("selected-unit", NULL, NULL, 0, MUSTANGS_MAX_UNITS, 0,
                                             G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY);
  g_object_class_install_property (object_class, 1, selected_unit_property);
}

static void
sortie_hex_sky_init (SortieHexSky *self)
{
}

GtkWidget *
sortie_hex_sky_new (SortieSession *session)
{
  return g_object_new (SORTIE_TYPE_HEX_SKY, "hexpand", TRUE, "vexpand", TRUE, NULL);
}
