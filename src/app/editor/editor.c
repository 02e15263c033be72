#include "app/editor/editor.h"

#include <glib/gi18n.h>

#include "app/editor/campaign/blueprint.h"
#include "app/editor/campaign/campaign-editor.h"
#include "app/editor/campaign/try-out.h"
#include "app/editor/card-list-view.h"
#include "app/editor/fault-list.h"
#include "app/editor/forms/card-form.h"
#include "app/editor/table/card-table.h"
#include "app/lists.h"
#include "app/main-menu.h"
#include "app/period.h"
#include "app/unsaved.h"
#include "app/widgets.h"
#include "app/window.h"
#include "leader/cards.h"
#include "report/labels.h"

struct _SortieEditor
{
  GtkBox parent_instance;

  AdwHeaderBar *header;
  AdwWindowTitle *title;
  GtkDropDown *kinds;
  AdwToastOverlay *toasts;
  GtkStack *views;
  GtkBox *sidebar;
  GtkButton *remove_button;
  GtkWidget *fly_button;
  AdwBin *form_slot;
  AdwBin *table_slot;
  SortieCardListView *cards;
  SortieFaultList *faults;

  SortieUserPack *pack;
  SortieDraft *draft;    /* the pack's */
  GPtrArray *kind_order; /* of the drop-down */
  SortieDraftCard *card; /* in the form; may be NULL */
};

G_DEFINE_FINAL_TYPE (SortieEditor, sortie_editor, GTK_TYPE_BOX)

static const SortieKind *
get_kind (SortieEditor *self)
{
  return self->kind_order->pdata[gtk_drop_down_get_selected (self->kinds)];
}

static gboolean
is_campaign (SortieEditor *self)
{
  return get_kind (self) == sortie_draft_get_rules (self->draft)->scenarios;
}

static gboolean
is_table_shown (SortieEditor *self)
{
  return gtk_stack_get_visible_child (self->views) == GTK_WIDGET (self->table_slot);
}

static GtkWidget *
create_page (SortieEditor *self)
{
  if (self->card == NULL)
    return g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "edit-find-symbolic", "title",
                         _ ("No Cards Found"), "description",
                         _ ("Try another search, or make a new card."), NULL);

  return is_campaign (self) ? sortie_campaign_editor_new (self->card)
                            : sortie_card_form_new (self->card);
}

static void
focus_field (SortieEditor *self, const char *path)
{
  GtkWidget *page = adw_bin_get_child (self->form_slot);

  if (SORTIE_IS_CARD_FORM (page))
    sortie_card_form_focus (SORTIE_CARD_FORM (page), path);
  else if (SORTIE_IS_CAMPAIGN_EDITOR (page))
    sortie_campaign_editor_focus (SORTIE_CAMPAIGN_EDITOR (page), path);
}

static void
update_controls (SortieEditor *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  SortieDraftState state =
      self->card != NULL ? sortie_draft_card_get_state (self->card) : SORTIE_DRAFT_REMOVED;
  gboolean is_own = state >= SORTIE_DRAFT_OWN;

  gtk_widget_action_set_enabled (widget, "editor.undo", sortie_draft_can_undo (self->draft));
  gtk_widget_action_set_enabled (widget, "editor.redo", sortie_draft_can_redo (self->draft));
  gtk_widget_action_set_enabled (widget, "editor.copy", state != SORTIE_DRAFT_REMOVED);
  gtk_widget_action_set_enabled (widget, "editor.remove",
                                 state == SORTIE_DRAFT_OWN || state == SORTIE_DRAFT_OVERRIDDEN);
  gtk_widget_set_visible (self->fly_button,
                          state != SORTIE_DRAFT_REMOVED && get_kind (self) == &sortie_target_cards);
  gtk_button_set_label (self->remove_button, is_own ? _ ("Delete") : _ ("Revert"));
  sortie_widget_set_name (GTK_WIDGET (self->remove_button),
                          is_own ? _ ("Delete Card") : _ ("Revert to the Built-in Card"));
}

static void
card_chosen (SortieEditor *self)
{
  SortieDraftCard *card = sortie_card_list_view_get_card (self->cards);

  if (card == self->card && adw_bin_get_child (self->form_slot) != NULL)
    return;

  self->card = card;
  sortie_draft_end_typing (self->draft);
  adw_bin_set_child (self->form_slot, create_page (self));
  update_controls (self);
}

/* The table exists only while it is shown, so that typing in a form does not wait for it. */
static void
update_table (SortieEditor *self)
{
  adw_bin_set_child (self->table_slot, is_table_shown (self)
                                           ? sortie_card_table_new (self->draft, get_kind (self))
                                           : NULL);
}

