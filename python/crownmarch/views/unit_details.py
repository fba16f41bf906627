"""Details of anything that moves."""

from collections.abc import Iterator

from crownmarch.content.effects import Good, Skill
from crownmarch.content.terms import Motive, Role, Stat
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.field import effects, sight
from crownmarch.kingdom import bounties, people
from crownmarch.minds import answers, errand
from crownmarch.state.gold import Holder
from crownmarch.state.records import Crown, Verdict
from crownmarch.state.units import WILD
from crownmarch.state.world import World
from crownmarch.views import army_details, gold, wagon_details, wording
from crownmarch.views.abilities import ability_lines
from crownmarch.views.sheet import Line, Meter, Points, Portrait, Row, Tone, section
from crownmarch.views.things import flag_line, has_role, health_tone, line_for, meter
from crownmarch.views.wording import MOTIVES, about, clock, figure, signed

POINTS = {
    Stat.ATTACK: (say("Attack"), "attack"),
    Stat.SHOT_ATTACK: (say("Ranged"), "attack"),
    Stat.THROWN: (say("Thrown"), "attack"),
    Stat.BREATH: (say("Breath"), "attack"),
    Stat.DEFENCE: (say("Defence"), "defence"),
    Stat.RESISTANCE: (say("Resistance"), "resistance"),
}


def unit_rows(world: World, crown: Crown, unit: int) -> list[Row]:
    ours = world.faction_of(unit) == crown.faction
    if not ours and world.faction_of(unit) != WILD:
        return _outside(world, unit)
    rows: list[Row] = [_doing(world, crown, unit), *_body(world, unit), *_reserves(world, unit)]
    rows += _ties(world, crown, unit)
    if unit in world.wagons:
        return rows + wagon_details.wagon_rows(world, crown, unit)
    if ours and unit in world.heroes:
        rows += _hero_rows(world, crown, unit)
    elif ours and has_role(world, unit, Role.COLLECTOR):
        rows += [
            meter(
                Text("Load", context="carrier"), gold.load_of(world, unit), world.rules.tax.collector_carries
            ),
            Line(say("Still waiting in tills"), figure(gold.held(crown, Holder.TILL)), "till"),
        ]
    elif unit in world.minds and (stolen := gold.load_of(world, unit)):
        rows.append(Line(say("Carries stolen gold"), figure(stolen), "gold", tone=Tone.BAD))
    rows += section(say("In a fight"), fighting_rows(world, unit))
    if ours and world.unit_kind(unit).hiring:
        rows += section(say("In your service"), army_details.service_rows(world, crown, unit))
    if ours and unit in world.heroes:
        rows += _character(world, unit)
    return rows


def _outside(world: World, unit: int) -> list[Row]:
    """All that shows of one of a rival's people."""
    return [
        Line(say("It serves the rival crown."), icon="crown"),
        *_body(world, unit),
        *section(say("In a fight"), fighting_rows(world, unit)),
    ]


def _doing(world: World, crown: Crown, unit: int) -> Line:
    """Of an enemy's errand, only its motive shows."""
    if unit in world.minds and world.faction_of(unit) == crown.faction:
        return Line(errand.doing(world, unit), icon="movement", note=world.minds[unit].why)
    row = unit & ROW_MASK
    foe = world.units.foe.item(row)
    after = (
        say("After: {foe}", foe=world.name_of(foe))
        if foe and sight.can_see(world, crown.faction, foe)
        else None
    )
    return Line(MOTIVES[Motive(world.units.motive.item(row))], icon="movement", note=after)


def health_meter(world: World, thing: int) -> Meter:
    units, row = world.units, thing & ROW_MASK
    return meter(say("Health"), units.life(row), units.full_life(row), health_tone(units.life_percent(thing)))


def _body(world: World, unit: int) -> Iterator[Meter]:
    units, row = world.units, unit & ROW_MASK
    yield health_meter(world, unit)
    if units.max_figures.item(row) > 1:
        label = say("Horses") if unit in world.wagons else say("Figures")
        yield meter(label, units.figures.item(row), units.max_figures.item(row))


def _reserves(world: World, unit: int) -> Iterator[Meter]:
    units, row = world.units, unit & ROW_MASK
    if units.max_mana.item(row):
        yield meter(say("Mana"), units.mana.item(row), units.max_mana.item(row), "mana")
    if unit in world.heroes:
        yield meter(say("Stamina"), units.stamina.item(row), units.max_stamina.item(row))
        champion = world.unit_kind(unit).is_champion
        top = world.content.war.armies.champion_level if champion else world.rules.heroes.top_level
        if world.level_of(unit) < top:
            yield meter(
                say("Experience"), world.heroes[unit].experience, people.experience_to_rise(world, unit)
            )


