#include "app/mustangs/fight-page.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/log-view.h"
#include "app/mustangs/change-chart.h"
#include "app/mustangs/impulse-chart.h"
#include "app/mustangs/radio-panel.h"
#include "app/mustangs/record-card.h"
#include "app/mustangs/sky/hex-sky.h"
#include "app/play-frame.h"
#include "app/widgets.h"
#include "report/report.h"

/* With more units than this in the air, only the selected one has a full card. */
#define MAX_FULL_CARDS 4
#define MAX_FULL_CARDS_WHEN_LARGE 8

/* In pixels. A lower page has no room for the log under a panel that asks something. */
#define ROOMY_HEIGHT 600

struct _SortieFightPage
{
  GtkBox parent_instance;

  GtkBox *records;
  AdwBin *table;
  GtkBox *charts;
  GtkWidget *panel_scroller;
  GtkBox *panels;
  GtkLabel *messages;

  SortieSession *session;
  SortieHexSky *sky;
  GtkWidget *change_chart;
  GtkWidget *radio_panel;
  GtkWidget *log;
  SortieRecordCard *cards[MUSTANGS_N_SIDES][MUSTANGS_MAX_SIDE_UNITS];
};

G_DEFINE_FINAL_TYPE (SortieFightPage, sortie_fight_page, GTK_TYPE_BOX)

static gboolean
is_crowded (SortieFightPage *self, const MustangsFight *fight)
{
  gboolean is_large = gtk_widget_has_css_class (GTK_WIDGET (self), "large")
                      || gtk_widget_has_css_class (GTK_WIDGET (self), "huge");

  return fight->n_units > (is_large ? MAX_FULL_CARDS_WHEN_LARGE : MAX_FULL_CARDS);
}

static void
show_records (SortieFightPage *self)
{
  const MustangsFight *fight = mustangs_fight_of (sortie_session_get_game (self->session));
  int selected = sortie_hex_sky_get_selected_unit (self->sky);
  int counts[MUSTANGS_N_SIDES] = { 0 };

  MUSTANGS_EACH_UNIT (unit, fight)
    {
      MustangsSide side = mustangs_unit_get_side (unit);
      SortieRecordCard *card = self->cards[side][counts[side]++];

      sortie_record_card_set_unit (card, unit,
                                   is_crowded (self, fight) && unit->number != selected);
      sortie_widget_set_class (GTK_WIDGET (card), "selected", unit->number == selected);
    }

  for (MustangsSide side = 0; side < MUSTANGS_N_SIDES; side++)
    for (int i = 0; i < MUSTANGS_MAX_SIDE_UNITS; i++)
      gtk_widget_set_visible (GTK_WIDGET (self->cards[side][i]), i < counts[side]);
}

static void
show_messages (SortieFightPage *self)
{
  const MustangsFight *fight = mustangs_fight_of (sortie_session_get_game (self->session));
  g_autoptr (GString) text = g_string_new (NULL);

  for (const MustangsMessage *message = fight->messages;
       message < fight->messages + fight->n_messages; message++)
    {
      const MustangsUnit *about = mustangs_fight_find_unit (fight, message->about);
      g_autofree char *sentence = sortie_report_event (
          &(SortieEvent){ .kind = MUSTANGS_WORD (events, MUSTANGS_EVENT_MESSAGE_RECEIVED),
                          .subject = MUSTANGS_WORD (seats, message->from),
                          .object = MUSTANGS_WORD (calls, message->call),
                          .detail = about != NULL ? mustangs_unit_ref (about) : SORTIE_NOTHING,
                          .amount = message->to });

      if (message->delivered)
        g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", sentence);
    }

  gtk_label_set_text (self->messages, text->str);
  gtk_widget_set_visible (GTK_WIDGET (self->messages), text->len > 0);
}

