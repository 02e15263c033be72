#include "app/editor/pack-row.h"

#include <glib/gi18n.h>

#include "app/editor/editor.h"
#include "app/undo-toast.h"
#include "app/user-packs.h"
#include "app/widgets.h"

const SortieFileKind sortie_pack_files = { N_ ("Packs"), { SORTIE_PACK_SUFFIX, "xml" } };

struct _SortiePackRow
{
  AdwActionRow parent_instance;

  GtkWidget *warning;
  GtkSwitch *in_use;
  GtkWidget *menu;

  SortieUserPack *pack;
};

G_DEFINE_FINAL_TYPE (SortiePackRow, sortie_pack_row, ADW_TYPE_ACTION_ROW)

static AdwToastOverlay *
find_toasts (gpointer widget)
{
  return ADW_TOAST_OVERLAY (gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY));
}

static guint
count_cards (SortieDraft *draft, SortieDraftState state)
{
  guint count = 0;

  for (const SortieKind *const *kind = sortie_draft_get_rules (draft)->card_kinds; *kind != NULL;
       kind++)
    {
      GListModel *cards = sortie_draft_get_cards (draft, *kind);

      for (guint i = 0; i < g_list_model_get_n_items (cards); i++)
        {
          g_autoptr (SortieDraftCard) card = g_list_model_get_item (cards, i);

          count += sortie_draft_card_get_state (card) == state;
        }
    }

  return count;
}

static char *
describe_draft (SortieDraft *draft)
{
  guint n_own = count_cards (draft, SORTIE_DRAFT_OWN);
  guint n_changed = count_cards (draft, SORTIE_DRAFT_OVERRIDDEN);
  guint n_faults = sortie_draft_get_faults (draft)->len;
  GString *text = g_string_new (sortie_draft_get_rules (draft)->title);

  if (n_own + n_changed == 0)
    g_string_append_printf (text, " · %s", _ ("No cards yet"));
  if (n_own > 0)
    g_string_append_printf (g_string_append (text, " · "),
                            ngettext ("%u own card", "%u own cards", n_own), n_own);
  if (n_changed > 0)
    g_string_append_printf (g_string_append (text, " · "),
                            ngettext ("%u changed card", "%u changed cards", n_changed), n_changed);
  if (n_faults > 0)
    g_string_append_printf (g_string_append (text, " · "),
                            ngettext ("Left out for %u fault", "Left out for %u faults", n_faults),
                            n_faults);

  return g_string_free (text, FALSE);
}

static void
update (SortiePackRow *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  /* The editor covers the row while it changes the pack. */
  if (!gtk_widget_get_mapped (widget))
    return;

  SortieDraft *draft = sortie_user_pack_get_draft (self->pack);
  const char *name = sortie_user_pack_get_name (self->pack);
  const char *error = sortie_user_pack_get_error (self->pack);
  g_autofree char *subtitle = error != NULL ? g_strdup (error) : describe_draft (draft);
  g_autofree char *title_markup = g_markup_escape_text (name, -1);
  g_autofree char *subtitle_markup = g_markup_escape_text (subtitle, -1);
  /* Translators: %s is the name of a pack. */
  g_autofree char *switch_name = g_strdup_printf (_ ("Use in new games: %s"), name);
  /* Translators: %s is the name of a pack. */
  g_autofree char *menu_name = g_strdup_printf (_ ("More for %s"), name);

  g_object_set (self, "title", title_markup, "subtitle", subtitle_markup, "activatable",
                draft != NULL, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  sortie_widget_set_name (GTK_WIDGET (self->in_use), switch_name);
  sortie_widget_set_name (self->menu, menu_name);
  gtk_widget_set_visible (self->warning, error != NULL || sortie_draft_get_faults (draft)->len > 0);
  gtk_switch_set_active (self->in_use, sortie_user_pack_is_on (self->pack));
  gtk_widget_action_set_enabled (widget, "pack.rename", draft != NULL);
  gtk_widget_action_set_enabled (widget, "pack.share", draft != NULL);
}

static void
switched (SortiePackRow *row)
{
  /* Switching saves the pack, and a conflict then builds the rows anew. */
  g_autoptr (SortiePackRow) self = g_object_ref (row);
  AdwToastOverlay *toasts = find_toasts (self);
  g_autoptr (GError) error = NULL;

  if (sortie_user_pack_switch (self->pack, gtk_switch_get_active (self->in_use), &error))
    return;

  sortie_toast_show (toasts, error->message);
  update (self);
}

static void
edit (SortiePackRow *self)
{
  sortie_editor_open (GTK_WIDGET (self), self->pack);
}

static void
rename_confirmed (AdwMessageDialog *dialog, const char *response, SortieUserPack *pack)
{
  const char *name =
      gtk_editable_get_text (GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog)));

  if (*name != '\0')
    sortie_draft_set_name (sortie_user_pack_get_draft (pack), name);

  sortie_user_pack_flush (pack);
}