def _ties(world: World, crown: Crown, unit: int) -> Iterator[Line]:
    home, hero = world.home_of(unit), world.heroes.get(unit)
    if home and sight.can_see(world, crown.faction, home):
        role = say("Home") if home in world.buildings else say("Master")
        line = line_for(world, home)
        line.label = say("{role}: {name}", role=role, name=world.name_of(home))
        yield line
    if hero and hero.guildless_since is not None and world.faction_of(unit) == crown.faction:
        leaving = people.thinks_of_leaving(world, hero)
        label = say("Thinking of leaving") if leaving else say("Has no guild")
        yield Line(label, note=say("Build a guild of its class."), tone=Tone.BAD if leaving else Tone.WARN)


def points(world: World, thing: int, stat: Stat) -> Points:
    """What it would have with no curse is its own and what was added; the difference is lost."""
    kind, level, modifiers = world.kind_of(thing), world.level_of(thing), world.modifiers.get(thing, [])
    now = getattr(world.units, stat).item(thing & ROW_MASK)
    uncursed = effects.stats_with(kind, level, [each for each in modifiers if each.amount > 0])[stat]
    own = min(effects.own_stats(kind, level)[stat], now)
    added, lost = now - own, max(uncursed - now, 0)
    tooltip = say(
        "{own} of its own (green), {added} added (gold), {lost} lost (black).",
        own=own,
        added=added,
        lost=lost,
    )
    label, sign = POINTS[stat]
    return Points(label, figure(now), sign, own, added, lost, tooltip)


def fighting_rows(world: World, thing: int) -> Iterator[Row]:
    units, row = world.units, thing & ROW_MASK
    rows = (
        points(world, thing, stat)
        for stat in POINTS
        if stat is not Stat.RESISTANCE or thing not in world.buildings
    )
    yield from (each for each in rows if each.own + each.added + each.lost)
    if to_hit := units.to_hit.item(row):
        yield Line(say("To hit"), signed(to_hit))
    if units.shot_attack.item(row) and thing not in world.buildings:
        yield Line(say("Shots left"), wording.out_of(units.ammo.item(row), units.max_ammo.item(row)))
    if moves := units.moves.item(row):
        yield Line(say("Movement"), figure(moves))
    yield from ability_lines(units.abilities.item(row))
    if wards := units.wards.item(row):
        yield Line(say("Killing blows warded"), figure(wards), "ward")
    yield from _passing_effects(world, thing)


def _passing_effects(world: World, thing: int) -> Iterator[Line]:
    content = world.content
    passing = {each.source: each for each in world.modifiers.get(thing, ()) if each.expiry}
    for source, modifier in passing.items():
        tables = (content.spells, content.skills, content.goods, content.events)
        if cause := next((table[source] for table in tables if source in table), None):
            tone = Tone.BAD if modifier.amount < 0 else Tone.GOOD
            icon = cause.icon if isinstance(cause, Good) else cause.id
            yield Line(
                cause.label, clock(modifier.expiry - world.tick), icon, tone=tone, tooltip=about(cause)
            )
    if "node" in passing:
        yield Line(say("Strengthened by a node of its realm"), tone=Tone.GOOD)


def _stands(world: World, crown: Crown, hero: int) -> Iterator[Line]:
    for flag, bounty in bounties.of_crown(world, crown.faction).items():
        if answer := bounty.answers.get(hero):
            tone = Tone.GOOD if answer.verdict is Verdict.TAKEN else Tone.PLAIN
            yield flag_line(world, flag, answers.reason(answer), tone)
        elif bounty.escrow.gold:
            yield flag_line(world, flag, say("Has not heard of it."))


def _hero_rows(world: World, crown: Crown, unit: int) -> list[Row]:
    hero = world.heroes[unit]
    return [
        Line(say("Purse"), figure(hero.purse.gold), "gold"),
        Line(say("Kills"), figure(hero.kills), "skull"),
        *section(say("Flags"), _stands(world, crown, unit)),
    ]


def _character(world: World, unit: int) -> list[Row]:
    hero, content = world.heroes[unit], world.content
    goods = (
        (content.goods[good], count)
        for good, count in hero.goods.items()
        if count and good not in content.items
    )
    hero_class = world.unit_kind(unit).hero
    skills = hero_class.skills.items() if hero_class else ()
    drives = (
        (say("Greed"), hero.greed),
        (say("Safety"), hero.safety),
        (say("Glory"), hero.glory),
        (say("Curiosity"), hero.curiosity),
    )
    traits = map(content.traits.__getitem__, hero.traits)
    return [
        *section(
            say("Carries"),
            (
                Line(good.label, f"×{count}" if good.carry else None, good.icon, tooltip=about(good))
                for good, count in goods
            ),
        ),
        *section(
            say("Skills"), (_skill_line(world, unit, content.skills[skill], level) for skill, level in skills)
        ),
        *section(
            say("Temper"),
            [
                *(Portrait(trait.label, icon=trait.id, note=about(trait)) for trait in traits),
                *(Meter(label, f"{drive}%", drive / 100) for label, drive in drives),
            ],
        ),
    ]


def _skill_line(world: World, unit: int, skill: Skill, level: int) -> Line:
    later = say("at level {level}", level=level) if world.level_of(unit) < level else None
    return Portrait(skill.label, later, skill.id, about(skill), tone=Tone.PLAIN if later else Tone.GOOD)
