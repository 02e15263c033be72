#include "report/labels.h"

#include "mustangs/cards.h"
#include "report/field-labels.h"
#include "report/phrases.h"
#include "zero/charts.h"

typedef struct
{
  const char *id;
  const char *one;
  const char *many;
  const char *explanation;
} KindLabel;

static const KindLabel kind_labels[] = {
  { "aircraft", NC_ ("card", "Aircraft"), NC_ ("cards", "Aircraft Types"),
    N_ ("The types that your pilots fly") },
  { "weapon", NC_ ("card", "Weapon"), NC_ ("cards", "Weapons"), N_ ("What aircraft carry") },
  { "pilot", NC_ ("card", "Pilot"), NC_ ("cards", "Pilots"),
    N_ ("Pilots and crews, with their values at each rank") },
  { "skill", NC_ ("card", "Skill"), NC_ ("cards", "Skills"), N_ ("What pilots can learn") },
  { "asset", NC_ ("card", "Asset"), NC_ ("cards", "Assets"),
    N_ ("Other units, hired for one mission") },
  { "site", NC_ ("card", "Site"), NC_ ("cards", "Sites"),
    N_ ("The enemy’s defenses on the ground") },
  { "fighter", NC_ ("card", "Fighter"), NC_ ("cards", "Fighters"),
    N_ ("Types of fighter aircraft") },
  { "bandit", NC_ ("card", "Bandit"), NC_ ("cards", "Bandits"), N_ ("The enemy’s aircraft") },
  { "bomber", NC_ ("card", "Bomber"), NC_ ("cards", "Bombers"),
    N_ ("The enemy bombers that must be intercepted") },
  { "counter", NC_ ("card", "Counter"), NC_ ("cards", "Counters"),
    N_ ("What is drawn from the cup, with a site side and a bandit side") },
  { "angle", NC_ ("card", "Angle of Attack"), NC_ ("cards", "Angles of Attack"),
    N_ ("The directions in which a site can fire") },
  { "bogey", NC_ ("card", "Bogey"), NC_ ("cards", "Bogeys"),
    N_ ("An aircraft that is not yet identified") },
  { "target", NC_ ("card", "Target"), NC_ ("cards", "Targets"),
    N_ ("What missions are flown against") },
  { "event", NC_ ("card", "Event"), NC_ ("cards", "Events"),
    N_ ("What happens on the way out, over the target and on the way home") },
  { "zampolit", NC_ ("card", "Zampolit Card"), NC_ ("cards", "Zampolit Cards"),
    N_ ("What the political officer brings as a day begins") },
  { "maneuver", NC_ ("card", "Maneuver"), NC_ ("cards", "Maneuvers"),
    N_ ("What is flown in a dogfight") },
  { "campaign", NC_ ("card", "Campaign"), NC_ ("cards", "Campaigns"),
    N_ ("A theater with its forces, tracks and targets") },
  { "scenario", NC_ ("card", "Scenario"), NC_ ("cards", "Scenarios"),
    N_ ("A fight or a campaign, with its forces and terms") },
  { "charts", NC_ ("card", "Charts"), NC_ ("cards", "Charts"),
    N_ ("The prices and tables of the game") },
};

static const KindLabel *
find_kind (const SortieKind *kind)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kind_labels); i++)
    if (g_str_equal (kind_labels[i].id, kind->id))
      return &kind_labels[i];

  g_error ("The kind “%s” has no label", kind->id);
}

const char *
sortie_report_kind (const SortieKind *kind)
{
  return g_dpgettext2 (GETTEXT_PACKAGE, "card", find_kind (kind)->one);
}

const char *
sortie_report_kinds (const SortieKind *kind)
{
  return g_dpgettext2 (GETTEXT_PACKAGE, "cards", find_kind (kind)->many);
}

const char *
sortie_report_explain_kind (const SortieKind *kind)
{
  return _ (find_kind (kind)->explanation);
}

static GHashTable *
get_index (void)
{
  static GHashTable *by_ending;

  if (g_once_init_enter (&by_ending))
    {
      GHashTable *table = g_hash_table_new (g_str_hash, g_str_equal);

      for (const SortieFieldLabel *label = sortie_field_labels; label->ending != NULL; label++)
        g_hash_table_insert (table, (gpointer)label->ending, (gpointer)label);

      g_once_init_leave (&by_ending, table);
    }

  return by_ending;
}

static gboolean
is_index (const char *step)
{
  return step != NULL && g_ascii_isdigit (*step);
}

static const SortieFieldLabel *
find_field (const SortieKind *kind, const char *path)
{
  g_auto (GStrv) steps = g_strsplit (path, "/", -1);
  g_autoptr (GString) key = g_string_new (NULL);

  g_string_printf (key, "/%s", kind->id);
  for (char **step = steps; *step != NULL; step++)
    if (!is_index (*step))
      g_string_append_printf (key, "/%s", *step);

  for (const char *slash = key->str; slash != NULL; slash = strchr (slash + 1, '/'))
    {
      const SortieFieldLabel *label = g_hash_table_lookup (get_index (), slash + 1);

      if (label != NULL)
        return label;
    }

  return NULL;
}

