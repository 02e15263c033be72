#include "app/advice/advice-list.h"

#include <glib/gi18n.h>

#include "app/announce.h"
#include "app/help.h"
#include "app/widgets.h"

#define MAX_ROWS 12
#define LAST_ROW_IN_SIGHT 1

/* In pixels: the list's height in the smallest window, where the board needs all the rest. */
#define SMALL_WINDOW 640
#define LEAST_HEIGHT 92
#define MOST_HEIGHT 240

struct _SortieAdviceList
{
  SortieColumn parent_instance;

  GtkBox *head;
  GtkLabel *verdict;
  GtkLabel *effort;
  GtkScrolledWindow *scroller;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (SortieAdviceList, sortie_advice_list, SORTIE_TYPE_COLUMN)

static guint taken_signal;

static const SortieAdvice *
get_place (const GArray *ranking, guint place)
{
  return &g_array_index (ranking, SortieAdvice, place);
}

static const char *
describe_verdict (const GArray *ranking, gboolean is_own)
{
  if (!get_place (ranking, 0)->is_autopilots)
    return is_own ? _ ("Other aircraft are clearly better than yours")
                  : _ ("Another choice is clearly better than the usual one");

  for (guint i = 1; i < ranking->len; i++)
    if (get_place (ranking, i)->over_best.clearly == 0)
      return is_own ? _ ("None of these aircraft are clearly better than yours")
                    : _ ("No choice is clearly better than the usual one");

  return is_own ? _ ("Your aircraft are clearly the best of these")
                : _ ("The usual choice is clearly the best");
}

static char *
describe_effort (const GArray *ranking, gboolean is_final)
{
  int n = 0;

  for (guint i = 0; i < ranking->len; i++)
    n += get_place (ranking, i)->playouts;

  /* Translators: a playout is one trial of a choice, with the computer playing on from there. */
  return g_strdup_printf (is_final ? ngettext ("%d playout", "%d playouts", n)
                                   : ngettext ("%d playout so far…", "%d playouts so far…", n),
                          n);
}

static SortieAdviceRow *
get_row (SortieAdviceList *self, int index)
{
  return SORTIE_ADVICE_ROW (gtk_list_box_get_row_at_index (self->list, index));
}

/* The usual choice stays in sight, however far down it ranks. */
static guint
find_place (const GArray *ranking, guint row)
{
  guint usual = 0;

  while (!get_place (ranking, usual)->is_autopilots)
    usual++;

  if (row < LAST_ROW_IN_SIGHT || row > usual)
    return row;

  return row == LAST_ROW_IN_SIGHT ? usual : row - 1;
}

/* The focus stays on the first row, and on any other it moves with its action. */
static void
show_rows (SortieAdviceList *self, const SortieFindings *findings)
{
  const GArray *ranking = findings->ranking;
  GtkWidget *focus = gtk_widget_get_focus_child (GTK_WIDGET (self->list));
  int focused =
      focus != NULL && gtk_widget_is_focus (focus) && SORTIE_ADVICE_ROW (focus) != get_row (self, 0)
          ? sortie_advice_row_get_action (SORTIE_ADVICE_ROW (focus))
          : -1;
  int n_rows = ranking != NULL ? MIN ((int)ranking->len, MAX_ROWS) : 0;

  for (int i = 0; i < n_rows; i++)
    {
      if (get_row (self, i) == NULL)
        gtk_list_box_append (self->list, g_object_new (SORTIE_TYPE_ADVICE_ROW, NULL));

      sortie_advice_row_show (get_row (self, i), findings, find_place (ranking, i));
    }

  for (int i = 0; get_row (self, i) != NULL; i++)
    {
      gtk_widget_set_visible (GTK_WIDGET (get_row (self, i)), i < n_rows);

      if (i < n_rows && sortie_advice_row_get_action (get_row (self, i)) == focused)
        gtk_widget_grab_focus (GTK_WIDGET (get_row (self, i)));
    }
}

void
sortie_advice_list_show (SortieAdviceList *list, const SortieFindings *findings)
{
  const GArray *ranking = findings->ranking;
  gboolean has_figures = ranking != NULL && get_place (ranking, 0)->playouts > 0;

  gtk_label_set_text (list->verdict, has_figures ? describe_verdict (ranking, findings->is_own)
                                     : ranking != NULL
                                         ? _ ("Trying the choices…")
                                         : _ ("Advice comes with your next question"));
  sortie_label_take_text (list->effort,
                          has_figures ? describe_effort (ranking, findings->is_final) : NULL);
  show_rows (list, findings);

  if (has_figures && findings->is_final)
    sortie_announce (GTK_WIDGET (list), gtk_label_get_text (list->verdict));
}

void
sortie_advice_list_set_tools (SortieAdviceList *list, GtkWidget *tools)
{
  gtk_box_insert_child_after (list->head, tools, GTK_WIDGET (list->effort));
}

gboolean
sortie_advice_list_has_focus (SortieAdviceList *list)
{
  return (gtk_widget_get_state_flags (GTK_WIDGET (list)) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
}

void
sortie_advice_list_visit (SortieAdviceList *list)
{
  gtk_widget_grab_focus (GTK_WIDGET (get_row (list, 0)));
  gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (list))), TRUE);
}

static void
row_activated (SortieAdviceList *self, SortieAdviceRow *row)
{
  if (!sortie_advice_row_is_fresh (row))
    g_signal_emit (self, taken_signal, 0, sortie_advice_row_get_action (row));
}

/* It goes by the window and not by the rows, so that the page keeps still between questions. */
static void
fit_window (SortieAdviceList *self, int width, int height)
{
  gtk_scrolled_window_set_min_content_height (
      self->scroller,
      CLAMP (LEAST_HEIGHT + (height - SMALL_WINDOW) / 3, LEAST_HEIGHT, MOST_HEIGHT));
}

static void
watch_surface (SortieAdviceList *self)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (GTK_WIDGET (self)));

  g_signal_connect_object (surface, "layout", G_CALLBACK (fit_window), self, G_CONNECT_SWAPPED);
  fit_window (self, gdk_surface_get_width (surface), gdk_surface_get_height (surface));
}

static void
sortie_advice_list_class_init (SortieAdviceListClass *list_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (list_class);

  taken_signal = g_signal_new ("taken", SORTIE_TYPE_ADVICE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "advice.show", NULL);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("advice/advice-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieAdviceList, head);
  gtk_widget_class_bind_template_child (widget_class, SortieAdviceList, verdict);
  gtk_widget_class_bind_template_child (widget_class, SortieAdviceList, effort);
  gtk_widget_class_bind_template_child (widget_class, SortieAdviceList, scroller);
  gtk_widget_class_bind_template_child (widget_class, SortieAdviceList, list);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
}

static void
sortie_advice_list_init (SortieAdviceList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "realize", G_CALLBACK (watch_surface), NULL);
  sortie_help_set_place (self, "advice");
}
