#include "app/leader/armory.h"

#include <glib/gi18n.h>

#include "app/card-icon.h"
#include "app/follow.h"
#include "app/leader/card-drag.h"
#include "app/leader/card-text.h"
#include "app/leader/choice.h"
#include "app/meter.h"
#include "app/update.h"
#include "app/widgets.h"
#include "fulcrum/rolls.h"
#include "report/report.h"

#define WEAPON_WIDTH 16 /* in ems */
#define ARMING_KEY "sortie-arming"

struct _SortieArmory
{
  SortieColumn parent_instance;

  SortieSession *session;

  GtkLabel *weight;
  SortieMeter *weight_meter;
  GtkLabel *penalty;
  SortieRack *loaded;
  GtkWidget *unarmed;
  SortieRack *shortcuts;
  SortieRack *memories;
  SortieRack *weapons;
};

G_DEFINE_FINAL_TYPE (SortieArmory, sortie_armory, SORTIE_TYPE_COLUMN)

/* Single weapons */

static char *
describe_hits (const SortieWeaponCard *weapon)
{
  g_autofree char *numbers = sortie_report_numbers (weapon->numbers, weapon->n_numbers);

  if (weapon->n_numbers == 0)
    return NULL;
  if (weapon->type == SORTIE_WEAPON_TYPE_POD)
    return g_strdup_printf (_ ("Decoys on %s"), numbers);

  /* Translators: the rolls that score one hit, two hits and so on, as in "7 · 10". */
  return g_strdup_printf (_ ("Hits on %s"), numbers);
}

static char *
describe_use (const SortieWeaponCard *weapon)
{
  GString *line = g_string_new (NULL);

  sortie_text_append (line, g_strdup_printf (_ ("Weight %d"), weapon->weight));
  if (weapon->type != SORTIE_WEAPON_TYPE_AIR)
    sortie_text_append (line, sortie_text_words (&sortie_altitudes, weapon->altitudes));

  if (weapon->min_range > 0 && weapon->min_range < weapon->range)
    sortie_text_append (line,
                        g_strdup_printf (_ ("Range %1$d–%2$d"), weapon->min_range, weapon->range));
  else if (weapon->range > 0)
    sortie_text_append (line, g_strdup_printf (_ ("Range %d"), weapon->range));

  return g_string_free (line, FALSE);
}

static char *
describe_traits (const SortieCampaign *campaign, const SortieWeaponCard *weapon)
{
  GString *line = g_string_new (NULL);

  if (weapon->type >= SORTIE_WEAPON_TYPE_TORPEDO && weapon->type <= SORTIE_WEAPON_TYPE_MANNED)
    g_string_append (line, sortie_word_meaning (campaign, &sortie_weapon_types, weapon->type));

  for (int trait = 0; trait < sortie_weapon_traits.n_terms; trait++)
    if (sortie_weapon_has_trait (weapon, trait))
      sortie_text_append (line, g_strdup (sortie_word_name (&sortie_weapon_traits, trait)));

  if (weapon->soft_bonus > 0)
    /* Translators: a weapon's bonus against sites and Soft targets. */
    sortie_text_append (line, g_strdup_printf (_ ("Soft +%d"), weapon->soft_bonus));
  if (weapon->vehicle_bonus > 0)
    sortie_text_append (line, g_strdup_printf (_ ("Vehicles +%d"), weapon->vehicle_bonus));
  if (weapon->suppression_bonus > 0)
    sortie_text_append (line, g_strdup_printf (_ ("Suppression +%d"), weapon->suppression_bonus));

  return g_string_free (line, FALSE);
}

