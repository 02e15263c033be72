#include "app/library/home.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/editor/packs-page.h"
#include "app/library/manager-page.h"
#include "app/library/save-actions.h"
#include "app/main-menu.h"
#include "app/records/records-page.h"
#include "app/squadron/squadrons-page.h"
#include "app/widgets.h"

struct _SortieHome
{
  GtkBox parent_instance;

  AdwHeaderBar *header;
  AdwToastOverlay *toasts;
  AdwViewStack *stack;
};

G_DEFINE_FINAL_TYPE (SortieHome, sortie_home, GTK_TYPE_BOX)

/* In the order of the switcher. Only a page with a constructor is listed there. */
static const struct
{
  const char *id;
  const char *title;
  const char *icon_name;
  GtkWidget *(*create) (void);
} pages[] = {
  /* Every saved game. */
  { "campaigns", N_ ("Campaigns"), "sortie-campaign-symbolic", sortie_manager_page_new },

  /* The player's own squadrons. */
  { "squadrons", N_ ("Squadrons"), "sortie-roster-symbolic", sortie_squadrons_page_new },

  /* The player's own cards and campaigns. */
  { "packs", N_ ("Packs"), "sortie-event-symbolic", sortie_packs_page_new },

  /* Pilots and records across campaigns. */
  { "records", N_ ("Records"), "sortie-victory-symbolic", sortie_records_page_new },
};

static void
fill_page (SortieHome *self)
{
  GtkWidget *slot = adw_view_stack_get_visible_child (self->stack);
  const char *id = adw_view_stack_get_visible_child_name (self->stack);

  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    if (g_strcmp0 (id, pages[i].id) == 0 && adw_bin_get_child (ADW_BIN (slot)) == NULL)
      adw_bin_set_child (ADW_BIN (slot), pages[i].create ());
}

static void
show_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  adw_view_stack_set_visible_child_name (SORTIE_HOME (widget)->stack,
                                         g_variant_get_string (parameter, NULL));
}

static void
sortie_home_class_init (SortieHomeClass *home_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (home_class);

  gtk_widget_class_install_action (widget_class, "home.show", "s", show_activated);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("library/home.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieHome, header);
  gtk_widget_class_bind_template_child (widget_class, SortieHome, toasts);
  gtk_widget_class_bind_template_child (widget_class, SortieHome, stack);
}

static void
sortie_home_init (SortieHome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_header_bar_pack_end (self->header, sortie_main_menu_new ());
  sortie_save_actions_install (self->toasts);
}

GtkWidget *
sortie_home_new (GtkWidget *start_page)
{
  SortieHome *self = g_object_new (SORTIE_TYPE_HOME, NULL);

  adw_view_stack_add_titled_with_icon (self->stack, start_page, "play", _ ("Play"),
                                       "sortie-mission-symbolic");

  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    if (pages[i].create != NULL)
      adw_view_stack_add_titled_with_icon (self->stack, adw_bin_new (), pages[i].id,
                                           _ (pages[i].title), pages[i].icon_name);

  g_signal_connect_object (self->stack, "notify::visible-child", G_CALLBACK (fill_page), self,
                           G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}

void
sortie_home_open_squadron (SortieHome *home, const char *path)
{
  adw_view_stack_set_visible_child_name (home->stack, "squadrons");
  sortie_squadrons_page_open (
      adw_bin_get_child (ADW_BIN (adw_view_stack_get_visible_child (home->stack))), path);
}
