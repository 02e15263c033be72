#include "app/squadron/persona-box.h"

#include <glib/gi18n.h>

#include "app/portrait.h"
#include "app/save-chooser.h"
#include "app/squadron/form-window.h"
#include "app/widgets.h"

struct _SortiePersonaBox
{
  GtkBox parent_instance;

  GtkWidget *choose;
  GtkImage *picture;
  GtkWidget *clear;
  GtkEditable *name;
  GtkEditable *call_sign;

  const char *portrait;
  const char *icon_name;
};

G_DEFINE_FINAL_TYPE (SortiePersonaBox, sortie_persona_box, GTK_TYPE_BOX)

static void
set_portrait (SortiePersonaBox *self, const char *portrait)
{
  self->portrait = portrait;
  sortie_portrait_show (self->picture, portrait, self->icon_name);
  gtk_widget_set_visible (self->clear, portrait != NULL);
}

static void
picture_chosen (GtkWidget *widget, const char *path)
{
  g_autoptr (GError) error = NULL;
  const char *portrait = sortie_portrait_load (path, &error);

  if (portrait != NULL)
    set_portrait (SORTIE_PERSONA_BOX (widget), portrait);
  else
    sortie_show_message (widget, _ ("Could Not Open the Picture"), error->message);
}

static void
choose_clicked (GtkWidget *widget)
{
  static const SortieFileKind pictures = { N_ ("Pictures"),
                                           { "png", "jpg", "jpeg", "gif", "svg" } };

  sortie_choose_file_to_open (widget, _ ("Choose a Portrait"), &pictures, picture_chosen);
}

static void
clear_clicked (SortiePersonaBox *self)
{
  gtk_widget_grab_focus (self->choose);
  set_portrait (self, NULL);
}

static gboolean
sortie_persona_box_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SORTIE_PERSONA_BOX (widget)->name));
}

static void
sortie_persona_box_class_init (SortiePersonaBoxClass *box_class)
{
  GTK_WIDGET_CLASS (box_class)->grab_focus = sortie_persona_box_grab_focus;
}

static GtkEditable *
add_entry (GtkBox *entries, const char *placeholder)
{
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "placeholder-text", placeholder, "max-length",
                    SORTIE_MAX_NAME_LENGTH, "width-chars", 8, "max-width-chars", 12, "hexpand",
                    TRUE, "valign", GTK_ALIGN_CENTER, "activates-default", TRUE, NULL);

  gtk_box_append (entries, entry);

  return GTK_EDITABLE (entry);
}

static void
sortie_persona_box_init (SortiePersonaBox *self)
{
  GtkWidget *frame = gtk_overlay_new ();

  self->picture = GTK_IMAGE (sortie_icon_new (NULL));
  self->choose = g_object_new (GTK_TYPE_BUTTON, "child", self->picture, NULL);
  self->clear = g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "halign",
                              GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "persona");
  gtk_widget_add_css_class (GTK_WIDGET (self->picture), "portrait");
  gtk_widget_add_css_class (self->clear, "osd");
  gtk_overlay_set_child (GTK_OVERLAY (frame), self->choose);
  gtk_overlay_add_overlay (GTK_OVERLAY (frame), self->clear);
  gtk_box_append (GTK_BOX (self), frame);
  g_signal_connect_swapped (self->choose, "clicked", G_CALLBACK (choose_clicked), self);
  g_signal_connect_swapped (self->clear, "clicked", G_CALLBACK (clear_clicked), self);

  /* Tab goes by the height of each child's middle, so the children are all equally tall. */
  GtkBox *entries = g_object_new (GTK_TYPE_BOX, "spacing", 8, "homogeneous", TRUE, NULL);

  gtk_box_append (GTK_BOX (self), GTK_WIDGET (entries));
  self->name = add_entry (entries, NULL);
  self->call_sign = add_entry (entries, _ ("Call sign"));
}

GtkWidget *
sortie_persona_box_new (SortiePersona persona)
{
  SortiePersonaBox *self = g_object_new (SORTIE_TYPE_PERSONA_BOX, "spacing", 8, NULL);

  gtk_editable_set_text (self->name, persona.name != NULL ? persona.name : "");
  gtk_editable_set_text (self->call_sign, persona.call_sign != NULL ? persona.call_sign : "");
  self->portrait = persona.portrait;

  return GTK_WIDGET (self);
}

void
sortie_persona_box_set_defaults (SortiePersonaBox *box, const char *name, const char *icon_name)
{
  /* Translators: in these four, %s is a pilot. */
  g_autofree char *naming = g_strdup_printf (_ ("Name: %s"), name);
  g_autofree char *calling = g_strdup_printf (_ ("Call sign: %s"), name);
  g_autofree char *choosing = g_strdup_printf (_ ("Choose a portrait: %s"), name);
  g_autofree char *clearing = g_strdup_printf (_ ("Remove the portrait: %s"), name);

  gtk_entry_set_placeholder_text (GTK_ENTRY (box->name), name);
  sortie_widget_set_name (GTK_WIDGET (box->name), naming);
  sortie_widget_set_name (GTK_WIDGET (box->call_sign), calling);
  sortie_widget_set_name (box->choose, choosing);
  sortie_widget_set_name (box->clear, clearing);
  box->icon_name = g_intern_string (icon_name);
  set_portrait (box, box->portrait);
}

SortiePersona
sortie_persona_box_get_persona (SortiePersonaBox *box)
{
  return sortie_persona_make (gtk_editable_get_text (box->name),
                              gtk_editable_get_text (box->call_sign), box->portrait);
}