/* @load is NULL in a rehearsal. */
static void
put_weapon (SortieArmory *self,
            SortieRack *rack,
            const SortieWeaponCard *weapon,
            const SortieAction *load)
{
  const SortieCampaign *campaign = sortie_session_get_campaign (self->session);
  g_autofree char *price =
      sortie_text_price (sortie_sheet_price_weapon (sortie_campaign_get_sheet (campaign), weapon));
  g_autofree char *hits = describe_hits (weapon);
  g_autofree char *use = describe_use (weapon);
  g_autofree char *traits = describe_traits (campaign, weapon);
  SortieTileFace face = { weapon,          .badge = price, .figures = hits,
                          .subtitle = use, .note = traits, .style = "weapon" };
  GtkWidget *tile = sortie_rack_put_tile (rack, weapon->card.term.id, &face);

  if (load != NULL)
    sortie_button_set_choice (tile, self->session, load);

  sortie_card_drag_offer (tile, sortie_tile_get_card);
}

/* Those of the missile age are many, and come under a @title for each type. */
static void
put_shelf (SortieArmory *self,
           const SortiePilot *pilot,
           SortieWeaponType first,
           SortieWeaponType last,
           const char *title)
{
  const SortieSheet *sheet =
      sortie_campaign_get_sheet (sortie_session_get_campaign (self->session));
  SortieRack *shelf = NULL;

  for (int i = 0; i < sheet->n_weapons; i++)
    {
      const SortieWeaponCard *weapon = sheet->weapons[i];
      const SortieAction *load =
          pilot != NULL ? sortie_find_action (self->session, SORTIE_VERB_LOAD, pilot->card, weapon)
                        : NULL;

      if ((pilot != NULL && load == NULL) || weapon->type < first || weapon->type > last)
        continue;

      if (shelf == NULL)
        {
          sortie_rack_put_text (self->weapons, NULL, title, "heading");
          shelf = sortie_rack_put_rack (self->weapons, sortie_weapon_types.terms[first].id,
                                        WEAPON_WIDTH, 6, NULL);
        }

      put_weapon (self, shelf, weapon, load);
    }

  if (shelf != NULL)
    sortie_rack_finish (shelf);
}

/* Without a @pilot, all of them. */
static void
refresh_weapons (SortieArmory *self, const SortiePilot *pilot)
{
  put_shelf (self, pilot, SORTIE_WEAPON_TYPE_BOMB, SORTIE_WEAPON_TYPE_MANNED, NULL);
  put_shelf (self, pilot, SORTIE_WEAPON_TYPE_AIR, SORTIE_WEAPON_TYPE_AIR, _ ("Air to Air"));
  put_shelf (self, pilot, SORTIE_WEAPON_TYPE_GROUND, SORTIE_WEAPON_TYPE_NUCLEAR,
             _ ("Air to Ground"));
  put_shelf (self, pilot, SORTIE_WEAPON_TYPE_POD, SORTIE_WEAPON_TYPE_POD, _ ("Countermeasures"));
  sortie_rack_finish (self->weapons);
}

/* What he carries */

static void
put_loaded (SortieArmory *self, const SortiePilot *pilot, int index)
{
  const SortieWeaponCard *weapon = pilot->flight.weapons[index];
  const SortieAction *unload =
      sortie_find_action (self->session, SORTIE_VERB_UNLOAD, pilot->card, weapon);

  if (unload == NULL || !sortie_pilot_is_first_weapon (pilot, index))
    return;

  g_autofree char *name = sortie_report_action (
      sortie_session_get_game (self->session), sortie_session_get_question (self->session), unload);
  GtkWidget *button = sortie_rack_keep (self->loaded, weapon->card.term.id);

  if (button == NULL)
    {
      GtkBox *content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 5));

      gtk_box_append (content, sortie_icon_new (sortie_card_get_icon (weapon)));
      gtk_box_append (content, gtk_label_new (NULL));
      gtk_box_append (content, sortie_icon_new ("window-close-symbolic"));
      button = sortie_rack_add (self->loaded, weapon->card.term.id,
                                g_object_new (GTK_TYPE_BUTTON, "child", content, NULL));
    }

  GtkWidget *icon = gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (button)));

  sortie_label_take_text (
      GTK_LABEL (gtk_widget_get_next_sibling (icon)),
      sortie_text_count (sortie_card_name (weapon), sortie_pilot_count_weapon (pilot, weapon)));
  sortie_button_set_choice (button, self->session, unload);
  sortie_widget_set_name (button, name);
}

