/* Testing a game's check of its content, on the cards of its drill. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  const char *card;
  const char *fields;
  const char *blamed;  /* if not @card */
  const char *message; /* a part of it */
} Mistake;

/* One line for each fault: the card's id, a colon and the message. */
char *list_faults (void);

/* Reprints the card, looks for the fault, and puts the card right again. */
void assert_caught (const Mistake *mistake);

G_END_DECLS
