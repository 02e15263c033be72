/* Keeps random input from reaching anything but the program's own folders. */
#pragma once

#include <gtk/gtk.h>

/* From now on a file chooser or a print dialog takes no input, and is cancelled once it shows.
 * Links and the help find no program to open them. */
void pen_close (void);
