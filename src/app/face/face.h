#pragma once

#include "app/chip.h"
#include "app/face/typeset.h"
#include "report/help.h"

G_BEGIN_DECLS

/* In the order in which they come. */
typedef enum
{
  SORTIE_LINE_PICTURE,
  SORTIE_LINE_HEAD, /* beside the picture */
  SORTIE_LINE_BODY,
  SORTIE_LINE_CHIPS,    /* it folds */
  SORTIE_LINE_FOOTNOTE, /* below a rule */
  SORTIE_LINE_PROMPT,   /* at the bottom */
} SortieLineKind;

/* A text, an icon or a widget. A part with none of them is left out. */
typedef struct
{
  const char *text;
  SortieLettering lettering;
  const char *lead;    /* in bold, before the text */
  const char *icon;    /* its tooltip is its name */
  GtkWidget *widget;   /* the face adopts it, and hides it while it is not put */
  const char *color;   /* a name from the style sheet */
  const char *tooltip; /* without one, the term's rule */
  SortieRef term;
  gboolean stretches; /* over its line's spare width; the other parts keep theirs if they can */
  gboolean is_column; /* all such parts are equally wide */
} SortieFacePart;

#define SORTIE_TYPE_FACE (sortie_face_get_type ())

/**
 * SortieFace:
 *
 * What is printed on a card: a picture, and lines of text, chips and meters. It draws the text
 * itself, since a page has hundreds of pieces and GTK would style, measure and map a widget for
 * each. The first text is the card's title, and has the face's own color; the rest has the card's.
 *
 * A refresh puts everything between sortie_face_begin() and sortie_face_finish().
 */
G_DECLARE_FINAL_TYPE (SortieFace, sortie_face, SORTIE, FACE, GtkWidget)

/* Makes @button a game card of that @css_class, with a face as its child. */
SortieFace *sortie_face_new_for (GtkButton *button, const char *css_class);

/* @rules explain the terms, and may be NULL if there are none. @gap is in pixels, between lines. */
void sortie_face_begin (SortieFace *face, const SortieRules *rules, int gap);

/* It comes first. The @tooltip may be NULL, and so may the @portrait; see portrait.h. */
void sortie_face_put_picture (SortieFace *face,
                              const char *icon,
                              const char *portrait,
                              const char *tooltip);

void sortie_face_begin_line (SortieFace *face, SortieLineKind kind);
void sortie_face_put (SortieFace *face, SortieFacePart part);
void sortie_face_put_chip (SortieFace *face, SortieChipFace chip);

/* A line with one text. */
void sortie_face_put_line (SortieFace *face,
                           SortieLineKind kind,
                           SortieLettering lettering,
                           const char *text);

/* Says what a click on the card would do. */
void sortie_face_put_prompt (SortieFace *face, const char *text);

/* A screen reader gives the card's @name, and then all that the face says after its title. */
void sortie_face_finish (SortieFace *face, const char *name);

/* A screen reader ends with the @remark, until it is NULL again. */
void sortie_face_set_remark (SortieFace *face, const char *remark);

typedef void (*SortieNoteFunc) (const SortieRuleNote *note, gpointer user_data);

/* With the rule of each of its terms. */
void sortie_face_foreach_note (SortieFace *face, SortieNoteFunc func, gpointer user_data);

G_END_DECLS
