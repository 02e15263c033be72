#include "app/squadron/lineup-view.h"

#include <glib/gi18n.h>

#include "app/card-icon.h"
#include "app/leader/card-text.h"
#include "app/lists.h"
#include "app/portrait.h"
#include "app/sides.h"
#include "app/squadron/campaign-list.h"
#include "app/squadron/fill-up.h"
#include "app/squadron/form-window.h"
#include "app/squadron/member-dialog.h"
#include "app/widgets.h"
#include "leader/charts.h"
#include "report/personas.h"
#include "report/report.h"

struct _SortieLineupView
{
  GtkBox parent_instance;

  GtkEditable *name;
  GtkDropDown *campaign;
  GtkDropDown *length;
  SortieRack *places;
  GtkLabel *verdict;
  GtkWidget *add;
  AdwBin *members;
  AdwBin *campaigns;

  const SortieLibrary *library;
  GPtrArray *scenarios; /* of its game */
  SortieLineup lineup;
  SortieGame *game; /* the campaign that it is built for, as far as it gets there */
};

G_DEFINE_FINAL_TYPE (SortieLineupView, sortie_lineup_view, GTK_TYPE_BOX)

static guint changed_signal;

static const SortieScenario *
get_scenario (SortieLineupView *self)
{
  return self->scenarios->pdata[gtk_drop_down_get_selected (self->campaign)];
}

static const SortieCampaign *
get_campaign (SortieLineupView *self)
{
  return sortie_campaign_of (self->game);
}

static int
count_joined (SortieLineupView *self, SortieRank rank)
{
  return sortie_squadron_count_rank (get_campaign (self)->squadron, rank);
}

static void
show_verdict (SortieLineupView *self, const SortieMuster *muster)
{
  const SortieCampaign *campaign = get_campaign (self);
  const int *mix = sortie_campaign_get_mix (campaign);
  g_autofree char *faults = sortie_muster_tell_faults (muster);
  g_autofree char *so = sortie_report_numbers (&campaign->so, 1);
  g_autofree char *left = g_strdup_printf (_ ("SO left: %s"), so);

  sortie_rack_put_chip (self->places, NULL, left, campaign->so < 0 ? "error" : "accent",
                        muster->is_priced
                            ? NULL
                            : _ ("Skills and promotions are paid for once every place is filled."));

  for (int rank = SORTIE_RANK_LEGENDARY; rank >= 0; rank--)
    if (mix[rank] > 0)
      {
        /* Translators: a rank, how many pilots have it, and how many should. */
        g_autofree char *text =
            g_strdup_printf (_ ("%1$s: %2$d of %3$d"), sortie_word_name (&sortie_ranks, rank),
                             count_joined (self, rank), mix[rank]);

        sortie_rack_put_chip (self->places, NULL, text,
                              count_joined (self, rank) == mix[rank] ? "success" : "warning", NULL);
      }

  sortie_rack_finish (self->places);
  gtk_label_set_text (self->verdict, faults != NULL ? faults : _ ("Ready for this campaign"));
  sortie_widget_set_class (GTK_WIDGET (self->verdict), "error", faults != NULL);
  sortie_widget_set_class (GTK_WIDGET (self->verdict), "success", faults == NULL);
}

static char *
describe_member (const SortieMember *member,
                 const SortiePilotCard *card,
                 const SortieContent *content)
{
  if (card == NULL)
    return g_strdup (_ ("No pack has this pilot’s card."));

  SortieRank rank =
      sortie_rank_raise (sortie_pilot_card_get_entry (card, member->rank), member->promotions);
  GString *line = g_string_new (NULL);

  sortie_text_append (line, sortie_text_type_and_rank (card, rank));

  if (!sortie_pilot_card_is_regular (card))
    /* Translators: %s is the rank of the place that an ace or a trainee takes. */
    sortie_text_append (line, g_strdup_printf (_ ("In place of: %s"),
                                               sortie_word_name (&sortie_ranks, member->rank)));
  else if (member->promotions > 0)
    /* Translators: %s is the rank that he had before his promotions. */
    sortie_text_append (
        line, g_strdup_printf (_ ("Joins as %s"), sortie_word_name (&sortie_ranks, member->rank)));
  if (member->office != SORTIE_OFFICE_NONE)
    sortie_text_append (line, g_strdup (sortie_word_name (&sortie_offices, member->office)));

  for (int i = 0; i < member->n_skills; i++)
    {
      gconstpointer skill = sortie_content_find (content, &sortie_skill_cards, member->skills[i]);

      sortie_text_append (line,
                          g_strdup (skill != NULL ? sortie_card_name (skill) : member->skills[i]));
    }

  return g_string_free (line, FALSE);
}

