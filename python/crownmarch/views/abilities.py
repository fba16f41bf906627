"""What each ability does, in a sentence."""

from collections.abc import Iterator

from crownmarch.content.terms import Ability
from crownmarch.core.text import Text, say
from crownmarch.views.sheet import Line
from crownmarch.views.wording import ABILITIES

MEANINGS = {
    Ability.FIRST_STRIKE: say("When it attacks, its blows land before the answer."),
    Ability.LONG_RANGE: say("Its shots lose little with distance."),
    Ability.LARGE_SHIELD: say("Has more defence against thrown weapons."),
    Ability.MAGIC_WEAPON: say("Its blows pass Weapon immunity."),
    Ability.FANTASTIC: say("A creature of magic. Its blows pass Weapon immunity."),
    Ability.WEAPON_IMMUNITY: say("Plain weapons barely hurt it. Use magic, or summons."),
    Ability.MISSILE_IMMUNITY: say("Bows and slings barely hurt it. Rocks and magic do."),
    Ability.MAGIC_IMMUNITY: say("Magic shots, spells and breath barely hurt it."),
    Ability.FIRE_IMMUNITY: say("Fire breath barely hurts it."),
    Ability.FIRE_BREATH: say("Breathes fire before it strikes, and so reaches flyers."),
    Ability.STONING_GAZE: say("Each figure that fights it hand to hand must resist, or turn to stone."),
    Ability.STONING_TOUCH: say("Whoever it strikes must resist, or turn to stone."),
    Ability.TIRELESS: say("Never runs out of stamina."),
    Ability.FORESTER: say("Is quick in forest, and so is its host or party."),
    Ability.MOUNTAINEER: say("Is quick in hills and mountains, and so is its host or party."),
    Ability.PATHFINDING: say("All land is as good as a road to it, and to its host or party."),
    Ability.SWIMMING: say("Crosses water, and fights there."),
    Ability.FLYING: say(
        "Crosses anything. Only shots, throws, breath, gazes and other flyers can attack it."
    ),
    Ability.SAILING: say("Keeps to the sea."),
    Ability.NON_CORPOREAL: say("Passes quickly through walls and over water."),
    Ability.WIND_WALKING: say("Carries its host or party through the air, but not in a fight."),
    Ability.TELEPORTING: say("Leaps straight to its foe."),
    Ability.MERGING: say("Burrows straight to its foe."),
    Ability.PLANE_SHIFT: say("Steps between the planes with no portal."),
    Ability.UNSEEN: say("Enemies cannot see it."),
    Ability.LIFE_DRAIN: say("Its blows heal it."),
    Ability.ARMOUR_PIERCING: say("Halves its foe's defence."),
}


def meanings(bits: int) -> Iterator[tuple[Text, Text]]:
    """The name and the meaning of each that a player needs to know of."""
    return ((ABILITIES[each], MEANINGS[each]) for each in Ability(bits) if each in MEANINGS)


def ability_lines(bits: int) -> Iterator[Line]:
    return (Line(name, note=meaning) for name, meaning in meanings(bits))
