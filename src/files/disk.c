#include "files/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "files/xml.h"

/* More than any file that can be read, and little enough to stamp a huge one at once. */
#define MAX_STAMPED_BYTES ((gsize)64 * 1000 * 1000)

#define LOCK_PAUSE_MICROSECONDS 2000
#define LOCK_TRIES 5000

static SortieStamp
finish_stamp (GChecksum *checksum)
{
  SortieStamp stamp;
  gsize size = sizeof stamp.digest;

  g_checksum_get_digest (checksum, stamp.digest, &size);

  return stamp;
}

static SortieStamp
stamp_bytes (GBytes *bytes)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

  g_checksum_update (checksum, g_bytes_get_data (bytes, NULL), (gssize)g_bytes_get_size (bytes));

  return finish_stamp (checksum);
}

gboolean
sortie_stamp_equal (SortieStamp one, SortieStamp other)
{
  return memcmp (&one, &other, sizeof one) == 0;
}

/* This and the like return 0, or the errno of their failure. */
static int
read_stamp (const char *path, SortieStamp *stamp)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return errno;
  if (!S_ISREG (status.st_mode))
    return S_ISDIR (status.st_mode) ? EISDIR : EINVAL;

  int file = g_open (path, O_RDONLY | O_CLOEXEC, 0);

  if (file < 0)
    return errno;

  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  guchar block[32768];
  gssize size = 0;

  for (gsize total = 0; total < MAX_STAMPED_BYTES && (size = read (file, block, sizeof block)) > 0;
       total += size)
    g_checksum_update (checksum, block, size);

  int failure = size < 0 ? errno : 0;

  close (file);
  *stamp = finish_stamp (checksum);

  return failure;
}

SortieStamp
sortie_stamp_of_file (const char *path)
{
  SortieStamp stamp;

  return read_stamp (path, &stamp) == 0 ? stamp : SORTIE_NO_FILE;
}

/* The lock is on the folder, so it leaves no file, and it ends with its process. The wait has an
 * end, since the holder may have been suspended. */
static int
lock (int folder)
{
  for (int i = 0; i < LOCK_TRIES; i++)
    {
      if (flock (folder, LOCK_EX | LOCK_NB) == 0)
        return 0;
      if (errno != EWOULDBLOCK)
        return errno;

      g_usleep (LOCK_PAUSE_MICROSECONDS);
    }

  return EBUSY;
}

static int
fill (int file, GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  for (gsize done = 0; done < size;)
    {
      gssize n_written = write (file, data + done, size - done);

      if (n_written < 0)
        return errno;

      done += n_written;
    }

  return fsync (file) == 0 ? 0 : errno;
}

/* Under the lock one temporary name serves the whole folder, so each write clears away what a
 * killed one left. g_file_set_contents() would leave a new file at each kill. */
static int
swap_in (int folder, const char *path, GBytes *bytes)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *part = g_strdup_printf (".sortie-%u@%s.part", getuid (), g_get_host_name ());

  unlinkat (folder, part, 0);

  int file = openat (folder, part, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);

  if (file < 0)
    return errno;

  int failure = fill (file, bytes);

  if (close (file) != 0 && failure == 0)
    failure = errno;
  if (failure == 0 && renameat (folder, part, folder, name) != 0)
    failure = errno;

  if (failure == 0)
    fsync (folder);
  else
    unlinkat (folder, part, 0);

  return failure;
}

/* EEXIST if the file holds something that the caller has not seen. */
static int
check (const char *path, SortieStamp known, SortieStamp wanted)
{
  SortieStamp found;
  int failure = read_stamp (path, &found);

  if (failure != 0)
    return failure == ENOENT ? 0 : failure;
  if (sortie_stamp_equal (known, SORTIE_NO_FILE))
    return EEXIST;

  return sortie_stamp_equal (found, known) || sortie_stamp_equal (found, wanted) ? 0 : EEXIST;
}

static int
replace (const char *path, SortieStamp *stamp, GBytes *bytes)
{
  SortieStamp wanted = stamp_bytes (bytes);
  g_autofree char *folder_path = g_path_get_dirname (path);
  int folder = g_open (folder_path, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (folder < 0)
    return errno;

  int failure = lock (folder);

  if (failure == 0 && stamp != NULL)
    failure = check (path, *stamp, wanted);
  if (failure == 0)
    failure = swap_in (folder, path, bytes);
  if (failure == 0 && stamp != NULL)
    *stamp = wanted;

  close (folder);

  return failure;
}

static gboolean
fail (const char *path, SortieFileError code, const char *cause, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, SORTIE_FILE_ERROR, (int)code,
               /* Translators: %1$s is a file, %2$s a sentence that gives the cause. */
               _ ("%1$s: The file could not be saved. %2$s"), name, cause);

  return FALSE;
}

gboolean
sortie_disk_replace (const char *path, SortieStamp *stamp, GBytes *bytes, GError **error)
{
  /* Writers that come by different links must meet at one lock. */
  g_autofree char *target = realpath (path, NULL);
  int failure = replace (target != NULL ? target : path, stamp, bytes);

  if (failure == 0)
    return TRUE;

  if (failure != EEXIST || stamp == NULL)
    return fail (path, SORTIE_FILE_ERROR_UNWRITABLE, g_strerror (failure), error);

  return fail (path, SORTIE_FILE_ERROR_CHANGED,
               sortie_stamp_equal (*stamp, SORTIE_NO_FILE)
                   ? _ ("A file of that name already exists.")
                   : _ ("Another window or program has changed it meanwhile."),
               error);
}

gboolean
sortie_disk_replace_document (const char *path, SortieStamp *stamp, GBytes *xml, GError **error)
{
  g_autofree char *obstacle = sortie_xml_find_obstacle (xml);

  return obstacle == NULL ? sortie_disk_replace (path, stamp, xml, error)
                          : fail (path, SORTIE_FILE_ERROR_UNWRITABLE, obstacle, error);
}
