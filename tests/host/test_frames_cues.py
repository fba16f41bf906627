"""Which cues cross the door."""

from crownmarch.core.geometry import Spot
from crownmarch.core.text import say
from crownmarch.host.frames_camera import Camera, Detail
from crownmarch.host.frames_cues import MOST_FAR_OF_A_KIND, MOST_NEAR, MOST_NEAR_OF_A_KIND, worth_sending
from crownmarch.state.facts import Cue, Fact, Weight
from crownmarch.state.units import PLAYER, WILD

ON_50_50 = Camera(1, 0, -640, 1256, 640, 1976, 1, Detail.SPRITES)
FAR = Spot(200, 200)


def test_far_off_only_what_is_heard_everywhere_is_sent():
    heard = [Fact(kind, PLAYER, FAR) for kind in (Cue.HORN, Cue.ALARM, Cue.DEATH)]
    heard.append(Fact(Cue.DISCOVERY, PLAYER, FAR, text=say("Found.")))
    near = [Fact(Cue.TAX, PLAYER, Spot(50, 50)), Fact(Cue.DEATH, WILD, Spot(80, 50))]
    unheard = [Fact(Cue.TAX, PLAYER, FAR), Fact(Cue.DEATH, WILD, FAR), Fact(Cue.TAX, PLAYER, Spot(50, 50, 1))]
    assert worth_sending([*heard, *unheard, *near], PLAYER, ON_50_50) == [*heard, *near]


def test_of_a_flood_the_nearest_and_the_weightiest_are_sent():
    kinds = (Cue.LOOT, Cue.POWER, Cue.POTION)
    flood = [Fact(kind, PLAYER, Spot(50 + step, 50)) for step in range(30, -1, -1) for kind in kinds]
    assert worth_sending(flood, PLAYER, ON_50_50) == flood[-MOST_NEAR:]
    assert len(worth_sending(flood[::3], PLAYER, ON_50_50)) == MOST_NEAR_OF_A_KIND
    news = [Fact(Cue.NEWS, PLAYER, text=say("Minor."))] * 50 + [Fact(Cue.NEWS, PLAYER, weight=Weight.GRAVE)]
    sent = worth_sending(news, PLAYER, ON_50_50)
    assert (len(sent), sent[-1]) == (MOST_FAR_OF_A_KIND, news[-1])
