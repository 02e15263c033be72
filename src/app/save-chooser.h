/* File choosers for saves and other files. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Of the files that leave the program. data/sortie.mime.xml.in gives each its type. */
#define SORTIE_SAVE_SUFFIX "sortie-save"
#define SORTIE_PACK_SUFFIX "sortie-pack"
#define SORTIE_SQUADRON_SUFFIX "sortie-squadron"

/* Not called if the player cancels, or if @widget has gone meanwhile. */
typedef void (*SortieChosenFunc) (GtkWidget *widget, const char *path);

typedef struct
{
  const char *name;        /* untranslated */
  const char *suffixes[6]; /* without their dots, then NULL */
} SortieFileKind;

/* Any @text as the start of a file's name. */
char *sortie_make_file_stem (const char *text);

void sortie_choose_file_to_open (GtkWidget *widget,
                                 const char *title,
                                 const SortieFileKind *kind,
                                 SortieChosenFunc chosen);

/* @name is any text. The file that is proposed has it, with the first suffix of @kind once. */
void sortie_choose_file_to_write (GtkWidget *widget,
                                  const char *title,
                                  const SortieFileKind *kind,
                                  const char *name,
                                  SortieChosenFunc chosen);

void sortie_choose_save_to_open (GtkWidget *widget, SortieChosenFunc chosen);
void sortie_choose_save_to_write (GtkWidget *widget, const char *name, SortieChosenFunc chosen);
void sortie_choose_save_to_export (GtkWidget *widget, const char *name, SortieChosenFunc chosen);

G_END_DECLS
