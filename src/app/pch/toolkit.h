/* Precompiled, because reading GTK's headers takes longer than compiling most files. A file still
 * includes what it uses: clang-tidy does not see this one. */
#include <adwaita.h>
