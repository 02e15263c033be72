#include "app/log-row.h"

#include "app/rule-popover.h"
#include "app/update.h"
#include "app/widgets.h"
#include "report/report.h"

struct _SortieLogRow
{
  GtkBox parent_instance;

  GtkLabel *die;
  GtkLabel *sentence;
  GtkLabel *arithmetic;
};

G_DEFINE_FINAL_TYPE (SortieLogRow, sortie_log_row, GTK_TYPE_BOX)

static GRegex *space_before_figure;

void
sortie_log_row_set_event (SortieLogRow *row,
                          const SortieRules *rules,
                          const SortieEvent *event,
                          int viewer)
{
  static const char *const tones[] = {
    [SORTIE_TONE_PLAIN] = "plain",
    [SORTIE_TONE_GOOD] = "good",
    [SORTIE_TONE_WORRYING] = "worrying",
    [SORTIE_TONE_BAD] = "bad",
  };
  static const char *const headings[] = { "line", "day", "mission", "turn", "impulse" };
  const SortieRoll *roll = event->roll;
  int level = sortie_report_heading_level (event);
  const char *classes[] = { roll != NULL ? "roll" : headings[level],
                            tones[sortie_report_tone_for (event, viewer)], NULL };

  sortie_widget_update_classes (row, classes);
  gtk_widget_set_visible (GTK_WIDGET (row->die), roll != NULL);
  gtk_widget_set_visible (GTK_WIDGET (row->arithmetic), roll != NULL);
  sortie_label_take_text (row->sentence, sortie_report_event (event));
  sortie_widget_set_rule (row, sortie_report_note_event (rules, event));

  if (roll == NULL)
    return;

  sortie_label_take_text (row->die, g_strdup_printf ("%d", sortie_roll_get_kept_die (roll)));

  g_autofree char *arithmetic = sortie_report_arithmetic (roll);

  /* A number alone on the next line would be taken for another die. */
  sortie_label_take_text (row->arithmetic, g_regex_replace_literal (space_before_figure, arithmetic,
                                                                    -1, 0, "\u00A0", 0, NULL));
}

static void
sortie_log_row_class_init (SortieLogRowClass *row_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (row_class);

  space_before_figure = g_regex_new (" (?=[0-9·])", 0, 0, NULL);
  gtk_widget_class_set_css_name (widget_class, "logrow");
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("log-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieLogRow, die);
  gtk_widget_class_bind_template_child (widget_class, SortieLogRow, sentence);
  gtk_widget_class_bind_template_child (widget_class, SortieLogRow, arithmetic);
}

static void
sortie_log_row_init (SortieLogRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sortie_log_row_new (void)
{
  return g_object_new (SORTIE_TYPE_LOG_ROW, NULL);
}
