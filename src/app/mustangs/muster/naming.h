#pragma once

#include "app/mustangs/muster/plan.h"

G_BEGIN_DECLS

/* A dialog that names the pilots of @side in @plan, which lasts as long as @parent. */
void sortie_naming_dialog_show (GtkWidget *parent, SortiePlan *plan, MustangsSide side);

G_END_DECLS
