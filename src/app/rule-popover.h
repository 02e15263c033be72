/* A rule in brief, beside the thing that it explains, with a way on to the help. */
#pragma once

#include <gtk/gtk.h>

#include "app/rack.h"
#include "report/help.h"

G_BEGIN_DECLS

/* Gives @widget the rule that sortie_rule_popover_show() finds. It may be given another later. */
void sortie_widget_set_rule (gpointer widget, SortieRuleNote note);

/* The same for a key term, whose meaning is also the tooltip unless there is one. A click shows the
 * rule, except within a button, which keeps its clicks. */
void sortie_widget_set_term (gpointer widget, const SortieRules *rules, SortieRef word);

/* As sortie_rack_put_chip(), for a chip that is such a term. */
void sortie_rack_put_term (SortieRack *rack,
                           const char *icon,
                           const char *text,
                           const char *style,
                           const SortieRules *rules,
                           SortieRef word);

/* Shows the rules of @widget and of all within it. Returns FALSE if there are none. */
gboolean sortie_rule_popover_show (GtkWidget *widget);

/* A button for each rule that it takes to read @card. */
GtkWidget *sortie_card_rules_new (const SortieRules *rules, const SortieCard *card);

G_END_DECLS
