#include "app/library/saved-game.h"

#include <glib/gi18n.h>

#include "app/saves.h"
#include "app/widgets.h"
#include "files/backups.h"
#include "mustangs/mustangs.h"
#include "mustangs/refs.h"
#include "report/report.h"

struct _SortieSavedGame
{
  GObject parent_instance;

  GFileInfo *info;
  char *path;
  SortieSaveSummary *summary; /* this or the error is set once the file has been read */
  GError *error;
  gboolean has_backup; /* looked for only after an error */
};

G_DEFINE_FINAL_TYPE (SortieSavedGame, sortie_saved_game, G_TYPE_OBJECT)

/* A renamed game keeps its time of modification, but not that of the last change of status. */
gboolean
sortie_saved_game_is_file (SortieSavedGame *saved, GFileInfo *info)
{
  return g_str_equal (g_file_info_get_name (saved->info), g_file_info_get_name (info))
         && g_file_info_get_attribute_uint64 (saved->info, G_FILE_ATTRIBUTE_TIME_CHANGED)
                == g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_TIME_CHANGED)
         && g_file_info_get_attribute_uint32 (saved->info, G_FILE_ATTRIBUTE_TIME_CHANGED_USEC)
                == g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_TIME_CHANGED_USEC);
}

const char *
sortie_saved_game_get_path (SortieSavedGame *saved)
{
  return saved->path;
}

/* The commonest damage, a file that is cut short, lies far beyond the summary. */
static gboolean
ends_as_written (const char *path)
{
  static const char end[] = "</save>\n";
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  gsize size = file != NULL ? g_mapped_file_get_length (file) : 0;

  return size >= strlen (end)
         && memcmp (g_mapped_file_get_contents (file) + size - strlen (end), end, strlen (end))
                == 0;
}

const SortieSaveSummary *
sortie_saved_game_get_summary (SortieSavedGame *saved)
{
  if (saved->summary != NULL || saved->error != NULL)
    return saved->summary;

  g_autoptr (SortieMatch) whole =
      ends_as_written (saved->path) ? NULL : sortie_save_read (saved->path, NULL, &saved->error);

  if (saved->error == NULL)
    saved->summary = sortie_save_read_summary (saved->path, &saved->error);

  g_autoptr (SortieBackup) backup =
      saved->error != NULL ? sortie_backups_find (saved->path, saved->error) : NULL;

  saved->has_backup = backup != NULL;

  return saved->summary;
}

gboolean
sortie_saved_game_can_recover (SortieSavedGame *saved)
{
  return sortie_saved_game_get_summary (saved) == NULL && saved->has_backup;
}

static const char *
get_title (const SortieSaveSummary *summary)
{
  SortieCard card = { { summary->rules->scenarios, strchr (summary->scenario_id, '/') + 1,
                        summary->title },
                      .built_in = summary->built_in };

  return sortie_report_card_text (&card, "name", summary->title);
}

const char *
sortie_saved_game_get_name (SortieSavedGame *saved)
{
  const SortieSaveSummary *summary = sortie_saved_game_get_summary (saved);

  if (summary == NULL)
    return g_file_info_get_display_name (saved->info);

  return summary->name != NULL ? summary->name : get_title (summary);
}

static char *
describe_moment (const SortieSaveSummary *summary)
{
  const SortieScore *score = &summary->score;

  if (summary->result.term != NULL)
    return g_strdup (_ ("Finished"));
  if (summary->rules == &sortie_mustangs && score->day == 0)
    return g_strdup (_ ("Setting up"));
  if (sortie_ref_equal (summary->length, MUSTANGS_WORD (lengths, MUSTANGS_LENGTH_SINGLE)))
    return g_strdup_printf (_ ("Turn %1$d of %2$d"), score->day, score->n_days);

  return sortie_describe_day (score->day, score->n_days);
}

