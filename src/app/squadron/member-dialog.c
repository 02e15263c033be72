#include "app/squadron/member-dialog.h"

#include <glib/gi18n.h>

#include "app/card-icon.h"
#include "app/leader/card-text.h"
#include "app/lists.h"
#include "app/squadron/form-window.h"
#include "app/squadron/persona-box.h"
#include "app/widgets.h"
#include "leader/charts.h"
#include "leader/setup.h"
#include "report/cards.h"
#include "report/report.h"

#define VALUES_KEY "values"

typedef struct
{
  GtkWidget *parent;
  const SortieGame *game; /* the column holds it */
  SortieLineup others;
  int index;
  SortieMember member;
  SortieMemberFunc done;

  SortiePersonaBox *persona;
  GtkLabel *ratings;
  GtkDropDown *aircraft;
  GtkDropDown *pilot;
  GtkDropDown *rank;
  GtkSpinButton *promotions;
  GtkDropDown *office;
  GtkWidget *skills;
} Form;

/* Offers the terms in @values, which it takes over. */
static void
offer (GtkDropDown *list, GPtrArray *values, GtkStringList *names, gconstpointer selected)
{
  guint position = 0;

  g_ptr_array_find (values, selected, &position);
  g_object_set_data_full (G_OBJECT (list), VALUES_KEY, values, (GDestroyNotify)g_ptr_array_unref);
  g_object_set (list, "model", names, "selected", position, NULL);
  g_object_unref (names);
}

static gconstpointer
get_value (GtkDropDown *list)
{
  const GPtrArray *values = g_object_get_data (G_OBJECT (list), VALUES_KEY);
  guint position = gtk_drop_down_get_selected (list);

  return values != NULL && position < values->len ? values->pdata[position] : NULL;
}

static int
get_word (GtkDropDown *list)
{
  return (int)gtk_drop_down_get_selected (list);
}

/* A card that another member has can still be a new pilot's model, but his own cannot. */
static gboolean
is_available (const Form *form, const SortieCard *card)
{
  for (int i = 0; i < form->others.n_members; i++)
    {
      SortieRefId id = sortie_lineup_get_card_id (&form->others, i);
      gboolean is_new = form->others.members[i].is_new;

      if (g_str_equal (id.text, card->term.id)
          && (is_new || (i != form->index && !form->member.is_new)))
        return FALSE;
    }

  return TRUE;
}

static void
show_pilot (Form *form)
{
  const SortiePilotCard *card = get_value (form->pilot);

  if (card == NULL)
    return;

  SortieRank rank = sortie_rank_raise (sortie_pilot_card_get_entry (card, get_word (form->rank)),
                                       gtk_spin_button_get_value_as_int (form->promotions));
  const SortieLevel *level = sortie_pilot_card_get_level (card, rank);
  GString *line = g_string_new (sortie_word_name (&sortie_ranks, rank));

  sortie_text_append (line, sortie_text_ratings (card, rank, &level->okay));
  sortie_text_append (line, g_strdup_printf (_ ("Cool %d"), level->cool));
  sortie_text_append (line, sortie_text_skills (level));
  sortie_label_take_text (form->ratings, g_string_free (line, FALSE));
  sortie_persona_box_set_defaults (form->persona,
                                   form->member.is_new ? _ ("New pilot") : sortie_card_name (card),
                                   sortie_card_get_icon (card));
}

static char *
name_pilot (const Form *form, const SortiePilotCard *card)
{
  GString *name = g_string_new (sortie_card_name (card));

  if (!sortie_pilot_card_is_regular (card))
    sortie_text_append (
        name, g_strdup (sortie_word_name (&sortie_ranks, sortie_pilot_card_get_rank (card, 0))));
  if (sortie_pilot_card_is_ace (card))
    sortie_text_append (name, sortie_text_price (sortie_pilot_card_get_price (
                                  sortie_campaign_of (form->game), card)));

  return g_string_free (name, FALSE);
}

static void
offer_pilots (Form *form)
{
  const SortieContent *content = form->game->content;
  SortieCardList pilots = sortie_content_list (content, &sortie_pilot_cards);
  GtkStringList *names = gtk_string_list_new (NULL);
  GPtrArray *values = g_ptr_array_new ();

  for (int i = 0; i < pilots.n_cards; i++)
    {
      const SortiePilotCard *card = pilots.cards[i];

      if (card->aircraft == get_value (form->aircraft) && is_available (form, &card->card))
        {
          g_ptr_array_add (values, (gpointer)card);
          gtk_string_list_take (names, name_pilot (form, card));
        }
    }

  offer (form->pilot, values, names,
         sortie_content_find (content, &sortie_pilot_cards, form->member.card));
  show_pilot (form);
}

