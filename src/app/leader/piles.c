#include "app/leader/piles.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/leader/card-text.h"
#include "app/leader/choice.h"
#include "app/widgets.h"

#define CARD_WIDTH 15

static const struct
{
  const char *name;
  gsize offset;
  guint only;
} bags[] = {
  { N_ ("Target Deck"), offsetof (SortieCampaign, target_deck) },
  { N_ ("Discarded Targets"), offsetof (SortieCampaign, target_discards), SORTIE_ZERO_MARK },
  { N_ ("Destroyed Targets"), offsetof (SortieCampaign, destroyed_targets) },
  { N_ ("Event Deck"), offsetof (SortieCampaign, event_deck) },
  { N_ ("Discarded Events"), offsetof (SortieCampaign, event_discards) },
  { N_ ("Cup of Sites and Bandits"), offsetof (SortieCampaign, cup) },
  { N_ ("Cup of Naval Sites"), offsetof (SortieCampaign, naval_cup), SORTIE_ZERO_MARK },
  { N_ ("Zampolit Deck"), offsetof (SortieCampaign, zampolit_deck), SORTIE_FULCRUM_MARK },
  { N_ ("Discarded Zampolit Cards"), offsetof (SortieCampaign, zampolit_discards),
    SORTIE_FULCRUM_MARK },
};

struct _SortiePiles
{
  SortieColumn parent_instance;

  SortieSession *session;
  GtkExpander *expanders[G_N_ELEMENTS (bags)];
};

G_DEFINE_FINAL_TYPE (SortiePiles, sortie_piles, SORTIE_TYPE_COLUMN)

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (sortie_card_name (*(const gconstpointer *)a),
                         sortie_card_name (*(const gconstpointer *)b));
}

static char *
make_badge (const SortieBag *bag, const SortieCard *card)
{
  const SortieTargetCard *target =
      sortie_ref_get_card (sortie_ref_card (card), &sortie_target_cards);
  int copies = sortie_cards_count (bag->cards, bag->n_cards, card);

  if (target != NULL)
    return g_strdup_printf (_ ("%d VP"), target->vp);

  return copies > 1 ? g_strdup_printf ("×%d", copies) : NULL;
}

static void
fill (SortieRack *rack, const SortieBag *bag)
{
  SortieBag sorted = *bag;

  qsort (sorted.cards, sorted.n_cards, sizeof (gconstpointer), compare_names);

  for (int i = 0; i < sorted.n_cards; i++)
    if (!sortie_cards_contain (sorted.cards, i, sorted.cards[i]))
      {
        g_autofree char *badge = make_badge (bag, sorted.cards[i]);

        sortie_rack_put_card (rack, (SortieTileFace){ sorted.cards[i], .badge = badge });
      }

  sortie_rack_finish (rack);
}

static void
refresh (gpointer widget)
{
  SortiePiles *self = widget;

  for (gsize i = 0; i < G_N_ELEMENTS (bags); i++)
    {
      const SortieBag *bag =
          G_STRUCT_MEMBER_P (sortie_session_get_campaign (self->session), bags[i].offset);
      /* Translators: a deck or cup, and how many cards or counters it holds. */
      g_autofree char *label = g_strdup_printf (_ ("%1$s (%2$d)"), _ (bags[i].name), bag->n_cards);

      gtk_expander_set_label (self->expanders[i], label);
      gtk_widget_set_visible (
          GTK_WIDGET (self->expanders[i]),
          sortie_rules_have (sortie_session_get_game (self->session)->rules, bags[i].only));
      gtk_widget_set_sensitive (GTK_WIDGET (self->expanders[i]), bag->n_cards > 0);
      if (gtk_expander_get_expanded (self->expanders[i]))
        fill (SORTIE_RACK (gtk_expander_get_child (self->expanders[i])), bag);
    }
}

static void
sortie_piles_class_init (SortiePilesClass *piles_class)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (piles_class), "piles");
}

static void
sortie_piles_init (SortiePiles *self)
{

  for (gsize i = 0; i < G_N_ELEMENTS (bags); i++)
    {
      self->expanders[i] =
          g_object_new (GTK_TYPE_EXPANDER, "child", sortie_rack_new (CARD_WIDTH, 6), NULL);

      /* GTK takes a closed expander's child out of the window, yet offers it the focus. */
      g_object_bind_property (self->expanders[i], "expanded",
                              gtk_expander_get_child (self->expanders[i]), "visible",
                              G_BINDING_SYNC_CREATE);
      g_signal_connect_swapped (self->expanders[i], "notify::expanded", G_CALLBACK (refresh), self);
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->expanders[i]));
    }
}

GtkWidget *
sortie_piles_new (SortieSession *session)
{
  SortiePiles *self = g_object_new (SORTIE_TYPE_PILES, NULL);

  self->session = session;
  sortie_follow (self, session, refresh);

  return GTK_WIDGET (self);
}
