/* What the benchmark compares Sortie with. Usage: empty-window WIDTH HEIGHT */
#include <adwaita.h>

static void
activate (GtkApplication *application, char **arguments)
{
  GtkWidget *window = adw_application_window_new (application);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (window), box);
  gtk_window_set_default_size (GTK_WINDOW (window), (int)g_ascii_strtoll (arguments[1], NULL, 10),
                               (int)g_ascii_strtoll (arguments[2], NULL, 10));
  gtk_window_present (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  g_return_val_if_fail (argc == 3, EXIT_FAILURE);

  g_autoptr (AdwApplication) application =
      adw_application_new ("org.sortie.Empty", G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect (application, "activate", G_CALLBACK (activate), argv);

  return g_application_run (G_APPLICATION (application), 1, argv);
}