static void
offer_aircraft (Form *form)
{
  SortieCardList pilots = sortie_content_list (form->game->content, &sortie_pilot_cards);
  const SortiePilotCard *own =
      sortie_content_find (form->game->content, &sortie_pilot_cards, form->member.card);
  GtkStringList *names = gtk_string_list_new (NULL);
  GPtrArray *values = g_ptr_array_new ();

  for (int i = 0; i < pilots.n_cards; i++)
    {
      const SortiePilotCard *card = pilots.cards[i];

      if (!is_available (form, &card->card) || g_ptr_array_find (values, card->aircraft, NULL))
        continue;

      GString *name = g_string_new (sortie_card_name (card->aircraft));

      /* A pilot who is being added starts out in a combat aircraft. */
      if (own == NULL && card->aircraft->role == SORTIE_ROLE_TACTICAL)
        own = card;

      sortie_text_append (name, sortie_text_price (card->aircraft->price[form->others.length]));
      gtk_string_list_take (names, g_string_free (name, FALSE));
      g_ptr_array_add (values, (gpointer)card->aircraft);
    }

  offer (form->aircraft, values, names, own != NULL ? own->aircraft : NULL);
}

static void
offer_words (GtkDropDown *list, const SortieKind *vocabulary, int n_words, int selected)
{
  GtkStringList *names = gtk_string_list_new (NULL);
  GPtrArray *values = g_ptr_array_new ();

  for (int i = 0; i < n_words; i++)
    {
      gtk_string_list_append (names, sortie_word_name (vocabulary, i));
      g_ptr_array_add (values, (gpointer)&vocabulary->terms[i]);
    }

  offer (list, values, names, &vocabulary->terms[selected]);
}

static GtkDropDown *
add_choice (GtkWidget *list, const char *title)
{
  GtkWidget *choice = gtk_drop_down_new (NULL, NULL);

  sortie_drop_down_set_name (choice, title);
  gtk_list_box_append (GTK_LIST_BOX (list),
                       GTK_WIDGET (sortie_plain_row_new (title, NULL, choice)));

  return GTK_DROP_DOWN (choice);
}

static GtkWidget *
new_choices (Form *form)
{
  GtkWidget *list = sortie_boxed_list_new ();
  GtkWidget *promotions = gtk_spin_button_new_with_range (0, SORTIE_MAX_PROMOTIONS, 1);

  form->aircraft = add_choice (list, _ ("Aircraft"));
  form->pilot = add_choice (list, form->member.is_new ? _ ("Ratings Like") : _ ("Pilot"));
  form->rank = add_choice (list, _ ("Joins As"));
  form->promotions = GTK_SPIN_BUTTON (promotions);
  gtk_spin_button_set_value (form->promotions, form->member.promotions);
  sortie_widget_set_name (promotions, _ ("Promotions Bought"));
  gtk_list_box_append (GTK_LIST_BOX (list), GTK_WIDGET (sortie_plain_row_new (
                                                _ ("Promotions Bought"), NULL, promotions)));

  if (sortie_rules_have (form->game->rules, SORTIE_FULCRUM_MARK))
    {
      form->office = add_choice (list, C_ ("pilot", "Office"));
      offer_words (form->office, &sortie_offices, SORTIE_OFFICE_FLIGHT_LEADER, form->member.office);
    }

  offer_words (form->rank, &sortie_ranks, SORTIE_N_RANKS,
               MIN (form->member.rank, SORTIE_RANK_LEGENDARY));
  offer_aircraft (form);
  offer_pilots (form);
  g_signal_connect_swapped (form->aircraft, "notify::selected", G_CALLBACK (offer_pilots), form);
  g_signal_connect_swapped (form->pilot, "notify::selected", G_CALLBACK (show_pilot), form);
  g_signal_connect_swapped (form->rank, "notify::selected", G_CALLBACK (show_pilot), form);
  g_signal_connect_swapped (promotions, "value-changed", G_CALLBACK (show_pilot), form);

  return list;
}

