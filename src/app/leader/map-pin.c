#include "app/leader/map-pin.h"

#include <glib/gi18n.h>

#include "app/card-icon.h"
#include "app/follow.h"
#include "app/leader/card-dialog.h"
#include "app/leader/card-text.h"
#include "app/leader/choice.h"
#include "app/widgets.h"
#include "report/report.h"

static const struct
{
  const char *style;
  const char *name;
} states[] = {
  [SORTIE_PIN_CHOSEN] = { "chosen", NC_ ("target", "Chosen") },
  [SORTIE_PIN_ON_TABLE] = { "on-table", NC_ ("target", "On the table") },
  [SORTIE_PIN_DESTROYED] = { "destroyed", NC_ ("target", "Destroyed") },
  [SORTIE_PIN_IN_DECK] = { "in-deck", NC_ ("target", "Not drawn") },
};

struct _SortieMapPin
{
  GtkButton parent_instance;

  SortieSession *session;
  const SortiePlace *place;
  GtkWidget *picture;
  GtkWidget *name;
};

G_DEFINE_FINAL_TYPE (SortieMapPin, sortie_map_pin, GTK_TYPE_BUTTON)

SortiePinState
sortie_map_pin_get_state (SortieMapPin *pin)
{
  const SortieCampaign *campaign = sortie_session_get_campaign (pin->session);
  const SortieTargetCard *card = pin->place->target;
  const SortieTarget *target = sortie_campaign_find_target (campaign, sortie_ref_card (card));

  if (sortie_cards_contain (campaign->destroyed_targets.cards, campaign->destroyed_targets.n_cards,
                            card))
    return SORTIE_PIN_DESTROYED;
  if (campaign->mission->target == card || (target != NULL && target->order != SORTIE_ORDER_NONE))
    return SORTIE_PIN_CHOSEN;

  return target != NULL ? SORTIE_PIN_ON_TABLE : SORTIE_PIN_IN_DECK;
}

static void
refresh (gpointer widget)
{
  SortieMapPin *self = widget;
  const SortieTargetCard *card = self->place->target;
  const SortieCard *sheet =
      &sortie_campaign_get_sheet (sortie_session_get_campaign (self->session))->card;
  SortiePinState state = sortie_map_pin_get_state (self);

  if (gtk_widget_has_css_class (widget, states[state].style))
    return;

  g_autoptr (GString) line = g_string_new (sortie_card_name (card));

  sortie_text_append (line, g_strdup (sortie_report_card_text (sheet, "name", self->place->name)));
  sortie_text_append (line, g_strdup_printf (_ ("%d VP"), card->vp));
  sortie_text_append (line, g_strdup (g_dpgettext2 (NULL, "target", states[state].name)));
  sortie_widget_set_name (widget, line->str);

  gtk_widget_set_css_classes (widget, (const char *[]){ "pin", states[state].style, NULL });
  gtk_widget_set_visible (self->name, state <= SORTIE_PIN_ON_TABLE);
  gtk_image_set_from_icon_name (GTK_IMAGE (self->picture), state == SORTIE_PIN_DESTROYED
                                                               ? "object-select-symbolic"
                                                               : sortie_card_get_icon (card));
}

static gconstpointer
get_card (gpointer widget)
{
  return SORTIE_MAP_PIN (widget)->place->target;
}

static void
sortie_map_pin_clicked (GtkButton *button)
{
  if (!sortie_choose_action (SORTIE_MAP_PIN (button)->session, SORTIE_VERB_FLY, get_card (button),
                             NULL))
    sortie_card_dialog_show (GTK_WIDGET (button), get_card (button));
}

static void
sortie_map_pin_class_init (SortieMapPinClass *pin_class)
{
  GTK_BUTTON_CLASS (pin_class)->clicked = sortie_map_pin_clicked;
}

static void
sortie_map_pin_init (SortieMapPin *self)
{
  GtkWidget *face = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

  self->picture = sortie_icon_new (NULL);
  self->name = gtk_label_new (NULL);
  gtk_box_append (GTK_BOX (face), self->picture);
  gtk_box_append (GTK_BOX (face), self->name);
  gtk_button_set_child (GTK_BUTTON (self), face);
  sortie_card_dialog_attach (self, get_card);
}

GtkWidget *
sortie_map_pin_new (SortieSession *session, const SortiePlace *place)
{
  SortieMapPin *self = g_object_new (SORTIE_TYPE_MAP_PIN, NULL);

  self->session = session;
  self->place = place;
  gtk_label_set_label (GTK_LABEL (self->name), sortie_card_name (place->target));
  sortie_follow (self, session, refresh);

  return GTK_WIDGET (self);
}
