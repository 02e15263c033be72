#include "app/leader/tile.h"

#include "app/card-icon.h"
#include "app/face/face.h"
#include "app/leader/card-dialog.h"
#include "app/leader/card-text.h"

#define LINE_GAP 3 /* in pixels */

struct _SortieTile
{
  GtkButton parent_instance;

  gconstpointer card;
  const char *style; /* interned */
  SortieFace *face;
};

G_DEFINE_FINAL_TYPE (SortieTile, sortie_tile, GTK_TYPE_BUTTON)

static void
sortie_tile_class_init (SortieTileClass *tile_class)
{
}

static void
sortie_tile_init (SortieTile *self)
{
  self->face = sortie_face_new_for (GTK_BUTTON (self), "tile");
  sortie_card_dialog_attach (self, sortie_tile_get_card);
}

GtkWidget *
sortie_tile_new (void)
{
  return g_object_new (SORTIE_TYPE_TILE, NULL);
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

static void
put_parts (SortieFace *face, const SortieTileFace *parts, const char *title)
{
  const char *icon =
      parts->icon == NULL && parts->card != NULL ? sortie_card_get_icon (parts->card) : parts->icon;
  gboolean is_job = g_strcmp0 (parts->style, "job") == 0;

  if (icon != NULL)
    sortie_face_put_picture (face, icon, NULL, NULL);

  sortie_face_put_line (face, SORTIE_LINE_HEAD,
                        is_job ? SORTIE_LETTERING_SMALL_TITLE : SORTIE_LETTERING_TITLE, title);
  sortie_face_put_chip (face, (SortieChipFace){ .text = parts->badge });
  sortie_face_put_line (face, SORTIE_LINE_HEAD, SORTIE_LETTERING_SUBTITLE, parts->subtitle);
  sortie_face_put_line (face, SORTIE_LINE_HEAD, SORTIE_LETTERING_RATINGS, parts->figures);
  sortie_face_put_line (face, SORTIE_LINE_BODY, SORTIE_LETTERING_SMALL, parts->note);
  sortie_face_put_line (face, SORTIE_LINE_BODY, SORTIE_LETTERING_STORY, parts->story);
}

void
sortie_tile_set_face (SortieTile *tile, const SortieTileFace *face)
{
  const char *title = face->title != NULL ? face->title : sortie_card_name (face->card);

  tile->card = face->card;
  set_style (tile, g_intern_string (face->style));
  sortie_face_begin (tile->face, NULL, LINE_GAP);
  put_parts (tile->face, face, title);
  sortie_face_finish (tile->face, face->name != NULL ? face->name : title);
}

void
sortie_tile_set_refusal (SortieTile *tile, const char *reason)
{
  sortie_face_set_remark (tile->face, reason);
}

gconstpointer
sortie_tile_get_card (gpointer tile)
{
  return SORTIE_TILE (tile)->card;
}
