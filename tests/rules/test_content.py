"""What someone who adds to the content is told of a slip."""

from dataclasses import replace

import pytest
from kingdom_kit import Town

from crownmarch.content import catalog
from crownmarch.content.effects import Good
from crownmarch.content.kinds import UnitKind
from crownmarch.content.reading import Document
from crownmarch.core.errors import GameError


def good(keys):
    source = f"draught: {{name: Draught, price: 60, effect: {{stats: {{defence: 6}}, ticks: 50}}, {keys}}}"
    read = Document.parse(source.encode(), "goods.yaml").read_as(dict[str, Good])
    return read["draught"].model_copy(update={"id": "draught"})


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("flow: leisure", "one of equipment, supplies, study"),
        ("carry: 2", "go together"),
        ("used: hurt", "go together"),
        ("carry: 1, used: exploring", "one of fighting"),
    ],
)
def test_a_good_that_could_never_be_sold_or_used_is_refused(keys, cause):
    with pytest.raises(GameError, match=f"goods.yaml:1: draught: .*{cause}"):
        good(keys)


def test_a_draught_for_the_hurt_that_does_not_heal_is_carried_and_not_drunk_at_the_counter():
    stock = catalog.stock_content()
    market = stock.buildings["market"].model_copy(update={"sells": ("draught",)})
    goods = stock.goods | {"draught": good("carry: 1, used: hurt")}
    town = Town(content=replace(stock, goods=goods, buildings=stock.buildings | {"market": market}))
    town.build("market")
    hero = town.hero(gold=200, at=(40, 54))
    town.run(60)
    assert (town.goods(hero), town.purse(hero)) == ({"draught": 1}, 140)


def test_an_id_that_two_files_use_is_refused():
    with pytest.raises(GameError, match=r"people.yaml:\d+: another file already has the id 'worker'"):
        catalog._entries(UnitKind, "people", "people")
