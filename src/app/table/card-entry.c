#include "app/table/card-entry.h"

#include <glib/gi18n.h>

#include "app/editor/forms/card-form.h"
#include "app/user-packs.h"
#include "app/widgets.h"
#include "app/window.h"
#include "report/calls.h"

struct _SortieCardEntry
{
  AdwWindow parent_instance;

  GtkDropDown *model;
  GtkCheckButton *same;
  GtkWidget *zone_box;
  GtkDropDown *zone;
  GtkLabel *fault;
  AdwBin *slot;

  SortieSession *session;
  const SortieKind *kind;
  char *name;
  SortieUserPack *pack;
  gboolean pack_is_new;
  GBytes *pack_before; /* NULL once the card is to stay */
  GPtrArray *models;   /* of SortieDraftCard: what a card can start from */
  SortieDraftCard *card;
};

G_DEFINE_FINAL_TYPE (SortieCardEntry, sortie_card_entry, ADW_TYPE_WINDOW)

static SortieDraft *
get_draft (SortieCardEntry *self)
{
  return sortie_user_pack_get_draft (self->pack);
}

static void
take_back_edits (SortieCardEntry *self)
{
  adw_bin_set_child (self->slot, NULL);

  while (sortie_draft_can_undo (get_draft (self)))
    {
      g_autoptr (GBytes) now = sortie_draft_serialize (get_draft (self));

      if (g_bytes_equal (now, self->pack_before))
        return;

      sortie_draft_undo (get_draft (self));
    }
}

static void
show_fault (SortieCardEntry *self, const char *message)
{
  g_object_set (self->fault, "label", message, "visible", message != NULL, NULL);
}

static void
start_card (SortieCardEntry *self)
{
  guint place = gtk_drop_down_get_selected (self->model);
  SortieDraftCard *model = place > 0 ? self->models->pdata[place - 1] : NULL;
  const SortieContent *content = sortie_session_get_game (self->session)->content;

  take_back_edits (self);

  if (model == NULL)
    self->card = sortie_draft_add (get_draft (self), self->kind, self->name);
  else if (gtk_check_button_get_active (self->same))
    self->card = model;
  else
    self->card = sortie_draft_copy (get_draft (self), model, self->name);

  gtk_widget_set_sensitive (GTK_WIDGET (self->same), model != NULL);
  gtk_widget_set_visible (
      self->zone_box,
      self->kind == &sortie_target_cards
          && (self->card != model
              || !sortie_content_find (content, self->kind, sortie_draft_card_get_id (model))));
  show_fault (self, NULL);
  adw_bin_set_child (self->slot, sortie_card_form_new (self->card));
}

static void
draw_face (SortieSession *session, const char *id)
{
  g_autoptr (GArray) choices = sortie_draw_list_choices (sortie_session_get_game (session),
                                                         sortie_session_get_call (session));

  sortie_session_enter_draw (session, sortie_draw_find_choice (choices, id)->card);
}

static void
add_and_draw (SortieCardEntry *self)
{
  const char *fault = sortie_draft_card_get_fault (self->card, NULL);
  const SortieCard *face = sortie_draft_card_read (self->card, NULL);
  g_autoptr (GError) error = NULL;

  if (fault != NULL || face == NULL)
    {
      show_fault (self, fault != NULL ? fault : _ ("A card that this one names has a fault."));
      return;
    }

  SortieMatch *match = sortie_session_join_card (
      self->session, face, (int)gtk_drop_down_get_selected (self->zone), &error);

  if (match == NULL)
    {
      show_fault (self, error->message);
      return;
    }

  SortieSession *session = sortie_window_swap_match (
      SORTIE_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (self))), match);

  draw_face (session, face->term.id);
  g_clear_pointer (&self->pack_before, g_bytes_unref);
  sortie_user_pack_flush (self->pack);

  if (sortie_user_pack_get_error (self->pack) != NULL)
    g_signal_emit_by_name (session, "notice", sortie_user_pack_get_error (self->pack));

  gtk_window_destroy (GTK_WINDOW (self));
}

static void
sortie_card_entry_unrealize (GtkWidget *widget)
{
  SortieCardEntry *self = SORTIE_CARD_ENTRY (widget);

  if (self->pack_before != NULL)
    {
      take_back_edits (self);
      sortie_user_pack_flush (self->pack);

      if (self->pack_is_new)
        sortie_user_packs_delete (sortie_user_packs_get_default (), self->pack, NULL);
    }

  GTK_WIDGET_CLASS (sortie_card_entry_parent_class)->unrealize (widget);
}