static void
refresh (gpointer page)
{
  SortieFightPage *self = page;
  gboolean has_panel =
      gtk_widget_get_visible (self->change_chart) || gtk_widget_get_visible (self->radio_panel);

  show_records (self);
  show_messages (self);
  gtk_widget_set_visible (self->log, !has_panel || gtk_widget_get_height (page) >= ROOMY_HEIGHT);
  gtk_widget_set_vexpand (self->panel_scroller, !gtk_widget_get_visible (self->log));
}

static void
card_clicked (SortieFightPage *self, SortieRecordCard *card)
{
  int number = sortie_record_card_get_number (card);

  if (sortie_hex_sky_get_selected_unit (self->sky) != number)
    sortie_hex_sky_set_selected_unit (self->sky, number);
  else
    sortie_record_card_open (card);
}

static gboolean
sortie_fight_page_grab_focus (GtkWidget *widget)
{
  SortieFightPage *self = SORTIE_FIGHT_PAGE (widget);

  if (gtk_widget_get_visible (self->radio_panel))
    return gtk_widget_child_focus (self->radio_panel, GTK_DIR_TAB_FORWARD);

  return gtk_widget_grab_focus (self->change_chart)
         || gtk_widget_grab_focus (GTK_WIDGET (self->sky));
}

static void
sortie_fight_page_class_init (SortieFightPageClass *page_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (page_class);

  widget_class->grab_focus = sortie_fight_page_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("mustangs/fight-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieFightPage, records);
  gtk_widget_class_bind_template_child (widget_class, SortieFightPage, table);
  gtk_widget_class_bind_template_child (widget_class, SortieFightPage, charts);
  gtk_widget_class_bind_template_child (widget_class, SortieFightPage, panel_scroller);
  gtk_widget_class_bind_template_child (widget_class, SortieFightPage, panels);
  gtk_widget_class_bind_template_child (widget_class, SortieFightPage, messages);
}

static void
sortie_fight_page_init (SortieFightPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sortie_widget_grow_with_window (GTK_WIDGET (self));
  gtk_widget_add_css_class (GTK_WIDGET (self), SORTIE_ANSWERS);
}

static void
add_records (SortieFightPage *self, MustangsSide side)
{
  gtk_box_append (self->records, sortie_label_new (sortie_report_name (MUSTANGS_WORD (sides, side)),
                                                   "column-title"));

  for (int i = 0; i < MUSTANGS_MAX_SIDE_UNITS; i++)
    {
      GtkWidget *card = sortie_record_card_new (self->session);

      self->cards[side][i] = SORTIE_RECORD_CARD (card);
      g_signal_connect_swapped (card, "clicked", G_CALLBACK (card_clicked), self);
      gtk_box_append (self->records, card);
    }
}

GtkWidget *
sortie_fight_page_new (SortieSession *session)
{
  SortieFightPage *self = g_object_new (SORTIE_TYPE_FIGHT_PAGE, NULL);
  GtkWidget *impulses = sortie_impulse_chart_new (session);

  self->session = session;
  self->sky = SORTIE_HEX_SKY (sortie_hex_sky_new (session));
  self->change_chart = sortie_change_chart_new (session);
  self->log = sortie_log_view_new (session, TRUE);
  self->radio_panel = sortie_radio_panel_new (session);

  for (MustangsSide side = 0; side < MUSTANGS_N_SIDES; side++)
    add_records (self, side);

  adw_bin_set_child (self->table, GTK_WIDGET (self->sky));
  gtk_box_prepend (self->panels, impulses);
  gtk_box_prepend (self->panels, self->change_chart);
  gtk_box_prepend (self->panels, self->radio_panel);
  gtk_widget_set_vexpand (self->log, TRUE);
  gtk_box_append (self->charts, self->log);

  g_signal_connect_object (self->sky, "notify::selected-unit", G_CALLBACK (show_records), self,
                           G_CONNECT_SWAPPED);
  sortie_follow (self, session, refresh);

  return GTK_WIDGET (self);
}
