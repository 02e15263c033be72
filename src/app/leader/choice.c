#include "app/leader/choice.h"

#include "app/leader/card-dialog.h"
#include "app/widgets.h"
#include "report/report.h"

#define ACTION_KEY "sortie-choice"
#define REASON_KEY "sortie-reason"

SortiePilot *
sortie_session_get_pilot (SortieSession *session)
{
  return sortie_campaign_find_pilot (sortie_session_get_campaign (session),
                                     sortie_session_get_selection (session));
}

gboolean
sortie_session_asks (SortieSession *session, SortieQuestionKind kind)
{
  const SortieQuestion *question = sortie_session_get_question (session);

  return question != NULL && question->kind == (int)kind;
}

gboolean
sortie_session_is_between (SortieSession *session, SortiePhase phase)
{
  return sortie_session_get_event (session) != NULL
         && sortie_session_get_campaign (session)->phase == phase;
}

/* The legal actions and then the refused ones; NULL after the last. */
static const SortieAction *
get_action (SortieSession *session, int index)
{
  const SortieQuestion *question = sortie_session_get_question (session);

  if (question == NULL || index >= question->n_actions + question->n_refused)
    return NULL;

  return index < question->n_actions
             ? sortie_question_get_action (question, index)
             : sortie_question_get_refused (question, index - question->n_actions);
}

const SortieAction *
sortie_find_action (SortieSession *session,
                    SortieVerb verb,
                    gconstpointer subject,
                    gconstpointer object)
{
  const SortieAction *action;

  for (int i = 0; (action = get_action (session, i)) != NULL; i++)
    if (action->verb == (int)verb && (subject == NULL || action->subject.term == subject)
        && (object == NULL || action->object.term == object))
      break;

  return action;
}

gboolean
sortie_choose_action (SortieSession *session,
                      SortieVerb verb,
                      gconstpointer subject,
                      gconstpointer object)
{
  const SortieAction *action = sortie_find_action (session, verb, subject, object);

  if (action != NULL)
    sortie_session_choose (session, action);

  return action != NULL;
}

static void
on_choice_clicked (GObject *button, SortieSession *session)
{
  /* The answer refreshes the button, which frees its own copy. */
  g_autofree char *id = g_strdup (g_object_get_data (button, ACTION_KEY));

  sortie_session_choose_id (session, id);
}

/* One click can refuse a whole shelf, and setting that many tooltips is slow. */
static gboolean
tell_reason (GObject *button, int x, int y, gboolean by_key, GtkTooltip *tooltip)
{
  const char *reason = g_object_get_data (button, REASON_KEY);

  gtk_tooltip_set_text (tooltip, reason);

  return reason != NULL;
}

void
sortie_button_set_choice (gpointer button, SortieSession *session, const SortieAction *action)
{
  const SortieQuestion *question = sortie_session_get_question (session);
  SortieActionId id = sortie_question_get_action_id (question, action);
  g_autofree char *reason =
      action->refusal == SORTIE_ALLOWED
          ? NULL
          : sortie_report_refusal (sortie_session_get_game (session), question, action);

  if (g_object_get_data (button, ACTION_KEY) == NULL)
    {
      g_signal_connect_object (button, "clicked", G_CALLBACK (on_choice_clicked), session, 0);
      g_signal_connect (button, "query-tooltip", G_CALLBACK (tell_reason), NULL);
      gtk_widget_set_has_tooltip (button, TRUE);
    }

  g_object_set_data_full (button, ACTION_KEY, g_strdup (id.text), g_free);
  g_object_set_data_full (button, REASON_KEY, g_strdup (reason), g_free);
  sortie_widget_set_class (button, "refused", reason != NULL);

  if (SORTIE_IS_TILE (button))
    sortie_tile_set_refusal (button, reason);
  else if (reason != NULL)
    gtk_accessible_update_property (button, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, reason, -1);
  else
    gtk_accessible_reset_property (button, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

GtkWidget *
sortie_rack_put_tile (SortieRack *rack, const char *key, const SortieTileFace *face)
{
  GtkWidget *tile = sortie_rack_keep (rack, key);

  if (tile == NULL)
    tile = sortie_rack_add (rack, key, sortie_tile_new ());

  sortie_tile_set_face (SORTIE_TILE (tile), face);

  return tile;
}

GtkWidget *
sortie_rack_put_choice (SortieRack *rack,
                        SortieSession *session,
                        const SortieAction *action,
                        SortieTileFace face)
{
  const SortieQuestion *question = sortie_session_get_question (session);
  SortieActionId id = sortie_question_get_action_id (question, action);
  g_autofree char *label = NULL;

  /* A card keeps its tile when its action turns into the opposite one. */
  const char *key = face.card != NULL ? ((const SortieTerm *)face.card)->id : id.text;

  if (face.card == NULL && face.title == NULL)
    {
      label = sortie_report_action_briefly (sortie_session_get_game (session), question, action);
      face.title = label;
    }

  GtkWidget *tile = sortie_rack_put_tile (rack, key, &face);

  sortie_button_set_choice (tile, session, action);

  return tile;
}

static void
on_card_clicked (GtkWidget *tile)
{
  sortie_card_dialog_show (tile, sortie_tile_get_card (tile));
}

void
sortie_rack_put_card (SortieRack *rack, SortieTileFace face)
{
  const SortieTerm *term = face.card;
  g_autofree char *key = g_strjoin (":", term->kind->id, term->id, NULL);
  GtkWidget *tile = sortie_rack_keep (rack, key);

  if (tile == NULL)
    {
      tile = sortie_rack_add (rack, key, sortie_tile_new ());
      g_signal_connect (tile, "clicked", G_CALLBACK (on_card_clicked), NULL);
    }

  sortie_tile_set_face (SORTIE_TILE (tile), &face);
}

SortieRack *
sortie_rack_put_owner (SortieRack *rack, SortieTileFace face)
{
  const SortieTerm *term = face.card;
  g_autofree char *key = g_strjoin (":", term->kind->id, term->id, NULL);
  SortieRack *card = sortie_rack_put_rack (rack, key, SORTIE_RACK_ONE_COLUMN, 6, "game-card");

  gtk_accessible_update_property (
      GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_PROPERTY_LABEL,
      face.title != NULL ? face.title : sortie_report_name (sortie_ref_card (term)), -1);
  face.style = "owner";
  sortie_rack_put_card (card, face);

  return card;
}

GtkWidget *
sortie_rack_put_job (SortieRack *rack,
                     SortieSession *session,
                     const SortieAction *action,
                     const char *note)
{
  return sortie_rack_put_choice (rack, session, action,
                                 (SortieTileFace){ .subtitle = note, .style = "job" });
}