static GtkWidget *
new_member_row (SortieLineupView *self, int index)
{
  const SortieMember *member = &self->lineup.members[index];
  const SortieContent *content = get_scenario (self)->content;
  const SortiePilotCard *card = sortie_content_find (content, &sortie_pilot_cards, member->card);
  const char *name = sortie_report_member (member, content);
  g_autofree char *title = sortie_report_with_call_sign (name, member->persona.call_sign);
  g_autofree char *details = describe_member (member, card, content);
  /* Translators: %s is a pilot. */
  g_autofree char *removal = g_strdup_printf (_ ("Remove from the squadron: %s"), name);
  GtkWidget *remove = g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic",
                                    "has-frame", FALSE, NULL);
  AdwActionRow *row = sortie_plain_row_new (title, details, remove);
  GtkWidget *picture = sortie_icon_new (NULL);

  sortie_portrait_show (GTK_IMAGE (picture), member->persona.portrait,
                        card != NULL ? sortie_card_get_icon (card) : "dialog-question-symbolic");
  gtk_widget_add_css_class (picture, "portrait");
  gtk_widget_set_valign (picture, GTK_ALIGN_CENTER);
  adw_action_row_add_prefix (row, picture);
  sortie_widget_set_name (remove, removal);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (remove), "i", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (remove), "lineup.remove");
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "i", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "lineup.edit");

  return GTK_WIDGET (row);
}

static void
refresh (SortieLineupView *self)
{
  const SortieScenario *scenario = get_scenario (self);
  GtkWidget *members = sortie_boxed_list_new ();
  gboolean has_room = self->lineup.n_members < SORTIE_MAX_PILOTS;

  g_autoptr (SortieMuster) muster =
      sortie_muster_try (&self->lineup, scenario->content, scenario->card, self->lineup.length, 0);

  g_clear_object (&self->game);
  self->game = sortie_game_duplicate (sortie_match_get_game (muster->match));
  show_verdict (self, muster);
  adw_bin_set_child (self->campaigns, sortie_campaign_list_new (self->library, &self->lineup));

  for (int i = 0; i < self->lineup.n_members; i++)
    gtk_list_box_append (GTK_LIST_BOX (members), new_member_row (self, i));

  gtk_list_box_set_placeholder (
      GTK_LIST_BOX (members),
      sortie_paragraph_new (_ ("Add pilots, make new ones, or let Sortie fill the empty places."),
                            "dim-label squadron-hint"));
  adw_bin_set_child (self->members, members);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "lineup.add", has_room);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "lineup.make", has_room);
}

static void
commit (SortieLineupView *self)
{
  refresh (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
name_changed (SortieLineupView *self)
{
  const char *name = sortie_tidy_name (gtk_editable_get_text (self->name));

  self->lineup.name = name != NULL ? name : g_intern_string (_ ("Squadron"));
  g_signal_emit (self, changed_signal, 0);
}

static void
length_selected (SortieLineupView *self)
{
  const SortieSheet *sheet = (const SortieSheet *)get_scenario (self)->card;

  self->lineup.length = sheet->durations[gtk_drop_down_get_selected (self->length)].length;
  commit (self);
}

static void
offer_lengths (SortieLineupView *self)
{
  const SortieSheet *sheet = (const SortieSheet *)get_scenario (self)->card;
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint selected = 0;

  for (int i = 0; i < sheet->n_durations; i++)
    {
      gtk_string_list_append (names,
                              sortie_word_name (&sortie_lengths, sheet->durations[i].length));
      if (sheet->durations[i].length == self->lineup.length)
        selected = i;
    }

  self->lineup.campaign = g_intern_string (sheet->card.term.id);
  self->lineup.length = sheet->durations[selected].length;
  g_signal_handlers_disconnect_by_data (self->length, self);
  g_object_set (self->length, "model", names, "selected", selected, NULL);
  g_signal_connect_object (self->length, "notify::selected", G_CALLBACK (length_selected), self,
                           G_CONNECT_SWAPPED);
}

static void
campaign_selected (SortieLineupView *self)
{
  offer_lengths (self);
  commit (self);
}

static void
offer_campaigns (SortieLineupView *self)
{
  const GPtrArray *scenarios = sortie_library_get_scenarios (self->library);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint selected = 0;

  for (guint i = 0; i < scenarios->len; i++)
    {
      SortieScenario *scenario = scenarios->pdata[i];

      if (scenario->rules != self->lineup.rules
          || !sortie_sheet_is_solitaire ((const SortieSheet *)scenario->card))
        continue;
      if (g_str_equal (scenario->card->term.id, self->lineup.campaign))
        selected = self->scenarios->len;

      gtk_string_list_append (names, sortie_card_name (scenario->card));
      g_ptr_array_add (self->scenarios, scenario);
    }

  g_object_set (self->campaign, "model", names, "selected", selected, NULL);
  g_signal_connect_object (self->campaign, "notify::selected", G_CALLBACK (campaign_selected), self,
                           G_CONNECT_SWAPPED);
}

static void
member_edited (GtkWidget *widget, int index, const SortieMember *member)
{
  SortieLineupView *self = SORTIE_LINEUP_VIEW (widget);

  self->lineup.members[index] = *member;
  self->lineup.n_members = MAX (self->lineup.n_members, index + 1);
  gtk_widget_grab_focus (self->add);
  commit (self);
}

static void
edit (SortieLineupView *self, int index, const SortieMember *member)
{
  sortie_member_dialog_show (GTK_WIDGET (self), self->game, &self->lineup, index, member,
                             member_edited);
}

static void
edit_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SortieLineupView *self = SORTIE_LINEUP_VIEW (widget);
  int index = g_variant_get_int32 (parameter);

  edit (self, index, &self->lineup.members[index]);
}

static void
add_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SortieLineupView *self = SORTIE_LINEUP_VIEW (widget);
  SortieMember member = { .card = "",
                          .is_new = g_str_equal (name, "lineup.make"),
                          .rank = SORTIE_RANK_AVERAGE };

  for (SortieRank rank = 0; rank < SORTIE_N_RANKS; rank++)
    if (count_joined (self, rank) < sortie_campaign_get_mix (get_campaign (self))[rank])
      member.rank = rank;

  edit (self, self->lineup.n_members, &member);
}

