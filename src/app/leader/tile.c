#include "app/leader/tile.h"

#include "app/card-icon.h"
#include "app/column.h"
#include "app/leader/card-dialog.h"
#include "app/leader/card-text.h"
#include "app/paragraph-layout.h"
#include "app/update.h"
#include "app/widgets.h"

/* Enough for the skills, the weapons and a list of recruits. */
#define STOCK_SIZE 80

struct _SortieTile
{
  GtkButton parent_instance;

  gconstpointer card;
  const char *style; /* interned */

  GtkImage *picture;
  GtkLabel *title;
  GtkLabel *badge;
  GtkLabel *subtitle;
  GtkLabel *figures;
  GtkLabel *note;
  GtkLabel *story;
};

G_DEFINE_FINAL_TYPE (SortieTile, sortie_tile, GTK_TYPE_BUTTON)

static GQueue stock = G_QUEUE_INIT; /* of floating tiles */

static void
sortie_tile_class_init (SortieTileClass *tile_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (tile_class);

  g_type_ensure (SORTIE_TYPE_COLUMN);
  g_type_ensure (SORTIE_TYPE_PARAGRAPH_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("leader/tile.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieTile, picture);
  gtk_widget_class_bind_template_child (widget_class, SortieTile, title);
  gtk_widget_class_bind_template_child (widget_class, SortieTile, badge);
  gtk_widget_class_bind_template_child (widget_class, SortieTile, subtitle);
  gtk_widget_class_bind_template_child (widget_class, SortieTile, figures);
  gtk_widget_class_bind_template_child (widget_class, SortieTile, note);
  gtk_widget_class_bind_template_child (widget_class, SortieTile, story);
}

static void
sortie_tile_init (SortieTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sortie_card_dialog_attach (self, sortie_tile_get_card);
}

GtkWidget *
sortie_tile_new (void)
{
  return !g_queue_is_empty (&stock) ? g_queue_pop_head (&stock)
                                    : g_object_new (SORTIE_TYPE_TILE, NULL);
}

void
sortie_tiles_stock (void)
{
  while (stock.length < STOCK_SIZE)
    g_queue_push_tail (&stock, g_object_new (SORTIE_TYPE_TILE, NULL));
}

static void
set_style (SortieTile *self, const char *style)
{
  if (self->style == style)
    return;

  if (self->style != NULL)
    gtk_widget_remove_css_class (GTK_WIDGET (self), self->style);
  if (style != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (self), style);

  self->style = style;
}

void
sortie_tile_set_face (SortieTile *tile, const SortieTileFace *face)
{
  const char *title = face->title != NULL ? face->title : sortie_card_name (face->card);
  const char *icon =
      face->icon == NULL && face->card != NULL ? sortie_card_get_icon (face->card) : face->icon;
  GtkLabel *const labels[] = { tile->badge, tile->subtitle, tile->figures, tile->note,
                               tile->story };
  const char *const texts[] = { face->badge, face->subtitle, face->figures, face->note,
                                face->story };
  g_autoptr (GString) description = g_string_new (NULL);

  tile->card = face->card;
  set_style (tile, g_intern_string (face->style));
  sortie_image_update_icon (tile->picture, icon);
  gtk_widget_set_visible (GTK_WIDGET (tile->picture), icon != NULL);
  gtk_label_set_label (tile->title, title);

  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    {
      sortie_label_take_or_hide (labels[i], g_strdup (texts[i]));
      sortie_text_append (description, g_strdup (texts[i]));
    }

  gtk_accessible_update_property (GTK_ACCESSIBLE (tile), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description->str, -1);
}

gconstpointer
sortie_tile_get_card (gpointer tile)
{
  return SORTIE_TILE (tile)->card;
}
