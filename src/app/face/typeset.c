#include "app/face/typeset.h"

#include "app/galley.h"

#define SMALL 0.86F
#define DIM 0.55F

static const SortieTypeface typefaces[] = {
  [SORTIE_LETTERING_SMALL] = { SMALL, 1, 1 },
  [SORTIE_LETTERING_HEADLINE] = { 1.1F, 1, 1, .is_bold = TRUE },
  [SORTIE_LETTERING_NAME] = { 1.1F, 1, 6.5F, .is_cut_off = TRUE, .is_bold = TRUE },
  [SORTIE_LETTERING_SMALL_NAME] = { 1, 1, 6.5F, .is_cut_off = TRUE, .is_bold = TRUE },
  [SORTIE_LETTERING_TITLE] = { 1, 1, 1, .is_bold = TRUE },
  [SORTIE_LETTERING_SMALL_TITLE] = { 0.92F, 1, 1, .is_bold = TRUE },
  [SORTIE_LETTERING_SUBTITLE] = { SMALL, 0.75F, 1 },
  [SORTIE_LETTERING_RATINGS] = { SMALL, 1, 1, .is_bold = TRUE },
  [SORTIE_LETTERING_GAUGE] = { SMALL, 1, 0, .is_tabular = TRUE },
  [SORTIE_LETTERING_REMARK] = { SMALL, DIM, 1 },
  [SORTIE_LETTERING_BRIEF_REMARK] = { SMALL, DIM, 1, .is_cut_off = TRUE },
  [SORTIE_LETTERING_STORY] = { SMALL, DIM, 1, .is_italic = TRUE },
  [SORTIE_LETTERING_CHIP] = { 0.82F, 1, 0, .is_bold = TRUE },
};

/* A text that has been set, and what for. */
typedef struct
{
  SortieCopy copy;
  PangoFontDescription *font;
  int width;
  SortieSetText set;
} Slug;

const SortieTypeface *
sortie_lettering_get_typeface (SortieLettering lettering)
{
  return &typefaces[lettering];
}

static PangoFontDescription *
get_font (GtkWidget *widget)
{
  return pango_context_get_font_description (gtk_widget_get_pango_context (widget));
}

float
sortie_lettering_measure_em (SortieLettering lettering, GtkWidget *widget)
{
  return typefaces[lettering].size * (float)pango_font_description_get_size (get_font (widget))
         / PANGO_SCALE;
}

static guint
hash_slug (gconstpointer data)
{
  const Slug *slug = data;

  return g_str_hash (slug->copy.text) + (guint)slug->width;
}

static gboolean
is_same_slug (gconstpointer first, gconstpointer second)
{
  const Slug *a = first;
  const Slug *b = second;

  return a->width == b->width && a->copy.lettering == b->copy.lettering
         && a->copy.n_bold == b->copy.n_bold && g_str_equal (a->copy.text, b->copy.text)
         && pango_font_description_equal (a->font, b->font);
}

static void
free_slug (gpointer data)
{
  Slug *slug = data;

  g_free ((char *)slug->copy.text);
  pango_font_description_free (slug->font);
  g_object_unref (slug->set.layout);
  g_free (slug);
}

static PangoLayout *
new_layout (PangoContext *context, const Slug *slug)
{
  const SortieTypeface *typeface = &typefaces[slug->copy.lettering];
  PangoLayout *layout = pango_layout_new (context);
  g_autoptr (PangoFontDescription) font = pango_font_description_copy (slug->font);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);

  pango_font_description_set_absolute_size (
      font, typeface->size * (float)pango_font_description_get_size (font));
  if (typeface->is_italic)
    pango_font_description_set_style (font, PANGO_STYLE_ITALIC);
  if (typeface->is_tabular)
    pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
  if (!typeface->is_bold)
    bold->end_index = slug->copy.n_bold;

  pango_attr_list_insert (attributes, bold);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_text (layout, slug->copy.text, -1);
  pango_layout_set_width (layout, slug->width < 0 ? -1 : slug->width * PANGO_SCALE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout,
                              typeface->is_cut_off ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);

  return layout;
}

static Slug *
new_slug (PangoContext *context, const Slug *wanted)
{
  Slug *slug = g_memdup2 (wanted, sizeof *wanted);
  PangoLayout *layout = new_layout (context, wanted);
  PangoRectangle extents;

  pango_layout_get_pixel_extents (layout, NULL, &extents);
  slug->copy.text = g_strdup (wanted->copy.text);
  slug->font = pango_font_description_copy (wanted->font);
  slug->set = (SortieSetText){ layout, extents.x, extents.width, extents.height };

  return slug;
}

static SortieSetText
look_up (GtkWidget *widget, SortieCopy copy, int width)
{
  static const SortieGalleyKind slugs = { "sortie-slugs", hash_slug, is_same_slug, free_slug };
  Slug wanted = { copy, get_font (widget), width };
  const Slug *slug = sortie_galley_find (&slugs, widget, &wanted);

  if (slug == NULL)
    slug =
        sortie_galley_keep (&slugs, widget, new_slug (sortie_galley_get_context (widget), &wanted));

  return slug->set;
}

SortieSetText
sortie_typeset (GtkWidget *widget, SortieCopy copy, int width)
{
  SortieSetText unbroken = look_up (widget, copy, -1);

  return width < 0 || unbroken.width <= width ? unbroken : look_up (widget, copy, width);
}
