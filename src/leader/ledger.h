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

/* Tells if the pilot's condition is no longer @before. */
void
sortie_ledger_note_condition (const SortiePilot *pilot, SortieCondition before, SortieTable *table);

/* For any stock but crews. */
void sortie_ledger_add_stock (
    SortieCampaign *campaign, SortieStock stock, int change, SortieRef cause, SortieTable *table);

/* Tells of a change that was made bit by bit while a choice was put together. */
void sortie_ledger_note_stock (
    SortieStock stock, int change, int total, SortieRef cause, SortieTable *table);

/* A counter stops on its label, and never covers the last space. */
void sortie_ledger_move_track (
    SortieCampaign *campaign, SortieTrack track, int change, SortieRef cause, SortieTable *table);

/* Spending is voluntary only while it leaves no debt. */
static inline SortieReason
sortie_ledger_check_price (const SortieCampaign *campaign, int price)
{
  return price > campaign->so ? SORTIE_REASON_TOO_DEAR : SORTIE_REASON_NONE;
}

G_END_DECLS
