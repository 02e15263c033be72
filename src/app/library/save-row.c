#include "app/library/save-row.h"

#include <glib/gi18n.h>

#include "app/widgets.h"
#include "report/report.h"

struct _SortieSaveRow
{
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *name;
  GtkLabel *description;
  GtkLabel *result;
  GtkProgressBar *progress;
  GtkLabel *score;
  GtkButton *open;
  GtkButton *history;
  GtkMenuButton *menu;

  SortieSavedGame *saved;
};

G_DEFINE_FINAL_TYPE (SortieSaveRow, sortie_save_row, GTK_TYPE_BOX)

static GVariant *
new_target (SortieSaveRow *self)
{
  return g_variant_new_bytestring (sortie_saved_game_get_path (self->saved));
}

static void
add_item (SortieSaveRow *self, GMenu *menu, const char *label, const char *action)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target_value (item, action, new_target (self));
  g_menu_append_item (menu, item);
}

static void
create_menu (GtkMenuButton *button, gpointer user_data)
{
  SortieSaveRow *self = user_data;
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) last = g_menu_new ();

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;

  if (sortie_saved_game_get_summary (self->saved) != NULL)
    {
      add_item (self, menu, _ ("_Rename…"), "saves.rename");
      add_item (self, menu, _ ("D_uplicate"), "saves.duplicate");
    }

  add_item (self, menu, _ ("_Export…"), "saves.export");
  add_item (self, last, _ ("_Delete"), "saves.delete");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (last));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
aim_button (SortieSaveRow *self, GtkButton *button, const char *action, gboolean visible)
{
  gtk_widget_set_visible (GTK_WIDGET (button), visible);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), new_target (self));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
}

void
sortie_save_row_set_game (SortieSaveRow *row, SortieSavedGame *saved)
{
  const SortieSaveSummary *summary = sortie_saved_game_get_summary (saved);
  const char *name = sortie_saved_game_get_name (saved);
  gboolean finished = summary != NULL && summary->result.term != NULL;
  const char *icon_name = finished ? "sortie-victory-symbolic" : "sortie-mission-symbolic";
  /* Translators: %s is the name of a campaign. */
  g_autofree char *history = g_strdup_printf (_ ("History of %s"), name);
  /* Translators: %s is the name of a campaign. */
  g_autofree char *menu = g_strdup_printf (_ ("Manage %s"), name);

  g_set_object (&row->saved, saved);
  gtk_image_set_from_icon_name (row->icon, summary != NULL ? icon_name : "dialog-warning-symbolic");
  gtk_label_set_text (row->name, name);
  sortie_label_take_text (row->description, sortie_saved_game_describe (saved));
  gtk_label_set_wrap (row->description, summary == NULL);
  gtk_label_set_ellipsize (row->description,
                           summary == NULL ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
  gtk_label_set_text (row->result, finished ? sortie_report_name (summary->result) : "");
  gtk_widget_set_visible (GTK_WIDGET (row->result), finished);
  gtk_progress_bar_set_fraction (row->progress, sortie_saved_game_get_progress (saved));
  gtk_widget_set_visible (GTK_WIDGET (row->progress), summary != NULL && !finished);
  sortie_label_take_text (row->score, sortie_saved_game_describe_score (saved));
  gtk_button_set_label (row->open, summary == NULL ? _ ("Recover…")
                                   : finished      ? _ ("Review")
                                                   : _ ("Continue"));
  aim_button (row, row->open, "win.open", summary != NULL || sortie_saved_game_can_recover (saved));
  aim_button (row, row->history, "win.history", summary != NULL);
  sortie_widget_set_name (GTK_WIDGET (row->history), history);
  sortie_widget_set_name (gtk_widget_get_first_child (GTK_WIDGET (row->menu)), menu);

  if (gtk_menu_button_get_menu_model (row->menu) != NULL)
    gtk_menu_button_set_menu_model (row->menu, NULL);
}

static void
sortie_save_row_finalize (GObject *object)
{
  g_clear_object (&SORTIE_SAVE_ROW (object)->saved);

  G_OBJECT_CLASS (sortie_save_row_parent_class)->finalize (object);
}

static void
sortie_save_row_class_init (SortieSaveRowClass *row_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (row_class);

  G_OBJECT_CLASS (row_class)->finalize = sortie_save_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("library/save-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieSaveRow, icon);
  gtk_widget_class_bind_template_child (widget_class, SortieSaveRow, name);
  gtk_widget_class_bind_template_child (widget_class, SortieSaveRow, description);
  gtk_widget_class_bind_template_child (widget_class, SortieSaveRow, result);
  gtk_widget_class_bind_template_child (widget_class, SortieSaveRow, progress);
  gtk_widget_class_bind_template_child (widget_class, SortieSaveRow, score);
  gtk_widget_class_bind_template_child (widget_class, SortieSaveRow, open);
  gtk_widget_class_bind_template_child (widget_class, SortieSaveRow, history);
  gtk_widget_class_bind_template_child (widget_class, SortieSaveRow, menu);
}

static void
sortie_save_row_init (SortieSaveRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu, create_menu, self, NULL);
}

GtkWidget *
sortie_save_row_new (void)
{
  return g_object_new (SORTIE_TYPE_SAVE_ROW, NULL);
}
