"""What one person does over the years."""

import math

from tests.simulation.habits import (
    calendars,
    crowds,
    diary,
    drafts,
    edits,
    families,
    forwards,
    invitations,
    knocks,
    leaving,
    letters,
    managing,
    moving,
    others,
    postscripts,
    repeats,
    revising,
    settings,
)
from tests.simulation.model.rules import DAY, HOUR, MINUTE

_IN_THE_FIRST_RELEASE = (letters, drafts, edits, forwards, diary, managing, settings, leaving)
_SINCE = (calendars, crowds, families, invitations, knocks, moving, others, postscripts, repeats, revising)
_FAVOUR = 10
_REACTIONS = knocks.REACTIONS | others.REACTIONS | repeats.REACTIONS


def live(phone, upgrade_at):
    """Until the upgrade they keep to what the first release could store."""
    chance, plan, phone.reactions = phone.chance, phone.plan, _REACTIONS
    yield from phone.pause(DAY)
    yield from phone.say("/start")
    while sum(bool(capsule.sealed_at) for capsule in phone.capsules) < plan.capsules_each:
        # Bursts put several capsules on one day.
        longest = chance.choice([MINUTE, HOUR, 3 * plan.days * DAY / plan.capsules_each])
        yield from phone.rest(phone.now() + chance.uniform(4, longest))
        kinds = _IN_THE_FIRST_RELEASE + (_SINCE if phone.now() > upgrade_at else ())
        habits = {
            habit: weight * (_FAVOUR if kind.__name__.endswith(f".{plan.favours}") else 1)
            for kind in kinds
            for habit, weight in kind.HABITS.items()
        }
        [habit] = chance.choices(list(habits), list(habits.values()))
        yield from habit(phone)
    yield from phone.rest(math.inf)


def only_read(phone):
    """Someone whom the bot first hears of when they open a link."""
    phone.reactions = _REACTIONS
    yield from phone.rest(math.inf)