/* NULL if there is none. */
static char *
describe_penalty (const SortiePilot *pilot)
{
  if (!sortie_word_is_used (pilot->campaign, &sortie_weapon_types, SORTIE_WEAPON_TYPE_GROUND))
    return NULL;

  int penalty = sortie_fulcrum_get_load_modifier (pilot);

  return penalty != 0 ? sortie_text_change (_ ("Air"), penalty) : NULL;
}

static void
refresh_bay (SortieArmory *self, const SortiePilot *pilot)
{
  int load = sortie_pilot_get_load (pilot);
  int capacity = sortie_pilot_get_capacity (pilot);

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    put_loaded (self, pilot, i);

  /* Translators: weight points carried, and how many the aircraft can carry. */
  sortie_label_take_text (self->weight,
                          g_strdup_printf (_ ("Weight %1$d of %2$d"), load, capacity));
  sortie_meter_set (self->weight_meter, load, capacity);
  sortie_label_take_or_hide (self->penalty, describe_penalty (pilot));
  gtk_widget_set_visible (self->unarmed, !sortie_rack_finish (self->loaded));
}

/* Whole load-outs */

static void
on_arming_clicked (GObject *button, SortieSession *session)
{
  /* The answer refreshes the button, which frees its own copy. */
  SortieArming arming = *(SortieArming *)g_object_get_data (button, ARMING_KEY);

  sortie_session_arm (session, &arming);
}

void
sortie_button_set_arming (gpointer button, SortieSession *session, SortieArming arming)
{
  if (g_object_get_data (button, ARMING_KEY) == NULL)
    g_signal_connect_object (button, "clicked", G_CALLBACK (on_arming_clicked), session, 0);

  g_object_set_data_full (button, ARMING_KEY, g_memdup2 (&arming, sizeof arming), g_free);
}

static GtkWidget *
put_shortcut (SortieArmory *self, const char *label, SortieArming arming)
{
  GtkWidget *button = sortie_rack_keep (self->shortcuts, label);

  if (button == NULL)
    button = sortie_rack_add (self->shortcuts, label, gtk_button_new_with_label (label));

  sortie_button_set_arming (button, self->session, arming);

  return button;
}

/* It stays in its place while it has nothing to do, so that the weapons below it keep theirs. */
static void
put_filler (SortieArmory *self, const SortiePilot *pilot)
{
  SortieLoadOut full = sortie_pilot_get_load_out (pilot);
  const SortieWeaponCard *last = full.n_weapons > 0 ? full.weapons[full.n_weapons - 1] : NULL;
  const SortieAction *load =
      last != NULL ? sortie_find_action (self->session, SORTIE_VERB_LOAD, pilot->card, last) : NULL;
  gboolean possible = load != NULL && load->refusal == SORTIE_ALLOWED;
  int room = sortie_pilot_get_capacity (pilot) - sortie_pilot_get_load (pilot);

  for (; possible && room >= last->weight && full.n_weapons < SORTIE_MAX_LOAD; room -= last->weight)
    full.weapons[full.n_weapons++] = last;

  GtkWidget *button = put_shortcut (self, C_ ("load-out", "Fill Up"),
                                    (SortieArming){ SORTIE_ARMING_GIVEN, pilot->card, NULL, full });

  sortie_widget_update_tooltip (button,
                                _ ("Loads more of his last weapon, until the aircraft is full"));
  gtk_widget_set_sensitive (button, possible);
}

static void
refresh_shortcuts (SortieArmory *self, const SortiePilot *pilot)
{
  const SortieAircraftCard *type = pilot->card->aircraft;
  int n_alike = 0;

  SORTIE_EACH_FLYING (other, pilot->campaign)
    n_alike += other->card->aircraft == type;

  /* Translators: gives this load-out to the %d aircraft of the same type in the flight. */
  g_autofree char *copy =
      g_strdup_printf (ngettext ("Copy to All %d", "Copy to All %d", n_alike), n_alike);

  put_shortcut (self, C_ ("load-out", "Suggested"),
                (SortieArming){ SORTIE_ARMING_SUGGESTED, pilot->card });
  put_shortcut (self, C_ ("load-out", "Unload"),
                (SortieArming){ SORTIE_ARMING_GIVEN, pilot->card });
  put_filler (self, pilot);
  if (n_alike > 1)
    put_shortcut (
        self, copy,
        (SortieArming){ SORTIE_ARMING_GIVEN, NULL, type, sortie_pilot_get_load_out (pilot) });

  sortie_rack_finish (self->shortcuts);
}

