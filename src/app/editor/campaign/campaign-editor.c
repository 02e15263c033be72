#include "app/editor/campaign/campaign-editor.h"

#include <glib/gi18n.h>

#include "app/editor/campaign/map-page.h"
#include "app/editor/campaign/try-out.h"
#include "app/editor/forms/card-form.h"
#include "app/help.h"
#include "app/leader/card-text.h"
#include "app/lists.h"
#include "app/widgets.h"
#include "app/wrap-layout.h"
#include "files/games.h"

#define FORM_WIDTH 720
#define MAP_PAGE "map"

typedef struct
{
  const char *title;
  const char *fields; /* parted by spaces */
} Section;

/* The last section of each list also takes every field that none of them names. */
static const Section leader_sections[] = {
  { NC_ ("section", "Story"),
    "name summary text year service opponent difficulty interceptor id origin" },
  { NC_ ("section", "Lengths"), "duration" },
  { NC_ ("section", "Tracks"), "recon loyalty intel infra ops" },
  { NC_ ("section", "Forces"), "aircraft weapons special-weapons special-price assets crews "
                               "fighters bombers threats" },
  { NC_ ("section", "Zones"), "zone base landmark" },
  { NC_ ("section", "Rules"), "rule start" },
  { NULL },
};

static const Section mustangs_sections[] = {
  { NC_ ("section", "Aircraft"), "selection start territory unit" },
  { NC_ ("section", "Story"), "name text id origin" },
  { NC_ ("section", "Rules"), "rules basic-victory" },
  { NULL },
};

struct _SortieCampaignEditor
{
  GtkBox parent_instance;

  SortieDraft *draft;
  SortieDraftCard *campaign;
  const Section *sections;
  GtkStack *pages; /* the map, and a bin named after each section, filled when first shown */
  GtkDropDown *length_menu;
  GArray *lengths; /* those in the menu, as words of the rules' lengths */
};

G_DEFINE_FINAL_TYPE (SortieCampaignEditor, sortie_campaign_editor, GTK_TYPE_BOX)

static const Section *
find_section (SortieCampaignEditor *self, const char *field)
{
  const Section *section = self->sections;

  for (; section[1].title != NULL; section++)
    {
      g_auto (GStrv) fields = g_strsplit (section->fields, " ", -1);

      if (g_strv_contains ((const char *const *)fields, field))
        break;
    }

  return section;
}

static GtkWidget *
new_form (SortieCampaignEditor *self, const Section *section)
{
  SortieForm form =
      sortie_draft_get_form (self->draft, sortie_draft_card_get_kind (self->campaign));
  g_auto (GStrv) named = g_strsplit (section->fields, " ", -1);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_addv (builder, (const char **)named);

  for (int i = 0; i < form.n_fields; i++)
    if (find_section (self, form.fields[i]->name) == section
        && !g_strv_contains ((const char *const *)named, form.fields[i]->name))
      g_strv_builder_add (builder, form.fields[i]->name);

  g_auto (GStrv) fields = g_strv_builder_end (builder);

  return sortie_card_form_new_for_fields (self->campaign, (const char *const *)fields);
}

/* Turns to @section. */
static SortieCardForm *
open_section (SortieCampaignEditor *self, const Section *section)
{
  GtkWidget *bin = gtk_stack_get_child_by_name (self->pages, section->title);

  if (adw_bin_get_child (ADW_BIN (bin)) == NULL)
    {
      GtkWidget *form = new_form (self, section);
      GtkWidget *clamp = g_object_new (ADW_TYPE_CLAMP, "child", form, "maximum-size", FORM_WIDTH,
                                       "tightening-threshold", FORM_WIDTH, NULL);

      gtk_widget_add_css_class (clamp, "campaign-section");
      g_object_set_data (G_OBJECT (bin), "form", form);
      adw_bin_set_child (ADW_BIN (bin), sortie_scroller_new (clamp));
    }

  gtk_stack_set_visible_child (self->pages, bin);

  return g_object_get_data (G_OBJECT (bin), "form");
}

static void
page_turned (SortieCampaignEditor *self)
{
  for (const Section *section = self->sections; section->title != NULL; section++)
    if (g_strcmp0 (section->title, gtk_stack_get_visible_child_name (self->pages)) == 0)
      open_section (self, section);
}

void
sortie_campaign_editor_focus (SortieCampaignEditor *self, const char *path)
{
  g_autofree char *field = g_strndup (path, strcspn (path, "/"));

  if ((g_str_equal (field, "base") || g_str_equal (field, "zone"))
      && sortie_draft_card_count (self->campaign, field) == 0)
    {
      gtk_stack_set_visible_child_name (self->pages, MAP_PAGE);
      gtk_widget_child_focus (gtk_stack_get_visible_child (self->pages), GTK_DIR_TAB_FORWARD);
      return;
    }

  sortie_card_form_focus (open_section (self, find_section (self, field)), path);
}

/* Playing */

static int
get_length (SortieCampaignEditor *self)
{
  guint selected = gtk_drop_down_get_selected (self->length_menu);

  return selected < self->lengths->len ? g_array_index (self->lengths, int, selected) : 0;
}

