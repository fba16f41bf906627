"""Looking changes nothing, and shows nothing that nobody has seen."""

from kingdom_kit import Town
from view_kit import look

from crownmarch.commands import Cast
from crownmarch.content.levels import find_level
from crownmarch.game.game import Game
from crownmarch.rulers import RULERS
from crownmarch.state.units import PLAYER
from crownmarch.views.catalog import MENU_VIEWS, VIEWS
from crownmarch.views.layers import LAYERS
from crownmarch.views.roster import LISTINGS
from crownmarch.views.tools import CAMP, MOVE_BANNER


def every_look(game, things, tile):
    """Each view of a game in play, and each preview at one tile."""
    yield from ((view, {}) for view in ("status", "palette", "kingdom", "chronicle", "hosts", "save_name"))
    yield "soundscape", {"x": tile[0], "y": tile[1], "plane": 0, "radius": 200}
    yield from (("popups", {"after": 0}), ("layers", {"shown": list(LAYERS)}), ("results", {}))
    for name, listing in LISTINGS.items():
        yield from (("roster", {"listing": name, "only": only}) for only in ("all", *listing.filters))
    yield from (
        (view, {"thing": thing}) for thing in things for view in ("details", "answer", "supply", "glance")
    )
    world = game.world
    ours = [thing for thing in things if world.units.exists(thing) and world.faction_of(thing) == PLAYER]
    yield from (("matchup", {"thing": thing, "foe": foe}) for thing in ours[-2:] for foe in things)
    palette = look(game, "palette")
    for slot in [*palette["flags"], *(slot for page in palette["pages"] for slot in page["slots"])]:
        aim = {"tool": slot["id"], "at": [*tile, 0], "thing": things[game.world.tick % len(things)]}
        yield "preview", aim | {"start": [tile[0] - 5, tile[1] + 2]}
        if slot in palette["flags"]:
            yield "flag_offer", aim
    if world.level.armies:
        yield from (
            ("preview", {"tool": tool, "at": [*tile, 0]}) for tool in (CAMP, f"{MOVE_BANNER}{things[-1]}")
        )


def test_every_view_and_preview_on_every_tick_leaves_the_game_as_it_would_have_been():
    watched, unwatched = games = [Game.new(find_level("first-tithe"), seed=3) for _ in range(2)]
    world, used = watched.world, set()
    for tick in range(1000):
        for game in games:
            for command in RULERS["steward"](game.world, game.crown):
                game.apply(command)
            game.step()
        if tick >= 850:
            things = [*world.units.id[world.units.id > 0].tolist(), *world.bounties, *world.chests]
            for view, params in every_look(watched, things, (22 + tick % 17, 70 + tick % 19)):
                VIEWS[view](world, watched.crown, **params)
                used.add(view)
            assert watched.digest() == unwatched.digest()
    assert used == VIEWS.keys() - MENU_VIEWS.keys()
    assert world.heroes


def test_no_view_tells_of_a_lair_or_a_find_until_it_is_seen():
    town = Town(
        start={"explored": 12},
        lairs=[{"kind": "goblin_camp", "at": [93, 47], "first_raid": 2}],
        finds=[{"kind": "supply_party", "at": [43, 97], "monsters": {"orc_brute": 1}}],
    )
    (camp,) = town.of_kind("goblin_camp")
    town.run(20)
    assert town.world.buildings[camp].gathering
    secrets = ("Goblin camp", "'x': 93", "supply party", "'y': 97")

    def told():
        things = town.units.id[town.units.id > 0].tolist()
        seen = str([look(town, view, **params) for view, params in every_look(town, things, (50, 50))])
        return [secret for secret in secrets if secret in seen]

    assert told() == []
    town.do(Cast("scout", 93, 47))
    town.run(30)
    town.do(Cast("scout", 43, 97))
    town.run(10)
    assert told() == list(secrets)


def test_every_view_still_answers_once_the_castle_has_fallen(town):
    things = [town.build("trading_post", (90, 40), till=50), town.build("spire"), town.hero(), town.castle]
    things += [town.flag("explore", 100, (90, 90)), town.collector, *town.of_kind("mule")]
    town.set(town.castle, figures=0, health=0)
    town.game.step()
    for view, params in every_look(town, things, (50, 50)):
        look(town, view, **params)
    assert look(town, "status")["over"]
    assert look(town, "results")["reason"] == "The castle has fallen."
