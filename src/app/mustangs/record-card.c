#include "app/mustangs/record-card.h"

#include <glib/gi18n.h>

#include "app/card-icon.h"
#include "app/meter.h"
#include "app/mustangs/record-sheet.h"
#include "app/mustangs/unit-tags.h"
#include "app/portrait.h"
#include "app/update.h"
#include "app/widgets.h"
#include "mustangs/campaign.h"
#include "mustangs/view.h"
#include "report/personas.h"
#include "report/report.h"

struct _SortieRecordCard
{
  GtkButton parent_instance;

  GtkImage *picture;
  GtkLabel *name;
  GtkLabel *flight;
  GtkLabel *number;
  GtkLabel *maneuver;
  GtkWidget *gauges;
  GtkLabel *hits_title;
  SortieMeter *hits;
  GtkLabel *ammunition_title;
  SortieMeter *ammunition;
  GtkLabel *damage;
  GtkLabel *pilot;

  SortieSession *session;
  int unit_number;
  GtkWidget *sheet; /* a popover, or NULL */
};

G_DEFINE_FINAL_TYPE (SortieRecordCard, sortie_record_card, GTK_TYPE_BUTTON)

/* Frees @fact. */
static void
add_fact (GString *facts, char *fact)
{
  if (facts->len > 0 && *fact != '\0')
    g_string_append (facts, " · ");

  g_string_append (facts, fact);
  g_free (fact);
}

static char *
describe_flight (const MustangsUnit *unit, const SortieQuestion *question)
{
  if (question != NULL && question->kind == MUSTANGS_ASK_LAUNCH
      && question->subject.number == unit->number)
    return g_strdup (_ ("Taking position"));
  if (unit->bailed_out)
    return g_strdup (_ ("The pilot bailed out"));
  if (unit->status != MUSTANGS_STATUS_FLYING)
    return g_strdup (sortie_report_name (MUSTANGS_WORD (statuses, unit->status)));

  return g_strdup_printf (_ ("Altitude %1$d · Speed %2$d"), unit->altitude, unit->speed);
}

static char *
describe_maneuver (const MustangsUnit *unit)
{
  const char *name = sortie_report_name (MUSTANGS_WORD (maneuvers, unit->maneuver));

  if (unit->status != MUSTANGS_STATUS_FLYING)
    return g_strdup ("");
  if (unit->breaking)
    return g_strdup (_ ("Tries to break contact"));
  if (unit->maneuver == MUSTANGS_UNMARKED)
    return g_strdup (name);

  /* Translators: %1$s is a maneuver, such as “Left turn”. */
  return g_strdup_printf (ngettext ("%1$s in %2$d hex", "%1$s in %2$d hexes", unit->hexes_left),
                          name, unit->hexes_left);
}

/* With @counts_hits, for a card without gauges, it begins with their number. */
static char *
describe_damage (const MustangsUnit *unit, gboolean counts_hits)
{
  GString *facts = g_string_new (NULL);

  if (counts_hits && unit->hits > 0)
    add_fact (facts, g_strdup_printf (ngettext ("%d hit", "%d hits", unit->hits), unit->hits));

  for (int part = 0; part < MUSTANGS_N_PARTS && !counts_hits; part++)
    if (unit->damage[part] > 0)
      /* Translators: a part of an aircraft, and the hits on it: “Wing ×2”. */
      add_fact (facts,
                g_strdup_printf (_ ("%1$s ×%2$d"), sortie_report_name (MUSTANGS_WORD (parts, part)),
                                 unit->damage[part]));

  if (unit->fires > 0)
    add_fact (facts, g_strdup_printf (ngettext ("%d fire", "%d fires", unit->fires), unit->fires));

  return g_string_free (facts, FALSE);
}

static char *
describe_tallies (const MustangsFight *fight, const MustangsUnit *unit)
{
  g_autoptr (GString) numbers = g_string_new (NULL);

  MUSTANGS_EACH_FLYING (enemy, fight)
    if (unit->tallies & mustangs_fight_get_bit (fight, enemy))
      g_string_append_printf (numbers, "%s%d", numbers->len > 0 ? ", " : "", enemy->number);

  /* Translators: %s is a list of the numbers of enemy aircraft. */
  return numbers->len > 0 ? g_strdup_printf (_ ("Sees no. %s"), numbers->str)
                          : g_strdup (_ ("Sees no enemy"));
}

