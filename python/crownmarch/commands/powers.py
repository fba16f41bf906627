"""Commands that touch heroes and monsters: spells, revival and names."""

import unicodedata

from crownmarch.commands.armies import no_room_for_a_champion
from crownmarch.commands.base import Command, not_ours
from crownmarch.content.base import TICKS_A_SECOND
from crownmarch.content.terms import Flow
from crownmarch.core.geometry import Spot
from crownmarch.core.text import Text, say
from crownmarch.economy import ledger
from crownmarch.field import sight
from crownmarch.kingdom import construction, people, spells
from crownmarch.state.facts import Cue
from crownmarch.state.records import Crown, Fallen
from crownmarch.state.world import World
from crownmarch.war import aftermath


def uncastable(world: World, crown: Crown, spell_id: str) -> Text | None:
    """Why this spell cannot be cast anywhere, gold aside."""
    if all(spell.id != spell_id for spell in spells.offered(world)):
        return say("That spell is not known in this land.")
    spell, wait = world.content.spells[spell_id], crown.spells_ready_at.get(spell_id, 0) - world.tick
    if refusal := construction.lock(world, crown, spell.castle_level, spell.research):
        return refusal
    if spell.mana > crown.army.mana:
        return say("You are {mana} mana short.", mana=spell.mana - crown.army.mana)
    return say("Ready in {seconds} s.", seconds=-(-wait // TICKS_A_SECOND)) if wait > 0 else None


class Cast(Command, frozen=True):
    spell: str
    x: int
    y: int
    plane: int = 0

    @property
    def spot(self) -> Spot:
        return Spot(self.x, self.y, self.plane)

    def obstacle(self, world: World, crown: Crown) -> Text | None:
        if refusal := uncastable(world, crown, self.spell):
            return refusal
        spell = world.content.spells[self.spell]
        if not world.land.holds(self.spot) or not spells.in_reach(world, crown, self.spot):
            return say("That is beyond the reach of the castle and its spires.")
        if spell.effect.summon and not sight.in_sight(world, crown.faction, self.spot):
            return say("Nobody can see that place.")
        if spell.target and not len(spells.touched(world, crown, spell, self.spot)):
            return say("There is nobody there for it to work on.")
        return None

    def price(self, world: World, crown: Crown) -> int:
        return world.content.spells[self.spell].price

    def apply(self, world: World, crown: Crown) -> None:
        spells.cast(world, crown, world.content.spells[self.spell], self.spot)
        aftermath.settle(world)


class Revive(Command, frozen=True):
    """Pay a temple to bring back one of the fallen, with its level, gear and purse."""

    temple: int
    hero: int

    def _fallen(self, crown: Crown) -> Fallen | None:
        return next((fallen for fallen in crown.fallen if fallen.id == self.hero), None)

    def obstacle(self, world: World, crown: Crown) -> Text | None:
        if refusal := not_ours(world, crown, self.temple):
            return refusal
        if not world.building_kind(self.temple).revives:
            return say("Only a temple can revive the fallen.")
        if not (fallen := self._fallen(crown)):
            return say("That hero is beyond recall.")
        return no_room_for_a_champion(world, crown) if world.content.units[fallen.kind].is_champion else None

    def price(self, world: World, crown: Crown) -> int:
        rules, fallen = world.rules.heroes, self._fallen(crown)
        return rules.revival_price + rules.revival_price_a_level * fallen.level if fallen else 0

    def apply(self, world: World, crown: Crown) -> None:
        fallen = self._fallen(crown)
        assert fallen
        kind, door, price = (
            world.content.units[fallen.kind],
            world.units.door(self.temple),
            self.price(world, crown),
        )
        fallen.hero.recovering, fallen.hero.guildless_since = False, None
        for row in people.spawn(world, kind, crown.faction, door, level=fallen.level, returning=fallen.hero):
            ledger.transfer(world, crown.treasury, None, price, Flow.REVIVAL)
            crown.fallen.remove(fallen)
            world.cue(Cue.RECRUIT, world.units.id.item(row))


class Rename(Command, frozen=True):
    hero: int
    name: str

    def obstacle(self, world: World, crown: Crown) -> Text | None:
        if self.hero not in world.heroes or world.faction_of(self.hero) != crown.faction:
            return say("You have no such hero.")
        if not 1 <= len(self.name.strip()) <= world.rules.heroes.name_length:
            return say("A name has from 1 to {most} characters.", most=world.rules.heroes.name_length)
        if any(unicodedata.category(letter) in {"Cc", "Cs", "Zl", "Zp"} for letter in self.name.strip()):
            return say("A name is one line of text.")
        return None

    def apply(self, world: World, crown: Crown) -> None:
        world.heroes[self.hero].name = say("{name}", name=self.name.strip())
