#include "app/table/draw-list.h"

#include <glib/gi18n.h>

#include "app/column.h"
#include "app/leader/card-dialog.h"
#include "app/widgets.h"
#include "report/calls.h"

#define MOST_HEIGHT 96 /* three rows */
#define MOST_PER_ROW 12

typedef struct
{
  SortieDrawChoice choice;
  char *label;
  char *sort_key;
  gboolean exact; /* the search is its whole name or number */
} Item;

struct _SortieDrawList
{
  AdwBin parent_instance;

  SortieSession *session; /* the frame's */
  GtkScrolledWindow *scroller;
  GtkFlowBox *buttons;
  GtkWidget *nothing;
  GArray *items; /* of Item, one for each button */
};

G_DEFINE_FINAL_TYPE (SortieDrawList, sortie_draw_list, ADW_TYPE_BIN)

static void
clear_item (gpointer data)
{
  Item *item = data;

  g_free (item->label);
  g_free (item->sort_key);
}

static gboolean
is_refused (const Item *item)
{
  return item->choice.whereabouts != SORTIE_WHEREABOUTS_IN_BAG;
}

/* An exact match comes first even if it is refused, so that Enter tells why and takes no other. */
static int
compare_items (gconstpointer first, gconstpointer second)
{
  const Item *a = first;
  const Item *b = second;

  if (a->exact != b->exact)
    return b->exact - a->exact;
  if (is_refused (a) != is_refused (b))
    return is_refused (a) - is_refused (b);

  return strcmp (a->sort_key, b->sort_key);
}

static void
take (SortieDrawList *self, const Item *item)
{
  const SortieCall *call = sortie_session_get_call (self->session);
  g_autofree char *refusal = call != NULL ? sortie_report_draw_refusal (call, &item->choice) : NULL;

  if (refusal != NULL)
    g_signal_emit_by_name (self->session, "notice", refusal);
  else
    sortie_session_enter_draw (self->session, item->choice.card);
}

static const Item *
get_item (gpointer button)
{
  SortieDrawList *self = SORTIE_DRAW_LIST (gtk_widget_get_ancestor (button, SORTIE_TYPE_DRAW_LIST));
  int index = gtk_flow_box_child_get_index (GTK_FLOW_BOX_CHILD (gtk_widget_get_parent (button)));

  return &g_array_index (self->items, Item, index);
}

static gconstpointer
get_face (gpointer button)
{
  return get_item (button)->choice.face;
}

static void
clicked (GtkButton *button, SortieDrawList *self)
{
  take (self, get_item (button));
}

static void
add_button (SortieDrawList *self, const SortieCall *call, const Item *item)
{
  g_autofree char *refusal = sortie_report_draw_refusal (call, &item->choice);
  GtkWidget *button = gtk_button_new_with_label (item->label);

  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "ellipsize", PANGO_ELLIPSIZE_END,
                "max-width-chars", 22, NULL);
  gtk_widget_set_tooltip_text (button, refusal != NULL ? refusal : item->label);
  sortie_widget_set_class (button, "refused", refusal != NULL);
  g_signal_connect (button, "clicked", G_CALLBACK (clicked), self);
  sortie_card_dialog_attach (button, get_face);
  gtk_flow_box_append (self->buttons, button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
}

static gboolean
is_exact (const char *label, const char *search)
{
  g_autofree char *whole = g_utf8_casefold (label, -1);
  g_autofree char *typed = g_strstrip (g_utf8_casefold (search, -1));

  return *typed != '\0' && g_str_has_prefix (whole, typed)
         && (whole[strlen (typed)] == '\0'
             || (g_ascii_isdigit (*typed) && whole[strlen (typed)] == ' '));
}

void
sortie_draw_list_fill (SortieDrawList *list, const char *search)
{
  const SortieCall *call = sortie_session_get_call (list->session);
  GtkFlowBoxChild *child;

  if (call == NULL || !call->is_draw)
    return;

  g_autoptr (GArray) choices =
      sortie_draw_list_choices (sortie_session_get_game (list->session), call);

  while ((child = gtk_flow_box_get_child_at_index (list->buttons, 0)) != NULL)
    gtk_flow_box_remove (list->buttons, GTK_WIDGET (child));

  g_array_set_size (list->items, 0);

  for (guint i = 0; i < choices->len; i++)
    {
      Item item = { g_array_index (choices, SortieDrawChoice, i) };

      item.label = sortie_report_draw_choice (call, &item.choice);
      item.sort_key = g_utf8_collate_key_for_filename (item.label, -1);
      item.exact = is_exact (item.label, search);

      if (g_str_match_string (search, item.label, TRUE))
        g_array_append_val (list->items, item);
      else
        clear_item (&item);
    }

  g_array_sort (list->items, compare_items);

  for (guint i = 0; i < list->items->len; i++)
    add_button (list, call, &g_array_index (list->items, Item, i));

  gtk_widget_set_visible (list->nothing, list->items->len == 0);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (list->scroller), 0);
}

void
sortie_draw_list_take_first (SortieDrawList *list)
{
  if (list->items->len > 0)
    take (list, &g_array_index (list->items, Item, 0));
}

static void
sortie_draw_list_finalize (GObject *object)
{
  g_array_unref (SORTIE_DRAW_LIST (object)->items);

  G_OBJECT_CLASS (sortie_draw_list_parent_class)->finalize (object);
}

static void
sortie_draw_list_class_init (SortieDrawListClass *list_class)
{
  G_OBJECT_CLASS (list_class)->finalize = sortie_draw_list_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (list_class), "drawlist");
}

static void
sortie_draw_list_init (SortieDrawList *self)
{
  GtkBox *box = GTK_BOX (sortie_column_new (0));

  self->items = g_array_new (FALSE, FALSE, sizeof (Item));
  g_array_set_clear_func (self->items, clear_item);
  self->nothing = sortie_paragraph_new (
      _ ("This campaign has no such card or counter. Use Enter a Card to add it."), "dim-label");
  self->buttons =
      g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                    "min-children-per-line", 5, "max-children-per-line", MOST_PER_ROW, NULL);
  gtk_box_append (box, self->nothing);
  gtk_box_append (box, GTK_WIDGET (self->buttons));
  self->scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy", GTK_POLICY_NEVER,
                    "overlay-scrolling", FALSE, "propagate-natural-height", TRUE,
                    "max-content-height", MOST_HEIGHT, NULL);
  g_object_set (gtk_scrolled_window_get_child (self->scroller), "scroll-to-focus", TRUE, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->scroller));
}

GtkWidget *
sortie_draw_list_new (SortieSession *session)
{
  SortieDrawList *self = g_object_new (SORTIE_TYPE_DRAW_LIST, NULL);

  self->session = session;

  return GTK_WIDGET (self);
}
