#include "app/editor/forms/card-picture.h"

#include <glib/gi18n.h>

#include "app/column.h"
#include "app/leader/card-dialog.h"
#include "app/leader/card-text.h"
#include "app/leader/target-view.h"
#include "app/leader/tile.h"
#include "app/lists.h"
#include "app/mustangs/muster/fighter-card.h"
#include "app/widgets.h"

#define PICTURE_KEY "sortie-picture"
#define WIDTH 272

typedef struct
{
  SortieDraftCard *card;
  SortieContent *content; /* of the card that is shown */
  AdwBin *frame;
  GtkWidget *notice;
  guint tick;
} Picture;

static void
free_picture (gpointer data)
{
  Picture *picture = data;

  g_clear_pointer (&picture->content, sortie_content_unref);
  g_object_unref (sortie_draft_card_get_draft (picture->card));
  g_free (picture);
}

/* As he is offered to a squadron, at each rank. */
static GtkWidget *
draw_pilot (const SortiePilotCard *pilot)
{
  GtkBox *tiles = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 8));

  for (int i = 0; i < sortie_pilot_card_count_ranks (pilot); i++)
    {
      SortieRank rank = sortie_pilot_card_get_rank (pilot, i);
      GtkWidget *tile = sortie_tile_new ();
      g_autofree char *type = sortie_text_type_and_rank (pilot, rank);
      g_autofree char *ratings =
          sortie_text_ratings (pilot, rank, &sortie_pilot_card_get_level (pilot, rank)->okay);

      sortie_tile_set_face (SORTIE_TILE (tile),
                            &(SortieTileFace){ pilot, .subtitle = type, .figures = ratings,
                                               .story = i == 0 ? sortie_card_story (pilot) : NULL,
                                               .style = "recruit" });
      gtk_box_append (tiles, tile);
    }

  return GTK_WIDGET (tiles);
}

static GtkWidget *
draw_card (const SortieRules *rules, gconstpointer card)
{
  const SortieKind *kind = ((const SortieCard *)card)->term.kind;

  if (kind == &sortie_pilot_cards)
    return draw_pilot (card);
  if (kind == &sortie_target_cards)
    return sortie_target_view_new_printed (rules, card);
  if (kind == &mustangs_fighter_cards)
    return sortie_fighter_card_new (card, ((const MustangsFighter *)card)->points);

  GtkWidget *sheet = sortie_card_sheet_new (card);

  gtk_widget_add_css_class (sheet, "game-card");

  return sheet;
}

static gboolean
redraw (GtkWidget *column, GdkFrameClock *clock, gpointer data)
{
  Picture *picture = data;
  SortieContent *content = NULL;
  const SortieCard *card = sortie_draft_card_read (picture->card, &content);

  picture->tick = 0;
  gtk_widget_set_visible (picture->notice, card == NULL);
  sortie_widget_set_class (GTK_WIDGET (picture->frame), "dim-label", card == NULL);

  if (card != NULL)
    {
      sortie_content_ref (content);
      adw_bin_set_child (picture->frame, draw_card (sortie_card_rules (picture->card), card));
      g_clear_pointer (&picture->content, sortie_content_unref);
      picture->content = content;
    }

  return G_SOURCE_REMOVE;
}

/* Once for each frame, and not at all while it is out of sight. */
static void
queue_redraw (GtkWidget *column)
{
  Picture *picture = g_object_get_data (G_OBJECT (column), PICTURE_KEY);

  if (picture->tick == 0)
    picture->tick = gtk_widget_add_tick_callback (column, redraw, picture, NULL);
}

GtkWidget *
sortie_card_picture_new (SortieDraftCard *card)
{
  Picture *picture = g_new0 (Picture, 1);
  SortieDraft *draft = g_object_ref (sortie_draft_card_get_draft (card));
  GtkBox *box = GTK_BOX (sortie_column_new (12));
  GtkWidget *column = sortie_scroller_new (GTK_WIDGET (box));

  picture->card = card;
  picture->frame = g_object_new (ADW_TYPE_BIN, "can-target", FALSE, "can-focus", FALSE, NULL);
  picture->notice = sortie_paragraph_new (
      _ ("The picture follows again once every value can be read."), "caption dim-label");

  gtk_widget_add_css_class (GTK_WIDGET (box), "form-picture");
  gtk_box_append (box, sortie_fault_label_new (card, NULL, FALSE));
  gtk_box_append (box, GTK_WIDGET (picture->frame));
  gtk_box_append (box, picture->notice);
  g_object_set (column, "width-request", WIDTH, "hexpand", FALSE, NULL);
  g_object_set_data_full (G_OBJECT (column), PICTURE_KEY, picture, free_picture);

  g_signal_connect_object (draft, "changed", G_CALLBACK (queue_redraw), column, G_CONNECT_SWAPPED);
  redraw (column, NULL, picture);

  return column;
}
