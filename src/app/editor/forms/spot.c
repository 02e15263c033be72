#include "app/editor/forms/spot.h"

#include <glib/gi18n.h>

#include "app/column.h"
#include "app/widgets.h"
#include "report/labels.h"

#define SPOT_KEY "sortie-spot"
#define MARK_KEY "sortie-mark"

char *
sortie_path_item (const char *list, int index)
{
  return g_strdup_printf ("%s/%d", list, index);
}

const char *
sortie_path_last (const char *path)
{
  const char *slash = strrchr (path, '/');

  return slash != NULL ? slash + 1 : path;
}

char *
sortie_path_parent (const char *path)
{
  return g_strndup (path, MAX (sortie_path_last (path) - path - 1, 0));
}

int
sortie_path_index (const char *path)
{
  const char *last = sortie_path_last (path);

  return g_ascii_isdigit (*last) ? (int)g_ascii_strtoll (last, NULL, 10) : -1;
}

char *
sortie_path_name (SortieDraftCard *card, const char *path)
{
  const SortieKind *kind = sortie_draft_card_get_kind (card);
  int index = sortie_path_index (path);

  return index >= 0 ? sortie_report_item (kind, path, index)
                    : g_strdup (sortie_report_field (kind, path));
}

static gboolean
lies_within (const char *inner, const char *outer)
{
  gsize length = strlen (outer);

  return strncmp (inner, outer, length) == 0 && (inner[length] == '\0' || inner[length] == '/');
}

SortieForm
sortie_record_form (SortieDraftCard *card, const SortieField *field)
{
  SortieForm form = sortie_form_of (field->layout);

  return sortie_form_select (&form, sortie_card_rules (card));
}

static void
free_spot (gpointer data)
{
  SortieSpot *spot = data;

  g_object_unref (sortie_draft_card_get_draft (spot->card));
  g_free (spot->path);
  g_free (spot);
}

static SortieSpot *
add_spot (gpointer widget, const char *key, SortieDraftCard *card, const char *path)
{
  SortieSpot *spot = g_new (SortieSpot, 1);

  *spot = (SortieSpot){ widget, card, .path = g_strdup (path) };
  g_object_ref (sortie_draft_card_get_draft (card));
  g_object_set_data_full (widget, key, spot, free_spot);

  return spot;
}

SortieSpot *
sortie_spot_of (gpointer widget)
{
  return g_object_get_data (widget, SPOT_KEY);
}

void
sortie_spot_refresh (SortieSpot *spot)
{
  if (spot->busy || spot->refresh == NULL)
    return;

  spot->busy = TRUE;
  spot->refresh (spot);
  spot->busy = FALSE;
}

static void
on_card_changed (gpointer widget)
{
  sortie_spot_refresh (sortie_spot_of (widget));
}

SortieSpot *
sortie_spot_attach (gpointer widget,
                    SortieDraftCard *card,
                    const char *path,
                    SortieSpotRole role,
                    SortieSpotFunc refresh)
{
  SortieSpot *spot = add_spot (widget, SPOT_KEY, card, path);

  spot->field = sortie_draft_card_find_field (card, path);
  spot->role = role;
  spot->refresh = refresh;
  g_signal_connect_object (card, "changed", G_CALLBACK (on_card_changed), widget,
                           G_CONNECT_SWAPPED);
  sortie_spot_refresh (spot);

  return spot;
}

char *
sortie_spot_read (SortieSpot *spot)
{
  return sortie_draft_card_get (spot->card, spot->path);
}

void
sortie_spot_type (SortieSpot *spot, const char *path, const char *text)
{
  if (spot->busy)
    return;

  spot->busy = TRUE;
  sortie_draft_card_set (spot->card, path, text);
  spot->busy = FALSE;
}

void
sortie_spot_choose (SortieSpot *spot, const char *text)
{
  SortieDraft *draft = sortie_draft_card_get_draft (spot->card);

  if (spot->busy)
    return;

  sortie_draft_end_typing (draft);
  sortie_draft_card_set (spot->card, spot->path, text);
  sortie_draft_end_typing (draft);
}

/* The best is the path itself, then whatever lies within it, then the longest way towards it. */
static gsize
rate_nearness (const SortieSpot *spot, const char *path)
{
  if (lies_within (spot->path, path))
    return strlen (path) + (g_str_equal (spot->path, path) ? 2 : 1);

  return lies_within (path, spot->path) ? strlen (spot->path) : 0;
}

static void
search (GtkWidget *widget, const char *path, GtkWidget **best, gsize *best_rating)
{
  SortieSpot *spot = sortie_spot_of (widget);

  if (!gtk_widget_get_visible (widget))
    return;

  if (spot == NULL || spot->role == SORTIE_SPOT_DISPLAY)
    {
      for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
           child = gtk_widget_get_next_sibling (child))
        search (child, path, best, best_rating);

      return;
    }

  if (spot->role == SORTIE_SPOT_FOLD && lies_within (path, spot->path))
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (widget), TRUE);

  if (rate_nearness (spot, path) > *best_rating)
    {
      *best = widget;
      *best_rating = rate_nearness (spot, path);
    }
}