static void
put_memory (SortieArmory *self,
            const SortiePilot *pilot,
            const SortieMemory *memory,
            gboolean is_his_last)
{
  const SortieLoadOut *load_out = &memory->load_out;
  SortieLoadOut present = sortie_pilot_get_load_out (pilot);
  gboolean is_loaded = sortie_load_out_equal (load_out, &present);
  g_autofree char *weapons = sortie_text_weapons (load_out->weapons, load_out->n_weapons);
  const char *target = sortie_report_name (memory->target);
  /* Translators: when a load-out was flown. The target comes last, after the pilot if there is one.
   */
  g_autofree char *origin = is_his_last
                                ? g_strdup_printf (_ ("Last time: %s"), target)
                                : g_strdup_printf (C_ ("load-out", "%1$s: %2$s"),
                                                   sortie_report_name (memory->pilot), target);
  GtkWidget *tile =
      sortie_rack_put_tile (self->memories, weapons,
                            &(SortieTileFace){ .icon = is_loaded ? "object-select-symbolic"
                                                                 : "document-open-recent-symbolic",
                                               .title = weapons,
                                               .subtitle = origin,
                                               .style = is_loaded ? "learned" : NULL });

  sortie_button_set_arming (tile, self->session,
                            (SortieArming){ SORTIE_ARMING_GIVEN, pilot->card, NULL, *load_out });
}

static void
refresh_memories (SortieArmory *self, const SortiePilot *pilot)
{
  SortieMemory memories[SORTIE_MAX_MEMORIES];
  int n_memories = sortie_session_recall (self->session, pilot->card, memories);

  for (int i = 0; i < n_memories; i++)
    if (memories[i].load_out.n_weapons > 0)
      put_memory (self, pilot, &memories[i],
                  i == 0 && sortie_ref_equal (memories[i].pilot, sortie_pilot_ref (pilot)));

  sortie_rack_finish (self->memories);
}

static void
refresh (gpointer widget)
{
  SortieArmory *self = widget;
  const SortiePilot *pilot = sortie_session_get_pilot (self->session);

  if (pilot == NULL)
    return;

  refresh_bay (self, pilot);
  refresh_shortcuts (self, pilot);
  refresh_memories (self, pilot);
  refresh_weapons (self, pilot);
}

static void
sortie_armory_class_init (SortieArmoryClass *armory_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (armory_class);

  g_type_ensure (SORTIE_TYPE_METER);
  g_type_ensure (SORTIE_TYPE_RACK);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("leader/armory.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieArmory, weight);
  gtk_widget_class_bind_template_child (widget_class, SortieArmory, weight_meter);
  gtk_widget_class_bind_template_child (widget_class, SortieArmory, penalty);
  gtk_widget_class_bind_template_child (widget_class, SortieArmory, loaded);
  gtk_widget_class_bind_template_child (widget_class, SortieArmory, unarmed);
  gtk_widget_class_bind_template_child (widget_class, SortieArmory, shortcuts);
  gtk_widget_class_bind_template_child (widget_class, SortieArmory, memories);
  gtk_widget_class_bind_template_child (widget_class, SortieArmory, weapons);
}

static void
sortie_armory_init (SortieArmory *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sortie_armory_new (SortieSession *session)
{
  SortieArmory *self = g_object_new (SORTIE_TYPE_ARMORY, NULL);

  self->session = session;
  sortie_follow (self, session, refresh);

  return GTK_WIDGET (self);
}

void
sortie_armory_rehearse (GtkWidget *armory)
{
  refresh_weapons (SORTIE_ARMORY (armory), NULL);
  sortie_follow_fall_behind (armory);
}