static void
kind_chosen (SortieEditor *self)
{
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->kinds),
                               sortie_report_explain_kind (get_kind (self)));
  sortie_card_list_view_set_kind (self->cards, get_kind (self));
  card_chosen (self);
  update_table (self);
}

static void
select_card (SortieEditor *self, SortieDraftCard *card)
{
  guint position;

  if (card == NULL || sortie_draft_card_get_state (card) == SORTIE_DRAFT_REMOVED)
    return;

  g_ptr_array_find (self->kind_order, sortie_draft_card_get_kind (card), &position);
  gtk_drop_down_set_selected (self->kinds, position);
  sortie_card_list_view_select (self->cards, card);
}

static void
show_field (SortieEditor *self, SortieDraftCard *card, const char *path)
{
  gtk_stack_set_visible_child_name (self->views, "form");
  select_card (self, card);
  focus_field (self, path != NULL ? path : "name");
}

static void
new_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SortieEditor *self = SORTIE_EDITOR (widget);
  const SortieKind *kind = get_kind (self);
  const char *title = sortie_report_kind (kind);

  show_field (self,
              is_campaign (self) ? sortie_draft_add_campaign (self->draft, title)
                                 : sortie_draft_add (self->draft, kind, title),
              NULL);
}

static void
copy_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SortieEditor *self = SORTIE_EDITOR (widget);
  /* Translators: The name for a copy of the card %s. */
  g_autofree char *title =
      g_strdup_printf (_ ("%s (Copy)"), sortie_draft_card_get_name (self->card));

  show_field (self, sortie_draft_copy (self->draft, self->card, title), NULL);
}

static void
remove_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SortieEditor *self = SORTIE_EDITOR (widget);
  gboolean is_own = sortie_draft_card_get_state (self->card) == SORTIE_DRAFT_OWN;

  sortie_draft_remove (self->draft, self->card);
  sortie_toast_show (self->toasts, is_own ? _ ("Card deleted. Undo brings it back.")
                                          : _ ("The card has its built-in values again."));
}

static void
undo_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SortieEditor *self = SORTIE_EDITOR (widget);

  select_card (self, g_str_equal (name, "editor.undo") ? sortie_draft_undo (self->draft)
                                                       : sortie_draft_redo (self->draft));
}

static void
fly_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SortieEditor *self = SORTIE_EDITOR (widget);

  sortie_try_out_target (widget, self->draft, sortie_draft_card_get_id (self->card), NULL);
}

static void
search_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_stack_set_visible_child_name (SORTIE_EDITOR (widget)->views, "form");
  sortie_card_list_view_search (SORTIE_EDITOR (widget)->cards);
}

static void
fault_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sortie_fault_list_choose_first (SORTIE_EDITOR (widget)->faults);
}

static void
go_back (GtkWidget *widget)
{
  gtk_widget_activate_action (widget, "win.back", NULL);
}

static void
leave_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SortieAutosave *autosave = sortie_user_pack_get_autosave (SORTIE_EDITOR (widget)->pack);

  if (sortie_autosave_flush (autosave))
    go_back (widget);
  else
    sortie_unsaved_ask (widget, autosave, G_CALLBACK (go_back));
}

static void
sortie_editor_unmap (GtkWidget *widget)
{
  sortie_user_pack_flush (SORTIE_EDITOR (widget)->pack);

  GTK_WIDGET_CLASS (sortie_editor_parent_class)->unmap (widget);
}

static void
sortie_editor_finalize (GObject *object)
{
  g_ptr_array_unref (SORTIE_EDITOR (object)->kind_order);
  g_object_unref (SORTIE_EDITOR (object)->pack);

  G_OBJECT_CLASS (sortie_editor_parent_class)->finalize (object);
}

