"""The tick, as one visible list."""

from collections.abc import Callable

from crownmarch.economy import ledger, tills
from crownmarch.field import combat, effects, instincts, movement, recovery, routes, sight, targeting
from crownmarch.kingdom import bounties, deaths, discoveries, expeditions, lairs, research, residents
from crownmarch.minds import answers, collectors, waking
from crownmarch.state.world import World
from crownmarch.story import events, finds, goals, triggers, waves

Phase = Callable[[World], None]

ROUND: tuple[tuple[Phase, ...], ...] = (
    (waves.wander_in, ledger.record_history, events.roll_events),
    (triggers.fire_triggers, finds.follow_finds),
    (lairs.stir, research.finish, events.grant_relief),
    (bounties.judge, expeditions.marshal),
    (discoveries.look_about, collectors.dispatch),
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
    routes.plan_routes,
    movement.move,
    combat.strike,
    movement.spread_out,
    recovery.recover,
    keep_the_round,
    discoveries.raise_alarms,
    deaths.settle_deaths,
    residents.welcome,
    tills.earn_income,
    goals.judge_goals,
    sight.refresh,
)