static SortiePersona
get_persona (SortieRecordCard *self, const MustangsUnit *unit)
{
  const MustangsFight *fight = mustangs_fight_of (sortie_session_get_game (self->session));

  return sortie_persona_of (unit->pilot > 0
                                ? mustangs_campaign_pilot_ref (fight->campaign, unit->pilot)
                                : mustangs_unit_ref (unit));
}

static char *
describe_pilot (SortieRecordCard *self, const MustangsUnit *unit, gboolean is_known)
{
  const SortieGame *game = sortie_session_get_game (self->session);
  const MustangsFight *fight = mustangs_fight_of (game);
  SortiePersona persona = get_persona (self, unit);
  GString *facts = g_string_new (NULL);

  if (persona.name != NULL)
    add_fact (facts, sortie_report_with_call_sign (persona.name, persona.call_sign));
  else if (persona.call_sign != NULL)
    add_fact (facts, g_strdup (persona.call_sign));

  if (fight->teams[mustangs_unit_get_side (unit)].n_players > 1)
    add_fact (facts, g_strdup (sortie_report_name (MUSTANGS_WORD (seats, unit->seat))));

  if (!is_known)
    add_fact (facts, g_strdup (_ ("Damage unknown")));
  else if (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_PILOT_QUALITY))
    add_fact (facts, g_strdup (sortie_report_name (MUSTANGS_WORD (qualities, unit->quality))));

  if (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_SPOTTING)
      && mustangs_seat_knows_tallies (game, sortie_session_get_viewer (self->session), unit))
    add_fact (facts, describe_tallies (fight, unit));

  return g_string_free (facts, FALSE);
}

static void
show_gauges (SortieRecordCard *self, const MustangsFight *fight, const MustangsUnit *unit)
{
  gboolean counts_shots = mustangs_fight_has_rule (fight, MUSTANGS_OPTION_AMMUNITION);
  int shots_left = unit->fighter->ammunition - unit->shots;

  sortie_label_take_text (self->hits_title, g_strdup_printf (_ ("Hits %d"), unit->hits));
  sortie_meter_set (self->hits, unit->hits, unit->fighter->defense);
  /* With specific hits, no number of them is fatal by itself. */
  gtk_widget_set_visible (GTK_WIDGET (self->hits),
                          !mustangs_fight_has_rule (fight, MUSTANGS_OPTION_SPECIFIC_HITS));

  gtk_widget_set_visible (GTK_WIDGET (self->ammunition_title), counts_shots);
  gtk_widget_set_visible (GTK_WIDGET (self->ammunition), counts_shots);
  if (!counts_shots)
    return;

  /* Translators: how many shots an aircraft has left. */
  sortie_label_take_text (self->ammunition_title, g_strdup_printf (_ ("Ammo %d"), shots_left));
  sortie_meter_set (self->ammunition, shots_left, unit->fighter->ammunition);
}

/* Frees @text. */
static void
set_line (GtkLabel *label, char *text, gboolean has_room)
{
  gtk_widget_set_visible (GTK_WIDGET (label), has_room && *text != '\0');
  sortie_label_take_text (label, text);
}

static void
name_card (SortieRecordCard *self, const MustangsUnit *unit, gboolean has_gauges)
{
  g_autofree char *name = sortie_report_numbered_name (mustangs_unit_ref (unit));
  /* Translators: %s is an aircraft. */
  g_autofree char *title = g_strdup_printf (_ ("Record of %s"), name);
  GtkLabel *lines[] = { self->flight,
                        self->maneuver,
                        has_gauges ? self->hits_title : NULL,
                        has_gauges ? self->ammunition_title : NULL,
                        self->damage,
                        self->pilot };
  g_autoptr (GString) facts = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    if (lines[i] != NULL)
      add_fact (facts, g_strdup (gtk_label_get_text (lines[i])));

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, facts->str, -1);
}

