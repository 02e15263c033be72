/* Counts what is alive. GLib's own count of instances is only in its debug builds. */
#pragma once

#include <glib-object.h>

/* Call it before any class of object exists. */
void census_begin (void);

/* Prints `objects ROUND TYPE COUNT` for each type, and then `heap ROUND BYTES`, with tabs. */
void census_print (int round);
