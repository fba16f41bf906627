"""Everything that can be rendered, by id. A flag or a chest is both a prop and an icon."""

from spritegen.models import (
    beasts,
    castle,
    champions,
    companies,
    garrison,
    goods,
    guilds,
    heroes,
    horrors,
    lairs,
    lore,
    markers,
    nature,
    raiders,
    renegades,
    shops,
    skills,
    spells,
    summons,
    symbols,
    town,
    townsfolk,
    undead,
    wonders,
)

UNITS = heroes.UNITS | townsfolk.UNITS | raiders.UNITS | beasts.UNITS | undead.UNITS | renegades.UNITS
UNITS |= companies.UNITS | champions.UNITS | summons.UNITS | horrors.UNITS
PORTRAITS = champions.portraits()
PROPS = nature.PROPS | markers.PROPS
BUILDINGS = castle.BUILDINGS | guilds.BUILDINGS | shops.BUILDINGS | town.BUILDINGS | lairs.BUILDINGS
BUILDINGS |= garrison.BUILDINGS | wonders.BUILDINGS
ICONS = symbols.ICONS | spells.ICONS | skills.ICONS | lore.ICONS | goods.ICONS
_SIZES = sorted({building.size for building in BUILDINGS.values()})
SITES = {f"site_{size}": size for size in _SIZES}
RUINS = {building.ruin: building for building in BUILDINGS.values()}
IDS = list(dict.fromkeys([*SITES, *RUINS, *BUILDINGS, *PROPS, *ICONS, *PORTRAITS, *UNITS]))
