"""The figures of armies, supply and sieges. `data/war.yaml` says what each one means."""

from crownmarch.content.base import Definition, Name
from crownmarch.content.effects import Effect


class Armies(Definition):
    most_champions: int
    champion_level: int
    champion_items: int
    longest_queue: int
    warning_ticks: int
    harvest_ticks: int
    host_tiles: int
    gather_ticks: int
    break_off_ticks: int
    chase_tiles: int
    dock_tiles: int
    node_tiles: int
    node_guard_tiles: int
    node_boon: Effect


class Supply(Definition):
    update_ticks: int
    whole_pull: int
    troops_health_percent: int
    home_percent: int
    settlement_tiles: int
    land_mouths: int
    land_metres: int
    grace_minutes: int
    least_stamina_percent: int
    siege_metres: int
    food_an_hour: int


class Sieges(Definition):
    warstone: Name
    warstone_prices: tuple[int, ...]
    town_tiles: int
    escort_tiles: int
    camp: Name
    camp_prices: tuple[int, ...]
    camp_metres: int
    camp_holds: int
    camp_starts_with: int
    camp_reach_metres: int
    camp_wait_minutes: int


class Wagons(Definition):
    unit: Name
    price: int
    holds: int
    follow_metres: int
    lost_metres: int
    reach_metres: int
    reins_metres: int
    spill_minutes: int
    loot_tiles: int


class War(Definition):
    metres_a_tile: int
    ticks_an_hour: int
    armies: Armies
    supply: Supply
    sieges: Sieges
    wagons: Wagons

    def tiles(self, metres: int) -> int:
        return -(-metres // self.metres_a_tile)

    def ticks(self, war_minutes: int) -> int:
        return war_minutes * self.ticks_an_hour // 60