static void
skill_toggled (GtkCheckButton *check, Form *form)
{
  SortieMember *member = &form->member;
  const char *id = g_object_get_data (G_OBJECT (check), VALUES_KEY);

  if (!gtk_check_button_get_active (check))
    sortie_cards_remove (member->skills, &member->n_skills, id);
  else if (member->n_skills < SORTIE_MAX_SKILLS)
    member->skills[member->n_skills++] = id;
  else
    gtk_check_button_set_active (check, FALSE);
}

static void
add_skill (Form *form, const char *id, const char *name, const char *effects)
{
  gboolean has = sortie_cards_contain (form->member.skills, form->member.n_skills, id);
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", has, NULL);
  AdwActionRow *row = sortie_plain_row_new (name, effects, check);

  g_object_set_data (G_OBJECT (check), VALUES_KEY, (gpointer)id);
  g_signal_connect (check, "toggled", G_CALLBACK (skill_toggled), form);
  adw_action_row_set_activatable_widget (row, check);
  gtk_list_box_append (GTK_LIST_BOX (form->skills), GTK_WIDGET (row));
}

static void
add_skills (Form *form, GtkBox *column)
{
  const SortieCampaign *campaign = sortie_campaign_of (form->game);
  SortieCardList skills = sortie_content_list (form->game->content, &sortie_skill_cards);
  GString *heading = g_string_new (_ ("Skills"));

  sortie_text_append (heading, sortie_text_price (sortie_campaign_get_price (
                                   campaign, &sortie_campaign_get_charts (campaign)->skill)));
  form->skills = sortie_boxed_list_new ();
  gtk_box_append (column, sortie_label_new (heading->str, "heading"));
  gtk_box_append (column, form->skills);
  g_string_free (heading, TRUE);

  for (int i = 0; i < form->member.n_skills; i++)
    if (sortie_content_find (form->game->content, &sortie_skill_cards, form->member.skills[i])
        == NULL)
      add_skill (form, form->member.skills[i], form->member.skills[i],
                 _ ("No pack has this skill."));

  for (int i = 0; i < skills.n_cards; i++)
    {
      const SortieSkillCard *skill = skills.cards[i];
      g_autofree char *effects = sortie_report_skill (skill);

      add_skill (form, g_intern_string (skill->card.term.id), sortie_card_name (skill), effects);
    }
}

static void
accept_form (gpointer user_data)
{
  Form *form = user_data;
  SortieMember *member = &form->member;
  const SortieCard *card = get_value (form->pilot);

  if (card == NULL)
    return;

  gtk_spin_button_update (form->promotions);
  member->persona = sortie_persona_box_get_persona (form->persona);
  member->card = g_intern_string (card->term.id);
  member->rank = sortie_pilot_card_is_ace ((const SortiePilotCard *)card) ? SORTIE_RANK_AVERAGE
                                                                          : get_word (form->rank);
  member->promotions = gtk_spin_button_get_value_as_int (form->promotions);
  member->office = form->office != NULL ? get_word (form->office) : SORTIE_OFFICE_NONE;

  if (member->is_new && member->persona.name == NULL)
    member->persona.name = g_intern_string (_ ("New pilot"));

  form->done (form->parent, form->index, member);
}

void
sortie_member_dialog_show (GtkWidget *parent,
                           const SortieGame *game,
                           const SortieLineup *lineup,
                           int index,
                           const SortieMember *member,
                           SortieMemberFunc done)
{
  Form *form = g_new0 (Form, 1);
  gboolean adds = index == lineup->n_members;
  const char *title = member->is_new ? _ ("New Pilot") : _ ("Add a Pilot");
  GtkBox *column = sortie_form_window_new (parent, adds ? title : _ ("Edit the Pilot"),
                                           adds ? _ ("_Add") : _ ("_Apply"), accept_form, form);
  SortieGame *own = sortie_game_duplicate (game);

  *form = (Form){ parent, own, *lineup, index, *member, done };
  g_object_set_data_full (G_OBJECT (column), "game", own, g_object_unref);
  form->persona = SORTIE_PERSONA_BOX (sortie_persona_box_new (member->persona));
  form->ratings = GTK_LABEL (sortie_paragraph_new (NULL, "dim-label"));
  gtk_box_append (column, GTK_WIDGET (form->persona));
  gtk_box_append (column, GTK_WIDGET (form->ratings));
  gtk_box_append (column, new_choices (form));
  add_skills (form, column);
  gtk_widget_grab_focus (GTK_WIDGET (form->persona));
  sortie_form_window_present (column);
}
