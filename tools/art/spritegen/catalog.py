"""Everything that can be rendered, by id. A flag or a chest is both a prop and an icon."""

from spritegen.models import (
    beasts,
    castle,
    champions,
    companies,
    garrison,
    guilds,
    heroes,
    horrors,
    lairs,
    markers,
    nature,
    raiders,
    shops,
    spells,
    summons,
    symbols,
    town,
    townsfolk,
    undead,
    wonders,
)

UNITS = heroes.UNITS | townsfolk.UNITS | raiders.UNITS | beasts.UNITS | undead.UNITS
UNITS |= companies.UNITS | champions.UNITS | summons.UNITS | horrors.UNITS
PORTRAITS = champions.portraits()
PROPS = nature.PROPS | markers.PROPS
BUILDINGS = castle.BUILDINGS | guilds.BUILDINGS | shops.BUILDINGS | town.BUILDINGS | lairs.BUILDINGS
BUILDINGS |= garrison.BUILDINGS | wonders.BUILDINGS
ICONS = symbols.ICONS | spells.ICONS
_SIZES = sorted({building.size for building in BUILDINGS.values()})
SITES = {f"site_{size}": size for size in _SIZES}
RUINS = {f"ruin_{size}": size for size in _SIZES}
IDS = list(dict.fromkeys([*SITES, *RUINS, *BUILDINGS, *PROPS, *ICONS, *PORTRAITS, *UNITS]))