GtkWidget *
sortie_spot_find (GtkWidget *root, const char *path)
{
  GtkWidget *best = NULL;
  gsize rating = 0;

  search (root, path, &best, &rating);

  return best;
}

static gboolean
focus_once_placed (GtkWidget *control, GdkFrameClock *clock, gpointer unused)
{
  /* The player has turned to another page meanwhile. */
  if (!gtk_widget_get_mapped (control))
    return G_SOURCE_REMOVE;
  if (gtk_widget_get_width (control) == 0)
    return G_SOURCE_CONTINUE;

  if (!gtk_widget_grab_focus (control))
    gtk_widget_child_focus (control, GTK_DIR_TAB_FORWARD);

  return G_SOURCE_REMOVE;
}

void
sortie_spot_focus (GtkWidget *control)
{
  gtk_widget_add_tick_callback (control, focus_once_placed, NULL, NULL);
}

static gboolean
is_about (const SortieDraftFault *fault, const SortieSpot *spot, gboolean below)
{
  if (fault->card != spot->card)
    return FALSE;
  if (fault->path == NULL || spot->path == NULL)
    return fault->path == spot->path;

  return below ? lies_within (fault->path, spot->path) : g_str_equal (fault->path, spot->path);
}

static void
tell_faults (SortieSpot *spot, gboolean below)
{
  const GPtrArray *faults = sortie_draft_get_faults (sortie_draft_card_get_draft (spot->card));
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < faults->len; i++)
    {
      const SortieDraftFault *fault = faults->pdata[i];

      if (!is_about (fault, spot, below))
        continue;

      g_autofree char *way =
          g_strcmp0 (fault->path, spot->path) != 0
              ? sortie_report_path (sortie_draft_card_get_kind (spot->card), fault->path)
              : NULL;

      if (text->len > 0)
        g_string_append_c (text, '\n');
      if (way != NULL)
        /* Translators: the name of a field, and a sentence on what is wrong with it. */
        g_string_append_printf (text, C_ ("fault", "%1$s: %2$s"), way, fault->message);
      else
        g_string_append (text, fault->message);
    }

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (spot->widget)), text->str);
  gtk_widget_set_visible (spot->widget, text->len > 0);
}

static void
tell_own_faults (SortieSpot *spot)
{
  tell_faults (spot, FALSE);
}

static void
tell_all_faults (SortieSpot *spot)
{
  tell_faults (spot, TRUE);
}

static void
mark_control (SortieSpot *spot)
{
  gboolean faulty = sortie_draft_card_get_fault (spot->card, spot->path) != NULL;

  sortie_widget_set_class (spot->widget, "error", faulty);
  gtk_accessible_update_state (spot->widget, GTK_ACCESSIBLE_STATE_INVALID,
                               faulty ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE,
                               -1);
}

static void
on_faults_changed (gpointer widget)
{
  sortie_spot_refresh (g_object_get_data (widget, MARK_KEY));
}

static void
follow_faults (GtkWidget *widget, SortieDraftCard *card, const char *path, SortieSpotFunc refresh)
{
  add_spot (widget, MARK_KEY, card, path)->refresh = refresh;
  g_signal_connect_object (sortie_draft_card_get_draft (card), "faults-changed",
                           G_CALLBACK (on_faults_changed), widget, G_CONNECT_SWAPPED);
  on_faults_changed (widget);
}

void
sortie_spot_label (GtkWidget *control, SortieDraftCard *card, const char *path)
{
  const SortieKind *kind = sortie_draft_card_get_kind (card);
  const char *explanation = sortie_report_explain_field (kind, path);
  g_autofree char *name = sortie_report_path (kind, path);

  /* It is the button within a menu button that takes the focus. */
  GtkWidget *named = GTK_IS_MENU_BUTTON (control) ? gtk_widget_get_first_child (control) : control;

  gtk_accessible_update_property (GTK_ACCESSIBLE (named), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  explanation != NULL ? explanation : "", -1);
  follow_faults (control, card, path, mark_control);
}

GtkWidget *
sortie_fault_label_new (SortieDraftCard *card, const char *path, gboolean below)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  /* It hides the icon's baseline, for which the line would make room only once it had a width. */
  GtkWidget *sign = g_object_new (SORTIE_TYPE_COLUMN, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (line, "form-fault");
  gtk_box_append (GTK_BOX (sign), sortie_icon_new ("dialog-warning-symbolic"));
  gtk_box_append (GTK_BOX (line), sign);
  gtk_box_append (GTK_BOX (line), sortie_paragraph_new (NULL, "small"));
  follow_faults (line, card, path, below ? tell_all_faults : tell_own_faults);

  return line;
}
