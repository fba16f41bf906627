"""Chooses the cues worth sending: a large game has hundreds a tick, and the scenes can use a few."""

from collections import Counter
from math import hypot, inf

from crownmarch.host.frames_camera import HALF_HEIGHT, HALF_WIDTH, Camera
from crownmarch.state.facts import Cue, Fact
from crownmarch.state.units import WILD

EVERYWHERE = frozenset({Cue.NEWS, Cue.HORN, Cue.DRUMS, Cue.BOSS, Cue.ALARM})
"""Heard wherever the view is, like the deaths of the crown's own people."""
OUTWARD = frozenset({Cue.DEATH, Cue.RAZED, Cue.POWER, Cue.BUILT})
"""All that shows of what a rival does. The rest would tell of its trade, its flags and its alarms."""
EARSHOT = 2.5
"""In distances from the view's centre to its side, as `reach` in scenes/audio/ears.gd."""
MOST_NEAR, MOST_NEAR_OF_A_KIND, MOST_FAR_OF_A_KIND = 24, 12, 4


def _remoteness(fact: Fact, camera: Camera | None) -> float:
    """Along the ground from the view's centre, with its side at 1."""
    if not camera:
        return 0
    if not fact.place or fact.place.plane != camera.plane:
        return inf
    x, y, _ = fact.place
    across = (x - y) * HALF_WIDTH - (camera.left + camera.right) / 2
    down = (x + y + 1) * HALF_HEIGHT - (camera.top + camera.bottom) / 2
    return hypot(across, down * HALF_WIDTH / HALF_HEIGHT) / max((camera.right - camera.left) / 2, 1)


def worth_sending(facts: list[Fact], faction: int, camera: Camera | None) -> list[Fact]:
    """The weightiest and nearest, in the order in which they happened."""
    ranked = sorted(
        (-fact.weight, _remoteness(fact, camera), index)
        for index, fact in enumerate(facts)
        if fact.crown in {faction, WILD} or fact.kind in OUTWARD
    )
    near, far, kept = Counter[Cue](), Counter[Cue](), []
    room = MOST_NEAR
    for _, remoteness, index in ranked:
        kind, ours = facts[index].kind, facts[index].crown == faction
        if facts[index].text or kind in EVERYWHERE or (ours and kind is Cue.DEATH):
            if far[kind] < MOST_FAR_OF_A_KIND:
                far[kind] += 1
                kept.append(index)
        elif room and remoteness < EARSHOT and near[kind] < MOST_NEAR_OF_A_KIND:
            near[kind] += 1
            room -= 1
            kept.append(index)
    return [facts[index] for index in sorted(kept)]
