"""Several people whose letters fall due in one run."""

from tests.simulation.habits import managing
from tests.simulation.model.rules import HOUR, next_tick


def gather(phone):
    """Each of them acts as their own letter goes out."""
    run_at, writers = next_tick(phone.now() + HOUR), [each for each in phone.acquaintances if each.capsules]
    for each in phone.chance.sample(writers, min(3, len(writers))):
        each.later(0, _join_in, run_at)
    yield from _join_in(phone, run_at)


def _join_in(phone, run_at):
    if phone.now() < run_at - HOUR / 2:
        yield from managing.race(phone, by=run_at)


HABITS = {gather: 2}