static void
sortie_editor_class_init (SortieEditorClass *editor_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (editor_class);

  G_OBJECT_CLASS (editor_class)->finalize = sortie_editor_finalize;
  widget_class->unmap = sortie_editor_unmap;

  gtk_widget_class_install_action (widget_class, "editor.leave", NULL, leave_activated);
  gtk_widget_class_install_action (widget_class, "editor.new", NULL, new_activated);
  gtk_widget_class_install_action (widget_class, "editor.copy", NULL, copy_activated);
  gtk_widget_class_install_action (widget_class, "editor.remove", NULL, remove_activated);
  gtk_widget_class_install_action (widget_class, "editor.fly", NULL, fly_activated);
  gtk_widget_class_install_action (widget_class, "editor.undo", NULL, undo_activated);
  gtk_widget_class_install_action (widget_class, "editor.redo", NULL, undo_activated);
  gtk_widget_class_install_action (widget_class, "editor.search", NULL, search_activated);
  gtk_widget_class_install_action (widget_class, "editor.first-fault", NULL, fault_activated);

  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("editor/editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieEditor, header);
  gtk_widget_class_bind_template_child (widget_class, SortieEditor, title);
  gtk_widget_class_bind_template_child (widget_class, SortieEditor, kinds);
  gtk_widget_class_bind_template_child (widget_class, SortieEditor, toasts);
  gtk_widget_class_bind_template_child (widget_class, SortieEditor, views);
  gtk_widget_class_bind_template_child (widget_class, SortieEditor, sidebar);
  gtk_widget_class_bind_template_child (widget_class, SortieEditor, remove_button);
  gtk_widget_class_bind_template_child (widget_class, SortieEditor, fly_button);
  gtk_widget_class_bind_template_child (widget_class, SortieEditor, form_slot);
  gtk_widget_class_bind_template_child (widget_class, SortieEditor, table_slot);
}

static void
sortie_editor_init (SortieEditor *self)
{
  self->kind_order = g_ptr_array_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  adw_header_bar_pack_end (self->header, sortie_main_menu_new ());
  adw_header_bar_pack_end (self->header,
                           g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", self->views, NULL));
  sortie_drop_down_set_name (GTK_WIDGET (self->kinds), _ ("Kind of Card"));
}

static int
compare_kinds (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (sortie_report_kinds (*(const SortieKind *const *)a),
                         sortie_report_kinds (*(const SortieKind *const *)b));
}

/* Campaigns come first, and the rest by name. */
static void
list_kinds (SortieEditor *self, const SortieRules *rules)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (const SortieKind *const *kind = rules->card_kinds; *kind != NULL; kind++)
    if (*kind != rules->scenarios)
      g_ptr_array_add (self->kind_order, (gpointer)*kind);

  g_ptr_array_sort (self->kind_order, compare_kinds);
  g_ptr_array_insert (self->kind_order, 0, (gpointer)rules->scenarios);

  for (guint i = 0; i < self->kind_order->len; i++)
    gtk_string_list_append (names, sortie_report_kinds (self->kind_order->pdata[i]));

  gtk_drop_down_set_model (self->kinds, G_LIST_MODEL (names));
}

static SortieDraftCard *
find_first_in_pack (SortieEditor *self)
{
  for (guint i = 0; i < self->kind_order->len; i++)
    {
      GListModel *cards = sortie_draft_get_cards (self->draft, self->kind_order->pdata[i]);

      for (guint j = 0; j < g_list_model_get_n_items (cards); j++)
        {
          g_autoptr (SortieDraftCard) card = g_list_model_get_item (cards, j);

          if (sortie_draft_card_get_state (card) != SORTIE_DRAFT_BUILT_IN)
            return card;
        }
    }

  return NULL;
}

static void
show_name (SortieEditor *self)
{
  adw_window_title_set_title (self->title, sortie_user_pack_get_name (self->pack));
}

static void
follow (SortieEditor *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

void
sortie_editor_open (GtkWidget *widget, SortieUserPack *pack)
{
  SortieWindow *window = SORTIE_WINDOW (gtk_widget_get_root (widget));
  SortieEditor *self = g_object_new (SORTIE_TYPE_EDITOR, NULL);
  SortieDraft *draft = sortie_user_pack_get_draft (pack);
  const SortieRules *rules = sortie_draft_get_rules (draft);
  GtkWidget *banner = sortie_unsaved_banner_new ();

  self->pack = g_object_ref (pack);
  self->draft = draft;
  self->cards = SORTIE_CARD_LIST_VIEW (sortie_card_list_view_new (draft));
  self->faults = SORTIE_FAULT_LIST (sortie_fault_list_new (draft));
  gtk_box_prepend (self->sidebar, GTK_WIDGET (self->cards));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->faults));
  sortie_unsaved_banner_follow (banner, sortie_user_pack_get_autosave (pack));
  gtk_box_insert_child_after (GTK_BOX (self), banner, GTK_WIDGET (self->header));
  show_name (self);
  adw_window_title_set_subtitle (self->title, rules->title);
  list_kinds (self, rules);

  follow (self, draft, "notify::name", G_CALLBACK (show_name));
  follow (self, pack, "changed", G_CALLBACK (update_controls));
  follow (self, self->cards, "chosen", G_CALLBACK (card_chosen));
  follow (self, self->faults, "chosen", G_CALLBACK (show_field));
  follow (self, self->kinds, "notify::selected", G_CALLBACK (kind_chosen));
  follow (self, self->views, "notify::visible-child", G_CALLBACK (update_table));

  sortie_window_set_period (GTK_WINDOW (window), rules);
  sortie_window_push_page (window, GTK_WIDGET (self));
  kind_chosen (self);
  select_card (self, find_first_in_pack (self));
  sortie_fault_list_choose_first (self->faults);
}
