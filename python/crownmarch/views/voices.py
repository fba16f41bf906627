"""How a thing answers when it is selected."""

from msgspec import Struct

from crownmarch.content.voices import Mood, stock_voices
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text
from crownmarch.field import sight
from crownmarch.minds import danger, errand, resting
from crownmarch.minds.crew import Work
from crownmarch.minds.quests import Quest
from crownmarch.state.records import Crown
from crownmarch.state.world import World
from crownmarch.views.things import BADLY_HURT_PERCENT


class Answer(Struct):
    sound: str | None = None
    """A path under assets/audio."""
    words: Text | None = None


def _is_wanting(world: World, hero: int) -> bool:
    """It is tired, or has nothing to shoot, or has been in a fight and has no potion for the next."""
    units, row, record = world.units, hero & ROW_MASK, world.heroes[hero]
    no_shots = units.max_ammo.item(row) > 0 and units.ammo.item(row) == 0
    no_potion = units.life(row) < units.full_life(row) and not record.goods.get(world.rules.shopping.ration)
    return no_shots or no_potion or resting.is_sleepy(world, hero) or resting.is_winded(world, hero)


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


def answer(world: World, crown: Crown, thing: int, turn: int = 0) -> Answer:
    """`turn` counts the answers so far, so a hero goes through its lines. Only one's own heroes speak."""
    if thing in world.bounties:
        return Answer("interface/flag")
    if not sight.can_see(world, crown.faction, thing):
        return Answer()
    kind = world.kind_of(thing).id
    if thing in world.buildings:
        return Answer(f"buildings/{kind}")
    moods = stock_voices().lines.get(kind)
    if not moods or thing not in world.heroes or world.faction_of(thing) != crown.faction:
        return Answer(f"units/{kind}/call")
    mood = mood_of(world, thing)
    index = (thing + turn) % len(moods[mood])
    return Answer(f"voices/{kind}/{mood}_{index + 1}", Text(moods[mood][index]))