static void
remove_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SortieLineupView *self = SORTIE_LINEUP_VIEW (widget);

  sortie_lineup_remove (&self->lineup, g_variant_get_int32 (parameter));
  gtk_widget_grab_focus (self->add);
  commit (self);
}

static void
fill_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SortieLineupView *self = SORTIE_LINEUP_VIEW (widget);

  sortie_lineup_fill_up (&self->lineup, get_scenario (self)->content, get_scenario (self)->card);
  commit (self);
}

static void
sortie_lineup_view_finalize (GObject *object)
{
  SortieLineupView *self = SORTIE_LINEUP_VIEW (object);

  g_object_unref (self->game);
  g_ptr_array_unref (self->scenarios);

  G_OBJECT_CLASS (sortie_lineup_view_parent_class)->finalize (object);
}

static void
sortie_lineup_view_class_init (SortieLineupViewClass *view_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (view_class);

  G_OBJECT_CLASS (view_class)->finalize = sortie_lineup_view_finalize;
  changed_signal = g_signal_new ("changed", SORTIE_TYPE_LINEUP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "lineup.add", NULL, add_activated);
  gtk_widget_class_install_action (widget_class, "lineup.make", NULL, add_activated);
  gtk_widget_class_install_action (widget_class, "lineup.fill", NULL, fill_activated);
  gtk_widget_class_install_action (widget_class, "lineup.edit", "i", edit_activated);
  gtk_widget_class_install_action (widget_class, "lineup.remove", "i", remove_activated);

  g_type_ensure (SORTIE_TYPE_RACK);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("squadron/lineup-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieLineupView, name);
  gtk_widget_class_bind_template_child (widget_class, SortieLineupView, campaign);
  gtk_widget_class_bind_template_child (widget_class, SortieLineupView, length);
  gtk_widget_class_bind_template_child (widget_class, SortieLineupView, places);
  gtk_widget_class_bind_template_child (widget_class, SortieLineupView, verdict);
  gtk_widget_class_bind_template_child (widget_class, SortieLineupView, add);
  gtk_widget_class_bind_template_child (widget_class, SortieLineupView, members);
  gtk_widget_class_bind_template_child (widget_class, SortieLineupView, campaigns);
}

static void
sortie_lineup_view_init (SortieLineupView *self)
{
  self->scenarios = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  sortie_widget_set_name (GTK_WIDGET (self->name), _ ("Name of the squadron"));
  sortie_drop_down_set_name (GTK_WIDGET (self->campaign), _ ("Campaign"));
  sortie_drop_down_set_name (GTK_WIDGET (self->length), _ ("Length"));
}

GtkWidget *
sortie_lineup_view_new (const SortieLibrary *library, const SortieLineup *lineup)
{
  SortieLineupView *self = g_object_new (SORTIE_TYPE_LINEUP_VIEW, NULL);

  self->library = library;
  self->lineup = *lineup;
  gtk_editable_set_text (self->name, lineup->name);
  g_signal_connect_object (self->name, "changed", G_CALLBACK (name_changed), self,
                           G_CONNECT_SWAPPED);
  offer_campaigns (self);
  offer_lengths (self);
  refresh (self);

  return GTK_WIDGET (self);
}

const SortieLineup *
sortie_lineup_view_get_lineup (SortieLineupView *view)
{
  return &view->lineup;
}