static void
sortie_card_entry_finalize (GObject *object)
{
  SortieCardEntry *self = SORTIE_CARD_ENTRY (object);

  g_clear_pointer (&self->pack_before, g_bytes_unref);
  g_ptr_array_unref (self->models);
  g_object_unref (self->pack);
  g_object_unref (self->session);
  g_free (self->name);

  G_OBJECT_CLASS (sortie_card_entry_parent_class)->finalize (object);
}

static void
sortie_card_entry_class_init (SortieCardEntryClass *entry_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (entry_class);

  G_OBJECT_CLASS (entry_class)->finalize = sortie_card_entry_finalize;
  widget_class->unrealize = sortie_card_entry_unrealize;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("table/card-entry.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieCardEntry, model);
  gtk_widget_class_bind_template_child (widget_class, SortieCardEntry, same);
  gtk_widget_class_bind_template_child (widget_class, SortieCardEntry, zone_box);
  gtk_widget_class_bind_template_child (widget_class, SortieCardEntry, zone);
  gtk_widget_class_bind_template_child (widget_class, SortieCardEntry, fault);
  gtk_widget_class_bind_template_child (widget_class, SortieCardEntry, slot);
  gtk_widget_class_bind_template_callback (widget_class, add_and_draw);
}

static void
sortie_card_entry_init (SortieCardEntry *self)
{
  self->models = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
list_models (SortieCardEntry *self)
{
  GListModel *cards = sortie_draft_get_cards (get_draft (self), self->kind);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  g_autoptr (GtkExpression) text =
      gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string");

  gtk_string_list_append (names, _ ("A blank card"));

  for (guint i = 0; i < g_list_model_get_n_items (cards); i++)
    {
      g_autoptr (SortieDraftCard) card = g_list_model_get_item (cards, i);
      const SortieCard *face = sortie_draft_card_read (card, NULL);

      g_ptr_array_add (self->models, card);
      gtk_string_list_take (names, face != NULL ? sortie_report_model (face)
                                                : g_strdup (sortie_draft_card_get_name (card)));
    }

  gtk_drop_down_set_expression (self->model, text);
  gtk_drop_down_set_model (self->model, G_LIST_MODEL (names));
}

static void
list_zones (SortieCardEntry *self)
{
  const SortieSheet *sheet =
      sortie_campaign_get_sheet (sortie_campaign_of (sortie_session_get_game (self->session)));
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (int i = 0; i < sheet->n_zones; i++)
    gtk_string_list_take (names, g_strdup_printf (_ ("Stress %1$d, up to %2$d km"),
                                                  sheet->zones[i].stress, sheet->zones[i].reach));

  gtk_drop_down_set_model (self->zone, G_LIST_MODEL (names));
}

static SortieUserPack *
find_pack (const SortieRules *rules, const char *name)
{
  GListModel *packs = sortie_user_packs_get_list (sortie_user_packs_get_default ());

  for (guint i = 0; i < g_list_model_get_n_items (packs); i++)
    {
      g_autoptr (SortieUserPack) pack = g_list_model_get_item (packs, i);
      SortieDraft *draft = sortie_user_pack_get_draft (pack);

      if (draft != NULL && sortie_draft_get_rules (draft) == rules
          && g_str_equal (sortie_draft_get_name (draft), name))
        return pack;
    }

  return NULL;
}

void
sortie_card_entry_show (GtkWidget *widget, SortieSession *session, const char *name)
{
  const SortieRules *rules = sortie_session_get_game (session)->rules;
  /* Translators: the name of the pack that keeps the cards that were entered in play. */
  const char *pack_name = _ ("Cards from My Box");
  SortieUserPack *found = find_pack (rules, pack_name);
  g_autoptr (GError) error = NULL;
  SortieUserPack *pack = found != NULL ? found
                                       : sortie_user_packs_create (sortie_user_packs_get_default (),
                                                                   rules, pack_name, &error);

  if (pack == NULL)
    {
      g_signal_emit_by_name (session, "notice", error->message);
      return;
    }

  SortieCardEntry *self =
      g_object_new (SORTIE_TYPE_CARD_ENTRY, "transient-for", gtk_widget_get_root (widget), NULL);

  self->session = g_object_ref (session);
  self->kind = sortie_draw_get_face_kind (sortie_session_get_call (session));
  self->name = g_strdup (*name != '\0' ? name : _ ("New Card"));
  self->pack = g_object_ref (pack);
  self->pack_is_new = found == NULL;
  self->pack_before = sortie_draft_serialize (get_draft (self));

  list_models (self);
  list_zones (self);
  start_card (self);
  g_signal_connect_swapped (self->model, "notify::selected", G_CALLBACK (start_card), self);
  g_signal_connect_swapped (self->same, "toggled", G_CALLBACK (start_card), self);
  gtk_window_present (GTK_WINDOW (self));
}