static void
rename_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SortieUserPack *pack = SORTIE_PACK_ROW (widget)->pack;
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (SORTIE_UI ("library/rename-dialog.ui"));
  GObject *dialog = gtk_builder_get_object (builder, "dialog");
  GtkWidget *entry = GTK_WIDGET (gtk_builder_get_object (builder, "entry"));

  g_object_set (dialog, "heading", _ ("Rename Pack"), "body", "", "transient-for",
                gtk_widget_get_root (widget), NULL);
  gtk_editable_set_text (GTK_EDITABLE (entry), sortie_user_pack_get_name (pack));
  g_signal_connect_object (dialog, "response::rename", G_CALLBACK (rename_confirmed), pack, 0);
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (entry);
}

static void
destination_chosen (GtkWidget *widget, const char *path)
{
  SortieDraft *draft = sortie_user_pack_get_draft (SORTIE_PACK_ROW (widget)->pack);
  g_autoptr (GError) error = NULL;

  sortie_toast_show (find_toasts (widget), sortie_draft_save (draft, path, &error)
                                               ? _ ("The pack is saved as one file, ready to send.")
                                               : error->message);
}

static void
share_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sortie_choose_file_to_write (widget, _ ("Share the Pack"), &sortie_pack_files,
                               sortie_user_pack_get_name (SORTIE_PACK_ROW (widget)->pack),
                               destination_chosen);
}

static void
restore (AdwToastOverlay *toasts, gpointer pack)
{
  g_autoptr (GError) error = NULL;

  if (!sortie_user_packs_restore (sortie_user_packs_get_default (), pack, &error))
    sortie_toast_show (toasts, error->message);
}

static void
delete_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (SortiePackRow) self = g_object_ref (SORTIE_PACK_ROW (widget));
  AdwToastOverlay *toasts = find_toasts (self);
  g_autoptr (GError) error = NULL;

  if (!sortie_user_packs_delete (sortie_user_packs_get_default (), self->pack, &error))
    {
      sortie_toast_show (toasts, error->message);
      return;
    }

  /* It stays until it is dismissed, since the pack goes with it. */
  sortie_toast_offer_undo (toasts, _ ("Pack deleted"), 0, restore, g_object_ref (self->pack),
                           g_object_unref);
}

static void
sortie_pack_row_finalize (GObject *object)
{
  g_object_unref (SORTIE_PACK_ROW (object)->pack);

  G_OBJECT_CLASS (sortie_pack_row_parent_class)->finalize (object);
}

static void
sortie_pack_row_class_init (SortiePackRowClass *row_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (row_class);

  G_OBJECT_CLASS (row_class)->finalize = sortie_pack_row_finalize;

  gtk_widget_class_install_action (widget_class, "pack.rename", NULL, rename_activated);
  gtk_widget_class_install_action (widget_class, "pack.share", NULL, share_activated);
  gtk_widget_class_install_action (widget_class, "pack.delete", NULL, delete_activated);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("editor/pack-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortiePackRow, warning);
  gtk_widget_class_bind_template_child (widget_class, SortiePackRow, in_use);
  gtk_widget_class_bind_template_child (widget_class, SortiePackRow, menu);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, switched);
  gtk_widget_class_bind_template_callback (widget_class, edit);
}

static void
sortie_pack_row_init (SortiePackRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sortie_pack_row_new (SortieUserPack *pack)
{
  SortiePackRow *self = g_object_new (SORTIE_TYPE_PACK_ROW, NULL);

  self->pack = g_object_ref (pack);
  gtk_switch_set_active (self->in_use, sortie_user_pack_is_on (pack));
  g_signal_connect_object (pack, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}

GtkWidget *
sortie_pack_notice_new (SortieUserPack *pack)
{
  SortieDraft *draft = sortie_user_pack_get_draft (pack);
  gboolean has_faults = draft != NULL && sortie_draft_get_faults (draft)->len > 0;
  g_autofree char *text = g_strdup_printf (
      /* Translators: %s is the name of a pack. */
      draft == NULL ? _ ("The pack “%s” is left out, because its file cannot be read.")
      /* Translators: %s is the name of a pack. */
      : has_faults ? _ ("The pack “%s” is left out, because it has faults.")
                   /* Translators: %s is the name of a pack. */
                   : _ ("The pack “%s” is left out, because it does not fit with an earlier pack."),
      sortie_user_pack_get_name (pack));
  GtkBox *notice = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9));
  GtkWidget *button = gtk_button_new_with_label (has_faults ? _ ("Show Faults") : _ ("Show Packs"));

  if (has_faults)
    g_signal_connect_object (button, "clicked", G_CALLBACK (sortie_editor_open), pack, 0);
  else
    gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), "home.show::packs");

  gtk_box_append (notice, sortie_icon_new ("dialog-warning-symbolic"));
  gtk_box_append (notice, sortie_paragraph_new (text, NULL));
  gtk_box_append (notice, button);

  return GTK_WIDGET (notice);
}
