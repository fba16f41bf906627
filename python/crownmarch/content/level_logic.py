"""What can be told from a level alone: which of its conditions can ever hold, and how soon."""

from collections import Counter

from crownmarch.content.catalog import Content
from crownmarch.content.level import CASTLE, RIVAL, Condition, Level, Trigger
from crownmarch.content.terms import Role

NEED_ARMIES = ("summons", "champions", "wagons", "sieges", "camps")


def _names_in(condition: Condition) -> list[str]:
    named = (condition.seen, condition.destroyed, condition.standing, condition.flagged, *condition.health)
    return [name for name in named if name]


def _implies(condition: Condition, other: Condition) -> bool:
    """Whether `other` holds whenever `condition` does, as far as their like parts show."""
    parts = condition.parts
    for key, wanted in other.parts.items():
        given = parts.get(key)
        if isinstance(wanted, int) and isinstance(given, int):
            if not (given <= wanted if key == "lairs_left" else given >= wanted):
                return False
        elif given != wanted:
            return False
    return True


class Foresight:
    def __init__(self, level: Level, content: Content) -> None:
        self.level, self.content = level, content
        self.starting = Counter(each.kind for each in level.start.buildings)
        self.fired_from: dict[str, int] = {}
        """By the name of a trigger that can fire: the earliest tick."""
        self.here_from = {each.name: 0 for each in level.lairs if each.name} | {CASTLE: 0}
        """The same, for the names of things that can appear."""
        self.here_from |= {each.name: 0 for each in level.start.buildings if each.name}
        theirs = [RIVAL, *(each.name for each in level.rival.buildings)] if level.rival else []
        self.here_from |= dict.fromkeys(filter(None, [*theirs, *(each.name for each in level.landmarks)]), 0)
        waves = [action.wave for trigger in level.triggers for action in trigger.do if action.wave]
        self.brings_heroes = any(content.units[unit].hero for wave in waves for unit in wave.units)
        self.castle_level = level.start.castle_level
        for upgrade in content.seat.upgrades[self.castle_level - 1 :]:
            if not all(map(self._can_have, upgrade.needs.buildings)):
                break
            self.castle_level += 1
        while sum(map(self._take_in, level.triggers)):
            pass  # Each round may let more of them fire.

    def _can_build(self, kind_id: str) -> bool:
        kind, allowed = self.content.buildings[kind_id], self.level.buildings
        unlocked = kind.price is not None and kind.castle_level <= self.castle_level
        return unlocked and kind.for_armies <= self.level.armies and (allowed is None or kind_id in allowed)

    def _can_have(self, kind_id: str) -> bool:
        return kind_id in self.starting or self._can_build(kind_id)

    def _can_house(self, role: Role) -> bool:
        kinds = self.content.buildings.values()
        return any(self.content.houses(kind, role) and self._can_have(kind.id) for kind in kinds)

    def _take_in(self, trigger: Trigger) -> bool:
        """Note what a trigger that can fire makes possible. True if any of that is new."""
        if not self.level.includes(trigger) or self.never_fires(trigger):
            return False
        news = [(self.fired_from, trigger.name)]
        news += [(self.here_from, action.wave.name) for action in trigger.do if action.wave]
        news += [(self.here_from, each.boss.name) for each in trigger.do if each.boss and each.boss.kind]
        tick = self._earliest(trigger.when)
        sooner = [(table, name) for table, name in news if name and tick < table.get(name, tick + 1)]
        for table, name in sooner:
            table[name] = tick
        return bool(sooner)

    def _earliest(self, condition: Condition) -> int:
        after = self.fired_from[condition.after] + (condition.wait or 0) if condition.after else 0
        return max(
            condition.time or 0,
            condition.held_for or 0,
            after,
            *(self.here_from[name] for name in _names_in(condition)),
        )

    def _lacks_the_means(self, condition: Condition) -> str | None:
        for kind, count in (*condition.built.items(), *condition.begun.items()):
            if self.starting[kind] < count and not self._can_build(kind):
                return f"the level does not let the ruler build a {kind}"
        if (condition.castle_level or 1) > self.castle_level:
            return f"the level does not allow what a castle of level {self.castle_level + 1} needs"
        if (condition.caravan_trips or condition.caravans_lost) and not self._can_house(Role.CARAVAN):
            return "the level allows no building that sends caravans"
        if condition.heroes and not self.brings_heroes and not self._can_house(Role.HERO):
            return "the level allows no guild"
        return self._lacks_for_war(condition)

    def _lacks_for_war(self, condition: Condition) -> str | None:
        level, content = self.level, self.content
        if not level.armies and any(condition.parts.get(key) for key in NEED_ARMIES):
            return "it needs `armies: true`"
        marks = [content.buildings[each.kind] for each in level.landmarks]
        nodes, portals = sum(bool(kind.realm) for kind in marks), sum(kind.portal for kind in marks)
        kinds = [kind for kind in content.buildings.values() if self._can_have(kind.id)]
        most_wagons = max((max(kind.convoys, default=0) for kind in kinds), default=0)
        for_hire = len(content.units if level.champions is None else level.champions)
        for what, wanted, most in (
            ("nodes", condition.nodes, nodes + level.scattered_nodes),
            ("portals", condition.portals, portals),
            ("champions", condition.champions, min(content.war.armies.most_champions, for_hire)),
            ("wagons", condition.wagons, most_wagons * any(kind.makes_wagons for kind in kinds)),
            ("sieges", condition.sieges, int(level.rival is not None)),
            ("camps", condition.camps, int(level.rival is not None)),
        ):
            if (wanted or 0) > most:
                return f"it asks for {what}: {wanted}, and the most that this level can have is {most}"
        if condition.destroyed and condition.destroyed in {each.name for each in level.landmarks}:
            return "a node or a portal cannot be destroyed"
        return None

    def never_holds(self, condition: Condition) -> str | None:
        """Why not, if it never can."""
        if condition.after and condition.after not in self.fired_from:
            return f"it waits for the trigger '{condition.after}', which can never fire"
        if absent := next((name for name in _names_in(condition) if name not in self.here_from), None):
            return f"'{absent}' never appears"
        if condition.destroyed == CASTLE:
            return "the game ends when the castle falls"
        if condition.destroyed and condition.destroyed in {
            condition.standing,
            condition.flagged,
            *condition.health,
        }:
            return f"'{condition.destroyed}' cannot be both destroyed and still there"
        if self.level.time_limit and self._earliest(condition) > self.level.time_limit:
            return "it comes after the level's time limit"
        return self._lacks_the_means(condition)

    def never_fires(self, trigger: Trigger) -> str | None:
        if why := self.never_holds(trigger.when):
            return why
        if unless := trigger.unless:
            too_late = set(unless.parts) == {"time"} and (unless.time or 0) <= self._earliest(trigger.when)
            if too_late or _implies(trigger.when, unless):
                return "its `unless` holds whenever its `when` does"
        if self.level.time_limit and self._earliest(trigger.when) == self.level.time_limit:
            return "the level ends just as its time comes"
        return None
