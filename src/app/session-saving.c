/* The session's file. */
#include "app/save-chooser.h"
#include "app/saves.h"
#include "app/session-private.h"
#include "core/personas.h"

static const char *
get_name (gpointer session)
{
  return sortie_match_get_title (SORTIE_SESSION (session)->match);
}

static void
set_name (gpointer session, const char *name)
{
  sortie_match_set_name (SORTIE_SESSION (session)->match, sortie_tidy_name (name));
}

static char *
make_path (gpointer session)
{
  return sortie_saves_make_path (SORTIE_SESSION (session)->shown->scenario->term.id);
}

static const SortieMatch *
get_match (gpointer session)
{
  return SORTIE_SESSION (session)->match;
}

static const SortieSavable campaign = {
  .suffix = SORTIE_SAVE_SUFFIX,
  .get_name = get_name,
  .set_name = set_name,
  .make_path = make_path,
  .get_match = get_match,
};

SortieSession *
sortie_session_new_for_file (SortieMatch *match, const char *path, SortieStamp stamp)
{
  SortieSession *self = sortie_session_new_idle (match);

  self->autosave = sortie_autosave_new (&campaign, self, path, stamp);
  sortie_session_take_seats (self);

  return self;
}

SortieSession *
sortie_session_new (SortieMatch *match, const char *path)
{
  return sortie_session_new_for_file (match, path, sortie_stamp_of_file (path));
}

SortieAutosave *
sortie_session_get_autosave (SortieSession *session)
{
  return session->autosave;
}

const char *
sortie_session_get_save_error (SortieSession *session)
{
  return sortie_autosave_get_error (session->autosave);
}

gboolean
sortie_session_flush (SortieSession *session)
{
  return sortie_autosave_flush (session->autosave);
}
