"""Champions share seven bodies on the map. In a portrait each has its own head and colour."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import yaml

from spritegen.files import PROJECT
from spritegen.kit import arms, costume, heads
from spritegen.kit.creatures import mounted
from spritegen.kit.figure import Figure
from spritegen.kit.heads import Head
from spritegen.kit.mesh import Mesh
from spritegen.kit.paint import (
    ARCANE,
    CREAM,
    DARK_STEEL,
    GOLD,
    IRON,
    LEATHER,
    LIVERY,
    OAK,
    STEEL,
    YELLOW,
    Finish,
    Paint,
    hue,
)
from spritegen.kit.poses import CAST, SHOOT, THRUST, Pose
from spritegen.kit.specs import Unit
from spritegen.kit.wilds import crystal

ROSTER = PROJECT / "python/crownmarch/content/data/champions.yaml"
GILDED = hue("b89048")
BLOND, GINGER, GREY, BLACK = hue("ecc050"), hue("d8601c"), hue("dcdcdc"), hue("2c2428")
TAN, BROWN, PALLID = hue("c88c5c"), hue("8c5838"), hue("d8dce0")
_champion = partial(Figure, size=1.1, hips=0.56, sleeves=LIVERY)


def _finery(m: Mesh, pose: Pose, shoulders: Paint, robed: bool = False) -> None:
    if robed:
        costume.robe(m, pose, LIVERY, YELLOW)
    else:
        costume.tunic(m, LIVERY, GOLD)
    costume.pauldrons(m, shoulders)
    costume.cape(m, pose, LIVERY, 0.85)


def knight(m: Mesh, pose: Pose, head: Head) -> None:
    torso = partial(_finery, pose=pose, shoulders=GOLD)
    _champion(
        torso,
        head,
        partial(arms.sword, length=0.85),
        arms.held_kite,
        sleeves=STEEL,
        legs=STEEL,
        boots=DARK_STEEL,
        bulk=1.15,
    ).build(m, pose)


def barbarian(m: Mesh, pose: Pose, head: Head) -> None:
    def torso(m: Mesh) -> None:
        m.ball((0, 0, 0.24), (0.25, 0.21, 0.28), LEATHER if head.tresses else head.skin)
        costume.loincloth(m, LIVERY)
        costume.mantle(m, LIVERY)
        costume.cape(m, pose, LIVERY)

    axe = partial(arms.axe, length=0.66, blades=2)
    _champion(torso, head, axe, sleeves=head.skin, hands=head.skin, bulk=1.3, limb=0.1).build(m, pose)


def archer(m: Mesh, pose: Pose, head: Head) -> None:
    bow = partial(arms.bow, draw=pose.draw, half=0.72, wood=GOLD)
    _champion(partial(_finery, pose=pose, shoulders=LEATHER), head, left=bow, style=SHOOT, bulk=0.92).build(
        m, pose
    )


def sorceress(m: Mesh, pose: Pose, head: Head) -> None:
    def staff(m: Mesh) -> None:
        m.rod((0, 0, -0.6), (0, 0, 0.55), 0.03, GOLD)
        with m.at(z=0.48):
            crystal(m, 0.46 + 0.1 * abs(pose.lunge), ARCANE)

    _champion(
        partial(_finery, pose=pose, shoulders=GOLD, robed=True),
        head,
        staff,
        style=CAST,
        bulk=0.88,
        limb=0.068,
    ).build(m, pose)


def priest(m: Mesh, pose: Pose, head: Head) -> None:
    def mace(m: Mesh) -> None:
        m.rod((0, 0, -0.15), (0, 0, 0.5), 0.035, GOLD)
        with m.at(z=0.56, scale=1.2):
            arms.sunburst(m)

    _champion(
        partial(_finery, pose=pose, shoulders=CREAM, robed=True), head, mace, sleeves=CREAM, bulk=1.1
    ).build(m, pose)


def rogue(m: Mesh, pose: Pose, head: Head) -> None:
    blade = partial(arms.sword, length=0.6)
    torso = partial(_finery, pose=pose, shoulders=IRON)
    _champion(torso, head, blade, blade, sleeves=IRON, legs=IRON, bulk=0.9, limb=0.07, stoop=10).build(
        m, pose
    )


def rider(m: Mesh, pose: Pose, head: Head) -> None:
    torso = partial(_finery, pose=Pose(), shoulders=GOLD)
    lancer = Figure(torso, head, arms.spear, arms.held_kite, THRUST, sleeves=STEEL, legs=STEEL, size=0.85)
    replace(mounted(pose, lancer, hue("3c3840"), CREAM, 0.55), size=1).build(m, pose)


BODIES: dict[str, tuple[Callable[[Mesh, Pose, Head], None], Head]] = {
    "champion_knight": (knight, Head(heads.great_helm)),
    "champion_barbarian": (barbarian, Head(heads.horned, GINGER, beard=0.22)),
    "champion_archer": (archer, Head(heads.feathered, BLOND)),
    "champion_sorceress": (sorceress, Head(heads.tiara, BLACK, tresses=True)),
    "champion_priest": (priest, Head(heads.halo, GREY, beard=0.15)),
    "champion_rogue": (rogue, Head(heads.masked)),
    "champion_rider": (rider, Head(heads.winged)),
}
HEADS = {
    "aldith": Head(heads.winged, BLOND, tresses=True),
    "borran": Head(heads.cap, GREY, beard=0.08),
    "cressida": Head(heads.plumed, BLACK, BROWN, tresses=True),
    "eowald": Head(heads.horned, OAK, TAN, beard=0.02),
    "frekka": Head(heads.horned, BLOND, tresses=True),
    "grom": Head(heads.cap, BLACK, TAN, beard=0.25),
    "hrolf": Head(heads.headband, OAK, hue("b8c49c"), beard=0.12),
    "ingunn": Head(heads.headband, BLACK, TAN, tresses=True),
    "kesh": Head(heads.feathered, BLACK, BROWN, beard=0.01),
    "lira": Head(heads.headband, GINGER, tresses=True),
    "mabon": Head(heads.hood, beard=0.06),
    "nyssa": Head(heads.winged, GREY, TAN, tresses=True),
    "odda": Head(heads.feathered, BLOND, tresses=True),
    "pyra": Head(heads.pointed, GINGER, TAN, tresses=True),
    "quilla": Head(heads.tiara, hue("b8e0f8"), PALLID, tresses=True),
    "rhosyn": Head(heads.headband, BLOND, tresses=True),
    "sable": Head(heads.tiara, BLACK, PALLID, tresses=True),
    "thessaly": Head(heads.pointed, GREY, BROWN, tresses=True),
    "ulric": Head(heads.cap, beard=0.05),
    "vesna": Head(heads.halo, GREY, BROWN, tresses=True),
    "wystan": Head(heads.halo, BLACK, beard=0.02),
    "xanthe": Head(heads.masked, BLACK, TAN, tresses=True),
    "ymar": Head(heads.hood, GREY, TAN, beard=0.3),
    "zev": Head(heads.feathered, BLACK, TAN, beard=0.03),
    "brannoc": Head(heads.hood, GREY, PALLID),
    "cinder": Head(heads.headband, BLACK, BROWN, tresses=True),
    "dorrit": Head(heads.hood, GINGER, tresses=True),
    "elgar": Head(heads.plumed, BLOND),
    "fenna": Head(heads.winged, GINGER, tresses=True),
    "godric": Head(heads.tiara, GREY, beard=0.1),
    "hessa": Head(heads.feathered, BLACK, TAN, tresses=True),
    "isen": Head(heads.great_helm),
}


def _dressed(m: Mesh, pose: Pose, look: str, name: str = "", colour: Paint | None = None) -> None:
    """A champion who is not in HEADS keeps the head of its body."""
    body, head = BODIES[look]
    body(m, pose, HEADS.get(name, head))
    if colour:
        m.repaint(Finish.LIVERY, colour)


def portraits() -> dict[str, Unit]:
    """One for each champion in the game's content, which says what body and colour it has."""
    roster = yaml.safe_load(ROSTER.read_text(encoding="utf-8"))
    return {
        name: Unit(
            partial(_dressed, look=entry["look"], name=name, colour=hue(entry["colour"].lstrip("#"))),
            GILDED,
            1.2,
        )
        for name, entry in roster.items()
    }


UNITS = {look: Unit(partial(_dressed, look=look), GILDED, 1.25, most_frames=13) for look in BODIES}
