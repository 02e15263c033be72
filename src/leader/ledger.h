/* The bookkeeping that every rule shares. Each function makes a change within its limits and tells
 * of it; a change of nothing is not told. A cause is a word or a card. */
#pragma once

#include "core/table.h"
#include "leader/campaign.h"
#include "leader/events.h"
#include "leader/questions.h"

G_BEGIN_DECLS

void sortie_ledger_add_stress (SortiePilot *pilot, int change, SortieRef cause, SortieTable *table);
void sortie_ledger_add_xp (SortiePilot *pilot, int change, SortieRef cause, SortieTable *table);
void
sortie_ledger_add_awareness (SortiePilot *pilot, int change, SortieRef cause, SortieTable *table);
void
sortie_ledger_add_victories (SortiePilot *pilot, int change, SortieRef victim, SortieTable *table);
void sortie_ledger_promote (SortiePilot *pilot, SortieRef cause, SortieTable *table);

/* The number on the card that he leaves is spent, and the rest is kept. */
void sortie_ledger_promote_by_xp (SortiePilot *pilot, SortieTable *table);

/* Adds or removes counters as they are, without merging them. */
void sortie_ledger_change_wear (
    SortiePilot *pilot, SortieWear wear, int change, SortieRef cause, SortieTable *table);

void sortie_ledger_lose_weapon (SortiePilot *pilot,
                                SortieRef weapon,
                                SortieRef cause,
                                SortieTable *table);

/* Tells if the pilot's condition is no longer @before. */
void
sortie_ledger_note_condition (const SortiePilot *pilot, SortieCondition before, SortieTable *table);

/* For any stock but crews. */
void sortie_ledger_add_stock (
    SortieCampaign *campaign, SortieStock stock, int change, SortieRef cause, SortieTable *table);

/* Tells of a change that was made bit by bit while a choice was put together. */
void sortie_ledger_note_stock (
    SortieStock stock, int change, int total, SortieRef cause, SortieTable *table);

/* A counter stops on its label, and never covers the last space, which may lose the campaign. */
void sortie_ledger_move_track (
    SortieCampaign *campaign, SortieTrack track, int change, SortieRef cause, SortieTable *table);

/* Makes the moves that the day's missions have earned. */
void sortie_ledger_settle_tracks (SortieCampaign *campaign, SortieTable *table);

/* A payment that cannot be met ends the campaign. */
void
sortie_ledger_force_so (SortieCampaign *campaign, int change, SortieRef cause, SortieTable *table);

void sortie_ledger_end_campaign (SortieCampaign *campaign, SortieGrade grade, SortieTable *table);
void sortie_ledger_lose_campaign (SortieCampaign *campaign, SortieRef cause, SortieTable *table);

/* Spending is voluntary only while it leaves no debt. */
static inline SortieReason
sortie_ledger_check_price (const SortieCampaign *campaign, int price)
{
  return price > campaign->so ? SORTIE_REASON_TOO_DEAR : SORTIE_REASON_NONE;
}

G_END_DECLS
