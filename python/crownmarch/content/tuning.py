"""The figures of the rules themselves. `data/rules.yaml` says what each one means."""

from crownmarch.content.base import Definition, Name
from crownmarch.content.effects import Named
from crownmarch.content.terms import FlagKind, MotiveName, TerrainName, WayName


class Combat(Definition):
    hit_percent: int
    to_hit_step: int
    least_percent: int
    block_percent: int
    tiles_a_penalty: int
    immune_defence: int
    shield_defence: int
    shot_points: int
    most_attackers: int
    reload_after_ticks: int
    assault_gap_ticks: int


class Movement(Definition):
    foot_cap: int
    flight_cap: int
    route_budget: int
    barrier_cost: int
    leap_tiles: int
    costs: dict[WayName, dict[TerrainName, float]]
    dry: tuple[TerrainName, ...]
    sea: tuple[TerrainName, ...]


class Recovery(Definition):
    step_stamina: int
    attack_stamina: int
    stamina: int
    mana: int
    health_percent: int
    least_health: int
    shots: int
    rocks: int
    indoor_health_percent: int
    indoor_stamina: int


class Wandering(Definition):
    roam: int
    leash: int
    pause_ticks: int


class Monsters(Definition):
    motives: dict[MotiveName, Wandering]
    scent: int
    robbery_ticks: int
    robbery_gold_a_tile: int
    wanderer_distance: int


class Policy(Named):
    threshold: int
    caution: int


class Tax(Definition):
    percent: int
    till_holds: int
    collector_carries: int
    counting_ticks: int
    local_tiles: int
    hiding_ticks: int
    peeping_ticks: int
    policies: dict[Name, Policy]
    default_policy: Name


class Trade(Definition):
    gold_in_ten_tiles: int
    loading_ticks: int
    unloading_ticks: int


class Shopping(Definition):
    lure_tiles: int
    danger_tiles: int
    danger_detour: int
    counter_ticks: int
    ration: Name
    ration_ticks: int
    customers_kept: int


class Building(Definition):
    copy_percent: int
    cancel_percent: int
    demolish_percent: int
    site_health_percent: int
    halt_tiles: int
    repair_health: int
    road_price: int
    longest_drag: int


class Heroes(Definition):
    top_level: int
    experience_a_level: int
    witness_percent: int
    witness_tiles: int
    savings: int
    drive_spread: int
    rest_below_percent: int
    fit_percent: int
    risk_percent: int
    home_risk_percent: int
    flee_percent: int
    shun_ticks: int
    shun_tiles: int
    sleep_ticks: int
    shelter_ticks: int
    leaving_ticks: int
    revival_price: int
    revival_price_a_level: int
    fallen_kept: int
    help_tiles: int
    skill_tiles: int
    hurt_ally_percent: int
    robbery_gold: int
    mending_reward: int
    tending_experience: int
    name_length: int


class Habits(Definition):
    ally_tiles: int
    rally_tiles: int
    town_tiles: int
    chase_tiles: int
    rescue_tiles: int
    hunting_tiles: int
    lair_tiles: int
    chest_tiles: int
    company_tiles: int
    lair_berth: int
    beaten_berth: int
    explore_tiles: int
    curious_tiles: int
    tiles_a_level: int
    ticks_a_tile: int
    outing_ticks: int
    hunt_ticks: int
    rest_ticks: int
    study_ticks: int
    study_experience: int
    quarry_percent: int
    easy_lair_percent: int
    nearly_won_percent: int
    enough_help_percent: int
    last_stand_percent: int
    winded_percent: int
    whim: int
    stirred: int
    too_close_tiles: int
    step_back_tiles: int
    feeble_blow: int
    cornered_tiles: int
    pursued_tiles: int
    timid_tiles: int
    clear_away_ticks: int
    sneaking_tiles: int
    robbery_ticks: int


class Flag(Named):
    takers: int = 0
    fame: int = 0
    novelty: int = 0
    fee: int = 0
    ticks: int = 0
    radius: int


class Bounties(Definition):
    flags: dict[FlagKind, Flag]
    step: int
    most_reward: int
    most_open: int
    hearers: int
    poll_ticks: int
    base_price: int
    price_in_ten_tiles: int
    danger_price: int
    hopeless_percent: int
    loyalty: int
    party: int
    muster_tiles: int
    muster_ticks: int
    rested_percent: int
    excused_ticks: int
    complaint_ticks: int
    odds: dict[int, int]
    lone_percent: int
    idle_ticks: int


class Magic(Definition):
    castle_reach: int
    spire_reach: int
    link_tiles: int


class Difficulty(Named):
    raiders: int
    wave_percent: int
    gold_percent: int


class Story(Definition):
    ledger_entries: int
    history_points: int
    chronicle_entries: int
    grant_every_ticks: int
    event_ticks: tuple[int, int]
    chest_gold: int
    party_ticks: int
    party_gold: int
    cache_gold: int
    cache_flag: int
    treasure_gold: int


class Rules(Definition):
    combat: Combat
    movement: Movement
    recovery: Recovery
    monsters: Monsters
    tax: Tax
    trade: Trade
    shopping: Shopping
    building: Building
    heroes: Heroes
    habits: Habits
    bounties: Bounties
    magic: Magic
    story: Story
    difficulties: dict[Name, Difficulty]


class Names(Definition):
    given: tuple[str, ...]
    bynames: tuple[str, ...]


class LongWarPlan(Definition):
    army: tuple[Name, ...]
    first_buildings: int
    first_rents: int
    rents_a_building: int
    garrison_percent: int
    heroes_worth: int
    war_rents: int
    tills_a_collector: int
    till_price: int
    siege_worth: int
    worth_a_loss: int
    gathered_percent: int
    guard_size: int
    guard_one_in: int


class WarPlan(Definition):
    army: tuple[Name, ...]
    siege_army: tuple[Name, ...]
    fleet: tuple[Name, ...]
    summons: tuple[Name, ...]
    town_first: int
    exploring_gold: int
    peace_wages_percent: int
    wages_percent: int
    hours_of_savings: int
    replacements: int
    least_worth: int
    great_worth: int
    sally_worth: int
    alarm_worth: int
    odds_percent: int
    sally_odds_percent: int
    fit_percent: int
    worn_percent: int
    fight_tiles: int
    march_tiles: int
    staging_tiles: int
    long_war: LongWarPlan


class StewardPlan(Definition):
    war: WarPlan
    build_order: tuple[Name, ...]
    essentials: int
    think_ticks: int
    reserve: int
    explore_reward: int
    kill_reward: int
    most_reward: int
    comfortable_risk: int
    give_up_ticks: int
    guard_tiles: int
    heal_below_percent: int
    revive_from_level: int
    rich: int
    party: int
