import pytest
from kingdom_kit import Town

from crownmarch.commands import Build
from crownmarch.content.catalog import stock_content
from crownmarch.content.voices import Mood, stock_voices
from crownmarch.state.records import Outcome
from crownmarch.state.units import PLAYER
from crownmarch.state.war import Fed
from crownmarch.views.voices import Answer, answer, mood_of, voice_of
from crownmarch.views.voices_field import Playlist, soundscape

FAR_AWAY = [110, 110]


def mood(town, hero):
    return mood_of(town.world, hero)


def heard(town, at=(40, 46), radius=30, plane=0):
    return soundscape(town.world, town.crown, *at, plane, radius)


def blows_in(town, ticks, **listening):
    sounds = set()
    for _ in range(ticks):
        town.run(1)
        sounds |= {blow.sound for blow in heard(town, **listening).blows}
    return sounds


def test_every_class_has_three_different_lines_for_every_mood():
    voices, units = stock_voices(), stock_content().units
    assert voices.lines.keys() == {voice_of(kind) for kind in units.values() if kind.hero}
    for moods in voices.lines.values():
        lines = [line for each in Mood for line in moods[each]]
        assert len(set(lines)) == len(lines) >= 3 * len(Mood)


def test_an_idle_hero_goes_through_its_classs_greetings_and_the_game_is_unchanged(town):
    hero = town.hero("ranger")
    before = town.game.digest()
    answers = [answer(town.world, town.crown, hero, turn) for turn in range(3)]
    greetings = stock_voices().lines["ranger"][Mood.IDLE]
    assert {(each.sound, str(each.words)) for each in answers} == {
        (f"voices/ranger/idle_{number}", line) for number, line in enumerate(greetings, 1)
    }
    heard(town)
    assert town.game.digest() == before


def test_a_champion_speaks_by_its_body(town):
    (champion,) = town.spawn("grom", (40, 46), PLAYER)
    said = answer(town.world, town.crown, champion)
    assert said.sound.startswith("voices/champion_barbarian/idle_")
    assert str(said.words) in stock_voices().lines["champion_barbarian"][Mood.IDLE]


@pytest.mark.parametrize("kind", ["spearmen", "hell_hounds", "supply_wagon"])
def test_companies_summons_and_wagons_answer_without_words_and_are_mourned(town, kind):
    (unit,) = town.spawn(kind, (40, 46), PLAYER)
    assert answer(town.world, town.crown, unit) == Answer(f"units/{kind}/call")
    assert kind in heard(town).mourned
    assert "goblin" not in heard(town).mourned


def test_a_hero_fights_and_once_badly_hurt_says_so_instead(town):
    hero = town.hero()
    town.monster("zombie", (41, 47), harmless=True)
    town.run_until(lambda: town.get(hero, "engaged"), 100)
    assert mood(town, hero) is Mood.FIGHTING
    town.set(hero, health=20)
    assert mood(town, hero) is Mood.HURT


def test_a_hero_who_runs_home_unhurt_sounds_as_frightened(town):
    hero = town.hero("builder", at=(60, 60))
    town.monster("troll", (64, 60))
    town.run_until(lambda: town.doing(hero).startswith("Running"), 100)
    assert town.units.life_percent(hero) == 100
    assert mood(town, hero) is Mood.HURT


def test_a_hurt_hero_in_bed_is_resting(town):
    hero = town.hero(guild=town.build("warriors_guild"))
    town.set(hero, health=10)
    town.run_until(lambda: town.get(hero, "indoors"), 300)
    assert mood(town, hero) is Mood.RESTING


def test_a_hero_on_the_way_to_a_bounty(town):
    hero = town.hero("ranger")
    town.flag("explore", 500, at=(80, 46))
    town.run_until(lambda: town.errand(hero) == "Quest", 200)
    assert mood(town, hero) is Mood.QUESTING


def test_a_builder_mending_a_wall(town):
    town.set(town.build("wall", (44, 52)), health=5, hurt_at=town.tick + 1)
    town.run(1)
    hero = town.hero("builder")
    town.run_until(lambda: town.errand(hero) == "Work", 200)
    assert mood(town, hero) is Mood.MENDING


@pytest.mark.parametrize("lack", [{"ammo": 0}, {"stamina": 0}, {"health": 60}, {"fed": Fed.SHORT}])
def test_a_hero_short_of_arrows_wind_a_potion_that_it_needs_or_food(town, lack):
    hero = town.hero("ranger")
    town.set(hero, **lack)
    assert mood(town, hero) is Mood.WANTING


