/* The changed game is written as a save and read again. That checks it as any save is checked, and
 * makes all that named a corrected card point to the new one. */
#include "files/joining.h"

#include <glib/gi18n.h>

#include "files/save-parts.h"
#include "files/save.h"
#include "leader/draws.h"

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, SORTIE_MATCH_ERROR, SORTIE_MATCH_ERROR_REFUSED, message);

  return FALSE;
}

static gboolean
is_any_card (const SortieCard *card, gconstpointer user_data)
{
  return TRUE;
}

static gboolean
has_card (const SortieContent *content, const SortieCard *card)
{
  return sortie_content_find (content, card->term.kind, card->term.id) != NULL;
}

/* The campaign keeps its own version of whatever it has. */
static void
borrow_if_missing (const SortieCard *card, gpointer content)
{
  if (has_card (content, card))
    return;

  sortie_content_borrow (content, card);
  sortie_layout_foreach_card (card->term.kind->layout, card, borrow_if_missing, content);
}

/* It is pinned beside the zone's first target. */
static gboolean
place_target (SortieContent *content,
              const SortieCard *old_sheet,
              const SortieTargetCard *target,
              int zone_index,
              GError **error)
{
  SortieSheet *sheet =
      (SortieSheet *)sortie_content_add (content, &sortie_sheets, old_sheet->term.id);

  *sheet = *(const SortieSheet *)old_sheet;
  g_return_val_if_fail (zone_index >= 0 && zone_index < sheet->n_zones, FALSE);

  SortieZone *zone = &sheet->zones[zone_index];

  if (zone->n_places == SORTIE_MAX_ZONE_TARGETS)
    return refuse (error, _ ("That zone has no room for another target."));

  zone->places[zone->n_places++] = (SortiePlace){
    .target = target,
    .latitude = zone->places[0].latitude,
    .longitude = zone->places[0].longitude,
  };

  return TRUE;
}

/* Only the side that was drawn is known, so the other is blank. */
static const SortieCard *
add_counter (SortieContent *content, const SortieCall *call, const SortieCard *face)
{
  g_autofree char *id = NULL;

  for (int n = 1; id == NULL || sortie_content_find (content, &sortie_counter_cards, id); n++)
    {
      g_free (id);
      id = g_strdup_printf ("entered-%d", n);
    }

  SortieCounterCard *counter =
      (SortieCounterCard *)sortie_content_add (content, &sortie_counter_cards, id);

  counter->card.term.name = face->term.name;
  counter->site = sortie_ref_get_card (sortie_ref_card (face), &sortie_site_cards);
  counter->bandit = sortie_ref_get_card (sortie_ref_card (face), &sortie_bandit_cards);
  counter->naval = ((const SortieCounterCard *)call->bag.cards[0])->naval;
  counter->copies = 1;

  return &counter->card;
}

static gboolean
can_draw (const SortieMatch *match, const SortieCard *face)
{
  const SortieCall *call = sortie_match_get_call (match);

  if (call == NULL || !call->is_draw)
    return FALSE;

  g_autoptr (GArray) choices = sortie_draw_list_choices (sortie_match_get_game (match), call);
  const SortieDrawChoice *choice = sortie_draw_find_choice (choices, face->term.id);

  return choice != NULL && choice->whereabouts == SORTIE_WHEREABOUTS_IN_BAG;
}

/* Puts @card into the position at the start of each chapter. Among the discards it cannot keep a
 * deck from running out when it did, so only the last chapter may have it @in_deck. */
static void
stock_chapters (SortieHistory *history, SortieGame *game, const SortieCard *card, gboolean in_deck)
{
  SortieBag *bag = sortie_draw_find_bag (sortie_campaign_of (game), card);
  SortieBag *discards = sortie_draw_find_discards (sortie_campaign_of (game), card);

  for (guint i = 0; i < history->chapters->len && bag != NULL; i++)
    {
      SortieChapter *old = history->chapters->pdata[i];
      SortieChapter *chapter = sortie_chapter_copy (old, old->journal->len, old->log->len);
      gboolean is_last = i + 1 == history->chapters->len;

      sortie_game_restore (game, old->position);
      sortie_bag_add (discards == NULL || (is_last && in_deck) ? bag : discards, card);
      g_bytes_unref (chapter->position);
      chapter->position = sortie_game_store (game);
      history->chapters->pdata[i] = chapter;
      sortie_chapter_unref (old);
    }
}

