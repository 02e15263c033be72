#include "app/card-icon.h"

#include <gtk/gtk.h>

#include "leader/sheet.h"
#include "mustangs/cards.h"

static const char *
find_icon (const char *family, const char *picture, const char *generic)
{
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gdk_display_get_default ());
  g_autofree char *name =
      g_strdup_printf ("sortie-%s-%s-symbolic", family, picture != NULL ? picture : generic);

  if (picture != NULL && !gtk_icon_theme_has_icon (theme, name))
    return find_icon (family, NULL, generic);

  return g_intern_string (name);
}

static const char *
get_counter_icon (const SortieCounterCard *counter)
{
  if (counter->bandit != NULL)
    return sortie_card_get_icon (counter->bandit);

  return counter->site != NULL ? sortie_card_get_icon (counter->site) : "sortie-die-symbolic";
}

static const char *
get_bandit_icon (const SortieBanditCard *bandit)
{
  return bandit->fighter != NULL ? sortie_card_get_icon (bandit->fighter)
                                 : find_icon ("aircraft", bandit->threat.picture, "jet");
}

static const char *
get_site_icon (const SortieSiteCard *site)
{
  const char *picture = site->threat.picture;

  return find_icon ("site", picture != NULL ? picture : sortie_specials.terms[site->special].id,
                    "gun");
}

static const char *
get_weapon_icon (const SortieWeaponCard *weapon)
{
  const char *picture = weapon->picture;

  return find_icon ("weapon",
                    picture != NULL ? picture : sortie_weapon_types.terms[weapon->type].id,
                    weapon->type == SORTIE_WEAPON_TYPE_AIR ? "missile-short" : "bomb");
}

static const char *
get_mustangs_icon (const MustangsFighter *fighter)
{
  if (fighter->picture == NULL)
    fighter = mustangs_fighter_get_base (fighter);

  return find_icon ("aircraft", fighter->picture, "fighter");
}

const char *
sortie_card_get_icon (gconstpointer card)
{
  const SortieKind *kind = ((const SortieCard *)card)->term.kind;

  if (kind == &sortie_pilot_cards)
    return sortie_card_get_icon (((const SortiePilotCard *)card)->aircraft);
  if (kind == &sortie_bandit_cards)
    return get_bandit_icon (card);
  if (kind == &sortie_counter_cards)
    return get_counter_icon (card);
  if (kind == &sortie_aircraft_cards)
    return find_icon ("aircraft", ((const SortieAircraftCard *)card)->picture, "fighter");
  if (kind == &sortie_fighter_cards)
    return find_icon ("aircraft", ((const SortieFighterCard *)card)->picture, "fighter");
  if (kind == &mustangs_fighter_cards)
    return get_mustangs_icon (card);
  if (kind == &sortie_bomber_cards)
    return find_icon ("aircraft", ((const SortieBomberCard *)card)->picture, "bomber");
  if (kind == &sortie_target_cards)
    return find_icon ("target", ((const SortieTargetCard *)card)->picture, "generic");
  if (kind == &sortie_weapon_cards)
    return get_weapon_icon (card);
  if (kind == &sortie_site_cards)
    return get_site_icon (card);
  if (kind == &sortie_asset_cards)
    return find_icon ("aircraft", ((const SortieAssetCard *)card)->picture, "jet");
  if (kind == &sortie_bogey_cards)
    return "sortie-aircraft-bogey-symbolic";
  if (kind == &sortie_zampolit_cards)
    return "sortie-zampolit-symbolic";
  if (kind == &sortie_angle_cards)
    return "sortie-angle-symbolic";
  if (kind == &sortie_skill_cards)
    return "sortie-skill-symbolic";
  if (kind == &sortie_sheets)
    return "sortie-campaign-symbolic";

  return kind == &sortie_event_cards ? "sortie-event-symbolic" : "sortie-mission-symbolic";
}
