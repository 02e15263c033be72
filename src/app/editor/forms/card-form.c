#include "app/editor/forms/card-form.h"

#include <glib/gi18n.h>

#include "app/column.h"
#include "app/editor/forms/card-picture.h"
#include "app/editor/forms/rows.h"
#include "app/editor/forms/sections.h"
#include "app/help.h"
#include "app/lists.h"
#include "report/labels.h"

#define WIDEST_FORM 680

struct _SortieCardForm
{
  GtkBox parent_instance;

  GtkBox *page;
};

G_DEFINE_FINAL_TYPE (SortieCardForm, sortie_card_form, GTK_TYPE_BOX)

/* What has no bearing on play comes last. */
static const char *const closing_fields[] = { "text", "number", "origin", "id", NULL };

static void
sortie_card_form_class_init (SortieCardFormClass *form_class)
{
}

static void
sortie_card_form_init (SortieCardForm *self)
{
  self->page = GTK_BOX (sortie_column_new (20));
  gtk_widget_set_hexpand (GTK_WIDGET (self->page), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "card-form");
}

/* Small fields share a group under @title (may be NULL), and each large one has its own. */
static void
add_section (SortieCardForm *self,
             SortieDraftCard *card,
             const char *title,
             const char *const *paths)
{
  const SortieKind *kind = sortie_draft_card_get_kind (card);
  GtkBox *group = NULL;

  for (const char *const *path = paths; *path != NULL; path++)
    {
      if (sortie_draft_card_find_field (card, *path) == NULL)
        continue;

      if (sortie_field_is_large (card, *path))
        {
          g_autofree char *name = sortie_path_name (card, *path);

          sortie_group_add_field (
              sortie_page_add_group (self->page, name, sortie_report_explain_field (kind, *path)),
              card, *path, TRUE);
          group = NULL;
          continue;
        }

      if (group == NULL)
        group = sortie_page_add_group (self->page, g_steal_pointer (&title), NULL);

      sortie_group_add_field (group, card, *path, FALSE);
    }
}

static void
add_all_fields (SortieCardForm *self, SortieDraftCard *card)
{
  const SortieKind *kind = sortie_draft_card_get_kind (card);
  SortieForm form = sortie_draft_get_form (sortie_draft_card_get_draft (card), kind);
  g_autoptr (GHashTable) placed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const char *others[SORTIE_MAX_FORM_FIELDS + 1] = { NULL };
  int n_others = 0;

  for (const SortieSection *section = sortie_sections; section->kind != NULL; section++)
    if (g_str_equal (section->kind, kind->id))
      {
        g_auto (GStrv) names = g_strsplit (section->fields, " ", -1);

        add_section (self, card,
                     section->title != NULL
                         ? g_dpgettext2 (GETTEXT_PACKAGE, "section", section->title)
                         : NULL,
                     (const char *const *)names);

        for (char **name = names; *name != NULL; name++)
          g_hash_table_add (placed, g_strdup (*name));
      }

  for (int i = 0; i < form.n_fields; i++)
    if (!g_hash_table_contains (placed, form.fields[i]->name)
        && !g_strv_contains (closing_fields, form.fields[i]->name))
      others[n_others++] = form.fields[i]->name;

  add_section (self, card, NULL, others);
  add_section (self, card, C_ ("section", "About the Card"), closing_fields);
}

GtkWidget *
sortie_card_form_new (SortieDraftCard *card)
{
  SortieCardForm *self = g_object_new (SORTIE_TYPE_CARD_FORM, NULL);
  GtkWidget *fields =
      sortie_scroller_new (g_object_new (ADW_TYPE_CLAMP, "child", self->page, "maximum-size",
                                         WIDEST_FORM, "tightening-threshold", WIDEST_FORM, NULL));

  gtk_widget_add_css_class (GTK_WIDGET (self->page), "form-page");
  add_all_fields (self, card);

  gtk_widget_set_hexpand (fields, TRUE);
  gtk_box_append (GTK_BOX (self), fields);
  gtk_box_append (GTK_BOX (self), sortie_card_picture_new (card));

  return sortie_help_set_place (self, "card-forms");
}

GtkWidget *
sortie_card_form_new_for_fields (SortieDraftCard *card, const char *const *paths)
{
  SortieCardForm *self = g_object_new (SORTIE_TYPE_CARD_FORM, NULL);

  add_section (self, card, NULL, paths);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->page));

  return GTK_WIDGET (self);
}

GtkWidget *
sortie_card_form_focus (SortieCardForm *self, const char *path)
{
  GtkWidget *control = sortie_spot_find (GTK_WIDGET (self->page), path != NULL ? path : "name");

  if (control != NULL)
    sortie_spot_focus (control);

  return control;
}
