"""The tick, as one visible list."""

from collections.abc import Callable

from crownmarch.economy import ledger, tills
from crownmarch.field import (
    combat,
    crossings,
    effects,
    instincts,
    movement,
    recovery,
    routes,
    sight,
    targeting,
)
from crownmarch.kingdom import bounties, discoveries, expeditions, lairs, research, residents
from crownmarch.minds import answers, collectors, waking
from crownmarch.state.world import World
from crownmarch.story import events, finds, goals, relief, triggers, waves
from crownmarch.war import aftermath, hosts, landmarks, recruiting, stores, supply, upkeep, wagons

Phase = Callable[[World], None]

ROUND: tuple[tuple[Phase, ...], ...] = (
    (waves.wander_in, ledger.record_history, events.roll_events, stores.harvest, supply.feed),
    (triggers.fire_triggers, finds.follow_finds),
    (lairs.stir, research.finish, relief.grant_relief, recruiting.muster_recruits, upkeep.pay_upkeep),
    (bounties.judge, expeditions.marshal, hosts.march_hosts, wagons.tend_wagons),
    (discoveries.look_about, collectors.dispatch, landmarks.contest_landmarks, movement.spread_out),
)
"""What need happen only once a round, spread over its five ticks."""


def keep_the_round(world: World) -> None:
    for phase in ROUND[world.tick % len(ROUND)]:
        phase(world)


PHASES: tuple[Phase, ...] = (
    effects.expire,
    targeting.perceive,
    instincts.follow_instincts,
    answers.poll_flags,
    waking.wake_minds,
    crossings.cross_planes,
    crossings.leap,
    routes.plan_routes,
    movement.move,
    combat.strike,
    recovery.recover,
    keep_the_round,
    discoveries.raise_alarms,
    aftermath.settle,
    residents.welcome,
    tills.earn_income,
    goals.judge_goals,
    sight.refresh,
)
