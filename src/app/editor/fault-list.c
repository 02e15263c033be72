#include "app/editor/fault-list.h"

#include <glib/gi18n.h>

#include "app/lists.h"
#include "app/widgets.h"
#include "report/labels.h"

struct _SortieFaultList
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkWidget *tidy;
  GtkListBox *rows;

  SortieDraft *draft;
};

G_DEFINE_FINAL_TYPE (SortieFaultList, sortie_fault_list, GTK_TYPE_BOX)

static guint chosen_signal;

static char *
describe (const SortieDraftFault *fault)
{
  if (fault->card == NULL)
    return g_strdup (fault->message);

  const SortieKind *kind = sortie_draft_card_get_kind (fault->card);
  const char *name = sortie_draft_card_get_name (fault->card);
  g_autofree char *field = fault->path != NULL ? sortie_report_path (kind, fault->path) : NULL;
  g_autofree char *place =
      g_strjoin (" › ", *name != '\0' ? name : sortie_report_kind (kind), field, NULL);

  /* Translators: %1$s is a card and its field, and %2$s a sentence on what is wrong there. */
  return g_strdup_printf (C_ ("fault", "%1$s: %2$s"), place, fault->message);
}

static void
update (SortieFaultList *self)
{
  const GPtrArray *faults = sortie_draft_get_faults (self->draft);
  gboolean has_strays = FALSE;

  sortie_list_clear (self->rows);

  for (guint i = 0; i < MIN (faults->len, SORTIE_MAX_FAULTS); i++)
    {
      const SortieDraftFault *fault = faults->pdata[i];
      g_autofree char *text = describe (fault);
      GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", fault->card != NULL,
                                     "child", sortie_paragraph_new (text, NULL), NULL);

      gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, text,
                                      -1);
      gtk_list_box_append (self->rows, row);
      has_strays |= fault->stray;
    }

  sortie_label_take_text (
      self->heading,
      g_strdup_printf (ngettext ("%u fault keeps this pack out of play.",
                                 "%u faults keep this pack out of play.", faults->len),
                       faults->len));
  gtk_widget_set_visible (self->tidy, has_strays);
  gtk_widget_set_visible (GTK_WIDGET (self), faults->len > 0);
}

static gboolean
choose (SortieFaultList *self, guint index)
{
  const GPtrArray *faults = sortie_draft_get_faults (self->draft);
  const SortieDraftFault *fault = index < faults->len ? faults->pdata[index] : NULL;

  if (fault == NULL || fault->card == NULL)
    return FALSE;

  g_signal_emit (self, chosen_signal, 0, fault->card, fault->path);

  return TRUE;
}

static void
row_activated (SortieFaultList *self, GtkListBoxRow *row)
{
  choose (self, gtk_list_box_row_get_index (row));
}

void
sortie_fault_list_choose_first (SortieFaultList *self)
{
  for (guint i = 0; i < sortie_draft_get_faults (self->draft)->len; i++)
    if (choose (self, i))
      return;
}

static void
remove_strays (SortieFaultList *self)
{
  sortie_draft_remove_strays (self->draft);
}

/* A row names its card, which can be renamed while the fault stays. */
static void
draft_changed (SortieFaultList *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    update (self);
}

static void
sortie_fault_list_finalize (GObject *object)
{
  g_object_unref (SORTIE_FAULT_LIST (object)->draft);

  G_OBJECT_CLASS (sortie_fault_list_parent_class)->finalize (object);
}

static void
sortie_fault_list_class_init (SortieFaultListClass *list_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (list_class);

  G_OBJECT_CLASS (list_class)->finalize = sortie_fault_list_finalize;

  chosen_signal = g_signal_new ("chosen", SORTIE_TYPE_FAULT_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, SORTIE_TYPE_DRAFT_CARD, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("editor/fault-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieFaultList, heading);
  gtk_widget_class_bind_template_child (widget_class, SortieFaultList, tidy);
  gtk_widget_class_bind_template_child (widget_class, SortieFaultList, rows);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
  gtk_widget_class_bind_template_callback (widget_class, remove_strays);
}

static void
sortie_fault_list_init (SortieFaultList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sortie_fault_list_new (SortieDraft *draft)
{
  SortieFaultList *self = g_object_new (SORTIE_TYPE_FAULT_LIST, NULL);

  self->draft = g_object_ref (draft);
  g_signal_connect_object (draft, "faults-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (draft, "changed", G_CALLBACK (draft_changed), self, G_CONNECT_SWAPPED);
  update (self);

  return GTK_WIDGET (self);
}
