"""Writes docs/reference.md from the content, so that its figures cannot drift."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from crownmarch.content.catalog import Content, stock_content
from crownmarch.content.effects import Effect, Good
from crownmarch.content.kinds import BuildingKind, UnitKind
from crownmarch.content.terms import Ability, Role, Stat, Terrain, Way

PAGE = Path(__file__).resolve().parents[1] / "docs" / "reference.md"
BODY = ("Health", "Attack", "Defence", "Resistance", "Moves", "Also")


def _table(title: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [headings, ["---"] * len(headings), *([cell or "" for cell in row] for row in rows)]
    return f"## {title}\n\n" + "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


def _words(name: str | None) -> str:
    return (name or "").lower().replace("_", " ")


def _body(kind: UnitKind) -> list[object]:
    extras = [f"{_words(kind.ranged.kind.name)} {kind.ranged.attack}"] if kind.ranged else []
    special = (Stat.THROWN, Stat.BREATH, Stat.POISON, Stat.REGENERATION)
    extras += [f"{stat} {kind.stats[stat]}" for stat in special if kind.stats[stat]]
    extras += [_words(ability.name) for ability in Ability(kind.stats[Stat.ABILITIES])]
    health = f"{kind.figures} × {kind.health}" if kind.figures > 1 else kind.health
    return [
        f"{kind.name} (`{kind.id}`)",
        health,
        kind.attack,
        kind.defence,
        kind.resistance,
        kind.moves,
        ", ".join(extras),
    ]


def _skills(content: Content, kind: UnitKind) -> str:
    learned = kind.hero.skills.items() if kind.hero else ()
    return ", ".join(f"{content.skills[skill].name} ({level})" for skill, level in learned)


def _costs(kind: UnitKind) -> list[object]:
    assert kind.hiring
    upkeep = {"gold": kind.hiring.upkeep, "food": kind.hiring.food, "mana": kind.hiring.mana}
    return [kind.hiring.price, ", ".join(f"{amount} {what}" for what, amount in upkeep.items() if amount)]


def _building(kind: BuildingKind) -> list[object]:
    upgrades = ", ".join(str(upgrade.price) for upgrade in kind.upgrades if upgrade.price)
    return [f"{kind.name} (`{kind.id}`)", kind.price, upgrades, kind.size, kind.health, kind.about]


def _effect(effect: Effect) -> str:
    parts = [f"{amount:+} {_words(stat)}" for stat, amount in effect.stats.items()]
    parts += [_words(ability.name) for ability in effect.abilities]
    others = {
        "heals {}": effect.heal,
        "stops {} killing blow": effect.wards,
        "strikes with {} points": effect.strike,
        "within {} tiles": effect.radius,
        "for {} ticks": effect.ticks,
    }
    return ", ".join(parts + [words.format(amount) for words, amount in others.items() if amount])


def _ware(content: Content, shop: BuildingKind, good: Good) -> list[object]:
    after = f", after {content.researches[good.research].name}" if good.research else ""
    limit = f"carries {good.carry}; used when {_words(good.used)}" if good.carry else "once"
    return [good.name, f"{shop.name} {good.level}{after}", good.price, _effect(good.effect), limit]


def _units(content: Content) -> list[str]:
    def in_role(*roles: Role) -> list[UnitKind]:
        return [kind for kind in content.units.values() if kind.role in roles]

    heroes, people = (
        in_role(Role.HERO),
        in_role(Role.WORKER, Role.COLLECTOR, Role.CARAVAN, Role.VILLAGER, Role.WAGON),
    )
    learning, paid = "Skills (level)", ("Price", "Upkeep an hour")
    return [
        _table(
            "Guild heroes",
            ("Class", *BODY, learning),
            ([*_body(k), _skills(content, k)] for k in heroes if not k.hiring),
        ),
        _table("The kingdom's people", ("Kind", *BODY), map(_body, people)),
        _table("Monsters", ("Kind", *BODY, "Loot"), ([*_body(k), k.loot] for k in in_role(Role.MONSTER))),
        _table(
            "Companies and summons",
            ("Kind", *BODY, *paid),
            (_body(k) + _costs(k) for k in in_role(Role.COMPANY, Role.SUMMON)),
        ),
        _table(
            "Champions",
            ("Champion", *BODY, learning, "Price", "Upkeep an hour, for each level"),
            ([*_body(k), _skills(content, k), *_costs(k)] for k in heroes if k.hiring),
        ),
    ]


def page(content: Content) -> str:
    buildings = content.buildings.values()
    lairs = (
        [
            f"{k.name} (`{k.id}`)",
            k.health,
            ", ".join(f"{n[0]} {_words(unit)}" for unit, n in k.residents.items()),
            k.lair.hoard,
            k.about,
        ]
        for k in buildings
        if k.lair
    )
    tables = [
        *_units(content),
        _table(
            "Buildings",
            ("Building", "Price", "Upgrades", "Size", "Health", "Job"),
            (_building(k) for k in buildings if not k.lair),
        ),
        _table("Lairs", ("Lair", "Health", "Guards", "Hoard", "Habits"), lairs),
        _table(
            "Goods",
            ("Good", "Sold by", "Price", "Effect", "Limit"),
            (_ware(content, shop, content.goods[good]) for shop in buildings for good in shop.sells),
        ),
        _table(
            "Services",
            ("Service", "At", "Price", "Experience"),
            (
                [name, k.name, each.price, each.experience]
                for k in buildings
                for name, each in k.services.items()
            ),
        ),
        _table(
            "Magic items", ("Item", "Effect"), ([i.name, _effect(i.effect)] for i in content.items.values())
        ),
        _table(
            "Spells",
            ("Spell", "Gold", "Mana", "Does"),
            ([f"{s.name} (`{s.id}`)", s.price, s.mana, s.about] for s in content.spells.values()),
        ),
        _table(
            "Researches",
            ("Research", "Price", "At", "Does"),
            (
                [r.name, r.price, f"{content.buildings[r.building].name} {r.level}", r.about]
                for r in content.researches.values()
            ),
        ),
        _table(
            "Events", ("Event", "Tale"), ([f"{e.name} (`{e.id}`)", e.about] for e in content.events.values())
        ),
        _table(
            "Movement points for a tile",
            ("Way", *(_words(terrain.name) for terrain in Terrain)),
            (
                [
                    _words(way.name),
                    *(f"{cost / 10:g}" if cost else "no" for cost in content.step_costs[way].tolist()),
                ]
                for way in Way
            ),
        ),
    ]
    head = "# Reference\n\n`.venv/bin/python tools/reference.py` writes this page from the content.\n"
    return "\n".join([head, *tables])


if __name__ == "__main__":
    PAGE.write_text(page(stock_content()), encoding="utf-8")
