"""How a thing answers when it is selected."""

from msgspec import Struct

from crownmarch.content.kinds import UnitKind
from crownmarch.content.voices import Mood, stock_voices
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text
from crownmarch.field import sight
from crownmarch.kingdom import memory
from crownmarch.minds import danger, errand, resting
from crownmarch.minds.crew import Work
from crownmarch.minds.quests import Quest
from crownmarch.state.records import Crown
from crownmarch.state.war import Fed
from crownmarch.state.world import World
from crownmarch.views.things import BADLY_HURT_PERCENT


class Answer(Struct):
    sound: str | None = None
    """A path under assets/audio."""
    words: Text | None = None


def _is_wanting(world: World, hero: int) -> bool:
    """It is hungry or tired, or has nothing to shoot, or has been wounded and has no potion."""
    units, row, record = world.units, hero & ROW_MASK, world.heroes[hero]
    no_shots = units.max_ammo.item(row) > 0 and units.ammo.item(row) == 0
    no_potion = units.life(row) < units.full_life(row) and not record.goods.get(world.rules.shopping.ration)
    tired = resting.is_sleepy(world, hero) or resting.is_winded(world, hero)
    return no_shots or no_potion or tired or units.fed.item(row) == Fed.SHORT


def mood_of(world: World, hero: int) -> Mood:
    units, row, task = world.units, hero & ROW_MASK, errand.current(world, hero)
    hurt = units.life_percent(hero) <= BADLY_HURT_PERCENT
    indoors = bool(units.indoors.item(row))
    fits = {
        Mood.HURT: not indoors and (hurt or danger.is_fleeing(world, hero)),
        Mood.FIGHTING: bool(units.engaged.item(row)) or isinstance(task, danger.Fight),
        Mood.RESTING: indoors,
        Mood.QUESTING: isinstance(task, Quest),
        Mood.MENDING: isinstance(task, Work),
        Mood.WANTING: _is_wanting(world, hero),
    }
    return next((mood for mood in Mood if fits.get(mood)), Mood.IDLE)


def voice_of(kind: UnitKind) -> str:
    """Heroes who share a body share its words and its voice."""
    return kind.look or kind.id


def answer(world: World, crown: Crown, thing: int, turn: int = 0) -> Answer:
    """`turn` counts the answers so far, so a hero goes through its lines. Only one's own heroes speak."""
    if thing in world.bounties and world.bounties[thing].escrow.crown == crown.faction:
        return Answer("interface/flag")
    if seen := memory.recall(world, crown.faction, thing):
        return Answer(f"buildings/{seen.kind}")
    if not sight.can_see(world, crown.faction, thing):
        return Answer()
    if thing in world.buildings:
        return Answer(f"buildings/{world.kind_of(thing).id}")
    kind = world.unit_kind(thing)
    voice = voice_of(kind)
    moods = stock_voices().lines.get(voice)
    if not moods or thing not in world.heroes or world.faction_of(thing) != crown.faction:
        return Answer(f"units/{kind.id}/call")
    mood = mood_of(world, thing)
    index = (thing + turn) % len(moods[mood])
    return Answer(f"voices/{voice}/{mood}_{index + 1}", Text(moods[mood][index]))