def test_a_scratched_hero_with_a_potion_is_content_until_it_grows_sleepy(town):
    hero = town.hero("ranger", goods=["healing_potion"])
    town.set(hero, health=60)
    assert mood(town, hero) is Mood.IDLE
    town.world.heroes[hero].slept_at = town.tick - town.world.rules.heroes.sleep_ticks
    assert mood(town, hero) is Mood.WANTING


def test_other_things_answer_with_their_kinds_sound_unless_the_fog_hides_them(town):
    def answer_of(thing):
        return answer(town.world, town.crown, thing)

    assert answer_of(town.collector) == Answer("units/collector/call")
    assert answer_of(town.monster("goblin", (40, 45))) == Answer("units/goblin/call")
    assert answer_of(town.castle) == Answer("buildings/castle")
    assert answer_of(town.flag("explore", 100, at=(80, 46))) == Answer("interface/flag")
    assert answer_of(town.monster("goblin", FAR_AWAY)) == Answer()
    assert answer_of(-1) == answer_of(0) == answer_of(2**40) == Answer()


@pytest.mark.parametrize(
    ("kind", "sound"), [("warrior", "blade"), ("ranger", "arrow"), ("mage", "magic"), ("dire_wolf", "maul")]
)
def test_a_blow_sounds_like_its_weapon(town, kind, sound):
    if stock_content().units[kind].hero:
        town.hero(kind)
    else:
        town.spawn(kind, (40, 46), PLAYER)
    town.monster("zombie", (40, 50), harmless=True)
    assert blows_in(town, 25) == {sound}


@pytest.mark.parametrize(
    ("kind", "sound"), [("catapult", "rock"), ("hell_hounds", "breath"), ("axe_throwers", "thrown")]
)
def test_rocks_fire_and_thrown_axes_have_their_own_sounds(town, kind, sound):
    town.spawn(kind, (40, 46), PLAYER)
    town.monster("troll", (40, 50), still=True, harmless=True)
    assert blows_in(town, 25) == {sound}


def test_blows_on_a_building_and_the_crews_hammers_are_heard_from_nearby_only(town):
    town.do(Build("market", 34, 50))
    assert blows_in(town, 60) == {"hammer"}
    town.spawn("troll", (45, 36))
    town.run_until(lambda: town.units.life_percent(town.castle) < 100, 300)
    assert "building_hit" in blows_in(town, 10)
    assert blows_in(town, 10, at=(100, 100)) == blows_in(town, 10, plane=1) == set()


def test_nothing_is_heard_from_the_fog_even_of_a_lair_that_is_remembered(town):
    lair = town.build("goblin_camp", (100, 100), staffed=False)
    goblin = town.monster("goblin", (104, 104), still=True)
    town.set(lair, known=1 << PLAYER, hurt_at=town.tick)
    town.set(goblin, attacked_at=town.tick, ready_at=town.tick + 2)
    assert heard(town, at=(100, 100)).blows == []
    town.spawn("worker", (104, 100), PLAYER)
    assert [blow.sound for blow in heard(town, at=(100, 100)).blows] == ["building_hit", "blade"]


def town_with_boss(**action):
    boss = {"name": "chief", "kind": "gnashfang", "at": FAR_AWAY, "motive": "guard"}
    town = Town(triggers=[{"do": [{"boss": boss, **action}]}])
    return town, town.of_kind("gnashfang")[0]


def test_a_boss_of_whom_the_story_tells_brings_its_music_until_it_falls():
    town, chief = town_with_boss(message="He is coming.")
    assert heard(town).music is Playlist.BOSS
    town.kill(chief)
    assert heard(town).music is Playlist.GAME


def test_the_music_does_not_betray_a_boss_who_has_never_been_seen():
    town, chief = town_with_boss()
    assert heard(town).music is Playlist.GAME
    town.put(chief, (40, 46))
    town.run(5)
    town.put(chief, FAR_AWAY)
    assert heard(town).music is Playlist.BOSS


def test_the_castles_fall_has_its_own_music():
    town, _ = town_with_boss(message="He is coming.")
    town.kill(town.castle)
    assert (heard(town).music, heard(town).outcome) == (Playlist.CASTLE_FALL, Outcome.LOST)
