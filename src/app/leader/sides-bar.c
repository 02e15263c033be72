#include "app/leader/sides-bar.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/leader/card-text.h"
#include "app/leader/choice.h"
#include "app/widgets.h"
#include "leader/duel.h"

#define SORTIE_TYPE_SIDES_BAR (sortie_sides_bar_get_type ())
G_DECLARE_FINAL_TYPE (SortieSidesBar, sortie_sides_bar, SORTIE, SIDES_BAR, GtkBox)

struct _SortieSidesBar
{
  GtkBox parent_instance;

  SortieSession *session;
  GtkLabel *halves[SORTIE_N_SIDES];
  int awaited; /* the seat, which stays while its answer is shown; or -1 */
};

G_DEFINE_FINAL_TYPE (SortieSidesBar, sortie_sides_bar, GTK_TYPE_BOX)

static const char *
name_role (const SortieCampaign *acting, SortieSide side)
{
  if (side == acting->side)
    /* Translators: the side that flies the present mission. */
    return C_ ("side", "Attacker");

  /* Translators: the side that commands the sites and bandits. */
  return C_ ("side", "Defender");
}

static void
refresh (gpointer widget)
{
  SortieSidesBar *self = widget;
  const SortieCampaign *acting = sortie_session_get_campaign (self->session);

  if (sortie_session_get_wait (self->session) != SORTIE_WAIT_EVENTS)
    self->awaited = sortie_session_get_awaited_seat (self->session);

  for (SortieSide side = 0; side < SORTIE_N_SIDES; side++)
    {
      const SortieCampaign *campaign = sortie_duel_get_campaign (acting->game, side);
      gboolean is_awaited = (int)side == self->awaited;
      GString *line = g_string_new (sortie_word_name (&sortie_sides, (int)side));

      if (acting->mission->target != NULL)
        sortie_text_append (line, g_strdup (name_role (acting, side)));
      if (is_awaited)
        /* Translators: said of the side that is to answer now. */
        sortie_text_append (line, g_strdup (C_ ("side", "To play")));

      sortie_text_append (line, g_strdup_printf (_ ("%d VP"), campaign->vp));
      sortie_text_append (
          line, g_strdup_printf (ngettext ("%d SO", "%d SO", campaign->so), campaign->so));
      sortie_label_take_text (self->halves[side], g_string_free (line, FALSE));
      sortie_widget_set_class (GTK_WIDGET (self->halves[side]), "awaited", is_awaited);
    }
}

static void
sortie_sides_bar_class_init (SortieSidesBarClass *bar_class)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (bar_class), "sides");
}

static void
sortie_sides_bar_init (SortieSidesBar *self)
{
  self->awaited = -1;
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);

  for (SortieSide side = 0; side < SORTIE_N_SIDES; side++)
    {
      self->halves[side] = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
      gtk_widget_add_css_class (GTK_WIDGET (self->halves[side]), sortie_sides.terms[side].id);
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->halves[side]));
    }
}

GtkWidget *
sortie_sides_bar_new (SortieSession *session)
{
  SortieSidesBar *self = g_object_new (SORTIE_TYPE_SIDES_BAR, NULL);

  self->session = session;
  sortie_follow (self, session, refresh);

  return GTK_WIDGET (self);
}