const char *
sortie_report_field (const SortieKind *kind, const char *path)
{
  const SortieFieldLabel *label = find_field (kind, path);

  return label != NULL ? g_dpgettext2 (GETTEXT_PACKAGE, "field", label->label) : NULL;
}

const char *
sortie_report_explain_field (const SortieKind *kind, const char *path)
{
  const SortieFieldLabel *label = find_field (kind, path);

  return label != NULL && label->explanation != NULL ? _ (label->explanation) : NULL;
}

static char *
name_unnamed (int index)
{
  /* Translators: an item of a list, by its number. */
  return g_strdup_printf (_ ("No. %d"), index + 1);
}

/* A faulty draft can have more items than the list has places. */
static char *
name_word (const SortieKind *vocabulary, int index)
{
  return index < vocabulary->n_terms ? g_strdup (sortie_phrase_name_word (vocabulary, index))
                                     : name_unnamed (index);
}

static char *
name_harm (int index, gboolean has_minor_damage)
{
  static const int harms[] = { SORTIE_OUTCOME_STRESSED, SORTIE_OUTCOME_MINOR_DAMAGE,
                               SORTIE_OUTCOME_DAMAGED, SORTIE_OUTCOME_DESTROYED };
  gsize place = index + (index > 0 && !has_minor_damage);

  return place < G_N_ELEMENTS (harms) ? name_word (&sortie_outcomes, harms[place])
                                      : name_unnamed (index);
}

static char *
name_band (int band)
{
  return band < SORTIE_N_MANEUVER_RESULTS ? g_strdup (sortie_phrase_name_band (band))
                                          : name_unnamed (band);
}

char *
sortie_report_item (const SortieKind *kind, const char *path, int index)
{
  const SortieFieldLabel *label = find_field (kind, path);

  switch (label != NULL ? label->series : SORTIE_SERIES_NONE)
    {
    case SORTIE_SERIES_RANKS:
      return index < SORTIE_N_RANKS ? name_word (&sortie_ranks, index) : name_unnamed (index);
    case SORTIE_SERIES_TRAINEE_RANKS:
      return name_word (&sortie_ranks, SORTIE_RANK_TRAINEE + index);
    case SORTIE_SERIES_ACE_RANK:
      return name_word (&sortie_ranks, SORTIE_RANK_ACE + index);
    case SORTIE_SERIES_LENGTHS:
      return name_word (&sortie_lengths, index);
    case SORTIE_SERIES_GRADES:
      return name_word (&sortie_grades, index);
    case SORTIE_SERIES_SYMBOLS:
      return name_word (&mustangs_symbols, index);
    case SORTIE_SERIES_QUALITIES:
      return name_word (&mustangs_qualities, index);
    case SORTIE_SERIES_HARM:
    case SORTIE_SERIES_BOMBER_HARM:
      return name_harm (index, label->series == SORTIE_SERIES_BOMBER_HARM);
    case SORTIE_SERIES_HITS:
      return g_strdup_printf (ngettext ("%d hit", "%d hits", index + 1), index + 1);
    case SORTIE_SERIES_BANDS:
    case SORTIE_SERIES_LATER_BANDS:
      return name_band (index + (label->series == SORTIE_SERIES_LATER_BANDS));
    case SORTIE_SERIES_WEIGHTS:
      return g_strdup_printf (_ ("Weight %d"), index);
    case SORTIE_SERIES_SPEEDS:
      return g_strdup_printf (_ ("Speed %d"), index + 1);
    default:
      if (label == NULL || label->item == NULL)
        return name_unnamed (index);

      /* Translators: an item of a list and its number, as in “Zone 2”. */
      return g_strdup_printf (C_ ("item", "%1$s %2$d"),
                              g_dpgettext2 (GETTEXT_PACKAGE, "item", label->item), index + 1);
    }
}

gboolean
sortie_report_items_are_named (const SortieKind *kind, const char *path)
{
  const SortieFieldLabel *label = find_field (kind, path);

  return label != NULL && label->series != SORTIE_SERIES_NONE;
}

/* "Zone 2" says as much as "Zones › Zone 2", and "Okay" needs no "Ranks". */
static gboolean
item_speaks_for_list (const SortieFieldLabel *label)
{
  return g_str_equal (label->ending, "pilot/level") || g_str_equal (label->ending, "effect")
         || g_str_equal (label->ending, "row") || g_str_equal (label->ending, "zone/place")
         || g_str_equal (label->ending, "campaign/zone");
}

char *
sortie_report_path (const SortieKind *kind, const char *path)
{
  g_auto (GStrv) steps = g_strsplit (path, "/", -1);
  g_autoptr (GString) way = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  for (char **step = steps; *step != NULL; step++)
    {
      g_string_append_printf (way, step == steps ? "%s" : "/%s", *step);

      const SortieFieldLabel *label = find_field (kind, way->str);

      if (is_index (*step))
        sortie_phrase_append (
            text, " › ",
            sortie_report_item (kind, way->str, (int)g_ascii_strtoll (*step, NULL, 10)));
      else if (label != NULL && !(is_index (step[1]) && item_speaks_for_list (label)))
        sortie_phrase_append (text, " › ", g_strdup (sortie_report_field (kind, way->str)));
    }

  return g_string_free (text, FALSE);
}