static void
list_lengths (SortieCampaignEditor *self)
{
  const SortieRules *rules = sortie_draft_get_rules (self->draft);
  const SortieCard *card = sortie_draft_card_read (self->campaign, NULL);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  int chosen = get_length (self);
  guint selected = 0;

  g_array_set_size (self->lengths, 0);

  for (int length = 0; card != NULL && length < rules->lengths->n_terms; length++)
    if (rules->has_length (card, length))
      {
        selected = length == chosen ? self->lengths->len : selected;
        g_array_append_val (self->lengths, length);
        gtk_string_list_append (names, sortie_word_name (rules->lengths, length));
      }

  gtk_drop_down_set_model (self->length_menu, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->length_menu, selected);
  gtk_widget_set_visible (GTK_WIDGET (self->length_menu), self->lengths->len > 1);
}

static void
play_clicked (SortieCampaignEditor *self)
{
  list_lengths (self);
  sortie_try_out_campaign (GTK_WIDGET (self), self->campaign, get_length (self));
}

static void
test_clicked (SortieCampaignEditor *self)
{
  list_lengths (self);
  sortie_try_out_balance (GTK_WIDGET (self), self->campaign, get_length (self));
}

static GtkWidget *
new_play_bar (SortieCampaignEditor *self)
{
  GtkActionBar *bar = GTK_ACTION_BAR (gtk_action_bar_new ());
  GtkWidget *play = gtk_button_new_with_mnemonic (_ ("_Play Now"));
  GtkWidget *test = gtk_button_new_with_mnemonic (_ ("Test _Balance"));
  GtkWidget *title = sortie_label_new (NULL, "heading");

  self->length_menu = g_object_new (GTK_TYPE_DROP_DOWN, NULL);
  sortie_drop_down_set_name (GTK_WIDGET (self->length_menu), _ ("Length to play or test"));
  gtk_label_set_ellipsize (GTK_LABEL (title), PANGO_ELLIPSIZE_END);
  gtk_widget_set_margin_start (title, 6);
  g_object_bind_property (self->campaign, "name", title, "label", G_BINDING_SYNC_CREATE);
  gtk_widget_set_tooltip_text (test, _ ("Let the autopilot play it 1,000 times"));
  gtk_widget_add_css_class (play, "suggested-action");
  g_signal_connect_swapped (play, "clicked", G_CALLBACK (play_clicked), self);
  g_signal_connect_swapped (test, "clicked", G_CALLBACK (test_clicked), self);
  gtk_action_bar_pack_start (bar, title);
  gtk_action_bar_pack_end (bar, play);
  gtk_action_bar_pack_end (bar, test);
  gtk_action_bar_pack_end (bar, GTK_WIDGET (self->length_menu));

  return GTK_WIDGET (bar);
}

static void
sortie_campaign_editor_finalize (GObject *object)
{
  g_array_unref (SORTIE_CAMPAIGN_EDITOR (object)->lengths);
  g_object_unref (SORTIE_CAMPAIGN_EDITOR (object)->draft);

  G_OBJECT_CLASS (sortie_campaign_editor_parent_class)->finalize (object);
}

static void
sortie_campaign_editor_class_init (SortieCampaignEditorClass *editor_class)
{
  G_OBJECT_CLASS (editor_class)->finalize = sortie_campaign_editor_finalize;
}

static void
sortie_campaign_editor_init (SortieCampaignEditor *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "campaign-editor");
  self->lengths = g_array_new (FALSE, FALSE, sizeof (int));
  self->pages = g_object_new (GTK_TYPE_STACK, "vexpand", TRUE, "hexpand", TRUE, NULL);

  GtkWidget *tabs = g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", self->pages, "halign",
                                  GTK_ALIGN_CENTER, NULL);

  gtk_box_append (GTK_BOX (self), sortie_row_let_wrap (tabs, 0));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->pages));
  sortie_help_set_place (self, "campaign-editor");
}

GtkWidget *
sortie_campaign_editor_new (SortieDraftCard *campaign)
{
  SortieCampaignEditor *self = g_object_new (SORTIE_TYPE_CAMPAIGN_EDITOR, NULL);
  SortieDraft *draft = sortie_draft_card_get_draft (campaign);
  gboolean is_leader_game = sortie_is_leader_game (sortie_draft_get_rules (draft));

  self->draft = g_object_ref (draft);
  self->campaign = campaign;
  self->sections = is_leader_game ? leader_sections : mustangs_sections;

  if (is_leader_game)
    gtk_stack_add_titled (self->pages, sortie_map_page_new (campaign), MAP_PAGE,
                          C_ ("section", "Map"));
  for (const Section *section = self->sections; section->title != NULL; section++)
    gtk_stack_add_titled (self->pages, adw_bin_new (), section->title,
                          g_dpgettext2 (NULL, "section", section->title));

  gtk_box_append (GTK_BOX (self), new_play_bar (self));
  g_signal_connect_object (self->pages, "notify::visible-child", G_CALLBACK (page_turned), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (draft, "changed", G_CALLBACK (list_lengths), self, G_CONNECT_SWAPPED);
  page_turned (self);
  list_lengths (self);

  return GTK_WIDGET (self);
}