void
sortie_record_card_set_unit (SortieRecordCard *card, const MustangsUnit *unit, gboolean compact)
{
  const SortieGame *game = sortie_session_get_game (card->session);
  gboolean is_known =
      mustangs_seat_knows_unit (game, sortie_session_get_viewer (card->session), unit);
  gboolean is_gone = unit->status > MUSTANGS_STATUS_FLYING;
  gboolean is_full = !compact && !is_gone;

  card->unit_number = unit->number;
  for (MustangsSide side = 0; side < MUSTANGS_N_SIDES; side++)
    sortie_widget_set_class (GTK_WIDGET (card), sortie_side_get_class (side),
                             side == mustangs_unit_get_side (unit));
  sortie_widget_set_class (GTK_WIDGET (card), "fallen", is_gone);

  sortie_portrait_show (card->picture, get_persona (card, unit).portrait,
                        sortie_card_get_icon (unit->fighter));
  gtk_label_set_text (card->name, sortie_report_name (sortie_ref_card (unit->fighter)));
  sortie_label_take_text (card->number, g_strdup_printf ("%d", unit->number));
  sortie_label_take_text (card->flight,
                          describe_flight (unit, sortie_session_get_question (card->session)));
  set_line (card->maneuver, describe_maneuver (unit), is_full);
  set_line (card->damage, describe_damage (unit, compact), !is_gone);
  set_line (card->pilot, describe_pilot (card, unit, is_known), is_full);
  gtk_widget_set_visible (card->gauges, is_full && is_known);
  show_gauges (card, mustangs_fight_of (game), unit);
  name_card (card, unit, is_known);
}

int
sortie_record_card_get_number (SortieRecordCard *card)
{
  return card->unit_number;
}

void
sortie_record_card_open (SortieRecordCard *card)
{
  const SortieGame *game = sortie_session_get_game (card->session);
  const MustangsFight *fight = mustangs_fight_of (game);
  const MustangsUnit *unit = mustangs_fight_find_unit (fight, card->unit_number);

  if (card->sheet == NULL)
    {
      card->sheet =
          g_object_new (GTK_TYPE_POPOVER, "position", GTK_POS_RIGHT, "has-arrow", FALSE, NULL);
      gtk_widget_set_parent (card->sheet, GTK_WIDGET (card));
      /* What it shows may be hidden from whoever has the screen next. */
      g_signal_connect_object (card->session, "log-reset", G_CALLBACK (gtk_popover_popdown),
                               card->sheet, G_CONNECT_SWAPPED);
    }

  gtk_popover_set_child (
      GTK_POPOVER (card->sheet),
      sortie_record_sheet_new (
          fight, unit,
          mustangs_seat_knows_unit (game, sortie_session_get_viewer (card->session), unit)));
  gtk_popover_popup (GTK_POPOVER (card->sheet));
}

static gboolean
open_by_key (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  sortie_record_card_open (SORTIE_RECORD_CARD (widget));

  return TRUE;
}

static void
sortie_record_card_dispose (GObject *object)
{
  g_clear_pointer (&SORTIE_RECORD_CARD (object)->sheet, gtk_widget_unparent);

  G_OBJECT_CLASS (sortie_record_card_parent_class)->dispose (object);
}

static void
sortie_record_card_class_init (SortieRecordCardClass *card_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (card_class);

  G_OBJECT_CLASS (card_class)->dispose = sortie_record_card_dispose;
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Menu, 0, open_by_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, open_by_key, NULL);

  g_type_ensure (SORTIE_TYPE_METER);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("mustangs/record-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieRecordCard, picture);
  gtk_widget_class_bind_template_child (widget_class, SortieRecordCard, name);
  gtk_widget_class_bind_template_child (widget_class, SortieRecordCard, flight);
  gtk_widget_class_bind_template_child (widget_class, SortieRecordCard, number);
  gtk_widget_class_bind_template_child (widget_class, SortieRecordCard, maneuver);
  gtk_widget_class_bind_template_child (widget_class, SortieRecordCard, gauges);
  gtk_widget_class_bind_template_child (widget_class, SortieRecordCard, hits_title);
  gtk_widget_class_bind_template_child (widget_class, SortieRecordCard, hits);
  gtk_widget_class_bind_template_child (widget_class, SortieRecordCard, ammunition_title);
  gtk_widget_class_bind_template_child (widget_class, SortieRecordCard, ammunition);
  gtk_widget_class_bind_template_child (widget_class, SortieRecordCard, damage);
  gtk_widget_class_bind_template_child (widget_class, SortieRecordCard, pilot);
}

static void
sortie_record_card_init (SortieRecordCard *self)
{
  GtkEventController *click =
      g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  sortie_widget_update_tooltip (self, _ ("Click to select the aircraft, and again for its values"));
  g_signal_connect_swapped (click, "released", G_CALLBACK (sortie_record_card_open), self);
  gtk_widget_add_controller (GTK_WIDGET (self), click);
}

GtkWidget *
sortie_record_card_new (SortieSession *session)
{
  SortieRecordCard *self = g_object_new (SORTIE_TYPE_RECORD_CARD, NULL);

  self->session = session;

  return GTK_WIDGET (self);
}
