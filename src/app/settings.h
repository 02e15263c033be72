/* The player's preferences, and the words for them. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef struct
{
  const char *id;
  const char *label; /* untranslated */
} SortieOption;

/* A setting that takes one of a few values. */
typedef struct
{
  const char *key;
  const char *title;           /* untranslated */
  const SortieOption *options; /* ended by one without an id */
  guint64 questions; /* for a standing order: the kinds at which it is offered, as flags */
  guint only;        /* the mark of the one game that has it, if not both do */
} SortieChoice;

extern const SortieChoice sortie_pace_choice;

/* Of the Leader games and of Mustangs, each ended by one without a key. */
extern const SortieChoice sortie_standing_orders[];
extern const SortieChoice sortie_fight_orders[];

/* The one object of the process; not a new reference. */
GSettings *sortie_settings_get (void);

gboolean sortie_setting_is (const char *key, const char *value);

G_END_DECLS