char *
sortie_saved_game_describe (SortieSavedGame *saved)
{
  const SortieSaveSummary *summary = sortie_saved_game_get_summary (saved);

  if (summary == NULL)
    return g_strdup (saved->error->message);

  g_autoptr (GDateTime) utc = g_file_info_get_modification_date_time (saved->info);
  g_autoptr (GDateTime) local = g_date_time_to_local (utc);
  /* Translators: when a campaign was last played, in the format of g_date_time_format(). */
  g_autofree char *when = g_date_time_format (local, _ ("Last played %b %-d, %Y, %H:%M"));
  g_autofree char *moment = describe_moment (summary);
  g_autofree char *rules =
      g_strjoin (" · ", summary->rules->title, summary->contest ? _ ("Two Players") : NULL, NULL);
  g_autofree char *game =
      g_strjoin (" · ", rules, summary->name != NULL ? get_title (summary) : NULL, NULL);

  return g_strjoin (" · ", game, sortie_report_name (summary->length), moment, when, NULL);
}

char *
sortie_saved_game_describe_score (SortieSavedGame *saved)
{
  const SortieSaveSummary *summary = sortie_saved_game_get_summary (saved);

  if (summary == NULL)
    return g_strdup ("");

  int vp = summary->score.vp;

  if (summary->rules != &sortie_mustangs && !summary->contest)
    /* Translators: VP are victory points. */
    return g_strdup_printf (_ ("%d VP"), vp);

  /* Nothing is said of no lead, since an umpire may be hiding one. */
  if (vp == 0)
    return g_strdup ("");

  if (summary->contest)
    /* Translators: the side that leads, and by how many victory points. */
    return g_strdup_printf (vp > 0 ? _ ("Japan +%d") : _ ("Allies +%d"), ABS (vp));

  /* Translators: the side that leads, and by how many victory points. */
  return g_strdup_printf (vp > 0 ? _ ("Allies +%d") : _ ("Axis +%d"), ABS (vp));
}

double
sortie_saved_game_get_progress (SortieSavedGame *saved)
{
  const SortieSaveSummary *summary = sortie_saved_game_get_summary (saved);

  if (summary == NULL)
    return 0;
  if (summary->result.term != NULL)
    return 1;

  return MAX (summary->score.day - 1.0, 0)
         / MAX (summary->score.n_days, MAX (summary->score.day, 1));
}

gboolean
sortie_saved_game_matches (SortieSavedGame *saved, const char *text)
{
  const SortieSaveSummary *summary = sortie_saved_game_get_summary (saved);
  const char *name = sortie_saved_game_get_name (saved);
  g_autofree char *words = summary == NULL
                               ? g_strdup (name)
                               : g_strjoin (" ", name, get_title (summary), summary->rules->title,
                                            sortie_report_name (summary->result), NULL);
  g_auto (GStrv) wanted = g_str_tokenize_and_fold (text, NULL, NULL);

  /* Words alone would miss punctuation, and scripts that have no spaces. */
  return strstr (name, text) != NULL
         || (wanted[0] != NULL && g_str_match_string (text, words, TRUE));
}

static void
sortie_saved_game_finalize (GObject *object)
{
  SortieSavedGame *self = SORTIE_SAVED_GAME (object);

  g_object_unref (self->info);
  g_free (self->path);
  g_clear_pointer (&self->summary, sortie_save_summary_free);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (sortie_saved_game_parent_class)->finalize (object);
}

static void
sortie_saved_game_class_init (SortieSavedGameClass *saved_class)
{
  G_OBJECT_CLASS (saved_class)->finalize = sortie_saved_game_finalize;
}

static void
sortie_saved_game_init (SortieSavedGame *self)
{
}

SortieSavedGame *
sortie_saved_game_new (GFileInfo *info)
{
  SortieSavedGame *self = g_object_new (SORTIE_TYPE_SAVED_GAME, NULL);

  self->info = g_object_ref (info);
  self->path = sortie_saves_get_path (g_file_info_get_name (info));

  return self;
}
