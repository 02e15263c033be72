/* The one file that may call what is newer than GDK_VERSION_MAX_ALLOWED. */
#include "app/announce.h"

gboolean
sortie_can_announce (void)
{
  return GTK_CHECK_VERSION (4, 14, 0);
}

void
sortie_announce (GtkWidget *widget, const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  GtkRoot *root = gtk_widget_get_root (widget);

  if (root == NULL || *text == '\0')
    return;

  /* The ceiling is enforced by deprecation warnings. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_accessible_announce (GTK_ACCESSIBLE (root), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  G_GNUC_END_IGNORE_DEPRECATIONS
#endif
}