/* Reads the game anew, and plays its last chapter again. @added may be NULL. */
static SortieMatch *
replay (const SortieMatch *match,
        SortieContent *content,
        const SortieCard *added,
        gboolean in_deck,
        GError **error)
{
  const SortieGame *now = sortie_match_get_game (match);
  g_autoptr (SortieGame) game = sortie_game_new_blank (now->rules, content);
  g_autoptr (SortieHistory) history = sortie_history_copy (sortie_match_get_history (match));

  if (added != NULL)
    stock_chapters (history, game, added, in_deck);

  sortie_history_cut (history, history->chapters->len - 1,
                      sortie_history_get_last_chapter (history)->journal->len, 0);
  sortie_history_set_step (history, sortie_history_get_last_chapter (history)->position, 0, 0);
  sortie_game_copy (game, now);

  g_autoptr (GBytes) xml = sortie_save_serialize_history (game, history);

  return sortie_save_parse (xml, now->scenario->term.name, NULL, error);
}

static gboolean
is_same_event (const SortieEvent *a, const SortieEvent *b)
{
  return sortie_ref_equal (a->kind, b->kind) && a->amount == b->amount && a->total == b->total
         && (a->roll == NULL
             || (sortie_ref_equal (a->roll->outcome, b->roll->outcome)
                 && a->roll->hits == b->roll->hits));
}

static gboolean
has_same_past (const SortieMatch *match, const SortieMatch *other)
{
  const SortieChapter *ours = sortie_history_get_last_chapter (sortie_match_get_history (match));
  const SortieChapter *theirs = sortie_history_get_last_chapter (sortie_match_get_history (other));

  if (ours->journal->len != theirs->journal->len || ours->log->len != theirs->log->len)
    return FALSE;

  for (guint i = 0; i < ours->log->len; i++)
    if (!is_same_event (&g_array_index (ours->log, SortieEvent, i),
                        &g_array_index (theirs->log, SortieEvent, i)))
      return FALSE;

  return TRUE;
}

static gboolean
check_room (const SortieContent *content, const SortieCard *added, GError **error)
{
  SortieCardList cards = sortie_content_list (content, added->term.kind);
  const SortieCounterCard *counter =
      sortie_ref_get_card (sortie_ref_card (added), &sortie_counter_cards);
  int count = counter != NULL ? 0 : cards.n_cards;

  for (int i = 0; i < cards.n_cards && counter != NULL; i++)
    if (((const SortieCounterCard *)cards.cards[i])->naval == counter->naval)
      count += ((const SortieCounterCard *)cards.cards[i])->copies;

  return count <= SORTIE_BAG_CAPACITY
         || refuse (error, _ ("The deck or cup has no room for any more."));
}

SortieMatch *
sortie_join_card (const SortieMatch *match, const SortieCard *face, int zone, GError **error)
{
  const SortieGame *game = sortie_match_get_game (match);
  const SortieCall *call = sortie_match_get_call (match);

  g_return_val_if_fail (call != NULL && call->is_draw, NULL);
  g_return_val_if_fail (face->term.kind == sortie_draw_get_face_kind (call), NULL);

  g_autoptr (SortieContent) content = sortie_content_new_subset (game->content, is_any_card, NULL);
  const SortieCard *added = has_card (content, face) ? NULL : face;

  sortie_content_borrow (content, face);
  sortie_layout_foreach_card (face->term.kind->layout, face, borrow_if_missing, content);

  if (call->purpose.face != NULL)
    added = can_draw (match, face) ? NULL : add_counter (content, call, face);

  if (added != NULL && !check_room (content, added, error))
    return NULL;

  if (added != NULL && added->term.kind == &sortie_target_cards
      && !place_target (content, game->scenario, (const SortieTargetCard *)added, zone, error))
    return NULL;

  gboolean changes_past = FALSE;

  /* If the deck has been shuffled in this chapter, the card came into it from the discards. */
  for (gboolean in_deck = FALSE; in_deck <= TRUE; in_deck++)
    {
      g_autoptr (SortieMatch) joined = replay (match, content, added, in_deck, error);

      if (joined == NULL)
        return NULL;

      changes_past = !has_same_past (match, joined);

      if (!changes_past && can_draw (joined, face))
        return g_steal_pointer (&joined);
    }

  refuse (error, changes_past
                     ? _ ("These values would change what has already happened today. "
                          "Enter the card as a new one instead.")
                     : _ ("By the rules, this card is not among those that can be drawn now."));

  return NULL;
}
