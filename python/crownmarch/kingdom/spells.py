"""Royal spells, and the network of spires that carries them."""

from crownmarch.content.effects import Aim, Spell
from crownmarch.content.terms import Flow
from crownmarch.core.arrays import Ints, ints
from crownmarch.core.geometry import Spot
from crownmarch.economy import directory, ledger
from crownmarch.field import sight
from crownmarch.kingdom import powers
from crownmarch.state.records import Crown
from crownmarch.state.world import World

AIMING_SLACK = 2
"""A spell for one unit takes the nearest within this many tiles of the click."""


def offered(world: World) -> list[Spell]:
    allowed = world.level.spells
    return [
        spell
        for spell in world.content.spells.values()
        if spell.for_armies <= world.level.armies and (allowed is None or spell.id in allowed)
    ]


def network(world: World, crown: Crown) -> dict[int, int]:
    """Each linked spire, and the castle or spire that it links to, on either plane."""
    linked: dict[int, int] = {}
    spires = directory.having(world, crown.faction, "relay")
    sources = [crown.castle]
    for source in sources:
        for spire in spires:
            beside = world.units.spot(source)._replace(plane=spire.spot.plane)
            if spire.id not in linked and spire.spot.near(beside, world.rules.magic.link_tiles):
                linked[spire.id] = source
                sources.append(spire.id)
    return linked


def reach(world: World, crown: Crown) -> list[tuple[Spot, int]]:
    """The circles within which the crown can cast. They lie on both planes alike."""
    rules = world.rules.magic
    radii = {crown.castle: rules.castle_reach} | dict.fromkeys(network(world, crown), rules.spire_reach)
    return [
        (world.units.spot(source)._replace(plane=plane), radius)
        for plane in range(world.land.planes)
        for source, radius in radii.items()
    ]


def in_reach(world: World, crown: Crown, spot: Spot) -> bool:
    return any(spot.near(centre, radius) for centre, radius in reach(world, crown))


def touched(world: World, crown: Crown, spell: Spell, spot: Spot) -> Ints:
    """The rows that a spell cast there would work on. The ruler aims only at what is in sight."""
    if spell.target is None:
        return ints()
    enemies = spell.target in {Aim.FOE, Aim.FOES}
    rows = powers.units_around(
        world, crown.faction, spot, spell.effect.radius or AIMING_SLACK, enemies=enemies
    )
    rows = rows[sight.visible(world, crown.faction, rows)]
    if spell.effect.radius or not len(rows):
        return rows
    return ints(min(rows.tolist(), key=lambda row: (spot.distance(world.units.spot(row), 10), row)))


def cast(world: World, crown: Crown, spell: Spell, spot: Spot) -> None:
    ledger.transfer(world, crown.treasury, None, spell.price, Flow.SPELLS)
    crown.army.mana -= spell.mana
    crown.spells_ready_at[spell.id] = world.tick + spell.cooldown
    powers.invoke(world, spell.effect, spell.id, crown.faction, spot, touched(world, crown, spell, spot))
